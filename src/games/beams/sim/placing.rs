//! Works out where the blockers are at one moment. Some move with the clock, and parasols move with
//! their walkers.

use super::{Doing, Puzzle, State, Walker};
use crate::games::beams::level::{Blocker, BlockerKind};
use crate::kit::geometry::plane::{self, Edge};
use glam::Vec2;

/// A placing holds all that the places of the blockers depend on.
pub struct Placing {
    /// This is the time since the walkers set off.
    seconds: f32,
    /// This says how far each walker is from its start, and is `None` for one that is home. The list
    /// is empty in a level without parasols.
    travels: Vec<Option<Vec2>>,
}

impl Placing {
    pub fn at_start(walkers: usize) -> Self {
        Self { seconds: 0.0, travels: vec![Some(Vec2::ZERO); walkers] }
    }

    pub fn of(puzzle: &Puzzle, state: &State) -> Self {
        let mut travels = Vec::new();
        if puzzle.has_parasols {
            for (walker, start) in state.walkers.iter().zip(&puzzle.walker_starts) {
                let travel = walker.feet - Walker::new(start).feet;
                travels.push(if walker.doing == Doing::Home { None } else { Some(travel) });
            }
        }
        Self { seconds: state.seconds(), travels }
    }

    /// Returns the placing that is `blend` of the way from this one to `next`.
    pub fn toward(self, mut next: Self, blend: f32) -> Self {
        next.seconds = self.seconds + (next.seconds - self.seconds) * blend;
        for (travel, earlier) in next.travels.iter_mut().zip(self.travels) {
            if let (Some(travel), Some(earlier)) = (travel, earlier) {
                *travel = earlier.lerp(*travel, blend);
            }
        }
        next
    }

    /// Returns where a blocker's points are, or `None` for a parasol whose walker is home.
    pub fn points_of(&self, blocker: &Blocker) -> Option<impl Iterator<Item = Vec2>> {
        let travel = match blocker.carrier() {
            Some(walker) => self.travels[walker]?,
            None => Vec2::ZERO,
        };
        Some(blocker.points_at(self.seconds).map(move |point| point + travel))
    }
}

/// This holds the edges of every blocker at one moment.
pub struct BlockerEdges {
    /// The edges of stone come first, and then those of ember glass.
    pub all: Vec<Edge>,
    pub stone_count: usize,
}

impl BlockerEdges {
    pub fn at(blockers: &[Blocker], placing: &Placing) -> Self {
        let mut all = Vec::with_capacity(4 * blockers.len());
        add_edges(&mut all, blockers, BlockerKind::Stone, placing);
        let stone_count = all.len();
        add_edges(&mut all, blockers, BlockerKind::Ember, placing);
        Self { all, stone_count }
    }
}

fn add_edges(edges: &mut Vec<Edge>, blockers: &[Blocker], kind: BlockerKind, placing: &Placing) {
    // One list serves every blocker, because a bot comes through here millions of times.
    let mut points = Vec::new();
    for blocker in blockers.iter().filter(|blocker| blocker.kind == kind) {
        if let Some(placed) = placing.points_of(blocker) {
            points.clear();
            points.extend(placed);
            edges.extend(plane::edges(&points));
        }
    }
}
