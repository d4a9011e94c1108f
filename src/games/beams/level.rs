//! The level file and the tuning file. Lengths are in cells, from the top left, with y down.

use crate::kit::sim::json::{Xy, data_file, is_default, level_file};
use crate::kit::sim::{Fault, Grid, in_range};
use glam::{Affine2, IVec2, Vec2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

pub const MAX_SIDE: usize = 128;
const MAX_WALKERS: usize = 16;
const MAX_SPARKS: usize = 32;
pub const MAX_POINTS: usize = 10_000;
/// Each tick then places every point anew, or tests every edge many times over.
const MAX_BUSY_POINTS: usize = 400;
const MAX_CRYSTALS: usize = 16;
const MAX_FIELD_POINTS: usize = 256;
const MAX_COORDINATE: f32 = 1000.0;

level_file! {
    pub struct Level {
        /// The level's insight in a sentence, shown as the hint.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub idea: Option<String>,
        /// The map: `.` air, `#` rock, `~` pool, `^` vent, `r` reef, `b` basalt, `d` drift, `x` thorns,
        /// `E` exit, `*` spark, and `>` or `<` a walker.
        pub rows: Vec<String>,
        /// Where the lantern starts.
        #[schemars(with = "Xy")]
        pub lantern: Vec2,
        /// The polygon that the lantern may move in. The whole map by default.
        #[schemars(with = "Option<Vec<Xy>>")]
        #[serde(skip_serializing_if = "Option::is_none")]
        pub field: Option<Vec<Vec2>>,
        /// What casts the shadows that the worlds lie in.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub blockers: Vec<Blocker>,
        /// Each works a gate or a bridge.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub crystals: Vec<Crystal>,
        /// What stands on the skyline. This and the hour are only looked at.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub landmark: Option<Landmark>,
        /// The tint of the sky.
        #[serde(default, skip_serializing_if = "is_default")]
        pub hour: Hour,
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blocker {
    pub kind: BlockerKind,
    /// Two make a segment, and more a closed polygon.
    #[schemars(with = "Vec<Xy>")]
    pub points: Vec<Vec2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub motion: Option<Motion>,
}

/// It starts when the walkers do. A blocker goes out and comes back, easing at each end, but a
/// turn of 360° goes round and round.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Motion {
    /// The seconds after which it repeats.
    pub period: f32,
    /// How far it goes.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Xy")]
    pub slide: Vec2,
    /// In degrees, clockwise.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: f32,
    /// What it turns about.
    #[schemars(with = "Option<Xy>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<Vec2>,
}

impl Blocker {
    pub fn points_at(&self, seconds: f32) -> impl Iterator<Item = Vec2> {
        let place = self.motion.map_or(Affine2::IDENTITY, |motion| {
            let phase = (seconds / motion.period).fract();
            let (out, hub) =
                (0.5 - 0.5 * libm::cosf(phase * TAU), motion.about.unwrap_or_default());
            let angle =
                motion.turn.to_radians() * if motion.turn.abs() == 360.0 { phase } else { out };
            Affine2::from_angle_translation(angle, hub + motion.slide * out)
                * Affine2::from_translation(-hub)
        });
        self.points.iter().map(move |&point| place.transform_point2(point))
    }
}

/// It is lit for just as long as its world lies on it.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Crystal {
    #[schemars(with = "Xy")]
    pub at: Vec2,
    /// The world that lights it.
    pub world: World,
    /// `[x, y, width, height]` of what is solid unless it is lit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<[f32; 4]>,
    /// The same, of what is solid only while it is lit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bridge: Option<[f32; 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum World {
    Water,
    Lava,
    Winter,
}

impl World {
    /// In the order they are drawn.
    pub const ALL: [Self; 3] = [Self::Water, Self::Lava, Self::Winter];
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Hour {
    Dawn,
    #[default]
    Noon,
    Dusk,
    Night,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Landmark {
    Lighthouse,
    Aqueduct,
    Volcano,
    Trees,
    Gears,
    Shards,
    Wreck,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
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

data_file! {
    /// Speeds, in cells a second.
    pub struct Tuning {
        /// A walker's pace.
        pub walk: f32,
        /// In cells a second, each second.
        pub gravity: f32,
        /// The fastest that a walker falls.
        pub fall: f32,
        /// In water.
        pub sink: f32,
        /// Over a vent, in lava.
        pub lift: f32,
        pub lantern: f32,
    }
}

pub fn starts(tiles: &Grid<Tile>) -> impl Iterator<Item = (IVec2, f32)> {
    tiles.iter().filter_map(|(cell, tile)| match tile {
        Tile::Start(facing) => Some((cell, f32::from(*facing))),
        _ => None,
    })
}

/// Takes the sparks out of a map, and returns their cells. One that has the same tile on either
/// side, or above and below, lies in that tile, so that it makes no hole in a pool or a drift.
pub fn take_sparks(tiles: &mut Grid<Tile>) -> Vec<IVec2> {
    use Tile::*;
    let sparks = tiles.find(Spark);
    for &cell in &sparks {
        let around =
            |way: IVec2| tiles.get(cell + way).filter(|&tile| tiles.get(cell - way) == Some(tile));
        let found = [IVec2::X, IVec2::Y].into_iter().filter_map(around).copied();
        tiles[cell] = found
            .into_iter()
            .find(|tile| matches!(tile, Pool | Vent | Reef | Basalt | Drift))
            .unwrap_or(Air);
    }
    sparks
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
        in_range("rows", "the number of sparks", tiles.find(Tile::Spark).len(), 0..=MAX_SPARKS)?;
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
        for (index, blocker) in self.blockers.iter().enumerate() {
            let place = format!("blockers[{index}].points");
            in_range(&place, "the number of points", blocker.points.len(), 2..=MAX_POINTS)?;
            check_points(&place, &blocker.points)?;
            blocker
                .motion
                .map_or(Ok(()), |motion| motion.check(&format!("blockers[{index}].motion")))?;
        }
        let moves = self.blockers.iter().any(|blocker| blocker.motion.is_some());
        if moves || !self.crystals.is_empty() {
            let what = "the number of points in a level with motion or crystals";
            in_range("blockers", what, points, 0..=MAX_BUSY_POINTS)?;
        }
        in_range("crystals", "their number", self.crystals.len(), 0..=MAX_CRYSTALS)?;
        let mut crystals = self.crystals.iter().enumerate();
        crystals.try_for_each(|(index, crystal)| crystal.check(&format!("crystals[{index}]")))
    }
}

impl Motion {
    fn check(&self, place: &str) -> Result<(), Fault> {
        in_range(place, "the period", self.period, 0.5..=600.0)?;
        in_range(place, "the turn", self.turn, -360.0..=360.0)?;
        check_points(place, &[self.slide, self.about.unwrap_or_default()])?;
        match (self.turn != 0.0, self.about) {
            (true, None) => Err(Fault::at(place, "a `turn` needs a point to turn `about`")),
            (false, _) if self.slide == Vec2::ZERO => {
                Err(Fault::at(place, "it needs a `slide` or a `turn`"))
            }
            _ => Ok(()),
        }
    }
}

impl Crystal {
    fn check(&self, place: &str) -> Result<(), Fault> {
        check_points(place, &[self.at])?;
        if self.gate.is_none() && self.bridge.is_none() {
            return Err(Fault::at(place, "it needs a `gate` or a `bridge` to work"));
        }
        self.gate.iter().chain(&self.bridge).try_for_each(|&[x, y, width, height]| {
            check_points(place, &[Vec2::new(x, y)])?;
            in_range(place, "a width", width, 0.5..=MAX_SIDE as f32)?;
            in_range(place, "a height", height, 0.5..=MAX_SIDE as f32)
        })
    }
}

fn check_points(place: &str, points: &[Vec2]) -> Result<(), Fault> {
    let mut coordinates = points.iter().flat_map(Vec2::to_array);
    coordinates.try_for_each(|value| {
        in_range(place, "a coordinate", value, -MAX_COORDINATE..=MAX_COORDINATE)
    })
}
