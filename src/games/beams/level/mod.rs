//! The formats of the level file and the tuning file. Lengths are in cells, and points are measured
//! from the top left of the map, with y down.
//!
//! The comments on these types become the descriptions in `schemas/`.

mod check;
mod tiles;

pub use check::{MAX_POINTS, MAX_SIDE, PERIODS, SLAB_SIDES, TURNS};
pub use tiles::{Tile, WalkerStart, take_sparks, walker_starts};

use crate::kit::geometry::plane;
use crate::kit::sim::json::{Xy, data_file, is_default, level_file};
use glam::{Affine2, Vec2, vec2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

level_file! {
    pub struct Level {
        /// The level's insight in a sentence, which is shown as the first hint.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub idea: Option<String>,
        /// The map: `.` air, `#` rock, `~` pool, `^` vent, `r` reef, `b` basalt, `d` drift, `x` thorns,
        /// `E` exit, `*` spark, and `>` or `<` a walker.
        pub rows: Vec<String>,
        /// The lantern starts here. This must be inside the field.
        #[schemars(with = "Xy")]
        pub lantern: Vec2,
        /// The lantern may move anywhere in this polygon. By default it is the whole map.
        #[schemars(with = "Option<Vec<Xy>>")]
        #[serde(skip_serializing_if = "Option::is_none")]
        pub field: Option<Vec<Vec2>>,
        /// Blockers cast the lantern's shadows, and so decide which world is real where.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub blockers: Vec<Blocker>,
        /// Each crystal works a gate, a bridge or both.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub crystals: Vec<Crystal>,
        /// Havens are the level's safe places, in the order of play. The rewind stops at them, and
        /// the solver searches from one to the next.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub havens: Vec<Haven>,
        /// The landmark stands on the skyline. It has no effect on play.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub landmark: Option<Landmark>,
        /// The hour tints the sky. It has no effect on play.
        #[serde(default, skip_serializing_if = "is_default")]
        pub hour: Hour,
    }
}

data_file! {
    /// These numbers set how fast things move. Speeds are in cells a second.
    pub struct Tuning {
        /// A walker walks at this speed.
        pub walk: f32,
        /// A falling walker gains this much speed each second.
        pub gravity: f32,
        /// A walker never falls faster than this.
        pub fall: f32,
        /// A walker sinks through a pool at this speed, in the water world.
        pub sink: f32,
        /// A vent lifts a walker at this speed, in the lava world.
        pub lift: f32,
        /// The lantern never moves faster than this.
        pub lantern: f32,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum World {
    Water,
    Lava,
    Winter,
}

impl World {
    /// The worlds are drawn in this order, so each covers those before it.
    pub const ALL: [Self; 3] = [Self::Water, Self::Lava, Self::Winter];
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blocker {
    pub kind: BlockerKind,
    /// Two points make a segment, and more make a closed polygon.
    #[schemars(with = "Vec<Xy>")]
    pub points: Vec<Vec2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub motion: Option<Motion>,
    /// This makes the blocker a parasol, which moves with this walker and is gone once the walker is
    /// home. Walkers are counted from 1, in reading order. A `motion` is added to the walker's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub carried_by: Option<usize>,
}

impl Blocker {
    /// Returns the index of the walker that carries it, if it is a parasol.
    pub fn carrier(&self) -> Option<usize> {
        self.carried_by?.checked_sub(1)
    }

    /// Returns where its motion has taken its points, `seconds` after the walkers set off. This
    /// leaves out how far a parasol has been carried.
    pub fn points_at(&self, seconds: f32) -> impl Iterator<Item = Vec2> {
        let transform = match self.motion {
            Some(motion) => motion.transform_at(seconds),
            None => Affine2::IDENTITY,
        };
        self.points.iter().map(move |&point| transform.transform_point2(point))
    }

    /// Returns the average of its points before it moves, snapped to the editor's grid.
    pub fn middle(&self) -> Vec2 {
        let sum: Vec2 = self.points.iter().sum();
        snap(sum / self.points.len().max(1) as f32)
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum BlockerKind {
    /// The water world lies in the shadow of stone.
    Stone,
    /// The lava world lies in the shadow of ember glass, unless stone shades it too.
    Ember,
}

/// A blocker starts to move when the walkers do. It goes out and comes back, slowing at each end,
/// except that a turn of 360° goes round and round.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Motion {
    /// The motion repeats after this many seconds.
    pub period: f32,
    /// The blocker slides this far.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Xy")]
    pub slide: Vec2,
    /// The blocker turns clockwise by this many degrees.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: f32,
    /// The blocker turns about this point.
    #[schemars(with = "Option<Xy>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<Vec2>,
}

impl Motion {
    pub fn slides(&self) -> bool {
        self.slide != Vec2::ZERO
    }

    pub fn turns(&self) -> bool {
        self.turn != 0.0
    }

    /// Returns the transform that takes a blocker from its start to where it is after `seconds`.
    fn transform_at(&self, seconds: f32) -> Affine2 {
        let phase = (seconds / self.period).fract();
        // This eases from 0 to 1 and back again once in each period.
        let out_and_back = 0.5 - 0.5 * libm::cosf(phase * TAU);

        let goes_round = self.turn.abs() == 360.0;
        let share_of_turn = if goes_round { phase } else { out_and_back };
        let angle = self.turn.to_radians() * share_of_turn;

        let pivot = self.about.unwrap_or_default();
        let moved_pivot = pivot + self.slide * out_and_back;
        Affine2::from_angle_translation(angle, moved_pivot) * Affine2::from_translation(-pivot)
    }
}

/// A crystal is lit for just as long as its own world lies on it.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Crystal {
    #[schemars(with = "Xy")]
    pub at: Vec2,
    /// This world lights the crystal.
    pub world: World,
    /// The gate is solid unless the crystal is lit. It is `[x, y, width, height]`.
    #[schemars(with = "Option<[f32; 4]>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<Slab>,
    /// The bridge is solid only while the crystal is lit. It is `[x, y, width, height]`.
    #[schemars(with = "Option<[f32; 4]>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bridge: Option<Slab>,
}

impl Crystal {
    /// Returns its gate and its bridge, or whichever of them it has.
    pub fn slabs(&self) -> impl Iterator<Item = Slab> {
        [self.gate, self.bridge].into_iter().flatten()
    }
}

/// A haven is a list of areas, each `[x, y, width, height]`: either one that all the walkers share,
/// or one for each walker, in reading order.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Haven {
    #[schemars(with = "Vec<[f32; 4]>")]
    pub areas: Vec<Slab>,
}

impl Haven {
    /// Returns the area of the walker that has this index.
    pub fn area_of(&self, walker: usize) -> Slab {
        if self.areas.len() == 1 { self.areas[0] } else { self.areas[walker] }
    }
}

/// A slab is the rectangle that a gate, a bridge or an area of a haven fills. A file has it as
/// `[x, y, width, height]`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "[f32; 4]", into = "[f32; 4]")]
pub struct Slab {
    pub top_left: Vec2,
    pub size: Vec2,
}

impl Slab {
    pub fn bottom_right(&self) -> Vec2 {
        self.top_left + self.size
    }

    /// Its top and left edges count as inside it, and the other two do not.
    pub fn contains(&self, point: Vec2) -> bool {
        let xs = self.top_left.x..self.bottom_right().x;
        let ys = self.top_left.y..self.bottom_right().y;
        xs.contains(&point.x) && ys.contains(&point.y)
    }

    pub fn corners(&self) -> [Vec2; 4] {
        plane::rectangle(self.top_left, self.bottom_right())
    }
}

impl From<[f32; 4]> for Slab {
    fn from([x, y, width, height]: [f32; 4]) -> Self {
        Self { top_left: vec2(x, y), size: vec2(width, height) }
    }
}

impl From<Slab> for [f32; 4] {
    fn from(slab: Slab) -> Self {
        [slab.top_left.x, slab.top_left.y, slab.size.x, slab.size.y]
    }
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

/// Rounds a point to the nearest quarter of a cell, which is the grid that the editor draws on.
pub fn snap(point: Vec2) -> Vec2 {
    (point * 4.0).round() / 4.0
}
