//! The camera, on a sphere round the middle of the map.

use super::actions::{CLOSER, FURTHER, ORBIT, ZOOM};
use crate::games::neon::sim::Defence;
use crate::kit::gfx::Camera;
use crate::kit::ui::Ui;
use glam::{Vec2, vec2, vec3};

const PITCH: f32 = 0.74;
const FIELD: f32 = 0.8;
const ZOOM_STEPS: [f32; 3] = [1.3, 1.0, 0.7];

pub struct Orbit {
    pub turn: f32,
    pitch: f32,
    /// As a multiple of the distance that shows the whole map.
    distance: f32,
    /// The share of the screen's height that buttons cover, at the bottom.
    pub covered: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { turn: 0.0, pitch: PITCH, distance: 1.0, covered: 0.0 }
    }
}

impl Orbit {
    pub fn camera(&self, defence: &Defence) -> Camera {
        let size = defence.ground.size().as_vec2();
        let flat = Vec2::from_angle(self.turn) * self.pitch.cos();
        let focus = vec3(size.x / 2.0, -0.1, size.y / 2.0);
        // From this far, the map's near edge starts out just above the buttons.
        let edge = Vec2::from_angle(PITCH) * size.y / 2.0;
        let clear = edge.x + edge.y / ((1.0 - 2.0 * self.covered) * (FIELD / 2.0).tan());
        let distance = self.distance * (3.0 + (size.x * 0.76).max(size.y * 1.2)).max(clear);
        Camera {
            eye: focus + vec3(flat.y, self.pitch.sin(), flat.x) * distance,
            focus,
            field: FIELD,
        }
    }

    pub fn control(&mut self, ui: &Ui) {
        let (input, keen) = (&ui.input, ui.settings.sensitivity.share());
        let turn = (input.way(ORBIT) * vec2(1.8, -1.0) * ui.seconds
            + input.look() * vec2(-0.008, 0.008))
            * keen;
        self.turn += turn.x;
        self.pitch = (self.pitch + turn.y).clamp(0.25, 1.45);
        let zoom = (input.axis(&CLOSER, &FURTHER) * ui.seconds - input.zoom() * 0.1) * keen;
        self.distance = (self.distance * zoom.exp()).clamp(0.45, 1.5);
        if input.pressed(&ZOOM) {
            self.distance =
                ZOOM_STEPS.into_iter().find(|step| *step < self.distance).unwrap_or(ZOOM_STEPS[0]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::game::{Source, stage};

    #[test]
    fn the_near_edge_of_every_map_starts_above_the_buttons() {
        for level in Source::list("neon").unwrap() {
            let bytes = Source::find(&level.id).unwrap().bytes;
            let defence = &stage::<Defence>(&bytes, Default::default()).unwrap().rules;
            let edge = vec3(0.0, 0.0, defence.ground.size().y as f32);
            for screen in [vec2(640.0, 360.0), vec2(844.0, 390.0), vec2(960.0, 540.0)] {
                let camera = Orbit { covered: 60.0 / screen.y, ..Orbit::default() }.camera(defence);
                let at = camera.project(edge, screen).unwrap();
                assert!(at.y <= screen.y - 60.0, "{} on {screen}: {at}", level.id);
            }
        }
    }
}
