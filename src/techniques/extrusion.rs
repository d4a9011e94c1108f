//! Extrusion makes a mesh of the shadows in a flat scene.
//!
//! The shadow of an edge is the edge itself, swept away from the light. That is a quad between its
//! two ends and the same two ends pushed far out along their rays:
//!
//! ```text
//! far(p) = light + normalize(p − light) × R
//! the shadow of the edge from a to b = a, b, far(b), far(a)
//! ```
//!
//! The shadow of a scene is all of those quads, overlapping freely. Nothing is sorted or clipped.
//! The winding of a polygon does not matter, since the shadows of its far edges fall inside those
//! of its near ones.
//!
//! The catch is in "far". As the light nears a long edge, the angle that the edge fills nears 180°,
//! and the quad's far side swings back toward the light, however large R is. So a quad wider than
//! 90° gets a fifth corner, halfway between its rays. No side then spans more than 90°, and none
//! comes nearer to the light than R × cos 45°.
//!
//! It costs two or three triangles an edge, made anew in each frame, and one fill of each shadow.
//! The shadows are hard, and their light is a point.

use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{BLACK, Geometry, Vertex};
use glam::Vec2;

/// R is this many times the distance that shadows must cover. It is a little over 1 / cos 45°.
const OVERSHOOT: f32 = 1.5;
/// [`rims`] casts a ray this many radians to each side of a corner.
const SIDE_ANGLE: f32 = 2e-4;
/// A ray stops at a corner if it ends within this distance of it.
const AT_CORNER: f32 = 0.05;
/// A rim must be longer than this to count.
const SHORTEST_RIM: f32 = 0.1;
/// [`rims`] tests no more than this many pairs of a corner and an edge.
const MOST_RIM_TESTS: usize = 500_000;

/// Makes the shadows of `edges`. They have no holes anywhere within `reach` of the light.
pub fn extrude(light: Vec2, edges: &[Edge], reach: f32) -> Geometry {
    // All edges use one R, so that two which share an end share its far corner too.
    let mut furthest = reach;
    for end in edges.iter().flatten() {
        furthest = furthest.max(end.distance(light));
    }
    let far = OVERSHOOT * furthest;

    let mut mesh = Geometry::default();
    for &edge in edges {
        let corners = shadow_of(edge, light, far);
        mesh.fan(corners.into_iter().map(|corner| Vertex::new(corner.extend(0.0), BLACK)));
    }
    mesh
}

/// Returns the corners of one edge's shadow, of which the outer ones are `far` from the light.
fn shadow_of(edge: Edge, light: Vec2, far: f32) -> Vec<Vec2> {
    let turn = plane::turn(light, edge);
    if turn == 0.0 {
        // The edge points straight at the light, so its shadow has no width.
        return Vec::new();
    }

    let [a, b] = edge;
    let to_a = (a - light).normalize_or_zero();
    let to_b = (b - light).normalize_or_zero();
    let is_wider_than_90_degrees = to_a.dot(to_b) < 0.0;

    let mut corners = vec![a, b, light + to_b * far];
    if is_wider_than_90_degrees {
        // The sum of the two directions would point halfway too, but it vanishes near 180°.
        let halfway = (to_a - to_b).perp().normalize() * turn.signum();
        corners.push(light + halfway * far);
    }
    corners.push(light + to_a * far);
    corners
}

/// A stretch of the boundary between light and shadow. It lies along a ray from the light.
pub struct Rim {
    /// The unit vector from the light along the rim.
    pub direction: Vec2,
    /// The distances from the light at which it starts and ends.
    pub start: f32,
    pub end: f32,
    /// The direction of a ray that runs just on its lit side.
    pub lit: Vec2,
}

/// Finds the sides of the light's beams, out to `reach`. It tests every corner against every edge,
/// so keep the result for as long as nothing moves. In a crowd, only the nearest corners get rims.
pub fn rims(light: Vec2, edges: &[Edge], reach: f32) -> Vec<Rim> {
    let corners = corners_to_test(light, edges);
    corners.into_iter().filter_map(|corner| rim_from(corner, light, edges, reach)).collect()
}

fn corners_to_test(light: Vec2, edges: &[Edge]) -> Vec<Vec2> {
    // Sorting brings together the copies of a corner that two edges share, for `dedup`.
    let mut corners: Vec<Vec2> = edges.iter().flatten().copied().collect();
    corners.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    corners.dedup();

    let most_corners = MOST_RIM_TESTS / edges.len().max(1);
    if corners.len() > most_corners {
        corners.sort_by(|a, b| a.distance_squared(light).total_cmp(&b.distance_squared(light)));
        corners.truncate(most_corners);
    }
    corners
}

/// Returns the rim that starts at `corner`. There is one if a ray just to one side of the corner
/// stops there, and a ray just to the other side goes on.
fn rim_from(corner: Vec2, light: Vec2, edges: &[Edge], reach: f32) -> Option<Rim> {
    let direction = (corner - light).try_normalize()?;
    let one_side = direction - direction.perp() * SIDE_ANGLE;
    let other_side = direction + direction.perp() * SIDE_ANGLE;
    let one_length = first_hit(light, one_side, edges).min(reach);
    let other_length = first_hit(light, other_side, edges).min(reach);

    let start = corner.distance(light);
    let end = one_length.max(other_length);
    let one_stops_here = (one_length.min(other_length) - start).abs() < AT_CORNER;
    let one_goes_on = end > start + SHORTEST_RIM;
    if !(one_stops_here && one_goes_on) {
        return None;
    }

    let lit = if one_length < other_length { other_side } else { one_side };
    Some(Rim { direction, start, end, lit })
}

/// Returns how far a ray from the light goes before an edge stops it, or `f32::MAX` if none does.
pub fn first_hit(light: Vec2, direction: Vec2, edges: &[Edge]) -> f32 {
    let mut nearest = f32::MAX;
    for &edge in edges {
        if let Some(distance) = plane::ray_to_edge(light, direction, edge) {
            nearest = nearest.min(distance);
        }
    }
    nearest
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn a_rim_runs_from_a_free_end_to_the_next_wall() {
        let pane = [vec2(0.0, 1.0), vec2(0.5, 1.0)];
        let joined = [vec2(0.5, 1.0), vec2(90.0, 1.0)];
        let floor = [vec2(-90.0, 4.0), vec2(90.0, 4.0)];
        let found = rims(Vec2::ZERO, &[pane, joined, floor], 20.0);

        let [rim] = &found[..] else { panic!("there are {} rims", found.len()) };
        assert!((rim.start - 1.0).abs() < 1e-3);
        assert!((rim.end - 4.0).abs() < 1e-3);
        assert!(rim.lit.x < 0.0);
    }

    #[test]
    fn among_ten_thousand_edges_only_the_nearest_corners_are_tested() {
        let mut edges = Vec::new();
        for row in (1..=10_000).rev() {
            edges.push([vec2(-1.0, row as f32), vec2(1.0, row as f32)]);
        }
        assert_eq!(corners_to_test(Vec2::ZERO, &edges).len() * edges.len(), MOST_RIM_TESTS);
        assert_eq!(rims(Vec2::ZERO, &edges, 20.0).len(), 2);
    }
}
