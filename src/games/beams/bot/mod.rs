//! The bots: one that searches, and three that show whether a level needs any thought.

mod hand;
mod polish;
mod search;
mod simple;

pub use simple::{follow, idle, parked};

use super::sim::Puzzle;
use crate::kit::game::Progress;
use crate::kit::sim::{Run, block_on};
use hand::Goal;

pub fn search(run: &mut Run<Puzzle>, progress: Progress) {
    solve(run, Goal::Home, progress);
}

/// Counts it a win only with every spark taken.
pub fn sparks(run: &mut Run<Puzzle>, progress: Progress) {
    solve(run, Goal::EverySpark, progress);
}

/// For the editor, where an answer is wanted soon, and so the way is not polished.
pub async fn any_way(run: &mut Run<Puzzle>, progress: Progress<'_>) {
    if let Some(path) = search::find(run.rules(), Goal::Home, progress).await {
        path.play(run);
    }
}

/// Leaves the run unstarted, and so undecided, if it finds no way.
fn solve(run: &mut Run<Puzzle>, goal: Goal, progress: Progress) {
    if let Some(path) = block_on(search::find(run.rules(), goal, progress)) {
        polish::polish(run.rules(), goal, path).play(run);
    }
}
