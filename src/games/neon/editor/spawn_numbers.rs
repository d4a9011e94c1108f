//! A group names its spawn by a number, and spawns are numbered in reading order. So a change to the
//! map can change the numbers, and this keeps each group with its spawn when it does.

use super::SPAWN;
use crate::games::neon::level::Level;
use glam::{UVec2, uvec2};

/// A group that comes from this number is shared out among all the spawns.
const ALL_SPAWNS: u32 = 0;

/// Returns the cell of each spawn, in reading order. The level need not be one that can be played.
pub fn spawns(level: &Level) -> Vec<UVec2> {
    let mut cells = Vec::new();
    for (y, row) in level.rows.iter().enumerate() {
        for (x, _) in row.match_indices(SPAWN.sign) {
            cells.push(uvec2(x as u32, y as u32));
        }
    }
    cells
}

/// Gives each group its spawn's new number. One whose spawn has gone is shared out among them all.
pub fn renumber(before: &Level, level: &mut Level) {
    let numbers = new_numbers(before, level);
    for group in level.waves.iter_mut().flatten() {
        if let Some(&number) = numbers.get(group.from as usize) {
            group.from = number;
        }
    }
}

/// Returns what to tell the player, if a spawn has gone that some group came from.
pub fn warning(before: &Level, level: &Level) -> Option<String> {
    let numbers = new_numbers(before, level);
    for group in level.waves.iter().flatten() {
        let has_gone = numbers.get(group.from as usize) == Some(&ALL_SPAWNS);
        if group.from != ALL_SPAWNS && has_gone {
            return Some(format!(
                "Spawn {} has gone, so its enemies now come from all the spawns. To move it with \
                 its waves, undo this, and drag it with the Spawn brush",
                group.from
            ));
        }
    }
    None
}

/// Returns a list in which each old number is the index of its new one.
fn new_numbers(before: &Level, level: &Level) -> Vec<u32> {
    let old_cells = spawns(before);
    let new_cells = spawns(level);
    let number_at = |cell: &UVec2| {
        let index = new_cells.iter().position(|other| other == cell)?;
        Some(index as u32 + 1)
    };

    // One drag adds a spawn, rubs some out, or moves one. So if one has gone and there is also a new
    // one, they are the same.
    let new_cell = new_cells.iter().find(|cell| !old_cells.contains(cell));
    let moved_number = new_cell.and_then(number_at);

    let mut numbers = vec![ALL_SPAWNS];
    for cell in &old_cells {
        numbers.push(number_at(cell).or(moved_number).unwrap_or(ALL_SPAWNS));
    }
    numbers
}
