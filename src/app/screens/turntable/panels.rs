//! The words round the turntable: what the model is, its clips, and what was left out of it.

use super::Turntable;
use crate::kit::gfx::Tint;
use crate::kit::ui::theme::{BUTTON, GAP, GOLD, MARGIN, MUTED, RADIUS, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, page, text, widgets};
use glam::{Vec2, vec2};
use std::path::Path;

const LIST_WIDTH: f32 = 236.0;
const NOTES_WIDTH: f32 = 250.0;
const MOST_NOTE_LINES: usize = 8;
/// In an interface that is narrower than this, the list has only one row, along the bottom.
const NARROW: f32 = 700.0;

impl Turntable {
    /// Shows the model's name, and returns whether the player has asked to leave.
    pub(super) fn heading(&self, ui: &mut Ui) -> bool {
        let name = Path::new(&self.path).file_name().unwrap_or_default().to_string_lossy();
        let left = 2.0 * MARGIN + BUTTON;
        let list_width = if ui.size.x < NARROW { 0.0 } else { LIST_WIDTH + MARGIN };
        let width = ui.size.x - left - list_width - MARGIN;

        let at = vec2(left, MARGIN + BUTTON / 2.0);
        text::label(ui, &name, at, Size::Title, Align::Left, TEXT, width);
        let under = at + vec2(0.0, Size::Title.line_height() * 0.8);
        text::label(
            ui,
            &capitalised(&self.description),
            under,
            Size::Small,
            Align::Left,
            MUTED,
            width,
        );
        page::back(ui, Vec2::splat(MARGIN))
    }

    pub(super) fn notes(&self, ui: &mut Ui) {
        let mut lines = Vec::new();
        for note in &self.model.notes {
            lines.extend(ui.font.wrap(
                &format!("{}.", capitalised(note)),
                Size::Small,
                NOTES_WIDTH,
            ));
        }
        if lines.len() > MOST_NOTE_LINES {
            lines.truncate(MOST_NOTE_LINES - 1);
            lines.push("The terminal has the rest.".into());
        }

        let list_height = if ui.size.x < NARROW { BUTTON + 3.0 * GAP } else { 0.0 };
        let height = Size::Small.line_height() * (lines.len() as f32 - 0.5);
        let first = vec2(MARGIN, ui.size.y - MARGIN - list_height - height);
        text::lines(ui, &lines, first, Size::Small, Align::Left, GOLD);
    }

    /// Returns the share of the picture's width, at its right, that the list of clips takes up.
    pub(super) fn covered_share(&self, ui: &Ui) -> f32 {
        let has_list_beside = !self.model.clips.is_empty() && ui.size.x >= NARROW;
        if has_list_beside { (LIST_WIDTH + MARGIN) / ui.size.x } else { 0.0 }
    }

    /// Lists as many clips as there is room for, round the present one. Returns any that is chosen.
    pub(super) fn clip_list(&self, ui: &mut Ui) -> Option<usize> {
        let count = self.model.clips.len();
        if count == 0 {
            return None;
        }
        let is_narrow = ui.size.x < NARROW;
        let room = ui.size.y - 2.0 * MARGIN - 2.0 * GAP;
        let rows = if is_narrow { 1 } else { ((room / BUTTON) as usize).clamp(1, count) };
        let first = self.clip.saturating_sub(rows / 2).min(count - rows);

        let height = rows as f32 * BUTTON + 2.0 * GAP;
        let panel = if is_narrow {
            Rect::new(MARGIN, ui.size.y - MARGIN - height, ui.size.x - 2.0 * MARGIN, height)
        } else {
            let top = (ui.size.y - height) / 2.0;
            Rect::new(ui.size.x - MARGIN - LIST_WIDTH, top, LIST_WIDTH, height)
        };
        widgets::panel(ui, panel);

        let mut chosen = None;
        for row in 0..rows {
            let top = panel.y + GAP + row as f32 * BUTTON;
            let area = Rect::new(panel.x + GAP, top, panel.w - 2.0 * GAP, BUTTON);
            if self.clip_row(ui, area, first + row) {
                // With only one row, a press must lead on to the next clip.
                chosen = Some(if rows == 1 { first + 1 } else { first + row });
            }
        }
        chosen
    }

    /// Shows a clip's name, with the states that would play it. Returns whether it was chosen.
    fn clip_row(&self, ui: &mut Ui, area: Rect, index: usize) -> bool {
        let name = &self.model.clips[index].name;
        let response = buttons::choice(ui, area, name);
        let is_present = index == self.clip;

        ui.paint.rounded(area, RADIUS, RAISED.fade(if is_present { 1.0 } else { response.glow }));
        if is_present {
            let width = (area.w - 2.0 * RADIUS) * self.seconds / self.showing_seconds();
            let bar = Rect::new(area.x + RADIUS, area.bottom() - 6.0, width.max(3.0), 3.0);
            ui.paint.rounded(bar, 1.5, ui.accent);
        }

        let uses = &self.uses[index];
        let inside = area.w - 2.0 * RADIUS;
        let uses_width = ui.font.width(uses, Size::Small).min(inside / 2.0);
        let left = vec2(area.x + RADIUS, area.center().y);
        let ink = if is_present { TEXT } else { MUTED };
        text::label(ui, name, left, Size::Small, Align::Left, ink, inside - uses_width - GAP);
        let right = left + vec2(inside, 0.0);
        text::label(ui, uses, right, Size::Small, Align::Right, ui.accent, inside / 2.0);
        response.chosen
    }
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
