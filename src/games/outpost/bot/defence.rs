//! How the bot stays alive: when it rolls, and when it ducks.

use super::{Flaw, Glance, TICKS_A_GLANCE};
use crate::games::outpost::sim::{Enemy, Tactic};
use crate::kit::sim::DT;

/// The seconds until the bot's next glance has been acted on. What will happen sooner than that
/// must be answered now.
const FORESIGHT: f32 = (2 * TICKS_A_GLANCE) as f32 * DT;
/// A cover's safety is 1 while it stands, less this for each attack on its way there.
const COST_OF_A_THREAT: f32 = 2.0;

impl Glance<'_> {
    /// Returns a cover next to the soldier's own that he should roll to, if there is one.
    pub(super) fn safer_cover(&self) -> Option<usize> {
        if self.has(Flaw::NeverRolls) {
            return None;
        }
        let here = self.state.soldier.cover;
        let covers = 0..self.mission.fight(self.state).covers.len();
        let neighbours = covers.filter(|cover| cover.abs_diff(here) == 1);
        let strength = |cover| self.state.cover_strength(cover);
        if self.has(Flaw::AlwaysRolls) {
            return neighbours.max_by(|&a, &b| strength(a).total_cmp(&strength(b)));
        }

        let best = neighbours.max_by(|&a, &b| {
            let by_safety = self.safety(a).total_cmp(&self.safety(b));
            let by_strength = strength(a).total_cmp(&strength(b));
            by_safety.then(by_strength)
        })?;
        if self.safety(best) > self.safety(here) { Some(best) } else { None }
    }

    fn safety(&self, cover: usize) -> f32 {
        let threats = self.mission.threats(self.state, cover);
        self.state.cover_strength(cover).min(1.0) - COST_OF_A_THREAT * threats as f32
    }

    /// Whether bullets are about to arrive that the soldier's cover would stop.
    pub(super) fn must_duck(&self) -> bool {
        let here = self.state.soldier.cover;
        if self.has(Flaw::NeverDucks) || self.state.cover_strength(here) <= 0.0 {
            return false;
        }
        self.state.targets().any(|(_, enemy)| {
            enemy.aimed_cover == here
                && enemy.attack.is_stopped_by_cover()
                && self.fires_soon(enemy)
        })
    }

    fn fires_soon(&self, enemy: &Enemy) -> bool {
        match enemy.tactic {
            Tactic::Warn => enemy.timer < FORESIGHT,
            // The last few shots do not count, since the soldier takes a while to stand up again.
            Tactic::Attack(shots) => {
                let interval = self.mission.tuning.attack(enemy.attack).interval;
                shots as f32 * interval > FORESIGHT / 2.0
            }
            _ => false,
        }
    }
}
