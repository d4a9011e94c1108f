//! One typeface in three sizes.

use super::{Rect, Ui};
use crate::kit::gfx::{Color, Vertex};
use glam::{Vec2, vec2};

/// The height of a capital, as a share of the size.
const CAP_HEIGHT: f32 = 0.73;
const MOST_LINES: usize = 5;
const MOST_WORDS: usize = 200;

#[derive(Clone, Copy)]
pub enum Size {
    Small = 13,
    Body = 17,
    Title = 34,
}

impl Size {
    pub(super) fn units(self) -> f32 {
        self as u8 as f32
    }

    pub fn line_height(self) -> f32 {
        self.units() * 1.4
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// As minutes and whole seconds.
pub fn clock(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

impl Ui {
    fn units(&self, size: Size) -> f32 {
        size.units() * if matches!(size, Size::Title) { 1.0 } else { self.boost }
    }

    pub fn text_width(&self, text: &str, size: Size) -> f32 {
        text.chars().map(|letter| self.font.advance(letter, self.units(size))).sum()
    }

    /// One line, with the middle of its capitals level with `at`.
    pub fn text(&mut self, text: &str, at: Vec2, size: Size, align: Align, color: Color) {
        let before = self.text_width(text, size) * align as u8 as f32 / 2.0;
        let mut pen = at + vec2(-before, self.units(size) * CAP_HEIGHT / 2.0);
        let [width, height] = [self.text_width(text, size), self.units(size) * CAP_HEIGHT];
        if let Some(written) = self.written.as_mut().filter(|_| width > 0.0) {
            written.push((text.into(), Rect::new(pen.x, pen.y - height, width, height)));
        }
        for letter in text.chars() {
            if let Some(glyph) = self.font.glyph(letter, self.units(size)) {
                // On whole pixels, where the glyph is sharp.
                let corner = (pen / self.paint.pixel).round() * self.paint.pixel + glyph.offset;
                let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|part| Vertex {
                    uv: glyph.uv[0] + (glyph.uv[1] - glyph.uv[0]) * part,
                    ..Vertex::new((corner + glyph.size * part).extend(0.0), color)
                });
                self.paint.geometry.fan(corners);
            }
            pen.x += self.font.advance(letter, self.units(size));
        }
    }

    /// A line that must keep within `width`. It gives up a larger text size before it is cut short.
    pub fn label(&mut self, text: &str, at: Vec2, style: (Size, Align, Color), width: f32) {
        let ((size, align, color), boost) = (style, self.boost);
        if self.text_width(text, size) > width {
            self.boost = 1.0;
        }
        self.text(&self.shorten(text, size, width), at, size, align, color);
        self.boost = boost;
    }

    /// `text` broken at spaces into lines no wider than `width`, and no more than a few.
    pub fn wrap(&self, text: &str, size: Size, width: f32) -> Vec<String> {
        self.wrap_to(MOST_LINES, text, size, width)
    }

    /// The same for a text of our own, which is not cut short.
    pub fn wrap_all(&self, text: &str, size: Size, width: f32) -> Vec<String> {
        self.wrap_to(MOST_WORDS, text, size, width)
    }

    /// As many lines as `wrap` gives, but of about one length, so that no word is centred alone.
    pub fn wrap_evenly(&self, text: &str, size: Size, width: f32) -> Vec<String> {
        let lines = self.wrap(text, size, width);
        if lines.len() < 2 {
            return lines;
        }
        let whole = lines.join(" ");
        let share = self.text_width(&whole, size) / lines.len() as f32;
        let even = self.wrap(&whole, size, width.min(share + 2.5 * size.line_height()));
        if even.len() == lines.len() && even.join(" ") == whole { even } else { lines }
    }

    fn wrap_to(&self, most: usize, text: &str, size: Size, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace().take(MOST_WORDS) {
            let last = lines.len() == most;
            match lines.last_mut() {
                Some(line) if last || self.text_width(&format!("{line} {word}"), size) <= width => {
                    *line = format!("{line} {word}")
                }
                _ => lines.push(word.into()),
            }
        }
        lines.iter().map(|line| self.shorten(line, size, width)).collect()
    }

    /// Lines one under another, the first at `at`.
    pub fn lines(&mut self, lines: &[String], at: Vec2, size: Size, align: Align, color: Color) {
        for (i, line) in lines.iter().enumerate() {
            self.text(line, at + vec2(0.0, size.line_height() * i as f32), size, align, color);
        }
    }

    /// `text` on one line, cut short with an ellipsis if it is wider than `width`.
    pub fn shorten(&self, text: &str, size: Size, width: f32) -> String {
        let letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        let fitting = |mut room: f32| {
            letters.clone().take_while(move |&letter| {
                room -= self.font.advance(letter, self.units(size));
                room >= -0.01
            })
        };
        if fitting(width).count() == letters.clone().count() {
            return letters.collect();
        }
        fitting(width - self.text_width("…", size)).chain(['…']).collect()
    }
}
