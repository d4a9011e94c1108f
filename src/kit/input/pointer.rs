//! Makes one pointer of the mouse or the first finger, and camera gestures of the rest.

use glam::Vec2;

/// A press that strays further than this many units is a drag.
const SLOP: f32 = 10.0;
/// A pinch that doubles the fingers' spread is worth this many notches of the wheel.
const NOTCHES_PER_DOUBLING: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Mouse,
    RightButton,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub at: Vec2,
    /// Where the latest press began.
    pub origin: Vec2,
    /// How far it has moved in this frame.
    pub moved: Vec2,
    pub down: bool,
    pub pressed: bool,
    pub released: bool,
    /// The latest press has strayed too far to be a tap.
    pub dragged: bool,
}

impl Pointer {
    /// Where a click or a tap ended in this frame.
    pub fn tap(&self) -> Option<Vec2> {
        (self.released && !self.dragged).then_some(self.at)
    }

    /// Whether a press is under way, or ended in this frame.
    pub fn engaged(&self) -> bool {
        self.down || self.released
    }
}

#[derive(Default)]
pub struct Contacts {
    pub pointer: Pointer,
    pub look: Vec2,
    pub zoom: f32,
    fingers: Vec<(Contact, Vec2)>,
    right_down: bool,
}

impl Contacts {
    pub fn start_frame(&mut self) {
        self.pointer =
            Pointer { moved: Vec2::ZERO, pressed: false, released: false, ..self.pointer };
        (self.look, self.zoom) = (Vec2::ZERO, 0.0);
    }

    pub fn cancel(&mut self) {
        self.fingers.clear();
        (self.pointer.down, self.right_down) = (false, false);
    }

    pub fn take(&mut self, contact: Contact, phase: Phase, at: Vec2) {
        match contact {
            Contact::RightButton => self.right_down = phase == Phase::Down,
            Contact::Mouse => {
                if self.right_down {
                    self.look += at - self.pointer.at;
                }
                self.point(phase, at);
            }
            Contact::Finger(_) => self.touch(contact, phase, at),
        }
    }

    fn touch(&mut self, finger: Contact, phase: Phase, at: Vec2) {
        let known = self.fingers.iter().position(|(other, _)| *other == finger);
        match (phase, known) {
            (Phase::Down, None) => self.fingers.push((finger, at)),
            (Phase::Move, Some(index)) => {
                let from = std::mem::replace(&mut self.fingers[index].1, at);
                if self.fingers.len() == 2 {
                    let other = self.fingers[1 - index].1;
                    let spread = |point: Vec2| point.distance(other).max(1.0).log2();
                    self.look += (at - from) / 2.0;
                    self.zoom += (spread(at) - spread(from)) * NOTCHES_PER_DOUBLING;
                }
            }
            (Phase::Up | Phase::Cancel, Some(index)) => drop(self.fingers.remove(index)),
            _ => return,
        }
        // A second finger ends the first one's press without a tap.
        self.point(if self.fingers.len() > 1 { Phase::Cancel } else { phase }, at);
    }

    fn point(&mut self, phase: Phase, at: Vec2) {
        let pointer = &mut self.pointer;
        match phase {
            Phase::Down => {
                *pointer =
                    Pointer { at, origin: at, down: true, pressed: true, ..Pointer::default() };
            }
            Phase::Move | Phase::Up => {
                pointer.moved += at - pointer.at;
                pointer.at = at;
                pointer.dragged |= pointer.down && at.distance(pointer.origin) > SLOP;
                if phase == Phase::Up {
                    pointer.released = std::mem::take(&mut pointer.down);
                }
            }
            Phase::Cancel => pointer.down = false,
        }
    }
}
