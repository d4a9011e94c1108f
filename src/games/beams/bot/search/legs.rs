//! Cuts a long level into legs, and searches them one at a time.
//!
//! A leg ends where the walkers are safe in a haven that is further on, or else at home. The next
//! leg starts from there with an empty memory, so its search is no larger than a short level's.

use super::moves::MoveHistory;
use super::{Arrival, Node, Search, UNSTEADY_ERRORS};
use crate::games::beams::bot::path::{AimError, LanternPath};
use crate::games::beams::bot::trial::Goal;
use crate::games::beams::sim::Puzzle;
use crate::kit::game::Progress;
use crate::kit::sim::Outcome;

/// In each leg, the first search gives up after this many plain ticks, and the second after this many.
const UNSTEADY_BUDGET: u64 = 140_000_000;
const EXACT_BUDGET: u64 = 50_000_000;
/// A leg also starts from arrivals that cost up to this much more than the best, which may be doomed.
const MOST_EXTRA_COST: f32 = 30.0;

/// A leg holds what its search starts from.
#[derive(Default)]
pub struct Leg {
    /// These are the ways in which the leg before it ended. The first leg has none.
    pub starts: Vec<Node>,
    /// This has the moves that led to them.
    pub history: MoveHistory,
    /// The havens before the one with this index are behind the walkers.
    pub next_haven: usize,
}

/// Returns a path that reaches the goal, or `None` if it gives up.
pub async fn find(puzzle: &Puzzle, goal: Goal, progress: Progress<'_>) -> Option<LanternPath> {
    let unsteady_share = UNSTEADY_BUDGET as f32 / (UNSTEADY_BUDGET + EXACT_BUDGET) as f32;

    // The quickest way need not be one that a person could follow.
    let errors: &[AimError] = if goal == Goal::Soonest { &[] } else { &UNSTEADY_ERRORS };
    let report = |share: f32| progress(share * unsteady_share);
    if let Some(path) = search_legs(puzzle, goal, errors, UNSTEADY_BUDGET, report).await {
        return Some(path);
    }

    let report = |share: f32| progress(unsteady_share + share * (1.0 - unsteady_share));
    search_legs(puzzle, goal, &[], EXACT_BUDGET, report).await
}

/// Gives each leg the same `budget`. `report` is told what share of them all has been spent.
async fn search_legs(
    puzzle: &Puzzle,
    goal: Goal,
    aim_errors: &[AimError],
    budget: u64,
    report: impl Fn(f32),
) -> Option<LanternPath> {
    let leg_count = (puzzle.havens.len() + 1) as f32;
    let mut leg = Leg::default();
    loop {
        let legs_done = leg.next_haven as f32;
        let mut search = Search::new(puzzle, goal, aim_errors, leg);
        let report_leg =
            |spent: u64| report((legs_done + spent as f32 / budget as f32) / leg_count);
        search.run(budget, report_leg).await;

        let best = search.arrivals.last()?;
        if goal.judge(puzzle, &best.node.exact.state) == Outcome::Won {
            return Some(search.history.path_to(best.node.last_move));
        }

        let haven = puzzle.haven_of(&best.node.exact.state)?;
        let mut starts = Vec::new();
        for Arrival { node, cost } in &search.arrivals {
            let is_nearly_as_good = *cost <= best.cost + MOST_EXTRA_COST;
            if is_nearly_as_good && puzzle.haven_of(&node.exact.state) == Some(haven) {
                starts.push(node.clone());
            }
        }
        leg = Leg { starts, history: search.history, next_haven: haven + 1 };
    }
}
