//! The numbers in `assets/neon/tuning.json`. Lengths are in cells, and times are in seconds.

mod file;

pub use file::TuningFile;

use super::Kind;
use crate::games::neon::level::Breed;
use crate::kit::sim::{ByDifficulty, json::data_file, json::is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A tower is built at grade 0, and each upgrade raises its grade by one.
pub const GRADES: usize = 3;

data_file! {
    pub struct Tuning {
        pub ball_health: f32,
        /// A win must keep these shares of the ball's health, for its second and third stars.
        pub stars: [f32; 2],
        /// This multiplies the enemies' health.
        pub toughness: ByDifficulty,
        /// Enemies' health grows by this share from each wave to the next.
        pub growth: f32,
        pub endless: EndlessTuning,
        /// Calling a wave early adds at most this share to its bounties.
        pub early_bonus: f32,
        /// During a wave, a box sells for this share of its cost.
        pub refund: f32,
        pub gravity: f32,
        /// A box, and the box that it lands on, take this damage for each level fallen.
        pub fall_damage: f32,
        /// The enemies that a box lands on take this damage for each level fallen.
        pub crush_damage: f32,
        pub cube_cost: u32,
        pub cube_health: f32,
        /// Each upgrade adds as much to a tower's range as this many levels of height do.
        pub range_per_grade: f32,
        // Each tower is a key of its own in the file, such as "gun". `file.rs` reads those keys.
        #[serde(flatten, skip_deserializing)]
        #[schemars(!skip_deserializing, schema_with = "file::towers_schema")]
        pub towers: BTreeMap<Kind, TowerTuning>,
        pub shell: ShellTuning,
        pub racer: BreedTuning,
        pub wrecker: BreedTuning,
        pub swarm: BreedTuning,
        pub climber: BreedTuning,
        pub flyer: BreedTuning,
        pub bomber: BreedTuning,
        pub boss: BreedTuning,
        /// A climber could walk this many cells in the time that it takes to climb one level.
        pub climb: f32,
        /// A bomber's blast has this radius. Its damage is the bomber's `bite`.
        pub bomb_radius: f32,
        /// A bomber that is killed before it reaches a box blows up with this share of its damage.
        pub dud: f32,
        /// A boss leaves a swarm of this many when it is killed.
        pub brood: u32,
        /// Only a level with the key `light` needs these, so a replay's own tuning may lack them.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub light: Option<LightTuning>,
    }
}

/// These are the numbers of the light, the mirror and the shade.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LightTuning {
    /// On a map with light, this multiplies the enemies' health instead. Light widens the gap
    /// between a good defence and a poor one, so easy has more to forgive.
    pub toughness: ByDifficulty,
    /// The damage to a lit enemy is multiplied by this.
    pub damage: f32,
    /// The ball lights the cells within this distance.
    pub ball_radius: f32,
    /// A mirror on the floor lights the cells within this distance.
    pub mirror_radius: f32,
    /// Each level of height adds this much to a mirror's radius.
    pub radius_per_level: f32,
    /// Nothing within this distance of a spawn is ever lit.
    pub spawn_dark: f32,
    pub mirror_cost: u32,
    pub mirror_health: f32,
    pub shade: BreedTuning,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EndlessTuning {
    /// In endless play, enemies' health grows by this share from each wave to the next.
    pub growth: f32,
    /// These are the first wave's whole bounty, what each wave adds to it, and its limit.
    pub bounty: [f32; 3],
    /// A boss comes once in this many waves.
    pub boss_every: u32,
    /// This many small waves, from one spawn, come before the others.
    #[serde(default, skip_serializing_if = "is_default")]
    pub warm_up: u32,
}

/// These are one tower's numbers. Each list has an item for the new tower, and one for each upgrade.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TowerTuning {
    /// The player pays this much gold to build it, and then for each upgrade.
    pub cost: [u32; GRADES],
    pub health: [f32; GRADES],
    /// A shot does this much damage. For a chill, it is the share of their speed that enemies lose.
    pub power: [f32; GRADES],
    /// This many seconds pass from one shot to the next.
    pub reload: f32,
    /// The tower reaches this many cells when it stands on the floor.
    pub range: f32,
    /// Each level of height adds this many cells to its range.
    pub range_per_level: f32,
}

/// These are the numbers of a mortar's shell.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShellTuning {
    /// A mortar cannot fire at anything nearer than this.
    pub nearest: f32,
    /// A shell is in the air for this many seconds.
    pub flight: f32,
    /// Its blast hurts each cell whose middle is within this distance.
    pub radius: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BreedTuning {
    /// An enemy has this much health in the first wave, on normal difficulty.
    pub health: f32,
    /// Its armour stops this share of the damage.
    pub armour: f32,
    /// It goes this many cells a second.
    pub speed: f32,
    /// The next enemy at its spawn comes this many seconds after it.
    pub gap: f32,
    /// It does this much damage to a box each second.
    pub bite: f32,
    /// It does this much damage to the ball, on reaching it.
    pub harm: f32,
    /// Killing it earns this much gold.
    pub bounty: u32,
}

impl Tuning {
    pub fn breed(&self, breed: Breed) -> &BreedTuning {
        match breed {
            Breed::Racer => &self.racer,
            Breed::Wrecker => &self.wrecker,
            Breed::Swarm => &self.swarm,
            Breed::Climber => &self.climber,
            Breed::Flyer => &self.flyer,
            Breed::Bomber => &self.bomber,
            Breed::Boss => &self.boss,
            // No shade comes without light, but the view may still ask about every breed.
            Breed::Shade => self.light.as_ref().map_or(&self.racer, |light| &light.shade),
        }
    }

    /// Returns a tower's numbers. Other boxes have none, and nor has a tower that the file leaves out.
    pub fn tower(&self, kind: Kind) -> Option<&TowerTuning> {
        self.towers.get(&kind)
    }

    pub fn build_cost(&self, kind: Kind) -> u32 {
        self.total_cost(kind, 0)
    }

    /// Returns what it costs to build a box and upgrade it to `grade`.
    pub fn total_cost(&self, kind: Kind, grade: usize) -> u32 {
        match (self.tower(kind), &self.light) {
            (Some(tower), _) => tower.cost[..=grade].iter().sum(),
            (None, Some(light)) if kind == Kind::Mirror => light.mirror_cost,
            (None, _) => self.cube_cost,
        }
    }

    /// Returns what the next upgrade costs for a box at `grade`, if it has one left.
    pub fn upgrade_cost(&self, kind: Kind, grade: usize) -> Option<u32> {
        let tower = self.tower(kind)?;
        tower.cost.get(grade + 1).copied()
    }

    /// Returns the health of an unhurt box. It is at least 1, so it is safe to divide by.
    pub fn box_health(&self, kind: Kind, grade: usize) -> f32 {
        let health = match (self.tower(kind), &self.light) {
            (Some(tower), _) => tower.health[grade],
            (None, Some(light)) if kind == Kind::Mirror => light.mirror_health,
            (None, _) => self.cube_health,
        };
        health.max(1.0)
    }

    /// Returns the share of a hit's damage that gets through a breed's armour.
    pub fn through_armour(&self, breed: Breed) -> f32 {
        (1.0 - self.breed(breed).armour).max(0.0)
    }
}
