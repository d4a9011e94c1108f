//! The player's own levels, in one file.

use crate::kit::game::Source;
use crate::kit::sim::{Fault, json::Format};
use crate::kit::storage::Saved;
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Contents {
    format: Format,
    /// Each one's number and its file's text, with the latest to be changed first.
    #[serde(default)]
    levels: Vec<(u64, String)>,
}

impl Contents {
    /// Adds each of `other`'s that is not here, under a new number if its own is taken.
    pub fn merge(&mut self, other: &Self) {
        for (number, text) in &other.levels {
            if self.levels.iter().all(|known| known.1 != *text) {
                let is_free = |number: &u64| self.levels.iter().all(|known| known.0 != *number);
                let number = (*number..=u64::MAX).chain(0..).find(is_free).unwrap_or_default();
                self.levels.push((number, text.clone()));
            }
        }
    }

    pub fn count(&self) -> usize {
        self.levels.len()
    }
}

pub struct Store(Saved<Contents>);

impl Store {
    pub fn open(home: Option<&Path>) -> Self {
        Self(Saved::open(home, "levels.json"))
    }

    pub fn trouble(&self) -> Option<&Fault> {
        self.0.trouble.as_ref()
    }

    pub fn file(&mut self) -> &mut Saved<Contents> {
        &mut self.0
    }

    /// One that a newer version made is left out, and left alone.
    pub fn all(&self) -> Vec<(u64, Source)> {
        let read = |(number, _): &(u64, String)| Some((*number, self.find(*number).ok()?));
        self.0.get().levels.iter().filter_map(read).collect()
    }

    pub fn find(&self, number: u64) -> Result<Source, Fault> {
        let (name, found) =
            (format!("own/{number}"), self.0.get().levels.iter().find(|it| it.0 == number));
        let (_, text) = found.ok_or_else(|| Fault::at(&name, "you have no such level"))?;
        Source::new(&name, None, text.clone().into())
    }

    /// The time, so that two running copies do not pick the same.
    pub fn new_number(&self) -> u64 {
        let now = macroquad::miniquad::date::now() as u64;
        self.0.get().levels.iter().map(|it| it.0.saturating_add(1)).fold(now, u64::max)
    }

    /// Keeps a level that has come from someone else, unless it is here already.
    pub fn adopt(&mut self, source: &Source) -> Option<u64> {
        let text = str::from_utf8(&source.bytes).ok().filter(|_| !source.header.is_replay())?;
        let known = self.0.get().levels.iter().find(|it| it.1 == text);
        let number = known.map_or_else(|| self.new_number(), |it| it.0);
        self.keep(number, Some(text));
        Some(number)
    }

    /// With no text, it is deleted.
    pub fn keep(&mut self, number: u64, text: Option<&str>) {
        let text = text.map(String::from);
        self.0.update(move |contents| {
            contents.levels.retain(|(other, _)| *other != number);
            text.iter().for_each(|text| contents.levels.insert(0, (number, text.clone())));
        });
    }
}
