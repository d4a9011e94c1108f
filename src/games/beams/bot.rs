//! A best-first search over the lantern's movements. It knows the rules only by playing them.
//!
//! The lantern glides between the points of a lattice, one move every fifth of a second. A plan
//! is better for bringing the walkers nearer home, for moving the lantern less, and for keeping
//! them clear of a beam's edge. Situations that have been tried often are put off, so that the
//! search gets out of dead ends and will walk away from the exit if it has to.

use super::level::Tile;
use super::sim::{Doing, Event, Input, Puzzle, Spot, State, World};
use crate::kit::geometry::plane;
use crate::kit::sim::{Grid, Outcome, Rules, Run, TICKS_PER_SECOND};
use fnv::{FnvHashMap, FnvHashSet};
use glam::{IVec2, Vec2, ivec2, vec2};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const MOVE_TICKS: u32 = 12;
/// A move's length, in steps of the lattice.
const STRIDES: [i32; 3] = [1, 2, 5];
/// The lattice is this fine, or as much coarser as keeps it to `MAX_SPOTS`.
const FINEST_STEP: f32 = 0.25;
const MAX_SPOTS: f32 = 900.0;
/// The search gives up after this many moves tried, or fewer on a level that is slow to simulate.
const MAX_MOVES: usize = 4_000_000;
/// Costs, against a cell's distance from home.
const COST_OF_A_MOVE: f32 = 0.1;
const COST_OF_A_STRIDE_SQUARED: f32 = 0.02;
const COST_OF_A_CLOSE_CALL: f32 = 0.5;
const COST_OF_A_VISIT: f32 = 0.004;
/// A call is close if a hand this far off would have changed what the walker touches.
const TREMOR: f32 = 0.12;

pub fn idle(run: &mut Run<Puzzle>) {
    run.apply(Input::Start);
    run.play(120 * TICKS_PER_SECOND, |_| None);
}

/// Leaves the run unstarted, and so undecided, if it finds no way.
pub fn search(run: &mut Run<Puzzle>) {
    let Some(path) = Search::new(run.rules()).run(run.state()) else { return };
    run.apply(Input::Place(Spot::near(path[0])));
    run.apply(Input::Start);
    for pair in path.windows(2) {
        for aim in glide(pair[0], pair[1]) {
            aim.into_iter().for_each(|aim| run.apply(aim));
            run.step();
        }
    }
}

/// The input, if any, for each tick of a move.
fn glide(from: Vec2, to: Vec2) -> impl Iterator<Item = Option<Input>> {
    let aim = move |tick| Input::Aim(Spot::near(from.lerp(to, tick as f32 / MOVE_TICKS as f32)));
    (1..=MOVE_TICKS).map(move |tick| (from != to).then(|| aim(tick)))
}

struct Node {
    state: State,
    spot: IVec2,
    parent: Option<usize>,
    cost: f32,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    /// Where the lantern is at each point of the lattice that is in or beside the field.
    lattice: Grid<Option<Vec2>>,
    distances: Grid<f32>,
    nodes: Vec<Node>,
    /// Nodes by priority. A float that is not negative sorts as its bits do.
    open: BinaryHeap<Reverse<(u32, usize)>>,
    seen: FnvHashSet<(IVec2, u64)>,
    visits: FnvHashMap<u64, u32>,
}

impl<'a> Search<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let (min, max) = plane::bounds(puzzle.field.iter().copied());
        let extent = max - min;
        let step = (extent.element_product() / MAX_SPOTS)
            .sqrt()
            .max(extent.max_element() / MAX_SPOTS)
            .max(FINEST_STEP);
        let mut lattice = Grid::filled((extent / step).ceil().as_ivec2() + 1, None);
        for spot in lattice.positions() {
            let ideal = min + spot.as_vec2() * step;
            lattice[spot] =
                Some(puzzle.in_field(ideal)).filter(|point| point.distance(ideal) < step);
        }
        let (nodes, open, seen, visits) = Default::default();
        Self {
            puzzle,
            lattice,
            distances: distances_home(&puzzle.tiles),
            nodes,
            open,
            seen,
            visits,
        }
    }

    /// The lantern's place at the start and after each move.
    fn run(mut self, start: &State) -> Option<Vec<Vec2>> {
        let mut events = Vec::new();
        for spot in self.lattice.positions() {
            let Some(point) = self.lattice[spot] else { continue };
            // Sparks are optional, and would only weigh down every node.
            let mut state = State { sparks: Vec::new(), ..start.clone() };
            for input in [Input::Place(Spot::near(point)), Input::Start] {
                self.puzzle.apply(&mut state, &input, &mut events);
            }
            self.add(Node { state, spot, parent: None, cost: 0.0 });
        }

        let ways = (-1..=1)
            .flat_map(|y| (-1..=1).map(move |x| ivec2(x, y)))
            .filter(|way| *way != IVec2::ZERO);
        let moves: Vec<IVec2> = [IVec2::ZERO]
            .into_iter()
            .chain(ways.flat_map(|way| STRIDES.map(|stride| way * stride)))
            .collect();
        let edges = self.puzzle.edges_hiding(World::Winter).len();
        let effort = start.walkers.len().div_ceil(2) * (1 + (edges + self.puzzle.field.len()) / 32);
        for _ in 0..MAX_MOVES / moves.len() / effort {
            let Reverse((_, index)) = self.open.pop()?;
            for &offset in &moves {
                let Some(node) = self.follow(index, offset, &mut events) else { continue };
                match self.puzzle.outcome(&node.state) {
                    Outcome::Won => return Some(self.path(&node)),
                    Outcome::Undecided => self.add(node),
                    Outcome::Lost => {}
                }
            }
            events.clear();
        }
        None
    }

    fn follow(&self, index: usize, offset: IVec2, events: &mut Vec<Event>) -> Option<Node> {
        let parent = &self.nodes[index];
        let spot = parent.spot + offset;
        let (from, to) = (self.lattice[parent.spot]?, (*self.lattice.get(spot)?)?);
        let mut state = parent.state.clone();
        for aim in glide(from, to) {
            aim.iter().for_each(|aim| self.puzzle.apply(&mut state, aim, events));
            self.puzzle.step(&mut state, events);
        }
        let effort = COST_OF_A_STRIDE_SQUARED * offset.length_squared() as f32;
        let risk = COST_OF_A_CLOSE_CALL * f32::from(self.is_close_call(&state));
        Some(Node {
            state,
            spot,
            parent: Some(index),
            cost: parent.cost + COST_OF_A_MOVE + effort + risk,
        })
    }

    fn add(&mut self, node: Node) {
        if !self.seen.insert((node.spot, situation(&node.state, 6.0))) {
            return;
        }
        let visits = self.visits.entry(situation(&node.state, 1.0)).or_default();
        *visits += 1;
        let last = self.distances.size() - 1;
        let walking = node.state.walkers.iter().filter(|walker| walker.doing != Doing::Home);
        let cells = walking.map(|walker| walker.middle().as_ivec2().clamp(IVec2::ZERO, last));
        let distance: f32 = cells.map(|cell| self.distances[cell]).sum();
        let priority = node.cost + distance + COST_OF_A_VISIT * *visits as f32;
        self.open.push(Reverse((priority.to_bits(), self.nodes.len())));
        self.nodes.push(node);
    }

    fn is_close_call(&self, state: &State) -> bool {
        let mut touched = state
            .walkers
            .iter()
            .flat_map(|walker| [walker.middle(), walker.feet + vec2(0.0, 0.05)]);
        touched.any(|point| {
            let matter =
                |shift: f32| self.puzzle.matter_at(state.lantern + vec2(shift, 0.0), point);
            matter(-TREMOR) != matter(TREMOR)
        })
    }

    fn path(&self, last: &Node) -> Vec<Vec2> {
        let nodes =
            std::iter::successors(Some(last), |node| node.parent.map(|index| &self.nodes[index]));
        let mut path: Vec<Vec2> = nodes.filter_map(|node| self.lattice[node.spot]).collect();
        path.reverse();
        path
    }
}

/// A key that is the same for walkers placed alike, to within one part in `fineness` of a cell.
fn situation(state: &State, fineness: f32) -> u64 {
    use std::hash::{Hash, Hasher};
    let mut key = fnv::FnvHasher::default();
    for walker in &state.walkers {
        let place = (walker.feet * fineness).floor().as_ivec2();
        (place.x, place.y, walker.facing > 0.0, walker.doing as u8).hash(&mut key);
    }
    key.finish()
}

/// Each cell's distance from an exit, going round rock and through anything else.
fn distances_home(tiles: &Grid<Tile>) -> Grid<f32> {
    let unreached = tiles.size().element_product() as f32;
    let mut distances = Grid::filled(tiles.size(), unreached);
    let mut queue: VecDeque<_> =
        tiles.find(Tile::Exit).into_iter().map(|exit| (exit, 0.0)).collect();
    while let Some((cell, distance)) = queue.pop_front() {
        if tiles.get(cell).is_some_and(|tile| *tile != Tile::Rock) && distances[cell] == unreached {
            distances[cell] = distance;
            queue.extend(
                [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|way| (cell + way, distance + 1.0)),
            );
        }
    }
    distances
}
