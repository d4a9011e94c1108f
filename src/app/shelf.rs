//! Where a run waits while the player is away: one file for each level in each mode.

use super::screen::App;
use crate::kit::sim::{SavedRun, json::Format};
use crate::kit::storage::Saved;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Shelf {
    format: Format,
    pub run: Option<SavedRun>,
}

/// `name` is the level's id, with its mode.
pub fn open(app: &App, name: &str) -> Saved<Shelf> {
    Saved::open(app.home.as_deref(), &format!("runs/{name}.json")).compact()
}
