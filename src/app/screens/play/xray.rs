//! The panel that turns parts of a game's picture off, and shows its hidden buffers.

use super::choice::Choice;
use crate::app::screens::lab::links;
use crate::kit::game::Extras;
use crate::kit::gfx::Switches;
use crate::kit::input::BACK;
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED, TEXT};
use crate::kit::ui::{Align, ROW, Rect, Size, Ui, buttons, icons, text, widgets};
use crate::lab::Bookmark;
use glam::vec2;

/// The panel has two rows of this many buttons. The one with more room ends with Move and Play.
const COLUMNS: usize = 5;
const SWITCH_ROW: usize = 0;
const BUFFER_ROW: usize = 1;
const LABEL_WIDTH: f32 = 58.0;
const LAB_BUTTON_WIDTH: f32 = 92.0;
/// This is said until a buffer is shown.
const INVITATION: &str = "Draw leaves a part out. Show reveals a hidden picture.";

pub struct Xray {
    switches: Switches,
    /// The player can move the panel to the top of the screen, to see what it covers.
    is_at_top: bool,
    /// These buffers, by name, have a step of the Lab that explains them.
    lab_steps: Vec<(&'static str, Bookmark)>,
}

impl Xray {
    pub fn new(switches: &Switches, extras: &Extras) -> Self {
        let lab_steps = links::steps_for_buffers(extras);
        Self { switches: switches.clone(), is_at_top: false, lab_steps }
    }

    /// Changes `switches` as the player has asked to here.
    pub fn apply(&self, switches: &mut Switches) {
        switches.off.clone_from(&self.switches.off);
        switches.buffer = self.switches.buffer;
    }

    /// Shows the panel, and returns the player's choice to resume or to visit the Lab.
    pub fn panel(&mut self, ui: &mut Ui, extras: &Extras) -> Option<Choice> {
        let width = (ui.size.x - 2.0 * GAP).min(760.0);
        let height = 2.0 * BUTTON + 3.0 * GAP;
        let top = if self.is_at_top { GAP } else { ui.size.y - height - GAP };
        let panel = Rect::new((ui.size.x - width) / 2.0, top, width, height);
        widgets::panel(ui, panel);
        for (label, row) in [("Draw", SWITCH_ROW), ("Show", BUFFER_ROW)] {
            let left = vec2(panel.x + MARGIN - 2.0, cell(panel, row, 0).center().y);
            ui.text(label, left, Size::Small, Align::Left, MUTED);
        }

        let has_fewer_switches = extras.switches.len() < extras.buffers.len();
        let roomy_row = if has_fewer_switches { SWITCH_ROW } else { BUFFER_ROW };
        // Play comes first, so that it has the focus when the panel opens.
        let resumed = buttons::button(ui, cell(panel, roomy_row, COLUMNS - 1), icons::PLAY, "Play");
        for (column, &switch) in extras.switches.iter().enumerate() {
            let is_on = self.switches.on(switch);
            if buttons::option(ui, cell(panel, SWITCH_ROW, column), switch.name, is_on) {
                self.switches.flip(switch);
            }
        }
        for (column, buffer) in extras.buffers.iter().enumerate() {
            let is_shown = self.switches.buffer == Some(buffer.name);
            if buttons::option(ui, cell(panel, BUFFER_ROW, column), buffer.name, is_shown) {
                self.switches.buffer = if is_shown { None } else { Some(buffer.name) };
            }
        }
        if buttons::button(ui, cell(panel, roomy_row, COLUMNS - 2), icons::EXPAND, "Move") {
            self.is_at_top = !self.is_at_top;
        }

        // The way to the Lab comes and goes, so it is last, where it moves no other button's focus.
        let to_the_lab = self.explain(ui, panel, extras);
        if resumed || ui.input.pressed(&BACK) { Some(Choice::Resume) } else { to_the_lab }
    }

    /// Says what is shown, on the side of the panel that is toward the middle of the screen.
    /// Beside that is any way to the Lab, which this returns if it is chosen.
    fn explain(&self, ui: &mut Ui, panel: Rect, extras: &Extras) -> Option<Choice> {
        if extras.buffers.is_empty() {
            return None;
        }
        let shown = self.switches.buffer;
        let buffer = extras.buffers.iter().find(|buffer| Some(buffer.name) == shown);
        let words = buffer.map_or(INVITATION, |buffer| buffer.about);
        let lab_step = self.lab_steps.iter().find(|(name, _)| Some(*name) == shown);

        let room_for_button = if lab_step.is_some() { LAB_BUTTON_WIDTH + 4.0 } else { 0.0 };
        let widest = panel.w - room_for_button - 2.0 * MARGIN;
        let lines = ui.font.wrap_evenly(words, Size::Small, widest);
        let width = ui.font.widest(&lines, Size::Small) + 2.0 * MARGIN;
        let text_height = Size::Small.line_height() * lines.len() as f32;
        let least_height = if lab_step.is_some() { BUTTON } else { 0.0 };
        let height = (text_height + GAP).max(least_height);

        let top = if self.is_at_top { panel.bottom() + 4.0 } else { panel.y - height - 4.0 };
        let left = panel.center().x - (width + room_for_button) / 2.0;
        let plate = Rect::new(left, top, width, height);
        widgets::panel(ui, plate);
        let first = plate.center() - vec2(0.0, (text_height - Size::Small.line_height()) / 2.0);
        text::lines(ui, &lines, first, Size::Small, Align::Centre, TEXT);

        let &(_, mark) = lab_step?;
        Choice::Lab(mark).offer(ui, Rect { x: plate.right() + 4.0, w: LAB_BUTTON_WIDTH, ..plate })
    }
}

/// Returns the place of one of the panel's buttons.
fn cell(panel: Rect, row: usize, column: usize) -> Rect {
    let step = (panel.w - LABEL_WIDTH) / COLUMNS as f32;
    let corner = panel.point() + vec2(LABEL_WIDTH + step * column as f32, GAP + ROW * row as f32);
    Rect::new(corner.x, corner.y, step - GAP, BUTTON)
}
