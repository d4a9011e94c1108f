//! The rules: the lantern moves, and the walkers meet whichever world it shows them.

#[cfg(test)]
mod tests;
mod walker;
mod worlds;

pub use super::level::World;
pub use walker::{Doing, Walker};
pub use worlds::{Light, Matter};

use super::level::{self, Blocker, Crystal, Hour, Landmark, Level, Tile, Tuning};
use crate::kit::geometry::plane;
use crate::kit::sim::{DT, Fault, Grid, Outcome, Rules, Setup};
use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};
use worlds::Edges;

pub struct Puzzle {
    pub tiles: Grid<Tile>,
    pub sparks: Vec<IVec2>,
    pub field: Vec<Vec2>,
    pub blockers: Vec<Blocker>,
    pub crystals: Vec<Crystal>,
    pub name: Option<String>,
    pub idea: Option<String>,
    pub landmark: Option<Landmark>,
    pub hour: Hour,
    pub tuning: Tuning,
    /// As they are at the start.
    edges: Edges,
    /// The longest of the blockers' periods, if any moves.
    period: Option<f32>,
    walkers: usize,
    lantern: Vec2,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub lantern: Vec2,
    /// Where the lantern is going.
    pub aim: Vec2,
    pub started: bool,
    /// Ticks since the walkers set off.
    pub clock: u32,
    pub walkers: Vec<Walker>,
    /// The sparks not yet taken.
    pub sparks: Vec<IVec2>,
}

/// A point in hundredths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot(IVec2);

impl Spot {
    pub fn near(point: Vec2) -> Self {
        Self((point * 100.0).round().as_ivec2())
    }

    pub fn point(self) -> Vec2 {
        self.0.as_vec2() / 100.0
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// Sets the walkers off.
    Start,
    /// Sends the lantern toward a spot.
    Aim(Spot),
    /// Puts the lantern there at once, which is how it moves while time stands still.
    Place(Spot),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Started,
    /// A walker, by its index, has begun something else.
    Began(usize, Doing),
    Turned(usize),
    Spark(IVec2),
}

impl Rules for Puzzle {
    const GAME: &str = "beams";
    type Level = Level;
    type Tuning = Tuning;
    type Setup = Setup;
    type Input = Input;
    type State = State;
    type Event = Event;

    fn new(level: &Level, tuning: &Tuning, _: &Setup) -> Result<Self, Fault> {
        let mut tiles = level.tiles()?;
        level.check_shapes()?;
        let size = tiles.size().as_vec2();
        let whole_map = || vec![Vec2::ZERO, vec2(size.x, 0.0), size, vec2(0.0, size.y)];
        let field = level.field.clone().unwrap_or_else(whole_map);
        if plane::clamp_into(&field, level.lantern).distance(level.lantern) > 0.01 {
            return Err(Fault::at("lantern", format!("{} is outside the field", level.lantern)));
        }
        let periods = level.blockers.iter().filter_map(|blocker| Some(blocker.motion?.period));
        Ok(Self {
            walkers: level::starts(&tiles).count(),
            sparks: level::take_sparks(&mut tiles),
            tiles,
            field,
            blockers: level.blockers.clone(),
            crystals: level.crystals.clone(),
            name: level.name.clone(),
            idea: level.idea.clone(),
            landmark: level.landmark,
            hour: level.hour,
            tuning: tuning.clone(),
            edges: Edges::at(&level.blockers, 0.0),
            period: periods.reduce(f32::max),
            lantern: level.lantern,
        })
    }

    fn start(&self) -> State {
        State {
            lantern: self.lantern,
            aim: self.lantern,
            started: false,
            clock: 0,
            walkers: level::starts(&self.tiles)
                .map(|(cell, facing)| Walker::new(cell, facing))
                .collect(),
            sparks: self.sparks.clone(),
        }
    }

    fn apply(&self, state: &mut State, input: &Input, events: &mut Vec<Event>) {
        match *input {
            Input::Start => events
                .extend((!std::mem::replace(&mut state.started, true)).then_some(Event::Started)),
            Input::Aim(spot) => state.aim = self.in_field(spot.point()),
            Input::Place(spot) => {
                state.aim = self.in_field(spot.point());
                state.lantern = state.aim;
            }
        }
    }

    fn step(&self, state: &mut State, events: &mut Vec<Event>) {
        if state.lantern != state.aim {
            state.lantern =
                self.in_field(plane::approach(state.lantern, state.aim, self.tuning.lantern * DT));
        }
        if !state.started {
            return;
        }
        state.clock += 1;
        let light = self.light(state);
        for (index, walker) in state.walkers.iter_mut().enumerate() {
            let (doing, facing) = (walker.doing, walker.facing);
            walker.step(self, &light);
            events.extend((walker.doing != doing).then_some(Event::Began(index, walker.doing)));
            events.extend((walker.facing != facing).then_some(Event::Turned(index)));
            let cell = walker.middle().floor().as_ivec2();
            events.extend(state.sparks.extract_if(.., |spark| *spark == cell).map(Event::Spark));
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
    /// The nearest place to `point` that the lantern may be.
    pub fn in_field(&self, point: Vec2) -> Vec2 {
        plane::clamp_into(&self.field, point)
    }
}
