//! Gamepads on the desktop, read through the gilrs crate.

use super::PadState;
use gilrs::{Axis, Button, Gamepad, Gilrs};
use glam::vec2;
use std::cell::RefCell;

/// These are in the order of [`PadState::buttons`]. What gilrs calls a trigger is the bumper, and
/// its second trigger is the real one.
const BUTTONS: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

thread_local! {
    /// This is `None` if gilrs could not start, and the app then goes on without gamepads.
    static GILRS: RefCell<Option<Gilrs>> = RefCell::new(Gilrs::new().ok());
}

pub fn pads() -> Vec<PadState> {
    GILRS.with_borrow_mut(|gilrs| {
        let Some(gilrs) = gilrs else { return Vec::new() };
        // gilrs brings its state up to date only as its events are taken.
        while gilrs.next_event().is_some() {}
        gilrs.gamepads().map(|(_, gamepad)| state_of(gamepad)).collect()
    })
}

fn state_of(gamepad: Gamepad) -> PadState {
    // gilrs has y running up.
    let stick = |x: Axis, y: Axis| vec2(gamepad.value(x), -gamepad.value(y));
    PadState {
        buttons: BUTTONS.map(|button| if gamepad.is_pressed(button) { 1.0 } else { 0.0 }),
        left_stick: stick(Axis::LeftStickX, Axis::LeftStickY),
        right_stick: stick(Axis::RightStickX, Axis::RightStickY),
    }
}
