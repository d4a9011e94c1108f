//! The bots that play Beams.
//!
//! The solver finds a path for the lantern (`search/`), improves it (`polish.rs`) and plays it. The
//! three bots in `simple.rs` do not think, and so show whether a level needs any thought.

mod path;
mod polish;
mod search;
mod simple;
mod trial;

pub use simple::{follow, idle, parked};

use super::sim::Puzzle;
use crate::kit::game::Progress;
use crate::kit::sim::{Rng, Run, block_on};
use glam::Vec2;
use trial::Goal;

/// Plays a way to bring every walker home.
pub fn search(run: &mut Run<Puzzle>, progress: Progress) {
    solve(run, Goal::Home, progress);
}

/// Plays a way that also takes every spark.
pub fn sparks(run: &mut Run<Puzzle>, progress: Progress) {
    solve(run, Goal::EverySpark, progress);
}

/// Plays the quickest way home that the search finds, however exact a hand it needs.
pub fn hurry(run: &mut Run<Puzzle>, progress: Progress) {
    if let Some(path) = block_on(search::find(run.rules(), Goal::Soonest, progress)) {
        block_on(path.play(run));
    }
}

/// Plays the way home that the search finds, as it is. It wins exactly when [`search`] does.
pub fn rough(run: &mut Run<Puzzle>, progress: Progress) {
    block_on(any_way(run, progress));
}

/// Plays a way home without polishing it, because the editor wants its answer soon.
pub async fn any_way(run: &mut Run<Puzzle>, progress: Progress<'_>) {
    if let Some(path) = search::find(run.rules(), Goal::Home, progress).await {
        path.play(run).await;
    }
}

/// If no way is found, this leaves the run unstarted, and so undecided.
fn solve(run: &mut Run<Puzzle>, goal: Goal, progress: Progress) {
    if let Some(found) = block_on(search::find(run.rules(), goal, progress)) {
        let polished = polish::polish(run.rules(), goal, found);
        block_on(polished.play(run));
    }
}

/// Returns a random index into a list of `length` items.
fn random_index(rng: &mut Rng, length: usize) -> usize {
    (rng.unit() * length as f32) as usize
}

/// Returns the side of the squares that cut a box of this size into about `count` pieces.
fn square_side(size: Vec2, count: f32) -> f32 {
    let by_area = (size.element_product() / count).sqrt();
    // A field may be a mere line, which has no area.
    let by_length = size.max_element() / count;
    by_area.max(by_length)
}
