//! Gathers the tiles that a map uses, from all of its tilesets and image layers.

use super::properties;
use crate::kit::sim::tiles::{Cell, Flips, Frame, Properties, Tile};
use crate::kit::sim::{Fault, ReadFile};
use glam::{Vec2, Vec4, Vec4Swizzles, ivec2, ivec4, uvec2};
use std::collections::BTreeMap;
use std::path::PathBuf;
use tiled::{FillMode, Image, TileRenderSize, Tileset};

pub struct Tiles<'a> {
    read: ReadFile<'a>,
    /// The side of one of the map's cells, in pixels.
    cell_pixels: f32,
    pub all: Vec<Tile>,
    /// Each tile's index in `all`, by its tileset and its id there.
    indices: BTreeMap<(*const Tileset, u32), usize>,
    /// Each picture's name among the assets, by its path.
    assets: BTreeMap<PathBuf, String>,
}

impl<'a> Tiles<'a> {
    pub fn new(read: ReadFile<'a>, cell_pixels: f32) -> Self {
        Self {
            read,
            cell_pixels,
            all: Vec::new(),
            indices: BTreeMap::new(),
            assets: BTreeMap::new(),
        }
    }

    /// Returns the index of a tileset's tile, which is added if this is its first use.
    pub fn index_of(&mut self, tileset: &Tileset, id: u32) -> Result<usize, Fault> {
        let index = self.still_index_of(tileset, id)?;
        if !self.all[index].frames.is_empty() {
            return Ok(index);
        }
        let animation = tileset.get_tile(id).and_then(|tile| tile.animation.clone());
        for frame in animation.unwrap_or_default() {
            let cell = Cell::new(self.still_index_of(tileset, frame.tile_id)?, Flips::default());
            self.all[index].frames.push(Frame { cell, seconds: frame.duration as f32 / 1000.0 });
        }
        Ok(index)
    }

    /// Adds a tile that is the whole of a picture, and returns its index.
    pub fn add_image(&mut self, image: &Image) -> Result<usize, Fault> {
        let tile = self.part_of(image, ivec4(0, 0, image.width, image.height).as_vec4())?;
        self.all.push(tile);
        Ok(self.all.len() - 1)
    }

    fn still_index_of(&mut self, tileset: &Tileset, id: u32) -> Result<usize, Fault> {
        let key = (std::ptr::from_ref(tileset), id);
        if let Some(&index) = self.indices.get(&key) {
            return Ok(index);
        }
        let tile = self.tile(tileset, id)?;
        self.all.push(tile);
        self.indices.insert(key, self.all.len() - 1);
        Ok(self.all.len() - 1)
    }

    fn tile(&mut self, tileset: &Tileset, id: u32) -> Result<Tile, Fault> {
        let missing = || Fault::new(format!("the tileset {:?} has no tile {id}", tileset.name));
        let found = tileset.get_tile(id).ok_or_else(missing)?;

        let mut tile = match (&found.image, found.image_rect, &tileset.image) {
            (Some(image), Some(part), _) => {
                self.part_of(image, ivec4(part.x, part.y, part.width, part.height).as_vec4())?
            }
            (_, _, Some(sheet)) => self.part_of(sheet, place_in_sheet(tileset, id))?,
            _ => return Err(missing()),
        };
        tile.class = found.user_type.clone();
        tile.properties = properties(&found.properties);
        tile.offset = ivec2(tileset.offset_x, tileset.offset_y).as_vec2() / self.cell_pixels;

        if tileset.tile_render_size == TileRenderSize::Grid {
            tile.size = match tileset.fill_mode {
                FillMode::Stretch => Vec2::ONE,
                FillMode::PreserveAspectFit => tile.size / tile.size.max_element(),
            };
            // A tile stands on its cell's bottom left corner, and one that is fitted is centred.
            tile.offset += (1.0 - tile.size) * Vec2::new(0.5, -0.5);
        }
        Ok(tile)
    }

    fn part_of(&mut self, image: &Image, source: Vec4) -> Result<Tile, Fault> {
        if !self.assets.contains_key(&image.source) {
            let file = (self.read)(&image.source.to_string_lossy())?;
            self.assets.insert(image.source.clone(), file.asset);
        }
        Ok(Tile {
            class: String::new(),
            picture: self.assets[&image.source].clone(),
            clear_color: image.transparent_colour.map(|color| [color.red, color.green, color.blue]),
            source,
            size: source.zw() / self.cell_pixels,
            offset: Vec2::ZERO,
            frames: Vec::new(),
            properties: Properties::new(),
        })
    }
}

/// Returns a tile's left, top, width and height in its tileset's one picture.
fn place_in_sheet(tileset: &Tileset, id: u32) -> Vec4 {
    let columns = tileset.columns.max(1);
    let size = uvec2(tileset.tile_width, tileset.tile_height).as_vec2();
    let place = uvec2(id % columns, id / columns).as_vec2();
    let corner = tileset.margin as f32 + place * (size + tileset.spacing as f32);
    Vec4::new(corner.x, corner.y, size.x, size.y)
}
