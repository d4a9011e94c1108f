//! Draws a [`TileMap`] with macroquad's `draw_texture_ex`, under a camera whose unit is one cell.
//!
//! Only the cells in view are drawn, so a large map costs no more than a small one.

use super::asset_cache::keyed_sheet;
use crate::kit::assets;
use crate::kit::sim::Fault;
use crate::kit::sim::tiles::{Cell, Flips, Layer, Object, Tile, TileMap};
use glam::{IVec2, Vec2, Vec4, Vec4Swizzles, ivec2, vec2};
use macroquad::prelude::{Camera2D, Color, DrawTextureParams, Rect, Texture2D, draw_texture_ex};
use macroquad::window::{screen_height, screen_width};
use std::f32::consts::FRAC_PI_2;

/// This share of a pixel is left off each side of a frame, so that its neighbour never shows.
const INSET: f32 = 1.0 / 64.0;
/// An image layer that repeats is drawn at most this many times each way.
const MOST_REPEATS: i32 = 100;
/// A picture that a replay names may be gone. Its tiles are then this shade of grey.
const MISSING_PIXEL: [u8; 4] = [128, 128, 128, 64];

/// Makes a camera that shows so many `rows` round `focus`, and as little as it can beyond a map of
/// this size.
pub fn following_camera(focus: Vec2, rows: f32, map_size: IVec2) -> Camera2D {
    let shown = vec2(screen_width() / screen_height(), 1.0) * rows;
    let middle = map_size.as_vec2() / 2.0;
    let slack = (middle - shown / 2.0).max(Vec2::ZERO);
    let target = middle + (focus - middle).min(slack).max(-slack);

    // On whole pixels, the tiles do not shimmer as it scrolls.
    let pixel = rows / screen_height();
    let corner = ((target - shown / 2.0) / pixel).round() * pixel;
    Camera2D { target: corner + shown / 2.0, zoom: 2.0 / shown, ..Camera2D::default() }
}

/// Returns the box round all that a camera shows.
pub fn area_in_view(camera: &Camera2D) -> Rect {
    let half = 1.0 / camera.zoom.abs();
    let half = if camera.rotation == 0.0 { half } else { Vec2::splat(half.length()) };
    let corner = camera.target - half - camera.offset / camera.zoom * vec2(1.0, -1.0);
    Rect::new(corner.x, corner.y, 2.0 * half.x, 2.0 * half.y)
}

/// Returns the `source` for one frame of a sheet that has so many `frames` across and down.
pub fn frame_of(sheet: &Texture2D, frames: IVec2, frame: IVec2) -> Rect {
    let size = sheet.size() / frames.as_vec2();
    inset(frame.as_vec2() * size, size)
}

fn inset(corner: Vec2, size: Vec2) -> Rect {
    Rect::new(corner.x + INSET, corner.y + INSET, size.x - 2.0 * INSET, size.y - 2.0 * INSET)
}

/// Draws each visible layer that is `wanted`. Animated tiles are as they are after `seconds`.
pub fn draw_map(
    map: &TileMap,
    camera: &Camera2D,
    seconds: f32,
    wanted: impl Fn(&Layer) -> bool,
) -> Result<(), Fault> {
    let area = area_in_view(camera);
    let mut brush = Brush { map, seconds, textures: vec![None; map.tiles.len()] };
    for layer in map.layers.iter().filter(|layer| layer.is_visible && wanted(layer)) {
        let lag = (area.center() - layer.still_at) * (1.0 - layer.parallax);
        brush.cells(layer, lag + layer.offset, area)?;
        for object in &layer.objects {
            brush.object(layer, object, lag + object.position, area)?;
        }
    }
    Ok(())
}

struct Brush<'a> {
    map: &'a TileMap,
    seconds: f32,
    /// Each tile's texture, once it has been looked up.
    textures: Vec<Option<Texture2D>>,
}

/// Where and how one tile is drawn.
struct Stamp {
    centre: Vec2,
    /// This is its size before it is flipped or turned.
    size: Vec2,
    turn: f32,
    tint: Vec4,
}

impl Brush<'_> {
    fn cells(&mut self, layer: &Layer, shift: Vec2, area: Rect) -> Result<(), Fault> {
        let map = self.map;
        // A tile that is larger than its cell may reach into view from outside it.
        let overhang = |tile: &Tile| (tile.size - 1.0 + tile.offset.abs()).max_element();
        let reach = map.tiles.iter().map(overhang).fold(0.0, f32::max);
        let first = (area.point() - shift - reach).floor().as_ivec2().max(IVec2::ZERO);
        let end = (area.point() + area.size() - shift + reach).ceil().as_ivec2().min(map.size);

        for y in first.y..end.y {
            for x in first.x..end.x {
                let Some(&cell) = layer.cells.get((y * map.size.x + x) as usize) else { continue };
                let Some(tile) = map.tile(cell) else { continue };
                // A tile stands on the bottom left corner of its cell.
                let footprint =
                    if cell.flips().diagonal { vec2(tile.size.y, tile.size.x) } else { tile.size };
                let foot = ivec2(x, y + 1).as_vec2() + shift + tile.offset;
                let centre = foot + footprint * vec2(0.5, -0.5);
                self.stamp(cell, Stamp { centre, size: tile.size, turn: 0.0, tint: layer.tint })?;
            }
        }
        Ok(())
    }

    fn object(
        &mut self,
        layer: &Layer,
        object: &Object,
        at: Vec2,
        area: Rect,
    ) -> Result<(), Fault> {
        let &Object { size, turn, cell, opacity, .. } = object;
        let reach = (area.size() + size.length()) / 2.0;
        let [across, down] = [0, 1].map(|axis| {
            let gap = area.center()[axis] - at[axis];
            if !layer.repeats[axis] {
                return 0..i32::from(gap.abs() < reach[axis]);
            }
            let first = ((gap - reach[axis]) / size[axis]).ceil() as i32;
            let end = ((gap + reach[axis]) / size[axis]).ceil() as i32;
            first..end.min(first.saturating_add(MOST_REPEATS))
        });

        let tint = layer.tint.with_w(layer.tint.w * opacity);
        for y in down {
            for x in across.clone() {
                let centre = at + ivec2(x, y).as_vec2() * size;
                self.stamp(cell, Stamp { centre, size, turn, tint })?;
            }
        }
        Ok(())
    }

    fn stamp(
        &mut self,
        cell: Cell,
        Stamp { centre, size, turn, tint }: Stamp,
    ) -> Result<(), Fault> {
        let shown = self.frame_now(cell);
        let (Some(index), Some(tile)) = (shown.index(), self.map.tile(shown)) else {
            return Ok(());
        };
        let texture = match &mut self.textures[index] {
            Some(texture) => texture,
            unknown => unknown.insert(texture_of(tile)?),
        };

        // To swap x and y is to flip downward, and then to make a quarter turn.
        let Flips { across, down, diagonal } = cell.flips();
        let params = DrawTextureParams {
            source: Some(inset(tile.source.xy(), tile.source.zw())),
            dest_size: Some(size),
            flip_x: if diagonal { down } else { across },
            flip_y: if diagonal { !across } else { down },
            rotation: if diagonal { turn + FRAC_PI_2 } else { turn },
            pivot: None,
        };
        let corner = centre - size / 2.0;
        draw_texture_ex(texture, corner.x, corner.y, Color::from_vec(tint), params);
        Ok(())
    }

    /// Returns what an animated tile shows just now. Any other tile shows itself.
    fn frame_now(&self, cell: Cell) -> Cell {
        let Some(tile) = self.map.tile(cell) else { return cell };
        let period: f32 = tile.frames.iter().map(|frame| frame.seconds).sum();
        let mut seconds_left = self.seconds % period;
        for frame in &tile.frames {
            if seconds_left < frame.seconds {
                return frame.cell;
            }
            seconds_left -= frame.seconds;
        }
        cell
    }
}

fn texture_of(tile: &Tile) -> Result<Texture2D, Fault> {
    static MISSING: std::sync::LazyLock<Texture2D> =
        std::sync::LazyLock::new(|| Texture2D::from_rgba8(1, 1, &MISSING_PIXEL));
    if assets::bytes(&tile.picture).is_err() {
        return Ok(MISSING.clone());
    }
    keyed_sheet(&tile.picture, tile.clear_color)
}
