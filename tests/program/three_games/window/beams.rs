//! Beams in a real window.

use super::{assert_replays_to, expect_win_and_leave, open_level, pause_and_restart};
use crate::harness::Desktop;
use crate::three_games::driver::Window;
use serde_json::json;

/// The offer to rewind goes back this far.
const REWIND_TICKS: u64 = 90;

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_level_is_skipped_and_the_next_is_steered_lost_rewound_and_left() {
    let desktop = Desktop::new();
    let levels = desktop.levels_of("beams");
    let mut window = Window::open(&desktop, "menu");
    window.press("Beams").expect_screen(&levels[0]);
    window.keys("Escape").expect("screen pause/");
    window.press("Skip").expect_screen(&levels[1]);
    window.press("pause").press("Leave").expect_screen("menu");
    window.press("Beams levels").expect_screen("menu/beams");
    window.press("Thin Ice").expect_screen("beams/thin-ice");

    // This puts the beam on the near end of the pool, so the walker gets further than if left alone.
    window.point_at((532, 78)).expect(r#"input {"place":[1800,300]}"#);
    window.keys("space").expect(r#"input "start""#);
    let hash = window.expect("recorded ");
    window.expect_screen("lost/beams/thin-ice");

    let played = assert_replays_to(&desktop, &hash);
    let idle = desktop.report("solve beams/thin-ice --bot idle");
    assert_eq!(played.text("outcome"), "lost");
    assert!(played.count("ticks") > idle.count("ticks"));

    // The rewind is the first thing that a loss offers.
    window.keys("Return").expect_screen("beams/thin-ice");
    window.xdotool("keydown Left").expect(r#"input {"place""#);
    window.xdotool("keyup Left");
    let hash = window.press("pause").press("Leave").expect("recorded ");
    let rewound = assert_replays_to(&desktop, &hash);
    assert_eq!(rewound.count("ticks"), played.count("ticks") - REWIND_TICKS);

    window.expect_screen("menu/beams");
    window.press("Back").expect_screen("menu");
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_file_is_lost_restarted_paused_and_won() {
    let level = json!({
        "format": 1, "game": "beams", "lantern": [3.5, 0.5],
        "rows": [".......", ".......", ".......", ">.....E", "#ddddd#"],
        "blockers": [{"kind": "stone", "points": [[-9, 1], [19, 1]]}],
    });
    let desktop = Desktop::new();
    let mut window = open_level(&desktop, &level);

    window.keys("space").expect_screen("lost/level.json");
    window.keys("Right Return").expect_screen("level.json");
    pause_and_restart(&mut window);

    window.point_at((480, 225)).expect(r#"input {"place":[350,2"#);
    window.xdotool("click 1");
    expect_win_and_leave(&desktop, &mut window);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_level_is_won_from_the_map_after_a_restart_and_its_star_is_saved() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "menu/beams");
    window.keys("Return").expect_screen("beams/stepping-stone");
    window.keys("space").expect("screen lost/");
    window.keys("n").expect_screen("beams/stepping-stone");

    window.point_at((467, 78)).expect(r#"input {"place":[1550,300]}"#);
    window.xdotool("click 1").expect("screen won/");
    let wins = desktop.read_json("home/progress.json").at("won");
    assert_eq!(wins.at("beams/stepping-stone").count("stars"), 1);

    window.keys("Return").expect_screen(&desktop.level_after("beams/stepping-stone"));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_ending_is_left_for_the_menu() {
    let desktop = Desktop::new();
    Window::open(&desktop, "ending/beams").keys("Return").expect_screen("menu");
}
