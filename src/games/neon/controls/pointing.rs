//! Moves the cursor by the arrows, the mouse or a finger, and decides when that uses the tool.
//!
//! The mouse previews by hovering and acts on a click. A finger cannot hover, so one tap previews,
//! and a second in the same place acts. With either, a drag aims a tower or lays a wall. A finger's
//! wall is bought only as it lifts, since until then it may turn out to be half of a pinch.
//! A drag that begins off the mat slides the map.

use super::actions::{BELOW, MOVE, USE};
use super::{Controls, Cursor, MapTool, Preview};
use crate::games::neon::sim::{Defence, Heading, Input, Kind, centre};
use crate::kit::geometry::{lift, ray::Ray};
use crate::kit::input::{Device, Pointer};
use crate::kit::sim::Run;
use crate::kit::ui::Ui;
use glam::{IVec2, Vec2, Vec3Swizzles};

/// A drag aims a tower once it is this many cells away from it.
const AIMING_DISTANCE: f32 = 0.9;
/// A pointer that keeps within this many units of where it has just built has not moved away.
const STILL_DISTANCE: f32 = 6.0;

impl Controls {
    pub(super) fn control_cursor(&mut self, run: &mut Run<Defence>, ui: &mut Ui) {
        if !ui.input.pointer().engaged() {
            self.undos.end_change();
            self.planned_wall.clear();
        }

        let cursor_before = self.cursor;
        let was_clicked = self.move_cursor(run, ui);
        if was_clicked || ui.input.pressed(&USE) {
            self.use_tool(run, self.tool);
        }
        if was_clicked
            && let Some(cursor) = self.cursor
            && cursor.on.is_some()
        {
            self.last_built = Some((ui.input.pointer().at, cursor.column));
        }
        // Quick clicks are the way to stack cubes or turn a tower. With any other tool they are a slip.
        if was_clicked && !matches!(self.tool, MapTool::Build(Kind::Cube) | MapTool::Turn) {
            ui.input.ignore_double_click();
        }

        // A heading belongs to the place that it was chosen for.
        if self.cursor != cursor_before && !ui.input.pointer().down {
            self.heading = None;
        }
    }

    /// Returns whether a click, a tap or the end of a drag asks for the tool to be used.
    fn move_cursor(&mut self, run: &mut Run<Defence>, ui: &Ui) -> bool {
        let ball = run.rules().ball;
        let nudge = ui.input.nudge(MOVE);

        if nudge != Vec2::ZERO {
            let camera = self.orbit.camera(run.rules());
            let from = self.cursor.map_or(ball, |cursor| cursor.column);
            let cursor = Cursor::nudged(from, nudge, &camera, run.state());
            self.orbit.keep_in_view(lift(centre(cursor.column), 0.0), run.rules(), ui.size);
            self.cursor = Some(cursor);
        } else if ui.input.pressed(&BELOW) {
            self.cursor = self.cursor.map(|cursor| cursor.lowered(run.state()));
        } else if let Some(pointer) = ui.world_pointer() {
            return self.follow_pointer(run, pointer, ui);
        } else if ui.input.device == Device::Mouse {
            self.cursor = None;
        } else if ui.input.device != Device::Touch && self.cursor.is_none() {
            // Keys and gamepads start on the ball, so that their first press has a place to work on.
            self.cursor = Some(Cursor::top_of(run.state(), ball));
        }
        false
    }

    /// Returns whether the tool is to be used.
    fn follow_pointer(&mut self, run: &mut Run<Defence>, pointer: Pointer, ui: &Ui) -> bool {
        let camera = self.orbit.camera(run.rules());
        if pointer.pressed {
            // A quick drag has moved on within the frame, so this goes by where the press began.
            let start = self.cursor_at(run, pointer.origin, ui);
            self.begin_press(start);
        }

        let ray = camera.ray(pointer.at, ui.size);
        let is_touch = ui.input.device == Device::Touch;
        let is_dragging = pointer.engaged() && pointer.dragged;

        if is_dragging && self.press_start.is_none() {
            self.cursor = None;
            self.orbit.drag(pointer.moved, run.rules(), ui.size);
            return false;
        }
        if is_dragging && self.tool == MapTool::Build(Kind::Cube) {
            self.cursor = None;
            self.plan_wall(run, ray);
            if !is_touch || pointer.released {
                self.build_planned_wall(run);
            }
            return false;
        }
        if is_dragging && self.tool.aims() {
            self.cursor = self.press_start;
            self.aim(run, ray);
            // A finger that strays over the map must not buy anything that it has not been shown.
            let may_act = !is_touch || self.tool == MapTool::Turn || self.press_was_previewed;
            return pointer.released && may_act;
        }

        let under_pointer = self.cursor_at(run, pointer.at, ui);
        if !is_touch {
            self.cursor = under_pointer;
            return pointer.released;
        }
        if pointer.tap().is_none() {
            return false;
        }
        let is_second_tap = self.is_same_place(under_pointer);
        self.cursor = under_pointer;
        is_second_tap
    }

    /// Returns the cursor for a point of the screen. A new box's side is now under the pointer that
    /// built it, but one that has not moved means to stack, and not to build in front.
    fn cursor_at(&mut self, run: &Run<Defence>, point: Vec2, ui: &Ui) -> Option<Cursor> {
        let is_building = matches!(self.tool, MapTool::Build(_));
        self.last_built.take_if(|(at, _)| !is_building || at.distance(point) > STILL_DISTANCE);
        if let Some((_, column)) = self.last_built {
            return Some(Cursor::top_of(run.state(), column));
        }
        let ray = self.orbit.camera(run.rules()).ray(point, ui.size);
        Cursor::under_ray(ray, run.rules(), run.state())
    }

    fn begin_press(&mut self, start: Option<Cursor>) {
        self.press_start = start;
        self.press_was_previewed = self.is_same_place(self.press_start);
        self.undos.end_change();
    }

    /// Returns whether the tool would do the same at `other` as at the cursor.
    fn is_same_place(&self, other: Option<Cursor>) -> bool {
        let Some(cursor) = self.cursor else { return false };
        let Some(other) = other else { return false };
        match self.tool {
            MapTool::Build(_) => cursor.column == other.column,
            _ => cursor.on == other.on,
        }
    }

    /// Points the previewed tower at where a ray passes its height, unless that is very close to it.
    fn aim(&mut self, run: &Run<Defence>, ray: Ray) {
        let Some(Preview { slot, .. }) = self.preview(run.rules(), run.state()) else { return };
        self.heading = None;

        if let Some(point) = ray.ground(run.rules().slot_position(slot).y) {
            let offset = point.xz() - centre(slot.cell);
            if offset.length() > AIMING_DISTANCE {
                self.heading = Some(Heading::nearest(offset));
            }
        }
    }

    /// Plans a cube on each empty cell from where the drag had got to, as far as where a ray meets the floor.
    fn plan_wall(&mut self, run: &Run<Defence>, ray: Ray) {
        let Some(start) = self.press_start else { return };
        let Some(point) = ray.ground(0.0) else { return };
        let last_cell = run.rules().ground.size() - 1;
        let end = point.xz().floor().as_ivec2().clamp(IVec2::ZERO, last_cell);
        self.press_start = Some(Cursor { column: end, on: None });

        let mut cell = start.column;
        self.plan_cube(run, cell);
        while cell != end {
            // Each step is along one axis, so that the wall has no diagonal gap.
            let gap = end - cell;
            if gap.x.abs() > gap.y.abs() {
                cell.x += gap.x.signum();
            } else {
                cell.y += gap.y.signum();
            }
            self.plan_cube(run, cell);
        }
    }

    fn plan_cube(&mut self, run: &Run<Defence>, cell: IVec2) {
        let is_bare = run.rules().column_height(run.state(), cell) == 0.0;
        let can_build = run.rules().can_build(run.state(), cell, Kind::Cube).is_ok();
        if is_bare && can_build && !self.planned_wall.contains(&cell) {
            self.planned_wall.push(cell);
        }
    }

    /// Builds as much of the wall as the gold allows, and sounds no refusal for the rest.
    fn build_planned_wall(&mut self, run: &mut Run<Defence>) {
        let kind = Kind::Cube;
        for cell in std::mem::take(&mut self.planned_wall) {
            if run.rules().can_build(run.state(), cell, kind).is_ok() {
                self.undos.apply(run, Input::Build { cell, kind, heading: Heading::default() });
            }
        }
    }
}
