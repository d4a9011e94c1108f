//! What a device can report. A test makes these itself, and so needs no real device.

use super::{Contact, Control, Key, Pad, Phase, Shortcut};
use glam::Vec2;

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Down(Control),
    Up(Control),
    /// A key has gone down while Ctrl, Alt or Cmd is held. With Alt it is no shortcut of ours.
    Chord(Key, Option<Shortcut>),
    /// A stick or a trigger is now held this far, where 1 is all the way.
    Lean(Pad, f32),
    /// The mouse or a finger has done something at this position, in pixels.
    Point(Contact, Phase, Vec2),
    /// The mouse's wheel has turned by this many notches.
    Wheel(f32),
    /// A letter has been typed. Backspace comes as the letter `'\u{8}'`.
    Typed(char),
    /// The window has gone to the background.
    FocusLost,
}

impl Event {
    /// Returns whether a key, a button or a finger has gone down.
    pub(super) fn is_press(self) -> bool {
        matches!(self, Self::Down(_) | Self::Chord(..) | Self::Point(_, Phase::Down, _))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Mouse,
    Keys,
    Touch,
    Pad,
}

impl Device {
    pub const ALL: [Self; 4] = [Self::Mouse, Self::Touch, Self::Keys, Self::Pad];
}
