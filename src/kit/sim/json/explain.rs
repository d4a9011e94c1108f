//! Turns an error from serde_json into a fault that the file's author can act on.
//!
//! serde_json gives a line and a column, and the key is worked out from those afterwards. Reading
//! every type through `serde_path_to_error` would give the key too, but in the web build that
//! costs more code than a game's rules do.

use super::parts::{self, Discarded, Parts};
use crate::kit::sim::{Fault, excerpt};
use serde::de::IgnoredAny;
use serde_json::Error;
use serde_path_to_error::Segment;

pub const NOT_UTF8: &str = "not UTF-8 text; save the file as UTF-8";

const CUT_SHORT: &str = "is cut short. Copy or download it again";
const NEWER: &str = "is from a newer version of the game. Update the game to open it";

/// No key is looked for below this many layers. Each layer reads its text again, so without a limit
/// a file of nothing but brackets could take hours.
const MOST_LAYERS: usize = 32;

/// Each pair is an ending of one of serde's messages, and the words that take its place.
const PLAIN_WORDS: &[(&str, &str)] = &[
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected u16", "expected a whole number from 0 to 65535"),
    ("expected u32", "expected a whole number from 0 to 4294967295"),
    ("expected u64", "expected a whole number from 0 up"),
    ("expected usize", "expected a whole number from 0 up"),
    ("expected i8", "expected a whole number, and not a huge one"),
    ("expected i16", "expected a whole number, and not a huge one"),
    ("expected i32", "expected a whole number, and not a huge one"),
    ("expected f32", "expected a number"),
    ("expected f64", "expected a number"),
    ("expected struct Vec2", "expected [x, y]"),
    ("expected struct IVec2", "expected [x, y]"),
    ("expected struct Vec3", "expected [x, y, z]"),
    ("trailing characters", "the list has too many items"),
];

/// Explains good JSON that holds the wrong thing, such as an unknown key or a string for a number.
/// `has_wrong_data` says whether a text is refused in that way by the type that was being read.
pub fn data_fault(text: &str, error: &Error, has_wrong_data: fn(&str) -> bool) -> Fault {
    let mut read_so_far = &text[..text.floor_char_boundary(bytes_read(text, error))];

    // A closing bracket is to blame when its object lacks a key. But a value that is refused only
    // after it has been read is reported there too. Leaving the bracket off tells the two apart.
    let shorter = without_last_punctuation(read_so_far);
    if has_wrong_data(shorter) {
        read_so_far = shorter;
    }

    let path = path_to_value_at(text, read_so_far.len());
    let message = with_short_quotation(&bare_message(error));
    let cause = in_plain_words(&message).unwrap_or(message);
    let fault = fault(error.line(), error.column(), &path, &cause);
    let is_of_format = matches!(&path[..], [Segment::Map { key }] if key == "format");
    if is_of_format { fault.or_for_player(NEWER) } else { fault }
}

/// Explains a text that is not JSON, or that stops too soon.
pub fn syntax_fault(text: &str, error: &Error) -> Fault {
    let last_byte_read = bytes_read(text, error).saturating_sub(1);
    let (before, rest) = text.split_at(text.floor_char_boundary(last_byte_read));
    let path = path_at_end(before);
    let fault_here = |cause: &str| fault(error.line(), error.column(), &path, cause);

    let message = bare_message(error);
    if error.is_eof() {
        return fault_here(&format!("the file is cut short ({message})")).or_for_player(CUT_SHORT);
    }
    // serde calls a number that ends with the file invalid, when one more digit would mend it.
    if rest.len() <= 1 && is_unfinished(&format!("{text}0")) {
        return fault_here("the file is cut short, in a number").or_for_player(CUT_SHORT);
    }
    // serde counts the line break in an open string as the start of the next line.
    if error.column() == 0 && is_unfinished(&format!("{before}\"")) {
        return fault(error.line() - 1, 0, &path, "a text has no closing quote (\")");
    }

    let Some(found) = rest.chars().next() else { return fault_here(&message) };
    if let Some(cause) = common_mistake(before, found) {
        return fault_here(cause);
    }
    // With no key, the fault lies past the file's last bracket, and no list is to blame.
    if !path.is_empty()
        && let Some(cause) = in_plain_words(&message)
    {
        return fault_here(&cause);
    }
    fault_here(&format!("{message}, at {found:?}"))
}

/// Recognises the mistakes that people often make, by the character that serde stopped at.
fn common_mistake(before: &str, found: char) -> Option<&'static str> {
    let follows_comma = before.trim_end().ends_with(',');
    match found {
        '/' | '#' => Some("JSON does not allow comments"),
        '\'' | '“' | '”' | '‘' | '’' => Some("JSON needs straight double quotes (\")"),
        ']' | '}' if follows_comma => Some("JSON does not allow a trailing comma"),
        // In UTF-16, every other byte of English text is a zero.
        '\0' => Some(NOT_UTF8),
        _ => None,
    }
}

/// Makes a fault at a place such as `line 3, column 9, in walls[0].kind`.
fn fault(line: usize, column: usize, path: &[Segment], cause: &str) -> Fault {
    let mut place = format!("line {line}");
    if column > 0 {
        place += &format!(", column {column}");
    }
    for (depth, segment) in path.iter().enumerate() {
        let is_index = matches!(segment, Segment::Seq { .. });
        if depth == 0 {
            place += ", in ";
        } else if !is_index {
            place += ".";
        }
        place += &excerpt(&segment.to_string());
    }
    Fault::at(place, cause)
}

/// Returns serde's message without the line and column, which it always prints at the end.
fn bare_message(error: &Error) -> String {
    let position = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&position).to_string()
}

/// serde quotes what it has found, however long that is, and then says what it expected.
fn with_short_quotation(message: &str) -> String {
    match message.rsplit_once(", expected ") {
        Some((found, expected)) => format!("{}, expected {expected}", excerpt(found)),
        None => message.to_string(),
    }
}

fn in_plain_words(message: &str) -> Option<String> {
    for (jargon, plain) in PLAIN_WORDS {
        if let Some(start) = message.strip_suffix(jargon) {
            return Some(format!("{start}{plain}"));
        }
    }
    None
}

/// Returns how many bytes serde had read when it stopped. Its columns count bytes, not letters.
fn bytes_read(text: &str, error: &Error) -> usize {
    let earlier_lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let line_start: usize = earlier_lines.map(str::len).sum();
    line_start + error.column()
}

fn without_last_punctuation(text: &str) -> &str {
    let text = text.trim_end();
    text.strip_suffix([',', ']', '}']).unwrap_or(text).trim_end()
}

/// Returns whether `text` is good JSON as far as it goes, but stops too soon.
fn is_unfinished(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_err_and(|error| error.is_eof())
}

/// Returns the keys and indices that are still open where an unfinished text stops.
fn path_at_end(unfinished: &str) -> Vec<Segment> {
    let mut reader = serde_json::Deserializer::from_str(unfinished);
    let Err(error) = serde_path_to_error::deserialize::<_, Discarded>(&mut reader) else {
        return Vec::new();
    };
    let mut path: Vec<Segment> = error.path().iter().cloned().collect();
    // A key that is only half written is unknown.
    path.retain(|segment| !matches!(segment, Segment::Unknown));
    path
}

/// Returns the keys and indices that lead to the innermost value that touches the byte `offset`.
fn path_to_value_at(text: &str, offset: usize) -> Vec<Segment> {
    // Both ends count, since serde stops just before a wrong list, but just after a wrong number.
    let touches = |part: &str| {
        let span = parts::span(text, part);
        span.start <= offset && offset <= span.end
    };

    let mut path = Vec::new();
    let mut value = parts::root(text).unwrap_or_default();
    while path.len() < MOST_LAYERS {
        match parts::split(value) {
            Parts::Object(members) => {
                let touched = members.into_iter().find(|member| touches(member.value));
                let Some(member) = touched else { break };
                path.push(Segment::Map { key: member.key });
                value = member.value;
            }
            Parts::List(items) => {
                let Some(index) = items.iter().position(|item| touches(item)) else { break };
                path.push(Segment::Seq { index });
                value = items[index];
            }
            Parts::Scalar => break,
        }
    }
    path
}
