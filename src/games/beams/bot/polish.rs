//! Turns a path that wins into one worth showing: short, plain, and forgiving of an unsteady aim.
//!
//! It gives each path a cost, tries small random changes, and keeps those that lower the cost. It
//! keeps every stop at a haven, so that a player who copies the path can rest where it does.

use super::path::{AimError, LanternPath, Waypoint};
use super::random_index;
use super::trial::{Goal, plain_ticks};
use crate::games::beams::sim::Puzzle;
use crate::kit::geometry::plane;
use crate::kit::sim::Rng;
use glam::vec2;

/// The seed is fixed, so that a level is always solved in the same way.
const SEED: u64 = 2;
/// Polishing stops after this many changes, or after this many [`plain_ticks`] of rehearsal.
/// A level gets as much again for each of its havens, since its path is that much longer.
const MOST_CHANGES: usize = 6000;
const TICK_BUDGET: u64 = 40_000_000;

/// This is a little worse than the error that a shipped level must allow: 0.15 cells and 9 ticks.
const WORST_ERROR: AimError = AimError::steady(vec2(0.17, 0.0), 10);
/// The worst error is tried in this many directions, both early and late.
const ERROR_DIRECTIONS: usize = 8;
/// A milder error circles the path by at most this many radians a tick.
const MOST_WANDER: f32 = 0.05;

/// A change moves a waypoint by at most this many cells, or this many ticks.
const LARGEST_NUDGE: f32 = 1.2;
const LARGEST_DELAY: f32 = 60.0;

/// Costs are measured against a cell of the lantern's travel, which costs 1.
const COST_OF_A_FAILURE: f32 = 8.0;
const COST_OF_A_WAYPOINT: f32 = 0.7;
const COST_OF_A_TICK: f32 = 0.01;

pub fn polish(puzzle: &Puzzle, goal: Goal, found: LanternPath) -> LanternPath {
    let mut rng = Rng::new(SEED);
    let mut judge = Judge { puzzle, goal, errors: errors_to_allow(&mut rng), ticks_played: 0 };

    let mut best_cost = judge.cost_below(f32::MAX, &found).unwrap_or(f32::MAX);
    let havens = found.lasting_havens(puzzle);
    let mut best_path = found;
    let legs = puzzle.havens.len() + 1;
    for _ in 0..MOST_CHANGES * legs {
        let candidate = changed_at_random(&best_path, puzzle, &mut rng);
        if candidate.is_gentle()
            && let Some(cost) = judge.cost_below(best_cost, &candidate)
            && (havens.is_empty() || candidate.lasting_havens(puzzle).is_superset(&havens))
        {
            best_cost = cost;
            best_path = candidate;
        }
        if plain_ticks(puzzle, judge.ticks_played) > TICK_BUDGET * legs as u64 {
            break;
        }
    }
    best_path
}

/// Returns the errors that a path should win in spite of: the worst, and a milder one for each.
fn errors_to_allow(rng: &mut Rng) -> Vec<AimError> {
    let mut errors = Vec::new();
    for direction in plane::circle(ERROR_DIRECTIONS, 0.0) {
        for lag in [-WORST_ERROR.lag, WORST_ERROR.lag] {
            let offset = direction.rotate(WORST_ERROR.offset);
            errors.push(AimError::steady(offset, lag));
            errors.push(AimError {
                lag: (lag as f32 * rng.unit()) as i32,
                wander: rng.range(-MOST_WANDER, MOST_WANDER),
                offset: offset * rng.range(0.4, 1.0),
            });
        }
    }
    errors
}

/// These are the things that can be done to one waypoint of a path.
#[derive(Clone, Copy)]
enum Tweak {
    Remove,
    StayAtPrevious,
    Delay,
    DelayWithAllLater,
    NudgeWithNext,
    InsertAfter,
    Nudge,
}

const CHANGES: [Tweak; 7] = [
    Tweak::Remove,
    Tweak::StayAtPrevious,
    Tweak::Delay,
    Tweak::DelayWithAllLater,
    Tweak::NudgeWithNext,
    Tweak::InsertAfter,
    Tweak::Nudge,
];

fn changed_at_random(path: &LanternPath, puzzle: &Puzzle, rng: &mut Rng) -> LanternPath {
    let mut waypoints = path.waypoints.clone();
    let index = random_index(rng, waypoints.len());
    let is_first = index == 0;
    let is_last = index + 1 == waypoints.len();

    // The powers make small changes likelier than large ones.
    let nudge = rng.direction().truncate() * rng.unit().powi(2) * LARGEST_NUDGE;
    let delay = (rng.range(-1.0, 1.0).powi(3) * LARGEST_DELAY) as i32;

    match CHANGES[random_index(rng, CHANGES.len())] {
        Tweak::Remove if !is_first => {
            waypoints.remove(index);
        }
        Tweak::StayAtPrevious => waypoints[index].place = waypoints[index.saturating_sub(1)].place,
        Tweak::Delay if !is_first => postpone(&mut waypoints[index], delay),
        Tweak::DelayWithAllLater if !is_first => {
            for waypoint in &mut waypoints[index..] {
                postpone(waypoint, delay);
            }
        }
        Tweak::NudgeWithNext => {
            for waypoint in waypoints[index..].iter_mut().take(2) {
                waypoint.place = puzzle.clamp_to_field(waypoint.place + nudge);
            }
        }
        Tweak::InsertAfter if !is_last => {
            let tick = waypoints[index].tick.midpoint(waypoints[index + 1].tick);
            let place = puzzle.clamp_to_field(path.place_at(tick as i32) + nudge);
            waypoints.insert(index + 1, Waypoint { tick, place });
        }
        // A plain nudge also stands in for any change that this waypoint cannot take.
        _ => waypoints[index].place = puzzle.clamp_to_field(waypoints[index].place + nudge),
    }
    LanternPath { waypoints }
}

/// A negative delay brings the waypoint forward, but tick 0 is kept for the first waypoint.
fn postpone(waypoint: &mut Waypoint, delay: i32) {
    waypoint.tick = waypoint.tick.saturating_add_signed(delay).max(1);
}

/// The judge finds the cost of a path by rehearsing it with each error.
struct Judge<'a> {
    puzzle: &'a Puzzle,
    goal: Goal,
    errors: Vec<AimError>,
    ticks_played: u64,
}

impl Judge<'_> {
    /// Returns the cost of a path, or `None` if it does not win or costs `limit` or more.
    fn cost_below(&mut self, limit: f32, path: &LanternPath) -> Option<f32> {
        let ticks = self.ticks_to_win(path, AimError::NONE)?;
        let mut cost = path.distance() + COST_OF_A_WAYPOINT * path.waypoints.len() as f32;
        cost += COST_OF_A_TICK * ticks as f32;

        for index in 0..self.errors.len() {
            if cost >= limit {
                break;
            }
            if self.ticks_to_win(path, self.errors[index]).is_none() {
                cost += COST_OF_A_FAILURE;
                // This error is the likeliest to spoil the next path too, so it moves to the front.
                self.errors[..=index].rotate_right(1);
            }
        }
        if cost < limit { Some(cost) } else { None }
    }

    fn ticks_to_win(&mut self, path: &LanternPath, error: AimError) -> Option<u32> {
        let rehearsal = path.rehearse(self.puzzle, self.goal, error);
        self.ticks_played += u64::from(rehearsal.ticks);
        if rehearsal.won { Some(rehearsal.ticks) } else { None }
    }
}
