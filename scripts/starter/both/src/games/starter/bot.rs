//! Bots. To do without them, delete this file and the two lines of `mod.rs` that name it.

use super::sim::Maze;
use crate::kit::game::Progress;
use crate::kit::sim::{Run, search};
use glam::IVec2;

/// Tries moves with the rules themselves, so it goes on working as they change.
pub fn seeker(run: &mut Run<Maze>, _: Progress) {
    let moves = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y, IVec2::ZERO].map(|way| way * 10);
    search(
        run,
        &moves,
        |state| state.sparks.len(),
        |state| (state.hero * 2.0).as_ivec2().to_array(),
    );
}

pub fn idle(run: &mut Run<Maze>, _: Progress) {
    run.play(3600, |_| None);
}

#[test]
fn the_bot_wins_the_first_level() {
    let level = crate::kit::assets::bytes("levels/starter/first.json").unwrap();
    let mut run = Run::new(crate::kit::game::stage(level, Default::default()).unwrap());
    seeker(&mut run, &|_| {});
    assert_eq!(run.outcome(), crate::kit::sim::Outcome::Won);
}
