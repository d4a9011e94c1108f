//! How a run has gone: in the game's words for the player, and in figures for a script.

use super::Game;
use crate::kit::sim::{Outcome, Run};
use serde::Serialize;

/// What the panel after a run shows. Any of it may be left out.
#[derive(Default)]
pub struct Summary {
    /// This takes the place of "You win" or "Game over".
    pub heading: Option<&'static str>,
    /// What the run earns if it is won.
    pub stars: u8,
    /// Why the run was lost, or what the next star takes.
    pub remark: Option<&'static str>,
    pub score: Option<Score>,
    /// Lines of story, which follow a win.
    pub story: Vec<String>,
    /// What each star is for. After a win, these are listed in place of the remark.
    pub feats: Vec<Feat>,
    /// Whether what ended the run is in the upper half of the picture. The panel keeps off it.
    pub ends_high_up: bool,
}

/// One of the things that earn a star.
pub struct Feat {
    pub words: String,
    pub is_done: bool,
}

/// What a run that is played for a score has reached. The best for each level is kept.
#[derive(Clone, Copy, PartialEq)]
pub struct Score {
    /// What the points count, in the game's words.
    pub name: &'static str,
    pub points: u32,
    /// The seed of the run, since the best with each day's seed is kept too.
    pub seed: u64,
}

/// What `solve --json` and `replay --json` print. Scripts depend on these keys.
#[derive(Serialize)]
pub struct Report {
    pub outcome: Outcome,
    pub ticks: u32,
    pub hash: String,
    /// This is zero unless the run was won.
    pub stars: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// For a replay, this tells whether it ends as it did when it was recorded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub as_recorded: Option<bool>,
    /// For a challenge, this tells whether its level or its tuning has changed since it was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules_changed: Option<bool>,
}

impl Report {
    pub(super) fn of<G: Game>(run: &Run<G::Rules>, recorded_hash: Option<&str>) -> Self {
        let summary = G::summary(run);
        let hash = run.hash();
        Self {
            outcome: run.outcome(),
            ticks: run.tick(),
            stars: if run.outcome() == Outcome::Won { summary.stars } else { 0 },
            score: summary.score.map(|score| score.points),
            as_recorded: recorded_hash.map(|recorded| recorded.eq_ignore_ascii_case(&hash)),
            rules_changed: None,
            hash,
        }
    }
}
