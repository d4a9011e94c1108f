//! Tests that a mission can be saved, taken up again, and gone on with on Easy.

use super::sim::Mission;
use crate::kit::game::Source;
use crate::kit::level::load_replay;
use crate::kit::sim::{Difficulty, Outcome, Replay, Run, SavedRun, json};
use serde_json::Value;

/// Plays a mission's winning replay into its second fight, and marks the start of that.
fn in_second_fight() -> Run<Mission> {
    let solution = Source::find("outpost/dug-in.replay").unwrap();
    let (stage, replay) = load_replay::<Mission>(&solution).unwrap();
    let mut run = Run::new(stage);
    let mut playback = replay.playback();
    while run.state().fight == 0 {
        assert!(playback.step(&mut run));
    }
    run.mark();
    for _tick in 0..600 {
        assert!(playback.step(&mut run));
    }
    run
}

/// Lets the soldier stand by until the mission is lost, and returns how many ticks that took.
fn ticks_to_lose(run: &mut Run<Mission>) -> u32 {
    let start = run.tick();
    run.play(u32::MAX, |_| None);
    assert_eq!(run.outcome(), Outcome::Lost);
    run.tick() - start
}

fn through_a_file(run: &Run<Mission>) -> Run<Mission> {
    let file = serde_json::to_vec(&SavedRun::of(run)).unwrap();
    json::parse::<SavedRun>(&file).unwrap().resume().unwrap()
}

fn assert_replays_as_played(run: &Run<Mission>) {
    let file = Source::shared(Replay::of(run, None).to_json().into_bytes()).unwrap();
    let (stage, replay) = load_replay::<Mission>(&file).unwrap();
    assert_eq!(stage.setup.difficulty, Difficulty::Normal);
    let mut again = Run::new(stage);
    replay.playback().finish(&mut again);
    assert_eq!(again.hash(), run.hash());
}

#[test]
fn every_mission_ends_the_same_however_often_it_is_saved_and_taken_up() {
    for level in Source::list("outpost").unwrap() {
        let solution = Source::find(&format!("{}.replay", level.id)).unwrap();
        let (stage, replay) = load_replay::<Mission>(&solution).unwrap();
        let mut run = Run::new(stage);
        let mut playback = replay.playback();
        while playback.step(&mut run) {
            if run.tick().is_multiple_of(331) {
                run = through_a_file(&run);
            }
        }
        assert_eq!(Some(run.hash()), replay.hash, "{}", level.id);
    }
}

#[test]
fn a_retry_on_easy_keeps_the_fights_that_were_won_and_replays_as_it_was_played() {
    let mut on_normal = in_second_fight().after_retry();
    let mut run = in_second_fight();
    run.retry();
    run.go_easy().unwrap();
    assert_eq!(run.state().fight, 1);

    let mut run = through_a_file(&run);
    assert!(ticks_to_lose(&mut run) > ticks_to_lose(&mut on_normal));
    assert_replays_as_played(&run);
}

#[test]
fn a_retry_from_before_the_change_to_easy_stays_on_easy() {
    let mut run = in_second_fight();
    run.go_easy().unwrap();
    run.retry();
    assert_eq!(run.stage.setup.difficulty, Difficulty::Easy);
    ticks_to_lose(&mut run);
    assert_replays_as_played(&run);
}

/// Writes every number as JavaScript would, which knows only `f64`.
fn respell_numbers(value: &mut Value) {
    match value {
        Value::Number(number) => {
            let as_float = number.as_f64().unwrap() + 0.0;
            *value = serde_json::from_str(&as_float.to_string()).unwrap();
        }
        Value::Array(items) => {
            for item in items {
                respell_numbers(item);
            }
        }
        Value::Object(members) => {
            for member in members.values_mut() {
                respell_numbers(member);
            }
        }
        _ => {}
    }
}

#[test]
fn a_run_whose_numbers_are_respelled_is_recovered_and_one_with_other_inputs_is_not() {
    let saved = SavedRun::of(&in_second_fight());
    let mut file = serde_json::to_value(&saved).unwrap();
    respell_numbers(&mut file);
    assert!(serde_json::from_value::<SavedRun>(file.clone()).is_err());

    let recovered = SavedRun::recover::<Mission>(&file, &|| true).unwrap();
    assert_eq!(recovered.seal(), saved.seal());
    assert!(SavedRun::recover::<Mission>(&file, &|| false).is_err());

    file["contents"]["replay"]["inputs"] = serde_json::json!([]);
    assert!(SavedRun::recover::<Mission>(&file, &|| true).is_err());
}

/// Reads a file that version 0.1.0 wrote, and that stands for those that players have. If a test of
/// one fails, mend the rules and leave the file as it is.
fn released_file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn released_replays_end_as_they_did() {
    for (name, hash) in [
        ("outpost-shotgun-replay.json", "d94a07ba923e6024"),
        ("outpost-sniper-replay.json", "a49439fadc20b02c"),
        ("outpost-warden-replay.json", "2da4c6aebbf39f2c"),
    ] {
        let file = Source::shared(released_file(name)).unwrap();
        let (stage, replay) = load_replay::<Mission>(&file).unwrap();
        let mut run = Run::new(stage);
        replay.playback().finish(&mut run);
        assert_eq!(run.outcome(), Outcome::Won, "{name}");
        assert_eq!(run.hash(), hash, "{name}");
    }
}

/// The run was saved in the middle of a roll, in a Phalanx that has since been rebuilt.
#[test]
fn a_released_run_plays_on_to_the_end_that_it_had_in_its_own_version() {
    let file: Value = json::parse(&released_file("outpost-run.json")).unwrap();
    let saved: SavedRun = json::parse(file["run"].to_string().as_bytes()).unwrap();
    let mut run: Run<Mission> = saved.resume().unwrap();
    assert_eq!(run.hash(), "4d647b665083589b");

    ticks_to_lose(&mut run);
    assert_eq!(run.tick(), 2205);
    assert_eq!(run.hash(), "ddeba2b4a599ede2");
}
