//! One typeface in three sizes.

use super::{Rect, Ui};
use crate::kit::gfx::{Color, Vertex};
use glam::{Vec2, vec2};

/// The height of a capital, as a share of the size.
const CAP_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy)]
pub enum Size {
    Small = 13,
    Body = 17,
    Title = 34,
}

impl Size {
    fn units(self) -> f32 {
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

impl Ui {
    pub fn text_width(&self, text: &str, size: Size) -> f32 {
        text.chars().map(|letter| self.font.advance(letter, size.units())).sum()
    }

    /// One line, with the middle of its capitals level with `at`.
    pub fn text(&mut self, text: &str, at: Vec2, size: Size, align: Align, color: Color) {
        let before = self.text_width(text, size) * align as u8 as f32 / 2.0;
        let mut pen = at + vec2(-before, size.units() * CAP_HEIGHT / 2.0);
        for letter in text.chars() {
            if let Some(glyph) = self.font.glyph(letter, size.units()) {
                // On whole pixels, where the glyph is sharp.
                let corner = (pen / self.paint.pixel).round() * self.paint.pixel + glyph.offset;
                let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|part| Vertex {
                    uv: glyph.uv[0] + (glyph.uv[1] - glyph.uv[0]) * part,
                    ..Vertex::new((corner + glyph.size * part).extend(0.0), color)
                });
                self.paint.geometry.fan(corners);
            }
            pen.x += self.font.advance(letter, size.units());
        }
    }

    /// Text that wraps at spaces, from the top left of `area`.
    pub fn paragraph(&mut self, text: &str, area: Rect, size: Size, color: Color) {
        let mut at = area.point() + vec2(0.0, size.line_height() / 2.0);
        for word in text.split_inclusive(' ') {
            if at.x > area.x && at.x + self.text_width(word.trim_end(), size) > area.right() {
                at = vec2(area.x, at.y + size.line_height());
            }
            self.text(word, at, size, Align::Left, color);
            at.x += self.text_width(word, size);
        }
    }

    /// `text` on one line, cut short with an ellipsis if it is wider than `width`.
    pub fn shorten(&self, text: &str, size: Size, width: f32) -> String {
        let mut room = width - self.text_width("…", size);
        let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        let mut short = String::new();
        for letter in letters.by_ref() {
            room -= self.font.advance(letter, size.units());
            if room < 0.0 {
                return short + "…";
            }
            short.push(letter);
        }
        short
    }
}
