//! Changes the tiles of a level's map. Tiles are ASCII, so a row's bytes are its cells.

use super::{Brush, Drag, Editor, LevelOf, Paints};
use glam::{IVec2, Vec2};

/// New cells, and cells that have been rubbed out, get this tile.
pub(super) const EMPTY_TILE: char = '.';

/// Paints every half a cell along a line, so that a quick drag leaves no gaps.
pub(super) fn paint_line(rows: &mut [String], sign: char, from: Vec2, to: Vec2) {
    let steps = (2.0 * from.distance(to)).clamp(1.0, 1000.0) as usize;
    for step in 0..=steps {
        let point = from.lerp(to, step as f32 / steps as f32);
        set_tile(rows, cell_of(point), sign);
    }
}

/// Does a drag with a brush for tokens. If it begins on a token it moves that one, and otherwise it
/// puts a new one where it ends. Only a tap puts one token in place of another.
pub(super) fn place_token<E: Editor>(level: &mut LevelOf<E>, brush: Brush, drag: Drag) {
    if move_token::<E>(level, drag) {
        return;
    }
    let cell = cell_of(drag.to);
    let rows = E::rows(level);
    let Some(old_tile) = tile_at(rows, cell) else { return };
    let is_tap = cell == cell_of(drag.from);
    if is_token::<E>(old_tile) && !is_tap {
        return;
    }

    if brush.kind == Paints::TheOnlyTile {
        for row in rows.iter_mut() {
            *row = row.replace(brush.sign, &EMPTY_TILE.to_string());
        }
    }
    set_tile(rows, cell, brush.sign);
}

/// Moves the token that a drag begins on to where it ends, unless that is off the map or on another
/// token. Returns whether the drag has taken hold of a token. A tap never does.
pub fn move_token<E: Editor>(level: &mut LevelOf<E>, drag: Drag) -> bool {
    let from = cell_of(drag.from);
    let to = cell_of(drag.to);
    let Some(token) = tile_at(E::rows(level), from) else { return false };
    if from == to || !is_token::<E>(token) {
        return false;
    }

    let has_room = tile_at(E::rows(level), to).is_some_and(|tile| !is_token::<E>(tile));
    if has_room {
        let uncovered = E::tile_under(level, from).unwrap_or(EMPTY_TILE);
        set_tile(E::rows(level), from, uncovered);
        set_tile(E::rows(level), to, token);
    }
    true
}

/// Returns whether a map has shrunk so far that it has lost a tile that was not empty.
pub(super) fn are_tiles_cut(before: &[String], after: &[String]) -> bool {
    for (y, row) in before.iter().enumerate() {
        let kept = after.get(y).map_or(0, String::len);
        if row.chars().skip(kept).any(|tile| tile != EMPTY_TILE) {
            return true;
        }
    }
    false
}

fn is_token<E: Editor>(sign: char) -> bool {
    E::BRUSHES.iter().any(|brush| brush.places_tokens() && brush.sign == sign)
}

fn cell_of(point: Vec2) -> IVec2 {
    point.floor().as_ivec2()
}

/// Returns `None` for a cell that is off the map.
fn tile_at(rows: &[String], cell: IVec2) -> Option<char> {
    let x = usize::try_from(cell.x).ok()?;
    let y = usize::try_from(cell.y).ok()?;
    rows.get(y)?.chars().nth(x)
}

/// Changes a cell, if it is on the map.
fn set_tile(rows: &mut [String], cell: IVec2, sign: char) {
    if tile_at(rows, cell).is_some() {
        let x = cell.x as usize;
        rows[cell.y as usize].replace_range(x..=x, &sign.to_string());
    }
}
