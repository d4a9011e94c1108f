//! Reads the platform's raw events. macroquad's polled state would miss a tap within one frame.

use super::{Contact, Control, Event, Key, Phase, gamepad::Gamepad};
use crate::kit::platform;
use glam::vec2;
use macroquad::input::{simulate_mouse_with_touch, utils};
use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};

pub struct Devices {
    subscriber: usize,
    events: Vec<Event>,
    gamepad: Gamepad,
    /// A gamepad speaks to every window at once, and must not work one that is in the background.
    away: bool,
}

impl Devices {
    pub fn open() -> Self {
        simulate_mouse_with_touch(false);
        Self {
            subscriber: utils::register_input_subscriber(),
            events: Vec::new(),
            gamepad: Gamepad::default(),
            away: false,
        }
    }

    pub fn poll(&mut self) -> Vec<Event> {
        utils::repeat_all_miniquad_input(self, self.subscriber);
        self.away &= !self.events.iter().any(|it| matches!(it, Event::Point(_, Phase::Down, _)));
        let pads = platform::pads();
        self.gamepad.take(if self.away { &[] } else { &pads }, &mut self.events);
        std::mem::take(&mut self.events)
    }

    fn button(&mut self, button: MouseButton, phase: Phase, x: f32, y: f32) {
        let contact = match button {
            MouseButton::Left => Contact::Mouse,
            MouseButton::Right => Contact::RightButton,
            _ => return,
        };
        self.events.push(Event::Point(contact, phase, vec2(x, y)));
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::Point(Contact::Mouse, Phase::Move, vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, Phase::Down, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, Phase::Up, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // A notch is 1 on some platforms and 120 on others.
        self.events.push(Event::Wheel(y.clamp(-1.0, 1.0)));
    }

    fn key_down_event(&mut self, key: Key, _: KeyMods, repeat: bool) {
        if key == Key::Backspace {
            self.events.push(Event::Typed('\u{8}'));
        }
        if !repeat {
            self.events.push(Event::Down(Control::Key(key)));
        }
    }

    fn char_event(&mut self, letter: char, held: KeyMods, _: bool) {
        // macOS sends the arrows as letters from a private range.
        let is_text = !letter.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&letter);
        // On Windows, AltGr is both Ctrl and Alt.
        let is_command = held.logo || (held.ctrl && !held.alt);
        self.events.extend((is_text && !is_command).then_some(Event::Typed(letter)));
    }

    fn key_up_event(&mut self, key: Key, _: KeyMods) {
        self.events.push(Event::Up(Control::Key(key)));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.events.push(Event::Point(Contact::Finger(id), phase, vec2(x, y)));
    }

    fn window_minimized_event(&mut self) {
        self.away = true;
        self.events.push(Event::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.away = false;
    }
}
