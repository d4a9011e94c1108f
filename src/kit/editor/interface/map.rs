//! The map in the middle of an editor: zooming and panning it, dragging on it, and drawing it.

use super::EditorUi;
use crate::kit::editor::{Board, Drag};
use crate::kit::gfx::{Clear, Depth, Gfx, Material, Painter, Tint, flat_camera};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{MUTED, NIGHT};
use crate::kit::ui::{Rect, Ui, grow};
use glam::Vec2;

/// A press takes a thing that is within this many interface units of it.
const REACH: f32 = 16.0;
/// Until the player zooms in, a cell is no more than this many interface units wide.
const LARGEST_CELL: f32 = 48.0;
const ZOOM_PER_NOTCH: f32 = 0.12;
const LEAST_ZOOM: f32 = 0.4;
const MOST_ZOOM: f32 = 10.0;
/// However far it is zoomed in, the map can be panned no more than this share of its size.
const MOST_PAN: f32 = 0.6;

pub struct MapCamera {
    /// At 1, the whole map fits in its room.
    zoom: f32,
    /// The map's middle is this many cells from the middle of its room.
    pan: Vec2,
}

/// Where the map is on the screen in this frame.
struct BoardLayout {
    area: Rect,
    cell_side: f32,
}

impl MapCamera {
    pub fn new() -> Self {
        Self { zoom: 1.0, pan: Vec2::ZERO }
    }

    /// `cells` is the map's size. Half a cell is left all round, for things that lie off the map.
    fn layout(&self, cells: Vec2, room: Rect) -> BoardLayout {
        let fitting_side = (room.size() / (cells + 1.0)).min_element().min(LARGEST_CELL);
        let cell_side = fitting_side * self.zoom;
        let corner = room.center() + (self.pan - cells / 2.0) * cell_side;
        let size = cells * cell_side;
        BoardLayout { area: Rect::new(corner.x, corner.y, size.x, size.y), cell_side }
    }

    fn zoom_and_pan(&mut self, cells: Vec2, room: Rect, ui: &Ui) {
        let cell_side = self.layout(cells, room).cell_side;
        let old_zoom = self.zoom;
        let growth = (ZOOM_PER_NOTCH * ui.input.zoom()).exp();
        self.zoom = (old_zoom * growth).clamp(LEAST_ZOOM, MOST_ZOOM);

        // The cell under the pointer stays there as the map grows round it.
        let cells_to_pointer = (ui.input.pointer().at - room.center()) / cell_side;
        self.pan += cells_to_pointer * (old_zoom / self.zoom - 1.0);
        self.pan += ui.input.look() / cell_side;

        // At a zoom of 1 the limit is zero, which keeps the map in the middle.
        let limit = cells * (MOST_PAN - MOST_PAN / self.zoom).abs();
        self.pan = self.pan.clamp(-limit, limit);
    }
}

impl BoardLayout {
    fn to_cells(&self, on_screen: Vec2) -> Vec2 {
        (on_screen - self.area.point()) / self.cell_side
    }
}

impl EditorUi {
    /// Returns whether a drag has just ended that changed the level.
    pub(super) fn handle_map(&mut self, room: Rect, ui: &Ui) -> bool {
        let cells = self.draft.size();
        let layout = self.camera.layout(cells, room);
        self.camera.zoom_and_pan(cells, room, ui);

        let pointer = ui.input.pointer();
        if pointer.pressed && room.contains(pointer.origin) {
            self.is_dragging = true;
        }
        if !self.is_dragging {
            return false;
        }

        if pointer.engaged() {
            let in_room = pointer.at.clamp(room.point(), room.point() + room.size());
            let end = if pointer.dragged { in_room } else { pointer.origin };
            let drag = Drag {
                from: layout.to_cells(pointer.origin),
                to: layout.to_cells(end),
                reach: REACH / layout.cell_side,
            };
            self.draft.drag(self.brush, drag);
        } else {
            // A second finger has turned the drag into a pinch.
            self.draft.discard();
        }

        self.is_dragging = pointer.down;
        pointer.released && self.draft.commit()
    }

    pub(super) fn paint_map(&mut self, room: Rect, ui: &mut Ui, gfx: &mut Gfx) {
        let layout = self.camera.layout(self.draft.size(), room);
        let brushes = self.draft.brushes();
        let mut board = Board {
            brush: brushes[self.brush],
            brushes,
            rows: Vec::new(),
            ground: Painter::new(0.0, ui.paint.pixel),
            room,
            map: layout.area,
            cell_side: layout.cell_side,
            ui,
        };
        self.draft.paint(&mut board);
        if let Some(point) = self.draft.fault().and_then(Fault::map_point) {
            board.blame(point);
        }

        let mut ground = board.ground;
        cover_surroundings(&mut ground, layout.area, ui.screen());
        ui.paint.outline(&Painter::corners(layout.area), 1.0, MUTED.fade(0.5));
        gfx.begin(None, Clear::All(NIGHT));
        gfx.paint(Material::FLAT.depth(Depth::Ignore), &ground.geometry, flat_camera(ui.screen()));
    }
}

/// Paints a dark frame round the map, out to the screen's edge, to hide any fill that overruns it.
fn cover_surroundings(paint: &mut Painter, map: Rect, screen: Rect) {
    let inner = Painter::corners(map);
    let outer = Painter::corners(grow(map.combine_with(screen), 1.0));
    for this in 0..4 {
        let next = (this + 1) % 4;
        let side = [inner[this], inner[next], outer[next], outer[this]];
        paint.shaded(side.map(|corner| (corner, NIGHT)));
    }
}
