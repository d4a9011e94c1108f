//! Reads the JSON that people write, with faults that name the line, the key and the cause.

use super::Fault;
use serde::de::{self, DeserializeOwned, Deserializer, value::MapAccessDeserializer};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use std::{fmt, marker::PhantomData};

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    let text = str::from_utf8(bytes).map_err(|error| {
        Fault::at(format!("byte {}", error.valid_up_to()), "not UTF-8 text; save the file as UTF-8")
    })?;
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(text).map_err(|error| explain(text, &error))
}

/// The key that a JSON text has reached where it breaks off. Tracking keys while reading each of
/// our types would say the same, and make the web build much larger.
fn key_at_end(text: &str) -> String {
    let read = serde_path_to_error::deserialize::<_, serde_json::Value>(
        &mut serde_json::Deserializer::from_str(text),
    );
    read.err()
        .map_or(String::new(), |error| error.path().to_string().trim_end_matches(['?', '.']).into())
}

fn explain(text: &str, error: &serde_json::Error) -> Fault {
    let (line, column) = (error.line(), error.column());
    let message = error.to_string();
    let message = message.trim_end_matches(&format!(" at line {line} column {column}"));
    let offset: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let (before, after) =
        text.split_at(text.floor_char_boundary(offset + column.saturating_sub(1)));
    let found = after.chars().next();
    // A value that is refused once it has been read is reported just past its end.
    let past = error.is_data()
        && !message.starts_with("missing field")
        && found.is_none_or(|found| found.is_whitespace() || ",]}".contains(found));
    let within = before.trim_end().strip_suffix(|last| past && !":,[".contains(last));
    let within = within.unwrap_or(before);
    // Most of a number is a whole number too, so the text has to break off at its very start.
    let key = match within.trim_end_matches(|letter: char| "0123456789.-".contains(letter)) {
        start if error.is_data() && start.len() < within.len() => key_at_end(&format!("{start}-")),
        _ => key_at_end(within),
    };
    let (line, cause) = match (error.classify(), found) {
        (Category::Eof, _) => (line, format!("the file is cut short ({message})")),
        (Category::Data, _) => {
            (line, message.replace("struct Vec2", "[x, y]").replace("struct Vec3", "[x, y, z]"))
        }
        // serde calls a number that ends with the file invalid, not unfinished.
        _ if after.len() <= 1
            && serde_json::from_str::<de::IgnoredAny>(&format!("{text}0"))
                .is_err_and(|error| error.is_eof()) =>
        {
            (line, "the file is cut short, in a number".into())
        }
        _ if column == 0 && message.starts_with("control character") => {
            (line - 1, "a text has no closing quote (\")".into())
        }
        (_, Some('/' | '#')) => (line, "JSON does not allow comments".into()),
        (_, Some('\'' | '“' | '”' | '‘' | '’')) => {
            (line, "JSON needs straight double quotes (\")".into())
        }
        (_, Some(']' | '}')) if before.trim_end().ends_with(',') => {
            (line, "JSON does not allow a trailing comma".into())
        }
        (_, Some('\0')) => (line, "not UTF-8 text; save the file as UTF-8".into()),
        _ if message == "trailing characters" && !key.is_empty() => {
            (line, "the list has too many items".into())
        }
        (_, Some(found)) => (line, format!("{message}, at {found:?}")),
        (_, None) => (line, message.into()),
    };
    let column = if column > 0 { format!(", column {column}") } else { String::new() };
    let key = if !key.is_empty() { format!(", in {key}") } else { String::new() };
    Fault::at(format!("line {line}{column}{key}"), cause)
}

/// For `deserialize_with`: a count, which may be written `3` or `3.0`.
pub fn whole<'de, D: Deserializer<'de>>(reader: D) -> Result<u32, D::Error> {
    let number = serde_json::Number::deserialize(reader)?;
    let whole = number.as_f64().filter(|&value| value == f64::from(value as u32));
    whole.map(|value| value as u32).ok_or_else(|| {
        de::Error::custom(format!("expected a whole number from 0 to {}, not {number}", u32::MAX))
    })
}

/// The `format` key. Reading it refuses any version but ours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Format;

impl Format {
    pub const VERSION: u32 = 1;
}

impl Serialize for Format {
    fn serialize<S: serde::Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        writer.serialize_u32(Self::VERSION)
    }
}

impl<'de> Deserialize<'de> for Format {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        match whole(reader)? {
            Self::VERSION => Ok(Self),
            other => Err(de::Error::custom(format!(
                "this version reads format {}, not {other}; the file may be from a newer one",
                Self::VERSION
            ))),
        }
    }
}

/// The name of something that is built in, or the thing itself written out.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum NameOr<T> {
    Name(String),
    Inline(T),
}

// Written out because serde's `untagged` would lose the place and cause of a fault inside `T`.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for NameOr<T> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        struct Either<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Either<T> {
            type Value = NameOr<T>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a name or an object")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
                Ok(NameOr::Name(name.into()))
            }

            fn visit_map<M: de::MapAccess<'de>>(self, map: M) -> Result<Self::Value, M::Error> {
                T::deserialize(MapAccessDeserializer::new(map)).map(NameOr::Inline)
            }
        }
        reader.deserialize_any(Either(PhantomData))
    }
}
