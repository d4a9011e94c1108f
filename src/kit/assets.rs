//! The files embedded by `build.rs`, named by their path in the repository. Any that has been
//! edited since the app was built can be put in its place.

use super::platform::{self, LIVE};
use super::sim::{Fault, json};
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, ops::Range};

static FILES: &[(&str, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
static EMBEDDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/embedded.bin"));

#[cfg(not(target_arch = "wasm32"))]
use EMBEDDED as ALL;
/// For the web they are packed.
#[cfg(target_arch = "wasm32")]
static ALL: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
    let mut all = vec![0; FILES[FILES.len() - 1].1.end];
    let mut reader = lzma_rust2::Lzma2Reader::new(EMBEDDED, all.len() as u32, None);
    std::io::Read::read_exact(&mut reader, &mut all).expect("build.rs packed them");
    all
});

/// Each version of an edited file stays in memory, as the embedded ones do.
pub type Contents = &'static [u8];

struct Edits {
    files: BTreeMap<&'static str, Contents>,
    /// The paths that [`outside`] has been asked for.
    outside: BTreeSet<String>,
}

fn edits() -> MutexGuard<'static, Edits> {
    static EDITS: Mutex<Edits> =
        Mutex::new(Edits { files: BTreeMap::new(), outside: BTreeSet::new() });
    EDITS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn edited(path: &str) -> Option<Contents> {
    LIVE.then(|| edits().files.get(path).copied())?
}

pub fn bytes(path: &str) -> Result<Contents, Fault> {
    let embedded = || FILES.iter().find(|(name, _)| *name == path).map(|it| &ALL[it.1.clone()]);
    edited(path).or_else(embedded).ok_or_else(|| Fault::at(path, "no such file is built in"))
}

pub fn json<T: DeserializeOwned>(path: &str) -> Result<T, Fault> {
    json::parse(bytes(path)?).map_err(|fault| fault.within(path))
}

/// What stands between `prefix` and `suffix` in each path that has both, in alphabetical order.
pub fn names(prefix: &str, suffix: &str) -> Vec<&'static str> {
    let name = |path: &'static str| path.strip_prefix(prefix)?.strip_suffix(suffix);
    let mut paths: Vec<_> = FILES.iter().map(|(path, _)| *path).collect();
    if LIVE {
        paths =
            BTreeSet::from_iter(edits().files.keys().copied().chain(paths)).into_iter().collect();
    }
    paths.into_iter().filter_map(name).collect()
}

/// Reads a file that the user has named, and has it watched from now on.
pub fn outside(path: &str) -> io::Result<Vec<u8>> {
    if LIVE {
        edits().outside.insert(path.into());
    }
    edited(path).map_or_else(|| platform::read(path.as_ref()), |bytes| Ok(bytes.into()))
}

pub(super) fn outside_paths() -> BTreeSet<String> {
    edits().outside.clone()
}

/// Puts an edited file in place, or takes it away. Returns the edit that was there.
pub fn swap(path: &'static str, contents: Option<Contents>) -> Option<Contents> {
    match contents {
        Some(contents) => edits().files.insert(path, contents),
        None => edits().files.remove(path),
    }
}
