//! Turns what the `tiled` crate has read into a [`TileMap`].
//!
//! This is built only in a fork that `cargo new-game --tiles` has given that crate to.

mod files;
mod objects;
mod tilesets;

use super::{Cell, Flips, Layer, MapFile, Object, Properties, TileMap, check_size};
use crate::kit::sim::{Fault, ReadFile};
use glam::{IVec2, Vec2, Vec4, ivec2, uvec2, vec2};
use serde_json::{Value, json};
use tiled::{ChunkData, DrawOrder, LayerType, Orientation, PropertyValue, TileLayer};
use tilesets::Tiles;

impl MapFile {
    /// Reads the `.tmx` file that this names, with its tilesets and templates.
    pub fn take_in(&mut self, read: ReadFile) -> Result<(), Fault> {
        if let Self::Name(path) = self {
            let parsed = files::parse(path, read)?;
            *self = Self::Inline(convert(&parsed, read).map_err(|fault| fault.within(&path))?);
        }
        Ok(())
    }
}

fn convert(map: &tiled::Map, read: ReadFile) -> Result<TileMap, Fault> {
    if map.orientation != Orientation::Orthogonal {
        let cause = format!("it is {}, and only an orthogonal map can be played", map.orientation);
        return Err(Fault::new(cause));
    }
    if map.tile_width != map.tile_height || map.tile_width == 0 {
        let cause = "its cells must be square; in Map Properties, match Tile Height to Tile Width";
        return Err(Fault::new(cause));
    }

    let (corner, size) = extent(map);
    check_size(size)?;
    let cell_pixels = map.tile_width as f32;
    let tiles = Tiles::new(read, cell_pixels);
    let mut converter = Converter { corner, size, cell_pixels, tiles, layers: Vec::new() };

    let parallax_origin = vec2(map.parallax_origin_x, map.parallax_origin_y) / cell_pixels;
    let whole_map = Layer {
        names: Vec::new(),
        is_visible: true,
        tint: Vec4::ONE,
        offset: Vec2::ZERO,
        parallax: Vec2::ONE,
        still_at: parallax_origin - corner.as_vec2(),
        repeats: [false; 2],
        cells: Vec::new(),
        objects: Vec::new(),
    };
    for layer in map.layers() {
        converter.add(layer, &whole_map)?;
    }
    Ok(TileMap {
        size,
        background: map.background_color.map(color),
        tiles: converter.tiles.all,
        layers: converter.layers,
        properties: properties(&map.properties),
    })
}

/// Returns the map's top left cell and its size. An infinite map is as large as its tiles need.
fn extent(map: &tiled::Map) -> (IVec2, IVec2) {
    let mut used = Vec::new();
    for layer in map.layers() {
        collect_used_cells(layer, &mut used);
    }
    let least = used.iter().copied().reduce(IVec2::min);
    let most = used.iter().copied().reduce(IVec2::max);
    match least.zip(most) {
        Some((least, most)) => (least, most.saturating_sub(least).saturating_add(IVec2::ONE)),
        None => (IVec2::ZERO, uvec2(map.width, map.height).as_ivec2()),
    }
}

/// Adds each cell of an infinite layer that has a tile.
fn collect_used_cells(layer: tiled::Layer, used: &mut Vec<IVec2>) {
    let chunk_size = uvec2(ChunkData::WIDTH, ChunkData::HEIGHT).as_ivec2();
    match layer.layer_type() {
        LayerType::Group(group) => {
            for inner in group.layers() {
                collect_used_cells(inner, used);
            }
        }
        LayerType::Tiles(TileLayer::Infinite(cells)) => {
            for (place, chunk) in cells.chunks() {
                for inside in places(chunk_size) {
                    if chunk.get_tile(inside.x, inside.y).is_some() {
                        used.push(IVec2::from(place) * chunk_size + inside);
                    }
                }
            }
        }
        _ => {}
    }
}

fn places(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
}

struct Converter<'a> {
    /// This cell of Tiled's becomes (0, 0).
    corner: IVec2,
    size: IVec2,
    cell_pixels: f32,
    tiles: Tiles<'a>,
    layers: Vec<Layer>,
}

impl Converter<'_> {
    /// Adds a layer, which takes on the offset and the looks of the `group` that it is in.
    fn add(&mut self, found: tiled::Layer, group: &Layer) -> Result<(), Fault> {
        let mut layer = group.clone();
        layer.names.push(found.name.clone());
        layer.is_visible &= found.visible;
        layer.tint *= found.tint_color.map_or(Vec4::ONE, color);
        layer.tint.w *= found.opacity;
        layer.offset += vec2(found.offset_x, found.offset_y) / self.cell_pixels;
        layer.parallax *= vec2(found.parallax_x, found.parallax_y);

        if let Some(group) = found.as_group_layer() {
            for inner in group.layers() {
                self.add(inner, &layer)?;
            }
            return Ok(());
        }
        self.fill(&mut layer, found)
            .map_err(|fault| fault.within(format!("layer {:?}", found.name)))?;
        self.layers.push(layer);
        Ok(())
    }

    fn fill(&mut self, layer: &mut Layer, found: tiled::Layer) -> Result<(), Fault> {
        let origin = layer.offset - self.corner.as_vec2();
        match found.layer_type() {
            LayerType::Tiles(cells) => layer.cells = self.cells(&cells)?,
            LayerType::Objects(objects) => {
                let mut in_order: Vec<tiled::Object> = objects.objects().collect();
                if objects.draw_order == DrawOrder::TopDown {
                    in_order.sort_by(|a, b| a.y.total_cmp(&b.y));
                }
                for object in &in_order {
                    let object = objects::read(object, origin, self.cell_pixels, &mut self.tiles)?;
                    layer.objects.push(object);
                }
            }
            LayerType::Image(image_layer) => {
                let Some(image) = &image_layer.image else { return Ok(()) };
                let index = self.tiles.add_image(image)?;
                let size = self.tiles.all[index].size;
                let cell = Cell::new(index, Flips::default());
                let position = origin + size / 2.0;
                layer.objects.push(Object {
                    position,
                    size,
                    cell,
                    opacity: 1.0,
                    ..Object::default()
                });
                layer.repeats = [image_layer.repeat_x, image_layer.repeat_y];
            }
            LayerType::Group(_) => {}
        }
        Ok(())
    }

    fn cells(&mut self, layer: &TileLayer) -> Result<Vec<Cell>, Fault> {
        if layer.width().is_some_and(|width| width as i32 > self.size.x) {
            return Err(Fault::new("it is wider than the map"));
        }
        let mut cells = Vec::new();
        for place in places(self.size) {
            let place = place + self.corner;
            let Some(tile) = layer.get_tile(place.x, place.y) else {
                cells.push(Cell::default());
                continue;
            };
            let index = self.tiles.index_of(tile.get_tileset(), tile.id());
            let index =
                index.map_err(|fault| fault.within(format!("cell {}, {}", place.x, place.y)))?;
            let flips = Flips { across: tile.flip_h, down: tile.flip_v, diagonal: tile.flip_d };
            cells.push(Cell::new(index, flips));
        }
        Ok(cells)
    }
}

fn color(tiled::Color { red, green, blue, alpha }: tiled::Color) -> Vec4 {
    Vec4::from_array([red, green, blue, alpha].map(f32::from)) / 255.0
}

fn properties(found: &tiled::Properties) -> Properties {
    found.iter().map(|(name, value)| (name.clone(), property(value))).collect()
}

fn property(value: &PropertyValue) -> Value {
    match value {
        PropertyValue::BoolValue(value) => json!(value),
        PropertyValue::FloatValue(value) => json!(value),
        PropertyValue::IntValue(value) => json!(value),
        PropertyValue::ObjectValue(id) => json!(id),
        PropertyValue::ColorValue(value) => json!(color(*value)),
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => json!(text),
        PropertyValue::ListValue(items) => items.iter().map(property).collect(),
        PropertyValue::ClassValue { properties: members, .. } => properties(members).into(),
    }
}
