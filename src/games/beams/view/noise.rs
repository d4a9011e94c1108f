//! Numbers that look random but are the same in every frame, so that the art needs to store nothing.

use crate::kit::sim::Rng;
use glam::IVec2;

/// Returns a number from 0 to 1 that depends only on its arguments. `seed` stands for a thing, such
/// as one pebble, and each `salt` gives another number for the same thing.
pub fn scatter(seed: i32, salt: i32) -> f32 {
    let both = ((seed as u64) << 32) ^ salt as u64;
    Rng::new(both).unit()
}

/// Returns a seed for [`scatter`] that differs for each cell, since no map is 131 cells high.
pub fn seed_of_cell(cell: IVec2) -> i32 {
    cell.x * 131 + cell.y
}

/// Returns a number from -1 to 1 that changes smoothly with `x`, and does not seem to repeat.
pub fn wobble(x: f32) -> f32 {
    x.sin() * 0.55 + (x * 2.3 + 1.7).sin() * 0.3 + (x * 4.1 + 0.4).sin() * 0.15
}
