//! The camera, which moves on a sphere round the middle of the map.

use super::actions::{CLOSER, FURTHER, ORBIT, ZOOM};
use crate::games::neon::sim::Defence;
use crate::kit::gfx::Camera;
use crate::kit::ui::Ui;
use glam::{Vec2, vec2, vec3};

/// The camera starts this many radians above the horizon.
const START_PITCH: f32 = 0.74;
const MIN_PITCH: f32 = 0.25;
const MAX_PITCH: f32 = 1.45;
/// The picture is this many radians tall.
const FIELD_OF_VIEW: f32 = 0.8;

/// Keys and sticks turn the camera this many radians a second, round and up.
const KEY_SPEED: Vec2 = vec2(1.8, -1.0);
/// A drag turns it this many radians for each unit of the screen.
const DRAG_SPEED: Vec2 = vec2(-0.008, 0.008);
/// One notch of the wheel changes its distance by about this share.
const WHEEL_SPEED: f32 = 0.1;

const MIN_DISTANCE: f32 = 0.45;
const MAX_DISTANCE: f32 = 1.5;
/// A gamepad's one button for zooming goes round these distances.
const ZOOM_STEPS: [f32; 3] = [1.3, 1.0, 0.7];

pub struct Orbit {
    /// The camera has gone this many radians round the map, from the south.
    pub turn: f32,
    pitch: f32,
    /// This is a multiple of the distance that shows the whole map.
    distance: f32,
    /// Buttons cover this share of the screen's height, at the bottom.
    pub covered: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { turn: 0.0, pitch: START_PITCH, distance: 1.0, covered: 0.0 }
    }
}

impl Orbit {
    pub fn camera(&self, defence: &Defence) -> Camera {
        let map_size = defence.ground.size().as_vec2();
        let focus = vec3(map_size.x / 2.0, -0.1, map_size.y / 2.0);

        let level = Vec2::from_angle(self.turn) * self.pitch.cos();
        let to_eye = vec3(level.y, self.pitch.sin(), level.x);
        let distance = self.distance * self.distance_to_show(map_size);
        Camera { eye: focus + to_eye * distance, focus, field: FIELD_OF_VIEW }
    }

    /// Returns the distance from which, at the starting pitch, the whole map is in the picture and
    /// its near edge is above the buttons.
    fn distance_to_show(&self, map_size: Vec2) -> f32 {
        let to_fit_map = 3.0 + (map_size.x * 0.76).max(map_size.y * 1.2);

        // The near edge is `edge.x` nearer than the focus, and `edge.y` below the line of sight.
        let edge = Vec2::from_angle(START_PITCH) * map_size.y / 2.0;
        let slope_to_buttons = (1.0 - 2.0 * self.covered) * (FIELD_OF_VIEW / 2.0).tan();
        let to_clear_buttons = edge.x + edge.y / slope_to_buttons;

        to_fit_map.max(to_clear_buttons)
    }

    pub fn control(&mut self, ui: &Ui) {
        let input = &ui.input;
        let sensitivity = ui.settings.sensitivity.share();

        let by_keys = input.way(ORBIT) * KEY_SPEED * ui.seconds;
        let by_drag = input.look() * DRAG_SPEED;
        let turn = (by_keys + by_drag) * sensitivity;
        self.turn += turn.x;
        self.pitch = (self.pitch + turn.y).clamp(MIN_PITCH, MAX_PITCH);

        let zoom_out = input.axis(&CLOSER, &FURTHER) * ui.seconds - input.zoom() * WHEEL_SPEED;
        self.distance *= (zoom_out * sensitivity).exp();
        self.distance = self.distance.clamp(MIN_DISTANCE, MAX_DISTANCE);

        if input.pressed(&ZOOM) {
            let next_closer = ZOOM_STEPS.into_iter().find(|&step| step < self.distance);
            self.distance = next_closer.unwrap_or(ZOOM_STEPS[0]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::game::{Source, stage};

    const BUTTONS_HEIGHT: f32 = 60.0;

    #[test]
    fn the_near_edge_of_every_map_starts_above_the_buttons() {
        let levels = Source::list("neon").unwrap();
        assert!(!levels.is_empty());

        for level in levels {
            let bytes = Source::find(&level.id).unwrap().bytes;
            let defence = &stage::<Defence>(&bytes, Default::default()).unwrap().rules;
            let near_edge = vec3(0.0, 0.0, defence.ground.size().y as f32);

            for screen in [vec2(640.0, 360.0), vec2(844.0, 390.0), vec2(960.0, 540.0)] {
                let orbit = Orbit { covered: BUTTONS_HEIGHT / screen.y, ..Orbit::default() };
                let at = orbit.camera(defence).project(near_edge, screen).unwrap();
                assert!(at.y <= screen.y - BUTTONS_HEIGHT, "{} on {screen}: {at}", level.id);
            }
        }
    }
}
