//! Finds a way home by remembering and exploring. It knows the rules only by playing them.
//!
//! It keeps the cheapest way that it has found to each *situation*: where the walkers are, to the
//! cell. Over and over it goes back to one of the least tried, and makes a few random, gentle moves
//! from there. Nothing but novelty draws it on, so it will walk away from the exit if it has to.
//!
//! It first looks for a way that a hand could follow. Four unsteady hands make each move too, and
//! the move is kept only if their walkers stay with the true ones. Failing that, any way will do.

use super::hand::{Error, Goal, Path, SHORTEST_MOVE, TOP_SPEED, Trial};
use crate::games::beams::sim::{Doing, Puzzle, State};
use crate::kit::game::Progress;
use crate::kit::geometry::plane;
use crate::kit::sim::{Outcome, Rng, yield_now};
use fnv::FnvHashMap;
use glam::{IVec2, Vec2, vec2};
use std::hash::{Hash, Hasher};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The ticks that are tried before it gives up, with unsteady hands and then without. A tick
/// counts for more in a level with many walkers or edges.
const BUDGETS: [u64; 2] = [140_000_000, 50_000_000];
/// The ticks that are spent looking for a cheaper way, once there is one.
const ENCORE: u64 = 12_000_000;
/// It also gives up once every situation has been tried this often.
const MOST_TRIES: u32 = 10_000;
/// These bound its memory.
const MOST_KEPT: usize = 4_000_000;
const MOST_NODES: usize = 400_000;
const LAG: i32 = 8;
const UNSTEADY: [Error; 4] = [
    Error::steady(vec2(0.12, 0.08), LAG),
    Error::steady(vec2(-0.12, -0.08), LAG),
    Error::steady(vec2(0.12, -0.08), -LAG),
    Error::steady(vec2(-0.12, 0.08), -LAG),
];
/// How far an unsteady hand's walker may stray from the true one.
const STRAY: f32 = 1.7;
/// A situation is kept with the lantern in each of about this many parts of the field.
const PARTS: f32 = 48.0;
/// The cost of a tick, against a cell of the lantern's travel.
const COST_OF_A_TICK: f32 = 0.03;

pub async fn find(puzzle: &Puzzle, goal: Goal, progress: Progress<'_>) -> Option<Path> {
    let (whole, mut before) = (BUDGETS.iter().sum::<u64>() as f32, 0);
    for (errors, budget) in [&UNSTEADY[..], &[]].into_iter().zip(BUDGETS) {
        let report = |spent| progress((before + spent) as f32 / whole);
        if let Some(path) = Search::new(puzzle, goal, errors).run(budget, report).await {
            return Some(path);
        }
        before += budget;
    }
    None
}

/// A straight move of the lantern.
#[derive(Clone, Copy)]
struct Move {
    to: Vec2,
    /// The tick at which it ends.
    end: u32,
    /// The move before it, in `Search::moves`.
    after: Option<u32>,
}

#[derive(Clone)]
struct Node {
    truth: Trial,
    unsteady: Vec<Trial>,
    last: Move,
    velocity: Vec2,
    cost: f32,
}

#[derive(Default)]
struct Situation {
    nodes: Vec<(IVec2, Node)>,
    tries: u32,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    goal: Goal,
    errors: &'a [Error],
    /// The box round the field, and the side of one of its parts.
    field: (Vec2, Vec2),
    part: f32,
    situations: FnvHashMap<u64, Situation>,
    /// Situations by their tries. One whose tries have changed since is skipped.
    queue: BinaryHeap<Reverse<(u32, u64)>>,
    moves: Vec<Move>,
    nodes: usize,
    best: Option<Node>,
    ticks: u64,
    rng: Rng,
}

impl<'a> Search<'a> {
    fn new(puzzle: &'a Puzzle, goal: Goal, errors: &'a [Error]) -> Self {
        let field = plane::bounds(puzzle.field.iter().copied());
        let extent = field.1 - field.0;
        let part =
            (extent.element_product() / PARTS).sqrt().max(extent.max_element() / PARTS).max(0.3);
        let (situations, queue, moves, nodes, best, ticks) = Default::default();
        let rng = Rng::new(1);
        Self {
            puzzle,
            goal,
            errors,
            field,
            part,
            situations,
            queue,
            moves,
            nodes,
            best,
            ticks,
            rng,
        }
    }

    async fn run(mut self, mut budget: u64, report: impl Fn(u64)) -> Option<Path> {
        let (weight, mut spent) = (self.puzzle.tick_cost(), 0);
        for round in 0_u32.. {
            let node = self.pick().filter(|_| round % 64 != 0).unwrap_or_else(|| self.start());
            let unsolved = self.best.is_none();
            self.explore(node);
            spent += std::mem::take(&mut self.ticks) * weight / 4;
            if unsolved && self.best.is_some() {
                budget = spent + ENCORE;
            }
            let stale = self.queue.peek().is_some_and(|Reverse((tries, _))| *tries > MOST_TRIES);
            if spent > budget || stale || self.moves.len() > MOST_KEPT {
                break;
            } else if round % 16 == 0 {
                report(spent);
                yield_now().await;
            }
        }
        let last = Some(self.best?.last);
        let moves = std::iter::successors(last, |step| Some(self.moves[step.after? as usize]));
        let mut path: Vec<_> = moves.map(|step| (step.end, step.to)).collect();
        path.reverse();
        path.insert(0, (0, path[0].1));
        Some(Path(path))
    }

    /// A hand that is late is one whose walkers have a longer start on it.
    fn start(&mut self) -> Node {
        let (puzzle, to) = (self.puzzle, self.anywhere());
        let trial = |error: &Error| {
            let mut trial = Trial::new(puzzle, to + error.offset);
            (0..LAG + error.lag).for_each(|_| trial.step(puzzle, to + error.offset));
            trial
        };
        let (truth, unsteady) = (trial(&Error::default()), self.errors.iter().map(trial).collect());
        let last = Move { to, end: LAG as u32, after: None };
        Node { truth, unsteady, last, velocity: Vec2::ZERO, cost: 0.0 }
    }

    fn pick(&mut self) -> Option<Node> {
        loop {
            let Reverse((tries, key)) = self.queue.pop()?;
            let situation = self.situations.get_mut(&key)?;
            if situation.tries == tries {
                situation.tries += 1;
                self.queue.push(Reverse((situation.tries, key)));
                let index = (self.rng.unit() * situation.nodes.len() as f32) as usize;
                return Some(situation.nodes[index].1.clone());
            }
        }
    }

    /// Makes a few moves. The unsteady hands catch up only when there is something worth keeping.
    fn explore(&mut self, mut node: Node) -> Option<()> {
        let mut pending = vec![node.last];
        for _ in 0..4 {
            let (from, next) = (node.last, self.propose(&node));
            let velocity = (next.to - from.to) / (next.end - from.end) as f32;
            self.glide(&mut node.truth, from, next, Vec2::ZERO);
            node.cost += (next.end - from.end) as f32 * (COST_OF_A_TICK + velocity.length())
                + 10.0 * velocity.distance(node.velocity);
            (node.last, node.velocity) = (next, velocity);
            pending.push(next);

            let outcome = self.goal.judge(self.puzzle, &node.truth.state);
            if outcome == Outcome::Lost
                || self.best.as_ref().is_some_and(|best| best.cost <= node.cost)
            {
                return None;
            }
            let (key, part) =
                (self.situation(&node.truth.state), (next.to / self.part).floor().as_ivec2());
            let rivals = self.situations.get(&key).into_iter().flat_map(|known| &known.nodes);
            let rival = rivals.clone().find(|(at, _)| *at == part).map(|(_, rival)| rival.cost);
            // The cheapest may be doomed in some way that its situation does not show.
            let wanted = rival.map_or(self.nodes < MOST_NODES, |cost| {
                node.cost < cost - 0.2 || self.rng.chance(0.03)
            });
            if outcome == Outcome::Won || wanted {
                self.catch_up(&mut node, &pending, outcome).then_some(())?;
                node.last = self.record(&pending);
                pending = vec![node.last];
                if outcome == Outcome::Won {
                    self.best = Some(node);
                    return None;
                }
                self.keep(key, part, node.clone());
            }
        }
        None
    }

    /// Stay still, carry on, nudge, or make for somewhere else.
    fn propose(&mut self, node: &Node) -> Move {
        let ticks = SHORTEST_MOVE + (self.rng.unit().powi(2) * 40.0) as u32;
        let nudge = vec2(self.rng.range(-1.0, 1.0), self.rng.range(-0.6, 0.6)) * TOP_SPEED;
        let velocity = match (self.rng.unit() * 5.0) as u8 {
            0 => Vec2::ZERO,
            1 => node.velocity + nudge * 0.05,
            2 => nudge * 0.25,
            _ => (self.anywhere() - node.last.to) / ticks as f32,
        };
        let to = node.last.to + velocity.clamp_length_max(TOP_SPEED) * ticks as f32;
        Move { to: self.puzzle.in_field(to), end: node.last.end + ticks, after: None }
    }

    /// A place in the field, and often on its edge.
    fn anywhere(&mut self) -> Vec2 {
        let (min, max) = self.field;
        let share = vec2(self.rng.range(-0.05, 1.05), self.rng.range(-0.1, 1.1));
        self.puzzle.in_field(min + (max - min) * share)
    }

    fn glide(&mut self, trial: &mut Trial, from: Move, to: Move, offset: Vec2) {
        let ticks = to.end - from.end;
        for tick in 1..=ticks {
            trial.step(self.puzzle, from.to.lerp(to.to, tick as f32 / ticks as f32) + offset);
        }
        self.ticks += u64::from(ticks);
    }

    /// Returns whether every unsteady hand fares as the true one has.
    fn catch_up(&mut self, node: &mut Node, moves: &[Move], outcome: Outcome) -> bool {
        let linger = Move { end: node.last.end + 45, ..node.last };
        node.unsteady.iter_mut().zip(self.errors).all(|(trial, error)| {
            moves.windows(2).for_each(|pair| self.glide(trial, pair[0], pair[1], error.offset));
            if outcome == Outcome::Won {
                self.glide(trial, node.last, linger, error.offset);
                return self.goal.judge(self.puzzle, &trial.state) == Outcome::Won;
            }
            let mut walkers = trial.state.walkers.iter().zip(&node.truth.state.walkers);
            walkers.all(|(a, b)| a.doing != Doing::Dead && a.feet.distance(b.feet) < STRAY)
        })
    }

    /// Links each move to the one before it, and returns the last.
    fn record(&mut self, moves: &[Move]) -> Move {
        moves[1..].iter().fold(moves[0], |before, next| {
            self.moves.push(before);
            Move { after: Some(self.moves.len() as u32 - 1), ..*next }
        })
    }

    fn keep(&mut self, key: u64, part: IVec2, node: Node) {
        let situation = self.situations.entry(key).or_default();
        // A new or much cheaper way here is worth following up at once.
        if situation.nodes.iter().all(|(_, known)| node.cost < known.cost - 1.0) {
            situation.tries /= 2;
            self.queue.push(Reverse((situation.tries, key)));
        }
        match situation.nodes.iter_mut().find(|(at, _)| *at == part) {
            Some((_, known)) => *known = node,
            None => {
                situation.nodes.push((part, node));
                self.nodes += 1;
            }
        }
    }

    fn situation(&self, state: &State) -> u64 {
        let mut key = fnv::FnvHasher::default();
        for walker in &state.walkers {
            let cell = walker.middle().floor().as_ivec2();
            let waiting = matches!(walker.doing, Doing::Held | Doing::Home);
            (cell.x, cell.y, walker.facing > 0.0, waiting).hash(&mut key);
        }
        ((self.puzzle.phase(state) * 12.0) as u8).hash(&mut key);
        if self.goal == Goal::EverySpark {
            state.sparks.iter().for_each(|spark| (spark.x, spark.y).hash(&mut key));
        }
        key.finish()
    }
}
