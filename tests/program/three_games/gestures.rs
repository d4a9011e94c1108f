//! One gesture has one effect: double clicks, shortcuts, the mouse's other buttons, and keyboards
//! with other letters. Fingers are tried in `src/kit/input/tests.rs`, and in the browser.

use super::driver::Window;
use crate::harness::Desktop;
use std::process::Command;

// X numbers keys by their position. These are named after what a US keyboard has there.
const KEY_Q: u8 = 24;
const KEY_R: u8 = 27;
const KEY_F: u8 = 41;

fn desktop_with_layout(layout: &str) -> Desktop {
    let desktop = Desktop::new();
    let mut choose = Command::new("setxkbmap");
    choose.args(["-display", &desktop.display, layout]);
    assert!(choose.status().unwrap().success());
    desktop
}

/// Gives Beams' rewind another control, and returns the name that it is saved under.
fn rebind(window: &mut Window, xdotool: &str) -> String {
    window.press("Rewind").expect("listening");
    window.xdotool(xdotool).expect("bound beams/rewind ")
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_double_click_on_resume_builds_nothing_behind_the_panel() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "pause/neon/first-night");
    let (x, y) = window.button("Resume").centre();
    window.xdotool(&format!("mousemove {x} {y} click --repeat 2 --delay 120 1"));
    window.expect_screen("neon/first-night");

    window.keys("space");
    assert_eq!(window.expect("input "), r#""wave""#);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_double_click_on_back_goes_up_one_screen() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "lab/sobel/1");
    let (x, y) = window.button("Back").centre();
    // The second click comes just after the first screen has faded out.
    window.xdotool(&format!("mousemove {x} {y} click --repeat 2 --delay 260 1"));
    window.expect_screen("lab");

    window.keys("Return").expect("screen lab/");
    assert!(!window.has_said("screen menu"));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn clicking_resume_leaves_the_lantern_where_it_was() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "beams/thin-ice");
    window.point_at((532, 78)).expect(r#"input {"place":[1800,300]}"#);
    window.keys("space").expect(r#"input "start""#);
    window.keys("space Escape").expect_screen("pause/beams/thin-ice");
    window.press("Resume").expect_screen("beams/thin-ice");

    // The hand drifts after the click. The next thing to happen must be the key, and not a move.
    window.xdotool("mousemove_relative 9 4").keys("space");
    assert_eq!(window.expect_one_of(&["input ", "pace "]), "pace Forward(1.0)");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn ctrl_f_does_not_hurry() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "beams/thin-ice");
    window.keys("ctrl+f alt+f space").expect("pace Forward(1.0)");
    assert!(!window.has_said("Forward(3"));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn ctrl_z_undoes_and_ctrl_shift_z_redoes() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "edit/beams/thin-ice");
    let levels = || desktop.read_text("home/levels.json");
    window.press("Thorns").click((300, 200)).expect("kept own/");
    let painted = levels();

    for redo in ["ctrl+shift+z", "ctrl+y"] {
        window.keys("ctrl+z").expect("kept own/");
        assert_ne!(levels(), painted);
        window.keys(redo).expect("kept own/");
        assert_eq!(levels(), painted);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn letter_keys_work_by_position_on_a_keyboard_with_no_latin_letters() {
    for layout in ["ru", "gr", "il,us"] {
        let desktop = desktop_with_layout(layout);
        let mut window = Window::open(&desktop, "beams/thin-ice");
        window.xdotool(&format!("keydown {KEY_F}")).expect("pace Forward(3");

        // Each of two keys that are down together is let go by itself.
        window.xdotool(&format!("keydown {KEY_R}")).expect("pace Rewind");
        window.xdotool(&format!("keyup {KEY_R}")).expect("pace Forward(3");
        window.xdotool(&format!("keyup {KEY_F}")).expect("pace Forward(1");
        drop(window);

        // The Greek and the Hebrew layouts both have punctuation here.
        let mut window = Window::open(&desktop, "controls/beams/keys");
        assert_eq!(rebind(&mut window, &format!("key {KEY_Q}")), "Q", "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn punctuation_and_the_mouses_other_buttons_are_bound_as_themselves() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "controls/beams/keys");
    for (press, name) in [
        ("key slash", "Slash"),
        ("key apostrophe", "Apostrophe"),
        ("key grave", "GraveAccent"),
        ("click 2", "MouseMiddle"),
        ("click 3", "MouseRight"),
    ] {
        assert_eq!(rebind(&mut window, press), name);
    }
    drop(window);

    let mut window = Window::open(&desktop, "beams/thin-ice");
    window.xdotool("mousedown 3").expect("pace Rewind");
}
