//! Reads the platform's raw events. macroquad's polled state would miss a tap within one frame.

use super::{Contact, Control, Event, Key, Phase, Shortcut, gamepad::Gamepads, layout::StandIns};
use crate::kit::platform;
use glam::vec2;
use macroquad::input::{simulate_mouse_with_touch, utils};
use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};
use std::ops::RangeInclusive;

const BACKSPACE: char = '\u{8}';
/// macOS reports the arrows and the function keys as letters from this private range.
const MAC_FUNCTION_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

/// The real keyboard, mouse, touch screen and gamepads.
pub struct Devices {
    /// macroquad keeps a queue of events for us under this number.
    subscriber: usize,
    events: Vec<Event>,
    gamepads: Gamepads,
    stand_ins: StandIns,
    #[cfg(target_os = "linux")]
    held_buttons: super::buttons_x11::HeldButtons,
    /// On X11, a key's letter is reported just before the key.
    latest_letter: Option<char>,
    /// A gamepad speaks to every window at once, so one in the background has to ignore it.
    in_background: bool,
}

impl Devices {
    pub fn open() -> Self {
        simulate_mouse_with_touch(false);
        Self {
            subscriber: utils::register_input_subscriber(),
            events: Vec::new(),
            gamepads: Gamepads::default(),
            stand_ins: StandIns::default(),
            #[cfg(target_os = "linux")]
            held_buttons: Default::default(),
            latest_letter: None,
            in_background: false,
        }
    }

    /// Returns all that has happened since the last call.
    pub fn poll(&mut self) -> Vec<Event> {
        // This calls our `EventHandler` methods, below, which fill `self.events`.
        utils::repeat_all_miniquad_input(self, self.subscriber);
        #[cfg(target_os = "linux")]
        self.held_buttons.mend(&mut self.events);

        // A click shows that the window is in front, even if the system has not said so.
        if self.events.iter().any(|event| matches!(event, Event::Point(_, Phase::Down, _))) {
            self.in_background = false;
        }

        let mut pads = platform::pads();
        if self.in_background {
            pads.clear();
        }
        self.gamepads.update(&pads, &mut self.events);

        std::mem::take(&mut self.events)
    }

    fn mouse_button(&mut self, button: MouseButton, phase: Phase, x: f32, y: f32) {
        let contact = match button {
            MouseButton::Left => Contact::Mouse,
            MouseButton::Right => Contact::RightButton,
            MouseButton::Middle => Contact::MiddleButton,
            MouseButton::Unknown => return,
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
        self.mouse_button(button, Phase::Down, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        #[cfg(target_os = "linux")]
        if button == MouseButton::Unknown {
            self.held_buttons.cancel_all(&mut self.events);
        }
        self.mouse_button(button, Phase::Up, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // A trackpad gives fractions of a notch.
        self.events.push(Event::Wheel((y / platform::WHEEL_NOTCH).clamp(-1.0, 1.0)));
    }

    fn key_down_event(&mut self, key: Key, held: KeyMods, repeat: bool) {
        let letter = self.latest_letter.take();
        if key == Key::Backspace {
            self.events.push(Event::Typed(BACKSPACE));
        }
        if repeat {
            return;
        }

        let key = self.stand_ins.press(platform::true_key(key), letter);
        let is_command = held.logo || held.ctrl;
        let event = if Control::Key(key).is_modifier() {
            Event::Down(Control::Key(key))
        } else if held.alt {
            Event::Chord(key, None)
        } else if is_command {
            Event::Chord(key, Some(Shortcut { key, shift: held.shift }))
        } else {
            Event::Down(Control::Key(key))
        };
        self.events.push(event);
    }

    fn char_event(&mut self, letter: char, held: KeyMods, _: bool) {
        self.latest_letter = Some(letter);

        let is_text = !letter.is_control() && !MAC_FUNCTION_KEYS.contains(&letter);
        // Ctrl with Alt is no command: on Windows that is AltGr, with which some letters are typed.
        let is_command = held.logo || (held.ctrl && !held.alt);
        if is_text && !is_command {
            self.events.push(Event::Typed(letter));
        }
    }

    fn key_up_event(&mut self, key: Key, _: KeyMods) {
        for key in self.stand_ins.release(platform::true_key(key)) {
            self.events.push(Event::Up(Control::Key(key)));
        }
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
        self.in_background = !platform::has_kept_the_focus();
        self.events.push(Event::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.in_background = false;
    }
}
