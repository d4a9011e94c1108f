//! A map of tiles and objects, as plain data. `tiled/` reads one from the files that Tiled saves.
//!
//! Lengths are in cells, from the map's top left. A player's replay holds all of a [`TileMap`], so
//! that it plays the same after the map's files have changed. Only the pictures stay outside it.

mod collision;
#[cfg(feature = "tiled")]
mod tiled;

use super::json::{NameOr, is_default};
use super::{Fault, Grid, in_range};
use glam::{IVec2, Vec2, Vec4};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// A map has at most this many cells each way.
const LONGEST_SIDE: i32 = 512;
const MOST_LAYERS: usize = 64;
const MOST_OBJECTS: usize = 10_000;

/// A level's key for its map. In a file it is a path, and it becomes the map as the level loads.
pub type MapFile = NameOr<TileMap>;
/// Custom properties, by name. A colour is `[red, green, blue, alpha]`, each from 0 to 1.
pub type Properties = Map<String, Value>;

/// Every game's code is compiled, even in a build that leaves out its files and the reader of maps.
#[cfg(not(feature = "tiled"))]
impl MapFile {
    pub fn take_in(&mut self, _: super::ReadFile) -> Result<(), Fault> {
        Err(Fault::new("this build cannot read Tiled's maps: turn on the cargo feature `tiled`"))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TileMap {
    pub size: IVec2,
    pub background: Option<Vec4>,
    /// Each tile that the map uses.
    pub tiles: Vec<Tile>,
    /// These run from the back to the front. A group's layers stand in its place.
    pub layers: Vec<Layer>,
    pub properties: Properties,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Tile {
    pub class: String,
    /// Its picture's name among the assets.
    pub picture: String,
    /// Pixels of this colour are clear.
    pub clear_color: Option<[u8; 3]>,
    /// Its left, top, width and height in the picture, in pixels.
    pub source: Vec4,
    pub size: Vec2,
    /// It is drawn this far from its place.
    pub offset: Vec2,
    /// If it is animated, it shows these tiles in turn.
    pub frames: Vec<Frame>,
    pub properties: Properties,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Frame {
    pub cell: Cell,
    pub seconds: f32,
}

/// One of the map's tiles with its flips, or nothing. It is one number, to keep a replay short.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Cell(u32);

#[derive(Clone, Serialize, Deserialize)]
pub struct Layer {
    /// The names of the groups that it is in, and then its own.
    pub names: Vec<String>,
    /// A hidden layer is not drawn, but the rules still see it.
    pub is_visible: bool,
    /// Its colour is multiplied by this, whose alpha is its opacity.
    pub tint: Vec4,
    /// Its cells are drawn this far from their places. Its objects have been moved already.
    pub offset: Vec2,
    /// It scrolls at this share of the camera's speed, from where the camera is at `still_at`.
    pub parallax: Vec2,
    pub still_at: Vec2,
    /// An image layer has one object, which may repeat across and down.
    pub repeats: [bool; 2],
    /// A tile layer has one of these for each cell of the map, row by row.
    pub cells: Vec<Cell>,
    pub objects: Vec<Object>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Object {
    pub name: String,
    pub class: String,
    /// This is the middle of its box, or the first point of its line.
    pub position: Vec2,
    pub size: Vec2,
    /// It is turned clockwise by this many radians.
    #[serde(skip_serializing_if = "is_default")]
    pub turn: f32,
    /// The corners of a polygon or a polyline, on the map.
    pub points: Vec<Vec2>,
    pub is_closed: bool,
    /// A tile object shows this.
    pub cell: Cell,
    /// This is 0 if it is hidden.
    pub opacity: f32,
    /// It has its tile's properties too, and its template's.
    pub properties: Properties,
}

impl MapFile {
    /// Returns a copy of the map, once it has been checked.
    pub fn get(&self) -> Result<TileMap, Fault> {
        match self {
            Self::Name(path) => Err(Fault::at(path, "it has not been read, by `take_in_files`")),
            Self::Inline(map) => {
                map.check().map_err(|fault| fault.within("map"))?;
                Ok(map.clone())
            }
        }
    }
}

impl TileMap {
    /// Returns the tile that a cell shows, if it shows one.
    pub fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.get(cell.index()?)
    }

    /// Says of each cell whether it has a tile in a layer of this name, or in a group of this name.
    pub fn filled(&self, layer_name: &str) -> Grid<bool> {
        self.cells_where(|layer, _| layer.is_called(layer_name))
    }

    /// Says of each cell whether any layer has a tile there that passes `test`.
    pub fn cells_where(&self, test: impl Fn(&Layer, &Tile) -> bool) -> Grid<bool> {
        let mut grid = Grid::filled(self.size, false);
        for layer in &self.layers {
            let shift = layer.offset.round().as_ivec2();
            for (place, &cell) in grid.positions().zip(&layer.cells) {
                let place = place.saturating_add(shift);
                let passes = self.tile(cell).is_some_and(|tile| test(layer, tile));
                if passes && grid.get(place).is_some() {
                    grid[place] = true;
                }
            }
        }
        grid
    }

    /// Returns the objects of a class, and takes them off the map so that it does not draw them.
    /// An object with no class goes by its name.
    pub fn take(&mut self, class: &str) -> Vec<Object> {
        let is_wanted = |object: &mut Object| {
            let own = if object.class.is_empty() { &object.name } else { &object.class };
            own.trim().eq_ignore_ascii_case(class)
        };
        let mut taken = Vec::new();
        for layer in &mut self.layers {
            taken.extend(layer.objects.extract_if(.., is_wanted));
        }
        taken
    }

    /// Does the same as [`Self::take`], and returns only where the objects are.
    pub fn take_places(&mut self, class: &str) -> Vec<Vec2> {
        self.take(class).iter().map(|object| object.position).collect()
    }

    /// Does the same for a class of which there must be exactly one.
    pub fn take_place(&mut self, class: &str) -> Result<Vec2, Fault> {
        let places = self.take_places(class);
        in_range("map", &format!("the number of objects of class `{class}`"), places.len(), 1..=1)?;
        Ok(places[0])
    }

    fn check(&self) -> Result<(), Fault> {
        check_size(self.size)?;
        in_range("layers", "their number", self.layers.len(), 0..=MOST_LAYERS)?;
        let objects = self.layers.iter().map(|layer| layer.objects.len()).sum();
        in_range("objects", "their number", objects, 0..=MOST_OBJECTS)
    }
}

fn check_size(size: IVec2) -> Result<(), Fault> {
    in_range("its size", "the number of columns", size.x, 1..=LONGEST_SIDE)?;
    in_range("its size", "the number of rows", size.y, 1..=LONGEST_SIDE)
}

impl Layer {
    /// Returns whether it has this name, or is in a group that has. Capitals do not count.
    pub fn is_called(&self, name: &str) -> bool {
        self.names.iter().any(|own| own.trim().eq_ignore_ascii_case(name))
    }
}

impl Object {
    /// Returns the points of a walk that can be repeated: round a polygon, or along a polyline and
    /// back. Any other object has just its position.
    pub fn route(&self) -> Vec<Vec2> {
        match &self.points[..] {
            [] => vec![self.position],
            [_, middle @ .., _] if !self.is_closed => {
                self.points.iter().chain(middle.iter().rev()).copied().collect()
            }
            points => points.to_vec(),
        }
    }

    /// Returns a custom property that is an int or a float.
    pub fn number(&self, name: &str) -> Option<f32> {
        Some(self.properties.get(name)?.as_f64()? as f32)
    }

    /// Returns a custom property that is a string.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.properties.get(name)?.as_str()
    }

    /// Returns a custom property that is a colour.
    pub fn color(&self, name: &str) -> Option<Vec4> {
        Vec4::deserialize(self.properties.get(name)?).ok()
    }
}

/// How a tile is flipped. The diagonal flip, which swaps x and y, comes before the other two.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Flips {
    pub across: bool,
    pub down: bool,
    pub diagonal: bool,
}

/// The lowest three bits are the flips. The rest count the tiles from 1.
impl Cell {
    pub fn new(index: usize, flips: Flips) -> Self {
        let Flips { across, down, diagonal } = flips;
        let bits = u32::from(across) | u32::from(down) << 1 | u32::from(diagonal) << 2;
        Self((index as u32 + 1) << 3 | bits)
    }

    /// Returns its tile's place in [`TileMap::tiles`].
    pub fn index(self) -> Option<usize> {
        (self.0 as usize >> 3).checked_sub(1)
    }

    pub fn flips(self) -> Flips {
        Flips { across: self.0 & 1 != 0, down: self.0 & 2 != 0, diagonal: self.0 & 4 != 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_keeps_its_tile_and_its_flips() {
        assert_eq!(Cell::default().index(), None);
        for bits in 0..8 {
            let flips = Flips { across: bits > 3, down: bits % 4 > 1, diagonal: bits % 2 > 0 };
            let cell = Cell::new(bits * 100, flips);
            assert_eq!((cell.index(), cell.flips()), (Some(bits * 100), flips));
        }
    }

    #[test]
    fn a_route_goes_round_a_polygon_and_back_along_a_line() {
        let [a, b, c] = [Vec2::ZERO, Vec2::X, Vec2::ONE];
        let line = Object { points: vec![a, b, c], ..Object::default() };
        assert_eq!(line.route(), [a, b, c, b]);
        assert_eq!(Object { is_closed: true, ..line }.route(), [a, b, c]);
        assert_eq!(Object { position: c, ..Object::default() }.route(), [c]);
    }
}
