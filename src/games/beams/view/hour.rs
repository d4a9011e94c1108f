//! The time of day. It tints the sky and the scenery, and leaves alone all that the rules touch.

use crate::games::beams::level::{Hour, World};
use crate::kit::gfx::{Color, Geometry, Tint, hex};
use glam::vec3;

/// What the darkest and the lightest of the scenery lean toward, and how far.
struct Wash([Color; 2], f32);

fn wash(hour: Hour, world: World) -> Wash {
    let ramp = |dark, light, share| Wash([hex(dark), hex(light)], share);
    match (hour, world) {
        (Hour::Noon, _) | (_, World::Lava) => ramp(0, 0, 0.0),
        (Hour::Dawn, World::Water) => ramp(0x000c40, 0x98ffa0, 0.75),
        (Hour::Dawn, World::Winter) => ramp(0x2030b0, 0xfff4e0, 0.5),
        (Hour::Dusk, World::Water) => ramp(0x000050, 0xff84f0, 0.82),
        (Hour::Dusk, World::Winter) => ramp(0x402878, 0xffdcec, 0.7),
        (Hour::Night, World::Water) => ramp(0x040628, 0x68a8ff, 0.8),
        (Hour::Night, World::Winter) => ramp(0x101c70, 0xdce4ff, 0.7),
    }
}

pub fn tint(scenery: &mut Geometry, hour: Hour, world: World) {
    let Wash([dark, light], share) = wash(hour, world);
    for vertex in &mut scenery.vertices {
        let color = Color::from_bytes(vertex.color);
        let goal = dark.lerp(light, color.truncate().dot(vec3(0.25, 0.6, 0.15)));
        vertex.color = color.lerp(goal.fade(color.w), share).bytes();
    }
}
