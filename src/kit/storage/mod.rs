//! Files: those named on the command line, and those kept in the player's own folder.

#[cfg(all(test, target_os = "linux"))]
mod disk_tests;
mod save_game;
mod saved;
mod settings;
#[cfg(test)]
mod tests;

pub use super::platform::{home, read, remove, replace};
pub use save_game::{BestScore, SaveGame, SavePart, Win};
pub use saved::Saved;
pub use settings::{Percent, Settings};

use super::sim::Fault;
use std::{fs, path::Path};

/// Writes a file that the user has named. It may be a pipe or a link, so it is written in place.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    fs::write(path, bytes).map_err(|error| Fault::at(path.display(), error))
}
