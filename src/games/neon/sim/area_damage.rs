//! Damage that falls on a place, such as a bite, a blast or a landing box. It is gathered through
//! one tick, and dealt at the end of it to whatever is there.

use super::{Defence, Heading, Slot, centre};
use glam::{IVec2, Vec2, ivec2};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct AreaDamage {
    to_boxes: BTreeMap<SlotKey, BoxDamage>,
    /// The key is a cell, as an array because vectors cannot be sorted.
    to_walkers: BTreeMap<[i32; 2], f32>,
}

/// This is a [`Slot`] in a form that can be sorted: by x, then by y, then up the stack.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SlotKey {
    cell: [i32; 2],
    index: usize,
}

#[derive(Clone, Copy, Default)]
pub struct BoxDamage {
    pub amount: f32,
    /// If the box breaks, the stack on it topples this way.
    pub push: Option<Heading>,
}

impl AreaDamage {
    fn box_entry(&mut self, slot: Slot) -> &mut BoxDamage {
        let key = SlotKey { cell: slot.cell.to_array(), index: slot.index };
        self.to_boxes.entry(key).or_default()
    }

    pub fn add_to_box(&mut self, slot: Slot, amount: f32) {
        self.box_entry(slot).amount += amount;
    }

    /// Adds damage that comes from one side. If several blows push a box, the last one counts.
    pub fn push_box(&mut self, slot: Slot, amount: f32, push: Heading) {
        let damage = self.box_entry(slot);
        damage.amount += amount;
        damage.push = Some(push);
    }

    /// Adds damage for every enemy in a cell, apart from flyers.
    pub fn add_to_walkers(&mut self, cell: IVec2, amount: f32) {
        *self.to_walkers.entry(cell.to_array()).or_default() += amount;
    }

    pub fn to_walkers_in(&self, cell: IVec2) -> f32 {
        self.to_walkers.get(&cell.to_array()).copied().unwrap_or(0.0)
    }

    /// Lists each stack from the top down, so that a box that breaks moves none still to be hurt.
    pub fn to_boxes(&self) -> impl Iterator<Item = (Slot, BoxDamage)> {
        let top_down = self.to_boxes.iter().rev();
        top_down.map(|(key, &damage)| (Slot { cell: key.cell.into(), index: key.index }, damage))
    }
}

impl Defence {
    /// Returns the cells of the map whose middles are within `radius` of a point.
    pub fn cells_near(&self, point: Vec2, radius: f32) -> impl Iterator<Item = IVec2> + use<> {
        let min = (point - radius).as_ivec2().max(IVec2::ZERO);
        let max = (point + radius).as_ivec2().min(self.ground.size() - 1);

        let square = (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| ivec2(x, y)));
        square.filter(move |&cell| centre(cell).distance_squared(point) <= radius * radius)
    }
}
