//! The lamplit room. In reality it is a play mat on a tiled floor, under a mural of a skyline. In
//! neon, the same colours come out as a grid that runs to a horizon.
//!
//! The mat is measured in cells. The rest is modelled in the room's own units, round the origin,
//! and then scaled to fit round the map.

mod decor;
mod furniture;
mod mat;
mod mural;
mod skylines;

pub use decor::Decor;

use super::{ball, bedrock};
use crate::games::neon::sim::Defence;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Color, Geometry, Gfx, Material, StaticMesh, Vertex, hex};
use glam::{Affine3A, Mat4, Vec2, Vec3, vec2};

const CHEQUER: Material = Material::new("chequer").culled();

/// The wall is round, and has this radius in the room's units.
const RADIUS: f32 = 13.0;
/// The wall is this many cells beyond the map's corners.
const GAP_TO_WALL: f32 = 4.0;
/// The lamp stands here, in the room's units.
const LAMP_POSITION: Vec2 = vec2(9.2, -7.0);

const TILE_SIZE: f32 = 1.75;
/// The floor is made of patches of this size, whose corners carry the lamp's light.
const PATCH_SIZE: f32 = 6.0;
/// The floor reaches this many patches each way from the origin.
const PATCHES_EACH_WAY: i32 = 4;

/// The room's light is painted onto it, so none of it is lit as it is drawn.
pub struct Room {
    decor: &'static Decor,
    mat: StaticMesh,
    floor: StaticMesh,
    /// This holds all that is not chequered: the bedrock, the mat's edges, the furniture and the wall.
    scenery: StaticMesh,
}

impl Room {
    pub fn new(defence: &Defence) -> Self {
        let decor = Decor::of(&defence.chapter);
        let ground = &defence.ground;
        let map_size = ground.size().as_vec2();
        let cells_per_unit = (map_size.length() / 2.0 + GAP_TO_WALL) / RADIUS;
        let round_map = Affine3A::from_translation(lift(map_size / 2.0, -mat::THICKNESS))
            * Affine3A::from_scale(Vec3::splat(cells_per_unit));

        let mut scenery = bedrock::model(ground, decor);
        scenery.append(&ball::pedestal(defence));
        scenery.append(&mat::edges(ground, decor));
        scenery.place(&furniture::model(), round_map, |_| {});
        scenery.place(&mural::model(decor), round_map, |_| {});

        let mut floor = Geometry::default();
        floor.place(&floor_model(), round_map, |_| {});
        Self {
            decor,
            mat: StaticMesh::new(&mat::top(ground)),
            floor: StaticMesh::new(&floor),
            scenery: StaticMesh::new(&scenery),
        }
    }

    /// Draws the nearest parts first, so that no time is spent on the floor where it is hidden.
    pub fn draw(&self, gfx: &mut Gfx, camera: Mat4) {
        self.scenery.paint(gfx, Material::FLAT.culled(), camera);
        draw_chequered(gfx, camera, &self.mat, self.decor.mat, 1.0);
        draw_chequered(gfx, camera, &self.floor, self.decor.floor, 1.5);
    }
}

/// Draws a surface in squares of two tones, by its texture coordinates. The shader softens distant
/// squares so that they do not shimmer, and `square_size` says roughly how many cells wide they are.
fn draw_chequered(
    gfx: &mut Gfx,
    camera: Mat4,
    surface: &StaticMesh,
    tones: [Color; 2],
    square_size: f32,
) {
    let tones = tones.map(<[f32; 4]>::from);
    let sharpness = gfx.size().y as f32 * square_size * 2.6;
    let uniforms: [(&str, &[f32]); 3] =
        [("camera", camera.as_ref()), ("tones", tones.as_flattened()), ("sharpness", &[sharpness])];
    surface.draw(gfx, CHEQUER, camera, &uniforms, &[]);
}

fn floor_model() -> Geometry {
    let mut floor = Geometry::default();
    for y in -PATCHES_EACH_WAY..PATCHES_EACH_WAY {
        for x in -PATCHES_EACH_WAY..PATCHES_EACH_WAY {
            let corner = vec2(x as f32, y as f32) * PATCH_SIZE;
            floor.fan(plane::rectangle(corner, corner + PATCH_SIZE).map(floor_vertex));
        }
    }
    floor
}

/// Paints a point of the floor with the lamp's pool of light, which changes too gently to show in neon.
fn floor_vertex(at: Vec2) -> Vertex {
    let lamplight = 1.0 / (1.0 + at.distance_squared(LAMP_POSITION) / 170.0);
    let color = hex(0x403c64).lerp(hex(0xfff0d0), lamplight);
    Vertex { uv: at / TILE_SIZE, ..Vertex::new(lift(at, 0.0), color) }
}
