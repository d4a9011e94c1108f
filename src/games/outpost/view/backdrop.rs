//! The sky, a moon and two ranges of mesas. They move with the camera, so that they never come any
//! nearer, and they are painted from back to front.

use crate::games::outpost::arena::Arena;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Color, Geometry, Vertex, WHITE, hex};
use crate::kit::sim::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

/// The sky is a tube round the camera. This and every other length here is in metres.
const SKY_RADIUS: f32 = 300.0;
const SKY_SIDES: usize = 24;
/// The sun's glow grows from the horizon toward this height.
const GLOW_HEIGHT: f32 = 25.0;
/// Above this height, the haze has given way to the colour overhead.
const HAZE_HEIGHT: f32 = 75.0;
/// The tube is cut into bands at these heights, and its colour is blended across each.
const SKY_BANDS: [[f32; 2]; 4] =
    [[-60.0, 0.0], [0.0, GLOW_HEIGHT], [GLOW_HEIGHT, HAZE_HEIGHT], [HAZE_HEIGHT, 450.0]];

const MOON_CENTRE: Vec3 = vec3(85.0, 42.0, -280.0);
const MOON_RADIUS: f32 = 26.0;
const MOON_SIDES: usize = 32;

const MESA_SEED: u64 = 11;
const MESA_SEGMENTS: usize = 120;
/// The mesas stand at this share of the sky's radius.
const MESA_DISTANCE: f32 = 0.9;
/// At each segment, there is this chance that a plateau ends and one of another height begins.
const CLIFF_CHANCE: f32 = 0.45;
const ROCK: Color = hex(0xe0a0b0);
/// The farther range comes first.
const MESA_RANGES: [MesaRange; 2] =
    [MesaRange { tallest: 26.0, clarity: 0.22 }, MesaRange { tallest: 15.0, clarity: 0.42 }];

struct MesaRange {
    tallest: f32,
    /// Its tops show this share of the rock's colour through the haze.
    clarity: f32,
}

struct SkyColors {
    haze: Color,
    overhead: Color,
    sunlight: Color,
    /// This is the level direction to the sun.
    to_sun: Vec2,
}

impl SkyColors {
    fn at(&self, direction: Vec2, height: f32) -> Color {
        let clear_sky = self.haze.lerp(self.overhead, (height / HAZE_HEIGHT).clamp(0.0, 1.0));
        // This is 1 toward the sun, and 0 away from it.
        let sunward = direction.dot(self.to_sun) * 0.5 + 0.5;
        let glow = sunward.powi(3) * (height / GLOW_HEIGHT).clamp(0.0, 0.7);
        clear_sky.lerp(self.sunlight, glow)
    }
}

pub fn geometry(arena: &Arena) -> Geometry {
    let sky = SkyColors {
        haze: hex(arena.fog.color.rgb),
        overhead: hex(arena.fog.overhead.rgb),
        // A weak sun, such as a moon stands for, hardly brightens the sky.
        sunlight: hex(arena.fog.color.rgb)
            .lerp(hex(arena.sun.color.rgb), arena.sun.strength.min(1.0)),
        to_sun: arena.sun.toward.xz().normalize_or_zero(),
    };

    let mut backdrop = Geometry::default();
    add_sky(&mut backdrop, &sky);
    add_moon(&mut backdrop, &sky);
    let mut rng = Rng::new(MESA_SEED);
    for range in &MESA_RANGES {
        add_mesas(&mut backdrop, &sky, range, &mut rng);
    }
    backdrop
}

fn add_sky(backdrop: &mut Geometry, sky: &SkyColors) {
    let corner = |direction: Vec2, height: f32| {
        Vertex::new(lift(direction * SKY_RADIUS, height), sky.at(direction, height))
    };
    let directions: Vec<Vec2> = plane::circle(SKY_SIDES, 0.0).collect();
    for [from, to] in plane::edges(&directions) {
        for [low, high] in SKY_BANDS {
            backdrop.fan([
                corner(from, low),
                corner(to, low),
                corner(to, high),
                corner(from, high),
            ]);
        }
    }
}

fn add_moon(backdrop: &mut Geometry, sky: &SkyColors) {
    let mut corners = vec![moon_corner(sky, Vec2::ZERO)];
    for on_rim in plane::circle(MOON_SIDES, 0.0) {
        corners.push(moon_corner(sky, on_rim));
    }
    // The fan is closed by the first corner of the rim.
    corners.push(corners[1]);
    backdrop.fan(corners);
}

/// `on_disc` is measured from the moon's centre, in radii. The side toward the sun is the brighter.
fn moon_corner(sky: &SkyColors, on_disc: Vec2) -> Vertex {
    let position = MOON_CENTRE + (on_disc * MOON_RADIUS).extend(0.0);
    let sky_behind = sky.at(position.xz().normalize(), position.y);

    let bright_side = vec2(sky.to_sun.x, 0.4);
    let brightness = (0.45 + 0.55 * on_disc.dot(bright_side)).clamp(0.08, 1.0);
    Vertex::new(position, sky_behind.lerp(WHITE, 0.55 * brightness))
}

/// Adds a wall all round the camera, whose foot is lost in the haze.
fn add_mesas(backdrop: &mut Geometry, sky: &SkyColors, range: &MesaRange, rng: &mut Rng) {
    let directions: Vec<Vec2> = plane::circle(MESA_SEGMENTS, 0.0).collect();
    let heights = skyline(range, rng);
    let top_color = sky.haze.lerp(sky.overhead * ROCK, range.clarity);

    let corner = |segment: usize, height: f32| {
        let position = lift(directions[segment] * SKY_RADIUS * MESA_DISTANCE, height);
        Vertex::new(position, sky.haze.lerp(top_color, (height / range.tallest).sqrt()))
    };
    for segment in 0..MESA_SEGMENTS {
        let next = (segment + 1) % MESA_SEGMENTS;
        backdrop.fan([
            corner(segment, 0.0),
            corner(next, 0.0),
            corner(next, heights[next]),
            corner(segment, heights[segment]),
        ]);
    }
}

/// Returns a height for each segment. They run in plateaus, which are rough by up to a metre.
fn skyline(range: &MesaRange, rng: &mut Rng) -> Vec<f32> {
    let mut heights = Vec::new();
    let mut plateau = 0.0;
    for _ in 0..MESA_SEGMENTS {
        if rng.chance(CLIFF_CHANCE) {
            plateau = range.tallest * rng.range(0.15, 1.0);
        }
        heights.push(plateau + rng.unit());
    }
    heights
}
