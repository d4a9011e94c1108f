//! One direction from any device, for a game in which something is steered.

use super::{Ui, theme::TEXT};
use crate::kit::gfx::Tint;
use crate::kit::input::{Action, Control, Key, Mouse, Pad, Ways};
use glam::Vec2;

/// How far a drag goes for full speed, in interface units.
const THROW: f32 = 44.0;

impl Ui {
    /// The actions that steer, for a game to list in its help.
    pub const STICK: Ways = [
        &Action::new("go left", &[Key::Left, Key::A], &[Pad::Left]),
        &Action::new("go up", &[Key::Up, Key::W], &[Pad::Up]),
        &Action::new("go down", &[Key::Down, Key::S], &[Pad::Down]),
        &Action::new("go right", &[Key::Right, Key::D], &[Pad::Right]),
    ];

    /// Reads the arrows, WASD, a gamepad, or a drag from anywhere, which it paints as a stick. The
    /// result is no longer than 1, and its y runs down.
    pub fn stick(&mut self) -> Vec2 {
        // The keys come first. A mouse whose button works an action is aiming, and not steering.
        let keys = self.input.way(Self::STICK);
        if keys != Vec2::ZERO || self.input.is_claimed(Control::Mouse(Mouse::Left)) {
            return keys;
        }

        let drag = self.input.world_presses().find(|press| press.down);
        let Some(pointer) = drag else { return Vec2::ZERO };
        let pull = (pointer.at - pointer.origin) * self.settings.sensitivity.share();
        let pull = pull.clamp_length_max(THROW);
        self.paint.ring(pointer.origin, THROW, 2.0, TEXT.fade(0.4));
        self.paint.disc(pointer.origin + pull, 16.0, TEXT.fade(0.6));
        pull / THROW
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::input::{Event, Phase};
    use crate::kit::ui::testing::mouse;
    use glam::vec2;

    const FIRE: Action = Action::new("fire", &[], &[]).or_mouse(&[Mouse::Left]);

    fn dragging_right() -> Ui {
        let mut ui = Ui::new();
        ui.begin_test_frame(&[
            mouse(Phase::Down, Vec2::ZERO),
            mouse(Phase::Move, vec2(THROW, 0.0)),
        ]);
        ui
    }

    #[test]
    fn the_keys_steer_while_the_mouse_is_held() {
        let mut ui = dragging_right();
        assert_eq!(ui.stick(), Vec2::X);
        ui.begin_test_frame(&[Event::Down(Control::Key(Key::W))]);
        assert_eq!(ui.stick(), Vec2::NEG_Y);
    }

    #[test]
    fn a_mouse_that_is_firing_does_not_steer() {
        let mut ui = dragging_right();
        assert!(ui.input.held(&FIRE));
        assert_eq!(ui.stick(), Vec2::ZERO);
    }
}
