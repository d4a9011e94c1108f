//! Points, edges and polygons in two dimensions.

use glam::Vec2;
use std::f32::consts::TAU;

/// The two ends of a straight line.
pub type Edge = [Vec2; 2];

/// Returns the edges of a closed polygon. Two points make one edge, and one point makes none.
pub fn edges(points: &[Vec2]) -> impl Iterator<Item = Edge> {
    let count = match points.len() {
        0 | 1 => 0,
        2 => 1,
        corners => corners,
    };
    (0..count).map(|i| [points[i], points[(i + 1) % points.len()]])
}

/// Returns the corners of a rectangle, in the order that makes it face up once it is lifted into
/// the world.
pub fn rectangle(min: Vec2, max: Vec2) -> [Vec2; 4] {
    [min, min.with_y(max.y), max, max.with_y(min.y)]
}

/// Returns `count` points that are evenly spaced round the unit circle, from `phase` radians.
pub fn circle(count: usize, phase: f32) -> impl Iterator<Item = Vec2> + Clone {
    let step = TAU / count as f32;
    (0..count).map(move |i| Vec2::from_angle(phase + step * i as f32))
}

/// Returns the mean of some points.
pub fn middle(points: &[Vec2]) -> Vec2 {
    points.iter().sum::<Vec2>() / points.len() as f32
}

/// Says which way `edge` runs as seen from `eye`. The result is positive if the edge turns as from
/// +x to +y, negative if it turns the other way, and zero if it is seen edge-on. Its size is twice
/// the area of the triangle that the eye makes with the edge.
pub fn turn(eye: Vec2, edge: Edge) -> f32 {
    let [a, b] = edge;
    (a - eye).perp_dot(b - eye)
}

/// Returns whether `edge` stands between `eye` and `point`. Seen edge-on it hides nothing. Its ends
/// count as part of it, so that no light slips between two edges that meet.
pub fn hides(edge: Edge, eye: Vec2, point: Vec2) -> bool {
    let [a, b] = edge;
    let winding = turn(eye, edge);
    if winding == 0.0 {
        return false;
    }

    // Multiplying by the winding makes the tests the same whichever way the edge runs.
    let is_between_the_ends =
        winding * turn(eye, [a, point]) >= 0.0 && winding * turn(eye, [point, b]) >= 0.0;
    is_between_the_ends && winding * turn(point, edge) <= 0.0
}

/// Returns whether none of `edges` stands between `eye` and `point`.
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
pub fn is_in_sight(edges: &[Edge], eye: Vec2, point: Vec2) -> bool {
    !edges.iter().any(|&edge| hides(edge, eye, point))
}

/// Returns how far a ray from `origin` goes before it meets `edge`, in lengths of `direction`.
pub fn ray_to_edge(origin: Vec2, direction: Vec2, edge: Edge) -> Option<f32> {
    // The sign of each of these says which side of the ray's line that end is on.
    let [a, b] = edge;
    let side_of_a = direction.perp_dot(a - origin);
    let side_of_b = direction.perp_dot(b - origin);
    let crosses_the_line = side_of_a * side_of_b <= 0.0;

    let distance = turn(origin, edge) / (side_of_b - side_of_a);
    let is_ahead = distance > 0.0 && distance.is_finite();
    if crosses_the_line && is_ahead { Some(distance) } else { None }
}

/// Returns the point of `edge` that is nearest to `point`.
pub fn nearest_on_edge(edge: Edge, point: Vec2) -> Vec2 {
    let [a, b] = edge;
    // An edge may have no length, and must not be divided by zero.
    let length_squared = (b - a).length_squared().max(f32::MIN_POSITIVE);
    let share = (point - a).dot(b - a) / length_squared;
    a.lerp(b, share.clamp(0.0, 1.0))
}

/// Returns whether a point is inside a polygon, which may be wound either way. It is inside if a
/// ray from it toward +x crosses the outline an odd number of times.
pub fn contains(polygon: &[Vec2], point: Vec2) -> bool {
    if polygon.len() < 3 {
        return false;
    }

    let mut is_inside = false;
    for [a, b] in edges(polygon) {
        let spans_the_ray = (a.y > point.y) != (b.y > point.y);
        if spans_the_ray {
            let crossing_x = a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
            if point.x < crossing_x {
                is_inside = !is_inside;
            }
        }
    }
    is_inside
}

/// Returns `point` if it is inside the polygon, and otherwise the nearest point of the outline.
pub fn clamp_into(polygon: &[Vec2], point: Vec2) -> Vec2 {
    if contains(polygon, point) {
        return point;
    }
    edges(polygon)
        .map(|edge| nearest_on_edge(edge, point))
        .min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
        .unwrap_or(point)
}

/// Returns the least and the greatest corner of the box round some points.
pub fn bounds(points: impl IntoIterator<Item = Vec2>) -> (Vec2, Vec2) {
    let mut min = Vec2::MAX;
    let mut max = Vec2::MIN;
    for point in points {
        min = min.min(point);
        max = max.max(point);
    }
    (min, max)
}

/// Returns `from`, moved toward `goal` by no more than `reach`.
pub fn approach(from: Vec2, goal: Vec2, reach: f32) -> Vec2 {
    let distance = from.distance(goal);
    if distance <= reach {
        return goal;
    }
    from + (goal - from) * (reach / distance)
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn an_edge_hides_only_what_is_behind_it() {
        let left = vec2(-1.0, 1.0);
        let right = vec2(1.0, 1.0);
        for edge in [[left, right], [right, left]] {
            assert!(hides(edge, Vec2::ZERO, vec2(1.9, 2.0)));
            assert!(!hides(edge, Vec2::ZERO, vec2(2.1, 2.0)));
            assert!(!hides(edge, Vec2::ZERO, vec2(0.0, 0.9)));
            assert!(!hides(edge, Vec2::ZERO, vec2(0.0, -2.0)));
            assert!(!hides(edge, vec2(0.0, 1.0), vec2(0.0, 2.0)), "seen edge-on");
            assert_eq!(ray_to_edge(Vec2::ZERO, Vec2::Y, edge), Some(1.0));
            assert_eq!(ray_to_edge(Vec2::ZERO, -Vec2::Y, edge), None);
        }
    }

    #[test]
    fn a_point_in_a_notch_is_clamped_to_its_nearest_side() {
        let l_shape = [[0., 0.], [4., 0.], [4., 1.], [1., 1.], [1., 4.], [0., 4.]].map(Vec2::from);
        assert_eq!(clamp_into(&l_shape, vec2(0.5, 3.0)), vec2(0.5, 3.0));
        assert_eq!(clamp_into(&l_shape, vec2(2.5, 2.0)), vec2(2.5, 1.0));
    }
}
