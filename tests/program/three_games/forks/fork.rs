//! A copy of the repository, in which commands are run as a newcomer would run them.

use crate::harness::{Desktop, Finished, Sandbox, assert_contains, repository};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// These are in a working copy but not in a fresh clone.
const NOT_CLONED: [&str; 4] = ["target", "dist", "node_modules", ".git"];

pub struct Fork {
    folder: PathBuf,
}

impl Fork {
    /// Copies the repository to `target/tmp/NAME`, where it stays to be looked at after a failure.
    pub fn new(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        if folder.exists() {
            fs::remove_dir_all(&folder).unwrap();
        }
        copy_folder(&repository(""), &folder);
        Self { folder }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Runs cargo, which may fail. `arguments` are split at spaces.
    pub fn try_cargo(&self, arguments: &str) -> Finished {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments.split_whitespace());
        cargo.current_dir(&self.folder);

        // The fork shares the repository's intermediate files, so that no dependency is built again.
        // Its finished program goes elsewhere, or it would replace the one that other tests run.
        cargo.env("CARGO_BUILD_BUILD_DIR", builds());
        cargo.env("CARGO_TARGET_DIR", self.path("target"));

        // The fork's own code is built once and runs for seconds, so it is not worth optimising.
        cargo.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
        cargo.env("CARGO_PROFILE_DEV_DEBUG", "false");
        cargo.env("CARGO_INCREMENTAL", "0");
        Finished::of(&mut cargo)
    }

    /// Runs cargo, which must succeed, and returns what it prints.
    #[track_caller]
    pub fn cargo(&self, arguments: &str) -> String {
        self.try_cargo(arguments).succeeded().out
    }

    /// Adds a game from its folder, which is named after it and laid out as the repository is.
    pub fn add_sample(&self, sample: &Path) {
        let game = sample.file_name().unwrap().to_str().unwrap();
        let module = game.replace('-', "_");

        // `new-game` lists it. A fork that is older has this line, so its form must not change.
        self.cargo(&format!("new-game {game}"));
        let line = format!("&crate::games::{module}::Jam,");
        assert_contains(&self.read("src/app/table.rs"), &line);

        // The sample's files then take the place of today's starter.
        fs::remove_dir_all(self.path("src/games").join(module)).unwrap();
        fs::remove_dir_all(self.path("levels").join(game)).unwrap();
        fs::remove_dir_all(self.path("assets").join(game)).unwrap();
        copy_folder(sample, &self.folder);
    }

    /// Returns the path of the program that was last built.
    pub fn program(&self) -> PathBuf {
        self.path("target/debug/trilumen")
    }

    /// Returns a desktop on which that program runs.
    pub fn desktop(&self) -> Desktop {
        Desktop::around(Sandbox::for_program(&self.program()))
    }
}

/// Returns cargo's folder of builds, which is usually `target/`.
fn builds() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();

    for entry in fs::read_dir(from).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if NOT_CLONED.contains(&name) || path == builds() {
            continue;
        }

        if path.is_dir() {
            copy_folder(&path, &to.join(name));
        } else {
            fs::copy(&path, to.join(name)).unwrap();
        }
    }
}
