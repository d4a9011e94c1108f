//! JSON that the program wrote, read so that a missing key fails the test.
//!
//! Indexing a `serde_json::Value` gives `null` for a missing key. Two missing keys are then equal,
//! and a missing number is less than any limit, so a test could pass on an empty object.

use serde::de::DeserializeOwned;
use serde_json::Value;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Json {
    pub value: Value,
}

impl Json {
    #[track_caller]
    pub fn parse(text: &str) -> Self {
        match serde_json::from_str(text) {
            Ok(value) => Self { value },
            Err(error) => panic!("not JSON ({error}): {text}"),
        }
    }

    #[track_caller]
    pub fn at(&self, key: &str) -> Self {
        match self.value.get(key) {
            Some(value) => Self { value: value.clone() },
            None => panic!("{key:?} is missing from {self}"),
        }
    }

    /// Returns the value of a key as any type that can be read from JSON.
    #[track_caller]
    pub fn read<T: DeserializeOwned>(&self, key: &str) -> T {
        match serde_json::from_value(self.at(key).value) {
            Ok(value) => value,
            Err(error) => panic!("{key:?} is wrong ({error}) in {self}"),
        }
    }

    #[track_caller]
    pub fn text(&self, key: &str) -> String {
        self.read(key)
    }

    #[track_caller]
    pub fn count(&self, key: &str) -> u64 {
        self.read(key)
    }

    #[track_caller]
    pub fn number(&self, key: &str) -> f64 {
        self.read(key)
    }

    #[track_caller]
    pub fn is(&self, key: &str) -> bool {
        self.read(key)
    }

    #[track_caller]
    pub fn list(&self, key: &str) -> Vec<Self> {
        let values: Vec<Value> = self.read(key);
        values.into_iter().map(|value| Self { value }).collect()
    }
}

/// This lets a test compare with what `json!` makes.
impl PartialEq<Value> for Json {
    fn eq(&self, other: &Value) -> bool {
        self.value == *other
    }
}

impl fmt::Display for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.value.fmt(formatter)
    }
}

#[test]
#[should_panic(expected = "\"triangles\" is missing")]
fn a_missing_key_fails_the_test() {
    Json::parse(r#"{"draw_calls": 3}"#).count("triangles");
}

#[test]
#[should_panic(expected = "\"triangles\" is wrong")]
fn null_is_not_a_number() {
    Json::parse(r#"{"triangles": null}"#).count("triangles");
}
