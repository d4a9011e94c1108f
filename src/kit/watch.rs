//! Notices when a file is saved, for live editing. It watches a checkout's assets, levels and
//! shaders, and any other file that the user has named.
//!
//! Each look asks for the dates of a few hundred files, which takes under a millisecond. Unlike the
//! system's own notifications, that works the same with every editor, and on a shared drive.

use super::assets;
use super::platform::{self, NamedFile};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs, time::SystemTime};

const FOLDERS: [&str; 3] = ["assets", "levels", "shaders"];

pub struct Watch {
    /// The repository's top folder, if the app was started from one.
    checkout: Option<PathBuf>,
    /// Each file's stamp when it was last read, by its name.
    stamps: HashMap<String, Stamp>,
}

/// A file counts as saved when either of these has changed.
#[derive(PartialEq)]
struct Stamp {
    modified: SystemTime,
    length: u64,
}

impl Watch {
    /// The checkout is the one that `cargo run` was used in, or else the working folder.
    pub fn new() -> Self {
        let root = env::var_os("CARGO_MANIFEST_DIR").map_or(".".into(), PathBuf::from);
        let is_checkout = platform::LIVE && root.join("assets/app.json").exists();
        let checkout = if is_checkout { Some(root) } else { None };
        Self { checkout, stamps: HashMap::new() }
    }

    /// Returns each file that is new or has changed since the last call.
    pub fn saved(&mut self) -> Vec<NamedFile> {
        let mut saved = Vec::new();

        if let Some(root) = self.checkout.clone() {
            let mut names = Vec::new();
            for folder in FOLDERS {
                collect_names(&root, folder, &mut names);
            }
            for name in names {
                if let Some(bytes) = self.read_if_changed(&name, &root.join(&name)) {
                    saved.push(NamedFile { name, bytes });
                }
            }
        }

        for name in assets::outside_paths() {
            let is_first_look = !self.stamps.contains_key(&name);
            let Some(bytes) = self.read_if_changed(&name, Path::new(&name)) else { continue };
            if is_first_look {
                // This version is already in use. It is kept to fall back on if the next is broken.
                assets::swap(name.leak(), Some(bytes.leak()));
            } else {
                saved.push(NamedFile { name, bytes });
            }
        }
        saved
    }

    fn read_if_changed(&mut self, name: &str, path: &Path) -> Option<Vec<u8>> {
        let metadata = fs::metadata(path).ok()?;
        let stamp = Stamp { modified: metadata.modified().ok()?, length: metadata.len() };
        if !metadata.is_file() || self.stamps.get(name) == Some(&stamp) {
            return None;
        }

        // A file that cannot be read is still being written. It gets no stamp, so it is tried again.
        let bytes = platform::read(path).ok()?;
        self.stamps.insert(name.into(), stamp);
        Some(bytes)
    }
}

/// Adds the path from `root` of each file under `folder`. Hidden files, such as a text editor's
/// own, are left out.
fn collect_names(root: &Path, folder: &str, names: &mut Vec<String>) {
    let Ok(entries) = fs::read_dir(root.join(folder)) else { return };
    for entry in entries.flatten() {
        let name = format!("{folder}/{}", entry.file_name().display());
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            collect_names(root, &name, names);
        } else if !name.contains("/.") {
            names.push(name);
        }
    }
}
