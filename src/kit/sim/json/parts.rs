//! Takes a JSON text apart, one layer at a time, with serde_json's `RawValue`.
//!
//! Each part is a slice of the original text. Unlike a `serde_json::Value`, it therefore keeps its
//! spelling, its order and its place in the file.

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::{fmt, ops::Range};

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

/// Calls `visit` with each number in `value`, which must be well formed, in the order in which they
/// are written. It reads the text once and keeps nothing, however large or deep the value is.
pub fn for_each_number<'a>(value: &'a str, mut visit: impl FnMut(&'a str)) {
    let bytes = value.as_bytes();
    let mut start = 0;
    while start < bytes.len() {
        let mut end = start + 1;
        match bytes[start] {
            b'"' => end = end_of_string(bytes, start),
            b'-' | b'0'..=b'9' => {
                while end < bytes.len() && is_part_of_a_number(bytes[end]) {
                    end += 1;
                }
                visit(&value[start..end]);
            }
            _ => {}
        }
        start = end;
    }
}

fn is_part_of_a_number(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-')
}

/// Returns the index just after the quote that closes a string.
fn end_of_string(bytes: &[u8], opening_quote: usize) -> usize {
    let mut index = opening_quote + 1;
    while bytes[index] != b'"' {
        // A backslash takes the next byte with it, since that may be a quote.
        index += if bytes[index] == b'\\' { 2 } else { 1 };
    }
    index + 1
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

/// Any JSON can be read as this, and none of it is kept. Unlike serde's `IgnoredAny`, it is read key
/// by key, so the path to a fault is known. A `Value` could take a hundred times the file's size.
pub struct Discarded;

impl<'de> Deserialize<'de> for Discarded {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(Self)
    }
}

impl<'de> Visitor<'de> for Discarded {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self, M::Error> {
        while map.next_entry::<Self, Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut list: S) -> Result<Self, S::Error> {
        while list.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_u64<E: Error>(self, _: u64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_i64<E: Error>(self, _: i64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_unit<E: Error>(self) -> Result<Self, E> {
        Ok(self)
    }
}
