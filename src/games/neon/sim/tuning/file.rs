//! Reads the towers' keys of the tuning file. Nothing here changes when a tower is added.
//!
//! In the file, a tower's key sits among all the others: `{"gravity": 16, "gun": {...}}`. serde's
//! `flatten` could gather such keys into a map, but it would then blame every mistake in the file
//! on the last line. So [`TowerFilter`] takes the towers out as the keys go by, and lets serde read
//! the rest as usual.

use super::{TowerTuning, Tuning};
use crate::games::neon::sim::{Kind, TOWERS};
use schemars::{Schema, SchemaGenerator, json_schema};
use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// This wraps the tuning so that reading it reads the towers too.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub struct TuningFile {
    pub tuning: Tuning,
}

impl<'de> Deserialize<'de> for TuningFile {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_map(TuningVisitor)
    }
}

/// serde hands this the keys of the file's outermost object.
struct TuningVisitor;

impl<'de> Visitor<'de> for TuningVisitor {
    type Value = TuningFile;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("struct Tuning")
    }

    fn visit_map<M: MapAccess<'de>>(self, entries: M) -> Result<TuningFile, M::Error> {
        let mut filter = TowerFilter { entries, towers: BTreeMap::new() };
        let mut tuning = Tuning::deserialize(MapAccessDeserializer::new(&mut filter))?;
        tuning.towers = filter.towers;
        Ok(TuningFile { tuning })
    }
}

/// This keeps the entries of an object that are towers, and passes the others on.
struct TowerFilter<M> {
    entries: M,
    towers: BTreeMap<Kind, TowerTuning>,
}

impl<'de, M: MapAccess<'de>> MapAccess<'de> for TowerFilter<M> {
    type Error = M::Error;

    /// Reads any towers that come next, and returns the first key that is not one.
    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        key_reader: K,
    ) -> Result<Option<K::Value>, M::Error> {
        while let Some(key) = self.entries.next_key::<String>()? {
            let Some(tower) = TOWERS.iter().find(|tower| tower.kind.key() == key) else {
                let other_key = key_reader.deserialize(StrDeserializer::<M::Error>::new(&key))?;
                return Ok(Some(other_key));
            };
            if self.towers.contains_key(&tower.kind) {
                return Err(Error::custom(format!("duplicate field `{key}`")));
            }
            self.towers.insert(tower.kind, self.entries.next_value()?);
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(
        &mut self,
        value_reader: V,
    ) -> Result<V::Value, M::Error> {
        self.entries.next_value_seed(value_reader)
    }
}

/// Describes the towers' keys for `schemas/neon-tuning.json`.
pub fn towers_schema(generator: &mut SchemaGenerator) -> Schema {
    let mut properties = BTreeMap::new();
    for tower in TOWERS {
        properties.insert(tower.kind.key(), generator.subschema_for::<TowerTuning>());
    }
    json_schema!({"type": "object", "properties": properties})
}
