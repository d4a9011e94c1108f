//! Turns the mouse or the first finger into one pointer. The right button, or two fingers, look
//! around and zoom.

use glam::Vec2;

/// A press that strays further than this many units is a drag.
const DRAG_DISTANCE: f32 = 10.0;
/// A pinch that doubles the fingers' spread is worth this many notches of the wheel.
const NOTCHES_PER_DOUBLING: f32 = 7.0;

/// Something that points at the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    /// The mouse itself, with its left button.
    Mouse,
    RightButton,
    /// The number tells a finger from the others for as long as it is down.
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The press has ended, and must not count as a tap.
    Cancel,
}

/// The mouse or the first finger, as it is in one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub at: Vec2,
    /// Where the latest press began.
    pub origin: Vec2,
    /// How far it has moved in this frame.
    pub moved: Vec2,
    pub down: bool,
    /// Whether it went down in this frame.
    pub pressed: bool,
    /// Whether it came up in this frame.
    pub released: bool,
    /// Whether the latest press has strayed too far to be a tap.
    pub dragged: bool,
}

impl Pointer {
    /// Returns where a click or a tap ended in this frame, if one did.
    pub fn tap(&self) -> Option<Vec2> {
        if self.released && !self.dragged { Some(self.at) } else { None }
    }

    /// Returns whether a press is under way, or ended in this frame.
    pub fn engaged(&self) -> bool {
        self.down || self.released
    }

    fn update(&mut self, phase: Phase, at: Vec2) {
        match phase {
            Phase::Down => {
                *self = Self { at, origin: at, down: true, pressed: true, ..Self::default() };
            }
            Phase::Move => self.move_to(at),
            Phase::Up => {
                self.move_to(at);
                self.released = self.down;
                self.down = false;
            }
            Phase::Cancel => self.down = false,
        }
    }

    fn move_to(&mut self, at: Vec2) {
        self.moved += at - self.at;
        self.at = at;
        if self.down && at.distance(self.origin) > DRAG_DISTANCE {
            self.dragged = true;
        }
    }
}

/// Follows the mouse and every finger.
#[derive(Default)]
pub struct Contacts {
    pub pointer: Pointer,
    /// How far the right button, or two fingers, have dragged in this frame.
    pub look: Vec2,
    /// This frame's notches of the wheel, or their worth in a pinch.
    pub zoom: f32,
    fingers: Vec<Finger>,
    right_button_down: bool,
}

struct Finger {
    id: u64,
    at: Vec2,
}

impl Contacts {
    pub fn start_frame(&mut self) {
        self.pointer.moved = Vec2::ZERO;
        self.pointer.pressed = false;
        self.pointer.released = false;
        self.look = Vec2::ZERO;
        self.zoom = 0.0;
    }

    /// Lets go of everything, without a tap.
    pub fn cancel(&mut self) {
        self.fingers.clear();
        self.pointer.down = false;
        self.right_button_down = false;
    }

    pub fn update(&mut self, contact: Contact, phase: Phase, at: Vec2) {
        match contact {
            Contact::RightButton => self.right_button_down = phase == Phase::Down,
            Contact::Mouse => {
                if self.right_button_down {
                    self.look += at - self.pointer.at;
                }
                self.pointer.update(phase, at);
            }
            Contact::Finger(id) => self.update_finger(id, phase, at),
        }
    }

    fn update_finger(&mut self, id: u64, phase: Phase, at: Vec2) {
        let known = self.fingers.iter().position(|finger| finger.id == id);
        match (phase, known) {
            (Phase::Down, None) => self.fingers.push(Finger { id, at }),
            (Phase::Move, Some(index)) => self.move_finger(index, at),
            (Phase::Up | Phase::Cancel, Some(index)) => {
                self.fingers.remove(index);
            }
            _ => return,
        }

        // A second finger ends the first one's press without a tap.
        let pointer_phase = if self.fingers.len() > 1 { Phase::Cancel } else { phase };
        self.pointer.update(pointer_phase, at);
    }

    fn move_finger(&mut self, index: usize, to: Vec2) {
        let from = self.fingers[index].at;
        self.fingers[index].at = to;
        if self.fingers.len() != 2 {
            return;
        }

        // The point midway between the two fingers moves half as far as one of them does.
        self.look += (to - from) / 2.0;

        let other = self.fingers[1 - index].at;
        let old_spread = from.distance(other).max(1.0);
        let new_spread = to.distance(other).max(1.0);
        let doublings = new_spread.log2() - old_spread.log2();
        self.zoom += doublings * NOTCHES_PER_DOUBLING;
    }
}
