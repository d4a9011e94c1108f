//! Tests that a run which an earlier version saved still opens.

use super::*;
use crate::kit::sim::{MAX_TICKS, SavedRun, json::parse};

const SAVED_FILE: &[u8] =
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/run.json"));

const LATE_SAVED_FILE: &[u8] =
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/neon-run.json"));

fn resume(file: &[u8]) -> Run<Defence> {
    let file: Value = parse(file).unwrap();
    let saved: SavedRun = parse(file["run"].to_string().as_bytes()).unwrap();
    saved.resume().unwrap()
}

/// The file is as the app wrote it, and stands for those that players have. If this fails, their
/// runs would be refused too, so give a new field a default and leave the file as it is.
#[test]
fn a_stored_run_resumes_in_mid_wave_and_can_be_retried() {
    let mut run = resume(SAVED_FILE);

    let state = run.state();
    assert_eq!(run.tick(), 425);
    assert_eq!(state.wave, 1);
    assert_eq!(state.gold, 160);
    assert_eq!(state.enemies.len(), 9);
    assert_eq!(state.coming.len(), 5);
    assert_eq!(state.piece(slot(16, 2, 1)).unwrap().design.kind, Kind::Mortar);

    step_until(&mut run, |event| *event == Event::WaveEnded);
    assert_eq!(run.state().cleared, 1);
    assert!(run.state().gold > 160);

    run.retry();
    assert_eq!(run.state().wave, 0);
    assert_eq!(run.state().gold, 160);
    assert_eq!(run.state().pieces().count(), 3);
}

/// Version 0.1.0 saved this run in the ninth wave of its own Demolition. The tick and the hash are
/// those that it reached itself, when it resumed the run and called the last wave.
#[test]
fn a_stored_run_plays_on_to_the_end_that_it_had_in_its_own_version() {
    let mut run = resume(LATE_SAVED_FILE);
    assert_eq!(run.state().enemies.len(), 12);

    run.play(MAX_TICKS, |run| if run.state().in_wave() { None } else { Some(Input::Wave) });
    assert_eq!(run.outcome(), Outcome::Won);
    assert_eq!(run.tick(), 17032);
    assert_eq!(run.hash(), "71ba9c9329ec98da");
}

#[test]
fn a_chilled_enemy_is_stored_with_a_list_of_two_numbers() {
    let mut run = start(&["S.B."], Breed::Racer, 1);
    stack(&mut run, 1, 0, &[Kind::Chill]);
    run.apply(Input::Wave);
    step_until(&mut run, |event| matches!(event, Event::Fired { .. }));

    let stored = serde_json::to_value(&run.state().enemies[0]).unwrap();
    let slowing = run.rules().tuning.towers[&Kind::Chill].power[0];
    assert_eq!(stored["chill"], json!([slowing, 0.5]));
}
