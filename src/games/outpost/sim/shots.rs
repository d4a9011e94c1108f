//! What the soldier's shots do.

use super::{Enemy, Event, Impact, Mission, State, Wound};
use crate::games::outpost::level::{Heading, Weapon};
use glam::{Vec2, Vec3Swizzles};

/// A spread catches enemies that are this far to the side of its target, for each metre ahead.
const SPREAD_SLOPE: f32 = 0.36;
/// A wound is called blunted when less than this share of the shot's damage is left.
const BLUNTED_BELOW: f32 = 0.7;

/// The share of a shot's damage, from 0 to 1, that is left when it gets to an enemy.
pub struct Force {
    /// What is left after the distance. A cover or a shield takes this much.
    pub on_arrival: f32,
    /// What is left after the enemy's armour as well.
    pub through_armour: f32,
}

impl Mission {
    pub fn force(&self, weapon: Weapon, from: Vec2, enemy: &Enemy) -> Force {
        let on_arrival = self.share_on_arrival(weapon, from, enemy.at);

        let weapon = self.tuning.weapon(weapon);
        let stopped = self.tuning.enemy(enemy.kind).armour * (1.0 - weapon.pierce);
        let through_armour = on_arrival * (1.0 - stopped).clamp(0.0, 1.0);
        Force { on_arrival, through_armour }
    }

    fn share_on_arrival(&self, weapon: Weapon, from: Vec2, to: Vec2) -> f32 {
        let distance = from.distance(to).max(1.0);
        let nearness = (self.tuning.weapon(weapon).reach / distance).min(1.0);
        nearness * nearness
    }

    /// Returns the damage that one hit with the weapon in his hands would do to a lamp.
    pub fn damage_to_lamp(&self, state: &State, index: usize) -> f32 {
        let soldier = &state.soldier;
        let lamp = self.beam(state, index).lamp.xz();
        let share = self.share_on_arrival(soldier.weapon, soldier.at, lamp);
        let damage = self.tuning.weapon(soldier.weapon).damage * share;
        // To the sniper rifle, the whole of a lamp is a weak spot.
        if soldier.aims_by_hand() { damage * self.tuning.weak_damage } else { damage }
    }

    pub(super) fn shoot_lamp(&self, state: &mut State, index: usize, events: &mut Vec<Event>) {
        let weapon = state.soldier.weapon;
        let toward = self.beam(state, index).lamp;
        let hits = state.rng.chance(self.tuning.weapon(weapon).accuracy);
        events.push(Event::FiredAtLamp { weapon, toward, hits });
        if hits {
            let damage = self.damage_to_lamp(state, index);
            self.hurt_lamp(state, index, damage, events);
        }
    }

    /// Fires one shot. With an `aim` it goes just there, and without one it hits by chance.
    pub(super) fn shoot(
        &self,
        state: &mut State,
        target: usize,
        aim: Option<Vec2>,
        events: &mut Vec<Event>,
    ) {
        let weapon = state.soldier.weapon;
        let tuning = self.tuning.weapon(weapon);
        let enemy = &state.enemies[state.fight][target];
        let toward = enemy.at;

        if aim.is_some_and(|aim| aim.distance(enemy.weak_spot()) < self.tuning.weak_radius) {
            // Neither armour nor a guard is any help against a shot in the weak spot.
            events.push(Event::Fired { weapon, toward, aim, impact: Impact::Body });
            state.foe_mut(target).spot += 1;
            let damage = tuning.damage * self.tuning.weak_damage;
            self.hurt_enemy(state, target, damage, Wound::WeakSpot, events);
            return;
        }

        let hits = match aim {
            Some(aim) => is_on_body(aim, enemy),
            None => state.rng.chance(tuning.accuracy),
        };
        if !hits {
            events.push(Event::Fired { weapon, toward, aim, impact: Impact::Miss });
            return;
        }

        let impact = match enemy.guard_against(state.soldier.at) {
            Some(guard) => Impact::Guard(guard),
            None => Impact::Body,
        };
        events.push(Event::Fired { weapon, toward, aim, impact });
        self.hit_target_and_neighbours(state, target, events);
    }

    fn hit_target_and_neighbours(&self, state: &mut State, target: usize, events: &mut Vec<Event>) {
        let weapon = self.tuning.weapon(state.soldier.weapon);
        let from = state.soldier.at;
        let heading = self.fight(state).facing();
        let line_of_fire = slope(heading, from, state.foes()[target].at);
        let is_aimed_up = state.foes()[target].ledge.is_some();
        for index in 0..state.foes().len() {
            let enemy = &state.foes()[index];
            if !enemy.is_present() {
                continue;
            }
            let is_beside = (slope(heading, from, enemy.at) - line_of_fire).abs() < SPREAD_SLOPE;
            let is_level = enemy.ledge.is_some() == is_aimed_up;
            if index == target {
                self.hit(state, index, weapon.damage, events);
            } else if weapon.spread > 0.0 && is_beside && is_level {
                self.hit(state, index, weapon.damage * weapon.spread, events);
            }
        }
    }

    /// Gives a shot's damage to an enemy's guard if that is in the way, or else to the enemy.
    fn hit(&self, state: &mut State, index: usize, damage: f32, events: &mut Vec<Event>) {
        let weapon = state.soldier.weapon;
        let from = state.soldier.at;
        let fight = self.fight(state);
        let exposure = self.exposure(state, index);
        let enemy = state.foe_mut(index);
        let force = self.force(weapon, from, enemy);

        if enemy.guard_against(from).is_some() {
            let breach = self.tuning.weapon(weapon).breach;
            enemy.wear_guard(damage * force.on_arrival * breach * exposure, fight, events);
        } else {
            let is_blunted = force.through_armour < BLUNTED_BELOW;
            let wound = if is_blunted { Wound::Blunted } else { Wound::Plain };
            self.hurt_enemy(state, index, damage * force.through_armour, wound, events);
        }
    }
}

/// `aim` is measured from the enemy's feet.
fn is_on_body(aim: Vec2, enemy: &Enemy) -> bool {
    let bulk = enemy.bulk();
    aim.x.abs() < bulk.x / 2.0 && (0.0..bulk.y).contains(&aim.y)
}

/// Returns how far to the right one place is from another, for each metre that it is ahead.
fn slope(heading: Heading, from: Vec2, to: Vec2) -> f32 {
    let offset = heading.to_local(to - from);
    offset.x / (-offset.y).max(1.0)
}
