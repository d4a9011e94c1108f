//! A value that is kept in a JSON file, with a backup, and written whenever it changes.

use super::{read, replace};
use crate::kit::platform::LIMIT_MB;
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
}

impl<T: Plain + Default> Saved<T> {
    /// Reads `name` in `folder`. With no folder, the value lasts only while the app is open.
    pub fn open(folder: Option<&Path>, name: &str) -> Self {
        let path = folder.map(|folder| folder.join(name));
        let write = serde_json::to_vec_pretty;
        let mut saved =
            Self { value: T::default(), path, unsaved: Vec::new(), write, trouble: None };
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

    /// Applies `change` to what is in the file now, which another running copy may have written.
    /// Until a save succeeds it is applied again at each update, so it must bear repeating.
    pub fn update(&mut self, change: impl Fn(&mut T) + 'static) {
        self.unsaved.push(Box::new(change));
        let writable = self.reload();
        self.unsaved.iter().for_each(|change| change(&mut self.value));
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

    /// Takes the file's value, or else the backup's. An error means that neither may be overwritten.
    fn reload(&mut self) -> Result<(), Fault> {
        let Some(path) = &self.path else { return Ok(()) };
        let mut writable = Ok(());
        for file in [path.clone(), backup(path)] {
            match load(&file) {
                Ok(Some(value)) => {
                    self.value = value;
                    break;
                }
                other => writable = writable.and(other.map(drop)),
            }
        }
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
fn load<T: Plain>(path: &Path) -> Result<Option<T>, Fault> {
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
        replace(&kept, &bytes).map(|()| None)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::storage::Progress;
    use std::fs;

    fn open(folder: &Path) -> Saved<Progress> {
        Saved::open(Some(folder), "progress.json")
    }

    #[test]
    fn two_copies_keep_each_others_wins_and_the_best_time() {
        let home = tempfile::tempdir().unwrap();
        let (mut first, mut second) = (open(home.path()), open(home.path()));
        first.update(|progress| progress.win("a", 100, 0));
        second.update(|progress| progress.win("b", 200, 0));
        first.update(|progress| progress.win("a", 150, 0));
        let saved = open(home.path());
        assert_eq!(
            (
                saved.get().best("a").map(|win| win.ticks),
                saved.get().best("b").map(|win| win.ticks)
            ),
            (Some(100), Some(200))
        );
    }

    #[test]
    fn a_file_cut_at_any_byte_falls_back_on_the_backup_and_is_kept() {
        let home = tempfile::tempdir().unwrap();
        open(home.path()).update(|progress| progress.win("a", 100, 0));
        let path = home.path().join("progress.json");
        let whole = fs::read(&path).unwrap();
        for length in 0..whole.len() {
            fs::write(&path, &whole[..length]).unwrap();
            assert_eq!(open(home.path()).get().best("a").map(|win| win.ticks), Some(100));
        }
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), whole.len() + 2);
    }

    #[test]
    fn a_newer_format_is_never_overwritten() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("progress.json");
        fs::write(&path, r#"{"format": 2}"#).unwrap();
        let mut saved = open(home.path());
        saved.update(|progress| progress.win("a", 100, 0));
        assert!(saved.trouble.unwrap().to_string().contains("newer version"));
        assert_eq!(fs::read_to_string(path).unwrap(), r#"{"format": 2}"#);
    }

    #[test]
    fn a_file_that_could_not_be_read_at_first_is_not_lost() {
        let home = tempfile::tempdir().unwrap();
        open(home.path()).update(|progress| progress.win("a", 100, 0));
        let (path, aside) = (home.path().join("progress.json"), home.path().join("aside"));
        fs::rename(&path, &aside).and_then(|()| fs::create_dir(&path)).unwrap();
        assert_eq!(
            open(home.path()).get().best("a").map(|win| win.ticks),
            Some(100),
            "the backup is used meanwhile"
        );
        fs::remove_file(backup(&path)).unwrap();
        let mut saved = open(home.path());
        saved.update(|progress| progress.win("b", 200, 0));
        fs::remove_dir(&path).and_then(|()| fs::rename(&aside, &path)).unwrap();
        saved.update(|progress| progress.win("c", 300, 0));
        assert_eq!(
            ["a", "b", "c"].map(|id| open(home.path()).get().best(id).map(|win| win.ticks)),
            [100, 200, 300].map(Some)
        );
    }

    #[test]
    fn wins_outlast_a_folder_that_cannot_be_written() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("blocked");
        fs::write(&folder, "a file where the folder should be").unwrap();
        let mut saved = open(&folder);
        saved.update(|progress| progress.win("a", 100, 0));
        assert!(saved.trouble.is_some());
        fs::remove_file(&folder).unwrap();
        saved.update(|progress| progress.win("b", 200, 0));
        assert!(saved.trouble.is_none());
        assert_eq!(open(&folder).get().best("a").map(|win| win.ticks), Some(100));
    }
}
