//! The level file and the tuning file. Lengths are in cells, from the top left, with y down.

use crate::kit::sim::{Fault, Grid, in_range, json::Format};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

const MAX_SIDE: usize = 128;
const MAX_WALKERS: usize = 16;
const MAX_POINTS: usize = 10_000;
const MAX_FIELD_POINTS: usize = 256;
const MAX_COORDINATE: f32 = 1000.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: Option<String>,
    format: Format,
    game: String,
    name: Option<String>,
    order: Option<f32>,
    /// The level's insight in a sentence, shown as the hint.
    pub idea: Option<String>,
    rows: Vec<String>,
    /// Where the lantern starts.
    pub lantern: Vec2,
    /// The polygon that the lantern may move in. The whole map by default.
    pub field: Option<Vec<Vec2>>,
    #[serde(default)]
    pub blockers: Vec<Blocker>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blocker {
    pub kind: BlockerKind,
    /// Two make a segment, and more a closed polygon.
    pub points: Vec<Vec2>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BlockerKind {
    /// Behind it is water.
    Stone,
    /// Behind it, and no stone, is lava.
    Ember,
}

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
    /// A walker starts here, facing right (1) or left (-1).
    Start(i8),
}

const LEGEND: [(char, Tile); 12] = [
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
    ('>', Tile::Start(1)),
    ('<', Tile::Start(-1)),
];

/// Speeds, in cells a second.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub walk: f32,
    /// In cells a second, each second.
    pub gravity: f32,
    /// The fastest that a walker falls.
    pub fall: f32,
    pub sink: f32,
    pub lift: f32,
    pub lantern: f32,
}

pub fn starts(tiles: &Grid<Tile>) -> impl Iterator<Item = (IVec2, f32)> {
    tiles.iter().filter_map(|(cell, tile)| match tile {
        Tile::Start(facing) => Some((cell, f32::from(*facing))),
        _ => None,
    })
}

impl Level {
    pub fn tiles(&self) -> Result<Grid<Tile>, Fault> {
        let tiles = Grid::from_rows(&self.rows, MAX_SIDE, &LEGEND)?;
        let walkers = starts(&tiles).count();
        if walkers == 0 {
            return Err(Fault::at(
                "rows",
                "there is no walker; put a '>' or a '<' where one starts",
            ));
        }
        in_range("rows", "the number of walkers", walkers, 1..=MAX_WALKERS)?;
        if tiles.find(Tile::Exit).is_empty() {
            return Err(Fault::at("rows", "there is no exit; put an 'E' where home is"));
        }
        Ok(tiles)
    }

    pub fn check_shapes(&self) -> Result<(), Fault> {
        check_points("lantern", &[self.lantern])?;
        if let Some(field) = &self.field {
            in_range("field", "the number of points", field.len(), 2..=MAX_FIELD_POINTS)?;
            check_points("field", field)?;
        }
        let points: usize = self.blockers.iter().map(|blocker| blocker.points.len()).sum();
        in_range("blockers", "the number of points in all", points, 0..=MAX_POINTS)?;
        self.blockers.iter().enumerate().try_for_each(|(index, blocker)| {
            let place = format!("blockers[{index}].points");
            in_range(&place, "the number of points", blocker.points.len(), 2..=MAX_POINTS)?;
            check_points(&place, &blocker.points)
        })
    }
}

fn check_points(place: &str, points: &[Vec2]) -> Result<(), Fault> {
    let mut coordinates = points.iter().flat_map(Vec2::to_array);
    coordinates.try_for_each(|value| {
        in_range(place, "a coordinate", value, -MAX_COORDINATE..=MAX_COORDINATE)
    })
}
