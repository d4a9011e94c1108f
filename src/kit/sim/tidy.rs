//! Lays a level's JSON out as a person would: a line for each key, each row and each listed thing.
//!
//! serde_json's own pretty printer would put every number of every point on a line of its own.

use super::json::{Parts, split};
use serde_json::Value;

/// Lays out an object that `serde_json::to_string` has written.
pub fn tidy(json: &str) -> String {
    let Parts::Object(members) = split(json) else { return on_one_line(json) + "\n" };

    let mut lines = Vec::new();
    for member in members {
        let value = match split(member.value) {
            Parts::List(items) if is_tall(&member.key, &items) => on_many_lines(&items),
            _ => on_one_line(member.value),
        };
        lines.push(format!("  {}: {value}", quoted(member.key)));
    }
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

/// Returns whether each item of a list gets a line. The `rows` of a map do, so that they line up,
/// and so do objects and groups of objects. Names, numbers and points are short, and share one.
fn is_tall(key: &str, items: &[&str]) -> bool {
    let Some(first_item) = items.first() else { return false };
    match split(first_item) {
        Parts::Scalar => key == "rows",
        Parts::Object(_) => true,
        Parts::List(group) => group.iter().all(|item| matches!(split(item), Parts::Object(_))),
    }
}

fn on_many_lines(items: &[&str]) -> String {
    let lines: Vec<String> = items.iter().map(|item| on_one_line(item)).collect();
    format!("[\n    {}\n  ]", lines.join(",\n    "))
}

/// Writes a value with a space after each comma and colon, and with `3` for `3.0`.
fn on_one_line(value: &str) -> String {
    match split(value) {
        Parts::Scalar => value.trim_end_matches(".0").to_string(),
        Parts::List(items) => {
            let items: Vec<String> = items.into_iter().map(on_one_line).collect();
            format!("[{}]", items.join(", "))
        }
        Parts::Object(members) => {
            let mut pairs = Vec::new();
            for member in members {
                pairs.push(format!("{}: {}", quoted(member.key), on_one_line(member.value)));
            }
            format!("{{{}}}", pairs.join(", "))
        }
    }
}

fn quoted(key: String) -> String {
    Value::String(key).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_punctuation_inside_a_string_is_left_alone() {
        let json =
            r#"{"name":"a,\"[:1.0","at":[1.0,20.5],"rows":["{,"],"all":[{"x":10.0},{}],"n":2.0}"#;
        let tidied = r#"{
  "name": "a,\"[:1.0",
  "at": [1, 20.5],
  "rows": [
    "{,"
  ],
  "all": [
    {"x": 10},
    {}
  ],
  "n": 2
}
"#;
        assert_eq!(tidy(json), tidied);
    }

    #[test]
    fn groups_of_objects_get_a_line_each_but_points_and_names_share_one() {
        let json = r#"{"groups":[[],[{"n":1},{"n":2}]],"path":[[1,2],[3,4]],"tags":["a","b"]}"#;
        let tidied = r#"{
  "groups": [
    [],
    [{"n": 1}, {"n": 2}]
  ],
  "path": [[1, 2], [3, 4]],
  "tags": ["a", "b"]
}
"#;
        assert_eq!(tidy(json), tidied);
    }
}
