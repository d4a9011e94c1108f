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

/// Replaces a file of our own all at once, so that a kill leaves either the old one or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let draft = path.with_added_extension(format!("{}.part", std::process::id()));
    let attempt = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, path)
    };
    attempt().map_err(|error| {
        // There may be no draft to remove, and the first error is the one to report.
        let _ = fs::remove_file(&draft);
        Fault::at(path.display(), error)
    })
}
