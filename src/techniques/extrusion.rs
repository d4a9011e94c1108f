//! Shadows in two dimensions, as a mesh.
//!
//! The shadow of an edge is the edge itself, swept away from the light: a quad between its two
//! ends and the same two ends pushed far out along their rays. The shadow of a scene is all of
//! those quads, overlapping freely. Nothing is sorted or clipped, and the winding of a polygon
//! does not matter, since the shadows of its far edges fall inside those of its near ones.
//!
//! The catch is "far". As the light nears a long edge, the angle that the edge fills nears 180°,
//! and the quad's far side swings back toward the light however far out its corners are. So a
//! quad wider than 90° gets a fifth corner, on the bisector. No side then spans more than 90°,
//! and none comes nearer to the light than cos 45° of the corners' distance.
//!
//! It costs two or three triangles an edge, rebuilt each frame, and one fill of each shadow. The
//! shadows are hard, and their light is a point.

use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{BLACK, Geometry, Vertex};
use glam::Vec2;

/// The angle, in radians, by which [`rims`] looks to each side of a corner.
const SQUINT: f32 = 2e-4;

/// The shadows of `edges`, whole wherever they are within `reach` of the light.
pub fn extrude(light: Vec2, edges: &[Edge], reach: f32) -> Geometry {
    // One distance for all, so that edges which share an end share its far corner too.
    let far = 1.5 * edges.iter().flatten().map(|end| end.distance(light)).fold(reach, f32::max);
    let mut mesh = Geometry::default();
    for &[a, b] in edges {
        let turn = plane::turn(light, [a, b]);
        if turn == 0.0 {
            continue;
        }
        let (to_a, to_b) = ((a - light).normalize_or_zero(), (b - light).normalize_or_zero());
        // At right angles to the chord. The sum of the two directions would vanish near 180°.
        let bisector = || (to_a - to_b).perp().normalize() * turn.signum();
        let fifth = (to_a.dot(to_b) < 0.0).then(bisector);
        let outer =
            [Some(to_b), fifth, Some(to_a)].into_iter().flatten().map(|way| light + way * far);
        mesh.fan([a, b].into_iter().chain(outer).map(|at| Vertex::new(at.extend(0.0), BLACK)));
    }
    mesh
}

/// A stretch of the boundary between light and shadow. It lies along a ray from the light.
pub struct Rim {
    pub direction: Vec2,
    /// The distances from the light at which it starts and ends.
    pub span: [f32; 2],
    /// The direction of a ray just on its lit side.
    pub lit: Vec2,
}

/// Where the light's beams end sideways. A corner starts a rim if a ray just to one side of it
/// stops there, and a ray just to the other side goes on. It tests every corner against every
/// edge, so keep the result while nothing moves.
pub fn rims(light: Vec2, edges: &[Edge], reach: f32) -> Vec<Rim> {
    let mut corners: Vec<Vec2> = edges.iter().flatten().copied().collect();
    corners.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    corners.dedup();
    let rim = |corner: Vec2| {
        let (direction, distance) = ((corner - light).try_normalize()?, corner.distance(light));
        let sides = [-SQUINT, SQUINT].map(|angle| direction + direction.perp() * angle);
        let [a, b] = sides.map(|side| first_hit(light, side, edges).min(reach));
        let (short, long, lit) = if a < b { (a, b, sides[1]) } else { (b, a, sides[0]) };
        let stops_here = (short - distance).abs() < 0.05 && long > distance + 0.1;
        stops_here.then_some(Rim { direction, span: [distance, long], lit })
    };
    corners.into_iter().filter_map(rim).collect()
}

/// How far a ray from the light goes before an edge stops it.
pub fn first_hit(light: Vec2, direction: Vec2, edges: &[Edge]) -> f32 {
    edges
        .iter()
        .filter_map(|&edge| plane::ray_to_edge(light, direction, edge))
        .fold(f32::MAX, f32::min)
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
        assert_eq!(found.len(), 1);
        assert!(Vec2::from(found[0].span).abs_diff_eq(vec2(1.0, 4.0), 1e-3));
        assert!(found[0].lit.x < 0.0);
    }
}
