//! Convex solids as lists of faces, each wound anticlockwise as seen from outside.

use super::{lift, plane};
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::PI;

pub type Face = Vec<Vec3>;

pub fn normal(face: &[Vec3]) -> Vec3 {
    let fan = face[1..].windows(2).map(|pair| (pair[0] - face[0]).cross(pair[1] - face[0]));
    fan.sum::<Vec3>().normalize_or_zero()
}

/// A profile of (width, height) pairs, from the bottom up, turned about the y axis. Widths are
/// measured across the flat sides, so four sides of width 1 make a unit square.
pub fn lathe(sides: usize, profile: &[Vec2]) -> Vec<Face> {
    let half_step = PI / sides as f32;
    let ring = |level: &Vec2| -> Face {
        let radius = level.x / 2.0 / libm::cosf(half_step);
        plane::circle(sides, half_step).map(|point| lift(point * radius, level.y)).collect()
    };
    let rings: Vec<Face> = profile.iter().map(ring).collect();
    let mut faces = vec![rings[0].clone(), rings[rings.len() - 1].iter().rev().copied().collect()];
    for pair in rings.windows(2) {
        for (i, next) in (0..sides).map(|i| (i, (i + 1) % sides)) {
            faces.push(vec![pair[0][i], pair[1][i], pair[1][next], pair[0][next]]);
        }
    }
    // A ring of no width leaves a cap with no area, and turns its quads into triangles.
    faces.iter_mut().for_each(Vec::dedup);
    faces.retain(|face| face.len() > 2);
    faces
}

/// One unit wide and tall, standing on the origin, with its top `taper` times as wide.
pub fn prism(sides: usize, taper: f32) -> Vec<Face> {
    lathe(sides, &[vec2(1.0, 0.0), vec2(taper, 1.0)])
}

/// One unit across, centred on the origin.
pub fn sphere(sides: usize) -> Vec<Face> {
    let rings = sides / 2;
    let level = |i: usize| {
        let (sin, cos) = libm::sincosf(PI * i as f32 / rings as f32);
        vec2(if i.is_multiple_of(rings) { 0.0 } else { sin }, -cos / 2.0)
    };
    lathe(sides, &(0..=rings).map(level).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_point_outward() {
        for (faces, centre) in [(prism(4, 1.0), 0.5), (prism(5, 0.0), 0.3), (sphere(8), 0.0)] {
            for face in faces {
                assert!(normal(&face).dot(face[0] - Vec3::Y * centre) > 0.05, "{face:?}");
            }
        }
    }
}
