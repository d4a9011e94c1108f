//! The Lab's first screen lists its pages, in reading order.

use crate::app::{Address, App, Go, Screen};
use crate::kit::gfx::Clear;
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, page};
use crate::lab::{self, ACCENT, Bookmark, Words};
use glam::{Vec2, vec2};

const HEADING: &str = "The Lab";
const HEADER_HEIGHT: f32 = BUTTON + MARGIN;

pub struct PageList {
    pages: Vec<Words>,
}

impl PageList {
    pub fn new() -> Result<Self, Fault> {
        Ok(Self { pages: lab::all_words()? })
    }
}

impl Screen for PageList {
    fn name(&self) -> String {
        "lab".into()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.gfx.begin(None, Clear::All(NIGHT));
        let ui = &mut app.ui;
        ui.accent = ACCENT;

        let columns = if ui.size.x > ui.size.y { 2 } else { 1 };
        let rows = self.pages.len().div_ceil(columns);
        let room = (ui.size - 2.0 * MARGIN).min(vec2(860.0, 960.0 / columns as f32));
        let corner = (ui.size - room) / 2.0;
        let header = vec2(0.0, HEADER_HEIGHT);
        let spacing = (room - header + GAP) / vec2(columns as f32, rows as f32);

        // Each card says what its page assumes, unless any one of those lines is too long.
        let fits = |words| ui.font.width(&assumption(words), Size::Small) < spacing.x - 66.0;
        let shows_assumptions = self.pages.iter().all(fits);

        let mut go = None;
        for (index, words) in self.pages.iter().enumerate() {
            let cell = vec2((index / rows) as f32, (index % rows) as f32);
            let at = corner + header + spacing * cell;
            let area = Rect::new(at.x, at.y, spacing.x - GAP, spacing.y - GAP);
            let about = if shows_assumptions {
                assumption(words)
            } else {
                format!("In {} steps", words.steps.len())
            };
            if card(ui, area, index + 1, &words.title, &about) {
                go = Some(Go::Push(Address::Lab(Some(Bookmark::start(index)))));
            }
        }

        write_heading(ui, corner);
        if page::back(ui, corner) {
            go = Some(Go::Back);
        }
        Ok(go)
    }

    fn reload(&mut self) -> Result<(), Fault> {
        *self = Self::new()?;
        Ok(())
    }
}

fn assumption(words: &Words) -> String {
    format!("Assumes {}", words.assumes)
}

/// Shows a page's card, and returns whether it was chosen.
fn card(ui: &mut Ui, area: Rect, number: usize, title: &str, about: &str) -> bool {
    let response = buttons::choice(ui, area, title);
    buttons::card(ui, area, RAISED, &response);

    let left = vec2(area.x + 52.0, area.center().y);
    ui.text(&number.to_string(), left - vec2(26.0, 0.0), Size::Body, Align::Centre, ACCENT);
    ui.text(title, left - vec2(0.0, 10.0), Size::Body, Align::Left, TEXT);
    ui.text(about, left + vec2(0.0, 11.0), Size::Small, Align::Left, MUTED);
    response.chosen
}

fn write_heading(ui: &mut Ui, corner: Vec2) {
    let start = corner + vec2(BUTTON + MARGIN, BUTTON / 2.0);
    ui.text(HEADING, start, Size::Title, Align::Left, TEXT);

    let beside = start + vec2(ui.font.width(HEADING, Size::Title) + 16.0, 7.0);
    ui.text("The games' own code, one idea at a time", beside, Size::Small, Align::Left, MUTED);
}
