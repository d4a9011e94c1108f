//! Finds the files that have been saved: those of a checkout, and any that the user has named.

use super::{assets, platform};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs, time::SystemTime};

const FOLDERS: [&str; 3] = ["assets", "levels", "shaders"];

/// It asks for a few hundred dates each time, which takes under a millisecond. Unlike a system's
/// own notices, that works the same with every editor, and on a shared drive.
pub struct Watch {
    checkout: Option<PathBuf>,
    stamps: HashMap<String, (SystemTime, u64)>,
}

impl Watch {
    /// The checkout is the one that `cargo run` was used in, or else the working folder.
    pub fn new() -> Self {
        let root = env::var_os("CARGO_MANIFEST_DIR").map_or(".".into(), PathBuf::from);
        let checkout = (platform::LIVE && root.join("assets/app.json").exists()).then_some(root);
        Self { checkout, stamps: HashMap::new() }
    }

    /// The name and the bytes of each file that is new or changed since the last call.
    pub fn saved(&mut self) -> Vec<(String, Vec<u8>)> {
        let mut files = Vec::new();
        for root in self.checkout.iter() {
            FOLDERS.iter().for_each(|folder| list(root, folder, &mut files));
        }
        let known = files.len();
        files.extend(assets::outside_paths().into_iter().map(|name| (name.clone(), name.into())));

        let saved = |(index, (name, path)): (usize, (String, PathBuf))| {
            let about = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
            let stamp = (about.modified().ok()?, about.len());
            let before = self.stamps.get(&name).copied();
            // One that cannot be read is being written, and is tried again.
            let bytes = (before != Some(stamp)).then(|| platform::read(&path))?.ok()?;
            self.stamps.insert(name.clone(), stamp);
            if index >= known && before.is_none() {
                // This is the one in use, and is kept as the last good version.
                assets::swap(name.leak(), Some(bytes.leak()));
                return None;
            }
            Some((name, bytes))
        };
        files.into_iter().enumerate().filter_map(saved).collect()
    }
}

fn list(root: &Path, folder: &str, files: &mut Vec<(String, PathBuf)>) {
    for entry in fs::read_dir(root.join(folder)).into_iter().flatten().flatten() {
        let name = format!("{folder}/{}", entry.file_name().display());
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            list(root, &name, files);
        } else if !name.contains("/.") {
            files.push((name, entry.path()));
        }
    }
}
