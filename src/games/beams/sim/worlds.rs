//! Which world is real at a point, and what is there in it. The view's masks are made from the
//! same edges, so what the player sees is what the walker touches.

use super::{Puzzle, State, Tile, World};
use crate::games::beams::level::{Blocker, BlockerKind, Crystal};
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::sim::DT;
use glam::Vec2;
use std::cell::OnceCell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Matter {
    Empty,
    Solid,
    Liquid,
    Updraught,
    Deadly,
    Exit,
}

impl Tile {
    /// What it is in water, in lava and in winter.
    pub fn matters(self) -> [Matter; 3] {
        use Matter::*;
        match self {
            Self::Air | Self::Spark | Self::Start(_) => [Empty; 3],
            Self::Rock => [Solid; 3],
            Self::Exit => [Exit; 3],
            Self::Pool => [Liquid, Deadly, Solid],
            Self::Vent => [Empty, Updraught, Empty],
            Self::Reef => [Solid, Empty, Empty],
            Self::Basalt => [Empty, Solid, Empty],
            Self::Drift => [Empty, Empty, Solid],
            Self::Thorns => [Deadly, Empty, Deadly],
        }
    }
}

/// The blockers' edges at one moment: stone's, and then ember's.
#[derive(Clone)]
pub struct Edges {
    all: Vec<Edge>,
    stone: usize,
}

impl Edges {
    pub fn at(blockers: &[Blocker], seconds: f32) -> Self {
        let (mut all, mut points) = (Vec::with_capacity(4 * blockers.len()), Vec::new());
        let [stone, _] = [BlockerKind::Stone, BlockerKind::Ember].map(|kind| {
            for blocker in blockers.iter().filter(|blocker| blocker.kind == kind) {
                points.splice(.., blocker.points_at(seconds));
                all.extend(plane::edges(&points));
            }
            all.len()
        });
        Self { all, stone }
    }
}

/// The lantern and the blockers at one moment, which between them settle everything else.
pub struct Light<'a> {
    pub lantern: Vec2,
    puzzle: &'a Puzzle,
    seconds: f32,
    /// Moving blockers are placed only if something asks, and on plain ground nothing does.
    moved: OnceCell<Edges>,
}

impl Puzzle {
    pub fn light(&self, state: &State) -> Light<'_> {
        self.light_at(state.lantern, state.clock as f32 * DT)
    }

    /// `seconds` is the time since the walkers set off.
    pub fn light_at(&self, lantern: Vec2, seconds: f32) -> Light<'_> {
        Light { lantern, puzzle: self, seconds, moved: OnceCell::new() }
    }

    /// Whether a gate or a bridge is there, solid or not.
    pub fn has_span_at(&self, point: Vec2) -> bool {
        self.crystals
            .iter()
            .any(|crystal| covers(crystal.gate, point) || covers(crystal.bridge, point))
    }

    /// How far the slowest blocker is through its motion, from 0 to 1.
    pub fn phase(&self, state: &State) -> f32 {
        self.period.map_or(0.0, |period| (state.clock as f32 * DT / period).fract())
    }

    /// Roughly what a tick costs to simulate, where the plainest costs 4.
    pub fn tick_cost(&self) -> u64 {
        let (edges, moving) = (self.edges.all.len(), usize::from(self.period.is_some()));
        (2 + self.walkers * (2 + edges * (1 + self.crystals.len() / 4) / 12)
            + moving * (3 + edges / 2)
            + self.field.len() / 8) as u64
    }
}

impl Light<'_> {
    fn edges(&self) -> &Edges {
        match self.puzzle.period {
            Some(_) => self.moved.get_or_init(|| Edges::at(&self.puzzle.blockers, self.seconds)),
            None => &self.puzzle.edges,
        }
    }

    /// The edges whose shadows hide a world.
    pub fn edges_hiding(&self, world: World) -> &[Edge] {
        let Edges { all, stone } = self.edges();
        &all[..[0, *stone, all.len()][world as usize]]
    }

    pub fn world_at(&self, point: Vec2) -> World {
        let Edges { all, stone } = self.edges();
        match all.iter().position(|&edge| plane::hides(edge, self.lantern, point)) {
            Some(index) if index < *stone => World::Water,
            Some(_) => World::Lava,
            None => World::Winter,
        }
    }

    pub fn lights(&self, crystal: &Crystal) -> bool {
        self.world_at(crystal.at) == crystal.world
    }

    /// The map's sides are walls, and it is open above and below.
    pub fn matter_at(&self, point: Vec2) -> Matter {
        let Puzzle { tiles, crystals, .. } = self.puzzle;
        let bars = |crystal: &Crystal| {
            (covers(crystal.gate, point) && !self.lights(crystal))
                || (covers(crystal.bridge, point) && self.lights(crystal))
        };
        if point.x < 0.0 || point.x >= tiles.size().x as f32 || crystals.iter().any(bars) {
            return Matter::Solid;
        }
        match tiles.get(point.floor().as_ivec2()).unwrap_or(&Tile::Air).matters() {
            [water, lava, winter] if water == lava && lava == winter => water,
            matters => matters[self.world_at(point) as usize],
        }
    }
}

fn covers(span: Option<[f32; 4]>, point: Vec2) -> bool {
    span.is_some_and(|[x, y, w, h]| (x..x + w).contains(&point.x) && (y..y + h).contains(&point.y))
}
