//! The colours and the simple shading that the Lab's pages share.

use crate::kit::gfx::{Blend, Color, Depth, Geometry, Material, Tint, hex};
use glam::{Vec3, vec3};

pub const ACCENT: Color = hex(0xb69cff);
/// Charts use these for red, green and blue, and for x, y and z.
pub const CHART_COLORS: [Color; 3] = [hex(0xff6a78), hex(0x6fe89a), hex(0x62b4ff)];
/// This material blends each triangle over all that was drawn before it, whatever its depth.
pub const OVERLAY: Material = Material::FLAT.blend(Blend::Alpha).depth(Depth::Ignore);

/// Shades each face by how it is turned to one fixed light, for a scene with no lighting of its own.
pub fn shaded(mut geometry: Geometry) -> Geometry {
    let to_light = vec3(-0.3, 0.8, 0.52);
    for vertex in &mut geometry.vertices {
        let brightness = 0.66 + 0.34 * vertex.normal.dot(to_light);
        vertex.color = Color::from_bytes(vertex.color).shade(brightness).bytes();
    }
    geometry
}

/// Turns a colour on the screen into an amount of light, which can be added to other amounts.
pub fn to_linear(color: Color) -> Vec3 {
    color.truncate().powf(2.0)
}

/// Turns an amount of light into a colour on the screen. Negative light is shown as black.
pub fn to_screen(light: Vec3) -> Color {
    light.max(Vec3::ZERO).powf(0.5).extend(1.0)
}
