//! The player's own levels: the list of them, their editor, and sharing.

mod edit;
mod list;
mod sharing;
mod store;
#[cfg(test)]
mod tests;

pub use edit::{Edit, draft};
pub use list::{Beginnings, Levels};
pub use sharing::{copy, opened, paste, save_replay};
pub use store::{Contents, Store};
