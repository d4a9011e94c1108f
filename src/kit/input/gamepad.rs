//! Turns the state of all connected gamepads into presses and releases.

use super::{Control, Event, Pad};
use gamepads::{Button, Gamepads};

/// How far the stick must lean to count as a direction.
const LEAN: f32 = 0.5;

const BUTTONS: [(Button, Pad); 13] = [
    (Button::ActionDown, Pad::South),
    (Button::ActionRight, Pad::East),
    (Button::ActionLeft, Pad::West),
    (Button::ActionUp, Pad::North),
    (Button::FrontLeftUpper, Pad::LeftBumper),
    (Button::FrontRightUpper, Pad::RightBumper),
    (Button::FrontLeftLower, Pad::LeftTrigger),
    (Button::FrontRightLower, Pad::RightTrigger),
    (Button::RightCenterCluster, Pad::Start),
    (Button::DPadLeft, Pad::Left),
    (Button::DPadRight, Pad::Right),
    (Button::DPadUp, Pad::Up),
    (Button::DPadDown, Pad::Down),
];

pub struct Gamepad {
    pads: Gamepads,
    held: [bool; BUTTONS.len()],
}

impl Gamepad {
    pub fn open() -> Self {
        Self { pads: Gamepads::new(), held: Default::default() }
    }

    pub fn poll(&mut self, events: &mut Vec<Event>) {
        self.pads.poll();
        for ((button, control), held) in BUTTONS.into_iter().zip(&mut self.held) {
            let down = self.pads.all().any(|pad| {
                let (x, y) = pad.left_stick();
                let leans = [(Pad::Left, -x), (Pad::Right, x), (Pad::Up, y), (Pad::Down, -y)];
                pad.is_currently_pressed(button)
                    || leans.iter().any(|&(way, lean)| way == control && lean > LEAN)
            });
            if std::mem::replace(held, down) != down {
                let event = if down { Event::Down } else { Event::Up };
                events.push(event(Control::Pad(control)));
            }
        }
    }
}
