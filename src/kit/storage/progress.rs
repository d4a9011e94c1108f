//! What is remembered about a player.

use crate::kit::gfx::Quality;
use crate::kit::sim::{Difficulty, json::Format};
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    format: Format,
    /// By level id, after `easy/` or `hard/` if it was won so. Levels that this build lacks are kept.
    #[serde(default)]
    won: BTreeMap<String, Win>,
    /// Of endless play, by level id.
    #[serde(default)]
    scores: BTreeMap<String, Score>,
    /// The rank of each thing that has been built up between levels, as `GAME/THING`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub raised: BTreeMap<String, u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub best: u32,
    /// The latest day's seed that has been played, and the best with it.
    pub seed: u64,
    pub best_of_seed: u32,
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

    /// On any difficulty.
    pub fn has_won(&self, level: &str) -> bool {
        self.most_stars(level).is_some()
    }

    /// On any difficulty, if it has been won.
    pub fn most_stars(&self, level: &str) -> Option<u8> {
        let wins = ["", "easy/", "hard/"].map(|mode| self.best(&format!("{mode}{level}")));
        wins.into_iter().flatten().map(|win| win.stars).max()
    }

    pub fn reach(&mut self, level: &str, score: u32, seed: u64) {
        let known = self.scores.entry(level.into()).or_default();
        known.best = known.best.max(score);
        (known.seed, known.best_of_seed) = (known.seed, known.best_of_seed).max((seed, score));
    }

    pub fn score(&self, level: &str) -> Option<Score> {
        self.scores.get(level).copied()
    }
}

/// A value that makes no sense costs only itself, and not the whole file.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Settings {
    format: Format,
    #[serde(default, deserialize_with = "or_default")]
    pub muted: bool,
    #[serde(default, deserialize_with = "or_default")]
    pub quality: Quality,
    /// The most frames in a second. Without it, the display decides.
    #[serde(default, deserialize_with = "or_default")]
    pub frame_cap: Option<f32>,
    /// For the games that have a choice of it.
    #[serde(default, deserialize_with = "or_default")]
    pub difficulty: Difficulty,
    /// Whether to show what each frame costs.
    #[serde(default, deserialize_with = "or_default")]
    pub meter: bool,
    /// Whether buttons for one thumb go on the left.
    #[serde(default, deserialize_with = "or_default")]
    pub mirrored: bool,
}

fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    reader: D,
) -> Result<T, D::Error> {
    Ok(serde_json::from_value(Deserialize::deserialize(reader)?).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_bad_setting_leaves_the_others() {
        let text = r#"{"format": 1, "muted": true, "quality": "best", "frame_cap": 360}"#;
        let Settings { muted, quality, frame_cap, .. } = serde_json::from_str(text).unwrap();
        assert_eq!((muted, quality, frame_cap), (true, Quality::Auto, Some(360.0)));
    }

    #[test]
    fn a_new_day_starts_its_own_best_score_and_an_old_days_run_counts_only_for_the_best_ever() {
        let mut progress = Progress::default();
        for (score, seed) in [(9, 100), (4, 101), (3, 101), (12, 100)] {
            progress.reach("a", score, seed);
        }
        assert_eq!(progress.score("a"), Some(Score { best: 12, seed: 101, best_of_seed: 4 }));
    }

    #[test]
    fn the_best_time_and_the_most_stars_are_kept_apart() {
        let mut progress = Progress::default();
        [(900, 1), (600, 0)].into_iter().for_each(|(ticks, stars)| progress.win("a", ticks, stars));
        assert_eq!(progress.best("a"), Some(Win { ticks: 600, stars: 1 }));
    }
}
