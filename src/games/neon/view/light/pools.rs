//! Draws each lit cell as a tile of a dance floor. A tile is all of its cell and no more, because
//! the player has to know just where an enemy will be lit.
//!
//! The tiles change only when the boxes do, so they are seldom sent to the GPU again. The shader
//! moves them to the music.

use crate::games::neon::level::Ground;
use crate::games::neon::sim::{Defence, Light, State, centre};
use crate::games::neon::view::music::BEAT;
use crate::games::neon::view::palette::LIGHT;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Blend, Depth, Geometry, Gfx, Material, Tint, Vertex};
use glam::{IVec2, Mat4, Vec3Swizzles, vec2};

const POOLS: Material = Material::new("pools").blend(Blend::Cover).depth(Depth::Test);

/// A tile lies this far above the ground, so that the two do not flicker through each other.
const LIFT: f32 = 0.015;
/// A tile's alpha is the first of these beside its source, and falls toward the second.
const ALPHAS: [f32; 2] = [0.44, 0.28];
/// A ripple sets out on every other beat, and goes this many cells in that time.
const RIPPLE_CELLS: f32 = 6.0;
/// A ripple adds this much to a tile's alpha.
const RIPPLE_STRENGTH: f32 = 0.12;

pub fn tiles(defence: &Defence, state: &State) -> Geometry {
    let light = defence.light(state);
    let mut tiles = Geometry::default();
    for cell in light.lit_cells().filter(|&cell| defence.ground[cell] != Ground::Void) {
        let height = defence.ground[cell].height() as f32 + LIFT;
        let distance = distance_to_source(light, cell);
        let [near, far] = ALPHAS;
        let color = LIGHT.fade(far + (near - far) / distance.max(1.0));

        let corners = plane::rectangle(cell.as_vec2(), cell.as_vec2() + 1.0);
        let uv = vec2(distance, 0.0);
        tiles.fan(corners.map(|corner| Vertex { uv, ..Vertex::new(lift(corner, height), color) }));
    }
    tiles
}

fn distance_to_source(light: &Light, cell: IVec2) -> f32 {
    let distances = light.pools().map(|pool| pool.from.xz().distance(centre(cell)));
    distances.fold(f32::INFINITY, f32::min)
}

/// Draws the tiles, `time` seconds into the music. They hold still for a player who wants no flashes.
pub fn draw(gfx: &mut Gfx, camera: Mat4, tiles: &Geometry, time: f32) {
    let cells_gone = (time / (2.0 * BEAT)).fract() * RIPPLE_CELLS;
    let strength = if gfx.switches.no_flashes { 0.0 } else { RIPPLE_STRENGTH };

    let uniforms: [(&str, &[f32]); 2] =
        [("camera", camera.as_ref()), ("ripple", &[cells_gone, strength])];
    gfx.stream(POOLS, tiles, &uniforms, &[]);
}
