//! Where things are: sums with rectangles, and a record of what a frame has put where.

use super::Rect;
use super::theme::{BUTTON, GAP};
use crate::kit::{input::Interface, trace::trace};
use glam::Vec2;
use serde::Serialize;
use std::mem;

/// The distance from one row of buttons to the next.
pub const ROW: f32 = BUTTON + GAP;

/// Returns `area` with each side moved out `by` so many units.
pub fn grow(area: Rect, by: f32) -> Rect {
    Rect::new(area.x - by, area.y - by, area.w + 2.0 * by, area.h + 2.0 * by)
}

/// Returns one of `count` equal parts of a row, which have gaps between them.
pub fn column(row: Rect, index: usize, count: usize) -> Rect {
    let step = (row.w + GAP) / count as f32;
    Rect { x: row.x + step * index as f32, w: step - GAP, ..row }
}

#[derive(Default)]
pub struct Layout {
    /// The places where the pointer belongs to the interface, and not to the game's world.
    pub covered: Vec<Rect>,
    /// While this is `Some`, each line of words is noted here with its place, and so is each box,
    /// with no words. `dev layout` prints them.
    pub written: Option<Vec<(String, Rect)>>,
    /// A game may name a place that its HUD keeps clear of, for `dev layout` to print.
    pub kept_clear: Option<Rect>,
    buttons: Vec<(String, Rect)>,
    /// The buttons as the trace last gave them.
    traced: Option<Vec<TracedButton>>,
}

/// A button as the trace gives it, in the window's pixels, so that a test can press it by name.
#[derive(PartialEq, Serialize)]
struct TracedButton {
    name: String,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

impl Layout {
    /// Empties the record for a new frame, and returns the places of the last frame's interface.
    pub(super) fn take(&mut self) -> Interface {
        self.kept_clear = None;
        Interface { covered: mem::take(&mut self.covered), buttons: mem::take(&mut self.buttons) }
    }

    pub(super) fn covers(&self, point: Vec2) -> bool {
        self.covered.iter().any(|area| area.contains(point))
    }

    /// Returns the name of the topmost button at a point.
    #[cfg(desktop)]
    pub fn button_at(&self, point: Vec2) -> Option<&str> {
        let (name, _) = self.buttons.iter().rfind(|(_, area)| area.contains(point))?;
        Some(name)
    }

    pub(super) fn button_areas(&self) -> Vec<Rect> {
        self.buttons.iter().map(|&(_, area)| area).collect()
    }

    pub(super) fn note_button(&mut self, name: &str, area: Rect) {
        self.buttons.push((name.into(), area));
    }

    pub(super) fn note_words(&mut self, words: &str, area: Rect) {
        if let Some(written) = &mut self.written {
            written.push((words.into(), area));
        }
    }

    pub fn note_box(&mut self, area: Rect) {
        self.note_words("", area);
    }

    /// Has the buttons traced at the end of this frame, even if they have not changed.
    pub fn trace_afresh(&mut self) {
        self.traced = None;
    }

    /// Traces this frame's buttons if they differ from the last ones. A pixel is `pixel` units across.
    pub(super) fn trace_buttons(&mut self, pixel: f32) {
        let mut buttons = Vec::new();
        for (name, area) in &self.buttons {
            let corner = (area.point() / pixel).round().as_ivec2();
            let size = (area.size() / pixel).round().as_ivec2();
            buttons.push(TracedButton {
                name: name.clone(),
                x: corner.x,
                y: corner.y,
                width: size.x,
                height: size.y,
            });
        }
        if self.traced.as_ref() != Some(&buttons) {
            trace(format_args!("buttons {}", serde_json::json!(buttons)));
            self.traced = Some(buttons);
        }
    }
}
