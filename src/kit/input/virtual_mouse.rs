//! A mouse for players who have none. The arrows move it over an area, Confirm is its button and
//! Back puts it away. Whatever can be clicked or dragged there then works with keys or a gamepad.

use super::{ARROWS, Action, BACK, CONFIRM, Contact, Event, Input, Key, LOOK, Pad, Phase};
use glam::Vec2;
use macroquad::math::Rect;

pub const CLOSER: Action = Action::new("closer", &[Key::E, Key::Equal], &[Pad::RightTrigger]);
pub const FURTHER: Action = Action::new("further", &[Key::Q, Key::Minus], &[Pad::LeftTrigger]);

/// It starts at this many units a second, which is slow enough to aim with.
const START_SPEED: f32 = 90.0;
/// It reaches this many units a second after one second of moving.
const TOP_SPEED: f32 = 420.0;
/// The look actions act as a drag with the right button, at this many units a second.
const LOOK_SPEED: f32 = 220.0;
/// [`CLOSER`] and [`FURTHER`] act as the wheel, at this many notches a second.
const ZOOM_SPEED: f32 = 8.0;
/// It stays this many units inside its area, so that it never counts as having left.
const MARGIN: f32 = 1.0;

#[derive(Default)]
pub struct VirtualMouse {
    /// Each frame uses this up. If no area has been offered since, the mouse is put away.
    area: Option<Rect>,
    /// How long it has been moving without a stop, up to one second.
    seconds_moving: f32,
}

impl Input {
    pub fn has_virtual_mouse(&self) -> bool {
        self.virtual_mouse.is_some()
    }

    /// Brings the virtual mouse out in `area`. Call this in every frame for which it should stay.
    pub fn offer_virtual_mouse(&mut self, area: Rect) {
        if !self.has_virtual_mouse() && !area.contains(self.pointer().at) {
            self.contacts.hover.at = area.center();
        }
        let mouse = self.virtual_mouse.get_or_insert_default();
        mouse.area = Some(area);
    }

    /// Lets the virtual mouse act on an event. Returns true if nothing else should see the event.
    pub(super) fn give_to_virtual_mouse(&mut self, event: Event) -> bool {
        if !self.has_virtual_mouse() {
            return false;
        }
        let at = self.pointer().at;
        match event {
            Event::Down(control) if self.bindings.triggers(&CONFIRM, control) => {
                self.contacts.press(Contact::Mouse, at, self.interface.covers(at));
                true
            }
            Event::Up(control)
                if self.bindings.triggers(&CONFIRM, control) && self.pointer().down =>
            {
                self.contacts.update(Contact::Mouse, Phase::Up, at);
                true
            }
            Event::Down(control) if self.bindings.triggers(&BACK, control) => {
                self.put_virtual_mouse_away();
                true
            }
            // A real mouse or a finger takes over.
            Event::Point(..) => {
                self.put_virtual_mouse_away();
                false
            }
            _ => false,
        }
    }

    fn put_virtual_mouse_away(&mut self) {
        self.virtual_mouse = None;
        self.contacts.update(Contact::Mouse, Phase::Cancel, self.pointer().at);
    }

    pub(super) fn move_virtual_mouse(&mut self, seconds: f32) {
        let way = self.way(ARROWS);
        let look = self.way(LOOK);
        let zoom = self.axis(&FURTHER, &CLOSER);

        let Some(mouse) = &mut self.virtual_mouse else { return };
        let Some(area) = mouse.area.take() else {
            self.virtual_mouse = None;
            self.contacts.cancel();
            return;
        };

        if way == Vec2::ZERO {
            mouse.seconds_moving = 0.0;
        } else {
            mouse.seconds_moving = (mouse.seconds_moving + seconds).min(1.0);
        }
        let speed = START_SPEED + (TOP_SPEED - START_SPEED) * mouse.seconds_moving;

        let top_left = area.point() + MARGIN;
        let bottom_right = area.point() + area.size() - MARGIN;
        let wanted = self.pointer().at + way * speed * seconds;
        let at = wanted.min(bottom_right).max(top_left);
        self.contacts.update(Contact::Mouse, Phase::Move, at);

        self.contacts.look -= look * LOOK_SPEED * seconds;
        self.contacts.zoom += zoom * ZOOM_SPEED * seconds;
    }
}
