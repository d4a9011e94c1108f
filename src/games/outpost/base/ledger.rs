//! What has been salvaged, and what has been built with it. Salvage is not stored: it is what the
//! best medals are worth, less the cost of the ranks. So there is nothing to grind, or to lose.

use crate::games::outpost::level::{Building, Level, MAX_RANK, Tuning, Weapon};
use crate::kit::game::Listing;
use crate::kit::storage::{SaveGame, SavePart};
use std::collections::BTreeMap;

/// The rank of each building that has been raised, by its [`key`].
type Ranks = BTreeMap<String, u32>;
/// Outpost's own part of the player's progress.
pub const RANKS: SavePart = SavePart::of::<Ranks>("raised");

/// Stores a building's rank. A rank of zero is not stored.
pub fn set_rank(progress: &mut SaveGame, building: Building, rank: u32) {
    let mut ranks: Ranks = progress.part(&RANKS);
    if rank == 0 {
        ranks.remove(&key(building));
    } else {
        ranks.insert(key(building), rank);
    }
    progress.set_part(&RANKS, &ranks);
}

pub struct Ledger {
    /// In the order of [`Building::ALL`].
    pub ranks: [u32; 4],
    pub salvage: u32,
    costs: [u32; 3],
}

pub fn key(building: Building) -> String {
    format!("outpost/{}", building.key())
}

impl Ledger {
    /// A rank that the medals do not pay for does not count.
    pub fn of(progress: &SaveGame, missions: &[Listing], tuning: &Tuning) -> Self {
        let medals = missions.iter().filter_map(|mission| progress.most_stars(&mission.id));
        let salvage = medals.map(|medals| tuning.base.salvage(medals.into())).sum();
        let mut ledger = Self { ranks: [0; 4], salvage, costs: tuning.base.costs };
        let stored: Ranks = progress.part(&RANKS);
        for building in Building::ALL {
            for _ in 0..stored.get(&key(building)).map_or(0, |rank| MAX_RANK.min(*rank)) {
                if let Some(cost) = ledger.price(building).filter(|cost| *cost <= ledger.salvage) {
                    ledger.ranks[building as usize] += 1;
                    ledger.salvage -= cost;
                }
            }
        }
        ledger
    }

    /// Of its next rank, if it has one.
    pub fn price(&self, building: Building) -> Option<u32> {
        self.costs.get(self.ranks[building as usize] as usize).copied()
    }

    /// The one that the mission issues, and one more than the armoury has ranks.
    pub fn offers(&self, weapon: Weapon, level: &Level) -> bool {
        weapon == level.weapon || weapon.armoury_rank() <= self.ranks[Building::Armoury as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::outpost::sim::Mission;
    use crate::kit::game::{Source, stage};

    #[test]
    fn each_missions_base_is_paid_for_by_the_poorest_wins_before_it() {
        let (missions, mut progress) = (Source::list("outpost").unwrap(), SaveGame::default());
        assert_eq!(missions.len(), 12);
        for mission in &missions {
            let source = Source::find(&mission.id).unwrap();
            let stage = stage::<Mission>(&source.bytes, Default::default()).unwrap();
            for (building, rank) in Building::ALL
                .into_iter()
                .zip(Building::ALL.map(|building| stage.level.base.of(building)))
            {
                set_rank(&mut progress, building, rank);
            }
            let ledger = Ledger::of(&progress, &missions, &stage.tuning);
            assert_eq!(
                ledger.ranks,
                Building::ALL.map(|building| stage.level.base.of(building)),
                "{}",
                mission.id
            );

            let replay: serde_json::Value =
                serde_json::from_slice(&source.solution().unwrap().unwrap().bytes).unwrap();
            assert_eq!(replay["setup"], serde_json::json!({"difficulty": "normal", "seed": 0}));
            progress.win(&mission.id, 1, 1);
        }
    }

    #[test]
    fn only_the_best_medals_count_and_a_rank_must_be_paid_for() {
        let (missions, mut progress) = (Source::list("outpost").unwrap(), SaveGame::default());
        let tuning: Tuning = crate::kit::assets::json("assets/outpost/tuning.json").unwrap();
        for (mode, medals) in [("", 2), ("", 1), ("easy/", 3), ("hard/", 1)] {
            progress.win(&format!("{mode}{}", missions[0].id), 1, medals);
        }
        assert_eq!(Ledger::of(&progress, &missions, &tuning).salvage, 50);
        set_rank(&mut progress, Building::Foundry, u32::MAX);
        let ledger = Ledger::of(&progress, &missions, &tuning);
        assert_eq!((ledger.ranks, ledger.salvage), ([0, 0, 0, 1], 20));
    }
}
