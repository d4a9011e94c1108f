//! Files: those named on the command line, and those kept in the player's own folder.

#[cfg(all(test, target_os = "linux"))]
mod disk_tests;
mod save_game;
mod saved;
mod settings;
#[cfg(test)]
mod tests;

pub use super::platform::{home, read, remove, replace, write};
pub use save_game::{BestScore, SaveGame, SavePart, Win};
pub use saved::Saved;
pub use settings::{Percent, Settings};

use super::sim::Fault;
use super::{assets, platform};
use std::path::{Path, PathBuf};

/// The player's files, in the home folder, that a command may read without being told to.
const PLAYERS_FILES: [&str; 3] = ["progress.json", "settings.json", "levels.json"];

/// Refuses an output that is one of the `inputs`, or any level, model or save that has been read.
pub fn check_is_no_input(output: &Path, inputs: &[&Path]) -> Result<(), Fault> {
    let mut read: Vec<PathBuf> = inputs.iter().map(PathBuf::from).collect();
    read.extend(assets::outside_paths().into_iter().map(PathBuf::from));
    if let Some(home) = home() {
        read.extend(PLAYERS_FILES.map(|name| home.join(name)));
    }

    if read.iter().any(|input| platform::is_same_file(input, output)) {
        return Err(Fault::at(output.display(), "this is the input too, and would be overwritten"));
    }
    Ok(())
}
