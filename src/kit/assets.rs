//! The files that `build.rs` embeds in the app, each named by its path in the repository.
//!
//! On the desktop, a file that has been edited since the build can be put in its place. That is how
//! levels, pictures and shaders change while the game runs.

use super::platform::{self, LIVE};
use super::sim::{Fault, json};
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, ops::Range};

struct EmbeddedFile {
    path: &'static str,
    /// Where its bytes lie in [`ALL_BYTES`].
    span: Range<usize>,
}

static FILES: &[EmbeddedFile] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

#[cfg(not(target_arch = "wasm32"))]
static ALL_BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/embedded.bin"));

/// The web build holds them compressed, and unpacks them when the first file is asked for.
#[cfg(target_arch = "wasm32")]
static ALL_BYTES: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
    let packed: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/embedded.bin"));
    let length = FILES[FILES.len() - 1].span.end;

    let mut reader = lzma_rust2::Lzma2Reader::new(packed, length as u32, None);
    let mut unpacked = vec![0; length];
    io::Read::read_exact(&mut reader, &mut unpacked).expect("build.rs packed them");
    unpacked
});

/// What live editing has to remember.
struct Edits {
    /// The latest good version of each edited file. Like an embedded one, it stays in memory for good.
    files: BTreeMap<&'static str, &'static [u8]>,
    /// The paths that [`outside`] has been asked for.
    outside_paths: BTreeSet<String>,
}

static EDITS: Mutex<Edits> =
    Mutex::new(Edits { files: BTreeMap::new(), outside_paths: BTreeSet::new() });

/// Returns a file's bytes, as in `assets::bytes("assets/icon.png")`.
pub fn bytes(path: &str) -> Result<&'static [u8], Fault> {
    if let Some(bytes) = edited(path) {
        return Ok(bytes);
    }
    match FILES.iter().find(|file| file.path == path) {
        Some(file) => Ok(&ALL_BYTES[file.span.clone()]),
        None => Err(Fault::at(path, "no such file is built in")),
    }
}

/// Reads a JSON file as a `T`.
pub fn json<T: DeserializeOwned>(path: &str) -> Result<T, Fault> {
    json::parse(bytes(path)?).map_err(|fault| fault.within(path))
}

/// Lists the files whose paths have this start and this end, and returns what lies between, in
/// alphabetical order. For example, `names("shaders/", ".glsl")` names the shaders.
pub fn names(prefix: &str, suffix: &str) -> Vec<&'static str> {
    let mut paths: Vec<&'static str> = FILES.iter().map(|file| file.path).collect();
    if LIVE {
        // An edit may be of a file that did not exist at the time of the build.
        paths.extend(edits().files.keys());
        paths.sort();
        paths.dedup();
    }
    paths.into_iter().filter_map(|path| path.strip_prefix(prefix)?.strip_suffix(suffix)).collect()
}

/// Reads a file that is not embedded, such as one that the user has named, and has it watched for
/// edits from now on.
pub fn outside(path: &str) -> io::Result<Vec<u8>> {
    if LIVE {
        edits().outside_paths.insert(path.into());
    }
    match edited(path) {
        Some(bytes) => Ok(bytes.to_vec()),
        None => platform::read(path.as_ref()),
    }
}

pub(super) fn outside_paths() -> BTreeSet<String> {
    edits().outside_paths.clone()
}

/// Puts an edited file in place or, given `None`, takes it away. Returns the edit that was there.
pub fn swap(path: &'static str, edit: Option<&'static [u8]>) -> Option<&'static [u8]> {
    match edit {
        Some(bytes) => edits().files.insert(path, bytes),
        None => edits().files.remove(path),
    }
}

fn edited(path: &str) -> Option<&'static [u8]> {
    if LIVE { edits().files.get(path).copied() } else { None }
}

/// A panic in another thread cannot leave the edits half changed, so a poisoned lock is ignored.
fn edits() -> MutexGuard<'static, Edits> {
    EDITS.lock().unwrap_or_else(PoisonError::into_inner)
}
