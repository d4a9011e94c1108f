//! The list of the player's own levels, and two copies of the app that work on one of them.

use super::driver::Window;
use crate::harness::{Desktop, Sandbox, assert_contains, shipped_level, shipped_text};
use serde_json::{Value, json};

fn store(sandbox: &Sandbox, levels: Value) {
    sandbox.write("home/levels.json", json!({"format": 1, "levels": levels}).to_string());
}

fn level_called(name: &str) -> String {
    let mut level = shipped_level("neon/first-night");
    level["name"] = json!(name);
    level.to_string()
}

/// Returns the name of each stored level, with the latest to be changed first.
fn stored_names(sandbox: &Sandbox) -> Vec<String> {
    let levels: Vec<(u64, String)> = sandbox.read_json("home/levels.json").read("levels");
    let mut names = Vec::new();
    for (_, text) in levels {
        let level: Value = serde_json::from_str(&text).unwrap();
        names.push(level["name"].as_str().unwrap().to_string());
    }
    names
}

/// Presses a button that asks for a name, and gives one. Returns the kept level's address.
#[track_caller]
fn give_name(window: &mut Window, button: &str, name: &str) -> String {
    window.press(button).type_word(name).keys("Return").expect("kept ")
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn two_copies_that_edit_one_level_both_keep_their_work() {
    let desktop = Desktop::new();
    store(&desktop, json!([[7, level_called("Start")]]));
    let other_desktop = Desktop::new();
    let home = desktop.path("home");
    let same_home = [("TRILUMEN_HOME", home.to_str().unwrap())];
    let mut first = Window::open(&desktop, "edit/own/7");
    let mut second = Window::open_with(&other_desktop, "edit/own/7", &same_home);

    assert_eq!(give_name(&mut first, "Start", "One"), "own/7");
    let apart = give_name(&mut second, "Start", "Two");
    assert_contains(&second.expect("notice "), "changed in another window");
    second.expect_screen(&format!("edit/{apart}"));

    assert_eq!(give_name(&mut first, "One", "Uno"), "own/7");
    assert_eq!(give_name(&mut second, "Two", "Due"), apart);
    assert_eq!(stored_names(&desktop), ["Due", "Uno"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_deleted_level_can_be_brought_back_after_another_is_renamed_and_edited() {
    let desktop = Desktop::new();
    store(&desktop, json!([[1, level_called("Gone")], [2, level_called("Old")]]));
    let mut window = Window::open(&desktop, "own");

    window.press_nth("Delete", 0).expect("kept own/1");
    window.button("Bring back Gone");
    give_name(&mut window, "Rename", "New");
    window.press("Edit").expect_screen("edit/own/2");
    window.press("Back").expect_screen("own");
    assert_eq!(stored_names(&desktop), ["New"]);

    window.press("Bring back Gone").expect("kept own/1");
    assert_eq!(stored_names(&desktop), ["Gone", "New"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_level_that_cannot_be_read_is_listed_with_its_fault_and_gives_up_its_text() {
    let desktop = Desktop::new();
    let cut_short = &shipped_text("beams/thin-ice")[..90];
    let unknown_game = r#"{"format": 1, "game": "chess", "name": "Rook"}"#;
    store(&desktop, json!([[1, cut_short], [2, unknown_game]]));
    let mut window = Window::open(&desktop, "own");

    let games = desktop.games().join(", ");
    let fault = &format!(r#"game: unknown game "chess"; the games are {games}"#);
    window.press(&format!("Rook: {fault}"));
    assert_contains(&window.expect("notice This level cannot be opened"), fault);
    window.press_nth("Copy", 1);
    assert_eq!(window.expect("copied "), unknown_game);

    let file = window.press_nth("Save", 0).expect("notice Saved to ");
    assert_eq!(desktop.read_text(&file), cut_short);
    window.press_nth("Delete", 0).expect("kept own/1");
    assert_eq!(stored_names(&desktop), ["Rook"]);
    window.button("Bring back Damaged level");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_file_is_opened_from_the_downloads_or_by_its_path() {
    let desktop = Desktop::new();
    desktop.write("home/files/friends/sent.json", level_called("Sent"));
    desktop.write("home/files/friends/notes.json", "{}");
    // These push the folder down a row, so that the next press is not taken for a double click.
    desktop.write("home/files/one.json", "{}");
    desktop.write("home/files/two.json", "{}");
    desktop.write("far/away.json", level_called("Away"));
    let mut window = Window::open(&desktop, "own");

    window.press("Open a file").press("friends/").press("notes.json");
    assert_contains(&window.expect("notice "), "notes.json");
    let sent = desktop.path("home/files/friends/sent.json");
    window.press("sent.json").expect_screen(sent.to_str().unwrap());
    window.keys("Escape").expect("screen pause/");
    window.press("Leave").expect_screen("own");

    window.press("Open a file").press("Type a path").type_word("..\\..\\far\\away.json");
    assert_contains(&window.keys("Return").expect("screen "), "far/away.json");
}
