//! `cargo new-game`, run in a copy of the repository as a newcomer would run it.

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

struct Fork(tempfile::TempDir);

impl Fork {
    fn new() -> Self {
        let (fork, root) =
            (Self(tempfile::tempdir().unwrap()), env::current_dir().unwrap().join("../.."));
        let is_built = |name: &str| ["target", "dist", "node_modules", ".git"].contains(&name);
        let walk = walkdir::WalkDir::new(&root).min_depth(1).into_iter();
        for entry in walk.filter_entry(|entry| !entry.file_name().to_str().is_some_and(is_built)) {
            let from = entry.unwrap().into_path();
            let to = fork.path(from.strip_prefix(&root).unwrap());
            if from.is_dir() { fs::create_dir(to) } else { fs::copy(from, to).map(drop) }.unwrap();
        }
        fork
    }

    fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    /// The folder of builds is shared, so that no dependency is built again.
    fn attempt(&self, line: &str) -> Output {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(self.0.path()).env("CARGO_TARGET_DIR", builds());
        // The app is built often and runs little.
        command.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
        command.env("TRILUMEN_HOME", self.path("home")).output().unwrap()
    }

    fn run(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.attempt(line);
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(status.success(), "{line}\n{out}\n{err}");
        out
    }

    fn json(&self, words: &str) -> Value {
        serde_json::from_slice(&self.attempt(&format!("cargo run -- {words} --json")).stdout)
            .unwrap()
    }

    /// Its replay and its bot both win, standing still does not, and it draws.
    fn assert_whole(&self, game: &str) {
        assert!(self.run("cargo run -- list").contains(&format!("{game}/first\n")));
        let replayed = self.json(&format!("replay levels/{game}/first.replay.json"));
        assert!(replayed["outcome"] == "won" && replayed["as_recorded"] == true, "{replayed}");
        assert_eq!(self.json(&format!("solve {game}/first"))["outcome"], "won");
        assert_ne!(self.json(&format!("solve {game}/first --bot idle"))["outcome"], "won");
        let shoot = |target: &str| {
            self.run(&format!("xvfb-run -a cargo run -- shot {target} -o shot.png"));
            fs::read(self.path("shot.png")).unwrap()
        };
        let hudless = |tick: u32| shoot(&format!("{game}/first --off hud --tick {tick}"));
        assert!(
            hudless(0) != hudless(100) && shoot("menu") != shoot(&format!("pause/{game}/first"))
        );
    }
}

fn builds() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

#[test]
#[ignore = "builds the app several times, and needs Xvfb: run scripts/test --all"]
fn a_new_game_is_whole_beside_the_others_and_by_itself() {
    let fork = Fork::new();
    fork.run("cargo new-game space-cats");
    fork.assert_whole("space-cats");
    fork.run("cargo fmt --check");
    assert!(fork.run("cargo run -- list").contains("neon/"));
    let manifest = fs::read(fork.path("Cargo.toml")).unwrap();
    for name in ["space_cats", "neon --only", "lab", "../cats"] {
        assert_eq!(
            fork.attempt(&format!("cargo new-game {name}")).status.code(),
            Some(1),
            "{name}"
        );
    }
    assert!(manifest == fs::read(fork.path("Cargo.toml")).unwrap());

    fork.run("cargo new-game neon-nights --3d --only");
    let listed = fork.run("cargo run -- list");
    assert!(listed.starts_with("space-cats/first\nneon-nights/first\nlab/"), "{listed}");
    assert!(!fork.path("assets/outpost").exists());
    let page = fs::read_to_string(fork.path("docs/command-line.md")).unwrap();
    assert!(page.contains("a [level file](formats.md), a share code or link,"), "{page}");
    assert!(!fs::read_to_string(fork.path("Cargo.toml")).unwrap().contains("kilobytes"));
    fork.assert_whole("neon-nights");
    fork.run("cargo clippy --all-targets -- --deny warnings");
    let tested = fork.run("cargo test");
    assert!(tested.contains("neon_nights::bot::the_bot_wins_the_first_level ... ok"), "{tested}");

    // One game alone has none of the other's files, and needs no bot and no replay.
    let module = fork.path("src/games/space_cats/mod.rs");
    let mut lines: Vec<String> =
        fs::read_to_string(&module).unwrap().lines().map(String::from).collect();
    lines.retain(|line| !line.contains("mod bot") && !line.contains("BOTS"));
    fs::write(module, lines.join("\n")).unwrap();
    fs::remove_file(fork.path("levels/space-cats/first.replay.json")).unwrap();
    let alone = "cargo run --no-default-features --features space-cats --";
    fork.run(&format!("xvfb-run -a {alone} shot menu --tick 60 -o shot.png"));
    let refusal = fork.attempt(&format!("{alone} solve space-cats/first")).stderr;
    assert!(String::from_utf8(refusal).unwrap().contains("has no bot"));
    let program =
        String::from_utf8_lossy(&fs::read(builds().join("debug/trilumen")).unwrap()).into_owned();
    assert!(
        program.contains("assets/space-cats/tuning")
            && !program.contains("assets/neon-nights/tuning")
    );
}
