//! Paints the tiles that move by themselves: the ripples on a pool, and the blast of a vent. `time` is
//! in real seconds, and runs on while play is stopped.

use super::palette::{self, EMBER};
use super::presence::may_show;
use super::shapes::{fill_rect, placed_at};
use crate::games::beams::level::{Tile, World};
use crate::games::beams::sim::{Light, Puzzle};
use crate::kit::gfx::{Color, Painter, Tint, WHITE};
use crate::kit::sim::Grid;
use crate::kit::ui::Rect;
use glam::{IVec2, Vec2, vec2};

pub fn paint(paint: &mut Painter, puzzle: &Puzzle, light: &Light, world: World, time: f32) {
    for (cell, tile) in puzzle.tiles.iter() {
        let is_seen = || may_show(world, light, cell.as_vec2() + 0.5, 1.0);
        match tile {
            Tile::Vent if world == World::Lava && is_seen() => blast(paint, cell.as_vec2(), time),
            Tile::Pool
                if world != World::Winter && is_open_above(&puzzle.tiles, cell) && is_seen() =>
            {
                ripple(paint, cell.as_vec2(), world, time);
            }
            _ => {}
        }
    }
}

fn is_open_above(tiles: &Grid<Tile>, cell: IVec2) -> bool {
    !matches!(tiles.get(cell - IVec2::Y), Some(Tile::Pool | Tile::Rock))
}

/// In lava a vent is a blast of rising chevrons.
fn blast(paint: &mut Painter, corner: Vec2, time: f32) {
    for start in [0.0, 0.5] {
        let y = (start - time * 2.0).rem_euclid(1.0);
        chevron(paint, corner, y, 0.07, EMBER);
    }
    fill_rect(paint, Rect::new(corner.x + 0.05, corner.y, 0.9, 1.0), EMBER.fade(0.18));
}

/// The other worlds show one faint chevron as a sign, which never moves.
pub fn paint_vent_sign(paint: &mut Painter, cell: IVec2, world: World) {
    let color = palette::of(world).faint.lerp(EMBER, 0.45).fade(0.75);
    chevron(paint, cell.as_vec2(), 0.5, 0.06, color);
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
