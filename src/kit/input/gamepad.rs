//! Turns the state of all connected gamepads into presses and releases.

use super::{Control, Event, Pad};
use crate::kit::platform::PadState;

/// A stick or a trigger is pressed once it is held further than this.
const PRESS_THRESHOLD: f32 = 0.45;
/// It is released when it comes back to this. The gap keeps a trembling thumb to one press.
const RELEASE_THRESHOLD: f32 = 0.3;

/// All the connected gamepads, taken as one.
#[derive(Default)]
pub struct Gamepads {
    /// How far each of [`Pad::ALL`] was held at the last update, or 0 if it was not pressed.
    leans: [f32; Pad::ALL.len()],
}

impl Gamepads {
    /// Adds an event for each thing that has changed since the last update.
    pub fn update(&mut self, states: &[PadState], events: &mut Vec<Event>) {
        for pad in Pad::ALL {
            let before = self.leans[pad as usize];
            let threshold = if before > 0.0 { RELEASE_THRESHOLD } else { PRESS_THRESHOLD };
            let furthest = states.iter().map(|state| lean_of(pad, state)).fold(0.0, f32::max);
            let lean = if furthest > threshold { furthest } else { 0.0 };
            if lean == before {
                continue;
            }
            self.leans[pad as usize] = lean;

            // The game sees the range from the release threshold to the rim as 0 to 1.
            let strength = (lean - RELEASE_THRESHOLD) / (1.0 - RELEASE_THRESHOLD);
            events.push(Event::Lean(pad, strength));
            if before == 0.0 {
                events.push(Event::Down(Control::Pad(pad)));
            } else if lean == 0.0 {
                events.push(Event::Up(Control::Pad(pad)));
            }
        }
    }
}

/// Returns how far one control of one gamepad is held, by its button or by its stick, up to 1.
fn lean_of(pad: Pad, state: &PadState) -> f32 {
    let stick = match pad {
        Pad::Left => -state.left_stick.x,
        Pad::Right => state.left_stick.x,
        Pad::Up => -state.left_stick.y,
        Pad::Down => state.left_stick.y,
        Pad::LookLeft => -state.right_stick.x,
        Pad::LookRight => state.right_stick.x,
        Pad::LookUp => -state.right_stick.y,
        Pad::LookDown => state.right_stick.y,
        _ => 0.0,
    };
    let button = state.buttons.get(pad as usize).copied().unwrap_or(0.0);
    stick.max(button).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::input::{ARROWS, Input};
    use glam::{Vec2, vec2};

    fn stick_at(x: f32) -> Vec<PadState> {
        vec![PadState { buttons: [0.0; 16], left_stick: vec2(x, 0.0), right_stick: Vec2::ZERO }]
    }

    #[test]
    fn a_stick_is_one_press_however_it_trembles_and_an_unplugged_pad_holds_nothing() {
        let mut gamepads = Gamepads::default();
        let mut input = Input::default();
        let mut nudges = Vec::new();
        let mut tenths_held = Vec::new();

        let unplugged = Vec::new();
        for states in
            [stick_at(0.2), stick_at(0.5), stick_at(0.37), stick_at(0.65), stick_at(1.0), unplugged]
        {
            let mut events = Vec::new();
            gamepads.update(&states, &mut events);
            input.update(events, 1.0, 0.01);
            nudges.push(input.nudge(ARROWS).x);
            tenths_held.push((input.way(ARROWS).x * 10.0).round());
        }

        assert_eq!(nudges, [0.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
        assert_eq!(tenths_held, [0.0, 3.0, 1.0, 5.0, 10.0, 0.0]);
    }
}
