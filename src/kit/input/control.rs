//! The things that can be pressed, and their names.

pub use macroquad::miniquad::KeyCode as Key;

/// Gamepad controls, by position. A direction is both the d-pad and the left stick, and a look is
/// the right stick. Settings are stored with these names.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Key(Key),
    Pad(Pad),
    /// The on-screen button of the action with this name.
    Screen(&'static str),
}

impl Control {
    /// As the settings store it.
    pub fn name(self) -> String {
        match self {
            Self::Key(key) => format!("{key:?}"),
            Self::Pad(pad) => format!("{pad:?}"),
            Self::Screen(name) => name.into(),
        }
    }
}

/// What a prompt shows for a control's name.
pub fn cap(name: &str) -> String {
    let short = match name {
        "Escape" => "Esc",
        "KpEnter" => "Num Enter",
        "Left" => "←",
        "Right" => "→",
        "Up" => "↑",
        "Down" => "↓",
        "Equal" => "+",
        "Minus" => "−",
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
        look if look.starts_with("Look") => return format!("R{}", cap(&look["Look".len()..])),
        other => other.trim_start_matches("Key"),
    };
    short.into()
}
