//! A lens that magnifies and refracts, for the price of a plain textured draw.
//!
//! The scene is drawn to a target, and never copied back from the screen. The lens is a disc of
//! rings, textured with that target. A vertex at a share r of the radius reads the picture from
//!
//! ```text
//! r / power + bend × r⁶
//! ```
//!
//! of the radius. So the middle is evenly enlarged, and toward the rim more and more of the picture
//! is squeezed into each ring, as at the edge of thick glass. The rings crowd there too.
//!
//! All of the optics is in those texture coordinates, and the shader is one texture read. But it
//! shows only what the picture holds: it adds no detail, and cannot see past the picture's edge.

use crate::kit::geometry::plane;
use crate::kit::gfx::{Color, Geometry, Gfx, Material, TextureId, Tint, Vertex, WHITE};
use glam::{Mat4, Vec2, vec2};

const SEGMENTS: usize = 24;
/// Shares of the radius.
const RINGS: [f32; 3] = [0.66, 0.87, 1.0];
/// A bend that brings the rim back to just what lies under it, at a power of 1.7.
pub const GLASS: f32 = 0.42;
/// How much darker the glass is at its rim.
const DUSK: f32 = 0.4;

/// Places and lengths are in a picture of `size`, in any unit, from its top left.
#[derive(Clone, Copy)]
pub struct Lens {
    pub centre: Vec2,
    pub radius: f32,
    pub power: f32,
    pub bend: f32,
    pub size: Vec2,
}

impl Lens {
    /// The place in the picture that is seen at `offset` radii from the centre.
    fn source(&self, offset: Vec2) -> Vec2 {
        self.centre
            + offset * self.radius * (1.0 / self.power + self.bend * offset.length().powi(5))
    }

    pub fn mesh(&self) -> Geometry {
        let corner = |offset: Vec2| {
            let tint = WHITE.shade(1.0 - DUSK * offset.length().powi(8));
            vertex(
                (self.centre + offset * self.radius) / self.size,
                self.source(offset) / self.size,
                tint,
            )
        };
        let (ways, mut mesh) =
            (plane::circle(SEGMENTS, 0.0).collect::<Vec<_>>(), Geometry::default());
        // The middle is hardly bent, so it needs no vertex of its own. It is a hexagon with six
        // caps, since one fan would be all slivers, and each edge costs a software renderer dearly.
        let inner = |step: usize| corner(ways[step % SEGMENTS] * RINGS[0]);
        mesh.fan((0..6).map(|side| inner(4 * side)));
        (0..6).for_each(|side| mesh.fan([2, 3, 4, 0, 1].map(|step| inner(4 * side + step))));
        for ring in RINGS.windows(2) {
            for [a, b] in plane::edges(&ways) {
                mesh.fan([a * ring[0], a * ring[1], b * ring[1], b * ring[0]].map(corner));
            }
        }
        mesh
    }
}

/// Of a lens whose radius is 1.
pub fn area() -> f32 {
    SEGMENTS as f32 / 2.0 * (std::f32::consts::TAU / SEGMENTS as f32).sin()
}

/// The whole picture, tinted, for the lens to lie on.
pub fn surround(tint: Color) -> Geometry {
    let mut quad = Geometry::default();
    quad.fan(plane::rectangle(Vec2::ZERO, Vec2::ONE).map(|at| vertex(at, at, tint)));
    quad
}

pub fn draw(gfx: &mut Gfx, mesh: &Geometry, picture: TextureId) {
    gfx.stream(Material::TEXTURED, mesh, &[("camera", Mat4::IDENTITY.as_ref())], &[picture]);
}

/// Both are shares of the picture from its top left. A target's first row is its bottom one.
fn vertex(at: Vec2, source: Vec2, tint: Color) -> Vertex {
    let position = vec2(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y).extend(0.0);
    Vertex { uv: vec2(source.x, 1.0 - source.y), ..Vertex::new(position, tint) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_enlarges_the_middle_squeezes_the_rim_and_never_folds() {
        let lens =
            Lens { centre: Vec2::ZERO, radius: 1.0, power: 2.0, bend: GLASS, size: Vec2::ONE };
        let power =
            |r: f32| 0.01 / (lens.source(Vec2::X * (r + 0.01)) - lens.source(Vec2::X * r)).x;
        assert!((power(0.0) - 2.0).abs() < 0.01 && power(0.3) > 1.9);
        assert!((0.0..0.5).contains(&power(0.99)));
        assert!((1..99).all(|step| power(step as f32 / 100.0) > 0.0));
    }
}
