//! Follows the mouse and each finger from press to release.
//!
//! A press belongs to whatever it began on, and each finger has a press of its own. So one thumb can
//! hold a button while the other drags in the world. Two fingers in the world also make a pinch.

use super::{Contact, Phase, Pointer};
use glam::Vec2;

/// A pinch that doubles the fingers' spread is worth this many notches of the wheel.
const NOTCHES_PER_DOUBLING: f32 = 7.0;

#[derive(Default)]
pub struct Contacts {
    /// This is where the mouse is, or where a finger last was. It is never down.
    pub hover: Pointer,
    /// How far the right button, or two fingers, have dragged in this frame.
    pub look: Vec2,
    /// How far the middle button, or three fingers, have dragged in this frame.
    pub pan: Vec2,
    /// This frame's notches of the wheel, or their worth in a pinch.
    pub zoom: f32,
    /// These are the presses that are under way or have just ended, with the oldest first.
    presses: Vec<Press>,
    right_button_down: bool,
    middle_button_down: bool,
}

struct Press {
    contact: Contact,
    pointer: Pointer,
    /// Whether another finger has been down in the world at the same time.
    is_pinching: bool,
}

impl Press {
    fn is_finger_in_world(&self) -> bool {
        self.pointer.is_finger && self.pointer.down && !self.pointer.is_on_interface
    }
}

impl Contacts {
    pub fn start_frame(&mut self) {
        self.presses.retain(|press| press.pointer.down);
        for press in &mut self.presses {
            press.pointer.start_frame();
        }
        self.hover.start_frame();
        self.look = Vec2::ZERO;
        self.pan = Vec2::ZERO;
        self.zoom = 0.0;
    }

    pub fn end_frame(&mut self, seconds: f32) {
        for press in &mut self.presses {
            press.pointer.end_frame(seconds);
        }
    }

    /// Returns the pointer of each press.
    pub fn pressing(&self) -> impl Iterator<Item = Pointer> {
        self.presses.iter().map(|press| press.pointer)
    }

    /// Returns the one pointer that matters most. That is a press in the world unless it is part of a
    /// pinch, then a press on the interface, and then the mouse as it hovers.
    pub fn foremost(&self) -> Pointer {
        let single = self.presses.iter().filter(|press| !press.is_pinching);
        let best = single.min_by_key(|press| press.pointer.is_on_interface);
        best.map_or(self.hover, |press| press.pointer)
    }

    /// Lets go of everything, without a tap.
    pub fn cancel(&mut self) {
        self.presses.clear();
        self.right_button_down = false;
        self.middle_button_down = false;
    }

    /// Begins a press of the left button or a finger.
    pub fn press(&mut self, contact: Contact, at: Vec2, is_on_interface: bool) {
        // A system may fail to report the end of the press before.
        self.presses.retain(|press| press.contact != contact);

        let pointer = Pointer::press(at, contact != Contact::Mouse, is_on_interface);
        self.presses.push(Press { contact, pointer, is_pinching: false });
        self.hover.at = at;

        if self.fingers_in_world().len() > 1 {
            for press in self.presses.iter_mut().filter(|press| press.is_finger_in_world()) {
                press.is_pinching = true;
            }
        }
    }

    /// Takes in anything but the beginning of a press.
    pub fn update(&mut self, contact: Contact, phase: Phase, at: Vec2) {
        match contact {
            Contact::RightButton => {
                self.right_button_down = phase == Phase::Down;
                return;
            }
            Contact::MiddleButton => {
                self.middle_button_down = phase == Phase::Down;
                return;
            }
            Contact::Mouse => {
                if self.right_button_down {
                    self.look += at - self.hover.at;
                }
                if self.middle_button_down {
                    self.pan += at - self.hover.at;
                }
                self.hover.move_to(at);
            }
            Contact::Finger(_) => {
                self.pinch(contact, at);
                self.pan_by_fingers(contact, at);
                self.hover.at = at;
            }
        }

        let is_its_own = |press: &Press| press.contact == contact && press.pointer.down;
        let Some(index) = self.presses.iter().position(is_its_own) else { return };
        self.presses[index].pointer.move_to(at);
        match phase {
            Phase::Up => self.presses[index].pointer.release(),
            Phase::Cancel => _ = self.presses.remove(index),
            Phase::Down | Phase::Move => {}
        }
    }

    fn fingers_in_world(&self) -> Vec<&Press> {
        self.presses.iter().filter(|press| press.is_finger_in_world()).collect()
    }

    /// Pans, if the finger that is moving is one of three in the world.
    fn pan_by_fingers(&mut self, finger: Contact, to: Vec2) {
        let fingers = self.fingers_in_world();
        let Some(moving) = fingers.iter().find(|press| press.contact == finger) else { return };
        if fingers.len() == 3 {
            self.pan += (to - moving.pointer.at) / 3.0;
        }
    }

    /// Looks and zooms, if the finger that is moving is one of just two in the world.
    fn pinch(&mut self, finger: Contact, to: Vec2) {
        let (from, other) = match self.fingers_in_world()[..] {
            [moving, other] if moving.contact == finger => (moving.pointer.at, other.pointer.at),
            [other, moving] if moving.contact == finger => (moving.pointer.at, other.pointer.at),
            _ => return,
        };

        // The point midway between the two fingers moves half as far as one of them does.
        self.look += (to - from) / 2.0;

        let old_spread = from.distance(other).max(1.0);
        let new_spread = to.distance(other).max(1.0);
        let doublings = new_spread.log2() - old_spread.log2();
        self.zoom += doublings * NOTCHES_PER_DOUBLING;
    }
}
