//! The colours of the plain scene, and the ways of painting a model with them.
//!
//! The Sobel pass draws a line wherever two colours meet, and the line's colour is the difference
//! between them. So colours are chosen in pairs: a thing's body differs from its trim in the hue
//! that the thing should glow in.

use crate::kit::gfx::{Color, Geometry, Tint, Vertex, hex};
use glam::{Vec3, vec2};

pub const BLUE: Color = hex(0x29b6ff);
pub const YELLOW: Color = hex(0xffe14d);
pub const RED: Color = hex(0xff3355);
/// A flyer is seen against the floor as well as the mat, and must differ from both mostly in red.
pub const WING: Color = hex(0xff5048);
/// An enemy in the light is moved toward this colour.
pub const HOT: Color = hex(0xff8c48);
/// A shade has this colour in the dark.
pub const GLOOM: Color = hex(0x582c68);
pub const PINK: Color = hex(0xff6ad5);
pub const ICE: Color = hex(0xb8fff0);
pub const FLAME: Color = hex(0xffa030);
/// This is the colour of the ball's light.
pub const LIGHT: Color = hex(0xf4ccff);
pub const SILVER: Color = hex(0xc8d8e8);
pub const CEILING: Color = hex(0x191432);

/// The toys are shaded as if the room's lamp were far off in this direction.
pub const TOWARD_LAMP: Vec3 = Vec3::new(0.5, 0.8, 0.33);

/// Every other face of a faceted model keeps this share of its brightness.
const FACET_SHADE: f32 = 0.68;

/// A finish says how a surface takes the light, in the `glossy` shader.
#[derive(Clone, Copy)]
pub struct Finish {
    /// From 0 to 1, this is the strength of its highlight.
    pub gloss: f32,
    /// From 0 to 1, this is how much it shines by itself.
    pub glow: f32,
}

impl Finish {
    pub const GLOWING: Self = Self { gloss: 0.0, glow: 0.6 };

    /// Gives some vertices this finish. The shader reads it from their texture coordinates.
    pub fn apply(self, vertices: &mut [Vertex]) {
        for vertex in vertices {
            vertex.uv = vec2(self.gloss, self.glow);
        }
    }
}

/// Returns a paint for the scenery that, in neon, fills a shape with a `share` of its colour. The glow
/// pass reads that from the alpha.
pub fn shining(color: Color, share: f32) -> Color {
    color.truncate().extend(1.0 - share)
}

/// Multiplies a vertex's brightness.
pub fn shade_vertex(vertex: &mut Vertex, brightness: f32) {
    vertex.color = Color::from_bytes(vertex.color).shade(brightness).bytes();
}

/// Paints the lamp's light onto a model that never moves, as `glossy.vert` would light it.
pub fn light_by_lamp(model: &mut Geometry) {
    for vertex in &mut model.vertices {
        shade_vertex(vertex, 0.68 + 0.36 * vertex.normal.dot(TOWARD_LAMP));
    }
}

/// Darkens every other face of a model, so that the Sobel pass draws a line where two meet.
pub fn facet(model: &mut Geometry) {
    let faces = model.vertices.chunk_by_mut(|a, b| a.normal == b.normal);
    for face in faces.skip(1).step_by(2) {
        for vertex in face {
            shade_vertex(vertex, FACET_SHADE);
        }
    }
}
