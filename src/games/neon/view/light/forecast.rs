//! Shows how the light would change, before a box is bought or sold.

use super::{shafts, surfaces_only_in};
use crate::games::neon::sim::{Defence, Light, State};
use crate::games::neon::view::palette::{LIGHT, RED};
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Geometry, Tint};
use glam::{Vec2, Vec3, vec2};

const LIFT: f32 = 0.03;
const RAY_WIDTH: f32 = 0.06;

/// This says which cells and rays one light has that another lacks.
#[derive(Default)]
pub struct LightForecast {
    gained_cells: Vec<Vec3>,
    lost_cells: Vec<Vec3>,
    gained_shafts: Vec<shafts::Shaft>,
    lost_shafts: Vec<shafts::Shaft>,
}

impl LightForecast {
    /// Compares the light as it is with the light as it would be `after` a change.
    pub fn new(defence: &Defence, state: &State, after: &Light) -> Self {
        let before = defence.light(state);
        Self {
            gained_cells: surfaces_only_in(after, before, defence, state),
            lost_cells: surfaces_only_in(before, after, defence, state),
            gained_shafts: shafts::only_in(after, before),
            lost_shafts: shafts::only_in(before, after),
        }
    }

    pub fn lights_a_mirror(&self) -> bool {
        !self.gained_shafts.is_empty()
    }

    pub fn darkens_a_mirror(&self) -> bool {
        !self.lost_shafts.is_empty()
    }

    /// Adds a pale tile where light would be gained, and a red cross where it would be lost.
    pub fn add(&self, out: &mut Geometry, eye: Vec3) {
        let tile = plane::rectangle(Vec2::splat(-0.4), Vec2::splat(0.4));
        for &at in &self.gained_cells {
            out.face(&tile.map(|corner| at + lift(corner, LIFT)), LIGHT.fade(0.22));
        }
        for &at in &self.lost_cells {
            add_cross(out, at);
        }

        for shaft in &self.gained_shafts {
            shaft.add_line(out, eye, RAY_WIDTH, LIGHT.fade(0.45));
        }
        for shaft in &self.lost_shafts {
            shaft.add_line(out, eye, 3.0 * RAY_WIDTH, RED);
        }
    }
}

fn add_cross(out: &mut Geometry, at: Vec3) {
    let bar = plane::rectangle(vec2(-0.3, -0.04), vec2(0.3, 0.04));
    for along in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(Vec2::normalize) {
        out.face(&bar.map(|corner| at + lift(along.rotate(corner), LIFT)), RED.fade(0.8));
    }
}
