//! What is claimed of Neon's maps, by the command line. The rest is `scripts/balance neon`.

use crate::harness::{Sandbox, repository};
use serde_json::Value;

fn maps(sandbox: &Sandbox) -> Vec<String> {
    let maps: Vec<String> =
        sandbox.levels().into_iter().filter(|id| id.starts_with("neon/")).collect();
    assert_eq!(maps.len(), 12);
    maps
}

fn solve(sandbox: &Sandbox, options: &str) -> Value {
    sandbox.run(&format!("solve {options} --json")).json().value
}

#[test]
fn the_builder_wins_every_map_on_hard() {
    let sandbox = Sandbox::new();
    for id in maps(&sandbox) {
        assert_eq!(
            solve(&sandbox, &format!("{id} --setup difficulty=hard"))["outcome"],
            "won",
            "{id}"
        );
    }
}

#[test]
fn idle_loses_every_map_and_spam_the_last_eight() {
    let sandbox = Sandbox::new();
    for (place, id) in maps(&sandbox).iter().enumerate() {
        assert_eq!(
            solve(&sandbox, &format!("{id} --bot idle --setup difficulty=easy"))["outcome"],
            "lost",
            "{id}"
        );
        assert!(
            place < 4 || solve(&sandbox, &format!("{id} --bot spam"))["outcome"] == "lost",
            "{id}"
        );
    }
}

#[test]
fn endless_play_beats_the_builder_in_the_end_and_its_replay_has_the_same_score() {
    let sandbox = Sandbox::new();
    let played = solve(&sandbox, "neon/first-night --setup endless=true,seed=20812 -o run.json");
    assert!(played["outcome"] == "lost" && played["score"].as_u64() > Some(6), "{played}");
    assert_eq!(sandbox.run("replay run.json --json").json().value["score"], played["score"]);
}

#[test]
fn the_ending_is_a_win() {
    let path = repository("assets/neon/ending.json");
    let report = Sandbox::new().run(&format!("replay {} --json", path.display())).json().value;
    assert_eq!(report["outcome"], "won");
}
