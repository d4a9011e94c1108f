//! A few words over any screen, which go at the first press once there has been time to read them.

use super::theme::{GAP, MARGIN, RADIUS, RAISED, REFUSE, TEXT, TICK};
use super::{Align, Rect, Size, Ui};
use crate::kit::{sim::Fault, trace::trace};
use glam::vec2;

const LEAST_SECONDS: f32 = 0.8;

impl Ui {
    pub fn notify(&mut self, words: String) {
        trace(format_args!("notice {words}"));
        self.notice = (words, LEAST_SECONDS);
        self.acknowledge(&TICK);
    }

    /// Tells what has been done, or why it could not be.
    pub fn report(&mut self, done: Result<String, Fault>) {
        self.sounds.extend(done.is_err().then_some(&REFUSE));
        self.notify(done.unwrap_or_else(|fault| fault.to_string()));
    }

    pub(super) fn paint_notice(&mut self) {
        self.notice.1 -= self.seconds;
        if self.notice.1 < 0.0 && (self.input.control().is_some() || self.input.pointer().pressed) {
            self.notice.0.clear();
        }
        if self.notice.0.is_empty() {
            return;
        }
        let lines = self.wrap_evenly(&self.notice.0, Size::Small, 570.0);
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
