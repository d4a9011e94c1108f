//! Tints the sky and the scenery for the time of day. Whatever the rules touch keeps its colours, so
//! that a tile looks the same in every level.

use crate::games::beams::level::{Hour, World};
use crate::kit::gfx::{Color, Geometry, Tint, hex};
use glam::{Vec3, vec3};

/// Red, green and blue count this much toward how light a colour looks.
const LIGHTNESS: Vec3 = vec3(0.25, 0.6, 0.15);

/// A wash pulls the darkest colours toward `dark`, and the lightest toward `light`.
struct Wash {
    dark: Color,
    light: Color,
    /// This runs from 0, for no change, to 1.
    strength: f32,
}

impl Wash {
    fn new(dark: u32, light: u32, strength: f32) -> Self {
        Self { dark: hex(dark), light: hex(light), strength }
    }
}

/// The palettes are those of noon, and the lava world looks the same at every hour.
fn wash_for(hour: Hour, world: World) -> Option<Wash> {
    match (hour, world) {
        (Hour::Noon, _) | (_, World::Lava) => None,
        (Hour::Dawn, World::Water) => Some(Wash::new(0x000c40, 0x98ffa0, 0.75)),
        (Hour::Dawn, World::Winter) => Some(Wash::new(0x2030b0, 0xfff4e0, 0.5)),
        (Hour::Dusk, World::Water) => Some(Wash::new(0x000050, 0xff84f0, 0.82)),
        (Hour::Dusk, World::Winter) => Some(Wash::new(0x402878, 0xffdcec, 0.7)),
        (Hour::Night, World::Water) => Some(Wash::new(0x040628, 0x68a8ff, 0.8)),
        (Hour::Night, World::Winter) => Some(Wash::new(0x101c70, 0xdce4ff, 0.7)),
    }
}

pub fn tint(scenery: &mut Geometry, hour: Hour, world: World) {
    let Some(wash) = wash_for(hour, world) else { return };
    for vertex in &mut scenery.vertices {
        let color = Color::from_bytes(vertex.color);
        let lightness = color.truncate().dot(LIGHTNESS);
        let washed = wash.dark.lerp(wash.light, lightness).fade(color.w);
        vertex.color = color.lerp(washed, wash.strength).bytes();
    }
}
