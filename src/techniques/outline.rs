//! The outline of a tile layer is the list of edges at which its solid cells meet open ones.
//!
//! Shadows and lines of sight are worked out from edges. Four for each solid cell would do, but
//! most of those lie inside walls, and the rest are short pieces of long, straight ones. So each
//! line of the grid is walked once, and a number says what lies on its two sides:
//!
//! ```text
//! side = solid(the cell after the line) − solid(the cell before it)
//! ```
//!
//! An edge starts where that number leaves 0, and ends where it changes again. Its sign says which
//! way the edge runs, so that every edge goes clockwise round what is solid, with y running down.
//!
//! It costs four looks at each cell, once, as a level loads. A room of any size gives four edges.
//! Cells are whole squares, so there are no slopes, and a wall that changes needs a new outline.
//!
//! It draws nothing, so a game's rules may use it too. They then see along the very edges that
//! cast the picture's shadows, with `plane::is_in_sight`.

use crate::kit::geometry::plane::Edge;
use crate::kit::sim::Grid;
use glam::IVec2;

/// Returns the edges round the cells that are `true`. A cell is one unit wide, and the first has
/// its top left corner at (0, 0). All that is off the grid counts as open.
pub fn outline(solid: &Grid<bool>) -> Vec<Edge> {
    let mut edges = Vec::new();
    for y in 0..=solid.size().y {
        walk_line(solid, IVec2::Y * y, IVec2::X, &mut edges);
    }
    for x in 0..=solid.size().x {
        walk_line(solid, IVec2::X * x, IVec2::Y, &mut edges);
    }
    edges
}

/// Adds the edges on the line of the grid that starts at `first`, and goes the way of `along`.
fn walk_line(solid: &Grid<bool>, first: IVec2, along: IVec2, edges: &mut Vec<Edge>) {
    let across = IVec2::ONE - along;
    let solidity = |cell: IVec2| i32::from(solid.get(cell) == Some(&true));

    let mut start = first;
    let mut side_so_far = 0;
    for step in 0..=solid.size().dot(along) {
        let corner = first + along * step;
        let side = solidity(corner) - solidity(corner - across);
        if side == side_so_far {
            continue;
        }
        if side_so_far != 0 {
            let has_solid_on_its_right = along.perp_dot(across * side_so_far) > 0;
            let ends = if has_solid_on_its_right { [start, corner] } else { [corner, start] };
            edges.push(ends.map(|end| end.as_vec2()));
        }
        start = corner;
        side_so_far = side;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::geometry::plane;
    use glam::{Vec2, vec2};

    fn outline_of(rows: &[&str]) -> Vec<Edge> {
        let rows: Vec<String> = rows.iter().map(|&row| row.into()).collect();
        outline(&Grid::from_rows(&rows, 64, &[('#', true), ('.', false)]).unwrap())
    }

    #[test]
    fn it_has_the_fewest_edges_and_goes_clockwise_round_exactly_the_solid_cells() {
        let cases: [(&[&str], usize); 4] = [
            (&["...", "..."], 0),
            (&["####", "####"], 4),
            (&["#####", "#...#", "#####"], 8),
            (&["#.", ".#"], 8),
        ];
        for (rows, edge_count) in cases {
            let edges = outline_of(rows);
            assert_eq!(edges.len(), edge_count, "{rows:?}");

            let twice_area: f32 = edges.iter().map(|&edge| plane::turn(Vec2::ZERO, edge)).sum();
            assert_eq!(twice_area / 2.0, rows.concat().matches('#').count() as f32, "{rows:?}");
        }
    }

    #[test]
    fn sight_passes_a_wall_but_not_a_crack_between_two_corners() {
        let edges = outline_of(&[".#.", "#..", "..."]);
        assert!(plane::is_in_sight(&edges, vec2(2.5, 0.5), vec2(0.6, 2.5)));
        assert!(!plane::is_in_sight(&edges, vec2(0.5, 0.5), vec2(2.5, 0.5)));
        assert!(!plane::is_in_sight(&edges, vec2(0.5, 0.5), vec2(1.5, 1.5)));
    }
}
