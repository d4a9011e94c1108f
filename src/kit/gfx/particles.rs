//! Particles are short-lived specks, such as sparks and dust. This file moves them, and each view
//! draws them in its own way.

use super::Color;
use crate::kit::sim::Rng;
use glam::Vec3;

/// While this many particles are alive, a burst makes no more.
const LIMIT: usize = 400;
/// A particle gets at least these shares of its burst's speed and life, and at most all of them.
const LEAST_SPEED: f32 = 0.35;
const LEAST_LIFE: f32 = 0.6;

/// The description of one kind of burst. Declare it as a constant.
pub struct Burst {
    /// How many particles it makes.
    pub count: u32,
    /// Each particle flies off in a random direction, at up to this many units a second.
    pub speed: f32,
    /// How fast a particle slows down. It loses about two thirds of its speed in `1 / drag`
    /// seconds.
    pub drag: f32,
    /// What is added to a particle's velocity in each second.
    pub gravity: Vec3,
    /// No particle lives for more than this many seconds.
    pub life: f32,
    /// A particle's size when it is born, and when it dies.
    pub sizes: [f32; 2],
    /// A particle's colour when it is born, and when it dies.
    pub colors: [Color; 2],
}

pub struct Particle {
    pub position: Vec3,
    pub velocity: Vec3,
    /// This runs from 0 at its birth to 1 at its death.
    pub age: f32,
    /// How many seconds it lives for in all.
    life: f32,
    kind: &'static Burst,
}

impl Particle {
    pub fn size(&self) -> f32 {
        let [at_birth, at_death] = self.kind.sizes;
        at_birth + (at_death - at_birth) * self.age
    }

    pub fn color(&self) -> Color {
        let [at_birth, at_death] = self.kind.colors;
        at_birth.lerp(at_death, self.age)
    }
}

/// All the particles of one view.
#[derive(Default)]
pub struct Particles {
    live: Vec<Particle>,
    /// They have a random stream of their own, so that they cannot change how a run ends.
    rng: Rng,
}

impl Particles {
    /// Sets off a burst at `position`.
    pub fn burst(&mut self, kind: &'static Burst, position: Vec3) {
        let room = LIMIT - self.live.len();
        for _ in 0..room.min(kind.count as usize) {
            let velocity = self.rng.direction() * kind.speed * self.rng.range(LEAST_SPEED, 1.0);
            let life = kind.life * self.rng.range(LEAST_LIFE, 1.0);
            self.live.push(Particle { position, velocity, age: 0.0, life, kind });
        }
    }

    /// Lets `seconds` pass, and removes the particles that have died.
    pub fn update(&mut self, seconds: f32) {
        for particle in &mut self.live {
            particle.velocity += particle.kind.gravity * seconds;
            particle.velocity *= (-particle.kind.drag * seconds).exp();
            particle.position += particle.velocity * seconds;
            particle.age += seconds / particle.life;
        }
        self.live.retain(|particle| particle.age < 1.0);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Particle> {
        self.live.iter()
    }
}
