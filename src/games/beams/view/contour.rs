//! Turns a region of square tiles into a shape with rounded, uneven edges, by marching squares.
//!
//! The tiles are blurred, and sampled on a grid that is finer than they are. A sample's value is
//! positive inside the region, and negative outside. Four neighbouring samples make a square, and the
//! outline crosses each side of a square whose two ends differ in sign.

use super::noise::wobble;
use crate::kit::gfx::{Color, Painter};
use crate::kit::ui::Rect;
use glam::{IVec2, Vec2, ivec2, vec2};
use std::collections::BTreeMap;

const SAMPLES_PER_CELL: f32 = 3.0;
/// The blur reaches this many cells each way, which makes it about the radius of a corner.
const ROUNDING: f32 = 0.3;
/// An edge strays by up to this many cells. The rules' edges are straight, so it must stay slight.
const ROUGHNESS: Vec2 = vec2(0.09, 0.035);
/// A sample has this value where no tile of the region is near.
const WHOLLY_OUTSIDE: f32 = -0.5;

pub struct Contour {
    /// These convex pieces together fill the shape.
    pieces: Vec<Vec<Vec2>>,
    /// Each outline is a closed loop that has the inside on its right, as seen with y down.
    pub outlines: Vec<Vec<Vec2>>,
}

impl Contour {
    /// Traces the shape of the cells that are `inside`, and closes it off just beyond `area`.
    pub fn trace(area: Rect, inside: impl Fn(IVec2) -> bool) -> Self {
        let first = ((area.point() - 1.0) * SAMPLES_PER_CELL).floor().as_ivec2();
        let last = ((area.point() + area.size() + 1.0) * SAMPLES_PER_CELL).ceil().as_ivec2();

        let mut march = March::default();
        let mut upper_row = sample_row(first.y, first, last, &inside);
        for y in first.y..last.y {
            let lower_row = sample_row(y + 1, first, last, &inside);
            march.along_row(&upper_row, &lower_row);
            upper_row = lower_row;
        }
        Self { pieces: march.pieces, outlines: join_into_loops(march.links) }
    }

    pub fn fill(&self, paint: &mut Painter, color_at: impl Fn(Vec2) -> Color) {
        for piece in &self.pieces {
            paint.shaded(piece.iter().map(|&point| (point, color_at(point))));
        }
    }
}

#[derive(Clone, Copy)]
struct Sample {
    /// This is its column and its row in the grid of samples.
    index: IVec2,
    value: f32,
}

impl Sample {
    fn point(self) -> Vec2 {
        point_of_sample(self.index)
    }

    fn is_inside(self) -> bool {
        self.value > 0.0
    }
}

fn point_of_sample(index: IVec2) -> Vec2 {
    (index.as_vec2() + 0.5) / SAMPLES_PER_CELL
}

/// Samples one row of the grid that runs from `first` to `last`. The grid's border counts as outside,
/// so that every outline closes.
fn sample_row(y: i32, first: IVec2, last: IVec2, inside: &impl Fn(IVec2) -> bool) -> Vec<Sample> {
    let mut row = Vec::new();
    for x in first.x..=last.x {
        let index = ivec2(x, y);
        let is_border = x == first.x || x == last.x || y == first.y || y == last.y;
        let share = if is_border { 0.0 } else { share_inside(point_of_sample(index), inside) };
        row.push(Sample { index, value: WHOLLY_OUTSIDE + share });
    }
    row
}

/// Returns how much of a small box round `point` is inside, from 0 to 1.
fn share_inside(point: Vec2, inside: &impl Fn(IVec2) -> bool) -> f32 {
    let jitter = vec2(wobble(point.y * 1.9 + point.x), wobble(point.x * 1.7 + point.y * 3.0));
    let centre = point + ROUGHNESS * jitter;

    // The box starts in one cell, and a share of it may spill into the next cell across, or down.
    let corner = (centre - ROUNDING).floor();
    let spill = ((centre + ROUNDING - corner - 1.0) / (2.0 * ROUNDING)).max(Vec2::ZERO);

    let value_at = |x, y| if inside(corner.as_ivec2() + ivec2(x, y)) { 1.0 } else { 0.0 };
    let upper = mix(value_at(0, 0), value_at(1, 0), spill.x);
    let lower = mix(value_at(0, 1), value_at(1, 1), spill.x);
    mix(upper, lower, spill.y)
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A side is known by the sum of its two samples' indices, which is the same from both its squares.
type SideId = [i32; 2];

/// A crossing is where the outline passes through a side of a square.
struct Crossing {
    side: SideId,
    point: Vec2,
    /// This is set if the side, followed clockwise, runs from the inside to the outside.
    leaves_shape: bool,
}

/// A link is one step of an outline: its point on one side, and the side that it goes to next.
struct Link {
    point: Vec2,
    next_side: SideId,
}

/// This gathers what is found while marching over the squares.
#[derive(Default)]
struct March {
    pieces: Vec<Vec<Vec2>>,
    links: BTreeMap<SideId, Link>,
}

impl March {
    /// Visits the squares between two rows of samples.
    fn along_row(&mut self, upper: &[Sample], lower: &[Sample]) {
        // A run of squares that are wholly inside becomes one piece, which saves triangles.
        let mut run_start = None;
        for column in 0..upper.len() - 1 {
            let square = [upper[column], upper[column + 1], lower[column + 1], lower[column]];
            if square.iter().all(|corner| corner.is_inside()) {
                run_start.get_or_insert(column);
                continue;
            }

            if let Some(start) = run_start.take() {
                let run = [upper[start], upper[column], lower[column], lower[start]];
                self.pieces.push(run.map(Sample::point).to_vec());
            }
            self.cut_square(square);
        }
    }

    /// Adds the part of a square that is inside, and its steps of outline. The corners go clockwise.
    fn cut_square(&mut self, corners: [Sample; 4]) {
        let mut piece = Vec::new();
        let mut crossings = Vec::new();
        for (index, &from) in corners.iter().enumerate() {
            let to = corners[(index + 1) % corners.len()];
            if from.is_inside() {
                piece.push(from.point());
            }
            if from.is_inside() != to.is_inside() {
                // The outline is where the value would be zero, if it changed evenly along the side.
                let point = from.point().lerp(to.point(), from.value / (from.value - to.value));
                let side = (from.index + to.index).to_array();
                piece.push(point);
                crossings.push(Crossing { side, point, leaves_shape: from.is_inside() });
            }
        }

        for (index, crossing) in crossings.iter().enumerate() {
            if crossing.leaves_shape {
                let next_side = crossings[(index + 1) % crossings.len()].side;
                self.links.insert(crossing.side, Link { point: crossing.point, next_side });
            }
        }
        if piece.len() > 2 {
            self.pieces.push(piece);
        }
    }
}

/// Follows the links from side to side, using each up, until every outline has closed.
fn join_into_loops(mut links: BTreeMap<SideId, Link>) -> Vec<Vec<Vec2>> {
    let mut outlines = Vec::new();
    while let Some((_, first)) = links.pop_first() {
        let mut outline = vec![first.point];
        let mut side = first.next_side;
        while let Some(link) = links.remove(&side) {
            outline.push(link.point);
            side = link.next_side;
        }
        outlines.push(outline);
    }
    outlines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_drawn_ground_is_where_the_walker_stands() {
        let in_block = |cell: IVec2| (2..12).contains(&cell.x) && (5..8).contains(&cell.y);
        let contour = Contour::trace(Rect::new(0.0, 0.0, 16.0, 10.0), in_block);
        assert_eq!(contour.outlines.len(), 1);

        let mut top = contour.outlines[0].clone();
        top.retain(|point| point.y < 6.0 && point.x > 2.5 && point.x < 11.5);
        assert!(top.len() > 20);
        for point in top {
            assert!((point.y - 5.0).abs() < 0.05, "{point}");
        }
    }
}
