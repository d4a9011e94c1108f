//! The map as an editor shows it: flat, and from above or from the side.

use super::{Brush, Paints};
use crate::kit::gfx::{Color, Painter, Tint};
use crate::kit::ui::theme::{NIGHT, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, grow};
use glam::{Vec2, vec2};

/// Every place that is given to it is in cells.
pub struct Board<'a> {
    pub ui: &'a mut Ui,
    /// The name of the brush in hand.
    pub brush: &'a str,
    pub(super) brushes: &'a [Brush],
    pub(super) rows: Vec<String>,
    /// What is opaque and cut to the map, and so is quick to draw.
    pub(super) under: Painter,
    /// The part of the screen that it has.
    pub(super) room: Rect,
    /// Where the map is on the screen, and the side of a cell there.
    pub(super) map: Rect,
    pub(super) cell: f32,
}

impl Board<'_> {
    pub fn size(&self) -> Vec2 {
        self.map.size() / self.cell
    }

    pub fn place(&self, at: Vec2) -> Vec2 {
        self.map.point() + at * self.cell
    }

    /// A convex shape, behind the tiles if it comes before them.
    pub fn fill(&mut self, corners: impl IntoIterator<Item = Vec2>, color: Color) {
        let (corner, cell) = (self.map.point(), self.cell);
        self.under.shaded(corners.into_iter().map(|at| (corner + at * cell, color)));
    }

    /// Paints each tile in its brush's colour. `share` says how much of its cell it fills.
    pub fn tiles(&mut self, share: impl Fn(Vec2, char) -> f32) {
        for (y, row) in self.rows.iter().enumerate() {
            for (x, sign) in row.chars().enumerate() {
                let middle = vec2(x as f32, y as f32) + 0.5;
                let is_it = |brush: &&Brush| brush.sign == sign && brush.kind != Paints::Nothing;
                let at = self.map.point() + middle * self.cell;
                let seen = grow(self.ui.screen(), self.cell).contains(at);
                let Some(brush) = self.brushes.iter().find(is_it).filter(|_| seen) else {
                    continue;
                };
                let half =
                    (share(middle, sign) * self.cell / 2.0 - self.under.pixel / 2.0).max(0.0);
                if half > 0.0 {
                    self.under.gradient(
                        grow(Rect::new(at.x, at.y, 0.0, 0.0), half),
                        brush.color,
                        brush.color,
                    );
                }
                if self.cell >= 11.0 && !". #".contains(sign) {
                    self.ui.text(
                        sign.encode_utf8(&mut [0; 4]),
                        at,
                        Size::Small,
                        Align::Centre,
                        brush.ink(),
                    );
                }
            }
        }
    }

    /// With a dark edge, so that it shows on anything. The width is in interface units.
    pub fn line(&mut self, points: &[Vec2], closed: bool, width: f32, color: Color) {
        let points: Vec<Vec2> = points.iter().map(|&at| self.place(at)).collect();
        for (width, color) in [(width + 2.0, NIGHT.fade(0.6 * color.w)), (width, color)] {
            match closed && points.len() > 2 {
                true => self.ui.paint.outline(&points, width, color),
                false => self.ui.paint.line(&points, width, color),
            }
        }
    }

    pub fn dot(&mut self, at: Vec2, radius: f32, color: Color) {
        self.ui.paint.disc(self.place(at), radius + 1.5, NIGHT);
        self.ui.paint.disc(self.place(at), radius, color);
    }

    /// Lines of words on plates, just over a place, but never off the screen.
    pub fn label(&mut self, at: Vec2, words: &str) {
        let (at, height) = (self.place(at), 18.0 * words.lines().count() as f32);
        let seen = grow(self.room, 20.0).contains(at);
        let top = (at.y - 11.0 - height).max(self.room.y);
        for (line, row) in words.lines().zip(0_u8..).filter(|_| seen) {
            let width = self.ui.font.width(line, Size::Small) + 10.0;
            let left = (at.x - width / 2.0).min(self.room.right() - width).max(self.room.x);
            let plate = Rect::new(left, top + 18.0 * f32::from(row), width, 18.0);
            self.ui.plate(plate);
            self.ui.text(line, plate.center(), Size::Small, Align::Centre, TEXT);
        }
    }

    /// Points to where the fault is.
    pub fn blame(&mut self, at: Vec2) {
        let radius = self.cell.max(16.0);
        self.ui.paint.ring(self.place(at), radius, 6.0, NIGHT);
        self.ui.paint.ring(self.place(at), radius, 3.0, crate::kit::ui::theme::DANGER);
        self.label(at + Vec2::Y * (20.0 - radius) / self.cell, "!");
    }
}

impl Brush {
    /// For its sign.
    pub(super) fn ink(&self) -> Color {
        if self.color.dot(glam::vec4(0.3, 0.6, 0.1, 0.0)) > 0.5 { NIGHT } else { TEXT }
    }
}
