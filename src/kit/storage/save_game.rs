//! What a player has won: the contents of `progress.json`.

use crate::kit::sim::{Fault, json::Format};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SaveGame {
    format: Format,
    /// The key is a level's id, with `easy/` or `hard/` before it for a win on that difficulty.
    /// Wins of levels that this build lacks are kept.
    #[serde(default)]
    won: BTreeMap<String, Win>,
    /// The key is a level's id.
    #[serde(default)]
    scores: BTreeMap<String, BestScore>,
    /// The games' own parts, and any keys that a later version has added.
    #[serde(flatten)]
    others: Map<String, Value>,
}

/// The fewest ticks and the most stars, which may come from different wins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    pub ticks: u32,
    #[serde(default)]
    pub stars: u8,
}

/// The records of a level that is played for points. Everyone gets the same seed on the same day,
/// and a later day has a larger seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BestScore {
    /// The best score of any day.
    pub best: u32,
    /// The seed of the latest day that has been played.
    pub seed: u64,
    /// The best score of that day.
    pub best_of_seed: u32,
}

/// A key of the file that belongs to one game.
pub struct SavePart {
    /// Players' files hold this key, so it must never change.
    key: &'static str,
    /// Tries to read a value as the type that the part was declared with.
    check: fn(&Value) -> serde_json::Result<()>,
}

impl SavePart {
    /// Declares a part that holds a `T`.
    pub const fn of<T: DeserializeOwned>(key: &'static str) -> Self {
        Self { key, check: check_as::<T> }
    }
}

fn check_as<T: DeserializeOwned>(value: &Value) -> serde_json::Result<()> {
    T::deserialize(value)?;
    Ok(())
}

impl SaveGame {
    /// Notes a win, and keeps whichever time and stars are the better.
    pub fn win(&mut self, level: &str, ticks: u32, stars: u8) {
        let best = self.won.entry(level.into()).or_insert(Win { ticks, stars });
        // An earlier version could import a win in no ticks at all, which nobody could beat.
        best.ticks = if best.ticks == 0 { ticks } else { best.ticks.min(ticks) };
        best.stars = best.stars.max(stars);
    }

    /// Returns the best win on one difficulty, which `level` names as a key of `won` does.
    pub fn best(&self, level: &str) -> Option<Win> {
        self.won.get(level).copied()
    }

    /// Returns whether a level has been won on any difficulty.
    pub fn has_won(&self, level: &str) -> bool {
        self.most_stars(level).is_some()
    }

    /// Returns the most stars that a level has earned on any difficulty, if it has been won.
    pub fn most_stars(&self, level: &str) -> Option<u8> {
        let wins = ["", "easy/", "hard/"].map(|mode| self.best(&format!("{mode}{level}")));
        wins.into_iter().flatten().map(|win| win.stars).max()
    }

    /// Returns the number of wins. A level counts once for each difficulty that it was won on.
    pub fn wins(&self) -> usize {
        self.won.len()
    }

    pub fn score(&self, level: &str) -> Option<BestScore> {
        self.scores.get(level).copied()
    }

    /// Notes a score. One with an earlier day's seed counts only toward the best ever.
    pub fn reach(&mut self, level: &str, points: u32, seed: u64) {
        let known = self.scores.entry(level.into()).or_default();
        known.best = known.best.max(points);
        if known.is_days_best(points, seed) {
            known.seed = seed;
            known.best_of_seed = points;
        }
    }

    /// Forgets the best of a level's latest day, if that day is later than `seed`. Such a day comes
    /// from a clock that was wrong, and would keep every real day's score from being noted.
    pub fn forget_day_after(&mut self, level: &str, seed: u64) {
        if let Some(known) = self.scores.get_mut(level)
            && known.seed > seed
        {
            known.seed = 0;
            known.best_of_seed = 0;
        }
    }

    /// Takes out each win that is not `possible`, and returns how many there were.
    pub fn keep_wins(&mut self, mut possible: impl FnMut(&str, Win) -> bool) -> usize {
        let before = self.won.len();
        self.won.retain(|level, win| possible(level, *win));
        before - self.won.len()
    }

    /// Takes out each score that is not `possible`, and returns how many there were.
    pub fn keep_scores(&mut self, mut possible: impl FnMut(&str, BestScore) -> bool) -> usize {
        let before = self.scores.len();
        self.scores.retain(|level, score| possible(level, *score));
        before - self.scores.len()
    }

    /// Reads a game's own part. One that is missing, or that makes no sense, is the default.
    pub fn part<T: DeserializeOwned + Default>(&self, part: &SavePart) -> T {
        let value = self.others.get(part.key);
        value.and_then(|value| T::deserialize(value).ok()).unwrap_or_default()
    }

    /// Writes a game's own part. An empty one is taken out of the file.
    pub fn set_part(&mut self, part: &SavePart, value: &impl Serialize) {
        self.others.insert(part.key.into(), serde_json::json!(value));
        if self.filled_part(part).is_none() {
            self.others.remove(part.key);
        }
    }

    /// Refuses a game's part that its game could not read.
    pub fn check_part(&self, part: &SavePart) -> Result<(), Fault> {
        let Some(value) = self.others.get(part.key) else { return Ok(()) };
        (part.check)(value).map_err(|error| Fault::at(part.key, error))
    }

    /// Returns a game's part, unless it is missing or empty.
    fn filled_part(&self, part: &SavePart) -> Option<&Value> {
        let value = self.others.get(part.key)?;
        let is_empty = value.as_object().is_some_and(Map::is_empty);
        if is_empty { None } else { Some(value) }
    }

    /// Takes in progress from another device, and keeps the better of each result. The kit cannot
    /// combine two copies of a game's part, so it takes the other's only where this one has none.
    pub fn merge(&mut self, other: &Self, parts: &[&SavePart]) {
        for (level, win) in &other.won {
            self.win(level, win.ticks, win.stars);
        }
        for (level, score) in &other.scores {
            self.reach(level, score.best_of_seed, score.seed);
            let known = self.scores.entry(level.clone()).or_default();
            known.best = known.best.max(score.best);
        }
        for part in parts {
            if self.filled_part(part).is_none()
                && let Some(theirs) = other.filled_part(part)
            {
                self.set_part(part, theirs);
            }
        }
    }
}

impl BestScore {
    /// Returns whether a score is of a later day than any so far, or the best of the latest day.
    pub fn is_days_best(self, points: u32, seed: u64) -> bool {
        seed > self.seed || (seed == self.seed && points > self.best_of_seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    type Amounts = BTreeMap<String, u32>;
    const COINS: SavePart = SavePart::of::<Amounts>("coins");
    const GEMS: SavePart = SavePart::of::<Amounts>("gems");

    #[test]
    fn a_new_day_starts_its_own_best_score_and_an_old_days_run_counts_only_for_the_best_ever() {
        let mut progress = SaveGame::default();
        for (points, seed) in [(9, 100), (4, 101), (3, 101), (12, 100)] {
            progress.reach("a", points, seed);
        }
        assert_eq!(progress.score("a"), Some(BestScore { best: 12, seed: 101, best_of_seed: 4 }));
    }

    #[test]
    fn neither_a_day_in_the_future_nor_a_win_in_no_time_stays_for_good() {
        let mut progress = SaveGame::default();
        progress.reach("a", 9, 5000);
        progress.forget_day_after("a", 101);
        progress.reach("a", 4, 100);
        assert_eq!(progress.score("a"), Some(BestScore { best: 9, seed: 100, best_of_seed: 4 }));

        progress.win("a", 0, 1);
        progress.win("a", 600, 1);
        assert_eq!(progress.best("a"), Some(Win { ticks: 600, stars: 1 }));
    }

    #[test]
    fn the_best_time_and_the_most_stars_are_kept_apart() {
        let mut progress = SaveGame::default();
        progress.win("a", 900, 1);
        progress.win("a", 600, 0);
        assert_eq!(progress.best("a"), Some(Win { ticks: 600, stars: 1 }));
    }

    #[test]
    fn a_merge_loses_no_result_of_either_side() {
        let mut here = SaveGame::default();
        here.win("a", 900, 3);
        here.win("b", 100, 1);
        here.reach("a", 5, 8);
        let mut there = SaveGame::default();
        there.win("a", 600, 1);
        there.win("c", 100, 1);
        there.reach("a", 9, 6);
        there.reach("a", 2, 7);

        here.merge(&there, &[]);
        assert_eq!(here.wins(), 3);
        assert_eq!(here.best("a"), Some(Win { ticks: 600, stars: 3 }));
        assert_eq!(here.score("a"), Some(BestScore { best: 9, seed: 8, best_of_seed: 5 }));
    }

    #[test]
    fn a_merge_takes_a_games_part_only_where_it_has_not_been_begun() {
        let read = |file| serde_json::from_value::<SaveGame>(file).unwrap();
        let mut here = read(json!({"format": 1, "coins": {"x": 2}, "gems": {}}));
        let there =
            read(json!({"format": 1, "coins": {"y": 3}, "gems": {"z": 4}, "runs": {"a": 1}}));

        here.merge(&there, &[&COINS, &GEMS]);
        assert_eq!(json!(here.others), json!({"coins": {"x": 2}, "gems": {"z": 4}}));
    }

    #[test]
    fn a_part_that_its_game_cannot_read_is_refused_by_its_key() {
        let progress: SaveGame = serde_json::from_value(json!({"format": 1, "coins": 7})).unwrap();
        assert!(progress.check_part(&COINS).unwrap_err().is_within("coins"));
        assert_eq!(progress.check_part(&GEMS), Ok(()));
    }
}
