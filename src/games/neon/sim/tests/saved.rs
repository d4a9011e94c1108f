//! Tests that a run which an earlier version saved still opens.

use super::*;
use crate::kit::sim::{SavedRun, json::parse};

const SAVED_FILE: &[u8] =
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/run.json"));

/// The file is as the app wrote it, and stands for those that players have. If this fails, their
/// runs would be refused too, so give a new field a default and leave the file as it is.
#[test]
fn a_stored_run_resumes_in_mid_wave_and_can_be_retried() {
    let file: Value = parse(SAVED_FILE).unwrap();
    let saved: SavedRun = parse(file["run"].to_string().as_bytes()).unwrap();
    let mut run = saved.resume::<Defence>().unwrap();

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
