//! Pure geometry, which sims may use as freely as views.

pub mod plane;
pub mod ray;
pub mod solid;
pub mod tracer;

use glam::{Vec2, Vec3, vec3};

/// A point of a ground plan, lifted to height `y`. The plan's second axis is z.
pub fn lift(point: Vec2, y: f32) -> Vec3 {
    vec3(point.x, y, point.y)
}

/// Eases 0..1 in and out, and clamps anything beyond.
pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The share of a gap to close in `seconds`, so that the approach is the same at any frame rate.
pub fn easing(rate: f32, seconds: f32) -> f32 {
    1.0 - libm::expf(-rate * seconds)
}
