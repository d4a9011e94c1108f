//! A few words over any screen, which go away by themselves.

use super::theme::{GAP, MARGIN, RADIUS, RAISED, TEXT};
use super::{Align, Rect, Size, Ui};
use crate::kit::trace::trace;
use glam::vec2;

impl Ui {
    pub fn notify(&mut self, words: String) {
        trace(format_args!("notice {words}"));
        let seconds = (2.5 + words.len() as f32 / 16.0).min(15.0);
        self.notice = (words, seconds);
    }

    pub fn has_notice(&self) -> bool {
        self.notice.1 > 0.0
    }

    pub(super) fn paint_notice(&mut self) {
        self.notice.1 -= self.seconds;
        if !self.has_notice() {
            return;
        }
        let lines = self.wrap(&self.notice.0, Size::Small, 570.0);
        let width = lines.iter().map(|line| self.text_width(line, Size::Small)).fold(0.0, f32::max);
        let size =
            vec2(width + 2.0 * MARGIN, Size::Small.line_height() * lines.len() as f32 + 2.0 * GAP);
        let plate =
            Rect::new((self.size.x - size.x) / 2.0, self.size.y - size.y - 48.0, size.x, size.y);
        self.paint.rounded(plate, RADIUS, RAISED);
        self.paint.rounded_outline(plate, RADIUS, 1.5, self.accent);
        let first = vec2(plate.center().x, plate.y + GAP + Size::Small.line_height() / 2.0);
        self.lines(&lines, first, Size::Small, Align::Centre, TEXT);
    }
}
