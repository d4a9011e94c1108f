//! The ways in which a level can be played.

use crate::kit::sim::{Difficulty, Fault, parse_setup};
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Campaign(Difficulty),
    /// For a score, on normal, with a seed that is the same for everyone all day.
    Endless,
}

impl Mode {
    pub const USUAL: Self = Self::Campaign(Difficulty::Normal);
    pub const ALL: [Self; 4] = [
        Self::Campaign(Difficulty::Easy),
        Self::USUAL,
        Self::Campaign(Difficulty::Hard),
        Self::Endless,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Campaign(difficulty) => ["Easy", "Normal", "Hard"][difficulty as usize],
            Self::Endless => "Endless",
        }
    }

    /// The name of a level played in this mode, as a target and in the player's files.
    pub fn of(self, level: &str) -> String {
        match self {
            Self::USUAL => level.into(),
            _ => format!("{}/{level}", self.title().to_lowercase()),
        }
    }

    pub fn setup<S: DeserializeOwned>(self, chosen: &[(String, String)]) -> Result<S, Fault> {
        let pair = |key: &str, value: String| (key.to_string(), value);
        let own = match self {
            Self::Campaign(_) => vec![pair("difficulty", self.title().to_lowercase())],
            Self::Endless => {
                vec![pair("endless", "true".into()), pair("seed", today().to_string())]
            }
        };
        parse_setup(&[&own, chosen].concat())
    }
}

/// Whole days since 1970 began, in UTC.
pub fn today() -> u64 {
    (macroquad::miniquad::date::now() / 86_400.0) as u64
}
