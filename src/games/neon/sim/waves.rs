//! What each wave brings, and when each of its enemies comes.

use super::{Defence, Event, Refusal, State};
use crate::games::neon::level::{Breed, Group};
use crate::kit::sim::{DT, Rng};
use serde::{Deserialize, Serialize};

/// The most enemies in a group of an endless wave.
const LARGEST_GROUP: u32 = 60;
/// However long play goes on, no health is multiplied by more.
const MOST_GROWTH: f32 = 1e9;

#[derive(Clone, Serialize, Deserialize)]
pub struct Arrival {
    /// Seconds after its wave is called.
    due: f32,
    pub breed: Breed,
    /// An index into the spawns.
    pub spawn: usize,
    bounty: u32,
}

impl Defence {
    /// A wave's groups. The first wave is number 1, and those past the last have none.
    pub fn groups(&self, wave: u32) -> Vec<Group> {
        let listed =
            || self.waves.get((wave as usize).wrapping_sub(1)).cloned().unwrap_or_default();
        self.endless.map_or_else(listed, |seed| self.invent(seed, wave))
    }

    /// Its enemies, last first.
    pub fn arrivals(&self, wave: u32) -> Vec<Arrival> {
        let (mut free, mut arrivals) = (vec![0.0; self.spawns.len()], Vec::new());
        let mut turn = wave as usize + self.spawns.len() - 1;
        for Group { enemy: breed, count, from } in self.groups(wave) {
            let tuning = self.tuning.breed(breed);
            for _ in 0..count {
                let spawn = (from as usize).checked_sub(1).unwrap_or(turn % self.spawns.len());
                arrivals.push(Arrival { due: free[spawn], breed, spawn, bounty: tuning.bounty });
                free[spawn] += tuning.gap;
                turn += 1;
            }
        }
        arrivals.sort_by(|a, b| a.due.total_cmp(&b.due));
        arrivals.reverse();
        arrivals
    }

    pub fn health_in(&self, wave: u32, breed: Breed) -> f32 {
        let growth = libm::powf(1.0 + self.growth, wave as f32 - 1.0).min(MOST_GROWTH);
        (self.tuning.breed(breed).health * growth * self.toughness).max(1.0)
    }

    /// If the next wave can be called now, the gold that this would add to its bounties: more, the
    /// more of the last one is still alive. It is paid on kills, so that only kills make gold.
    pub fn early_bonus(&self, state: &State) -> Option<u32> {
        let next = Some(self.groups(state.wave + 1)).filter(|next| !next.is_empty())?;
        let bounty =
            |group: &Group| group.count as f32 * self.tuning.breed(group.enemy).bounty as f32;
        let last: u32 = self.groups(state.wave).iter().map(|group| group.count).sum();
        let alive = (state.enemies.len() as f32 / last.max(1) as f32).min(1.0);
        let bonus = next.iter().map(bounty).sum::<f32>() * self.tuning.early_bonus * alive;
        state.coming.is_empty().then_some(bonus as u32)
    }

    pub(super) fn call_wave(&self, state: &mut State) -> Result<Event, Refusal> {
        let mut bonus = self.early_bonus(state).ok_or(Refusal::Wave)?;
        (state.wave, state.clock) = (state.wave + 1, 0);
        state.coming = self.arrivals(state.wave);
        for arrival in state.coming.iter_mut().rev() {
            let share = arrival.bounty.min(bonus);
            (arrival.bounty, bonus) = (arrival.bounty + share, bonus - share);
        }
        Ok(Event::WaveBegan)
    }

    pub(super) fn spawn(&self, state: &mut State) {
        let now = state.clock as f32 * DT;
        state.clock += u32::from(!state.coming.is_empty());
        while let Some(next) = state.coming.pop_if(|next| next.due <= now) {
            self.hatch(state, next.breed, self.spawns[next.spawn], state.wave, next.bounty);
        }
    }

    /// Counts the waves that are over. Once all are, every box is mended.
    pub(super) fn tally(&self, state: &mut State, events: &mut Vec<Event>) {
        let coming = state.coming.last().map(|_| state.wave);
        let oldest = state.enemies.iter().map(|enemy| enemy.wave).chain(coming).min();
        state.cleared = oldest.map_or(state.wave, |wave| wave - 1);
        if oldest.is_none() {
            let pieces = state.stacks.iter_mut().flat_map(|(_, stack)| stack);
            pieces.for_each(|piece| piece.wear = 0.0);
            events.push(Event::WaveEnded);
        }
    }

    /// An endless wave. The breeds join in one at a time.
    fn invent(&self, seed: u64, wave: u32) -> Vec<Group> {
        let mut rng = Rng::new(seed.wrapping_mul(1_000_003).wrapping_add(wave.into()));
        let mut pick = |count: usize| (rng.unit() * count as f32) as usize;
        let [first, each, most] = self.tuning.endless.bounty;
        let parts = (1 + wave / 3).min(3);
        let bounty = (first + each * wave.saturating_sub(1) as f32).min(most) / parts as f32;
        let lesser = &Breed::ALL[..Breed::ALL.len() - 1];
        let mut groups: Vec<Group> = (0..parts)
            .map(|_| {
                let enemy = lesser[pick(lesser.len().min(wave as usize))];
                let count = bounty / self.tuning.breed(enemy).bounty.max(1) as f32;
                let from = pick(2) * (1 + pick(self.spawns.len()));
                Group { enemy, count: (count as u32).clamp(1, LARGEST_GROUP), from: from as u32 }
            })
            .collect();
        if wave.is_multiple_of(self.tuning.endless.boss_every) {
            groups[0] = Group { enemy: Breed::Boss, count: 1, from: 0 };
        }
        groups
    }
}
