//! A pane is a picture on the desk, with a caption above and the cost of drawing it below.

use super::Desk;
use crate::kit::geometry::easing;
use crate::kit::gfx::{self, Camera, Clear, Color, Gfx, Target, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::TEXT;
use crate::kit::ui::{Align, Rect, Size, widgets};
use glam::{Vec2, Vec3, vec2};
use macroquad::time::get_time;

const BACKGROUND: Color = hex(0x1a2032);
const TAG_HEIGHT: f32 = 20.0;
/// A tag's plate is this much wider than its words.
const TAG_PADDING: f32 = 12.0;
/// Words are kept this much narrower than their pane.
const SPARE_WIDTH: f32 = 20.0;

/// This is what a pane keeps from one frame to the next.
#[derive(Default)]
pub struct PaneState {
    picture: Option<Target>,
    /// The pane has lately been taking this long to draw.
    pub milliseconds: Option<f32>,
}

impl PaneState {
    /// Eases the figure toward the latest time, so that it changes slowly enough to be read.
    fn note_time(&mut self, latest: f32, seconds: f32) {
        let shown = self.milliseconds.unwrap_or(latest);
        self.milliseconds = Some(shown + (latest - shown) * easing(2.0, seconds));
    }
}

/// This is what it took to draw a pane.
struct PaneCost {
    draw_calls: u32,
    triangles: u32,
    milliseconds: Option<f32>,
}

impl PaneCost {
    fn words(&self) -> String {
        let calls = if self.draw_calls == 1 { "call" } else { "calls" };
        let counts = format!("{} {calls} · {} triangles", self.draw_calls, self.triangles);
        match self.milliseconds {
            Some(milliseconds) => format!("{counts} · {milliseconds:.1} ms"),
            None => counts,
        }
    }
}

impl Desk<'_> {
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

    /// This is [`Self::pane`], for a `draw` that can fail.
    pub fn try_pane(
        &mut self,
        pane: Rect,
        caption: &str,
        draw: impl FnOnce(&mut Gfx) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let cost = self.fill(pane, caption, draw)?;
        let lines = self.ui.font.wrap(&cost.words(), Size::Small, pane.w - SPARE_WIDTH);
        for (row, line) in lines.iter().rev().enumerate() {
            let y = pane.bottom() - 14.0 - TAG_HEIGHT * row as f32;
            self.tag(line, vec2(pane.x + 4.0, y));
        }
        Ok(())
    }

    /// Lets `draw` fill a pane with something that a game never draws, and so shows no cost.
    pub fn diagram(
        &mut self,
        pane: Rect,
        caption: &str,
        draw: impl FnOnce(&mut Gfx),
    ) -> Result<(), Fault> {
        self.try_diagram(pane, caption, |gfx| {
            draw(gfx);
            Ok(())
        })
    }

    /// This is [`Self::diagram`], for a `draw` that can fail.
    pub fn try_diagram(
        &mut self,
        pane: Rect,
        caption: &str,
        draw: impl FnOnce(&mut Gfx) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.fill(pane, caption, draw)?;
        Ok(())
    }

    /// Draws a pane's picture into a target of its own, and shows it with its caption.
    fn fill(
        &mut self,
        pane: Rect,
        caption: &str,
        draw: impl FnOnce(&mut Gfx) -> Result<(), Fault>,
    ) -> Result<PaneCost, Fault> {
        if self.state.panes.len() == self.panes_filled {
            self.state.panes.push(PaneState::default());
        }
        let state = &mut self.state.panes[self.panes_filled];
        self.panes_filled += 1;

        let pixels = pane.size() / self.ui.paint.pixel * self.resolution.min(1.0);
        let target = Target::fit(&mut state.picture, pixels.round().as_uvec2())?;
        let counts_before = self.gfx.counts;
        let start = time_when_gpu_is_done();
        self.gfx.draw_into(target, |gfx| {
            gfx.begin(None, Clear::All(BACKGROUND));
            draw(gfx)
        })?;
        let milliseconds = 1000.0 * (time_when_gpu_is_done() - start) as f32;
        // A target's rows run from the bottom up.
        widgets::image(self.ui, pane, target.texture(), [Vec2::Y, Vec2::X]);

        // A step's first frame loads things, and is not typical. A screenshot's frames take no
        // time, and so show no figure that would differ from one run to the next.
        if !self.is_new_step && self.ui.seconds > 0.0 {
            state.note_time(milliseconds, self.ui.seconds);
        }
        let cost = PaneCost {
            draw_calls: self.gfx.counts.draw_calls - counts_before.draw_calls,
            triangles: self.gfx.counts.triangles - counts_before.triangles,
            milliseconds: state.milliseconds,
        };

        if !caption.is_empty() {
            let caption = self.ui.font.shorten(caption, Size::Small, pane.w - SPARE_WIDTH);
            self.tag(&caption, pane.point() + vec2(4.0, 14.0));
        }
        Ok(cost)
    }

    /// Writes words beside a point of the scene, if there is room for them in the pane.
    pub fn label(&mut self, pane: Rect, camera: &Camera, point: Vec3, words: &str) {
        let Some(in_pane) = camera.project(point, pane.size()) else { return };
        let left = pane.point() + in_pane + vec2(8.0, -16.0);
        let width = self.ui.font.width(words, Size::Small);
        let room = Rect { w: pane.w - width - TAG_PADDING, ..pane };
        if room.contains(left) {
            self.tag(words, left);
        }
    }

    /// Writes words on a plate. `left` is the middle of the plate's left edge.
    fn tag(&mut self, words: &str, left: Vec2) {
        let width = self.ui.font.width(words, Size::Small) + TAG_PADDING;
        let plate = Rect::new(left.x, left.y - TAG_HEIGHT / 2.0, width, TAG_HEIGHT);
        self.ui.plate(plate);
        self.ui.text(words, plate.center(), Size::Small, Align::Centre, TEXT);
    }
}

/// Waits for the GPU to finish all that it has been given, and returns the time in seconds.
fn time_when_gpu_is_done() -> f64 {
    gfx::finish();
    get_time()
}
