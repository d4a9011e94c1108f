//! The editors and sharing, with real pointer events.

use super::driver::{PAUSE_LEAVE, Window};
use crate::harness::{Desktop, Sandbox, repository, shipped_text};
use std::fs;

/// Places in a 960×540 window.
const MAKE: (u32, u32) = (616, 58);
const TEST: (u32, u32) = (630, 26);
const BOT: (u32, u32) = (760, 26);
const SHARE: (u32, u32) = (900, 26);
const NAME: (u32, u32) = (200, 26);
const SAVE_FILE: (u32, u32) = (480, 192);
const COPY_LINK: (u32, u32) = (480, 296);

fn brush(index: u32) -> (u32, u32) {
    (28 + 53 * (index % 4), 80 + 60 * (index / 4))
}

/// On a Beams map of the usual size.
fn draw(window: &mut Window, index: u32, from: (f32, f32), to: (f32, f32)) {
    let place = |(x, y): (f32, f32)| format!("{:.0} {:.0}", 227.3 + 22.545 * x, 73.1 + 22.545 * y);
    window.click(brush(index));
    window.xdotool(&format!(
        "mousemove {} mousedown 1 mousemove {} mouseup 1",
        place(from),
        place(to)
    ));
    window.expect("kept ");
}

/// The browser's tests open this too. It must open in every later version.
fn drawn_code() -> String {
    fs::read_to_string(repository("tests/fixtures/level-code.txt")).unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_beams_level_is_drawn_saved_won_and_outlives_a_kill() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "menu");
    window.click(MAKE).expect("screen own");
    window.click((200, 98)).expect("screen own/beams");
    window.click((200, 98)).expect("screen edit/");
    draw(&mut window, 6, (14.5, 13.5), (17.5, 13.5));
    draw(&mut window, 11, (14.5, 14.5), (17.5, 14.5));
    draw(&mut window, 1, (8.0, 5.0), (15.0, 5.0));
    draw(&mut window, 1, (17.0, 5.0), (24.0, 5.0));
    draw(&mut window, 5, (20.5, 9.5), (20.5, 12.5));
    window.keys("z").expect("kept ");
    window
        .click(NAME)
        .xdotool("type --delay 60 ../<b>Pondx")
        .keys("BackSpace Return")
        .expect("kept ");
    window.click(SHARE).expect("sharing");
    let file = window.click(SAVE_FILE).expect("notice Saved to ");
    assert!(file.ends_with("home/files/level-b-Pond.json"), "{file}");
    window.click(SHARE).expect("sharing");
    let link = window.click(COPY_LINK).expect("copied ");
    let solved =
        |level: &str| desktop.run(&format!("solve {level} --bot idle --json")).json().value;
    assert!([&link, &drawn_code()].iter().all(|code| solved(code) == solved(&file)), "{link}");

    window.click(TEST).expect("screen test");
    window.keys("space").xdotool("keydown f").expect("screen won/test");
    window.xdotool("keyup f").click((685, 277)).expect("notice Saved to ");
    assert_eq!(
        desktop.run("replay home/files/level-b-Pond.replay.json --json").json().value["outcome"],
        "won"
    );
    window.click((350, 205)).expect("screen edit/");
    window.click(BOT).expect("bot won");
    window.expect("screen won/test");
    drop(window);

    let mut window = Window::open(&desktop, "own");
    window.click((710, 158)).xdotool("type --delay 60 Mere").keys("Return");
    let own = window.expect("kept ");
    assert_eq!(
        desktop.run(&format!("check {own} --json")).json().value["levels"][0]["name"],
        "Mere"
    );
    assert_eq!(solved(&own), solved(&file));
    window.click((830, 158)).expect("kept ");
    assert!(desktop.run(&format!("check {own}")).err.contains("no such level"));
    window.click((200, 158)).expect("kept ");
    assert_eq!(solved(&own), solved(&file));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_neon_file_is_edited_tried_and_saved_back_and_its_code_is_pasted() {
    let desktop = Desktop::new();
    desktop.write("mine.json", shipped_text("neon/first-night"));
    let mut window = Window::open(&desktop, "edit/mine.json");
    window.click(brush(9)).click((188, 314)).expect("kept ");
    window.click(BOT).expect("bot won");
    window.expect("screen test");
    window.keys("Escape").expect("screen pause/");
    window.click(PAUSE_LEAVE).expect("screen edit/");
    assert_eq!(desktop.read_json("mine.json").value["waves"][0][0]["count"], 10);
    window.click(SHARE).expect("sharing");
    window.click(SAVE_FILE).expect("notice Saved to mine.json");
    assert_eq!(desktop.read_json("mine.json").value["waves"][0][0]["count"], 11);
    desktop.write("mine.json", "changed meanwhile");
    window.click(SHARE).expect("sharing");
    window.click(SAVE_FILE).expect("notice mine.json has been changed");
    assert_eq!(fs::read(desktop.path("mine.json")).unwrap(), b"changed meanwhile");

    window.click(SHARE).expect("sharing");
    window.click(COPY_LINK).expect("copied ");
    // The first puts the knobs away.
    window.keys("Escape Escape").expect("screen own");
    window.click((750, 98)).expect("screen shared level");
}

#[test]
fn edit_and_a_bad_code_say_what_is_wrong_with_no_window() {
    let (sandbox, code) = (Sandbox::new(), drawn_code());
    for (name, from, to) in
        [("far", "[10, 0.5]]", "[10, 1e36]]"), ("none", "[[10, 5], [10, 0.5]]", "[]")]
    {
        sandbox.write(name, shipped_text("beams/thin-ice").replacen(from, to, 1));
    }
    for (command, words) in [
        ("edit far", "blockers[0].points"),
        ("edit none", "blockers[0].points"),
        ("edit outpost/first-light", "Outpost has no editor"),
        ("edit outpost", "Outpost has no editor"),
        ("edit beams/thin-ice.replay", "a replay"),
        (&format!("play {}", &code[..60]), "cut short"),
    ] {
        let finished = sandbox.run(command);
        assert!(
            finished.status == 1 && finished.err.contains(words),
            "{command}: {}",
            finished.err
        );
    }
    assert_eq!(
        sandbox.run(&format!("check {code} --json")).json().value["levels"][0]["name"],
        "../<b>Pond"
    );
}
