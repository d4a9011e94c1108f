//! The pause menu, with the HUD's last advice and as much of the help as fits.

use super::Play;
use super::choice::{Choice, slide_in};
use crate::kit::game::Help;
use crate::kit::input::{BACK, Device, PAUSE};
use crate::kit::level::Origin;
use crate::kit::ui::theme::{BUTTON, GAP, MUTED, TEXT};
use crate::kit::ui::{Align, ROW, Rect, Size, Ui, keys, text, widgets};
use glam::{Vec2, vec2};

const PANEL_SIZE: Vec2 = vec2(608.0, 344.0);
const PADDING: f32 = 24.0;
/// These stand in a column on the left, in every game.
const MAIN_CHOICES: [Choice; 5] =
    [Choice::Resume, Choice::Restart, Choice::Controls, Choice::Settings, Choice::Leave];

/// A line of help as it reads on the device in use. It has a gesture or some keys, and never both.
struct HelpLine {
    what: &'static str,
    gesture: &'static str,
    keys: Vec<String>,
}

impl Play {
    /// Shows the pause menu, and returns what the player has chosen on it.
    pub(super) fn pause_panel(&self, ui: &mut Ui) -> Option<Choice> {
        widgets::veil(ui, 0.6 * self.eased_in());
        let panel = slide_in(ui, PANEL_SIZE, 0.0, 0.5, self.eased_in());
        let corner = panel.point() + vec2(PADDING, 36.0);
        let heading = if self.just_resumed { "Saved run" } else { "Paused" };
        ui.text(heading, corner, Size::Title, Align::Left, TEXT);

        let row =
            |index: usize| Rect::new(corner.x, corner.y + 32.0 + index as f32 * ROW, 176.0, BUTTON);
        let last_row = row(MAIN_CHOICES.len() - 1);
        self.advice_and_help(
            ui,
            Rect::new(corner.x + 196.0, corner.y, 364.0, last_row.y - corner.y),
        );

        let mut chosen = None;
        for (index, choice) in MAIN_CHOICES.into_iter().enumerate() {
            chosen = chosen.or(choice.offer(ui, row(index)));
        }
        let mut right = panel.right() - PADDING;
        for choice in self.further_choices() {
            let width = if matches!(choice, Choice::Retry(_)) { 152.0 } else { 104.0 };
            right -= width + GAP;
            chosen = chosen.or(choice.offer(ui, Rect { x: right + GAP, w: width, ..last_row }));
        }

        // The player may have bound pausing to a key that also works menus.
        let paused_again = ui.input.pressed(&PAUSE) && !ui.input.is_working_a_menu();
        if chosen.is_none() && (paused_again || ui.input.pressed(&BACK)) {
            chosen = Some(Choice::Resume);
        }
        chosen
    }

    /// Returns the choices that only some games and levels have, from right to left.
    fn further_choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        let is_a_players_level = !matches!(self.source.origin, Origin::Shipped(_) | Origin::Editor);
        if self.next_level.is_some() && !self.mode.is_daily() {
            choices.push(Choice::Skip);
        } else if is_a_players_level
            && self.extras.editor.is_some()
            && !self.source.header.is_replay()
        {
            choices.push(Choice::Edit);
        }
        if !self.extras.switches.is_empty() || !self.extras.buffers.is_empty() {
            choices.push(Choice::Xray);
        }
        choices.extend(self.retry_choice());
        choices
    }

    fn advice_and_help(&self, ui: &mut Ui, room: Rect) {
        text::label(ui, &self.title(), room.point(), Size::Body, Align::Left, ui.accent, room.w);
        let advice = ui.font.wrap(&ui.advice.words(&ui.input), Size::Small, room.w);
        text::lines(ui, &advice, room.point() + vec2(0.0, 24.0), Size::Small, Align::Left, MUTED);

        let lines: Vec<HelpLine> =
            self.card.help.iter().filter_map(|help| help_line(ui, help)).collect();
        let top = room.y + 36.0 + Size::Small.line_height() * advice.len() as f32;
        let height = room.bottom() - top;
        let spacing = (height / lines.len() as f32).clamp(22.0, 32.0);
        let fitting = ((height + 1.0) / spacing) as usize;
        for (row, line) in lines.iter().take(fitting).enumerate() {
            paint_help_line(ui, line, room, top + spacing * row as f32);
        }
    }
}

/// Returns nothing for something that cannot be done on the device in use.
fn help_line(ui: &Ui, help: &Help) -> Option<HelpLine> {
    let &Help(what, [by_mouse, by_touch], actions) = help;
    let mut line = HelpLine { what, gesture: "", keys: Vec::new() };
    match ui.input.device {
        Device::Mouse => line.gesture = by_mouse,
        Device::Touch => line.gesture = by_touch,
        Device::Keys | Device::Pad => {
            line.keys = actions.iter().filter_map(|action| ui.input.prompt(action)).collect();
        }
    }
    if line.gesture.is_empty() && line.keys.is_empty() { None } else { Some(line) }
}

/// Writes what can be done on the left of `room`, and how on its right.
fn paint_help_line(ui: &mut Ui, line: &HelpLine, room: Rect, y: f32) {
    let right = vec2(room.right(), y);
    let keys_left = keys::caps(ui, &line.keys, right);
    let gesture_width = ui.font.width(line.gesture, Size::Small).min(room.w * 0.6);
    text::label(ui, line.gesture, right, Size::Small, Align::Right, MUTED, gesture_width);

    let width_left = keys_left - gesture_width - room.x - GAP;
    text::label(ui, line.what, vec2(room.x, y), Size::Small, Align::Left, TEXT, width_left);
}
