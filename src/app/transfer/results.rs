//! Keeps wins and scores that nobody could have reached from being imported. Only the best result
//! is ever kept, so one of those would stay for good.

use crate::app::saved_runs::split_name;
use crate::app::table::{GAMES, GameRef};
use crate::kit::game::Source;
use crate::kit::sim::{Fault, MAX_TICKS};
use crate::kit::storage::{BestScore, SaveGame, Win};
use std::collections::BTreeMap;

/// A daily seed counts days from 1970, and this one is in the year 2243.
const LATEST_SEED: u64 = 100_000;
/// Results of levels that this build lacks may come from a later one, so this many are let in.
const MOST_UNKNOWN_LEVELS: usize = 500;
const LONGEST_ID: usize = 100;

/// Takes the impossible results out of `progress`, and returns how many there were.
pub fn keep_possible(progress: &mut SaveGame) -> Result<usize, Fault> {
    let mut games: BTreeMap<String, GameRef> = BTreeMap::new();
    for &game in GAMES {
        for level in Source::list(game.name())? {
            games.insert(level.id, game);
        }
    }

    let mut unknown_levels = 0;
    let mut has_room_for_unknown = |id: &str| {
        unknown_levels += 1;
        unknown_levels <= MOST_UNKNOWN_LEVELS && id.len() <= LONGEST_ID
    };
    let bad_wins = progress.keep_wins(|name, win| {
        let (_, id) = split_name(name);
        match games.get(id) {
            Some(game) => is_possible_win(win, game.card().stars.most),
            None => is_possible_win(win, u8::MAX) && has_room_for_unknown(id),
        }
    });
    let bad_scores = progress.keep_scores(|id, score| match games.get(id) {
        Some(game) => is_possible_score(score, game.extras().most_points),
        None => is_possible_score(score, u32::MAX) && has_room_for_unknown(id),
    });
    Ok(bad_wins + bad_scores)
}

fn is_possible_win(win: Win, most_stars: u8) -> bool {
    (1..=MAX_TICKS).contains(&win.ticks) && win.stars <= most_stars
}

fn is_possible_score(score: BestScore, most_points: u32) -> bool {
    score.best <= most_points && score.best_of_seed <= score.best && score.seed <= LATEST_SEED
}
