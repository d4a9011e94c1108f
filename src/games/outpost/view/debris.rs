//! The chunks that break off a cover. They tumble, bounce, lie for a moment and shrink away.

use crate::kit::geometry::solid;
use crate::kit::gfx::{Color, Geometry};
use crate::kit::sim::Rng;
use glam::{Affine3A, Quat, Vec3, vec3};

/// Older chunks are dropped to keep to this number.
const MOST_CHUNKS: usize = 8;
const SECONDS: f32 = 1.8;
const SHRINKING_SECONDS: f32 = 0.4;
const GRAVITY: f32 = 14.0;
/// A chunk keeps this share of its speed and of its spin each time that it lands.
const BOUNCE: f32 = 0.4;

#[derive(Default)]
pub struct Debris {
    chunks: Vec<Chunk>,
    rng: Rng,
}

pub struct Chunk {
    pub shape: Geometry,
    position: Vec3,
    velocity: Vec3,
    turn: Quat,
    /// This lies along the axis that it spins about, and its length is in radians a second.
    spin: Vec3,
    size: f32,
    age: f32,
}

impl Debris {
    /// Throws two chunks from a point.
    pub fn break_off(&mut self, position: Vec3, color: Color) {
        for size in [0.34, 0.22] {
            let mut shape = Geometry::default();
            shape.shape(&solid::prism(3, 0.6), Vec3::Y * -0.4, vec3(1.2, 0.8, 1.0), color);
            self.chunks.push(Chunk {
                shape,
                position,
                velocity: self.rng.direction() * 2.2 + Vec3::Y * 3.5,
                turn: Quat::IDENTITY,
                spin: self.rng.direction() * 9.0,
                size,
                age: 0.0,
            });
        }
        let excess = self.chunks.len().saturating_sub(MOST_CHUNKS);
        self.chunks.drain(..excess);
    }

    pub fn update(&mut self, seconds: f32) {
        for chunk in &mut self.chunks {
            chunk.update(seconds);
        }
        self.chunks.retain(|chunk| chunk.age < SECONDS);
    }

    pub fn chunks(&self) -> &[Chunk] {
        &self.chunks
    }
}

impl Chunk {
    fn update(&mut self, seconds: f32) {
        self.age += seconds;
        self.velocity.y -= GRAVITY * seconds;
        self.position += self.velocity * seconds;
        self.turn = Quat::from_scaled_axis(self.spin * seconds) * self.turn;

        let resting_height = 0.35 * self.size;
        if self.position.y < resting_height {
            self.position.y = resting_height;
            self.velocity = self.velocity.with_y(self.velocity.y.abs()) * BOUNCE;
            self.spin *= BOUNCE;
        }
    }

    pub fn place(&self) -> Affine3A {
        let left = ((SECONDS - self.age) / SHRINKING_SECONDS).min(1.0);
        Affine3A::from_scale_rotation_translation(
            Vec3::splat(self.size * left),
            self.turn,
            self.position,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::gfx::WHITE;
    use crate::kit::sim::DT;

    #[test]
    fn chunks_are_few_stay_above_the_ground_and_go() {
        let mut debris = Debris::default();
        for _ in 0..20 {
            debris.break_off(Vec3::Y, WHITE);
        }
        assert_eq!(debris.chunks().len(), MOST_CHUNKS);

        for _ in 0..120 {
            debris.update(DT);
            assert!(debris.chunks().iter().all(|chunk| chunk.position.y > 0.0));
        }
        assert!(debris.chunks().is_empty());
    }
}
