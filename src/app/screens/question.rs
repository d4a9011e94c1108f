//! Asks the player before something of theirs is erased or lost.

use crate::kit::input::BACK;
use crate::kit::ui::theme::{BUTTON, DANGER, GAP, MUTED, PANEL, RADIUS, TEXT};
use crate::kit::ui::{Align, Icon, Rect, Size, Ui, buttons, column, icons, text, widgets};
use glam::vec2;

const PANEL_WIDTH: f32 = 480.0;
const PADDING: f32 = 24.0;
/// The first line of the words is this far from the top of the panel.
const HEADING_HEIGHT: f32 = 80.0;
/// The button that erases does not work for this long, so that no double click can reach it.
const SECONDS_TO_READ: f32 = 0.6;

pub struct Wording {
    pub heading: &'static str,
    /// These say what would go, and what would stay.
    pub paragraphs: &'static [&'static str],
    /// The label of the safe answer, which comes first and has the focus.
    pub keep: &'static str,
    pub erase: &'static str,
    pub erase_icon: Icon,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Keep,
    Erase,
}

pub struct Question {
    wording: &'static Wording,
    seconds_open: f32,
}

impl Question {
    pub fn open(ui: &mut Ui, wording: &'static Wording) -> Self {
        ui.focus.place(0);
        Self { wording, seconds_open: 0.0 }
    }

    /// Shows the question in the middle of the screen, and returns any answer.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        self.seconds_open += ui.seconds;
        let mut lines = Vec::new();
        for paragraph in self.wording.paragraphs {
            lines.extend(ui.font.wrap(paragraph, Size::Small, PANEL_WIDTH - 2.0 * PADDING));
            lines.push(String::new());
        }

        let words_height = Size::Small.line_height() * lines.len() as f32;
        let size = vec2(PANEL_WIDTH, HEADING_HEIGHT + words_height - GAP + BUTTON + PADDING);
        let corner = (ui.size - size) / 2.0;
        let panel = Rect::new(corner.x, corner.y, size.x, size.y);
        widgets::veil(ui, 0.6);
        widgets::panel(ui, panel);

        let at = |down: f32| corner + vec2(PADDING, down);
        ui.text(self.wording.heading, at(40.0), Size::Title, Align::Left, TEXT);
        text::lines(ui, &lines, at(HEADING_HEIGHT), Size::Small, Align::Left, TEXT);

        let top = panel.bottom() - PADDING - BUTTON;
        self.answers(ui, Rect::new(panel.x + PADDING, top, panel.w - 2.0 * PADDING, BUTTON))
    }

    fn answers(&self, ui: &mut Ui, row: Rect) -> Option<Answer> {
        let keeps = buttons::button(ui, column(row, 0, 2), icons::BACK, self.wording.keep);
        let erases = self.erase_button(ui, column(row, 1, 2));
        if keeps || ui.input.pressed(&BACK) {
            Some(Answer::Keep)
        } else if erases {
            Some(Answer::Erase)
        } else {
            None
        }
    }

    /// Until there has been time to read, this is only a picture of a button.
    fn erase_button(&self, ui: &mut Ui, area: Rect) -> bool {
        let label = self.wording.erase;
        let icon = self.wording.erase_icon;
        if self.seconds_open < SECONDS_TO_READ {
            ui.paint.rounded_outline(area, RADIUS, 1.0, PANEL.lerp(MUTED, 0.3));
            widgets::icon(ui, icon, area.point() + BUTTON / 2.0, MUTED);
            let label_at = area.point() + vec2(40.0, BUTTON / 2.0);
            text::label(ui, label, label_at, Size::Body, Align::Left, MUTED, area.w - BUTTON);
            return false;
        }

        let accent = ui.accent;
        ui.accent = DANGER;
        let is_chosen = buttons::button(ui, area, icon, label);
        ui.accent = accent;
        is_chosen
    }
}
