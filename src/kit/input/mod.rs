//! From devices to actions. A game asks about an [`Action`] and never about a key, so a key, a
//! gamepad button and a button on the screen are all one to it.

mod action;
mod bindings;
mod control;
mod devices;
mod gamepad;
mod pointer;
#[cfg(test)]
mod tests;
pub mod virtual_mouse;

pub use action::{ARROWS, Action, BACK, CONFIRM, FULLSCREEN, LOOK, METER, PAUSE, RESTART, Ways};
pub use bindings::Bindings;
pub use control::{Control, Key, Pad, cap};
pub use devices::Devices;
pub use pointer::{Contact, Phase, Pointer};

use glam::{Vec2, vec2};
use pointer::Contacts;
use std::collections::VecDeque;

/// Seconds until a direction that is held nudges again, and then between its nudges.
const REPEAT: [f32; 2] = [0.4, 0.11];

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Down(Control),
    Up(Control),
    /// How far a stick or a trigger is held, up to 1.
    Lean(Pad, f32),
    /// The position is in pixels.
    Point(Contact, Phase, Vec2),
    Wheel(f32),
    /// A letter, or a backspace.
    Typed(char),
    FocusLost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Mouse,
    Keys,
    Touch,
    Pad,
}

impl Device {
    pub const ALL: [Self; 4] = [Self::Mouse, Self::Touch, Self::Keys, Self::Pad];
}

/// The state of every device for one frame. Positions are in interface units.
#[derive(Default)]
pub struct Input {
    /// The one that was used last.
    pub device: Device,
    pub lost_focus: bool,
    /// In this frame.
    pub typed: String,
    pub bindings: Bindings,
    contacts: Contacts,
    hand: Option<virtual_mouse::VirtualMouse>,
    /// How far each of [`Pad::ALL`] is from being fully held.
    slack: [f32; Pad::ALL.len()],
    /// Seconds until the latest of `held` repeats, which it does in a frame that takes this to 0.
    repeat: f32,
    held: Vec<Control>,
    pressed: Vec<Control>,
    waiting: VecDeque<Event>,
}

impl Input {
    /// Starts a frame. `scale` is the pixels in a unit.
    ///
    /// A frame takes one press at most and leaves the rest for the next, so that however slow
    /// the frames are, no press is lost and none overtakes another.
    pub fn update(&mut self, events: impl IntoIterator<Item = Event>, scale: f32, seconds: f32) {
        self.waiting.extend(events);
        self.pressed.clear();
        self.typed.clear();
        self.held.retain(|control| !matches!(control, Control::Screen(_)));
        self.contacts.start_frame();
        self.lost_focus = false;
        self.repeat = if self.repeat > 0.0 { self.repeat - seconds } else { REPEAT[1] };
        self.take_waiting(scale);
        self.move_hand(seconds);
    }

    fn take_waiting(&mut self, scale: f32) {
        let mut busy = false;
        while let Some(event) = self.waiting.pop_front() {
            let press = matches!(event, Event::Down(_) | Event::Point(_, Phase::Down, _));
            if busy && press {
                return self.waiting.push_front(event);
            }
            if !self.hand_takes(event) {
                self.take(event, scale);
            }
            busy |= press;
            if self.contacts.pointer.released {
                return;
            }
        }
    }

    fn take(&mut self, event: Event, scale: f32) {
        match event {
            Event::Down(control) => {
                self.device =
                    if matches!(control, Control::Pad(_)) { Device::Pad } else { Device::Keys };
                self.held.push(control);
                self.pressed.push(control);
                self.repeat = REPEAT[0];
            }
            Event::Lean(pad, lean) if lean > 0.0 => self.slack[pad as usize] = 1.0 - lean,
            Event::Lean(..) => {}
            Event::Up(control) => self.held.retain(|held| *held != control),
            Event::Point(contact, phase, at) => {
                self.device = if matches!(contact, Contact::Finger(_)) {
                    Device::Touch
                } else {
                    Device::Mouse
                };
                self.contacts.take(contact, phase, at / scale);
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

    /// Whether the device in use has a pointer of its own.
    pub fn is_pointing(&self) -> bool {
        matches!(self.device, Device::Mouse | Device::Touch)
    }

    /// Whether anything is held down, or still waits for a frame of its own.
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty() || !self.held.is_empty() || self.pointer().down
    }

    /// The key or the button that has been pressed in this frame.
    pub fn control(&self) -> Option<Control> {
        self.pressed.iter().copied().find(|control| !matches!(control, Control::Screen(_)))
    }

    /// Lets nothing else in this frame see that, or anything that is held.
    pub fn swallow(&mut self) {
        self.pressed.clear();
        self.held.clear();
    }

    pub fn pressed(&self, action: &Action) -> bool {
        self.pressed.iter().any(|&control| self.bindings.answers(action, control))
    }

    /// True also for a press that began and ended within the frame.
    pub fn held(&self, action: &Action) -> bool {
        self.strength(action) > 0.0
    }

    /// From -1 to 1. Only a stick gives anything between.
    pub fn axis(&self, negative: &Action, positive: &Action) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// The direction that is held. It is no longer than 1, and its y runs down.
    pub fn way(&self, [left, up, down, right]: Ways) -> Vec2 {
        vec2(self.axis(left, right), self.axis(up, down)).clamp_length_max(1.0)
    }

    /// The direction that has been pressed in this frame, or held until it repeats.
    pub fn nudge(&self, ways: Ways) -> Vec2 {
        let again = self.held.last().filter(|_| self.repeat <= 0.0);
        let repeats = |way| again.is_some_and(|&control| self.bindings.answers(way, control));
        let [left, up, down, right] = ways.map(|way| f32::from(self.pressed(way) || repeats(way)));
        vec2(right - left, down - up)
    }

    /// Whether a control that menus need is down. An action that has been bound to one must wait.
    pub fn is_working_a_menu(&self) -> bool {
        ARROWS.into_iter().chain([&CONFIRM, &BACK]).any(|action| self.held(action))
    }

    /// What to press on the device in use, if it has anything to press.
    pub fn prompt(&self, action: &Action) -> Option<String> {
        let names = self.bindings.names(action, self.device == Device::Pad);
        names.first().filter(|_| self.device != Device::Touch).map(|name| cap(name))
    }

    fn strength(&self, action: &Action) -> f32 {
        let controls = self.pressed.iter().chain(&self.held);
        let strength = |control: &Control| match control {
            Control::Pad(pad) => 1.0 - self.slack[*pad as usize],
            _ => 1.0,
        };
        controls.filter(|it| self.bindings.answers(action, **it)).map(strength).fold(0.0, f32::max)
    }

    /// For an on-screen button to hold its action for this frame, or to press it.
    pub fn operate(&mut self, action: &Action, press: bool) {
        let list = if press { &mut self.pressed } else { &mut self.held };
        list.push(Control::Screen(action.name));
    }

    pub fn pointer(&self) -> Pointer {
        self.contacts.pointer
    }

    /// How far the right button, or two fingers, dragged in this frame.
    pub fn look(&self) -> Vec2 {
        self.contacts.look
    }

    /// Wheel notches, or their worth in a pinch. Positive is closer.
    pub fn zoom(&self) -> f32 {
        self.contacts.zoom
    }
}
