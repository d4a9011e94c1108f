//! The screen of a page of the Lab: its scene, and beside that the words of the step.

mod contents;
mod reader;

pub use contents::Contents;

use crate::app::screen::Motion;
use crate::app::{Address, App, Go, Screen};
use crate::kit::gfx::{Clear, Tint};
use crate::kit::sim::{DT, Fault};
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, grow, icons, page, text, widgets};
use crate::lab::{ACCENT, Bookmark, Desk, Kept, PAGES, Scene, Step};
use glam::vec2;
use reader::Reader;

/// The longest that a screenshot's scene is let run, in seconds.
const LONGEST_SKIP: f32 = 60.0;

pub struct Lesson {
    mark: Bookmark,
    scene: Box<dyn Scene>,
    kept: Kept,
    reader: Reader,
    /// Seconds that are yet to be skipped.
    skipped: f32,
}

impl Lesson {
    pub fn new(mark: Bookmark) -> Result<Self, Fault> {
        let page = PAGES[mark.page];
        Ok(Self {
            mark,
            scene: (page.open)()?,
            kept: Kept::default(),
            reader: Reader::new(page.sources)?,
            skipped: 0.0,
        })
    }

    fn words(&self, room: Rect, ui: &mut Ui) {
        let page = PAGES[self.mark.page];
        let heading = room.point() + vec2(BUTTON + 12.0, 12.0);
        ui.text(page.title, heading, Size::Body, Align::Left, TEXT);
        for step in 1..=page.steps.len() {
            let color = if step == self.mark.step { ACCENT } else { RAISED.shade(1.5) };
            ui.paint.rounded(
                Rect::new(heading.x + 22.0 * (step - 1) as f32, heading.y + 19.0, 18.0, 5.0),
                2.5,
                color,
            );
        }

        let Step(name, sentences) = page.steps[self.mark.step - 1];
        let size = if room.h * room.w > 130_000.0 { Size::Body } else { Size::Small };
        let mut at = room.point() + vec2(0.0, BUTTON + 1.2 * size.line_height());
        ui.text(name, at, Size::Body, Align::Left, ACCENT);
        at.y += 1.4 * size.line_height();
        let assumes = format!("This page assumes {}.", page.assumes);
        let assumes = (self.mark.step == 1).then_some((assumes.as_str(), Size::Small, MUTED));
        for (text, size, color) in sentences.iter().map(|&text| (text, size, TEXT)).chain(assumes) {
            let lines = ui.font.wrap_all(text, size, room.w);
            text::lines(ui, &lines, at, size, Align::Left, color);
            at.y += size.line_height() * (lines.len() as f32 + 0.4);
        }
    }

    /// Next is the first, so that it starts with the focus.
    fn buttons(&mut self, room: Rect, ui: &mut Ui) -> Option<Go> {
        let width = (room.w - BUTTON - 2.0 * GAP) / 2.0;
        let before = Rect::new(room.x, room.bottom() - BUTTON, BUTTON, BUTTON);
        let [source, next] = [0.0, 1.0].map(|i| Rect {
            x: before.right() + GAP + i * (width + GAP),
            w: width,
            ..before
        });
        let [ahead, behind] = [true, false].map(|forward| self.mark.turned(forward));
        let forward = buttons::button(ui, next, icons::PLAY, ahead.map_or("Done", |_| "Next"));
        let opened = buttons::button(ui, source, icons::CODE, "Code");
        let back = behind.is_some() && buttons::icon_button(ui, before, icons::REWIND, "Previous");
        let leaving = page::back(ui, room.point());
        match ahead.filter(|_| forward).or(behind.filter(|_| back)) {
            Some(mark) if mark.page != self.mark.page => {
                return Some(Go::Replace(Address::Lab(Some(mark))));
            }
            Some(mark) => self.mark = mark,
            None if opened => {
                self.mark.source = true;
                ui.focus.place(self.reader.open);
            }
            None => {}
        }
        (leaving || (forward && ahead.is_none())).then_some(Go::Back)
    }
}

impl Screen for Lesson {
    fn name(&self) -> String {
        self.mark.address()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let App { gfx, ui, resolution, .. } = app;
        ui.accent = ACCENT;
        gfx.begin(None, Clear::All(NIGHT));
        if self.mark.source {
            self.mark.source = self.reader.frame(ui);
            if !self.mark.source {
                ui.focus.place(0);
            }
            return Ok(None);
        }
        // Side by side, or in an upright window one above the other.
        let whole = grow(ui.screen(), -GAP);
        let (area, panel) = if whole.w > whole.h {
            let width = (0.34 * whole.w).clamp(280.0, 340.0);
            (
                Rect { w: whole.w - width - GAP, ..whole },
                Rect { x: whole.right() - width, w: width, ..whole },
            )
        } else {
            (
                Rect { h: whole.h - 340.0 - GAP, ..whole },
                Rect { y: whole.bottom() - 340.0, h: 340.0, ..whole },
            )
        };

        let (room, step) = (grow(panel, -MARGIN + 4.0), self.mark.step);
        widgets::panel(ui, panel);
        self.words(room, ui);
        let go = self.buttons(room, ui);
        let seconds = ui.seconds + std::mem::take(&mut self.skipped);
        let mut desk = Desk::new((gfx, ui, &mut self.kept), area, step, [seconds, *resolution]);
        self.scene.frame(step, &mut desk)?;
        desk.finish();
        page::surface(ui, area);
        Ok(go)
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.skipped = (ticks as f32 * DT).min(LONGEST_SKIP);
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Fault> {
        Self::new(self.mark).map(|lesson| *self = lesson)
    }

    fn motion(&self) -> Motion {
        Motion::Lively
    }
}
