//! Short-lived specks. This moves them; each view draws them in its own way.

use super::Color;
use crate::kit::sim::Rng;
use glam::Vec3;

/// More than this many at once are not made.
const LIMIT: usize = 400;

/// A kind of burst.
pub struct Burst {
    pub count: u32,
    /// Each flies off in its own direction, at up to this speed.
    pub speed: f32,
    /// The share of its speed that it loses in a second, as a rate.
    pub drag: f32,
    pub gravity: Vec3,
    /// The longest life, in seconds.
    pub life: f32,
    /// At birth and at death.
    pub sizes: [f32; 2],
    /// At birth and at death.
    pub colors: [Color; 2],
}

pub struct Particle {
    pub position: Vec3,
    pub velocity: Vec3,
    /// From 0 at birth to 1 at death.
    pub age: f32,
    life: f32,
    kind: &'static Burst,
}

impl Particle {
    pub fn size(&self) -> f32 {
        let [first, last] = self.kind.sizes;
        first + (last - first) * self.age
    }

    pub fn color(&self) -> Color {
        self.kind.colors[0].lerp(self.kind.colors[1], self.age)
    }
}

#[derive(Default)]
pub struct Particles {
    live: Vec<Particle>,
    rng: Rng,
}

impl Particles {
    pub fn burst(&mut self, kind: &'static Burst, position: Vec3) {
        for _ in 0..(kind.count as usize).min(LIMIT - self.live.len()) {
            let velocity = self.rng.direction() * kind.speed * self.rng.range(0.35, 1.0);
            let life = kind.life * self.rng.range(0.6, 1.0);
            self.live.push(Particle { position, velocity, age: 0.0, life, kind });
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.live.retain_mut(|particle| {
            particle.velocity += particle.kind.gravity * seconds;
            particle.velocity *= (-particle.kind.drag * seconds).exp();
            particle.position += particle.velocity * seconds;
            particle.age += seconds / particle.life;
            particle.age < 1.0
        });
    }

    pub fn iter(&self) -> impl Iterator<Item = &Particle> {
        self.live.iter()
    }
}
