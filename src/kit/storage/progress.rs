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

/// The best of each, which may come from different wins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    pub ticks: u32,
    #[serde(default)]
    pub stars: u8,
}

impl Progress {
    pub fn win(&mut self, level: &str, ticks: u32, stars: u8) {
        let best = self.won.entry(level.into()).or_insert(Win { ticks, stars });
        *best = Win { ticks: best.ticks.min(ticks), stars: best.stars.max(stars) };
    }

    pub fn best(&self, level: &str) -> Option<Win> {
        self.won.get(level).copied()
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
