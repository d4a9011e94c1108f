//! What the search counts against a way. A cell of the lantern's travel costs 1.

use super::{Node, stray};
use crate::games::beams::bot::trial::Goal;
use crate::games::beams::sim::Puzzle;
use glam::Vec2;

const COST_OF_A_TICK: f32 = 0.03;
/// A tick costs this instead in a level with havens, where a walker could pace for ever, and when
/// the search wants the quickest way.
const COST_OF_A_PRECIOUS_TICK: f32 = 0.2;
/// This is the cost of changing the lantern's velocity by one cell a tick.
const COST_OF_SWERVING: f32 = 10.0;
/// A way to a haven costs this much more for each spark that it misses.
const COST_OF_A_MISSED_SPARK: f32 = 10_000.0;
/// It costs this much more for each cell by which an unsteady walker has strayed, since that error
/// is carried into the next leg.
const COST_OF_STRAYING: f32 = 15.0;

/// Returns the cost of a move at `velocity`, which follows one at `last_velocity`.
pub fn of_move(
    puzzle: &Puzzle,
    goal: Goal,
    ticks: f32,
    velocity: Vec2,
    last_velocity: Vec2,
) -> f32 {
    if goal == Goal::Soonest {
        return ticks * COST_OF_A_PRECIOUS_TICK;
    }
    let of_a_tick = if puzzle.havens.is_empty() { COST_OF_A_TICK } else { COST_OF_A_PRECIOUS_TICK };
    let of_travel = ticks * (of_a_tick + velocity.length());
    let of_swerve = COST_OF_SWERVING * velocity.distance(last_velocity);
    of_travel + of_swerve
}

/// Returns what it would cost to end a leg at a node that has not won.
pub fn of_stopping(goal: Goal, node: &Node) -> f32 {
    let sparks_missed = goal.sparks_missed(&node.exact.state);
    let strays = node.unsteady.iter().map(|trial| stray(trial, &node.exact));
    let worst_stray = strays.fold(0.0, f32::max);
    node.cost + COST_OF_A_MISSED_SPARK * sparks_missed as f32 + COST_OF_STRAYING * worst_stray
}
