//! Checks a new game's name, and spells it in each of the forms that the project needs.

use anyhow::{Result, ensure};

const MOST_LETTERS: usize = 40;
/// These already name a screen, a mode, a feature or a folder. Windows allows no folder to have one
/// of the last four names.
const TAKEN_WORDS: &str = "menu settings lab pause xray base ending easy hard endless won lost \
    edit own share test default gamepad gamepads app starter tiled con prn aux nul";
/// A module cannot have one of these names.
const RUST_KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

pub struct Name {
    /// This form, such as `space-cats`, names the game's feature and its folders of assets and
    /// levels.
    pub id: String,
    /// This form, such as `space_cats`, is for Rust and Android, which allow no hyphen.
    pub module: String,
    /// This form, such as `Space Cats`, is shown to the player.
    pub title: String,
}

impl Name {
    /// Takes the name in any of its three forms.
    pub fn parse(typed: &str) -> Result<Self> {
        let words: Vec<&str> =
            typed.split([' ', '-', '_']).filter(|word| !word.is_empty()).collect();
        let letters = words.concat();
        let starts_with_a_letter = letters.starts_with(char::is_alphabetic);
        let is_plain = letters.chars().all(|letter| letter.is_ascii_alphanumeric());
        ensure!(
            starts_with_a_letter && is_plain && typed.len() <= MOST_LETTERS,
            "{typed:?} cannot name a module. Use up to {MOST_LETTERS} of a-z, 0-9 and -, starting \
             with a letter. Its title on the screen can be anything afterwards"
        );

        let id = words.join("-").to_lowercase();
        ensure!(!is_reserved(&id), "{id:?} has another meaning here; try {id}-game");

        let module = id.replace('-', "_");
        let title_words: Vec<String> = words.into_iter().map(capitalised).collect();
        Ok(Self { id, module, title: title_words.join(" ") })
    }

    /// Returns a path or a file of the starter with this name in place of the starter's own.
    pub fn replace_starter_in(&self, text: &str) -> String {
        let replacements = [
            ("games/starter", format!("games/{}", self.module)),
            ("app.starter", format!("app.{}", self.module)),
            ("Starter", self.title.clone()),
            ("starter", self.id.clone()),
        ];

        // This goes through the text only once, since the new name may have "starter" in it too.
        let mut replaced = String::new();
        let mut rest = text;
        while let Some(letter) = rest.chars().next() {
            if let Some((old, new)) = replacements.iter().find(|(old, _)| rest.starts_with(old)) {
                replaced.push_str(new);
                rest = &rest[old.len()..];
            } else {
                replaced.push(letter);
                rest = &rest[letter.len_utf8()..];
            }
        }
        replaced
    }
}

fn is_reserved(id: &str) -> bool {
    let mut reserved = TAKEN_WORDS.split_whitespace().chain(RUST_KEYWORDS.split_whitespace());
    reserved.any(|word| word == id)
}

/// The word must begin with an ASCII letter or digit.
fn capitalised(word: &str) -> String {
    let (first_letter, rest) = word.split_at(1);
    first_letter.to_uppercase() + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "src/games/starter levels/starter app.starter “Starter”";

    #[test]
    fn a_name_is_the_same_however_it_is_typed() {
        for typed in ["space-cats", "space_cats", " Space Cats"] {
            assert_eq!(
                Name::parse(typed).unwrap().replace_starter_in(TEXT),
                "src/games/space_cats levels/space-cats app.space_cats “Space Cats”"
            );
        }
    }

    #[test]
    fn a_name_may_have_the_word_starter_in_it() {
        assert_eq!(
            Name::parse("fire-starter").unwrap().replace_starter_in(TEXT),
            "src/games/fire_starter levels/fire-starter app.fire_starter “Fire Starter”"
        );
    }

    #[test]
    fn a_bad_name_is_refused() {
        for typed in ["", "-", "2048", "../x", "café", "Loop", "menu", &"a".repeat(41)] {
            assert!(Name::parse(typed).is_err(), "{typed}");
        }
    }
}
