//! The editors and sharing, with real pointer events.

use super::driver::{Pixel, Window};
use crate::harness::{Desktop, Json, Sandbox};
use crate::harness::{replace_once, repository_text, shipped_text};

/// A blank map of Beams has this many cells across and down.
const MAP_COLUMNS: f32 = 32.0;
const MAP_ROWS: f32 = 18.0;
/// In the editor, one of its cells is this many pixels across.
const CELL_PIXELS: f32 = 22.545;

/// Returns the pixel that shows a place on a blank map, which is given in cells.
fn pixel_of(window: &mut Window, [x, y]: [f32; 2]) -> Pixel {
    let (middle_x, middle_y) = window.button("Surface").centre();
    let right = (x - MAP_COLUMNS / 2.0) * CELL_PIXELS;
    let down = (y - MAP_ROWS / 2.0) * CELL_PIXELS;
    (middle_x + right.round() as i32, middle_y + down.round() as i32)
}

/// Drags a brush from one place on the map to another, and waits for the level to be kept.
#[track_caller]
fn draw(window: &mut Window, brush: &str, from: [f32; 2], to: [f32; 2]) {
    let path = [pixel_of(window, from), pixel_of(window, to)];
    window.press(brush).drag(&path).expect("kept ");
}

/// Returns the share code of the level that `draw_a_pond` draws. It must open in every later
/// version, and the browser's tests open it too.
fn stored_code() -> String {
    repository_text("tests/fixtures/level-code.txt")
}

/// Draws a level that is won with no input, and gives it a name that is no safe name for a file.
fn draw_a_pond(window: &mut Window) {
    draw(window, "Pool", [14.5, 13.5], [17.5, 13.5]);
    draw(window, "Thorns", [14.5, 14.5], [17.5, 14.5]);
    draw(window, "Stone", [8.0, 5.0], [15.0, 5.0]);
    draw(window, "Stone", [17.0, 5.0], [24.0, 5.0]);

    // This wall would bar the way, and is undone.
    draw(window, "Rock", [20.5, 9.5], [20.5, 12.5]);
    window.keys("z").expect("kept ");

    window.press("Name it").type_word("../<b>Pondx");
    window.keys("BackSpace Return").expect("kept ");
}

/// Returns the report of a level that is won with no input. Its hash tells it from other levels.
#[track_caller]
fn won_idly(sandbox: &Sandbox, level: &str) -> Json {
    let report = sandbox.report(&format!("solve {level} --bot idle"));
    assert_eq!(report.text("outcome"), "won", "{level}");
    report
}

#[track_caller]
fn name_of(sandbox: &Sandbox, level: &str) -> String {
    sandbox.report(&format!("check {level}")).list("levels")[0].text("name")
}

/// Opens the panel for sharing, and presses one of its buttons.
#[track_caller]
fn share(window: &mut Window, button: &str) {
    window.press("Share").expect("sharing");
    window.press(button);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_beams_level_is_drawn_saved_won_and_outlives_a_kill() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "menu");
    window.press("Make").expect_screen("own");
    window.press("New Beams level").expect_screen("own/beams");
    window.press("A blank map").expect("screen edit/");
    draw_a_pond(&mut window);

    share(&mut window, "Save as a file");
    let file = window.expect("notice Saved to ");
    assert!(file.ends_with("home/files/level-b-Pond.json"), "{file}");
    share(&mut window, "Copy a link");
    let link = window.expect("copied ");
    let pond = won_idly(&desktop, &file);
    assert_eq!(won_idly(&desktop, &link), pond);
    assert_eq!(won_idly(&desktop, &stored_code()), pond);

    window.press("Test").expect_screen("test");
    window.keys("space").xdotool("keydown f").expect_screen("won/test");
    window.xdotool("keyup f").press("Save replay").expect("notice Saved to ");
    assert_eq!(desktop.outcome("replay home/files/level-b-Pond.replay.json"), "won");
    window.press("Leave").expect("screen edit/");
    window.press("Can it be won?").expect("bot won");
    window.expect_screen("won/test");
    drop(window);

    let mut window = Window::open(&desktop, "own");
    window.press("Rename").type_word("Mere").keys("Return");
    let own = window.expect("kept ");
    assert_eq!(name_of(&desktop, &own), "Mere");
    assert_eq!(won_idly(&desktop, &own), pond);

    window.press("Delete").expect("kept ");
    desktop.run(&format!("check {own}")).assert_refused(&["no such level"]);
    window.press("Bring back Mere").expect("kept ");
    assert_eq!(won_idly(&desktop, &own), pond);
}

/// Returns how many enemies are in the first group of the first wave of `mine.json`.
fn first_count(sandbox: &Sandbox) -> u64 {
    let waves: Vec<Vec<serde_json::Value>> = sandbox.read_json("mine.json").read("waves");
    waves[0][0]["count"].as_u64().unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_neon_file_is_edited_tried_and_saved_back_and_its_code_is_pasted() {
    let desktop = Desktop::new();
    desktop.write("mine.json", shipped_text("neon/first-night"));
    let count_before = first_count(&desktop);
    let mut window = Window::open(&desktop, "edit/mine.json");

    // The fourth stepper is the number of enemies, after the wave, the group and the breed.
    window.press("Waves").press_nth("+", 3).expect("kept ");
    window.press("Let the bot try").expect("bot won");
    window.expect_screen("test");
    window.keys("Escape").expect("screen pause/");
    window.press("Leave").expect_screen("edit/mine.json");
    assert_eq!(first_count(&desktop), count_before);

    share(&mut window, "Save to mine.json");
    window.expect("notice Saved to mine.json");
    assert_eq!(first_count(&desktop), count_before + 1);

    desktop.write("mine.json", "changed meanwhile");
    share(&mut window, "Save to mine.json");
    window.expect("notice mine.json has been changed");
    assert_eq!(desktop.read_text("mine.json"), "changed meanwhile");

    share(&mut window, "Copy a link");
    window.expect("copied ");
    // The first Esc puts the knobs away.
    window.keys("Escape Escape").expect_screen("own");
    window.press("Paste a code").expect_screen("shared level");
}

#[test]
fn edit_and_a_bad_code_say_what_is_wrong_with_no_window() {
    let sandbox = Sandbox::new();
    let level = shipped_text("beams/thin-ice");
    sandbox.write("far.json", replace_once(&level, "[10, 0.5]]", "[10, 1e36]]"));
    sandbox.write("empty.json", replace_once(&level, "[[10, 5], [10, 0.5]]", "[]"));

    sandbox.run("edit far.json").assert_refused(&["blockers[0].points"]);
    sandbox.run("edit empty.json").assert_refused(&["blockers[0].points"]);
    sandbox.run("edit outpost/first-light").assert_refused(&["Outpost has no editor"]);
    sandbox.run("edit outpost").assert_refused(&["Outpost has no editor"]);
    sandbox.run("edit beams/thin-ice.replay").assert_refused(&["a replay"]);

    let code = stored_code();
    sandbox.run(&format!("play {}", &code[..60])).assert_refused(&["cut short"]);
    assert_eq!(name_of(&sandbox, &code), "../<b>Pond");
}
