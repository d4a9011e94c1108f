//! Random input from one device, which leans toward whatever does something.

use crate::kit::input::{Contact, Control, Device, Event, Key, Pad, Phase};
use crate::kit::sim::Rng;
use crate::kit::ui::Ui;
use glam::{Vec2, vec2};

const KEYS: [Key; 36] = {
    use Key::*;
    [
        Enter, Space, Tab, Backspace, Delete, A, C, D, E, F, G, H, N, P, Q, R, S, U, W, X, Y, Z,
        Key1, Key2, Key3, Key4, Key5, Key6, Key7, Left, Right, Up, Down, Escape, Back, Unknown,
    ]
};
/// What menus are worked with.
const COMMON: [(Key, Pad); 5] = [
    (Key::Left, Pad::Left),
    (Key::Right, Pad::Right),
    (Key::Up, Pad::Up),
    (Key::Down, Pad::Down),
    (Key::Enter, Pad::South),
];

pub struct Monkey {
    pub rng: Rng,
    pub device: Device,
    /// While this is set, it does not pause, so that a game gets somewhere.
    pub calm: bool,
    held: Vec<Control>,
    down: Vec<(Contact, Vec2)>,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            device: Device::Mouse,
            calm: false,
            held: Vec::new(),
            down: Vec::new(),
        }
    }

    pub fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[(self.rng.unit() * all.len() as f32) as usize]
    }

    /// A frame's events. `ui` is as the last frame left it.
    pub fn events(&mut self, ui: &Ui) -> Vec<Event> {
        let (mut events, rng) = (Vec::new(), &mut self.rng);
        events.extend(self.held.extract_if(.., |_| rng.chance(0.5)).map(Event::Up));
        for (contact, at) in std::mem::take(&mut self.down) {
            let (up, cancel) = (Phase::Up, Phase::Cancel);
            let phase = self.pick(&[up, up, up, up, Phase::Move, Phase::Move, Phase::Move, cancel]);
            let at = if phase == Phase::Move && self.rng.chance(0.6) { self.place(ui) } else { at };
            events.push(Event::Point(contact, phase, at));
            self.down.extend((phase == Phase::Move).then_some((contact, at)));
        }
        while self.rng.chance(0.3) {
            events.extend(self.act(ui));
        }
        events
    }

    fn act(&mut self, ui: &Ui) -> Vec<Event> {
        let (rare, common, at) = (self.rng.chance(0.1), self.rng.chance(0.55), self.place(ui));
        let control = match self.device {
            _ if !self.calm && self.rng.chance(0.01) => return vec![Event::FocusLost],
            Device::Mouse if rare => return vec![Event::Wheel(self.rng.range(-1.0, 1.0))],
            Device::Mouse if common => return vec![Event::Point(Contact::Mouse, Phase::Move, at)],
            Device::Mouse | Device::Touch => {
                let finger = Contact::Finger(self.down.len() as u64);
                let button = self.pick(&[
                    Contact::Mouse,
                    Contact::Mouse,
                    Contact::Mouse,
                    Contact::RightButton,
                ]);
                let contact = if self.device == Device::Touch { finger } else { button };
                self.down.push((contact, at));
                return vec![Event::Point(contact, Phase::Down, at)];
            }
            Device::Keys if rare => {
                return vec![Event::Typed(self.pick(&['a', ' ', '"', '氷', '\u{8}']))];
            }
            Device::Keys if common => Control::Key(self.pick(&COMMON).0),
            Device::Keys => Control::Key(self.pick(&KEYS)),
            Device::Pad if rare => return vec![Event::Lean(self.pick(&Pad::ALL), self.rng.unit())],
            Device::Pad if common => Control::Pad(self.pick(&COMMON).1),
            Device::Pad => Control::Pad(self.pick(&Pad::ALL)),
        };
        if self.calm
            && matches!(control, Control::Key(Key::Escape | Key::Back) | Control::Pad(Pad::Start))
        {
            return Vec::new();
        }
        self.held.push(control);
        vec![Event::Down(control)]
    }

    /// In pixels: on a button, or anywhere on the screen or a little off it.
    fn place(&mut self, ui: &Ui) -> Vec2 {
        let anywhere = ui.size * vec2(self.rng.range(-0.05, 1.05), self.rng.range(-0.05, 1.05));
        let aimed = !ui.covered().is_empty() && self.rng.chance(0.4);
        let at = if aimed { self.pick(ui.covered()).center() } else { anywhere };
        let is_on_pause = at.distance(vec2(ui.size.x, 0.0)) < 90.0;
        (if self.calm && is_on_pause { ui.size / 2.0 } else { at }) / ui.paint.pixel
    }
}
