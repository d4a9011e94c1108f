//! The level file. Lengths are in cells.

use crate::kit::sim::json::{Xy, is_default, level_file};
use crate::kit::sim::{Fault, Grid, in_range};
use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_SIDE: usize = 64;
const MAX_GOLD: u32 = 1_000_000;
const MAX_WAVES: usize = 200;
const MAX_IN_WAVE: u64 = 10_000;
const MAX_TIPS: usize = 500;

level_file! {
    pub struct Level {
        /// What the player starts with.
        #[serde(default = "usual_gold")]
        pub gold: u32,
        /// The share by which enemies' health grows from each wave to the next, if not the tuning's.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub growth: Option<f32>,
        /// Those that can be built, if not all. Cubes always can.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub towers: Option<Vec<Kind>>,
        /// The map: `.` floor, a space for void, `1` to `5` bedrock, `B` the ball, `S` a spawn.
        pub rows: Vec<String>,
        /// Each is a list of groups.
        pub waves: Vec<Vec<Group>>,
        /// Advice for a newcomer.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub tips: Vec<Tip>,
    }
}

fn usual_gold() -> u32 {
    400
}

/// At each spawn, a wave's groups come one after another.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub enemy: Breed,
    pub count: u32,
    /// Its spawn, counted from 1 in reading order. At 0 it is shared out among them all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: u32,
}

/// Advice before a wave. The first of that wave's that is not yet followed is shown.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tip {
    /// The wave that it comes before, from 1.
    pub wave: u32,
    pub text: String,
    /// What the player must do for the next tip to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Deed>,
    /// A cell to mark.
    #[schemars(with = "Option<Xy>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Vec2>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    /// So many have been built.
    Towers(u32),
    /// A tower stands on another box.
    Stack,
    /// A route has been made longer.
    Wall,
    Upgrade,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Breed {
    /// Takes the cheapest way to the ball, and breaks only what is in it.
    Racer,
    /// Goes for whatever has been built.
    Wrecker,
    /// A racer's way, in a crowd.
    Swarm,
    /// Goes over boxes and bedrock.
    Climber,
    /// Goes straight for the ball, over the void too.
    Flyer,
    /// Goes round nothing that was built. It blows up at the first box, or when it is killed.
    Bomber,
    /// Smashes its way straight through, and leaves a swarm when it is killed.
    Boss,
}

impl Breed {
    pub const ALL: [Self; 7] = [
        Self::Racer,
        Self::Wrecker,
        Self::Swarm,
        Self::Climber,
        Self::Flyer,
        Self::Bomber,
        Self::Boss,
    ];

    pub fn name(self) -> &'static str {
        ["Racer", "Wrecker", "Swarm", "Climber", "Flyer", "Bomber", "Boss"][self as usize]
    }
}

/// The towers differ in the shape of their fire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Cube,
    /// The nearest enemy in a wedge.
    Gun,
    /// All that are on one line, through any armour.
    Lance,
    /// All on the cells round it, through walls.
    Pulse,
    /// Slows all round it, through walls.
    Chill,
    /// A patch of cells far off, over walls.
    Mortar,
    /// The nearest flyer.
    Flak,
}

impl Kind {
    pub const TOWERS: [Self; 6] =
        [Self::Gun, Self::Lance, Self::Pulse, Self::Chill, Self::Mortar, Self::Flak];

    pub fn name(self) -> &'static str {
        ["Cube", "Gun", "Lance", "Pulse", "Chill", "Mortar", "Flak"][self as usize]
    }

    /// Whether it fires one way only.
    pub fn is_aimed(self) -> bool {
        matches!(self, Self::Gun | Self::Lance)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Void,
    Floor,
    Bedrock(u8),
    Ball,
    Spawn,
}

const LEGEND: [(char, Ground); 9] = [
    ('.', Ground::Floor),
    (' ', Ground::Void),
    ('1', Ground::Bedrock(1)),
    ('2', Ground::Bedrock(2)),
    ('3', Ground::Bedrock(3)),
    ('4', Ground::Bedrock(4)),
    ('5', Ground::Bedrock(5)),
    ('B', Ground::Ball),
    ('S', Ground::Spawn),
];

impl Ground {
    pub fn height(self) -> usize {
        if let Self::Bedrock(height) = self { height.into() } else { 0 }
    }

    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::Ball | Self::Spawn)
    }

    pub fn is_buildable(self) -> bool {
        matches!(self, Self::Floor | Self::Bedrock(_))
    }
}

impl Level {
    /// Checks all but that the spawns can reach the ball, and returns the map.
    pub fn check(&self) -> Result<Grid<Ground>, Fault> {
        let ground = Grid::from_rows(&self.rows, MAX_SIDE, &LEGEND)?;
        match ground.find(Ground::Ball)[..] {
            [] => return Err(Fault::at("rows", "there is no ball; put a 'B' where it stands")),
            [_] => {}
            [_, second, ..] => {
                return Err(Grid::<Ground>::fault(second, "a second ball; a map has one 'B'"));
            }
        }
        let spawns = ground.find(Ground::Spawn).len() as u32;
        if spawns == 0 {
            return Err(Fault::at("rows", "there is no spawn; put an 'S' where enemies come in"));
        }
        in_range("gold", "it", self.gold, 0..=MAX_GOLD)?;
        in_range("growth", "it", self.growth.unwrap_or(0.0), 0.0..=1.0)?;
        in_range("waves", "the number of waves", self.waves.len(), 1..=MAX_WAVES)?;
        for (index, wave) in self.waves.iter().enumerate() {
            let count: u64 = wave.iter().map(|group| u64::from(group.count)).sum();
            in_range(format!("waves[{index}]"), "the number of enemies", count, 1..=MAX_IN_WAVE)?;
            for (part, group) in wave.iter().enumerate().filter(|(_, group)| group.from > 0) {
                let place = format_args!("waves[{index}][{part}].from");
                in_range(place, "the spawn", group.from, 1..=spawns)?;
            }
        }
        in_range("tips", "the number of tips", self.tips.len(), 0..=MAX_TIPS)?;
        for (index, tip) in self.tips.iter().enumerate() {
            in_range(format!("tips[{index}]"), "its wave", tip.wave, 1..=self.waves.len() as u32)?;
            if tip.at.is_some_and(|at| ground.get(at.floor().as_ivec2()).is_none()) {
                return Err(Fault::at(format!("tips[{index}].at"), "the cell is off the map"));
            }
        }
        Ok(ground)
    }
}
