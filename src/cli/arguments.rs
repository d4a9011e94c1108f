//! Reads the kinds of argument that several commands take.

use crate::kit::gfx::MAX_SIDE;
use crate::kit::level::{Origin, Source};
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

/// Refuses an output that has no folder, or that would destroy an input. The inputs are the level,
/// any file of settings, and whatever else has been read by now.
pub fn check_output(
    output: &Path,
    level: Option<&Source>,
    settings: Option<&Path>,
) -> Result<(), Fault> {
    // In a checkout, even a shipped level has a file.
    let level_file = level.and_then(Source::id).map(|id| Origin::Shipped(id.into()).place());
    let mut inputs = Vec::new();
    inputs.extend(level_file.as_deref().map(Path::new));
    inputs.extend(settings);
    storage::check_is_no_input(output, &inputs)?;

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
