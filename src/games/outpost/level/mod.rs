//! The mission file. Lengths are in metres and times in seconds. A place is `[x, z]`: x runs to the
//! right, and the soldier advances toward negative z.

mod attack;
mod enemies;
mod fight;
mod heading;
mod loadout;
mod searchlight;
mod sight;
mod tuning;
mod tuning_reader;
mod weapon;

pub use attack::{Attack, Guard};
pub use enemies::Kind;
pub use fight::{Fight, Post};
pub use heading::Heading;
pub use loadout::{Building, Loadout, MAX_RANK, Ranks};
pub use sight::BULK;
pub use tuning::{SearchlightTuning, Tuning};
pub use weapon::Weapon;

use super::arena::{Arena, check_coordinates};
use crate::kit::sim::json::{NameOr, level_file};
use crate::kit::sim::{Fault, in_range};
use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MAX_FIGHTS: usize = 20;
const MAX_SUPPLIES: u32 = 999;
const MAX_SECONDS: f32 = 3600.0;
const MAX_STORY_LINES: usize = 3;
const MAX_LETTERS_A_LINE: usize = 160;

level_file! {
    pub struct Level {
        /// A name from `assets/outpost/arenas/`, or an arena written out. It is only scenery: the
        /// rules never look at it.
        pub arena: NameOr<Arena>,
        /// The heavy weapon that is issued, unless the player takes another.
        #[serde(default)]
        pub weapon: Weapon,
        /// The magazines that the heavy weapon has in each fight.
        #[serde(default)]
        pub magazines: u32,
        /// The grenades that the soldier has in each fight.
        #[serde(default)]
        pub grenades: u32,
        /// The medkits that must last the whole mission.
        #[serde(default)]
        pub medkits: u32,
        /// The ranks of the base's buildings, for a player who has not come by way of the base.
        #[serde(default)]
        pub base: Ranks,
        /// A win within this many seconds earns a medal.
        pub par: Option<f32>,
        /// The story that is told before the mission, in up to three lines.
        #[serde(default)]
        pub before: Vec<String>,
        /// The story that is told after a win, in up to three lines.
        #[serde(default)]
        pub after: Vec<String>,
        /// The moves to teach. Each slows time when it is first called for, until the player has
        /// made it.
        #[serde(default)]
        pub teaches: Vec<Lesson>,
        /// glTF files to stand in for the enemies' usual figures, by their path from this file.
        #[serde(default)]
        pub models: BTreeMap<Kind, String>,
        /// A glTF file to stand in for the soldier's usual figure, by its path from this file.
        pub soldier_model: Option<String>,
        /// A beacon that the win lights. It is only scenery.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub beacon: Option<Beacon>,
        /// The fights, in the order that the soldier comes to them.
        pub fights: Vec<Fight>,
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Beacon {
    /// The point that its light comes from.
    #[schemars(with = "[f32; 3]")]
    pub at: Vec3,
    /// If this is true, it is lit from the start.
    #[serde(default)]
    pub lit: bool,
}

/// A move that a mission can teach.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Lesson {
    Select,
    Duck,
    Roll,
    Swap,
    Throw,
    Heal,
    /// Ducking under a searchlight, or rolling out of it.
    Shade,
    /// Shooting a searchlight's lamp.
    Lamp,
}

impl Level {
    pub fn check(&self) -> Result<(), Fault> {
        in_range("magazines", "it", self.magazines, 0..=MAX_SUPPLIES)?;
        in_range("grenades", "it", self.grenades, 0..=MAX_SUPPLIES)?;
        in_range("medkits", "it", self.medkits, 0..=MAX_SUPPLIES)?;
        check_story("before", &self.before)?;
        check_story("after", &self.after)?;
        check_seconds("par", self.par)?;
        if let Some(beacon) = &self.beacon {
            check_coordinates("beacon.at", &beacon.at.to_array())?;
        }

        in_range("fights", "the number of fights", self.fights.len(), 1..=MAX_FIGHTS)?;
        for (index, fight) in self.fights.iter().enumerate() {
            fight.check(&format!("fights[{index}]"))?;
        }
        Ok(())
    }

    /// Calls `keep` with the path of each model that the mission names. Where it returns `false`,
    /// the usual figure is used.
    pub fn retain_models(&mut self, keep: &mut dyn FnMut(&mut String) -> bool) {
        self.models.retain(|_, path| keep(path));
        if let Some(path) = &mut self.soldier_model
            && !keep(path)
        {
            self.soldier_model = None;
        }
    }

    /// A file may list a lesson any number of times, and the list is read in every frame.
    pub fn drop_repeated_lessons(&mut self) {
        let mut seen = BTreeSet::new();
        self.teaches.retain(|&lesson| seen.insert(lesson));
    }

    pub fn has_searchlight(&self) -> bool {
        self.fights.iter().any(|fight| !fight.searchlights.is_empty())
    }

    /// Returns each kind of enemy that the mission has, once.
    pub fn kinds(&self) -> Vec<Kind> {
        let posts = self.fights.iter().flat_map(|fight| &fight.enemies);
        let mut kinds: Vec<Kind> = posts.map(|post| post.kind).collect();
        kinds.sort();
        kinds.dedup();
        kinds
    }
}

fn check_story(key: &str, lines: &[String]) -> Result<(), Fault> {
    in_range(key, "the number of lines", lines.len(), 0..=MAX_STORY_LINES)?;
    for line in lines {
        in_range(key, "the length of a line", line.chars().count(), 1..=MAX_LETTERS_A_LINE)?;
    }
    Ok(())
}

fn check_seconds(key: &str, seconds: Option<f32>) -> Result<(), Fault> {
    match seconds {
        Some(seconds) => in_range(key, "the time", seconds, 1.0..=MAX_SECONDS),
        None => Ok(()),
    }
}
