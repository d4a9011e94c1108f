//! A desk has a camera that the reader can orbit, and a fixed one for flat scenes.

use super::{Desk, ROOM};
use crate::kit::gfx::{Camera, Painter, flat_camera};
use crate::kit::ui::Rect;
use glam::{Mat4, Quat, Vec3, vec3};

/// The camera begins turned and raised by these angles, in radians.
const FIRST_TURN: f32 = 0.45;
const FIRST_PITCH: f32 = 0.5;
const RADIANS_PER_UNIT_DRAGGED: f32 = 0.009;

/// The reader has moved the camera this far from where it began.
#[derive(Default)]
pub struct Orbit {
    /// These two are in radians.
    turn: f32,
    pitch: f32,
    /// This is the logarithm of the magnification, so that each notch of a wheel feels the same.
    zoom: f32,
}

impl Desk<'_> {
    /// Returns the camera that can be orbited. It shows a ball of `radius` round `focus`.
    pub fn camera(&self, focus: Vec3, radius: f32) -> Camera {
        let orbit = &self.state.orbit;
        let turn = Quat::from_rotation_y(FIRST_TURN + orbit.turn);
        let pitch = FIRST_PITCH + orbit.pitch;
        let to_eye = turn * vec3(0.0, pitch.sin(), pitch.cos());
        let radius_shown = radius * (-orbit.zoom).exp();
        Camera::around(focus, to_eye * 3.2 * radius, radius_shown, self.view_size())
    }

    /// Moves the camera by the keys, the wheel, and any drag that holds no handle.
    pub(super) fn steer_camera(&mut self) {
        let input = &self.ui.input;
        let pointer = input.pointer();
        let mut drag = input.look();
        if pointer.engaged() && !self.is_holding() && self.area.contains(pointer.origin) {
            drag += pointer.moved;
        }
        let angles = drag * RADIANS_PER_UNIT_DRAGGED * self.ui.settings.sensitivity.share();

        let orbit = &mut self.state.orbit;
        orbit.turn -= angles.x;
        orbit.pitch = (orbit.pitch + angles.y).clamp(-0.4, 0.9);
        orbit.zoom = (orbit.zoom + 0.1 * input.zoom()).clamp(-0.4, 0.7);
    }

    /// Returns the part of a flat scene that a view shows. It holds all of [`ROOM`], in its middle.
    pub fn room(&self) -> Rect {
        let size = self.view_size() * (ROOM / self.view_size()).max_element();
        let corner = (ROOM - size) / 2.0;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Returns a length that reaches across all that a view shows of a flat scene.
    pub fn room_diagonal(&self) -> f32 {
        self.room().size().length()
    }

    pub fn flat_camera(&self) -> Mat4 {
        flat_camera(self.room())
    }

    /// Returns a painter that works in a flat scene's units.
    pub fn flat_painter(&self) -> Painter {
        let pixel = self.room().w / self.view_size().x * self.ui.paint.pixel;
        Painter::new(0.0, pixel)
    }
}
