//! The rules. The map is a grid of columns; a level is a box's height above the floor.

mod boxes;
mod enemies;
mod routes;
#[cfg(test)]
mod tests;
mod towers;

pub use boxes::{Kind, Piece, Refusal, Slot};
pub use enemies::Enemy;
pub use routes::Heading;
pub use towers::HALF_WEDGE;

use super::level::{Breed, Ground, Group, Level, Tuning};
use crate::kit::sim::{Fault, Grid, Outcome, Rules, Setup};
use boxes::Harm;
use glam::{IVec2, Vec2, Vec3};
use routes::Flow;
use serde::{Deserialize, Serialize};

pub struct Defence {
    pub ground: Grid<Ground>,
    pub ball: IVec2,
    /// In reading order.
    pub spawns: Vec<IVec2>,
    pub waves: Vec<Vec<Group>>,
    pub tuning: Tuning,
    gold: u32,
    toughness: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub gold: u32,
    pub health: f32,
    /// The boxes on each cell, from the bottom up. A falling box is listed where it will land.
    pub stacks: Grid<Vec<Piece>>,
    pub enemies: Vec<Enemy>,
    /// Waves called so far.
    pub wave: u32,
    /// The enemies of this wave that are still to come, last first.
    pub coming: Vec<Breed>,
    spawn_wait: f32,
    spawned: u32,
    built: u32,
    to_ball: Flow,
    to_boxes: Flow,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Input {
    /// Puts a box on top of a column.
    Build {
        cell: IVec2,
        kind: Kind,
    },
    /// Turns a tower clockwise by one heading.
    Turn(Slot),
    Sell(Slot),
    /// Calls the next wave, if none is running.
    Wave,
}

/// Positions are in the world: x and z as on the map, and y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A box, by its id, was built or has come down.
    Landed {
        piece: u32,
        hard: bool,
    },
    Refused(Refusal),
    Turned,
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
        from: Vec3,
        to: Vec3,
    },
    Hurt {
        enemy: u32,
    },
    Killed {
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
        let defence = Self {
            ball: ground.find(Ground::Ball)[0],
            spawns: ground.find(Ground::Spawn),
            ground,
            waves: level.waves.clone(),
            tuning: tuning.clone(),
            gold: level.gold,
            toughness: tuning.toughness.at(setup.difficulty),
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
        let stacks = Grid::filled(self.ground.size(), Vec::new());
        let [to_ball, to_boxes] = self.flows(&stacks);
        State {
            gold: self.gold,
            health: self.tuning.ball_health,
            stacks,
            enemies: Vec::new(),
            wave: 0,
            coming: Vec::new(),
            spawn_wait: 0.0,
            spawned: 0,
            built: 0,
            to_ball,
            to_boxes,
        }
    }

    fn apply(&self, state: &mut State, input: &Input, events: &mut Vec<Event>) {
        events.extend(match *input {
            Input::Build { cell, kind } => {
                Some(self.build(state, cell, kind).unwrap_or_else(Event::Refused))
            }
            Input::Turn(slot) => self.turn(state, slot),
            Input::Sell(slot) => self.sell(state, slot),
            Input::Wave => self.call_wave(state),
        });
    }

    fn step(&self, state: &mut State, events: &mut Vec<Event>) {
        let (in_wave, mut harm) = (state.in_wave(), Harm::default());
        self.spawn(state);
        self.move_enemies(state, &mut harm, events);
        self.fall(state, &mut harm, events);
        self.fire(state, events);
        self.hurt_enemies(state, &harm, events);
        self.hurt_boxes(state, &harm, events);
        events.extend((in_wave && !state.in_wave()).then_some(Event::WaveEnded));
    }

    fn outcome(&self, state: &State) -> Outcome {
        if state.health <= 0.0 {
            Outcome::Lost
        } else if state.wave as usize == self.waves.len() && !state.in_wave() {
            Outcome::Won
        } else {
            Outcome::Undecided
        }
    }
}
