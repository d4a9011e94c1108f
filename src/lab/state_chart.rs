//! A chart of the dummy's state machine, for the page on animation. Each state is a button, and
//! an arrow leads to the state that follows it.

use super::look::ACCENT;
use crate::kit::gfx::Tint;
use crate::kit::ui::theme::{GOLD, MUTED, NIGHT, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons};
use crate::techniques::animation::{Animator, Machine};
use glam::{Vec2, vec2};

const CORNER_RADIUS: f32 = 8.0;

struct StateButton {
    /// This is the state's name in `assets/lab/machine.json`.
    state: &'static str,
    /// The centre is measured in shares of the board's width and height.
    centre: Vec2,
}

const BUTTONS: [StateButton; 6] = [
    StateButton { state: "swap", centre: vec2(0.14, 0.27) },
    StateButton { state: "idle", centre: vec2(0.5, 0.27) },
    StateButton { state: "roll", centre: vec2(0.86, 0.27) },
    StateButton { state: "fire", centre: vec2(0.14, 0.73) },
    StateButton { state: "aim", centre: vec2(0.5, 0.73) },
    StateButton { state: "run", centre: vec2(0.86, 0.73) },
];

/// Shows the chart on `board`, and returns the state whose button was pressed.
pub fn show(
    machine: &Machine,
    animator: &Animator,
    board: Rect,
    ui: &mut Ui,
) -> Option<&'static str> {
    let size = vec2(board.w * 0.2, (board.h * 0.34).min(44.0));
    let mut pressed = None;
    for StateButton { state, .. } in BUTTONS {
        let centre = centre_of(state, board);
        if let Some(next) = machine.after(state)
            && next != state
        {
            paint_arrow(centre, centre_of(next, board), size, ui);
        }

        let area = Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y);
        let response = buttons::choice(ui, area, state);
        if response.chosen {
            pressed = Some(state);
        }

        let is_current = animator.state() == state;
        let ink = if is_current {
            NIGHT
        } else if animator.may_enter(machine, state) {
            TEXT
        } else {
            TEXT.fade(0.3)
        };
        ui.paint.rounded(area, CORNER_RADIUS, if is_current { GOLD } else { RAISED });
        ui.paint.rounded_outline(area, CORNER_RADIUS, 2.0, ACCENT.fade(response.glow));
        ui.text(state, centre, Size::Body, Align::Centre, ink);
        if is_current {
            paint_played_share(area, animator.phase(), ui);
        }
    }
    pressed
}

/// A state that has been added to the machine's file has no button, and is put in the corner.
fn centre_of(state: &str, board: Rect) -> Vec2 {
    match BUTTONS.iter().find(|button| button.state == state) {
        Some(button) => board.point() + board.size() * button.centre,
        None => board.point(),
    }
}

/// Paints an arrow from the centre of one button to just short of the edge of another.
fn paint_arrow(from: Vec2, to: Vec2, button_size: Vec2, ui: &mut Ui) {
    let between = to - from;
    let forward = between.normalize();
    let tip = from + between - forward * (button_size / 2.0 + 4.0);
    ui.paint.line(&[from, tip - forward * 6.0], 2.0, MUTED);

    let base = tip - forward * 9.0;
    let sideways = forward.perp() * 5.0;
    ui.paint.polygon(&[tip, base + sideways, base - sideways], MUTED);
}

/// Paints a bar along the foot of a button, which grows as its clip plays.
fn paint_played_share(button: Rect, share: f32, ui: &mut Ui) {
    let bar = Rect::new(button.x + 6.0, button.bottom() - 6.0, (button.w - 12.0) * share, 3.0);
    ui.paint.gradient(bar, NIGHT, NIGHT);
}
