//! What the keys and the gamepad's buttons do.

use crate::kit::game::Help;
use crate::kit::input::{Action, Key, Pad, Ways};

/// One for each kind of box, in its order.
pub const KINDS: [&Action; 7] = [
    &Action::new("neon/cube", &[Key::Key1], &[]),
    &Action::new("neon/gun", &[Key::Key2], &[]),
    &Action::new("neon/lance", &[Key::Key3], &[]),
    &Action::new("neon/pulse", &[Key::Key4], &[]),
    &Action::new("neon/chill", &[Key::Key5], &[]),
    &Action::new("neon/mortar", &[Key::Key6], &[]),
    &Action::new("neon/flak", &[Key::Key7], &[]),
];
pub const MOVE: Ways = [
    &Action::new("neon/left", &[Key::Left], &[Pad::Left]).called("Cursor left"),
    &Action::new("neon/up", &[Key::Up], &[Pad::Up]).called("Cursor up"),
    &Action::new("neon/down", &[Key::Down], &[Pad::Down]).called("Cursor down"),
    &Action::new("neon/right", &[Key::Right], &[Pad::Right]).called("Cursor right"),
];
pub const ORBIT: Ways = [
    &Action::new("neon/orbit left", &[Key::A], &[Pad::LookLeft]),
    &Action::new("neon/higher", &[Key::C], &[Pad::LookUp]).called("Camera up"),
    &Action::new("neon/lower", &[Key::Z], &[Pad::LookDown]).called("Camera down"),
    &Action::new("neon/orbit right", &[Key::D], &[Pad::LookRight]),
];
pub const LAST_TOOL: Action = Action::new("neon/previous tool", &[], &[Pad::LeftBumper]);
pub const NEXT_TOOL: Action = Action::new("neon/next tool", &[Key::Tab], &[Pad::RightBumper]);
pub const USE: Action =
    Action::new("neon/use", &[Key::Enter, Key::KpEnter], &[Pad::South]).called("Use the tool");
pub const UPGRADE: Action = Action::new("neon/upgrade", &[Key::E], &[Pad::West]);
pub const TURN: Action = Action::new("neon/turn", &[Key::R], &[Pad::East]);
pub const SELL: Action = Action::new("neon/sell", &[Key::X, Key::Delete], &[]);
pub const UNDO: Action = Action::new("neon/undo", &[Key::U, Key::Backspace], &[Pad::Select]);
pub const CALL: Action =
    Action::new("neon/call", &[Key::Space], &[Pad::North]).called("Call a wave");
pub const STOP: Action =
    Action::new("neon/stop", &[Key::P], &[Pad::LeftTrigger]).called("Stop time");
pub const SPEED: Action = Action::new("neon/speed", &[Key::F], &[Pad::RightTrigger]);
pub const CLOSER: Action = Action::new("neon/zoom in", &[Key::W], &[]);
pub const FURTHER: Action = Action::new("neon/zoom out", &[Key::S], &[]);
pub const ZOOM: Action = Action::new("neon/zoom by steps", &[], &[Pad::RightClick]);
pub const BELOW: Action =
    Action::new("neon/below", &[Key::Q], &[Pad::LeftClick]).called("The box below");

pub const HELP: &[Help] = &[
    Help("Choose a place", ["point", "tap"], &MOVE),
    Help(
        "Build",
        ["click; drag to aim or for a wall", "tap again; drag to aim or for a wall"],
        &[&USE],
    ),
    Help("Choose a tool", ["its button"; 2], &[&LAST_TOOL, &NEXT_TOOL]),
    Help("Upgrade, turn, sell", ["the button, then the box"; 2], &[&UPGRADE, &TURN, &SELL]),
    Help("Choose a lower box", ["point at its side", "tap its side"], &[&BELOW]),
    Help("Call a wave, stop time, speed", ["their buttons"; 2], &[&CALL, &STOP, &SPEED]),
    Help("Orbit and height", ["right-drag", "drag two fingers"], &ORBIT),
    Help("Zoom", ["the wheel", "pinch"], &[&CLOSER, &FURTHER, &ZOOM]),
    Help("Undo, between waves", ["its button"; 2], &[&UNDO]),
    Help("Choose a box", [""; 2], &KINDS),
];
