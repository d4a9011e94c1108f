//! Random numbers as plain data. A sim keeps one stream and its view another, so that how a run
//! looks cannot change how it ends.

use glam::{Vec3, vec3};
use quad_rand::RandGenerator;
use serde::{Deserialize, Serialize};

/// An `f32` holds a whole number of this many bits exactly.
const FRACTION_BITS: u32 = 24;

/// A stream of random numbers. The same seed gives the same stream on every platform.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rng {
    /// quad-rand's generator can be neither cloned nor saved, so only its next seed is kept.
    seed: u64,
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }

    /// Returns a number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        let generator = RandGenerator::new();
        generator.srand(self.seed);

        let high_half = u64::from(generator.rand());
        let low_half = u64::from(generator.rand());
        self.seed = high_half << 32 | low_half;

        let bits = generator.rand() >> (u32::BITS - FRACTION_BITS);
        bits as f32 / (1 << FRACTION_BITS) as f32
    }

    /// Returns a number between `low` and `high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// Returns true with the given probability, which is from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// Returns a unit vector, with every direction as likely as any other.
    pub fn direction(&mut self) -> Vec3 {
        let y = self.range(-1.0, 1.0);
        let (sin, cos) = libm::sincosf(self.range(0.0, std::f32::consts::TAU));
        let radius = (1.0 - y * y).sqrt();
        vec3(cos * radius, y, sin * radius)
    }
}
