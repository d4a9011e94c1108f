//! Splits GLSL into words and signs, as its compiler sees them: with no comments, with macros
//! expanded, and without what an `#if` leaves out. A macro that takes arguments is left as it is.

use super::arithmetic::evaluate;

/// Macros are expanded to this depth at most, in case one names itself.
const DEEPEST_MACRO: usize = 8;
const TWO_LETTER_SIGNS: [&str; 6] = ["==", "!=", "<=", ">=", "&&", "||"];

/// A name, with the tokens that it stands for.
type Macro<'a> = (&'a str, Vec<&'a str>);

/// One `#if` that has not yet met its `#endif`.
struct Condition {
    /// Whether the branch that is being read counts.
    holds: bool,
    /// Whether any branch so far has.
    has_held: bool,
}

pub fn without_comments(source: &str) -> String {
    let mut code = String::new();
    let mut rest = source;
    while let Some(letter) = rest.chars().next() {
        let comment_length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(inside) = rest.strip_prefix("/*") {
            inside.find("*/").map_or(rest.len(), |length| length + "/**/".len())
        } else {
            0
        };
        code.push(if comment_length > 0 { ' ' } else { letter });
        rest = &rest[comment_length.max(letter.len_utf8())..];
    }
    code
}

/// Returns the tokens of `code`, which has no comments.
pub fn of(code: &str) -> Vec<&str> {
    let mut macros: Vec<Macro> = vec![
        ("GL_ES", vec!["1"]),
        ("GL_FRAGMENT_PRECISION_HIGH", vec!["1"]),
        ("__VERSION__", vec!["100"]),
    ];
    let mut conditions: Vec<Condition> = Vec::new();
    let mut tokens = Vec::new();

    for line in code.lines() {
        let counts = conditions.iter().all(|condition| condition.holds);
        match &split(line)[..] {
            ["#", kind @ ("if" | "ifdef" | "ifndef"), test @ ..] => {
                let holds = is_true(kind, test, &macros);
                conditions.push(Condition { holds, has_held: holds });
            }
            ["#", kind @ ("elif" | "else"), test @ ..] => {
                if let Some(condition) = conditions.last_mut() {
                    condition.holds = !condition.has_held && is_true(kind, test, &macros);
                    condition.has_held |= condition.holds;
                }
            }
            ["#", "endif", ..] => _ = conditions.pop(),
            _ if !counts => {}
            ["#", "define", name, body @ ..] if !line.contains(&format!("{name}(")) => {
                macros.push((name, body.to_vec()));
            }
            ["#", "undef", name] => macros.retain(|(defined, _)| defined != name),
            ["#", ..] => {}
            words => expand(words, &macros, 0, &mut tokens),
        }
    }
    tokens
}

fn split(line: &str) -> Vec<&str> {
    let is_of_a_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut tokens = Vec::new();
    let mut rest = line.trim_ascii_start();
    while let Some(letter) = rest.chars().next() {
        let length = if is_of_a_word(letter) {
            rest.find(|letter| !is_of_a_word(letter)).unwrap_or(rest.len())
        } else if TWO_LETTER_SIGNS.iter().any(|sign| rest.starts_with(sign)) {
            2
        } else {
            letter.len_utf8()
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_ascii_start();
    }
    tokens
}

fn expand<'a>(words: &[&'a str], macros: &[Macro<'a>], depth: usize, into: &mut Vec<&'a str>) {
    for word in words {
        match macros.iter().find(|(name, _)| name == word) {
            Some((_, body)) if depth < DEEPEST_MACRO => expand(body, macros, depth + 1, into),
            _ => into.push(word),
        }
    }
}

/// Works out the test that follows a word such as `if` or `ifdef`.
fn is_true(kind: &str, test: &[&str], macros: &[Macro]) -> bool {
    let is_defined = |word: &str| macros.iter().any(|(name, _)| *name == word);
    match (kind, test) {
        ("else", _) => return true,
        ("ifdef", [name]) => return is_defined(name),
        ("ifndef", [name]) => return !is_defined(name),
        _ => {}
    }

    let mut expanded = Vec::new();
    let mut rest = test;
    loop {
        rest = match rest {
            [] => break,
            ["defined", "(", name, ")", after @ ..] | ["defined", name, after @ ..] => {
                expanded.push(if is_defined(name) { "1" } else { "0" });
                after
            }
            [word, after @ ..] => {
                expand(&[word], macros, 0, &mut expanded);
                after
            }
        };
    }
    evaluate(&expanded, &[]).is_some_and(|value| value != 0)
}
