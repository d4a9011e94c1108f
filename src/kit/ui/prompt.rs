//! Asks for a line of text.

use super::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT, RADIUS, TEXT, TICK};
use super::{Align, Rect, Size, Tool, Ui, icons, widgets};
use crate::kit::input::{ARROWS, Action, BACK, Device, Key, Pad, Shortcut};
use crate::kit::platform::{ASK, keyboard, paste};
use glam::{Vec2, vec2};

const ENTER: Action = Action::new("enter", &[Key::Enter, Key::KpEnter], &[Pad::South]);
const PASTE: Action =
    Action::new("paste", &[], &[]).or_shortcuts(&[Shortcut { key: Key::V, shift: false }]);
const BACKSPACE: char = '\u{8}';
const MOST_LETTERS: usize = 1000;
const BUTTON_WIDTH: f32 = 130.0;

pub struct Prompt {
    question: &'static str,
    text: String,
    /// Whether the text is still the old one, which typing replaces.
    untouched: bool,
}

enum Reply {
    Waiting,
    /// The player has cancelled, or has left the text as it was.
    Unchanged,
    Changed(String),
}

impl Prompt {
    pub fn new(question: &'static str, text: &str) -> Self {
        keyboard(true);
        Self { question, text: text.into(), untouched: true }
    }

    /// Shows the prompt in `slot` over all else, and takes it away once it is answered or
    /// cancelled. Returns the answer if it is a new one.
    pub fn show(slot: &mut Option<Self>, ui: &mut Ui) -> Option<String> {
        let reply = slot.as_mut()?.ask(ui);
        if !matches!(reply, Reply::Waiting) {
            *slot = None;
        }
        match reply {
            Reply::Changed(text) => Some(text.trim().into()),
            Reply::Waiting | Reply::Unchanged => None,
        }
    }

    /// Asks with the system's own dialogue where there is one, and with a panel elsewhere.
    fn ask(&mut self, ui: &mut Ui) -> Reply {
        // A gamepad could not close the system's dialogue.
        if let Some(ask_system) = ASK
            && ui.input.device != Device::Pad
        {
            return match ask_system(self.question, &self.text) {
                Some(text) if text != self.text => Reply::Changed(text),
                _ => Reply::Unchanged,
            };
        }

        self.take_typing(ui);
        self.paint(ui);
        let entered = ui.input.pressed(&ENTER);
        if !entered && !ui.input.pressed(&BACK) {
            return Reply::Waiting;
        }
        keyboard(false);
        if entered && !self.untouched {
            Reply::Changed(self.text.clone())
        } else {
            Reply::Unchanged
        }
    }

    fn take_typing(&mut self, ui: &mut Ui) {
        let mut typed = ui.input.typed.clone();
        if ui.input.pressed(&PASTE) {
            let pasted = paste().unwrap_or_default();
            typed.extend(pasted.chars().filter(|letter| !letter.is_control()).take(MOST_LETTERS));
        }

        for letter in typed.chars() {
            if letter == BACKSPACE {
                self.text.pop();
            } else if self.untouched {
                self.text = letter.into();
            } else if self.text.chars().count() < MOST_LETTERS {
                self.text.push(letter);
            }
            self.untouched = false;
        }
        if !typed.is_empty() {
            ui.sounds.push(&TICK);
        }
        // An arrow keeps the old text, so that it can be added to.
        if ui.input.nudge(ARROWS) != Vec2::ZERO {
            self.untouched = false;
        }
    }

    fn paint(&self, ui: &mut Ui) {
        widgets::veil(ui, 0.7);
        // The panel is high up, out of the way of a phone's keyboard.
        let panel = Rect::new(ui.size.x / 2.0 - 240.0, MARGIN, 480.0, 164.0);
        widgets::panel(ui, panel);
        ui.text(self.question, panel.point() + vec2(MARGIN, 24.0), Size::Small, Align::Left, MUTED);

        let field = Rect::new(panel.x + MARGIN, panel.y + 42.0, panel.w - 2.0 * MARGIN, BUTTON);
        ui.paint.rounded(field, RADIUS, NIGHT);
        let shown = self.end_that_fits(ui, field.w - 24.0);
        let start = vec2(field.x + 10.0, field.center().y);
        let ink = if self.untouched { ui.accent } else { TEXT };
        ui.text(&format!("{shown}|"), start, Size::Body, Align::Left, ink);

        let cancel = Rect::new(field.x, field.bottom() + MARGIN, BUTTON_WIDTH, BUTTON);
        let ok = Rect { x: field.right() - BUTTON_WIDTH - 5.0 * GAP, ..cancel };
        ui.tool(cancel, Tool { label: "Cancel", ..Tool::new(&BACK, icons::CROSS) });
        ui.tool(ok, Tool { label: "OK", lit: true, ..Tool::new(&ENTER, icons::TICK) });
    }

    /// Returns the longest end of the text that is narrower than `width`.
    fn end_that_fits(&self, ui: &Ui, width: f32) -> &str {
        let mut room = width;
        let mut first_shown = self.text.len();
        for (start, letter) in self.text.char_indices().rev().take(MOST_LETTERS) {
            room -= ui.font.advance(letter, Size::Body);
            if room <= 0.0 {
                break;
            }
            first_shown = start;
        }
        &self.text[first_shown..]
    }
}
