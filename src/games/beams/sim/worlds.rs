//! Works out which world is real at a point, and what is there in that world.
//!
//! The view makes its masks from the same edges, so what the player sees is what the walker touches.

use super::placing::{BlockerEdges, Placing};
use super::{Puzzle, State, Tile, World};
use crate::games::beams::level::{Blocker, Crystal};
use crate::kit::geometry::plane::{self, Edge};
use glam::Vec2;
use std::cell::OnceCell;

/// Matter is what a walker meets at a point.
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
    pub fn matter_in(self, world: World) -> Matter {
        match (self, world) {
            (Self::Rock, _) => Matter::Solid,
            (Self::Exit, _) => Matter::Exit,
            (Self::Pool, World::Water) => Matter::Liquid,
            (Self::Pool, World::Lava) => Matter::Deadly,
            (Self::Pool, World::Winter) => Matter::Solid,
            (Self::Vent, World::Lava) => Matter::Updraught,
            (Self::Reef, World::Water) => Matter::Solid,
            (Self::Basalt, World::Lava) => Matter::Solid,
            (Self::Drift, World::Winter) => Matter::Solid,
            (Self::Thorns, World::Water | World::Winter) => Matter::Deadly,
            _ => Matter::Empty,
        }
    }

    pub fn is_alike_in_every_world(self) -> bool {
        let in_water = self.matter_in(World::Water);
        in_water == self.matter_in(World::Lava) && in_water == self.matter_in(World::Winter)
    }
}

/// The light is the lantern and the blockers at one moment. Between them they settle which world is
/// real at every point.
pub struct Light<'a> {
    pub lantern: Vec2,
    puzzle: &'a Puzzle,
    placing: Placing,
    /// Blockers that move are placed only when first needed, and on plain rock they never are.
    moved_edges: OnceCell<BlockerEdges>,
}

impl Puzzle {
    pub fn light(&self, state: &State) -> Light<'_> {
        self.light_at(state.lantern, Placing::of(self, state))
    }

    /// Returns the light as a frame shows it, `blend` of the way from one tick to the next.
    pub fn light_between(&self, before: &State, now: &State, blend: f32) -> Light<'_> {
        let placing = Placing::of(self, before).toward(Placing::of(self, now), blend);
        self.light_at(before.lantern.lerp(now.lantern, blend), placing)
    }

    fn light_at(&self, lantern: Vec2, placing: Placing) -> Light<'_> {
        Light { lantern, puzzle: self, placing, moved_edges: OnceCell::new() }
    }
}

impl Light<'_> {
    /// Returns where a blocker's points are, or `None` for a parasol whose walker is home.
    pub fn points_of(&self, blocker: &Blocker) -> Option<Vec<Vec2>> {
        Some(self.placing.points_of(blocker)?.collect())
    }

    /// Returns the edges whose shadows hide a world. Nothing hides water, which lies under the rest.
    pub fn edges_hiding(&self, world: World) -> &[Edge] {
        let edges = self.edges();
        match world {
            World::Water => &[],
            World::Lava => &edges.all[..edges.stone_count],
            World::Winter => &edges.all,
        }
    }

    pub fn world_at(&self, point: Vec2) -> World {
        let edges = self.edges();
        let first_in_the_way =
            edges.all.iter().position(|&edge| plane::hides(edge, self.lantern, point));
        match first_in_the_way {
            Some(index) if index < edges.stone_count => World::Water,
            Some(_) => World::Lava,
            None => World::Winter,
        }
    }

    pub fn lights(&self, crystal: &Crystal) -> bool {
        self.world_at(crystal.at) == crystal.world
    }

    /// The map's sides are walls, and it is open above and below.
    pub fn matter_at(&self, point: Vec2) -> Matter {
        let tiles = &self.puzzle.tiles;
        let is_beside_map = point.x < 0.0 || point.x >= tiles.size().x as f32;
        if is_beside_map || self.has_solid_slab_at(point) {
            return Matter::Solid;
        }

        let tile = tiles.get(point.floor().as_ivec2()).copied().unwrap_or(Tile::Air);
        // Finding the world tests every edge, so it is skipped where any world would do.
        let world =
            if tile.is_alike_in_every_world() { World::Water } else { self.world_at(point) };
        tile.matter_in(world)
    }

    pub fn is_solid(&self, point: Vec2) -> bool {
        self.matter_at(point) == Matter::Solid
    }

    /// Returns whether a shut gate or a raised bridge covers the point.
    fn has_solid_slab_at(&self, point: Vec2) -> bool {
        self.puzzle.crystals.iter().any(|crystal| {
            let in_gate = crystal.gate.is_some_and(|gate| gate.contains(point));
            let in_bridge = crystal.bridge.is_some_and(|bridge| bridge.contains(point));
            (in_gate && !self.lights(crystal)) || (in_bridge && self.lights(crystal))
        })
    }

    fn edges(&self) -> &BlockerEdges {
        if !self.puzzle.has_moving_blockers() {
            return &self.puzzle.edges_at_start;
        }
        self.moved_edges.get_or_init(|| BlockerEdges::at(&self.puzzle.blockers, &self.placing))
    }
}
