//! Reads the JSON that people write, with faults that name the line, the key and the cause.
//!
//! serde_json does all of the reading, and a good file takes one call of it. The rest of this
//! folder runs only when that call fails.

mod declare;
mod explain;
mod parts;
#[cfg(test)]
mod tests;

pub use declare::{Format, NameOr, Xy, is_absent_or_local, is_default};
pub(crate) use declare::{data_file, level_file};
pub(super) use parts::{Parts, split};

use super::Fault;
use explain::{NOT_UTF8, data_fault, syntax_fault};
use serde::de::DeserializeOwned;

/// Some text editors put this invisible character at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Below this size, an `f64` holds every whole number exactly.
const EXACT_LIMIT: f64 = 1e15;

/// Reads a file's bytes as a `T`. The fault does not name the file, so the caller should add that.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    let text = as_text(bytes)?;
    let first_error = match serde_json::from_str(text) {
        Ok(value) => return Ok(value),
        Err(error) if error.is_data() => error,
        Err(error) => return Err(syntax_fault(text, &error)),
    };

    // JSON has one kind of number, but serde will not take `3.0` as a count. The numbers are
    // rewritten only after a failure, because a saved run's seal depends on how they are spelled.
    let text = with_plain_whole_numbers(text)?;
    let second_error = match serde_json::from_str(&text) {
        Ok(value) => return Ok(value),
        Err(error) => error,
    };

    let error = furthest(first_error, second_error);
    if error.is_data() {
        Err(data_fault(&text, &error, has_wrong_data::<T>))
    } else {
        Err(syntax_fault(&text, &error))
    }
}

fn as_text(bytes: &[u8]) -> Result<&str, Fault> {
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text.trim_start_matches(BYTE_ORDER_MARK)),
        Err(error) => Err(Fault::at(format!("byte {}", error.valid_up_to()), NOT_UTF8)),
    }
}

/// Rewrites each number such as `3.0` or `3e0` as `3`. Spaces take up the slack, so that a fault
/// further on is still reported in the column where the file has it.
fn with_plain_whole_numbers(text: &str) -> Result<String, Fault> {
    let root = parts::root(text).map_err(|error| syntax_fault(text, &error))?;

    let mut rewritten = String::new();
    let mut copied_to = 0;
    parts::for_each_number(root, |spelling| {
        let Some(number) = disguised_whole_number(spelling) else { return };
        let span = parts::span(text, spelling);
        rewritten += &text[copied_to..span.start];
        rewritten += &format!("{number:>width$}", width = span.len());
        copied_to = span.end;
    });
    rewritten += &text[copied_to..];
    Ok(rewritten)
}

/// Returns the value of a whole number that is written with more than plain digits.
fn disguised_whole_number(spelling: &str) -> Option<i64> {
    if spelling.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let number: f64 = spelling.parse().ok()?;
    if number.fract() == 0.0 && number.abs() < EXACT_LIMIT { Some(number as i64) } else { None }
}

/// Picks the error that is further into the file. If the second reading stopped sooner than the
/// first, it was the rewriting that it tripped over, and not a mistake of the file's.
fn furthest(first: serde_json::Error, second: serde_json::Error) -> serde_json::Error {
    let first_position = (first.line(), first.column());
    let second_position = (second.line(), second.column());
    if first_position > second_position { first } else { second }
}

/// Returns whether `text` holds something that a `T` cannot take, as opposed to broken JSON.
fn has_wrong_data<T: DeserializeOwned>(text: &str) -> bool {
    serde_json::from_str::<T>(text).is_err_and(|error| error.is_data())
}
