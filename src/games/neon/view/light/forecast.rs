//! Shows how the light would change, before a box is bought or sold.

use super::{shafts, surface_height};
use crate::games::neon::sim::{Defence, Light, State, centre};
use crate::games::neon::view::palette::{LIGHT, RED};
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Geometry, Tint};
use glam::{IVec2, Vec2, Vec3, vec2};

const LIFT: f32 = 0.03;
const RAY_WIDTH: f32 = 0.06;

/// This says which cells and rays one light has that another lacks.
#[derive(Default)]
pub struct Forecast {
    gained_cells: Vec<Vec3>,
    lost_cells: Vec<Vec3>,
    gained_shafts: Vec<shafts::Shaft>,
    lost_shafts: Vec<shafts::Shaft>,
}

impl Forecast {
    /// Compares the light as it is with the light as it would be `after` a change.
    pub fn new(defence: &Defence, state: &State, after: &Light) -> Self {
        let before = defence.light(state);
        let surface = |cell: IVec2| {
            let height = surface_height(defence, state, cell)?;
            Some(lift(centre(cell), height + LIFT))
        };
        Self {
            gained_cells: cells_only_in(after, before).filter_map(surface).collect(),
            lost_cells: cells_only_in(before, after).filter_map(surface).collect(),
            gained_shafts: shafts_only_in(after, before),
            lost_shafts: shafts_only_in(before, after),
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
            out.face(&tile.map(|corner| at + lift(corner, 0.0)), LIGHT.fade(0.22));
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

fn cells_only_in(light: &Light, other: &Light) -> impl Iterator<Item = IVec2> {
    light.lit_cells().filter(|&cell| !other.is_lit(cell))
}

/// Lists the shafts to the mirrors that are lit in one light, and not in the other.
fn shafts_only_in(light: &Light, other: &Light) -> Vec<shafts::Shaft> {
    let others = shafts::all(other);
    let mut shafts = shafts::all(light);
    shafts.retain(|shaft| others.iter().all(|other| other.piece != shaft.piece));
    shafts
}

fn add_cross(out: &mut Geometry, at: Vec3) {
    let bar = plane::rectangle(vec2(-0.3, -0.04), vec2(0.3, 0.04));
    for along in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(Vec2::normalize) {
        out.face(&bar.map(|corner| at + lift(along.rotate(corner), 0.0)), RED.fade(0.8));
    }
}
