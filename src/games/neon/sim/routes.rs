//! Where enemies go. One search, back from the goals, gives every cell its next step. The result is
//! a flow field, which all the enemies that go the same way share.

use super::{Defence, Front, Heading, Piece, State, centre};
use crate::games::neon::level::{Breed, Ground};
use crate::kit::geometry::plane;
use crate::kit::sim::{Grid, Rules};
use glam::{IVec2, Vec2, ivec2};
use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::iter::successors;

/// A wrecker can pull a box off bedrock that is at most this high.
pub const WRECKER_REACH: usize = 1;

/// A strategy is one way of choosing a route.
#[derive(Clone, Copy, PartialEq)]
enum Strategy {
    /// Go to the ball, round the boxes. Going through a stack costs as far as a racer could run
    /// while it chewed it, so the ball can be walled in, but never cut off.
    GoRound,
    /// Go to the ball, with no thought for the boxes on the way.
    GoThrough,
    /// Go to the ball, over boxes and bedrock.
    GoOver,
    /// Go to the nearest box.
    HuntBoxes,
}

/// A flow holds the step to take from each cell. There is none at a goal, or where no goal can be
/// reached.
type Flow = Grid<Option<Heading>>;

/// This keeps each strategy's flow, from when it is first asked for until the boxes change.
#[derive(Default)]
pub struct FlowCache {
    by_strategy: [OnceCell<Flow>; 4],
}

struct SearchResult {
    /// Each cell holds what it costs to reach the nearest goal from there.
    costs: Grid<f64>,
    flow: Flow,
}

/// The search has found a way from this cell, and has yet to look at its neighbours.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OpenCell {
    /// A heap cannot sort floats, but a float that is not negative sorts as its bits do.
    cost_bits: u64,
    cell: [i32; 2],
}

impl OpenCell {
    fn new(cell: IVec2, cost: f64) -> Self {
        Self { cost_bits: cost.to_bits(), cell: cell.to_array() }
    }
}

/// A leg is one step of a breed's route, about a cell long.
#[derive(Clone, Copy)]
pub struct Leg {
    pub breed: Breed,
    pub from: Vec2,
    pub to: Vec2,
}

impl Defence {
    /// Returns each spawn's shortest walk to the ball, with nothing built.
    pub fn route_lengths(&self) -> Vec<f64> {
        let costs = self.search(&self.start(), Strategy::GoRound).costs;
        self.spawns.iter().map(|&spawn| costs[spawn]).collect()
    }

    /// Returns the step that an enemy on foot takes from a cell. At the ball there is none.
    pub(super) fn next_heading(&self, state: &State, breed: Breed, cell: IVec2) -> Option<Heading> {
        if cell == self.ball {
            return None;
        }
        let step_by = |strategy| self.flow(state, strategy)[cell];
        match breed {
            Breed::Racer | Breed::Swarm | Breed::Flyer | Breed::Shade => step_by(Strategy::GoRound),
            Breed::Bomber | Breed::Boss => step_by(Strategy::GoThrough),
            Breed::Climber => step_by(Strategy::GoOver),
            Breed::Wrecker => step_by(Strategy::HuntBoxes).or_else(|| step_by(Strategy::GoRound)),
        }
    }

    /// Returns the points, about a cell apart, that an enemy would pass as things stand. The first
    /// is `from`. A wrecker's route ends at its first box, and any other at the ball.
    pub fn route(&self, state: &State, breed: Breed, from: Vec2) -> impl Iterator<Item = Vec2> {
        successors(Some(from), move |&at| self.next_point(state, breed, at))
    }

    fn next_point(&self, state: &State, breed: Breed, at: Vec2) -> Option<Vec2> {
        let cell = at.as_ivec2();
        if at == centre(self.ball) {
            return None;
        }
        if breed == Breed::Flyer {
            return Some(plane::approach(at, centre(self.ball), 1.0));
        }
        if breed == Breed::Wrecker && state.has_box_on(cell) {
            return None;
        }

        let heading = self.next_heading(state, breed, cell)?;
        Some(centre(cell + heading.step()))
    }

    /// Returns each leg of each route of a wave. Where a breed's routes join, the rest is given once.
    pub fn legs(&self, state: &State, wave: u32) -> Vec<Leg> {
        let mut legs = Vec::new();
        let mut visited = BTreeSet::new();

        for Front { breed, spawn, .. } in self.fronts(wave) {
            let mut from = centre(spawn);
            while let Some(to) = self.next_point(state, breed, from) {
                // A flyer does not keep to the middles of cells, so points are told apart by halves.
                let half_cell = (from * 2.0).as_ivec2().to_array();
                let is_new = visited.insert((breed, half_cell));
                if !is_new {
                    break;
                }
                legs.push(Leg { breed, from, to });
                from = to;
            }
        }
        legs
    }

    fn flow<'a>(&self, state: &'a State, strategy: Strategy) -> &'a Flow {
        let cached = &state.flows.by_strategy[strategy as usize];
        cached.get_or_init(|| self.search(state, strategy).flow)
    }

    fn goals(&self, state: &State, strategy: Strategy) -> Vec<IVec2> {
        if strategy != Strategy::HuntBoxes {
            return vec![self.ball];
        }
        let built_on = self.ground.positions().filter(|&cell| state.has_box_on(cell));
        built_on.filter(|&cell| self.ground[cell].height() <= WRECKER_REACH).collect()
    }

    /// Runs Dijkstra's search, outward from the goals.
    fn search(&self, state: &State, strategy: Strategy) -> SearchResult {
        let mut costs = Grid::filled(self.ground.size(), f64::INFINITY);
        let mut flow = Grid::filled(self.ground.size(), None);

        // A heap gives its greatest item first, so `Reverse` makes it give the cheapest.
        let mut open = BinaryHeap::new();
        for goal in self.goals(state, strategy) {
            costs[goal] = 0.0;
            open.push(Reverse(OpenCell::new(goal, 0.0)));
        }

        while let Some(Reverse(cheapest)) = open.pop() {
            let to = IVec2::from(cheapest.cell);
            let cost_onward = f64::from_bits(cheapest.cost_bits);

            for heading in Heading::ALL {
                let from = to - heading.step();
                let could_improve = costs.get(from).is_some_and(|&known| cost_onward < known);
                if !could_improve || !self.can_step(state, strategy, from, to) {
                    continue;
                }

                let cost = cost_onward + self.step_cost(state, strategy, from, to);
                if cost < costs[from] {
                    costs[from] = cost;
                    flow[from] = Some(heading);
                    open.push(Reverse(OpenCell::new(from, cost)));
                }
            }
        }
        SearchResult { costs, flow }
    }

    fn can_stand_on(&self, strategy: Strategy, cell: IVec2) -> bool {
        match strategy {
            Strategy::GoOver => self.ground[cell] != Ground::Void,
            _ => self.ground[cell].is_walkable(),
        }
    }

    /// Returns whether an enemy can step between two neighbouring cells. A diagonal step must not
    /// cut a corner, so the three cells that it touches must all be level with the enemy's feet.
    fn can_step(&self, state: &State, strategy: Strategy, from: IVec2, to: IVec2) -> bool {
        if !self.can_stand_on(strategy, from) {
            return false;
        }
        if !is_diagonal(from, to) {
            return true;
        }

        let feet = if strategy == Strategy::GoOver { self.column_height(state, from) } else { 0.0 };
        let touched = [to, ivec2(from.x, to.y), ivec2(to.x, from.y)];
        touched.into_iter().all(|cell| {
            self.can_stand_on(strategy, cell) && self.column_height(state, cell) == feet
        })
    }

    /// Returns a step's length in cells, plus the cells that could be walked in any delay on it.
    fn step_cost(&self, state: &State, strategy: Strategy, from: IVec2, to: IVec2) -> f64 {
        let length = if is_diagonal(from, to) { std::f64::consts::SQRT_2 } else { 1.0 };
        let delay = match strategy {
            Strategy::GoRound => {
                state.stacks[to].iter().map(|piece| self.chewing_cost(piece)).sum()
            }
            Strategy::GoOver => {
                let rise = self.column_height(state, to) - self.column_height(state, from);
                rise.max(0.0) * self.tuning.climb
            }
            Strategy::GoThrough | Strategy::HuntBoxes => 0.0,
        };
        length + f64::from(delay)
    }

    /// Returns how many cells a racer could run in the time that it takes to chew through a box.
    fn chewing_cost(&self, piece: &Piece) -> f32 {
        let health = self.tuning.box_health(piece.design.kind, piece.design.grade);
        health * self.tuning.racer.speed / self.tuning.racer.bite.max(1.0)
    }
}

fn is_diagonal(from: IVec2, to: IVec2) -> bool {
    from.x != to.x && from.y != to.y
}
