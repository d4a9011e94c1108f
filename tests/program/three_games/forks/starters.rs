//! What `cargo new-game` makes today.

use super::fork::Fork;
use super::{SHARED_FORK, assert_whole};
use crate::harness::{assert_contains, paths_in, repository};
use std::fs;

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn the_flat_starter_is_a_whole_game() {
    assert_whole(&SHARED_FORK, "fresh-2d");
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn the_3d_starter_is_a_whole_game() {
    assert_whole(&SHARED_FORK, "fresh-3d");
}

/// This is also what compiles the samples' unit tests.
#[test]
#[ignore = "builds a fork: run scripts/test"]
fn the_fork_and_its_tests_pass_the_lints() {
    SHARED_FORK.cargo("clippy --tests -- --deny warnings");
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn only_takes_away_the_three_games_and_what_speaks_of_them() {
    let games = SHARED_FORK.desktop().games();
    for game in ["beams", "neon", "outpost"] {
        assert!(!games.contains(&game.to_owned()), "{games:?}");
        assert!(!SHARED_FORK.path("assets").join(game).exists());
    }

    assert!(!SHARED_FORK.desktop().run("list").succeeded().out.contains("lab/"));
    for path in ["assets/lab", "docs/techniques", "shaders/weather.frag", "src/lab/sobel.rs"] {
        assert!(repository(path).exists() && !SHARED_FORK.path(path).exists(), "{path}");
    }

    for path in paths_in(&SHARED_FORK.path("docs")) {
        let Ok(page) = fs::read_to_string(&path) else { continue };
        for word in ["Beams", "Neon", "Outpost", "neon/", "Lab ", "lab/"] {
            assert!(!page.contains(word), "{} speaks of {word}", path.display());
        }
        for after_words in page.split("](").skip(1) {
            let address = after_words.split([')', '#', ' ']).next().unwrap();
            let leads_somewhere =
                address.starts_with("https:") || path.with_file_name(address).exists();
            assert!(leads_somewhere, "{}: {address}", path.display());
        }
    }
    assert_contains(&SHARED_FORK.read("docs/command-line.md"), "[level file](formats.md)");
    assert_contains(&SHARED_FORK.read("docs/forking.md"), "### A shader");

    assert!(!SHARED_FORK.read("Cargo.toml").contains("kilobytes"));
}

#[test]
#[ignore = "builds a fork: run scripts/test"]
fn a_name_that_is_taken_or_unfit_is_refused_and_changes_nothing() {
    // A wrong success would spoil the shared fork, so this has its own, which is never built.
    let fork = Fork::new("refusing-fork");
    fork.cargo("new-game trial-cats");
    let manifest = fork.read("Cargo.toml");
    assert!(!manifest.contains("tiled"), "only a game on a map needs that crate");

    for name in ["trial_cats", "neon --only", "lab", "../cats"] {
        let finished = fork.try_cargo(&format!("new-game {name}"));
        assert_eq!(finished.status, 1, "{name}: {}", finished.err);
    }
    assert_eq!(fork.read("Cargo.toml"), manifest);
}

#[test]
#[ignore = "builds a fork: run scripts/test"]
fn a_new_game_needs_no_formatting() {
    let fork = Fork::new("formatted-fork");
    fork.cargo("new-game trial-cats");
    fork.cargo("new-game trial-dogs --3d");
    fork.cargo("new-game trial-rats --tiles");
    fork.cargo("fmt --check");

    fork.cargo("new-game trial-bats --only");
    fork.cargo("fmt --check");
}
