//! The unit that frame costs are given in: one full-screen texture, drawn with macroquad's
//! default material, filtered linearly, with no multisampling.

use super::{Counts, TextureId, raw};
use glam::{UVec2, Vec2, vec2};
use macroquad::prelude::{DrawTextureParams, Rect, Texture2D, WHITE, draw_texture_ex};
use macroquad::window::{screen_height, screen_width};

pub struct Blit {
    texture: Texture2D,
}

impl Blit {
    pub fn new(size: UVec2) -> Self {
        let rgba: Vec<u8> =
            (0..size.element_product()).flat_map(|i| [i as u8, 20, 40, 255]).collect();
        Self { texture: Texture2D::from_rgba8(size.x as u16, size.y as u16, &rgba) }
    }

    pub fn texture(&self) -> TextureId {
        self.texture.raw_miniquad_id()
    }

    pub fn draw(&self) -> Counts {
        self.draw_part(vec2(screen_width(), screen_height()))
    }

    /// Draws so many pixels of it, from the top left.
    pub fn draw_part(&self, size: Vec2) -> Counts {
        let part = DrawTextureParams {
            dest_size: Some(size),
            source: Some(Rect::new(0.0, 0.0, size.x, size.y)),
            ..Default::default()
        };
        draw_texture_ex(&self.texture, 0.0, 0.0, WHITE, part);
        raw::flush_macroquad();
        Counts { draw_calls: 1, triangles: 2, ..Counts::default() }
    }
}
