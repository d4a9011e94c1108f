//! Files as people get them wrong, and as they get them right in their own way.

use crate::harness::{Sandbox, assert_contains, replace_once, shipped_level, shipped_text};
use serde_json::{Value, json};

const BEAMS: &str = "beams/thin-ice";
const NEON: &str = "neon/first-night";
const OUTPOST: &str = "outpost/first-light";

/// Asserts that a command refuses a file, with a message that has its name and each of `words`.
#[track_caller]
fn assert_refused(command: &str, file: impl AsRef<[u8]>, words: &[&str]) {
    let sandbox = Sandbox::new();
    sandbox.write("mine.json", file);

    let finished = sandbox.run(&format!("{command} mine.json"));
    finished.assert_refused(words);
    assert_contains(&finished.err, "mine.json");
}

/// Asserts what `check` says of a shipped level in which `right` has been typed as `wrong`.
#[track_caller]
fn assert_mistake(id: &str, right: &str, wrong: &str, words: &[&str]) {
    assert_refused("check", replace_once(&shipped_text(id), right, wrong), words);
}

#[test]
fn a_mistake_in_beams_or_in_the_json_is_named_with_its_file_place_and_cause() {
    assert_mistake(BEAMS, "..>...", "..>..", &["row 13", "31 tiles long", "others are 32"]);
    assert_mistake(BEAMS, "\"....", "\"...", &["row 1:", "31 tiles long"]);
    assert_mistake(BEAMS, "..>...", "..>é.?", &["row 13, column 4", "unknown tile 'é'", "'~'"]);
    assert_mistake(BEAMS, "E..", "...", &["rows", "no exit"]);
    assert_mistake(BEAMS, "..>", "...", &["rows", "no walker"]);
    assert_mistake(BEAMS, "[16, 2]", "[16, 9]", &["lantern", "outside the field"]);
    assert_mistake(BEAMS, "[16, 2]", "[\"16\", 2]", &["line 30", "lantern[0]", "string"]);
    assert_mistake(
        BEAMS,
        "\"lantern\"",
        "\"lanturn\"",
        &["line 30", "unknown field `lanturn`", "`lantern`"],
    );
    assert_mistake(
        BEAMS,
        "\"stone\"",
        "\"stoen\"",
        &["line 33", "blockers[0].kind", "`stone` or `ember`"],
    );
    assert_mistake(
        BEAMS,
        "[[10, 5], [10, 0.5]]",
        "[[10, 5]]",
        &["blockers[0].points", "number of points is 1"],
    );
    assert_mistake(BEAMS, "[10, 0.5]]", "[10, 1e30]]", &["blockers[0].points", "to 1000"]);
    assert_mistake(BEAMS, "\"order\": 20,", "\"lantern\": [1, 1],", &["duplicate field `lantern`"]);
    assert_mistake(BEAMS, "\"format\": 1", "\"format\": 2", &["line 3", "format 1, not 2"]);
    assert_mistake(BEAMS, "\"format\": 1,", "", &["missing field `format`"]);
    assert_mistake(BEAMS, "\"beams\"", "\"beans\"", &["game", "\"beans\"", "beams, neon, outpost"]);
    assert_mistake(BEAMS, "\"format\": 1,", "\"format\": 1, // first", &["line 3", "comments"]);
    assert_mistake(BEAMS, "\"name\"", "“name”", &["line 5", "straight double quotes"]);
    assert_mistake(BEAMS, "[22, 5]]}\n", "[22, 5]]},\n", &["line 38", "trailing comma"]);
    assert_mistake(BEAMS, "Thin Ice\"", "Thin Ice”", &["line 5", "no closing quote"]);
    assert_mistake(BEAMS, "[16, 2]", "[16, 2, 3]", &["line 30", "lantern", "too many items"]);
    assert_mistake(BEAMS, "[16, 2]", "{\"x\": 16}", &["line 30", "lantern", "expected [x, y]"]);
    assert_mistake(BEAMS, "  \"game", "\u{a0} \"game", &["line 4", "\\u{a0}"]);
    assert_mistake(
        "beams/ferry",
        "\"period\": 12",
        "\"period\": 0",
        &["blockers[0].motion", "period is 0"],
    );
    assert_mistake(
        "beams/ferry",
        "\"slide\": [5.2, 0]",
        "\"turn\": 90",
        &["blockers[0].motion", "`about`"],
    );
    assert_mistake(
        "beams/ferry",
        ", \"slide\": [5.2, 0]",
        "",
        &["blockers[0].motion", "`slide` or a `turn`"],
    );
    assert_mistake(
        "beams/keystone",
        ", \"bridge\": [6, 12, 6, 1]",
        "",
        &["crystals[0]", "`gate` or a `bridge`"],
    );
    assert_mistake(
        "beams/keystone",
        "[6, 12, 6, 1]",
        "[6, 12, -6, 1]",
        &["crystals[0]", "width is -6"],
    );
    assert_mistake("beams/keystone", "\"winter\"", "\"ice\"", &["crystals[0].world", "`winter`"]);
}

#[test]
fn a_mistake_in_neon_is_named_with_its_file_place_and_cause() {
    assert_mistake(NEON, "B", ".", &["rows", "no ball"]);
    assert_mistake(NEON, "2.......2", "2...B...2", &["row 8, column 9", "second ball"]);
    assert_mistake(NEON, "....2", "....7", &["row 4, column 5", "unknown tile '7'"]);
    assert_mistake(
        NEON,
        "   ...S.......   ",
        "S  ...........   ",
        &["row 1, column 1", "no floor leads"],
    );
    assert_mistake(NEON, "\"racer\"", "\"racr\"", &["waves[0][0].enemy", "`racer`, `wrecker`"]);
    assert_mistake(NEON, "\"count\": 4", "\"count\": 2.5", &["waves[0][0].count", "whole number"]);
    assert_mistake(NEON, "\"count\": 4", "\"count\": 4000000000", &["waves[0]", "to 10000"]);
    assert_mistake(NEON, "\"gold\": ", "\"gold\": -", &["line 8", "gold", "whole number"]);
    assert_mistake(NEON, "\"from\": 3", "\"from\": 4", &["waves[0][0].from", "from 1 to 3"]);
    assert_mistake(NEON, "[\"gun\"]", "[\"laser\"]", &["towers[0]", "`lance`"]);
    assert_mistake(NEON, "\"growth\": 0", "\"growth\": 12", &["growth", "from 0 to 1"]);
    assert_mistake(NEON, "\"wave\": 1", "\"wave\": 9", &["tips[0]", "from 1 to 6"]);
    assert_mistake(NEON, "[6, 8]", "[60, 8]", &["tips[0].at", "off the map"]);
}

#[test]
fn a_mistake_in_outpost_is_named_with_its_file_place_and_cause() {
    assert_mistake(OUTPOST, "\"landing\"", "\"moon\"", &["arena", "\"moon\"", "landing"]);
    assert_mistake(OUTPOST, "\"landing\"", "{\"sun\": 3}", &["line 8", "arena.sun"]);
    assert_mistake(
        OUTPOST,
        "\"rifleman\"",
        "\"rifelman\"",
        &["fights[0].enemies[0].kind", "`rifleman`"],
    );
    assert_mistake(
        OUTPOST,
        "[3.2, -10]",
        "[15, -10]",
        &["fights[0].enemies[0]", "from -7.7 to 9.7"],
    );
    assert_mistake(
        OUTPOST,
        "[3.2, -10]",
        "[3.2, 10]",
        &["fights[0].enemies[0]", "ahead of the covers"],
    );
    assert_mistake(
        OUTPOST,
        "\"after_kills\": 2",
        "\"after_kills\": 9",
        &["fights[0].enemies[2]", "waits for 9 kills"],
    );
    assert_mistake(
        OUTPOST,
        "[[-2.8, -0.9], [0, 0]]",
        "[]",
        &["fights[0].covers", "number of covers is 0"],
    );
}

#[test]
fn a_file_cut_short_anywhere_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    for id in [BEAMS, NEON, OUTPOST] {
        // Each file is named after its length.
        let text = shipped_text(id);
        let mut names = Vec::new();
        for length in 0..text.trim_end().len() {
            sandbox.write(&length.to_string(), &text[..length]);
            names.push(length.to_string());
        }

        let levels = sandbox.report(&format!("check {}", names.join(" "))).list("levels");
        assert_eq!(levels.len(), names.len());
        for (name, level) in names.iter().zip(levels) {
            let error = level.text("error");
            assert!(error.starts_with(&format!("{name}: line ")), "{error}");
            assert_contains(&error, "cut short");
        }
    }
}

#[test]
fn what_cannot_be_used_at_all_is_refused() {
    let marked = format!("\u{feff}{}", shipped_text(BEAMS));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused("check", utf16, &["UTF-8"]);

    let misspelt = replace_once(&shipped_text(OUTPOST), "landing", "landnig");
    assert_refused("solve", misspelt, &["unknown arena"]);

    assert_refused("solve -o mine.json", shipped_text(BEAMS), &["would be overwritten"]);
    assert_refused("check", "42", &["expected a level or a replay"]);
    assert_refused("check", shipped_text(&format!("{BEAMS}.replay")), &["a replay, not a level"]);
    assert_refused("solve", vec![b' '; 33 * 1024 * 1024], &["limit of 32 MB"]);
}

fn neon_replay(level: &str, ticks: u64, inputs: Value) -> String {
    json!({"format": 1, "game": "neon", "level": level, "ticks": ticks, "inputs": inputs})
        .to_string()
}

#[test]
fn a_damaged_replay_is_refused() {
    let out_of_order = neon_replay(NEON, 9, json!([[5, "wave"], [2, "wave"]]));
    assert_refused("replay", out_of_order, &["inputs[1]", "its tick is 2"]);

    let unknown_input = neon_replay(NEON, 9, json!([[5, "dance"]]));
    assert_refused("replay", unknown_input, &["inputs[0][1]", "`wave`"]);

    let too_long = neon_replay(NEON, 4_000_000_000, json!([]));
    assert_refused("replay", too_long, &["ticks", "to 864000"]);

    let of_another_game = neon_replay(BEAMS, 9, json!([]));
    assert_refused("replay", of_another_game, &["neon has no level"]);
}

/// Returns the hash that a level ends with when nobody plays it.
fn idle_hash(level: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("mine.json", level);
    sandbox.report("solve mine.json --bot idle").text("hash")
}

#[test]
fn a_file_saved_in_another_way_plays_the_same() {
    for id in [BEAMS, NEON, OUTPOST] {
        let clean = shipped_text(id);
        let from_windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let on_one_line = shipped_level(id).to_string();
        let with_decimals =
            clean.replace(": 1,", ": 1.0,").replace(": 6}", ": 6.0}").replace(": 90,", ": 0.9e2,");
        let moved = replace_once(&clean, "../../schemas/", "");
        let renamed = replace_once(&moved, "\"name\": \"", "\"name\": \"氷 Лёд ");

        let expected = idle_hash(&clean);
        for variant in [from_windows, on_one_line, with_decimals, renamed] {
            assert_ne!(variant, clean);
            assert_eq!(idle_hash(&variant), expected, "{variant}");
        }
    }
}

fn beams_level(row: &str, blockers: Vec<Value>) -> String {
    json!({"format": 1, "game": "beams", "lantern": [0, 0], "rows": [row], "blockers": blockers})
        .to_string()
}

#[test]
fn a_beams_level_that_would_be_too_slow_to_play_is_refused() {
    let many_sparks = beams_level(&format!(">E{}", "*".repeat(33)), Vec::new());
    assert_refused("check", many_sparks, &["sparks is 33", "to 32"]);

    let motion = json!({"period": 1, "slide": [1, 0]});
    let moving = json!({"kind": "stone", "points": [[1, 1], [2, 2]], "motion": motion});
    assert_refused("check", beams_level(">E", vec![moving; 201]), &["with motion", "to 400"]);
}
