//! A page's words, which are read from `assets/lab/pages/NAME.json` and can be edited live.

use crate::kit::sim::Fault;
use serde::Deserialize;
use serde::de::{self, DeserializeOwned, IntoDeserializer};
use std::collections::BTreeMap;

pub const FOLDER: &str = "assets/lab/pages/";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub title: String,
    /// This finishes the sentence "This page assumes ...".
    pub assumes: String,
    pub steps: Vec<StepWords>,
    /// These are the captions and the names of sliders. Each key is a field of the scene's labels.
    labels: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepWords {
    /// This says which of the scene's steps the words are for. It is never shown.
    name: String,
    pub heading: String,
    /// This is one sentence on what to see.
    pub see: String,
    /// These lines have slots for the scene's numbers, as `formula.rs` describes.
    pub formula: Vec<String>,
    /// This finishes the sentence "Try: ...".
    #[serde(rename = "try")]
    pub to_try: String,
    /// These name the step's own lines of source, as `source.rs` describes.
    pub code: Vec<String>,
}

impl Words {
    /// Fails unless the file has exactly these steps, in this order.
    pub(super) fn check_steps(&self, expected: &[String]) -> Result<(), Fault> {
        let found: Vec<&str> = self.steps.iter().map(|step| step.name.as_str()).collect();
        if found == expected {
            return Ok(());
        }
        let cause = format!("their names must be {expected:?}, in that order, but are {found:?}");
        Err(Fault::at("steps", cause))
    }

    /// Fills a scene's own struct with the labels. It fails if one is missing, or is unknown.
    pub(super) fn labels<Labels: DeserializeOwned>(&self) -> Result<Labels, Fault> {
        let map = self.labels.clone().into_deserializer();
        Labels::deserialize(map).map_err(|error: de::value::Error| Fault::at("labels", error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Labels {
        sun: String,
    }

    fn words(step_names: &[&str], labels: Value) -> Words {
        let step = |name| json!({"name": name, "heading": "", "see": "", "formula": [], "try": "", "code": []});
        let steps: Vec<Value> = step_names.iter().map(step).collect();
        let file = json!({"title": "", "assumes": "", "steps": steps, "labels": labels});
        serde_json::from_value(file).unwrap()
    }

    #[test]
    fn a_step_that_is_missing_extra_renamed_or_moved_is_refused() {
        let expected = ["rise".to_string(), "set".to_string()];
        assert_eq!(words(&["rise", "set"], json!({})).check_steps(&expected), Ok(()));

        let mistakes: [&[&str]; 5] =
            [&[], &["rise"], &["rise", "set", "set"], &["rise", "sit"], &["set", "rise"]];
        for names in mistakes {
            let fault = words(names, json!({})).check_steps(&expected).unwrap_err();
            assert!(fault.is_within("steps"), "{fault}");
            assert!(fault.to_string().contains(r#"must be ["rise", "set"]"#), "{fault}");
        }
    }

    #[test]
    fn a_label_that_is_missing_or_unknown_is_named() {
        let labels: Labels = words(&[], json!({"sun": "Sol"})).labels().unwrap();
        assert_eq!(labels.sun, "Sol");

        let missing = words(&[], json!({})).labels::<Labels>().unwrap_err();
        assert_eq!(missing.to_string(), "labels: missing field `sun`");

        let unknown = words(&[], json!({"sun": "", "moon": ""})).labels::<Labels>().unwrap_err();
        assert!(unknown.to_string().starts_with("labels: unknown field `moon`"), "{unknown}");
    }
}
