//! The panel that turns parts of a game's picture off, and shows its hidden buffers.

use super::choice::Choice;
use crate::kit::game::Extras;
use crate::kit::gfx::Switches;
use crate::kit::input::BACK;
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED, TEXT};
use crate::kit::ui::{Align, ROW, Rect, Size, Ui, buttons, icons, text, widgets};
use glam::vec2;

/// The panel has two rows of this many buttons. The one with more room ends with Move and Play.
const COLUMNS: usize = 5;
const SWITCH_ROW: usize = 0;
const BUFFER_ROW: usize = 1;
const LABEL_WIDTH: f32 = 58.0;

pub struct Xray {
    switches: Switches,
    /// The player can move the panel to the top of the screen, to see what it covers.
    is_at_top: bool,
}

impl Xray {
    pub fn new(switches: &Switches) -> Self {
        Self { switches: switches.clone(), is_at_top: false }
    }

    /// Changes `switches` as the player has asked to here.
    pub fn apply(&self, switches: &mut Switches) {
        switches.off.clone_from(&self.switches.off);
        switches.buffer = self.switches.buffer;
    }

    /// Shows the panel, and returns the choice to resume once the player makes it.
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
            if is_shown {
                self.explain(ui, panel, buffer.about);
            }
            if buttons::option(ui, cell(panel, BUFFER_ROW, column), buffer.name, is_shown) {
                self.switches.buffer = if is_shown { None } else { Some(buffer.name) };
            }
        }
        if buttons::button(ui, cell(panel, roomy_row, COLUMNS - 2), icons::EXPAND, "Move") {
            self.is_at_top = !self.is_at_top;
        }

        if resumed || ui.input.pressed(&BACK) { Some(Choice::Resume) } else { None }
    }

    /// Writes a line beside the panel, on the side toward the middle of the screen.
    fn explain(&self, ui: &mut Ui, panel: Rect, words: &str) {
        let width = (ui.font.width(words, Size::Small) + 2.0 * GAP).min(panel.w);
        let top = if self.is_at_top { panel.bottom() + 4.0 } else { panel.y - 30.0 };
        let plate = Rect::new(panel.center().x - width / 2.0, top, width, 26.0);
        widgets::panel(ui, plate);
        text::label(ui, words, plate.center(), Size::Small, Align::Centre, TEXT, width - GAP);
    }
}

/// Returns the place of one of the panel's buttons.
fn cell(panel: Rect, row: usize, column: usize) -> Rect {
    let step = (panel.w - LABEL_WIDTH) / COLUMNS as f32;
    let corner = panel.point() + vec2(LABEL_WIDTH + step * column as f32, GAP + ROW * row as f32);
    Rect::new(corner.x, corner.y, step - GAP, BUTTON)
}
