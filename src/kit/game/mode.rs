//! The ways in which a level can be played.

use crate::kit::sim::{Difficulty, Fault};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

const SECONDS_IN_A_DAY: f64 = 86_400.0;

/// Keys of a game's setup, with the values that the player has chosen for them.
pub type Chosen = Map<String, Value>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mode {
    /// Addresses and the player's files have this before a level's id, so it must never change.
    pub id: &'static str,
    /// The words on its button.
    pub title: &'static str,
    pub kind: ModeKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModeKind {
    /// The level is played to be won. The setup's `difficulty` is set to this.
    Campaign(Difficulty),
    /// The level is played for a score, with no retries. The setup's `seed` is the same for
    /// everyone all day, and its key that is named as the mode's id is `true`.
    Daily {
        /// What the map says of a level that has no score yet.
        invitation: &'static str,
        /// What the map calls the best score.
        record: &'static str,
    },
}

impl Mode {
    pub const EASY: Self = Self::campaign("easy", "Easy", Difficulty::Easy);
    pub const NORMAL: Self = Self::campaign("normal", "Normal", Difficulty::Normal);
    pub const HARD: Self = Self::campaign("hard", "Hard", Difficulty::Hard);
    pub const DIFFICULTIES: [Self; 3] = [Self::EASY, Self::NORMAL, Self::HARD];

    const fn campaign(id: &'static str, title: &'static str, difficulty: Difficulty) -> Self {
        Self { id, title, kind: ModeKind::Campaign(difficulty) }
    }

    pub fn is_daily(self) -> bool {
        matches!(self.kind, ModeKind::Daily { .. })
    }

    /// Returns the name of a level in this mode, as addresses and the player's files have it.
    pub fn of(self, level: &str) -> String {
        if self == Self::NORMAL { level.into() } else { format!("{}/{level}", self.id) }
    }

    /// Finds which of a game's `modes` a setup is of.
    pub fn of_setup(modes: &[Self], setup: &Value) -> Self {
        let daily = modes.iter().rfind(|mode| mode.is_daily() && setup[mode.id] == true);
        let campaign = modes.iter().find(|mode| setup["difficulty"] == mode.id);
        daily.or(campaign).copied().unwrap_or(Self::NORMAL)
    }

    /// Makes a game's setup for this mode, with whatever else the player has `chosen`.
    pub fn setup<S: DeserializeOwned>(self, chosen: &Chosen) -> Result<S, Fault> {
        let mut setup = Map::new();
        match self.kind {
            ModeKind::Campaign(difficulty) => {
                setup.insert("difficulty".into(), serde_json::json!(difficulty));
            }
            ModeKind::Daily { .. } => {
                setup.insert(self.id.into(), true.into());
                setup.insert("seed".into(), today().into());
            }
        }
        setup.extend(chosen.clone());
        serde_json::from_value(setup.into()).map_err(|error| Fault::at("setup", error))
    }
}

/// Returns the whole days since 1970 began, in UTC.
pub fn today() -> u64 {
    (macroquad::miniquad::date::now() / SECONDS_IN_A_DAY) as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::sim::Setup;

    #[test]
    fn new_words_on_a_modes_button_change_neither_its_saves_nor_its_setup() {
        let renamed = Mode { title: "Gentle", ..Mode::EASY };
        let setup: Setup = renamed.setup(&Chosen::new()).unwrap();
        assert_eq!(setup.difficulty, Difficulty::Easy);
        assert_eq!(renamed.of("game/level"), "easy/game/level");
    }
}
