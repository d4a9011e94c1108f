//! The four skylines. Each goes right round the wall, and has a sun or a moon to north and south.

use super::mural::{Coat, LENGTH, PANEL_WIDTH, PANELS, Wall};
use crate::games::neon::view::palette::shining;
use crate::kit::geometry::plane;
use crate::kit::gfx::{Color, hex};
use glam::{Vec2, vec2};

/// These are the distances along the wall to due north and due south.
const POLES: [f32; 2] = [0.0, LENGTH / 2.0];

const SUN_RADIUS: f32 = 1.75;
const SUN_MIDDLE_HEIGHT: f32 = 0.75;
/// A setting sun is cut into this many level slices, which are thicker toward its top.
const SUN_SLICES: usize = 7;

/// Lists where each panel begins.
fn panel_edges() -> impl Iterator<Item = f32> {
    (0..PANELS).map(|panel| panel as f32 * PANEL_WIDTH)
}

/// Returns whether a place is so near a sun or a moon that nothing tall should stand there.
fn is_near_pole(x: f32) -> bool {
    let past_pole = x % (LENGTH / 2.0);
    past_pole.min(LENGTH / 2.0 - past_pole) < 1.1 * PANEL_WIDTH
}

/// Paints jagged hills, with a striped sun setting in a valley.
pub fn hills(wall: &mut Wall) {
    let mut peaks = Vec::new();
    for (panel, x) in panel_edges().enumerate() {
        let most_added = if panel % 2 == 0 { 0.5 } else { 1.5 };
        let height = if is_near_pole(x) { 0.45 } else { 0.5 + wall.rng.unit() * most_added };
        peaks.push(vec2(x, height));
    }
    peaks.push(peaks[0].with_x(LENGTH));

    for slope in peaks.windows(2) {
        let left = slope[0];
        let right = slope[1];
        let color = if right.y > left.y { hex(0x5a3a34) } else { hex(0x3a2418) };
        wall.shape(Coat::Skyline, [left.with_y(0.0), right.with_y(0.0), right, left], color);
    }
    for x in POLES {
        add_setting_sun(wall, x);
    }
}

fn add_setting_sun(wall: &mut Wall, x: f32) {
    // `side` is -1 for the sun's left and 1 for its right.
    let rim = |side: f32, height: f32| {
        let rise = height - SUN_MIDDLE_HEIGHT;
        let half_width = (SUN_RADIUS.powi(2) - rise.powi(2)).max(0.0).sqrt();
        let color = hex(0xff7a3c).lerp(hex(0xffa060), height / 2.5);
        (vec2(x + side * half_width, height), shining(color, 0.3))
    };
    for slice in 0..SUN_SLICES {
        let bottom = 0.4 + slice as f32 * 0.3;
        let top = bottom + 0.15 + slice as f32 * 0.02;
        wall.blend(
            Coat::Heavens,
            [rim(-1.0, bottom), rim(1.0, bottom), rim(1.0, top), rim(-1.0, top)],
        );
    }
}

/// Paints tower blocks with a few lit windows, under a full moon.
pub fn city(wall: &mut Wall) {
    let width = PANEL_WIDTH / 2.0;
    for block in 0..2 * PANELS {
        let left = block as f32 * width;
        let tallest = if is_near_pole(left) { 0.8 } else { 2.6 };
        let height = wall.rng.range(0.5, tallest);
        let color = if block % 2 == 0 { hex(0x141830) } else { hex(0x1c2448) };
        wall.gradient(Coat::Skyline, vec2(left, 0.0), vec2(left + width, height), [color; 2]);
        add_windows(wall, left, height);
    }
    for x in POLES {
        add_disc(wall, vec2(x, 1.45), 0.6, shining(hex(0x90a8e0), 0.45));
    }
}

fn add_windows(wall: &mut Wall, left: f32, height: f32) {
    let storeys = (height / 0.35) as usize;
    for storey in 1..storeys {
        if wall.rng.unit() < 0.6 {
            let corner = vec2(left + wall.rng.range(0.12, 0.55), storey as f32 * 0.35);
            wall.gradient(Coat::Details, corner, corner + vec2(0.16, 0.1), [hex(0x6c6450); 2]);
        }
    }
}

/// Paints fir trees, under the northern lights.
pub fn forest(wall: &mut Wall) {
    let curtain = [shining(hex(0x208c70), 0.45), shining(hex(0x142c48), 0.15)];
    for left in panel_edges() {
        for step in 0..3 {
            let x = left + step as f32 * PANEL_WIDTH / 3.0;
            let hem = vec2(x, 1.5 + 0.45 * (x * 0.55).sin());
            wall.gradient(Coat::Heavens, hem, hem + vec2(0.3, 1.5), curtain);
        }

        let height = wall.rng.range(1.0, if is_near_pole(left) { 1.2 } else { 2.2 });
        add_fir(wall, left + 0.25 * PANEL_WIDTH, height);
        add_fir(wall, left + 0.75 * PANEL_WIDTH, 0.6 * height);
    }
}

/// Paints a tree of three tiers, each narrower than the one below.
fn add_fir(wall: &mut Wall, x: f32, height: f32) {
    for tier in [0.0, 1.0, 2.0] {
        let base = vec2(x, height * (0.1 + 0.25 * tier));
        let to_side = Vec2::X * height * (0.26 - 0.06 * tier);
        let corners = [base - to_side, base + to_side, base + Vec2::Y * height * 0.4];
        wall.shape(Coat::Skyline, corners, hex(0x0c2020));
    }
}

/// Paints sailing boats on a flat sea, with the sun coming up behind them.
pub fn harbour(wall: &mut Wall) {
    let sea_level = 0.6;
    let sea = [hex(0x483860), hex(0x905868)];
    for (panel, left) in panel_edges().enumerate() {
        wall.gradient(Coat::Skyline, vec2(left, 0.0), vec2(left + PANEL_WIDTH, sea_level), sea);
        if panel % 3 == 0 && !is_near_pole(left) {
            let size = wall.rng.range(0.9, 1.5);
            add_boat(wall, vec2(left, sea_level - 0.1), size);
        }
    }
    for x in POLES {
        add_disc(wall, vec2(x, sea_level), 1.2, shining(hex(0xffe0a0), 0.55));
    }
}

fn add_boat(wall: &mut Wall, keel: Vec2, size: f32) {
    let hull = vec![vec2(-0.35, 0.0), vec2(0.35, 0.0), vec2(0.5, 0.15), vec2(-0.5, 0.15)];
    let mainsail = vec![vec2(-0.45, 0.22), vec2(0.0, 0.22), vec2(0.0, 1.1)];
    let jib = vec![vec2(0.07, 0.22), vec2(0.45, 0.22), vec2(0.07, 0.9)];
    for part in [hull, mainsail, jib] {
        let corners = part.into_iter().map(|corner| keel + corner * size);
        wall.shape(Coat::Details, corners, hex(0x583048));
    }
}

fn add_disc(wall: &mut Wall, middle: Vec2, radius: f32, color: Color) {
    let rim = plane::circle(24, 0.0).map(|outward| middle + outward * radius);
    wall.shape(Coat::Heavens, rim, color);
}
