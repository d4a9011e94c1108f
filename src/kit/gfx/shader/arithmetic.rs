//! Works out the whole-number sums that GLSL allows as an array's length, or after `#if`.

/// The name of a `const int`, with its value.
pub type Constant<'a> = (&'a str, i32);

/// The signs that go between two numbers, from those that bind the least to those that bind the most.
const SIGNS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<", ">", "<=", ">="], &["+", "-"], &["*", "/", "%"]];

/// Returns `None` if the tokens are not such a sum.
pub fn evaluate(tokens: &[&str], constants: &[Constant]) -> Option<i32> {
    for signs in SIGNS {
        if let Some(index) = last_between_numbers(tokens, signs) {
            let left = evaluate(&tokens[..index], constants)?;
            let right = evaluate(&tokens[index + 1..], constants)?;
            return combine(left, tokens[index], right);
        }
    }
    match tokens {
        ["(", inside @ .., ")"] | ["+" | "int", inside @ ..] => evaluate(inside, constants),
        ["-", rest @ ..] => evaluate(rest, constants)?.checked_neg(),
        ["!", rest @ ..] => Some((evaluate(rest, constants)? == 0).into()),
        [word] => match constants.iter().find(|(name, _)| name == word) {
            Some(&(_, value)) => Some(value),
            None => number(word),
        },
        _ => None,
    }
}

/// Finds the last of `signs` that is in no brackets, and that follows a number and not another sign.
fn last_between_numbers(tokens: &[&str], signs: &[&str]) -> Option<usize> {
    let mut found = None;
    let mut depth = 0;
    let mut follows_a_number = false;
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "(" => depth += 1,
            ")" => depth -= 1,
            _ if depth == 0 && follows_a_number && signs.contains(&token) => found = Some(index),
            _ => {}
        }
        follows_a_number =
            token.starts_with(|c: char| c.is_ascii_alphanumeric() || "_)".contains(c));
    }
    found
}

fn combine(left: i32, sign: &str, right: i32) -> Option<i32> {
    let truth = match sign {
        "+" => return left.checked_add(right),
        "-" => return left.checked_sub(right),
        "*" => return left.checked_mul(right),
        "/" => return left.checked_div(right),
        "%" => return left.checked_rem(right),
        "||" => left != 0 || right != 0,
        "&&" => left != 0 && right != 0,
        "==" => left == right,
        "!=" => left != right,
        "<" => left < right,
        ">" => left > right,
        "<=" => left <= right,
        _ => left >= right,
    };
    Some(truth.into())
}

/// As in C, a number that starts with `0x` is in base 16, and one that starts with `0` is in base 8.
fn number(word: &str) -> Option<i32> {
    let (digits, base) = match word.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&word[2..], 16),
        [b'0', ..] => (word, 8),
        _ => (word, 10),
    };
    i32::from_str_radix(digits, base).ok()
}
