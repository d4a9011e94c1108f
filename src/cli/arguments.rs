//! Reads the kinds of argument that several commands take.

use crate::kit::gfx::MAX_SIDE;
use crate::kit::sim::{Fault, json};
use crate::kit::storage::{self, Settings};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use glam::UVec2;
use std::path::Path;

/// Makes a parser that takes one of some names, and gives the value that goes with it.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    named: impl Into<Vec<(&'static str, T)>>,
) -> impl TypedValueParser<Value = T> {
    let named = named.into();
    let names: Vec<&str> = named.iter().map(|&(name, _)| name).collect();
    PossibleValuesParser::new(names).try_map(move |given| {
        match named.iter().find(|(name, _)| *name == given) {
            Some(&(_, value)) => Ok(value),
            None => Err("unknown"),
        }
    })
}

/// Reads a size such as `960x540`.
pub fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    if let Some((width, height)) = text.split_once(['x', 'X', '×'])
        && let Some(width) = side(width)
        && let Some(height) = side(height)
    {
        return Ok(UVec2::new(width, height));
    }
    Err(format!("expected WIDTHxHEIGHT, such as 960x540, each from 1 to {MAX_SIDE}"))
}

/// Refuses, before any work is done, an output that would destroy the input or has no folder.
pub fn check_output(output: &Path, input: &str) -> Result<(), Fault> {
    if let Ok(real_output) = output.canonicalize()
        && let Ok(real_input) = Path::new(input).canonicalize()
        && real_output == real_input
    {
        return Err(Fault::at(output.display(), "this is the input too, and would be overwritten"));
    }
    // A bare name has an empty parent, which stands for the working folder.
    let folder = output.parent().filter(|folder| !folder.as_os_str().is_empty());
    if output.is_dir() || folder.is_some_and(|folder| !folder.is_dir()) {
        return Err(Fault::at(output.display(), "expected a file's name, in a folder that exists"));
    }
    Ok(())
}

/// Reads the file that `--settings` names. With none, the settings are a new player's.
pub fn read_settings(file: Option<&Path>) -> Result<Settings, Fault> {
    let Some(file) = file else { return Ok(Settings::default()) };
    let bytes = storage::read(file).map_err(|error| Fault::at(file.display(), error))?;
    json::parse(&bytes).map_err(|fault| fault.within(file.display()))
}
