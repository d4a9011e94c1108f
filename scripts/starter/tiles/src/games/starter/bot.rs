//! Bots play the game for `trilumen solve`. To do without them, delete this file and the two lines
//! of `mod.rs` that name it.

use super::sim::{FULL_SPEED, State, World};
use crate::kit::game::Progress;
use crate::kit::sim::{Run, search};
use glam::{IVec2, Vec2};

const TICKS_IN_A_MINUTE: u32 = 3600;

/// Looks for a win. It tries its moves on the rules themselves, so it still works when they change.
pub fn seeker(run: &mut Run<World>, _: Progress) {
    let directions = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y, IVec2::ZERO];
    let moves = directions.map(|direction| direction * FULL_SPEED);
    // Two states count as one if the hero is in the same half of a cell.
    let rough_place = |state: &State| (state.hero * 2.0).as_ivec2().to_array();
    let exit = run.rules().exit;
    search(run, &moves, |state| work_left(state, exit), rough_place);
}

/// The search tries to bring this down, by taking a gem or by nearing one unseen.
fn work_left(state: &State, exit: Vec2) -> usize {
    if state.alarm > 0.0 {
        return usize::MAX;
    }
    let to_gems = state.gems.iter().map(|gem| gem.distance(state.hero));
    let to_goal = to_gems.reduce(f32::min).unwrap_or(exit.distance(state.hero));
    1000 * state.gems.len() + (to_goal / 4.0) as usize
}

/// Stands still. A level that this bot wins is too easy.
pub fn idle(run: &mut Run<World>, _: Progress) {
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
