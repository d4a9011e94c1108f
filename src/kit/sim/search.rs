//! A bot for a small game. It knows nothing of the game, and tries moves with the rules themselves.
//!
//! It is a breadth-first search, which tries every plan of one move, then of two, and so on.

use super::{Outcome, Rules, Run};
use std::collections::{BTreeSet, VecDeque};

/// Each move is held for this many ticks.
const MOVE_TICKS: u32 = 6;
/// After this many moves the same place counts as a new one, so that waiting is tried too.
const PATIENCE: usize = 5;
/// The search for one plan gives up after this many different states.
const MOST_STATES: usize = 500_000;

/// Plays `run` until it is won, or no way forward can be found.
///
/// `left` counts what remains to be done, such as coins to collect. The bot plays the fewest
/// `moves` that make it smaller, and then searches again. `place` says roughly where the player is.
/// States with the same place count as one, so a coarser place makes a faster search.
pub fn search<R: Rules, P: Ord>(
    run: &mut Run<R>,
    moves: &[R::Input],
    left: impl Fn(&R::State) -> usize,
    place: impl Fn(&R::State) -> P,
) {
    while !run.is_over() {
        let planner = Planner { rules: run.rules(), moves, left: &left, place: &place };
        let Some(plan) = planner.shortest_plan(run.state()) else { return };

        for move_index in plan {
            run.apply(moves[move_index].clone());
            run.play(run.tick() + MOVE_TICKS, |_| None);
        }
    }
}

/// The arguments of [`search`], which explains them.
struct Planner<'a, R: Rules, P> {
    rules: &'a R,
    moves: &'a [R::Input],
    left: &'a dyn Fn(&R::State) -> usize,
    place: &'a dyn Fn(&R::State) -> P,
}

/// A plan is a list of indices into the moves.
type Plan = Vec<usize>;

/// Of all the plans that end in the same situation, only the first is taken further.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Situation<P> {
    /// The last move changed the place. `period` goes up by one for every [`PATIENCE`] moves.
    Arrived { place: P, period: usize },
    /// The last move kept to its place. It may be a slow move or a wait, so it is allowed to go on.
    Stayed { place: P, move_index: usize, plan_length: usize },
}

impl<R: Rules, P: Ord> Planner<'_, R, P> {
    /// Returns the shortest plan that wins, or that safely leaves less to do.
    fn shortest_plan(&self, start: &R::State) -> Option<Plan> {
        let mut queue = VecDeque::from([(start.clone(), Plan::new())]);
        let mut seen = BTreeSet::new();

        while seen.len() < MOST_STATES {
            let (state, plan) = queue.pop_front()?;
            for (move_index, input) in self.moves.iter().enumerate() {
                let Some(next) = self.after_move(&state, input) else { continue };
                let mut longer_plan = plan.clone();
                longer_plan.push(move_index);

                if self.is_gain(start, &next) {
                    return Some(longer_plan);
                }
                let situation = self.situation(&state, &next, move_index, longer_plan.len());
                let is_new = seen.insert(situation);
                if is_new {
                    queue.push_back((next, longer_plan));
                }
            }
        }
        None
    }

    /// Returns the state after one move, or `None` if that move loses.
    fn after_move(&self, state: &R::State, input: &R::Input) -> Option<R::State> {
        let mut state = state.clone();
        let mut events = Vec::new();
        self.rules.apply(&mut state, input, &mut events);
        for _ in 0..MOVE_TICKS {
            if self.rules.outcome(&state) == Outcome::Undecided {
                self.rules.step(&mut state, &mut events);
            }
        }
        if self.rules.outcome(&state) == Outcome::Lost { None } else { Some(state) }
    }

    fn is_gain(&self, start: &R::State, state: &R::State) -> bool {
        if self.rules.outcome(state) == Outcome::Won {
            return true;
        }
        // Having less to do is no use if a loss is sure to follow.
        let has_less_to_do = (self.left)(state) < (self.left)(start);
        has_less_to_do && self.moves.iter().any(|input| self.survives_holding(state, input))
    }

    fn survives_holding(&self, state: &R::State, input: &R::Input) -> bool {
        let mut state = state.clone();
        for _ in 0..PATIENCE {
            match self.after_move(&state, input) {
                Some(next) => state = next,
                None => return false,
            }
        }
        true
    }

    fn situation(
        &self,
        before: &R::State,
        after: &R::State,
        move_index: usize,
        plan_length: usize,
    ) -> Situation<P> {
        let place = (self.place)(after);
        if place == (self.place)(before) {
            Situation::Stayed { place, move_index, plan_length }
        } else {
            Situation::Arrived { place, period: plan_length / PATIENCE }
        }
    }
}
