//! How the bot deals with searchlights: when one is on it, and when a lamp is worth shooting.

use super::{Flaw, Glance};
use crate::games::outpost::sim::BeamPhase;

/// A lamp is shot when the enemies below it have this many times its health between them.
const WORTH_A_LAMP: f32 = 4.0;
/// A lamp is never shot for the sake of those below it if that would take more seconds than this.
const LONGEST_EFFORT: f32 = 2.0;
/// A lamp that has the soldier pinned down is shot if that takes no more seconds than this.
const LONGEST_EFFORT_WHEN_PINNED: f32 = 1.2;

impl Glance<'_> {
    /// Whether a searchlight is on the soldier's cover, or is moving onto it.
    pub(super) fn is_in_the_light(&self) -> bool {
        (0..self.state.lamps.len()).any(|index| self.is_pinned_by(index))
    }

    fn is_pinned_by(&self, index: usize) -> bool {
        let lamp = &self.state.lamps[index];
        let is_on_him = lamp.phase == BeamPhase::Sweeping && lamp.cover == self.state.soldier.cover;
        is_on_him && !self.has(Flaw::IgnoresLights)
    }

    /// Returns the index of a lamp that should be shot before any enemy.
    pub(super) fn lamp_to_shoot(&self) -> Option<usize> {
        if self.has(Flaw::IgnoresLights) {
            return None;
        }
        if let Some(index) = self.state.soldier.lamp_target
            && !self.is_in_the_light()
        {
            return Some(index);
        }
        (0..self.state.lamps.len()).find(|&index| self.is_worth_shooting(index))
    }

    fn is_worth_shooting(&self, index: usize) -> bool {
        if !self.mission.can_shoot_lamp(self.state, index) {
            return false;
        }
        let seconds = self.seconds_to_tip(index);
        if self.is_in_the_light() {
            return self.is_pinned_by(index) && seconds <= LONGEST_EFFORT_WHEN_PINNED;
        }
        if self.has(Flaw::ShootsLampsOnSight) {
            return true;
        }
        let is_worth_it = self.health_below(index) >= WORTH_A_LAMP * self.state.lamps[index].health;
        is_worth_it && seconds <= LONGEST_EFFORT
    }

    /// This is an estimate, which leaves out reloads.
    fn seconds_to_tip(&self, index: usize) -> f32 {
        let weapon = self.mission.tuning.weapon(self.state.soldier.weapon);
        let damage = self.mission.damage_to_lamp(self.state, index) * weapon.accuracy;
        let shots = (self.state.lamps[index].health / damage).ceil();
        shots * weapon.interval
    }

    /// Adds up the health and the guards of the enemies that a lamp would light if it were tipped.
    fn health_below(&self, index: usize) -> f32 {
        let mut total = 0.0;
        for (_, enemy) in self.state.targets() {
            if self.mission.is_in_lane(self.state, index, enemy) {
                total += enemy.health + enemy.strength;
            }
        }
        total
    }
}
