//! The last steps of the page on extruded shadows show a map of tiles, its outline, and its lights.

use super::desk::{Desk, ROOM};
use super::look::OVERLAY;
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{Color, Painter, Tint, hex};
use crate::kit::sim::{Fault, Grid};
use crate::kit::ui::Rect;
use crate::kit::ui::theme::{GOLD, TEXT};
use crate::techniques::lamplight::{Lamplight, Light};
use crate::techniques::outline::outline;
use glam::{IVec2, Vec2, vec2};
use macroquad::camera::Camera2D;

/// Each `#` is a solid cell. The map fills the room.
const MAP: [&str; 10] = [
    "............",
    ".#####......",
    ".##......##.",
    ".##......##.",
    "............",
    "............",
    "...#........",
    "...#...####.",
    "...#...####.",
    "............",
];
const REACH: f32 = 6.0;
const AMBIENT: Color = hex(0x202638);
const FLOOR: Color = hex(0xd8d4cc);
const PLAN_FLOOR: Color = hex(0x232a40);
const TILE: Color = hex(0x4c5878);

pub struct Lanterns {
    /// One more solid cell is wherever this point is.
    loose_tile: Vec2,
    lights: [Light; 3],
    /// The formula works out the light at this point.
    spot: Vec2,
    lamplight: Lamplight,
}

impl Lanterns {
    pub fn new() -> Self {
        Self {
            loose_tile: vec2(6.5, 4.5),
            lights: [
                Light::new(vec2(4.4, 3.2), REACH, hex(0xffa030)),
                Light::new(vec2(9.6, 5.4), REACH, hex(0x3080ff)),
                Light::new(vec2(5.4, 8.4), REACH, hex(0xe030a0)),
            ],
            spot: vec2(6.2, 6.0),
            lamplight: Lamplight::default(),
        }
    }

    /// Shows the map's cells, and each edge of its outline with a dot at its start.
    pub fn show_outline(&mut self, desk: &mut Desk) -> Result<(), Fault> {
        let [pane] = desk.split();
        desk.drag_flat(&mut self.loose_tile, TEXT);
        let cells = self.cells();
        let edges = outline(&cells);

        let mut paint = paint_map(&cells, PLAN_FLOOR, desk);
        for edge in &edges {
            paint.line(edge, 0.07, GOLD);
            paint.disc(edge[0], 0.12, TEXT);
        }
        let camera = desk.flat_camera();
        desk.diagram(pane, "", |gfx| gfx.paint(OVERLAY, &paint.geometry, camera))?;

        let solid_count = cells.find(true).len();
        let above = usize::from(cells.get(self.loose_cell() - IVec2::Y) == Some(&true));
        desk.note("above", above);
        desk.note("side", 1 - above);
        desk.note("cells", solid_count);
        desk.note("sides", 4 * solid_count);
        desk.note("edges", edges.len());
        Ok(())
    }

    pub fn show_lights(&mut self, desk: &mut Desk) -> Result<(), Fault> {
        let [pane] = desk.split();
        for light in &mut self.lights {
            desk.drag_flat(&mut light.position, light.color);
        }
        desk.drag_flat(&mut self.spot, TEXT);
        let cells = self.cells();
        let edges = outline(&cells);
        self.note_shares(&edges, desk);

        let paint = paint_map(&cells, FLOOR, desk);
        let mut on_top = desk.flat_painter();
        for edge in &edges {
            on_top.line(edge, 0.06, TEXT);
        }
        for light in &self.lights {
            on_top.disc(light.position, 0.16, TEXT);
        }

        let matrix = desk.flat_camera();
        let room = desk.room();
        let camera =
            Camera2D { target: room.center(), zoom: 2.0 / room.size(), ..Camera2D::default() };
        desk.try_pane(pane, "", |gfx| {
            gfx.paint(OVERLAY, &paint.geometry, matrix);
            self.lamplight.shine(gfx, &camera, AMBIENT, &self.lights, &edges)?;
            gfx.paint(OVERLAY, &on_top.geometry, matrix);
            Ok(())
        })
    }

    /// Notes how much of each light gets to the spot.
    fn note_shares(&self, edges: &[Edge], desk: &mut Desk) {
        let mut fractions = Vec::new();
        let mut sightings = Vec::new();
        let mut shares = Vec::new();
        for light in &self.lights {
            // As in the technique, only an edge that faces away from a light casts its shadow.
            let shades_spot = |&edge: &Edge| {
                plane::turn(light.position, edge) > 0.0
                    && plane::hides(edge, light.position, self.spot)
            };
            let seen = if edges.iter().any(shades_spot) { 0.0 } else { 1.0 };
            let t = (light.position.distance(self.spot) / light.reach).min(1.0);
            fractions.push(t);
            sightings.push(seen);
            shares.push((1.0 - t * t) * seen);
        }
        desk.note("t", fractions);
        desk.note("seen", sightings);
        desk.note("share", shares);
    }

    fn loose_cell(&self) -> IVec2 {
        self.loose_tile.min(ROOM - 0.5).as_ivec2()
    }

    fn cells(&self) -> Grid<bool> {
        let mut cells = Grid::filled(ROOM.as_ivec2(), false);
        for (cell, is_solid) in cells.iter_mut() {
            let letter = MAP[cell.y as usize].as_bytes()[cell.x as usize];
            *is_solid = letter == b'#' || cell == self.loose_cell();
        }
        cells
    }
}

fn paint_map(cells: &Grid<bool>, floor: Color, desk: &Desk) -> Painter {
    let mut paint = desk.flat_painter();
    paint.gradient(desk.room(), floor.shade(0.85), floor.shade(0.85));
    for (cell, &is_solid) in cells.iter() {
        let color = if is_solid { TILE } else { floor };
        let corner = cell.as_vec2() + 0.03;
        paint.gradient(Rect::new(corner.x, corner.y, 0.94, 0.94), color, color);
    }
    paint
}
