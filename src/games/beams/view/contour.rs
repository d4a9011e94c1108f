//! Turns a region of square tiles into a shape with rounded, uneven edges, by marching squares.

use super::sheets::wave;
use crate::kit::gfx::{Color, Painter};
use crate::kit::ui::Rect;
use glam::{IVec2, Vec2, ivec2, vec2};
use std::collections::BTreeMap;

/// Samples across a tile.
const SAMPLES: f32 = 3.0;
/// Half the side of the box that blurs the tiles, and so about the radius of a corner.
const ROUNDING: f32 = 0.3;
/// How far an edge strays. The sim's edges are straight, so this must stay slight.
const ROUGHNESS: Vec2 = vec2(0.09, 0.035);

pub struct Shape {
    pub area: Rect,
    /// Convex pieces that together fill it.
    pieces: Vec<Vec<Vec2>>,
    /// Closed loops, each with the inside on its right, as seen with y down.
    pub outlines: Vec<Vec<Vec2>>,
}

impl Shape {
    /// The shape of the tiles that are `inside`, closed off just beyond `area`.
    pub fn trace(area: Rect, inside: impl Fn(IVec2) -> bool) -> Self {
        let first = ((area.point() - 1.0) * SAMPLES).floor().as_ivec2();
        let last = ((area.point() + area.size() + 1.0) * SAMPLES).ceil().as_ivec2();
        let point = |sample: IVec2| (sample.as_vec2() + 0.5) / SAMPLES;
        let row = |y: i32| -> Vec<f32> {
            let within = |sample: IVec2| sample.cmpgt(first).all() && sample.cmplt(last).all();
            let samples = (first.x..=last.x).map(|x| ivec2(x, y));
            samples
                .map(|at| if within(at) { cover(point(at), &inside) - 0.5 } else { -0.5 })
                .collect()
        };

        let mut pieces = Vec::new();
        // From the side of a square where the outline comes in, to its point and the side it leaves by.
        let mut links = BTreeMap::new();
        let mut below = row(first.y);
        for y in first.y..last.y {
            let above = std::mem::replace(&mut below, row(y + 1));
            let mut run_start = None;
            for (i, x) in (first.x..last.x).enumerate() {
                let corners = [ivec2(x, y), ivec2(x + 1, y), ivec2(x + 1, y + 1), ivec2(x, y + 1)];
                let values = [above[i], above[i + 1], below[i + 1], below[i]];
                if values.iter().all(|value| *value > 0.0) {
                    run_start.get_or_insert(x);
                    continue;
                }
                if let Some(start) = run_start.take() {
                    pieces.push(
                        [ivec2(start, y), corners[0], corners[3], ivec2(start, y + 1)]
                            .map(point)
                            .into(),
                    );
                }
                let (mut piece, mut crossings) = (Vec::new(), Vec::new());
                for (a, b) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
                    piece.extend((values[a] > 0.0).then(|| point(corners[a])));
                    if (values[a] > 0.0) != (values[b] > 0.0) {
                        let at = point(corners[a])
                            .lerp(point(corners[b]), values[a] / (values[a] - values[b]));
                        piece.push(at);
                        crossings.push(((corners[a] + corners[b]).to_array(), at, values[a] > 0.0));
                    }
                }
                for (k, &(side, at, leaving)) in crossings.iter().enumerate() {
                    links.extend(
                        leaving.then(|| (side, (at, crossings[(k + 1) % crossings.len()].0))),
                    );
                }
                pieces.extend((piece.len() > 2).then_some(piece));
            }
        }
        Self { area, pieces, outlines: chain(links) }
    }

    pub fn fill(&self, paint: &mut Painter, color: impl Fn(Vec2) -> Color) {
        for piece in &self.pieces {
            paint.shaded(piece.iter().map(|&at| (at, color(at))));
        }
    }
}

/// The share of a small box round `point` that is inside, with the box nudged for roughness.
fn cover(point: Vec2, inside: impl Fn(IVec2) -> bool) -> f32 {
    let point = point
        + ROUGHNESS * vec2(wave(point.y * 1.9 + point.x), wave(point.x * 1.7 + point.y * 3.0));
    let corner = (point - ROUNDING).floor();
    let spill = ((point + ROUNDING - corner - 1.0) / (2.0 * ROUNDING)).max(Vec2::ZERO);
    let at = |x, y| f32::from(inside(corner.as_ivec2() + ivec2(x, y)));
    let across = |y| at(0, y) + (at(1, y) - at(0, y)) * spill.x;
    across(0) + (across(1) - across(0)) * spill.y
}

fn chain(mut links: BTreeMap<[i32; 2], (Vec2, [i32; 2])>) -> Vec<Vec<Vec2>> {
    let mut outlines = Vec::new();
    while let Some((_, first)) = links.pop_first() {
        let steps = std::iter::successors(Some(first), |(_, next)| links.remove(next));
        outlines.push(steps.map(|(at, _)| at).collect());
    }
    outlines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_drawn_ground_is_where_the_walker_stands() {
        let block = |cell: IVec2| (2..12).contains(&cell.x) && (5..8).contains(&cell.y);
        let shape = Shape::trace(Rect::new(0.0, 0.0, 16.0, 10.0), block);
        assert_eq!(shape.outlines.len(), 1);
        let top: Vec<_> =
            shape.outlines[0].iter().filter(|at| at.y < 6.0 && (at.x - 7.0).abs() < 4.5).collect();
        assert!(top.len() > 20 && top.iter().all(|at| (at.y - 5.0).abs() < 0.05));
    }
}
