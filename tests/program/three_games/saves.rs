//! What is stored: the files of each release, progress on its way out and in, and a crash's report.
//!
//! The files in `tests/fixtures/` stand for those that players have. Add to them, and never edit one.

use super::driver::Window;
use crate::harness::{Desktop, Sandbox, repository};
use serde_json::{Value, json};
use std::fs;

/// Places in a 960×540 window.
const SAVE_FILE: (u32, u32) = (700, 196);
const OPEN_FILE: (u32, u32) = (700, 260);

fn fixture(name: &str) -> Vec<u8> {
    fs::read(repository("tests/fixtures").join(name)).unwrap()
}

/// A later version may have added keys.
fn assert_has_all(found: &Value, stored: &Value) {
    match stored.as_object() {
        Some(keys) => keys.iter().for_each(|(key, value)| assert_has_all(&found[key], value)),
        None => assert_eq!(found, stored),
    }
}

fn assert_keeps(desktop: &Desktop, file: &str, name: &str) {
    assert_has_all(
        &desktop.read_json(file).value,
        &serde_json::from_slice(&fixture(name)).unwrap(),
    );
}

#[test]
fn each_stored_level_replay_code_and_report_opens() {
    let sandbox = Sandbox::new();
    let works = |command: &str, name: &str| {
        sandbox.write("file.json", fixture(name));
        let finished = sandbox.run(&format!("{command} file.json --json"));
        assert_eq!(finished.status, 0, "{name}: {}", finished.err);
        finished.json().value
    };
    for game in ["beams", "neon", "outpost"] {
        works("check", &format!("{game}-level.json"));
        assert_eq!(works("replay", &format!("{game}-replay.json"))["outcome"], "won");
    }
    assert!(works("replay", "crash.json")["ticks"].as_u64() > Some(0));
    let code = String::from_utf8(fixture("level-code.txt")).unwrap();
    assert_eq!(sandbox.run(&format!("check {code}")).status, 0);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_stored_home_opens_whole_and_is_exported_whole() {
    let desktop = Desktop::new();
    desktop.write("home/runs/neon/skylight.json", fixture("run.json"));
    for name in ["progress.json", "levels.json", "settings.json"] {
        desktop.write(&format!("home/{name}"), fixture(name));
    }
    let mut window = Window::open(&desktop, "settings/progress");
    // Its text is a quarter larger. The meter's key has the settings written anew.
    window.keys("F3 F3").click((760, 160)).expect("notice Saved");
    assert_keeps(&desktop, "home/files/trilumen-progress.json", "export.json");
    assert_keeps(&desktop, "home/settings.json.backup", "settings.json");
    drop(window);

    let mut window = Window::open(&desktop, "beams/thin-ice");
    window.keys("g").expect("pace Forward(0.5)");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn an_import_adds_to_what_is_here_and_a_damaged_one_changes_nothing() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.path("home/files")).unwrap();
    let own = json!({"format": 1, "won": {"beams/ferry": {"ticks": 5, "stars": 0}}});
    desktop.write("home/progress.json", own.to_string());
    let mut window = Window::open(&desktop, "settings/progress");
    assert!(
        window.click(OPEN_FILE).expect("notice ").contains("there is no trilumen-progress.json")
    );
    // As a browser names a second download.
    let (name, file) = ("home/files/trilumen-progress (1).json", fixture("export.json"));
    desktop.write(name, &file[..file.len() - 9]);
    assert!(window.click(OPEN_FILE).expect("notice ").contains("cut short"));
    assert_eq!(desktop.read_json("home/progress.json").value, own);

    desktop.write(name, file);
    for _twice in 0..2 {
        assert_eq!(
            window.click(OPEN_FILE).expect("notice "),
            "Imported trilumen-progress (1).json. Wins: 3. Your levels: 1. Saved runs: 1."
        );
    }
    window.click(SAVE_FILE).expect("notice Saved");
    assert_keeps(&desktop, "home/files/trilumen-progress.json", "export.json");
    assert_has_all(&desktop.read_json("home/progress.json").value, &own);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_panic_leaves_a_report_that_replays_and_says_where() {
    let desktop = Desktop::new();
    let mut window = Window::open_with(&desktop, "neon/first-night", &[("TRILUMEN_DRILL", "1")]);
    // What is undone is not in it.
    window.keys("Left Return u Up Return space").expect("tick 60");
    let place = window.keys("F3").expect("a report of this crash is in ");
    let report = desktop.read_json(&place).value;
    assert!(report["crash"]["message"].as_str().unwrap().contains("this is a drill"));
    assert_eq!(report["crash"]["screen"], "neon/first-night");
    assert_eq!(report["inputs"].as_array().unwrap().len(), 2);
    let replayed = desktop.run(&format!("replay {place} --json")).json().value;
    assert!(replayed["ticks"] == report["ticks"] && report["ticks"].as_u64() >= Some(60));
    drop(window);

    let told = || Window::open(&desktop, "settings").seen.iter().any(|line| line.ends_with(&place));
    assert_eq!([told(), told()], [true, false]);
}
