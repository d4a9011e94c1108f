//! The bursts of particles. Each particle is drawn as a small glowing cube.

use super::palette::{BLUE, FLAME, PINK, RED, YELLOW};
use crate::kit::gfx::{Burst, WHITE};
use glam::Vec3;

/// Most enemies die in this.
pub const FIRE: Burst = Burst {
    count: 8,
    speed: 7.0,
    drag: 4.5,
    gravity: Vec3::new(0.0, 1.5, 0.0),
    life: 0.9,
    sizes: [0.24, 0.0],
    colors: [FLAME, RED],
};
/// This is small, for what happens often: a shell's blast, or the death of one of a swarm.
pub const EMBERS: Burst = Burst { count: 2, speed: 4.5, life: 0.55, sizes: [0.17, 0.0], ..FIRE };
/// This is large, for a bomber's blast or the death of a boss.
pub const INFERNO: Burst = Burst { count: 24, speed: 13.0, life: 1.3, sizes: [0.42, 0.0], ..FIRE };

pub const CUBE_BITS: Burst = Burst {
    gravity: Vec3::new(0.0, -9.0, 0.0),
    drag: 2.0,
    speed: 4.5,
    sizes: [0.28, 0.0],
    colors: [BLUE; 2],
    ..FIRE
};
pub const TOWER_BITS: Burst = Burst { colors: [YELLOW; 2], ..CUBE_BITS };
pub const SHARDS: Burst =
    Burst { count: 20, speed: 8.0, sizes: [0.16, 0.0], colors: [WHITE; 2], ..CUBE_BITS };

/// This marks an upgrade, a sale, or a hit on the ball.
pub const GLITTER: Burst =
    Burst { count: 8, speed: 3.5, sizes: [0.1, 0.0], colors: [WHITE; 2], life: 0.5, ..FIRE };

const PINK_CONFETTI: Burst = Burst {
    count: 12,
    speed: 12.0,
    drag: 2.2,
    life: 2.2,
    gravity: Vec3::new(0.0, -3.0, 0.0),
    colors: [PINK; 2],
    ..FIRE
};
/// After a win, the ball throws each of these in turn.
pub static CONFETTI: [Burst; 3] = [
    Burst { colors: [YELLOW; 2], ..PINK_CONFETTI },
    Burst { colors: [BLUE; 2], ..PINK_CONFETTI },
    PINK_CONFETTI,
];
