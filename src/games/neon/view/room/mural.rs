//! Models the round wall, which is painted with hills, stars and two setting suns.
//!
//! A point of the wall is a `Vec2`: its x is the distance along the wall from due north, and its y
//! is its height. The wall faces inward, so a camera that is outside it sees through it.

use super::RADIUS;
use crate::games::neon::view::palette::CEILING;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Color, Geometry, Vertex, hex};
use crate::kit::sim::Rng;
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The wall is made of this many flat panels.
const PANELS: usize = 48;
const PANEL_WIDTH: f32 = TAU * RADIUS / PANELS as f32;
/// The hills are low at the left edges of these panels, so that each sun has a valley to set in.
const VALLEYS: [usize; 6] = [0, 1, 23, 24, 25, 47];

const SUN_RADIUS: f32 = 1.75;
const SUN_MIDDLE_HEIGHT: f32 = 0.75;
/// A sun is cut into this many level slices, which are thicker toward its top.
const SUN_SLICES: usize = 7;

/// Each coat of paint stands this much further into the room than the one before, to be in front.
const COAT_THICKNESS: f32 = 0.06;

#[derive(Clone, Copy)]
enum Coat {
    Sky,
    SunsAndStars,
    Hills,
    Skirting,
}

/// A gradient has one colour at one height.
#[derive(Clone, Copy)]
struct ColorStop {
    height: f32,
    color: Color,
}

const SKY_BOTTOM: ColorStop = ColorStop { height: 0.0, color: hex(0xb04aa8) };
const SKY_MIDDLE: ColorStop = ColorStop { height: 3.0, color: hex(0x41236b) };
const SKY_TOP: ColorStop = ColorStop { height: 9.0, color: CEILING };
const SKIRTING_BOTTOM: ColorStop = ColorStop { height: 0.0, color: hex(0x6a4aa8) };
const SKIRTING_TOP: ColorStop = ColorStop { height: 0.22, ..SKIRTING_BOTTOM };

pub fn model() -> Geometry {
    let mut wall = Geometry::default();
    let mut rng = Rng::new(7);
    let skyline = skyline(&mut rng);

    for panel in 0..PANELS {
        let left = panel as f32 * PANEL_WIDTH;
        let right = (panel + 1) as f32 * PANEL_WIDTH;

        add_band(&mut wall, Coat::Skirting, left, right, SKIRTING_BOTTOM, SKIRTING_TOP);
        add_hill(&mut wall, vec2(left, skyline[panel]), vec2(right, skyline[(panel + 1) % PANELS]));
        add_band(&mut wall, Coat::Sky, left, right, SKY_BOTTOM, SKY_MIDDLE);
        add_band(&mut wall, Coat::Sky, left, right, SKY_MIDDLE, SKY_TOP);
        add_star(&mut wall, vec2(left + rng.unit() * PANEL_WIDTH, rng.range(2.2, 6.0)));
    }

    add_sun(&mut wall, 0.0);
    add_sun(&mut wall, TAU * RADIUS / 2.0);
    wall
}

/// Returns the hills' height at the left edge of each panel. Every other one is a peak.
fn skyline(rng: &mut Rng) -> Vec<f32> {
    let mut heights = Vec::new();
    for panel in 0..PANELS {
        let most_added = if panel % 2 == 0 { 0.5 } else { 1.5 };
        heights.push(0.5 + rng.unit() * most_added);
    }
    for panel in VALLEYS {
        heights[panel] = 0.45;
    }
    heights
}

/// Returns the vertex at a point of the wall.
fn vertex(coat: Coat, at: Vec2, color: Color) -> Vertex {
    let radius = RADIUS - COAT_THICKNESS * f32::from(coat as u8);
    let on_floor = Vec2::from_angle(at.x / RADIUS - FRAC_PI_2) * radius;
    Vertex::new(lift(on_floor, at.y), color)
}

fn add_band(
    wall: &mut Geometry,
    coat: Coat,
    left: f32,
    right: f32,
    bottom: ColorStop,
    top: ColorStop,
) {
    wall.fan([
        vertex(coat, vec2(left, bottom.height), bottom.color),
        vertex(coat, vec2(right, bottom.height), bottom.color),
        vertex(coat, vec2(right, top.height), top.color),
        vertex(coat, vec2(left, top.height), top.color),
    ]);
}

/// Fills the wall under one stretch of the skyline. Slopes that rise to the right are lighter.
fn add_hill(wall: &mut Geometry, top_left: Vec2, top_right: Vec2) {
    let color = if top_right.y > top_left.y { hex(0x5a3a34) } else { hex(0x3a2418) };
    let corners = [top_left.with_y(0.0), top_right.with_y(0.0), top_right, top_left];
    wall.fan(corners.map(|corner| vertex(Coat::Hills, corner, color)));
}

fn add_star(wall: &mut Geometry, at: Vec2) {
    let corners = plane::circle(4, 0.0).map(|outward| at + outward * 0.05);
    wall.fan(corners.map(|corner| vertex(Coat::SunsAndStars, corner, hex(0x9c9cf0))));
}

fn add_sun(wall: &mut Geometry, x: f32) {
    for slice in 0..SUN_SLICES {
        let bottom = 0.4 + slice as f32 * 0.3;
        let thickness = 0.15 + slice as f32 * 0.02;
        let top = bottom + thickness;
        wall.fan([
            sun_rim(x, -1.0, bottom),
            sun_rim(x, 1.0, bottom),
            sun_rim(x, 1.0, top),
            sun_rim(x, -1.0, top),
        ]);
    }
}

/// Returns the vertex on a sun's rim at one height. `side` is -1 for its left and 1 for its right.
fn sun_rim(x: f32, side: f32, height: f32) -> Vertex {
    let half_width = (SUN_RADIUS.powi(2) - (height - SUN_MIDDLE_HEIGHT).powi(2)).max(0.0).sqrt();
    let color = hex(0xff7a3c).lerp(hex(0xffa060), height / 2.5);
    vertex(Coat::SunsAndStars, vec2(x + side * half_width, height), color)
}
