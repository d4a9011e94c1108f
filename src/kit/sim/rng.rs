//! Random numbers as plain data. A sim keeps one stream and its view another, so that how a run
//! looks cannot change how it ends.

use glam::{Vec3, vec3};
use quad_rand::RandGenerator;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        // quad-rand's generator can be neither cloned nor saved, so only a seed is kept.
        let generator = RandGenerator::new();
        generator.srand(self.0);
        self.0 = u64::from(generator.rand()) << 32 | u64::from(generator.rand());
        (generator.rand() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// A unit vector, with every direction as likely as any other.
    pub fn direction(&mut self) -> Vec3 {
        let y = self.range(-1.0, 1.0);
        let (sin, cos) = libm::sincosf(self.range(0.0, std::f32::consts::TAU));
        let radius = (1.0 - y * y).sqrt();
        vec3(cos * radius, y, sin * radius)
    }
}
