//! Tests of saving through real kills, a full disk and a read-only folder.
//!
//! A test that needs another process starts itself again, with [`FOLDER_VARIABLE`] set. That second
//! copy plays the part of the app.

use super::{SaveGame, Saved};
use std::io::{BufRead, BufReader, Lines};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::{env, fs, path::Path, thread, time::Duration};

const FOLDER_VARIABLE: &str = "DISK_TEST_FOLDER";
const ROOT_USER: u32 = 0;
const NOBODY_USER: u32 = 65534;

fn open(folder: &Path) -> Saved<SaveGame> {
    Saved::open(Some(folder), "progress.json")
}

/// Returns a command that runs the present test again, in another process.
fn this_test_again(folder: &Path) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
    command.env(FOLDER_VARIABLE, folder).stdout(Stdio::null()).stderr(Stdio::piped());
    command
}

/// Saves one win after another, and prints the name of each once it has been saved.
fn win_until_killed(folder: &Path) {
    let mut saved = open(folder);
    for count in 0..100_000 {
        let level = format!("{}-{count}", std::process::id());
        let won = level.clone();
        saved.update(move |progress| progress.win(&won, 1, 1));
        assert_eq!(saved.trouble, None);
        eprintln!("{level}");
    }
    panic!("it was never killed");
}

/// Another process that is running [`win_until_killed`].
struct Winner {
    process: Child,
    saved_levels: Lines<BufReader<ChildStderr>>,
}

impl Winner {
    fn start(folder: &Path) -> Self {
        let mut process = this_test_again(folder).spawn().unwrap();
        let saved_levels = BufReader::new(process.stderr.take().unwrap()).lines();
        Self { process, saved_levels }
    }
}

/// Returns whether the files show that a save was stopped part way.
fn is_half_saved(folder: &Path) -> bool {
    let file = fs::read(folder.join("progress.json")).ok();
    let backup = fs::read(folder.join("progress.json.backup")).ok();
    file != backup || folder.join("progress.json.part").exists()
}

#[test]
fn two_copies_that_are_killed_as_they_write_two_hundred_times_lose_no_win() {
    if let Ok(folder) = env::var(FOLDER_VARIABLE) {
        win_until_killed(folder.as_ref());
    }
    let home = tempfile::tempdir().unwrap();
    let mut promised_levels = Vec::new();
    let mut has_stopped_a_save = false;

    for round in 0..100 {
        let mut winners = [Winner::start(home.path()), Winner::start(home.path())];
        // Waiting for a first win from each makes sure that both are busy saving.
        for winner in &mut winners {
            promised_levels.push(winner.saved_levels.next().unwrap().unwrap());
        }
        for mut winner in winners {
            // The wait differs from round to round, so that the kills fall in every part of a save.
            thread::sleep(Duration::from_micros(round * 37 % 2000));
            winner.process.kill().unwrap();
            winner.process.wait().unwrap();
            promised_levels.extend(winner.saved_levels.map(Result::unwrap));
        }
        has_stopped_a_save |= is_half_saved(home.path());

        let saved = open(home.path());
        assert_eq!(saved.damaged, None);
        assert_eq!(saved.trouble, None);
        for level in &promised_levels {
            assert!(saved.get().has_won(level), "{level} was lost");
        }
    }
    assert!(has_stopped_a_save, "no kill fell inside a write");
    assert!(fs::read_dir(home.path()).unwrap().count() <= 5, "drafts must not pile up");
}

#[test]
fn a_full_disk_is_reported_spoils_nothing_and_is_made_up_for_later() {
    let home = tempfile::tempdir().unwrap();
    let mut saved = open(home.path());
    saved.update(|progress| progress.win("a", 100, 0));

    // Every write to /dev/full fails for lack of space. The failed save removes the link again.
    symlink("/dev/full", home.path().join("progress.json.part")).unwrap();
    saved.update(|progress| progress.win("b", 100, 0));
    assert!(saved.trouble.as_ref().unwrap().to_string().contains("No space"));
    assert_eq!(saved.get().wins(), 2);
    assert_eq!(open(home.path()).get().wins(), 1);

    saved.update(|progress| progress.win("c", 100, 0));
    assert_eq!(saved.trouble, None);
    assert_eq!(open(home.path()).get().wins(), 3);
}

#[test]
fn a_read_only_folder_is_read_and_reported() {
    if let Ok(folder) = env::var(FOLDER_VARIABLE) {
        let mut saved = open(folder.as_ref());
        saved.update(|progress| progress.win("b", 100, 0));
        eprint!("{} wins; {:?}", saved.get().wins(), saved.trouble);
        return;
    }
    let home = tempfile::tempdir().unwrap();
    open(home.path()).update(|progress| progress.win("a", 100, 0));

    // Root may write anywhere, so under root the second process runs as another user.
    let owner = home.path().metadata().unwrap().uid();
    let user = if owner == ROOT_USER { NOBODY_USER } else { owner };
    fs::set_permissions(home.path(), fs::Permissions::from_mode(0o555)).unwrap();
    let output = this_test_again(home.path()).uid(user).output().unwrap();
    fs::set_permissions(home.path(), fs::Permissions::from_mode(0o755)).unwrap();

    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.starts_with("2 wins"), "{said}");
    assert!(said.contains("Permission denied"), "{said}");
    assert_eq!(open(home.path()).get().wins(), 1);
}
