//! Paints the small things that stand in one cell of the map, from pebbles to the walkers' house.
//! Each cell gets its own variation from [`scatter`].

use super::noise::{scatter, seed_of_cell};
use super::palette::{self, DOORWAY, GOLD, Palette};
use super::shapes::placed_at;
use crate::games::beams::level::World;
use crate::kit::geometry::plane;
use crate::kit::gfx::{Color, Painter, Tint};
use glam::{IVec2, Vec2, vec2};

/// These shares of the cells that could have a pebble, or a tuft, do have one.
const PEBBLE_SHARE: f32 = 0.4;
const TUFT_SHARE: f32 = 0.4;

/// Paints a pebble in some cells of the ground, and nothing in the rest.
pub fn pebble(paint: &mut Painter, cell: IVec2, color: Color) {
    let seed = seed_of_cell(cell);
    if scatter(seed, 1) >= PEBBLE_SHARE {
        return;
    }
    let offset = vec2(scatter(seed, 2), scatter(seed, 3)) * 0.3;
    let centre = cell.as_vec2() + vec2(0.35, 0.45) + offset;
    let radii = vec2(1.0, 0.55) * (0.12 + 0.16 * scatter(seed, 4));

    let hexagon = plane::circle(6, scatter(seed, 5));
    let corners: Vec<Vec2> = hexagon.map(|corner| centre + corner * radii).collect();
    paint.polygon(&corners, color);
}

/// Paints sea grass, cinders or dry stalks on top of some cells, and nothing on the rest.
pub fn tuft(paint: &mut Painter, cell: IVec2, world: World) {
    let seed = seed_of_cell(cell);
    if scatter(seed, 6 + world as i32) >= TUFT_SHARE {
        return;
    }
    let root = cell.as_vec2() + vec2(0.3 + 0.4 * scatter(seed, 7), 0.05);
    let half_width = vec2(0.05, 0.0);

    for blade in -1..=1 {
        let height = 0.22 + 0.22 * scatter(seed, blade + 20);
        let tip = root + vec2(blade as f32 * 0.17, -height);
        paint.polygon(&[root - half_width, tip, root + half_width], palette::of(world).tuft);
    }
}

/// Paints pores, and fronds that hang below them, which make a cell of reef look like coral.
pub fn polyps(paint: &mut Painter, cell: IVec2, color: Color) {
    let seed = seed_of_cell(cell);
    for polyp in 0..3 {
        let x = 0.2 + 0.3 * polyp as f32;

        let pore = cell.as_vec2() + vec2(x, 0.45 + 0.3 * scatter(seed, polyp));
        let pore_radius = 0.05 + 0.05 * scatter(seed, polyp + 3);
        paint.disc(pore, pore_radius, color.shade(0.72));

        let frond = cell.as_vec2() + vec2(x, 0.95);
        let frond_radii = vec2(0.1, 0.08 + 0.16 * scatter(seed, polyp + 6));
        paint.ellipse(frond, frond_radii, color);
    }
}

pub fn thorns(paint: &mut Painter, cell: IVec2, world: World) {
    let palette = palette::of(world);
    let seed = seed_of_cell(cell);
    // Lava burns them down to stumps.
    let scale = if world == World::Lava { 0.2 } else { 1.0 };

    for spike in 0..3 {
        let root = cell.as_vec2() + vec2(0.17 + spike as f32 / 3.0, 1.08);
        let lean = scatter(seed, spike) * 0.3 - 0.15;
        let height = 0.75 + 0.3 * scatter(seed, spike + 3);

        let tip = root + vec2(lean, -height) * scale;
        let left = root - vec2(0.19, 0.0);
        let right = root + vec2(0.19, 0.0);
        paint.polygon(&[left, tip, right], palette.thorn);
        if world != World::Lava {
            paint.polygon(&[left.lerp(tip, 0.62), tip, right.lerp(tip, 0.62)], palette.thorn_tip);
        }
    }
}

/// Paints a bough along the bottom of a cell, for thorns that have no ground to grow from.
pub fn bough(paint: &mut Painter, cell: IVec2, color: Color) {
    let points = placed_at(cell.as_vec2(), &[[-0.05, 1.03], [0.5, 1.1], [1.05, 1.03]]);
    paint.line(&points, 0.22, color);
}

/// Paints an exit as a little house with a lit doorway.
pub fn house(paint: &mut Painter, cell: IVec2, palette: &Palette) {
    let doorstep = cell.as_vec2() + vec2(0.5, 1.0);
    let at = |right: f32, up: f32| doorstep + vec2(right, -up);
    paint.glow(at(0.0, 0.6), 2.0, DOORWAY.fade(0.4));

    let chimney = [at(0.3, 1.2), at(0.3, 1.95), at(0.52, 1.95), at(0.52, 1.2)];
    let walls = [at(-0.66, -0.1), at(-0.7, 1.2), at(0.0, 1.85), at(0.7, 1.2), at(0.66, -0.1)];
    let roof = [at(-0.88, 1.08), at(0.0, 1.9), at(0.88, 1.08)];
    paint.polygon(&chimney, palette.rock);
    paint.polygon(&walls, palette.rock);
    paint.line(&roof, 0.15, palette.rock_crust);

    let arch = at(0.0, 0.72);
    let doorway = [at(-0.36, 0.0), at(-0.36, 0.72), at(0.36, 0.72), at(0.36, 0.0)];
    let window = at(0.0, 1.4);
    paint.disc(arch, 0.36, DOORWAY);
    paint.polygon(&doorway, DOORWAY);
    paint.disc(window, 0.1, GOLD);
}
