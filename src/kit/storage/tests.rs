use super::*;
use std::fs;

fn open(folder: &Path) -> Saved<SaveGame> {
    Saved::open(Some(folder), "progress.json")
}

#[test]
fn two_copies_keep_each_others_wins_and_the_best_time() {
    let home = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (open(home.path()), open(home.path()));
    first.update(|progress| progress.win("a", 100, 0));
    second.update(|progress| progress.win("b", 200, 0));
    first.update(|progress| progress.win("a", 150, 0));
    let saved = open(home.path());
    assert_eq!(
        (saved.get().best("a").map(|win| win.ticks), saved.get().best("b").map(|win| win.ticks)),
        (Some(100), Some(200))
    );
}

#[test]
fn a_file_cut_at_any_byte_falls_back_on_the_backup_and_is_kept() {
    let home = tempfile::tempdir().unwrap();
    open(home.path()).update(|progress| progress.win("a", 100, 0));
    let path = home.path().join("progress.json");
    let whole = fs::read(&path).unwrap();
    for length in 0..whole.len() {
        fs::write(&path, &whole[..length]).unwrap();
        let saved = open(home.path());
        assert_eq!(saved.get().best("a").map(|win| win.ticks), Some(100));
        assert_eq!(fs::read(saved.damaged.unwrap()).unwrap(), whole[..length]);
    }
    assert!(open(home.path()).damaged.is_none(), "the player is told once");
}

#[test]
fn a_key_from_a_later_version_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("progress.json");
    fs::write(&path, r#"{"format": 1, "hats": [7]}"#).unwrap();
    open(home.path()).update(|progress| progress.win("a", 100, 0));
    Saved::<Settings>::open(Some(home.path()), "progress.json").update(|it| it.meter = true);
    let kept: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert!(kept["hats"][0] == 7 && kept["won"]["a"]["ticks"] == 100 && kept["meter"] == true);
}

#[test]
fn a_newer_format_is_never_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("progress.json");
    fs::write(&path, r#"{"format": 2}"#).unwrap();
    let mut saved = open(home.path());
    saved.update(|progress| progress.win("a", 100, 0));
    assert!(saved.trouble.unwrap().to_string().contains("newer version"));
    assert_eq!(fs::read_to_string(path).unwrap(), r#"{"format": 2}"#);
}

#[test]
fn a_file_that_could_not_be_read_at_first_is_not_lost() {
    let home = tempfile::tempdir().unwrap();
    open(home.path()).update(|progress| progress.win("a", 100, 0));
    let (path, aside) = (home.path().join("progress.json"), home.path().join("aside"));
    fs::rename(&path, &aside).and_then(|()| fs::create_dir(&path)).unwrap();
    assert_eq!(
        open(home.path()).get().best("a").map(|win| win.ticks),
        Some(100),
        "the backup is used meanwhile"
    );
    fs::remove_file(path.with_added_extension("backup")).unwrap();
    let mut saved = open(home.path());
    saved.update(|progress| progress.win("b", 200, 0));
    fs::remove_dir(&path).and_then(|()| fs::rename(&aside, &path)).unwrap();
    saved.update(|progress| progress.win("c", 300, 0));
    assert_eq!(
        ["a", "b", "c"].map(|id| open(home.path()).get().best(id).map(|win| win.ticks)),
        [100, 200, 300].map(Some)
    );
}

#[test]
fn wins_outlast_a_folder_that_cannot_be_written() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("blocked");
    fs::write(&folder, "a file where the folder should be").unwrap();
    let mut saved = open(&folder);
    saved.update(|progress| progress.win("a", 100, 0));
    assert!(saved.trouble.is_some());
    fs::remove_file(&folder).unwrap();
    saved.update(|progress| progress.win("b", 200, 0));
    assert!(saved.trouble.is_none());
    assert_eq!(open(&folder).get().best("a").map(|win| win.ticks), Some(100));
}
