//! Colours. A colour is a plain `Vec4`, so glam's arithmetic works on it, and `lerp` mixes two.

use glam::Vec4;

/// Its x, y, z and w are red, green, blue and alpha, each from 0 to 1.
pub type Color = Vec4;

pub const BLACK: Color = hex(0x000000);
pub const WHITE: Color = hex(0xffffff);

/// Makes an opaque colour from digits such as `0xff8800`, as a paint program shows them.
pub const fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Vec4::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0)
}

/// The methods that a [`Color`] has beyond a `Vec4`'s. Import this trait to use them.
pub trait Tint {
    /// Multiplies the alpha, so that 0 makes the colour invisible and 1 leaves it as it is.
    fn fade(self, alpha: f32) -> Self;

    /// Multiplies red, green and blue, so that 0 makes the colour black.
    fn shade(self, brightness: f32) -> Self;

    /// Rounds each channel to a number from 0 to 255, and clamps what lies beyond.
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
