//! Reads a tuning file, in which each kind of enemy is a key among the other keys. Nothing here
//! changes when an enemy or a number is added.
//!
//! serde's `flatten` could gather the enemies too, but it reads them only once the file has ended.
//! A fault in one would then name no line and no key. So this takes each enemy out as it comes, and
//! hands every other key to the reader that serde derives for [`Tuning`].

use super::tuning::EnemyTuning;
use super::{Kind, Tuning};
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;
use std::fmt;

impl Serialize for Tuning {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        // This calls the derived function of the same name, and not itself.
        Tuning::serialize(self, writer)
    }
}

impl<'de> Deserialize<'de> for Tuning {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_map(TuningVisitor)
    }
}

struct TuningVisitor;

impl<'de> Visitor<'de> for TuningVisitor {
    type Value = Tuning;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("struct Tuning")
    }

    fn visit_map<M: MapAccess<'de>>(self, file: M) -> Result<Tuning, M::Error> {
        let mut sieve = EnemySieve { file, enemies: BTreeMap::new() };
        let mut tuning = Tuning::deserialize(MapAccessDeserializer::new(&mut sieve))?;
        tuning.enemies = sieve.enemies;
        Ok(tuning)
    }
}

/// Passes on the keys of a file, except for the enemies, which it keeps.
struct EnemySieve<M> {
    file: M,
    enemies: BTreeMap<Kind, EnemyTuning>,
}

impl<'de, M: MapAccess<'de>> MapAccess<'de> for EnemySieve<M> {
    type Error = M::Error;

    fn next_key_seed<K>(&mut self, key_reader: K) -> Result<Option<K::Value>, M::Error>
    where
        K: DeserializeSeed<'de>,
    {
        while let Some(key) = self.file.next_key::<String>()? {
            let Some(kind) = Kind::named(&key) else {
                return key_reader.deserialize(key.into_deserializer()).map(Some);
            };
            if self.enemies.contains_key(&kind) {
                return Err(Error::custom(format!("duplicate field `{key}`")));
            }
            self.enemies.insert(kind, self.file.next_value()?);
        }
        Ok(None)
    }

    fn next_value_seed<V>(&mut self, value_reader: V) -> Result<V::Value, M::Error>
    where
        V: DeserializeSeed<'de>,
    {
        self.file.next_value_seed(value_reader)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::assets;
    use crate::kit::sim::json;

    fn shipped_text() -> &'static str {
        str::from_utf8(assets::bytes("assets/outpost/tuning.json").unwrap()).unwrap()
    }

    fn fault_in(text: &str) -> String {
        json::parse::<Tuning>(text.as_bytes()).err().unwrap().to_string()
    }

    #[test]
    fn a_tuning_is_written_with_the_keys_that_it_was_read_with() {
        let tuning: Tuning = json::parse(shipped_text().as_bytes()).unwrap();
        let written = serde_json::to_value(&tuning).unwrap();
        let shipped: serde_json::Value = serde_json::from_str(shipped_text()).unwrap();
        assert!(written.as_object().unwrap().keys().eq(shipped.as_object().unwrap().keys()));
    }

    #[test]
    fn a_fault_in_an_enemy_names_its_line_and_its_key() {
        let line = 1 + shipped_text().lines().position(|line| line.contains("mends")).unwrap();
        let fault = fault_in(&shipped_text().replacen("mends", "mneds", 1));
        assert!(fault.starts_with(&format!("line {line},")), "{fault}");
        assert!(fault.contains("in medic"), "{fault}");
    }

    #[test]
    fn an_unknown_key_and_a_repeated_enemy_are_refused() {
        let unknown = fault_in(&shipped_text().replace("\"medic\"", "\"medik\""));
        assert!(unknown.contains("unknown field `medik`"), "{unknown}");
        let repeated = fault_in(&shipped_text().replace("\"medic\"", "\"heavy\""));
        assert!(repeated.contains("duplicate field `heavy`"), "{repeated}");
    }
}
