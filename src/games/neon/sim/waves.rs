//! What each wave brings, and when each of its enemies comes. Waves are numbered from 1.

use super::{Defence, Event, Refusal, State};
use crate::games::neon::level::{Breed, Group};
use crate::kit::sim::{DT, Rng};
use glam::IVec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// However long play goes on, no health is multiplied by more than this.
const MAX_GROWTH: f32 = 1e9;

/// Endless play adds these breeds one wave at a time. Replays depend on this list as it is.
const ENDLESS_BREEDS: [Breed; 6] =
    [Breed::Racer, Breed::Wrecker, Breed::Swarm, Breed::Climber, Breed::Flyer, Breed::Bomber];
/// The waves of the warm-up take these breeds in turn. None of them goes for what is built.
const WARM_UP_BREEDS: [Breed; 2] = [Breed::Racer, Breed::Climber];
/// A wave of the warm-up has this many enemies, and one more for each wave before it.
const FIRST_WARM_UP_COUNT: u32 = 4;
/// On a map with light, shades join those breeds this many waves after the warm-up.
const FIRST_ENDLESS_SHADES: u32 = 3;
/// An endless wave has one more group each time that this many waves have passed.
const WAVES_PER_EXTRA_GROUP: u32 = 3;
const MAX_ENDLESS_GROUPS: u32 = 3;
const MAX_ENDLESS_GROUP_SIZE: u32 = 60;
/// Seeds are spread out by this, so that one seed's second wave is not the next seed's first.
const SEED_SPACING: u64 = 1_000_003;

/// This is an enemy of a wave that has not come in yet.
#[derive(Clone, Serialize, Deserialize)]
pub struct PendingEnemy {
    /// It comes this many seconds after its wave is called.
    due: f32,
    breed: Breed,
    /// This is an index into [`Defence::spawns`].
    spawn: usize,
    bounty: u32,
}

/// A front is all the enemies of one breed that a wave sends from one spawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Front {
    pub breed: Breed,
    pub spawn: IVec2,
    pub count: u32,
}

impl State {
    /// Returns the number of the wave that is running, or between waves that of the next.
    pub fn current_or_next_wave(&self) -> u32 {
        if self.in_wave() { self.wave } else { self.wave + 1 }
    }

    /// Counts the waves that have no enemy left. Once all that were called are over, every box is
    /// mended.
    pub(super) fn count_cleared_waves(&mut self, events: &mut Vec<Event>) {
        if self.in_wave() {
            // If no enemy is on the map, those still to come belong to the latest wave.
            let oldest_wave = self.enemies.iter().map(|enemy| enemy.wave).min();
            self.cleared = oldest_wave.unwrap_or(self.wave) - 1;
            return;
        }

        self.cleared = self.wave;
        for (_, stack) in self.stacks.iter_mut() {
            for piece in stack {
                piece.wear = 0.0;
            }
        }
        events.push(Event::WaveEnded);
    }
}

impl Defence {
    /// Returns a wave's groups. A wave that the level does not have has none.
    pub fn groups(&self, wave: u32) -> Vec<Group> {
        if let Some(seed) = self.endless_seed {
            let warm_up = self.tuning.endless.warm_up;
            if (1..=warm_up).contains(&wave) {
                return vec![self.warm_up_group(seed, wave)];
            }
            return self.endless_groups(seed, wave.saturating_sub(warm_up));
        }
        if wave == 0 {
            return Vec::new();
        }
        self.waves.get(wave as usize - 1).cloned().unwrap_or_default()
    }

    pub fn enemy_count(&self, wave: u32) -> u32 {
        self.groups(wave).iter().map(|group| group.count).sum()
    }

    /// Returns a wave's enemies in the order that they come.
    fn schedule(&self, wave: u32) -> Vec<PendingEnemy> {
        let spawn_count = self.spawns.len();
        let mut schedule = Vec::new();
        let mut seconds_until_free = vec![0.0; spawn_count];
        // Enemies with no spawn of their own take the spawns in turn. Each wave starts one further on.
        let mut turn = wave as usize + spawn_count - 1;

        for group in self.groups(wave) {
            let breed = group.enemy;
            let numbers = self.tuning.breed(breed);
            for _ in 0..group.count {
                let spawn =
                    if group.from == 0 { turn % spawn_count } else { group.from as usize - 1 };
                let due = seconds_until_free[spawn];
                schedule.push(PendingEnemy { due, breed, spawn, bounty: numbers.bounty });

                seconds_until_free[spawn] += numbers.gap;
                turn += 1;
            }
        }

        schedule.sort_by(|a, b| a.due.total_cmp(&b.due));
        schedule
    }

    /// Returns a wave's fronts, in the order of the spawns and then of the breeds.
    pub fn fronts(&self, wave: u32) -> Vec<Front> {
        let mut fronts = BTreeMap::new();
        for PendingEnemy { breed, spawn, .. } in self.schedule(wave) {
            let empty = Front { breed, spawn: self.spawns[spawn], count: 0 };
            fronts.entry((spawn, breed)).or_insert(empty).count += 1;
        }
        fronts.into_values().collect()
    }

    /// Returns the health that an enemy of a wave comes in with. It is at least 1.
    pub fn enemy_health(&self, wave: u32, breed: Breed) -> f32 {
        let growth = libm::powf(1.0 + self.growth, wave as f32 - 1.0).min(MAX_GROWTH);
        (self.tuning.breed(breed).health * growth * self.toughness).max(1.0)
    }

    /// Returns the gold that calling the next wave now would add to its bounties, or `None` if it
    /// cannot be called. The more of the last wave is still alive, the greater the bonus is.
    pub fn early_bonus(&self, state: &State) -> Option<u32> {
        let next_groups = self.groups(state.wave + 1);
        if next_groups.is_empty() || !state.coming.is_empty() {
            return None;
        }

        let mut bounties = 0.0;
        for group in next_groups {
            bounties += group.count as f32 * self.tuning.breed(group.enemy).bounty as f32;
        }

        let last_wave_size = self.enemy_count(state.wave).max(1);
        let share_alive = (state.enemies.len() as f32 / last_wave_size as f32).min(1.0);
        Some((bounties * self.tuning.early_bonus * share_alive) as u32)
    }

    pub(super) fn call_wave(&self, state: &mut State) -> Result<Event, Refusal> {
        let mut bonus = self.early_bonus(state).ok_or(Refusal::NoWave)?;
        state.wave += 1;
        state.wave_ticks = 0;

        // Only kills make gold, so the bonus doubles the first enemies' bounties until it is spent.
        state.coming = self.schedule(state.wave);
        for enemy in &mut state.coming {
            let extra = enemy.bounty.min(bonus);
            enemy.bounty += extra;
            bonus -= extra;
        }

        // The next enemy goes at the end, where it is cheapest to take from.
        state.coming.reverse();
        Ok(Event::WaveBegan)
    }

    pub(super) fn spawn_due_enemies(&self, state: &mut State) {
        if state.coming.is_empty() {
            return;
        }
        let now = state.wave_ticks as f32 * DT;
        state.wave_ticks += 1;

        while let Some(enemy) = state.coming.pop_if(|enemy| enemy.due <= now) {
            self.add_enemy(state, enemy.breed, self.spawns[enemy.spawn], state.wave, enemy.bounty);
        }
    }

    /// Makes up a wave of endless play, counted from the end of the warm-up. Its bounty is shared
    /// evenly among its groups.
    fn endless_groups(&self, seed: u64, wave: u32) -> Vec<Group> {
        let mut rng = Rng::new(seed.wrapping_mul(SEED_SPACING).wrapping_add(wave.into()));

        let [first_bounty, added_each_wave, max_bounty] = self.tuning.endless.bounty;
        let earlier_waves = wave.saturating_sub(1) as f32;
        let wave_bounty = (first_bounty + added_each_wave * earlier_waves).min(max_bounty);

        let group_count = (1 + wave / WAVES_PER_EXTRA_GROUP).min(MAX_ENDLESS_GROUPS);
        let mut groups = Vec::new();
        for _ in 0..group_count {
            groups.push(self.random_group(&mut rng, wave, wave_bounty / group_count as f32));
        }

        if wave.is_multiple_of(self.tuning.endless.boss_every) {
            groups[0] = Group { enemy: Breed::Boss, count: 1, from: 0 };
        }
        groups
    }

    /// Makes up a wave of the warm-up. They all come from one spawn, which the seed chooses.
    fn warm_up_group(&self, seed: u64, wave: u32) -> Group {
        let earlier_waves = wave - 1;
        Group {
            enemy: WARM_UP_BREEDS[earlier_waves as usize % WARM_UP_BREEDS.len()],
            count: FIRST_WARM_UP_COUNT + earlier_waves,
            from: 1 + (seed % self.spawns.len() as u64) as u32,
        }
    }

    /// Makes up a group that is worth about `bounty`. Half of all groups keep to one spawn.
    fn random_group(&self, rng: &mut Rng, wave: u32, bounty: f32) -> Group {
        let mut breeds = ENDLESS_BREEDS.to_vec();
        breeds.truncate(wave.max(1) as usize);
        if self.lighting.is_some() && wave >= FIRST_ENDLESS_SHADES {
            breeds.push(Breed::Shade);
        }
        let enemy = breeds[random_index(rng, breeds.len())];

        let count = bounty / self.tuning.breed(enemy).bounty.max(1) as f32;
        let count = (count as u32).clamp(1, MAX_ENDLESS_GROUP_SIZE);

        // The spawn is drawn even when it is not used. Replays depend on the number of draws.
        let is_shared_out = rng.chance(0.5);
        let spawn_number = 1 + random_index(rng, self.spawns.len()) as u32;
        let from = if is_shared_out { 0 } else { spawn_number };
        Group { enemy, count, from }
    }
}

/// Returns an index into a list of `length` items. For an empty list it is 0.
pub fn random_index(rng: &mut Rng, length: usize) -> usize {
    (rng.unit() * length as f32) as usize
}
