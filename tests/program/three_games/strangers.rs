//! Levels that come from someone else: codes as they were pasted, and the files that they may name.

use crate::harness::{Finished, Json, Sandbox};
use crate::harness::{repository_bytes, repository_text, shipped_level};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

const SHIPPED_MODEL: &str = "assets/outpost/figures/heavy.glb";
const REFUSAL: &str = "does not come with the game";

/// Runs `check` with one argument, which may have spaces in it.
fn check(sandbox: &Sandbox, argument: &str) -> Finished {
    Finished::of(sandbox.command("check --json").arg(argument))
}

fn name_in(checked: Finished) -> String {
    checked.succeeded().json().list("levels")[0].text("name")
}

fn code_of(file: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(file.to_string().as_bytes(), 6);
    format!("share/1{}", URL_SAFE_NO_PAD.encode(packed))
}

fn mission_with(model: &str) -> Value {
    let mut mission = shipped_level("outpost/first-light");
    mission["models"] = json!({"rifleman": model});
    mission
}

fn replay_of(mission: &Value) -> Value {
    json!({"format": 1, "game": "outpost", "level": mission, "inputs": [], "ticks": 1})
}

#[test]
fn a_code_opens_however_it_was_pasted() {
    let sandbox = Sandbox::new();
    let pastes: Vec<String> =
        serde_json::from_str(&repository_text("tests/fixtures/pasted-codes.json")).unwrap();
    assert_eq!(pastes.len(), 8);
    for pasted in pastes {
        assert_eq!(name_in(check(&sandbox, &pasted)), "Short Walk!!!!!!!!!!!!", "{pasted}");
    }
}

#[test]
fn a_huge_paste_is_refused_and_not_repeated() {
    let sandbox = Sandbox::new();
    for pasted in ["words ".repeat(4000), "see share/1eNq%".repeat(2000)] {
        let refused = check(&sandbox, &pasted);
        refused.assert_refused(&["share code"]);
        assert!(refused.err.len() < 200 && refused.out.len() < 200, "{}", refused.err);
    }
}

#[test]
fn a_strangers_mission_may_name_only_a_model_that_ships() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.glb", repository_bytes(SHIPPED_MODEL));
    let full_path = sandbox.path("mine.glb").display().to_string();

    for model in ["mine.glb", "home/../mine.glb", &full_path, "assets/../mine.glb"] {
        let mut with_soldier = shipped_level("outpost/first-light");
        with_soldier["soldier_model"] = json!(model);
        for mission in [mission_with(model), with_soldier] {
            let code = code_of(&mission);
            let own = json!({"format": 1, "levels": [[7, mission.to_string()]]});
            sandbox.write("home/levels.json", own.to_string());
            for command in [
                format!("check {code}"),
                format!("play https://games.example/#{code}"),
                format!("solve {code} --bot idle"),
                format!("replay {}", code_of(&replay_of(&mission))),
                "check own/7".to_string(),
            ] {
                sandbox.run(&command).assert_refused(&[REFUSAL]);
            }
        }
    }

    for model in [SHIPPED_MODEL.to_string(), SHIPPED_MODEL.replace('/', "\\")] {
        check(&sandbox, &code_of(&mission_with(&model))).succeeded();
    }
}

#[test]
fn a_missions_file_names_ordinary_files_from_its_folder_with_either_slash() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/art/mine.glb", repository_bytes(SHIPPED_MODEL));
    for model in ["../art/mine.glb", "..\\art\\mine.glb"] {
        sandbox.write("mod/missions/mine.json", mission_with(model).to_string());
        check(&sandbox, "mod/missions/mine.json").succeeded();
        check(&sandbox, "mod\\missions\\mine.json").succeeded();
    }
    assert_eq!(name_in(check(&sandbox, "beams\\thin-ice")), "Thin Ice");

    sandbox.write("mod/missions/mine.json", mission_with("../art").to_string());
    check(&sandbox, "mod/missions/mine.json").assert_refused(&["not an ordinary file"]);
}

/// A model that is no model is refused if it is read, which shows whether it was.
#[test]
fn a_replays_file_reads_models_only_from_its_own_folder_and_plays_without_others() {
    let sandbox = Sandbox::new();
    sandbox.write("private.glb", "no model");
    sandbox.write("replays/beside.glb", "no model");
    let full_path = |name: &str| sandbox.path(name).display().to_string();
    let replay_with = |model: &str| {
        sandbox.write("replays/one.json", replay_of(&mission_with(model)).to_string());
        sandbox.run("replay replays/one.json --json")
    };

    for model in ["beside.glb", &full_path("replays/beside.glb")] {
        replay_with(model).assert_refused(&["beside.glb"]);
    }
    for model in ["../private.glb", &full_path("private.glb"), "missing.glb"] {
        let report: Json = replay_with(model).json();
        assert_eq!(report.count("ticks"), 1, "{model}");
    }
}
