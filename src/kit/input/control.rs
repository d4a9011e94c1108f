//! The things that can be pressed, and their names.

pub use macroquad::miniquad::KeyCode as Key;

/// The mouse's buttons. Settings are stored with these names, after `Mouse`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mouse {
    Left,
    Right,
    Middle,
}

/// A shortcut is a key that is pressed with Ctrl, or on a Mac with Cmd.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortcut {
    pub key: Key,
    pub shift: bool,
}

impl Shortcut {
    pub const UNDO: Self = Self { key: Key::Z, shift: false };
    pub const REDO: [Self; 2] =
        [Self { key: Key::Z, shift: true }, Self { key: Key::Y, shift: false }];
}

/// A gamepad's controls, named by position. `Up` and the like are both the d-pad and the left
/// stick, and `LookUp` and the like are the right stick. Settings are stored with these names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pad {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftClick,
    RightClick,
    Up,
    Down,
    Left,
    Right,
    LookUp,
    LookDown,
    LookLeft,
    LookRight,
}

impl Pad {
    /// The first sixteen are in the order of the W3C's standard gamepad.
    pub const ALL: [Self; 20] = {
        use Pad::*;
        [
            South,
            East,
            West,
            North,
            LeftBumper,
            RightBumper,
            LeftTrigger,
            RightTrigger,
            Select,
            Start,
            LeftClick,
            RightClick,
            Up,
            Down,
            Left,
            Right,
            LookUp,
            LookDown,
            LookLeft,
            LookRight,
        ]
    };
}

/// Anything that can be pressed to do an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Key(Key),
    Shortcut(Shortcut),
    Mouse(Mouse),
    Pad(Pad),
    /// The on-screen button of the action with this name.
    Screen(&'static str),
}

impl Control {
    /// Returns the name under which the settings store the control.
    pub fn name(self) -> String {
        match self {
            Self::Key(key) => format!("{key:?}"),
            Self::Shortcut(Shortcut { key, shift: false }) => format!("Ctrl+{key:?}"),
            Self::Shortcut(Shortcut { key, shift: true }) => format!("Ctrl+Shift+{key:?}"),
            Self::Mouse(button) => format!("Mouse{button:?}"),
            Self::Pad(pad) => format!("{pad:?}"),
            Self::Screen(name) => name.into(),
        }
    }

    pub(super) fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    /// Returns whether this is Ctrl, Alt or Cmd, which change what other keys mean.
    pub(super) fn is_modifier(self) -> bool {
        use Key::{LeftAlt, LeftControl, LeftSuper, RightAlt, RightControl, RightSuper};
        let Self::Key(key) = self else { return false };
        matches!(key, LeftControl | RightControl | LeftAlt | RightAlt | LeftSuper | RightSuper)
    }

    pub(super) fn is_on_screen(self) -> bool {
        matches!(self, Self::Screen(_))
    }
}

/// Returns the short label that a prompt shows for a control's name, such as `Esc` for `Escape`.
pub fn control_label(name: &str) -> String {
    let label = match name {
        "Escape" => "Esc",
        "KpEnter" => "Num Enter",
        "Left" => "←",
        "Right" => "→",
        "Up" => "↑",
        "Down" => "↓",
        "Equal" => "+",
        "Minus" => "−",
        "Slash" => "/",
        "Backslash" => "\\",
        "Apostrophe" => "'",
        "GraveAccent" => "`",
        "LeftBracket" => "[",
        "RightBracket" => "]",
        "MouseLeft" => "Click",
        "MouseRight" => "Right click",
        "MouseMiddle" => "Middle click",
        "South" => "A",
        "East" => "B",
        "West" => "X",
        "North" => "Y",
        "LeftBumper" => "LB",
        "RightBumper" => "RB",
        "LeftTrigger" => "LT",
        "RightTrigger" => "RT",
        "LeftClick" => "L3",
        "RightClick" => "R3",
        "LookLeft" => "R←",
        "LookRight" => "R→",
        "LookUp" => "R↑",
        "LookDown" => "R↓",
        // miniquad calls the digits `Key0` to `Key9`.
        other => other.trim_start_matches("Key"),
    };
    label.into()
}
