//! How the bot stays alive: when it rolls, and when it ducks.

use super::{Flaw, Glance};
use crate::games::outpost::sim::{Enemy, Tactic};
use crate::kit::sim::DT;

/// A cover's safety is 1 while it stands, less this for each attack on its way there.
const COST_OF_A_THREAT: f32 = 2.0;
/// It is less this too, if a searchlight is on it or is coming.
const COST_OF_A_LIGHT: f32 = 0.5;

impl Glance<'_> {
    /// Returns a cover next to the soldier's own that he should roll to, if there is one.
    pub(super) fn cover_to_roll_to(&self) -> Option<usize> {
        if self.has(Flaw::NeverRolls) {
            return None;
        }
        let here = self.state.soldier.cover;
        let covers = 0..self.mission.fight(self.state).covers.len();
        if self.has(Flaw::KeepsABeat) {
            return self.beat.cover_to_roll_to(here, covers.len());
        }

        let neighbours = covers.filter(|cover| cover.abs_diff(here) == 1);
        let strength = |cover| self.state.cover_strength(cover);
        let best = neighbours.max_by(|&a, &b| {
            let by_safety = self.safety(a).total_cmp(&self.safety(b));
            let by_strength = strength(a).total_cmp(&strength(b));
            by_safety.then(by_strength)
        })?;
        let is_safer = self.safety(best) > self.safety(here);
        if is_safer || self.has(Flaw::AlwaysRolls) { Some(best) } else { None }
    }

    fn safety(&self, cover: usize) -> f32 {
        let threats = self.mission.threats(self.state, cover);
        let mut safety = self.state.cover_strength(cover).min(1.0);
        safety -= COST_OF_A_THREAT * threats as f32;
        if !self.has(Flaw::IgnoresLights) && self.mission.is_searched(self.state, cover) {
            safety -= COST_OF_A_LIGHT;
        }
        safety
    }

    /// Whether bullets or a burn are about to arrive that the soldier's cover would stop. It
    /// stays up in a searchlight if it is shooting a lamp.
    pub(super) fn must_duck(&self, is_shooting_a_lamp: bool) -> bool {
        if self.has(Flaw::KeepsABeat) {
            return self.beat.is_time_to_duck();
        }
        let here = self.state.soldier.cover;
        if self.has(Flaw::NeverDucks) || self.state.cover_strength(here) <= 0.0 {
            return false;
        }
        if self.is_in_the_light() && !is_shooting_a_lamp {
            return true;
        }
        self.state.targets().any(|(_, enemy)| {
            enemy.aimed_cover == here
                && enemy.attack.is_stopped_by_cover()
                && self.fires_soon(enemy)
        })
    }

    /// Returns the seconds until the bot's next glance has been acted on. What will happen sooner
    /// than that must be answered now.
    fn foresight(&self) -> f32 {
        2.0 * (self.reaction + DT)
    }

    fn fires_soon(&self, enemy: &Enemy) -> bool {
        match enemy.tactic {
            Tactic::Warn => enemy.timer < self.foresight(),
            // The last few shots do not count, since the soldier takes a while to stand up again.
            Tactic::Attack(shots) => {
                let interval = self.mission.tuning.attack(enemy.attack).interval;
                shots as f32 * interval > self.foresight() / 2.0
            }
            _ => false,
        }
    }
}
