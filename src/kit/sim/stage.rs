//! Everything that is settled before a run starts.

use super::{Fault, Rules, in_range, json::Format};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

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
    /// The name of the levels that it is among, on the map.
    pub chapter: Option<String>,
    inputs: Option<IgnoredAny>,
}

impl Header {
    pub fn is_replay(&self) -> bool {
        self.inputs.is_some()
    }
}

pub struct Stage<R: Rules> {
    pub level: R::Level,
    pub tuning: R::Tuning,
    pub setup: R::Setup,
    pub rules: R,
}

impl<R: Rules> Stage<R> {
    pub fn new(level: R::Level, tuning: R::Tuning, setup: R::Setup) -> Result<Self, Fault> {
        check_numbers("tuning", &serde_json::to_value(&tuning).map_err(Fault::new)?)?;
        let rules = R::new(&level, &tuning, &setup)?;
        Ok(Self { level, tuning, setup, rules })
    }
}

/// Tuning arrives in replays too, so it is bounded here, once, and no sim need fear an overflow.
fn check_numbers(place: &str, value: &Value) -> Result<(), Fault> {
    match value {
        Value::Object(keys) => {
            keys.iter().try_for_each(|(key, value)| check_numbers(&format!("{place}.{key}"), value))
        }
        Value::Array(items) => items.iter().try_for_each(|item| check_numbers(place, item)),
        _ => value.as_f64().map_or(Ok(()), |number| in_range(place, "it", number, 0.0..=10_000.0)),
    }
}
