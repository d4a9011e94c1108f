//! One direction from any device, for a game in which something is steered.

use super::{Ui, theme::TEXT};
use crate::kit::gfx::Tint;
use crate::kit::input::{Action, Key, Pad, Ways};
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
        let Some(pointer) = self.world_pointer().filter(|pointer| pointer.down) else {
            return self.input.way(Self::STICK);
        };
        let pull = (pointer.at - pointer.origin) * self.settings.sensitivity.share();
        let pull = pull.clamp_length_max(THROW);
        self.paint.ring(pointer.origin, THROW, 2.0, TEXT.fade(0.4));
        self.paint.disc(pointer.origin + pull, 16.0, TEXT.fade(0.6));
        pull / THROW
    }
}
