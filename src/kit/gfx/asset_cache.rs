//! Turns files in `assets/` into macroquad's own textures and fonts.
//!
//! Each is made once and then kept, so a view can ask for it in every frame. When its file is edited
//! while the game runs, the next call returns the new one.

use super::Picture;
use crate::kit::{assets, sim::Fault};
use macroquad::text::{Font, load_ttf_font_from_bytes};
use macroquad::texture::{FilterMode, Texture2D};
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

/// A picture with no longer side than this is taken for pixel art, and is not smoothed.
const LARGEST_PIXEL_ART: u32 = 64;

/// What has been made of each file so far, by its path.
type Cache<T> = Mutex<BTreeMap<String, Made<T>>>;

struct Made<T> {
    from: &'static [u8],
    value: T,
}

/// Returns a PNG as a texture, for `draw_texture` and its like. `path` starts with `assets/`.
pub fn asset_texture(path: &str) -> Result<Texture2D, Fault> {
    static TEXTURES: Cache<Texture2D> = Mutex::new(BTreeMap::new());
    cached(&TEXTURES, path, |file| {
        let Picture { size, pixels } = Picture::decode(file)?;
        let texture = Texture2D::from_rgba8(size.x as u16, size.y as u16, pixels.as_flattened());
        let is_pixel_art = size.max_element() <= LARGEST_PIXEL_ART;
        texture.set_filter(if is_pixel_art { FilterMode::Nearest } else { FilterMode::Linear });
        Ok(texture)
    })
}

/// Returns a TTF or an OTF as a font, for `draw_text_ex`. `path` starts with `assets/`.
pub fn asset_font(path: &str) -> Result<Font, Fault> {
    static FONTS: Cache<Font> = Mutex::new(BTreeMap::new());
    cached(&FONTS, path, |file| {
        load_ttf_font_from_bytes(file).or(Err(Fault::new("it cannot be read as a TTF or an OTF")))
    })
}

/// Returns what `make` has made of a file, and calls it only if the file is new or has been edited.
fn cached<T: Clone>(
    cache: &Cache<T>,
    path: &str,
    make: fn(&[u8]) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let file = assets::bytes(path)?;
    let mut cache = cache.lock().unwrap_or_else(PoisonError::into_inner);
    // Each version of a file has its own place in memory, so comparing the places is enough.
    if let Some(made) = cache.get(path)
        && std::ptr::eq(made.from, file)
    {
        return Ok(made.value.clone());
    }
    let value = make(file).map_err(|fault| fault.within(path))?;
    cache.insert(path.into(), Made { from: file, value: value.clone() });
    Ok(value)
}
