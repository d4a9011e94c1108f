//! From devices to actions. A game asks about an [`Action`] and never about a key, so a key, a
//! gamepad button and a button on the screen are all one to it.

mod action;
mod devices;
#[cfg(feature = "gamepad")]
mod gamepad;
mod pointer;

pub use action::{
    Action, BACK, CONFIRM, DOWN, FULLSCREEN, Key, LEFT, METER, PAUSE, Pad, RESTART, RIGHT, UP,
};
pub use devices::Devices;
pub use pointer::{Contact, Phase, Pointer};

use glam::{Vec2, vec2};
use pointer::Contacts;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Key(Key),
    #[cfg_attr(not(feature = "gamepad"), allow(dead_code))]
    Pad(Pad),
    /// The on-screen button of the action with this name.
    Screen(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Down(Control),
    Up(Control),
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

/// The state of every device for one frame. Positions are in interface units.
#[derive(Default)]
pub struct Input {
    /// The one that was used last.
    pub device: Device,
    pub lost_focus: bool,
    /// In this frame.
    pub typed: String,
    contacts: Contacts,
    held: Vec<Control>,
    pressed: Vec<Control>,
    waiting: VecDeque<Event>,
}

impl Input {
    /// Starts a frame. `scale` is the pixels in a unit.
    ///
    /// A frame takes one press at most and leaves the rest for the next, so that however slow
    /// the frames are, no press is lost and none overtakes another.
    pub fn update(&mut self, events: impl IntoIterator<Item = Event>, scale: f32) {
        self.waiting.extend(events);
        self.pressed.clear();
        self.typed.clear();
        self.held.retain(|control| !matches!(control, Control::Screen(_)));
        self.contacts.start_frame();
        self.lost_focus = false;

        let mut busy = false;
        while let Some(event) = self.waiting.pop_front() {
            let press = matches!(event, Event::Down(_) | Event::Point(_, Phase::Down, _));
            if busy && press {
                return self.waiting.push_front(event);
            }
            self.take(event, scale);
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
            }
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

    /// Whether anything is held down, or still waits for a frame of its own.
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty() || !self.held.is_empty() || self.pointer().down
    }

    pub fn pressed(&self, action: &Action) -> bool {
        self.pressed.iter().any(|&control| action.answers(control))
    }

    /// True also for a press that began and ended within the frame.
    pub fn held(&self, action: &Action) -> bool {
        self.pressed(action) || self.held.iter().any(|&control| action.answers(control))
    }

    /// -1, 0 or 1.
    pub fn axis(&self, negative: &Action, positive: &Action) -> f32 {
        f32::from(self.held(positive)) - f32::from(self.held(negative))
    }

    /// The direction pressed in this frame, with y running down.
    pub fn nudge(&self) -> Vec2 {
        let [left, right, up, down] =
            [LEFT, RIGHT, UP, DOWN].map(|way| f32::from(self.pressed(&way)));
        vec2(right - left, down - up)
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

#[cfg(test)]
mod tests {
    use super::{Contact::*, Event::*, *};

    const ENTER: Control = Control::Key(Key::Enter);

    fn at(contact: Contact, phase: Phase, x: f32) -> Event {
        Point(contact, phase, vec2(x, 0.0))
    }

    /// Feeds all the events at once, and counts the frames in which `seen` holds.
    fn count(events: &[Event], seen: impl Fn(&Input) -> bool) -> usize {
        let mut input = Input::default();
        let mut events = events.to_vec();
        (0..10).filter(|_| (input.update(events.drain(..), 2.0), seen(&input)).1).count()
    }

    #[test]
    fn each_press_within_a_frame_is_one_action() {
        let twice = [Down(ENTER), Up(ENTER), Down(ENTER), Up(ENTER)];
        assert_eq!(count(&twice, |input| input.pressed(&CONFIRM)), 2);
        let tap = [at(Finger(1), Phase::Down, 40.0), at(Finger(1), Phase::Up, 40.0)];
        assert_eq!(count(&tap, |input| input.pointer().tap() == Some(vec2(20.0, 0.0))), 1);
    }

    #[test]
    fn a_gamepad_and_a_screen_button_work_the_same_action_as_a_key() {
        assert_eq!(count(&[Down(Control::Pad(Pad::South))], |input| input.pressed(&CONFIRM)), 1);
        let mut input = Input::default();
        input.operate(&CONFIRM, false);
        assert!(input.held(&CONFIRM) && !input.pressed(&CONFIRM));
        input.update([], 1.0);
        assert!(!input.held(&CONFIRM));
    }

    #[test]
    fn a_drag_a_cancelled_touch_and_a_second_finger_are_not_taps() {
        let (down, up) = (at(Finger(1), Phase::Down, 0.0), at(Finger(1), Phase::Up, 0.0));
        let second = [at(Finger(2), Phase::Down, 90.0), at(Finger(2), Phase::Up, 90.0)];
        for events in [
            vec![down, at(Finger(1), Phase::Move, 90.0), up],
            vec![down, at(Finger(1), Phase::Cancel, 0.0)],
            vec![down, second[0], second[1], up],
        ] {
            assert_eq!(count(&events, |input| input.pointer().tap().is_some()), 0);
            assert!(count(&events, |input| input.pointer().down) <= 1, "nothing stays held");
        }
    }

    #[test]
    fn spreading_two_fingers_zooms_in() {
        let pinch = [
            at(Finger(1), Phase::Down, 0.0),
            at(Finger(2), Phase::Down, 100.0),
            at(Finger(2), Phase::Move, 200.0),
        ];
        assert_eq!(count(&pinch, |input| input.zoom() > 0.0 && input.look().x == 25.0), 1);
    }

    #[test]
    fn losing_focus_lets_go_of_everything() {
        let mut input = Input::default();
        input.update([Down(ENTER), at(Mouse, Phase::Down, 0.0)], 1.0);
        input.update([FocusLost], 1.0);
        assert!(input.lost_focus && !input.held(&CONFIRM) && !input.pointer().down);
    }
}
