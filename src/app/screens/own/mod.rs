//! The screens of the player's own levels: the list of them, their editor, and sharing.

mod edit;
mod list;
mod new_level;
mod sharing;
#[cfg(test)]
mod tests;

pub use edit::{EditScreen, open_draft};
pub use list::OwnList;
pub use new_level::NewLevel;
pub use sharing::{address_of, copy, paste, save_replay};
