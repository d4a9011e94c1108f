//! Keys alone, keys of the player's own, and what can go wrong with a keyboard or with sound.

use super::driver::Window;
use super::pictures::{Gl, Studio};
use crate::harness::{Desktop, assert_contains};
use serde_json::json;
use std::process::Command;

/// A key that works two actions is written in this colour.
const WARNING_RED: [u8; 3] = [0xff, 0x5d, 0x6c];

fn warns_of_a_clash(studio: &Studio) -> bool {
    let page = studio.shoot("controls/beams/keys --settings home/settings.json");
    page.pixels.contains(&WARNING_RED)
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_key_is_rebound_from_the_pause_menu_works_at_once_and_is_reset() {
    let studio = Studio::new(Gl::Desktop);
    let desktop = &studio.desktop;
    let mut window = Window::open(desktop, "pause/beams/thin-ice");
    window.keys("Down Down Return").expect_screen("controls/beams/keys");

    // While a new key is asked for, Esc changes nothing and does not leave the page.
    window.press("Start or stop time").keys("Escape");
    window.keys("Return Down").expect("bound beams/go Down");
    window.keys("Escape").expect_screen("pause/beams/thin-ice");
    window.keys("Escape").expect_screen("beams/thin-ice");

    // The old keys do nothing now. Moving the lantern afterwards shows that they have been read.
    window.keys("space Return h").xdotool("keydown Left").expect(r#"input {"place"#);
    assert!(!window.has_said("start"));
    window.xdotool("keyup Left").keys("Down").expect(r#"input "start""#);
    drop(window);
    assert!(warns_of_a_clash(&studio), "Down also moves the lantern");

    let mut window = Window::open(desktop, "controls/beams/keys");
    window.press("Reset").keys("Escape").expect_screen("menu");
    drop(window);
    let bindings = desktop.read_json("home/settings.json").at("bindings");
    assert_eq!(bindings, json!({"keys": {}, "pad": {}}));
    assert!(!warns_of_a_clash(&studio));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn keys_alone_paint_a_map_and_drag_in_the_lab() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "edit/beams/thin-ice");
    // The focus goes from the Test button by way of the map to the thorns' brush, and back.
    window.keys("Down Left Up Return Right Return Return").expect("kept own/");
    window.keys("Escape Escape").expect_screen("own");
    drop(window);

    // The pointer goes from the middle of the scene up to the lantern, and presses as it goes.
    // A step is as long as its frame, so there are enough for the shortest frames.
    let mut window = Window::open(&desktop, "lab/extrusion/1");
    window.keys("Left Left Return");
    let steps = ["Up Return"; 600].join(" ");
    window.keys(&format!("--delay 1 {steps}")).expect("holding 0");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn on_a_french_keyboard_the_arrows_and_the_buttons_work() {
    let desktop = Desktop::new();
    let mut choose_french = Command::new("setxkbmap");
    choose_french.args(["-display", &desktop.display, "fr"]);
    assert!(choose_french.status().unwrap().success());

    let mut window = Window::open(&desktop, "neon/first-night");
    let built = window.press("neon/cube").keys("Left Return").expect("input ");
    assert_contains(&built, "cube");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn losing_the_focus_with_a_key_held_pauses_and_lets_go_of_it() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "beams/thin-ice");
    // With no window manager, being given the focus first takes it away.
    window.xdotool("search --name Trilumen windowfocus --sync").expect("screen pause/");
    window.keys("Escape").xdotool("keydown f").expect("pace Forward(3");

    // This gives the focus to the desktop behind the window.
    window.xdotool("search --maxdepth 0 --name .* windowfocus").expect("screen pause/");
    assert_eq!(window.press("Resume").expect("pace "), "Forward(1.0)");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn with_no_sound_library_it_plays_in_silence() {
    let desktop = Desktop::new();
    // This empty file is found before the system's library.
    desktop.write("libasound.so.2", "");
    let folder = desktop.path("").display().to_string();
    let mut window = Window::open_with(&desktop, "beams/thin-ice", &[("LD_LIBRARY_PATH", &folder)]);

    window.keys("space").expect("tick 60");
    assert!(window.has_said("without sound"));
    assert!(window.has_said("libasound"));
}
