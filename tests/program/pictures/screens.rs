//! What holds for every screen.

use super::{Gl, Studio, on_every_gl};

on_every_gl!(every_screen_is_the_same_each_time_and_on_each_gl);

const SCREENS: [&str; 6] = [
    "menu --tick 40",
    "menu/beams",
    "pause/neon/first-night --tick 900",
    "beams/two-windows --tick 450",
    "outpost/first-light --tick 800",
    "beams/thin-ice --tick 5000",
];

fn every_screen_is_the_same_each_time_and_on_each_gl(studio: &Studio) {
    let reference = Studio::new(Gl::Desktop);
    for screen in SCREENS {
        let [picture, expected] = [studio, &reference].map(|studio| studio.shoot(screen));
        // Phones' precision, which Mesa follows on GLES, moves a shade by a step or two.
        let tolerance = if matches!(studio.gl, Gl::Desktop) { 0.0 } else { 24.0 };
        let far = (0..picture.pixels.len())
            .filter(|&i| (picture.brightness(i) - expected.brightness(i)).abs() > tolerance)
            .count();
        assert!(far as f64 <= tolerance * 40.0, "{screen}: {far} pixels differ");
        assert!(
            picture.pixels.iter().collect::<std::collections::HashSet<_>>().len() > 1000,
            "{screen} is blank"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn every_screen_draws_in_a_window_of_any_shape() {
    let studio = Studio::new(Gl::Desktop);
    for screen in SCREENS {
        for (width, height) in [(1, 1), (390, 844), (2520, 1080), (4096, 2)] {
            let picture = studio.shoot(&format!("{screen} --size {width}x{height}"));
            assert_eq!((picture.width, picture.height), (width, height));
        }
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn frames_all_through_each_replay_keep_to_the_budget() {
    let studio = Studio::new(Gl::Desktop);
    assert!(studio.shoot("menu").counts["triangles"].as_u64().unwrap() <= 40_000);
    for id in studio.desktop.levels() {
        let ticks = studio.desktop.run(&format!("replay {id}.replay --json")).json()["ticks"]
            .as_u64()
            .unwrap();
        for tick in (0..8).map(|eighth| ticks * eighth / 8) {
            let counts = studio.shoot(&format!("{id} --tick {tick}")).counts;
            let [calls, triangles] =
                ["draw_calls", "triangles"].map(|key| counts[key].as_u64().unwrap());
            assert!(
                (1..=50).contains(&calls) && (1..=40_000).contains(&triangles),
                "{id} at {tick}: {counts}"
            );
        }
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn each_switch_changes_the_picture() {
    let studio = Studio::new(Gl::Desktop);
    for (screen, switches) in [
        (SCREENS[3], "hud post particles art"),
        ("neon/first-night --tick 2000", "hud post particles"),
        (SCREENS[4], "hud particles shadows probes lightmap lights"),
    ] {
        let whole = studio.shoot(screen);
        for switch in switches.split(' ') {
            assert!(
                studio.shoot(&format!("{screen} --off {switch}")).differences(&whole).len() > 50,
                "{screen} --off {switch}"
            );
        }
    }
}
