//! Finds levels and replays, and loads them for a game's rules.

mod load;
mod source;

pub use load::{load, load_replay, stage};
pub use source::{Listing, Origin, Source};
