//! A lens beside a blit of the same area. Neither is a screen, so each is timed by itself.

use crate::kit::gfx::{Blit, Clear, Counts, Gfx};
use crate::kit::sim::Fault;
use crate::techniques::lens::{self, Lens};
use glam::Vec2;

/// The lens's radius, as a share of the picture's height.
const RADIUS: f32 = 0.4;

pub fn lens(gfx: &mut Gfx, blit: &Blit) -> Result<Counts, Fault> {
    let size = gfx.size().as_vec2();
    let lens =
        Lens { centre: size / 2.0, radius: RADIUS * size.y, power: 1.8, bend: lens::GLASS, size };
    gfx.begin(None, Clear::Nothing);
    lens::draw(gfx, &lens.mesh(), blit.texture());
    gfx.end_frame()
}

/// Blits a square that has as many pixels as the lens.
pub fn same_area(gfx: &mut Gfx, blit: &Blit) -> Result<Counts, Fault> {
    let side = RADIUS * gfx.size().y as f32 * lens::area().sqrt();
    Ok(blit.draw_part(Vec2::splat(side)))
}
