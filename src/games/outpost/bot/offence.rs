//! How the bot kills: whom it shoots, with which weapon, and where it throws a grenade.

use super::{Flaw, Glance};
use crate::games::outpost::level::{Attack, Weapon};
use crate::games::outpost::sim::{Enemy, Input, Tactic};
use glam::Vec2;

/// The cost of the present target is multiplied by this, so that the bot does not dither.
const LOYALTY: f32 = 0.6;
/// The heavy weapon is drawn once it would kill this many times as fast as the pistol.
const LEAD_TO_DRAW: f32 = 1.3;
/// Once drawn, it is kept for as long as it kills this many times as fast.
const LEAD_TO_KEEP: f32 = 0.8;
/// A grenade is thrown only if it would do this much damage.
const WORTH_A_GRENADE: f32 = 170.0;
/// This share of that is enough once there are more grenades left than enemies to come.
const WORTH_WHEN_PLENTIFUL: f32 = 0.4;

impl Glance<'_> {
    /// Returns the index of the enemy that is the most trouble for the time it would take to kill.
    pub(super) fn best_target(&self) -> Option<usize> {
        let targets = self.state.targets().map(|(index, _)| index);
        targets.min_by(|&a, &b| self.cost_of_target(a).total_cmp(&self.cost_of_target(b)))
    }

    fn cost_of_target(&self, index: usize) -> f32 {
        let soldier = &self.state.soldier;
        let enemy = &self.state.foes()[index];
        if self.has(Flaw::ShootsNearest) {
            return enemy.at.distance(soldier.at);
        }
        let seconds = self.seconds_to_kill(self.weapon_for(enemy), enemy);
        let loyalty = if soldier.target == Some(index) { LOYALTY } else { 1.0 };
        let is_lit = self.mission.is_lit(self.state, enemy);
        let light = if is_lit { self.mission.tuning.searchlight().tipped_damage } else { 1.0 };
        seconds * loyalty / light / enemy.kind.definition().priority
    }

    /// Returns the order to swap, if the other weapon suits the target and he is free to draw it.
    pub(super) fn swap_for(&self, target: Option<usize>) -> Option<Input> {
        let soldier = &self.state.soldier;
        let wanted = self.weapon_for(&self.state.foes()[target?]);
        if soldier.is_free() && wanted != soldier.weapon { Some(Input::Swap) } else { None }
    }

    fn weapon_for(&self, enemy: &Enemy) -> Weapon {
        let soldier = &self.state.soldier;
        if soldier.heavy_rounds() == 0 || self.has(Flaw::NeverSwaps) {
            return Weapon::Pistol;
        }
        let heavy = self.mission.level.weapon;
        let lead = if soldier.weapon == heavy { LEAD_TO_KEEP } else { LEAD_TO_DRAW };
        let with_heavy = self.seconds_to_kill(heavy, enemy);
        let with_pistol = self.seconds_to_kill(Weapon::Pistol, enemy);
        if with_heavy * lead < with_pistol { heavy } else { Weapon::Pistol }
    }

    /// This is an estimate, which leaves out reloads.
    fn seconds_to_kill(&self, weapon: Weapon, enemy: &Enemy) -> f32 {
        let tuning = self.mission.tuning.weapon(weapon);
        let shots = self.damage_to_kill(weapon, enemy) / (tuning.damage * tuning.accuracy);
        shots.ceil() * tuning.interval
    }

    /// Returns the damage that must leave the muzzle, allowing for distance, armour and a guard.
    fn damage_to_kill(&self, weapon: Weapon, enemy: &Enemy) -> f32 {
        if weapon == Weapon::SniperRifle {
            // The bot aims at the weak spot, where none of those matter.
            return enemy.health / self.mission.tuning.weak_damage;
        }
        let from = self.state.soldier.at;
        let force = self.mission.force(weapon, from, enemy);
        let breach = self.mission.tuning.weapon(weapon).breach;
        let guard = if enemy.guard_against(from).is_some() { enemy.strength } else { 0.0 };
        enemy.health / force.through_armour + guard / (force.on_arrival * breach)
    }

    /// Returns the best place for a grenade, if one can be thrown and is worth throwing.
    pub(super) fn place_for_grenade(&self) -> Option<Vec2> {
        let soldier = &self.state.soldier;
        let can_throw = soldier.is_free() && soldier.grenades > 0;
        let has_one_in_the_air = self.state.grenades.iter().any(|grenade| grenade.friendly);
        if !can_throw || has_one_in_the_air || self.has(Flaw::NeverThrows) {
            return None;
        }

        // It tries the place half way between each two enemies. An enemy paired with itself gives
        // its own place.
        let enemies: Vec<&Enemy> =
            self.state.foes().iter().filter(|enemy| stands_still(enemy)).collect();
        let mut places = Vec::new();
        for first in &enemies {
            for second in &enemies {
                places.push(self.mission.within_throw(self.state, first.at.lerp(second.at, 0.5)));
            }
        }

        let worth = |place| self.grenade_damage(place, &enemies);
        let best = places.into_iter().max_by(|&a, &b| worth(a).total_cmp(&worth(b)))?;
        if worth(best) >= self.least_grenade_damage() { Some(best) } else { None }
    }

    /// Adds up the health that a grenade at `centre` would take from some enemies, and the whole
    /// strength of each one's cover or shield, which it would break.
    fn grenade_damage(&self, centre: Vec2, enemies: &[&Enemy]) -> f32 {
        let mut total = 0.0;
        for enemy in enemies {
            if let Some(damage) = self.mission.tuning.grenade.damage_at(centre, enemy.at) {
                total += damage.min(enemy.health) + enemy.strength;
            }
        }
        total
    }

    fn least_grenade_damage(&self) -> f32 {
        let to_come = self.state.foes().iter().filter(|enemy| enemy.tactic == Tactic::Wait).count();
        let are_plentiful = self.state.soldier.grenades as usize > to_come;
        if are_plentiful { WORTH_A_GRENADE * WORTH_WHEN_PLENTIFUL } else { WORTH_A_GRENADE }
    }
}

/// Whether an enemy is likely to be in the same place when a grenade lands.
fn stands_still(enemy: &Enemy) -> bool {
    let is_charging = enemy.attack == Attack::Charge && enemy.is_attacking();
    enemy.is_present() && enemy.tactic != Tactic::Run && !is_charging
}
