//! Games that were made with a release must go on building and playing with no change.
//!
//! `sample-2d` and `sample-3d` are what `cargo new-game` made in version 0.1.0. `sample-cats` is
//! the flat one again, changed by each line of the table in that version's `docs/forking.md`.
//! That version also made their replays and their pictures. Never edit them.

use super::{SHARED_FORK, assert_whole, shared_studio};
use crate::harness::{Json, assert_contains, repository};
use crate::three_games::driver::Window;
use crate::three_games::pictures::Picture;
use std::ops::Range;

/// Another version of Mesa may round a colour differently. This allows for that, in the sum of
/// red, green and blue.
const ROUNDING: f64 = 12.0;
/// It may also give a few pixels on the edges of triangles to their neighbours.
const EDGE_PIXELS: usize = 40;

/// The 3D sample's hero has his shadow within these pixels.
const HERO_SHADOW_COLUMNS: Range<usize> = 220..295;
const HERO_SHADOW_ROWS: Range<usize> = 100..145;
/// That sample's ground has these two colours.
const SUNLIT_GROUND: [u8; 3] = [106, 154, 112];
const SHADED_GROUND: [u8; 3] = [58, 89, 81];

/// Asserts that a sample ends with the hash, and draws the picture, that it did in its release.
fn assert_unchanged(game: &str) {
    let today = play_and_shoot(game);
    assert_same_picture(game, &today, &released_picture(game));
}

/// Asserts that a sample ends with the hash that it did in its release, and returns its picture.
fn play_and_shoot(game: &str) -> Picture {
    assert_whole(&SHARED_FORK, game);
    let studio = shared_studio();

    let replay = Json::parse(&SHARED_FORK.read(&format!("levels/{game}/first.replay.json")));
    let solved = studio.desktop.report(&format!("solve {game}/first"));
    assert_eq!(solved.text("hash"), replay.text("hash"));

    studio.shoot(&format!("{game}/first --tick 200 --off hud --size 480x270"))
}

fn released_picture(game: &str) -> Picture {
    Picture::read(&repository(&format!("tests/fixtures/games/{game}.png")))
}

fn assert_same_picture(game: &str, today: &Picture, released: &Picture) {
    let changed = today.differences_over(released, ROUNDING);
    assert!(changed <= EDGE_PIXELS, "{changed} pixels of {game} have changed");
}

/// Paints the ground under the hero's shadow as sunlit, and returns how many pixels that was.
fn lift_hero_shadow(picture: &mut Picture) -> usize {
    let mut lifted = 0;
    for y in HERO_SHADOW_ROWS {
        for x in HERO_SHADOW_COLUMNS {
            let index = picture.index(x, y);
            let color = picture.pixels[index];
            let is_shaded_ground = (0..3).all(|i| color[i].abs_diff(SHADED_GROUND[i]) <= 2);
            if is_shaded_ground {
                picture.pixels[index] = SUNLIT_GROUND;
                lifted += 1;
            }
        }
    }
    lifted
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn a_game_from_the_released_flat_starter_is_unchanged() {
    assert_unchanged("sample-2d");
}

/// The release drew the hero's shadow with holes in it, which was a fault. So the ground round him
/// may differ in which pixels are shaded, though in nothing else, and his shadow may only fill out.
#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn a_game_from_the_released_3d_starter_is_unchanged_but_for_a_whole_shadow() {
    let mut today = play_and_shoot("sample-3d");
    let mut released = released_picture("sample-3d");

    let shaded_today = lift_hero_shadow(&mut today);
    let shaded_then = lift_hero_shadow(&mut released);
    let filled_out = shaded_then..shaded_then * 3 / 2;
    assert!(filled_out.contains(&shaded_today), "{shaded_then} pixels became {shaded_today}");
    assert_same_picture("sample-3d", &today, &released);
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn a_game_with_each_line_of_the_released_table_is_unchanged() {
    assert_unchanged("sample-cats");
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn its_key_and_its_button_reach_the_rules_and_its_run_is_saved() {
    let desktop = SHARED_FORK.desktop();
    let mut window = Window::open(&desktop, "sample-cats/first");
    window.keys("space").expect(r#"input "Jump""#);
    window.press("jump").expect(r#"input "Jump""#);
    window.keys("Escape").expect("saved ");
    drop(window);

    let saved = desktop.read_text("home/runs/sample-cats/first.json");
    assert_contains(&saved, "Jump");
    Window::open(&desktop, "menu/sample-cats").keys("Return").expect("screen pause/sample-cats/");
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn its_action_is_listed_in_the_help_and_can_be_rebound() {
    let desktop = SHARED_FORK.desktop();
    let help = desktop.run_windowed("dev layout controls/sample-cats/mouse");
    assert_contains(&help.out, "click its button");
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn its_rules_cause_a_sound() {
    let desktop = SHARED_FORK.desktop();
    let is_heard = |level: &str| {
        desktop.run_windowed(&format!("dev film {level}@0 --seconds 1 --sound mix.wav"));
        let mix = hound::WavReader::open(desktop.path("mix.wav")).unwrap();
        // The first spark chimes after this many samples, which are about a quarter of a second.
        mix.into_samples::<i16>().take(10_000).any(|sample| sample.unwrap() != 0)
    };

    assert!(is_heard("sample-cats/first"), "its replay starts with a jump");
    assert!(!is_heard("sample-2d/first"));
}
