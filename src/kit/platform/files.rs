//! Files, on the platforms that have them.

use super::{BYTES_PER_MB, LIMIT_MB};
use crate::kit::sim::Fault;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

/// Reads a whole file, unless it is larger than [`LIMIT_MB`].
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let most_bytes = LIMIT_MB * BYTES_PER_MB;

    // A pipe has no size to ask for, so one byte too many is read to see whether there is one.
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(io::Error::other(format!("the file is over the limit of {LIMIT_MB} MB")));
    }
    Ok(bytes)
}

/// Removes a file. It is no fault if there is none.
pub fn remove(path: &Path) -> Result<(), Fault> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Fault::at(path.display(), error)),
        _ => Ok(()),
    }
}

/// Locks the folder that holds `path`. Until the result is dropped, any other copy of the app that
/// calls this waits. It returns `None` where there can be no lock, but a write is still worth a try.
pub fn lock(path: &Path) -> Option<File> {
    fs::create_dir_all(path.parent()?).ok()?;
    let file = File::create(path.with_file_name("lock")).ok()?;
    file.lock().ok()?;
    Some(file)
}

/// Replaces a file of our own all at once, so that a kill or a power cut leaves either the old one
/// or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let draft = path.with_added_extension("part");
    if let Err(error) = write_and_rename(&draft, path, bytes) {
        // There may be no draft to remove, and the first error is the one to report.
        let _ = fs::remove_file(&draft);
        return Err(Fault::at(path.display(), error));
    }
    Ok(())
}

fn write_and_rename(draft: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }

    let mut file = File::create(draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    fs::rename(draft, path)?;

    // The new name is on the disk only once its folder is. Windows cannot open a folder, and has no
    // need to, so a failure here is ignored.
    if let Ok(folder) = File::open(path.with_file_name(".")) {
        let _ = folder.sync_all();
    }
    Ok(())
}
