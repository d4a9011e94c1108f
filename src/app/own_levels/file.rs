//! What `levels.json` holds: the text of each of the player's levels, under a number.

use crate::kit::sim::json::Format;
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeSet;

/// A level's number is the time when it was made, in seconds. This is far beyond any such time.
const LARGEST_NUMBER: u64 = 1_000_000_000_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LevelsFile {
    format: Format,
    /// Each level's number and its text, with the latest to be changed first.
    #[serde(default, deserialize_with = "with_distinct_numbers")]
    pub(super) levels: Vec<(u64, String)>,
}

impl LevelsFile {
    pub fn count(&self) -> usize {
        self.levels.len()
    }

    /// Adds each level of `other` that is not here. One whose number is taken, or is absurd, gets
    /// another.
    pub fn merge(&mut self, other: &Self) {
        let mut texts: BTreeSet<String> =
            self.levels.iter().map(|(_, text)| text.clone()).collect();
        let mut numbers = FreeNumbers::beside(&self.levels);
        for (wanted, text) in &other.levels {
            let is_new = texts.insert(text.clone());
            if !is_new {
                continue;
            }
            let keeps_number = *wanted <= LARGEST_NUMBER && numbers.taken.insert(*wanted);
            let number = if keeps_number { *wanted } else { numbers.take() };
            self.levels.push((number, text.clone()));
        }
    }

    pub(super) fn text_of(&self, wanted: u64) -> Option<&str> {
        let (_, text) = self.levels.iter().find(|(number, _)| *number == wanted)?;
        Some(text)
    }

    pub fn number_of(&self, wanted: &str) -> Option<u64> {
        let (number, _) = self.levels.iter().find(|(_, text)| text == wanted)?;
        Some(*number)
    }

    /// Picks a number for a new level. It comes from the time, so that a deleted level's number is
    /// not used again.
    pub(super) fn new_number(&self) -> u64 {
        let mut numbers = FreeNumbers::beside(&self.levels);
        numbers.next = macroquad::miniquad::date::now() as u64;
        numbers.take()
    }

    /// Puts a level first in the list, in place of any that has its number.
    pub(super) fn put_first(&mut self, number: u64, text: &str) {
        self.levels.retain(|(other, _)| *other != number);
        self.levels.insert(0, (number, text.into()));
    }
}

/// This hands out numbers that no level has, in rising order.
struct FreeNumbers {
    taken: BTreeSet<u64>,
    next: u64,
}

impl FreeNumbers {
    fn beside(levels: &[(u64, String)]) -> Self {
        Self { taken: levels.iter().map(|(number, _)| *number).collect(), next: 1 }
    }

    fn take(&mut self) -> u64 {
        while !self.taken.insert(self.next) {
            self.next += 1;
        }
        self.next
    }
}

/// In a file that was edited by hand, two levels may have one number. The later gets another, since
/// it could not be opened, and would be lost at the first change to its twin.
fn with_distinct_numbers<'a, D: Deserializer<'a>>(file: D) -> Result<Vec<(u64, String)>, D::Error> {
    let mut levels: Vec<(u64, String)> = Vec::deserialize(file)?;
    let mut numbers = FreeNumbers::beside(&levels);
    let mut seen = BTreeSet::new();
    for (number, _) in &mut levels {
        let is_first_use = seen.insert(*number);
        if !is_first_use {
            *number = numbers.take();
        }
    }
    Ok(levels)
}
