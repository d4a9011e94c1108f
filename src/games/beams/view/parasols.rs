//! Paints a blocker that a walker carries: a striped canopy of the blocker's own shape, on a pole.

use super::palette::{EMBER, GOLD, INK};
use crate::games::beams::level::BlockerKind;
use crate::kit::geometry::plane;
use crate::kit::gfx::{Color, Painter, hex};
use glam::Vec2;

/// A stripe is about this many cells wide, and an edge has no more than this many.
const STRIPE_WIDTH: f32 = 0.45;
const MOST_STRIPES: f32 = 9.0;
const CLOTH_WIDTH: f32 = 0.3;
/// The pole starts this many cells from the walker's middle, so that it does not cross its face.
const BODY_RADIUS: f32 = 0.95;

const POLE: Color = hex(0xd9b88a);
/// Each canopy has the colours of the world in its shade.
const CLOTH: [Color; 2] = [hex(0x12a5b0), hex(0xf2fffd)];
const GLASS: [Color; 2] = [EMBER, GOLD];

/// `holder` is the middle of the walker that carries it.
pub fn paint(paint: &mut Painter, kind: BlockerKind, points: &[Vec2], holder: Vec2) {
    let stripes = if kind == BlockerKind::Ember { GLASS } else { CLOTH };
    let middle = points.iter().sum::<Vec2>() / points.len() as f32;

    if holder.distance(middle) > BODY_RADIUS {
        let pole = [holder + (middle - holder).normalize() * BODY_RADIUS, middle];
        paint.line(&pole, 0.15, INK);
        paint.line(&pole, 0.07, POLE);
    }

    paint.outline(points, CLOTH_WIDTH + 0.12, INK);
    for [from, to] in plane::edges(points) {
        let count = (from.distance(to) / STRIPE_WIDTH).round().clamp(1.0, MOST_STRIPES);
        let aside = (to - from).normalize_or_zero().perp() * CLOTH_WIDTH / 2.0;
        for stripe in 0..count as usize {
            let start = from.lerp(to, stripe as f32 / count);
            let end = from.lerp(to, (stripe + 1) as f32 / count);
            let corners = [start - aside, end - aside, end + aside, start + aside];
            paint.shaded(corners.map(|corner| (corner, stripes[stripe % 2])));
        }
    }
}
