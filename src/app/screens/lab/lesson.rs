//! This screen shows a page of the Lab: its scene, and beside that the words of one step.

use super::reader::Reader;
use crate::app::screen::Liveliness;
use crate::app::{Address, App, Go, Screen};
use crate::kit::gfx::{Clear, Color, Tint};
use crate::kit::sim::{DT, Fault};
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, grow, icons, page, text, widgets};
use crate::lab::{ACCENT, AnyScene, Bookmark, Desk, DeskFrame, DeskState, PAGES, Words};
use glam::{Vec2, vec2};

/// A screenshot's scene is let run for at most this many seconds.
const LONGEST_SKIP: f32 = 60.0;
/// In an upright window, the panel of words is this high.
const PANEL_HEIGHT: f32 = 340.0;
/// A panel with no more room than this, in square units, has its words in small type.
const SMALL_PANEL: f32 = 130_000.0;

pub struct LessonScreen {
    mark: Bookmark,
    words: Words,
    scene: Box<dyn AnyScene>,
    desk: DeskState,
    reader: Reader,
    /// The next frame lets this many extra seconds pass, for a screenshot.
    seconds_to_skip: f32,
}

impl LessonScreen {
    pub fn new(mark: Bookmark) -> Result<Self, Fault> {
        let page = PAGES[mark.page];
        let words = page.words()?;
        Ok(Self {
            mark,
            scene: page.open(&words)?,
            words,
            desk: DeskState::default(),
            reader: Reader::new(page.sources)?,
            seconds_to_skip: 0.0,
        })
    }

    /// Writes the page's title, with a dash under it for each step.
    fn write_title(&self, room: Rect, ui: &mut Ui) {
        let start = room.point() + vec2(BUTTON + 12.0, 12.0);
        ui.text(&self.words.title, start, Size::Body, Align::Left, TEXT);
        for step in 0..self.words.steps.len() {
            let color = if step == self.mark.step { ACCENT } else { RAISED.shade(1.5) };
            let dash = Rect::new(start.x + 22.0 * step as f32, start.y + 19.0, 18.0, 5.0);
            ui.paint.rounded(dash, 2.5, color);
        }
    }

    fn write_step(&self, room: Rect, ui: &mut Ui) {
        let step = &self.words.steps[self.mark.step];
        let size = if room.h * room.w > SMALL_PANEL { Size::Body } else { Size::Small };

        let mut at = room.point() + vec2(0.0, BUTTON + 1.2 * size.line_height());
        ui.text(&step.heading, at, Size::Body, Align::Left, ACCENT);
        at.y += 1.4 * size.line_height();

        for paragraph in &step.paragraphs {
            at.y += write_paragraph(ui, paragraph, at, room.w, size, TEXT);
        }
        if self.mark.is_first_step() {
            let assumes = format!("This page assumes {}.", self.words.assumes);
            write_paragraph(ui, &assumes, at, room.w, Size::Small, MUTED);
        }
    }

    fn buttons(&mut self, room: Rect, ui: &mut Ui) -> Option<Go> {
        let width = (room.w - BUTTON - 2.0 * GAP) / 2.0;
        let previous_area = Rect::new(room.x, room.bottom() - BUTTON, BUTTON, BUTTON);
        let code_area = Rect { x: previous_area.right() + GAP, w: width, ..previous_area };
        let next_area = Rect { x: code_area.x + (width + GAP), ..code_area };
        let next = self.mark.next();
        let previous = self.mark.previous();

        // Next is added first, so that it starts with the focus.
        let next_label = if next.is_some() { "Next" } else { "Done" };
        let chose_next = buttons::button(ui, next_area, icons::PLAY, next_label);
        let chose_code = buttons::button(ui, code_area, icons::CODE, "Code");
        let chose_previous = previous.is_some()
            && buttons::icon_button(ui, previous_area, icons::REWIND, "Previous");

        if page::back(ui, room.point()) {
            return Some(Go::Back);
        }
        if chose_next {
            return self.turn_to(next);
        }
        if chose_previous {
            return self.turn_to(previous);
        }
        if chose_code {
            self.mark.shows_source = true;
            ui.focus.place(self.reader.open_tab());
        }
        None
    }

    /// Goes to another step, which may be on another page. With none to go to, the lesson is over.
    fn turn_to(&mut self, mark: Option<Bookmark>) -> Option<Go> {
        let Some(mark) = mark else { return Some(Go::Back) };
        if mark.page != self.mark.page {
            return Some(Go::Replace(Address::Lab(Some(mark))));
        }
        self.mark = mark;
        None
    }
}

impl Screen for LessonScreen {
    fn name(&self) -> String {
        self.mark.address()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let App { gfx, ui, resolution, .. } = app;
        ui.accent = ACCENT;
        gfx.begin(None, Clear::All(NIGHT));
        if self.mark.shows_source {
            let stays_open = self.reader.frame(ui);
            if !stays_open {
                self.mark.shows_source = false;
                ui.focus.place(0);
            }
            return Ok(None);
        }

        // The buttons may change the step, but this frame's scene must match this frame's words.
        let step = self.mark.step;
        let [area, panel] = divide(grow(ui.screen(), -GAP));
        let room = grow(panel, -MARGIN + 4.0);
        widgets::panel(ui, panel);
        self.write_title(room, ui);
        self.write_step(room, ui);
        let go = self.buttons(room, ui);

        let seconds = ui.seconds + std::mem::take(&mut self.seconds_to_skip);
        let frame = DeskFrame { area, step, seconds, resolution: *resolution };
        let mut desk = Desk::new(gfx, ui, &mut self.desk, frame);
        self.scene.frame(step, &mut desk)?;
        desk.finish();
        page::surface(ui, area);
        Ok(go)
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.seconds_to_skip = (ticks as f32 * DT).min(LONGEST_SKIP);
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Fault> {
        *self = Self::new(self.mark)?;
        Ok(())
    }

    fn liveliness(&self) -> Liveliness {
        Liveliness::Lively
    }
}

/// Returns the areas of the scene and of the panel. They are side by side, or in an upright window
/// one above the other.
fn divide(whole: Rect) -> [Rect; 2] {
    if whole.w > whole.h {
        let width = (0.34 * whole.w).clamp(280.0, 340.0);
        let scene = Rect { w: whole.w - width - GAP, ..whole };
        let panel = Rect { x: whole.right() - width, w: width, ..whole };
        [scene, panel]
    } else {
        let scene = Rect { h: whole.h - PANEL_HEIGHT - GAP, ..whole };
        let panel = Rect { y: whole.bottom() - PANEL_HEIGHT, h: PANEL_HEIGHT, ..whole };
        [scene, panel]
    }
}

/// Writes a paragraph, and returns its height with the space that follows it.
fn write_paragraph(
    ui: &mut Ui,
    words: &str,
    at: Vec2,
    width: f32,
    size: Size,
    color: Color,
) -> f32 {
    let lines = ui.font.wrap_all(words, size, width);
    text::lines(ui, &lines, at, size, Align::Left, color);
    size.line_height() * (lines.len() as f32 + 0.4)
}
