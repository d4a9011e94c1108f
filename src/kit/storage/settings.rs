//! What a player has chosen: the contents of `settings.json`.

use crate::kit::sim::{Difficulty, json::Format};
use crate::kit::{gfx::Quality, input::Bindings};
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;

/// A setting that makes no sense is read as its default, so that it does not spoil the whole file.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    format: Format,
    #[serde(deserialize_with = "or_default")]
    pub quality: Quality,
    /// The most frames in a second. Without it, the display decides.
    #[serde(deserialize_with = "or_default")]
    pub frame_cap: Option<f32>,
    #[serde(deserialize_with = "or_default")]
    pub fullscreen: bool,
    /// Whether to show what each frame costs.
    #[serde(deserialize_with = "or_default")]
    pub meter: bool,
    /// The volume of the music.
    pub music: Percent<0, 100>,
    /// The volume of the sound effects.
    pub effects: Percent<0, 100>,
    /// The size of the text.
    pub text: Percent<100, 150>,
    /// How fast a game's time passes.
    pub speed: Percent<50, 100>,
    /// How fast keys and sticks move whatever they steer.
    pub sensitivity: Percent<25, 400>,
    #[serde(deserialize_with = "or_default")]
    pub no_flashes: bool,
    #[serde(deserialize_with = "or_default")]
    pub no_shake: bool,
    /// This applies to each game that is not in `difficulties`.
    #[serde(deserialize_with = "or_default")]
    difficulty: Difficulty,
    /// The key is a game's name.
    #[serde(deserialize_with = "or_default")]
    difficulties: BTreeMap<String, Difficulty>,
    #[serde(deserialize_with = "or_default")]
    pub bindings: Bindings,
    /// The games' own settings, and any keys that a later version has added.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

impl Settings {
    pub fn difficulty_of(&self, game: &str) -> Difficulty {
        self.difficulties.get(game).copied().unwrap_or(self.difficulty)
    }

    /// Each game has its own, so that a change in one never hides a run that is waiting in another.
    pub fn set_difficulty(&mut self, game: &str, difficulty: Difficulty) {
        self.difficulties.insert(game.into(), difficulty);
    }

    /// Returns whether one of a game's own settings is on. Each is off at first.
    pub fn is_on(&self, key: &str) -> bool {
        self.others.get(key).and_then(serde_json::Value::as_bool).unwrap_or(false)
    }

    /// Turns one of a game's own settings on or off.
    pub fn turn(&mut self, key: &str, on: bool) {
        self.others.insert(key.into(), on.into());
    }
}

/// A percentage from `LEAST` to `MOST`, which is 100 by default. A number in the file that is
/// outside those limits is read as the nearer limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Percent<const LEAST: u16, const MOST: u16>(pub u16);

impl<const LEAST: u16, const MOST: u16> Percent<LEAST, MOST> {
    /// Returns the percentage as a factor, which is 1 for 100%.
    pub fn share(self) -> f32 {
        let Self(percent) = self;
        f32::from(percent) / 100.0
    }
}

impl<const LEAST: u16, const MOST: u16> Default for Percent<LEAST, MOST> {
    fn default() -> Self {
        Self(100)
    }
}

impl<'de, const LEAST: u16, const MOST: u16> Deserialize<'de> for Percent<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let found: Option<f32> = or_default(reader)?;
        let Some(found) = found else { return Ok(Self::default()) };
        let percent = found.round() as u16;
        Ok(Self(percent.clamp(LEAST, MOST)))
    }
}

/// Reads any JSON value, and returns `T`'s default if the value is not a `T`.
fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    reader: D,
) -> Result<T, D::Error> {
    let value = serde_json::Value::deserialize(reader)?;
    Ok(serde_json::from_value(value).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_bad_setting_leaves_the_others() {
        let text = r#"{"format": 1, "meter": true, "quality": "best", "frame_cap": 360,
            "music": 40.0, "effects": "loud", "speed": -3, "text": 1e9, "bindings": 7}"#;
        let read: Settings = serde_json::from_str(text).unwrap();
        assert!(read.meter);
        assert_eq!(read.quality, Quality::Auto);
        assert_eq!(read.frame_cap, Some(360.0));
        assert_eq!(read.music, Percent(40));
        assert_eq!(read.effects, Percent(100));
        assert_eq!(read.speed, Percent(50));
        assert_eq!(read.text, Percent(150));
    }
}

#[test]
fn a_games_difficulty_is_its_own_and_starts_from_the_one_for_all() {
    let mut settings: Settings =
        serde_json::from_str(r#"{"format": 1, "difficulty": "hard"}"#).unwrap();
    settings.set_difficulty("cats", Difficulty::Easy);

    let saved: Settings = serde_json::from_value(serde_json::json!(settings)).unwrap();
    assert_eq!(saved.difficulty_of("cats"), Difficulty::Easy);
    assert_eq!(saved.difficulty_of("dogs"), Difficulty::Hard);
}
