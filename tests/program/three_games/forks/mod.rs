//! Games that people make with `cargo new-game`, built against today's kit and played.
//!
//! A compilation is slow, so these tests share one fork. It holds today's three starters, and every
//! sample in `tests/fixtures/games/`. To try another game, add its folder there and a test here.

mod fork;
mod looks;
mod macroquad;
mod released;
mod slow;
mod starters;
mod tiles;

use super::pictures::{Gl, Studio};
use crate::harness::{paths_in, repository, repository_text};
use fork::Fork;
use std::sync::LazyLock;

/// The first test that needs this builds it, and the others wait.
static SHARED_FORK: LazyLock<Fork> = LazyLock::new(|| {
    let fork = Fork::new("shared-fork");

    // Without the three shipped games, it builds in half the time.
    fork.cargo("new-game fresh-tiles --tiles --only");
    fork.cargo("new-game fresh-2d");
    fork.cargo("new-game fresh-3d --3d");
    macroquad::add_the_manuals_scroller(&fork);
    tiles::add_the_manuals_recipes(&fork);
    for sample in paths_in(&repository("tests/fixtures/games")) {
        if sample.is_dir() {
            fork.add_sample(&sample);
        }
    }

    looks::dress(&fork);

    fork.cargo("build");
    fork
});

/// Returns the blocks of code in one language that follow a heading of `docs/forking.md`.
fn manuals_code(heading: &str, language: &str) -> Vec<String> {
    let page = repository_text("docs/forking.md");
    let (_, section) = page.split_once(heading).unwrap();
    let opening = format!("```{language}\n");
    let blocks = section.split(&opening).skip(1);
    blocks.map(|block| block.split("```").next().unwrap().into()).collect()
}

/// Returns a studio that runs the shared fork's program.
fn shared_studio() -> Studio {
    Studio::on(SHARED_FORK.desktop(), Gl::Desktop)
}

/// Asserts that a game's replay and its bot both win, that standing still does not, and that it
/// draws.
fn assert_whole(fork: &Fork, game: &str) {
    let studio = Studio::on(fork.desktop(), Gl::Desktop);
    let desktop = &studio.desktop;
    let level = format!("{game}/first");
    assert_eq!(desktop.levels_of(game), [level.as_str()]);

    desktop.write("replay.json", fork.read(&format!("levels/{level}.replay.json")));
    let replayed = desktop.report("replay replay.json");
    assert_eq!(replayed.text("outcome"), "won");
    assert!(replayed.is("as_recorded"), "{replayed}");

    assert_eq!(desktop.outcome(&format!("solve {level}")), "won");
    assert_ne!(desktop.outcome(&format!("solve {level} --bot idle")), "won");

    let start = studio.shoot(&format!("{level} --off hud"));
    let later = studio.shoot(&format!("{level} --off hud --tick 100"));
    assert!(start.differences(&later).len() > 1000, "nothing moves in {game}");

    let menu = studio.shoot("menu");
    let paused = studio.shoot(&format!("pause/{level}"));
    assert!(menu.differences(&paused).len() > 1000, "{game} has no pause menu");
}
