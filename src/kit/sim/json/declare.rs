//! The macros and types with which a game declares what its JSON files hold.

use schemars::JsonSchema;
use serde::de::{self, Deserializer, MapAccess, Visitor, value::MapAccessDeserializer};
use serde::{Deserialize, Serialize, Serializer};
use std::{fmt, marker::PhantomData};

/// Declares the struct of a file that people write. The file may have a `$schema` key, and any key
/// that the struct lacks is refused. Doc comments on its fields become a text editor's help.
macro_rules! data_file {
    ($(#[$about:meta])* pub struct $name:ident { $($keys:tt)* }) => {
        $(#[$about])*
        #[derive(Clone, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            /// Where a text editor finds this help.
            #[serde(rename = "$schema")]
            #[serde(skip_serializing_if = "crate::kit::sim::json::is_absent_or_local")]
            _schema: Option<String>,
            $($keys)*
        }
    };
}

/// Declares the struct of a level file. It is a [`data_file`] with the keys that every level has.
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

/// Name this in `skip_serializing_if` to leave a key out of a file while it has its default value.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Returns whether a `$schema` is missing, or is a full path. A replay must not pass that on.
pub fn is_absent_or_local(schema: &Option<String>) -> bool {
    let Some(path) = schema else { return true };
    let is_full = path.starts_with(['/', '\\']) || path.contains(':');
    is_full && !path.starts_with("http")
}

/// Stands for a `Vec2`, which has no schema of its own, as in `#[schemars(with = "Xy")]`.
pub type Xy = [f32; 2];

/// The value of a file's `format` key. Reading it refuses any version but [`Format::VERSION`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Format;

impl Format {
    pub const VERSION: u32 = 1;
}

impl Serialize for Format {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        writer.serialize_u32(Self::VERSION)
    }
}

impl<'de> Deserialize<'de> for Format {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let found = u32::deserialize(reader)?;
        if found != Self::VERSION {
            return Err(de::Error::custom(format!(
                "this version reads format {}, not {found}; the file may be from a newer one",
                Self::VERSION
            )));
        }
        Ok(Self)
    }
}

/// The name of something that is built in, or the thing itself written out.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum NameOr<T> {
    Name(String),
    Inline(T),
}

// This is not derived, because serde's `untagged` loses the place and cause of a fault inside `T`.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for NameOr<T> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(NameOrVisitor(PhantomData))
    }
}

/// Tells serde to read a string as a name, and an object as a `T`.
struct NameOrVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for NameOrVisitor<T> {
    type Value = NameOr<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name or an object")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
        Ok(NameOr::Name(name.into()))
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Self::Value, M::Error> {
        let inline = T::deserialize(MapAccessDeserializer::new(map))?;
        Ok(NameOr::Inline(inline))
    }
}
