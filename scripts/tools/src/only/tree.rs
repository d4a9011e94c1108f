//! The repository's files in memory, so that `--only` can work out all that it will do before it
//! touches the disk.

use crate::files;
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

const FOLDERS: [&str; 10] = [
    "assets",
    "docs",
    "examples",
    "levels",
    "schemas",
    "scripts",
    "shaders",
    "src",
    "tests",
    "README.md",
];

/// Each file's text, by its path. A file that is neither Rust nor Markdown has an empty text.
#[derive(Clone, Default)]
pub struct Tree {
    pub files: BTreeMap<String, String>,
}

impl Tree {
    pub fn read() -> Result<Self> {
        let mut tree = Self::default();
        for folder in FOLDERS.into_iter().filter(|folder| Path::new(folder).exists()) {
            for entry in WalkDir::new(folder) {
                let path = entry?.into_path();
                if path.is_file() {
                    let is_text =
                        files::has_extension(&path, "rs") || files::has_extension(&path, "md");
                    let text = if is_text { files::read_text(&path)? } else { String::new() };
                    tree.files.insert(path.to_string_lossy().replace('\\', "/"), text);
                }
            }
        }
        Ok(tree)
    }

    /// Returns whether there is a file, or a folder with any file in it, at this path.
    pub fn has(&self, path: &str) -> bool {
        self.files.keys().any(|file| is_within(file, path))
    }

    /// Removes a file or a whole folder.
    pub fn remove(&mut self, path: &str) {
        self.files.retain(|file, _| !is_within(file, path));
    }

    /// Lists the files in a folder, and under it, whose names have this ending.
    pub fn paths(&self, folder: &str, ending: &str) -> Vec<String> {
        let is_wanted = |path: &&String| is_within(path, folder) && path.ends_with(ending);
        self.files.keys().filter(is_wanted).cloned().collect()
    }

    pub fn text(&self, path: &str) -> &str {
        self.files.get(path).map_or("", String::as_str)
    }

    /// Changes a file's text, if there is such a file.
    pub fn edit(&mut self, path: &str, change: impl FnOnce(&str) -> String) {
        if let Some(text) = self.files.get_mut(path) {
            *text = change(text);
        }
    }

    /// Makes the disk, which is as `before` has it, the same as this.
    pub fn write_over(&self, before: &Self) -> Result<()> {
        for (path, old_text) in &before.files {
            match self.files.get(path) {
                Some(text) if text == old_text => {}
                Some(text) => files::write(path, text)?,
                None => {
                    files::remove(path)?;
                    // This fails, as it should, for a folder that still has something in it.
                    for folder in Path::new(path).ancestors().skip(1) {
                        _ = fs::remove_dir(folder);
                    }
                }
            }
        }
        Ok(())
    }
}

pub fn is_within(path: &str, folder: &str) -> bool {
    Path::new(path).starts_with(folder)
}
