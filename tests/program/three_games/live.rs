//! Files that are saved while the game runs.

use super::driver::Window;
use crate::harness::{Desktop, repository, shipped_text};
use std::fs;

/// All at once, so that the game never sees half of it.
fn save(desktop: &Desktop, path: &str, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(desktop.path(path).parent().unwrap()).unwrap();
    desktop.write("draft", contents);
    fs::rename(desktop.path("draft"), desktop.path(path)).unwrap();
}

fn ours(path: &str) -> String {
    fs::read_to_string(repository(path)).unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn an_edit_in_a_checkout_is_played_and_a_broken_one_is_named_and_is_not() {
    let desktop = Desktop::new();
    save(&desktop, "assets/app.json", ours("assets/app.json"));
    let mut window = Window::open(&desktop, "beams/thin-ice");
    let (level, tuning) = ("levels/beams/thin-ice.json", "assets/beams/tuning.json");
    let edited = ours(level).replace("Thin Ice", "Thick Ice");
    save(&desktop, level, &edited);
    window.expect("reloaded with 0 broken");

    let (shader, arena) = ("shaders/flat.frag", "assets/outpost/arenas/landing.json");
    for (path, broken, words) in [
        (level, edited.replace("\"lantern\"", "\"lanturn\""), "line 30"),
        (tuning, ours(tuning).replace("walk", "wlak"), "line 3"),
        (shader, ours(shader).replace("void main", "viod main"), "line 5"),
        (arena, ours(arena).replace("\"sun\"", "\"moon\""), "line 3"),
        ("assets/icon.png", "GIF89a".into(), "PNG"),
    ] {
        let good =
            if path == level { edited.clone().into() } else { fs::read(repository(path)).unwrap() };
        save(&desktop, path, broken);
        let error = window.expect("error: ");
        assert!(error.contains(path) && error.contains(words), "{error}");
        save(&desktop, path, good);
        window.expect("reloaded with 0 broken");
    }
    // This compiles, and fails only when it is drawn with.
    save(
        &desktop,
        shader,
        ours(shader).replace("void main", "uniform lowp float glow;\nvoid main"),
    );
    assert!(window.expect("error: ").contains("uniform glow was given no value"));
    save(&desktop, level, "{");
    window.expect("reloaded with 2 broken");

    let mut quicker: serde_json::Value = serde_json::from_str(&ours(tuning)).unwrap();
    quicker["walk"] = 9.into();
    save(&desktop, tuning, quicker.to_string());
    window.expect("reloaded with 2 broken");
    window.keys("space").expect("recorded ");
    let played = desktop.read_json("play.json").value;
    assert!(played["level"]["name"] == "Thick Ice" && played["tuning"]["walk"] == 9.0, "{played}");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_missions_file_and_its_model_are_watched_anywhere_and_the_run_goes_on() {
    let desktop = Desktop::new();
    let figure =
        |name: &str| fs::read(repository(&format!("assets/outpost/figures/{name}.glb"))).unwrap();
    let mission =
        shipped_text("outpost/dug-in").replacen('{', r#"{"models": {"rifleman": "mine.glb"},"#, 1);
    save(&desktop, "mine.glb", figure("medic"));
    save(&desktop, "mine.json", &mission);
    let mut window = Window::open(&desktop, "mine.json");
    // On the story, which skips it.
    window.click((680, 490)).expect("tick 120");
    save(&desktop, "mine.glb", &figure("heavy")[..900]);
    assert!(window.expect("error: ").contains("mine.glb"));
    save(&desktop, "mine.glb", figure("heavy"));
    window.expect("reloaded with 0 broken");

    // An arena that has never been baked.
    save(
        &desktop,
        "mine.json",
        mission.replace(
            "\"landing\"",
            &ours("assets/outpost/arenas/landing.json").replacen(
                "\"strength\": ",
                "\"strength\": 1",
                1,
            ),
        ),
    );
    window.expect("reloaded with 0 broken");
    assert!(window.expect("tick ").parse::<u32>().unwrap() > 120);
    window.leave_by_mouse();
    assert!(desktop.read_json("play.json").value["level"]["arena"].is_object());
}
