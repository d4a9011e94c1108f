//! Points, edges and polygons in two dimensions.

use glam::Vec2;

pub type Edge = [Vec2; 2];

/// The edges of a closed polygon. Two points make one edge.
pub fn edges(points: &[Vec2]) -> impl Iterator<Item = Edge> {
    let count = if points.len() < 3 { points.len() / 2 } else { points.len() };
    (0..count).map(|i| [points[i], points[(i + 1) % points.len()]])
}

/// The corners of a rectangle, wound so that lifted into the world it faces up.
pub fn rectangle(min: Vec2, max: Vec2) -> [Vec2; 4] {
    [min, min.with_y(max.y), max, max.with_y(min.y)]
}

/// Points evenly spaced round the unit circle, starting at `phase` radians.
pub fn circle(count: usize, phase: f32) -> impl Iterator<Item = Vec2> + Clone {
    let step = std::f32::consts::TAU / count as f32;
    (0..count).map(move |i| Vec2::from_angle(phase + step * i as f32))
}

/// Which way `edge` turns as seen from `eye`: positive, negative, or zero when seen edge-on.
pub fn turn(eye: Vec2, [a, b]: Edge) -> f32 {
    (a - eye).perp_dot(b - eye)
}

/// Whether `edge` stands between `eye` and `point`. Seen edge-on it hides nothing, and its ends
/// count, so no light slips between two edges that meet.
pub fn hides(edge: Edge, eye: Vec2, point: Vec2) -> bool {
    let [a, b] = edge;
    let side = turn(eye, edge);
    side != 0.0
        && side * turn(eye, [a, point]) >= 0.0
        && side * turn(eye, [point, b]) >= 0.0
        && side * turn(point, edge) <= 0.0
}

/// How many lengths of `direction` a ray from `origin` goes before it meets `edge`.
pub fn ray_to_edge(origin: Vec2, direction: Vec2, edge: Edge) -> Option<f32> {
    let [a, b] = edge.map(|end| direction.perp_dot(end - origin));
    let distance = turn(origin, edge) / (b - a);
    (a * b <= 0.0 && distance > 0.0 && distance.is_finite()).then_some(distance)
}

pub fn nearest_on_edge([a, b]: Edge, point: Vec2) -> Vec2 {
    let along = (point - a).dot(b - a) / (b - a).length_squared().max(f32::MIN_POSITIVE);
    a.lerp(b, along.clamp(0.0, 1.0))
}

/// By the even-odd rule, so the winding does not matter.
pub fn contains(polygon: &[Vec2], point: Vec2) -> bool {
    let crosses = |&[a, b]: &Edge| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    polygon.len() > 2 && edges(polygon).filter(crosses).count() % 2 == 1
}

/// `point` if it is in the polygon, and otherwise the nearest point of its outline.
pub fn clamp_into(polygon: &[Vec2], point: Vec2) -> Vec2 {
    if contains(polygon, point) {
        return point;
    }
    edges(polygon)
        .map(|edge| nearest_on_edge(edge, point))
        .min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
        .unwrap_or(point)
}

/// The least and greatest corners of the box round some points.
pub fn bounds(points: impl IntoIterator<Item = Vec2>) -> (Vec2, Vec2) {
    let empty = (Vec2::MAX, Vec2::MIN);
    points.into_iter().fold(empty, |(min, max), point| (min.min(point), max.max(point)))
}

/// Moves toward `goal` by at most `reach`.
pub fn approach(from: Vec2, goal: Vec2, reach: f32) -> Vec2 {
    let distance = from.distance(goal);
    if distance <= reach { goal } else { from + (goal - from) * (reach / distance) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn an_edge_hides_only_what_is_behind_it() {
        let [a, b] = [vec2(-1.0, 1.0), vec2(1.0, 1.0)];
        for edge in [[a, b], [b, a]] {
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
        let ell = [[0., 0.], [4., 0.], [4., 1.], [1., 1.], [1., 4.], [0., 4.]].map(Vec2::from);
        assert_eq!(clamp_into(&ell, vec2(0.5, 3.0)), vec2(0.5, 3.0));
        assert_eq!(clamp_into(&ell, vec2(2.5, 2.0)), vec2(2.5, 1.0));
    }
}
