//! Turns files in `assets/` into macroquad's own textures and fonts.
//!
//! Each is made once and then kept, so a view can ask for it in every frame. When its file is edited
//! while the game runs, the next call returns the new one.

use super::Picture;
use super::see_through::{halved, spread_colors};
use crate::kit::{assets, sim::Fault};
use macroquad::text::{Font, load_ttf_font_from_bytes};
use macroquad::texture::{FilterMode, Texture2D};
use std::sync::{Mutex, PoisonError};

/// A picture with no longer side than this is taken for pixel art, and is not smoothed.
const LARGEST_PIXEL_ART: u32 = 64;

/// What has been made of each file so far.
pub(super) struct Cache<T>(Mutex<Vec<Made<T>>>);

struct Made<T> {
    path: String,
    /// This tells apart several things that are made of one file.
    variant: u32,
    from: &'static [u8],
    value: T,
}

impl<T> Cache<T> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }
}

/// Returns a picture as a texture, for `draw_texture` and its like. `path` starts with `assets/`.
pub fn asset_texture(path: &str) -> Result<Texture2D, Fault> {
    shrunk_texture(path, 0)
}

/// Does the same, but halves the picture so many times. A texture that is shown at under half its
/// size comes out ragged.
pub fn shrunk_texture(path: &str, halvings: u32) -> Result<Texture2D, Fault> {
    static TEXTURES: Cache<Texture2D> = Cache::new();
    cached(&TEXTURES, path, halvings, |file| {
        let mut picture = Picture::decode(file)?;
        if halvings == 0 && picture.size.max_element() <= LARGEST_PIXEL_ART {
            return Ok(texture_of(&picture, FilterMode::Nearest));
        }
        for _ in 0..halvings {
            picture = halved(&picture);
        }
        spread_colors(&mut picture);
        Ok(texture_of(&picture, FilterMode::Linear))
    })
}

/// Returns a sheet of sprites or tiles as a texture. It is never smoothed, however large it is, so
/// that no frame bleeds into the next.
pub fn asset_sheet(path: &str) -> Result<Texture2D, Fault> {
    keyed_sheet(path, None)
}

/// Does the same, and makes every pixel of the colour `key` clear.
pub(super) fn keyed_sheet(path: &str, key: Option<[u8; 3]>) -> Result<Texture2D, Fault> {
    static SHEETS: Cache<Texture2D> = Cache::new();
    let key = key.map(|[red, green, blue]| [red, green, blue, u8::MAX]);
    cached(&SHEETS, path, key.map_or(0, u32::from_be_bytes), |file| {
        let mut picture = Picture::decode(file)?;
        for pixel in &mut picture.pixels {
            if Some(*pixel) == key {
                *pixel = [0; 4];
            }
        }
        Ok(texture_of(&picture, FilterMode::Nearest))
    })
}

fn texture_of(Picture { size, pixels }: &Picture, filter: FilterMode) -> Texture2D {
    let texture = Texture2D::from_rgba8(size.x as u16, size.y as u16, pixels.as_flattened());
    texture.set_filter(filter);
    texture
}

/// Returns a TTF or an OTF as a font, for `draw_text_ex`. `path` starts with `assets/`.
pub fn asset_font(path: &str) -> Result<Font, Fault> {
    static FONTS: Cache<Font> = Cache::new();
    cached(&FONTS, path, 0, |file| {
        load_ttf_font_from_bytes(file).or(Err(Fault::new("it cannot be read as a TTF or an OTF")))
    })
}

/// Returns what `make` has made of a file, and calls it only if the file is new or has been edited.
pub(super) fn cached<T: Clone>(
    cache: &Cache<T>,
    path: &str,
    variant: u32,
    make: impl FnOnce(&[u8]) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let file = assets::bytes(path)?;
    let mut all = cache.0.lock().unwrap_or_else(PoisonError::into_inner);
    // Each version of a file has its own place in memory, so comparing the places is enough.
    if let Some(made) =
        all.iter().find(|made| std::ptr::eq(made.from, file) && made.variant == variant)
    {
        return Ok(made.value.clone());
    }
    let value = make(file).map_err(|fault| fault.within(path))?;
    all.retain(|made| made.path != path || made.variant != variant);
    all.push(Made { path: path.into(), variant, from: file, value: value.clone() });
    Ok(value)
}
