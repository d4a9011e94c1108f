//! Fits the map into the room that the HUD leaves, so that nothing covers the puzzle.

use crate::games::beams::sim::Puzzle;
use crate::kit::ui::Rect;
use glam::Vec2;

/// The HUD keeps to a bar of this height at the foot of the screen, and to a margin of this width
/// at each side. Both are in interface units.
pub const BAR_HEIGHT: f32 = 72.0;
const SIDE_WIDTH: f32 = 64.0;

#[derive(Clone, Copy)]
pub struct Framing {
    /// The map stays in this part of the picture, whose whole width and height are each 1.
    room: Rect,
}

/// With no HUD, as in a preview, the map has the whole picture.
impl Default for Framing {
    fn default() -> Self {
        Self { room: Rect::new(0.0, 0.0, 1.0, 1.0) }
    }
}

impl Framing {
    /// Leaves room for the HUD on a screen of this size, in interface units.
    pub fn beside_hud(screen: Vec2) -> Self {
        let side = SIDE_WIDTH / screen.x;
        Self { room: Rect::new(side, 0.0, 1.0 - 2.0 * side, 1.0 - BAR_HEIGHT / screen.y) }
    }

    /// Returns the area, in cells, that a picture of this shape shows.
    pub fn visible_area(self, puzzle: &Puzzle, picture: Vec2) -> Rect {
        let map = puzzle.tiles.size().as_vec2();
        let size = picture * (map / (picture * self.room.size())).max_element();
        let corner = map / 2.0 - size * self.room.center();
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}

/// Returns where a point of the map is on a screen that shows `area`.
pub fn on_screen(point: Vec2, area: Rect, screen: Vec2) -> Vec2 {
    (point - area.point()) / area.size() * screen
}
