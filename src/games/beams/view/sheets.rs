//! A world is painted as a stack of paper cut-outs. Each sheet has a painter of its own, so things
//! can be painted in any order, and still come out in front of or behind each other.

use super::hour;
use crate::games::beams::level::{Hour, World};
use crate::kit::gfx::{Geometry, Painter};
use crate::kit::ui::Rect;
use crate::techniques::layers;
use glam::Vec2;

/// At most this many cells are painted each way, so that a very wide or tall window is not slow.
const LARGEST_AREA: f32 = 240.0;

/// The sheets are listed from back to front.
#[derive(Clone, Copy)]
pub enum Sheet {
    Sky,
    Far,
    Middle,
    Near,
    Pools,
    /// This holds the ground that is solid in one world alone: reef, basalt and drift.
    OwnGround,
    Rock,
    Houses,
}

const SHEET_COUNT: usize = Sheet::Houses as usize + 1;

pub struct Sheets {
    /// This part of the map is to be painted. It is in cells, and may reach beyond the map.
    pub area: Rect,
    painters: [Painter; SHEET_COUNT],
}

/// This is a stack of sheets, merged into the two meshes that a layer is drawn from.
pub struct MergedSheets {
    /// The scenery is all that lies behind the pools. It has no effect on play.
    pub scenery: Geometry,
    pub land: Geometry,
}

impl Sheets {
    /// `visible` is the part of the map that is in view, and `pixel` the size of a pixel in cells.
    pub fn new(visible: Rect, pixel: f32) -> Self {
        Self {
            area: Self::painted_part(visible),
            painters: std::array::from_fn(|_| Painter::new(layers::DEPTH, pixel)),
        }
    }

    /// Returns the part of what is `visible` that gets painted. In any usual window that is all of it.
    pub fn painted_part(visible: Rect) -> Rect {
        let size = visible.size().min(Vec2::splat(LARGEST_AREA));
        let corner = visible.center() - size / 2.0;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Returns the painter that paints on a sheet.
    pub fn on(&mut self, sheet: Sheet) -> &mut Painter {
        &mut self.painters[sheet as usize]
    }

    /// Merges the sheets, and tints the scenery for the hour.
    pub fn merge(self, hour: Hour, world: World) -> MergedSheets {
        let (behind_pools, from_pools) = self.painters.split_at(Sheet::Pools as usize);
        let mut scenery = join(behind_pools);
        hour::tint(&mut scenery, hour, world);
        MergedSheets { scenery, land: join(from_pools) }
    }
}

fn join(painters: &[Painter]) -> Geometry {
    let mut joined = Geometry::default();
    for painter in painters {
        joined.append(&painter.geometry);
    }
    joined
}
