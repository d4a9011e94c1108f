//! The board is what a game's editor paints its level on: a flat map, seen from above or the side.

use super::Brush;
use crate::kit::gfx::{Color, Painter, Tint};
use crate::kit::ui::theme::{DANGER, NIGHT, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, grow};
use glam::{Vec2, vec2};

/// A tile shows its letter only if a cell is at least this many interface units wide.
const SMALLEST_LETTERED_CELL: f32 = 11.0;
/// These tiles make up most of a map, and would only clutter it with their letters.
const UNLETTERED_TILES: [char; 3] = ['.', ' ', '#'];
const LABEL_LINE_HEIGHT: f32 = 18.0;

/// Places are given to a board in cells. Widths and radii are given in interface units.
pub struct Board<'a> {
    pub ui: &'a mut Ui,
    /// This is the brush in hand.
    pub brush: Brush,
    pub(super) brushes: &'a [Brush],
    pub(super) rows: Vec<String>,
    /// Tiles and fills go here, under the interface. They are opaque, and so are quick to draw.
    pub(super) ground: Painter,
    /// This part of the screen is set aside for the map, which may be larger or smaller than it.
    pub(super) room: Rect,
    /// This is where the whole map is on the screen.
    pub(super) map: Rect,
    /// A cell is this many interface units wide.
    pub(super) cell_side: f32,
}

impl Board<'_> {
    /// Returns the map's size in cells.
    pub fn size(&self) -> Vec2 {
        self.map.size() / self.cell_side
    }

    fn to_screen(&self, place: Vec2) -> Vec2 {
        self.map.point() + place * self.cell_side
    }

    /// Fills a convex shape. It is behind the tiles if it is painted before them.
    pub fn fill(&mut self, corners: impl IntoIterator<Item = Vec2>, color: Color) {
        let origin = self.map.point();
        let on_screen = corners.into_iter().map(|corner| origin + corner * self.cell_side);
        self.ground.shaded(on_screen.map(|corner| (corner, color)));
    }

    /// Paints each tile in its brush's colour. `share_of_cell` is given a tile's middle and its
    /// letter, and returns how much of its cell's width the tile fills, from 0 to 1.
    pub fn tiles(&mut self, share_of_cell: impl Fn(Vec2, char) -> f32) {
        let in_sight = grow(self.ui.screen(), self.cell_side);
        for (y, row) in self.rows.clone().iter().enumerate() {
            for (x, sign) in row.chars().enumerate() {
                let middle = vec2(x as f32, y as f32) + 0.5;
                let centre = self.to_screen(middle);
                if in_sight.contains(centre)
                    && let Some(brush) = self.brush_that_paints(sign)
                {
                    self.tile(brush, centre, share_of_cell(middle, sign));
                }
            }
        }
    }

    fn brush_that_paints(&self, sign: char) -> Option<Brush> {
        self.brushes.iter().find(|brush| brush.paints_tiles() && brush.sign == sign).copied()
    }

    /// Paints one tile round a point of the screen.
    fn tile(&mut self, brush: Brush, centre: Vec2, share_of_cell: f32) {
        // Each tile is a pixel short, which leaves a grid of lines between them.
        let half_side = share_of_cell * self.cell_side / 2.0 - self.ground.pixel / 2.0;
        if half_side > 0.0 {
            let square = grow(Rect::new(centre.x, centre.y, 0.0, 0.0), half_side);
            self.ground.gradient(square, brush.color(), brush.color());
        }

        if self.cell_side >= SMALLEST_LETTERED_CELL && !UNLETTERED_TILES.contains(&brush.sign) {
            let letter = brush.sign.to_string();
            self.ui.text(&letter, centre, Size::Small, Align::Centre, brush.sign_color());
        }
    }

    /// Paints a line with a dark edge, so that it shows on anything.
    pub fn line(&mut self, points: &[Vec2], closed: bool, width: f32, color: Color) {
        let points: Vec<Vec2> = points.iter().map(|&point| self.to_screen(point)).collect();
        let edge_color = NIGHT.fade(0.6 * color.w);
        if closed && points.len() > 2 {
            self.ui.paint.outline(&points, width + 2.0, edge_color);
            self.ui.paint.outline(&points, width, color);
        } else {
            self.ui.paint.line(&points, width + 2.0, edge_color);
            self.ui.paint.line(&points, width, color);
        }
    }

    /// Paints a dot with a dark edge.
    pub fn dot(&mut self, place: Vec2, radius: f32, color: Color) {
        let centre = self.to_screen(place);
        self.ui.paint.disc(centre, radius + 1.5, NIGHT);
        self.ui.paint.disc(centre, radius, color);
    }

    /// Writes lines of words on plates, just above a place. They are moved to stay in the room.
    pub fn label(&mut self, place: Vec2, words: &str) {
        let anchor = self.to_screen(place);
        if !grow(self.room, 20.0).contains(anchor) {
            return;
        }

        let height = LABEL_LINE_HEIGHT * words.lines().count() as f32;
        let top = (anchor.y - 11.0 - height).max(self.room.y);
        for (row, line) in words.lines().enumerate() {
            let width = self.ui.font.width(line, Size::Small) + 10.0;
            let left = (anchor.x - width / 2.0).min(self.room.right() - width).max(self.room.x);
            let y = top + LABEL_LINE_HEIGHT * row as f32;
            let plate = Rect::new(left, y, width, LABEL_LINE_HEIGHT);
            self.ui.plate(plate);
            self.ui.text(line, plate.center(), Size::Small, Align::Centre, TEXT);
        }
    }

    /// Rings the place that a fault is about.
    pub fn blame(&mut self, place: Vec2) {
        let centre = self.to_screen(place);
        let radius = self.cell_side.max(16.0);
        self.ui.paint.ring(centre, radius, 6.0, NIGHT);
        self.ui.paint.ring(centre, radius, 3.0, DANGER);

        // The label is moved so that it sits on the top of the ring.
        self.label(place + Vec2::Y * (20.0 - radius) / self.cell_side, "!");
    }
}
