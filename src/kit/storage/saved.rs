//! A value that is kept in a JSON file, with a backup, and written whenever it changes.

use super::{read, remove, replace};
use crate::kit::platform::{BYTES_PER_MB, LIMIT_MB, lock};
use crate::kit::sim::{Fault, Plain, hash, in_range, json};
use serde::Deserialize;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

type Change<T> = Box<dyn Fn(&mut T)>;

/// A failure to save never stops the game. The value goes on in memory, and `trouble` says why.
pub struct Saved<T> {
    value: T,
    path: Option<PathBuf>,
    /// The changes that have not reached the file.
    unsaved: Vec<Change<T>>,
    to_json: fn(&T) -> serde_json::Result<Vec<u8>>,
    /// Why the value is not being saved, if it is not.
    pub trouble: Option<Fault>,
    /// What was found, if a file was found damaged.
    pub(super) damaged: Option<Damage>,
    /// The file as it was last read or written, or `None` if it could not be read.
    last_seen: Option<Vec<u8>>,
    /// Puts back, into a value that has just been read, whatever is not shared with other copies.
    keep_own: fn(before: &T, read: &mut T),
}

#[derive(Debug, PartialEq)]
pub(super) struct Damage {
    /// Each damaged file has been copied to one of these.
    pub copies: Vec<PathBuf>,
    backup_was_good: bool,
}

/// What one file turned out to hold.
enum Contents<T> {
    Good(T),
    Missing,
    /// It has been copied to `copy`. It `is_news` unless that had been done before.
    Damaged {
        copy: PathBuf,
        is_news: bool,
    },
}

impl<T: Plain + Default> Saved<T> {
    /// Reads `name` in `folder`. With no folder, the value lasts only while the app is open.
    pub fn open(folder: Option<&Path>, name: &str) -> Self {
        let mut saved = Self {
            value: T::default(),
            path: folder.map(|folder| folder.join(name)),
            unsaved: Vec::new(),
            to_json: serde_json::to_vec_pretty,
            trouble: None,
            damaged: None,
            last_seen: None,
            keep_own: |_, _| {},
        };
        saved.refresh();
        saved
    }

    /// Has the file written without spaces. Use this for a large value that no person reads, since
    /// a browser has only a few megabytes for all the saves.
    pub fn compact(self) -> Self {
        Self { to_json: serde_json::to_vec, ..self }
    }

    /// Has `keep_own` called each time that the file is read again, so that a part of the value can
    /// stay as this copy of the app has it.
    pub fn keeping(self, keep_own: fn(before: &T, read: &mut T)) -> Self {
        Self { keep_own, ..self }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Returns what to tell the player, if a file was found damaged.
    pub fn damage(&self) -> Option<String> {
        let Damage { copies, backup_was_good } = self.damaged.as_ref()?;
        let name = self.path.as_ref()?.file_name()?.display();
        let what_happened = if *backup_was_good {
            format!("The save {name} was damaged, so its backup is in use.")
        } else {
            format!("The save {name} was damaged, and has no good backup, so it starts empty.")
        };

        let copies: Vec<String> = copies.iter().map(|copy| copy.display().to_string()).collect();
        Some(format!("{what_happened} What was left of it is kept as {}.", copies.join(" and ")))
    }

    /// Does as [`Self::damage`] does, but only once for the same damage.
    pub fn take_damage(&mut self) -> Option<String> {
        let news = self.damage();
        self.damaged = None;
        news
    }

    /// Returns whether there are changes that have not reached the file.
    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Returns whether another running copy has written the file since this one last looked.
    pub fn is_outdated(&self) -> bool {
        self.path.as_ref().is_some_and(|path| read(path).ok() != self.last_seen)
    }

    /// Applies `change` to what is in the file now, which another running copy may have written.
    /// Until a save succeeds it is applied again at each update, so it must be safe to repeat.
    pub fn update(&mut self, change: impl Fn(&mut T) + 'static) {
        self.unsaved.push(Box::new(change));
        self.save_changes();
    }

    fn save_changes(&mut self) {
        // Other copies of the app have to wait until this is dropped, at the end of the function.
        let _lock = self.path.as_deref().and_then(lock);
        match self.reload().and_then(|()| self.save()) {
            Ok(()) => {
                self.trouble = None;
                self.unsaved.clear();
            }
            Err(fault) => self.trouble = Some(fault),
        }
    }

    /// Replaces the whole value, and with it any change that has not been saved.
    pub fn set(&mut self, value: T)
    where
        T: 'static,
    {
        self.unsaved.clear();
        self.update(move |old| *old = value.clone());
    }

    /// Deletes the file and its backup. One that cannot be deleted only takes up room.
    pub fn delete(self) {
        if let Some(path) = &self.path {
            let _ = remove(&backup_of(path));
            let _ = remove(path);
        }
    }

    /// Tries a small write beside the file, so that `trouble` is known before anything is at stake.
    pub fn probe(&mut self) {
        let Some(path) = &self.path else { return };
        let _lock = lock(path);
        let probe = path.with_added_extension("probe");
        if let Err(fault) = replace(&probe, b"probe").and_then(|()| remove(&probe)) {
            let fault = fault.without_place(&probe.display().to_string()).within(path.display());
            self.trouble.get_or_insert(fault);
        }
    }

    /// Takes in what another running copy has saved. If saving has failed, this tries it again.
    pub fn refresh(&mut self) {
        if self.trouble.is_some() {
            self.save_changes();
        } else if let Err(fault) = self.reload() {
            self.trouble = Some(fault);
        }
    }

    /// Takes the value from the file, or else from its backup, and applies the unsaved changes. An
    /// error means that one of the two may hold something that saving would destroy.
    fn reload(&mut self) -> Result<(), Fault> {
        let result = match self.path.clone() {
            Some(path) => self.read_file_or_backup(&path),
            None => Ok(()),
        };
        for change in &self.unsaved {
            change(&mut self.value);
        }
        result
    }

    /// If neither holds a good value, the value stays as it is.
    fn read_file_or_backup(&mut self, path: &Path) -> Result<(), Fault> {
        let file = read(path);
        self.last_seen = file.as_ref().ok().cloned();
        let mut found = vec![contents_of::<T>(path, file)];
        if !matches!(found[0], Ok(Contents::Good(_))) {
            let backup = backup_of(path);
            found.push(contents_of(&backup, read(&backup)));
        }

        let mut result = Ok(());
        let mut damage = Damage { copies: Vec::new(), backup_was_good: false };
        let mut has_news = false;
        for contents in found {
            match contents {
                Ok(Contents::Good(mut value)) => {
                    (self.keep_own)(&self.value, &mut value);
                    self.value = value;
                    damage.backup_was_good = true;
                }
                Ok(Contents::Missing) => {}
                Ok(Contents::Damaged { copy, is_news }) => {
                    damage.copies.push(copy);
                    has_news |= is_news;
                }
                // If both fail, the first fault is the one that is kept.
                Err(fault) => result = result.and(Err(fault)),
            }
        }
        if has_news {
            self.damaged = Some(damage);
        }
        result
    }

    fn save(&mut self) -> Result<(), Fault> {
        let Some(path) = &self.path else {
            let no_folder = Fault::new("there is no folder to save in");
            return Err(self.trouble.clone().unwrap_or(no_folder));
        };
        let bytes = (self.to_json)(&self.value).map_err(Fault::new)?;

        // A file that is over the limit could not be read again.
        let megabytes = (bytes.len() as u64).div_ceil(BYTES_PER_MB);
        in_range(path.display(), "its size in MB", megabytes, 0..=LIMIT_MB).map_err(|fault| {
            fault.or_for_player("has grown too large. Delete some of your levels")
        })?;

        replace(path, &bytes)?;
        let backup_result = replace(&backup_of(path), &bytes);
        self.last_seen = Some(bytes);
        backup_result
    }
}

/// Makes sense of what has been read from `path`. A damaged file is copied aside.
fn contents_of<T: Plain>(path: &Path, file: io::Result<Vec<u8>>) -> Result<Contents<T>, Fault> {
    let bytes = match file {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Contents::Missing),
        Err(error) => return Err(Fault::at(path.display(), error)),
    };
    if is_from_newer_version(&bytes) {
        return Err(Fault::at(path.display(), "it was saved by a newer version"));
    }
    if let Ok(value) = json::parse(&bytes) {
        return Ok(Contents::Good(value));
    }

    // The copy is named by a hash, so the same damage is kept and reported only once.
    let copy = path.with_added_extension(format!("damaged-{}", hash(&bytes)));
    let is_news = read(&copy).is_err();
    if is_news {
        replace(&copy, &bytes)?;
    }
    Ok(Contents::Damaged { copy, is_news })
}

fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("backup")
}

fn is_from_newer_version(file: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Version {
        format: f64,
    }
    let Ok(Version { format }) = json::parse(file) else { return false };
    format > f64::from(json::Format::VERSION)
}
