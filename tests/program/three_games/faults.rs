//! Files as people get them wrong, and as they get them right in their own way.

use crate::harness::{Sandbox, shipped_text};
use serde_json::Value;

const BEAMS: &str = "beams/thin-ice";
const NEON: &str = "neon/first-night";
const OUTPOST: &str = "outpost/first-light";

fn assert_refused(command: &str, contents: impl AsRef<[u8]>, words: &[&str]) {
    let sandbox = Sandbox::new();
    sandbox.write("mine.json", contents);
    let finished = sandbox.run(&format!("{command} mine.json"));
    assert_eq!(finished.status, 1, "{words:?}");
    for word in words.iter().chain(&["mine.json"]) {
        assert!(finished.err.contains(word), "{word:?} is not in: {}", finished.err);
    }
}

fn edited(id: &str, from: &str, to: &str) -> String {
    assert!(shipped_text(id).contains(from), "{id} has no {from}");
    shipped_text(id).replacen(from, to, 1)
}

#[test]
fn a_mistake_is_named_with_its_file_place_and_cause() {
    let cases: &[(&str, &str, &str, &[&str])] = &[
        (BEAMS, "..>...", "..>..", &["row 13", "31 tiles long", "others are 32"]),
        (BEAMS, "\"....", "\"...", &["row 1:", "31 tiles long"]),
        (BEAMS, "..>...", "..>é.?", &["row 13, column 4", "unknown tile 'é'", "'~'"]),
        (BEAMS, "E..", "...", &["rows", "no exit"]),
        (BEAMS, "..>", "...", &["rows", "no walker"]),
        (BEAMS, "[16, 2]", "[16, 9]", &["lantern", "outside the field"]),
        (BEAMS, "[16, 2]", "[\"16\", 2]", &["line 30", "lantern[0]", "string"]),
        (BEAMS, "\"lantern\"", "\"lanturn\"", &["line 30", "unknown field `lanturn`", "`lantern`"]),
        (BEAMS, "\"stone\"", "\"stoen\"", &["line 33", "blockers[0].kind", "`stone` or `ember`"]),
        (
            BEAMS,
            "[[10, 5], [10, 0.5]]",
            "[[10, 5]]",
            &["blockers[0].points", "number of points is 1"],
        ),
        (BEAMS, "[10, 0.5]]", "[10, 1e30]]", &["blockers[0].points", "to 1000"]),
        (BEAMS, "\"order\": 20,", "\"lantern\": [1, 1],", &["duplicate field `lantern`"]),
        (BEAMS, "\"format\": 1", "\"format\": 2", &["line 3", "format 1, not 2"]),
        (BEAMS, "\"format\": 1,", "", &["missing field `format`"]),
        (BEAMS, "\"beams\"", "\"beans\"", &["game", "\"beans\"", "beams, neon, outpost"]),
        (BEAMS, "\"format\": 1,", "\"format\": 1, // first", &["line 3", "comments"]),
        (BEAMS, "\"name\"", "“name”", &["line 5", "straight double quotes"]),
        (BEAMS, "[22, 5]]}\n", "[22, 5]]},\n", &["line 38", "trailing comma"]),
        (BEAMS, "Thin Ice\"", "Thin Ice”", &["line 5", "no closing quote"]),
        (BEAMS, "[16, 2]", "[16, 2, 3]", &["line 30", "lantern", "too many items"]),
        (BEAMS, "[16, 2]", "{\"x\": 16}", &["line 30", "lantern", "expected [x, y]"]),
        (BEAMS, "  \"game", "\u{a0} \"game", &["line 4", "\\u{a0}"]),
        ("beams/ferry", "\"period\": 12", "\"period\": 0", &["blockers[0].motion", "period is 0"]),
        ("beams/ferry", "\"slide\": [5.2, 0]", "\"turn\": 90", &["blockers[0].motion", "`about`"]),
        (
            "beams/ferry",
            ", \"slide\": [5.2, 0]",
            "",
            &["blockers[0].motion", "`slide` or a `turn`"],
        ),
        (
            "beams/keystone",
            ", \"bridge\": [6, 12, 6, 1]",
            "",
            &["crystals[0]", "`gate` or a `bridge`"],
        ),
        ("beams/keystone", "[6, 12, 6, 1]", "[6, 12, -6, 1]", &["crystals[0]", "width is -6"]),
        ("beams/keystone", "\"winter\"", "\"ice\"", &["crystals[0].world", "`winter`"]),
        (NEON, "B", ".", &["rows", "no ball"]),
        (NEON, "2.......2", "2...B...2", &["row 8, column 9", "second ball"]),
        (NEON, "....2", "....7", &["row 4, column 5", "unknown tile '7'"]),
        (NEON, "   ...S.......   ", "S  ...........   ", &["row 1, column 1", "no floor leads"]),
        (NEON, "\"racer\"", "\"racr\"", &["waves[0][0].enemy", "`racer`, `wrecker`"]),
        (NEON, "\"count\": 10", "\"count\": 2.5", &["waves[0][0].count", "whole number"]),
        (NEON, "\"count\": 10", "\"count\": 4000000000", &["waves[0]", "to 10000"]),
        (NEON, "\"gold\": ", "\"gold\": -", &["line 8", "gold", "whole number"]),
        (NEON, "\"from\": 3", "\"from\": 4", &["waves[0][0].from", "from 1 to 3"]),
        (NEON, "[\"gun\"]", "[\"laser\"]", &["towers[0]", "`lance`"]),
        (NEON, "\"growth\": 0", "\"growth\": 12", &["growth", "from 0 to 1"]),
        (NEON, "\"wave\": 1", "\"wave\": 9", &["tips[0]", "from 1 to 6"]),
        (NEON, "[6, 8]", "[60, 8]", &["tips[0].at", "off the map"]),
        (OUTPOST, "\"landing\"", "\"moon\"", &["arena", "\"moon\"", "landing"]),
        (OUTPOST, "\"landing\"", "{\"sun\": 3}", &["line 8", "arena.sun"]),
        (OUTPOST, "\"rifleman\"", "\"rifelman\"", &["fights[0].enemies[0].kind", "`rifleman`"]),
        (OUTPOST, "[3.2, -10]", "[15, -10]", &["fights[0].enemies[0]", "from -7.7 to 9.7"]),
        (OUTPOST, "[3.2, -10]", "[3.2, 10]", &["fights[0].enemies[0]", "ahead of the covers"]),
        (
            OUTPOST,
            "\"after_kills\": 2",
            "\"after_kills\": 9",
            &["fights[0].enemies[2]", "waits for 9 kills"],
        ),
        (
            OUTPOST,
            "[[-2.8, 0], [0, 0], [2.8, 0]]",
            "[]",
            &["fights[0].covers", "number of covers is 0"],
        ),
    ];
    for (id, from, to, words) in cases {
        assert_refused("check", edited(id, from, to), words);
    }
}

#[test]
fn a_file_cut_short_anywhere_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    for id in [BEAMS, NEON, OUTPOST] {
        let text = shipped_text(id);
        let lengths = 0..text.trim_end().len();
        let names: Vec<String> = lengths
            .map(|length| {
                (sandbox.write(&length.to_string(), &text[..length]), length.to_string()).1
            })
            .collect();
        let checked = sandbox.run(&format!("check --json {}", names.join(" "))).json().value;
        for (name, level) in names.iter().zip(checked["levels"].as_array().unwrap()) {
            let error = level["error"].as_str().unwrap();
            assert!(
                error.starts_with(&format!("{name}: line ")) && error.contains("cut short"),
                "{error}"
            );
        }
    }
}

#[test]
fn what_cannot_be_used_at_all_is_refused() {
    let utf16: Vec<u8> = format!("\u{feff}{}", shipped_text(BEAMS))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_refused("check", utf16, &["UTF-8"]);
    assert_refused("solve", edited(OUTPOST, "landing", "landnig"), &["unknown arena"]);
    assert_refused("solve -o mine.json", shipped_text(BEAMS), &["would be overwritten"]);
    assert_refused("check", "42", &["expected a level or a replay"]);
    assert_refused("check", shipped_text(&format!("{BEAMS}.replay")), &["a replay, not a level"]);
    assert_refused("solve", vec![b' '; 33 << 20], &["limit of 32 MB"]);
}

#[test]
fn a_damaged_replay_is_refused() {
    let replay =
        |rest: &str| format!(r#"{{"format": 1, "game": "neon", "level": "{NEON}", {rest}}}"#);
    assert_refused(
        "replay",
        replay(r#""ticks": 9, "inputs": [[5, "wave"], [2, "wave"]]"#),
        &["inputs[1]", "its tick is 2"],
    );
    assert_refused(
        "replay",
        replay(r#""ticks": 9, "inputs": [[5, "dance"]]"#),
        &["inputs[0][1]", "`wave`"],
    );
    assert_refused(
        "replay",
        replay(r#""ticks": 4000000000, "inputs": []"#),
        &["ticks", "to 864000"],
    );
    assert_refused(
        "replay",
        replay(r#""ticks": 9, "inputs": []"#).replace(NEON, BEAMS),
        &["neon has no level"],
    );
}

#[test]
fn a_file_saved_in_another_way_plays_the_same() {
    let sandbox = Sandbox::new();
    let play = |text: &str| {
        sandbox.write("mine.json", text);
        sandbox.run("solve mine.json --bot idle --json").json().value["hash"]
            .as_str()
            .map(String::from)
    };
    for id in [BEAMS, NEON, OUTPOST] {
        let clean = shipped_text(id);
        let expected = play(&clean);
        assert!(expected.is_some());
        for variant in [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            serde_json::from_str::<Value>(&clean).unwrap().to_string(),
            clean.replace(": 1,", ": 1.0,").replace(": 6}", ": 6.0}").replace(": 90,", ": 0.9e2,"),
            clean.replace("../../schemas/", "").replace("\"name\": \"", "\"name\": \"氷 Лёд "),
        ] {
            assert_eq!(play(&variant), expected, "{variant}");
        }
    }
}

#[test]
fn a_beams_level_that_would_be_too_slow_to_play_is_refused() {
    let level = |row: String, blockers: Vec<serde_json::Value>| {
        serde_json::json!({"format": 1, "game": "beams", "lantern": [0, 0], "rows": [row], "blockers": blockers}).to_string()
    };
    assert_refused(
        "check",
        level(format!(">E{}", "*".repeat(33)), Vec::new()),
        &["sparks is 33", "to 32"],
    );
    let moving = serde_json::json!({"kind": "stone", "points": [[1, 1], [2, 2]], "motion": {"period": 1, "slide": [1, 0]}});
    assert_refused("check", level(">E".into(), vec![moving; 201]), &["with motion", "to 400"]);
}
