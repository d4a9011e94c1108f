//! The panel that turns a game's render switches off, and shows its hidden buffers.

use crate::kit::game::Card;
use crate::kit::gfx::{Switch, Switches};
use crate::kit::input::{BACK, PAUSE};
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED};
use crate::kit::ui::{Align, Rect, Size, Ui, icons};
use glam::vec2;

/// It is two rows at the foot of the screen, which leaves the scene in view. Returns whether the
/// player has asked to play on.
pub fn panel(ui: &mut Ui, card: &Card, switches: &mut Switches) -> bool {
    let (width, height) = ((ui.size.x - 2.0 * GAP).min(760.0), 2.0 * BUTTON + 3.0 * GAP);
    let panel = Rect::new((ui.size.x - width) / 2.0, ui.size.y - height - GAP, width, height);
    ui.panel(panel);
    let step = (width - 58.0) / 5.0;
    let cell = |row: f32, column: usize| {
        let at = panel.point() + vec2(58.0 + step * column as f32, GAP + row * (BUTTON + GAP));
        Rect::new(at.x, at.y, step - GAP, BUTTON)
    };
    for (words, row) in [("Draw", 0.0), ("Show", 1.0)] {
        ui.text(
            words,
            vec2(panel.x + MARGIN - 2.0, cell(row, 0).center().y),
            Size::Small,
            Align::Left,
            MUTED,
        );
    }

    let resume = ui.button(cell(1.0, 4), icons::PLAY, "Play");
    let (parts, buffers) = card.xray;
    for (column, &switch) in parts.iter().enumerate() {
        let name = Switch::NAMED.iter().find(|it| it.1 == switch).map_or("", |it| it.0);
        if ui.option(cell(0.0, column), name, switches.on(switch)) {
            switches.flip(switch);
        }
    }
    for (column, &name) in buffers.iter().enumerate() {
        let shown = switches.buffer == Some(name);
        if ui.option(cell(1.0, column), name, shown) {
            switches.buffer = (!shown).then_some(name);
        }
    }
    resume || ui.input.pressed(&PAUSE) || ui.input.pressed(&BACK)
}
