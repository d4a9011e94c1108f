//! Share codes, which let a small file travel as text through a chat or in a link.
//!
//! A code is `share/1`, and then the file, packed by zlib and written in base64 with `-` and `_`
//! and no padding. zlib's own checksum finds damage. A link is the site's address, `#` and the code.

use super::sim::{Fault, in_range};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const START: &str = "share/";
const VERSION: char = '1';
/// This is zlib's slowest level, which makes the shortest code.
const BEST_COMPRESSION: u8 = 9;
const MOST_LETTERS: usize = 200_000;
/// What is pasted may be this much longer than a code, for line breaks and the words around it.
const MOST_EXTRA_LETTERS: usize = 10_000;
/// A code unpacks to 2 MB at most, so that a short one cannot fill the memory.
const MOST_BYTES: usize = 2 << 20;
/// A sentence may end, or a quotation close, right after a code.
const CLOSING_MARKS: &str = ".,!?;)]>\"'`”’";
/// The place that a fault in a code names.
const PLACE: &str = "share code";
/// A file's name keeps this many letters of the name that was typed.
const MOST_NAME_LETTERS: usize = 48;

pub fn encode(file: &[u8]) -> Result<String, Fault> {
    let packed = compress_to_vec_zlib(file, BEST_COMPRESSION);
    let code = format!("{START}{VERSION}{}", BASE64.encode(packed));
    if code.len() > MOST_LETTERS || file.len() > MOST_BYTES {
        return Err(Fault::new("it is too large for a code; save it as a file"));
    }
    Ok(code)
}

/// Returns whether a text is meant as a code or a link. It may still be a damaged one.
pub fn is_code(text: &str) -> bool {
    text.trim_start().starts_with(START) || text.contains(&format!("#{START}"))
}

/// Returns the file in a code or a link. Line breaks in it and words before it do no harm.
pub fn decode(text: &str) -> Result<Vec<u8>, Fault> {
    in_range(PLACE, "its length", text.len(), 0..=MOST_LETTERS + MOST_EXTRA_LETTERS)?;
    let mut text = text.to_string();
    text.retain(|letter| !letter.is_whitespace());

    let packed = BASE64.decode(base64_part(&text)?).map_err(|_| damaged())?;
    match decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES) {
        Ok(file) => Ok(file),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(Fault::at(PLACE, "it unpacks to more than the limit of 2 MB"))
        }
        Err(_) => Err(damaged()),
    }
}

/// Returns the letters that follow `share/1`.
fn base64_part(text: &str) -> Result<&str, Fault> {
    let Some((_, code)) = text.rsplit_once(START) else {
        return Err(Fault::at(PLACE, "there is none; copy a code or a link first"));
    };
    if let Some(letters) = code.strip_prefix(VERSION) {
        Ok(letters.trim_end_matches(|letter| CLOSING_MARKS.contains(letter)))
    } else if code.starts_with(|first: char| first.is_ascii_digit()) {
        Err(Fault::at(PLACE, "it is from a newer version"))
    } else {
        Err(damaged())
    }
}

fn damaged() -> Fault {
    Fault::at(PLACE, "it is damaged or cut short; copy all of it again")
}

/// Turns a name that a user has typed into one that is safe for a file on every system.
pub fn file_stem(name: &str) -> String {
    let mut words = String::new();
    for word in name.split(|letter: char| !letter.is_alphanumeric()) {
        if !word.is_empty() {
            words += &format!("-{word}");
        }
    }
    let words: String = words.chars().take(MOST_NAME_LETTERS).collect();

    // Starting with `level` also keeps it from being a name that Windows reserves, such as `con`.
    format!("level{words}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const FILE: &[u8] = br#"{"format": 1, "game": "maze", "rows": ["@.*", "==="], "at": [1, 0]}"#;

    fn assert_refused(text: &str, words: &str) {
        let fault = decode(text).unwrap_err().to_string();
        assert!(fault.contains(words), "{fault}");
    }

    #[test]
    fn a_code_opens_however_it_is_pasted() {
        let code = encode(FILE).unwrap();
        let (head, tail) = code.split_at(20);
        let with_spaces = format!(" {code}\r\n");
        let in_a_sentence = format!("Try <https://a.example/share/#{head}\n {tail}>.");
        for pasted in [with_spaces, in_a_sentence] {
            assert!(is_code(&pasted));
            assert_eq!(decode(&pasted).unwrap(), FILE);
        }
    }

    #[test]
    fn a_cut_an_outsize_or_a_newer_code_says_so() {
        let code = encode(FILE).unwrap();
        for length in START.len()..code.len() {
            assert_refused(&code[..length], "cut short");
        }
        assert_refused(&code.replacen('1', "2", 1), "newer");
        assert_refused(&code.repeat(9000), "its length");

        let fifty_megabytes = vec![b' '; 50 << 20];
        let letters = BASE64.encode(compress_to_vec_zlib(&fifty_megabytes, 6));
        assert_refused(&format!("share/1{letters}"), "2 MB");
    }

    #[test]
    fn a_name_cannot_leave_its_folder() {
        assert_eq!(file_stem("../..\\<b>氷 $(x).exe"), "level-b-氷-x-exe");
        assert_eq!(file_stem(""), "level");
        assert!(file_stem(&"氷".repeat(999)).len() < 200);
    }

    /// Makes up one to three changes. Each is a letter's place, and what to put there instead.
    fn changes() -> impl Strategy<Value = Vec<(prop::sample::Index, String)>> {
        let change = (any::<prop::sample::Index>(), "[A-Za-z0-9_-]{0,2}|.{0,3}");
        prop::collection::vec(change, 1..4)
    }

    proptest! {
        #[test]
        fn a_changed_code_is_refused_or_gives_the_same_file(changes in changes()) {
            let code = encode(FILE).unwrap();
            let mut letters: Vec<String> = code.chars().map(String::from).collect();
            for (place, replacement) in changes {
                *place.get_mut(&mut letters) = replacement;
            }
            if let Ok(file) = decode(&letters.concat()) {
                prop_assert_eq!(file, FILE);
            }
        }
    }
}
