//! The pause menu, with the HUD's last advice and as much of the help as fits.

use super::choice::{Choice, slide_in};
use super::{Play, Source};
use crate::app::screen::App;
use crate::kit::game::{Help, Mode};
use crate::kit::input::{BACK, Device, PAUSE};
use crate::kit::ui::theme::{BUTTON, GAP, MUTED, TEXT};
use crate::kit::ui::{Align, ROW, Rect, Size, Ui};
use glam::vec2;

const COLUMN: [Choice; 5] =
    [Choice::Resume, Choice::Restart, Choice::Controls, Choice::Settings, Choice::Leave];

impl Play {
    pub(super) fn pause(&self, app: &mut App) -> Option<Choice> {
        let ui = &mut app.ui;
        ui.veil(0.6 * self.shown());
        let area = slide_in(ui, vec2(608.0, 344.0), 0.5, self.shown());
        let corner = area.point() + vec2(24.0, 36.0);
        let heading = if self.resumed { "Saved run" } else { "Paused" };
        ui.text(heading, corner, Size::Title, Align::Left, TEXT);
        let row = |i: usize| Rect::new(corner.x, corner.y + 32.0 + i as f32 * ROW, 176.0, BUTTON);
        self.words(Rect::new(corner.x + 196.0, corner.y, 364.0, row(4).y - corner.y), ui);

        let mut chosen = None;
        for (index, choice) in COLUMN.into_iter().enumerate() {
            chosen = chosen.or(choice.offer(ui, row(index)));
        }
        let mut right = area.right() - 24.0;
        for choice in self.extras().into_iter().flatten() {
            let width = if matches!(choice, Choice::Retry(_)) { 152.0 } else { 104.0 };
            right -= width + GAP;
            chosen = chosen.or(choice.offer(ui, Rect { x: right + GAP, w: width, ..row(4) }));
        }
        if let Some(trouble) = self.shelf.as_ref().and_then(|shelf| shelf.file.trouble.as_ref()) {
            ui.warn(&format!("Not saving: {trouble}"));
        }
        let again = ui.input.pressed(&PAUSE) && !ui.input.is_working_a_menu();
        chosen.or((again || ui.input.pressed(&BACK)).then_some(Choice::Resume))
    }

    fn extras(&self) -> [Option<Choice>; 3] {
        let skip = self.next.as_ref().filter(|_| self.mode != Mode::Endless).map(|_| Choice::Skip);
        let is_foreign = self.source.id.is_none() && self.source.origin != Source::TEST;
        let edit = (is_foreign && self.card.editor.is_some() && !self.session.is_watched())
            .then_some(Choice::Edit);
        let xray = (self.card.switches.len() + self.card.buffers.len() > 0).then_some(Choice::Xray);
        [skip.or(edit), xray, self.retry()]
    }

    fn words(&self, room: Rect, ui: &mut Ui) {
        ui.label(&self.title(), room.point(), (Size::Body, Align::Left, self.card.accent), room.w);
        let advice = ui.wrap(&ui.last_advice(), Size::Small, room.w);
        ui.lines(&advice, room.point() + vec2(0.0, 24.0), Size::Small, Align::Left, MUTED);
        let top = room.y + 36.0 + Size::Small.line_height() * advice.len() as f32;
        let lines: Vec<_> = self.card.help.iter().filter_map(|help| how(help, ui)).collect();
        let spacing = ((room.bottom() - top) / lines.len() as f32).clamp(22.0, 32.0);
        for ((what, gesture, caps), row) in
            lines.into_iter().zip(0..((room.bottom() - top + 1.0) / spacing) as u8)
        {
            let right = vec2(room.right(), top + spacing * f32::from(row));
            let left = ui.key_caps(caps.into_iter(), right);
            let taken = ui.text_width(gesture, Size::Small).min(room.w * 0.6);
            ui.label(gesture, right, (Size::Small, Align::Right, MUTED), taken);
            ui.label(
                what,
                right.with_x(room.x),
                (Size::Small, Align::Left, TEXT),
                left - taken - room.x - GAP,
            );
        }
    }
}

/// A line of help for the device in use: what it does, and then a gesture or some keys.
fn how(
    &Help(what, [mouse, touch], actions): &Help,
    ui: &Ui,
) -> Option<(&'static str, &'static str, Vec<String>)> {
    let (gesture, caps): (_, Vec<_>) = match ui.input.device {
        Device::Mouse => (mouse, Vec::new()),
        Device::Touch => (touch, Vec::new()),
        _ => ("", actions.iter().filter_map(|action| ui.input.prompt(action)).collect()),
    };
    (gesture.len() + caps.len() > 0).then_some((what, gesture, caps))
}
