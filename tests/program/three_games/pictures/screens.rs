//! What holds for every screen.

use super::{Gl, Picture, Studio, on_every_gl};
use serde_json::json;

on_every_gl!(every_screen_is_the_same_each_time_and_on_each_gl);

const SCREENS: [&str; 11] = [
    "menu --tick 40",
    "menu/beams",
    "pause/neon/first-night --tick 900",
    "beams/two-windows --tick 450",
    "outpost/first-light --tick 800",
    "beams/thin-ice --tick 5000",
    "ending/beams --tick 200",
    "base/outpost/phalanx --tick 50",
    "outpost/the-long-hall --tick 70",
    "edit/beams/keystone",
    "edit/neon/skylight",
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
fn low_quality_halves_the_scene_and_never_the_text() {
    let studio = Studio::new(Gl::Desktop);
    for screen in [SCREENS[3], "neon/first-night --tick 2000", SCREENS[4]] {
        let low = studio.shoot(&format!("{screen} --off hud --quality low --size 1920x1080"));
        let half = studio.shoot(&format!("{screen} --off hud"));
        let doubled = (0..1920 * 1080).map(|i| half.pixels[i / 1920 / 2 * 960 + i % 1920 / 2]);
        assert!(doubled.eq(low.pixels), "{screen}");
    }
    let [low, high] =
        ["low", "high"].map(|to| studio.shoot(&format!("{} --quality {to}", SCREENS[2])));
    let on_panel = |pixel: &&usize| {
        (190..770).contains(&(*pixel % 960)) && (120..420).contains(&(*pixel / 960))
    };
    let changed = low.differences(&high);
    assert!(changed.len() > 5000 && changed.iter().filter(on_panel).count() == 0);
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn flashes_and_shake_can_each_be_turned_off() {
    let studio = Studio::new(Gl::Desktop);
    let level = json!({"format": 1, "game": "neon", "rows": ["S...B."], "waves": [[{"enemy": "racer", "count": 1}]]});
    let replay =
        json!({"format": 1, "game": "neon", "level": level, "ticks": 999, "inputs": [[0, "wave"]]});
    studio.desktop.write("hit.json", replay.to_string());
    let hit = studio.desktop.run("replay hit.json --json").json().value["ticks"].clone();
    let shoot = |screen: &str, key: &str| {
        studio.desktop.write("settings.json", json!({key: true}).to_string());
        studio.shoot(&format!("{screen} --settings settings.json"))
    };
    let light =
        |picture: &Picture| (0..picture.pixels.len()).map(|at| picture.brightness(at)).sum::<f64>();
    let (ball, shot) = (format!("hit.json --tick {hit}"), "outpost/the-warden --tick 5331");
    for screen in [&ball, shot] {
        assert!(
            light(&shoot(screen, "no_flashes")) < 0.995 * light(&shoot(screen, "meter")),
            "{screen}"
        );
    }
    assert!(shoot(shot, "no_shake").differences(&shoot(shot, "meter")).len() > 2000);
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn each_switch_changes_the_picture() {
    let studio = Studio::new(Gl::Desktop);
    for (screen, switches) in [
        (SCREENS[3], "hud post particles art"),
        ("neon/first-night --tick 2000", "hud post particles"),
        (SCREENS[4], "hud particles shadows probes lightmap lights"),
        (SCREENS[8], "post"),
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
