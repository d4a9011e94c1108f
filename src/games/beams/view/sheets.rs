//! A world is a stack of paper cut-outs, each at a depth of its own.

use crate::kit::gfx::{Geometry, Painter};
use crate::kit::ui::Rect;

/// From back to front.
#[derive(Clone, Copy)]
pub enum Sheet {
    Sky,
    Far,
    Middle,
    Near,
    Pools,
    /// Reef, basalt and drift.
    Shifting,
    Rock,
    Creatures,
}

const COUNT: usize = Sheet::Creatures as usize + 1;

pub struct Sheets {
    /// The cells in view, cut down in an extreme window to a size that is quick to paint.
    pub area: Rect,
    opaque: [Painter; COUNT],
    soft: [Painter; COUNT],
}

impl Sheets {
    pub fn new(area: Rect, pixel: f32) -> Self {
        let size = area.size().min(glam::Vec2::splat(240.0));
        let corner = area.center() - size / 2.0;
        // Soft paint lies a little in front of its sheet, so that the two never fight.
        let painters =
            |front: f32| std::array::from_fn(|i| Painter::new(front - i as f32 / 10.0, pixel));
        Self {
            area: Rect::new(corner.x, corner.y, size.x, size.y),
            opaque: painters(0.95),
            soft: painters(0.9),
        }
    }

    /// For large fills, which must have no fringe.
    pub fn opaque(&mut self, sheet: Sheet) -> &mut Painter {
        &mut self.opaque[sheet as usize]
    }

    /// For whatever is blended.
    pub fn soft(&mut self, sheet: Sheet) -> &mut Painter {
        &mut self.soft[sheet as usize]
    }

    /// The opaque parts from front to back, so that no pixel is filled twice, and the soft parts
    /// from back to front.
    pub fn finish(self) -> (Geometry, Geometry) {
        let (mut opaque, mut soft) = (Geometry::default(), Geometry::default());
        self.opaque.iter().rev().for_each(|sheet| opaque.append(&sheet.geometry));
        self.soft.iter().for_each(|sheet| soft.append(&sheet.geometry));
        (opaque, soft)
    }
}

/// A number from 0 to 1 that looks random, and is always the same for the same two.
pub fn scatter(index: i32, salt: i32) -> f32 {
    crate::kit::sim::Rng::new((index as u64) << 32 ^ salt as u64).unit()
}

/// A gentle wobble from about -1 to 1.
pub fn wave(x: f32) -> f32 {
    x.sin() * 0.55 + (x * 2.3 + 1.7).sin() * 0.3 + (x * 4.1 + 0.4).sin() * 0.15
}
