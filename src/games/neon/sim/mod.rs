//! The rules. The map is a grid of columns; a level is a box's height above the floor.

mod boxes;
mod enemies;
mod harm;
mod reach;
mod routes;
#[cfg(test)]
mod tests;
mod towers;
mod tuning;
mod waves;

pub use boxes::{Design, Piece, Refusal, Slot};
pub use enemies::Enemy;
pub use reach::{HALF_WEDGE, Reach};
pub use routes::Heading;
pub use tuning::{GRADES, Tuning};

use super::level::{Breed, Ground, Group, Kind, Level, Tip};
use crate::kit::sim::{Difficulty, Fault, Grid, Outcome, Rules};
use glam::{IVec2, Vec2, Vec3};
use harm::Harm;
use routes::Flows;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub difficulty: Difficulty,
    /// The waves come from the seed and not from the level, and never run out.
    pub endless: bool,
    pub seed: u64,
}

#[derive(Clone)]
pub struct Defence {
    pub ground: Grid<Ground>,
    pub ball: IVec2,
    /// In reading order.
    pub spawns: Vec<IVec2>,
    /// All that can be built, from the cube on.
    pub kinds: Vec<Kind>,
    pub tips: Vec<Tip>,
    pub tuning: Tuning,
    pub toughness: f32,
    /// The seed, in endless play.
    pub endless: Option<u64>,
    pub waves: Vec<Vec<Group>>,
    gold: u32,
    growth: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub gold: u32,
    pub health: f32,
    /// The boxes on each cell, from the bottom up. A falling box is listed where it will land.
    pub stacks: Grid<Vec<Piece>>,
    /// In the order of their ids.
    pub enemies: Vec<Enemy>,
    pub shells: Vec<towers::Shell>,
    /// Waves called so far, and waves of which the ball has outlived every enemy.
    pub wave: u32,
    pub cleared: u32,
    /// The enemies of the latest wave that are still to come, last first.
    pub coming: Vec<waves::Arrival>,
    /// Ticks since that wave was called.
    clock: u32,
    spawned: u32,
    built: u32,
    /// They follow from the stacks, so they are neither saved nor hashed.
    #[serde(skip)]
    flows: Rc<Flows>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Input {
    /// Puts a box on top of a column.
    Build {
        cell: IVec2,
        kind: Kind,
        #[serde(default)]
        heading: Heading,
    },
    Turn(Slot, Heading),
    Upgrade(Slot),
    Sell(Slot),
    /// Calls the next wave, once all of the last one has come.
    Wave,
}

/// Positions are in the world: x and z as on the map, and y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A box, by its id, was built or has come down.
    Landed {
        piece: u32,
        at: Vec3,
        hard: bool,
    },
    Refused(Refusal),
    Turned,
    Upgraded {
        piece: u32,
        at: Vec3,
    },
    Sold {
        at: Vec3,
        gold: u32,
    },
    Bitten {
        piece: u32,
    },
    Broke {
        kind: Kind,
        at: Vec3,
    },
    Fired {
        piece: u32,
        reach: Reach,
        to: Vec3,
    },
    /// A mortar's shell or a bomber has blown up.
    Blast {
        at: Vec3,
        radius: f32,
        hostile: bool,
    },
    Hurt {
        enemy: u32,
    },
    Killed {
        breed: Breed,
        at: Vec3,
        gold: u32,
    },
    BallHit,
    WaveBegan,
    WaveEnded,
}

/// The middle of a cell, on the floor.
pub fn centre(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

impl State {
    pub fn in_wave(&self) -> bool {
        !(self.coming.is_empty() && self.enemies.is_empty())
    }

    /// Whether nothing would happen if time passed.
    pub fn is_at_rest(&self) -> bool {
        !self.in_wave()
            && self.shells.is_empty()
            && self.pieces().all(|(_, piece)| piece.fall.is_none())
    }
}

impl Defence {
    /// The share of its health that the ball has left.
    pub fn vigour(&self, state: &State) -> f32 {
        state.health / self.tuning.ball_health.max(f32::MIN_POSITIVE)
    }

    pub fn stars(&self, state: &State) -> u8 {
        1 + self.tuning.stars.iter().filter(|least| self.vigour(state) >= **least).count() as u8
    }
}

impl Rules for Defence {
    const GAME: &str = "neon";
    type Level = Level;
    type Tuning = Tuning;
    type Setup = Setup;
    type Input = Input;
    type State = State;
    type Event = Event;

    fn new(level: &Level, tuning: &Tuning, setup: &Setup) -> Result<Self, Fault> {
        let ground = level.check()?;
        let listed = level.towers.as_ref().filter(|_| !setup.endless);
        let towers = Kind::TOWERS.into_iter();
        let towers = towers.filter(|kind| listed.is_none_or(|listed| listed.contains(kind)));
        let defence = Self {
            ball: ground.find(Ground::Ball)[0],
            spawns: ground.find(Ground::Spawn),
            ground,
            kinds: [Kind::Cube].into_iter().chain(towers).collect(),
            tips: if setup.endless { Vec::new() } else { level.tips.clone() },
            tuning: tuning.clone(),
            toughness: tuning.toughness.at(setup.difficulty),
            endless: setup.endless.then_some(setup.seed),
            waves: level.waves.clone(),
            gold: level.gold,
            growth: match setup.endless {
                true => tuning.endless.growth,
                false => level.growth.unwrap_or(tuning.growth),
            },
        };
        match defence.route_lengths().iter().position(|length| length.is_infinite()) {
            Some(cut_off) => Err(Grid::<Ground>::fault(
                defence.spawns[cut_off],
                "no floor leads from this spawn to the ball",
            )),
            None => Ok(defence),
        }
    }

    fn start(&self) -> State {
        State {
            gold: self.gold,
            health: self.tuning.ball_health,
            stacks: Grid::filled(self.ground.size(), Vec::new()),
            enemies: Vec::new(),
            shells: Vec::new(),
            wave: 0,
            cleared: 0,
            coming: Vec::new(),
            clock: 0,
            spawned: 0,
            built: 0,
            flows: Rc::default(),
        }
    }

    fn apply(&self, state: &mut State, input: &Input, events: &mut Vec<Event>) {
        let done = match *input {
            Input::Build { cell, kind, heading } => {
                self.build(state, cell, Design { kind, heading, grade: 0 })
            }
            Input::Turn(slot, heading) => self.turn(state, slot, heading),
            Input::Upgrade(slot) => self.upgrade(state, slot),
            Input::Sell(slot) => self.sell(state, slot),
            Input::Wave => self.call_wave(state),
        };
        events.push(done.unwrap_or_else(Event::Refused));
    }

    fn step(&self, state: &mut State, events: &mut Vec<Event>) {
        let (in_wave, mut harm) = (state.in_wave(), Harm::default());
        self.spawn(state);
        self.move_enemies(state, &mut harm, events);
        self.fall(state, &mut harm, events);
        self.fire(state, &mut harm, events);
        self.hurt_enemies(state, &mut harm, events);
        // A fall between waves is only a rebuilding, and does no harm.
        if in_wave && state.health > 0.0 {
            self.hurt_boxes(state, &harm, events);
            self.tally(state, events);
        }
    }

    fn outcome(&self, state: &State) -> Outcome {
        if state.health <= 0.0 {
            Outcome::Lost
        } else if self.endless.is_none() && state.cleared as usize == self.waves.len() {
            Outcome::Won
        } else {
            Outcome::Undecided
        }
    }
}
