//! The rules. A mission is a row of fights. In each, the soldier moves among a few covers, and the
//! enemies come to their posts and attack in turns.
//!
//! Lengths are in metres and times in seconds. A place on the ground is a `Vec2`, whose y is the
//! world's z. The state's hash depends on the order of the fields and variants in it.
//! A field that belongs to an optional rule is left out of it wherever that rule is not in use.

mod attacks;
mod enemy;
mod events;
mod grenade;
mod orders;
mod path;
mod searchlight;
mod shots;
mod soldier;
mod tactics;
#[cfg(test)]
mod tests;

pub use enemy::{Enemy, Tactic};
pub use events::{Event, Impact, Who, Wound};
pub use grenade::Grenade;
pub use orders::Input;
pub use searchlight::{Beam, BeamPhase, Lamp};
pub use soldier::{Act, Roll, Soldier};
pub use tactics::DROP_SECONDS;

use super::level::{Fight, Level, Loadout, Tuning};
use crate::kit::sim::{DT, Fault, Outcome, Rng, Rules};
use serde::{Deserialize, Serialize};
use std::path::Path;

pub struct Mission {
    /// The mission file, with the loadout's weapon and supplies worked in.
    pub level: Level,
    /// The tuning file, with the gains of the base's buildings worked in.
    pub tuning: Tuning,
    // These three are the tuning's numbers of the same names, at the chosen difficulty.
    danger: f32,
    lull: f32,
    leeway: f32,
    seed: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub soldier: Soldier,
    /// The index of the fight that is on, or that the soldier is running to.
    pub fight: usize,
    /// For each fight, the strength that is left in each of the soldier's covers.
    pub covers: Vec<Vec<f32>>,
    /// For each fight, an enemy for each of its posts.
    pub enemies: Vec<Vec<Enemy>>,
    pub grenades: Vec<Grenade>,
    /// The seconds since the mission began.
    pub time: f32,
    /// The seconds since the fight began.
    pub fight_time: f32,
    /// The seconds until another enemy may begin a warning.
    lull: f32,
    rng: Rng,
    /// A lamp for each searchlight of the fight that is on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lamps: Vec<Lamp>,
}

impl State {
    /// Returns the enemies of the fight that is on, with those that are yet to come or have fallen.
    pub fn foes(&self) -> &[Enemy] {
        &self.enemies[self.fight]
    }

    /// Returns the enemies that can be shot at, each with its index in [`State::foes`].
    pub fn targets(&self) -> impl Iterator<Item = (usize, &Enemy)> {
        self.foes().iter().enumerate().filter(|(_, enemy)| enemy.is_present())
    }

    /// Returns how an event names an enemy of the fight that is on.
    pub fn who(&self, index: usize) -> Who {
        Who::Enemy { fight: self.fight, index }
    }

    /// Returns the strength that is left in one of the soldier's covers, in the fight that is on.
    pub fn cover_strength(&self, cover: usize) -> f32 {
        self.covers[self.fight][cover]
    }

    /// Whether a searchlight that fell on the soldier would find him with nothing to hide behind.
    fn is_in_plain_sight(&self) -> bool {
        let soldier = &self.soldier;
        if soldier.is_evading() || soldier.act == Act::Dead {
            return false;
        }
        soldier.is_standing() || self.cover_strength(soldier.cover) == 0.0
    }

    fn foe_mut(&mut self, index: usize) -> &mut Enemy {
        &mut self.enemies[self.fight][index]
    }

    fn is_cleared(&self) -> bool {
        self.foes().iter().all(Enemy::is_dead)
    }
}

/// Wears a cover or a shield down, and returns whether that broke it.
fn wear(strength: &mut f32, damage: f32) -> bool {
    let was_standing = *strength > 0.0;
    *strength = (*strength - damage).max(0.0);
    was_standing && *strength == 0.0
}

impl Mission {
    pub fn fight(&self, state: &State) -> &Fight {
        &self.level.fights[state.fight]
    }

    pub fn is_last_fight(&self, state: &State) -> bool {
        state.fight + 1 == self.level.fights.len()
    }

    /// Returns the seconds that are left, if the fight has a time limit.
    pub fn time_left(&self, state: &State) -> Option<f32> {
        let limit = self.fight(state).limit?;
        Some((limit * self.leeway - state.fight_time).max(0.0))
    }

    pub fn is_out_of_time(&self, state: &State) -> bool {
        self.time_left(state) == Some(0.0)
    }

    /// Whether a win just now would earn the medal for its time.
    pub fn is_within_par(&self, state: &State) -> bool {
        self.level.par.is_none_or(|par| state.time <= par)
    }

    /// Whether a win just now would earn the medal for using no medkit.
    pub fn has_every_medkit(&self, state: &State) -> bool {
        state.soldier.medkits == self.level.medkits
    }

    pub fn merits(&self, state: &State) -> [bool; 2] {
        [self.has_every_medkit(state), self.is_within_par(state)]
    }

    fn fresh_covers(&self, fight: &Fight) -> Vec<f32> {
        let strength = self.tuning.cover * fight.cover_share.unwrap_or(1.0);
        vec![strength; fight.covers.len()]
    }

    fn fresh_enemies(&self, fight: &Fight) -> Vec<Enemy> {
        fight.enemies.iter().map(|post| Enemy::new(post, fight.facing(), &self.tuning)).collect()
    }
}

impl Rules for Mission {
    const GAME: &str = "outpost";
    const TAKES_NEGATIVE_TUNING: bool = false;
    type Level = Level;
    type Tuning = Tuning;
    type Setup = Loadout;
    type Input = Input;
    type State = State;
    type Event = Event;

    fn new(level: &Level, tuning: &Tuning, loadout: &Loadout) -> Result<Self, Fault> {
        level.check()?;
        tuning.check(level)?;

        let mut level = level.clone();
        level.drop_repeated_lessons();
        let mut tuning = tuning.clone();
        loadout.apply(&mut level, &mut tuning)?;
        Ok(Self {
            danger: tuning.danger.at(loadout.difficulty),
            lull: tuning.lull.at(loadout.difficulty),
            leeway: tuning.leeway.at(loadout.difficulty),
            seed: loadout.seed,
            level,
            tuning,
        })
    }

    fn place(level: &mut Level, folder: &Path) {
        for path in level.models.values_mut().chain(&mut level.soldier_model) {
            *path = folder.join(&*path).to_string_lossy().into();
        }
    }

    fn retain_files(level: &mut Level, keep: &mut dyn FnMut(&mut String) -> bool) {
        level.retain_models(keep);
    }

    fn start(&self) -> State {
        let fights = &self.level.fights;
        let mut state = State {
            soldier: Soldier::new(self),
            fight: 0,
            covers: fights.iter().map(|fight| self.fresh_covers(fight)).collect(),
            enemies: fights.iter().map(|fight| self.fresh_enemies(fight)).collect(),
            grenades: Vec::new(),
            time: 0.0,
            fight_time: 0.0,
            lull: 0.0,
            rng: Rng::new(self.seed),
            lamps: self.fresh_lamps(&fights[0]),
        };
        // This step brings the first enemies in, so that they are in the very first picture.
        self.step_enemies(&mut state, &mut Vec::new());
        state
    }

    fn apply(&self, state: &mut State, input: &Input, events: &mut Vec<Event>) {
        if self.can_obey(state, *input) {
            self.obey(state, *input, events);
        } else {
            events.push(Event::Refused);
        }
    }

    fn step(&self, state: &mut State, events: &mut Vec<Event>) {
        self.step_soldier(state, events);
        let is_fighting = state.soldier.act != Act::Run && !state.is_cleared();
        if is_fighting {
            self.step_enemies(state, events);
            self.take_turns(state, events);
            self.step_lamps(state, events);
            state.fight_time += DT;
        }
        self.step_grenades(state, events);
        state.time += DT;
    }

    fn outcome(&self, state: &State) -> Outcome {
        if state.soldier.act == Act::Dead || self.is_out_of_time(state) {
            Outcome::Lost
        } else if self.is_last_fight(state) && state.is_cleared() {
            Outcome::Won
        } else {
            Outcome::Undecided
        }
    }
}
