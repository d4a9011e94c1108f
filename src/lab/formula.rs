//! A step's formula is a few lines with slots in them, which the scene fills in each frame.
//!
//! A slot is a name and a picture of its value, in braces. `{distance ##.#}` is a number four
//! letters wide with one decimal, and `{state ____}` is a word of up to four letters. So a formula
//! keeps its shape as its numbers change. A list, such as a vector, takes the picture for each item.

use crate::kit::sim::Fault;
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;

/// This stands for a number that there is none of, such as the distance to a box that is missed.
pub const NO_NUMBER: f32 = f32::NAN;

/// A reading is something that a scene has measured, for a slot of the same name.
pub enum Reading {
    Numbers(Vec<f32>),
    Word(String),
}

pub type Readings = BTreeMap<&'static str, Reading>;

/// A line of a formula is made of these.
#[derive(Debug, PartialEq)]
pub enum Piece {
    Fixed(String),
    Live(String),
}

/// Fills the slots of one line. It fails if a slot is malformed, or names no reading.
pub fn fill(line: &str, readings: &Readings) -> Result<Vec<Piece>, Fault> {
    let mut pieces = Vec::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once('{') {
        let malformed = || Fault::at(line, "a slot is written as {NAME ##.#} or {NAME ____}");
        let (slot, after) = after.split_once('}').ok_or_else(malformed)?;
        let (name, picture) = slot.split_once(' ').ok_or_else(malformed)?;

        let Some(reading) = readings.get(name) else {
            let names: Vec<&str> = readings.keys().copied().collect();
            let cause = format!("this step has no {name:?}, but has {}", names.join(", "));
            return Err(Fault::at(line, cause));
        };
        pieces.push(Piece::Fixed(before.into()));
        pieces.push(Piece::Live(reading.shown_as(picture)));
        rest = after;
    }
    pieces.push(Piece::Fixed(rest.into()));
    Ok(pieces)
}

impl Reading {
    fn shown_as(&self, picture: &str) -> String {
        let width = picture.len();
        match self {
            Self::Word(word) => format!("{word:width$}"),
            Self::Numbers(numbers) => {
                let items: Vec<String> =
                    numbers.iter().map(|&number| number_as(number, picture)).collect();
                items.join(" ")
            }
        }
    }
}

/// A number that is too large for its picture gives up decimals to fit.
fn number_as(number: f32, picture: &str) -> String {
    let width = picture.len();
    if !number.is_finite() {
        return format!("{:>width$}", "-");
    }
    let mut decimals = picture.split_once('.').map_or(0, |(_, after)| after.len());
    loop {
        // A tiny negative number would be shown as -0.0.
        let rounds_to_zero = number.abs() * 10_f32.powi(decimals as i32) <= 0.5;
        let shown = if rounds_to_zero { 0.0 } else { number };
        let text = format!("{shown:width$.decimals$}");
        if text.len() <= width || decimals == 0 {
            return text;
        }
        decimals -= 1;
    }
}

impl From<Vec<f32>> for Reading {
    fn from(numbers: Vec<f32>) -> Self {
        Self::Numbers(numbers)
    }
}

impl From<f32> for Reading {
    fn from(number: f32) -> Self {
        Self::Numbers(vec![number])
    }
}

impl From<usize> for Reading {
    fn from(count: usize) -> Self {
        Self::from(count as f32)
    }
}

impl From<Vec2> for Reading {
    fn from(vector: Vec2) -> Self {
        Self::Numbers(vector.to_array().to_vec())
    }
}

impl From<Vec3> for Reading {
    fn from(vector: Vec3) -> Self {
        Self::Numbers(vector.to_array().to_vec())
    }
}

impl From<&str> for Reading {
    fn from(word: &str) -> Self {
        Self::Word(word.into())
    }
}

impl From<bool> for Reading {
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_keeps_its_width_whatever_its_number() {
        for (number, expected) in [
            (1.256, " 1.26"),
            (-1.256, "-1.26"),
            (-0.001, " 0.00"),
            (-12.34, "-12.3"),
            (1234.0, " 1234"),
            (NO_NUMBER, "    -"),
        ] {
            assert_eq!(number_as(number, "##.##"), expected);
        }
    }

    #[test]
    fn a_line_is_filled_and_a_bad_slot_is_named() {
        let readings = Readings::from([("at", Vec2::X.into()), ("hit", false.into())]);
        let expected = [
            Piece::Fixed("p = ".into()),
            Piece::Live("1.0 0.0".into()),
            Piece::Fixed(", ".into()),
            Piece::Live("no ".into()),
            Piece::Fixed("!".into()),
        ];
        assert_eq!(fill("p = {at #.#}, {hit ___}!", &readings).unwrap(), expected);

        let unknown = fill("{sun #}", &readings).unwrap_err().to_string();
        assert!(unknown.ends_with(r#"no "sun", but has at, hit"#), "{unknown}");
        for line in ["{at", "{at}"] {
            assert!(fill(line, &readings).unwrap_err().to_string().contains("{NAME ##.#}"));
        }
    }
}
