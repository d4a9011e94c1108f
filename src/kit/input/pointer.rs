//! A pointer is the mouse or one finger. This file says when its press is a tap, and when a drag.

use glam::Vec2;

/// A press that strays further than this many units is a drag.
const DRAG_DISTANCE: f32 = 10.0;
/// A press that strays this far, and takes this long over it, is a careful move and not a slip.
const CREEP_DISTANCE: f32 = 4.0;
const CREEP_SECONDS: f32 = 0.2;
/// A finger that stays down for longer than this is resting on the glass.
const REST_SECONDS: f32 = 0.5;

/// Something that points at the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    /// The mouse itself, with its left button.
    Mouse,
    RightButton,
    MiddleButton,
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

/// The mouse or a finger, as it is in one frame.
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
    /// Whether the press has strayed too far to be a tap.
    pub dragged: bool,
    /// Whether the press has rested or crept for too long to be a tap.
    pub lingered: bool,
    /// Whether the press began on a button or a panel. If not, it belongs to the game's world.
    pub is_on_interface: bool,
    pub is_finger: bool,
    seconds_down: f32,
}

impl Pointer {
    /// Makes the pointer of a press that has just begun.
    pub(super) fn press(at: Vec2, is_finger: bool, is_on_interface: bool) -> Self {
        let hovering = Self { at, origin: at, is_finger, is_on_interface, ..Self::default() };
        Self { down: true, pressed: true, ..hovering }
    }

    /// Returns where a click or a tap ended in this frame, if one did.
    pub fn tap(&self) -> Option<Vec2> {
        let is_tap = self.released && !self.dragged && !self.lingered;
        if is_tap { Some(self.at) } else { None }
    }

    /// Returns whether a press is under way, or ended in this frame.
    pub fn engaged(&self) -> bool {
        self.down || self.released
    }

    pub(super) fn start_frame(&mut self) {
        self.moved = Vec2::ZERO;
        self.pressed = false;
        self.released = false;
    }

    /// Counts a frame of `seconds` toward the press, if it was down for all of that frame. So however
    /// slow the frames are, a quick tap never seems a long one.
    pub(super) fn end_frame(&mut self, seconds: f32) {
        if self.down && !self.pressed {
            self.seconds_down += seconds;
            self.judge();
        }
    }

    pub(super) fn move_to(&mut self, at: Vec2) {
        self.moved += at - self.at;
        self.at = at;
        if self.down {
            self.judge();
        }
    }

    pub(super) fn release(&mut self) {
        self.down = false;
        self.released = true;
    }

    /// Notes whether the press can still end as a tap.
    fn judge(&mut self) {
        let strayed = self.at.distance(self.origin);
        let creeps = strayed > CREEP_DISTANCE && self.seconds_down > CREEP_SECONDS;
        let rests = self.is_finger && self.seconds_down > REST_SECONDS;
        self.dragged |= strayed > DRAG_DISTANCE;
        self.lingered |= creeps || rests;
    }
}
