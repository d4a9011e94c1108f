//! A few minutes of what `scripts/stress` does for hours.

use crate::harness::{Desktop, Finished};

fn stress(minutes: u32, targets: &str) {
    let (desktop, command) =
        (Desktop::new(), format!("dev stress --seed 1 --minutes {minutes} {targets}"));
    // Left to itself, glibc keeps up to 20 MB of freed textures, and not the same in each run.
    let mut program = desktop.windowed(&command);
    program.env_remove("TRILUMEN_TRACE").env("MALLOC_MMAP_THRESHOLD_", "32768");
    let finished = Finished::of(&mut program);
    assert_eq!(finished.status, 0, "{}", finished.err);
    let tally = finished.json().value;
    let megabytes: Vec<u64> = serde_json::from_value(tally["megabytes"].clone()).unwrap();
    // Which screen is up at the time makes a difference of up to 40 MB, so the least are compared.
    let [early, late] = [1..4, 7..10].map(|tenths| *megabytes[tenths].iter().min().unwrap());
    assert!(late < early + 25, "{tally}");
    assert!(tally["visits"].as_u64() >= Some(targets.split_whitespace().count() as u64), "{tally}");
    assert!(tally["resizes"].as_u64() > Some(170), "{tally}");
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_games_bear_random_input() {
    stress(
        30,
        "beams/keystone beams/company neon/skylight endless/neon/first-night outpost/the-long-hall outpost/the-warden xray/outpost/phalanx",
    );
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_menus_bear_random_input() {
    stress(
        30,
        "menu menu/neon settings controls/neon base/outpost/phalanx ending/beams beams/ferry@9999",
    );
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_editors_and_the_lab_bear_random_input() {
    stress(
        40,
        "own own/beams edit/beams/keystone edit/neon lab lab/extrusion lab/lens lab/animation lab/sobel/source",
    );
}
