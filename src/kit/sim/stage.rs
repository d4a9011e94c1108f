//! Everything that is settled before a run starts.

use super::{Difficulty, Fault, Rules, in_range, json::Format, named_paths};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

/// Tuning may hold no number that is further than this from zero.
const LARGEST_TUNING_NUMBER: f64 = 10_000.0;

/// The keys that say what a file is, before any game reads the rest.
#[derive(Clone, Deserialize)]
#[serde(expecting = "a level or a replay, in { }")]
pub struct Header {
    #[serde(rename = "format")]
    _format: Format,
    pub game: String,
    pub name: Option<String>,
    /// A shipped level's place in the play order.
    pub order: Option<f32>,
    /// The name of the group of levels that it is shown with, on the game's map.
    pub chapter: Option<String>,
    /// Only a replay has this key.
    inputs: Option<IgnoredAny>,
    /// A replay with this key is a challenge.
    rules: Option<IgnoredAny>,
}

impl Header {
    pub fn is_replay(&self) -> bool {
        self.inputs.is_some()
    }

    pub fn is_challenge(&self) -> bool {
        self.is_replay() && self.rules.is_some()
    }
}

/// A level with its tuning and its setup, and the rules that were made from the three. Every
/// attempt at the level can share one stage.
pub struct Stage<R: Rules> {
    pub level: R::Level,
    pub tuning: R::Tuning,
    pub setup: R::Setup,
    pub rules: R,
    /// The level as its file has it, if that differs by the paths of the files that it names.
    written_level: Option<R::Level>,
}

impl<R: Rules> Stage<R> {
    pub fn new(level: R::Level, tuning: R::Tuning, setup: R::Setup) -> Result<Self, Fault> {
        check_tuning::<R>(&tuning)?;
        let rules = R::new(&level, &tuning, &setup)?;
        Ok(Self { level, tuning, setup, rules, written_level: None })
    }

    /// Notes how the level was written, before the paths in it were made good from any folder.
    pub fn written_as(self, level: Option<R::Level>) -> Self {
        Self { written_level: level, ..self }
    }

    /// Returns the level as a replay may hold it, with no path of this computer in it.
    pub(super) fn portable_level(&self) -> R::Level {
        let mut level = self.written_level.as_ref().unwrap_or(&self.level).clone();
        named_paths::make_portable::<R>(&mut level);
        level
    }

    /// Returns one hash of the level and the tuning.
    pub fn hash_of_rules(&self) -> String {
        super::hash(&serde_json::json!([self.level, self.tuning]).to_string())
    }

    /// Makes the same stage again, but with the `difficulty` of its setup at Easy.
    pub fn on_easy(&self) -> Result<Self, Fault> {
        let mut setup = serde_json::to_value(&self.setup).map_err(Fault::new)?;
        let Some(difficulty) = setup.get_mut("difficulty") else {
            return Err(Fault::at("setup", "it has no difficulty"));
        };
        *difficulty = serde_json::json!(Difficulty::Easy);

        let setup = serde_json::from_value(setup).map_err(|error| Fault::at("setup", error))?;
        let stage = Self::new(self.level.clone(), self.tuning.clone(), setup)?;
        Ok(stage.written_as(self.written_level.clone()))
    }
}

/// Refuses any number that is out of range. Tuning can arrive in a stranger's replay, so it is
/// checked here, once, and no game's rules need fear an overflow.
fn check_tuning<R: Rules>(tuning: &R::Tuning) -> Result<(), Fault> {
    let least = if R::TAKES_NEGATIVE_TUNING { -LARGEST_TUNING_NUMBER } else { 0.0 };
    check_numbers("tuning", &serde_json::to_value(tuning).map_err(Fault::new)?, least)
}

fn check_numbers(place: &str, value: &Value, least: f64) -> Result<(), Fault> {
    match value {
        Value::Object(members) => {
            for (key, member) in members {
                check_numbers(&format!("{place}.{key}"), member, least)?;
            }
        }
        Value::Array(items) => {
            for item in items {
                check_numbers(place, item, least)?;
            }
        }
        scalar => {
            if let Some(number) = scalar.as_f64() {
                in_range(place, "it", number, least..=LARGEST_TUNING_NUMBER)?;
            }
        }
    }
    Ok(())
}
