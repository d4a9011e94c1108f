//! The rules. A mission is a row of fights. In each, the soldier moves among a few covers, and the
//! enemies come to their posts and attack in turns.

mod attacks;
mod enemy;
mod grenade;
mod shots;
mod soldier;
#[cfg(test)]
mod tests;

pub use enemy::{DROP_SECONDS, Enemy, Tactic};
pub use grenade::Grenade;
pub use soldier::{Act, Soldier};

use super::level::{Attack, Fight, Guard, Level, Loadout, Post, Tuning, Weapon};
use crate::kit::sim::{DT, Fault, Outcome, Rng, Rules};
use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// How far in front of its owner a cover stands.
const COVER_OFFSET: f32 = 0.95;

pub struct Mission {
    /// Both with the loadout worked in.
    pub level: Level,
    pub tuning: Tuning,
    danger: f32,
    lull: f32,
    leeway: f32,
    seed: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub soldier: Soldier,
    /// The index of the fight that is on, or that he is running to.
    pub fight: usize,
    /// For each fight, what is left of each of the soldier's covers.
    pub covers: Vec<Vec<f32>>,
    /// For each fight, an enemy for each of its posts.
    pub enemies: Vec<Vec<Enemy>>,
    pub grenades: Vec<Grenade>,
    /// Seconds since the mission began, and since the fight did.
    pub time: f32,
    pub fight_time: f32,
    /// Seconds until another enemy may begin a warning.
    lull: f32,
    rng: Rng,
}

/// An enemy or a cover is named by its index in the fight that is on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Select(usize),
    /// The sniper rifle, at a point so many centimetres right of the target's feet and above them.
    Fire(IVec2),
    Duck,
    Roll(usize),
    Swap,
    /// At a place on the ground, in tenths of a metre.
    Throw(IVec2),
    Heal,
}

impl Input {
    pub fn throw_at(place: Vec2) -> Self {
        Self::Throw((place * 10.0).round().as_ivec2())
    }

    pub fn fire_at(aim: Vec2) -> Self {
        Self::Fire((aim * 100.0).round().as_ivec2())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Soldier,
    /// Its fight, and its index there.
    Enemy(usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact {
    Body,
    Guard(Guard),
    Miss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wound {
    Plain,
    /// Armour or distance took a good part of it.
    Blunted,
    WeakSpot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The soldier's bullet, at the enemy that stands at `toward`. `aim` is from its feet.
    Fired {
        weapon: Weapon,
        toward: Vec2,
        aim: Option<Vec2>,
        impact: Impact,
    },
    /// An enemy's bullet or blow, at the cover whose place is `toward`.
    Attacked {
        by: Who,
        attack: Attack,
        toward: Vec2,
        impact: Impact,
    },
    Hurt {
        who: Who,
        damage: f32,
        wound: Wound,
    },
    Staggered(Who),
    Broke(Guard, Vec2),
    Exploded(Vec2),
    Landed(Vec2),
    PhaseEnded(Who),
    Warned(Attack),
    Selected,
    Healed,
    /// An input that cannot be done just now.
    Refused,
}

impl State {
    /// Those of the fight that is on.
    pub fn foes(&self) -> &[Enemy] {
        &self.enemies[self.fight]
    }

    /// Those of them that can be shot at, each with its index.
    pub fn targets(&self) -> impl Iterator<Item = (usize, &Enemy)> + Clone {
        self.foes().iter().enumerate().filter(|(_, enemy)| enemy.is_present())
    }

    fn is_cleared(&self) -> bool {
        self.foes().iter().all(Enemy::is_dead)
    }
}

/// Where the cover of someone who stands at `place` is.
pub fn cover_at(place: Vec2, ours: bool) -> Vec2 {
    place + vec2(0.0, if ours { -COVER_OFFSET } else { COVER_OFFSET })
}

/// Wears a cover or a shield down, and says if that broke it.
fn wear(strength: &mut f32, damage: f32) -> bool {
    let stood = *strength > 0.0;
    *strength = (*strength - damage).max(0.0);
    stood && *strength == 0.0
}

impl Mission {
    pub fn fight(&self, state: &State) -> &Fight {
        &self.level.fights[state.fight]
    }

    /// Of a fight that has a limit.
    pub fn time_left(&self, state: &State) -> Option<f32> {
        self.fight(state).limit.map(|limit| (limit * self.leeway - state.fight_time).max(0.0))
    }

    /// Whether a win has earned the medal for needing no medkit, and the one for its time.
    pub fn merits(&self, state: &State) -> [bool; 2] {
        let in_time = self.level.par.is_none_or(|par| state.time <= par);
        [state.soldier.medkits == self.level.medkits, in_time]
    }
}

impl Rules for Mission {
    const GAME: &str = "outpost";
    type Level = Level;
    type Tuning = Tuning;
    type Setup = Loadout;
    type Input = Input;
    type State = State;
    type Event = Event;

    fn new(level: &Level, tuning: &Tuning, loadout: &Loadout) -> Result<Self, Fault> {
        level.check()?;
        tuning.check(&level.kinds())?;
        let (level, tuning) = loadout.apply(level, tuning)?;
        let [danger, lull, leeway] =
            [tuning.danger, tuning.lull, tuning.leeway].map(|all| all.at(loadout.difficulty));
        Ok(Self { level, tuning, danger, lull, leeway, seed: loadout.seed })
    }

    fn place(level: &mut Level, folder: &Path) {
        for path in level.models.values_mut().chain(&mut level.soldier_model) {
            *path = folder.join(&*path).to_string_lossy().into();
        }
    }

    fn start(&self) -> State {
        let fights = &self.level.fights;
        let covers = |fight: &Fight| {
            vec![self.tuning.cover * fight.cover_share.unwrap_or(1.0); fight.covers.len()]
        };
        let enemy = |post: &Post| Enemy::new(post, &self.tuning);
        let mut state = State {
            soldier: Soldier::new(self),
            fight: 0,
            covers: fights.iter().map(covers).collect(),
            enemies: fights.iter().map(|fight| fight.enemies.iter().map(enemy).collect()).collect(),
            grenades: Vec::new(),
            time: 0.0,
            fight_time: 0.0,
            lull: 0.0,
            rng: Rng::new(self.seed),
        };
        // So that the first picture has the first enemies in it.
        (0..state.foes().len())
            .for_each(|index| self.step_enemy(&mut state, index, &mut Vec::new()));
        state
    }

    fn apply(&self, state: &mut State, input: &Input, events: &mut Vec<Event>) {
        if self.command(state, *input, events).is_none() {
            events.push(Event::Refused);
        }
    }

    fn step(&self, state: &mut State, events: &mut Vec<Event>) {
        self.step_soldier(state, events);
        if state.soldier.act != Act::Run && !state.is_cleared() {
            (0..state.foes().len()).for_each(|index| self.step_enemy(state, index, events));
            self.take_turns(state, events);
            state.fight_time += DT;
        }
        self.step_grenades(state, events);
        state.time += DT;
    }

    fn outcome(&self, state: &State) -> Outcome {
        if state.soldier.act == Act::Dead || self.time_left(state) == Some(0.0) {
            Outcome::Lost
        } else if state.fight + 1 == self.level.fights.len() && state.is_cleared() {
            Outcome::Won
        } else {
            Outcome::Undecided
        }
    }
}
