//! Two `OwnLevels` on one folder stand for two copies of the app.

use super::{LevelsFile, OwnLevel, OwnLevels};
use crate::kit::sim::json;
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

/// Returns a folder with one level in it, two copies that have both read it, and that level.
fn two_copies() -> (TempDir, OwnLevels, OwnLevels, OwnLevel) {
    let home = tempfile::tempdir().unwrap();
    let mut first = OwnLevels::open(Some(home.path()));
    let level = first.add("start");
    let second = OwnLevels::open(Some(home.path()));
    (home, first, second, level)
}

fn texts_of(own: &OwnLevels) -> Vec<String> {
    own.all().iter().map(|(_, text)| text.clone()).collect()
}

fn texts_in(home: &TempDir) -> Vec<String> {
    texts_of(&OwnLevels::open(Some(home.path())))
}

fn file_with(levels: Value) -> String {
    json!({"format": 1, "levels": levels}).to_string()
}

#[test]
fn two_copies_that_edit_one_level_each_go_on_with_their_own() {
    let (home, mut first, mut second, level) = two_copies();
    let firsts = first.replace(&level, "first 1");
    let seconds = second.replace(&level, "second 1");
    assert_eq!(firsts.number, level.number);
    assert_ne!(seconds.number, level.number);

    assert_eq!(first.replace(&firsts, "first 2").number, firsts.number);
    assert_eq!(second.replace(&seconds, "second 2").number, seconds.number);
    assert_eq!(texts_in(&home), ["second 2", "first 2"]);
}

#[test]
fn the_same_edit_in_two_copies_makes_no_second_level() {
    let (home, mut first, mut second, level) = two_copies();
    first.replace(&level, "same");
    second.replace(&level, "same");
    assert_eq!(texts_in(&home), ["same"]);
}

#[test]
fn an_edit_brings_back_a_level_that_another_copy_has_deleted() {
    let (home, mut first, mut second, level) = two_copies();
    assert!(first.delete(&level));
    assert_eq!(second.replace(&level, "edited").number, level.number);
    assert_eq!(texts_in(&home), ["edited"]);

    // The first copy now brings back what it had deleted.
    first.replace(&level, &level.text);
    assert_eq!(texts_in(&home), ["start", "edited"]);
}

#[test]
fn a_level_that_another_copy_has_just_edited_is_not_deleted() {
    let (home, mut first, mut second, level) = two_copies();
    second.replace(&level, "edited");
    assert!(!first.delete(&level));
    assert_eq!(texts_in(&home), ["edited"]);
}

#[test]
fn copies_that_make_new_levels_at_once_keep_them_all() {
    let home = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let folder = home.path();
            scope.spawn(move || {
                let mut own = OwnLevels::open(Some(folder));
                for level in 0..5 {
                    own.add(&format!("{copy} {level}"));
                }
            });
        }
    });
    assert_eq!(texts_in(&home).len(), 20);
}

#[test]
fn edits_that_cannot_be_saved_stay_one_level() {
    let mut own = OwnLevels::open(None);
    let mut level = own.add("start");
    for text in ["one", "two", "three"] {
        level = own.replace(&level, text);
    }
    assert!(own.file.trouble.is_some());
    assert_eq!(texts_of(&own), ["three"]);
}

#[test]
fn the_largest_number_and_a_doubled_one_cost_no_level() {
    let home = tempfile::tempdir().unwrap();
    let levels = json!([[u64::MAX, "last"], [u64::MAX, "twin"]]);
    fs::write(home.path().join("levels.json"), file_with(levels)).unwrap();

    let mut own = OwnLevels::open(Some(home.path()));
    own.add("one");
    own.add("two");
    own.replace(&OwnLevel { number: u64::MAX, text: "last".into() }, "edited");
    assert_eq!(texts_in(&home), ["edited", "two", "one", "twin"]);
}

#[test]
fn an_imported_level_gets_another_number_if_its_own_is_taken_or_absurd() {
    let read = |levels| json::parse::<LevelsFile>(file_with(levels).as_bytes()).unwrap();
    let mut here = read(json!([[1, "a"], [7, "b"]]));
    let imported = read(json!([[7, "c"], [8, "a"], [9, "d"], [u64::MAX, "e"]]));
    here.merge(&imported);
    here.merge(&imported);
    assert_eq!(json!(here.levels), json!([[1, "a"], [7, "b"], [2, "c"], [9, "d"], [3, "e"]]));
}
