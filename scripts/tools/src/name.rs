//! A game's name, in each of the forms that it is needed in.

use anyhow::{Result, ensure};

const LONGEST: usize = 40;
/// Words that a target starts with, and the names of other features and folders.
const TAKEN: &str = "menu settings lab pause xray base ending easy hard endless won lost edit \
    own share test default gamepad gamepads app starter con prn aux nul";
/// A module cannot have one of these names.
const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

pub struct Name {
    /// `space-cats`: its feature, its folders and the start of its levels' ids.
    pub id: String,
    /// `space_cats`
    pub module: String,
    /// `Space Cats`
    pub title: String,
}

impl Name {
    pub fn parse(typed: &str) -> Result<Self> {
        let words: Vec<&str> =
            typed.split([' ', '-', '_']).filter(|word| !word.is_empty()).collect();
        let is_plain = |word: &&str| word.chars().all(|letter| letter.is_ascii_alphanumeric());
        ensure!(
            words.first().is_some_and(|word| word.starts_with(char::is_alphabetic))
                && words.iter().all(is_plain)
                && typed.len() <= LONGEST,
            "{typed:?} cannot name a module. Use up to {LONGEST} of a-z, 0-9 and -, starting with \
             a letter. Its title on the screen can be anything afterwards"
        );
        let id = words.join("-").to_lowercase();
        let mut reserved = TAKEN.split_whitespace().chain(KEYWORDS.split_whitespace());
        ensure!(!reserved.any(|word| word == id), "{id:?} has another meaning here; try {id}-game");
        let titled: Vec<String> =
            words.iter().map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        Ok(Self { module: id.replace('-', "_"), title: titled.join(" "), id })
    }

    /// Puts it in the place of the starter's.
    pub fn fill(&self, text: &str) -> String {
        // By way of marks, since the name itself may have that word in it.
        let marked = text.replace("games/starter", "games/\0").replace("app.starter", "app.\0");
        let marked = marked.replace("Starter", "\x01").replace("starter", &self.id);
        marked.replace('\0', &self.module).replace('\x01', &self.title)
    }
}

#[test]
fn a_name_is_the_same_however_it_is_typed_and_a_bad_one_is_refused() {
    for typed in ["space-cats", "space_cats", " Space Cats"] {
        let filled = Name::parse(typed).unwrap().fill("src/games/starter levels/starter Starter");
        assert_eq!(filled, "src/games/space_cats levels/space-cats Space Cats");
    }
    for typed in ["", "-", "2048", "../x", "café", "Loop", "menu", &"a".repeat(41)] {
        assert!(Name::parse(typed).is_err(), "{typed}");
    }
}
