//! The colours of the plain scene. The Sobel pass shows the difference between two that meet, so
//! they are chosen in pairs: a thing's body differs from its trim in the thing's own hue.

use crate::kit::gfx::{Color, Geometry, Tint, hex};
use glam::vec2;

pub const BLUE: Color = hex(0x29b6ff);
pub const YELLOW: Color = hex(0xffe14d);
pub const RED: Color = hex(0xff3355);
/// A flyer is seen against the floor as well as the mat, and must differ from both mostly in red.
pub const WING: Color = hex(0xff5048);
pub const VIOLET: Color = hex(0xa56bff);
pub const PINK: Color = hex(0xff6ad5);
pub const ICE: Color = hex(0xb8fff0);
pub const FLAME: Color = hex(0xffa030);

/// The two tones of each chequer, whose difference is its grid.
pub const MAT: [Color; 2] = [hex(0x14141a), hex(0x1a3058)];
pub const FLOOR: [Color; 2] = [hex(0xb87c48), hex(0x8c6c78)];
pub const CEILING: Color = hex(0x191432);

/// Sets how glossy, and how much aglow, all that has been added since the vertex `first` is.
pub fn finish(geometry: &mut Geometry, first: usize, gloss: f32, glow: f32) {
    geometry.vertices[first..].iter_mut().for_each(|vertex| vertex.uv = vec2(gloss, glow));
}

/// Darkens every other face, so that the pass draws a line where any two meet.
pub fn facet(model: &mut Geometry) {
    for face in model.vertices.chunk_by_mut(|a, b| a.normal == b.normal).skip(1).step_by(2) {
        face.iter_mut().for_each(|it| it.color = Color::from_bytes(it.color).shade(0.68).bytes());
    }
}
