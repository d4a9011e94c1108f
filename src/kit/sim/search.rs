//! A bot for a small game, which knows nothing of it but the rules.

use super::{Outcome, Rules, Run};
use std::collections::{BTreeSet, VecDeque};

/// For how long each move is held.
const MOVE_TICKS: u32 = 6;
/// So many moves apart, the same place counts as a new one, so that waiting is tried too.
const PATIENCE: usize = 5;
const MOST_STATES: usize = 500_000;

/// Plays the fewest `moves` that make `left` smaller, again and again, until it has won or finds
/// none. States with the same `place` count as one.
pub fn search<R: Rules, P: Ord>(
    run: &mut Run<R>,
    moves: &[R::Input],
    left: impl Fn(&R::State) -> usize,
    place: impl Fn(&R::State) -> P,
) {
    while !run.is_over() {
        let Some(plan) = next_gain(run.rules(), run.state(), moves, &left, &place) else { return };
        for index in plan {
            run.apply(moves[index].clone());
            run.play(run.tick() + MOVE_TICKS, |_| None);
        }
    }
}

fn next_gain<R: Rules, P: Ord>(
    rules: &R,
    start: &R::State,
    moves: &[R::Input],
    left: &impl Fn(&R::State) -> usize,
    place: &impl Fn(&R::State) -> P,
) -> Option<Vec<usize>> {
    let after = |state: &R::State, input: &R::Input| {
        let (mut state, events) = (state.clone(), &mut Vec::new());
        rules.apply(&mut state, input, events);
        for _ in 0..MOVE_TICKS {
            if rules.outcome(&state) == Outcome::Undecided {
                rules.step(&mut state, events);
            }
        }
        Some(state).filter(|state| rules.outcome(state) != Outcome::Lost)
    };
    // A gain is no good with a loss just behind it.
    let lasts = |state: &R::State| {
        moves
            .iter()
            .any(|input| (0..PATIENCE).try_fold(state.clone(), |it, _| after(&it, input)).is_some())
    };
    let (mut queue, mut seen) = (VecDeque::from([(start.clone(), Vec::new())]), BTreeSet::new());
    while let Some((state, plan)) = queue.pop_front().filter(|_| seen.len() < MOST_STATES) {
        for (index, input) in moves.iter().enumerate() {
            let Some(next) = after(&state, input) else { continue };
            let plan = || [&plan[..], &[index]].concat();
            if rules.outcome(&next) == Outcome::Won || (left(&next) < left(start) && lasts(&next)) {
                return Some(plan());
            }
            // A move that keeps to its place may be a slow one, or a wait, and so is let go on.
            let lingering = (place(&next) == place(&state)).then(|| (index, plan().len()));
            if seen.insert((place(&next), plan().len() / PATIENCE, lingering)) {
                queue.push_back((next, plan()));
            }
        }
    }
    None
}
