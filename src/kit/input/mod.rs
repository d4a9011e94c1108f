//! From devices to actions. A game asks about an [`Action`] and never about a key, so a key, a
//! gamepad button and a button on the screen are all one to it.
//!
//! Each frame, [`Devices::poll`] collects [`Event`]s, and [`Input::update`] takes them in. The rest
//! of [`Input`] answers questions about that frame.

mod action;
mod bindings;
mod control;
mod devices;
mod event;
mod gamepad;
mod pointer;
#[cfg(test)]
mod tests;
pub mod virtual_mouse;

pub use action::{ARROWS, Action, BACK, CONFIRM, FULLSCREEN, LOOK, METER, PAUSE, RESTART, Ways};
pub use bindings::Bindings;
pub use control::{Control, Key, Pad, control_label};
pub use devices::Devices;
pub use event::{Device, Event};
pub use pointer::{Contact, Phase, Pointer};

use glam::{Vec2, vec2};
use pointer::Contacts;
use std::collections::VecDeque;
use virtual_mouse::VirtualMouse;

/// A direction that is held nudges again after this many seconds, as a key does in a text editor.
const REPEAT_DELAY: f32 = 0.4;
/// After that, its nudges are this many seconds apart.
const REPEAT_INTERVAL: f32 = 0.11;

/// The state of every device for one frame. Positions are in the interface's units, not in pixels.
#[derive(Default)]
pub struct Input {
    /// The device that was used last, which decides what the prompts show.
    pub device: Device,
    /// Whether the window went to the background in this frame.
    pub lost_focus: bool,
    /// The letters that were typed in this frame.
    pub typed: String,
    pub bindings: Bindings,
    contacts: Contacts,
    virtual_mouse: Option<VirtualMouse>,
    /// How far each of [`Pad::ALL`] is from being fully held. It stays 0 for a plain button.
    pad_slack: [f32; Pad::ALL.len()],
    /// The last of `held` repeats in the frame in which this runs out.
    seconds_to_repeat: f32,
    /// The controls that are down, in the order in which they were pressed.
    held: Vec<Control>,
    /// The controls that went down in this frame.
    pressed: Vec<Control>,
    /// The events that have been left for a later frame.
    waiting: VecDeque<Event>,
}

impl Input {
    /// Starts a frame that comes `seconds` after the last. `scale` is the pixels in a unit.
    ///
    /// A frame takes one press at most and leaves the rest for the next, so that however slow
    /// the frames are, no press is lost and none overtakes another.
    pub fn update(&mut self, events: impl IntoIterator<Item = Event>, scale: f32, seconds: f32) {
        self.forget_last_frame();

        if self.seconds_to_repeat > 0.0 {
            self.seconds_to_repeat -= seconds;
        } else {
            self.seconds_to_repeat = REPEAT_INTERVAL;
        }

        self.waiting.extend(events);
        self.take_waiting_events(scale);
        self.move_virtual_mouse(seconds);
    }

    fn forget_last_frame(&mut self) {
        self.pressed.clear();
        self.typed.clear();
        self.lost_focus = false;
        // A button on the screen holds its action for one frame at a time.
        self.held.retain(|control| !control.is_on_screen());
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

            // A later move would carry the pointer away from where the click ended.
            if self.contacts.pointer.released {
                return;
            }
        }
    }

    fn take_event(&mut self, event: Event, scale: f32) {
        match event {
            Event::Down(control) => {
                self.device = if control.is_on_pad() { Device::Pad } else { Device::Keys };
                self.held.push(control);
                self.pressed.push(control);
                self.seconds_to_repeat = REPEAT_DELAY;
            }
            Event::Up(control) => self.held.retain(|held| *held != control),
            Event::Lean(pad, lean) => {
                // A stick that is flicked and let go within one frame keeps its strength for it.
                if lean > 0.0 {
                    self.pad_slack[pad as usize] = 1.0 - lean;
                }
            }
            Event::Point(contact, phase, pixel) => {
                self.device = match contact {
                    Contact::Finger(_) => Device::Touch,
                    Contact::Mouse | Contact::RightButton => Device::Mouse,
                };
                self.contacts.update(contact, phase, pixel / scale);
            }
            Event::Wheel(notches) => self.contacts.zoom += notches,
            Event::Typed(letter) => self.typed.push(letter),
            Event::FocusLost => {
                self.lost_focus = true;
                self.held.clear();
                self.contacts.cancel();
            }
        }
    }

    /// Returns whether the action was pressed in this frame.
    pub fn pressed(&self, action: &Action) -> bool {
        self.pressed.iter().any(|&control| self.bindings.triggers(action, control))
    }

    /// Returns whether the action is down. A press that began and ended within this frame counts.
    pub fn held(&self, action: &Action) -> bool {
        self.strength(action) > 0.0
    }

    /// Returns a number from -1 to 1 for two opposite actions. Only a stick gives a fraction.
    pub fn axis(&self, negative: &Action, positive: &Action) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// Returns the direction that is held. It is no longer than 1, and its y runs down.
    pub fn way(&self, [left, up, down, right]: Ways) -> Vec2 {
        vec2(self.axis(left, right), self.axis(up, down)).clamp_length_max(1.0)
    }

    /// Returns one step in the direction that was pressed in this frame, or that has been held long
    /// enough to repeat. Use it to move through a menu or over a grid. Its y runs down.
    pub fn nudge(&self, [left, up, down, right]: Ways) -> Vec2 {
        let steps = [(left, Vec2::NEG_X), (up, Vec2::NEG_Y), (down, Vec2::Y), (right, Vec2::X)];
        let mut nudge = Vec2::ZERO;
        for (action, step) in steps {
            if self.pressed(action) || self.repeats(action) {
                nudge += step;
            }
        }
        nudge
    }

    fn repeats(&self, action: &Action) -> bool {
        let Some(&latest) = self.held.last() else { return false };
        self.seconds_to_repeat <= 0.0 && self.bindings.triggers(action, latest)
    }

    /// Returns how far the action is held, from 0 to 1, by the strongest of its controls.
    fn strength(&self, action: &Action) -> f32 {
        let mut strongest: f32 = 0.0;
        for &control in self.pressed.iter().chain(&self.held) {
            if self.bindings.triggers(action, control) {
                let strength = match control {
                    Control::Pad(pad) => 1.0 - self.pad_slack[pad as usize],
                    Control::Key(_) | Control::Screen(_) => 1.0,
                };
                strongest = strongest.max(strength);
            }
        }
        strongest
    }

    /// Returns the mouse, or the first finger.
    pub fn pointer(&self) -> Pointer {
        self.contacts.pointer
    }

    /// Returns how far the right button, or two fingers, dragged in this frame.
    pub fn look(&self) -> Vec2 {
        self.contacts.look
    }

    /// Returns this frame's notches of the wheel, or their worth in a pinch. Positive is closer.
    pub fn zoom(&self) -> f32 {
        self.contacts.zoom
    }

    /// Returns whether the device in use has a pointer of its own.
    pub fn is_pointing(&self) -> bool {
        matches!(self.device, Device::Mouse | Device::Touch)
    }

    /// Returns whether anything is held down, or an event still waits for a frame of its own.
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty() || !self.held.is_empty() || self.pointer().down
    }

    /// Returns whether a control that menus need is down. While a menu is open, any other action
    /// that the player has bound to that control should be ignored.
    pub fn is_working_a_menu(&self) -> bool {
        let holds_an_arrow = ARROWS.into_iter().any(|arrow| self.held(arrow));
        holds_an_arrow || self.held(&CONFIRM) || self.held(&BACK)
    }

    /// Returns the key or the gamepad button that was pressed in this frame, whatever it is for.
    pub fn pressed_control(&self) -> Option<Control> {
        self.pressed.iter().copied().find(|control| !control.is_on_screen())
    }

    /// Forgets every key and button that is down, so that nothing else acts on them.
    pub fn swallow(&mut self) {
        self.pressed.clear();
        self.held.clear();
    }

    /// Returns the label of what to press for an action on the device in use. A touch screen has
    /// nothing to press, and neither has an action with no control on that device.
    pub fn prompt(&self, action: &Action) -> Option<String> {
        if self.device == Device::Touch {
            return None;
        }
        let names = self.bindings.names(action, self.device == Device::Pad);
        names.first().map(|name| control_label(name))
    }

    /// Called by a button on the screen when it is clicked.
    pub fn press_on_screen(&mut self, action: &Action) {
        self.pressed.push(Control::Screen(action.name));
    }

    /// Called by a button on the screen in each frame for which it is held down.
    pub fn hold_on_screen(&mut self, action: &Action) {
        self.held.push(Control::Screen(action.name));
    }
}
