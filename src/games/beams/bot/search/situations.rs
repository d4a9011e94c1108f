//! The search's memory of where it has been, and of which situation to go back to next.
//!
//! A situation is roughly where the walkers are. What can be done next also depends on where the
//! lantern is, so the field is cut into square *regions*, and a situation keeps a node for each.

use super::Node;
use crate::games::beams::bot::trial::Goal;
use crate::games::beams::bot::{random_index, square_side};
use crate::games::beams::sim::{Puzzle, State};
use crate::kit::geometry::plane;
use crate::kit::sim::Rng;
use fnv::{FnvHashMap, FnvHasher};
use glam::{IVec2, Vec2};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::{Hash, Hasher};

/// The field is cut into about this many regions, but none is narrower than this many cells.
const REGIONS: f32 = 48.0;
const SMALLEST_REGION: f32 = 0.3;
/// The blockers' period is cut into this many phases, and each makes a different situation.
const PHASES: f32 = 12.0;
/// No more nodes than this are kept, which bounds the search's memory.
const MOST_NODES: usize = 400_000;
/// The search gives up once every situation has been tried this often.
const MOST_TRIES: u32 = 10_000;
/// A situation is soon tried again if a node is cheaper than all its others by more than this.
const LARGE_SAVING: f32 = 1.0;

/// Returns a number that is the same for all states in one situation. `next_haven` is the index of
/// the haven that the search is making for, if the level has that many.
pub fn situation_key(puzzle: &Puzzle, goal: Goal, next_haven: usize, state: &State) -> u64 {
    let mut hasher = FnvHasher::default();

    // While a walker waits in that haven for the others, it hardly matters where it has paced to.
    let all_have_come = puzzle.haven_of(state) == Some(next_haven);
    let waiting_place = if all_have_come { None } else { puzzle.havens.get(next_haven) };

    for (index, walker) in state.walkers.iter().enumerate() {
        if waiting_place.is_some_and(|haven| haven.area_of(index).contains(walker.middle())) {
            index.hash(&mut hasher);
            continue;
        }
        let faces_right = walker.facing > 0.0;
        hash_cell(walker.cell(), &mut hasher);
        faces_right.hash(&mut hasher);
        walker.is_waiting().hash(&mut hasher);
    }

    let phase = (puzzle.phase(state) * PHASES) as u8;
    phase.hash(&mut hasher);

    if goal == Goal::EverySpark {
        for &spark in &state.sparks {
            hash_cell(spark, &mut hasher);
        }
    }
    hasher.finish()
}

fn hash_cell(cell: IVec2, hasher: &mut FnvHasher) {
    cell.x.hash(hasher);
    cell.y.hash(hasher);
}

#[derive(Default)]
struct Situation {
    nodes: Vec<KeptNode>,
    tries: u32,
}

struct KeptNode {
    /// The node's lantern is in this region of the field.
    region: IVec2,
    node: Node,
}

/// Entries are ordered by their tries, since that is the first field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueueEntry {
    tries: u32,
    key: u64,
}

pub struct Situations {
    by_key: FnvHashMap<u64, Situation>,
    /// The least tried comes out first. An entry cannot be changed once it is in a heap, so a new
    /// one is added instead, and an entry whose tries are out of date is skipped.
    queue: BinaryHeap<Reverse<QueueEntry>>,
    node_count: usize,
    /// This is the side of a region, in cells.
    region_side: f32,
}

impl Situations {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (min, max) = plane::bounds(puzzle.field.iter().copied());
        Self {
            by_key: FnvHashMap::default(),
            queue: BinaryHeap::new(),
            node_count: 0,
            region_side: square_side(max - min, REGIONS).max(SMALLEST_REGION),
        }
    }

    pub fn region_of(&self, lantern: Vec2) -> IVec2 {
        (lantern / self.region_side).floor().as_ivec2()
    }

    /// Returns the cost of the node that is kept for a situation and a region, if there is one.
    pub fn known_cost(&self, key: u64, region: IVec2) -> Option<f32> {
        let situation = self.by_key.get(&key)?;
        let kept = situation.nodes.iter().find(|kept| kept.region == region)?;
        Some(kept.node.cost)
    }

    pub fn have_room(&self) -> bool {
        self.node_count < MOST_NODES
    }

    pub fn are_exhausted(&self) -> bool {
        self.queue.peek().is_some_and(|Reverse(least_tried)| least_tried.tries > MOST_TRIES)
    }

    /// Returns a random node of the least tried situation, and counts that as a try.
    pub fn pick_least_tried(&mut self, rng: &mut Rng) -> Option<Node> {
        loop {
            let Reverse(QueueEntry { tries, key }) = self.queue.pop()?;
            let situation = self.by_key.get_mut(&key)?;
            if situation.tries != tries {
                continue;
            }

            situation.tries += 1;
            self.queue.push(Reverse(QueueEntry { tries: situation.tries, key }));
            let index = random_index(rng, situation.nodes.len());
            return Some(situation.nodes[index].node.clone());
        }
    }

    /// Keeps a node, which is one way of reaching the situation that has this `key`. It takes the
    /// place of any that the situation had for the same region.
    pub fn keep(&mut self, key: u64, region: IVec2, node: Node) {
        let situation = self.by_key.entry(key).or_default();

        // A new or much cheaper way here is worth following up soon. The queue puts the least tried
        // situation first, so halving its tries moves it up.
        let is_new = situation.nodes.is_empty();
        let is_much_cheaper =
            situation.nodes.iter().all(|kept| node.cost < kept.node.cost - LARGE_SAVING);
        if is_new || is_much_cheaper {
            situation.tries /= 2;
            self.queue.push(Reverse(QueueEntry { tries: situation.tries, key }));
        }

        match situation.nodes.iter_mut().find(|kept| kept.region == region) {
            Some(kept) => kept.node = node,
            None => {
                situation.nodes.push(KeptNode { region, node });
                self.node_count += 1;
            }
        }
    }
}
