//! The area damage that is dealt in one tick, by the cell and the place in its stack.

use super::{Defence, Heading, Slot, centre};
use glam::{IVec2, Vec2, ivec2};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Harm(BTreeMap<([i32; 2], usize), Blow>);

#[derive(Clone, Copy, Default)]
pub struct Blow {
    /// It hurts boxes.
    pub by_attackers: f32,
    /// It hurts enemies, but for those that fly.
    pub by_defenders: f32,
    /// The way that it pushes.
    pub push: Option<Heading>,
}

impl Harm {
    pub fn at(&mut self, cell: IVec2, index: usize) -> &mut Blow {
        self.0.entry((cell.into(), index)).or_default()
    }

    pub fn to_enemies(&self, cell: IVec2) -> f32 {
        self.0.get(&(cell.into(), 0)).map_or(0.0, |blow| blow.by_defenders)
    }

    /// From the top of each stack down, so that a box that breaks moves none still to be hurt.
    pub fn to_boxes(&self) -> impl Iterator<Item = (Slot, &Blow)> {
        self.0.iter().rev().map(|(&(cell, index), blow)| (Slot { cell: cell.into(), index }, blow))
    }
}

impl Defence {
    /// The cells of the map whose middles are within `radius` of a point.
    pub fn cells_near(&self, point: Vec2, radius: f32) -> impl Iterator<Item = IVec2> + use<> {
        let min = (point - radius).as_ivec2().max(IVec2::ZERO);
        let max = (point + radius).as_ivec2().min(self.ground.size() - 1);
        let square = (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| ivec2(x, y)));
        square.filter(move |&cell| centre(cell).distance_squared(point) <= radius * radius)
    }
}
