//! Paints the lantern, and the outline of the field that it may move in.

use super::palette::{EMBER, GOLD, INK};
use super::shapes::{dashed_line, placed_at};
use crate::kit::geometry::plane;
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use glam::{Vec2, vec2};

/// A middle grey shows both on a dark world and on a light one.
const FIELD_OUTLINE: Color = hex(0x7d8cb8);

const GLASS: [[f32; 2]; 6] =
    [[-0.22, -0.3], [0.22, -0.3], [0.33, 0.02], [0.2, 0.34], [-0.2, 0.34], [-0.33, 0.02]];
const LID: [[f32; 2]; 4] = [[-0.32, -0.28], [-0.08, -0.5], [0.08, -0.5], [0.32, -0.28]];
const BASE: [[f32; 2]; 2] = [[-0.26, 0.38], [0.26, 0.38]];

pub fn paint_field(paint: &mut Painter, field: &[Vec2]) {
    for edge in plane::edges(field) {
        dashed_line(paint, edge, FIELD_OUTLINE.fade(0.8));
    }
}

pub fn paint(paint: &mut Painter, centre: Vec2, time: f32) {
    let halo_radius = 1.7 + 0.08 * (time * 5.0).sin();
    paint.glow(centre, halo_radius, GOLD.fade(0.9));

    let glass = placed_at(centre, &GLASS);
    let flame_radii = vec2(0.13, 0.19 + 0.02 * (time * 13.0).sin());
    paint.polygon(&glass, EMBER.lerp(GOLD, 0.6));
    paint.ellipse(centre + vec2(0.0, 0.03), flame_radii, WHITE);
    paint.outline(&glass, 0.06, INK);

    let handle = centre + vec2(0.0, -0.58);
    paint.polygon(&placed_at(centre, &LID), INK);
    paint.line(&placed_at(centre, &BASE), 0.1, INK);
    paint.ring(handle, 0.11, 0.05, INK);
}
