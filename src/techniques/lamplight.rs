//! Lamplight lays many lights, each with its own shadows, over a flat scene that is already drawn.
//!
//! The lights are added up in a small texture, and the scene is multiplied by that:
//!
//! ```text
//! pixel = scene × (ambient + Σ color × falloff(distance / reach) × is_in_sight)
//! falloff(t) = 1 − t²
//! ```
//!
//! One light's shadows must not darken another's glow. So each light has a depth of its own, nearer
//! than the last one's. Its shadow mesh, from `extrusion.rs`, goes first. That is black, so it adds
//! nothing, but it fills the depth buffer just in front of the glow, which then shows only round it.
//! The next light is in front of both. All of the lights are therefore one mesh.
//!
//! Edges go clockwise round what is solid, as `outline.rs` makes them. Only those that face away
//! from a light cast its shadows, so a wall is lit and the ground behind it is not. A thin fence
//! needs an edge each way.
//!
//! It costs two draw calls, one blend over the picture, and each light's fill at a quarter of the
//! pixels. Light only reveals: nothing gets brighter than it was drawn. The shadows have no height.

use super::extrusion::extrude;
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::area_in_view;
use crate::kit::gfx::{Blend, Clear, Color, Depth, Geometry, Gfx, Material, Target, Tint, Vertex};
use crate::kit::sim::Fault;
use glam::{Mat4, Vec2, Vec3};
use macroquad::camera::{Camera, Camera2D};
use std::f32::consts::{PI, TAU};

/// The light is worked out for squares of this many pixels a side, and smoothed between them.
const COARSENESS: u32 = 2;
/// A glow is made of rings, at these shares of its reach, and of this many slices to a whole turn.
const RINGS: [f32; 5] = [0.0, 0.3, 0.55, 0.8, 1.0];
const SLICES: f32 = 28.0;
/// Of the lights that are in view, no more than this many are drawn.
const MOST_LIGHTS: usize = 200;

const ADD_UP: Material = Material::FLAT.blend(Blend::Add);
const MULTIPLY: Material = Material::new("copy").blend(Blend::Multiply).depth(Depth::Ignore);

#[derive(Clone, Copy)]
pub struct Light {
    pub position: Vec2,
    /// It has faded to nothing at this distance.
    pub reach: f32,
    pub color: Color,
    /// It shines this way, and so many radians to each side.
    pub facing: Vec2,
    pub spread: f32,
}

impl Light {
    /// Makes a light that shines every way.
    pub fn new(position: Vec2, reach: f32, color: Color) -> Self {
        Self { position, reach, color, facing: Vec2::X, spread: PI }
    }

    /// Narrows it to a cone.
    pub fn toward(self, facing: Vec2, spread: f32) -> Self {
        Self { facing, spread, ..self }
    }
}

/// Keep one of these in a view. It holds the texture that the lights are added up in.
#[derive(Default)]
pub struct Lamplight {
    target: Option<Target>,
}

impl Lamplight {
    /// Darkens all that has been drawn to `ambient`, except where `lights` shine past `edges`.
    pub fn shine(
        &mut self,
        gfx: &mut Gfx,
        camera: &Camera2D,
        ambient: Color,
        lights: &[Light],
        edges: &[Edge],
    ) -> Result<(), Fault> {
        let area = area_in_view(camera);
        let is_in_view = |light: &&Light| {
            let gap = (light.position - area.center()).abs() - area.size() / 2.0;
            gap.max_element() < light.reach
        };

        let mut mesh = Geometry::default();
        for (index, light) in lights.iter().filter(is_in_view).take(MOST_LIGHTS).enumerate() {
            // Depth runs from 1 at the back to -1 at the front, in two steps for each light.
            let step = 0.9 / MOST_LIGHTS as f32;
            let depth = 0.9 - 2.0 * step * index as f32;
            append_at(&mut mesh, shadows(light, edges), depth - step);
            append_at(&mut mesh, glow(light), depth);
        }

        let target = Target::fit(&mut self.target, gfx.size() / COARSENESS)?;
        target.set_smooth(true);
        gfx.begin(Some(target.surface()), Clear::All(ambient));
        gfx.paint(ADD_UP, &mesh, keeping_depth(camera.matrix()));

        gfx.begin(None, Clear::Nothing);
        gfx.cover(MULTIPLY, &[], &[target.texture()]);
        Ok(())
    }
}

/// Returns a camera's matrix, changed so that a vertex's z is its depth.
fn keeping_depth(matrix: Mat4) -> Mat4 {
    Mat4 { z_axis: Vec3::Z.extend(0.0), w_axis: matrix.w_axis.with_z(0.0), ..matrix }
}

fn append_at(mesh: &mut Geometry, mut part: Geometry, depth: f32) {
    for vertex in &mut part.vertices {
        vertex.position.z = depth;
    }
    mesh.append(&part);
}

fn shadows(light: &Light, edges: &[Edge]) -> Geometry {
    let mut casters = Vec::new();
    for &edge in edges {
        let faces_away = plane::turn(light.position, edge) > 0.0;
        if faces_away && let Some(part) = part_in_reach(edge, light) {
            casters.push(part);
        }
    }
    extrude(light.position, &casters, light.reach)
}

/// Cuts an edge down to what the light can reach, or a long wall's shadow would fill the picture.
fn part_in_reach([a, b]: Edge, light: &Light) -> Option<Edge> {
    let nearest = plane::nearest_on_edge([a, b], light.position);
    if nearest.distance_squared(light.position) > light.reach * light.reach {
        return None;
    }
    Some([a, b].map(|end| plane::approach(nearest, end, light.reach)))
}

/// Makes the light as it would be with nothing in its way.
fn glow(light: &Light) -> Geometry {
    let slices = (SLICES * 2.0 * light.spread / TAU).clamp(1.0, SLICES).ceil() as u32;
    let mut mesh = Geometry::default();
    for slice in 0..=slices {
        let angle = light.spread * (2.0 * slice as f32 / slices as f32 - 1.0);
        let ray = Vec2::from_angle(angle).rotate(light.facing) * light.reach;
        for share in RINGS {
            let color = light.color.fade(1.0 - share * share);
            mesh.vertices.push(Vertex::new((light.position + ray * share).extend(0.0), color));
        }
    }

    // Two triangles join each pair of neighbours on one ray to the same pair on the next.
    let ring_count = RINGS.len() as u32;
    for slice in 0..slices {
        for ring in 0..ring_count - 1 {
            let here = slice * ring_count + ring;
            let next = here + ring_count;
            mesh.indices.extend([here, here + 1, next + 1, here, next + 1, next]);
        }
    }
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::gfx::WHITE;
    use crate::kit::sim::{Grid, Rng};
    use crate::techniques::outline::outline;
    use glam::{IVec2, vec2};

    #[test]
    fn open_ground_is_in_shadow_just_where_it_is_out_of_sight() {
        let mut rng = Rng::new(1);
        let mut solid = Grid::filled(IVec2::splat(12), false);
        for (cell, is_solid) in solid.iter_mut() {
            *is_solid = cell.y == 3 || rng.range(0.0, 1.0) < 0.15;
        }
        let light = Light::new(vec2(6.3, 4.1), 4.0, WHITE);
        solid[light.position.as_ivec2()] = false;
        let edges = outline(&solid);
        let mesh = shadows(&light, &edges);

        let mut counts = [0, 0];
        for _ in 0..2000 {
            let point = vec2(rng.range(0.0, 12.0), rng.range(0.0, 12.0));
            if solid[point.as_ivec2()] || point.distance(light.position) > light.reach {
                continue;
            }
            let corner = |index: usize| mesh.vertices[index].position.truncate();
            let is_shaded = mesh.triangles().any(|one| plane::contains(&one.map(corner), point));
            assert_ne!(is_shaded, plane::is_in_sight(&edges, light.position, point), "{point}");
            counts[usize::from(is_shaded)] += 1;
        }
        assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
    }
}
