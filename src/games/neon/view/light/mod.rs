//! Shows the ball's light. The sim says which cells and mirrors are lit, and these files draw that.
//!
//! `pools.rs` has the lit cells, `shafts.rs` the rays between mirrors, and `spots.rs` the spots that
//! sweep the floor. `forecast.rs` shows what a purchase would change, `blackout.rs` what has just
//! gone dark, and `xray.rs` each ray that the sim tests.

pub mod blackout;
pub mod forecast;
pub mod pools;
pub mod shafts;
pub mod spots;
#[cfg(test)]
mod tests;
pub mod xray;

use crate::games::neon::level::Ground;
use crate::games::neon::sim::{Defence, Light, State, centre};
use crate::kit::geometry::lift;
use glam::{IVec2, Vec3};

/// Returns the height at which light shows on a cell. It does not show on the void, or under a box.
fn surface_height(defence: &Defence, state: &State, cell: IVec2) -> Option<f32> {
    let ground = *defence.ground.get(cell)?;
    let is_open = ground != Ground::Void && !state.has_box_on(cell);
    if is_open { Some(ground.height() as f32) } else { None }
}

/// Lists the middle of each surface that is lit in one light, and not in the other.
fn surfaces_only_in(light: &Light, other: &Light, defence: &Defence, state: &State) -> Vec<Vec3> {
    let mut middles = Vec::new();
    for cell in light.lit_cells().filter(|&cell| !other.is_lit(cell)) {
        if let Some(height) = surface_height(defence, state, cell) {
            middles.push(lift(centre(cell), height));
        }
    }
    middles
}
