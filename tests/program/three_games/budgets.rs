//! The budgets that can be counted. Those that must be timed are the benchmark's.

use crate::harness::{Desktop, Finished};
use crate::three_games::pictures::{Gl, Studio};
use serde_json::Value;

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_frames_of_every_replay_keep_to_the_budget_and_compile_nothing_late() {
    let desktop = Desktop::new();
    let levels = desktop.levels();
    let counted = Finished::of(&mut desktop.windowed(&format!("dev counts {}", levels.join(" "))));
    assert_eq!(counted.out.lines().count(), levels.len(), "{}", counted.err);
    for line in counted.out.lines() {
        let most: Value = serde_json::from_str(line).unwrap();
        let count = |key: &str| most[key].as_u64().unwrap();
        assert!(count("frames") > 200 && count("compiled_late") == 0, "{line}");
        assert!((1..=50).contains(&count("draw_calls")), "{line}");
        assert!((1..=40_000).contains(&count("triangles")), "{line}");
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_menus_keep_to_the_budget() {
    let studio = Studio::new(Gl::Desktop);
    for screen in [
        "menu",
        "menu/beams",
        "menu/neon",
        "menu/outpost",
        "settings",
        "own/beams",
        "edit/beams/homecoming",
        "edit/neon/last-dance",
        "ending/beams",
        "ending/neon",
        "ending/outpost",
        "base/outpost/the-overseer",
    ] {
        let counts = studio.shoot(screen).counts;
        assert!(counts["draw_calls"].as_u64() <= Some(50), "{screen}: {counts}");
        assert!(counts["triangles"].as_u64() <= Some(40_000), "{screen}: {counts}");
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_benchmark_gives_each_figure_from_its_cases() {
    let desktop = Desktop::new();
    let found = Finished::of(&mut desktop.windowed("bench --frames 1 --json")).json().value;
    let case = |name: &str| {
        found["cases"].as_array().unwrap().iter().find(|case| case["name"] == name).unwrap()
    };
    let ms = |name: &str| case(name)["median_ms"].as_f64().unwrap();
    let scene = |name: &str| ms(&format!("figures/{name}"));
    let is = |figure: &Value, expected: f64| (figure.as_f64().unwrap() - expected).abs() < 1e-6;
    for game in ["beams", "neon", "outpost"] {
        assert!(is(&found["blits"][game], ms(game) / ms("blit")));
        assert!(is(&found["blits_low"][game], ms(&format!("{game}/low")) / ms("blit")));
        assert!(is(&found["p99_ratio"][game], 1.0));
    }
    assert!(is(&found["lighting_ratio"], scene("lit") / scene("unlit")));
    assert!(is(&found["lights_ratio"], scene("32-lights") / scene("1-light")));
    assert!(is(&found["scope_ratio"], ms("scope/lens") / ms("scope/blit")));
    let added = |name| scene(name) - scene("unlit");
    assert!(is(&found["share_of_baseline"], added("lit") / added("baseline")));

    let calls = |name: &str| case(&format!("figures/{name}"))["draw_calls"].as_u64().unwrap();
    assert_eq!(calls("lit") - calls("unlit"), 8 + 2, "a caster a figure, the covers, the fill");
    assert_eq!(calls("32-lights"), calls("1-light"));
}
