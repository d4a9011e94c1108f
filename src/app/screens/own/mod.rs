//! The screens of the player's own levels: the list of them, their editor, and sharing.

mod chooser;
mod edit;
mod list;
mod new_level;
mod row;
mod sharing;
#[cfg(test)]
mod tests;

pub use edit::{EditScreen, open_draft};
pub use list::OwnList;
pub use new_level::NewLevel;
pub use sharing::{address_of, copy, copy_link, paste, save_replay};

/// The player is told this when two copies of the app have changed one level.
const KEPT_APART: &str = "This level has been changed in another window too. Your version is now a \
    level of its own, and both are among your levels";
