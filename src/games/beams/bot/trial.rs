//! Lets a bot try out moves of the lantern without recording them, and judges how they end.

use crate::games::beams::sim::{Event, Input, Puzzle, Spot, State};
use crate::kit::sim::{Outcome, Rules};
use glam::Vec2;

/// A goal says what a bot counts as a win.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Home,
    /// The walkers must take every spark on their way home.
    EverySpark,
    /// The walkers must get home, and nothing but the time that it takes counts against a way.
    Soonest,
}

impl Goal {
    pub fn judge(self, puzzle: &Puzzle, state: &State) -> Outcome {
        let outcome = puzzle.outcome(state);
        let missed_a_spark = self.sparks_missed(state) > 0;
        if outcome == Outcome::Won && missed_a_spark { Outcome::Lost } else { outcome }
    }

    /// Returns how many of the sparks that it asks for have not been taken.
    pub fn sparks_missed(self, state: &State) -> usize {
        if self == Self::EverySpark { state.sparks.len() } else { 0 }
    }
}

/// A trial is like a run, but records nothing, and so is quick to step and to clone.
#[derive(Clone)]
pub struct Trial {
    pub state: State,
    /// This is the last aim as it was given, before the rules rounded it.
    aim: Vec2,
    /// Nothing reads the events. The list is kept only to save allocating one in each tick.
    events: Vec<Event>,
}

impl Trial {
    /// Puts the lantern in its place, and sets the walkers off.
    pub fn new(puzzle: &Puzzle, lantern: Vec2) -> Self {
        let mut state = puzzle.start();
        puzzle.apply(&mut state, &Input::Place(Spot::near(lantern)), &mut Vec::new());
        puzzle.apply(&mut state, &Input::Start, &mut Vec::new());
        Self { state, aim: lantern, events: Vec::new() }
    }

    /// Aims the lantern, and lets one tick pass.
    pub fn step(&mut self, puzzle: &Puzzle, aim: Vec2) {
        if aim != self.aim {
            self.aim = aim;
            puzzle.apply(&mut self.state, &Input::Aim(Spot::near(aim)), &mut self.events);
        }
        puzzle.step(&mut self.state, &mut self.events);
        self.events.clear();
    }
}

/// Returns how many ticks of a plain level take as long as `ticks` of this one. The bots' budgets
/// are in these, so that they give up after about the same time in any level.
pub fn plain_ticks(puzzle: &Puzzle, ticks: u64) -> u64 {
    ticks * puzzle.tick_cost() / Puzzle::PLAIN_TICK_COST
}
