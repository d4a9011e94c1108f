//! Colours are red, green, blue and alpha from 0 to 1, so glam's `lerp` mixes them.

use glam::Vec4;

pub type Color = Vec4;

pub const BLACK: Color = hex(0x000000);
pub const WHITE: Color = hex(0xffffff);

pub const fn hex(rgb: u32) -> Color {
    let [_, r, g, b] = rgb.to_be_bytes();
    Vec4::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0)
}

pub trait Tint {
    /// Multiplies the alpha.
    fn fade(self, alpha: f32) -> Self;
    /// Multiplies all but the alpha.
    fn shade(self, brightness: f32) -> Self;
    fn bytes(self) -> [u8; 4];
    fn from_bytes(bytes: [u8; 4]) -> Self;
}

impl Tint for Color {
    fn fade(self, alpha: f32) -> Self {
        self.truncate().extend(self.w * alpha)
    }

    fn shade(self, brightness: f32) -> Self {
        (self.truncate() * brightness).extend(self.w)
    }

    fn bytes(self) -> [u8; 4] {
        self.to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
    }

    fn from_bytes(bytes: [u8; 4]) -> Self {
        Self::from_array(bytes.map(f32::from)) / 255.0
    }
}
