//! What lies over a game: its buttons, plates, meters and advice.

use super::theme::{self, BUTTON, GAP, MARGIN, MUTED, NIGHT, RADIUS, RAISED, TEXT};
use super::{Align, Icon, Rect, Size, Ui, grow};
use crate::kit::gfx::{Color, Tint};
use crate::kit::input::{Action, Device};
use glam::vec2;

/// A button in a game's HUD. It works an action, just as that action's key does.
pub struct Tool<'a> {
    pub action: &'a Action,
    pub icon: Icon,
    /// Shown beside the icon, or in a narrow button under it.
    pub label: &'a str,
    /// It is the chosen one of a set, or what it switches is on.
    pub lit: bool,
    pub enabled: bool,
}

impl<'a> Tool<'a> {
    pub fn new(action: &'a Action, icon: Icon) -> Self {
        Self { action, icon, label: "", lit: false, enabled: true }
    }
}

/// A HUD's button that is narrower than this has its label under its icon.
const NARROW: f32 = 80.0;

impl Ui {
    /// Returns whether the mouse is over it.
    pub fn tool(&mut self, area: Rect, tool: Tool) -> bool {
        let (held, clicked) = self.press(area);
        if held || clicked {
            self.input.operate(tool.action, clicked);
        }
        let hovered = self.input.device == Device::Mouse && area.contains(self.input.pointer().at);
        let down = self.input.held(tool.action);
        if self.input.pressed(tool.action) {
            self.sounds.push(if tool.enabled { &theme::TICK } else { &theme::REFUSE });
        }
        let face = grow(area, -1.5 * f32::from(down));
        let (fill, ink) = match (tool.lit || down, tool.enabled) {
            (true, true) => (self.accent, NIGHT),
            (_, true) => (if hovered { RAISED } else { NIGHT.fade(0.86) }, TEXT),
            (_, false) => (NIGHT.fade(0.7), MUTED.fade(0.6)),
        };
        self.paint.rounded(face, RADIUS, fill);
        let rim = if tool.lit { self.accent } else { TEXT.fade(if hovered { 0.5 } else { 0.16 }) };
        self.paint.rounded_outline(face, RADIUS, 1.0, rim);
        if area.w < NARROW && !tool.label.is_empty() {
            self.icon(tool.icon, face.center() - vec2(0.0, 7.0), ink);
            let under = face.center() + vec2(0.0, 13.0);
            self.label(tool.label, under, (Size::Small, Align::Centre, ink), area.w - 2.0);
        } else {
            self.caption(face, tool.icon, tool.label, ink);
        }
        if let Some(prompt) = self.input.prompt(tool.action) {
            // On the side away from the edge of the screen.
            let left = area.center().x - self.key_cap_width(&prompt) / 2.0;
            let at = match (area.y > MARGIN + GAP, area.bottom() < self.size.y - MARGIN - GAP) {
                (true, true) => vec2(area.right() - 6.0, area.y + 12.0),
                (true, false) => vec2(left, area.y - 6.0),
                (false, _) => vec2(left, area.bottom() + 4.0),
            };
            self.key_cap(&prompt, at);
        }
        hovered
    }

    /// A dark plate that keeps a HUD's readings legible over any scene.
    pub fn plate(&mut self, area: Rect) {
        self.note_box(area);
        self.paint.rounded(area, RADIUS, NIGHT.fade(0.86));
    }

    pub fn meter(&mut self, area: Rect, fill: f32, color: Color) {
        self.paint.rounded(grow(area, 1.0), area.h, RAISED.fade(0.9 * color.w));
        if fill > 0.0 {
            self.paint.rounded(
                Rect { w: (area.w * fill.min(1.0)).max(area.h), ..area },
                area.h,
                color,
            );
        }
    }

    /// Advice in the middle of `room`, which is a gap in the HUD's top or bottom row. It grows
    /// away from that edge if it must. The action's prompt stands where the text has `{}`.
    pub fn advice(&mut self, text: &str, action: &'static Action, room: Rect) {
        self.advised = (text.into(), Some(action));
        let text = self.last_advice();
        let size = if self.text_width(&text, Size::Body) <= room.w - 28.0 {
            Size::Body
        } else {
            Size::Small
        };
        let lines = self.wrap_evenly(&text, size, room.w - 28.0);
        let width = lines.iter().map(|line| self.text_width(line, size)).fold(0.0, f32::max) + 28.0;
        let block = size.line_height() * lines.len() as f32;
        let height = room.h.max(block + 8.0);
        let top = if room.y < self.size.y / 2.0 { room.y } else { room.bottom() - height };
        let plate = Rect::new(room.center().x - width / 2.0, top, width, height);
        self.plate(plate);
        self.lines(
            &lines,
            plate.center() - vec2(0.0, block - size.line_height()) / 2.0,
            size,
            Align::Centre,
            TEXT,
        );
    }

    pub fn last_advice(&self) -> String {
        let (text, action) = &self.advised;
        text.replace("{}", &action.and_then(|it| self.input.prompt(it)).unwrap_or_default())
    }

    /// The HUD's top row, from `left` to the button for the pause menu.
    pub fn top_row(&self, left: f32) -> Rect {
        Rect::new(left + GAP, MARGIN, self.size.x - left - MARGIN - BUTTON - 2.0 * GAP, BUTTON)
    }
}
