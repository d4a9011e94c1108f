//! What is chosen before a run: the difficulty, and the seed for its random numbers.

use super::Fault;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

/// The usual setup. A game with more to choose has a type of its own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub difficulty: Difficulty,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// A tuning number with a value for each difficulty.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ByDifficulty {
    easy: f32,
    normal: f32,
    hard: f32,
}

impl ByDifficulty {
    pub fn at(self, difficulty: Difficulty) -> f32 {
        match difficulty {
            Difficulty::Easy => self.easy,
            Difficulty::Normal => self.normal,
            Difficulty::Hard => self.hard,
        }
    }
}

/// Builds a game's setup from `KEY=VALUE` pairs. Keys left out keep their defaults.
pub fn parse_setup<S: DeserializeOwned>(pairs: &[(String, String)]) -> Result<S, Fault> {
    let mut object = Map::new();
    for (key, text) in pairs {
        // `7` and `true` are read as JSON. A bare word such as `hard` is taken as a string.
        let value = serde_json::from_str(text).unwrap_or_else(|_| Value::from(text.as_str()));
        object.insert(key.clone(), value);
    }
    serde_json::from_value(Value::Object(object)).map_err(|error| Fault::at("setup", error))
}
