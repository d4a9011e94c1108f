//! A value that is kept in a JSON file, with a backup, and written whenever it changes.

use super::{read, replace};
use crate::kit::platform::{BYTES_PER_MB, LIMIT_MB, lock};
use crate::kit::sim::{Fault, Plain, hash, in_range, json};
use serde::Deserialize;
use std::io::ErrorKind;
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
    /// Where a copy of the file has been kept, if it was found damaged.
    pub(super) damaged: Option<PathBuf>,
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
        };
        saved.refresh();
        saved
    }

    /// Makes a value that is never saved, and that gives `trouble` as the reason.
    pub fn refusing(trouble: Fault) -> Self {
        Self { trouble: Some(trouble), ..Self::open(None, "") }
    }

    /// Has the file written without spaces. Use this for a large value that no person reads, since
    /// a browser has only a few megabytes for all the saves.
    pub fn compact(self) -> Self {
        Self { to_json: serde_json::to_vec, ..self }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Returns what to tell the player, if a file was found damaged.
    pub fn damage(&self) -> Option<String> {
        let kept = self.damaged.as_ref()?.display();
        Some(format!("A save was damaged, so any backup of it is in use. It is kept as {kept}."))
    }

    /// Applies `change` to what is in the file now, which another running copy may have written.
    /// Until a save succeeds it is applied again at each update, so it must be safe to repeat.
    pub fn update(&mut self, change: impl Fn(&mut T) + 'static) {
        self.unsaved.push(Box::new(change));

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

    /// Takes in what another running copy has saved.
    pub fn refresh(&mut self) {
        if let Err(fault) = self.reload() {
            self.trouble = Some(fault);
        }
    }

    /// Takes the value from the file, or else from its backup, and applies the unsaved changes. An
    /// error means that one of the two may hold something that saving would destroy.
    fn reload(&mut self) -> Result<(), Fault> {
        let mut result = Ok(());
        if let Some(path) = self.path.clone() {
            let backup = backup_of(&path);
            for file in [path, backup] {
                match self.load(&file) {
                    Ok(Some(value)) => {
                        self.value = value;
                        break;
                    }
                    Ok(None) => {}
                    // If both fail, the first fault is the one that is kept.
                    Err(fault) => result = result.and(Err(fault)),
                }
            }
        }

        for change in &self.unsaved {
            change(&mut self.value);
        }
        result
    }

    /// Returns `None` if the file is missing or damaged. A damaged one is copied aside first.
    fn load(&mut self, path: &Path) -> Result<Option<T>, Fault> {
        let bytes = match read(path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(Fault::at(path.display(), error)),
        };
        if is_from_newer_version(&bytes) {
            return Err(Fault::at(path.display(), "it was saved by a newer version"));
        }
        if let Ok(value) = json::parse(&bytes) {
            return Ok(Some(value));
        }

        // The copy is named by a hash, so the same damage is kept and reported only once.
        let copy = path.with_added_extension(format!("damaged-{}", hash(&bytes)));
        if read(&copy).is_err() {
            replace(&copy, &bytes)?;
            self.damaged = Some(copy);
        }
        Ok(None)
    }

    fn save(&self) -> Result<(), Fault> {
        let Some(path) = &self.path else {
            let no_folder = Fault::new("there is no folder to save in");
            return Err(self.trouble.clone().unwrap_or(no_folder));
        };
        let bytes = (self.to_json)(&self.value).map_err(Fault::new)?;

        // A file that is over the limit could not be read again.
        let megabytes = (bytes.len() as u64).div_ceil(BYTES_PER_MB);
        in_range(path.display(), "its size in MB", megabytes, 0..=LIMIT_MB)?;

        replace(path, &bytes)?;
        replace(&backup_of(path), &bytes)
    }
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
