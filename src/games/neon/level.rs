//! The level file and the tuning file. Lengths are in cells and times in seconds.

use crate::kit::sim::json::{Format, whole};
use crate::kit::sim::{ByDifficulty, Fault, Grid, in_range};
use serde::{Deserialize, Serialize};

const MAX_SIDE: usize = 64;
const MAX_GOLD: u32 = 1_000_000;
const MAX_WAVES: usize = 200;
const MAX_IN_WAVE: u64 = 10_000;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: Option<String>,
    format: Format,
    game: String,
    name: Option<String>,
    order: Option<f32>,
    /// What the player starts with.
    #[serde(default = "usual_gold", deserialize_with = "whole")]
    pub gold: u32,
    rows: Vec<String>,
    pub waves: Vec<Vec<Group>>,
}

fn usual_gold() -> u32 {
    400
}

/// A wave's groups come one after another, shared out among the spawns.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub enemy: Breed,
    #[serde(deserialize_with = "whole")]
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Breed {
    /// Takes the cheapest way to the ball, and breaks only what is in it.
    Racer,
    /// Goes for whatever has been built.
    Wrecker,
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
        if ground.find(Ground::Spawn).is_empty() {
            return Err(Fault::at("rows", "there is no spawn; put an 'S' where enemies come in"));
        }
        in_range("gold", "it", self.gold, 0..=MAX_GOLD)?;
        in_range("waves", "the number of waves", self.waves.len(), 1..=MAX_WAVES)?;
        for (index, wave) in self.waves.iter().enumerate() {
            let count: u64 = wave.iter().map(|group| u64::from(group.count)).sum();
            in_range(format!("waves[{index}]"), "the number of enemies", count, 1..=MAX_IN_WAVE)?;
        }
        Ok(ground)
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub ball_health: f32,
    /// Multiplies the enemies' health.
    pub toughness: ByDifficulty,
    /// The share of their first health that enemies gain with each wave.
    pub growth: f32,
    pub spawn_gap: f32,
    /// The share of its cost that a piece sells for during a wave.
    pub refund: f32,
    pub gravity: f32,
    /// To a box and the box that it lands on, for each level fallen.
    pub fall_damage: f32,
    /// To the enemies that a box lands on, for each level fallen.
    pub crush_damage: f32,
    pub cube: PieceTuning,
    pub tower: PieceTuning,
    pub gun: GunTuning,
    pub racer: BreedTuning,
    pub wrecker: BreedTuning,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PieceTuning {
    pub cost: u32,
    pub health: f32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GunTuning {
    pub range: f32,
    pub range_per_level: f32,
    pub damage: f32,
    pub reload: f32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BreedTuning {
    pub health: f32,
    pub speed: f32,
    /// Damage to a box, each second.
    pub bite: f32,
    /// Damage to the ball, on reaching it.
    pub harm: f32,
    pub bounty: u32,
}

impl Tuning {
    pub fn breed(&self, breed: Breed) -> &BreedTuning {
        match breed {
            Breed::Racer => &self.racer,
            Breed::Wrecker => &self.wrecker,
        }
    }
}
