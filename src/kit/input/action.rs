//! Actions and their bindings, with those that every screen shares.

use super::{Control, Device};
pub use macroquad::input::KeyCode as Key;

/// Gamepad controls, by position. A direction is both the d-pad and the left stick.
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
    Start,
    Left,
    Right,
    Up,
    Down,
}

pub struct Action {
    /// Tells it from the other actions of its screen.
    pub name: &'static str,
    /// The first is the one that prompts show.
    keys: &'static [Key],
    pad: &'static [Pad],
}

pub const CONFIRM: Action =
    Action::new("confirm", &[Key::Enter, Key::KpEnter, Key::Space], &[Pad::South]);
pub const BACK: Action = Action::new("back", &[Key::Escape, Key::Back], &[Pad::East]);
pub const PAUSE: Action = Action::new("pause", &[Key::Escape, Key::Back], &[Pad::Start]);
pub const FULLSCREEN: Action = Action::new("fullscreen", &[Key::F11], &[]);
pub const RESTART: Action = Action::new("restart", &[Key::N], &[Pad::West]);
pub const METER: Action = Action::new("meter", &[Key::F3], &[]);
pub const LEFT: Action = Action::new("left", &[Key::Left], &[Pad::Left]);
pub const RIGHT: Action = Action::new("right", &[Key::Right], &[Pad::Right]);
pub const UP: Action = Action::new("up", &[Key::Up], &[Pad::Up]);
pub const DOWN: Action = Action::new("down", &[Key::Down], &[Pad::Down]);

impl Action {
    pub const fn new(name: &'static str, keys: &'static [Key], pad: &'static [Pad]) -> Self {
        Self { name, keys, pad }
    }

    pub(super) fn answers(&self, control: Control) -> bool {
        match control {
            Control::Key(key) => self.keys.contains(&key),
            Control::Pad(button) => self.pad.contains(&button),
            Control::Screen(name) => name == self.name,
        }
    }

    /// What to press on this device, if it has anything to press.
    pub fn prompt(&self, device: Device) -> Option<String> {
        let name = match device {
            Device::Touch => return None,
            Device::Pad => format!("{:?}", self.pad.first()?),
            Device::Mouse | Device::Keys => format!("{:?}", self.keys.first()?),
        };
        let short = match name.as_str() {
            "Escape" => "Esc",
            "Left" => "←",
            "Right" => "→",
            "Up" => "↑",
            "Down" => "↓",
            "South" => "A",
            "East" => "B",
            "West" => "X",
            "North" => "Y",
            "LeftBumper" => "LB",
            "RightBumper" => "RB",
            "LeftTrigger" => "LT",
            "RightTrigger" => "RT",
            other => other.trim_start_matches("Key"),
        };
        Some(short.into())
    }
}
