//! A puff is a soft disc of smoke or fire. It is one square, which its shader rounds and fades, so
//! that an explosion's hundreds of them are little to send to the GPU.
//!
//! Any other shape can be drawn with the material too, and is not faded.

use crate::kit::geometry::plane;
use crate::kit::gfx::{Blend, Color, Depth, Geometry, Material, Tint, Vertex};
use glam::{Vec2, Vec3};

pub const MATERIAL: Material = Material::new("puff").blend(Blend::Premultiplied).depth(Depth::Test);

/// Joins what covers the scene, such as smoke, and what brightens it, such as fire, so that one call
/// draws both.
pub fn join(mut covering: Geometry, mut shining: Geometry) -> Geometry {
    for vertex in covering.vertices.iter_mut().chain(&mut shining.vertices) {
        let color = Color::from_bytes(vertex.color);
        vertex.color = color.shade(color.w).bytes();
        // A puff runs from -1 to 1, and the shader's small vertex holds only 0 to 1.
        vertex.uv = (vertex.uv + 1.0) / 2.0;
    }
    // With no alpha, a colour hides nothing, and is only added.
    for vertex in &mut shining.vertices {
        vertex.color[3] = 0;
    }
    covering.append(&shining);
    covering
}

/// Adds a puff that is spanned by two `radii` at right angles, such as a camera's right and up.
pub fn add(out: &mut Geometry, centre: Vec3, radii: [Vec3; 2], color: Color) {
    let [across, up] = radii;
    let corners = plane::rectangle(Vec2::NEG_ONE, Vec2::ONE);
    out.fan(corners.map(|uv| {
        let position = centre + across * uv.x + up * uv.y;
        Vertex { uv, ..Vertex::new(position, color) }
    }));
}
