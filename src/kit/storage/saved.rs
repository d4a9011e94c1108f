//! A value that is kept in a JSON file, with a backup, and written whenever it changes.

use super::{read, replace};
use crate::kit::sim::{Fault, Plain, json};
use serde::Deserialize;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub struct Saved<T> {
    value: T,
    path: Option<PathBuf>,
    /// Why the value is not being saved, if it is not.
    pub trouble: Option<Fault>,
}

impl<T: Plain + Default> Saved<T> {
    /// Reads `name` in `folder`. With no folder, the value lasts only while the app is open.
    pub fn open(folder: Option<&Path>, name: &str) -> Self {
        let mut saved = Self {
            value: T::default(),
            path: folder.map(|folder| folder.join(name)),
            trouble: None,
        };
        saved.trouble = saved.reload().err();
        saved
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Applies `change` to what is in the file now, which another running copy may have written.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) {
        // After a failed save the file is behind, and reading it would lose what has been won since.
        let writable = if self.trouble.is_none() { self.reload() } else { self.stored().map(drop) };
        change(&mut self.value);
        self.trouble = writable.and_then(|()| self.save()).err();
    }

    fn reload(&mut self) -> Result<(), Fault> {
        if let Some(value) = self.stored()? {
            self.value = value;
        }
        Ok(())
    }

    /// The file's value, or else the backup's. An error means that neither may be overwritten.
    fn stored(&self) -> Result<Option<T>, Fault> {
        let Some(path) = &self.path else { return Ok(None) };
        load(path)?.map_or_else(|| load(&backup(path)), |value| Ok(Some(value)))
    }

    fn save(&self) -> Result<(), Fault> {
        let path = self.path.as_ref().ok_or_else(|| Fault::new("there is no folder to save in"))?;
        let text = serde_json::to_vec_pretty(&self.value).map_err(Fault::new)?;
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
        first.update(|progress| progress.win("a", 100));
        second.update(|progress| progress.win("b", 200));
        first.update(|progress| progress.win("a", 150));
        let saved = open(home.path());
        assert_eq!((saved.get().best("a"), saved.get().best("b")), (Some(100), Some(200)));
    }

    #[test]
    fn a_file_cut_at_any_byte_falls_back_on_the_backup_and_is_kept() {
        let home = tempfile::tempdir().unwrap();
        open(home.path()).update(|progress| progress.win("a", 100));
        let path = home.path().join("progress.json");
        let whole = fs::read(&path).unwrap();
        for length in 0..whole.len() {
            fs::write(&path, &whole[..length]).unwrap();
            assert_eq!(open(home.path()).get().best("a"), Some(100));
        }
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), whole.len() + 2);
    }

    #[test]
    fn a_newer_format_is_never_overwritten() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("progress.json");
        fs::write(&path, r#"{"format": 2}"#).unwrap();
        let mut saved = open(home.path());
        saved.update(|progress| progress.win("a", 100));
        assert!(saved.trouble.unwrap().to_string().contains("newer version"));
        assert_eq!(fs::read_to_string(path).unwrap(), r#"{"format": 2}"#);
    }

    #[test]
    fn wins_outlast_a_folder_that_cannot_be_written() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("blocked");
        fs::write(&folder, "a file where the folder should be").unwrap();
        let mut saved = open(&folder);
        saved.update(|progress| progress.win("a", 100));
        assert!(saved.trouble.is_some());
        fs::remove_file(&folder).unwrap();
        saved.update(|progress| progress.win("b", 200));
        assert!(saved.trouble.is_none());
        assert_eq!(open(&folder).get().best("a"), Some(100));
    }
}
