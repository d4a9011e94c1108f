//! A run is never lost: not to a kill, a restart, a change to Easy, or a second running copy.
//!
//! Dropping a `Window` kills the program, so whatever is found afterwards was saved before that.

use super::driver::Window;
use crate::harness::{Desktop, assert_contains};
use serde_json::{Value, json};
use std::fs;

const FIRST_NIGHT: &str = "home/runs/neon/first-night.json";
/// In Neon these keys build one box.
const BUILD: &str = "1 Up Return";
const BUILD_ON_SHORT_MAP: &str = "1 Down Left Return";

/// Opens a second copy on a display of its own, with the same home as those on `first`.
pub fn second_copy<'a>(first: &Desktop, second: &'a Desktop, target: &str) -> Window<'a> {
    let home = first.path("home");
    Window::open_with(second, target, &[("TRILUMEN_HOME", home.to_str().unwrap())])
}

fn saved_replay(desktop: &Desktop, file: &str) -> Value {
    desktop.read_json(file).value["run"]["contents"]["replay"].clone()
}

/// Leaves from the pause menu, and returns the hash of the run as it was left.
#[track_caller]
fn leave(window: &mut Window) -> String {
    window.press("Leave").expect("recorded ")
}

fn short_map(name: &str) -> Value {
    json!({
        "format": 1, "game": "neon", "name": name,
        "rows": ["S.....B.", "........"],
        "waves": [[{"enemy": "racer", "count": 22}]],
    })
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_wave_is_saved_as_it_is_called() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "neon/first-night");
    window.keys("space").expect("tick 60");
    drop(window);

    assert_eq!(saved_replay(&desktop, FIRST_NIGHT)["inputs"], json!([[0, "wave"]]));
    Window::open(&desktop, "pause/neon/first-night").button("Retry wave");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_won_fight_outlasts_a_kill_and_a_retry_goes_to_the_start_of_the_next() {
    let fight =
        |z: i32| json!({"covers": [[0, z]], "enemies": [{"kind": "grenadier", "at": [2, z - 9]}]});
    let level = json!({
        "format": 1, "game": "outpost", "arena": "landing", "grenades": 1,
        "fights": [fight(0), fight(-4)],
    });
    let desktop = Desktop::new();
    desktop.write("level.json", level.to_string());
    let mut window = Window::open(&desktop, "level.json");
    window.keys("s").expect("tick 60");
    window.keys("Tab g").expect("saved ");
    window.expect("tick ");
    window.expect("tick ");
    window.keys("Escape").expect_screen("pause/level.json");
    drop(window);

    // The run is taken up in the middle of the second fight, and lost there.
    let runs = desktop.read_json("home/runs/index.json").value;
    let file = format!("home/runs/{}.json", runs["names"][0].as_str().unwrap());
    let start_of_fight = desktop.read_json(&file).value["run"]["contents"]["snapshots"][0].clone();
    assert_eq!(start_of_fight["state"]["fight"], 1);
    let mut window = Window::open(&desktop, "pause/level.json");
    window.press("Resume").keys("s").expect_screen("lost/level.json");
    drop(window);

    assert_eq!(saved_replay(&desktop, &file)["ticks"], start_of_fight["tick"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn restart_asks_only_when_there_is_a_run_and_no_double_press_erases_it() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "pause/neon/first-night");
    window.press("Restart").expect_screen("neon/first-night");
    let hash = window.keys(BUILD).expect("saved ");

    // Enter twice on Restart comes to the safe answer.
    window.keys("Escape").expect_screen("pause/neon/first-night");
    window.keys("Down Return").button("Keep my run");
    window.keys("Return").button("Resume");
    assert_eq!(saved_replay(&desktop, FIRST_NIGHT)["hash"], hash);

    window.press("Restart").press("Start over").expect_screen("neon/first-night");
    assert_eq!(saved_replay(&desktop, FIRST_NIGHT), Value::Null);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn try_on_easy_retries_the_wave_and_the_recording_replays() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "hard/neon/dance-floor");
    window.keys(BUILD).keys("f f space").expect("pace Forward(4");
    window.expect("pace Forward(0");
    window.keys("space").expect_screen("lost/hard/neon/dance-floor");
    window.press("Try on Easy").expect_screen("easy/neon/dance-floor");

    let easy = desktop.read_json("home/runs/easy/neon/dance-floor.json").value;
    let snapshots = easy["run"]["contents"]["snapshots"].as_array().unwrap();
    assert_eq!(snapshots.last().unwrap()["state"]["cleared"], 1);

    window.keys("space").expect("tick ");
    window.expect("tick ");
    window.keys("Escape").expect_screen("pause/easy/neon/dance-floor");
    let hash = leave(&mut window);
    assert_eq!(desktop.report("replay play.json").text("hash"), hash);

    let mut all_on_hard = desktop.read_json("play.json").value;
    all_on_hard.as_object_mut().unwrap().remove("easy_from").unwrap();
    desktop.write("hard.json", all_on_hard.to_string());
    assert_ne!(desktop.report("replay hard.json").text("hash"), hash);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_run_on_an_own_level_is_taken_up_and_says_if_the_level_has_been_edited() {
    let desktop = Desktop::new();
    let keep = |level: Value| {
        let levels = json!({"format": 1, "levels": [[7, level.to_string()]]});
        desktop.write("home/levels.json", levels.to_string());
    };
    keep(short_map("Before"));
    let hash = Window::open(&desktop, "own/7").keys(BUILD_ON_SHORT_MAP).expect("saved ");

    let mut window = Window::open(&desktop, "pause/own/7");
    assert_eq!(leave(&mut window), hash);
    assert!(!window.has_said("notice "));
    drop(window);

    keep(short_map("After"));
    let mut window = Window::open(&desktop, "pause/own/7");
    assert!(window.has_said("notice The level has changed since this run began"));
    window.press("Restart").press("Start over").expect_screen("own/7");
    window.keys(BUILD_ON_SHORT_MAP).expect("input ");
    window.keys("Escape").expect_screen("pause/own/7");
    assert_eq!(saved_replay(&desktop, "home/runs/own/7.json")["level"]["name"], "After");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_oldest_run_of_a_shared_level_makes_way_for_the_eleventh() {
    let desktop = Desktop::new();
    let names: Vec<String> = (0..10).map(|number| format!("shared/{number:016x}")).collect();
    for name in &names {
        desktop.write(&format!("home/runs/{name}.json"), r#"{"format": 1, "run": null}"#);
    }
    desktop.write("home/runs/index.json", json!({"format": 1, "names": names}).to_string());

    desktop.write("level.json", short_map("Eleventh").to_string());
    let hash = Window::open(&desktop, "level.json").keys(BUILD_ON_SHORT_MAP).expect("saved ");
    assert_eq!(leave(&mut Window::open(&desktop, "pause/level.json")), hash);

    let files = fs::read_dir(desktop.path("home/runs/shared")).unwrap();
    let is_run = |name: &str| name.ends_with(".json");
    let runs = files.filter(|file| is_run(file.as_ref().unwrap().file_name().to_str().unwrap()));
    assert_eq!(runs.count(), 10);
    assert!(!desktop.path(&format!("home/runs/{}.json", names[9])).exists());
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_resting_copy_takes_up_the_run_as_another_has_left_it() {
    let desktop = Desktop::new();
    let mut first = Window::open(&desktop, "neon/first-night");
    first.keys(BUILD).expect("saved ");
    first.keys("Escape").expect("resting");

    let other_desktop = Desktop::new();
    let mut second = second_copy(&desktop, &other_desktop, "pause/neon/first-night");
    second.press("Resume").keys("space").expect("tick 60");
    second.keys("Escape").expect_screen("pause/neon/first-night");
    let hash = leave(&mut second);

    // Only the second copy has called a wave. The first rests again once it has caught up.
    first.button("Retry wave");
    first.expect("resting");
    assert_eq!(leave(&mut first), hash);
    assert_eq!(saved_replay(&desktop, FIRST_NIGHT)["hash"], hash);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn two_runs_of_one_map_that_are_played_at_once_are_both_kept() {
    let desktop = Desktop::new();
    let mut first = Window::open(&desktop, "neon/first-night");
    first.keys("space").expect("tick 60");

    let other_desktop = Desktop::new();
    let mut second = second_copy(&desktop, &other_desktop, "pause/neon/first-night");
    // The mouse stays in its corner, so that the keys build where they always do.
    second.keys("Escape").expect_screen("neon/first-night");
    second.keys(BUILD).expect("input ");
    first.keys("Escape").expect_screen("pause/neon/first-night");
    second.keys("Escape").expect_screen("pause/neon/first-night");

    let first_hash = leave(&mut first);
    let second_hash = leave(&mut second);
    assert_ne!(first_hash, second_hash);
    let file = desktop.read_text(FIRST_NIGHT);
    assert_contains(&file, &first_hash);
    assert_contains(&file, &second_hash);
}
