//! Paints the body of a pool, a cell at a time, as water, lava or ice. `ripples.rs` adds the ripples.

use super::noise::{scatter, seed_of_cell};
use super::palette;
use super::shapes::fill_rect;
use crate::games::beams::level::{Tile, World};
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use crate::kit::sim::Grid;
use crate::kit::ui::Rect;
use glam::{IVec2, vec2};

/// A pool reaches its darkest at this many cells deep, so its depth is counted no further than 3.
const DARKEST_DEPTH: f32 = 2.4;
const MOST_DEPTH: i32 = 3;
/// A cell takes its depth from the water that is fewer than this many cells to its side.
const SIDEWAYS_REACH: i32 = 8;
/// A pool runs this many cells in behind rock, to fill the rock's rounded corners.
const OVERLAP: f32 = 0.35;

const COOLED_LAVA: Color = hex(0x4a0f0c);
const ICE_EDGE: Color = hex(0x3a6fa8);

/// Returns whether a pool is to be painted in a cell. Thorns and exits can stand under water.
pub fn fills(tiles: &Grid<Tile>, cell: IVec2) -> bool {
    match tiles[cell] {
        Tile::Pool => true,
        Tile::Thorns | Tile::Exit => is_pool(tiles, cell - IVec2::Y),
        _ => false,
    }
}

pub fn paint(paint: &mut Painter, tiles: &Grid<Tile>, cell: IVec2, world: World) {
    let palette = palette::of(world);
    // Thorns under lava are safe, so there the glow dies away.
    let is_safe_lava = world == World::Lava && tiles[cell] == Tile::Thorns;
    let darkest = if is_safe_lava { COOLED_LAVA } else { palette.pool_depths };
    let color_at =
        |depth: i32| palette.pool_surface.lerp(darkest, (depth as f32 / DARKEST_DEPTH).min(1.0));

    let depth = apparent_depth(tiles, cell);
    let area = area_to_fill(tiles, cell);
    paint.gradient(area, color_at(depth), color_at(depth + 1));

    if world == World::Winter {
        glint(paint, cell);
        if depth == 0 {
            ice_surface(paint, area);
        }
    }
}

fn is_pool(tiles: &Grid<Tile>, cell: IVec2) -> bool {
    tiles.get(cell) == Some(&Tile::Pool)
}

/// Returns how deep a cell should look. Water under an overhang is as deep as the open water beside it.
fn apparent_depth(tiles: &Grid<Tile>, cell: IVec2) -> i32 {
    let mut deepest = pool_cells_above(tiles, cell);
    for way in [IVec2::X, IVec2::NEG_X] {
        for distance in 1..SIDEWAYS_REACH {
            let beside = cell + way * distance;
            if !is_pool(tiles, beside) {
                break;
            }
            deepest = deepest.max(pool_cells_above(tiles, beside));
        }
    }
    deepest
}

fn pool_cells_above(tiles: &Grid<Tile>, cell: IVec2) -> i32 {
    let mut count = 0;
    while count < MOST_DEPTH && is_pool(tiles, cell - IVec2::Y * (count + 1)) {
        count += 1;
    }
    count
}

fn area_to_fill(tiles: &Grid<Tile>, cell: IVec2) -> Rect {
    let overlap = |way| if tiles.get(cell + way) == Some(&Tile::Rock) { OVERLAP } else { 0.0 };
    let left = overlap(IVec2::NEG_X);
    let right = overlap(IVec2::X);
    let below = overlap(IVec2::Y);
    Rect::new(cell.x as f32 - left, cell.y as f32, 1.0 + left + right, 1.0 + below)
}

/// Paints a slanting streak, which makes the cell look like ice.
fn glint(paint: &mut Painter, cell: IVec2) {
    let seed = seed_of_cell(cell);
    let start = cell.as_vec2() + vec2(0.15 + 0.3 * scatter(seed, 1), 0.85);
    let end = start + vec2(0.45, -0.55) * (0.4 + 0.6 * scatter(seed, 2));
    paint.line(&[start, end], 0.05, WHITE.fade(0.55));
}

/// Paints a dark line along the top of the ice, with a sheen under it.
fn ice_surface(paint: &mut Painter, area: Rect) {
    let edge = Rect { h: 0.07, ..area };
    let sheen = Rect { y: edge.bottom(), h: 0.2, ..area };
    fill_rect(paint, edge, ICE_EDGE);
    paint.gradient(sheen, WHITE, WHITE.fade(0.0));
}
