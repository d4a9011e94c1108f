//! The Raise brush puts one more level on top of the ground, whatever its height is. The Rock
//! brushes instead set a height.

use crate::kit::editor::Drag;
use glam::ivec2;

/// These are the tiles of the ground, from the lowest to the highest.
const LEVELS: [char; 7] = [' ', '.', '1', '2', '3', '4', '5'];

/// Raises each cell of the rectangle that has the two ends of a drag at its corners.
pub fn raise(rows: &mut [String], drag: Drag) {
    let min = drag.from.min(drag.to).floor().as_ivec2();
    let max = drag.from.max(drag.to).floor().as_ivec2();

    for (y, row) in rows.iter_mut().enumerate() {
        let mut new_row = String::new();
        for (x, tile) in row.chars().enumerate() {
            let cell = ivec2(x as i32, y as i32);
            let is_inside = cell.cmpge(min).all() && cell.cmple(max).all();
            new_row.push(if is_inside { one_higher(tile) } else { tile });
        }
        *row = new_row;
    }
}

/// The highest rock stays as it is, and so do the ball and the spawns.
fn one_higher(tile: char) -> char {
    for pair in LEVELS.windows(2) {
        if pair[0] == tile {
            return pair[1];
        }
    }
    tile
}
