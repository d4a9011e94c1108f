//! The tuning file. Lengths are in cells and times in seconds.

use crate::games::neon::level::{Breed, Kind};
use crate::kit::sim::{ByDifficulty, json::data_file};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A tower as it is built, and after each of its upgrades.
pub const GRADES: usize = 3;

data_file! {
    pub struct Tuning {
        pub ball_health: f32,
        /// The shares of that health that a win must keep, for its second and third stars.
        pub stars: [f32; 2],
        /// Multiplies the enemies' health.
        pub toughness: ByDifficulty,
        /// The share by which their health grows from each wave to the next.
        pub growth: f32,
        pub endless: EndlessTuning,
        /// The most that calling a wave early adds to its bounties, as a share of them.
        pub early_bonus: f32,
        /// The share of its cost that a piece sells for during a wave.
        pub refund: f32,
        pub gravity: f32,
        /// To a box and the box that it lands on, for each level fallen.
        pub fall_damage: f32,
        /// To the enemies that a box lands on, for each level fallen.
        pub crush_damage: f32,
        pub cube_cost: u32,
        pub cube_health: f32,
        /// What each upgrade adds to a tower's range, as a share of what a level of height adds.
        pub range_per_grade: f32,
        pub gun: TowerTuning,
        pub lance: TowerTuning,
        pub pulse: TowerTuning,
        pub chill: TowerTuning,
        pub mortar: TowerTuning,
        pub flak: TowerTuning,
        pub shell: ShellTuning,
        pub racer: BreedTuning,
        pub wrecker: BreedTuning,
        pub swarm: BreedTuning,
        pub climber: BreedTuning,
        pub flyer: BreedTuning,
        pub bomber: BreedTuning,
        pub boss: BreedTuning,
        /// The cells that a climber could walk while it climbs one level.
        pub climb: f32,
        /// The radius of a bomber's blast. Its damage is its bite.
        pub bomb_radius: f32,
        /// The share of that damage which it does if it is killed first.
        pub dud: f32,
        /// The swarm that a boss leaves.
        pub brood: u32,
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EndlessTuning {
    pub growth: f32,
    /// The bounty of the first wave, what each wave adds to it, and the most that it comes to.
    pub bounty: [f32; 3],
    /// Every so many waves bring a boss.
    pub boss_every: u32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TowerTuning {
    /// To build it, and then for each upgrade.
    pub cost: [u32; GRADES],
    pub health: [f32; GRADES],
    /// The damage of a shot. For a chill, it is the share of their speed that enemies lose.
    pub power: [f32; GRADES],
    pub reload: f32,
    pub range: f32,
    pub range_per_level: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShellTuning {
    /// A mortar cannot fire at anything nearer.
    pub nearest: f32,
    pub flight: f32,
    pub radius: f32,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BreedTuning {
    pub health: f32,
    /// The share of damage that it stops.
    pub armour: f32,
    pub speed: f32,
    /// The time from one to the next at a spawn.
    pub gap: f32,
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
            Breed::Swarm => &self.swarm,
            Breed::Climber => &self.climber,
            Breed::Flyer => &self.flyer,
            Breed::Bomber => &self.bomber,
            Breed::Boss => &self.boss,
        }
    }

    pub fn tower(&self, kind: Kind) -> Option<&TowerTuning> {
        Some(match kind {
            Kind::Cube => return None,
            Kind::Gun => &self.gun,
            Kind::Lance => &self.lance,
            Kind::Pulse => &self.pulse,
            Kind::Chill => &self.chill,
            Kind::Mortar => &self.mortar,
            Kind::Flak => &self.flak,
        })
    }

    /// What it costs to build one, with the upgrades up to `grade`.
    pub fn worth(&self, kind: Kind, grade: usize) -> u32 {
        self.tower(kind).map_or(self.cube_cost, |tower| tower.cost[..=grade].iter().sum())
    }

    /// What the upgrade from `grade` costs, if there is one.
    pub fn upgrade_cost(&self, kind: Kind, grade: usize) -> Option<u32> {
        self.tower(kind)?.cost.get(grade + 1).copied()
    }

    pub fn health(&self, kind: Kind, grade: usize) -> f32 {
        self.tower(kind).map_or(self.cube_health, |tower| tower.health[grade]).max(1.0)
    }
}
