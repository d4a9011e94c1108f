//! One typeface in three sizes, and one for code: how wide words are, and how they break into lines.

use super::glyphs::{Glyph, Glyphs};
use super::typeface::Typeface;
use crate::kit::sim::Fault;
use macroquad::miniquad::TextureId;
use std::cell::LazyCell;

/// How much the letters can grow within their lines.
const MOST_BOOST: f32 = 1.16;
/// A text may be a stranger's, such as a shared level's hint, so there are limits to what is shown.
const MOST_LINES: usize = 5;
const MOST_WORDS: usize = 200;
/// No more of a text than this is looked at, so a huge one costs no more than a long one.
const MOST_BYTES: usize = 4000;

#[derive(Clone, Copy)]
pub enum Size {
    Small,
    Body,
    Title,
    /// This is in a typeface of its own, in which every letter is as wide as any other.
    Code,
}

impl Size {
    pub(super) fn units(self) -> f32 {
        match self {
            Self::Small | Self::Code => 13.0,
            Self::Body => 17.0,
            Self::Title => 34.0,
        }
    }

    pub fn line_height(self) -> f32 {
        self.units() * 1.4
    }
}

/// Returns as much of a text as could ever be shown. Call this before working on a text from a file
/// in each frame. The font's own functions call it already.
pub fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(MOST_BYTES)]
}

pub struct Font {
    face: Typeface,
    code_face: LazyCell<Typeface>,
    glyphs: Glyphs,
    /// How much larger than usual all but titles and code are, for the player's text size.
    pub(super) boost: f32,
}

impl Font {
    pub(super) fn new() -> Self {
        let code_face: LazyCell<Typeface> = LazyCell::new(|| Typeface::new("code font"));
        Self { face: Typeface::new("font"), code_face, glyphs: Glyphs::new(), boost: 1.0 }
    }

    /// Where the interface cannot grow to the player's text size, the letters alone grow by
    /// `wanted_boost`, up to a limit.
    pub(super) fn start_frame(&mut self, pixels_per_unit: f32, wanted_boost: f32) {
        self.glyphs.start_frame(pixels_per_unit);
        self.boost = wanted_boost.min(MOST_BOOST);
    }

    /// Takes up the app's own font, at first and whenever its file is saved.
    pub(super) fn refresh(&mut self) -> Result<(), Fault> {
        if self.face.refresh()? {
            self.glyphs.forget();
        }
        Ok(())
    }

    pub(super) fn texture(&self) -> TextureId {
        self.glyphs.texture.id()
    }

    /// Returns the height of `size` in units, as the player's text size has it.
    pub(super) fn units(&self, size: Size) -> f32 {
        match size {
            Size::Title | Size::Code => size.units(),
            Size::Small | Size::Body => size.units() * self.boost,
        }
    }

    pub(super) fn glyph(&mut self, letter: char, size: Size) -> Option<Glyph> {
        let units = self.units(size);
        let is_code = matches!(size, Size::Code) && self.code_face.has(letter);
        let face = if is_code { &*self.code_face } else { &self.face };
        self.glyphs.get(face, is_code, letter, units)
    }

    /// Returns how far the pen moves on after a letter.
    pub(super) fn advance(&self, letter: char, size: Size) -> f32 {
        match size {
            Size::Code => self.code_face.advance(' ', self.units(size)),
            _ => self.face.advance(letter, self.units(size)),
        }
    }

    pub fn width(&self, text: &str, size: Size) -> f32 {
        opening(text).chars().map(|letter| self.advance(letter, size)).sum()
    }

    /// Returns the width of the longest of some lines.
    pub fn widest(&self, lines: &[String], size: Size) -> f32 {
        lines.iter().map(|line| self.width(line, size)).fold(0.0, f32::max)
    }

    /// Returns `text` on one line, cut short with an ellipsis if it is wider than `width`.
    pub fn shorten(&self, text: &str, size: Size, width: f32) -> String {
        let line = opening(text).replace(char::is_control, " ");
        if self.start_that_fits(&line, size, width) == line {
            return line;
        }
        let room = width - self.width("…", size);
        format!("{}…", self.start_that_fits(&line, size, room))
    }

    /// Returns the longest start of `text` that is no wider than `room`.
    fn start_that_fits<'a>(&self, text: &'a str, size: Size, mut room: f32) -> &'a str {
        for (index, letter) in text.char_indices() {
            room -= self.advance(letter, size);
            // Rounding must not cut a text that was measured to fit exactly.
            if room < -0.01 {
                return &text[..index];
            }
        }
        text
    }

    /// Breaks `text` at spaces into lines no wider than `width`, and cuts it short after a few.
    pub fn wrap(&self, text: &str, size: Size, width: f32) -> Vec<String> {
        self.wrap_to(MOST_LINES, text, size, width)
    }

    /// Breaks one of the app's own texts into as many lines as it takes.
    pub fn wrap_all(&self, text: &str, size: Size, width: f32) -> Vec<String> {
        self.wrap_to(MOST_WORDS, text, size, width)
    }

    /// Gives as many lines as `wrap` does, but of about one length, so that no word is centred alone.
    pub fn wrap_evenly(&self, text: &str, size: Size, width: f32) -> Vec<String> {
        let lines = self.wrap(text, size, width);
        if lines.len() < 2 {
            return lines;
        }
        let whole = lines.join(" ");
        let mean_width = self.width(&whole, size) / lines.len() as f32;
        let slack = 2.5 * size.line_height();
        let even = self.wrap(&whole, size, width.min(mean_width + slack));

        let loses_nothing = even.len() == lines.len() && even.join(" ") == whole;
        if loses_nothing { even } else { lines }
    }

    fn wrap_to(&self, most_lines: usize, text: &str, size: Size, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in opening(text).split_whitespace().take(MOST_WORDS) {
            let is_last_line = lines.len() == most_lines;
            if let Some(line) = lines.last_mut() {
                let longer = format!("{line} {word}");
                if is_last_line || self.width(&longer, size) <= width {
                    *line = longer;
                    continue;
                }
            }
            lines.push(word.into());
        }
        lines.iter().map(|line| self.shorten(line, size, width)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_has_every_ascii_letter_and_each_is_of_one_width() {
        let font = Font::new();
        for letter in ' '..='~' {
            assert!(font.code_face.has(letter), "{letter}");
            assert_eq!(font.code_face.advance(letter, 13.0), font.advance('m', Size::Code));
        }
    }

    #[test]
    fn a_huge_text_is_cut_between_two_letters_and_a_short_one_is_not_cut() {
        assert_eq!(opening(&"氷".repeat(100_000)), "氷".repeat(MOST_BYTES / 3));
        assert_eq!(opening("Thin Ice"), "Thin Ice");
    }
}
