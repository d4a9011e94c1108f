//! The files embedded by `build.rs`, named by their path in the repository.

use super::sim::{Fault, json};
use serde::de::DeserializeOwned;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

pub fn bytes(path: &str) -> Result<&'static [u8], Fault> {
    let found = FILES.iter().find(|(name, _)| *name == path);
    found.map(|(_, bytes)| *bytes).ok_or_else(|| Fault::at(path, "no such file is built in"))
}

pub fn json<T: DeserializeOwned>(path: &str) -> Result<T, Fault> {
    json::parse(bytes(path)?).map_err(|fault| fault.within(path))
}

/// What stands between `prefix` and `suffix` in each path that has both, in alphabetical order.
pub fn names(prefix: &str, suffix: &str) -> Vec<&'static str> {
    FILES.iter().filter_map(|(path, _)| path.strip_prefix(prefix)?.strip_suffix(suffix)).collect()
}
