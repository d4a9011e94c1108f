//! Reads the objects of a map. In Tiled, an object is placed and turned by a point that depends on
//! its kind. Here it is always by its middle.

use super::properties;
use super::tilesets::Tiles;
use crate::kit::sim::Fault;
use crate::kit::sim::tiles::{Cell, Flips, Object};
use glam::{Vec2, vec2};
use tiled::{ObjectAlignment, ObjectShape};

/// `offset` is that of the object's layer, in cells.
pub fn read(
    found: &tiled::Object,
    offset: Vec2,
    cell_pixels: f32,
    tiles: &mut Tiles,
) -> Result<Object, Fault> {
    let turn = found.rotation.to_radians();
    let anchor = vec2(found.x, found.y) / cell_pixels + offset;
    let on_map = |from_anchor: Vec2| anchor + Vec2::from_angle(turn).rotate(from_anchor);

    let mut object = Object {
        name: found.name.clone(),
        class: found.user_type.clone(),
        position: anchor,
        turn,
        is_closed: matches!(found.shape, ObjectShape::Polygon { .. }),
        opacity: if found.visible { found.opacity } else { 0.0 },
        ..Object::default()
    };
    match &found.shape {
        &ObjectShape::Rect { width, height }
        | &ObjectShape::Ellipse { width, height }
        | &ObjectShape::Capsule { width, height }
        | &ObjectShape::Text { width, height, .. } => {
            object.size = vec2(width, height) / cell_pixels;
            object.position = on_map(object.size / 2.0);
        }
        ObjectShape::Polyline { points } | ObjectShape::Polygon { points } => {
            object.points = points.iter().map(|&at| on_map(Vec2::from(at) / cell_pixels)).collect();
            object.position = object.points.first().copied().unwrap_or(anchor);
        }
        ObjectShape::Point(..) => {}
    }

    if let Some(shown) = found.get_tile() {
        let index = tiles.index_of(shown.get_tileset(), shown.id())?;
        let flips = Flips { across: shown.flip_h, down: shown.flip_v, diagonal: shown.flip_d };
        object.cell = Cell::new(index, flips);

        let tile = &tiles.all[index];
        if object.size == Vec2::ZERO {
            object.size = tile.size;
        }
        if object.class.is_empty() {
            object.class = tile.class.clone();
        }
        object.properties = tile.properties.clone();
        let to_middle = 0.5 - anchor_in_tile(shown.get_tileset().object_alignment);
        object.position = on_map((to_middle + tile.offset / tile.size) * object.size);
    }
    object.properties.extend(properties(&found.properties));
    Ok(object)
}

/// Returns the point that a tile object is placed by, from (0, 0) at its top left to (1, 1).
fn anchor_in_tile(alignment: ObjectAlignment) -> Vec2 {
    match alignment {
        ObjectAlignment::TopLeft => vec2(0.0, 0.0),
        ObjectAlignment::Top => vec2(0.5, 0.0),
        ObjectAlignment::TopRight => vec2(1.0, 0.0),
        ObjectAlignment::Left => vec2(0.0, 0.5),
        ObjectAlignment::Center => vec2(0.5, 0.5),
        ObjectAlignment::Right => vec2(1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => vec2(0.0, 1.0),
        ObjectAlignment::Bottom => vec2(0.5, 1.0),
        ObjectAlignment::BottomRight => vec2(1.0, 1.0),
    }
}
