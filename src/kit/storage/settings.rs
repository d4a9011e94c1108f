//! What a player has chosen.

use crate::kit::sim::{Difficulty, json::Format};
use crate::kit::{gfx::Quality, input::Bindings};
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};

/// A value that makes no sense costs only itself, and not the whole file.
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
    pub music: Percent<0, 100>,
    pub effects: Percent<0, 100>,
    pub text: Percent<100, 150>,
    /// Of a game's time.
    pub speed: Percent<50, 100>,
    /// Of whatever is steered, and not pointed at.
    pub sensitivity: Percent<25, 400>,
    #[serde(deserialize_with = "or_default")]
    pub no_flashes: bool,
    #[serde(deserialize_with = "or_default")]
    pub no_shake: bool,
    /// For the games that have a choice of it.
    #[serde(deserialize_with = "or_default")]
    pub difficulty: Difficulty,
    #[serde(deserialize_with = "or_default")]
    pub bindings: Bindings,
    /// The games' own settings, and any keys that a later version has added.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

impl Settings {
    /// Returns whether one of a game's own settings is on. Each is off at first.
    pub fn is_on(&self, key: &str) -> bool {
        self.others.get(key).and_then(serde_json::Value::as_bool).unwrap_or(false)
    }

    pub fn turn(&mut self, key: &str, on: bool) {
        self.others.insert(key.into(), on.into());
    }
}

/// It is 100 by default, and is read as the nearest within its limits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Percent<const LEAST: u16, const MOST: u16>(pub u16);

impl<const LEAST: u16, const MOST: u16> Percent<LEAST, MOST> {
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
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
        Ok(found.map_or(Self::default(), |found| Self((found.round() as u16).clamp(LEAST, MOST))))
    }
}

fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    reader: D,
) -> Result<T, D::Error> {
    Ok(serde_json::from_value(Deserialize::deserialize(reader)?).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_bad_setting_leaves_the_others() {
        let text = r#"{"format": 1, "meter": true, "quality": "best", "frame_cap": 360,
            "music": 40.0, "effects": "loud", "speed": -3, "text": 1e9, "bindings": 7}"#;
        let read: Settings = serde_json::from_str(text).unwrap();
        assert_eq!((read.meter, read.quality, read.frame_cap), (true, Quality::Auto, Some(360.0)));
        assert_eq!([read.music.0, read.effects.0, read.speed.0, read.text.0], [40, 100, 50, 150]);
    }
}
