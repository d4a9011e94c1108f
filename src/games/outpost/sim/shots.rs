//! What the soldier's shots do.

use super::{Enemy, Event, Impact, Mission, State, Weapon, Wound};
use glam::Vec2;

/// A spread catches those that are this far to the side of its target, for each metre ahead.
const SPREAD: f32 = 0.36;
/// A wound is called blunted when less than this share of the shot is left.
const BLUNTED: f32 = 0.7;

impl Mission {
    /// The share of a shot's damage that is left at an enemy, before and after its armour.
    pub fn force(&self, weapon: Weapon, from: Vec2, enemy: &Enemy) -> [f32; 2] {
        let weapon = self.tuning.weapon(weapon);
        let near = (weapon.reach / from.distance(enemy.at).max(1.0)).min(1.0);
        let stopped = self.tuning.enemy(enemy.kind).armour * (1.0 - weapon.pierce);
        [near * near, near * near * (1.0 - stopped).clamp(0.0, 1.0)]
    }

    /// With an `aim` the shot goes just there, and without one it hits by chance.
    pub(super) fn shoot(
        &self,
        state: &mut State,
        target: usize,
        aim: Option<Vec2>,
        events: &mut Vec<Event>,
    ) {
        let (weapon, from) = (state.soldier.weapon, state.soldier.at);
        let (tuning, enemy) = (self.tuning.weapon(weapon), &state.enemies[state.fight][target]);
        let (toward, bulk) = (enemy.at, enemy.bulk());
        let weak = aim.is_some_and(|aim| aim.distance(enemy.weak_spot()) < self.tuning.weak_radius);
        let hits = match aim {
            Some(aim) => aim.x.abs() < bulk.x / 2.0 && (0.0..bulk.y).contains(&aim.y),
            None => state.rng.chance(tuning.accuracy),
        };
        let impact = match enemy.guard_against(from) {
            _ if weak => Impact::Body,
            _ if !hits => Impact::Miss,
            guard => guard.map_or(Impact::Body, Impact::Guard),
        };
        events.push(Event::Fired { weapon, toward, aim, impact });

        if weak {
            state.enemies[state.fight][target].spot += 1;
            let damage = tuning.damage * self.tuning.weak_damage;
            self.hurt_enemy(state, target, (damage, Wound::WeakSpot), events);
        } else if hits {
            let slant = |at: Vec2| (at.x - from.x) / (from.y - at.y).max(1.0);
            let caught = |&(index, enemy): &(usize, &Enemy)| {
                index == target
                    || (tuning.spread > 0.0 && (slant(enemy.at) - slant(toward)).abs() < SPREAD)
            };
            for index in state.targets().filter(caught).map(|it| it.0).collect::<Vec<_>>() {
                let share = if index == target { 1.0 } else { tuning.spread };
                self.land(state, index, tuning.damage * share, events);
            }
        }
    }

    fn land(&self, state: &mut State, index: usize, damage: f32, events: &mut Vec<Event>) {
        let (weapon, from) = (state.soldier.weapon, state.soldier.at);
        let enemy = &mut state.enemies[state.fight][index];
        let [outside, inside] = self.force(weapon, from, enemy);
        if enemy.guard_against(from).is_some() {
            events.extend(enemy.wear_guard(damage * outside * self.tuning.weapon(weapon).breach));
        } else {
            let wound = if inside < BLUNTED { Wound::Blunted } else { Wound::Plain };
            self.hurt_enemy(state, index, (damage * inside, wound), events);
        }
    }
}
