//! Flat shapes that several parts of the view lay on the floor.

use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Color, Geometry};
use glam::{Vec2, Vec3};

/// A dashed circle has this many dashes for each cell of its radius, so they keep their spacing.
const DASHES_PER_RADIUS: f32 = 7.0;
/// A circle that is larger than this gets no more dashes, whatever range a tuning gives a tower.
const MAX_DASHED_RADIUS: f32 = 20.0;

/// Adds a broken circle, level with its middle, that is turned by `turn` radians.
pub fn dashed_circle(light: &mut Geometry, middle: Vec3, radius: f32, turn: f32, color: Color) {
    let dashes = (radius.min(MAX_DASHED_RADIUS) * DASHES_PER_RADIUS) as usize;
    for outward in plane::circle(dashes, turn) {
        let on_rim = outward * radius;
        let half_length = outward.perp() * 0.25;
        let corners = [on_rim - half_length, outward * (radius - 0.1), on_rim + half_length];
        light.face(&corners.map(|corner| middle + lift(corner, 0.0)), color);
    }
}

/// Returns the faces of a regular polygon's outline, which lies between two radii round the origin.
pub fn outline(sides: usize, turn: f32, inner: f32, outer: f32) -> Vec<[Vec2; 4]> {
    let corners: Vec<Vec2> = plane::circle(sides, turn).collect();
    plane::edges(&corners).map(|[a, b]| [a * inner, b * inner, b * outer, a * outer]).collect()
}

/// Returns the offsets from the middle of a cube's face to its corners, for a cube two units wide.
pub fn face_corners(outward: Vec3) -> [Vec3; 4] {
    let (across, up) = outward.any_orthonormal_pair();
    [-across - up, across - up, across + up, up - across]
}
