//! Finds levels and replays, and loads them for a game's rules.

mod bare_maps;
mod load;
mod named_files;
mod nearby;
mod source;

pub use load::{load, load_replay, stage, tuning};
pub use named_files::check_named_files;
pub use source::{Listing, Origin, Source, with_slashes};
