//! A path for the lantern that a person could follow, and the errors that a person makes on it.

use super::trial::{Goal, Trial};
use crate::games::beams::sim::{Input, Puzzle, Spot};
use crate::kit::sim::{DT, Outcome, Run, yield_now};
use glam::Vec2;
use std::collections::BTreeSet;

/// Each straight move lasts at least this many ticks, so that a path never flicks the beam.
pub const SHORTEST_MOVE: u32 = 24;
/// A path moves the lantern by at most this many cells in a tick.
pub const TOP_SPEED: f32 = 8.0 * DT;
/// A move may seem this many times faster than the top speed, because floats are rounded.
const SPEED_TOLERANCE: f32 = 1.001;
/// The lantern rests at the end of its path for this many ticks, before the path is said to fail.
const FINAL_REST: u32 = 300;

/// An aim error says how far a person is off a path, in place and in time.
#[derive(Clone, Copy)]
pub struct AimError {
    /// The lantern is this many cells away from the path.
    pub offset: Vec2,
    /// The lantern is this many ticks late, or early if this is negative.
    pub lag: i32,
    /// The offset turns by this many radians in each tick.
    pub wander: f32,
}

impl AimError {
    pub const NONE: Self = Self::steady(Vec2::ZERO, 0);

    pub const fn steady(offset: Vec2, lag: i32) -> Self {
        Self { offset, lag, wander: 0.0 }
    }
}

#[derive(Clone, Copy)]
pub struct Waypoint {
    pub tick: u32,
    pub place: Vec2,
}

/// The lantern glides in a straight line from each waypoint to the next.
#[derive(Clone)]
pub struct LanternPath {
    /// These are in order of time, and the first is at tick 0.
    pub waypoints: Vec<Waypoint>,
}

/// A rehearsal is the result of trying a path out.
pub struct Rehearsal {
    pub won: bool,
    /// This many ticks were played before the result was known.
    pub ticks: u32,
}

impl LanternPath {
    /// Returns where the lantern is at a tick. Outside the path's time, it rests at the nearer end.
    pub fn place_at(&self, tick: i32) -> Vec2 {
        let passed = self.waypoints.partition_point(|waypoint| waypoint.tick as i32 <= tick);
        let from = self.waypoints[passed.saturating_sub(1)];
        let to = self.waypoints[passed.min(self.waypoints.len() - 1)];

        let elapsed = tick - from.tick as i32;
        let duration = to.tick.saturating_sub(from.tick).max(1);
        from.place.lerp(to.place, elapsed as f32 / duration as f32)
    }

    /// Returns how many cells the lantern travels in all.
    pub fn distance(&self) -> f32 {
        self.waypoints.windows(2).map(|pair| pair[0].place.distance(pair[1].place)).sum()
    }

    /// Returns whether every move is long enough and slow enough for a person to copy.
    pub fn is_gentle(&self) -> bool {
        self.waypoints.windows(2).all(|pair| is_gentle_move(pair[0], pair[1]))
    }

    /// Tries the path out, as a person who made this error would play it.
    pub fn rehearse(&self, puzzle: &Puzzle, goal: Goal, error: AimError) -> Rehearsal {
        let mut trial = Trial::new(puzzle, self.place_at(-error.lag) + error.offset);
        let mut offset = error.offset;
        let turn_per_tick = Vec2::from_angle(error.wander);

        for tick in 1..=self.tick_limit() {
            offset = turn_per_tick.rotate(offset);
            trial.step(puzzle, self.place_at(tick as i32 - error.lag) + offset);

            let outcome = goal.judge(puzzle, &trial.state);
            if outcome != Outcome::Undecided {
                return Rehearsal { won: outcome == Outcome::Won, ticks: tick };
            }
        }
        Rehearsal { won: false, ticks: self.tick_limit() }
    }

    /// Returns the havens in which a person could let go of the lantern at one of the waypoints.
    pub fn lasting_havens(&self, puzzle: &Puzzle) -> BTreeSet<usize> {
        let mut havens = BTreeSet::new();
        let mut trial = Trial::new(puzzle, self.place_at(0));
        for pair in self.waypoints.windows(2) {
            for tick in pair[0].tick + 1..=pair[1].tick {
                trial.step(puzzle, self.place_at(tick as i32));
            }
            if puzzle.haven_of(&trial.state).is_some_and(|haven| !havens.contains(&haven)) {
                havens.extend(puzzle.lasting_haven_of(&trial.state));
            }
        }
        havens
    }

    /// Plays the path in a real run, which records it. It yields after every tick.
    pub async fn play(&self, run: &mut Run<Puzzle>) {
        let mut aim = Spot::near(self.place_at(0));
        run.apply(Input::Place(aim));
        run.apply(Input::Start);

        while !run.is_over() && run.tick() < self.tick_limit() {
            let next_aim = Spot::near(self.place_at(run.tick() as i32 + 1));
            if next_aim != aim {
                aim = next_aim;
                run.apply(Input::Aim(aim));
            }
            run.step();
            run.events.clear();
            yield_now().await;
        }
    }

    fn tick_limit(&self) -> u32 {
        let last = self.waypoints[self.waypoints.len() - 1];
        last.tick + FINAL_REST
    }
}

fn is_gentle_move(from: Waypoint, to: Waypoint) -> bool {
    // A rest at the very start may be brief, since it cannot be part of a flick.
    let is_opening_rest = from.tick == 0 && from.place == to.place;
    let fewest_ticks = if is_opening_rest { 1 } else { SHORTEST_MOVE };
    if to.tick < from.tick + fewest_ticks {
        return false;
    }

    let furthest = (to.tick - from.tick) as f32 * TOP_SPEED * SPEED_TOLERANCE;
    from.place.distance(to.place) <= furthest
}
