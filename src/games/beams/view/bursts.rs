//! The kinds of particle that Beams throws. Their sizes and speeds are in cells.

use super::palette::{EMBER, GOLD, INK};
use crate::games::beams::level::World;
use crate::kit::gfx::{Burst, WHITE, hex};
use glam::{Vec3, vec3};

const UPWARD: Vec3 = vec3(0.0, -5.0, 0.0);
const DOWNWARD: Vec3 = vec3(0.0, 7.0, 0.0);

pub const PUFF: Burst = Burst {
    count: 7,
    speed: 2.2,
    drag: 5.0,
    gravity: Vec3::ZERO,
    life: 0.45,
    sizes: [0.13, 0.02],
    colors: [WHITE, WHITE],
};
pub const SPARKLE: Burst = Burst {
    count: 22,
    speed: 7.0,
    drag: 3.5,
    gravity: Vec3::ZERO,
    life: 1.0,
    sizes: [0.22, 0.0],
    colors: [WHITE, GOLD],
};
/// This rises from the chimney once a walker is indoors.
pub const HEARTH: Burst = Burst { count: 14, speed: 2.0, gravity: UPWARD, life: 1.8, ..SPARKLE };
pub const SHATTER: Burst = Burst { gravity: DOWNWARD, colors: [WHITE, hex(0xff8fa3)], ..SPARKLE };
pub const CINDERS: Burst =
    Burst { speed: 3.0, gravity: UPWARD, life: 1.5, colors: [GOLD, INK], ..SPARKLE };

/// These two mark water that has just frozen, and ice that has just thawed.
pub const FROST: Burst = Burst {
    count: 4,
    speed: 3.5,
    life: 0.6,
    sizes: [0.26, 0.0],
    colors: [WHITE, hex(0x2f8fe0)],
    ..PUFF
};
pub const DROPS: Burst =
    Burst { count: 3, speed: 4.0, gravity: DOWNWARD, colors: [WHITE, hex(0x35c4b8)], ..PUFF };

const CROSSING: Burst = Burst { count: 9, speed: 5.0, life: 0.6, sizes: [0.17, 0.03], ..PUFF };

/// Returns the bubbles, embers or snow that a walker throws off as it steps into a world.
pub fn of_entering(world: World) -> &'static Burst {
    const BUBBLES: Burst = Burst { gravity: UPWARD, colors: [WHITE, hex(0x4ff0c8)], ..CROSSING };
    const EMBERS: Burst = Burst { gravity: UPWARD, colors: [GOLD, EMBER], ..CROSSING };
    const SNOW: Burst = Burst { gravity: DOWNWARD, colors: [WHITE, hex(0x5b8fe0)], ..CROSSING };
    match world {
        World::Water => &BUBBLES,
        World::Lava => &EMBERS,
        World::Winter => &SNOW,
    }
}
