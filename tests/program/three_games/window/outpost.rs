//! Outpost in a real window.

use super::{assert_replays_to, expect_win_and_leave, open_level, pause_and_restart};
use crate::harness::Desktop;
use crate::three_games::driver::{Pixel, Window};
use serde_json::json;

/// The story's words are here. Once it has been skipped, the medkit's button is.
const STORY: Pixel = (680, 490);
/// In both missions below, the enemy with number 2 stands here a second after the start.
const ENEMY: Pixel = (600, 225);

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_mission_is_fought_by_mouse_and_keys() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "outpost/the-warden");
    window.expect_no_button("outpost/medkit");
    window.click(STORY).expect("tick 60");
    window.click(ENEMY).expect(r#"input {"select":2}"#);

    // A drag from the grenade's button slows time. If it comes back to the button, it throws nothing.
    let grenade = window.button("outpost/grenade").centre();
    window.point_at(grenade).xdotool("mousedown 1").point_at((700, 300));
    window.expect("pace Forward(0.3");
    window.point_at(grenade).xdotool("mouseup 1").expect("pace Forward(1");
    window.expect("tick ");
    assert!(!window.has_said("throw"));

    window.drag(&[grenade, (700, 300), (600, 260)]).expect(r#"input {"throw""#);
    window.click((200, 330)).expect(r#"input {"roll":0}"#);
    window.keys("q").expect(r#"input "swap""#);
    window.keys("s").expect(r#"input "duck""#);

    let hash = window.leave_by_mouse();
    assert_replays_to(&desktop, &hash);
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn at_the_base_a_raised_armoury_gives_the_sniper_rifle_which_is_aimed_by_a_drag() {
    let desktop = Desktop::new();
    let win = json!({"ticks": 9000, "stars": 2});
    let wins = json!({"outpost/first-light": win, "outpost/hard-shell": win});
    desktop.write("home/progress.json", json!({"format": 1, "won": wins}).to_string());

    let mut window = Window::open(&desktop, "menu");
    window.press("Outpost").expect_screen("base/outpost/dug-in");
    window.press("armoury").expect("raised outpost/armoury 1");
    window.press("armoury").expect("raised outpost/armoury 2");
    // There is no salvage left for the workshop.
    window.press("workshop");
    window.press("sniper_rifle").press("Deploy").expect_screen("outpost/dug-in");
    assert_eq!(desktop.read_json("home/progress.json").at("raised"), json!({"outpost/armoury": 2}));
    assert_eq!(desktop.read_json("home/progress.json").text("outpost_weapon"), "sniper_rifle");

    window.keys("Return q").expect(r#"input "swap""#);
    window.expect("tick 60");
    window.point_at(ENEMY).xdotool("mousedown 1").expect(r#"input {"select":2}"#);
    let aim = window.point_at((625, 225)).xdotool("mouseup 1").expect(r#"input {"fire":["#);
    assert!(aim.starts_with("30,"), "{aim}");

    let hash = window.leave_by_mouse();
    assert_replays_to(&desktop, &hash);
    let setup = desktop.read_json("play.json").at("setup");
    assert_eq!(setup.text("weapon"), "sniper_rifle");
    assert_eq!(setup.count("armoury"), 2);
    assert_eq!(setup.count("workshop"), 0);
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_file_is_lost_restarted_paused_and_won() {
    let level = json!({
        "format": 1, "game": "outpost", "arena": "landing", "grenades": 1,
        "fights": [{"covers": [[0, 0]], "enemies": [{"kind": "grenadier", "at": [2, -9]}]}],
    });
    let desktop = Desktop::new();
    let mut window = open_level(&desktop, &level);

    window.keys("s").expect_screen("lost/level.json");
    window.keys("Return").expect_screen("level.json");
    pause_and_restart(&mut window);

    window.keys("s").expect("tick 60");
    window.keys("Tab g");
    expect_win_and_leave(&desktop, &mut window);
}
