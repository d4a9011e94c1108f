//! The levels that the player has made, which are all kept in `levels.json`.

use crate::kit::level::{Origin, Source};
use crate::kit::sim::{Fault, json::Format};
use crate::kit::storage::Saved;
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LevelsFile {
    format: Format,
    /// Each level's number and its text, with the latest to be changed first.
    #[serde(default)]
    levels: Vec<(u64, String)>,
}

impl LevelsFile {
    pub fn count(&self) -> usize {
        self.levels.len()
    }

    /// Adds each level of `other` that is not here, under a new number if its own is taken.
    pub fn merge(&mut self, other: &Self) {
        for (wanted, text) in &other.levels {
            if self.number_of(text).is_some() {
                continue;
            }
            let mut number = *wanted;
            while self.text_of(number).is_some() {
                number = number.wrapping_add(1);
            }
            self.levels.push((number, text.clone()));
        }
    }

    fn text_of(&self, wanted: u64) -> Option<&str> {
        let (_, text) = self.levels.iter().find(|(number, _)| *number == wanted)?;
        Some(text)
    }

    fn number_of(&self, wanted: &str) -> Option<u64> {
        let (number, _) = self.levels.iter().find(|(_, text)| text == wanted)?;
        Some(*number)
    }

    fn remove(&mut self, unwanted: u64) {
        self.levels.retain(|(number, _)| *number != unwanted);
    }
}

pub struct OwnLevels {
    pub file: Saved<LevelsFile>,
}

#[derive(Clone)]
pub struct OwnLevel {
    pub number: u64,
    pub source: Source,
}

impl OwnLevels {
    pub fn open(home: Option<&Path>) -> Self {
        Self { file: Saved::open(home, "levels.json") }
    }

    /// Reads every level. One that a newer version made is left out, and left alone.
    pub fn all(&self) -> Vec<OwnLevel> {
        let mut all = Vec::new();
        for &(number, _) in &self.file.get().levels {
            if let Ok(source) = self.find(number) {
                all.push(OwnLevel { number, source });
            }
        }
        all
    }

    pub fn find(&self, number: u64) -> Result<Source, Fault> {
        let origin = Origin::Own(number);
        match self.file.get().text_of(number) {
            Some(text) => Source::new(origin, text.into()),
            None => Err(Fault::at(origin.place(), "you have no such level")),
        }
    }

    /// Picks a number for a new level. It comes from the time, so that two running copies do not
    /// pick the same.
    pub fn new_number(&self) -> u64 {
        let mut number = macroquad::miniquad::date::now() as u64;
        for (taken, _) in &self.file.get().levels {
            number = number.max(taken.saturating_add(1));
        }
        number
    }

    /// Keeps a level that has come from someone else, and returns its number. One that is here
    /// already is not doubled, and a replay is not kept.
    pub fn adopt(&mut self, source: &Source) -> Option<u64> {
        if source.header.is_replay() {
            return None;
        }
        let text = str::from_utf8(&source.bytes).ok()?;
        let number = self.file.get().number_of(text).unwrap_or_else(|| self.new_number());
        self.keep(number, text);
        Some(number)
    }

    pub fn keep(&mut self, number: u64, text: &str) {
        let text = text.to_string();
        self.file.update(move |file| {
            file.remove(number);
            file.levels.insert(0, (number, text.clone()));
        });
    }

    pub fn delete(&mut self, number: u64) {
        self.file.update(move |file| file.remove(number));
    }
}
