//! Reads the JSON that people write, with faults that name the line, the key and the cause.

use super::Fault;
use schemars::JsonSchema;
use serde::de::{self, DeserializeOwned, Deserializer, value::MapAccessDeserializer};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use std::{fmt, marker::PhantomData};

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    let text = str::from_utf8(bytes).map_err(|error| {
        Fault::at(format!("byte {}", error.valid_up_to()), "not UTF-8 text; save the file as UTF-8")
    })?;
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text) {
        Err(error) if error.to_string().starts_with("invalid type: floating point") => {
            let text = without_needless_points(text);
            serde_json::from_str(&text).map_err(|error| explain(&text, &error))
        }
        read => read.map_err(|error| explain(text, &error)),
    }
}

/// JSON has one kind of number, but serde will not take `3.0` or `3e0` as a count. This writes each
/// as `3`, padded so that what follows keeps its column.
fn without_needless_points(text: &str) -> String {
    let (mut quoted, mut escaped) = (false, false);
    let is_numeric = |letter: char| "0123456789.+-eE".contains(letter);
    let piece = |piece: &str| {
        let (number, end) = piece.split_at(piece.trim_end_matches(|it| !is_numeric(it)).len());
        let value = serde_json::from_str::<f64>(number).ok().filter(|_| !quoted);
        let whole = value.filter(|value| value.fract() == 0.0 && value.abs() < 1e15);
        escaped &= number.is_empty();
        quoted ^= end == "\"" && !escaped;
        escaped = end == "\\" && !escaped;
        whole.map_or(piece.into(), |whole| format!("{:>1$}{end}", whole as i64, number.len()))
    };
    text.split_inclusive(|letter| !is_numeric(letter)).map(piece).collect()
}

/// serde's message, with what it calls Rust's types put in plain words.
fn in_plain_words(message: &str) -> String {
    let (start, expected) = message.rsplit_once("expected ").unwrap_or((message, ""));
    let plain = match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number from 0 up",
        "i8" | "i16" | "i32" => "a whole number, and not a huge one",
        "f32" | "f64" => "a number",
        "struct Vec2" | "struct IVec2" => "[x, y]",
        "struct Vec3" => "[x, y, z]",
        _ => return message.into(),
    };
    format!("{start}expected {plain}")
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
        (Category::Data, _) => (line, in_plain_words(message)),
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

/// Declares the struct of a file that people write. It takes a `$schema` key, and no unknown one.
macro_rules! data_file {
    ($(#[$about:meta])* pub struct $name:ident { $($keys:tt)* }) => {
        $(#[$about])*
        #[derive(Clone, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            /// Where a text editor finds this help.
            #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
            _schema: Option<String>,
            $($keys)*
        }
    };
}

/// The same for a level, with the keys that every level has.
macro_rules! level_file {
    ($(#[$about:meta])* pub struct $name:ident { $($keys:tt)* }) => {
        $crate::kit::sim::json::data_file! {
            $(#[$about])*
            pub struct $name {
                /// Always 1.
                #[schemars(with = "u32", range(min = 1, max = 1))]
                format: $crate::kit::sim::json::Format,
                /// The game that it is for.
                game: String,
                /// Shown to the player. By default, the file's name.
                #[serde(skip_serializing_if = "Option::is_none")]
                pub name: Option<String>,
                /// Its place among the shipped levels. By default, the last.
                #[serde(skip_serializing_if = "Option::is_none")]
                order: Option<f32>,
                /// Its road on the map.
                #[serde(skip_serializing_if = "Option::is_none")]
                chapter: Option<String>,
                $($keys)*
            }
        }
    };
}

pub(crate) use {data_file, level_file};

/// For `skip_serializing_if`, so that a file says only what it must.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Stands for a `Vec2` in a schema, as in `#[schemars(with = "Xy")]`.
pub type Xy = [f32; 2];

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
        match u32::deserialize(reader)? {
            Self::VERSION => Ok(Self),
            other => Err(de::Error::custom(format!(
                "this version reads format {}, not {other}; the file may be from a newer one",
                Self::VERSION
            ))),
        }
    }
}

/// The name of something that is built in, or the thing itself written out.
#[derive(Clone, Debug, Serialize, JsonSchema)]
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_may_have_a_point_and_a_text_is_left_alone() {
        let text =
            r#"[3.0, "1.0 \" 2.0 \\", 4e1, -2.00, 0.5, "\u00e9 5.0", 18446744073709551615, true]"#;
        let read: (u8, String, u32, i16, f32, String, u64, bool) = parse(text.as_bytes()).unwrap();
        assert_eq!(read, (3, r#"1.0 " 2.0 \"#.into(), 40, -2, 0.5, "é 5.0".into(), u64::MAX, true));
        let fault = parse::<[u32; 2]>(b"[1.00,\n 2.5]").unwrap_err().to_string();
        assert!(fault.starts_with("line 2, column 4") && fault.contains("whole number"), "{fault}");
    }
}
