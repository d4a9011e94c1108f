//! Share codes, which let a small file travel as text through a chat or in a link.
//!
//! A code is `share/1`, and then the file, packed by zlib and written in base64 with `-` and `_`
//! and no padding. zlib's own checksum finds damage. A link is the site's address, `#` and the code.
//!
//! Chat and mail programs wrap, quote and escape a code, and people write round it. One rule reads
//! them all: drop each letter that no code has, and unpack from `share/1` until zlib finds its end.

use super::sim::{Fault, in_range};
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::{Engine, alphabet};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const START: &str = "share/";
const VERSION: char = '1';
/// The letters may run on past a code's end, so the last of them may have bits to spare.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// zlib's header always begins with this letter of base64.
const FIRST_PACKED_LETTER: char = 'e';
/// This is zlib's slowest level, which makes the shortest code.
const BEST_COMPRESSION: u8 = 9;
const MOST_LETTERS: usize = 200_000;
/// What is pasted may be this much longer than a code, for line breaks and the words around it.
const MOST_EXTRA_LETTERS: usize = 10_000;
/// A code unpacks to 2 MB at most, so that a short one cannot fill the memory.
const MOST_BYTES: usize = 2 << 20;
/// No more codes than this are tried in one text, so that any text is refused quickly.
const MOST_CANDIDATES: usize = 8;
/// The place that a fault in a code names.
const PLACE: &str = "share code";
/// A file's name keeps this many letters of the name that was typed.
const MOST_NAME_LETTERS: usize = 48;

pub fn encode(file: &[u8]) -> Result<String, Fault> {
    let packed = compress_to_vec_zlib(file, BEST_COMPRESSION);
    let code = format!("{START}{VERSION}{}", BASE64.encode(packed));
    if code.len() > MOST_LETTERS || file.len() > MOST_BYTES {
        return Err(Fault::new("It is too large for a code. Save it as a file"));
    }
    Ok(code)
}

/// Returns whether a text is meant as a code or a link. It may still be a damaged one.
pub fn is_code(text: &str) -> bool {
    if text.trim_start().starts_with(START) || text.contains(&format!("#{START}")) {
        return true;
    }
    // A path may have a folder called `share` in it, so it takes more than that to make a code.
    let letters = code_letters(text);
    candidates(&letters).any(|candidate| candidate[1..].starts_with(FIRST_PACKED_LETTER))
}

/// Returns the file in a code or a link, however it has been wrapped, quoted or escaped.
pub fn decode(text: &str) -> Result<Vec<u8>, Fault> {
    in_range(PLACE, "its length", text.len(), 0..=MOST_LETTERS + MOST_EXTRA_LETTERS)
        .map_err(|fault| fault.or_for_player("is too long. Copy only the code or the link"))?;
    let letters = code_letters(text);
    if !letters.contains(START) {
        return Err(Fault::at(PLACE, "there is none; copy a code or a link first"));
    }

    let mut first_fault = None;
    for candidate in candidates(&letters).take(MOST_CANDIDATES) {
        match unpack(candidate) {
            Ok(file) => return Ok(file),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    Err(first_fault.unwrap_or_else(damaged))
}

/// Returns only those letters of a text that a code can have.
fn code_letters(text: &str) -> String {
    // A link that is passed on inside another link has been escaped twice.
    let mut letters = unescape(&unescape(text));
    letters.retain(|letter| letter.is_ascii_alphanumeric() || "-_/".contains(letter));

    // A phone starts each message with a capital.
    letters.replace("Share/", START)
}

/// Undoes the escapes of a web address, in which `%2F` stands for a slash.
fn unescape(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut plain = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        if let Some((digits, rest)) = piece.split_at_checked(2)
            && let Ok(byte) = u8::from_str_radix(digits, 16)
        {
            plain.push(char::from(byte));
            plain += rest;
        } else {
            plain += piece;
        }
    }
    plain
}

/// Returns what follows each `share/` that has a version's digit after it, from the last to the
/// first.
fn candidates(letters: &str) -> impl Iterator<Item = &str> {
    let (_, after_first_start) = letters.split_once(START).unwrap_or_default();
    let pieces = after_first_start.rsplit(START);
    pieces.filter(|piece| piece.starts_with(|first: char| first.is_ascii_digit()))
}

/// Unpacks the letters that follow `share/`. zlib stops at its own end, so more may follow that.
fn unpack(candidate: &str) -> Result<Vec<u8>, Fault> {
    let Some(letters) = candidate.strip_prefix(VERSION) else {
        return Err(Fault::at(PLACE, "it is from a newer version"));
    };
    let mut letters = letters.replace('/', "");

    // Base64 comes in groups of four letters, and one letter alone holds less than a byte.
    if letters.len() % 4 == 1 {
        letters.pop();
    }
    let packed = BASE64.decode(letters).map_err(|_| damaged())?;
    match decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES) {
        Ok(file) => Ok(file),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(Fault::at(PLACE, "it unpacks to more than the limit of 2 MB")
                .or_for_player("holds too much to be opened"))
        }
        Err(_) => Err(damaged()),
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
        let pastes = [
            format!(" {code}\r\n"),
            format!("Try <https://a.example/share/#{head}\n {tail}>."),
            format!("// {head}\n// {tail} and see https://a.example/share/2026/1"),
            format!("[{head}…](https://a.example/#{code})"),
            format!("{code} or, cut short, {head}"),
            format!("{head}%0D%0A{tail}%"),
            code.replace("share/", "https://mail.example/?to=a.example%2523share%252f"),
            code.replace("share/", "sha\n> re\\/"),
            code.replace("share/", "Share/"),
        ];
        for pasted in pastes {
            assert!(is_code(&pasted), "{pasted}");
            assert_eq!(decode(&pasted).unwrap(), FILE, "{pasted}");
        }
    }

    #[test]
    fn a_path_through_a_folder_called_share_is_no_code() {
        assert!(!is_code("/usr/share/levels/mine.json"));
        assert!(!is_code("/usr/share/1.json"));
    }

    #[test]
    fn only_the_last_few_codes_of_a_text_are_tried() {
        let code = encode(FILE).unwrap();
        let decoy = " share/1eNq";
        assert!(decode(&format!("{code}{}", decoy.repeat(MOST_CANDIDATES - 1))).is_ok());
        assert_refused(&format!("{code}{}", decoy.repeat(MOST_CANDIDATES)), "damaged");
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
        fn any_words_may_stand_round_a_code(file: Vec<u8>, before in ".{0,30}", after in ".{0,30}") {
            let pasted = format!("{before}{}{after}", encode(&file).unwrap());
            prop_assert!(is_code(&pasted));
            prop_assert_eq!(decode(&pasted).unwrap(), file);
        }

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
