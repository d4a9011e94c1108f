//! Glyphs, rasterised on first use at exactly the size they are shown, into one texture.

use super::{Size, typeface::Typeface};
use crate::kit::gfx::Texture;
use fontdue::Metrics;
use glam::{UVec2, Vec2, uvec2, vec2};
use std::cell::LazyCell;
use std::collections::HashMap;

/// The side of the texture, in pixels.
const SIDE: u32 = 1024;
/// The texture starts with a white corner, which is what untextured shapes sample.
const WHITE_CORNER: u32 = 4;
/// Larger text is stretched, so that a few glyphs cannot fill the texture.
const LARGEST_PIXELS: f32 = 112.0;

/// The picture of one letter. Lengths are in interface units.
#[derive(Clone, Copy)]
pub struct Glyph {
    /// From the pen, which is on the baseline, to the picture's top left corner.
    pub offset: Vec2,
    pub size: Vec2,
    pub top_left_uv: Vec2,
    pub bottom_right_uv: Vec2,
}

pub struct Glyphs {
    /// This is made when it is first needed, so that a test can have an interface with no window.
    pub texture: LazyCell<Texture>,
    /// The key is a letter, whether it is code, and the bits of its size. A float cannot be a key.
    packed: HashMap<(char, bool, u32), Glyph>,
    /// Glyphs are packed in rows. This is the next one's corner.
    next_corner: UVec2,
    row_height: u32,
    pixels_per_unit: f32,
    is_full: bool,
}

impl Glyphs {
    pub fn new() -> Self {
        Self {
            texture: LazyCell::new(blank_texture),
            packed: HashMap::new(),
            next_corner: UVec2::ZERO,
            row_height: 0,
            pixels_per_unit: 0.0,
            is_full: false,
        }
    }

    /// Starts afresh if the texture has filled, or if a unit has changed its size.
    pub fn start_frame(&mut self, pixels_per_unit: f32) {
        if self.is_full || pixels_per_unit != self.pixels_per_unit {
            self.pixels_per_unit = pixels_per_unit;
            self.forget();
        }
    }

    /// Has each letter rasterised anew when it is next shown.
    pub fn forget(&mut self) {
        self.packed.clear();
        self.next_corner = uvec2(WHITE_CORNER, 0);
        self.row_height = WHITE_CORNER;
        self.is_full = false;
    }

    /// Returns a letter's glyph at a size in units, or nothing while the texture is full.
    /// A letter that the face lacks comes out as its "missing" box.
    pub fn get(
        &mut self,
        face: &Typeface,
        is_code: bool,
        letter: char,
        size: f32,
    ) -> Option<Glyph> {
        let key = (letter, is_code, size.to_bits());
        if !self.packed.contains_key(&key) {
            let pixels = (size * self.pixels_per_unit).min(LARGEST_PIXELS);
            let (metrics, coverage) = face.rasterize(letter, pixels);
            // Filtering is slow, and only a stretched glyph needs it.
            self.texture.set_smooth(Size::Title.units() * self.pixels_per_unit > LARGEST_PIXELS);
            let glyph = self.pack(&metrics, &coverage, size / pixels)?;
            self.packed.insert(key, glyph);
        }
        Some(self.packed[&key])
    }

    /// Writes a rasterised letter into the next free place of the texture.
    fn pack(&mut self, metrics: &Metrics, coverage: &[u8], units_per_pixel: f32) -> Option<Glyph> {
        // A clear border of one pixel keeps the neighbours from bleeding in.
        let size = uvec2(metrics.width as u32, metrics.height as u32) + 2;
        let corner = self.take_room(size)?;

        let mut rgba = [255, 255, 255, 0].repeat((size.x * size.y) as usize);
        for (index, &alpha) in coverage.iter().enumerate() {
            let x = index % metrics.width + 1;
            let y = index / metrics.width + 1;
            rgba[(y * size.x as usize + x) * 4 + 3] = alpha;
        }
        self.texture.write(corner, size, &rgba);

        let top = metrics.ymin + metrics.height as i32;
        Some(Glyph {
            offset: vec2(metrics.xmin as f32 - 1.0, -top as f32 - 1.0) * units_per_pixel,
            size: size.as_vec2() * units_per_pixel,
            top_left_uv: corner.as_vec2() / SIDE as f32,
            bottom_right_uv: (corner + size).as_vec2() / SIDE as f32,
        })
    }

    /// Returns the corner of a free place of `size` pixels, and marks the place as taken.
    fn take_room(&mut self, size: UVec2) -> Option<UVec2> {
        if self.next_corner.x + size.x > SIDE {
            self.next_corner = uvec2(0, self.next_corner.y + self.row_height);
            self.row_height = 0;
        }
        if self.next_corner.y + size.y > SIDE {
            self.is_full = true;
            return None;
        }
        let corner = self.next_corner;
        self.next_corner.x += size.x;
        self.row_height = self.row_height.max(size.y);
        Some(corner)
    }
}

fn blank_texture() -> Texture {
    let white = vec![255; (SIDE * SIDE * 4) as usize];
    Texture::new(UVec2::splat(SIDE), &white)
}
