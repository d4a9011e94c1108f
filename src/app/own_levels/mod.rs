//! The levels that the player has made, which are all kept in `levels.json`.
//!
//! Another copy of the app, or another tab, may change that file at any moment. So each change says
//! which text it began from, and no text is replaced or deleted that the player has not seen here.

mod file;
#[cfg(test)]
mod tests;

pub use file::LevelsFile;

use crate::kit::level::{Origin, Source};
use crate::kit::sim::Fault;
use crate::kit::storage::Saved;
use std::cell::OnceCell;
use std::path::Path;

pub struct OwnLevels {
    pub file: Saved<LevelsFile>,
}

/// One of the player's levels, as it was when it was last read or written.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnLevel {
    pub number: u64,
    pub text: String,
}

impl OwnLevel {
    pub fn source(&self) -> Result<Source, Fault> {
        Source::new(Origin::Own(self.number), self.text.clone().into())
    }
}

impl OwnLevels {
    pub fn open(home: Option<&Path>) -> Self {
        Self { file: Saved::open(home, "levels.json") }
    }

    /// Returns each level's number and its text, with the latest to be changed first.
    pub fn all(&self) -> &[(u64, String)] {
        &self.file.get().levels
    }

    pub fn find(&self, number: u64) -> Result<Source, Fault> {
        let origin = Origin::Own(number);
        match self.file.get().text_of(number) {
            Some(text) => Source::new(origin, text.into()),
            None => Err(Fault::at(origin.place(), "you have no such level")),
        }
    }

    /// Keeps a level that has come from someone else, and returns its number. One that is here
    /// already is not doubled, and a replay is not kept.
    pub fn adopt(&mut self, source: &Source) -> Option<u64> {
        if source.header.is_replay() {
            return None;
        }
        let text = str::from_utf8(&source.bytes).ok()?;
        let adopted = self.write(text, |file, text| match file.number_of(text) {
            Some(number) => number,
            None => file.new_number(),
        });
        Some(adopted.number)
    }

    /// Keeps a new level.
    pub fn add(&mut self, text: &str) -> OwnLevel {
        self.write(text, |file, _| file.new_number())
    }

    /// Keeps `text` in place of `old`, even if that has been deleted. If another copy of the app has
    /// changed it meanwhile, both versions stay, and the level that is returned has a new number.
    pub fn replace(&mut self, old: &OwnLevel, text: &str) -> OwnLevel {
        let old = old.clone();
        self.write(text, move |file, text| match file.text_of(old.number) {
            Some(stored) if stored != old.text && stored != text => file.new_number(),
            _ => old.number,
        })
    }

    /// Returns `false` if another copy of the app has changed the level meanwhile. It then stays.
    pub fn delete(&mut self, level: &OwnLevel) -> bool {
        let unwanted = (level.number, level.text.clone());
        self.file.update(move |file| file.levels.retain(|stored| *stored != unwanted));
        self.file.get().text_of(level.number).is_none()
    }

    /// Keeps `text` under the number that `choose` picks. That sees the file as it is now, while no
    /// other copy of the app can write to it.
    fn write(
        &mut self,
        text: &str,
        choose: impl Fn(&LevelsFile, &str) -> u64 + 'static,
    ) -> OwnLevel {
        // A change that cannot be saved is made again later, and must then pick the same number.
        let chosen = OnceCell::new();
        let text = text.to_string();
        self.file.update(move |file| {
            let number = *chosen.get_or_init(|| choose(file, &text));
            file.put_first(number, &text);
        });

        let (number, text) = self.all()[0].clone();
        OwnLevel { number, text }
    }
}
