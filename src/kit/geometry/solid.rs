//! Simple solids, each as a list of flat faces.

use super::{lift, plane};
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::PI;

/// The corners of a flat, convex face. They run anticlockwise as seen from outside the solid.
pub type Face = Vec<Vec3>;

/// Returns the unit vector that points out of a face, or zero if the face has no area.
pub fn normal(face: &[Vec3]) -> Vec3 {
    // Summing over a fan of triangles works even where three corners lie in a line.
    let mut sum = Vec3::ZERO;
    for pair in face[1..].windows(2) {
        sum += (pair[0] - face[0]).cross(pair[1] - face[0]);
    }
    sum.normalize_or_zero()
}

/// Makes a solid by turning a profile about the y axis, as a lathe does.
///
/// Each point of the profile is a width and a height, and they run from the bottom up. Widths are
/// measured across the flat sides, so four sides of width 1 make a unit square.
pub fn lathe(sides: usize, profile: &[Vec2]) -> Vec<Face> {
    let rings: Vec<Face> = profile.iter().map(|level| ring(sides, level.x, level.y)).collect();

    let bottom = rings[0].clone();
    let mut top = rings[rings.len() - 1].clone();
    top.reverse();
    let mut faces = vec![bottom, top];

    for pair in rings.windows(2) {
        let lower = &pair[0];
        let upper = &pair[1];
        for side in 0..sides {
            let next = (side + 1) % sides;
            faces.push(vec![lower[side], upper[side], upper[next], lower[next]]);
        }
    }

    // A ring of no width is one point many times over. Without the repeats, the quads that meet it
    // are triangles, and its cap is no face at all.
    for face in &mut faces {
        face.dedup();
    }
    faces.retain(|face| face.len() > 2);
    faces
}

/// Returns the corners of a level, regular polygon that is `width` across its flat sides.
fn ring(sides: usize, width: f32, height: f32) -> Face {
    let half_step = PI / sides as f32;
    let radius = width / 2.0 / libm::cosf(half_step);
    plane::circle(sides, half_step).map(|point| lift(point * radius, height)).collect()
}

/// Makes a prism that is one unit wide and tall, and stands on the origin. Its top is `taper` times
/// as wide as its base, so 0 makes a pyramid.
pub fn prism(sides: usize, taper: f32) -> Vec<Face> {
    lathe(sides, &[vec2(1.0, 0.0), vec2(taper, 1.0)])
}

/// Makes a ball that is one unit across, and centred on the origin.
pub fn sphere(sides: usize) -> Vec<Face> {
    let bands = sides / 2;
    let mut profile = Vec::new();
    for level in 0..=bands {
        let (sin, cos) = libm::sincosf(PI * level as f32 / bands as f32);
        // The sine of π is not quite zero in an `f32`, and a pole must be a single point.
        let is_pole = level == 0 || level == bands;
        let width = if is_pole { 0.0 } else { sin };
        profile.push(vec2(width, -cos / 2.0));
    }
    lathe(sides, &profile)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_faces_point_away_from(inside: Vec3, faces: &[Face]) {
        for face in faces {
            assert!(normal(face).dot(face[0] - inside) > 0.05, "{face:?}");
        }
    }

    #[test]
    fn faces_point_outward() {
        assert_faces_point_away_from(Vec3::Y * 0.5, &prism(4, 1.0));
        assert_faces_point_away_from(Vec3::Y * 0.3, &prism(5, 0.0));
        assert_faces_point_away_from(Vec3::ZERO, &sphere(8));
    }

    #[test]
    fn a_pyramid_is_a_base_and_triangles() {
        let corners: Vec<usize> = prism(4, 0.0).iter().map(Vec::len).collect();
        assert_eq!(corners, [4, 3, 3, 3, 3]);
    }
}
