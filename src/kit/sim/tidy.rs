//! Lays a level out as a person would: a line for each key, each row and each thing in a list.

/// `json` is an object as serde writes it, with no spaces.
pub fn tidy(json: &str) -> String {
    let entry = |entry: &str| {
        let (key, value) = entry.split_once(':').unwrap_or_default();
        let is_tall = key == "\"rows\"" || key == "\"waves\"" || value.starts_with("[{");
        let value = if is_tall { block(value, "    ", spaced) } else { spaced(value) };
        format!("{key}: {value}")
    };
    block(json, "  ", entry) + "\n"
}

/// A list or an object with each of its items on a line.
fn block(json: &str, indent: &str, write: impl Fn(&str) -> String) -> String {
    let (inner, mut depth, mut start) = (&json[1..json.len() - 1], 0, 0);
    let mut text = json[..1].to_string();
    for (index, letter) in unquoted(inner).chain([(inner.len(), ',')]) {
        depth += i32::from("[{".contains(letter)) - i32::from("]}".contains(letter));
        if letter == ',' && depth == 0 {
            let comma = if start > 0 { "," } else { "" };
            text += &format!("{comma}\n{indent}{}", write(&inner[start..index]));
            start = index + 1;
        }
    }
    format!("{text}\n{}{}", &indent[2..], &json[json.len() - 1..])
}

/// On one line, with a space after each comma and colon, and `3` for `3.0`.
fn spaced(json: &str) -> String {
    let (mut text, mut start) = (String::new(), 0);
    for (index, letter) in unquoted(json).filter(|(_, letter)| ",:]}".contains(*letter)) {
        text += json[start..index].trim_end_matches(".0");
        text.extend([letter].into_iter().chain(",:".contains(letter).then_some(' ')));
        start = index + 1;
    }
    text + json[start..].trim_end_matches(".0")
}

/// Each letter that is not in a text, with its place.
fn unquoted(json: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut quoted, mut escaped) = (false, false);
    json.char_indices().filter(move |&(_, letter)| {
        quoted ^= letter == '"' && !escaped;
        escaped = letter == '\\' && !escaped;
        !quoted
    })
}

#[test]
fn the_marks_inside_a_text_are_left_alone() {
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
