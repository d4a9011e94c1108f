//! Each game, the menus and the Lab, played in a real window.

mod beams;
mod lab;
mod menus;
mod mouse;
mod neon;
mod outpost;

use super::driver::Window;
use crate::harness::{Desktop, Json};
use serde_json::{Value, json};

/// Asserts that the recording gives the hash that was seen live, and that it gives another without
/// its inputs. Returns what `replay` reports.
#[track_caller]
fn assert_replays_to(desktop: &Desktop, hash: &str) -> Json {
    let report = desktop.report("replay play.json");
    assert_eq!(report.text("hash"), hash);

    let mut untouched = desktop.read_json("play.json").value;
    untouched["inputs"] = json!([]);
    desktop.write("untouched.json", untouched.to_string());
    assert_ne!(desktop.report("replay untouched.json").text("hash"), hash);

    report
}

/// Opens a level that is given as JSON, from the file `level.json`.
fn open_level<'a>(desktop: &'a Desktop, level: &Value) -> Window<'a> {
    desktop.write("level.json", level.to_string());
    Window::open(desktop, "level.json")
}

/// Restarts `level.json` from the pause menu.
#[track_caller]
fn pause_and_restart(window: &mut Window) {
    window.keys("Escape").expect_screen("pause/level.json");
    window.press("Restart").expect_screen("level.json");
}

/// Waits for a win on `level.json`, checks its recording, and leaves for the menu.
#[track_caller]
fn expect_win_and_leave(desktop: &Desktop, window: &mut Window) {
    let hash = window.expect("recorded ");
    window.expect_screen("won/level.json");
    assert_eq!(assert_replays_to(desktop, &hash).text("outcome"), "won");

    window.keys("Return").expect_screen("menu");
}
