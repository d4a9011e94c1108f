//! Knobs are the settings of a level, or of a part of it.
//!
//! An editor offers its knobs anew in each frame, by calling the methods of [`Knobs`]. When one has
//! been turned, the editor is asked for them once more, and that knob's method reports the turn.

use serde::Serialize;
use serde_json::Value;
use std::ops::RangeInclusive;

/// The first of a stepper's two buttons is the one for less.
const LESS_BUTTON: usize = 0;

pub enum Knob {
    /// A value is shown between a button for less and a button for more.
    Stepper {
        name: &'static str,
        value: String,
    },
    Row(Vec<RowButton>),
    /// A button asks for a line of text.
    Text {
        name: &'static str,
        text: String,
    },
}

#[derive(Clone, Copy)]
pub struct RowButton {
    pub(super) name: &'static str,
    pub(super) is_on: bool,
}

impl RowButton {
    pub fn plain(name: &'static str) -> Self {
        Self { name, is_on: false }
    }

    /// Makes a button that is lit while its setting is on.
    pub fn toggle(name: &'static str, is_on: bool) -> Self {
        Self { name, is_on }
    }
}

/// What the player has done to a knob.
#[derive(Clone, Debug)]
pub struct Turn {
    /// Knobs are counted from 0, in the order that they are offered.
    pub knob: usize,
    /// A knob's buttons are counted from 0, from the left.
    pub button: usize,
    /// This is what was typed, if the knob is one for text.
    pub text: String,
}

#[derive(Default)]
pub struct Knobs {
    pub(super) offered: Vec<Knob>,
    pub(super) turn: Option<Turn>,
}

impl Knobs {
    /// Adds a knob, and returns the turn if that is for this knob.
    fn offer(&mut self, knob: Knob) -> Option<&Turn> {
        let index = self.offered.len();
        self.offered.push(knob);
        self.turn.as_ref().filter(|turn| turn.knob == index)
    }

    /// Returns whether the editor is being asked because of a turn, and not only to show its knobs.
    pub fn was_turned(&self) -> bool {
        self.turn.is_some()
    }

    /// Offers a value with two buttons. Returns −1 for less, 1 for more, and 0 for neither.
    pub fn step(&mut self, name: &'static str, value: impl ToString) -> i32 {
        match self.offer(Knob::Stepper { name, value: value.to_string() }) {
            Some(turn) if turn.button == LESS_BUTTON => -1,
            Some(_) => 1,
            None => 0,
        }
    }

    /// Offers a count, which changes in larger strides as it grows.
    pub fn count(&mut self, name: &'static str, value: &mut u32, range: RangeInclusive<u32>) {
        let changed = match self.step(name, *value) {
            // Going down uses the stride of the number below, so that it retraces going up.
            -1 => value.saturating_sub(stride(value.saturating_sub(1))),
            1 => value.saturating_add(stride(*value)),
            _ => return,
        };
        *value = changed.clamp(*range.start(), *range.end());
    }

    /// Offers a choice that goes round `all`. Each value is shown as a level's file spells it.
    pub fn pick<T: Copy + PartialEq + Serialize>(
        &mut self,
        name: &'static str,
        value: &mut T,
        all: &[T],
    ) {
        let change = self.step(name, spelling(value));
        if change != 0 {
            let index = all.iter().position(|choice| choice == value).unwrap_or(0);
            let next = (index as i32 + change).rem_euclid(all.len() as i32);
            *value = all[next as usize];
        }
    }

    /// Offers buttons side by side, and returns for each whether it was pressed.
    pub fn row<const COUNT: usize>(&mut self, buttons: [RowButton; COUNT]) -> [bool; COUNT] {
        let pressed = self.offer(Knob::Row(buttons.to_vec())).map(|turn| turn.button);
        std::array::from_fn(|index| pressed == Some(index))
    }

    /// Offers one wide button, and returns whether it was pressed.
    pub fn button(&mut self, name: &'static str) -> bool {
        let [pressed] = self.row([RowButton::plain(name)]);
        pressed
    }

    /// Offers a line of text. An empty line is kept as `None`.
    pub fn text(&mut self, name: &'static str, value: &mut Option<String>) {
        let text = value.clone().unwrap_or_default();
        if let Some(turn) = self.offer(Knob::Text { name, text }) {
            *value = if turn.text.is_empty() { None } else { Some(turn.text.clone()) };
        }
    }
}

fn stride(count: u32) -> u32 {
    match count {
        0..20 => 1,
        20..200 => 10,
        _ => 50,
    }
}

fn spelling(value: &impl Serialize) -> String {
    match serde_json::to_value(value).unwrap_or_default() {
        Value::String(word) => word,
        Value::Null => "none".into(),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turned(knob: usize, button: usize) -> Knobs {
        Knobs { offered: Vec::new(), turn: Some(Turn { knob, button, text: String::new() }) }
    }

    #[test]
    fn a_turn_reaches_only_its_own_knob_and_button_though_others_have_the_same_name() {
        let twins = [RowButton::plain("Copy"), RowButton::plain("Copy")];
        let mut knobs = turned(1, 1);
        assert_eq!(knobs.row(twins), [false, false]);
        assert_eq!(knobs.row(twins), [false, true]);
        assert!(!knobs.button("Copy"));
    }

    #[test]
    fn a_count_that_goes_up_and_down_again_is_back_where_it_was() {
        for (start, next) in [(0, 1), (19, 20), (20, 30), (190, 200), (200, 250)] {
            let mut count = start;
            turned(0, 1).count("Gold", &mut count, 0..=1000);
            assert_eq!(count, next);
            turned(0, LESS_BUTTON).count("Gold", &mut count, 0..=1000);
            assert_eq!(count, start);
        }
    }
}
