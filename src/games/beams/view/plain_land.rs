//! Paints a very busy map as plain squares. With its full art, a map can take a gigabyte to paint.

use super::palette::{self, DOORWAY, EMBER, Palette};
use super::shapes::fill_rect;
use super::sheets::{Sheet, Sheets};
use crate::games::beams::level::{Tile, World};
use crate::kit::gfx::{Color, Tint};
use crate::kit::sim::Grid;
use crate::kit::ui::Rect;
use glam::{IVec2, vec2};

/// A map keeps its art if it has no more busy cells than this. A shipped map has a few hundred.
const MOST_BUSY_CELLS: usize = 2500;

pub fn is_needed_for(tiles: &Grid<Tile>) -> bool {
    tiles.positions().filter(|&cell| is_busy(tiles, cell)).count() > MOST_BUSY_CELLS
}

/// A cell takes many triangles if it holds a prop, or if an outline runs along it.
fn is_busy(tiles: &Grid<Tile>, cell: IVec2) -> bool {
    let tile = tiles[cell];
    let differs = |way| tiles.get(cell + way).is_some_and(|&neighbour| neighbour != tile);
    matches!(tile, Tile::Thorns | Tile::Exit | Tile::Vent | Tile::Reef)
        || differs(IVec2::X)
        || differs(IVec2::Y)
}

pub fn paint(sheets: &mut Sheets, tiles: &Grid<Tile>, world: World) {
    let palette = palette::of(world);
    let paint = sheets.on(Sheet::Rock);

    for (cell, &tile) in tiles.iter() {
        let Some(color) = color_of(tile, world, palette) else { continue };
        let corner = cell.as_vec2();
        if matches!(tile, Tile::Thorns | Tile::Vent) {
            let spike = [vec2(0.0, 1.0), vec2(0.5, 0.0), vec2(1.0, 1.0)];
            paint.shaded(spike.map(|point| (corner + point, color)));
        } else {
            fill_rect(paint, Rect::new(corner.x, corner.y, 1.0, 1.0), color);
        }
    }
}

/// What belongs to another world is faint. Air has no colour.
fn color_of(tile: Tile, world: World, palette: &Palette) -> Option<Color> {
    let (owner, color) = match tile {
        Tile::Air | Tile::Spark | Tile::Start { .. } => return None,
        Tile::Rock => (world, palette.rock),
        Tile::Pool => (world, palette.pool_surface),
        Tile::Thorns => (world, palette.thorn_tip),
        Tile::Exit => (world, DOORWAY),
        Tile::Vent => (World::Lava, EMBER),
        Tile::Reef => (World::Water, palette::of(World::Water).own_ground),
        Tile::Basalt => (World::Lava, palette::of(World::Lava).own_ground),
        Tile::Drift => (World::Winter, palette::of(World::Winter).own_ground),
    };
    Some(if owner == world { color } else { color.fade(0.25) })
}
