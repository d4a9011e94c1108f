//! Real kills, a full disk and a read-only folder. A test that needs another process starts itself
//! again, with the folder in a variable.

use super::{SaveGame, Saved};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::{env, fs, path::Path, thread, time::Duration};

const FOLDER: &str = "MISHAP_FOLDER";

fn open(folder: &Path) -> Saved<SaveGame> {
    Saved::open(Some(folder), "progress.json")
}

fn again(folder: &Path) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
    command.env(FOLDER, folder).stdout(Stdio::null()).stderr(Stdio::piped());
    command
}

#[test]
fn two_copies_that_are_killed_as_they_write_two_hundred_times_lose_no_win() {
    if let Ok(folder) = env::var(FOLDER) {
        let mut saved = open(folder.as_ref());
        for count in 0..100_000 {
            let level = format!("{}-{count}", std::process::id());
            let won = level.clone();
            saved.update(move |progress| progress.win(&won, 1, 1));
            assert_eq!(saved.trouble, None);
            eprintln!("{level}");
        }
        panic!("it was never killed");
    }
    let (home, mut told, mut torn) = (tempfile::tempdir().unwrap(), Vec::new(), 0);
    for round in 0..100 {
        let copies = [(); 2].map(|()| again(home.path()).spawn().unwrap());
        let copies = copies.map(|mut copy| {
            let mut lines = BufReader::new(copy.stderr.take().unwrap()).split(b'\n');
            told.push(lines.next().unwrap().unwrap());
            (copy, lines)
        });
        for (mut copy, lines) in copies {
            thread::sleep(Duration::from_micros(round * 37 % 2000));
            copy.kill().and_then(|()| copy.wait()).unwrap();
            told.extend(lines.map(Result::unwrap));
        }
        let [file, backup, draft] = ["", ".backup", ".part"]
            .map(|end| fs::read(home.path().join(format!("progress.json{end}"))).ok());
        torn += usize::from(file != backup || draft.is_some());
        let saved = open(home.path());
        assert!(saved.damaged.is_none() && saved.trouble.is_none());
        let lost = told
            .iter()
            .map(|level| String::from_utf8_lossy(level))
            .find(|it| !saved.get().has_won(it));
        assert_eq!(lost, None);
    }
    assert!(torn > 0, "no kill fell inside a write");
    assert!(fs::read_dir(home.path()).unwrap().count() <= 5, "drafts do not pile up");
}

#[test]
fn a_full_disk_is_told_of_spoils_nothing_and_is_made_up_for() {
    let home = tempfile::tempdir().unwrap();
    let mut saved = open(home.path());
    saved.update(|progress| progress.win("a", 100, 0));
    symlink("/dev/full", home.path().join("progress.json.part")).unwrap();
    saved.update(|progress| progress.win("b", 100, 0));
    assert!(saved.trouble.as_ref().unwrap().to_string().contains("No space"));
    assert_eq!((saved.get().wins(), open(home.path()).get().wins()), (2, 1));
    saved.update(|progress| progress.win("c", 100, 0));
    assert_eq!((saved.trouble, open(home.path()).get().wins()), (None, 3));
}

#[test]
fn a_read_only_folder_is_read_and_told_of() {
    if let Ok(folder) = env::var(FOLDER) {
        let mut saved = open(folder.as_ref());
        saved.update(|progress| progress.win("b", 100, 0));
        return eprint!("{} wins; {:?}", saved.get().wins(), saved.trouble);
    }
    let home = tempfile::tempdir().unwrap();
    open(home.path()).update(|progress| progress.win("a", 100, 0));
    let allow = |mode| fs::set_permissions(home.path(), fs::Permissions::from_mode(mode)).unwrap();
    let (owner, mut copy) = (home.path().metadata().unwrap().uid(), again(home.path()));
    allow(0o555);
    // Root may write anywhere.
    let said = copy.uid(if owner == 0 { 65534 } else { owner }).output().unwrap().stderr;
    allow(0o755);
    let said = String::from_utf8_lossy(&said);
    assert!(said.starts_with("2 wins") && said.contains("Permission denied"), "{said}");
    assert_eq!(open(home.path()).get().wins(), 1);
}
