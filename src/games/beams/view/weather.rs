//! What moves in each world by itself. It is all a function of the time, and keeps no state.

use super::palette::{self, EMBER, GOLD};
use super::scenery::horizon;
use super::sheets::{Sheet, Sheets, scatter};
use crate::games::beams::level::Tile;
use crate::games::beams::sim::{Puzzle, World};
use crate::kit::gfx::{Painter, Tint, WHITE};
use crate::kit::ui::Rect;
use glam::{IVec2, Vec2, vec2};

pub fn paint(sheets: &mut Sheets, puzzle: &Puzzle, world: World, time: f32, specks: bool) {
    let area = sheets.area;
    if world == World::Water {
        let floor = horizon(puzzle);
        rays(sheets.on(Sheet::Near), area, floor, time);
        kelp(sheets.on(Sheet::Near), area, floor, time);
    }
    for (cell, tile) in puzzle.tiles.iter() {
        let open_above =
            !matches!(puzzle.tiles.get(cell - IVec2::Y), Some(Tile::Pool | Tile::Rock));
        match tile {
            Tile::Vent => vent(sheets.on(Sheet::Pools), cell.as_vec2(), world, time),
            Tile::Pool if open_above && world != World::Winter => {
                ripple(sheets.on(Sheet::Pools), cell.as_vec2(), world, time)
            }
            _ => {}
        }
    }
    if specks {
        drift(sheets.on(Sheet::Near), area, world, time);
    }
}

fn rays(paint: &mut Painter, area: Rect, floor: f32, time: f32) {
    let light = palette::of(World::Water).faint;
    for slot in (area.x / 7.0).floor() as i32..=(area.right() / 7.0).ceil() as i32 {
        let top = vec2(
            slot as f32 * 7.0 + 3.0 * scatter(slot, 1) + (time * 0.3 + slot as f32).sin() * 0.5,
            area.y,
        );
        let (foot, width) =
            (vec2(top.x - (floor - top.y) * 0.3, floor - 2.0), 0.5 + scatter(slot, 2));
        let strength = 0.09 + 0.04 * (time * 0.7 + slot as f32 * 2.0).sin();
        let corners = [
            (top, strength),
            (top + vec2(width, 0.0), strength),
            (foot + vec2(width * 2.0, 0.0), 0.0),
            (foot, 0.0),
        ];
        paint.shaded(corners.map(|(at, alpha)| (at, light.fade(alpha))));
    }
}

fn kelp(paint: &mut Painter, area: Rect, floor: f32, time: f32) {
    let color = palette::of(World::Water).scenery[2].shade(0.9);
    for slot in (area.x / 3.0).floor() as i32..=(area.right() / 3.0).ceil() as i32 {
        let (root, joints) = (
            vec2((slot as f32 + scatter(slot, 3)) * 3.0, floor + 0.2),
            4 + (scatter(slot, 4) * 6.0) as usize,
        );
        let joint = |i: usize| {
            root + vec2(
                (time * 0.9 + slot as f32 - i as f32 * 0.55).sin() * 0.045 * i as f32,
                -0.55 * i as f32,
            )
        };
        let stem: Vec<Vec2> = (0..=joints).map(joint).collect();
        paint.line(&stem, 0.07, color);
        for (i, pair) in stem.windows(2).enumerate().skip(1) {
            let leaf = Vec2::from_angle(if i % 2 == 0 { 0.6 } else { -0.6 })
                .rotate(pair[1] - pair[0])
                * 1.5;
            let belly = leaf.perp() * 0.16;
            paint.polygon(
                &[Vec2::ZERO, leaf * 0.45 + belly, leaf, leaf * 0.45 - belly]
                    .map(|at| pair[1] + at),
                color,
            );
        }
    }
}

/// Rising chevrons: a blast in lava, and a faint sign of it elsewhere.
fn vent(paint: &mut Painter, corner: Vec2, world: World, time: f32) {
    let mut chevron = |y: f32, width: f32, color| {
        paint.line(
            &[vec2(0.22, y + 0.14), vec2(0.5, y - 0.14), vec2(0.78, y + 0.14)]
                .map(|at| corner + at),
            width,
            color,
        );
    };
    if world == World::Lava {
        for half in [0.0, 0.5] {
            chevron((half - time * 2.0).rem_euclid(1.0), 0.07, EMBER);
        }
        paint.gradient(
            Rect::new(corner.x + 0.05, corner.y, 0.9, 1.0),
            EMBER.fade(0.18),
            EMBER.fade(0.18),
        );
    } else {
        chevron(0.5, 0.06, palette::of(world).faint.lerp(EMBER, 0.45).fade(0.75));
    }
}

fn ripple(paint: &mut Painter, corner: Vec2, world: World, time: f32) {
    let crest = [0.0, 0.33, 0.67, 1.0]
        .map(|x| corner + vec2(x, 0.02 + 0.045 * ((corner.x + x) * 2.6 + time * 2.4).sin()));
    paint.line(&crest, 0.11, palette::of(world).pool[0].lerp(WHITE, 0.45));
}

/// Bubbles, embers or snow.
fn drift(paint: &mut Painter, area: Rect, world: World, time: f32) {
    let (count, velocity) =
        [(18, vec2(0.0, -0.7)), (50, vec2(0.4, -1.4)), (70, vec2(-0.45, 1.0))][world as usize];
    for i in 0..count {
        let pace = 0.5 + scatter(i, 1);
        let moved = vec2(scatter(i, 2), scatter(i, 3)) * area.size() + velocity * pace * time;
        let at = area.point()
            + (moved + Vec2::X * (time * pace * 1.5 + i as f32).sin() * 0.2)
                .rem_euclid(area.size());
        match world {
            World::Water => paint.ring(at, 0.09 * pace, 0.025, palette::of(world).faint.fade(0.4)),
            World::Lava => paint.disc(at, 0.045 * pace, GOLD.lerp(EMBER, scatter(i, 4))),
            World::Winter => paint.disc(at, 0.065 * pace, WHITE),
        }
    }
}
