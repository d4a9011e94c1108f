//! Geometry that draws nothing and gives the same answers on every platform, so that a game's rules
//! may use it as freely as its view.

pub mod bvh;
pub mod plane;
pub mod ray;
pub mod solid;

use glam::{Vec2, Vec3, vec3};

/// Lifts a point of a ground plan into the world, at height `y`. The plan's y becomes the world's
/// z.
pub fn lift(point: Vec2, y: f32) -> Vec3 {
    vec3(point.x, y, point.y)
}

/// Runs from 0 to 1 as `t` does, but starts and ends gently. This is GLSL's `smoothstep`.
pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Returns the share of a gap to close in a frame of `seconds`, so that a value nears its goal in
/// the same way at any frame rate. About two thirds of the gap is closed in `1 / rate` seconds.
pub fn easing(rate: f32, seconds: f32) -> f32 {
    1.0 - libm::expf(-rate * seconds)
}
