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

    /// Its key in a setup, a level and the player's progress.
    pub fn key(self) -> &'static str {
        ["armoury", "workshop", "infirmary", "foundry"][self as usize]
    }

    /// The grenades or the medkits that it adds: one at the first rank, and one at the last.
    pub fn extras(rank: u32) -> u32 {
        rank.div_ceil(2)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Ranks {
    armoury: u32,
    workshop: u32,
    infirmary: u32,
    foundry: u32,
}

impl Ranks {
    /// In the order of [`Building::ALL`].
    pub fn all(self) -> [u32; 4] {
        [self.armoury, self.workshop, self.infirmary, self.foundry]
    }
}

/// What is left out is as the level has it.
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
    /// The level with its weapon and supplies, and the tuning with its numbers, as he has them.
    pub fn apply(&self, level: &Level, tuning: &Tuning) -> Result<(Level, Tuning), Fault> {
        let (mut level, mut tuning, mut ranks) = (level.clone(), tuning.clone(), level.base.all());
        let chosen = [self.armoury, self.workshop, self.infirmary, self.foundry];
        for ((rank, chosen), building) in ranks.iter_mut().zip(chosen).zip(Building::ALL) {
            *rank = chosen.unwrap_or(*rank);
            in_range(building.key(), "its rank", *rank, 0..=MAX_RANK)?;
        }
        level.weapon = self.weapon.unwrap_or(level.weapon);
        if level.weapon == Weapon::Pistol {
            let names = Weapon::HEAVY.map(Weapon::name).join(", ");
            return Err(Fault::at(
                "weapon",
                format!("he always has the pistol; name one of {names}"),
            ));
        }

        let [weapons, grenades, medkits, plating] =
            std::array::from_fn(|i| 1.0 + tuning.base.gains[i] * ranks[i] as f32);
        let Tuning { pistol, machine_gun, shotgun, sniper_rifle, .. } = &mut tuning;
        for weapon in [pistol, machine_gun, shotgun, sniper_rifle] {
            weapon.damage *= weapons;
        }
        tuning.grenade.damage *= grenades;
        tuning.medkit *= medkits;
        tuning.health *= plating;
        tuning.cover *= plating;
        level.grenades += Building::extras(ranks[Building::Workshop as usize]);
        level.medkits += Building::extras(ranks[Building::Infirmary as usize]);
        Ok((level, tuning))
    }
}
