//! Files, on the platforms that have them.

use super::LIMIT_MB;
use crate::kit::sim::Fault;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((LIMIT_MB << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LIMIT_MB << 20 {
        return Err(io::Error::other(format!("the file is over the limit of {LIMIT_MB} MB")));
    }
    Ok(bytes)
}

/// Until it is dropped, any other copy of the app that asks for the folder of `path` waits. Where
/// there can be no lock, a write may still be worth trying.
pub fn lock(path: &Path) -> Option<File> {
    fs::create_dir_all(path.parent()?).ok()?;
    File::create(path.with_file_name("lock")).ok().filter(|file| file.lock().is_ok())
}

/// Replaces a file of our own all at once, so that a kill or a power cut leaves either the old one
/// or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let draft = path.with_added_extension("part");
    let attempt = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, path)?;
        // The new name is safe only once its folder is. Windows can open no folder, and needs not.
        let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
        io::Result::Ok(())
    };
    attempt().map_err(|error| {
        // There may be no draft to remove, and the first error is the one to report.
        let _ = fs::remove_file(&draft);
        Fault::at(path.display(), error)
    })
}
