//! Asks for a line of text.

use super::field::{MOST_LETTERS, TextField};
use super::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT, RADIUS, TEXT, TICK};
use super::{Align, Rect, Size, Tool, Ui, icons, widgets};
use crate::kit::gfx::Tint;
use crate::kit::input::{ARROWS, Action, BACK, Device, Key, Pad, Shortcut};
use crate::kit::platform::{ASK, keyboard, paste};
use glam::vec2;
use std::task::Poll;

const ENTER: Action = Action::new("enter", &[Key::Enter, Key::KpEnter], &[Pad::South]);
const PASTE: Action =
    Action::new("paste", &[], &[]).or_shortcuts(&[Shortcut { key: Key::V, shift: false }]);
const DELETE: Action = Action::new("delete", &[Key::Delete], &[]);
const HOME: Action = Action::new("home", &[Key::Home], &[]);
const END: Action = Action::new("end", &[Key::End], &[]);
const BACKSPACE: char = '\u{8}';

const BUTTON_WIDTH: f32 = 130.0;
const PADDING: f32 = 12.0;
/// The caret is shown for this many seconds, and then hidden for as many.
const BLINK_SECONDS: f32 = 0.5;

pub struct Prompt {
    question: &'static str,
    old_text: String,
    field: TextField,
    /// The caret blinks by this, and so stays lit while the player types.
    seconds_since_change: f32,
}

enum Reply {
    Waiting,
    Cancelled,
    Given(String),
}

impl Prompt {
    pub fn new(question: &'static str, text: &str) -> Self {
        keyboard(true);
        Self {
            question,
            old_text: text.into(),
            field: TextField::new(text),
            seconds_since_change: 0.0,
        }
    }

    /// Shows the prompt in `slot` over all else, and takes it away once it is answered or
    /// cancelled. Returns the answer if it is a new one.
    pub fn show(slot: &mut Option<Self>, ui: &mut Ui) -> Option<String> {
        let answer = match slot.as_mut()?.ask(ui) {
            Reply::Waiting => return None,
            Reply::Cancelled => None,
            Reply::Given(text) => Some(text),
        };
        let old_text = slot.take()?.old_text;
        answer.filter(|text| *text != old_text).map(|text| text.trim().into())
    }

    /// Asks with the system's own dialogue where there is one, and with a panel elsewhere.
    fn ask(&mut self, ui: &mut Ui) -> Reply {
        // A gamepad could not close the system's dialogue.
        if let Some(ask_system) = ASK
            && ui.input.device != Device::Pad
        {
            return match ask_system(self.question, &self.old_text) {
                Poll::Pending => Reply::Waiting,
                Poll::Ready(None) => Reply::Cancelled,
                Poll::Ready(Some(text)) => Reply::Given(text),
            };
        }

        self.seconds_since_change += ui.seconds;
        self.take_typing(ui);
        self.take_moves(ui);
        self.paint(ui);
        let entered = ui.input.pressed(&ENTER);
        if !entered && !ui.input.pressed(&BACK) {
            return Reply::Waiting;
        }
        keyboard(false);
        if entered { Reply::Given(self.field.text.clone()) } else { Reply::Cancelled }
    }

    fn take_typing(&mut self, ui: &mut Ui) {
        let mut typed = ui.input.typed.clone();
        if ui.input.pressed(&PASTE) {
            let pasted = paste().unwrap_or_default();
            typed.extend(pasted.chars().filter(|letter| !letter.is_control()).take(MOST_LETTERS));
        }

        for letter in typed.chars() {
            if letter == BACKSPACE {
                self.field.erase_before();
            } else {
                self.field.insert(letter);
            }
        }
        if ui.input.pressed(&DELETE) {
            self.field.erase_after();
        }
        if !typed.is_empty() {
            self.seconds_since_change = 0.0;
            ui.sounds.push(&TICK);
        }
    }

    fn take_moves(&mut self, ui: &Ui) {
        let nudge = ui.input.nudge(ARROWS);
        if nudge.x < 0.0 {
            self.field.move_left();
        } else if nudge.x > 0.0 {
            self.field.move_right();
        } else if nudge.y < 0.0 || ui.input.pressed(&HOME) {
            self.field.move_to(0);
        } else if nudge.y > 0.0 || ui.input.pressed(&END) {
            self.field.move_to(usize::MAX);
        } else {
            return;
        }
        self.seconds_since_change = 0.0;
    }

    fn paint(&mut self, ui: &mut Ui) {
        widgets::veil(ui, 0.7);
        // The panel is high up, out of the way of a phone's keyboard.
        let panel = Rect::new(ui.size.x / 2.0 - 240.0, MARGIN, 480.0, 164.0);
        widgets::panel(ui, panel);
        ui.text(self.question, panel.point() + vec2(MARGIN, 24.0), Size::Small, Align::Left, MUTED);

        let field = Rect::new(panel.x + MARGIN, panel.y + 42.0, panel.w - 2.0 * MARGIN, BUTTON);
        self.show_field(ui, field);

        let cancel = Rect::new(field.x, field.bottom() + MARGIN, BUTTON_WIDTH, BUTTON);
        let ok = Rect { x: field.right() - BUTTON_WIDTH - 5.0 * GAP, ..cancel };
        ui.tool(cancel, Tool { label: "Cancel", ..Tool::new(&BACK, icons::CROSS) });
        ui.tool(ok, Tool { label: "OK", lit: true, ..Tool::new(&ENTER, icons::TICK) });
    }

    /// Shows as much of the text as fits round the caret. A press puts the caret where it is made.
    fn show_field(&mut self, ui: &mut Ui, area: Rect) {
        let width = area.w - 2.0 * PADDING;
        let (before, after) = self.field.halves();
        let start = before.len() - length_that_fits(ui, before.chars().rev(), width);
        let caret_x = ui.font.width(&before[start..], Size::Body);
        let end = before.len() + length_that_fits(ui, after.chars(), width - caret_x);

        let left = vec2(area.x + PADDING, area.center().y);
        let caret = Rect::new(left.x + caret_x, left.y - 11.0, 2.0, 22.0);
        ui.paint.rounded(area, RADIUS, NIGHT);
        if self.field.is_selected {
            ui.paint.rounded(Rect { x: left.x, w: caret_x, ..caret }, 2.0, ui.accent.fade(0.35));
        }
        ui.text(&self.field.text[start..end], left, Size::Body, Align::Left, TEXT);
        if self.seconds_since_change % (2.0 * BLINK_SECONDS) < BLINK_SECONDS {
            ui.paint.gradient(caret, ui.accent, ui.accent);
        }

        let pointer = ui.input.pointer();
        if pointer.pressed && area.contains(pointer.at) {
            let letters = self.field.text[start..].chars();
            let length = length_that_fits(ui, letters, pointer.at.x - left.x + 4.0);
            self.field.move_to(start + length);
            self.seconds_since_change = 0.0;
        }
    }
}

/// Returns the length in bytes of as many of `letters` as fit in `room`.
fn length_that_fits(ui: &Ui, letters: impl Iterator<Item = char>, mut room: f32) -> usize {
    let mut length = 0;
    for letter in letters.take(MOST_LETTERS) {
        room -= ui.font.advance(letter, Size::Body);
        if room < 0.0 {
            break;
        }
        length += letter.len_utf8();
    }
    length
}
