//! The panel that turns a game's render switches off, and shows its hidden buffers.

use crate::kit::game::Card;
use crate::kit::gfx::{Switch, Switches};
use crate::kit::input::BACK;
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, icons};
use glam::vec2;

/// It is two rows at the foot of the screen, or `high` at its top. Returns whether the
/// player has asked to play on.
pub fn panel(ui: &mut Ui, card: &Card, switches: &mut Switches, high: &mut bool) -> bool {
    let (width, height) = ((ui.size.x - 2.0 * GAP).min(760.0), 2.0 * BUTTON + 3.0 * GAP);
    let top = if *high { GAP } else { ui.size.y - height - GAP };
    let panel = Rect::new((ui.size.x - width) / 2.0, top, width, height);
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
    for (column, &switch) in card.switches.iter().enumerate() {
        let name = Switch::NAMED.iter().find(|it| it.1 == switch).map_or("", |it| it.0);
        if ui.option(cell(0.0, column), name, switches.on(switch)) {
            switches.flip(switch);
        }
    }
    for (column, &(name, about)) in card.buffers.iter().enumerate() {
        let shown = switches.buffer == Some(name);
        if shown {
            let wide = (ui.text_width(about, Size::Small) + 2.0 * GAP).min(width);
            let plate = Rect::new(
                panel.center().x - wide / 2.0,
                if *high { panel.bottom() + 4.0 } else { panel.y - 30.0 },
                wide,
                26.0,
            );
            ui.panel(plate);
            ui.label(about, plate.center(), (Size::Small, Align::Centre, TEXT), wide - GAP);
        }
        if ui.option(cell(1.0, column), name, shown) {
            switches.buffer = (!shown).then_some(name);
        }
    }
    *high ^= ui.button(cell(1.0, 3), icons::EXPAND, "Move");
    resume || ui.input.pressed(&BACK)
}
