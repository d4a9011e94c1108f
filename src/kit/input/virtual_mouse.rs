//! A pointer for those who have none: the arrows move it over an area, and Confirm is its button.
//! Whatever can be clicked or dragged there can so be worked by keys or a gamepad.

use super::{ARROWS, Action, BACK, CONFIRM, Contact, Event, Input, Key, LOOK, Pad, Phase};
use glam::Vec2;
use macroquad::math::Rect;

pub const CLOSER: Action = Action::new("closer", &[Key::E, Key::Equal], &[Pad::RightTrigger]);
pub const FURTHER: Action = Action::new("further", &[Key::Q, Key::Minus], &[Pad::LeftTrigger]);
/// Units a second: at first, and after a second of moving.
const SPEEDS: [f32; 2] = [90.0, 420.0];
/// Units and notches a second.
const LOOK_SPEED: f32 = 220.0;
const ZOOM_SPEED: f32 = 8.0;

pub struct VirtualMouse {
    /// Nothing, once a frame has gone by that did not offer it.
    area: Option<Rect>,
    /// Seconds for which it has been moving.
    moving: f32,
}

impl Input {
    pub fn has_virtual_mouse(&self) -> bool {
        self.hand.is_some()
    }

    /// Starts or keeps the hand in `area`, for one more frame.
    pub fn offer_virtual_mouse(&mut self, area: Rect) {
        if self.hand.is_none() && !area.contains(self.pointer().at) {
            self.contacts.pointer.at = area.center();
        }
        self.hand.get_or_insert(VirtualMouse { area: None, moving: 0.0 }).area = Some(area);
    }

    /// Returns whether the event was for the hand.
    pub(super) fn hand_takes(&mut self, event: Event) -> bool {
        let is = |action, control| self.bindings.answers(action, control);
        let phase = match event {
            _ if self.hand.is_none() => return false,
            Event::Down(control) if is(&CONFIRM, control) => Phase::Down,
            Event::Up(control) if is(&CONFIRM, control) && self.pointer().down => Phase::Up,
            Event::Down(control) if is(&BACK, control) => Phase::Cancel,
            Event::Point(..) => Phase::Cancel,
            _ => return false,
        };
        self.hand.take_if(|_| phase == Phase::Cancel);
        self.contacts.take(Contact::Mouse, phase, self.pointer().at);
        !matches!(event, Event::Point(..))
    }

    pub(super) fn move_hand(&mut self, seconds: f32) {
        let (way, look, zoom) = (self.way(ARROWS), self.way(LOOK), self.axis(&FURTHER, &CLOSER));
        let Some(hand) = &mut self.hand else { return };
        let Some(area) = hand.area.take() else {
            self.hand = None;
            return self.contacts.cancel();
        };
        hand.moving = if way == Vec2::ZERO { 0.0 } else { (hand.moving + seconds).min(1.0) };
        let step = way * (SPEEDS[0] + (SPEEDS[1] - SPEEDS[0]) * hand.moving) * seconds;
        let far = area.point() + area.size() - 1.0;
        let at = (self.contacts.pointer.at + step).min(far).max(area.point() + 1.0);
        self.contacts.take(Contact::Mouse, Phase::Move, at);
        self.contacts.look -= look * LOOK_SPEED * seconds;
        self.contacts.zoom += zoom * ZOOM_SPEED * seconds;
    }
}
