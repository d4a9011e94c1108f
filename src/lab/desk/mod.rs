//! A page draws on a desk, which has panes, a camera to orbit, and things to drag.
//!
//! The desk is made anew for each frame. A page first takes any strips that it wants from the
//! desk's foot, then splits the rest into views, and then fills each view as a pane.

mod cameras;
mod handles;
mod panes;

use super::formula::{Reading, Readings};
use crate::kit::gfx::{Gfx, Target};
use crate::kit::ui::theme::GAP;
use crate::kit::ui::{Rect, Ui, widgets};
use cameras::Orbit;
use glam::{Vec2, vec2};
use handles::{Handle, Held};

/// A flat scene is this large, from the origin, with y running down.
pub const ROOM: Vec2 = vec2(12.0, 10.0);

/// This is what lasts from one frame of a page to the next.
#[derive(Default)]
pub struct DeskState {
    /// A pane is known by its place in the order that the page fills them in.
    panes: Vec<Option<Target>>,
    held: Option<Held>,
    orbit: Orbit,
    /// The page has been open for this many seconds.
    time: f32,
    /// The last frame showed this step.
    step: Option<usize>,
}

/// The screen tells the desk these things about a frame.
pub struct DeskFrame {
    /// The desk fills this part of the screen.
    pub area: Rect,
    pub step: usize,
    /// This much time has passed since the last frame.
    pub seconds: f32,
    /// Panes are drawn at this share of the window's resolution.
    pub resolution: f32,
}

pub struct Desk<'a> {
    pub ui: &'a mut Ui,
    /// This much time has passed since the last frame.
    pub seconds: f32,
    /// The page has been open for this many seconds.
    pub time: f32,
    /// This is true in the first frame of a step.
    pub is_new_step: bool,
    gfx: &'a mut Gfx,
    state: &'a mut DeskState,
    /// This is the part of the desk that no strip has taken.
    area: Rect,
    resolution: f32,
    /// These panes show the scene. All are of one size, and each has all of the handles.
    views: Vec<Rect>,
    handles: Vec<Handle>,
    panes_filled: usize,
    readings: Readings,
}

impl<'a> Desk<'a> {
    pub fn new(
        gfx: &'a mut Gfx,
        ui: &'a mut Ui,
        state: &'a mut DeskState,
        frame: DeskFrame,
    ) -> Self {
        state.time += frame.seconds;

        // A handle is let go when its press ends, or when a new one begins.
        let pointer = ui.input.pointer();
        if pointer.pressed || !pointer.engaged() {
            state.held = None;
        }

        let is_new_step = state.step != Some(frame.step);
        state.step = Some(frame.step);
        if is_new_step {
            state.orbit = Orbit::default();
        }

        Self {
            ui,
            seconds: frame.seconds,
            time: state.time,
            is_new_step,
            gfx,
            state,
            area: frame.area,
            resolution: frame.resolution,
            views: vec![frame.area],
            handles: Vec::new(),
            panes_filled: 0,
            readings: Readings::new(),
        }
    }

    /// Ends the frame, once the page has filled its panes. Returns all that the page has noted.
    pub fn finish(mut self) -> Readings {
        if self.shows_hud() {
            self.paint_handles();
        }
        self.steer_camera();
        self.readings
    }

    /// Gives a value to the formula's slots of this name.
    pub fn note(&mut self, name: &'static str, reading: impl Into<Reading>) {
        self.readings.insert(name, reading.into());
    }

    /// A screenshot with no HUD has the panes and charts, but no captions, handles or sliders.
    fn shows_hud(&self) -> bool {
        self.gfx.switches.shows_hud()
    }

    /// Takes a strip from the foot of the desk. Ask for it before any split.
    pub fn strip(&mut self, height: f32) -> Rect {
        self.area.h -= height + GAP;
        self.views = vec![self.area];
        Rect { y: self.area.bottom() + GAP, h: height, ..self.area }
    }

    /// Takes a share of the desk's height as a strip, and paints a panel there for a chart.
    pub fn board(&mut self, share: f32) -> Rect {
        let board = self.strip(self.area.h * share);
        widgets::panel(self.ui, board);
        board
    }

    /// Divides the desk into one, two or four views.
    pub fn split<const COUNT: usize>(&mut self) -> [Rect; COUNT] {
        let is_wide = self.area.w > self.area.h;
        let columns = match COUNT {
            1 => 1,
            2 if !is_wide => 1,
            _ => 2,
        };
        let rows = COUNT / columns;
        let spacing = (self.area.size() + GAP) / vec2(columns as f32, rows as f32);

        let views = std::array::from_fn(|index| {
            let cell = vec2((index % columns) as f32, (index / columns) as f32);
            let corner = self.area.point() + spacing * cell;
            Rect::new(corner.x, corner.y, spacing.x - GAP, spacing.y - GAP)
        });
        self.views = views.to_vec();
        views
    }

    /// Shows the handles in one view only.
    pub fn keep_handles_in(&mut self, view: Rect) {
        self.views = vec![view];
    }

    /// Returns a small square in the last view's top right corner.
    pub fn inset(&self) -> Rect {
        let view = self.views[self.views.len() - 1];
        let side = 0.36 * self.view_size().min_element();
        Rect::new(view.right() - side - GAP, view.y + GAP, side, side)
    }

    pub fn view_size(&self) -> Vec2 {
        self.views[0].size()
    }

    /// Returns the size that a view is drawn at, in pixels.
    pub fn view_pixels(&self) -> Vec2 {
        self.pixels_of(self.views[0])
    }

    fn pixels_of(&self, pane: Rect) -> Vec2 {
        (pane.size() / self.ui.paint.pixel * self.resolution.min(1.0)).round()
    }
}
