//! Progress as a whole: in two copies, in odd imports, when it cannot be saved, and at a reset.

use super::driver::Window;
use super::runs::second_copy;
use crate::harness::{Desktop, assert_contains, repository_bytes, repository_text};
use serde_json::{Value, json};
use std::fs;

const EXPORT: &str = "home/files/trilumen-progress.json";

fn fixture(name: &str) -> Vec<u8> {
    repository_bytes(&format!("tests/fixtures/{name}"))
}

/// Imports a file into an empty home, and returns what the player is told.
fn import(desktop: &Desktop, file: String) -> String {
    desktop.write(EXPORT, file);
    Window::open(desktop, "settings/progress").press("Open the file").expect("notice ")
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_resting_copy_follows_anothers_settings_and_keeps_them() {
    let desktop = Desktop::new();
    let mut first = Window::open(&desktop, "settings/comfort");
    first.expect("resting");
    let usual_height = first.button("Back").height;

    let other_desktop = Desktop::new();
    second_copy(&desktop, &other_desktop, "settings/comfort").press("150%").expect("resting");
    first.expect("resting");
    assert!(first.button("Back").height > usual_height);

    first.press("65%").expect("resting");
    let settings = desktop.read_json("home/settings.json");
    assert_eq!(settings.count("text"), 150);
    assert_eq!(settings.count("speed"), 65);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn an_open_screen_shows_what_another_copy_has_won() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "base/outpost/dug-in");
    window.button("Deploy");
    desktop.write("home/progress.json", fixture("progress.json"));
    window.press("Refund").press("armoury").expect("raised outpost/armoury 1");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn an_export_that_an_editor_has_tidied_is_imported_whole() {
    let export: Value = serde_json::from_slice(&fixture("export.json")).unwrap();
    let pretty = serde_json::to_string_pretty(&export).unwrap();
    let respelled = pretty.replace(".0,\n", ",\n").replace(".0\n", "\n");
    assert_ne!(respelled, pretty);

    let desktop = Desktop::new();
    let told = import(&desktop, format!("\u{feff}{}", respelled.replace('\n', "\r\n")));
    assert_eq!(told, "Imported trilumen-progress.json. Wins: 3. Your levels: 1. Saved runs: 1.");

    let run = desktop.read_json("home/runs/neon/skylight.json").value;
    let snapshots = &run["run"]["contents"]["snapshots"];
    assert_eq!(*snapshots, export["runs"]["neon/skylight"]["contents"]["snapshots"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn what_is_impossible_is_left_out_of_an_import_and_the_rest_comes_in() {
    let export: Value = serde_json::from_slice(&fixture("export.json")).unwrap();
    let run = &export["runs"]["neon/skylight"];
    let good_win = json!({"ticks": 900, "stars": 1});
    let level = repository_text("tests/fixtures/neon-level.json");
    let file = json!({
        "format": 1,
        "won": {
            "beams/ferry": good_win,
            "beams/thin-ice": {"ticks": 0, "stars": 1},
            "hard/neon/first-night": {"ticks": 900, "stars": 255},
            "outpost/dug-in": {"ticks": u32::MAX, "stars": 1},
        },
        "scores": {
            "neon/skylight": {"best": u32::MAX, "seed": 1, "best_of_seed": 1},
            "neon/catwalk": {"best": 3, "seed": u64::MAX, "best_of_seed": 1},
        },
        "raised": {"outpost/armoury": u32::MAX},
        "levels": [[u64::MAX, level]],
        "runs": {"outpost/dug-in": run, "../escaped": run, "neon/catwalk": 7, "own/18446744073709551615": run},
    });

    let desktop = Desktop::new();
    let told = import(&desktop, file.to_string());
    assert_contains(&told, "Wins: 1. Your levels: 1. Saved runs: 1.");
    assert_contains(&told, "Left out as damaged or impossible: 9.");
    let kept = json!({"format": 1, "won": {"beams/ferry": good_win}, "scores": {}});
    assert_eq!(desktop.read_json("home/progress.json").value, kept);

    // The level has a new number, and its run has followed it.
    let number = desktop.read_json("home/levels.json").value["levels"][0][0].as_u64().unwrap();
    assert!(number < u64::MAX);
    assert_eq!(desktop.read_json(&format!("home/runs/own/{number}.json")).value["run"], *run);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn damage_to_a_file_and_to_its_backup_is_told_as_it_is() {
    let desktop = Desktop::new();
    desktop.write("home/levels.json", "{");
    desktop.write("home/levels.json.backup", "[");
    let window = Window::open(&desktop, "settings");
    assert!(window.has_said("levels.json was damaged, and has no good backup"));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_home_that_cannot_be_written_is_told_of_at_once_and_a_run_is_saved_when_it_can_be() {
    let desktop = Desktop::new();
    desktop.write("home", "a file where the folder should be");
    let mut window = Window::open(&desktop, "neon/first-night");
    assert!(window.has_said("notice You can play on, but what you do may be lost"));
    let hash = window.keys("1 Up Return").expect("saved ");

    fs::remove_file(desktop.path("home")).unwrap();
    window.leave_by_mouse();
    assert_contains(&desktop.read_text("home/runs/neon/first-night.json"), &hash);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn quit_asks_first_while_nothing_can_be_saved() {
    let desktop = Desktop::new();
    desktop.write("home", "a file where the folder should be");
    let mut window = Window::open(&desktop, "menu");
    window.press("Quit").press("Stay").button("Beams");

    window.press("Quit").press("Quit anyway");
    assert!(window.wait_for_exit().success());
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_reset_asks_and_then_erases_progress_and_runs_but_not_settings_or_levels() {
    let desktop = Desktop::new();
    desktop.write("home/runs/neon/skylight.json", fixture("run.json"));
    for name in ["progress.json", "levels.json", "settings.json"] {
        desktop.write(&format!("home/{name}"), fixture(name));
    }
    let is_untouched =
        |name: &str| fs::read(desktop.path("home").join(name)).unwrap() == fixture(name);

    let mut window = Window::open(&desktop, "settings/progress");
    window.press("Reset").button("Erase progress");
    window.keys("Return").button("Reset");
    assert!(is_untouched("progress.json"));

    window.press("Reset").press("Erase progress").expect("notice Your progress has been reset");
    for file in ["progress.json", "progress.json.backup"] {
        let progress = desktop.read_json(&format!("home/{file}")).value;
        assert_eq!(progress, json!({"format": 1, "won": {}, "scores": {}}));
    }
    assert!(desktop.read_json("home/runs/neon/skylight.json").value["run"].is_null());
    assert!(is_untouched("levels.json"));
    assert!(is_untouched("settings.json"));
}
