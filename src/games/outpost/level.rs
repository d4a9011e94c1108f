//! The mission file and the tuning file. Lengths are in metres and times in seconds. A place is
//! `[x, z]`: x runs to the right, and the soldier advances toward negative z.

use super::arena::{Arena, check_place};
use crate::kit::sim::json::{Format, NameOr, whole};
use crate::kit::sim::{ByDifficulty, Fault, in_range};
use glam::Vec2;
use serde::{Deserialize, Serialize};

const MAX_FIGHTS: usize = 20;
const MAX_COVERS: usize = 5;
const MAX_ENEMIES: usize = 32;
const MAX_SUPPLIES: u32 = 9999;
/// The least that an enemy stands ahead of the soldier's covers.
const LEAST_DISTANCE: f32 = 2.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: Option<String>,
    format: Format,
    game: String,
    name: Option<String>,
    order: Option<f32>,
    chapter: Option<String>,
    /// It is only looked at. The rules never ask about it.
    pub arena: NameOr<Arena>,
    /// Rounds for the machine gun, made up again before each fight.
    #[serde(default, deserialize_with = "whole")]
    pub ammo: u32,
    #[serde(default, deserialize_with = "whole")]
    pub grenades: u32,
    #[serde(default, deserialize_with = "whole")]
    pub medkits: u32,
    pub fights: Vec<Fight>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    /// Shown as it begins.
    pub advice: Option<String>,
    /// Where the soldier can stand, from left to right. He starts at the middle one.
    pub covers: Vec<Vec2>,
    pub enemies: Vec<Post>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Post {
    pub kind: Kind,
    /// Where it fights from.
    pub at: Vec2,
    /// Where it runs in from. By default it is there already.
    pub from: Option<Vec2>,
    /// It comes once this many of its fight have fallen.
    #[serde(default, deserialize_with = "whole")]
    pub after_kills: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Its bursts follow the soldier. Duck.
    Rifleman,
    /// Its grenades ignore cover. Roll.
    Grenadier,
    /// Armoured, and with no cover. Its long burst goes where its laser pointed.
    Heavy,
}

impl Level {
    pub fn check(&self) -> Result<(), Fault> {
        for (key, count) in
            [("ammo", self.ammo), ("grenades", self.grenades), ("medkits", self.medkits)]
        {
            in_range(key, "it", count, 0..=MAX_SUPPLIES)?;
        }
        in_range("fights", "the number of fights", self.fights.len(), 1..=MAX_FIGHTS)?;
        self.fights
            .iter()
            .enumerate()
            .try_for_each(|(index, fight)| fight.check(&format!("fights[{index}]")))
    }
}

impl Fight {
    fn check(&self, place: &str) -> Result<(), Fault> {
        let covers = format!("{place}.covers");
        in_range(&covers, "the number of covers", self.covers.len(), 1..=MAX_COVERS)?;
        self.covers.iter().try_for_each(|cover| check_place(&covers, &cover.to_array()))?;
        if !self.covers.is_sorted_by(|a, b| a.x < b.x) {
            return Err(Fault::at(covers, "they must be listed from left to right, by rising x"));
        }
        in_range(
            format!("{place}.enemies"),
            "the number of enemies",
            self.enemies.len(),
            1..=MAX_ENEMIES,
        )?;
        let line =
            self.covers.iter().map(|cover| cover.y).fold(f32::MAX, f32::min) - LEAST_DISTANCE;
        for (index, post) in self.enemies.iter().enumerate() {
            let place = format!("{place}.enemies[{index}]");
            [post.at]
                .iter()
                .chain(&post.from)
                .try_for_each(|point| check_place(&place, &point.to_array()))?;
            if post.at.y > line {
                return Err(Fault::at(
                    place,
                    format!("it must stand ahead of the covers, at a z of {line} or less"),
                ));
            }
            let earlier =
                self.enemies.iter().filter(|other| other.after_kills < post.after_kills).count();
            if post.after_kills as usize > earlier {
                let cause = format!(
                    "it waits for {} kills, but only {earlier} enemies come before it",
                    post.after_kills
                );
                return Err(Fault::at(place, cause));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// Multiplies the damage that the soldier takes.
    pub danger: ByDifficulty,
    pub health: f32,
    pub medkit: f32,
    pub run_speed: f32,
    /// From ducking to the first shot.
    pub rise: f32,
    /// To roll to the next cover, and then before he can roll again.
    pub roll: f32,
    pub roll_rest: f32,
    pub swap: f32,
    pub throw: f32,
    /// The damage that a cover takes before it breaks.
    pub cover: f32,
    pub enemy_cover: f32,
    pub pistol: WeaponTuning,
    pub machine_gun: WeaponTuning,
    pub grenade: GrenadeTuning,
    pub enemy_grenade: GrenadeTuning,
    pub rifleman: EnemyTuning,
    pub grenadier: EnemyTuning,
    pub heavy: EnemyTuning,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponTuning {
    pub damage: f32,
    pub interval: f32,
    pub magazine: u32,
    pub reload: f32,
    pub accuracy: f32,
    /// The share of armour that it ignores.
    pub pierce: f32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrenadeTuning {
    /// In the middle. It is half as much at the rim.
    pub damage: f32,
    pub radius: f32,
    pub flight: f32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyTuning {
    pub health: f32,
    /// The share of a bullet's damage that it stops.
    pub armour: f32,
    /// The least and the most time between attacks.
    pub hide: [f32; 2],
    pub warning: f32,
    pub shots: u32,
    pub interval: f32,
    pub damage: f32,
    pub accuracy: f32,
}

impl Tuning {
    pub fn enemy(&self, kind: Kind) -> &EnemyTuning {
        match kind {
            Kind::Rifleman => &self.rifleman,
            Kind::Grenadier => &self.grenadier,
            Kind::Heavy => &self.heavy,
        }
    }
}
