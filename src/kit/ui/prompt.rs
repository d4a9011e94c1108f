//! Asks for a line of text.

use super::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT, RADIUS, TEXT, TICK};
use super::{Align, Rect, Size, Tool, Ui, icons};
use crate::kit::input::{ARROWS, Action, BACK, Device, Key, Pad};
use crate::kit::platform::{ASK, keyboard};
use glam::{Vec2, vec2};

const ENTER: Action = Action::new("enter", &[Key::Enter, Key::KpEnter], &[Pad::South]);
const MOST_LETTERS: usize = 1000;

pub struct Prompt {
    question: &'static str,
    text: String,
    /// Whether the text is still the old one, which typing replaces.
    untouched: bool,
}

impl Prompt {
    pub fn new(question: &'static str, text: &str) -> Self {
        keyboard(true);
        Self { question, text: text.into(), untouched: true }
    }

    /// Shows the one in `slot` over all else. Once that is answered or refused, it is taken away.
    pub fn show(slot: &mut Option<Self>, ui: &mut Ui) -> Option<String> {
        let prompt = slot.as_mut()?;
        // A gamepad could not close the system's own.
        let answer = match ASK.filter(|_| ui.input.device != Device::Pad) {
            Some(ask) => ask(prompt.question, &prompt.text).filter(|text| *text != prompt.text),
            None => (prompt.frame(ui)? && !prompt.untouched).then(|| prompt.text.clone()),
        };
        *slot = None;
        answer.map(|text| text.trim().into())
    }

    fn frame(&mut self, ui: &mut Ui) -> Option<bool> {
        for letter in ui.input.typed.chars() {
            if std::mem::take(&mut self.untouched) && letter != '\u{8}' {
                self.text.clear();
            }
            match letter {
                '\u{8}' => drop(self.text.pop()),
                _ => self.text.extend((self.text.chars().count() < MOST_LETTERS).then_some(letter)),
            }
        }
        ui.sounds.extend((!ui.input.typed.is_empty()).then_some(&TICK));
        self.untouched &= ui.input.nudge(ARROWS) == Vec2::ZERO;
        ui.veil(0.7);
        // High up, out of the way of a phone's keyboard.
        let panel = Rect::new(ui.size.x / 2.0 - 240.0, MARGIN, 480.0, 164.0);
        ui.panel(panel);
        ui.text(self.question, panel.point() + vec2(MARGIN, 24.0), Size::Small, Align::Left, MUTED);
        let field = Rect::new(panel.x + MARGIN, panel.y + 42.0, panel.w - 2.0 * MARGIN, BUTTON);
        ui.paint.rounded(field, RADIUS, NIGHT);
        let mut tails = self.text.char_indices().map(|(at, _)| &self.text[at..]);
        let shown =
            tails.find(|tail| ui.text_width(tail, Size::Body) < field.w - 24.0).unwrap_or("");
        let (start, color) =
            (vec2(field.x + 10.0, field.center().y), if self.untouched { ui.accent } else { TEXT });
        ui.text(&format!("{shown}|"), start, Size::Body, Align::Left, color);

        let button = |x: f32| Rect::new(x, field.bottom() + MARGIN, 130.0, BUTTON);
        ui.tool(button(field.x), Tool { label: "Cancel", ..Tool::new(&BACK, icons::CROSS) });
        ui.tool(
            button(field.right() - 130.0 - 5.0 * GAP),
            Tool { label: "OK", lit: true, ..Tool::new(&ENTER, icons::TICK) },
        );
        let done =
            (ui.input.pressed(&ENTER) || ui.input.pressed(&BACK)).then(|| ui.input.pressed(&ENTER));
        done.inspect(|_| keyboard(false))
    }
}
