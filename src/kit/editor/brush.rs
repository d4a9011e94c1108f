//! A brush is what a drag on the map does: it paints a tile, or is a tool of the game's own.

use crate::kit::gfx::{Color, hex};
use crate::kit::ui::theme::{NIGHT, TEXT};
use glam::{Vec2, vec3};

/// A game names each of its tools as a constant, and tells them apart with `match`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub name: &'static str,
    /// This is shown under the map while the brush is in hand.
    pub hint: &'static str,
    /// This is the colour of its button and of its tiles, as `0xRRGGBB`.
    pub rgb: u32,
    /// This letter is on its button. It is also the tile that the brush paints, if it paints one.
    pub sign: char,
    pub kind: Paints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paints {
    Tiles,
    /// A token is a tile that stands for one thing, such as an exit. A drag places one, or moves the
    /// one that it begins on, and leaves alone the tiles that it crosses.
    Tokens,
    /// A map has only one such token, so placing it rubs out the old one.
    TheOnlyTile,
    /// The brush is a tool, whose drags go to [`Editor::drag`](super::Editor::drag).
    Nothing,
}

impl Brush {
    /// Every editor has this brush. Its first knobs are the map's width and height.
    pub const LEVEL: Self =
        Self::tool("Level", '…', 0x97a1b8, "The map's size, and all else about the level");

    pub const fn tile(name: &'static str, sign: char, rgb: u32, hint: &'static str) -> Self {
        Self { name, hint, rgb, sign, kind: Paints::Tiles }
    }

    pub const fn token(name: &'static str, sign: char, rgb: u32, hint: &'static str) -> Self {
        Self { name, hint, rgb, sign, kind: Paints::Tokens }
    }

    pub const fn tool(name: &'static str, sign: char, rgb: u32, hint: &'static str) -> Self {
        Self { name, hint, rgb, sign, kind: Paints::Nothing }
    }

    pub(super) fn paints_tiles(&self) -> bool {
        self.kind != Paints::Nothing
    }

    pub(super) fn places_tokens(&self) -> bool {
        matches!(self.kind, Paints::Tokens | Paints::TheOnlyTile)
    }

    pub fn color(&self) -> Color {
        hex(self.rgb)
    }

    /// Returns a colour for the sign, which can be read on the brush's own colour.
    pub(super) fn sign_color(&self) -> Color {
        let lightness = self.color().truncate().dot(vec3(0.3, 0.6, 0.1));
        if lightness > 0.5 { NIGHT } else { TEXT }
    }
}

/// A drag across the map. All of its fields are measured in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub from: Vec2,
    /// This is the same as `from` until the pointer has moved too far for a tap.
    pub to: Vec2,
    /// A thing is taken if it is within this distance of `from`.
    pub reach: f32,
}
