//! The bursts of particles. Each particle is drawn as a soft disc that faces the camera.

use super::palette::HEALTH;
use crate::kit::gfx::{Burst, WHITE, hex};
use glam::{Vec3, vec3};

/// A shot makes these wherever it strikes.
pub const SPARKS: Burst = Burst {
    count: 7,
    speed: 5.0,
    drag: 3.0,
    gravity: vec3(0.0, -9.0, 0.0),
    life: 0.35,
    sizes: [0.12, 0.03],
    colors: [WHITE, hex(0xff8a30)],
};
/// These fly from an explosion, the blow of a charge, or a shield that breaks.
pub const EMBERS: Burst = Burst { count: 24, speed: 13.0, drag: 1.5, life: 0.9, ..SPARKS };
/// This rises from the soldier when he uses a medkit.
pub const HEALING: Burst = Burst {
    count: 18,
    speed: 2.0,
    gravity: vec3(0.0, 3.0, 0.0),
    life: 0.9,
    colors: [HEALTH; 2],
    ..SPARKS
};

/// An explosion is these flames, with embers and [`SMOKE`].
pub const FLAMES: Burst = Burst {
    count: 16,
    speed: 7.0,
    drag: 6.0,
    gravity: vec3(0.0, 5.0, 0.0),
    life: 0.55,
    sizes: [1.1, 0.4],
    colors: [hex(0xffc060), hex(0x801800)],
};
pub const SMOKE: Burst = Burst {
    count: 10,
    speed: 4.0,
    drag: 4.0,
    life: 1.6,
    sizes: [0.6, 1.5],
    colors: [hex(0x3c3438), hex(0x80747a)],
    ..FLAMES
};

/// A shot knocks this off a cover.
pub const DUST: Burst = Burst {
    count: 3,
    speed: 1.5,
    life: 0.6,
    sizes: [0.15, 0.45],
    colors: [hex(0xd8ccbc); 2],
    gravity: Vec3::Y,
    ..SMOKE
};
/// A cover or a shield breaks into this.
pub const RUBBLE: Burst = Burst { count: 14, speed: 4.0, life: 1.1, sizes: [0.3, 0.9], ..DUST };
/// An enemy that drops from the sky kicks this up.
pub const LANDING: Burst = Burst { count: 7, speed: 5.0, sizes: [0.25, 0.6], ..DUST };
