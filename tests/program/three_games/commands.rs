//! The commands that need no display, run from an empty folder.

use super::OUR_GAMES;
use crate::harness::{Json, Sandbox, assert_contains};
use crate::harness::{repository_text, shipped_level, shipped_text};
use serde_json::{Value, json};
use std::f64::consts::SQRT_2;
use std::fs;

const ONE_OF_EACH: [&str; 3] = ["beams/thin-ice", "neon/first-night", "outpost/first-light"];
/// The exit status after a mistake in the command itself.
const WRONG_USAGE: i32 = 2;

#[test]
fn list_gives_the_games_and_their_levels_in_play_order() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.games()[..OUR_GAMES.len()], OUR_GAMES);

    for game in OUR_GAMES {
        let levels = sandbox.levels_of(game);
        let order_of = |id: &String| Json::parse(&shipped_text(id)).number("order");
        assert!(levels.is_sorted_by_key(order_of), "{levels:?}");
    }
}

#[test]
fn each_of_our_levels_has_a_winning_replay_and_names_its_schema() {
    let sandbox = Sandbox::new();
    for game in OUR_GAMES {
        for id in sandbox.levels_of(game) {
            let replay = Json::parse(&shipped_text(&format!("{id}.replay")));
            assert_eq!(replay.text("level"), id);

            let level = Json::parse(&shipped_text(&id));
            assert_eq!(level.text("$schema"), format!("../../schemas/{game}-level.json"), "{id}");
        }
    }
}

/// Asserts how `solve` ends, and that the replay that it writes ends in the same way.
fn assert_solved(arguments: &str, status: i32, outcome: &str) {
    let sandbox = Sandbox::new();
    let finished = sandbox.run(&format!("solve {arguments} -o replay.json --json"));
    let solved = finished.json();
    assert_eq!(finished.status, status, "{arguments}");
    assert_eq!(solved.text("outcome"), outcome, "{arguments}");

    let replayed = sandbox.run("replay replay.json --json").succeeded().json();
    assert_eq!(replayed.text("outcome"), outcome, "{arguments}");
    assert_eq!(replayed.count("ticks"), solved.count("ticks"), "{arguments}");
    assert_eq!(replayed.text("hash"), solved.text("hash"), "{arguments}");
}

#[test]
fn the_default_bot_wins_and_the_idle_bot_loses() {
    for id in ONE_OF_EACH.into_iter().chain(["beams/two-windows"]) {
        assert_solved(id, 0, "won");
        assert_solved(&format!("{id} --bot idle"), 1, "lost");
    }
}

/// Returns a shipped level with its rows turned from left to right.
fn with_rows_mirrored(id: &str) -> Value {
    let mut level = shipped_level(id);
    for row in level["rows"].as_array_mut().unwrap() {
        let reversed: String = row.as_str().unwrap().chars().rev().collect();
        *row = json!(reversed.replace('>', "<"));
    }
    level
}

fn two_windows_mirrored() -> Value {
    let columns = 32.0;
    let mut level = with_rows_mirrored("beams/two-windows");
    for blocker in level["blockers"].as_array_mut().unwrap() {
        for point in blocker["points"].as_array_mut().unwrap() {
            point[0] = json!(columns - point[0].as_f64().unwrap());
        }
    }
    level
}

#[test]
fn the_bots_win_levels_that_they_have_never_seen() {
    // The exit is behind the walker and under its floor, and a free lantern has one pillar.
    let exit_below = json!({
        "format": 1, "game": "beams", "lantern": [8, 1],
        "blockers": [{"kind": "stone", "points": [[7, 3], [9, 3], [8, 4]]}],
        "rows": [
            "................",
            "................",
            "................",
            "................",
            "................",
            "..>.............",
            "######ddd#######",
            "E...............",
            "###rrr##########",
            "###xxx##########",
        ],
    });
    let ambush = json!({
        "format": 1, "game": "outpost", "arena": "landing", "magazines": 2, "medkits": 1,
        "fights": [{
            "covers": [[0, -5], [3, -5]],
            "enemies": [
                {"kind": "heavy", "at": [2, -16]},
                {"kind": "grenadier", "at": [-3, -14]},
                {"kind": "rifleman", "at": [5, -13], "after_kills": 1},
            ],
        }],
    });

    let sandbox = Sandbox::new();
    let first_night = with_rows_mirrored("neon/first-night");
    for level in [two_windows_mirrored(), exit_below, first_night, ambush] {
        sandbox.write("level.json", level.to_string());
        assert_eq!(sandbox.outcome("solve level.json"), "won", "{level}");
    }
}

#[test]
fn a_level_that_cannot_be_won_is_undecided() {
    let sandbox = Sandbox::new();
    let rows = ["..#.", ">.#E", "####"];
    let level = json!({"format": 1, "game": "beams", "lantern": [1, 0], "rows": rows});
    sandbox.write("walled.json", level.to_string());

    let solved = sandbox.run("solve walled.json --json");
    assert_eq!(solved.status, 1);
    assert_eq!(solved.json().text("outcome"), "undecided");
}

/// Halves each number in a replay's tuning that is not a whole number.
fn halve_tuning(replay: &mut Value) {
    for value in replay["tuning"].as_object_mut().unwrap().values_mut() {
        if value.is_f64() {
            *value = json!(value.as_f64().unwrap() * 0.5);
        }
    }
}

#[test]
fn a_replay_of_a_file_carries_its_level_and_tuning_and_says_if_it_ends_differently() {
    let sandbox = Sandbox::new();
    for id in ONE_OF_EACH {
        sandbox.write("level.json", shipped_text(id));
        let solved =
            sandbox.report("solve level.json -o replay.json --setup difficulty=easy,seed=7");
        fs::remove_file(sandbox.path("level.json")).unwrap();
        assert_eq!(sandbox.report("replay replay.json").text("hash"), solved.text("hash"));

        let mut replay = sandbox.read_json("replay.json");
        assert_eq!(replay.at("setup").text("difficulty"), "easy");
        assert_eq!(replay.at("setup").count("seed"), 7);

        halve_tuning(&mut replay.value);
        sandbox.write("replay.json", replay.to_string());
        let changed = sandbox.run("replay replay.json --json").succeeded();
        assert!(!changed.json().is("as_recorded"), "{id}");
        assert_contains(&changed.err, "ends differently");
    }
}

#[test]
fn check_reports_each_level_and_neons_routes() {
    let checked = Sandbox::new().run("check neon/first-night nowhere.json --json");
    assert_eq!(checked.status, 1);

    let levels = checked.json().list("levels");
    assert_eq!(levels[0].text("name"), "First Night");
    assert!(!levels[1].is("ok"));
    assert_contains(&levels[1].text("error"), "nowhere.json");

    let routes: [f64; 3] = levels[0].read("routes");
    let expected = [5.0 + 2.0 * SQRT_2, 7.0 + SQRT_2, 8.0];
    for (route, length) in routes.into_iter().zip(expected) {
        assert!((route - length).abs() < 1e-9, "{routes:?}");
    }
}

/// Writes a mission to `level.json`, and returns whether its arena has a bake.
fn is_baked(sandbox: &Sandbox, level: &Value) -> bool {
    sandbox.write("level.json", level.to_string());
    sandbox.report("check level.json").list("levels")[0].is("baked")
}

#[test]
fn bake_makes_a_bake_that_is_found_until_the_arena_changes() {
    // A small arena is quick to bake.
    let mut arena = Json::parse(&repository_text("assets/outpost/arenas/landing.json")).value;
    arena["ground"]["min"] = json!([12, 1]);
    arena["pieces"] =
        json!([{"shape": "crate", "at": [14, 0, 3], "size": [1, 1, 1], "color": "#ff0000"}]);
    let mut level = shipped_level("outpost/first-light");
    level["arena"] = arena;

    let sandbox = Sandbox::new();
    assert!(!is_baked(&sandbox, &level));
    sandbox.run("bake level.json").succeeded();
    assert!(is_baked(&sandbox, &level));

    level["magazines"] = json!(1);
    assert!(is_baked(&sandbox, &level), "missions share their arena's bake");
    level["arena"]["sun"]["strength"] = json!(3);
    assert!(!is_baked(&sandbox, &level));

    assert_contains(&sandbox.run("bake beams/thin-ice").err, "no lighting to bake");
}

#[test]
fn wrong_usage_is_2() {
    let sandbox = Sandbox::new();
    for (arguments, words) in [
        ("dance", "dance"),
        ("check", "LEVEL"),
        ("shot menu", "FILE.png"),
        ("shot menu -o a.png --size 0x9", "WIDTHxHEIGHT"),
        ("shot menu -o a.png --off fog", "shadows"),
        ("solve beams/thin-ice --bot genius", "search, idle"),
        ("solve neon/first-night --setup hard", "KEY=VALUE"),
    ] {
        let finished = sandbox.run(arguments);
        assert_eq!(finished.status, WRONG_USAGE, "{arguments}: {}", finished.err);
        assert_contains(&finished.err, words);
    }
}

#[test]
fn bad_input_is_1() {
    let sandbox = Sandbox::new();
    for (arguments, words) in [
        ("play endless/beams/thin-ice", "no endless mode"),
        ("solve neon/first-night --setup difficulty=mad", "`easy`"),
        ("solve neon/first-night -o no/such/folder.json", "no/such/folder.json"),
        ("play beams/thick-ice", "beams/thick-ice"),
        ("play menu --record no/such/folder.json", "no/such/folder.json"),
        ("replay beams/thin-ice", "not a replay"),
    ] {
        sandbox.run(arguments).assert_refused(&[words]);
    }

    assert_contains(&sandbox.report("solve nowhere").text("error"), "nowhere");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_names_what_works() {
    let sandbox = Sandbox::new();
    let words = ["no display", "check, solve, replay"];

    for arguments in ["", "play neon/first-night", "shot menu -o a.png"] {
        sandbox.run(arguments).assert_refused(&words);

        let mut with_a_dead_display = sandbox.command(arguments);
        with_a_dead_display.env("DISPLAY", "/no/such/display");
        crate::harness::Finished::of(&mut with_a_dead_display).assert_refused(&words);
    }
}
