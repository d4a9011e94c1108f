//! The mission file. Lengths are in metres and times in seconds. A place is `[x, z]`: x runs to the
//! right, and the soldier advances toward negative z.

mod loadout;
mod tuning;

pub use loadout::{Building, Loadout, MAX_RANK, Ranks};
pub use tuning::{Attack, Guard, Tuning};

use super::arena::{Arena, check_place};
use crate::kit::sim::json::{NameOr, Xy, level_file};
use crate::kit::sim::{Fault, in_range};
use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MAX_FIGHTS: usize = 20;
const MAX_COVERS: usize = 5;
const MAX_ENEMIES: usize = 64;
const MAX_SUPPLIES: u32 = 999;
const MAX_SECONDS: f32 = 3600.0;
/// Of the story before or after, and the letters in each.
const MAX_LINES: usize = 3;
const MAX_LETTERS: usize = 160;
/// The least that an enemy stands ahead of the soldier's covers.
const LEAST_DISTANCE: f32 = 2.0;
/// Roughly where the player looks from, measured from the middle cover, and how far to the side he
/// can see for each metre ahead.
const VIEWPOINT: Vec2 = Vec2::new(1.0, 7.4);
const WIDEST: f32 = 0.5;

level_file! {
    pub struct Level {
        /// A name from `assets/outpost/arenas/`, or an arena written out. The rules never ask about it.
        pub arena: NameOr<Arena>,
        /// The heavy weapon that is issued, unless the player takes another.
        #[serde(default)]
        pub weapon: Weapon,
        /// For the heavy weapon. These and the grenades are made up again before each fight.
        #[serde(default)]
        pub magazines: u32,
        /// For each fight.
        #[serde(default)]
        pub grenades: u32,
        /// For the whole mission.
        #[serde(default)]
        pub medkits: u32,
        /// What a first pass through the campaign has built by now.
        #[serde(default)]
        pub base: Ranks,
        /// A win within this time earns a medal.
        pub par: Option<f32>,
        /// The story, in up to three lines.
        #[serde(default)]
        pub before: Vec<String>,
        /// The same, after a win.
        #[serde(default)]
        pub after: Vec<String>,
        /// Each slows time when it is first called for, until the player has done it.
        #[serde(default)]
        pub teaches: Vec<Lesson>,
        /// glTF files to stand in for the usual figures, by their path from this file.
        #[serde(default)]
        pub models: BTreeMap<Kind, String>,
        /// The same for the soldier.
        pub soldier_model: Option<String>,
        /// In the order that he comes to them.
        pub fights: Vec<Fight>,
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    /// Shown as it begins.
    pub advice: Option<String>,
    /// Where the soldier can stand, from left to right. He starts at the middle one.
    #[schemars(with = "Vec<Xy>")]
    pub covers: Vec<Vec2>,
    /// How much of its strength each of them starts with. By default, all.
    pub cover_share: Option<f32>,
    /// The mission is lost if the fight lasts this long.
    pub limit: Option<f32>,
    pub enemies: Vec<Post>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Post {
    pub kind: Kind,
    /// Where it fights from.
    #[schemars(with = "Xy")]
    pub at: Vec2,
    /// Where it runs in from. By default it drops from the sky.
    #[schemars(with = "Option<Xy>")]
    pub from: Option<Vec2>,
    /// It comes once this many of its fight have fallen,
    #[serde(default)]
    pub after_kills: u32,
    /// or else this long into the fight.
    pub or_after: Option<f32>,
    /// It also waits for each boss in the fight to have ended this many phases.
    #[serde(default)]
    pub after_phases: u32,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rifleman,
    Grenadier,
    Heavy,
    Rusher,
    Shield,
    Sniper,
    Medic,
    Warden,
    Overseer,
}

impl Kind {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Against the soldier. All are a little large, to be read from afar.
    pub fn size(self) -> f32 {
        match self {
            Self::Heavy => 1.4,
            Self::Warden => 2.1,
            Self::Overseer => 2.3,
            _ => 1.2,
        }
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Warden | Self::Overseer)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Weapon {
    Pistol,
    #[default]
    MachineGun,
    Shotgun,
    /// The only one that is aimed by hand.
    SniperRifle,
}

impl Weapon {
    /// In the order that the armoury unlocks them.
    pub const HEAVY: [Self; 3] = [Self::MachineGun, Self::Shotgun, Self::SniperRifle];

    /// Also the name of its set of clips, and of the joint that it hangs from.
    pub fn name(self) -> &'static str {
        ["pistol", "machine_gun", "shotgun", "sniper_rifle"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Pistol", "Machine gun", "Shotgun", "Sniper rifle"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Lesson {
    Select,
    Duck,
    Roll,
    Swap,
    Throw,
    Heal,
}

impl Level {
    pub fn check(&self) -> Result<(), Fault> {
        let supplies =
            [("magazines", self.magazines), ("grenades", self.grenades), ("medkits", self.medkits)];
        for (key, count) in supplies {
            in_range(key, "it", count, 0..=MAX_SUPPLIES)?;
        }
        for (key, lines) in [("before", &self.before), ("after", &self.after)] {
            in_range(key, "the number of lines", lines.len(), 0..=MAX_LINES)?;
            for line in lines {
                in_range(key, "the length of a line", line.chars().count(), 1..=MAX_LETTERS)?;
            }
        }
        check_seconds("par", self.par)?;
        in_range("fights", "the number of fights", self.fights.len(), 1..=MAX_FIGHTS)?;
        let mut fights = self.fights.iter().enumerate();
        fights.try_for_each(|(index, fight)| fight.check(&format!("fights[{index}]")))
    }

    /// Each kind of enemy in it, once.
    pub fn kinds(&self) -> Vec<Kind> {
        let posts = self.fights.iter().flat_map(|fight| &fight.enemies);
        let mut kinds: Vec<Kind> = posts.map(|post| post.kind).collect();
        kinds.sort();
        kinds.dedup();
        kinds
    }
}

fn check_seconds(place: &str, seconds: Option<f32>) -> Result<(), Fault> {
    in_range(place, "the time", seconds.unwrap_or(1.0), 1.0..=MAX_SECONDS)
}

impl Fight {
    /// The index of the cover that he starts at.
    pub fn middle(&self) -> usize {
        self.covers.len() / 2
    }

    /// Where a post is, from the player's eye.
    pub fn seen(&self, post: &Post) -> Vec2 {
        post.at - self.covers[self.middle()] - VIEWPOINT
    }

    fn check(&self, place: &str) -> Result<(), Fault> {
        let covers = format!("{place}.covers");
        in_range(&covers, "the number of covers", self.covers.len(), 1..=MAX_COVERS)?;
        self.covers.iter().try_for_each(|cover| check_place(&covers, &cover.to_array()))?;
        if !self.covers.is_sorted_by(|a, b| a.x < b.x) {
            return Err(Fault::at(covers, "they must be listed from left to right, by rising x"));
        }
        in_range(place, "the cover_share", self.cover_share.unwrap_or(1.0), 0.0..=1.0)?;
        check_seconds(&format!("{place}.limit"), self.limit)?;
        let enemies = format!("{place}.enemies");
        in_range(&enemies, "the number of enemies", self.enemies.len(), 1..=MAX_ENEMIES)?;
        self.enemies
            .iter()
            .enumerate()
            .try_for_each(|(index, post)| self.check_post(post, &format!("{enemies}[{index}]")))
    }

    fn check_post(&self, post: &Post, place: &str) -> Result<(), Fault> {
        let mut points = [post.at].into_iter().chain(post.from);
        points.try_for_each(|point| check_place(place, &point.to_array()))?;
        check_seconds(place, post.or_after)?;
        let line =
            self.covers.iter().map(|cover| cover.y).fold(f32::MAX, f32::min) - LEAST_DISTANCE;
        let sooner = |other: &&Post| {
            other.after_kills < post.after_kills && other.after_phases <= post.after_phases
        };
        let (kills, earlier) = (post.after_kills, self.enemies.iter().filter(sooner).count());
        let (seen, reach) = (self.seen(post), -WIDEST * self.seen(post).y);
        let cause = if post.at.y > line {
            format!("it must stand ahead of the covers, at a z of {line} or less")
        } else if seen.x.abs() > reach {
            let middle = post.at.x - seen.x;
            format!(
                "it would be out of sight; keep its x from {:.1} to {:.1}",
                middle - reach,
                middle + reach
            )
        } else if kills as usize > earlier {
            format!("it waits for {kills} kills, but only {earlier} enemies come before it")
        } else if post.kind.is_boss() && post.after_phases > 0 {
            "a boss cannot wait for its own phases".into()
        } else {
            return Ok(());
        };
        Err(Fault::at(place, cause))
    }
}
