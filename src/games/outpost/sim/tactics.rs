//! What an enemy does between attacks: it waits for its moment, comes to its post, hides, and
//! mends its allies if it can.

use super::{Enemy, Event, Mission, State, Tactic};
use crate::games::outpost::level::Post;
use crate::kit::geometry::plane;
use crate::kit::sim::{DT, Rng};

/// The seconds that an enemy takes to drop from the sky.
pub const DROP_SECONDS: f32 = 0.55;
// Before its first attack, an enemy hides for only this share of its usual time.
const FIRST_HIDE_IF_THERE_FROM_THE_START: f32 = 0.8;
const FIRST_HIDE_ON_ARRIVAL: f32 = 0.5;

impl Mission {
    pub(super) fn step_enemies(&self, state: &mut State, events: &mut Vec<Event>) {
        for index in 0..state.foes().len() {
            self.step_enemy(state, index, events);
        }
    }

    fn step_enemy(&self, state: &mut State, index: usize, events: &mut Vec<Event>) {
        let post = &self.fight(state).enemies[index];
        let is_due = state.foes()[index].tactic == Tactic::Wait && self.is_due(state, post);
        self.mend(state, index);

        let enemy = &mut state.enemies[state.fight][index];
        let rng = &mut state.rng;
        enemy.timer -= DT;
        match enemy.tactic {
            Tactic::Wait if is_due => {
                if post.from.is_some() {
                    enemy.begin(Tactic::Run, 0.0);
                } else if state.time == 0.0 {
                    self.hide(enemy, FIRST_HIDE_IF_THERE_FROM_THE_START, rng);
                } else {
                    enemy.begin(Tactic::Drop, DROP_SECONDS);
                }
            }
            Tactic::Wait | Tactic::Dead => enemy.timer = 0.0,
            Tactic::Run if enemy.at == post.at => self.hide(enemy, FIRST_HIDE_ON_ARRIVAL, rng),
            Tactic::Run => {
                enemy.at = plane::approach(enemy.at, post.at, self.tuning.run_speed * DT);
                enemy.timer = 0.0;
            }
            Tactic::Drop if enemy.timer <= 0.0 => {
                events.push(Event::Landed(enemy.at));
                self.hide(enemy, FIRST_HIDE_ON_ARRIVAL, rng);
            }
            Tactic::Stagger | Tactic::Attack(0) if enemy.timer <= 0.0 => {
                // After a charge it is away from its post, and has to run back.
                if enemy.at == post.at {
                    self.hide(enemy, 1.0, rng);
                } else {
                    enemy.begin(Tactic::Run, 0.0);
                }
            }
            _ => self.step_attack(state, index, events),
        }
    }

    /// Makes it hide for a `share` of its usual time between attacks.
    fn hide(&self, enemy: &mut Enemy, share: f32, rng: &mut Rng) {
        let [least, most] = self.tuning.enemy(enemy.kind).hide;
        enemy.begin(Tactic::Hide, share * rng.range(least, most));
    }

    /// Whether the enemy that is waiting for this post should come now.
    fn is_due(&self, state: &State, post: &Post) -> bool {
        let kills = state.foes().iter().filter(|enemy| enemy.is_dead()).count();
        let has_enough_kills = kills >= post.after_kills as usize;
        let has_waited_long = post.or_after.is_some_and(|seconds| state.fight_time >= seconds);
        if !has_enough_kills && !has_waited_long {
            return false;
        }

        let fight = self.fight(state);
        for (other, other_post) in state.foes().iter().zip(&fight.enemies) {
            let is_living_boss = other.kind.is_boss() && !other.is_dead();
            if is_living_boss && other.phase < post.after_phases as usize {
                return false;
            }
            if other.has_come() && fight.overlap_on_screen(post, other_post) {
                return false;
            }
        }
        true
    }

    /// Lets an enemy that mends give some health to its patient.
    fn mend(&self, state: &mut State, index: usize) {
        let mender = &state.foes()[index];
        let rate = self.tuning.enemy(mender.kind).mends;
        if rate == 0.0 {
            return;
        }

        let patient = self.choose_patient(state, mender);
        state.foe_mut(index).patient = patient;
        if let Some(patient) = patient {
            let patient = state.foe_mut(patient);
            patient.health += self.health_to_mend(patient).min(rate * DT);
        }
    }

    /// Returns the index of the ally that has lost most. An enemy mends only between its attacks,
    /// and never its own kind.
    fn choose_patient(&self, state: &State, mender: &Enemy) -> Option<usize> {
        if mender.tactic != Tactic::Hide {
            return None;
        }
        let (index, _) = state
            .targets()
            .filter(|(_, ally)| ally.kind != mender.kind && self.health_to_mend(ally) > 0.0)
            .max_by(|(_, a), (_, b)| self.health_to_mend(a).total_cmp(&self.health_to_mend(b)))?;
        Some(index)
    }

    /// Only what was lost in this phase can be mended, so that no phase comes round again.
    fn health_to_mend(&self, enemy: &Enemy) -> f32 {
        self.tuning.enemy(enemy.kind).health_at_phase(enemy.phase) - enemy.health
    }
}
