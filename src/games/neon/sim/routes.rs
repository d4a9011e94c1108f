//! Where enemies go: one search back from the goals gives every cell its next step.

use super::{Defence, Piece, State};
use crate::kit::sim::Grid;
use glam::{IVec2, Vec2, ivec2};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The highest bedrock from whose top a wrecker can pull a box.
const WRECKER_REACH: usize = 1;

/// One of eight directions, clockwise from east as the map is written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    E,
    Se,
    S,
    Sw,
    W,
    Nw,
    N,
    Ne,
}

impl Heading {
    pub const ALL: [Self; 8] =
        [Self::E, Self::Se, Self::S, Self::Sw, Self::W, Self::Nw, Self::N, Self::Ne];

    pub fn step(self) -> IVec2 {
        [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]][self as usize].into()
    }

    pub fn direction(self) -> Vec2 {
        self.step().as_vec2().normalize()
    }

    pub fn turned(self, eighths: usize) -> Self {
        Self::ALL[(self as usize + eighths) % 8]
    }
}

/// The way on from each cell. There is none at a goal, or where no goal can be reached.
pub type Flow = Grid<Option<Heading>>;

impl Defence {
    /// Each spawn's shortest walk to the ball, with nothing built.
    pub fn route_lengths(&self) -> Vec<f64> {
        let (costs, _) =
            self.search(&Grid::filled(self.ground.size(), Vec::new()), vec![self.ball]);
        self.spawns.iter().map(|&spawn| costs[spawn]).collect()
    }

    /// The cells that a racer from each spawn would pass through.
    pub fn routes(&self, state: &State) -> Vec<Vec<IVec2>> {
        let onward = |&cell: &IVec2| Some(cell + state.to_ball[cell]?.step());
        self.spawns
            .iter()
            .map(|&spawn| std::iter::successors(Some(spawn), onward).collect())
            .collect()
    }

    /// The way to the ball, and the way to the nearest box.
    pub(super) fn flows(&self, stacks: &Grid<Vec<Piece>>) -> [Flow; 2] {
        let in_reach =
            |&cell: &IVec2| !stacks[cell].is_empty() && self.ground[cell].height() <= WRECKER_REACH;
        [vec![self.ball], stacks.positions().filter(in_reach).collect()]
            .map(|goals| self.search(stacks, goals).1)
    }

    pub(super) fn reroute(&self, state: &mut State) {
        [state.to_ball, state.to_boxes] = self.flows(&state.stacks);
    }

    /// Dijkstra's search. Going through a stack costs as far as a racer could run in the time
    /// that it takes to chew it, so the ball can be walled in, but never cut off.
    fn search(&self, stacks: &Grid<Vec<Piece>>, goals: Vec<IVec2>) -> (Grid<f64>, Flow) {
        let racer = &self.tuning.racer;
        let chewing = |piece: &Piece| {
            f64::from(self.piece(piece.kind).health * racer.speed / racer.bite.max(1.0))
        };
        let walkable = |cell| self.ground.get(cell).is_some_and(|ground| ground.is_walkable());
        let clear = |cell| walkable(cell) && stacks[cell].is_empty();

        let mut costs = Grid::filled(stacks.size(), f64::INFINITY);
        let mut flow = Grid::filled(stacks.size(), None);
        // A float that is not negative sorts as its bits do.
        let mut open: BinaryHeap<_> =
            goals.iter().map(|goal| Reverse((0, goal.to_array()))).collect();
        goals.iter().for_each(|&goal| costs[goal] = 0.0);
        while let Some(Reverse((bits, to))) = open.pop() {
            let (reached, to) = (f64::from_bits(bits), IVec2::from(to));
            if reached > costs[to] {
                continue;
            }
            let toll: f64 = if reached == 0.0 { 0.0 } else { stacks[to].iter().map(chewing).sum() };
            for heading in Heading::ALL {
                let from = to - heading.step();
                let diagonal = from.x != to.x && from.y != to.y;
                let cuts_corner = diagonal
                    && ![to, ivec2(from.x, to.y), ivec2(to.x, from.y)].into_iter().all(clear);
                let cost = reached + toll + if diagonal { std::f64::consts::SQRT_2 } else { 1.0 };
                if walkable(from) && !cuts_corner && cost < costs[from] {
                    (costs[from], flow[from]) = (cost, Some(heading));
                    open.push(Reverse((cost.to_bits(), from.to_array())));
                }
            }
        }
        (costs, flow)
    }
}
