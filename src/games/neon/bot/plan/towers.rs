//! Finds the towers, upgrades and turns that a plan could buy next.

use super::{Offer, Planner, best, price};
use crate::games::neon::sim::{Design, Heading, Input, Kind, Slot, random_index};
use crate::kit::sim::yield_now;
use glam::IVec2;

/// This many places are looked at before a tower is bought.
const PLACES_PER_TOWER: usize = 40;
const CLUMSY_PLACES_PER_TOWER: usize = 4;
/// No tower is bought once there are this many, so that a huge purse does not mean endless choosing.
const MAX_TOWERS: usize = 48;
/// With more towers than this in one column, a single topple would cost too much.
const MAX_TOWERS_IN_STACK: usize = 3;
/// A tower is turned only if that adds more safety than this.
const MIN_TURN_GAIN: f32 = 0.002;

impl Planner<'_> {
    fn gain(&self, slot: Slot, design: Design, old: Option<Design>) -> f32 {
        self.forecast.gain(self.defence, &self.state, slot, design, old)
    }

    /// Turns each tower that would clearly do better another way.
    pub(super) async fn aim_towers(&mut self) {
        let aimed: Vec<(Slot, Design)> =
            self.state.towers().filter(|(_, design)| design.kind.is_aimed()).collect();

        for (slot, old) in aimed {
            let turns = Heading::ALL.map(|heading| Offer {
                inputs: vec![Input::Turn(slot, heading)],
                gain: self.gain(slot, Design { heading, ..old }, Some(old)) - MIN_TURN_GAIN,
                appeal: 1.0,
            });
            if let Some(turn) = best(turns) {
                self.add_to_plan(&turn.inputs).await;
            }
            yield_now().await;
        }
    }

    pub(super) fn best_upgrade(&self) -> Option<Offer> {
        let mut offers = Vec::new();
        for (slot, old) in self.state.towers() {
            let Some(cost) = self.defence.tuning.upgrade_cost(old.kind, old.grade) else {
                continue;
            };
            if self.style.allows(old.kind) && cost <= self.state.gold {
                offers.push(Offer {
                    inputs: vec![Input::Upgrade(slot)],
                    gain: self.gain(slot, Design { grade: old.grade + 1, ..old }, Some(old)),
                    appeal: self.whims.liking[&old.kind] * self.shelter(slot.cell) / price(cost),
                });
            }
        }
        best(offers)
    }

    pub(super) async fn best_new_tower(&mut self) -> Option<Offer> {
        let kinds = self.towers_to_consider();
        if kinds.is_empty() || self.state.towers().count() >= MAX_TOWERS {
            return None;
        }

        let mut sites = self.sites();
        sites.retain(|&cell| self.towers_on(cell) < MAX_TOWERS_IN_STACK);
        let places = if self.style.is_clumsy { CLUMSY_PLACES_PER_TOWER } else { PLACES_PER_TOWER };

        let mut offers = Vec::new();
        for _ in 0..places {
            let cell = self.pick(&sites)?;
            let plinth = random_index(self.rng, self.whims.max_plinth + 1);
            let slot = self.raised_slot(cell, plinth);
            offers.extend(kinds.iter().filter_map(|&kind| self.tower_offer(slot, kind)));
            yield_now().await;
        }
        self.best_on_a_closer_look(offers).await
    }

    fn towers_on(&self, cell: IVec2) -> usize {
        self.state.stacks[cell].iter().filter(|piece| piece.is_tower()).count()
    }

    /// Lists the towers that the map offers, the style allows and the gold can buy.
    fn towers_to_consider(&self) -> Vec<Kind> {
        let mut kinds = self.defence.kinds.clone();
        kinds.retain(|&kind| kind.is_tower() && self.style.allows(kind));
        kinds.retain(|&kind| self.defence.tuning.build_cost(kind) <= self.state.gold);
        kinds
    }

    /// Values a tower in a slot, facing its best way, with any cubes that it takes to get it there.
    fn tower_offer(&self, slot: Slot, kind: Kind) -> Option<Offer> {
        let mut inputs = self.plinth_under(slot);
        let cost = self.cost_of(&inputs) + self.defence.tuning.build_cost(kind);
        if cost > self.state.gold {
            return None;
        }

        let gain_facing = |heading| self.gain(slot, Design::new(kind, heading), None);
        let heading = if kind.is_aimed() { Heading::best(gain_facing) } else { Heading::default() };
        inputs.push(Input::Build { cell: slot.cell, kind, heading });

        let appeal = self.whims.liking[&kind] * self.shelter(slot.cell) / price(cost);
        Some(Offer { inputs, gain: gain_facing(heading), appeal })
    }
}
