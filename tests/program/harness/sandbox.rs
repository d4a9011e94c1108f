//! Runs the program in an empty folder, with no display and a home of its own.

use super::{Json, assert_contains, repository};
use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The program that cargo has built for these tests.
const PROGRAM: &str = env!("CARGO_BIN_EXE_trilumen");
/// Every page of the Lab has at least this many steps.
const FEWEST_STEPS: u32 = 4;

pub struct Sandbox {
    folder: tempfile::TempDir,
    program: PathBuf,
}

impl Sandbox {
    pub fn new() -> Self {
        Self::for_program(Path::new(PROGRAM))
    }

    /// Makes a sandbox that runs another build, such as a fork's.
    pub fn for_program(program: &Path) -> Self {
        // On macOS the usual path goes through a link, and the program would know it by another.
        let mut parent = env::temp_dir();
        if cfg!(unix) {
            parent = parent.canonicalize().unwrap();
        }
        Self { folder: tempfile::tempdir_in(parent).unwrap(), program: program.to_owned() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file, and makes its folder if there is none.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read_text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn read_json(&self, name: &str) -> Json {
        Json::parse(&self.read_text(name))
    }

    /// Prepares to run the program. `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(arguments.split_whitespace());
        command.current_dir(self.folder.path());
        command.env("TRILUMEN_HOME", self.path("home"));

        // With this variable the program would watch the repository's files for changes.
        command.env_remove("CARGO_MANIFEST_DIR");
        command.env_remove("DISPLAY");
        command.env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, arguments: &str) -> Finished {
        Finished::of(&mut self.command(arguments))
    }

    /// Runs a command with `--json`, and returns what it prints, whatever its exit status.
    #[track_caller]
    pub fn report(&self, arguments: &str) -> Json {
        self.run(&format!("{arguments} --json")).json()
    }

    /// Runs `solve` or `replay`, and returns `won`, `lost` or `undecided`.
    #[track_caller]
    pub fn outcome(&self, arguments: &str) -> String {
        self.report(arguments).text("outcome")
    }

    /// Returns the names of the games in the table, in the menu's order.
    pub fn games(&self) -> Vec<String> {
        let mut games = Vec::new();
        for id in self.levels() {
            let (game, _level) = id.split_once('/').unwrap();
            games.push(game.to_owned());
        }
        games.dedup();
        games
    }

    /// Returns the ids of every game's shipped levels, in play order.
    pub fn levels(&self) -> Vec<String> {
        self.listed(|id| !id.starts_with("lab/"))
    }

    /// Returns the levels that have a winning replay beside them. A new game need not have any.
    pub fn levels_with_replays(&self) -> Vec<String> {
        let mut levels = self.levels();
        levels.retain(|id| repository(&format!("levels/{id}.replay.json")).exists());
        levels
    }

    pub fn levels_of(&self, game: &str) -> Vec<String> {
        let prefix = format!("{game}/");
        self.listed(|id| id.starts_with(&prefix))
    }

    /// Returns the level that is played after this one.
    pub fn level_after(&self, id: &str) -> String {
        let levels = self.levels();
        let index = levels.iter().position(|level| level == id).expect(id);
        levels[index + 1].clone()
    }

    /// Returns the ids of the Lab's pages.
    pub fn pages(&self) -> Vec<String> {
        self.listed(|id| id.starts_with("lab/"))
    }

    /// Returns the address of each step of each page of the Lab, in reading order.
    pub fn steps(&self) -> Vec<String> {
        let mut steps = Vec::new();
        for page in self.pages() {
            // No command lists the steps, but the refusal of step 0 says how many there are.
            let refusal = self.run(&format!("shot {page}/0 -o shot.png")).err;
            let (_, after) = refusal.split_once("steps 1 to ").expect(&refusal);
            let (last, _) = after.split_once(',').expect(&refusal);
            let last: u32 = last.parse().unwrap();

            assert!(last >= FEWEST_STEPS, "{page} has {last} steps");
            for step in 1..=last {
                steps.push(format!("{page}/{step}"));
            }
        }
        steps
    }

    /// Returns some lines of `list`. There is always one, so that no test loops over nothing.
    fn listed(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let list = self.run("list").succeeded().out;
        let ids: Vec<String> = list.lines().filter(|id| is_wanted(id)).map(String::from).collect();
        assert!(!ids.is_empty(), "nothing of the kind is listed in: {list}");
        ids
    }
}

/// What a program left behind when it ended.
pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Finished {
    /// Runs a command to its end. A panic or a signal fails the test.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let out = String::from_utf8(output.stdout).unwrap();
        let err = String::from_utf8(output.stderr).unwrap();

        assert!(!err.contains("panicked"), "{command:?}: {err}");
        let Some(status) = output.status.code() else {
            panic!("{command:?} was killed: {err}");
        };
        Self { status, out, err }
    }

    /// Fails the test unless the exit status is 0.
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self
    }

    /// Fails the test unless the exit status is 1, which means bad input, and the message has
    /// each of `words` in it.
    #[track_caller]
    pub fn assert_refused(&self, words: &[&str]) {
        assert_eq!(self.status, 1, "expected {words:?}, but it said: {}", self.err);
        for word in words {
            assert_contains(&self.err, word);
        }
    }

    #[track_caller]
    pub fn json(&self) -> Json {
        assert!(!self.out.is_empty(), "it printed nothing, but said: {}", self.err);
        Json::parse(&self.out)
    }
}
