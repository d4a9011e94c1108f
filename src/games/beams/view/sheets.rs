//! A world is a stack of paper cut-outs.

use crate::games::beams::level::{Hour, World};
use crate::kit::gfx::{Geometry, Painter};
use crate::kit::ui::Rect;
use crate::techniques::layers;

/// From back to front. The land begins with the pools.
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
    painters: [Painter; COUNT],
}

impl Sheets {
    pub fn new(area: Rect, pixel: f32) -> Self {
        let size = area.size().min(glam::Vec2::splat(240.0));
        let corner = area.center() - size / 2.0;
        Self {
            area: Rect::new(corner.x, corner.y, size.x, size.y),
            painters: std::array::from_fn(|_| Painter::new(layers::DEPTH, pixel)),
        }
    }

    pub fn on(&mut self, sheet: Sheet) -> &mut Painter {
        &mut self.painters[sheet as usize]
    }

    /// What is behind the land, and the rest.
    pub fn finish(self, hour: Hour, world: World) -> [Geometry; 2] {
        let mut parts: [Geometry; 2] = Default::default();
        for (index, painter) in self.painters.iter().enumerate() {
            parts[usize::from(index >= Sheet::Pools as usize)].append(&painter.geometry);
        }
        super::hour::tint(&mut parts[0], hour, world);
        parts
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
