//! Files that are saved while the game runs.

use super::driver::Window;
use crate::harness::{Desktop, Json, assert_contains, replace_once};
use crate::harness::{repository_bytes, repository_text, shipped_text};
use serde_json::json;
use std::fs;

const LEVEL: &str = "levels/beams/thin-ice.json";
const TUNING: &str = "assets/beams/tuning.json";
const SHADER: &str = "shaders/flat.frag";
const ARENA: &str = "assets/outpost/arenas/landing.json";
const SOUNDS: &str = "assets/beams/sounds.json";
const ICONS: &str = "assets/beams/icons.json";
const LAB_WORDS: &str = "assets/lab/pages/extrusion.json";

/// Saves a file all at once, so that the game never sees half of it.
fn save(desktop: &Desktop, path: &str, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(desktop.path(path).parent().unwrap()).unwrap();
    desktop.write("draft", contents);
    fs::rename(desktop.path("draft"), desktop.path(path)).unwrap();
}

/// Returns a desktop whose folder the program takes for a checkout, and so watches.
fn checkout() -> Desktop {
    let desktop = Desktop::new();
    save(&desktop, "assets/app.json", repository_text("assets/app.json"));
    desktop
}

/// Returns the text of one of the repository's files, with one change in it.
#[track_caller]
fn edited(path: &str, old: &str, new: &str) -> String {
    replace_once(&repository_text(path), old, new)
}

/// Saves a broken file, which must be named with `words`, and then mends it with a `good` one.
#[track_caller]
fn assert_named_and_mended(
    desktop: &Desktop,
    window: &mut Window,
    path: &str,
    broken: &str,
    words: &str,
    good: impl AsRef<[u8]>,
) {
    save(desktop, path, broken);
    let error = window.expect("error: ");
    assert_contains(&error, path);
    assert_contains(&error, words);
    assert_eq!(window.expect("reloaded with "), "1 broken", "{path}");

    save(desktop, path, good);
    assert_eq!(window.expect("reloaded with "), "0 broken", "{path}");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_broken_file_of_any_kind_is_named_and_can_be_mended() {
    let desktop = checkout();
    let mut window = Window::open(&desktop, "beams/thin-ice");

    // Each row has a file, some text in it, a mistake for that text, and what the error must say.
    for (path, right, wrong, words) in [
        (LEVEL, "\"lantern\"", "\"lanturn\"", "line 30"),
        (TUNING, "walk", "wlak", "line 3"),
        (SHADER, "void main", "viod main", "line 5"),
        (ARENA, "\"sun\"", "\"moon\"", "line 3"),
        (SOUNDS, "\"bell\"", "\"gong\"", "sounds.start[0].wave"),
        (SOUNDS, "\"seconds\": 0.3,", "\"seconds\": 3000,", "`seconds`"),
        (ICONS, "\"arc\"", "\"ark\"", "icons.bulb[0]"),
        (ICONS, "\"radius\": 6", "\"radius\": -6", "`radius`"),
        (LAB_WORDS, "\"title\"", "\"titel\"", "line 2"),
        (LAB_WORDS, "\"rays\"", "\"beams\"", "their names must be"),
    ] {
        let broken = edited(path, right, wrong);
        assert_named_and_mended(&desktop, &mut window, path, &broken, words, repository_text(path));
    }

    let icon = "assets/icon.png";
    assert_named_and_mended(&desktop, &mut window, icon, "GIF89a", "PNG", repository_bytes(icon));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn an_edit_is_played_and_a_broken_one_after_it_is_not() {
    let desktop = checkout();
    let mut window = Window::open(&desktop, "beams/thin-ice");

    // Starting the walker, below, plays this sound. The icon is in the HUD all along.
    for (path, old, new) in [
        (LEVEL, "Thin Ice", "Thick Ice"),
        (SOUNDS, "\"pitch\": 587.3", "\"pitch\": 440"),
        (ICONS, "\"radius\": 6", "\"radius\": 7"),
    ] {
        save(&desktop, path, edited(path, old, new));
        assert_eq!(window.expect("reloaded with "), "0 broken", "{path}");
    }
    assert!(!window.has_said("error: "));

    // This shader compiles, and fails only when it is drawn with.
    save(&desktop, SHADER, edited(SHADER, "void main", "uniform lowp float glow;\nvoid main"));
    assert_contains(&window.expect("error: "), "uniform glow was given no value");
    save(&desktop, LEVEL, "{");
    assert_eq!(window.expect("reloaded with "), "2 broken");

    let mut quicker = Json::parse(&repository_text(TUNING));
    quicker.value["walk"] = json!(9);
    save(&desktop, TUNING, quicker.to_string());
    assert_eq!(window.expect("reloaded with "), "2 broken");

    window.keys("space").expect("recorded ");
    let played = desktop.read_json("play.json");
    assert_eq!(played.at("level").text("name"), "Thick Ice");
    assert_eq!(played.at("tuning").number("walk"), 9.0);
}

/// Such a file is sound by itself, so the error shows that the running game has read it.
#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_file_that_lacks_an_icon_or_a_sound_is_taken_back_when_the_game_needs_that_one() {
    let desktop = checkout();
    let mut window = Window::open(&desktop, "beams/thin-ice");

    save(&desktop, ICONS, edited(ICONS, "\"bulb\"", "\"lamp\""));
    let error = window.expect("error: ");
    assert_contains(&error, ICONS);
    assert_contains(&error, "bulb");

    save(&desktop, SOUNDS, edited(SOUNDS, "\"start\"", "\"begin\""));
    window.expect("reloaded with ");
    let error = window.keys("space").expect("error: ");
    assert_contains(&error, SOUNDS);
    assert_contains(&error, "start");

    // With the last good file back in use, the level can be played to its end.
    window.keys("space").expect_screen("lost/beams/thin-ice");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_lab_shows_its_words_as_they_were_last_saved_whole() {
    let desktop = checkout();
    let mut window = Window::open(&desktop, "lab");

    // A page's button is named by its title.
    save(&desktop, LAB_WORDS, edited(LAB_WORDS, "Extruded shadows", "Stretched shadows"));
    assert_eq!(window.expect("reloaded with "), "0 broken");
    window.button("Stretched shadows");

    save(&desktop, LAB_WORDS, "{");
    assert_eq!(window.expect("reloaded with "), "1 broken");
    window.press("Stretched shadows").expect_screen("lab/extrusion/1");
}

fn figure(name: &str) -> Vec<u8> {
    repository_bytes(&format!("assets/outpost/figures/{name}.glb"))
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_missions_file_and_its_model_are_watched_anywhere_and_the_run_goes_on() {
    let desktop = Desktop::new();
    let own_model = r#"{"models": {"rifleman": "mine.glb"},"#;
    let mission = replace_once(&shipped_text("outpost/dug-in"), "{", own_model);
    save(&desktop, "mine.glb", figure("medic"));
    save(&desktop, "mine.json", &mission);
    let mut window = Window::open(&desktop, "mine.json");
    // This skips the story.
    window.keys("Return").expect("tick 120");

    save(&desktop, "mine.glb", &figure("heavy")[..900]);
    assert_contains(&window.expect("error: "), "mine.glb");
    save(&desktop, "mine.glb", figure("heavy"));
    window.expect("reloaded with 0 broken");

    // With a stronger sun, the arena is one that has never been baked.
    let arena = edited(ARENA, "\"strength\": ", "\"strength\": 1");
    save(&desktop, "mine.json", replace_once(&mission, "\"depot\"", &arena));
    assert_eq!(window.expect("reloaded with "), "0 broken");

    let tick: u32 = window.expect("tick ").parse().unwrap();
    assert!(tick > 120, "the run has started again");
    window.leave_by_mouse();
    assert!(desktop.read_json("play.json").at("level").at("arena").value.is_object());
}
