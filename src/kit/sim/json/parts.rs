//! Takes a JSON text apart, one layer at a time, with serde_json's `RawValue`.
//!
//! Each part is a slice of the original text. Unlike a `serde_json::Value`, it therefore keeps its
//! spelling, its order and its place in the file.

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::{fmt, ops::Range};

/// Nothing is looked for below this many layers. Each layer reads its text again, so without a
/// limit a file of nothing but brackets could take hours.
pub const MOST_LAYERS: usize = 32;

/// What is directly inside a JSON value.
pub enum Parts<'a> {
    Object(Vec<Member<'a>>),
    List(Vec<&'a str>),
    /// A number, a string, `true`, `false` and `null` have nothing inside.
    Scalar,
}

/// One key of an object, with the text of its value.
pub struct Member<'a> {
    pub key: String,
    pub value: &'a str,
}

/// Returns the value that a file starts with, less the space around it. It fails on broken JSON.
pub fn root(text: &str) -> serde_json::Result<&str> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = <&RawValue>::deserialize(&mut reader)?;
    Ok(value.get())
}

/// Takes the outermost layer off `value`, which must be well formed and have no space before it.
pub fn split(value: &str) -> Parts<'_> {
    let mut reader = serde_json::Deserializer::from_str(value);
    if value.starts_with('{') {
        let members = reader.deserialize_map(MembersVisitor).unwrap_or_default();
        Parts::Object(members)
    } else if value.starts_with('[') {
        let items = Vec::<&RawValue>::deserialize(&mut reader).unwrap_or_default();
        Parts::List(items.into_iter().map(RawValue::get).collect())
    } else {
        Parts::Scalar
    }
}

/// Returns every scalar inside `value`, in the order in which they are written.
pub fn scalars(value: &str) -> Vec<&str> {
    let mut found = Vec::new();
    collect_scalars(value, MOST_LAYERS, &mut found);
    found
}

fn collect_scalars<'a>(value: &'a str, layers_left: usize, found: &mut Vec<&'a str>) {
    if layers_left == 0 {
        return;
    }
    match split(value) {
        Parts::Object(members) => {
            for member in members {
                collect_scalars(member.value, layers_left - 1, found);
            }
        }
        Parts::List(items) => {
            for item in items {
                collect_scalars(item, layers_left - 1, found);
            }
        }
        Parts::Scalar => found.push(value),
    }
}

/// Returns the bytes that `part` takes up in `text`, of which it must be a slice.
pub fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Tells serde to read an object into a `Vec`. A map would sort the keys, and drop repeated ones.
struct MembersVisitor;

impl<'de> Visitor<'de> for MembersVisitor {
    type Value = Vec<Member<'de>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            members.push(Member { key, value: value.get() });
        }
        Ok(members)
    }
}
