//! Plays the winning replay of each finale, which is the last level of its chapter, and watches what
//! the walkers do on the way.

use super::{Puzzle, State};
use crate::kit::assets;
use crate::kit::game::stage;
use crate::kit::sim::{Outcome, Replay, Rules, Run, Setup, TICKS_PER_SECOND};
use std::collections::HashSet;

const SHORTEST_SECONDS: f32 = 35.0;
/// No walker gets anywhere new for at most this many ticks.
const LONGEST_WAIT: u32 = 3 * TICKS_PER_SECOND;
/// A haven must keep its walkers for this many ticks, which is far longer than the rules look ahead.
const LONG_THINK: u32 = 10 * 60 * TICKS_PER_SECOND;

/// A winning replay that has been played through.
struct Finale {
    id: &'static str,
    run: Run<Puzzle>,
    /// This has the state after each tick.
    states: Vec<State>,
}

fn finales() -> [Finale; 6] {
    let ids =
        ["the-long-way-round", "the-forge", "relay", "the-great-clock", "the-vault", "after-you"];
    ids.map(|id| {
        let level = assets::bytes(&format!("levels/beams/{id}.json")).unwrap();
        let replay = assets::bytes(&format!("levels/beams/{id}.replay.json")).unwrap();
        let mut run = Run::new(stage(level, Setup::default()).unwrap());

        let mut playback = Replay::<Puzzle>::parse(replay).unwrap().playback();
        let mut states = Vec::new();
        while playback.step(&mut run) {
            states.push(run.state().clone());
        }
        assert_eq!(run.outcome(), Outcome::Won, "{id}");
        Finale { id, run, states }
    })
}

#[test]
fn a_finale_is_long_and_none_of_it_is_waiting() {
    for Finale { id, run, states } in finales() {
        assert!(run.state().seconds() >= SHORTEST_SECONDS, "{id}");

        // A walker that is held, or that paces, only comes to cells that it has crossed that way.
        let mut crossed = HashSet::new();
        let mut last_progress = 0;
        for state in &states {
            for (index, walker) in state.walkers.iter().enumerate() {
                if crossed.insert((index, walker.cell(), walker.facing > 0.0)) {
                    last_progress = state.clock;
                }
            }
            let wait = state.clock - last_progress;
            assert!(wait <= LONGEST_WAIT, "{id} waits until {} s", state.seconds());
        }
    }
}

#[test]
fn the_lantern_can_be_left_alone_in_each_haven_in_turn() {
    for Finale { id, run, states } in finales() {
        let puzzle = run.rules();
        assert!(puzzle.havens.len() >= 2, "{id}");

        let mut rest_of_play = states.iter();
        for haven in 0..puzzle.havens.len() {
            let has_rest = rest_of_play.any(|state| keeps_walkers(puzzle, haven, state.clone()));
            assert!(has_rest, "{id} never rests in haven {haven}");
        }
    }
}

fn keeps_walkers(puzzle: &Puzzle, haven: usize, mut state: State) -> bool {
    for _ in 0..LONG_THINK {
        if puzzle.haven_of(&state) != Some(haven) {
            return false;
        }
        puzzle.step(&mut state, &mut Vec::new());
    }
    true
}
