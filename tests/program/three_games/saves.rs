//! What is stored: the files of each release, progress on its way out and in, and a crash's report.
//!
//! The files in `tests/fixtures/` stand for those that players have. Add to them, and never edit one.

use super::OUR_GAMES;
use super::driver::Window;
use crate::harness::{Desktop, Json, Sandbox, assert_contains, repository_text};
use serde_json::json;
use std::fs;

fn fixture(name: &str) -> String {
    repository_text(&format!("tests/fixtures/{name}"))
}

/// Asserts that `found` has all that `stored` has. A later version may have added keys.
#[track_caller]
fn assert_has_all(found: &Json, stored: &Json) {
    let Some(object) = stored.value.as_object() else {
        assert_eq!(found, stored);
        return;
    };

    assert!(found.value.is_object(), "{found} is not like {stored}");
    for key in object.keys() {
        assert_has_all(&found.at(key), &stored.at(key));
    }
}

/// Asserts that a file that the program has written has all that a fixture has.
#[track_caller]
fn assert_keeps(sandbox: &Sandbox, file: &str, fixture_name: &str) {
    assert_has_all(&sandbox.read_json(file), &Json::parse(&fixture(fixture_name)));
}

/// Runs a command on a fixture, which must succeed, and returns its report.
#[track_caller]
fn report_on(command: &str, fixture_name: &str) -> Json {
    let sandbox = Sandbox::new();
    sandbox.write(fixture_name, fixture(fixture_name));
    sandbox.run(&format!("{command} {fixture_name} --json")).succeeded().json()
}

/// Returns a desktop whose home has a player's progress, settings, levels and saved run in it.
fn desktop_with_a_stored_home() -> Desktop {
    let desktop = Desktop::new();
    desktop.write("home/runs/neon/skylight.json", fixture("run.json"));
    for name in ["progress.json", "levels.json", "settings.json"] {
        desktop.write(&format!("home/{name}"), fixture(name));
    }
    desktop
}

#[test]
fn each_stored_level_replay_code_and_report_opens() {
    for game in OUR_GAMES {
        let checked = report_on("check", &format!("{game}-level.json"));
        assert!(checked.list("levels")[0].is("ok"), "{checked}");

        let replayed = report_on("replay", &format!("{game}-replay.json"));
        assert_eq!(replayed.text("outcome"), "won", "{game}");
        assert!(replayed.is("as_recorded"), "{game}");
    }

    let crashed_at = Json::parse(&fixture("crash.json")).count("ticks");
    assert_eq!(report_on("replay", "crash.json").count("ticks"), crashed_at);

    Sandbox::new().run(&format!("check {}", fixture("level-code.txt"))).succeeded();
}

/// The first carries its level, and the second names a shipped one.
#[test]
fn stored_challenges_end_as_they_did() {
    let codes = fixture("challenge-codes.txt");
    assert_eq!(codes.lines().count(), 2);
    for code in codes.lines() {
        let replayed = Sandbox::new().report(&format!("replay {code}"));
        assert_eq!(replayed.text("outcome"), "won");
        assert!(replayed.is("as_recorded"), "{replayed}");
    }
}

#[test]
fn stored_neon_replays_with_every_breed_and_of_endless_play_end_as_they_did() {
    for name in ["neon-hard-replay.json", "neon-endless-replay.json"] {
        assert!(report_on("replay", name).is("as_recorded"), "{name}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_stored_home_is_written_again_and_exported_whole() {
    let desktop = desktop_with_a_stored_home();
    let mut window = Window::open(&desktop, "settings/progress");

    // Turning the meter off and on again has the settings written anew.
    window.keys("F3 F3").press("Save a file").expect("notice Saved");
    assert_keeps(&desktop, "home/files/trilumen-progress.json", "export.json");
    assert_keeps(&desktop, "home/settings.json.backup", "settings.json");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_settings_ranks_and_levels_of_a_stored_home_are_in_use() {
    let desktop = desktop_with_a_stored_home();

    // G has been bound to start the walker, and the game's speed is a half.
    Window::open(&desktop, "beams/thin-ice").keys("g").expect("pace Forward(0.5)");

    // The armoury has one rank, and Outpost's buttons are on the left.
    let mut window = Window::open(&desktop, "base/outpost/the-warden");
    window.press("Deploy").expect("screen ");
    window.keys("Return");
    assert!(window.button("outpost/swap").x < 100);
    window.press("pause").expect("screen pause/");
    window.press("Leave").expect("recorded ");
    assert_eq!(desktop.read_json("play.json").at("setup").count("armoury"), 1);
    drop(window);

    Window::open(&desktop, "own").press("Neon: Ров").expect("screen own/");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_stored_run_is_taken_up_where_it_was_left() {
    let desktop = desktop_with_a_stored_home();
    let stored = Json::parse(&fixture("run.json")).at("run").at("contents").at("replay");

    let mut window = Window::open(&desktop, "menu/neon");
    window.press("Normal").press("Skylight").expect_screen("pause/neon/skylight");
    assert_eq!(window.press("Leave").expect("recorded "), stored.text("hash"));
    assert_keeps(&desktop, "home/runs/neon/skylight.json", "run.json");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn an_import_adds_to_what_is_here_and_a_damaged_one_changes_nothing() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.path("home/files")).unwrap();
    let own = json!({"format": 1, "won": {"beams/ferry": {"ticks": 5, "stars": 0}}});
    desktop.write("home/progress.json", own.to_string());

    let mut window = Window::open(&desktop, "settings/progress");
    let notice = window.press("Open the file").expect("notice ");
    assert_contains(&notice, "there is no trilumen-progress.json");

    // A browser gives a second download a name like this.
    let download = "home/files/trilumen-progress (1).json";
    let export = fixture("export.json");
    desktop.write(download, &export[..export.len() - 9]);
    assert_contains(&window.press("Open the file").expect("notice "), "cut short");
    assert_eq!(desktop.read_json("home/progress.json"), own);

    desktop.write(download, export);
    for _twice in 0..2 {
        assert_eq!(
            window.press("Open the file").expect("notice "),
            "Imported trilumen-progress (1).json. Wins: 3. Your levels: 1. Saved runs: 1."
        );
    }
    window.press("Save a file").expect("notice Saved");
    assert_keeps(&desktop, "home/files/trilumen-progress.json", "export.json");
    assert_has_all(&desktop.read_json("home/progress.json"), &Json { value: own });
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_panic_leaves_a_report_that_replays_and_says_where() {
    let desktop = Desktop::new();
    let mut window = Window::open_with(&desktop, "neon/first-night", &[("TRILUMEN_DRILL", "1")]);
    // The first gun is undone, so the report has only the second and the wave.
    window.keys("Left Return u Up Return space").expect("tick 60");
    let path = window.keys("F3").expect("a report of this crash is in ");
    assert!(!window.wait_for_exit().success());

    let report = desktop.read_json(&path);
    assert_contains(&report.at("crash").text("message"), "this is a drill");
    assert_eq!(report.at("crash").text("screen"), "neon/first-night");
    assert_eq!(report.list("inputs").len(), 2);
    assert!(report.count("ticks") >= 60);
    assert_eq!(desktop.report(&format!("replay {path}")).count("ticks"), report.count("ticks"));

    // The player is told of it once.
    assert!(Window::open(&desktop, "settings").has_said(&path));
    assert!(!Window::open(&desktop, "settings").has_said(&path));
}
