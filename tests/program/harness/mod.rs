//! What every test uses to run the built program and to read what it gives back.

mod desktop;
mod json;
mod sandbox;
mod trace;

pub use desktop::{Desktop, Process};
pub use json::Json;
pub use sandbox::{Finished, Sandbox};
pub use trace::{Button, Trace};

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// Returns the full path of a file in the repository, which a test may read from any folder.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn repository_bytes(path: &str) -> Vec<u8> {
    fs::read(repository(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

pub fn repository_text(path: &str) -> String {
    String::from_utf8(repository_bytes(path)).unwrap()
}

/// Returns the text of a shipped level, such as `beams/ferry`, or of a replay, such as
/// `beams/ferry.replay`.
pub fn shipped_text(id: &str) -> String {
    repository_text(&format!("levels/{id}.json"))
}

/// Returns a shipped level for a test to change.
pub fn shipped_level(id: &str) -> Value {
    serde_json::from_str(&shipped_text(id)).unwrap()
}

/// Returns the path of everything in a folder, in the order of their names. An empty folder
/// fails the test, since a loop over it would check nothing.
pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{folder:?} is empty");

    paths.sort();
    paths
}

/// Replaces the first `old` in `text`. Unlike `str::replace`, it fails the test if there is none.
#[track_caller]
pub fn replace_once(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old:?} is not in: {text}");
    text.replacen(old, new, 1)
}

#[track_caller]
pub fn assert_contains(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in: {text}");
}
