//! Shows light that has just been lost in a wave. Its shafts snap, and its cells burn out in red.

use super::shafts::{self, Shaft};
use super::surfaces_only_in;
use crate::games::neon::sim::{Defence, Event, Light};
use crate::games::neon::view::palette::RED;
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Geometry, Tint, WHITE};
use glam::{Vec2, Vec3, vec3};

const SECONDS: f32 = 0.9;
/// The camera is shaken this many cells each way at first.
const SHAKE: f32 = 0.14;
const LIFT: f32 = 0.02;

#[derive(Default)]
pub struct Blackout {
    /// This is the light as it was in the last frame.
    last_light: Option<Light>,
    lost_cells: Vec<Vec3>,
    lost_shafts: Vec<Shaft>,
    /// This is 1 as the light is lost, and falls to 0.
    strength: f32,
}

impl Blackout {
    /// Returns whether a blackout has begun in this frame.
    pub fn update(&mut self, moment: &Moment<Defence>, events: &[Event], seconds: f32) -> bool {
        self.strength = (self.strength - seconds / SECONDS).max(0.0);
        let light = moment.rules.light(moment.now);
        let Some(before) = self.last_light.replace(light.clone()) else { return false };

        if !events.iter().any(is_violent) {
            return false;
        }
        let lost_shafts = shafts::only_in(&before, light);
        if lost_shafts.is_empty() {
            return false;
        }

        self.strength = 1.0;
        self.lost_shafts = lost_shafts;
        self.lost_cells = surfaces_only_in(&before, light, moment.rules, moment.now);
        true
    }

    /// Returns how far the camera is knocked from its place.
    pub fn shake(&self) -> Vec3 {
        let phase = self.strength * 40.0;
        vec3(phase.sin(), (1.3 * phase).cos(), 0.0) * SHAKE * self.strength.powi(3)
    }

    pub fn add(&self, out: &mut Geometry, eye: Vec3) {
        if self.strength == 0.0 {
            return;
        }
        let half_side = Vec2::splat(0.5 * self.strength);
        let tile = plane::rectangle(-half_side, half_side);
        for &at in &self.lost_cells {
            out.face(&tile.map(|corner| at + lift(corner, LIFT)), RED.fade(0.5 * self.strength));
        }

        // Each shaft springs back toward where it came from.
        let color = RED.lerp(WHITE, self.strength.powi(3)).fade(self.strength);
        for &shaft in &self.lost_shafts {
            let to = shaft.from.lerp(shaft.to, self.strength * self.strength);
            Shaft { to, ..shaft }.add_line(out, eye, 0.25 * self.strength, color);
        }
    }
}

/// Returns whether an event can put out a mirror against the player's will.
fn is_violent(event: &Event) -> bool {
    matches!(event, Event::Broke { .. } | Event::Toppled { .. })
}
