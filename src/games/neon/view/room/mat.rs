//! Models the play mat, which lies under every cell of the map that is not void.

use super::Decor;
use crate::games::neon::level::Ground;
use crate::games::neon::sim::centre;
use crate::games::neon::view::palette::shining;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Geometry, Tint, Vertex, WHITE};
use crate::kit::sim::Grid;
use glam::{IVec2, Vec2};

/// The mat is a thick one, so that the void looks like a drop.
pub const THICKNESS: f32 = 0.55;
/// A bright strip of this width runs round the mat's edge.
const PIPING_WIDTH: f32 = 0.09;
/// The piping lies this far above the mat, so that the two do not flicker through each other.
const PIPING_LIFT: f32 = 0.012;
/// In neon, the mat is filled with this share of its colour, which sets it apart from the void.
const SHINE: f32 = 0.3;

/// A span is an unbroken line of cells, which can be drawn as one face.
struct Span {
    first: IVec2,
    last: IVec2,
}

/// Finds the spans of the cells that are wanted. Each runs in the direction `along`.
fn spans(ground: &Grid<Ground>, along: IVec2, is_wanted: impl Fn(IVec2) -> bool) -> Vec<Span> {
    let mut spans = Vec::new();
    for first in ground.positions() {
        if is_wanted(first) && !is_wanted(first - along) {
            let mut last = first;
            while is_wanted(last + along) {
                last += along;
            }
            spans.push(Span { first, last });
        }
    }
    spans
}

fn is_mat(ground: &Grid<Ground>, cell: IVec2) -> bool {
    ground.get(cell).is_some_and(|ground| *ground != Ground::Void)
}

/// Models the mat's top, with texture coordinates in cells, for the chequer shader.
pub fn top(ground: &Grid<Ground>) -> Geometry {
    let mut top = Geometry::default();
    let color = shining(WHITE, SHINE);
    for Span { first, last } in spans(ground, IVec2::X, |cell| is_mat(ground, cell)) {
        // The rows overlap by a hair. Otherwise cracks would show where a corner meets a side.
        let corners = plane::rectangle(first.as_vec2() - 0.004, last.as_vec2() + 1.004);
        top.fan(corners.map(|at| Vertex { uv: at, ..Vertex::new(lift(at, 0.0), color) }));
    }
    top
}

/// Models the mat's sides, and the piping along them.
pub fn edges(ground: &Grid<Ground>, decor: &Decor) -> Geometry {
    let mut edges = Geometry::default();
    for outward in [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y] {
        let is_edge = |cell| is_mat(ground, cell) && !is_mat(ground, cell + outward);
        for span in spans(ground, outward.perp(), is_edge) {
            add_edge(&mut edges, span, outward.as_vec2(), decor);
        }
    }
    edges
}

fn add_edge(edges: &mut Geometry, span: Span, outward: Vec2, decor: &Decor) {
    let along = outward.perp();
    let start = centre(span.first) - along / 2.0 + outward / 2.0;
    let end = centre(span.last) + along / 2.0 + outward / 2.0;

    let inset = outward * PIPING_WIDTH;
    let piping = [start - inset, end - inset, end, start];
    edges.face(&piping.map(|corner| lift(corner, PIPING_LIFT)), decor.trim.shade(0.8));

    let side = [
        lift(start, PIPING_LIFT),
        lift(end, PIPING_LIFT),
        lift(end, -THICKNESS),
        lift(start, -THICKNESS),
    ];
    // The lamp is to the east, so the sides that face it are brighter.
    edges.face(&side, decor.skirting().shade(0.9 + 0.2 * outward.x));
}
