//! What the soldier sets out with: his heavy weapon, and what the base's buildings give him.

use super::{Level, Tuning, Weapon};
use crate::kit::sim::{Difficulty, Fault, in_range};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_RANK: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Building {
    Armoury,
    Workshop,
    Infirmary,
    Foundry,
}

impl Building {
    pub const ALL: [Self; 4] = [Self::Armoury, Self::Workshop, Self::Infirmary, Self::Foundry];

    /// Returns its key in a setup, a mission file and the saved game.
    pub fn key(self) -> &'static str {
        match self {
            Self::Armoury => "armoury",
            Self::Workshop => "workshop",
            Self::Infirmary => "infirmary",
            Self::Foundry => "foundry",
        }
    }

    /// Returns its name as the player reads it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Armoury => "Armoury",
            Self::Workshop => "Workshop",
            Self::Infirmary => "Infirmary",
            Self::Foundry => "Foundry",
        }
    }

    /// Returns the grenades that a workshop of this rank adds, or the medkits that an infirmary
    /// does. There is one at the first rank, and another at the last.
    pub fn extras(rank: u32) -> u32 {
        rank.div_ceil(2)
    }
}

/// The rank of each building, from 0 to 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Ranks {
    armoury: u32,
    workshop: u32,
    infirmary: u32,
    foundry: u32,
}

impl Ranks {
    pub fn of(self, building: Building) -> u32 {
        match building {
            Building::Armoury => self.armoury,
            Building::Workshop => self.workshop,
            Building::Infirmary => self.infirmary,
            Building::Foundry => self.foundry,
        }
    }

    pub fn set(&mut self, building: Building, rank: u32) {
        match building {
            Building::Armoury => self.armoury = rank,
            Building::Workshop => self.workshop = rank,
            Building::Infirmary => self.infirmary = rank,
            Building::Foundry => self.foundry = rank,
        }
    }
}

/// What is chosen before a run. A weapon or a rank that is left out is as the mission file has it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Loadout {
    pub difficulty: Difficulty,
    pub seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Weapon>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub armoury: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub workshop: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub infirmary: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foundry: Option<u32>,
}

impl Loadout {
    /// Works the loadout into a mission's weapon and supplies, and into the tuning's numbers, so
    /// that the rules need know nothing of the base.
    pub fn apply(&self, level: &mut Level, tuning: &mut Tuning) -> Result<(), Fault> {
        let ranks = self.ranks(level)?;
        level.weapon = self.heavy_weapon(level)?;
        level.grenades += Building::extras(ranks.workshop);
        level.medkits += Building::extras(ranks.infirmary);

        let base = tuning.base.clone();
        let boost = |building| 1.0 + base.gain(building) * ranks.of(building) as f32;
        tuning.pistol.damage *= boost(Building::Armoury);
        tuning.machine_gun.damage *= boost(Building::Armoury);
        tuning.shotgun.damage *= boost(Building::Armoury);
        tuning.sniper_rifle.damage *= boost(Building::Armoury);
        tuning.grenade.damage *= boost(Building::Workshop);
        tuning.medkit *= boost(Building::Infirmary);
        tuning.health *= boost(Building::Foundry);
        tuning.cover *= boost(Building::Foundry);
        Ok(())
    }

    fn ranks(&self, level: &Level) -> Result<Ranks, Fault> {
        let ranks = Ranks {
            armoury: self.armoury.unwrap_or(level.base.armoury),
            workshop: self.workshop.unwrap_or(level.base.workshop),
            infirmary: self.infirmary.unwrap_or(level.base.infirmary),
            foundry: self.foundry.unwrap_or(level.base.foundry),
        };
        for building in Building::ALL {
            in_range(building.key(), "its rank", ranks.of(building), 0..=MAX_RANK)?;
        }
        Ok(ranks)
    }

    fn heavy_weapon(&self, level: &Level) -> Result<Weapon, Fault> {
        let weapon = self.weapon.unwrap_or(level.weapon);
        if weapon == Weapon::Pistol {
            let names = Weapon::HEAVY.map(Weapon::name).join(", ");
            let cause = format!("he always has the pistol; name one of {names}");
            return Err(Fault::at("weapon", cause));
        }
        Ok(weapon)
    }
}
