//! The Lab's pages, in reading order.

use crate::app::{Address, App, Go, Screen};
use crate::kit::gfx::Clear;
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, buttons, page};
use crate::lab::{ACCENT, Bookmark, PAGES, Page};
use glam::vec2;

pub struct Contents;

impl Screen for Contents {
    fn name(&self) -> String {
        "lab".into()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let (columns, ui) = (1 + usize::from(app.ui.size.x > app.ui.size.y), &mut app.ui);
        let rows = PAGES.len().div_ceil(columns);
        ui.accent = ACCENT;
        let header = BUTTON + MARGIN;
        let room = (ui.size - 2.0 * MARGIN).min(vec2(860.0, 960.0 / columns as f32));
        let (corner, step) = (
            (ui.size - room) / 2.0,
            (room - vec2(0.0, header) + GAP) / vec2(columns as f32, rows as f32),
        );
        let assumes = |page: &Page| format!("Assumes {}", page.assumes);
        let roomy = PAGES.iter().all(|it| ui.font.width(&assumes(it), Size::Small) < step.x - 66.0);
        let mut go = None;
        for (index, page) in PAGES.iter().enumerate() {
            let at = corner
                + vec2(0.0, header)
                + step * vec2((index / rows) as f32, (index % rows) as f32);
            let card = Rect::new(at.x, at.y, step.x - GAP, step.y - GAP);
            let (response, left) =
                (buttons::choice(ui, card, page.title), vec2(card.x + 52.0, card.center().y));
            buttons::card(ui, card, RAISED, &response);
            ui.text(
                &(index + 1).to_string(),
                left - vec2(26.0, 0.0),
                Size::Body,
                Align::Centre,
                ACCENT,
            );
            ui.text(page.title, left - vec2(0.0, 10.0), Size::Body, Align::Left, TEXT);
            let about =
                if roomy { assumes(page) } else { format!("In {} steps", page.steps.len()) };
            ui.text(&about, left + vec2(0.0, 11.0), Size::Small, Align::Left, MUTED);
            go = go
                .or(response.chosen.then(|| Go::Push(Address::Lab(Some(Bookmark::start(index))))));
        }
        let title = corner + vec2(BUTTON + MARGIN, BUTTON / 2.0);
        ui.text("The Lab", title, Size::Title, Align::Left, TEXT);
        let about = "The games' own code, one idea at a time";
        ui.text(
            about,
            title + vec2(ui.font.width("The Lab", Size::Title) + 16.0, 7.0),
            Size::Small,
            Align::Left,
            MUTED,
        );
        let leaving = page::back(ui, corner);
        app.gfx.begin(None, Clear::All(NIGHT));
        Ok(go.or(leaving.then_some(Go::Back)))
    }
}
