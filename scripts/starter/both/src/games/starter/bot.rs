//! Bots play the game for `trilumen solve`. To do without them, delete this file and the two lines
//! of `mod.rs` that name it.

use super::sim::{FULL_SPEED, Maze, State};
use crate::kit::game::Progress;
use crate::kit::sim::{Run, search};
use glam::IVec2;

const TICKS_IN_A_MINUTE: u32 = 3600;

/// Looks for a win. It tries its moves on the rules themselves, so it still works when they change.
pub fn seeker(run: &mut Run<Maze>, _: Progress) {
    let directions = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y, IVec2::ZERO];
    let moves = directions.map(|direction| direction * FULL_SPEED);
    search(run, &moves, sparks_left, rough_place);
}

/// The search tries to bring this number down.
fn sparks_left(state: &State) -> usize {
    state.sparks.len()
}

/// The search takes two states for the same if the hero is in the same half of a cell.
fn rough_place(state: &State) -> [i32; 2] {
    (state.hero * 2.0).as_ivec2().to_array()
}

/// Stands still. A level that this bot wins is too easy.
pub fn idle(run: &mut Run<Maze>, _: Progress) {
    run.play(TICKS_IN_A_MINUTE, |_| None);
}

#[test]
fn the_bot_wins_the_first_level() {
    use crate::kit::sim::{Outcome, Setup};
    use crate::kit::{assets, game::stage};

    let level = assets::bytes("levels/starter/first.json").unwrap();
    let mut run = Run::new(stage(level, Setup::default()).unwrap());
    seeker(&mut run, &|_| {});
    assert_eq!(run.outcome(), Outcome::Won);
}
