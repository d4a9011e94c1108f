//! What is claimed of Neon's maps, by the command line. The rest is `scripts/balance neon`.

use crate::harness::{Sandbox, repository_bytes};

/// This many maps at the start teach the game, and may be won by building with no plan.
const TEACHING_MAPS: usize = 4;

#[test]
fn the_builder_wins_every_map_on_hard() {
    let sandbox = Sandbox::new();
    for id in sandbox.levels_of("neon") {
        assert_eq!(sandbox.outcome(&format!("solve {id} --setup difficulty=hard")), "won", "{id}");
    }
}

#[test]
fn building_nothing_loses_every_map_even_on_easy() {
    let sandbox = Sandbox::new();
    for id in sandbox.levels_of("neon") {
        let outcome = sandbox.outcome(&format!("solve {id} --bot idle --setup difficulty=easy"));
        assert_eq!(outcome, "lost", "{id}");
    }
}

#[test]
fn building_with_no_plan_loses_every_map_after_the_first_few() {
    let sandbox = Sandbox::new();
    let later_maps = sandbox.levels_of("neon").split_off(TEACHING_MAPS);
    assert!(!later_maps.is_empty());

    for id in later_maps {
        assert_eq!(sandbox.outcome(&format!("solve {id} --bot spam")), "lost", "{id}");
    }
}

#[test]
fn endless_play_beats_the_builder_in_the_end_and_its_replay_has_the_same_score() {
    let sandbox = Sandbox::new();
    let played =
        sandbox.report("solve neon/first-night --setup endless=true,seed=20812 -o run.json");
    assert_eq!(played.text("outcome"), "lost");
    assert!(played.count("score") > 6, "{played}");

    assert_eq!(sandbox.report("replay run.json").count("score"), played.count("score"));
}

#[test]
fn the_ending_is_a_win() {
    let sandbox = Sandbox::new();
    sandbox.write("ending.json", repository_bytes("assets/neon/ending.json"));
    assert_eq!(sandbox.outcome("replay ending.json"), "won");
}
