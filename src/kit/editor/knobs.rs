//! The settings of a level, or of a part of it. An editor names them anew for each frame, and is
//! told as it does so which one has been turned.

use crate::kit::ui::theme::{BUTTON, MUTED, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, text};
use glam::vec2;
use std::ops::RangeInclusive;

pub enum Knob {
    /// Its name and its value, between a button for less and one for more.
    Step(&'static str, String),
    /// Buttons, each of which may be on.
    Row(Vec<(&'static str, bool)>),
    /// Its name and its text.
    Text(&'static str, String),
}

#[derive(Clone, Debug)]
pub struct Turn {
    pub knob: usize,
    /// Which of its buttons.
    pub button: usize,
    pub text: String,
}

#[derive(Default)]
pub struct Knobs {
    pub(super) shown: Vec<Knob>,
    pub(super) turn: Option<Turn>,
}

impl Knobs {
    fn add(&mut self, knob: Knob) -> Option<Turn> {
        self.shown.push(knob);
        self.turn.clone().filter(|turn| turn.knob + 1 == self.shown.len())
    }

    pub fn was_turned(&self) -> bool {
        self.turn.is_some()
    }

    /// Returns -1, 0 or 1.
    pub fn step(&mut self, name: &'static str, value: impl ToString) -> i32 {
        self.add(Knob::Step(name, value.to_string()))
            .map_or(0, |turn| if turn.button == 0 { -1 } else { 1 })
    }

    /// It goes in larger steps as it grows.
    pub fn count(&mut self, name: &'static str, value: &mut u32, range: RangeInclusive<u32>) {
        let way = self.step(name, *value);
        let size = match value.saturating_sub(u32::from(way < 0)) {
            0..20 => 1,
            20..200 => 10,
            _ => 50,
        };
        if way != 0 {
            *value = value.saturating_add_signed(way * size).clamp(*range.start(), *range.end());
        }
    }

    /// Goes round some values, each shown as a level's file spells it.
    pub fn pick<T: Copy + PartialEq + serde::Serialize>(
        &mut self,
        name: &'static str,
        value: &mut T,
        all: &[T],
    ) {
        let spelt = serde_json::to_string(value).unwrap_or_default();
        let way = self.step(name, spelt.trim_matches('"').replace("null", "none"));
        let index = all.iter().position(|it| it == value).unwrap_or(0) as i32;
        if way != 0 {
            *value = all[(index + way).rem_euclid(all.len() as i32) as usize];
        }
    }

    /// Returns the name of the one that was pressed, or an empty one.
    pub fn row(&mut self, buttons: &[(&'static str, bool)]) -> &'static str {
        self.add(Knob::Row(buttons.into()))
            .and_then(|turn| buttons.get(turn.button))
            .map_or("", |it| it.0)
    }

    pub fn text(&mut self, name: &'static str, value: &mut Option<String>) {
        if let Some(turn) = self.add(Knob::Text(name, value.clone().unwrap_or_default())) {
            *value = Some(turn.text).filter(|text| !text.is_empty());
        }
    }
}

impl Knob {
    /// Returns which of its buttons was pressed.
    pub(super) fn show(&self, area: Rect, ui: &mut Ui) -> Option<usize> {
        let part = |x: f32, w: f32| Rect { x: area.x + x, w, ..area };
        let buttons: Vec<(Rect, &str, bool)> = match self {
            Self::Step(name, value) => {
                let above = area.center() - vec2(0.0, 8.0);
                text::label(
                    ui,
                    name,
                    above,
                    Size::Small,
                    Align::Centre,
                    MUTED,
                    area.w - 2.0 * BUTTON,
                );
                ui.text(value, area.center() + vec2(0.0, 8.0), Size::Small, Align::Centre, TEXT);
                vec![(part(0.0, BUTTON), "−", false), (part(area.w - BUTTON, BUTTON), "+", false)]
            }
            Self::Row(all) => {
                let step = (area.w + 4.0) / all.len() as f32;
                all.iter()
                    .zip(0_u8..)
                    .map(|(&(name, on), i)| (part(step * f32::from(i), step - 4.0), name, on))
                    .collect()
            }
            Self::Text(name, _) => vec![(area, name, false)],
        };
        let mut pressed = None;
        for (index, (area, name, on)) in buttons.into_iter().enumerate() {
            pressed = pressed.or(key(area, name, on, ui).then_some(index));
            text::label(ui, name, area.center(), Size::Small, Align::Centre, TEXT, area.w - 2.0);
        }
        pressed
    }
}

/// A small button with nothing on it yet. Returns whether it was chosen.
pub(super) fn key(area: Rect, name: &str, on: bool, ui: &mut Ui) -> bool {
    let response = buttons::choice(ui, area, name);
    ui.paint.rounded(
        area,
        8.0,
        RAISED.lerp(ui.accent, if on { 0.4 } else { 0.12 * response.glow }),
    );
    ui.paint.rounded_outline(
        area,
        8.0,
        1.5,
        if on { ui.accent } else { RAISED }.lerp(TEXT, response.glow),
    );
    response.chosen
}
