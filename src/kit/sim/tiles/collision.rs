//! Moves a square body among the cells of a grid, of which those that are `true` are in its way.

use crate::kit::sim::Grid;
use glam::{Vec2, ivec2};

/// A body stops this far short of a cell, so that rounding cannot put it inside.
const SKIN: f32 = 1.0 / 1024.0;
/// A move is made in steps no longer than this, so that it cannot jump a wall.
const LONGEST_STEP: f32 = 0.5;

impl Grid<bool> {
    /// Returns whether a body is on the grid, and clear of all that is in the way. `radius` is
    /// half its width.
    pub fn has_room(&self, middle: Vec2, radius: f32) -> bool {
        let first = (middle - radius).floor().as_ivec2();
        let last = (middle + radius).floor().as_ivec2();
        let is_open = |x, y| self.get(ivec2(x, y)) == Some(&false);
        (first.y..=last.y).all(|y| (first.x..=last.x).all(|x| is_open(x, y)))
    }

    /// Returns where a body ends up if it tries to move by `stride`. It slides along what it meets.
    pub fn slide(&self, mut middle: Vec2, radius: f32, stride: Vec2) -> Vec2 {
        let stride = stride.clamp(-self.size().as_vec2(), self.size().as_vec2());
        let step_count = (stride.abs().max_element() / LONGEST_STEP).ceil();
        for _ in 0..step_count as u32 {
            for axis in [0, 1] {
                middle = self.step(middle, radius, axis, stride[axis] / step_count);
            }
        }
        middle
    }

    /// Moves a body along x, which is axis 0, or along y. It stops against a cell that is in its way.
    fn step(&self, middle: Vec2, radius: f32, axis: usize, length: f32) -> Vec2 {
        let mut moved = middle;
        moved[axis] += length;
        if length == 0.0 || self.has_room(moved, radius) {
            return moved;
        }
        moved[axis] = if length > 0.0 {
            (moved[axis] + radius).floor() - radius - SKIN
        } else {
            (moved[axis] - radius).floor() + 1.0 + radius + SKIN
        };
        if self.has_room(moved, radius) { moved } else { middle }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn a_body_slides_along_a_wall_and_stops_against_it_at_any_speed() {
        let rows = ["..#..", "..#..", "..#.."].map(String::from);
        let walls = Grid::from_rows(&rows, 8, &[('#', true), ('.', false)]).unwrap();
        let cases = [
            (vec2(0.2, 0.1), vec2(0.7, 0.6)),
            (vec2(3.0, 1.0), vec2(1.75, 1.5)),
            (vec2(1e9, -1e9), vec2(1.75, 0.25)),
            (vec2(-0.4, 0.0), vec2(0.25, 0.5)),
        ];
        for (stride, expected) in cases {
            let end = walls.slide(vec2(0.5, 0.5), 0.25, stride);
            assert!(end.abs_diff_eq(expected, 0.01), "{stride} ends at {end}");
        }
    }
}
