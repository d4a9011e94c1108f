//! The sky, a moon and two ranges of mesas. They stay round the camera, and are painted from back
//! to front.

use crate::games::outpost::arena::Arena;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Geometry, Vertex, WHITE, hex};
use crate::kit::sim::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

const DISTANCE: f32 = 300.0;
const SEGMENTS: usize = 120;

pub fn geometry(arena: &Arena) -> Geometry {
    let (haze, overhead, sunlight) =
        (hex(arena.fog.color.rgb), hex(arena.fog.overhead.rgb), hex(arena.sun.color.rgb));
    let to_sun = arena.sun.toward.xz().normalize_or_zero();
    let sky = |way: Vec2, height: f32| {
        let glow = (way.dot(to_sun) * 0.5 + 0.5).powi(3) * (height / 25.0).clamp(0.0, 0.7);
        haze.lerp(overhead, (height / 75.0).clamp(0.0, 1.0)).lerp(sunlight, glow)
    };
    let mut backdrop = Geometry::default();
    for [a, b] in plane::edges(&plane::circle(24, 0.0).collect::<Vec<_>>()) {
        for [low, high] in [[-60.0, 0.0], [0.0, 25.0], [25.0, 75.0], [75.0, 450.0]] {
            backdrop.fan(
                [(a, low), (b, low), (b, high), (a, high)]
                    .map(|(way, y)| Vertex::new(lift(way * DISTANCE, y), sky(way, y))),
            );
        }
    }

    let moon = |at: Vec2| {
        let point = Vec3::new(85.0 + at.x * 26.0, 42.0 + at.y * 26.0, -280.0);
        let lit = (0.45 + 0.55 * at.dot(vec2(to_sun.x, 0.4))).clamp(0.08, 1.0);
        Vertex::new(point, sky(point.xz().normalize(), point.y).lerp(WHITE, 0.55 * lit))
    };
    backdrop.fan([Vec2::ZERO].into_iter().chain(plane::circle(32, 0.0).cycle().take(33)).map(moon));

    let (ways, mut rng) = (plane::circle(SEGMENTS, 0.0).collect::<Vec<_>>(), Rng::new(11));
    for (tallest, depth) in [(26.0, 0.22), (15.0, 0.42)] {
        let mut level = 0.0;
        let mut plateau = || {
            if rng.chance(0.45) {
                level = tallest * rng.range(0.15, 1.0);
            }
            level + rng.unit()
        };
        let heights: Vec<f32> = ways.iter().map(|_| plateau()).collect();
        let top = haze.lerp(overhead * hex(0xe0a0b0), depth);
        for (i, next) in (0..SEGMENTS).map(|i| (i, (i + 1) % SEGMENTS)) {
            let corners = [(i, 0.0), (next, 0.0), (next, heights[next]), (i, heights[i])];
            backdrop.fan(corners.map(|(i, y)| {
                Vertex::new(lift(ways[i] * DISTANCE * 0.9, y), haze.lerp(top, (y / tallest).sqrt()))
            }));
        }
    }
    backdrop
}
