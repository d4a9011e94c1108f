//! The commands that need no display, run from an empty folder.

use crate::harness::{Finished, Sandbox, repository, shipped_text};
use serde_json::{Value, json};
use std::fs;

const ONE_OF_EACH: [&str; 3] = ["beams/thin-ice", "neon/first-night", "outpost/first-light"];

#[test]
fn list_gives_the_games_and_their_levels_in_play_order() {
    let levels = Sandbox::new().levels();
    let place = |id: &str| levels.iter().position(|level| level == id).unwrap();
    assert!(
        ["beams/thin-ice", "beams/two-windows", "neon/first-night", "outpost/first-light"]
            .map(place)
            .is_sorted()
    );
    assert!(levels.iter().all(|id| !id.contains('.')));
}

#[test]
fn each_of_our_levels_has_a_winning_replay_and_names_its_schema() {
    let ours = ["beams", "neon", "outpost"];
    for id in Sandbox::new().levels() {
        let (game, _) = id.split_once('/').unwrap();
        let schema = format!(r#""$schema": "../../schemas/{game}-level.json""#);
        assert!(
            !ours.contains(&game)
                || shipped_text(&format!("{id}.replay")).contains(&format!(r#""level":"{id}""#))
        );
        assert!(shipped_text(&id).contains(&schema), "{id}");
    }
}

#[test]
fn the_default_bot_wins_and_the_idle_bot_loses() {
    let sandbox = Sandbox::new();
    for id in ONE_OF_EACH.into_iter().chain(["beams/two-windows"]) {
        for (options, status, outcome) in [("", 0, "won"), ("--bot idle", 1, "lost")] {
            let solved = sandbox.run(&format!("solve {id} {options} -o replay.json --json"));
            assert_eq!(
                (solved.status, &solved.json().value["outcome"]),
                (status, &json!(outcome)),
                "{id} {options}"
            );
            let replayed = sandbox.run("replay replay.json --json");
            assert_eq!(replayed.status, 0);
            assert!(
                ["outcome", "ticks", "hash"]
                    .iter()
                    .all(|key| replayed.json().value[key] == solved.json().value[key])
            );
        }
    }
}

#[test]
fn the_bots_win_levels_that_they_have_never_seen() {
    let mirrored = |id: &str| {
        let mut level: Value = serde_json::from_str(&shipped_text(id)).unwrap();
        for row in level["rows"].as_array_mut().unwrap() {
            *row = row.as_str().unwrap().chars().rev().collect::<String>().replace('>', "<").into();
        }
        level
    };
    let mut windows = mirrored("beams/two-windows");
    for point in windows["blockers"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .flat_map(|blocker| blocker["points"].as_array_mut().unwrap())
    {
        point[0] = (32.0 - point[0].as_f64().unwrap()).into();
    }
    // The exit is behind the walker and under its floor, and a free lantern has one pillar.
    let below = json!({"format": 1, "game": "beams", "lantern": [8, 1], "blockers": [{"kind": "stone", "points": [[7, 3], [9, 3], [8, 4]]}],
        "rows": ["................", "................", "................", "................", "................", "..>.............",
                 "######ddd#######", "E...............", "###rrr##########", "###xxx##########"]});
    let ambush = json!({"format": 1, "game": "outpost", "arena": "landing", "magazines": 2, "medkits": 1, "fights": [{"covers": [[0, -5], [3, -5]],
        "enemies": [{"kind": "heavy", "at": [2, -16]}, {"kind": "grenadier", "at": [-3, -14]}, {"kind": "rifleman", "at": [5, -13], "after_kills": 1}]}]});
    let sandbox = Sandbox::new();
    for level in [windows, below, mirrored("neon/first-night"), ambush] {
        sandbox.write("level.json", level.to_string());
        assert_eq!(
            sandbox.run("solve level.json --json").json().value["outcome"],
            "won",
            "{level}"
        );
    }
}

#[test]
fn a_level_that_cannot_be_won_is_undecided() {
    let sandbox = Sandbox::new();
    let level =
        json!({"format": 1, "game": "beams", "lantern": [1, 0], "rows": ["..#.", ">.#E", "####"]});
    sandbox.write("walled.json", level.to_string());
    let solved = sandbox.run("solve walled.json --json");
    assert_eq!((solved.status, &solved.json().value["outcome"]), (1, &json!("undecided")));
}

#[test]
fn a_replay_of_a_file_carries_its_level_and_tuning_and_says_if_it_ends_differently() {
    let sandbox = Sandbox::new();
    for id in ONE_OF_EACH {
        sandbox.write("level.json", shipped_text(id));
        let solved = sandbox
            .run("solve level.json -o replay.json --setup difficulty=easy,seed=7 --json")
            .json()
            .value;
        fs::remove_file(sandbox.path("level.json")).unwrap();
        assert_eq!(sandbox.run("replay replay.json --json").json().value["hash"], solved["hash"]);

        let mut replay = sandbox.read_json("replay.json").value;
        assert!(replay["setup"]["difficulty"] == "easy" && replay["setup"]["seed"] == 7);
        let numbers =
            replay["tuning"].as_object_mut().unwrap().values_mut().filter(|value| value.is_f64());
        numbers.for_each(|number| *number = (number.as_f64().unwrap() * 0.5).into());
        sandbox.write("replay.json", replay.to_string());
        let changed = sandbox.run("replay replay.json --json");
        assert!(
            changed.status == 0
                && changed.json().value["as_recorded"] == false
                && changed.err.contains("ends differently")
        );
    }
}

#[test]
fn check_reports_each_level_and_neons_routes() {
    let checked = Sandbox::new().run("check neon/first-night nowhere.json --json");
    let levels = &checked.json().value["levels"];
    assert_eq!(
        (checked.status, &levels[0]["name"], &levels[1]["ok"]),
        (1, &json!("First Night"), &json!(false))
    );
    assert!(levels[1]["error"].as_str().unwrap().contains("nowhere.json"));
    let routes: Vec<f64> = serde_json::from_value(levels[0]["routes"].clone()).unwrap();
    let expected = [5.0 + 2.0 * 2_f64.sqrt(), 7.0 + 2_f64.sqrt(), 8.0];
    assert!(
        routes.len() == 3 && routes.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9),
        "{routes:?}"
    );
}

#[test]
fn bake_makes_a_bake_that_is_found_until_the_arena_changes() {
    let sandbox = Sandbox::new();
    let mut arena: Value = serde_json::from_slice(
        &fs::read(repository("assets/outpost/arenas/landing.json")).unwrap(),
    )
    .unwrap();
    arena["ground"]["min"] = json!([12, 1]);
    arena["pieces"] =
        json!([{"shape": "crate", "at": [14, 0, 3], "size": [1, 1, 1], "color": "#ff0000"}]);
    let mut level: Value = serde_json::from_str(&shipped_text("outpost/first-light")).unwrap();
    level["arena"] = arena;
    let baked = |level: &Value| {
        sandbox.write("level.json", level.to_string());
        sandbox.run("check level.json --json").json().value["levels"][0]["baked"] == true
    };
    assert!(!baked(&level));
    assert_eq!(sandbox.run("bake level.json").status, 0);
    assert!(baked(&level));
    level["magazines"] = json!(1);
    assert!(baked(&level), "missions share their arena's bake");
    level["arena"]["sun"]["strength"] = json!(3);
    assert!(!baked(&level));
    assert!(sandbox.run("bake beams/thin-ice").err.contains("no lighting to bake"));
}

#[test]
fn wrong_usage_is_2_and_bad_input_is_1() {
    let sandbox = Sandbox::new();
    for (arguments, status, message) in [
        ("dance", 2, "dance"),
        ("check", 2, "LEVEL"),
        ("shot menu", 2, "FILE.png"),
        ("shot menu -o a.png --size 0x9", 2, "WIDTHxHEIGHT"),
        ("shot menu -o a.png --off fog", 2, "shadows"),
        ("solve beams/thin-ice --bot genius", 2, "search, idle"),
        ("play endless/beams/thin-ice", 1, "no endless mode"),
        ("solve neon/first-night --setup hard", 2, "KEY=VALUE"),
        ("solve neon/first-night --setup difficulty=mad", 1, "`easy`"),
        ("solve neon/first-night -o no/such/folder.json", 1, "no/such/folder.json"),
        ("play beams/thick-ice", 1, "beams/thick-ice"),
        ("play menu --record no/such/folder.json", 1, "no/such/folder.json"),
        ("replay beams/thin-ice", 1, "not a replay"),
    ] {
        let finished = sandbox.run(arguments);
        assert!(
            finished.status == status && finished.err.contains(message),
            "{arguments}: {}",
            finished.err
        );
    }
    assert!(sandbox.run("solve nowhere --json").json().value["error"].is_string());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_names_what_works() {
    let sandbox = Sandbox::new();
    for arguments in ["", "play neon/first-night", "shot menu -o a.png"] {
        for finished in [
            sandbox.run(arguments),
            Finished::of(sandbox.command(arguments).env("DISPLAY", "/no/such/display")),
        ] {
            assert_eq!(finished.status, 1);
            assert!(
                finished.err.contains("no display")
                    && finished.err.contains("check, solve, replay"),
                "{}",
                finished.err
            );
        }
    }
}
