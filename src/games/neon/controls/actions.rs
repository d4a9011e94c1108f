//! What the keys and the gamepad's buttons do.

use crate::kit::game::Help;
use crate::kit::input::{self, Action, Key, Pad};

/// One for each kind of box, in its order.
pub const KINDS: [Action; 7] = [
    Action::new("cube", &[Key::Key1], &[]),
    Action::new("gun", &[Key::Key2], &[]),
    Action::new("lance", &[Key::Key3], &[]),
    Action::new("pulse", &[Key::Key4], &[]),
    Action::new("chill", &[Key::Key5], &[]),
    Action::new("mortar", &[Key::Key6], &[]),
    Action::new("flak", &[Key::Key7], &[]),
];
pub const NEXT_TOOL: Action = Action::new("next tool", &[Key::Tab], &[Pad::West]);
pub const USE: Action = Action::new("use", &[Key::Enter, Key::KpEnter], &[Pad::South]);
pub const UPGRADE: Action = Action::new("upgrade", &[Key::E], &[]);
pub const TURN: Action = Action::new("turn", &[Key::R], &[Pad::East]);
pub const SELL: Action = Action::new("sell", &[Key::X, Key::Delete], &[]);
pub const UNDO: Action = Action::new("undo", &[Key::U, Key::Backspace], &[]);
pub const CALL: Action = Action::new("call", &[Key::Space], &[Pad::North]);
pub const STOP: Action = Action::new("stop", &[Key::P], &[Pad::LeftTrigger]);
pub const SPEED: Action = Action::new("speed", &[Key::F], &[Pad::RightTrigger]);
pub const ORBIT_LEFT: Action = Action::new("orbit left", &[Key::A], &[Pad::LeftBumper]);
pub const ORBIT_RIGHT: Action = Action::new("orbit right", &[Key::D], &[Pad::RightBumper]);
pub const CLOSER: Action = Action::new("closer", &[Key::W], &[]);
pub const FURTHER: Action = Action::new("further", &[Key::S], &[]);
pub const LOWER: Action = Action::new("lower", &[Key::Z], &[]);
pub const HIGHER: Action = Action::new("higher", &[Key::C], &[]);
pub const BELOW: Action = Action::new("below", &[Key::Q], &[]);

pub const HELP: &[Help] = &[
    Help("Choose a tool", "its button, or", &[&NEXT_TOOL]),
    Help("Choose a place", "point", &[&input::LEFT, &input::UP, &input::DOWN, &input::RIGHT]),
    Help("Choose a lower box", "point at its side", &[&BELOW]),
    Help("Build", "click; drag to aim or for a wall", &[&USE]),
    Help("Upgrade, turn, sell", "", &[&UPGRADE, &TURN, &SELL]),
    Help("Undo, between waves", "", &[&UNDO]),
    Help("Call a wave, stop time, speed", "", &[&CALL, &STOP, &SPEED]),
    Help("Orbit and height", "right-drag", &[&ORBIT_LEFT, &ORBIT_RIGHT, &LOWER, &HIGHER]),
    Help("Zoom", "wheel", &[&CLOSER, &FURTHER]),
];
