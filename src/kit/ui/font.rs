//! Glyphs, rasterised on first use at exactly the size they are shown, into one atlas.

use super::Size;
use crate::kit::{assets, gfx::Texture};
use fontdue::{FontSettings, Metrics};
use glam::{UVec2, Vec2, uvec2};
use macroquad::miniquad::TextureId;
use std::collections::HashMap;

const ATLAS: u32 = 1024;
/// The atlas starts with a white corner, which is what untextured shapes sample.
const WHITE_CORNER: u32 = 4;
/// Larger text is stretched, so that a few glyphs cannot fill the atlas.
const LARGEST_PIXELS: f32 = 112.0;

/// Lengths are in interface units, from the pen on the baseline.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub offset: Vec2,
    pub size: Vec2,
    pub uv: [Vec2; 2],
}

pub struct Font {
    face: fontdue::Font,
    atlas: Texture,
    glyphs: HashMap<(char, u32), Glyph>,
    /// Glyphs are packed in rows. This is the next one's corner.
    pen: UVec2,
    row_height: u32,
    scale: f32,
    full: bool,
}

impl Font {
    pub fn new() -> Self {
        let bytes = assets::bytes("font").unwrap_or_default();
        let face = fontdue::Font::from_bytes(bytes, FontSettings::default());
        Self {
            face: face.expect("the built-in font is valid"),
            atlas: Texture::new(UVec2::splat(ATLAS), &vec![255; (ATLAS * ATLAS * 4) as usize]),
            glyphs: HashMap::new(),
            pen: UVec2::ZERO,
            row_height: 0,
            scale: 0.0,
            full: false,
        }
    }

    pub fn texture(&self) -> TextureId {
        self.atlas.id()
    }

    /// Empties the atlas if it has filled, or if a unit is no longer `scale` pixels.
    pub fn start_frame(&mut self, scale: f32) {
        if self.full || scale != self.scale {
            self.glyphs.clear();
            // Filtering is dear, and only a stretched glyph needs it.
            self.atlas.set_smooth(Size::Title.units() * scale > LARGEST_PIXELS);
            (self.pen, self.row_height) = (uvec2(WHITE_CORNER, 0), WHITE_CORNER);
            (self.scale, self.full) = (scale, false);
        }
    }

    pub fn advance(&self, letter: char, size: f32) -> f32 {
        self.face.metrics(letter, size).advance_width
    }

    /// A letter that the font lacks comes out as its "missing" box.
    pub fn glyph(&mut self, letter: char, size: f32) -> Option<Glyph> {
        let key = (letter, size.to_bits());
        if !self.glyphs.contains_key(&key) {
            let pixels = (size * self.scale).min(LARGEST_PIXELS);
            let (metrics, coverage) = self.face.rasterize(letter, pixels);
            let glyph = self.pack(&metrics, &coverage, size / pixels)?;
            self.glyphs.insert(key, glyph);
        }
        Some(self.glyphs[&key])
    }

    fn pack(&mut self, metrics: &Metrics, coverage: &[u8], unit: f32) -> Option<Glyph> {
        // A clear border keeps the neighbours from bleeding in.
        let size = uvec2(metrics.width as u32, metrics.height as u32) + 2;
        if self.pen.x + size.x > ATLAS {
            self.pen = uvec2(0, self.pen.y + std::mem::take(&mut self.row_height));
        }
        if self.pen.y + size.y > ATLAS {
            self.full = true;
            return None;
        }
        let mut rgba = [255, 255, 255, 0].repeat((size.x * size.y) as usize);
        for (i, &alpha) in coverage.iter().enumerate() {
            let (x, y) = (i % metrics.width + 1, i / metrics.width + 1);
            rgba[(y * size.x as usize + x) * 4 + 3] = alpha;
        }
        self.atlas.write(self.pen, size, &rgba);

        let uv = [self.pen, self.pen + size].map(|corner| corner.as_vec2() / ATLAS as f32);
        self.pen.x += size.x;
        self.row_height = self.row_height.max(size.y);
        let top = metrics.ymin + metrics.height as i32;
        let offset = Vec2::new(metrics.xmin as f32 - 1.0, -top as f32 - 1.0) * unit;
        Some(Glyph { offset, size: size.as_vec2() * unit, uv })
    }
}
