//! Makes the mesh of a level's shadows, at a cost that is bounded however many edges it has.
//!
//! Extrusion fills every edge's shadow, so thousands of long edges would fill the picture thousands
//! of times. Where they would, this casts a fan of rays from the lantern instead, finds the nearest
//! edge on each, and fills what lies beyond only once. That is right to about a pixel.

use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{BLACK, Geometry, Vertex};
use crate::kit::ui::Rect;
use crate::techniques::extrusion::extrude;
use glam::Vec2;
use std::f32::consts::{PI, TAU};
use std::ops::Range;

/// Shadows are extruded while their angles add up to no more than this many full turns.
const MOST_TURNS: f32 = 16.0;
/// A fan is cut into this many wedges, and has a ray on each side of each.
const WEDGES: usize = 4096;
/// A fan's shadows end this many times as far away as the picture does.
const OVERSHOOT: f32 = 1.01;

/// Returns the shadows of `edges`, which have no holes in `area`. No part of that is further from
/// the lantern than `reach`.
pub fn mesh(lantern: Vec2, edges: &[Edge], area: Rect, reach: f32) -> Geometry {
    let total_angle: f32 = edges.iter().map(|&edge| angle_filled(edge, lantern)).sum();
    if total_angle <= MOST_TURNS * TAU {
        return extrude(lantern, edges, reach);
    }

    let mut fan = Fan::over(area, lantern, reach * OVERSHOOT);
    for &edge in edges {
        fan.stop_at(edge);
    }
    fan.shadows()
}

/// Returns the angle between an edge's ends, as seen from the lantern.
fn angle_filled([a, b]: Edge, lantern: Vec2) -> f32 {
    signed_angle(a - lantern, b - lantern).abs()
}

/// Returns the turn from one direction to another, from −π to π. It is exact even when it is tiny.
fn signed_angle(from: Vec2, to: Vec2) -> f32 {
    from.perp_dot(to).atan2(from.dot(to))
}

struct Fan {
    lantern: Vec2,
    /// The rays spread `half_angle` radians to each side of this direction.
    middle: Vec2,
    half_angle: f32,
    rays: Vec<FanRay>,
    /// A ray that no edge stops is this long.
    far: f32,
}

struct FanRay {
    direction: Vec2,
    length: f32,
}

impl Fan {
    /// Makes a fan that covers `area`. From a lantern far outside it, no ray is wasted elsewhere.
    fn over(area: Rect, lantern: Vec2, far: f32) -> Self {
        let to_centre = area.center() - lantern;
        let radius = area.size().length() / 2.0;
        let is_outside = to_centre.length() > radius;
        let half_angle = if is_outside { (radius / to_centre.length()).asin() } else { PI };
        let middle = to_centre.normalize_or(Vec2::X);

        let mut rays = Vec::new();
        for index in 0..=WEDGES {
            let angle = half_angle * (2.0 * index as f32 / WEDGES as f32 - 1.0);
            rays.push(FanRay { direction: Vec2::from_angle(angle).rotate(middle), length: far });
        }
        Self { lantern, middle, half_angle, rays, far }
    }

    /// Shortens the rays that an edge stands in the way of.
    fn stop_at(&mut self, edge: Edge) {
        let [a, b] = edge;
        let turn = plane::turn(self.lantern, edge);
        if turn == 0.0 {
            return;
        }

        let angle_of_a = signed_angle(self.middle, a - self.lantern);
        let angle_of_b = signed_angle(self.middle, b - self.lantern);
        let low = angle_of_a.min(angle_of_b);
        let high = angle_of_a.max(angle_of_b);
        // An edge fills less than half a turn, so one that seems to fill more goes round the back.
        let spans = if high - low <= PI {
            vec![self.rays_between(low, high)]
        } else {
            vec![self.rays_between(-TAU, low), self.rays_between(high, TAU)]
        };

        let along = b - a;
        for span in spans {
            for ray in &mut self.rays[span] {
                let distance = turn / ray.direction.perp_dot(along);
                if distance > 0.0 && distance < ray.length {
                    ray.length = distance;
                }
            }
        }
    }

    /// Returns the indices of the rays whose angles from the middle are from `low` to `high`.
    fn rays_between(&self, low: f32, high: f32) -> Range<usize> {
        let first_from = |angle: f32| {
            let share = (angle / self.half_angle + 1.0) / 2.0;
            let index = (share * WEDGES as f32).ceil() as usize;
            index.min(self.rays.len())
        };
        first_from(low)..first_from(high)
    }

    /// Fills each wedge from where its two rays stop.
    fn shadows(&self) -> Geometry {
        let mut mesh = Geometry::default();
        for pair in self.rays.windows(2) {
            let corners = [
                pair[0].direction * pair[0].length,
                pair[1].direction * pair[1].length,
                pair[1].direction * self.far,
                pair[0].direction * self.far,
            ];
            mesh.fan(corners.map(|corner| Vertex::new((self.lantern + corner).extend(0.0), BLACK)));
        }
        mesh
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::sim::Rng;
    use glam::vec2;

    const AREA: Rect = Rect::new(0.0, 0.0, 32.0, 18.0);

    fn point_in(area: Rect, rng: &mut Rng) -> Vec2 {
        area.point() + area.size() * vec2(rng.unit(), rng.unit())
    }

    fn triangles_of(mesh: &Geometry) -> Vec<[Vec2; 3]> {
        let corner = |index: usize| mesh.vertices[index].position.truncate();
        mesh.triangles().map(|triangle| triangle.map(corner)).collect()
    }

    #[test]
    fn ten_thousand_long_edges_shade_what_rays_say_and_shade_it_once() {
        let mut rng = Rng::new(1);
        let thicket = Rect::new(5.0, 6.0, 9.0, 6.0);
        let mut edges = Vec::new();
        for _ in 0..10_000 {
            edges.push([point_in(thicket, &mut rng), point_in(thicket, &mut rng)]);
        }

        // The first lantern has the thicket at its back, and the last is outside the picture.
        for lantern in [vec2(15.0, 9.0), vec2(16.0, 2.0), vec2(3.0, 9.0), vec2(-40.0, -9.0)] {
            let triangles = triangles_of(&mesh(lantern, &edges, AREA, 100.0));
            assert_eq!(triangles.len(), 2 * WEDGES);

            let mut wrong = 0;
            for _ in 0..200 {
                let point = point_in(AREA, &mut rng);
                let is_hidden = edges.iter().any(|&edge| plane::hides(edge, lantern, point));
                let over = triangles.iter().filter(|corners| plane::contains(*corners, point));
                if over.count() != usize::from(is_hidden) {
                    wrong += 1;
                }
            }
            // A point may be within a wedge's width of a shadow's side.
            assert!(wrong <= 1, "{wrong} points are wrong from {lantern}");
        }
    }
}
