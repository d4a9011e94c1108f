//! What holds for any game that is in the table.

use crate::harness::{Sandbox, paths_in, repository, shipped_text};
use std::fs;

#[test]
fn list_names_every_level_file() {
    let mut files = Vec::new();
    for folder in paths_in(&repository("levels")) {
        let game = folder.file_name().unwrap().to_str().unwrap();
        for file in paths_in(&folder) {
            let name = file.file_stem().unwrap().to_str().unwrap();
            let is_json = file.extension().is_some_and(|extension| extension == "json");
            if is_json && !name.ends_with(".replay") {
                files.push(format!("{game}/{name}"));
            }
        }
    }
    files.sort();

    let mut listed = Sandbox::new().levels();
    listed.sort();
    // A map of Tiled's is a level too, with no file of JSON.
    listed.retain(|id| files.contains(id) || !repository(&format!("levels/{id}.tmx")).exists());
    assert_eq!(listed, files);
}

#[test]
fn every_level_is_valid() {
    let sandbox = Sandbox::new();
    for id in sandbox.levels() {
        sandbox.run(&format!("check {id}")).succeeded();
    }
}

#[test]
fn any_replay_beside_a_level_wins_it() {
    let sandbox = Sandbox::new();
    for id in sandbox.levels_with_replays() {
        sandbox.write("replay.json", shipped_text(&format!("{id}.replay")));

        // A replay that a person has recorded carries its level, and a bot's names it.
        let level = sandbox.read_json("replay.json").at("level").value;
        assert!(level == id || level.is_object(), "{id}");

        let report = sandbox.report("replay replay.json");
        assert!(
            report.text("outcome") == "won" && report.is("as_recorded"),
            "run `cargo run -- solve {id} -o levels/{id}.replay.json`, or scripts/remake"
        );
    }
}

#[test]
fn the_schemas_are_those_of_the_types() {
    let sandbox = Sandbox::new();
    sandbox.run("dev schemas").succeeded();

    for made in paths_in(&sandbox.path("schemas")) {
        let kept = repository("schemas").join(made.file_name().unwrap());
        let is_same = kept.exists() && fs::read(&kept).unwrap() == fs::read(&made).unwrap();
        assert!(is_same, "{kept:?} is out of date: run `cargo run -- dev schemas`");
    }
}
