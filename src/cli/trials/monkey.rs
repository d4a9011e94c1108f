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
const MENU_KEYS: [Key; 5] = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter];
const MENU_BUTTONS: [Pad; 5] = [Pad::Left, Pad::Right, Pad::Up, Pad::Down, Pad::South];
const LETTERS: [char; 5] = ['a', ' ', '"', '氷', '\u{8}'];
/// What is listed more often here is picked more often.
const MOUSE_BUTTONS: [Contact; 4] =
    [Contact::Mouse, Contact::Mouse, Contact::Mouse, Contact::RightButton];
const NEXT_PHASES: [Phase; 8] = {
    use Phase::*;
    [Up, Up, Up, Up, Move, Move, Move, Cancel]
};

pub struct Monkey {
    pub rng: Rng,
    pub device: Device,
    /// While this is set, it does not pause, so that a game gets somewhere.
    pub calm: bool,
    held: Vec<Control>,
    /// Each finger or mouse button that is down, with its place.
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

    /// Makes up a frame's events. `ui` is as the last frame left it.
    pub fn events(&mut self, ui: &Ui) -> Vec<Event> {
        let mut events = Vec::new();
        for control in std::mem::take(&mut self.held) {
            if self.rng.chance(0.5) {
                events.push(Event::Up(control));
            } else {
                self.held.push(control);
            }
        }
        for (contact, mut at) in std::mem::take(&mut self.down) {
            let phase = self.pick(&NEXT_PHASES);
            if phase == Phase::Move {
                if self.rng.chance(0.6) {
                    at = self.place(ui);
                }
                self.down.push((contact, at));
            }
            events.push(Event::Point(contact, phase, at));
        }
        while self.rng.chance(0.3) {
            events.extend(self.act(ui));
        }
        events
    }

    /// Lets go of everything, without a click.
    pub fn let_go(&mut self) -> Vec<Event> {
        let mut events: Vec<Event> = self.held.drain(..).map(Event::Up).collect();
        for (contact, at) in self.down.drain(..) {
            events.push(Event::Point(contact, Phase::Cancel, at));
        }
        events
    }

    /// Starts something new: a press, a move, a turn of the wheel or a letter.
    fn act(&mut self, ui: &Ui) -> Option<Event> {
        let rare = self.rng.chance(0.1);
        let common = self.rng.chance(0.55);
        let at = self.place(ui);
        if !self.calm && self.rng.chance(0.01) {
            return Some(Event::FocusLost);
        }
        match self.device {
            Device::Mouse if rare => Some(Event::Wheel(self.rng.range(-1.0, 1.0))),
            Device::Mouse if common => Some(Event::Point(Contact::Mouse, Phase::Move, at)),
            Device::Mouse | Device::Touch => Some(self.put_down(at)),
            Device::Keys if rare => Some(Event::Typed(self.pick(&LETTERS))),
            Device::Keys => {
                let key = self.pick(if common { &MENU_KEYS } else { &KEYS });
                self.press(Control::Key(key))
            }
            Device::Pad if rare => Some(Event::Lean(self.pick(&Pad::ALL), self.rng.unit())),
            Device::Pad => {
                let button = self.pick(if common { &MENU_BUTTONS } else { &Pad::ALL });
                self.press(Control::Pad(button))
            }
        }
    }

    fn put_down(&mut self, at: Vec2) -> Event {
        let finger = Contact::Finger(self.down.len() as u64);
        let button = self.pick(&MOUSE_BUTTONS);
        let contact = if self.device == Device::Touch { finger } else { button };
        self.down.push((contact, at));
        Event::Point(contact, Phase::Down, at)
    }

    fn press(&mut self, control: Control) -> Option<Event> {
        let pauses =
            matches!(control, Control::Key(Key::Escape | Key::Back) | Control::Pad(Pad::Start));
        if self.calm && pauses {
            return None;
        }
        self.held.push(control);
        Some(Event::Down(control))
    }

    /// Picks a point in pixels: on a button, or anywhere on the screen or a little off it.
    pub fn place(&mut self, ui: &Ui) -> Vec2 {
        let mut at = ui.size * vec2(self.rng.range(-0.05, 1.05), self.rng.range(-0.05, 1.05));
        if !ui.layout.covered.is_empty() && self.rng.chance(0.4) {
            at = self.pick(&ui.layout.covered).center();
        }
        let is_on_pause_button = at.distance(vec2(ui.size.x, 0.0)) < 90.0;
        if self.calm && is_on_pause_button {
            at = ui.size / 2.0;
        }
        at / ui.paint.pixel
    }
}
