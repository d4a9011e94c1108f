//! The files embedded by `build.rs`, named by their path in the repository.

use super::sim::{Fault, json};
use serde::de::DeserializeOwned;
use std::ops::Range;

const FILES: &[(&str, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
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

pub fn bytes(path: &str) -> Result<&'static [u8], Fault> {
    let found = FILES.iter().find(|(name, _)| *name == path);
    found
        .map(|(_, range)| &ALL[range.clone()])
        .ok_or_else(|| Fault::at(path, "no such file is built in"))
}

pub fn json<T: DeserializeOwned>(path: &str) -> Result<T, Fault> {
    json::parse(bytes(path)?).map_err(|fault| fault.within(path))
}

/// What stands between `prefix` and `suffix` in each path that has both, in alphabetical order.
pub fn names(prefix: &str, suffix: &str) -> Vec<&'static str> {
    FILES.iter().filter_map(|(path, _)| path.strip_prefix(prefix)?.strip_suffix(suffix)).collect()
}
