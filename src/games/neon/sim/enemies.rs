//! What an enemy is, and how it is added, hurt and killed. `movement.rs` moves it.

use super::{AreaDamage, Defence, Event, Heading, Slot, State, centre};
use crate::games::neon::level::Breed;
use crate::kit::geometry::lift;
use crate::kit::sim::DT;
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

/// Towers aim this far above an enemy's feet.
const BODY_HEIGHT: f32 = 0.3;
/// A flyer keeps this far above the floor.
const FLYING_HEIGHT: f32 = 2.2;
/// A flyer keeps at least this far above a column.
const FLYING_CLEARANCE: f32 = 0.5;
/// An enemy stays slow for this long after it was last chilled.
const CHILL_SECONDS: f32 = 0.5;
/// No chill takes more than this share of an enemy's speed, or its wave might never end.
const MAX_CHILL: f32 = 0.9;
/// A boss leaves a swarm of at most this many, whatever a replay's own tuning says.
const MAX_BROOD: u32 = 100;
/// A boss leaves no swarm while this many enemies are alive, which is all that a level's waves can
/// hold. Two million bosses' swarms would not fit in memory.
const MAX_ENEMIES_FOR_BROOD: usize = 2_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enemy {
    pub id: u32,
    pub breed: Breed,
    /// It came with this wave, counted from 1.
    pub wave: u32,
    pub at: Vec2,
    /// Its feet are this far above the floor.
    pub height: f32,
    pub health: f32,
    /// While it is at a box, this counts the seconds toward its next bite.
    pub biting: Option<f32>,
    pub chill: Option<Chill>,
    /// It is on its way to the middle of this cell.
    pub next: IVec2,
    bounty: u32,
}

/// A chill slows an enemy for a while. Saved runs store it as a list of its two numbers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "[f32; 2]", into = "[f32; 2]")]
pub struct Chill {
    /// The enemy has lost this share of its speed.
    slowing: f32,
    seconds_left: f32,
}

impl From<[f32; 2]> for Chill {
    fn from([slowing, seconds_left]: [f32; 2]) -> Self {
        Self { slowing, seconds_left }
    }
}

impl From<Chill> for [f32; 2] {
    fn from(chill: Chill) -> Self {
        [chill.slowing, chill.seconds_left]
    }
}

impl Breed {
    /// Returns the point that towers would aim at, if an enemy of this breed were passing a column.
    pub fn body(self, at: Vec2, column_height: f32) -> Vec3 {
        lift(at, self.feet_height(column_height) + BODY_HEIGHT)
    }

    /// Returns how high an enemy of this breed keeps its feet as it passes a column.
    pub(super) fn feet_height(self, column_height: f32) -> f32 {
        match self {
            Self::Flyer => FLYING_HEIGHT.max(column_height + FLYING_CLEARANCE),
            Self::Climber => column_height,
            _ => 0.0,
        }
    }
}

impl Enemy {
    pub fn cell(&self) -> IVec2 {
        self.at.as_ivec2()
    }

    /// Returns the point that towers aim at.
    pub fn body(&self) -> Vec3 {
        lift(self.at, self.height + BODY_HEIGHT)
    }

    /// Returns 1, or less while it is chilled. It slows the enemy's bites as well as its steps.
    pub fn speed_share(&self) -> f32 {
        match self.chill {
            Some(chill) => 1.0 - chill.slowing,
            None => 1.0,
        }
    }

    /// Takes a share of its speed for a while. Chills do not add up: the strongest counts.
    pub(super) fn slow_down(&mut self, slowing: f32) {
        if self.chill.is_none_or(|chill| chill.slowing <= slowing) {
            let slowing = slowing.min(MAX_CHILL);
            self.chill = Some(Chill { slowing, seconds_left: CHILL_SECONDS });
        }
    }

    /// Lets one tick of its chill wear off.
    pub(super) fn thaw(&mut self) {
        if let Some(chill) = &mut self.chill {
            chill.seconds_left -= DT;
            if chill.seconds_left <= 0.0 {
                self.chill = None;
            }
        }
    }
}

impl Defence {
    pub(super) fn add_enemy(
        &self,
        state: &mut State,
        breed: Breed,
        cell: IVec2,
        wave: u32,
        bounty: u32,
    ) {
        state.enemies.push(Enemy {
            id: state.next_enemy_id,
            breed,
            wave,
            at: centre(cell),
            height: 0.0,
            health: self.enemy_health(wave, breed),
            biting: None,
            chill: None,
            next: if breed == Breed::Flyer { self.ball } else { cell },
            bounty,
        });
        state.next_enemy_id += 1;
    }

    /// Deals this tick's area damage to the walkers.
    pub(super) fn hurt_enemies(
        &self,
        state: &mut State,
        area_damage: &AreaDamage,
        events: &mut Vec<Event>,
    ) {
        for index in 0..state.enemies.len() {
            let enemy = &state.enemies[index];
            let damage = area_damage.to_walkers_in(enemy.cell());
            if damage > 0.0 && enemy.breed != Breed::Flyer {
                let damage = damage * self.tuning.through_armour(enemy.breed);
                self.hurt_enemy(state, index, damage, events);
            }
        }
    }

    /// Hurts the enemy at an index of `state.enemies`, and by more if it is lit.
    pub(super) fn hurt_enemy(
        &self,
        state: &mut State,
        index: usize,
        damage: f32,
        events: &mut Vec<Event>,
    ) {
        let enemy = &state.enemies[index];
        if self.is_hidden(state, enemy) {
            return;
        }
        events.push(Event::Hurt { enemy: enemy.id });

        let exposure = self.exposure(state, enemy.breed, enemy.cell());
        state.enemies[index].health -= damage * exposure;
    }

    /// Takes out the enemies that have no health left, and pays their bounties.
    pub(super) fn remove_killed_enemies(
        &self,
        state: &mut State,
        damage: &mut AreaDamage,
        events: &mut Vec<Event>,
    ) {
        let killed: Vec<Enemy> =
            state.enemies.extract_if(.., |enemy| enemy.health <= 0.0).collect();

        for enemy in killed {
            state.gold = state.gold.saturating_add(enemy.bounty);
            events.push(Event::Killed { breed: enemy.breed, at: enemy.body(), gold: enemy.bounty });

            match enemy.breed {
                Breed::Bomber => self.explode(state, enemy.body(), self.tuning.dud, damage, events),
                Breed::Boss => self.release_brood(state, &enemy),
                _ => {}
            }
        }
    }

    fn release_brood(&self, state: &mut State, boss: &Enemy) {
        if state.enemies.len() >= MAX_ENEMIES_FOR_BROOD {
            return;
        }
        for _ in 0..self.tuning.brood.min(MAX_BROOD) {
            self.add_enemy(state, Breed::Swarm, boss.cell(), boss.wave, self.tuning.swarm.bounty);
        }
    }

    /// Blows up a bomber, with a `force` of 1 for its full damage. The blast is whole out to half
    /// its radius, and fades to nothing at the rim.
    pub(super) fn explode(
        &self,
        state: &State,
        at: Vec3,
        force: f32,
        damage: &mut AreaDamage,
        events: &mut Vec<Event>,
    ) {
        let radius = self.tuning.bomb_radius;
        for cell in self.cells_near(at.xz(), radius) {
            for index in 0..state.stacks[cell].len() {
                let slot = Slot { cell, index };
                let box_middle = self.slot_position(slot) + Vec3::Y * 0.5;
                let outward = box_middle - at;

                let share = (2.0 - 2.0 * outward.length() / radius.max(0.01)).clamp(0.0, 1.0);
                let amount = self.tuning.bomber.bite * force * share;
                damage.push_box(slot, amount, Heading::nearest(outward.xz()));
            }
        }
        events.push(Event::Blast { at, radius, hostile: true });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::sim::Rules;
    use crate::kit::{assets, level::stage};

    #[test]
    fn a_boss_leaves_no_swarm_in_a_crowd_of_millions() {
        let level = assets::bytes("levels/neon/first-night.json").unwrap();
        let stage = stage::<Defence>(level, Default::default()).unwrap();
        let defence = &stage.rules;
        let mut state = defence.start();
        defence.add_enemy(&mut state, Breed::Boss, defence.spawns[0], 1, 0);
        let boss = state.enemies[0].clone();

        state.enemies.resize(MAX_ENEMIES_FOR_BROOD - 1, boss.clone());
        defence.release_brood(&mut state, &boss);
        defence.release_brood(&mut state, &boss);
        assert_eq!(state.enemies.len(), MAX_ENEMIES_FOR_BROOD - 1 + defence.tuning.brood as usize);
    }
}
