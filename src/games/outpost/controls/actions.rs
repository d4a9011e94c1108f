//! What the keys and the gamepad's buttons do, and how the help describes that.

use crate::kit::game::Help;
use crate::kit::input::{Action, Key, Pad, Ways};

pub const SELECT: Action = Action::new(
    "outpost/select",
    &[Key::Tab, Key::W, Key::Up],
    &[Pad::South, Pad::LeftBumper, Pad::Up],
)
.called("Next target");
pub const DUCK: Action = Action::new("outpost/duck", &[Key::S, Key::Down], &[Pad::East, Pad::Down]);
pub const LEFT: Action = Action::new("outpost/roll left", &[Key::A, Key::Left], &[Pad::Left]);
pub const RIGHT: Action = Action::new("outpost/roll right", &[Key::D, Key::Right], &[Pad::Right]);
pub const SWAP: Action =
    Action::new("outpost/swap", &[Key::Q], &[Pad::North]).called("Swap weapons");
pub const THROW: Action = Action::new("outpost/grenade", &[Key::G], &[Pad::RightBumper]);
pub const HEAL: Action = Action::new("outpost/medkit", &[Key::H], &[Pad::West]);

// These share some keys with the actions above. While the sniper rifle has a target, they win.
pub const FIRE: Action =
    Action::new("outpost/fire", &[Key::Space, Key::Enter], &[Pad::RightTrigger, Pad::South])
        .called("Fire the sniper rifle");
pub const AIM: Ways = [
    &Action::new("outpost/aim left", &[Key::Left], &[Pad::LookLeft]),
    &Action::new("outpost/aim up", &[Key::Up], &[Pad::LookUp]),
    &Action::new("outpost/aim down", &[Key::Down], &[Pad::LookDown]),
    &Action::new("outpost/aim right", &[Key::Right], &[Pad::LookRight]),
];

pub const HELP: &[Help] = &[
    Help("Fire at an enemy", ["click it", "tap it"], &[&SELECT]),
    Help("Duck and reload", ["click your own cover", "tap your own cover"], &[&DUCK]),
    Help("Roll", ["click another cover", "tap another cover, or swipe"], &[&LEFT, &RIGHT]),
    Help("Swap weapons", ["its button"; 2], &[&SWAP]),
    Help("Throw a grenade", ["its button, or drag from that"; 2], &[&THROW]),
    Help("Use a medkit", ["its button"; 2], &[&HEAL]),
    Help("Aim the sniper rifle", ["hold an enemy, and drag"; 2], &AIM),
    Help("Fire it", ["let go"; 2], &[&FIRE]),
];
