//! Sorts a game's levels into chapters, and the chapters onto pages.

use crate::kit::game::Listing;
use crate::kit::gfx::{Color, hex};

/// A page has this many rows of this many levels, and each chapter begins a new row.
pub const ROWS: usize = 2;
pub const MOST_COLUMNS: usize = 4;

/// The first chapter has its game's own colour, and the others take these in turn.
const COLORS: [Color; 7] = [
    hex(0xff8a4a),
    hex(0xb79bff),
    hex(0xf0d060),
    hex(0x7fc4ff),
    hex(0xff8fb8),
    hex(0x9be564),
    hex(0xd8dee9),
];

pub struct Chapter {
    pub name: String,
    pub color: Color,
    /// Each level is here with its number in the game, counted from 1.
    pub levels: Vec<(usize, Listing)>,
    pub page: usize,
    /// The chapter begins in this row of its page.
    pub row: usize,
}

/// A chapter that is too long for a page is split into parts.
pub fn lay_out(levels: &[Listing], accent: Color) -> Vec<Chapter> {
    let mut chapters = Vec::new();
    let mut numbers = 1..;
    let mut rows_used = 0;
    let mut colors = COLORS.into_iter().filter(|color| color.distance(accent) > 0.25).cycle();

    for whole in levels.chunk_by(|a, b| a.chapter == b.chapter) {
        let name = whole[0].chapter.as_deref().unwrap_or("Levels");
        let color = if chapters.is_empty() { accent } else { colors.next().unwrap_or(accent) };

        for (part, levels) in whole.chunks(ROWS * MOST_COLUMNS).enumerate() {
            let rows = levels.len().div_ceil(MOST_COLUMNS);
            if rows_used % ROWS + rows > ROWS {
                rows_used = usize::next_multiple_of(rows_used, ROWS);
            }
            chapters.push(Chapter {
                name: if part == 0 { name.into() } else { format!("{name} {}", part + 1) },
                color,
                levels: levels
                    .iter()
                    .map(|level| (numbers.next().unwrap_or(0), level.clone()))
                    .collect(),
                page: rows_used / ROWS,
                row: rows_used % ROWS,
            });
            rows_used += rows;
        }
    }
    chapters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_chapters_share_a_page_and_a_long_one_is_split() {
        let mut levels = Vec::new();
        for (chapter, count) in [("A", 3), ("B", 4), ("C", 2), ("D", 7), ("E", 9)] {
            let level =
                Listing { id: String::new(), name: String::new(), chapter: Some(chapter.into()) };
            levels.extend(vec![level; count]);
        }

        let chapters = lay_out(&levels, COLORS[0]);
        let places: Vec<_> =
            chapters.iter().map(|one| (one.name.as_str(), one.page, one.row)).collect();
        let expected =
            [("A", 0, 0), ("B", 0, 1), ("C", 1, 0), ("D", 2, 0), ("E", 3, 0), ("E 2", 4, 0)];
        assert_eq!(places, expected);
        assert_eq!(chapters[5].levels[0].0, 25);
        assert!(chapters[1..5].iter().all(|chapter| chapter.color != chapters[0].color));
    }
}
