use super::*;
use crate::kit::sim::{SavedRun, json::parse};

/// The file is as the app wrote it, and stands for those that players have. If this fails, their
/// runs would be refused too, so give a new field a default and leave the file as it is.
#[test]
fn a_stored_run_resumes_in_mid_wave_and_can_be_retried() {
    let file: Value =
        parse(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/run.json")))
            .unwrap();
    let saved: SavedRun = parse(file["run"].to_string().as_bytes()).unwrap();
    let mut run = saved.resume::<Defence>().unwrap();
    let state = run.state();
    assert_eq!((run.tick(), state.wave, state.gold), (425, 1, 160));
    assert_eq!((state.enemies.len(), state.coming.len()), (9, 5));
    assert_eq!(state.piece(slot(16, 2, 1)).unwrap().design.kind, Kind::Mortar);

    assert!(until(&mut run, |event| *event == Event::WaveEnded));
    assert!(run.state().cleared == 1 && run.state().gold > 160);
    run.retry();
    assert_eq!((run.state().wave, run.state().gold, run.state().pieces().count()), (0, 160, 3));
}
