//! The camera, on a sphere round the middle of the map.

use super::actions::{CLOSER, FURTHER, HIGHER, LOWER, ORBIT_LEFT, ORBIT_RIGHT};
use crate::games::neon::sim::Defence;
use crate::kit::gfx::Camera;
use crate::kit::ui::Ui;
use glam::{Vec2, vec3};

pub struct Orbit {
    pub turn: f32,
    pitch: f32,
    /// As a multiple of the distance that shows the whole map.
    distance: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { turn: 0.0, pitch: 0.74, distance: 1.0 }
    }
}

impl Orbit {
    pub fn camera(&self, defence: &Defence) -> Camera {
        let size = defence.ground.size().as_vec2();
        let flat = Vec2::from_angle(self.turn) * self.pitch.cos();
        let focus = vec3(size.x / 2.0, -0.1, size.y / 2.0);
        let distance = self.distance * (3.0 + (size.x * 0.76).max(size.y * 1.2));
        Camera { eye: focus + vec3(flat.y, self.pitch.sin(), flat.x) * distance, focus, field: 0.8 }
    }

    pub fn control(&mut self, ui: &Ui) {
        let keys = |negative, positive| ui.input.axis(negative, positive) * ui.seconds;
        let drag = ui.input.look() * 0.008;
        self.turn += keys(&ORBIT_LEFT, &ORBIT_RIGHT) * 1.8 - drag.x;
        self.pitch = (self.pitch + keys(&LOWER, &HIGHER) + drag.y).clamp(0.25, 1.45);
        self.distance = (self.distance * (keys(&CLOSER, &FURTHER) - ui.input.zoom() * 0.1).exp())
            .clamp(0.45, 1.5);
    }
}
