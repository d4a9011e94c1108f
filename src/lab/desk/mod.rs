//! What a page works on: panes that each show their cost, a camera to orbit, and things to drag.

mod handles;

use crate::kit::geometry::easing;
use crate::kit::gfx::{self, Camera, Clear, Color, Gfx, Painter, Target, Tint, flat_camera, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{GAP, NIGHT, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, widgets};
use glam::{Mat4, Quat, Vec2, Vec3, vec2, vec3};
use macroquad::time::get_time;

/// A flat scene is this large, from the origin, with y running down.
pub const ROOM: Vec2 = vec2(12.0, 10.0);
const BACKGROUND: Color = hex(0x1a2032);
/// Radians for each unit of a drag.
const TURN: f32 = 0.009;

/// What lasts from one frame of a page to the next.
#[derive(Default)]
pub struct Kept {
    /// Each pane's picture, and the milliseconds that it has been taking.
    panes: Vec<(Option<Target>, f32)>,
    /// Panes and handles are known by the order that they are asked for in.
    held: Option<usize>,
    /// How far the camera has been turned, raised and brought in.
    orbit: Vec3,
    time: f32,
    step: usize,
}

pub struct Desk<'a> {
    pub ui: &'a mut Ui,
    pub seconds: f32,
    pub time: f32,
    /// Whether this is the step's first frame.
    pub fresh: bool,
    gfx: &'a mut Gfx,
    kept: &'a mut Kept,
    area: Rect,
    resolution: f32,
    /// The panes that show the scene. All are of one size, and each has all of the handles.
    views: Vec<Rect>,
    handles: Vec<(Vec2, Color)>,
    panes: usize,
}

impl<'a> Desk<'a> {
    pub fn new(
        (gfx, ui, kept): (&'a mut Gfx, &'a mut Ui, &'a mut Kept),
        area: Rect,
        step: usize,
        [seconds, resolution]: [f32; 2],
    ) -> Self {
        kept.time += seconds;
        kept.held.take_if(|_| ui.input.pointer().pressed || !ui.input.pointer().engaged());
        let (fresh, time) = (std::mem::replace(&mut kept.step, step) != step, kept.time);
        if fresh {
            kept.orbit = Vec3::ZERO;
            kept.panes.iter_mut().for_each(|(_, ms)| *ms = 0.0);
        }
        let (views, handles) = (vec![area], Vec::new());
        Self { ui, seconds, time, fresh, gfx, kept, area, resolution, views, handles, panes: 0 }
    }

    /// Paints the handles. A drag that holds none of them orbits.
    pub fn finish(self) {
        for view in &self.views {
            let seen = self.handles.iter().filter(|(at, _)| view.contains(view.point() + *at));
            for &(at, color) in seen {
                self.ui.paint.ring(view.point() + at, 13.0, 5.0, NIGHT.fade(0.6));
                self.ui.paint.ring(view.point() + at, 13.0, 2.5, color);
            }
        }
        let (input, pointer) = (&self.ui.input, self.ui.input.pointer());
        let free =
            pointer.engaged() && self.kept.held.is_none() && self.area.contains(pointer.origin);
        let drag = (input.look() + pointer.moved * f32::from(free))
            * TURN
            * self.ui.settings.sensitivity.share();
        let orbit = self.kept.orbit + vec3(-drag.x, drag.y, 0.1 * input.zoom());
        self.kept.orbit = orbit.clamp(vec3(f32::MIN, -0.4, -0.4), vec3(f32::MAX, 0.9, 0.7));
    }

    /// Takes a strip from the foot of the desk. Ask for it before any split.
    pub fn strip(&mut self, height: f32) -> Rect {
        self.area.h -= height + GAP;
        self.views = vec![self.area];
        Rect { y: self.area.bottom() + GAP, h: height, ..self.area }
    }

    /// The same, as a share of its height, and with a ground to paint on.
    pub fn board(&mut self, share: f32) -> Rect {
        let board = self.strip(self.area.h * share);
        widgets::panel(self.ui, board);
        board
    }

    /// Divides the desk into one, two or four views.
    pub fn split<const N: usize>(&mut self) -> [Rect; N] {
        let columns = if self.area.w > self.area.h || N > 2 { N.min(2) } else { 1 };
        let step = (self.area.size() + GAP) / vec2(columns as f32, (N / columns) as f32);
        let views = std::array::from_fn(|index| {
            let at =
                self.area.point() + step * vec2((index % columns) as f32, (index / columns) as f32);
            Rect::new(at.x, at.y, step.x - GAP, step.y - GAP)
        });
        self.views = views.to_vec();
        views
    }

    /// Keeps the handles to one view.
    pub fn handles_in(&mut self, view: Rect) {
        self.views = vec![view];
    }

    /// A small square in the last view's top right corner.
    pub fn inset(&self) -> Rect {
        let (view, side) = (self.views[self.views.len() - 1], 0.36 * self.size().min_element());
        Rect::new(view.right() - side - GAP, view.y + GAP, side, side)
    }

    /// The size of a view.
    pub fn size(&self) -> Vec2 {
        self.views[0].size()
    }

    /// Lets `draw` fill a pane, and writes under it what that cost.
    pub fn pane(
        &mut self,
        pane: Rect,
        caption: &str,
        draw: impl FnOnce(&mut Gfx),
    ) -> Result<(), Fault> {
        self.try_pane(pane, caption, |gfx| {
            draw(gfx);
            Ok(())
        })
    }

    pub fn try_pane(
        &mut self,
        pane: Rect,
        caption: &str,
        draw: impl FnOnce(&mut Gfx) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let cost = self.fill(pane, caption, draw)?;
        let lines = self.ui.font.wrap(&cost, Size::Small, pane.w - 20.0);
        for (row, line) in lines.iter().rev().enumerate() {
            self.tag(line, vec2(pane.x + 4.0, pane.bottom() - 14.0 - 20.0 * row as f32));
        }
        Ok(())
    }

    /// A pane for what a game never draws, and so with no cost.
    pub fn buffer(
        &mut self,
        pane: Rect,
        caption: &str,
        draw: impl FnOnce(&mut Gfx),
    ) -> Result<(), Fault> {
        let draw = |gfx: &mut Gfx| {
            draw(gfx);
            Ok(())
        };
        self.fill(pane, caption, draw).map(drop)
    }

    /// Returns the cost in words, and does not show it.
    pub fn fill(
        &mut self,
        pane: Rect,
        caption: &str,
        draw: impl FnOnce(&mut Gfx) -> Result<(), Fault>,
    ) -> Result<String, Fault> {
        if self.kept.panes.len() == self.panes {
            self.kept.panes.push((None, 0.0));
        }
        let (slot, ms) = &mut self.kept.panes[self.panes];
        let pixels = pane.size() / self.ui.paint.pixel * self.resolution.min(1.0);
        let target = Target::fit(slot, pixels.round().as_uvec2())?;
        let clock = || (gfx::finish(), get_time()).1;
        let (before, start) = (self.gfx.counts, clock());
        self.gfx.draw_into(target, |gfx| {
            gfx.begin(None, Clear::All(BACKGROUND));
            draw(gfx)
        })?;
        let share = if *ms == 0.0 && self.ui.seconds > 0.0 && !self.fresh {
            1.0
        } else {
            easing(2.0, self.ui.seconds)
        };
        *ms += (1000.0 * (clock() - start) as f32 - *ms) * share * f32::from(!self.fresh);
        widgets::image(self.ui, pane, target.texture(), [Vec2::Y, Vec2::X]);

        let Gfx { counts, .. } = *self.gfx;
        let (calls, triangles) =
            (counts.draw_calls - before.draw_calls, counts.triangles - before.triangles);
        // A still picture has no time, and so is always the same.
        let time = if *ms > 0.0 { format!(" · {ms:.1} ms") } else { String::new() };
        self.panes += 1;
        if !caption.is_empty() {
            let caption = self.ui.font.shorten(caption, Size::Small, pane.w - 20.0);
            self.tag(&caption, pane.point() + vec2(4.0, 14.0));
        }
        let plural = if calls == 1 { "" } else { "s" };
        Ok(format!("{calls} call{plural} · {triangles} triangles{time}"))
    }

    /// Words on a plate, starting at `left`.
    fn tag(&mut self, words: &str, left: Vec2) {
        let plate =
            Rect::new(left.x, left.y - 10.0, self.ui.font.width(words, Size::Small) + 12.0, 20.0);
        self.ui.plate(plate);
        self.ui.text(words, plate.center(), Size::Small, Align::Centre, TEXT);
    }

    /// The same beside a point of the scene, if that is in the pane.
    pub fn label(&mut self, pane: Rect, camera: &Camera, point: Vec3, words: &str) {
        let at = camera.project(point, pane.size()).map(|at| pane.point() + at + vec2(8.0, -16.0));
        let room = Rect { w: pane.w - self.ui.font.width(words, Size::Small) - 12.0, ..pane };
        at.filter(|at| room.contains(*at)).into_iter().for_each(|at| self.tag(words, at));
    }

    /// A camera that can be orbited, and that shows a ball of `radius` round `focus`.
    pub fn camera(&self, focus: Vec3, radius: f32) -> Camera {
        let [turn, pitch, closer] = (vec3(0.45, 0.5, 0.0) + self.kept.orbit).to_array();
        let way = Quat::from_rotation_y(turn) * vec3(0.0, pitch.sin(), pitch.cos());
        Camera::around(focus, way * 3.2 * radius, radius * (-closer).exp(), self.size())
    }

    /// The part of a flat scene that a view shows.
    pub fn room(&self) -> Rect {
        let size = self.size() * (ROOM / self.size()).max_element();
        Rect::new((ROOM.x - size.x) / 2.0, (ROOM.y - size.y) / 2.0, size.x, size.y)
    }

    /// The camera for a flat scene, and a painter for it.
    pub fn flat(&self, depth: f32) -> (Mat4, Painter) {
        let pixel = self.room().w / self.size().x * self.ui.paint.pixel;
        (flat_camera(self.room()), Painter::new(depth, pixel))
    }
}
