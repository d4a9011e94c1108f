//! Writes words on the screen.

pub use super::font::opening;

use super::glyphs::Glyph;
use super::{Rect, Size, Ui};
use crate::kit::gfx::{Color, Painter, Vertex};
use glam::{Vec2, vec2};

/// The height of a capital, as a share of the size.
const CAP_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Ui {
    /// Writes one line, with the middle of its capitals level with `at`.
    pub fn text(&mut self, text: &str, at: Vec2, size: Size, align: Align, color: Color) {
        let text = opening(text);
        let width = self.font.width(text, size);
        let height = self.font.units(size) * CAP_HEIGHT;
        let width_before = match align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        let mut pen = at + vec2(-width_before, height / 2.0);
        if width > 0.0 {
            self.layout.note_words(text, Rect::new(pen.x, pen.y - height, width, height));
        }

        for letter in text.chars() {
            if let Some(glyph) = self.font.glyph(letter, size) {
                paint_glyph(&mut self.paint, glyph, pen, color);
            }
            pen.x += self.font.advance(letter, size);
        }
    }
}

fn paint_glyph(paint: &mut Painter, glyph: Glyph, pen: Vec2, color: Color) {
    // A glyph is sharp only on whole pixels.
    let corner = (pen / paint.pixel).round() * paint.pixel + glyph.offset;
    let uv_size = glyph.bottom_right_uv - glyph.top_left_uv;
    let vertices = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|part| Vertex {
        uv: glyph.top_left_uv + uv_size * part,
        ..Vertex::new((corner + glyph.size * part).extend(0.0), color)
    });
    paint.geometry.fan(vertices);
}

/// Writes a line that must keep within `width`. It gives up a larger text size before it is cut short.
pub fn label(
    ui: &mut Ui,
    text: &str,
    at: Vec2,
    size: Size,
    align: Align,
    color: Color,
    width: f32,
) {
    let usual_boost = ui.font.boost;
    if ui.font.width(text, size) > width {
        ui.font.boost = 1.0;
    }
    let shortened = ui.font.shorten(text, size, width);
    ui.text(&shortened, at, size, align, color);
    ui.font.boost = usual_boost;
}

/// Writes lines one under another, with the first at `at`.
pub fn lines(ui: &mut Ui, lines: &[String], at: Vec2, size: Size, align: Align, color: Color) {
    for (index, line) in lines.iter().enumerate() {
        let down = size.line_height() * index as f32;
        ui.text(line, at + vec2(0.0, down), size, align, color);
    }
}

/// Returns a time as minutes and whole seconds, such as `1:05`.
pub fn clock(seconds: f32) -> String {
    let seconds = seconds as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
