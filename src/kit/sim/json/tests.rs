//! Tests of what `json::parse` accepts, and of how it words what it refuses.

use super::{Format, parse};
use glam::Vec2;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Room {
    format: Format,
    name: String,
    doors: Vec<Door>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "the tests only see how it is refused")]
struct Door {
    at: Vec2,
    locks: u8,
}

fn fault_of(text: &str) -> String {
    parse::<Room>(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_count_may_be_written_with_a_point_or_an_exponent() {
    let counts: Vec<i16> = parse(b"[3.0, 4e1, -2.00, 7]").unwrap();
    assert_eq!(counts, [3, 40, -2, 7]);

    let repeated: BTreeMap<String, u8> = parse(br#"{"b": 1.0, "a": 2.0, "b": 3.0}"#).unwrap();
    assert_eq!(repeated["b"], 3);
}

#[test]
fn rewriting_a_count_leaves_strings_fractions_and_huge_numbers_alone() {
    let text = r#"[3.0, "1.0 \" 2.0 \\", 0.5, "\u00e9 5.0", 18446744073709551615, true]"#;
    let read: (u8, String, f32, String, u64, bool) = parse(text.as_bytes()).unwrap();
    assert_eq!(read, (3, r#"1.0 " 2.0 \"#.into(), 0.5, "é 5.0".into(), u64::MAX, true));
}

#[test]
fn a_byte_order_mark_is_skipped() {
    let room: Room = parse("\u{feff}{\"name\": \"hall\"}".as_bytes()).unwrap();
    assert_eq!(room.name, "hall");
}

#[test]
fn a_good_file_keeps_the_spelling_of_its_numbers() {
    let value: serde_json::Value = parse(b"[3.0]").unwrap();
    assert_eq!(value.to_string(), "[3.0]");
}

#[test]
fn a_fault_keeps_its_column_after_a_count_has_been_rewritten() {
    let fault = parse::<[u32; 2]>(b"[1.00, 2.5]").unwrap_err().to_string();
    assert!(fault.starts_with("line 1, column 10, in [1]: "), "{fault}");
    assert!(fault.contains("whole number"), "{fault}");
}

#[test]
fn a_wrong_value_is_named_by_its_key() {
    let cases = [
        (r#"{"doors": [{"at": [1, "2"]}]}"#, "in doors[0].at[1]: invalid type: string"),
        (r#"{"doors": [{"at": {}}]}"#, "in doors[0].at: invalid type: map, expected [x, y]"),
        (r#"{"doors": [{"at": [1]}]}"#, "in doors[0].at: invalid length 1"),
        (r#"{"doors": [{"locks": 300}]}"#, "in doors[0].locks: invalid value"),
        (r#"{"doors": [{"locks": 30}]}"#, "in doors[0]: missing field `at`"),
        (r#"{"doors": [{"lokcs": 30}]}"#, "in doors[0]: unknown field `lokcs`"),
        (r#"{"format": 2, "name": ""}"#, "in format: this version reads format 1"),
        (r#"{"format": 2 }"#, "in format: this version reads format 1"),
    ];
    for (text, expected) in cases {
        let fault = fault_of(text);
        assert!(fault.contains(expected), "{text} gave {fault}");
    }
}

#[test]
fn broken_json_is_explained_in_plain_words() {
    let cases = [
        ("{// hello\n}", "does not allow comments"),
        ("{'name': 1}", "straight double quotes"),
        (r#"{"name": "",}"#, "trailing comma"),
        (r#"{"format": 1.0, "name": "",}"#, "trailing comma"),
        ("{\"name\": \"hall\n}", "line 1, in name: a text has no closing quote"),
        (r#"{"doors": [{"at": [1, 2, 3]}]}"#, "the list has too many items"),
        (r#"{"doors": [{"at": [1, "#, "the file is cut short"),
        ("{} 3", "trailing characters, at '3'"),
        ("{\0}\0", "not UTF-8"),
    ];
    for (text, expected) in cases {
        let fault = fault_of(text);
        assert!(fault.contains(expected), "{text} gave {fault}");
    }
}

#[test]
fn a_file_of_nothing_but_brackets_is_refused_without_overflowing_the_stack() {
    let text = "[".repeat(100_000) + &"]".repeat(100_000);
    assert!(fault_of(&text).contains("invalid type"));
}

#[test]
fn a_long_key_or_value_is_quoted_in_part_and_what_was_expected_in_full() {
    let long = "long ".repeat(20_000);
    let cases = [
        (format!(r#"{{"{long}": 1}}"#), "expected one of `format`, `name`, `doors`"),
        (format!(r#"{{"doors": [{{"locks": "{long}"}}]}}"#), "a whole number from 0 to 255"),
    ];
    for (text, ending) in cases {
        let fault = fault_of(&text);
        assert!(fault.ends_with(ending), "{fault}");
        assert!(fault.len() < 200, "{fault}");
    }
}
