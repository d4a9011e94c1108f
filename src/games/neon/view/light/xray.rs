//! Draws each ray that the sim tests when it works out the light, for the X-ray panel.

use super::shafts::Shaft;
use crate::games::neon::sim::{Defence, State, centre};
use crate::games::neon::view::palette::RED;
use crate::kit::geometry::lift;
use crate::kit::gfx::{Geometry, Tint, WHITE};
use glam::{Vec3, Vec3Swizzles};

const RAY_WIDTH: f32 = 0.03;
/// Only this many sources have their rays drawn.
const MOST_POOLS: usize = 12;

/// Adds a ray to each cell within range of each source. It is white if it lights the cell, and red
/// if it does not.
pub fn add(out: &mut Geometry, defence: &Defence, state: &State, eye: Vec3) {
    for pool in defence.light(state).pools().take(MOST_POOLS) {
        for cell in defence.cells_near(pool.from.xz(), pool.radius) {
            let color = if defence.pool_reaches(state, pool, cell) { WHITE } else { RED };
            let to = lift(centre(cell), defence.column_height(state, cell));
            Shaft { from: pool.from, to, piece: 0 }.add_line(out, eye, RAY_WIDTH, color.fade(0.8));
        }
    }
}
