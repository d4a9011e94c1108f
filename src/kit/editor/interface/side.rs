//! The side of an editor shows the knobs if there are any, and the brushes if there are none.

use super::{BAR_HEIGHT, BUTTON_GAP, EditorUi, PromptPurpose, SIDE_WIDTH, blank_button};
use crate::kit::editor::Brush;
use crate::kit::editor::knobs::{Knob, RowButton, Turn};
use crate::kit::input::BACK;
use crate::kit::ui::theme::{BUTTON, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, text};
use glam::vec2;

const BRUSH_COLUMNS: usize = 4;
/// These sizes are in interface units.
const BRUSH_ROW_HEIGHT: f32 = 60.0;
const SWATCH_SIDE: f32 = 24.0;

impl EditorUi {
    /// Returns whether the level has changed.
    pub(super) fn side(&mut self, ui: &mut Ui) -> bool {
        let width = SIDE_WIDTH - 2.0 * BUTTON_GAP;
        let area = Rect::new(BUTTON_GAP, BAR_HEIGHT, width, ui.size.y - BAR_HEIGHT);
        let knobs = self.draft.knobs(self.brush);
        if knobs.is_empty() {
            self.show_brushes(area, ui);
            false
        } else {
            self.show_knobs(&knobs, area, ui)
        }
    }

    fn show_brushes(&mut self, area: Rect, ui: &mut Ui) {
        let spacing = vec2((area.w + BUTTON_GAP) / BRUSH_COLUMNS as f32, BRUSH_ROW_HEIGHT);
        let size = spacing - BUTTON_GAP;
        for (index, brush) in self.draft.brushes().iter().enumerate() {
            let cell = vec2((index % BRUSH_COLUMNS) as f32, (index / BRUSH_COLUMNS) as f32);
            let corner = area.point() + spacing * cell;
            let face = Rect::new(corner.x, corner.y, size.x, size.y);
            if brush_button(ui, face, brush, index == self.brush) && !self.is_dragging {
                self.brush = index;
                // The brush's hint is shown where the verdict was.
                self.verdict = "";
            }
        }
    }

    /// Shows the knobs in rows, with a last row for Done. Returns whether the level has changed.
    fn show_knobs(&mut self, knobs: &[Knob], area: Rect, ui: &mut Ui) -> bool {
        let spacing = (area.h / (knobs.len() + 1) as f32).min(BUTTON + BUTTON_GAP);
        let row = |index: usize| Rect {
            y: area.y + spacing * index as f32,
            h: spacing - BUTTON_GAP,
            ..area
        };

        let mut has_changed = false;
        for (index, knob) in knobs.iter().enumerate() {
            if let Some(button) = show_knob(ui, row(index), knob)
                && !self.is_dragging
            {
                has_changed = self.press_knob(knob, index, button);
            }
        }

        let done_pressed = labelled_button(ui, row(knobs.len()), "Done", true);
        if (done_pressed || ui.input.pressed(&BACK)) && !self.is_dragging {
            self.brush = 0;
            self.draft.deselect();
        }
        has_changed
    }

    /// Returns whether the level has changed. A knob for text only opens a prompt.
    fn press_knob(&mut self, knob: &Knob, index: usize, button: usize) -> bool {
        if let Knob::Text { name, text } = knob {
            self.ask(PromptPurpose::Knob(index), name, text);
            return false;
        }
        self.draft.turn_knob(self.brush, Turn { knob: index, button, text: String::new() });
        self.draft.commit()
    }
}

/// Shows a brush's sign on a swatch of its colour, over its name. Returns whether it was chosen.
fn brush_button(ui: &mut Ui, face: Rect, brush: &Brush, is_in_hand: bool) -> bool {
    let is_chosen = blank_button(ui, face, brush.name, is_in_hand);

    let left = face.center().x - SWATCH_SIDE / 2.0;
    let swatch = Rect::new(left, face.y + 7.0, SWATCH_SIDE, SWATCH_SIDE);
    ui.paint.rounded(swatch, 4.0, brush.color());
    let sign = brush.sign.to_string();
    ui.text(&sign, swatch.center(), Size::Small, Align::Centre, brush.sign_color());

    let under_swatch = vec2(face.center().x, face.bottom() - 12.0);
    text::label(ui, brush.name, under_swatch, Size::Small, Align::Centre, TEXT, face.w);
    is_chosen
}

/// Returns the index of the knob's button that was pressed.
fn show_knob(ui: &mut Ui, area: Rect, knob: &Knob) -> Option<usize> {
    match knob {
        Knob::Stepper { name, value } => show_stepper(ui, area, name, value),
        Knob::Row(buttons) => show_row(ui, area, buttons),
        Knob::Text { name, .. } => show_row(ui, area, &[RowButton::plain(name)]),
    }
}

fn show_stepper(ui: &mut Ui, area: Rect, name: &str, value: &str) -> Option<usize> {
    let above = area.center() - vec2(0.0, 8.0);
    let below = area.center() + vec2(0.0, 8.0);
    text::label(ui, name, above, Size::Small, Align::Centre, MUTED, area.w - 2.0 * BUTTON);
    ui.text(value, below, Size::Small, Align::Centre, TEXT);

    let left = Rect { w: BUTTON, ..area };
    let right = Rect { x: area.right() - BUTTON, ..left };
    let less_pressed = labelled_button(ui, left, "−", false);
    let more_pressed = labelled_button(ui, right, "+", false);
    [less_pressed, more_pressed].iter().position(|&pressed| pressed)
}

fn show_row(ui: &mut Ui, area: Rect, buttons: &[RowButton]) -> Option<usize> {
    let spacing = (area.w + BUTTON_GAP) / buttons.len() as f32;
    let mut pressed = None;
    for (index, button) in buttons.iter().enumerate() {
        let face = Rect { x: area.x + spacing * index as f32, w: spacing - BUTTON_GAP, ..area };
        if labelled_button(ui, face, button.name, button.is_on) {
            pressed = Some(index);
        }
    }
    pressed
}

/// Returns whether the button was chosen.
fn labelled_button(ui: &mut Ui, area: Rect, label: &str, is_on: bool) -> bool {
    let is_chosen = blank_button(ui, area, label, is_on);
    text::label(ui, label, area.center(), Size::Small, Align::Centre, TEXT, area.w - 2.0);
    is_chosen
}
