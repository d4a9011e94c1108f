//! The rules. A mission is a row of fights. In each, the soldier moves among a few covers, and the
//! enemies run to their posts and attack in turns.

mod enemy;
mod grenade;
mod soldier;
#[cfg(test)]
mod tests;

pub use enemy::{Enemy, Tactic};
pub use grenade::Grenade;
pub use soldier::{Act, Soldier, Weapon};

use super::arena::Arena;
use super::level::{Fight, Kind, Level, Post, Tuning};
use crate::kit::sim::{Fault, Outcome, Rng, Rules, Setup, json::NameOr};
use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// How far in front of its owner a cover stands.
const COVER_OFFSET: f32 = 0.95;

pub struct Mission {
    pub arena: NameOr<Arena>,
    pub fights: Vec<Fight>,
    pub tuning: Tuning,
    /// Rounds, grenades and medkits.
    supplies: [u32; 3],
    danger: f32,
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
    rng: Rng,
}

/// An enemy or a cover is named by its index in the fight that is on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Select(usize),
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
    Cover,
    Miss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A bullet, at whoever stands at `toward`.
    Fired {
        by: Who,
        toward: Vec2,
        impact: Impact,
    },
    /// `blunted` if armour took some of it.
    Hurt {
        who: Who,
        damage: f32,
        blunted: bool,
    },
    CoverBroke(Vec2),
    Exploded(Vec2),
    Warned,
    Selected,
    Healed,
    /// An input that cannot be done just now.
    Refused,
    FightBegan,
}

impl State {
    /// Those of the fight that is on.
    pub fn foes(&self) -> &[Enemy] {
        &self.enemies[self.fight]
    }
}

/// Where the cover of someone who stands at `place` is.
pub fn cover_at(place: Vec2, who: Who) -> Vec2 {
    place + vec2(0.0, if who == Who::Soldier { -COVER_OFFSET } else { COVER_OFFSET })
}

/// Wears a cover down, and says if that broke it.
fn wear(cover: &mut f32, damage: f32, at: Vec2) -> Option<Event> {
    let stood = *cover > 0.0;
    *cover = (*cover - damage).max(0.0);
    (stood && *cover == 0.0).then_some(Event::CoverBroke(at))
}

impl Rules for Mission {
    const GAME: &str = "outpost";
    type Level = Level;
    type Tuning = Tuning;
    type Setup = Setup;
    type Input = Input;
    type State = State;
    type Event = Event;

    fn new(level: &Level, tuning: &Tuning, setup: &Setup) -> Result<Self, Fault> {
        level.check()?;
        Ok(Self {
            arena: level.arena.clone(),
            fights: level.fights.clone(),
            tuning: tuning.clone(),
            supplies: [level.ammo, level.grenades, level.medkits],
            danger: tuning.danger.at(setup.difficulty),
            seed: setup.seed,
        })
    }

    fn start(&self) -> State {
        let enemies = |fight: &Fight| {
            fight.enemies.iter().map(|post| Enemy::new(post, &self.tuning)).collect()
        };
        State {
            soldier: Soldier::new(self),
            fight: 0,
            covers: self
                .fights
                .iter()
                .map(|fight| vec![self.tuning.cover; fight.covers.len()])
                .collect(),
            enemies: self.fights.iter().map(enemies).collect(),
            grenades: Vec::new(),
            rng: Rng::new(self.seed),
        }
    }

    fn apply(&self, state: &mut State, input: &Input, events: &mut Vec<Event>) {
        if self.command(state, *input, events).is_none() {
            events.push(Event::Refused);
        }
    }

    fn step(&self, state: &mut State, events: &mut Vec<Event>) {
        self.step_soldier(state, events);
        if state.soldier.act != Act::Run {
            (0..state.foes().len()).for_each(|index| self.step_enemy(state, index, events));
        }
        self.step_grenades(state, events);
    }

    fn outcome(&self, state: &State) -> Outcome {
        if state.soldier.act == Act::Dead {
            Outcome::Lost
        } else if state.fight + 1 == self.fights.len() && state.foes().iter().all(Enemy::is_dead) {
            Outcome::Won
        } else {
            Outcome::Undecided
        }
    }
}
