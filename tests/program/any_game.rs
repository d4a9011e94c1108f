//! What holds for any game that is in the table.

use crate::harness::{Sandbox, repository};
use serde_json::json;
use std::fs;

#[test]
fn every_level_is_valid_and_any_replay_beside_it_wins_it() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.levels().is_empty());
    for id in sandbox.levels() {
        let checked = sandbox.run(&format!("check {id}"));
        assert_eq!(checked.status, 0, "{}", checked.err);
        if let Ok(replay) = fs::read(repository(&format!("levels/{id}.replay.json"))) {
            sandbox.write("replay.json", replay);
            let level = &sandbox.read_json("replay.json").value["level"];
            // One that a person has recorded carries its level.
            assert!(*level == id || level.is_object(), "{id}");
            let report = sandbox.run("replay replay.json --json").json().value;
            assert_eq!(
                (&report["outcome"], &report["as_recorded"]),
                (&json!("won"), &json!(true)),
                "run `cargo run -- solve {id} -o levels/{id}.replay.json`, or scripts/remake"
            );
        }
    }
}

#[test]
fn the_schemas_are_those_of_the_types() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("dev schemas").status, 0);
    for made in fs::read_dir(sandbox.path("schemas")).unwrap().map(Result::unwrap) {
        let kept = fs::read(repository("schemas").join(made.file_name())).ok();
        assert!(kept == fs::read(made.path()).ok(), "run `cargo run -- dev schemas`");
    }
}
