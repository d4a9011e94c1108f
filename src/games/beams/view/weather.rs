//! Paints what moves in each world by itself, such as kelp, ripples and snow. All of it is worked out
//! from the time, so it keeps no state. `time` is in real seconds, and runs on while play is stopped.

use super::noise::scatter;
use super::palette::{self, EMBER, GOLD};
use super::scenery::horizon;
use super::shapes::{fill_rect, placed_at, slots_across};
use super::sheets::{Sheet, Sheets};
use crate::games::beams::level::{Tile, World};
use crate::games::beams::sim::Puzzle;
use crate::kit::gfx::{Color, Painter, Tint, WHITE};
use crate::kit::sim::Grid;
use crate::kit::ui::Rect;
use glam::{IVec2, Vec2, vec2};

/// Sunbeams and stems of kelp are about this many cells apart.
const SUNBEAM_SPACING: f32 = 7.0;
const KELP_SPACING: f32 = 3.0;

/// Paints the sunbeams and the kelp of the water world.
pub fn paint(sheets: &mut Sheets, puzzle: &Puzzle, world: World, time: f32) {
    if world == World::Water {
        let area = sheets.area;
        let sea_bed = horizon(puzzle);
        for slot in slots_across(area, SUNBEAM_SPACING) {
            sunbeam(sheets.on(Sheet::Near), slot, area.y, sea_bed, time);
        }
        for slot in slots_across(area, KELP_SPACING) {
            kelp(sheets.on(Sheet::Near), slot, sea_bed, time);
        }
    }
}

pub fn paint_vents_and_ripples(sheets: &mut Sheets, puzzle: &Puzzle, world: World, time: f32) {
    for (cell, tile) in puzzle.tiles.iter() {
        match tile {
            Tile::Vent => vent(sheets.on(Sheet::Pools), cell.as_vec2(), world, time),
            Tile::Pool if world != World::Winter && is_open_above(&puzzle.tiles, cell) => {
                ripple(sheets.on(Sheet::Pools), cell.as_vec2(), world, time);
            }
            _ => {}
        }
    }
}

/// Paints the bubbles, embers or snowflakes that drift across a world.
pub fn paint_specks(sheets: &mut Sheets, world: World, time: f32) {
    let area = sheets.area;
    let paint = sheets.on(Sheet::Near);
    let (count, velocity) = match world {
        World::Water => (18, vec2(0.0, -0.7)),
        World::Lava => (50, vec2(0.4, -1.4)),
        World::Winter => (70, vec2(-0.45, 1.0)),
    };

    for speck in 0..count {
        // A nearer speck is both larger and faster.
        let nearness = 0.5 + scatter(speck, 1);
        let start = vec2(scatter(speck, 2), scatter(speck, 3)) * area.size();
        let sway = (time * nearness * 1.5 + speck as f32).sin() * 0.2;
        let drifted = start + velocity * nearness * time + vec2(sway, 0.0);
        // A speck that leaves by one side comes back in by the other.
        let at = area.point() + drifted.rem_euclid(area.size());

        match world {
            World::Water => {
                paint.ring(at, 0.09 * nearness, 0.025, palette::of(world).faint.fade(0.4));
            }
            World::Lava => paint.disc(at, 0.045 * nearness, GOLD.lerp(EMBER, scatter(speck, 4))),
            World::Winter => paint.disc(at, 0.065 * nearness, WHITE),
        }
    }
}

fn is_open_above(tiles: &Grid<Tile>, cell: IVec2) -> bool {
    !matches!(tiles.get(cell - IVec2::Y), Some(Tile::Pool | Tile::Rock))
}

/// Paints a shaft of light that slants down through the water, widening as it fades.
fn sunbeam(paint: &mut Painter, slot: i32, surface: f32, sea_bed: f32, time: f32) {
    let sway = (time * 0.3 + slot as f32).sin() * 0.5;
    let top = vec2(slot as f32 * SUNBEAM_SPACING + 3.0 * scatter(slot, 1) + sway, surface);
    let foot = vec2(top.x - (sea_bed - surface) * 0.3, sea_bed - 2.0);
    let width = vec2(0.5 + scatter(slot, 2), 0.0);

    let light = palette::of(World::Water).faint;
    let bright = light.fade(0.09 + 0.04 * (time * 0.7 + slot as f32 * 2.0).sin());
    let clear = light.fade(0.0);
    paint.shaded([
        (top, bright),
        (top + width, bright),
        (foot + width * 2.0, clear),
        (foot, clear),
    ]);
}

/// Paints a stem that sways more toward its tip, with leaves on alternate sides.
fn kelp(paint: &mut Painter, slot: i32, sea_bed: f32, time: f32) {
    let color = palette::of(World::Water).near_scenery.shade(0.9);
    let root = vec2((slot as f32 + scatter(slot, 3)) * KELP_SPACING, sea_bed + 0.2);
    let joints = 4 + (scatter(slot, 4) * 6.0) as usize;

    let mut stem = Vec::new();
    for joint in 0..=joints {
        let height = 0.55 * joint as f32;
        let sway = (time * 0.9 + slot as f32 - height).sin() * 0.045 * joint as f32;
        stem.push(root + vec2(sway, -height));
    }
    paint.line(&stem, 0.07, color);

    for joint in 2..=joints {
        let angle = if joint.is_multiple_of(2) { -0.6 } else { 0.6 };
        let along_stem = stem[joint] - stem[joint - 1];
        let leaf = Vec2::from_angle(angle).rotate(along_stem) * 1.5;
        let belly = leaf.perp() * 0.16;
        let outline = [Vec2::ZERO, leaf * 0.45 + belly, leaf, leaf * 0.45 - belly];
        paint.polygon(&outline.map(|offset| stem[joint] + offset), color);
    }
}

/// In lava a vent is a blast of rising chevrons. The other worlds show one faint chevron as a sign.
fn vent(paint: &mut Painter, corner: Vec2, world: World, time: f32) {
    if world == World::Lava {
        for start in [0.0, 0.5] {
            let y = (start - time * 2.0).rem_euclid(1.0);
            chevron(paint, corner, y, 0.07, EMBER);
        }
        fill_rect(paint, Rect::new(corner.x + 0.05, corner.y, 0.9, 1.0), EMBER.fade(0.18));
    } else {
        let color = palette::of(world).faint.lerp(EMBER, 0.45).fade(0.75);
        chevron(paint, corner, 0.5, 0.06, color);
    }
}

/// Paints a chevron that points up, `y` below the top left corner of a cell.
fn chevron(paint: &mut Painter, corner: Vec2, y: f32, width: f32, color: Color) {
    let points = placed_at(corner, &[[0.22, y + 0.14], [0.5, y - 0.14], [0.78, y + 0.14]]);
    paint.line(&points, width, color);
}

/// Paints a wave along the top of a cell. It depends on the map's x, so it joins up with the next.
fn ripple(paint: &mut Painter, corner: Vec2, world: World, time: f32) {
    let crest = [0.0, 0.33, 0.67, 1.0].map(|x| {
        let swell = ((corner.x + x) * 2.6 + time * 2.4).sin();
        corner + vec2(x, 0.02 + 0.045 * swell)
    });
    paint.line(&crest, 0.11, palette::of(world).pool_surface.lerp(WHITE, 0.45));
}
