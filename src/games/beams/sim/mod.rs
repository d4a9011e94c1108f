//! The rules of Beams: the lantern moves, and the walkers meet whichever world it shows them.
//!
//! `worlds.rs` says what is at a point, and `walker.rs` says how a walker moves through it.
//! `placing.rs` says where the blockers are, and `havens.rs` whether the walkers are safe.

mod havens;
mod placing;
#[cfg(test)]
mod tests;
mod walker;
mod worlds;

pub use super::level::World;
pub use walker::{Doing, Walker};
pub use worlds::{Light, Matter};

use super::level::{
    self, Blocker, Crystal, Haven, Hour, Landmark, Level, Tile, Tuning, WalkerStart,
};
use crate::kit::geometry::plane;
use crate::kit::sim::{DT, Fault, Grid, Outcome, Rules, Setup};
use glam::{IVec2, Vec2, vec2};
use placing::{BlockerEdges, Placing};
use serde::{Deserialize, Serialize};

/// A puzzle is a level that has been checked and made ready to play. It never changes.
pub struct Puzzle {
    /// The map has had its sparks taken out, since they can be collected.
    pub tiles: Grid<Tile>,
    /// These are the cells that hold a spark at the start.
    pub sparks: Vec<IVec2>,
    /// The lantern may move anywhere in this polygon.
    pub field: Vec<Vec2>,
    pub blockers: Vec<Blocker>,
    pub crystals: Vec<Crystal>,
    /// These are in the order of play.
    pub havens: Vec<Haven>,
    pub name: Option<String>,
    pub idea: Option<String>,
    pub landmark: Option<Landmark>,
    pub hour: Hour,
    pub tuning: Tuning,
    edges_at_start: BlockerEdges,
    /// This is the period of the slowest blocker in seconds, or `None` if no blocker moves.
    longest_period: Option<f32>,
    has_parasols: bool,
    walker_starts: Vec<WalkerStart>,
    lantern_start: Vec2,
}

/// The state holds all that changes during a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub lantern: Vec2,
    /// The lantern glides toward this point.
    pub aim: Vec2,
    /// The walkers and the blockers stand still until this is set.
    pub started: bool,
    /// This counts the ticks since the walkers set off.
    pub clock: u32,
    pub walkers: Vec<Walker>,
    /// These are the cells of the sparks that have not been taken yet.
    pub sparks: Vec<IVec2>,
}

impl State {
    /// Returns the time since the walkers set off.
    pub fn seconds(&self) -> f32 {
        self.clock as f32 * DT
    }
}

/// A spot is a point in whole hundredths of a cell, so that a replay can store it exactly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot(IVec2);

impl Spot {
    pub fn near(point: Vec2) -> Self {
        Self((point * 100.0).round().as_ivec2())
    }

    pub fn point(self) -> Vec2 {
        let Self(hundredths) = self;
        hundredths.as_vec2() / 100.0
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// Sets the walkers off.
    Start,
    /// Sends the lantern gliding toward a spot.
    Aim(Spot),
    /// Puts the lantern on a spot at once, which is how it moves while time stands still.
    Place(Spot),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The walkers have set off.
    Started,
    /// The walker with this index has begun to do something else.
    Began(usize, Doing),
    /// The walker with this index has turned round.
    Turned(usize),
    /// The spark in this cell has been taken.
    Spark(IVec2),
}

impl Rules for Puzzle {
    const GAME: &str = "beams";
    const TAKES_NEGATIVE_TUNING: bool = false;
    type Level = Level;
    type Tuning = Tuning;
    type Setup = Setup;
    type Input = Input;
    type State = State;
    type Event = Event;

    fn new(level: &Level, tuning: &Tuning, _: &Setup) -> Result<Self, Fault> {
        let mut tiles = level.tiles()?;
        level.check_shapes()?;
        let field = level.field.clone().unwrap_or_else(|| outline_of_map(&tiles));
        level.check_lantern_is_in(&field)?;

        let walker_starts = level::walker_starts(&tiles);
        level.check_against_walkers(walker_starts.len())?;
        let sparks = level::take_sparks(&mut tiles);
        let motions = level.blockers.iter().filter_map(|blocker| blocker.motion);
        let longest_period = motions.map(|motion| motion.period).reduce(f32::max);

        Ok(Self {
            tiles,
            sparks,
            field,
            blockers: level.blockers.clone(),
            crystals: level.crystals.clone(),
            havens: level.havens.clone(),
            name: level.name.clone(),
            idea: level.idea.clone(),
            landmark: level.landmark,
            hour: level.hour,
            tuning: tuning.clone(),
            edges_at_start: BlockerEdges::at(
                &level.blockers,
                &Placing::at_start(walker_starts.len()),
            ),
            longest_period,
            has_parasols: level.blockers.iter().any(|blocker| blocker.carried_by.is_some()),
            walker_starts,
            lantern_start: level.lantern,
        })
    }

    fn start(&self) -> State {
        State {
            lantern: self.lantern_start,
            aim: self.lantern_start,
            started: false,
            clock: 0,
            walkers: self.walker_starts.iter().map(Walker::new).collect(),
            sparks: self.sparks.clone(),
        }
    }

    fn apply(&self, state: &mut State, input: &Input, events: &mut Vec<Event>) {
        match *input {
            Input::Start => {
                if !state.started {
                    state.started = true;
                    events.push(Event::Started);
                }
            }
            Input::Aim(spot) => state.aim = self.clamp_to_field(spot.point()),
            Input::Place(spot) => {
                state.aim = self.clamp_to_field(spot.point());
                state.lantern = state.aim;
            }
        }
    }

    fn step(&self, state: &mut State, events: &mut Vec<Event>) {
        self.move_lantern(state);
        if state.started {
            state.clock += 1;
            self.move_walkers(state, events);
        }
    }

    fn outcome(&self, state: &State) -> Outcome {
        if state.walkers.iter().any(|walker| walker.doing == Doing::Dead) {
            Outcome::Lost
        } else if state.walkers.iter().all(|walker| walker.doing == Doing::Home) {
            Outcome::Won
        } else {
            Outcome::Undecided
        }
    }
}

impl Puzzle {
    /// [`Self::tick_cost`] gives this for a level with one walker, few edges and no motion.
    pub const PLAIN_TICK_COST: u64 = 4;

    /// Returns the nearest place to `point` that the lantern may be.
    pub fn clamp_to_field(&self, point: Vec2) -> Vec2 {
        plane::clamp_into(&self.field, point)
    }

    /// Returns how far the slowest blocker is through its motion, from 0 to 1.
    pub fn phase(&self, state: &State) -> f32 {
        match self.longest_period {
            Some(period) => (state.seconds() / period).fract(),
            None => 0.0,
        }
    }

    /// Estimates the work that one tick takes, so that a bot can limit its time without a clock.
    /// The numbers in it are rough weights, and have no unit.
    pub fn tick_cost(&self) -> u64 {
        let edges = self.edges_at_start.all.len();
        let shadow_tests = edges * (1 + self.crystals.len() / 4) / 12;

        let for_walkers = self.walker_starts.len() * (2 + shadow_tests);
        let for_motion = if self.has_moving_blockers() { 3 + edges / 2 } else { 0 };
        let for_lantern = 2 + self.field.len() / 8;
        (for_walkers + for_motion + for_lantern) as u64
    }

    /// Returns whether any blocker moves with the clock.
    pub fn has_clockwork(&self) -> bool {
        self.longest_period.is_some()
    }

    fn has_moving_blockers(&self) -> bool {
        self.has_clockwork() || self.has_parasols
    }

    fn move_lantern(&self, state: &mut State) {
        if state.lantern != state.aim {
            let moved = plane::approach(state.lantern, state.aim, self.tuning.lantern * DT);
            state.lantern = self.clamp_to_field(moved);
        }
    }

    /// The light is taken before any of them moves, so their order makes no difference to a parasol.
    fn move_walkers(&self, state: &mut State, events: &mut Vec<Event>) {
        let light = self.light(state);
        for (index, walker) in state.walkers.iter_mut().enumerate() {
            let before = walker.clone();
            walker.step(self, &light);

            if walker.doing != before.doing {
                events.push(Event::Began(index, walker.doing));
            }
            if walker.facing != before.facing {
                events.push(Event::Turned(index));
            }

            let cell = walker.cell();
            if state.sparks.contains(&cell) {
                state.sparks.retain(|&spark| spark != cell);
                events.push(Event::Spark(cell));
            }
        }
    }
}

fn outline_of_map(tiles: &Grid<Tile>) -> Vec<Vec2> {
    let size = tiles.size().as_vec2();
    vec![Vec2::ZERO, vec2(size.x, 0.0), size, vec2(0.0, size.y)]
}
