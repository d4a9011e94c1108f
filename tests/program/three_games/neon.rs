//! What is claimed of Neon's maps, by the command line. The rest is `scripts/balance neon`.

use crate::harness::{Sandbox, repository_bytes, shipped_level};
use serde_json::json;

#[test]
fn there_are_sixteen_short_maps_in_four_chapters_and_all_but_the_first_have_light() {
    let ids = Sandbox::new().levels_of("neon");
    assert_eq!(ids.len(), 16);

    for (index, id) in ids.iter().enumerate() {
        let level = shipped_level(id);
        let length_of = |key: &str| level[key].as_array().unwrap().len();
        assert_eq!(level["chapter"], ["Dusk", "Midnight", "Small Hours", "Dawn"][index / 4]);
        assert!((6..=8).contains(&length_of("waves")), "{id}");
        assert!(length_of("towers") <= 4, "{id}");
        assert_eq!(level["light"] == true, index > 0, "{id}");

        // Otherwise the bot that buys only guns would lose for want of any tower.
        assert_eq!(level["towers"][0], "gun", "{id}");
    }
}

#[test]
fn the_builder_wins_most_maps_on_hard() {
    let sandbox = Sandbox::new();
    let mut lost = sandbox.levels_of("neon");
    lost.retain(|id| sandbox.outcome(&format!("solve {id} --setup difficulty=hard")) != "won");
    assert!(lost.len() <= 4, "{lost:?}");
}

#[test]
fn the_second_map_is_lost_without_height_or_mirrors_or_lances() {
    let sandbox = Sandbox::new();
    for bot in ["flat", "dark", "guns"] {
        assert_eq!(sandbox.outcome(&format!("solve neon/catwalk --bot {bot}")), "lost", "{bot}");
    }
}

#[test]
fn easy_forgives_a_clumsy_builder_the_map_that_normal_does_not() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.outcome("solve neon/catwalk --bot clumsy"), "lost");
    assert_eq!(sandbox.outcome("solve neon/catwalk --bot clumsy --setup difficulty=easy"), "won");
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
fn building_with_no_plan_loses_every_map_after_the_first() {
    let sandbox = Sandbox::new();
    let later_maps = sandbox.levels_of("neon").split_off(1);
    assert!(!later_maps.is_empty());

    for id in later_maps {
        assert_eq!(sandbox.outcome(&format!("solve {id} --bot spam")), "lost", "{id}");
    }
}

#[test]
fn building_with_no_plan_lasts_six_waves_of_endless_play() {
    let sandbox = Sandbox::new();
    for id in sandbox.levels_of("neon") {
        let played =
            sandbox.report(&format!("solve {id} --bot spam --setup endless=true,seed=20818"));
        assert!(played.count("score") >= 6, "{id}: {played}");
    }
}

#[test]
fn endless_play_beats_the_builder_in_the_end_and_its_replay_has_the_same_score() {
    let sandbox = Sandbox::new();
    // There is little room to build, so that the end comes soon.
    let level = json!({
        "format": 1, "game": "neon", "light": true,
        "rows": ["S.......B", "    . .  "],
        "waves": [[{"enemy": "racer", "count": 1}]],
    });
    sandbox.write("level.json", level.to_string());

    let played = sandbox.report("solve level.json --setup endless=true,seed=20812 -o run.json");
    assert_eq!(played.text("outcome"), "lost");
    assert!(played.count("score") > 12, "{played}");

    assert_eq!(sandbox.report("replay run.json").count("score"), played.count("score"));
}

#[test]
fn the_ending_is_a_win() {
    let sandbox = Sandbox::new();
    sandbox.write("ending.json", repository_bytes("assets/neon/ending.json"));
    assert_eq!(sandbox.outcome("replay ending.json"), "won");
}
