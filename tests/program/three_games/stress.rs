//! A few minutes of what `scripts/stress` does for hours.

use crate::harness::{Desktop, Finished, Json};

/// Memory may grow by less than this many megabytes from early in a run to late in it.
const MOST_GROWTH: u64 = 25;

/// Gives random input to each target in turn, for so many minutes of game time in all.
fn stress(minutes: u32, targets: &[&str]) -> Json {
    let desktop = Desktop::new();
    let arguments = format!("dev stress --seed 1 --minutes {minutes} {}", targets.join(" "));
    let mut command = desktop.windowed(&arguments);
    command.env_remove("TRILUMEN_TRACE");
    // Left to itself, glibc keeps up to 20 MB of freed textures, and not the same in each run.
    command.env("MALLOC_MMAP_THRESHOLD_", "32768");
    let tally = Finished::of(&mut command).succeeded().json();

    // Memory is noted after each tenth of the time. Which screen is up just then makes a difference
    // of up to 40 MB, so the least of three notes is taken.
    let megabytes: Vec<u64> = tally.read("megabytes");
    let early = *megabytes[1..4].iter().min().unwrap();
    let late = *megabytes[7..10].iter().min().unwrap();
    assert!(early > 0, "memory was not measured: {tally}");
    assert!(late < early + MOST_GROWTH, "{tally}");

    assert!(tally.count("visits") >= targets.len() as u64, "{tally}");
    assert!(tally.count("resizes") > 170, "{tally}");
    for upset in ["double_click", "two_fingers", "reload", "back"] {
        assert!(tally.at("upsets").count(upset) >= 10, "{tally}");
    }
    tally
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_games_bear_random_input() {
    let targets = [
        "beams/keystone",
        "beams/company",
        "neon/skylight",
        "endless/neon/first-night",
        "outpost/the-long-hall",
        "outpost/the-warden",
        "xray/outpost/phalanx",
    ];
    let tally = stress(30, &targets);
    assert!(tally.count("runs_interrupted") >= 10, "{tally}");
    assert!(tally.count("most_saved") >= 3, "{tally}");
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_menus_bear_random_input() {
    let targets = [
        "menu",
        "menu/neon",
        "settings",
        "controls/neon",
        "base/outpost/phalanx",
        "ending/beams",
        "beams/ferry@9999",
    ];
    stress(30, &targets);
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_editors_and_the_lab_bear_random_input() {
    let targets = [
        "own",
        "own/beams",
        "edit/beams/keystone",
        "edit/neon",
        "lab",
        "lab/extrusion",
        "lab/lens",
        "lab/animation",
        "lab/sobel/source",
    ];
    let tally = stress(40, &targets);
    assert!(tally.count("most_saved") >= 3, "{tally}");
}
