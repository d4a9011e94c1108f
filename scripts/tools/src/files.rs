//! Reads, writes and removes the repository's files, with errors that name the path.

use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// Some text editors on Windows put this invisible letter at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A file that has been worked out, and is still to be written.
pub struct NewFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl NewFile {
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }
}

pub fn read_bytes(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    fs::read(path).with_context(|| path.display().to_string())
}

/// Returns the text with plain line feeds, even if the file was saved on Windows.
pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n"))
}

/// Writes a file, and makes any folders that it needs.
pub fn write(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<()> {
    let path = path.as_ref();
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(|| path.display().to_string())?;
    }
    fs::write(path, bytes).with_context(|| path.display().to_string())
}

/// Removes a file or a whole folder, if it is there.
pub fn remove(path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    if !path.exists() {
        return Ok(());
    }
    let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    removed.with_context(|| path.display().to_string())
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own == extension)
}
