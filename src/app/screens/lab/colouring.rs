//! Colours a line of Rust, GLSL or JSON. Each line is read by itself, which is enough for the
//! Lab's files, since none has a string or a comment that runs over two.

use crate::kit::gfx::{Color, hex};
use crate::kit::ui::theme::TEXT;
use crate::lab::ACCENT;

const COMMENT: Color = hex(0x86b894);
const LITERAL: Color = hex(0xffc680);
const TYPE: Color = hex(0x6fdcd0);
const FUNCTION: Color = hex(0x82b8ff);

const KEYWORDS: &str = "as async attribute await break const continue crate else enum false fn \
    for highp if impl in let loop lowp match mediump mod mut precision pub return self struct \
    super true type uniform use varying where while";
/// Any other type starts with a capital.
const SMALL_TYPES: &str =
    "bool f32 f64 float i32 int ivec2 mat4 sampler2D str u32 u64 u8 usize vec2 vec3 vec4 void";

/// Splits a line into runs of one colour. Together they are the whole line.
pub fn runs(line: &str) -> Vec<(&str, Color)> {
    let mut runs = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let (length, color) = first_run(rest);
        let (run, after) = rest.split_at(length);
        runs.push((run, color));
        rest = after;
    }
    runs
}

/// Returns the length in bytes, and the colour, of the run that `code` starts with.
fn first_run(code: &str) -> (usize, Color) {
    if code.starts_with("//") {
        return (code.len(), COMMENT);
    }
    if let Some(inside) = code.strip_prefix('"') {
        let length = inside.find('"').map_or(code.len(), |closing| closing + 2);
        return (length, LITERAL);
    }

    let is_in_a_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let length = code.find(|letter| !is_in_a_word(letter)).unwrap_or(code.len());
    if length == 0 {
        return (code.ceil_char_boundary(1), TEXT);
    }
    let (word, after) = code.split_at(length);
    (length, color_of_word(word, after))
}

fn color_of_word(word: &str, after: &str) -> Color {
    let is_among = |list: &str| list.split(' ').any(|listed| listed == word);
    let is_constant = !word.contains(char::is_lowercase);
    if is_among(KEYWORDS) {
        ACCENT
    } else if is_constant || word.starts_with(|letter: char| letter.is_ascii_digit()) {
        LITERAL
    } else if is_among(SMALL_TYPES) || word.starts_with(char::is_uppercase) {
        TYPE
    } else if after.starts_with('(') {
        FUNCTION
    } else {
        TEXT
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_word_has_its_colour_and_no_letter_is_lost() {
        let line = r#"let way: Vec3 = read("a // b", 2) × x; // if π"#;
        let mut runs = runs(line);
        assert_eq!(runs.iter().map(|(run, _)| *run).collect::<String>(), line);

        runs.retain(|(_, color)| *color != TEXT);
        let expected = [
            ("let", ACCENT),
            ("Vec3", TYPE),
            ("read", FUNCTION),
            (r#""a // b""#, LITERAL),
            ("2", LITERAL),
            ("// if π", COMMENT),
        ];
        assert_eq!(runs, expected);
    }
}
