//! Keys alone, keys of the player's own, and what can go wrong with a keyboard or with sound.

use super::driver::Window;
use super::pictures::{Gl, Studio};
use crate::harness::Desktop;
use serde_json::json;
use std::process::Command;

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_key_is_rebound_from_the_pause_menu_works_at_once_and_is_reset() {
    let studio = Studio::new(Gl::Desktop);
    let desktop = &studio.desktop;
    let mut window = Window::open(desktop, "pause/beams/thin-ice");
    window.keys("Down Down Return").expect("screen controls/beams/keys");
    // Esc changes nothing, and does not leave the page.
    window.click((480, 210)).keys("Escape Return Down").expect("bound beams/go Down");
    window.keys("Escape").expect("screen pause/");
    window.keys("Escape").expect("screen beams/");
    window.keys("space Return h").xdotool("keydown Left").expect(r#"input {"place"#);
    assert!(!window.seen.concat().contains("start"));
    window.xdotool("keyup Left").keys("Down").expect(r#"input "start""#);
    drop(window);

    let warns = || {
        studio
            .shoot("controls/beams/keys --settings home/settings.json")
            .pixels
            .contains(&[0xff, 0x5d, 0x6c])
    };
    assert!(warns(), "Down also moves the lantern");
    Window::open(desktop, "controls/beams/keys")
        .click((820, 98))
        .keys("Escape")
        .expect("screen menu");
    assert_eq!(
        desktop.read_json("home/settings.json").value["bindings"],
        json!({"keys": {}, "pad": {}})
    );
    assert!(!warns());
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn keys_alone_paint_a_map_and_drag_in_the_lab() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "edit/beams/thin-ice");
    // From the Test button by way of the map to the thorns' brush, and back.
    window.keys("Down Left Up Return Right Return Return").expect("kept own/");
    window.keys("Escape Escape").expect("screen own");
    drop(window);

    let mut window = Window::open(&desktop, "lab/extrusion/1");
    // From the middle of the scene up to the lantern, pressing as it goes.
    window.keys("Left Left Return");
    // A step is as long as its frame, so there are enough for the shortest frames.
    window.keys(&format!("--delay 1 {}", ["Up Return"; 600].join(" ")));
    window.expect("holding 0");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn on_a_french_keyboard_the_arrows_and_the_buttons_work() {
    let desktop = Desktop::new();
    let layout = Command::new("setxkbmap").args(["-display", &desktop.display, "fr"]).status();
    assert!(layout.unwrap().success());
    let mut window = Window::open(&desktop, "neon/first-night");
    let built = window.click((54, 502)).keys("Left Return").expect("input ");
    assert!(built.contains("cube"), "{built}");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn losing_the_focus_with_a_key_held_pauses_and_lets_go_of_it() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "beams/thin-ice");
    // With no window manager, being given the focus first takes it away.
    window.xdotool("search --name Trilumen windowfocus --sync").expect("screen pause/");
    window.keys("Escape").xdotool("keydown f").expect("pace Forward(3");
    window.xdotool("search --maxdepth 0 --name .* windowfocus").expect("screen pause/");
    assert_eq!(window.click((280, 190)).expect("pace "), "Forward(1.0)");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn with_no_sound_library_it_plays_in_silence() {
    let desktop = Desktop::new();
    desktop.write("libasound.so.2", "");
    let folder = desktop.path("").display().to_string();
    let mut window = Window::open_with(&desktop, "beams/thin-ice", &[("LD_LIBRARY_PATH", &folder)]);
    window.keys("space").expect("tick 60");
    assert!(
        window.seen.iter().any(|line| line.contains("without sound") && line.contains("libasound"))
    );
}
