//! The lantern's path as a hand would move it, and the errors that a hand makes.

use crate::games::beams::sim::{Event, Input, Puzzle, Spot, State};
use crate::kit::sim::{DT, Outcome, Rules, Run};
use glam::Vec2;

/// A hand keeps to one straight move for this many ticks at least, so it never flicks the beam.
pub const SHORTEST_MOVE: u32 = 24;
/// In cells a tick.
pub const TOP_SPEED: f32 = 8.0 * DT;
/// Ticks for which the lantern rests at its path's end, before the path is judged to have failed.
const GRACE: u32 = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Home,
    EverySpark,
}

impl Goal {
    pub fn judge(self, puzzle: &Puzzle, state: &State) -> Outcome {
        match puzzle.outcome(state) {
            Outcome::Won if self == Self::EverySpark && !state.sparks.is_empty() => Outcome::Lost,
            outcome => outcome,
        }
    }
}

/// How a hand errs: by so many cells, and so many ticks late.
#[derive(Clone, Copy, Default)]
pub struct Error {
    pub offset: Vec2,
    pub lag: i32,
    /// The offset circles by so many radians a tick.
    pub wander: f32,
}

impl Error {
    pub const fn steady(offset: Vec2, lag: i32) -> Self {
        Self { offset, lag, wander: 0.0 }
    }
}

/// Where the lantern is at some ticks, the first of them 0. Between those it glides.
#[derive(Clone)]
pub struct Path(pub Vec<(u32, Vec2)>);

impl Path {
    pub fn at(&self, tick: i32) -> Vec2 {
        let next = self.0.partition_point(|(due, _)| *due as i32 <= tick);
        let [(start, from), (end, to)] =
            [next.saturating_sub(1), next.min(self.0.len() - 1)].map(|i| self.0[i]);
        from.lerp(to, (tick - start as i32) as f32 / end.saturating_sub(start).max(1) as f32)
    }

    /// Only a rest at the very start may be brief.
    pub fn is_gentle(&self) -> bool {
        self.0.windows(2).all(|pair| {
            let [(start, from), (end, to)] = [pair[0], pair[1]];
            end >= start + if start == 0 && from == to { 1 } else { SHORTEST_MOVE }
                && from.distance(to) <= (end - start) as f32 * TOP_SPEED * 1.001
        })
    }

    /// The ticks that it takes to reach the goal with this error, and if it fails the ticks spent.
    pub fn rehearse(&self, puzzle: &Puzzle, goal: Goal, error: Error) -> Result<u32, u32> {
        let mut trial = Trial::new(puzzle, self.at(-error.lag) + error.offset);
        let (mut offset, turn) = (error.offset, Vec2::from_angle(error.wander));
        for tick in 1..=self.length() {
            offset = turn.rotate(offset);
            trial.step(puzzle, self.at(tick as i32 - error.lag) + offset);
            match goal.judge(puzzle, &trial.state) {
                Outcome::Won => return Ok(tick),
                Outcome::Lost => return Err(tick),
                Outcome::Undecided => {}
            }
        }
        Err(self.length())
    }

    pub fn play(&self, run: &mut Run<Puzzle>) {
        let mut aim = Spot::near(self.at(0));
        run.apply(Input::Place(aim));
        run.apply(Input::Start);
        run.play(self.length(), |run| {
            let next = Spot::near(self.at(run.tick() as i32 + 1));
            (std::mem::replace(&mut aim, next) != next).then_some(Input::Aim(next))
        });
    }

    fn length(&self) -> u32 {
        self.0[self.0.len() - 1].0 + GRACE
    }
}

/// A run that is only being tried out, and so records nothing.
#[derive(Clone)]
pub struct Trial {
    pub state: State,
    aim: Vec2,
    events: Vec<Event>,
}

impl Trial {
    pub fn new(puzzle: &Puzzle, aim: Vec2) -> Self {
        let mut state = puzzle.start();
        for input in [Input::Place(Spot::near(aim)), Input::Start] {
            puzzle.apply(&mut state, &input, &mut Vec::new());
        }
        Self { state, aim, events: Vec::new() }
    }

    pub fn step(&mut self, puzzle: &Puzzle, aim: Vec2) {
        if std::mem::replace(&mut self.aim, aim) != aim {
            puzzle.apply(&mut self.state, &Input::Aim(Spot::near(aim)), &mut self.events);
        }
        puzzle.step(&mut self.state, &mut self.events);
        self.events.clear();
    }
}
