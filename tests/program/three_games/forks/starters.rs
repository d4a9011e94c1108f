//! What `cargo new-game` makes today.

use super::fork::Fork;
use super::{SHARED_FORK, assert_whole};
use crate::harness::assert_contains;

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

    // The link to the page about the editors has become plain words, and other links are kept.
    let page = SHARED_FORK.read("docs/command-line.md");
    assert_contains(&page, "[level file](formats.md)");
    assert_contains(&page, "a share code or link");
    assert!(!page.contains("editors.md"), "{page}");

    assert!(!SHARED_FORK.read("Cargo.toml").contains("kilobytes"));
}

#[test]
#[ignore = "builds a fork: run scripts/test"]
fn a_name_that_is_taken_or_unfit_is_refused_and_changes_nothing() {
    // A wrong success would spoil the shared fork, so this has its own, which is never built.
    let fork = Fork::new("refusing-fork");
    fork.cargo("new-game trial-cats");
    let manifest = fork.read("Cargo.toml");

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
    fork.cargo("fmt --check");
}
