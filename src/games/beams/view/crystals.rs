//! Paints the crystals, with their gates and bridges. They belong to no world, and are drawn over
//! all three.

use super::palette::{self, INK};
use super::shapes::{dashed_line, placed_at};
use crate::games::beams::level::{Crystal, Slab, World};
use crate::kit::geometry::plane;
use crate::kit::gfx::{Color, Painter, Tint, WHITE};
use crate::kit::ui::Rect;
use glam::{Vec2, vec2};

const GEM: [[f32; 2]; 6] =
    [[0.0, -0.72], [0.44, -0.28], [0.44, 0.28], [0.0, 0.72], [-0.44, 0.28], [-0.44, -0.28]];
const FLAME: [[f32; 2]; 5] = [[0.05, -0.38], [0.23, 0.1], [0.12, 0.3], [-0.12, 0.3], [-0.23, 0.08]];

const BARS_PER_CELL: f32 = 2.0;
const MOST_BARS: f32 = 64.0;
/// These lengths are in cells.
const SLAB_ROUNDING: f32 = 0.12;
const PIP_SPACING: f32 = 0.28;

/// Returns how each crystal looks. `glows` says how far each has lit up, from 0 to 1.
pub fn looks<'a>(crystals: &'a [Crystal], glows: &[f32]) -> Vec<CrystalLook<'a>> {
    let mut looks = Vec::new();
    for (index, (crystal, &glow)) in crystals.iter().zip(glows).enumerate() {
        let color = palette::of(crystal.world).crystal;
        let pips = if crystals.len() > 1 { Some(index + 1) } else { None };
        looks.push(CrystalLook { crystal, color, glow, pips });
    }
    looks
}

/// This says how one crystal looks in this frame.
pub struct CrystalLook<'a> {
    crystal: &'a Crystal,
    color: Color,
    glow: f32,
    /// Where there are several crystals, each is tagged with its own number of pips, and so are its
    /// gate and its bridge.
    pips: Option<usize>,
}

impl CrystalLook<'_> {
    /// Paints the light round the gem. It pulses, so it is the one part that changes in every frame.
    pub fn paint_halo(&self, paint: &mut Painter, time: f32) {
        let pulse = 0.9 + 0.1 * (time * 6.0).sin();
        let color = self.color.fade(0.25 + 0.6 * self.glow);
        paint.glow(self.crystal.at, 0.9 + self.glow * pulse, color);
    }

    pub fn paint(&self, paint: &mut Painter) {
        if let Some(gate) = self.crystal.gate {
            self.paint_slab(paint, gate, 1.0 - self.glow);
        }
        if let Some(bridge) = self.crystal.bridge {
            self.paint_slab(paint, bridge, self.glow);
        }
        self.paint_gem(paint);
    }

    /// Paints a gate or a bridge, with a wire to the crystal. `solidity` runs from 0 to 1.
    fn paint_slab(&self, paint: &mut Painter, slab: Slab, solidity: f32) {
        let area = Rect::new(slab.top_left.x, slab.top_left.y, slab.size.x, slab.size.y);
        let wire = [self.crystal.at, area.center().with_y(area.y)];
        dashed_line(paint, wire, self.color.fade(0.6 + 0.4 * self.glow));

        let fill = INK.lerp(self.color, 0.25).fade(0.12 + 0.76 * solidity);
        paint.rounded(area, SLAB_ROUNDING, fill);
        self.paint_bars(paint, area, solidity);

        let frame_width = 0.05 + 0.04 * solidity;
        paint.rounded_outline(area, SLAB_ROUNDING, 0.14, INK.fade(0.5));
        paint.rounded_outline(area, SLAB_ROUNDING, frame_width, self.color.lerp(WHITE, 0.4));
        self.paint_tag(paint, area.center());
    }

    /// Paints bars across a slab, like the rungs of a ladder. They shrink to dots as it opens.
    fn paint_bars(&self, paint: &mut Painter, area: Rect, solidity: f32) {
        let along = if area.h > area.w { Vec2::Y } else { Vec2::X };
        let length = area.size().max_element();
        let breadth = area.size().min_element();
        let half_bar = along.perp() * (breadth / 2.0 - 0.12) * (0.12 + 0.88 * solidity);
        let color = self.color.fade(0.5 + 0.5 * solidity);

        let bars = (length * BARS_PER_CELL).min(MOST_BARS) as u32;
        for bar in 0..bars {
            let from_centre = (bar as f32 + 0.5) / BARS_PER_CELL - length / 2.0;
            let middle = area.center() + along * from_centre;
            paint.line(&[middle - half_bar, middle + half_bar], 0.13, color);
        }
    }

    /// An unlit gem is dark with bright lines, and a lit one is bright with dark lines.
    fn paint_gem(&self, paint: &mut Painter) {
        let centre = self.crystal.at;
        let gem = placed_at(centre, &GEM);
        let line_color = self.color.lerp(INK, self.glow);
        paint.polygon(&gem, INK.lerp(self.color, 0.2 + 0.8 * self.glow));
        paint.outline(&gem, 0.08, line_color);

        self.paint_tag(paint, centre + vec2(0.0, 1.0));
        emblem(paint, self.crystal.world, centre, line_color);
    }

    /// Paints the crystal's pips in a row on a plate, if it has any.
    fn paint_tag(&self, paint: &mut Painter, centre: Vec2) {
        let Some(pips) = self.pips else { return };
        let width = PIP_SPACING * pips as f32;
        let plate = Rect::new(centre.x - width / 2.0 - 0.07, centre.y - 0.2, width + 0.14, 0.4);
        paint.rounded(plate, 0.2, INK);

        for pip in 0..pips {
            let x = (pip as f32 + 0.5) * PIP_SPACING - width / 2.0;
            paint.disc(centre + vec2(x, 0.0), 0.1, self.color);
        }
    }
}

/// Paints waves, a flame or a snowflake, so that colour is not the only sign of a crystal's world.
fn emblem(paint: &mut Painter, world: World, centre: Vec2, color: Color) {
    match world {
        World::Water => {
            for y in [-0.1, 0.14] {
                let wave =
                    [[-0.26, y + 0.05], [-0.09, y - 0.06], [0.09, y + 0.05], [0.26, y - 0.06]];
                paint.line(&placed_at(centre, &wave), 0.08, color);
            }
        }
        World::Lava => paint.polygon(&placed_at(centre, &FLAME), color),
        World::Winter => {
            for direction in plane::circle(3, 1.57) {
                let arm = direction * 0.3;
                paint.line(&[centre - arm, centre + arm], 0.08, color);
            }
        }
    }
}
