//! A value that is kept in a JSON file, with a backup, and written whenever it changes.

use super::{read, replace};
use crate::kit::platform::{LIMIT_MB, lock};
use crate::kit::sim::{Fault, Plain, in_range, json};
use serde::Deserialize;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

type Change<T> = Box<dyn Fn(&mut T)>;

pub struct Saved<T> {
    value: T,
    path: Option<PathBuf>,
    /// The changes that have not reached the file.
    unsaved: Vec<Change<T>>,
    write: fn(&T) -> serde_json::Result<Vec<u8>>,
    /// Why the value is not being saved, if it is not.
    pub trouble: Option<Fault>,
    /// Where a damaged file has been kept.
    pub(super) damaged: Option<PathBuf>,
}

impl<T: Plain + Default> Saved<T> {
    /// Reads `name` in `folder`. With no folder, the value lasts only while the app is open.
    pub fn open(folder: Option<&Path>, name: &str) -> Self {
        let path = folder.map(|folder| folder.join(name));
        let write = serde_json::to_vec_pretty;
        let mut saved = Self {
            value: T::default(),
            path,
            unsaved: Vec::new(),
            write,
            trouble: None,
            damaged: None,
        };
        saved.trouble = saved.reload().err();
        saved
    }

    /// One that keeps nothing, for this reason.
    pub fn refusing(trouble: Fault) -> Self {
        Self { trouble: Some(trouble), ..Self::open(None, "") }
    }

    /// For a large value that no person reads. A browser has only a few megabytes for them all.
    pub fn compact(self) -> Self {
        Self { write: serde_json::to_vec, ..self }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// What to tell the player, if a file was found damaged.
    pub fn damage(&self) -> Option<String> {
        let kept = self.damaged.as_ref()?.display();
        Some(format!("A save was damaged, so any backup of it is in use. It is kept as {kept}."))
    }

    /// Applies `change` to what is in the file now, which another running copy may have written.
    /// Until a save succeeds it is applied again at each update, so it must bear repeating.
    pub fn update(&mut self, change: impl Fn(&mut T) + 'static) {
        self.unsaved.push(Box::new(change));
        let _alone = self.path.as_deref().and_then(lock);
        let writable = self.reload();
        self.trouble = writable.and_then(|()| self.save()).err();
        if self.trouble.is_none() {
            self.unsaved.clear();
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
        self.trouble = self.reload().err().or(self.trouble.take());
    }

    /// Takes the file's value, or else the backup's, with the unsaved changes. An error means that
    /// neither may be overwritten.
    fn reload(&mut self) -> Result<(), Fault> {
        let mut writable = Ok(());
        for file in self.path.iter().flat_map(|path| [path.clone(), backup(path)]) {
            match load(&file, &mut self.damaged) {
                Ok(Some(value)) => {
                    self.value = value;
                    break;
                }
                other => writable = writable.and(other.map(drop)),
            }
        }
        self.unsaved.iter().for_each(|change| change(&mut self.value));
        writable
    }

    fn save(&self) -> Result<(), Fault> {
        let nowhere =
            || self.trouble.clone().unwrap_or(Fault::new("there is no folder to save in"));
        let path = self.path.as_ref().ok_or_else(nowhere)?;
        let text = (self.write)(&self.value).map_err(Fault::new)?;
        // A larger one could not be read again.
        in_range(
            path.display(),
            "its size in MB",
            (text.len() as u64).div_ceil(1 << 20),
            0..=LIMIT_MB,
        )?;
        replace(path, &text)?;
        replace(&backup(path), &text)
    }
}

fn backup(path: &Path) -> PathBuf {
    path.with_added_extension("backup")
}

/// Nothing if the file is missing or damaged. A damaged one is kept under another name.
fn load<T: Plain>(path: &Path, damaged: &mut Option<PathBuf>) -> Result<Option<T>, Fault> {
    #[derive(Deserialize)]
    struct Version {
        format: f64,
    }
    let bytes = match read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(Fault::at(path.display(), error)),
    };
    if json::parse(&bytes).is_ok_and(|found: Version| found.format > json::Format::VERSION.into()) {
        return Err(Fault::at(path.display(), "it was saved by a newer version"));
    }
    json::parse(&bytes).map(Some).or_else(|_| {
        let kept = path.with_added_extension(format!("damaged-{}", crate::kit::sim::hash(&bytes)));
        if read(&kept).is_err() {
            replace(&kept, &bytes)?;
            *damaged = Some(kept);
        }
        Ok(None)
    })
}
