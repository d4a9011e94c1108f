//! The tiles of a map, and the characters that stand for them in a level's rows.

use crate::kit::sim::Grid;
use glam::IVec2;

/// What a tile is made of depends on the world that lies on it: see [`Tile::matter_in`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Air,
    Rock,
    Pool,
    Vent,
    Reef,
    Basalt,
    Drift,
    Thorns,
    Exit,
    Spark,
    /// A walker starts here. `facing` is 1 for right and -1 for left.
    Start {
        facing: i8,
    },
}

pub(super) const LEGEND: [(char, Tile); 12] = [
    ('.', Tile::Air),
    ('#', Tile::Rock),
    ('~', Tile::Pool),
    ('^', Tile::Vent),
    ('r', Tile::Reef),
    ('b', Tile::Basalt),
    ('d', Tile::Drift),
    ('x', Tile::Thorns),
    ('E', Tile::Exit),
    ('*', Tile::Spark),
    ('>', Tile::Start { facing: 1 }),
    ('<', Tile::Start { facing: -1 }),
];

impl Tile {
    /// Returns the tile that a character of a level's rows stands for, if any.
    pub fn from_sign(sign: char) -> Option<Self> {
        let (_, tile) = LEGEND.iter().find(|(known, _)| *known == sign)?;
        Some(*tile)
    }

    fn can_hold_a_spark(self) -> bool {
        matches!(self, Self::Pool | Self::Vent | Self::Reef | Self::Basalt | Self::Drift)
    }
}

pub struct WalkerStart {
    pub cell: IVec2,
    /// This is 1 for right and -1 for left.
    pub facing: f32,
}

/// Returns where each walker starts, in reading order.
pub fn walker_starts(tiles: &Grid<Tile>) -> Vec<WalkerStart> {
    let mut starts = Vec::new();
    for (cell, &tile) in tiles.iter() {
        if let Tile::Start { facing } = tile {
            starts.push(WalkerStart { cell, facing: f32::from(facing) });
        }
    }
    starts
}

/// Takes the sparks out of a map, and returns the cells that they were in.
pub fn take_sparks(tiles: &mut Grid<Tile>) -> Vec<IVec2> {
    let sparks = tiles.find(Tile::Spark);
    for &cell in &sparks {
        tiles[cell] = tile_under_spark(tiles, cell);
    }
    sparks
}

/// A spark that has the same tile on both sides, or above and below, lies in that tile. Otherwise
/// it would make a hole in a pool or a drift.
fn tile_under_spark(tiles: &Grid<Tile>, cell: IVec2) -> Tile {
    for axis in [IVec2::X, IVec2::Y] {
        if let Some(&tile) = tiles.get(cell + axis)
            && tiles.get(cell - axis) == Some(&tile)
            && tile.can_hold_a_spark()
        {
            return tile;
        }
    }
    Tile::Air
}
