//! What is remembered about a player.

use crate::kit::{gfx::Quality, sim::json::Format};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    format: Format,
    /// By level id. Levels that this build lacks are kept.
    #[serde(default)]
    won: BTreeMap<String, Win>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Win {
    /// The length of the quickest.
    ticks: u32,
}

impl Progress {
    pub fn win(&mut self, level: &str, ticks: u32) {
        let best = self.won.entry(level.into()).or_insert(Win { ticks });
        best.ticks = best.ticks.min(ticks);
    }

    /// The ticks of the quickest win, if the level has been won.
    pub fn best(&self, level: &str) -> Option<u32> {
        self.won.get(level).map(|win| win.ticks)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Settings {
    format: Format,
    #[serde(default)]
    pub muted: bool,
    #[serde(default)]
    pub quality: Quality,
    /// The most frames in a second. Without it, the display decides.
    pub frame_cap: Option<u8>,
    /// Whether to show what each frame costs.
    #[serde(default)]
    pub meter: bool,
}
