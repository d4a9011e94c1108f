//! Turns the state of all connected gamepads into presses and releases.

use super::{Control, Event, Pad};
use crate::kit::platform::PadState;

/// How far a stick or a trigger must go to be pressed, and come back to be let go. Between the two
/// it cannot chatter.
const PRESSED: f32 = 0.45;
const RELEASED: f32 = 0.3;

#[derive(Default)]
pub struct Gamepad {
    /// How far each of [`Pad::ALL`] is held, or 0.
    leans: [f32; Pad::ALL.len()],
}

impl Gamepad {
    pub fn take(&mut self, pads: &[PadState], events: &mut Vec<Event>) {
        for (pad, before) in Pad::ALL.into_iter().zip(&mut self.leans) {
            let lean = pads.iter().map(|state| lean(pad, state)).fold(0.0, f32::max);
            let lean =
                if lean > if *before > 0.0 { RELEASED } else { PRESSED } { lean } else { 0.0 };
            if lean != *before {
                events.push(Event::Lean(pad, (lean - RELEASED) / (1.0 - RELEASED)));
                events.extend((*before == 0.0).then_some(Event::Down(Control::Pad(pad))));
                events.extend((lean == 0.0).then_some(Event::Up(Control::Pad(pad))));
            }
            *before = lean;
        }
    }
}

fn lean(pad: Pad, (buttons, [x, y, look_x, look_y]): &PadState) -> f32 {
    let stick = match pad {
        Pad::Left => -x,
        Pad::Right => *x,
        Pad::Up => -y,
        Pad::Down => *y,
        Pad::LookLeft => -look_x,
        Pad::LookRight => *look_x,
        Pad::LookUp => -look_y,
        Pad::LookDown => *look_y,
        _ => 0.0,
    };
    stick.max(buttons.get(pad as usize).copied().unwrap_or(0.0)).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::input::{ARROWS, Input};

    #[test]
    fn a_stick_is_one_press_however_it_trembles_and_an_unplugged_pad_holds_nothing() {
        let (mut pad, mut input, mut seen) = (Gamepad::default(), Input::default(), Vec::new());
        for x in [Some(0.2), Some(0.5), Some(0.37), Some(0.65), Some(1.0), None] {
            let mut events = Vec::new();
            pad.take(x.map(|x| ([0.0; 16], [x, 0.0, 0.0, 0.0])).as_slice(), &mut events);
            input.update(events, 1.0, 0.01);
            seen.push((input.nudge(ARROWS).x, (input.way(ARROWS).x * 10.0).round()));
        }
        assert_eq!(seen, [(0.0, 0.0), (1.0, 3.0), (0.0, 1.0), (0.0, 5.0), (0.0, 10.0), (0.0, 0.0)]);
    }
}
