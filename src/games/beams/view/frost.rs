//! Shows that it is the light that freezes water. Wherever a beam moves onto a pool, the surface
//! crackles and glitters, and wherever it moves off, the ice drips.

use super::bursts;
use super::sounds::{self, Stereo};
use crate::games::beams::level::{Tile, World};
use crate::games::beams::sim::{Light, Puzzle};
use crate::kit::gfx::Particles;
use glam::{IVec2, Vec2, vec2};

/// No more of a map's pools than this many cells are watched.
const MOST_PATCHES: usize = 64;
/// A beam that is swept to and fro throws no more frost while this many particles are alive.
const MOST_PARTICLES: usize = 40;

#[derive(Default)]
pub struct Frost {
    /// These are found in the first frame.
    patches: Option<Vec<Patch>>,
}

/// A patch is one cell of a pool's surface.
struct Patch {
    at: Vec2,
    is_frozen: bool,
}

impl Frost {
    pub fn update(
        &mut self,
        puzzle: &Puzzle,
        light: &Light,
        particles: &mut Particles,
        stereo: &mut Stereo,
    ) {
        for patch in self.patches.get_or_insert_with(|| find_patches(puzzle, light)) {
            let is_frozen = light.world_at(patch.at) == World::Winter;
            if is_frozen == patch.is_frozen {
                continue;
            }
            patch.is_frozen = is_frozen;

            stereo.play(if is_frozen { &sounds::FROST } else { &sounds::THAW }, patch.at);
            if particles.iter().count() < MOST_PARTICLES {
                let burst = if is_frozen { &bursts::FROST } else { &bursts::DROPS };
                particles.burst(burst, patch.at.extend(0.0));
            }
        }
    }
}

fn find_patches(puzzle: &Puzzle, light: &Light) -> Vec<Patch> {
    let mut patches = Vec::new();
    for cell in puzzle.tiles.find(Tile::Pool) {
        let is_surface = puzzle.tiles.get(cell - IVec2::Y) == Some(&Tile::Air);
        if is_surface && patches.len() < MOST_PATCHES {
            let at = cell.as_vec2() + vec2(0.5, 0.05);
            patches.push(Patch { at, is_frozen: light.world_at(at) == World::Winter });
        }
    }
    patches
}
