//! Small aids to painting that several parts of the view share.

use crate::kit::geometry::plane::Edge;
use crate::kit::gfx::{Color, Painter, Tint};
use crate::kit::ui::Rect;
use glam::Vec2;
use std::ops::RangeInclusive;

const DASHES_PER_CELL: f32 = 1.6;
const MOST_DASHES: f32 = 60.0;
const DASH_WIDTH: f32 = 0.06;

/// Returns the points of a shape that is given as offsets from `origin`.
pub fn placed_at(origin: Vec2, offsets: &[[f32; 2]]) -> Vec<Vec2> {
    offsets.iter().map(|&offset| origin + Vec2::from(offset)).collect()
}

/// Things that repeat across the picture stand in numbered slots, `spacing` cells apart. This
/// returns the numbers of the slots that are in `area`, and of the first beyond each side.
pub fn slots_across(area: Rect, spacing: f32) -> RangeInclusive<i32> {
    let first = (area.x / spacing).floor() as i32;
    let last = (area.right() / spacing).ceil() as i32;
    first..=last
}

pub fn fill_rect(paint: &mut Painter, area: Rect, color: Color) {
    paint.gradient(area, color, color);
}

/// Paints a line that is about a pixel wide, to hide the jagged edge of a shape that has no fringe.
pub fn smooth_edge(paint: &mut Painter, points: &[Vec2], color: Color) {
    let reach = paint.pixel * 1.3;
    let clear = color.fade(0.0);
    paint.ribbon(points, false, &[(-reach, clear), (0.0, color), (reach, clear)]);
}

/// Hides the jagged edge of a shape that lies to the right of `points`, as seen with y down. It
/// takes half the triangles of [`smooth_edge`], but `color` must be the shape's own.
pub fn fringe_on_left(paint: &mut Painter, points: &[Vec2], color: Color) {
    let reach = paint.pixel * 1.3;
    paint.ribbon(points, false, &[(-reach, color.fade(0.0)), (0.0, color)]);
}

pub fn dashed_line(paint: &mut Painter, [from, to]: Edge, color: Color) {
    let count = (from.distance(to) * DASHES_PER_CELL).round().clamp(1.0, MOST_DASHES);
    for dash in 0..count as u32 {
        let start = from.lerp(to, (dash as f32 + 0.25) / count);
        let end = from.lerp(to, (dash as f32 + 0.75) / count);
        paint.line(&[start, end], DASH_WIDTH, color);
    }
}
