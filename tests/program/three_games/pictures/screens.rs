//! What holds for every screen.

use super::{Gl, Picture, Studio};
use serde_json::json;
use std::collections::HashSet;

const BEAMS: &str = "beams/two-windows --tick 450";
const NEON: &str = "neon/first-night --tick 2000";
const OUTPOST: &str = "outpost/first-light --tick 800";
const PAUSED: &str = "pause/neon/first-night --tick 900";
const SNIPING: &str = "outpost/the-long-hall --tick 70";

const SCREENS: [&str; 11] = [
    BEAMS,
    OUTPOST,
    PAUSED,
    SNIPING,
    "menu --tick 40",
    "menu/beams",
    "beams/thin-ice --tick 5000",
    "ending/beams --tick 200",
    "base/outpost/phalanx --tick 50",
    "edit/beams/keystone",
    "edit/neon/skylight",
];

/// Phones' precision, which Mesa follows on GLES, may change a pixel's brightness by this much.
const ROUNDING: f64 = 24.0;
/// It may change this many pixels by more.
const STRAY_PIXELS: usize = 960;

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn every_screen_is_the_same_each_time_and_on_each_gl() {
    let desktop = Studio::new(Gl::Desktop);
    let others = [Studio::new(Gl::Old), Studio::new(Gl::Embedded)];

    for screen in SCREENS {
        let expected = desktop.shoot(screen);
        assert_not_blank(screen, &expected);
        assert!(desktop.shoot(screen) == expected, "{screen} is not the same each time");

        for studio in &others {
            let picture = studio.shoot(screen);
            assert_not_blank(screen, &picture);
            let stray = picture.differences_over(&expected, ROUNDING);
            assert!(stray <= STRAY_PIXELS, "{screen} on {:?}: {stray} pixels differ", studio.gl);
        }
    }
}

fn assert_not_blank(screen: &str, picture: &Picture) {
    let colors: HashSet<&[u8; 3]> = picture.pixels.iter().collect();
    assert!(colors.len() > 1000, "{screen} is blank");
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn every_screen_draws_in_a_window_of_any_shape() {
    let studio = Studio::new(Gl::Desktop);
    for screen in SCREENS {
        studio.assert_draws_at(screen, 1, 1);
        studio.assert_draws_at(screen, 390, 844);
        studio.assert_draws_at(screen, 2520, 1080);
        studio.assert_draws_at(screen, 4096, 2);
    }
}

/// Returns the picture at twice the size, with each pixel made into four.
fn doubled(picture: &Picture) -> Picture {
    let width = 2 * picture.width;
    let height = 2 * picture.height;

    let mut pixels = Vec::new();
    for y in 0..height {
        for x in 0..width {
            pixels.push(picture.pixels[picture.index(x / 2, y / 2)]);
        }
    }
    Picture { width, height, pixels }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn low_quality_halves_the_scene_and_never_the_text() {
    let studio = Studio::new(Gl::Desktop);
    for screen in [BEAMS, NEON, OUTPOST] {
        let low = studio.shoot(&format!("{screen} --off hud --quality low --size 1920x1080"));
        let half_size = studio.shoot(&format!("{screen} --off hud"));
        assert!(low == doubled(&half_size), "{screen}");
    }

    let low = studio.shoot(&format!("{PAUSED} --quality low"));
    let high = studio.shoot(&format!("{PAUSED} --quality high"));
    assert!(low.differences(&high).len() > 5000);
    assert_eq!(low.differences_in(&high, 190..770, 120..420), 0, "the pause menu has changed");
}

/// Takes a picture with one setting turned on or off.
fn shoot_with(studio: &Studio, screen: &str, setting: &str, is_on: bool) -> Picture {
    studio.desktop.write("settings.json", json!({setting: is_on}).to_string());
    studio.shoot(&format!("{screen} --settings settings.json"))
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn flashes_and_shake_can_each_be_turned_off() {
    let studio = Studio::new(Gl::Desktop);

    // This run ends when its one racer hits the ball.
    let waves = json!([[{"enemy": "racer", "count": 1}]]);
    let level = json!({"format": 1, "game": "neon", "rows": ["S...B."], "waves": waves});
    let replay =
        json!({"format": 1, "game": "neon", "level": level, "ticks": 999, "inputs": [[0, "wave"]]});
    studio.desktop.write("hit.json", replay.to_string());
    let hit =
        format!("hit.json --tick {}", studio.desktop.report("replay hit.json").count("ticks"));
    let blast = "outpost/the-warden --tick 5440";

    for screen in [&hit, blast] {
        let calm = shoot_with(&studio, screen, "no_flashes", true);
        let usual = shoot_with(&studio, screen, "no_flashes", false);
        let share = calm.total_brightness(calm.indices()) / usual.total_brightness(usual.indices());
        assert!(share < 0.995, "{screen}: {share}");
    }

    let steady = shoot_with(&studio, blast, "no_shake", true);
    let shaken = shoot_with(&studio, blast, "no_shake", false);
    assert!(steady.differences(&shaken).len() > 2000);
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn each_switch_changes_the_picture() {
    let studio = Studio::new(Gl::Desktop);
    for (screen, switches) in [
        (BEAMS, "hud post particles art"),
        (NEON, "hud post particles"),
        (OUTPOST, "hud particles shadows probes lightmap lights"),
        (SNIPING, "post"),
    ] {
        let whole = studio.shoot(screen);
        for switch in switches.split(' ') {
            let without = studio.shoot(&format!("{screen} --off {switch}"));
            assert!(without.differences(&whole).len() > 50, "{screen} --off {switch}");
        }
    }
}
