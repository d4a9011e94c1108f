//! Finds a way home by remembering and exploring. It knows the rules only by playing them.
//!
//! It keeps the cheapest way that it has found to each *situation*: where the walkers are, to the
//! cell. Over and over it goes back to one of the least tried, and makes a few random, gentle moves
//! from there. Nothing but novelty draws it on, so it will walk away from the exit if it has to.
//!
//! It first looks for a way that a person could follow. Four *unsteady* trials, each with a small
//! error of aim, make every move too, and the move is kept only if their walkers stay near those of
//! the exact trial. If that finds nothing, it searches again, and any way will do.
//!
//! One search covers one leg of a level, and `legs.rs` joins them up.
//!
//! Its functions are `async` only so that the editor can stop it between frames, and go on drawing.

mod costs;
mod legs;
mod moves;
mod situations;
#[cfg(test)]
mod tests;

pub use legs::find;

use super::path::AimError;
use super::random_index;
use super::trial::{Goal, Trial, plain_ticks};
use crate::games::beams::sim::{Doing, Puzzle};
use crate::kit::sim::{Outcome, Rng, yield_now};
use glam::{IVec2, Vec2, vec2};
use legs::Leg;
use moves::{Move, MoveHistory, RandomMoves};
use situations::{Situations, situation_key};

/// The seed is fixed, so that a level is always solved in the same way.
const SEED: u64 = 1;

/// Once it has found a way, it looks for a cheaper one for this many more [`plain_ticks`].
const IMPROVING_BUDGET: u64 = 12_000_000;
/// It looks for this many instead if there is likely to be a much better one.
const SEEKING_BUDGET: u64 = 30_000_000;

/// A round goes back to one situation, and makes at most this many moves from there.
const MOVES_PER_ROUND: usize = 4;
/// One round in this many starts the leg afresh.
const ROUNDS_PER_FRESH_START: u32 = 64;
/// It lets the editor draw a frame each time that it has played ticks whose costs add up to this.
const COST_BETWEEN_YIELDS: u64 = 5_000 * Puzzle::PLAIN_TICK_COST;

/// An unsteady trial is early or late by this many ticks.
const LAG: i32 = 8;
const UNSTEADY_ERRORS: [AimError; 4] = [
    AimError::steady(vec2(0.12, 0.08), LAG),
    AimError::steady(vec2(-0.12, -0.08), LAG),
    AimError::steady(vec2(0.12, -0.08), -LAG),
    AimError::steady(vec2(-0.12, 0.08), -LAG),
];
/// A walker of an unsteady trial must stay within this many cells of the exact one.
const MOST_STRAY: f32 = 1.7;
/// An unsteady trial must win within this many ticks of the exact one.
const TICKS_TO_CATCH_UP: u32 = 45;

/// A node replaces the one that is known for its situation if it is cheaper by more than this.
const LEAST_SAVING: f32 = 0.2;
/// A dearer node sometimes replaces it too, because the cheapest may be doomed in some way that its
/// situation does not show.
const CHANCE_TO_REPLACE: f32 = 0.03;

/// A node is a moment that the search has reached, and can go on from.
#[derive(Clone)]
pub struct Node {
    exact: Trial,
    /// There is one of these for each of the search's errors.
    unsteady: Vec<Trial>,
    last_move: Move,
    /// This is the lantern's velocity in its last move, in cells a tick.
    velocity: Vec2,
    /// This is the cost of all the moves that led here.
    cost: f32,
}

/// An arrival is a node at which the leg ends.
struct Arrival {
    node: Node,
    /// This is the node's cost, with that of what it leaves for later legs.
    cost: f32,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    goal: Goal,
    aim_errors: &'a [AimError],
    random_moves: RandomMoves<'a>,
    situations: Situations,
    history: MoveHistory,
    starts: Vec<Node>,
    next_haven: usize,
    /// Each of these is cheaper than the one before it.
    arrivals: Vec<Arrival>,
    ticks_this_round: u64,
    /// A tick can take from a tenth of a microsecond to several milliseconds, depending on the level.
    ticks_between_yields: u64,
    ticks_since_yield: u64,
    rng: Rng,
}

impl<'a> Search<'a> {
    fn new(puzzle: &'a Puzzle, goal: Goal, aim_errors: &'a [AimError], leg: Leg) -> Self {
        Self {
            puzzle,
            goal,
            aim_errors,
            random_moves: RandomMoves::new(puzzle),
            situations: Situations::new(puzzle),
            history: leg.history,
            starts: leg.starts,
            next_haven: leg.next_haven,
            arrivals: Vec::new(),
            ticks_this_round: 0,
            ticks_between_yields: COST_BETWEEN_YIELDS / puzzle.tick_cost(),
            ticks_since_yield: 0,
            rng: Rng::new(SEED),
        }
    }

    /// Searches until `budget` is spent. `report` is told after each round how much has been.
    async fn run(&mut self, mut budget: u64, report: impl Fn(u64)) {
        let mut spent = 0;
        for round in 0_u32.. {
            let sparks_before = self.sparks_missed();
            self.ticks_this_round = 0;
            let node = self.node_to_explore(round).await;
            self.explore(node).await;
            spent += plain_ticks(self.puzzle, self.ticks_this_round);

            if self.sparks_missed() != sparks_before {
                budget = spent + self.further_budget();
            }
            if spent > budget || self.situations.are_exhausted() || self.history.is_full() {
                break;
            }
            report(spent);
        }
    }

    /// Returns how much longer to search, now that a better kind of arrival has been found.
    fn further_budget(&self) -> u64 {
        let lacks_a_spark = self.sparks_missed() != Some(0);
        // Polishing cannot take out a lap of a pen, so the search itself must find a way without it.
        let has_havens = !self.puzzle.havens.is_empty();
        if lacks_a_spark || has_havens || self.goal == Goal::Soonest {
            SEEKING_BUDGET
        } else {
            IMPROVING_BUDGET
        }
    }

    /// Returns how many sparks the best arrival lacks, or `None` if there is no arrival yet.
    fn sparks_missed(&self) -> Option<usize> {
        let best = self.arrivals.last()?;
        Some(self.goal.sparks_missed(&best.node.exact.state))
    }

    async fn node_to_explore(&mut self, round: u32) -> Node {
        match self.situations.pick_least_tried(&mut self.rng) {
            Some(node) if !round.is_multiple_of(ROUNDS_PER_FRESH_START) => node,
            _ if self.starts.is_empty() => self.fresh_start().await,
            _ => self.starts[random_index(&mut self.rng, self.starts.len())].clone(),
        }
    }

    /// Starts the level with the lantern resting in a random place.
    async fn fresh_start(&mut self) -> Node {
        let place = self.random_moves.anywhere(&mut self.rng);
        let mut unsteady = Vec::new();
        for &error in self.aim_errors {
            unsteady.push(self.start_trial(place, error).await);
        }
        Node {
            exact: self.start_trial(place, AimError::NONE).await,
            unsteady,
            // The exact trial has rested until tick `LAG`, which lets an early one start sooner.
            last_move: Move::new(place, LAG as u32),
            velocity: Vec2::ZERO,
            cost: 0.0,
        }
    }

    /// All trials make their moves together, so a trial is made late by giving its walkers a longer
    /// start, and early by giving them a shorter one.
    async fn start_trial(&mut self, place: Vec2, error: AimError) -> Trial {
        let lantern = place + error.offset;
        let mut trial = Trial::new(self.puzzle, lantern);
        for _ in 0..LAG + error.lag {
            trial.step(self.puzzle, lantern);
            if self.count_tick_toward_yield() {
                yield_now().await;
            }
        }
        trial
    }

    /// Makes a few random moves from a node, and keeps any new or cheaper nodes that they reach.
    async fn explore(&mut self, mut node: Node) {
        // To save time, the unsteady trials make these moves only once a node is worth keeping.
        // The list starts with the last move that they have made.
        let mut pending = vec![node.last_move];

        for _ in 0..MOVES_PER_ROUND {
            self.make_random_move(&mut node).await;
            pending.push(node.last_move);

            let outcome = self.goal.judge(self.puzzle, &node.exact.state);
            if outcome == Outcome::Lost || self.is_too_dear(node.cost) {
                return;
            }

            let key = situation_key(self.puzzle, self.goal, self.next_haven, &node.exact.state);
            let region = self.situations.region_of(node.last_move.to);
            let won = outcome == Outcome::Won;
            if !self.is_worth_keeping(key, region, node.cost) && !won {
                continue;
            }
            if !self.unsteady_trials_keep_up(&mut node, &pending, won).await {
                return;
            }

            node.last_move = self.history.record(&pending);
            pending = vec![node.last_move];

            let cost = if won { node.cost } else { costs::of_stopping(self.goal, &node) };
            if won || (!self.is_too_dear(cost) && self.is_safe_further_on(&node)) {
                self.arrivals.push(Arrival { node, cost });
                return;
            }
            self.situations.keep(key, region, node.clone());
        }
    }

    fn is_too_dear(&self, cost: f32) -> bool {
        self.arrivals.last().is_some_and(|best| best.cost <= cost)
    }

    /// Returns whether a node's walkers could wait for good in a haven that is new to them.
    fn is_safe_further_on(&mut self, node: &Node) -> bool {
        let state = &node.exact.state;
        if self.puzzle.haven_of(state).is_none_or(|haven| haven < self.next_haven) {
            return false;
        }
        let stay = self.puzzle.ticks_of_stay(state);
        self.ticks_this_round += u64::from(stay);
        self.ticks_since_yield += u64::from(stay);
        stay == Puzzle::LONG_STAY
    }

    /// Makes one move in the node's exact trial, and adds its cost.
    async fn make_random_move(&mut self, node: &mut Node) {
        let last = node.last_move;
        let next = self.random_moves.after(last, node.velocity, &mut self.rng);
        self.glide(&mut node.exact, last, next, Vec2::ZERO).await;

        let ticks = (next.end_tick - last.end_tick) as f32;
        let velocity = (next.to - last.to) / ticks;
        node.cost += costs::of_move(self.puzzle, self.goal, ticks, velocity, node.velocity);
        node.last_move = next;
        node.velocity = velocity;
    }

    fn is_worth_keeping(&mut self, key: u64, region: IVec2, cost: f32) -> bool {
        match self.situations.known_cost(key, region) {
            Some(known) => cost < known - LEAST_SAVING || self.rng.chance(CHANCE_TO_REPLACE),
            None => self.situations.have_room(),
        }
    }

    /// Makes the pending moves in each unsteady trial. Returns whether they all fare as well as the
    /// exact one, which has `won` or else is still under way.
    async fn unsteady_trials_keep_up(
        &mut self,
        node: &mut Node,
        pending: &[Move],
        won: bool,
    ) -> bool {
        let last = node.last_move;
        for (trial, error) in node.unsteady.iter_mut().zip(self.aim_errors) {
            for pair in pending.windows(2) {
                self.glide(trial, pair[0], pair[1], error.offset).await;
            }

            let keeps_up = if won {
                let rest = Move::new(last.to, last.end_tick + TICKS_TO_CATCH_UP);
                self.glide(trial, last, rest, error.offset).await;
                self.goal.judge(self.puzzle, &trial.state) == Outcome::Won
            } else {
                walkers_stay_near(trial, &node.exact)
            };
            if !keeps_up {
                return false;
            }
        }
        true
    }

    /// Plays a trial from the end of one move to the end of the next, `offset` away from the path.
    async fn glide(&mut self, trial: &mut Trial, last: Move, next: Move, offset: Vec2) {
        let ticks = next.end_tick - last.end_tick;
        for tick in 1..=ticks {
            let aim = last.to.lerp(next.to, tick as f32 / ticks as f32);
            trial.step(self.puzzle, aim + offset);
            if self.count_tick_toward_yield() {
                yield_now().await;
            }
        }
        self.ticks_this_round += u64::from(ticks);
    }

    /// Returns whether it is now time to yield.
    fn count_tick_toward_yield(&mut self) -> bool {
        self.ticks_since_yield += 1;
        if self.ticks_since_yield < self.ticks_between_yields {
            return false;
        }
        self.ticks_since_yield = 0;
        true
    }
}

fn walkers_stay_near(unsteady: &Trial, exact: &Trial) -> bool {
    let all_live = unsteady.state.walkers.iter().all(|walker| walker.doing != Doing::Dead);
    all_live && stray(unsteady, exact) < MOST_STRAY
}

/// Returns the furthest that a walker of an unsteady trial is from its place in the exact one.
fn stray(unsteady: &Trial, exact: &Trial) -> f32 {
    let pairs = unsteady.state.walkers.iter().zip(&exact.state.walkers);
    pairs.map(|(walker, exact_walker)| walker.feet.distance(exact_walker.feet)).fold(0.0, f32::max)
}
