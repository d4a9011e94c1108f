//! The camera, which moves on a sphere round a point of the map.

use super::actions::{CLOSER, FURTHER, ORBIT, PAN, ZOOM};
use crate::games::neon::sim::Defence;
use crate::kit::geometry::lift;
use crate::kit::gfx::Camera;
use crate::kit::ui::Ui;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

/// The camera starts this many radians above the horizon.
const START_PITCH: f32 = 0.74;
const MIN_PITCH: f32 = 0.25;
const MAX_PITCH: f32 = 1.45;
/// The picture is this many radians tall.
const FIELD_OF_VIEW: f32 = 0.8;

/// The camera looks at a point this high on a map without light. A map with light is played with
/// tall stacks, so there it looks higher, and from no nearer than a distance that shows their tops.
const LOW_FOCUS: f32 = -0.1;
const HIGH_FOCUS: f32 = 1.2;
const TO_SHOW_STACKS: f32 = 16.5;

/// Keys and sticks turn the camera this many radians a second, round and up.
const KEY_SPEED: Vec2 = vec2(1.8, -1.0);
/// A drag turns it this many radians for each unit of the screen.
const DRAG_SPEED: Vec2 = vec2(-0.008, 0.008);
/// One notch of the wheel changes its distance by about this share.
const WHEEL_SPEED: f32 = 0.1;

/// Keys slide the map this many units of the screen a second.
const PAN_SPEED: f32 = 400.0;
/// The camera keeps the cursor of keys or a gamepad at least this share of the screen from its edge.
const CURSOR_MARGIN: f32 = 0.1;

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
    /// The camera looks at the point that is this many cells from the middle of the map.
    pan: Vec2,
    /// Buttons cover this share of the screen's height, at the bottom.
    pub covered: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { turn: 0.0, pitch: START_PITCH, distance: 1.0, pan: Vec2::ZERO, covered: 0.0 }
    }
}

impl Orbit {
    pub fn camera(&self, defence: &Defence) -> Camera {
        let map_size = defence.ground.size().as_vec2();
        let has_light = defence.lighting.is_some();
        let height = if has_light { HIGH_FOCUS } else { LOW_FOCUS };
        let focus = lift(map_size / 2.0 + self.pan, height);

        let level = Vec2::from_angle(self.turn) * self.pitch.cos();
        let to_eye = Vec3::new(level.y, self.pitch.sin(), level.x);
        let mut distance = self.distance_to_show(map_size, height - LOW_FOCUS);
        if has_light {
            distance = distance.max(TO_SHOW_STACKS);
        }
        Camera { eye: focus + to_eye * distance * self.distance, focus, field: FIELD_OF_VIEW }
    }

    /// Returns the distance from which, at the starting pitch, the whole map is in the picture and
    /// its near edge is above the buttons.
    fn distance_to_show(&self, map_size: Vec2, focus_height: f32) -> f32 {
        let to_fit_map = 3.0 + (map_size.x * 0.76).max(map_size.y * 1.2);

        // The near edge is `edge.x` nearer than the focus, and `edge.y` below the line of sight.
        let edge = Vec2::from_angle(START_PITCH).rotate(vec2(map_size.y / 2.0, focus_height));
        let slope_to_buttons = (1.0 - 2.0 * self.covered) * (FIELD_OF_VIEW / 2.0).tan();
        let to_clear_buttons = edge.x + edge.y / slope_to_buttons;

        to_fit_map.max(to_clear_buttons)
    }

    pub fn control(&mut self, defence: &Defence, ui: &Ui) {
        let input = &ui.input;
        let sensitivity = ui.settings.sensitivity.share();

        let by_keys = input.way(ORBIT) * KEY_SPEED * ui.seconds;
        let by_drag = input.look() * DRAG_SPEED;
        let turn = (by_keys + by_drag) * sensitivity;
        self.turn += turn.x;
        self.pitch = (self.pitch + turn.y).clamp(MIN_PITCH, MAX_PITCH);

        self.drag(input.pan() - input.way(PAN) * PAN_SPEED * ui.seconds, defence, ui.size);
        self.zoom(defence, ui);
    }

    /// Slides the map as far as a pointer in the middle of the screen would by moving this much.
    pub fn drag(&mut self, moved: Vec2, defence: &Defence, screen: Vec2) {
        let camera = self.camera(defence);
        let cells_tall = 2.0 * camera.eye.distance(camera.focus) * (FIELD_OF_VIEW / 2.0).tan();
        // The floor is seen at a slant, so a step up the screen goes further over it.
        let on_floor = vec2(moved.x, moved.y / self.pitch.sin()) * cells_tall / screen.y;
        self.pan_by(-Vec2::from_angle(-self.turn).rotate(on_floor), defence);
    }

    /// Slides the map until a point of it is well within the screen.
    pub fn keep_in_view(&mut self, point: Vec3, defence: &Defence, screen: Vec2) {
        let Some(at) = self.camera(defence).project(point, screen) else { return };
        let wanted = at.clamp(screen * CURSOR_MARGIN, screen * (1.0 - CURSOR_MARGIN));
        self.drag(wanted - at, defence, screen);
    }

    fn pan_by(&mut self, cells: Vec2, defence: &Defence) {
        let to_corner = defence.ground.size().as_vec2() / 2.0;
        self.pan = (self.pan + cells).clamp(-to_corner, to_corner);
    }

    /// Zooms in toward the pointer, and out toward the whole map.
    fn zoom(&mut self, defence: &Defence, ui: &Ui) {
        let input = &ui.input;
        let sensitivity = ui.settings.sensitivity.share();
        let old_distance = self.distance;
        let camera = self.camera(defence);

        let zoom_out = input.axis(&CLOSER, &FURTHER) * ui.seconds - input.zoom() * WHEEL_SPEED;
        self.distance *= (zoom_out * sensitivity).exp();
        self.distance = self.distance.clamp(MIN_DISTANCE, MAX_DISTANCE);

        if input.pressed(&ZOOM) {
            let next_closer = ZOOM_STEPS.into_iter().find(|&step| step < self.distance);
            self.distance = next_closer.unwrap_or(ZOOM_STEPS[0]);
        }

        if self.distance > old_distance {
            self.pan *= (MAX_DISTANCE - self.distance) / (MAX_DISTANCE - old_distance);
        } else if input.zoom() > 0.0
            && let Some(point) = camera.ray(input.pointer().at, ui.size).ground(0.0)
        {
            let share_closer = 1.0 - self.distance / old_distance;
            self.pan_by((point - camera.focus).xz() * share_closer, defence);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::game::{Source, stage};
    use crate::kit::sim::Stage;
    use std::rc::Rc;

    const BUTTONS_HEIGHT: f32 = 60.0;

    fn first_map() -> Rc<Stage<Defence>> {
        let bytes = Source::find("neon/first-night").unwrap().bytes;
        stage::<Defence>(&bytes, Default::default()).unwrap()
    }

    #[test]
    fn a_dragged_map_follows_the_pointer_however_the_camera_is_turned() {
        let defence = &first_map().rules;
        let screen = vec2(960.0, 540.0);
        for turn in [0.0, 1.0, -2.5] {
            let mut orbit = Orbit { turn, ..Orbit::default() };
            let point = orbit.camera(defence).focus;
            orbit.drag(vec2(30.0, -20.0), defence, screen);

            let at = orbit.camera(defence).project(point, screen).unwrap();
            assert!(at.distance(vec2(510.0, 250.0)) < 3.0, "{turn}: {at}");
        }
    }

    #[test]
    fn the_map_cannot_be_dragged_out_of_sight() {
        let defence = &first_map().rules;
        let mut orbit = Orbit::default();
        orbit.drag(vec2(1e6, 1e6), defence, vec2(960.0, 540.0));
        assert_eq!(orbit.camera(defence).focus.xz(), Vec2::ZERO);
    }

    #[test]
    fn the_near_edge_of_every_map_starts_above_the_buttons() {
        let levels = Source::list("neon").unwrap();
        assert!(!levels.is_empty());

        for level in levels {
            let bytes = Source::find(&level.id).unwrap().bytes;
            let defence = &stage::<Defence>(&bytes, Default::default()).unwrap().rules;
            let near_edge = Vec3::new(0.0, 0.0, defence.ground.size().y as f32);

            for screen in [vec2(640.0, 360.0), vec2(844.0, 390.0), vec2(960.0, 540.0)] {
                let orbit = Orbit { covered: BUTTONS_HEIGHT / screen.y, ..Orbit::default() };
                let at = orbit.camera(defence).project(near_edge, screen).unwrap();
                assert!(at.y <= screen.y - BUTTONS_HEIGHT, "{} on {screen}: {at}", level.id);
            }
        }
    }
}
