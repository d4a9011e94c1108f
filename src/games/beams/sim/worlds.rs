//! Which world is real at a point, and what is there in it. The view's masks are made from the
//! same edges, so what the player sees is what the walker touches.

use super::{Puzzle, Tile};
use crate::kit::geometry::plane::{self, Edge};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum World {
    Water,
    Lava,
    Winter,
}

impl World {
    /// In the order they are drawn.
    pub const ALL: [Self; 3] = [Self::Water, Self::Lava, Self::Winter];
}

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

impl Puzzle {
    /// The edges whose shadows hide a world.
    pub fn edges_hiding(&self, world: World) -> &[Edge] {
        match world {
            World::Water => &[],
            World::Lava => &self.edges[..self.stone_edges],
            World::Winter => &self.edges,
        }
    }

    pub fn world_at(&self, lantern: Vec2, point: Vec2) -> World {
        match self.edges.iter().position(|&edge| plane::hides(edge, lantern, point)) {
            Some(index) if index < self.stone_edges => World::Water,
            Some(_) => World::Lava,
            None => World::Winter,
        }
    }

    /// The map's sides are walls, and it is open above and below.
    pub fn matter_at(&self, lantern: Vec2, point: Vec2) -> Matter {
        if point.x < 0.0 || point.x >= self.tiles.size().x as f32 {
            return Matter::Solid;
        }
        match self.tiles.get(point.floor().as_ivec2()).unwrap_or(&Tile::Air).matters() {
            [water, lava, winter] if water == lava && lava == winter => water,
            matters => matters[self.world_at(lantern, point) as usize],
        }
    }
}
