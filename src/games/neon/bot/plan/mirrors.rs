//! Finds the mirrors that a plan could buy next. A place that no light reaches is offered together
//! with the relay of mirrors that would carry the light to it.

use super::{Offer, Planner, build, price};
use crate::games::neon::bot::orders::sell_down_to;
use crate::games::neon::sim::{Kind, Pool, Slot, WRECKER_REACH, random_index};
use crate::kit::sim::yield_now;
use glam::IVec2;

/// At most this many places are looked at before a mirror is bought.
const PLACES_PER_MIRROR: usize = 120;
const CLUMSY_PLACES_PER_MIRROR: usize = 40;
/// The builder keeps no more mirrors than this, however many a level allows.
const MAX_MIRRORS: usize = 8;

/// A spot is a place where a mirror could stand.
#[derive(Clone, Copy)]
struct Spot {
    slot: Slot,
    pool: Pool,
}

/// A chain is some new mirrors, of which the first is lit by the light as it is, and each of the
/// others by the one before.
type Chain = Vec<Spot>;

impl Planner<'_> {
    /// Buys mirrors until `budget` has been spent. The last may go over it.
    pub(super) async fn buy_mirrors(&mut self, budget: u32) {
        let gold_to_keep = self.state.gold - budget.min(self.state.gold);
        while self.state.gold > gold_to_keep {
            let Some(offer) = self.best_mirror().await else { return };
            self.add_to_plan(&offer.inputs).await;
        }
    }

    /// Sells each mirror in turn and looks for a better place. If there is none, it is put back.
    pub(super) async fn move_mirrors(&mut self) {
        let mirrors = &self.defence.light(&self.state).mirrors;
        let cells: Vec<IVec2> = mirrors.iter().map(|mirror| mirror.slot.cell).collect();

        for cell in cells {
            let old_state = self.state.clone();
            let old_safety = self.forecast.safety();

            let sales = sell_down_to(&self.state, cell, self.boxes_worth_keeping(cell));
            self.add_to_plan(&sales).await;
            if let Some(offer) = self.best_mirror().await {
                self.add_to_plan(&offer.inputs).await;
            }

            if self.forecast.safety() < old_safety {
                self.adopt(old_state).await;
            }
        }
    }

    /// Counts the boxes under a mirror that are more than its plinth: towers, or a part of a wall.
    fn boxes_worth_keeping(&self, cell: IVec2) -> usize {
        match self.state.stacks[cell].iter().rposition(|piece| piece.is_tower()) {
            Some(top_tower) => top_tower + 1,
            None => self.boxes_in_wall(cell),
        }
    }

    pub(super) async fn best_mirror(&mut self) -> Option<Offer> {
        let most = self.mirrors_to_spare();
        if most == 0 {
            return None;
        }

        let spots = self.random_spots();
        let mut offers = Vec::new();
        for chain in self.chains(spots, most).await {
            offers.extend(self.chain_offer(&chain));
            yield_now().await;
        }
        self.best_on_a_closer_look(offers).await
    }

    /// Returns how many more mirrors the style, the level and the gold allow.
    fn mirrors_to_spare(&self) -> usize {
        if !self.style.mirrors {
            return 0;
        }
        let standing = self.defence.light(&self.state).mirrors.len();
        let left = self.defence.mirrors_left(&self.state) as usize;
        let affordable = self.state.gold / self.defence.tuning.build_cost(Kind::Mirror).max(1);
        left.min(affordable as usize).min(MAX_MIRRORS.saturating_sub(standing))
    }

    /// Picks places from all over the map, since a relay may have to stand far from any route.
    fn random_spots(&mut self) -> Vec<Spot> {
        let mut cells = self.free_cells().find(true);
        cells.retain(|&cell| self.defence.ground[cell].height() <= WRECKER_REACH);
        let most = if self.style.is_clumsy { CLUMSY_PLACES_PER_MIRROR } else { PLACES_PER_MIRROR };

        let mut spots = Vec::new();
        for _ in 0..most.min(cells.len()) {
            let cell = cells.swap_remove(random_index(self.rng, cells.len()));
            let slot = self.raised_slot(cell, self.whims.mirror_plinth);
            if let Some(pool) = self.defence.mirror_pool(slot) {
                spots.push(Spot { slot, pool });
            }
        }
        spots
    }

    /// Returns a shortest chain to each spot that one of at most `longest` mirrors can reach.
    async fn chains(&self, mut dark_spots: Vec<Spot>, longest: usize) -> Vec<Chain> {
        let feeds =
            |source: Pool, spot: &Spot| self.defence.can_feed(&self.state, source, spot.pool);
        let mut chains = Vec::new();
        for source in self.defence.light(&self.state).pools() {
            for spot in dark_spots.extract_if(.., |spot| feeds(source, spot)) {
                chains.push(vec![spot]);
            }
        }

        // This is a breadth-first search, in which the list of chains is also the queue.
        let mut next = 0;
        while next < chains.len() && chains[next].len() < longest && !dark_spots.is_empty() {
            let chain = chains[next].clone();
            let source = chain[chain.len() - 1].pool;
            for spot in dark_spots.extract_if(.., |spot| feeds(source, spot)) {
                let mut longer = chain.clone();
                longer.push(spot);
                chains.push(longer);
            }
            next += 1;
            yield_now().await;
        }
        chains
    }

    fn chain_offer(&self, chain: &[Spot]) -> Option<Offer> {
        let mut inputs = Vec::new();
        let mut pools = Vec::new();
        let mut shelter: f32 = 1.0;
        for spot in chain {
            inputs.extend(self.plinth_under(spot.slot));
            inputs.push(build(spot.slot.cell, Kind::Mirror));
            pools.push(spot.pool);
            shelter = shelter.min(self.shelter(spot.slot.cell));
        }

        let cost = self.cost_of(&inputs);
        if cost > self.state.gold {
            return None;
        }

        // Mirrors are few, so each is priced as if it had a whole plinth, even on a cheaper place.
        let plinth_cost = self.whims.mirror_plinth as u32 * self.defence.tuning.cube_cost;
        let full_cost = self.defence.tuning.build_cost(Kind::Mirror) + plinth_cost;
        let liking = self.whims.liking[&Kind::Mirror];
        let appeal = liking * shelter / price(full_cost * chain.len() as u32);

        let gain = self.forecast.gain_from_light(self.defence, &self.state, &pools);
        Some(Offer { inputs, gain, appeal })
    }
}
