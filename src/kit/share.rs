//! Share codes. One is `share/1`, and then a file packed by zlib, in base64 with `-` and `_` and no
//! padding. zlib's own checksum finds damage. A link is the site's address, `#` and the code.

use super::sim::{Fault, in_range};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as LETTERS;
use miniz_oxide::{deflate, inflate};

const START: &str = "share/";
const VERSION: char = '1';
const MOST_LETTERS: usize = 200_000;
const MOST_BYTES: usize = 2 << 20;

pub fn encode(file: &[u8]) -> Result<String, Fault> {
    let code =
        format!("{START}{VERSION}{}", LETTERS.encode(deflate::compress_to_vec_zlib(file, 9)));
    let fits = code.len() <= MOST_LETTERS && file.len() <= MOST_BYTES;
    fits.then_some(code).ok_or_else(|| Fault::new("it is too large for a code; save it as a file"))
}

/// Whether it is meant as a code or a link.
pub fn is_code(text: &str) -> bool {
    text.trim_start().starts_with(START) || text.contains(&format!("#{START}"))
}

/// Takes a code or a link, with any line breaks that it has been given, and any words before it.
pub fn decode(text: &str) -> Result<Vec<u8>, Fault> {
    const PLACE: &str = "share code";
    in_range(PLACE, "its length", text.len(), 0..=MOST_LETTERS + 10_000)?;
    let fault = |cause: &str| Fault::at(PLACE, cause);
    let mut text = text.to_string();
    text.retain(|letter| !letter.is_whitespace());
    let (_, code) = text
        .rsplit_once(START)
        .ok_or_else(|| fault("there is none; copy a code or a link first"))?;
    let damaged = || fault("it is damaged or cut short; copy all of it again");
    let letters = match code.strip_prefix(VERSION) {
        None if code.starts_with(|first: char| first.is_ascii_digit()) => {
            return Err(fault("it is from a newer version"));
        }
        letters => letters.ok_or_else(damaged)?,
    };
    // A sentence may end, or a quotation close, right after it.
    let letters = letters.trim_end_matches(|letter| ".,!?;)]>\"'`”’".contains(letter));
    let packed = LETTERS.decode(letters).map_err(|_| damaged())?;
    inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|error| {
        match error.status {
            inflate::TINFLStatus::HasMoreOutput => {
                fault("it unpacks to more than the limit of 2 MB")
            }
            _ => damaged(),
        }
    })
}

/// A name for a file, from one that a user has typed. It is safe on every system.
pub fn file_stem(name: &str) -> String {
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.flat_map(|word| "-".chars().chain(word.chars())).take(48).collect();
    // The first word also keeps it from being one of Windows' devices.
    format!("level{stem}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const FILE: &[u8] =
        br#"{"format": 1, "game": "beams", "rows": [">.E", "rrr"], "lantern": [1, 0]}"#;

    #[test]
    fn a_code_opens_however_it_is_pasted() {
        let code = encode(FILE).unwrap();
        let (head, tail) = code.split_at(20);
        for pasted in
            [format!(" {code}\r\n"), format!("Try <https://a.example/share/#{head}\n {tail}>.")]
        {
            assert!(is_code(&pasted) && decode(&pasted).unwrap() == FILE);
        }
    }

    #[test]
    fn a_cut_an_outsize_or_a_newer_code_says_so() {
        let (code, said) =
            (encode(FILE).unwrap(), |text: &str| decode(text).unwrap_err().to_string());
        assert!(
            (START.len()..code.len()).all(|length| said(&code[..length]).contains("cut short"))
        );
        assert!(said(&code.replacen('1', "2", 1)).contains("newer"));
        assert!(said(&code.repeat(9000)).contains("its length"));
        let bomb = LETTERS.encode(deflate::compress_to_vec_zlib(&vec![b' '; 50 << 20], 6));
        assert!(said(&format!("share/1{bomb}")).contains("2 MB"));
    }

    #[test]
    fn a_name_cannot_leave_its_folder() {
        assert_eq!(file_stem("../..\\<b>氷 $(x).exe"), "level-b-氷-x-exe");
        assert!(file_stem(&"氷".repeat(999)).len() < 200 && file_stem("") == "level");
    }

    proptest! {
        #[test]
        fn a_changed_code_is_refused_or_gives_the_same_file(
            changes in prop::collection::vec((any::<prop::sample::Index>(), "[A-Za-z0-9_-]{0,2}|.{0,3}"), 1..4),
        ) {
            let mut letters: Vec<String> = encode(FILE).unwrap().chars().map(String::from).collect();
            changes.into_iter().for_each(|(at, new)| *at.get_mut(&mut letters) = new);
            prop_assert!(decode(&letters.concat()).ok().is_none_or(|file| file == FILE));
        }
    }
}
