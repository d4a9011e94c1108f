//! A puff is a soft disc of smoke or fire. It is one square, which its shader rounds and fades, so
//! that an explosion's hundreds of them are little to send to the GPU.
//!
//! Any other shape can be drawn with these materials too, and is not faded.

use crate::kit::geometry::plane;
use crate::kit::gfx::{Blend, Color, Depth, Geometry, Material, Vertex};
use glam::{Vec2, Vec3};

/// This is for what is see-through, and covers what lies behind it.
pub const SMOKE: Material = Material::new("puff").blend(Blend::Alpha).depth(Depth::Test);
/// This is for what shines, and brightens what lies behind it.
pub const FIRE: Material = SMOKE.blend(Blend::Add);

/// Adds a puff that is spanned by two `radii` at right angles, such as a camera's right and up.
pub fn add(out: &mut Geometry, centre: Vec3, radii: [Vec3; 2], color: Color) {
    let [across, up] = radii;
    let corners = plane::rectangle(Vec2::NEG_ONE, Vec2::ONE);
    out.fan(corners.map(|uv| {
        let position = centre + across * uv.x + up * uv.y;
        Vertex { uv, ..Vertex::new(position, color) }
    }));
}
