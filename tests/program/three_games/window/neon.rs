//! Neon in a real window.

use super::{assert_replays_to, expect_win_and_leave, open_level, pause_and_restart};
use crate::harness::{Desktop, assert_contains};
use crate::three_games::driver::Window;
use serde_json::json;
use std::time::UNIX_EPOCH;

/// The trace says this when time stops, as it does between two waves.
const TIME_STOPS: &str = "pace Forward(0";
/// It says this when a wave starts at the highest speed.
const TIME_RACES: &str = "pace Forward(4";
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// Waits for something to be built on a cell, and returns the rest of that input.
#[track_caller]
fn expect_built(window: &mut Window, x: u32, y: u32) -> String {
    window.expect(&format!(r#"input {{"build":{{"cell":[{x},{y}],"#))
}

/// Calls one wave after another at the highest speed, and builds nothing. Returns how many waves
/// the ball has outlived when the run is lost.
fn call_waves_until_lost(window: &mut Window) -> u64 {
    window.keys("f f");

    for waves_outlived in 0..100 {
        window.keys("space").expect(TIME_RACES);
        let end = window.expect_one_of(&[TIME_STOPS, "screen lost/"]);
        if end.starts_with("screen lost/") {
            return waves_outlived;
        }
    }
    panic!("a run with nothing built is never lost");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_map_is_built_on_by_mouse_and_keys() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "menu");
    window.press("Neon").expect_screen("neon/first-night");

    window.press("neon/cube").click((480, 363));
    assert_contains(&expect_built(&mut window, 8, 11), r#""heading":"s","kind":"cube""#);

    // A click on the cube's top builds on it, and one on its side builds beside it.
    window.keys("2").click((480, 340));
    assert_contains(&expect_built(&mut window, 8, 11), "gun");
    window.keys("1").click((480, 370));
    expect_built(&mut window, 8, 12);

    window.keys("Up r").expect(r#"input {"turn":[{"cell":[8,11],"index":1}"#);
    window.keys("e").expect(r#"input {"upgrade":{"cell":[8,11],"index":1}}"#);

    // A drag builds a wall, and one undo takes all of it back.
    window.drag(&[(554, 392), (590, 392), (628, 392)]);
    for x in 10..=12 {
        expect_built(&mut window, x, 12);
    }
    window.keys("u");

    // With a gun in hand, a drag aims it.
    window.keys("2").drag(&[(369, 392), (300, 392), (258, 392)]);
    assert_contains(&expect_built(&mut window, 5, 12), r#""heading":"w""#);
    window.press("neon/sell").click((369, 380)).expect(r#"input {"sell":{"cell":[5,12]"#);

    window.keys("space").expect(r#"input "wave""#);
    window.expect("tick ");
    let hash = window.leave_by_mouse();
    assert_replays_to(&desktop, &hash);
    assert_eq!(desktop.read_json("play.json").list("inputs").len(), 8);
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_run_is_left_in_a_wave_taken_up_again_lost_and_retried() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "hard/neon/dance-floor");
    let hash_before_wave = window.keys("1 Up Return").expect("saved ");
    window.keys("space").expect("tick 120");
    let hash_when_left = window.leave_by_mouse();
    window.quit();

    let mut window = Window::open(&desktop, "menu/neon");
    window.press("Hard").press("Dance Floor").expect_screen("pause/hard/neon/dance-floor");
    assert_eq!(window.press("Leave").expect("recorded "), hash_when_left);
    window.expect_screen("menu/neon");

    window.press("Dance Floor").expect_screen("pause/hard/neon/dance-floor");
    window.keys("Return f f space").expect(TIME_RACES);
    window.expect(TIME_STOPS);
    window.keys("space").expect("screen lost/");

    // One retry goes back to the second wave, and another to the first.
    window.keys("Return").expect_screen("hard/neon/dance-floor");
    window.keys("Escape").expect("screen pause/");
    window.press("Retry wave").expect_screen("hard/neon/dance-floor");
    assert_eq!(window.expect("saved "), hash_before_wave);
}

/// Returns the number of days since 1970, which is the seed of endless play.
fn today() -> u64 {
    UNIX_EPOCH.elapsed().unwrap().as_secs() / SECONDS_A_DAY
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn endless_play_has_todays_seed_and_keeps_its_best_score() {
    let desktop = Desktop::new();
    // Midnight may pass while the test runs.
    let first_day = today();
    let mut window = Window::open(&desktop, "endless/neon/cover-charge");
    let waves_outlived = call_waves_until_lost(&mut window);

    let score = desktop.read_json("home/progress.json").at("scores").at("neon/cover-charge");
    assert_eq!(score.count("best"), waves_outlived);
    assert!((first_day..=today()).contains(&score.count("seed")), "{score}");
    assert_eq!(desktop.read_json("play.json").at("setup").count("seed"), score.count("seed"));

    let saved = desktop.read_json("home/runs/endless/neon/cover-charge.json");
    assert!(saved.at("run").value.is_null(), "a lost run can be taken up again");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_file_is_lost_restarted_paused_and_won() {
    let level = json!({
        "format": 1, "game": "neon",
        "rows": ["S.....B.", "       ."],
        "waves": [[{"enemy": "racer", "count": 22}]],
    });
    let desktop = Desktop::new();
    let mut window = open_level(&desktop, &level);

    // A retry is the first thing that a loss offers.
    window.keys("f f space").expect_screen("lost/level.json");
    window.keys("Right Return").expect_screen("level.json");
    pause_and_restart(&mut window);

    window.keys("Right Return Return Return Return Return").expect("input ");
    window.keys("f f space");
    expect_win_and_leave(&desktop, &mut window);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_win_on_a_shipped_map_is_saved() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "neon/first-night");
    window.keys("Left Down f f");

    // Before each wave but the last, these keys put another gun at each corner of the ball.
    let build_four = "Return Right Right Return Up Up Return Left Left Return Down Down";
    for _wave in 0..5 {
        window.keys(build_four).keys("space").expect(r#"input "wave""#);
        window.expect(TIME_STOPS);
    }
    let hash = window.keys("space").expect("recorded ");

    let report = assert_replays_to(&desktop, &hash);
    assert_eq!(report.text("outcome"), "won");
    let win = json!({"ticks": report.count("ticks"), "stars": report.count("stars")});
    assert_eq!(desktop.read_json("home/progress.json").at("won"), json!({"neon/first-night": win}));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_loss_offers_the_map_on_easy() {
    let desktop = Desktop::new();
    // Frames this slow bring the Down in the very first frame of the result.
    desktop.write("home/settings.json", r#"{"format": 1, "frame_cap": 10}"#);
    let mut window = Window::open(&desktop, "neon/last-dance");

    call_waves_until_lost(&mut window);
    window.keys("Down Return").expect_screen("easy/neon/last-dance");
}
