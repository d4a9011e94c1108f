//! What a player has won.

use crate::kit::sim::json::Format;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SaveGame {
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
    /// Keys that a later version has added, which must outlive being saved by this one.
    #[serde(flatten)]
    later: Map<String, Value>,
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

impl SaveGame {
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

    /// Keeps the better of each result. Two bases could cost more than those pay for, so one that
    /// has been begun stays as it is.
    pub fn merge(&mut self, other: &Self) {
        other.won.iter().for_each(|(level, win)| self.win(level, win.ticks, win.stars));
        for (level, score) in &other.scores {
            self.reach(level, score.best_of_seed, score.seed);
            self.scores.entry(level.clone()).and_modify(|it| it.best = it.best.max(score.best));
        }
        if self.raised.is_empty() {
            self.raised.clone_from(&other.raised);
        }
    }

    pub fn wins(&self) -> usize {
        self.won.len()
    }

    pub fn score(&self, level: &str) -> Option<Score> {
        self.scores.get(level).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_day_starts_its_own_best_score_and_an_old_days_run_counts_only_for_the_best_ever() {
        let mut progress = SaveGame::default();
        for (score, seed) in [(9, 100), (4, 101), (3, 101), (12, 100)] {
            progress.reach("a", score, seed);
        }
        assert_eq!(progress.score("a"), Some(Score { best: 12, seed: 101, best_of_seed: 4 }));
    }

    #[test]
    fn a_merge_loses_nothing_of_either_side() {
        let [mut here, mut there] = [(); 2].map(|()| SaveGame::default());
        [("a", 900, 3), ("b", 100, 1)]
            .into_iter()
            .for_each(|(id, at, stars)| here.win(id, at, stars));
        [("a", 600, 1), ("c", 100, 1)]
            .into_iter()
            .for_each(|(id, at, stars)| there.win(id, at, stars));
        here.reach("a", 5, 8);
        [(9, 6), (2, 7)].into_iter().for_each(|(score, seed)| there.reach("a", score, seed));
        here.raised = [("x".into(), 2), ("y".into(), 1)].into();
        there.raised = [("y".into(), 3)].into();
        here.merge(&there);
        assert_eq!((here.wins(), here.best("a")), (3, Some(Win { ticks: 600, stars: 3 })));
        assert_eq!(here.score("a"), Some(Score { best: 9, seed: 8, best_of_seed: 5 }));
        assert!(here.raised.into_values().eq([2, 1]));
    }

    #[test]
    fn the_best_time_and_the_most_stars_are_kept_apart() {
        let mut progress = SaveGame::default();
        [(900, 1), (600, 0)].into_iter().for_each(|(ticks, stars)| progress.win("a", ticks, stars));
        assert_eq!(progress.best("a"), Some(Win { ticks: 600, stars: 1 }));
    }
}
