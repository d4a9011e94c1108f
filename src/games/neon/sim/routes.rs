//! Where enemies go: one search back from the goals gives every cell its next step.

use super::{Defence, Piece, State, centre};
use crate::games::neon::level::{Breed, Ground};
use crate::kit::geometry::plane;
use crate::kit::sim::{Grid, Rules};
use glam::{IVec2, Vec2, ivec2};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

/// The highest bedrock from whose top a wrecker can pull a box.
const WRECKER_REACH: usize = 1;

/// One of eight directions, clockwise from east as the map is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    E,
    Se,
    #[default]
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

    pub fn nearest(way: Vec2) -> Self {
        let along = |heading: &Self| heading.direction().dot(way);
        Self::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b))).unwrap_or_default()
    }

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

#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// To the ball. Going through a stack costs as far as a racer could run while it chewed it,
    /// so the ball can be walled in, but never cut off.
    Round,
    /// To the ball, with no thought for the boxes on the way.
    Through,
    /// To the ball, over boxes and bedrock.
    Over,
    /// To the nearest box.
    Hunt,
}

/// The way on from each cell. There is none at a goal, or where no goal can be reached.
type Flow = Grid<Option<Heading>>;

/// One for each [`Way`], found when it is first asked for.
#[derive(Default)]
pub struct Flows([OnceCell<Flow>; 4]);

impl State {
    pub(super) fn reroute(&mut self) {
        self.flows = Default::default();
    }
}

impl Defence {
    /// Each spawn's shortest walk to the ball, with nothing built.
    pub fn route_lengths(&self) -> Vec<f64> {
        let (costs, _) = self.search(&self.start(), Way::Round);
        self.spawns.iter().map(|&spawn| costs[spawn]).collect()
    }

    /// The step that an enemy on foot takes from a cell. At the ball there is none.
    pub fn onward(&self, state: &State, breed: Breed, cell: IVec2) -> Option<Heading> {
        let step =
            |way: Way| state.flows.0[way as usize].get_or_init(|| self.search(state, way).1)[cell];
        match breed {
            _ if cell == self.ball => None,
            Breed::Wrecker => step(Way::Hunt).or_else(|| step(Way::Round)),
            Breed::Bomber | Breed::Boss => step(Way::Through),
            Breed::Climber => step(Way::Over),
            Breed::Racer | Breed::Swarm | Breed::Flyer => step(Way::Round),
        }
    }

    /// The points, about a cell apart, that an enemy would pass as things stand. A wrecker's route
    /// ends at its first box.
    pub fn route(&self, state: &State, breed: Breed, from: Vec2) -> impl Iterator<Item = Vec2> {
        successors(Some(from), move |&at| {
            let cell = at.as_ivec2();
            match breed {
                _ if at == centre(self.ball) => None,
                Breed::Flyer => Some(plane::approach(at, centre(self.ball), 1.0)),
                Breed::Wrecker if !state.stacks[cell].is_empty() => None,
                _ => Some(centre(cell + self.onward(state, breed, cell)?.step())),
            }
        })
    }

    /// Each breed of a wave with each spawn that it comes from, and how many come.
    pub fn fronts(&self, wave: u32) -> Vec<(Breed, IVec2, u32)> {
        let mut all: Vec<_> = self.arrivals(wave).iter().map(|it| (it.spawn, it.breed)).collect();
        all.sort_by_key(|&(spawn, breed)| (spawn, breed as u8));
        let same = all.chunk_by(|a, b| a == b);
        same.map(|same| (same[0].1, self.spawns[same[0].0], same.len() as u32)).collect()
    }

    /// Dijkstra's search.
    fn search(&self, state: &State, way: Way) -> (Grid<f64>, Flow) {
        let in_reach = |&cell: &IVec2| {
            !state.stacks[cell].is_empty() && self.ground[cell].height() <= WRECKER_REACH
        };
        let goals = match way {
            Way::Hunt => self.ground.positions().filter(in_reach).collect(),
            _ => vec![self.ball],
        };
        let mut costs = Grid::filled(self.ground.size(), f64::INFINITY);
        let mut flow = Grid::filled(self.ground.size(), None);
        // A float that is not negative sorts as its bits do.
        let mut open: BinaryHeap<_> =
            goals.iter().map(|goal| Reverse((0, goal.to_array()))).collect();
        goals.iter().for_each(|&goal| costs[goal] = 0.0);
        while let Some(Reverse((bits, to))) = open.pop() {
            let (reached, to) = (f64::from_bits(bits), IVec2::from(to));
            for heading in Heading::ALL {
                let from = to - heading.step();
                if costs.get(from).is_some_and(|known| reached < *known)
                    && let Some(cost) = self.stride(state, way, from, to)
                    && reached + cost < costs[from]
                {
                    (costs[from], flow[from]) = (reached + cost, Some(heading));
                    open.push(Reverse((costs[from].to_bits(), from.to_array())));
                }
            }
        }
        (costs, flow)
    }

    /// What a step between neighbouring cells costs, if it can be taken.
    fn stride(&self, state: &State, way: Way, from: IVec2, to: IVec2) -> Option<f64> {
        let height = |cell| self.height(state, cell);
        let bears = |cell| match way {
            Way::Over => self.ground[cell] != Ground::Void,
            _ => self.ground[cell].is_walkable(),
        };
        let diagonal = from.x != to.x && from.y != to.y;
        let footing = if way == Way::Over { height(from) } else { 0.0 };
        let cuts_corner = diagonal
            && ![to, ivec2(from.x, to.y), ivec2(to.x, from.y)]
                .into_iter()
                .all(|cell| bears(cell) && height(cell) == footing);
        let racer = &self.tuning.racer;
        let chewing = |piece: &Piece| {
            self.tuning.health(piece.design.kind, piece.design.grade) * racer.speed
                / racer.bite.max(1.0)
        };
        let toll = match way {
            Way::Round => state.stacks[to].iter().map(chewing).sum(),
            Way::Over => (height(to) - footing).max(0.0) * self.tuning.climb,
            Way::Through | Way::Hunt => 0.0,
        };
        let length = if diagonal { std::f64::consts::SQRT_2 } else { 1.0 };
        (bears(from) && !cuts_corner).then_some(length + f64::from(toll))
    }
}
