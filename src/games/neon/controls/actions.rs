//! What the keys and the gamepad's buttons do, and how the help describes that.

use crate::games::neon::sim::{Kind, TOWERS};
use crate::kit::game::Help;
use crate::kit::input::{Action, Key, Pad, Shortcut, Ways};

const CUBE: Action = Action::new("neon/cube", &[Key::Key1], &[]);
const MIRROR: Action = Action::new("neon/mirror", &[Key::M], &[]);

/// The towers take these keys in the order of their list. Any after the ninth has only its button.
const TOWER_KEYS: [&[Key]; 9] = [
    &[Key::Key2],
    &[Key::Key3],
    &[Key::Key4],
    &[Key::Key5],
    &[Key::Key6],
    &[Key::Key7],
    &[Key::Key8],
    &[Key::Key9],
    &[Key::Key0],
];

/// Each tower has an action that chooses it. The compiler works these out, because the help is a
/// constant, and a constant can be built with `while` but not with `for`.
static TOWER_ACTIONS: [Action; TOWERS.len()] = {
    let mut actions = [CUBE; TOWERS.len()];
    let mut index = 0;
    while index < TOWERS.len() {
        let keys = if index < TOWER_KEYS.len() { TOWER_KEYS[index] } else { &[] };
        actions[index] = Action::new(TOWERS[index].action_name, keys, &[]);
        index += 1;
    }
    actions
};

/// The help lists the cube's action, then each tower's, and last the mirror's.
const BOX_ACTIONS: [&Action; 2 + TOWERS.len()] = {
    let mut actions = [&MIRROR; 2 + TOWERS.len()];
    actions[0] = &CUBE;
    let mut index = 0;
    while index < TOWERS.len() {
        actions[1 + index] = &TOWER_ACTIONS[index];
        index += 1;
    }
    actions
};

/// Returns the action that chooses a kind of box to build.
pub fn for_kind(kind: Kind) -> &'static Action {
    match TOWERS.iter().position(|tower| tower.kind == kind) {
        Some(index) => &TOWER_ACTIONS[index],
        None if kind == Kind::Mirror => &MIRROR,
        None => &CUBE,
    }
}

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
pub const PAN: Ways = [
    &Action::new("neon/pan left", &[Key::J], &[]),
    &Action::new("neon/pan up", &[Key::I], &[]),
    &Action::new("neon/pan down", &[Key::K], &[]),
    &Action::new("neon/pan right", &[Key::L], &[]),
];
pub const PREVIOUS_TOOL: Action = Action::new("neon/previous tool", &[], &[Pad::LeftBumper]);
pub const NEXT_TOOL: Action = Action::new("neon/next tool", &[Key::Tab], &[Pad::RightBumper]);
pub const USE: Action =
    Action::new("neon/use", &[Key::Enter, Key::KpEnter], &[Pad::South]).called("Use the tool");
pub const UPGRADE: Action = Action::new("neon/upgrade", &[Key::E], &[Pad::West]);
pub const TURN: Action = Action::new("neon/turn", &[Key::R], &[Pad::East]);
pub const SELL: Action = Action::new("neon/sell", &[Key::X, Key::Delete], &[]);
pub const UNDO: Action = Action::new("neon/undo", &[Key::U, Key::Backspace], &[Pad::Select])
    .or_shortcuts(&[Shortcut::UNDO]);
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
    Help("Choose a tool", ["its button"; 2], &[&PREVIOUS_TOOL, &NEXT_TOOL]),
    Help("Upgrade, turn, sell", ["the button, then the box"; 2], &[&UPGRADE, &TURN, &SELL]),
    Help("Choose a lower box", ["point at its side", "tap its side"], &[&BELOW]),
    Help("Call a wave, stop time, speed", ["their buttons"; 2], &[&CALL, &STOP, &SPEED]),
    Help("Orbit and height", ["right-drag", "drag two fingers"], &ORBIT),
    Help("Pan", ["middle-drag, or from off the mat", "drag from off the mat"], &PAN),
    Help("Zoom", ["the wheel", "pinch"], &[&CLOSER, &FURTHER, &ZOOM]),
    Help("Undo, between waves", ["its button"; 2], &[&UNDO]),
    Help("Choose a box", [""; 2], &BOX_ACTIONS),
];
