//! What has been salvaged, and what has been built with it.
//!
//! Salvage is not stored. It is what the best medals are worth, less the cost of the ranks, so
//! there is nothing to grind or to lose.

use crate::games::outpost::level::{Building, Level, MAX_RANK, Ranks, Tuning, Weapon};
use crate::kit::game::Listing;
use crate::kit::storage::{SaveGame, SavePart};
use serde::Deserialize;
use std::collections::BTreeMap;

/// The saved game holds the rank of each building that has been raised, by its [`save_key`].
type SavedRanks = BTreeMap<String, u32>;
/// This is Outpost's own part of the saved game.
pub const RANKS: SavePart = SavePart::of::<BTreeMap<String, ImportedRank>>("raised");
/// This part holds the heavy weapon that the player last chose.
pub const WEAPON: SavePart = SavePart::of::<Weapon>("outpost_weapon");
/// A win earns no more medals than this, whatever a saved game says.
pub const MOST_MEDALS: u8 = 3;

/// Only a rank that a building can have is read as one of these.
#[derive(Deserialize)]
#[serde(try_from = "u32")]
struct ImportedRank;

impl TryFrom<u32> for ImportedRank {
    type Error = String;

    fn try_from(rank: u32) -> Result<Self, String> {
        if rank <= MAX_RANK { Ok(Self) } else { Err(format!("no building has a rank of {rank}")) }
    }
}

pub fn save_key(building: Building) -> String {
    format!("outpost/{}", building.key())
}

/// Stores a building's rank. A rank of zero is not stored.
pub fn save_rank(save: &mut SaveGame, building: Building, rank: u32) {
    let mut ranks: SavedRanks = save.part(&RANKS);
    if rank == 0 {
        ranks.remove(&save_key(building));
    } else {
        ranks.insert(save_key(building), rank);
    }
    save.set_part(&RANKS, &ranks);
}

/// Stores a rank that has been bought, unless another running copy has bought a higher one.
pub fn raise_rank(save: &mut SaveGame, building: Building, rank: u32) {
    let ranks: SavedRanks = save.part(&RANKS);
    let saved_rank = ranks.get(&save_key(building)).copied().unwrap_or(0);
    save_rank(save, building, rank.max(saved_rank));
}

pub struct Ledger {
    pub ranks: Ranks,
    /// The player has this much salvage left to spend.
    pub salvage: u32,
    /// The first, second and third rank of any building cost this much.
    costs: [u32; MAX_RANK as usize],
}

impl Ledger {
    /// Adds up what the medals are worth, and buys the saved ranks with that. A rank that the
    /// medals do not pay for does not count.
    pub fn of(save: &SaveGame, missions: &[Listing], tuning: &Tuning) -> Self {
        let mut ledger = Self { ranks: Ranks::default(), salvage: 0, costs: tuning.base.costs };
        for mission in missions {
            if let Some(medals) = save.most_stars(&mission.id) {
                ledger.salvage += tuning.base.salvage(medals.min(MOST_MEDALS).into());
            }
        }

        let saved_ranks: SavedRanks = save.part(&RANKS);
        for building in Building::ALL {
            let saved_rank = saved_ranks.get(&save_key(building)).copied().unwrap_or(0);
            ledger.buy_up_to(building, saved_rank);
        }
        ledger
    }

    /// Raises a building to a rank, or as near to it as the salvage and the last rank allow.
    fn buy_up_to(&mut self, building: Building, goal: u32) {
        for rank in 1..=goal {
            match self.price(building) {
                Some(price) if price <= self.salvage => {
                    self.salvage -= price;
                    self.ranks.set(building, rank);
                }
                _ => return,
            }
        }
    }

    /// Returns the price of a building's next rank, or `None` if it has its last.
    pub fn price(&self, building: Building) -> Option<u32> {
        let rank = self.ranks.of(building);
        self.costs.get(rank as usize).copied()
    }

    pub fn can_afford(&self, building: Building) -> bool {
        self.price(building).is_some_and(|price| price <= self.salvage)
    }

    /// The player may take the weapon that the mission issues, or any that the armoury has unlocked.
    pub fn offers(&self, weapon: Weapon, level: &Level) -> bool {
        weapon == level.weapon || weapon.armoury_rank() <= self.ranks.of(Building::Armoury)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::outpost::sim::Mission;
    use crate::kit::assets;
    use crate::kit::game::{Source, stage};
    use serde_json::{Value, json};

    #[test]
    fn each_missions_base_is_paid_for_by_the_poorest_wins_before_it() {
        let missions = Source::list("outpost").unwrap();
        assert!(!missions.is_empty());

        let mut save = SaveGame::default();
        for mission in &missions {
            let source = Source::find(&mission.id).unwrap();
            let stage = stage::<Mission>(&source.bytes, Default::default()).unwrap();
            for building in Building::ALL {
                save_rank(&mut save, building, stage.level.base.of(building));
            }
            let ledger = Ledger::of(&save, &missions, &stage.tuning);
            assert_eq!(ledger.ranks, stage.level.base, "{}", mission.id);

            // The mission's winning replay has no ranks or weapon beyond those.
            let solution = source.solution().unwrap().unwrap();
            let replay: Value = serde_json::from_slice(&solution.bytes).unwrap();
            assert_eq!(replay["setup"], json!({"difficulty": "normal", "seed": 0}));

            save.win(&mission.id, 1, 1);
        }
    }

    #[test]
    fn only_the_best_medals_count_and_a_rank_must_be_paid_for() {
        let missions = Source::list("outpost").unwrap();
        let tuning: Tuning = assets::json("assets/outpost/tuning.json").unwrap();
        let mut save = SaveGame::default();
        for (mode, medals) in [("", 2), ("", 1), ("easy/", 3), ("hard/", 1)] {
            save.win(&format!("{mode}{}", missions[0].id), 1, medals);
        }
        assert_eq!(Ledger::of(&save, &missions, &tuning).salvage, 50);

        save_rank(&mut save, Building::Foundry, u32::MAX);
        let ledger = Ledger::of(&save, &missions, &tuning);
        assert_eq!(Building::ALL.map(|building| ledger.ranks.of(building)), [0, 0, 0, 1]);
        assert_eq!(ledger.salvage, 20);
    }
}
