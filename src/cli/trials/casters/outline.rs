//! Draws a mesh's shadow on a grid, as the GPU marks it in the stencil buffer.

use crate::kit::gfx::Geometry;
use glam::{Vec2, vec2};

/// The side of a cell, in metres.
pub const CELL: f32 = 0.01;

/// A rectangle of cells, each in shadow or lit. It must have a border that no shadow reaches.
pub struct Outline {
    width: usize,
    is_shaded: Vec<bool>,
}

impl Outline {
    /// Marks the triangles that face the sun. The grid covers all from `least` to `greatest`.
    pub fn draw(shadow: &Geometry<Vec2>, least: Vec2, greatest: Vec2) -> Self {
        let size = ((greatest - least) / CELL).ceil().as_uvec2();
        let width = size.x as usize;
        let mut outline = Self { width, is_shaded: vec![false; width * size.y as usize] };
        for triangle in shadow.triangles() {
            outline.mark(triangle.map(|index| (shadow.vertices[index] - least) / CELL));
        }
        outline
    }

    fn mark(&mut self, [a, b, c]: [Vec2; 3]) {
        // Seen from above, with z as the grid's y, a triangle that faces up runs clockwise.
        if (b - a).perp_dot(c - a) >= 0.0 {
            return;
        }
        let first = a.min(b).min(c).ceil().as_uvec2();
        let last = a.max(b).max(c).floor().as_uvec2();
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let point = vec2(x as f32, y as f32);
                let is_within = |from: Vec2, to: Vec2| (from - point).perp_dot(to - point) <= 0.0;
                if is_within(a, b) && is_within(b, c) && is_within(c, a) {
                    self.is_shaded[y as usize * self.width + x as usize] = true;
                }
            }
        }
    }

    /// Returns the area that both shade, over the area that either does.
    pub fn overlap(&self, other: &Self) -> f32 {
        let mut both = 0;
        let mut either = 0;
        for (&here, &there) in self.is_shaded.iter().zip(&other.is_shaded) {
            both += u32::from(here && there);
            either += u32::from(here || there);
        }
        both as f32 / either as f32
    }

    /// Counts the patches of light that lie wholly within the shadow of `real`.
    pub fn false_holes(&self, real: &Self) -> usize {
        let mut is_seen = self.is_shaded.clone();
        let mut holes = 0;
        for cell in 0..is_seen.len() {
            if is_seen[cell] || !real.is_shaded[cell] {
                continue;
            }
            // The light outside the shadow is lit in `real` too, so it is never taken for a hole.
            let patch = self.flood(cell, &mut is_seen);
            if patch.iter().all(|&cell| real.is_shaded[cell]) {
                holes += 1;
            }
        }
        holes
    }

    /// Returns the unseen cells that can be reached from `start`, and marks them as seen.
    fn flood(&self, start: usize, is_seen: &mut [bool]) -> Vec<usize> {
        let mut patch = Vec::new();
        let mut waiting = vec![start];
        is_seen[start] = true;
        while let Some(cell) = waiting.pop() {
            patch.push(cell);
            for neighbour in self.neighbours(cell) {
                if is_seen.get(neighbour) == Some(&false) {
                    is_seen[neighbour] = true;
                    waiting.push(neighbour);
                }
            }
        }
        patch
    }

    /// Returns the eight cells round a cell. At the top and bottom, some are not on the grid.
    fn neighbours(&self, cell: usize) -> [usize; 8] {
        let row = self.width as isize;
        let steps = [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1];
        steps.map(|step| cell.wrapping_add_signed(step))
    }
}
