//! A pane is a picture on the desk, with a caption above and the cost of drawing it below.
//!
//! The cost is in counts, which are the same on every device. A browser cannot time its GPU.

use super::Desk;
use crate::kit::gfx::{Camera, Clear, Color, Gfx, Target, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::TEXT;
use crate::kit::ui::{Align, Rect, Size, widgets};
use glam::{Vec2, Vec3, vec2};

const BACKGROUND: Color = hex(0x1a2032);
const TAG_HEIGHT: f32 = 20.0;
/// A tag's plate is this much wider than its words.
const TAG_PADDING: f32 = 12.0;
/// Words are kept this much narrower than their pane.
const SPARE_WIDTH: f32 = 20.0;

/// This is what it took to draw a pane.
struct PaneCost {
    draw_calls: u32,
    triangles: u32,
}

impl PaneCost {
    fn words(&self) -> String {
        let calls = if self.draw_calls == 1 { "call" } else { "calls" };
        format!("{} {calls} · {} triangles", self.draw_calls, self.triangles)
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
            self.state.panes.push(None);
        }
        let pixels = self.pixels_of(pane).as_uvec2();
        let picture = &mut self.state.panes[self.panes_filled];
        self.panes_filled += 1;

        let target = Target::fit(picture, pixels)?;
        let counts_before = self.gfx.counts;
        self.gfx.draw_into(target, |gfx| {
            gfx.begin(None, Clear::All(BACKGROUND));
            draw(gfx)
        })?;
        // A target's rows run from the bottom up.
        widgets::image(self.ui, pane, target.texture(), [Vec2::Y, Vec2::X]);

        let cost = PaneCost {
            draw_calls: self.gfx.counts.draw_calls - counts_before.draw_calls,
            triangles: self.gfx.counts.triangles - counts_before.triangles,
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
        self.label_at(pane, in_pane, words);
    }

    /// This is [`Self::label`], for a point of a flat scene.
    pub fn label_flat(&mut self, pane: Rect, point: Vec2, words: &str) {
        let room = self.room();
        self.label_at(pane, (point - room.point()) / room.size() * pane.size(), words);
    }

    fn label_at(&mut self, pane: Rect, in_pane: Vec2, words: &str) {
        let left = pane.point() + in_pane + vec2(8.0, -16.0);
        let width = self.ui.font.width(words, Size::Small);
        let room = Rect { w: pane.w - width - TAG_PADDING, ..pane };
        if room.contains(left) {
            self.tag(words, left);
        }
    }

    /// Writes words on a plate. `left` is the middle of the plate's left edge.
    fn tag(&mut self, words: &str, left: Vec2) {
        if !self.shows_hud() {
            return;
        }
        let width = self.ui.font.width(words, Size::Small) + TAG_PADDING;
        let plate = Rect::new(left.x, left.y - TAG_HEIGHT / 2.0, width, TAG_HEIGHT);
        self.ui.plate(plate);
        self.ui.text(words, plate.center(), Size::Small, Align::Centre, TEXT);
    }
}
