//! A lens mesh magnifies and refracts, for the price of a plain textured draw.
//!
//! The scene is drawn to a render target. The lens is a disc of rings, which is textured with that
//! target. A vertex at a share r of the radius reads the picture from
//!
//! ```text
//! r / power + bend × r⁶
//! ```
//!
//! of the radius. So the middle is evenly enlarged, and toward the rim more and more of the picture
//! is squeezed into each ring, as at the edge of thick glass. The GPU joins the vertices by
//! straight lines, so the rings are closer together there.
//!
//! All of the optics is in those texture coordinates, and the shader is one texture read. But the
//! lens shows only what the picture holds: it adds no detail, and cannot see past the picture's
//! edge.

use crate::kit::geometry::plane;
use crate::kit::gfx::{Color, Geometry, Gfx, Material, TextureId, Tint, Vertex, WHITE};
use glam::{Mat4, Vec2, vec2};
use std::f32::consts::TAU;

/// The number of vertices round each ring.
const SEGMENTS: usize = 24;
/// The radius of each ring, as a share of the lens's.
const RINGS: [f32; 3] = [0.66, 0.87, 1.0];
/// With this bend and a power of 1.7, the rim shows just what lies under it.
pub const GLASS: f32 = 0.42;
/// The share of its brightness that the glass loses at the rim.
const RIM_DARKNESS: f32 = 0.4;

/// A round lens. Its lengths may be in any unit, and are measured from the picture's top left.
#[derive(Clone, Copy)]
pub struct Lens {
    pub centre: Vec2,
    pub radius: f32,
    /// How many times it enlarges what is at its centre.
    pub power: f32,
    /// How much it squeezes the picture at its rim. At 0 it enlarges evenly.
    pub bend: f32,
    /// The size of the whole picture.
    pub size: Vec2,
}

impl Lens {
    /// Returns the place in the picture that is seen at `offset` from the centre. The offset is in
    /// radii, so its length is the r of the formula above.
    fn source(&self, offset: Vec2) -> Vec2 {
        let scale = 1.0 / self.power + self.bend * offset.length().powi(5);
        self.centre + offset * self.radius * scale
    }

    /// Makes the vertex at `offset` radii from the centre.
    fn vertex(&self, offset: Vec2) -> Vertex {
        let place = (self.centre + offset * self.radius) / self.size;
        let source = self.source(offset) / self.size;
        let tint = WHITE.shade(1.0 - RIM_DARKNESS * offset.length().powi(8));
        textured_vertex(place, source, tint)
    }

    /// Makes the disc, for [`draw`].
    pub fn mesh(&self) -> Geometry {
        let spokes: Vec<Vec2> = plane::circle(SEGMENTS, 0.0).collect();
        let mut mesh = Geometry::default();
        self.add_middle(&mut mesh, &spokes);

        for pair in RINGS.windows(2) {
            let inner = pair[0];
            let outer = pair[1];
            for [spoke, next_spoke] in plane::edges(&spokes) {
                let quad = [spoke * inner, spoke * outer, next_spoke * outer, next_spoke * inner];
                mesh.fan(quad.map(|offset| self.vertex(offset)));
            }
        }
        mesh
    }

    /// Fills the innermost ring. The picture is hardly bent there, so it needs no more vertices.
    ///
    /// One fan would be all long slivers, which a software renderer is slow to draw. So the middle
    /// is a hexagon on every fourth spoke, with a small cap on each of its sides.
    fn add_middle(&self, mesh: &mut Geometry, spokes: &[Vec2]) {
        let on_ring = |spoke: usize| self.vertex(spokes[spoke % SEGMENTS] * RINGS[0]);
        let hexagon = [0, 4, 8, 12, 16, 20];
        mesh.fan(hexagon.map(on_ring));
        for first in hexagon {
            let cap = [first + 2, first + 3, first + 4, first, first + 1];
            mesh.fan(cap.map(on_ring));
        }
    }
}

/// Returns the area of the mesh of a lens whose radius is 1, which is a little less than π.
pub fn area() -> f32 {
    let segments = SEGMENTS as f32;
    segments / 2.0 * (TAU / segments).sin()
}

/// Makes a mesh that shows the whole picture as it is, but tinted, for the lens to lie on.
pub fn surround(tint: Color) -> Geometry {
    let corners = plane::rectangle(Vec2::ZERO, Vec2::ONE);
    let mut quad = Geometry::default();
    quad.fan(corners.map(|corner| textured_vertex(corner, corner, tint)));
    quad
}

/// Draws a mesh from [`Lens::mesh`] or [`surround`]. `picture` is what the scene was drawn to.
pub fn draw(gfx: &mut Gfx, mesh: &Geometry, picture: TextureId) {
    gfx.stream(Material::TEXTURED, mesh, &[("camera", Mat4::IDENTITY.as_ref())], &[picture]);
}

/// Makes a vertex at `place` that shows what the picture has at `source`. Both run from (0, 0) at
/// the picture's top left to (1, 1).
fn textured_vertex(place: Vec2, source: Vec2, tint: Color) -> Vertex {
    // To GL the screen runs from −1 to 1 with y up, and a target's first row is its bottom one.
    let position = vec2(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y);
    let uv = vec2(source.x, 1.0 - source.y);
    Vertex { uv, ..Vertex::new(position.extend(0.0), tint) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns how many times a lens of power 2 enlarges things at a share `r` of its radius.
    fn enlargement(r: f32) -> f32 {
        let lens =
            Lens { centre: Vec2::ZERO, radius: 1.0, power: 2.0, bend: GLASS, size: Vec2::ONE };
        let step = 0.01;
        let step_in_picture = lens.source(Vec2::X * (r + step)) - lens.source(Vec2::X * r);
        step / step_in_picture.x
    }

    #[test]
    fn it_enlarges_the_middle_squeezes_the_rim_and_never_folds() {
        assert!((enlargement(0.0) - 2.0).abs() < 0.01);
        assert!(enlargement(0.3) > 1.9);
        assert!((0.0..0.5).contains(&enlargement(0.99)));
        assert!((1..99).all(|percent| enlargement(percent as f32 / 100.0) > 0.0));
    }
}
