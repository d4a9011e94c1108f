//! Takes a frame's events into [`Input`].

use super::{Contact, Control, Device, Event, Input, Key, Mouse, Phase, Shortcut};
use glam::Vec2;

/// A direction that is held nudges again after this many seconds, as a key does in a text editor.
const REPEAT_DELAY: f32 = 0.4;
/// After that, its nudges are this many seconds apart.
const REPEAT_INTERVAL: f32 = 0.11;

impl Input {
    /// Starts a frame that comes `seconds` after the last. `scale` is the pixels in a unit.
    ///
    /// A frame takes one press at most and leaves the rest for the next, so that however slow
    /// the frames are, no press is lost and none overtakes another.
    pub fn update(&mut self, events: impl IntoIterator<Item = Event>, scale: f32, seconds: f32) {
        self.forget_last_frame();
        self.wheel.pass_time(seconds);
        if self.seconds_to_repeat > 0.0 {
            self.seconds_to_repeat -= seconds;
        } else {
            self.seconds_to_repeat = REPEAT_INTERVAL;
        }

        self.waiting.extend(events);
        self.take_waiting_events(scale);
        self.move_virtual_mouse(seconds);

        // An event may have come at the very start of the time that has passed, so these are last.
        self.contacts.end_frame(seconds);
        self.double_clicks.end_frame(seconds);
    }

    /// Called when a screen or a panel has come or gone. No press that was meant for the old one
    /// acts on the new.
    pub fn start_page(&mut self) {
        self.contacts.cancel();
        self.held.retain(|control| !matches!(control, Control::Mouse(_)));
        self.double_clicks.note_change();
    }

    /// Called when a click has spent something, so that a double click does not spend it twice.
    pub fn ignore_double_click(&mut self) {
        self.double_clicks.note_change();
    }

    fn forget_last_frame(&mut self) {
        self.pressed.clear();
        self.typed.clear();
        self.lost_focus = false;
        // A button on the screen holds its action for one frame at a time.
        self.held.retain(|control| !control.is_on_screen());
        self.claimed.get_mut().retain(|control| self.held.contains(control));
        self.contacts.start_frame();
    }

    fn take_waiting_events(&mut self, scale: f32) {
        let mut has_taken_a_press = false;
        while let Some(event) = self.waiting.pop_front() {
            if event.is_press() {
                if has_taken_a_press {
                    self.waiting.push_front(event);
                    return;
                }
                has_taken_a_press = true;
            }

            let is_used_up = self.give_to_virtual_mouse(event);
            if !is_used_up {
                self.take_event(event, scale);
            }

            // Whatever a click does is done before any later event is looked at.
            let released = self.presses().find(|press| press.released);
            if let Some(press) = released {
                self.double_clicks.note_click(press.at, &self.interface);
                return;
            }
        }
    }

    fn take_event(&mut self, event: Event, scale: f32) {
        match event {
            Event::Down(control) => {
                self.device = if control.is_on_pad() { Device::Pad } else { Device::Keys };
                self.hold(control);
            }
            Event::Up(control) => self.let_go(control),
            Event::Chord(key, shortcut) => self.take_chord(key, shortcut),
            Event::Lean(pad, lean) => {
                // A stick that is flicked and let go within one frame keeps its strength for it.
                if lean > 0.0 {
                    self.pad_slack[pad as usize] = 1.0 - lean;
                }
            }
            Event::Point(contact, phase, pixel) => self.take_point(contact, phase, pixel / scale),
            Event::Wheel(notches) => self.contacts.zoom += self.wheel.admit(notches),
            Event::Typed(letter) => self.typed.push(letter),
            Event::FocusLost => {
                self.lost_focus = true;
                self.held.clear();
                self.contacts.cancel();
            }
        }
    }

    fn hold(&mut self, control: Control) {
        self.held.push(control);
        self.pressed.push(control);
        self.seconds_to_repeat = REPEAT_DELAY;
    }

    fn let_go(&mut self, control: Control) {
        self.held.retain(|held| *held != control);
    }

    /// Ctrl+F is not F. But where Ctrl makes the hero crouch, W must still make him walk.
    fn take_chord(&mut self, key: Key, shortcut: Option<Shortcut>) {
        let modifier_is_a_key = self.claimed.get_mut().iter().any(|control| control.is_modifier());
        if modifier_is_a_key {
            self.hold(Control::Key(key));
        } else if let Some(shortcut) = shortcut {
            self.pressed.push(Control::Shortcut(shortcut));
        }
    }

    fn take_point(&mut self, contact: Contact, phase: Phase, at: Vec2) {
        let button = match contact {
            Contact::Mouse => Some(Mouse::Left),
            Contact::RightButton => Some(Mouse::Right),
            Contact::MiddleButton => Some(Mouse::Middle),
            Contact::Finger(_) => None,
        };
        self.device = if button.is_some() { Device::Mouse } else { Device::Touch };
        if contact == Contact::Mouse {
            self.double_clicks.note_mouse_at(at);
        }

        let is_pointer = matches!(contact, Contact::Mouse | Contact::Finger(_));
        if is_pointer && phase == Phase::Down {
            if self.double_clicks.is_stray(at, &self.interface) {
                return;
            }
            let is_on_interface = self.interface.covers(at);
            self.contacts.press(contact, at, is_on_interface);
            // A click on a button of the HUD is not also a click in the game.
            if is_on_interface {
                return;
            }
        } else {
            self.contacts.update(contact, phase, at);
        }

        let Some(button) = button else { return };
        match phase {
            Phase::Down => self.hold(Control::Mouse(button)),
            Phase::Up | Phase::Cancel => self.let_go(Control::Mouse(button)),
            Phase::Move => {}
        }
    }
}
