//! Tests that progress outlives damaged files, newer files and a second running copy.

use super::*;
use std::fs;

fn open(folder: &Path) -> Saved<SaveGame> {
    Saved::open(Some(folder), "progress.json")
}

fn win(saved: &mut Saved<SaveGame>, level: &'static str, ticks: u32) {
    saved.update(move |progress| progress.win(level, ticks, 0));
}

fn best_ticks(saved: &Saved<SaveGame>, level: &str) -> Option<u32> {
    saved.get().best(level).map(|win| win.ticks)
}

#[test]
fn two_copies_keep_each_others_wins_and_the_best_time() {
    let home = tempfile::tempdir().unwrap();
    let mut first = open(home.path());
    let mut second = open(home.path());
    win(&mut first, "a", 100);
    win(&mut second, "b", 200);
    win(&mut first, "a", 150);

    let saved = open(home.path());
    assert_eq!(best_ticks(&saved, "a"), Some(100));
    assert_eq!(best_ticks(&saved, "b"), Some(200));
}

#[test]
fn a_file_cut_at_any_byte_falls_back_on_the_backup_and_is_kept() {
    let home = tempfile::tempdir().unwrap();
    win(&mut open(home.path()), "a", 100);
    let path = home.path().join("progress.json");
    let whole = fs::read(&path).unwrap();

    for length in 0..whole.len() {
        fs::write(&path, &whole[..length]).unwrap();
        let saved = open(home.path());
        assert_eq!(best_ticks(&saved, "a"), Some(100));
        assert_eq!(fs::read(&saved.damaged.unwrap().copies[0]).unwrap(), whole[..length]);
    }
    assert!(open(home.path()).damaged.is_none(), "the player is told once");
}

#[test]
fn damage_is_reported_by_the_files_name_and_by_whether_its_backup_helped() {
    let home = tempfile::tempdir().unwrap();
    win(&mut open(home.path()), "a", 100);
    fs::write(home.path().join("progress.json"), "first").unwrap();
    let told = open(home.path()).damage().unwrap();
    assert!(told.starts_with("The save progress.json was damaged, so its backup is in use."));

    fs::write(home.path().join("progress.json.backup"), "second").unwrap();
    let saved = open(home.path());
    let told = saved.damage().unwrap();
    assert!(told.contains("has no good backup, so it starts empty"), "{told}");

    let copies = saved.damaged.unwrap().copies;
    assert_eq!(copies.len(), 2);
    for (copy, text) in copies.iter().zip(["first", "second"]) {
        assert_eq!(fs::read_to_string(copy).unwrap(), text);
        assert!(told.contains(copy.to_str().unwrap()), "{told}");
    }
}

#[test]
fn a_copy_is_outdated_by_anothers_save_and_not_by_its_own() {
    let home = tempfile::tempdir().unwrap();
    let mut first = open(home.path());
    let mut second = open(home.path());
    assert!(!second.is_outdated());

    win(&mut first, "a", 100);
    assert!(!first.is_outdated());
    assert!(second.is_outdated());

    second.refresh();
    assert!(!second.is_outdated());
    assert_eq!(best_ticks(&second, "a"), Some(100));
}

#[test]
fn a_refresh_saves_what_could_not_be_saved_before() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("blocked");
    fs::write(&folder, "a file where the folder should be").unwrap();
    let mut saved = open(&folder);
    win(&mut saved, "a", 100);

    fs::remove_file(&folder).unwrap();
    saved.refresh();
    assert_eq!(saved.trouble, None);
    assert_eq!(best_ticks(&open(&folder), "a"), Some(100));
}

#[test]
fn a_key_from_a_later_version_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("progress.json");
    fs::write(&path, r#"{"format": 1, "hats": [7]}"#).unwrap();

    // To the settings, the keys of progress are unknown too, so one file tests both.
    win(&mut open(home.path()), "a", 100);
    let mut settings = Saved::<Settings>::open(Some(home.path()), "progress.json");
    settings.update(|settings| settings.meter = true);

    let kept: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!(kept["hats"][0], 7);
    assert_eq!(kept["won"]["a"]["ticks"], 100);
    assert_eq!(kept["meter"], true);
}

#[test]
fn a_newer_format_is_never_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("progress.json");
    fs::write(&path, r#"{"format": 2}"#).unwrap();

    let mut saved = open(home.path());
    win(&mut saved, "a", 100);
    assert!(saved.trouble.unwrap().to_string().contains("newer version"));
    assert_eq!(fs::read_to_string(path).unwrap(), r#"{"format": 2}"#);
}

#[test]
fn a_file_that_could_not_be_read_at_first_is_not_lost() {
    let home = tempfile::tempdir().unwrap();
    win(&mut open(home.path()), "a", 100);

    // A folder in the file's place makes it unreadable.
    let path = home.path().join("progress.json");
    let aside = home.path().join("aside");
    fs::rename(&path, &aside).unwrap();
    fs::create_dir(&path).unwrap();
    assert_eq!(best_ticks(&open(home.path()), "a"), Some(100), "the backup is used meanwhile");

    fs::remove_file(path.with_added_extension("backup")).unwrap();
    let mut saved = open(home.path());
    win(&mut saved, "b", 200);

    fs::remove_dir(&path).unwrap();
    fs::rename(&aside, &path).unwrap();
    win(&mut saved, "c", 300);

    let reopened = open(home.path());
    assert_eq!(best_ticks(&reopened, "a"), Some(100));
    assert_eq!(best_ticks(&reopened, "b"), Some(200));
    assert_eq!(best_ticks(&reopened, "c"), Some(300));
}

#[test]
fn wins_outlast_a_folder_that_cannot_be_written() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("blocked");
    fs::write(&folder, "a file where the folder should be").unwrap();
    let mut saved = open(&folder);
    win(&mut saved, "a", 100);
    assert!(saved.trouble.is_some());

    fs::remove_file(&folder).unwrap();
    win(&mut saved, "b", 200);
    assert!(saved.trouble.is_none());
    assert_eq!(best_ticks(&open(&folder), "a"), Some(100));
}
