//! The runs that wait for the player, in one file under `runs/` for each level in each mode.
//!
//! A run's name is its mode, and then a shipped level's id, `own/NUMBER` for one of the player's
//! levels, or `shared/HASH` for any other level, where the hash is of the level's text.

use super::own_levels::OwnLevels;
use super::table::{GAMES, GameRef};
use crate::kit::game::{Mode, Source};
use crate::kit::level::Origin;
use crate::kit::sim::{Fault, SavedRun, hash, json::Format};
use crate::kit::storage::Saved;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A browser has only a few megabytes for all the saves, so strangers' levels get a bounded share.
const MOST_SHARED_RUNS: usize = 10;
const LARGEST_SHARED_LEVEL_BYTES: usize = 100_000;
/// Besides its latest run, a file keeps this many that were played at the same time in other copies.
const MOST_OTHER_RUNS: usize = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RunFile {
    format: Format,
    /// This is the one that was saved last.
    run: Option<SavedRun>,
    /// Each of these takes the place of `run` when that ends.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<SavedRun>,
}

impl RunFile {
    pub fn latest(&self) -> Option<&SavedRun> {
        self.run.as_ref()
    }

    pub fn all(&self) -> impl Iterator<Item = &SavedRun> {
        self.run.iter().chain(&self.others)
    }

    pub fn has(&self, seal: &str) -> bool {
        self.all().any(|run| run.seal() == seal)
    }

    /// Takes out the run that has `old_seal`, and puts `new` first. Any other run stays.
    fn replace(&mut self, old_seal: Option<&str>, new: Option<&SavedRun>) {
        let mut runs: Vec<SavedRun> = new.into_iter().cloned().collect();
        for run in self.all() {
            if Some(run.seal()) != old_seal && Some(run) != new {
                runs.push(run.clone());
            }
        }
        let mut runs = runs.into_iter();
        self.run = runs.next();
        self.others = runs.take(MOST_OTHER_RUNS).collect();
    }
}

/// A browser cannot list a folder, so this lists the files of the levels that are not shipped.
#[derive(Clone, Default, Serialize, Deserialize)]
struct RunIndex {
    format: Format,
    /// The last of these is the first to be dropped.
    names: Vec<String>,
}

pub struct SavedRuns {
    home: Option<PathBuf>,
    /// These are the file that was last asked for, and any that could not be saved, by name.
    open: BTreeMap<String, Saved<RunFile>>,
    index: Saved<RunIndex>,
}

impl SavedRuns {
    pub fn new(home: Option<&Path>) -> Self {
        let index = Saved::open(home, "runs/index.json");
        Self { home: home.map(PathBuf::from), open: BTreeMap::new(), index }
    }

    /// Returns the file of a run. Asking for the same one in every frame costs nothing.
    pub fn file(&mut self, name: &str) -> &mut Saved<RunFile> {
        if !self.open.contains_key(name) {
            self.open.retain(|_, file| file.has_unsaved_changes());
        }
        let read = || open_file(self.home.as_deref(), name);
        self.open.entry(name.into()).or_insert_with(read)
    }

    pub fn refresh(&mut self) {
        self.index.refresh();
        for file in self.open.values_mut() {
            file.refresh();
        }
    }

    pub fn is_outdated(&self) -> bool {
        self.open.values().any(Saved::is_outdated)
    }

    /// Returns why a run is not being saved, if one is not.
    pub fn trouble(&self) -> Option<&Fault> {
        self.open.values().find_map(|file| file.trouble.as_ref())
    }

    /// Puts `new` in the place of the run that has `old_seal`. Either may be missing.
    pub fn replace(
        &mut self,
        name: &str,
        old_seal: Option<String>,
        new: Option<SavedRun>,
        own: &OwnLevels,
    ) {
        // The name is listed first, so that a kill cannot leave a file that nothing knows of.
        if is_unshipped(name) {
            self.list(name, new.is_some());
            self.drop_oldest_shared(own);
        }

        let file = self.file(name);
        if file.has_unsaved_changes() {
            // Each change holds a whole run, so they must not pile up while saving fails.
            let mut runs = file.get().clone();
            runs.replace(old_seal.as_deref(), new.as_ref());
            file.set(runs);
        } else {
            file.update(move |runs| runs.replace(old_seal.as_deref(), new.as_ref()));
        }
    }

    /// Returns whether a run of this name can be saved without another being dropped for it.
    pub fn has_room_for(&self, name: &str, own: &OwnLevels) -> bool {
        let shared = self.shared_names(own);
        !is_shared(name, own) || shared.len() < MOST_SHARED_RUNS || shared.contains(&name.into())
    }

    /// Lists every name that could have a run waiting.
    pub fn names(&self) -> Result<Vec<String>, Fault> {
        let mut names = self.unshipped_names();
        for &game in GAMES {
            names.extend(shipped_names(game)?);
        }
        Ok(names)
    }

    /// Erases every saved run.
    pub fn clear(&mut self) -> Result<(), Fault> {
        for name in self.names()? {
            let file = self.file(&name);
            if file.get().latest().is_some() {
                file.set(RunFile::default());
            }
        }
        Ok(())
    }

    /// Moves a name to the front of the index, or to the back if its run has ended.
    fn list(&mut self, name: &str, is_under_way: bool) {
        let names = &self.index.get().names;
        if is_under_way && names.first().is_some_and(|first| first == name) {
            return;
        }
        let name = name.to_string();
        self.index.update(move |index| {
            index.names.retain(|listed| *listed != name);
            let place = if is_under_way { 0 } else { index.names.len() };
            index.names.insert(place, name.clone());
        });
    }

    fn drop_oldest_shared(&mut self, own: &OwnLevels) {
        for name in self.shared_names(own).into_iter().skip(MOST_SHARED_RUNS) {
            self.open.remove(&name);
            open_file(self.home.as_deref(), &name).delete();
            self.index.update(move |index| index.names.retain(|listed| *listed != name));
        }
    }

    /// The index is a file like any other, so a name from it is checked before it becomes a path.
    fn unshipped_names(&self) -> Vec<String> {
        let mut names = self.index.get().names.clone();
        names.retain(|name| is_unshipped(name));
        names
    }

    fn shared_names(&self, own: &OwnLevels) -> Vec<String> {
        let mut names = self.unshipped_names();
        names.retain(|name| is_shared(name, own));
        names
    }
}

fn open_file(home: Option<&Path>, name: &str) -> Saved<RunFile> {
    Saved::open(home, &format!("runs/{name}.json")).compact()
}

/// Returns the name that a run of this level is saved under, unless such runs are not saved.
pub fn name_of(source: &Source, mode: Mode) -> Option<String> {
    let level = match &source.origin {
        Origin::Editor => return None,
        _ if is_too_large(source) => return None,
        Origin::Shipped(id) => id.clone(),
        Origin::Own(number) => format!("own/{number}"),
        _ => format!("shared/{}", hash(&source.bytes)),
    };
    Some(mode.of(&level))
}

pub fn is_too_large(source: &Source) -> bool {
    let is_a_strangers = !matches!(
        source.origin,
        Origin::Shipped(_) | Origin::Own(_) | Origin::File(_) | Origin::Editor
    );
    is_a_strangers && source.bytes.len() > LARGEST_SHARED_LEVEL_BYTES
}

/// Lists the names that runs of a game's shipped levels can have.
pub fn shipped_names(game: GameRef) -> Result<Vec<String>, Fault> {
    let mut names = Vec::new();
    if game.card().saves {
        let other_modes = game.card().modes.iter().filter(|mode| **mode != Mode::NORMAL);
        for level in Source::list(game.name())? {
            names.push(Mode::NORMAL.of(&level.id));
            names.extend(other_modes.clone().map(|mode| mode.of(&level.id)));
        }
    }
    Ok(names)
}

/// Splits a name such as `hard/own/7` into its mode and its level.
pub fn split_name(name: &str) -> (Mode, &str) {
    if let Some((prefix, level)) = name.split_once('/') {
        for &mode in GAMES.iter().flat_map(|game| game.card().modes) {
            if mode.id == prefix && mode != Mode::NORMAL {
                return (mode, level);
            }
        }
    }
    (Mode::NORMAL, name)
}

/// Returns the number of the player's level that a run is of, if it is of one.
pub fn own_number(name: &str) -> Option<u64> {
    let (_, level) = split_name(name);
    let number: u64 = level.strip_prefix("own/")?.parse().ok()?;
    // A number can also be spelled `+7` or `007`.
    if level == format!("own/{number}") { Some(number) } else { None }
}

/// Returns whether this is a name that [`name_of`] could give a level that is not shipped.
pub fn is_unshipped(name: &str) -> bool {
    let (_, level) = split_name(name);
    let is_hash = |text: &str| {
        u64::from_str_radix(text, 16).is_ok_and(|number| text == format!("{number:016x}"))
    };
    own_number(name).is_some() || level.strip_prefix("shared/").is_some_and(is_hash)
}

/// The run of an own level that has been deleted counts as shared, and so is dropped in its turn.
fn is_shared(name: &str, own: &OwnLevels) -> bool {
    match own_number(name) {
        Some(number) => own.find(number).is_err(),
        None => is_unshipped(name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_from_a_file_leads_out_of_the_folder() {
        assert!(is_unshipped("own/7"));
        assert!(is_unshipped("shared/00000000000000ff"));
        for name in ["own/../7", "../own/7", "/own/7", "own/+7", "shared/../../progress", "index"] {
            assert!(!is_unshipped(name), "{name}");
        }
    }
}
