//! The trial of `cargo new-game` that needs several builds. `scripts/test` skips every module
//! called `slow`, and `scripts/test --all` runs them.

use super::assert_whole;
use super::fork::Fork;
use crate::harness::{Sandbox, assert_contains, replace_once};
use std::fs;

#[test]
#[ignore = "builds the app several times, and needs Xvfb: run scripts/test --all"]
fn a_new_game_is_whole_beside_the_others_and_by_itself() {
    let fork = Fork::new("slow-fork");

    add_a_game_beside_the_others(&fork);
    add_another_and_remove_the_three(&fork);
    make_no_site_of_a_broken_map(&fork);
    build_one_alone_with_no_bot_and_no_replay(&fork);
}

fn add_a_game_beside_the_others(fork: &Fork) {
    fork.cargo("new-game trial-cats");
    fork.cargo("fmt --check");
    fork.cargo("build");
    assert_whole(fork, "trial-cats");

    let mut expected = Sandbox::new().games();
    expected.push("trial-cats".into());
    assert_eq!(fork.desktop().games(), expected);
}

/// The new game's name starts as Neon's does, and its files must not be removed with Neon's.
fn add_another_and_remove_the_three(fork: &Fork) {
    let mut expected = fork.desktop().games();
    expected.retain(|game| !["beams", "neon", "outpost"].contains(&game.as_str()));
    expected.extend(["trial-rats".into(), "neon-nights".into()]);

    fork.cargo("new-game trial-rats --tiles");
    fork.cargo("new-game neon-nights --3d --only");
    fork.cargo("build");
    assert_eq!(fork.desktop().games(), expected);
    assert_whole(fork, "neon-nights");

    fork.cargo("clippy --all-targets -- --deny warnings");
    let tested = fork.cargo("test");
    for bot in ["neon_nights::bot::", "trial_rats::bot::"] {
        let has_passed = tested.lines().any(|line| line.contains(bot) && line.ends_with("... ok"));
        assert!(has_passed, "the test in {bot} did not run: {tested}");
    }
}

fn make_no_site_of_a_broken_map(fork: &Fork) {
    let map = "levels/trial-rats/first.tmx";
    let good = fork.read(map);
    fs::write(fork.path(map), replace_once(&good, "orthogonal", "isometric")).unwrap();

    fork.try_cargo("web").assert_refused(&["first.tmx", "only an orthogonal map", "no site"]);
    assert!(!fork.path("dist").exists());
    fs::write(fork.path(map), good).unwrap();
}

fn build_one_alone_with_no_bot_and_no_replay(fork: &Fork) {
    let module = "src/games/trial_cats/mod.rs";
    let source = fork.read(module);
    let mut lines: Vec<&str> = source.lines().collect();
    lines.retain(|line| !line.contains("mod bot") && !line.contains("BOTS"));
    fs::write(fork.path(module), lines.join("\n")).unwrap();
    fs::remove_file(fork.path("levels/trial-cats/first.replay.json")).unwrap();
    fork.cargo("build --no-default-features --features trial-cats");

    let desktop = fork.desktop();
    desktop.run_windowed("shot menu --tick 60 -o shot.png");
    assert_contains(&desktop.run("solve trial-cats/first").err, "has no bot");

    // The program has none of the other game's files in it.
    let bytes = fs::read(fork.program()).unwrap();
    let program = String::from_utf8_lossy(&bytes);
    assert!(program.contains("assets/trial-cats/tuning"));
    assert!(!program.contains("assets/neon-nights/tuning"));
}
