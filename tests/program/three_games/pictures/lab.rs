//! The Lab's pages, and the games' hidden buffers.

use super::{Gl, Picture, Studio, on_every_gl};
use crate::three_games::budgets::assert_within_budget;
use std::ops::Range;

on_every_gl!(
    each_step_of_each_page_differs_from_the_one_before,
    each_buffer_is_a_picture_of_its_own
);

/// Where the scene is in a picture of the usual size, without its captions, costs and words.
const SCENE_COLUMNS: Range<usize> = 0..628;
const SCENE_ROWS: Range<usize> = 40..500;

/// Where the left of two panes is in a picture 1024 pixels wide.
const PANE_COLUMNS: Range<usize> = 10..330;
const PANE_ROWS: Range<usize> = 60..440;
/// At that width the right pane is a whole number of pixels further on.
const PANES_APART: usize = 334;

fn each_step_of_each_page_differs_from_the_one_before(studio: &Studio) {
    let mut previous: Option<Picture> = None;

    for step in studio.desktop.steps() {
        let shot = studio.shoot_and_count(&format!("{step} --tick 100"));
        assert_within_budget(&step, &shot.counts);

        if let Some(previous) = previous {
            let changed = shot.picture.differences_in(&previous, SCENE_COLUMNS, SCENE_ROWS);
            assert!(changed > 1000, "{step}");
        }
        previous = Some(shot.picture);
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn each_step_draws_in_a_window_of_any_shape() {
    let studio = Studio::new(Gl::Desktop);
    let mut screens = studio.desktop.steps();
    screens.push("lab".into());
    screens.push("lab/lens/source".into());

    for screen in screens {
        studio.assert_draws_at(&screen, 1, 1);
        studio.assert_draws_at(&screen, 390, 844);
        studio.assert_draws_at(&screen, 4096, 2);
    }
}

/// Returns how many pixels of a step's left pane clearly differ from those of its right pane.
fn differences_between_panes(studio: &Studio, step: &str) -> usize {
    let picture = studio.shoot(&format!("lab/{step} --size 1024x540"));

    let mut count = 0;
    for y in PANE_ROWS {
        for x in PANE_COLUMNS {
            let left = picture.brightness(picture.index(x, y));
            let right = picture.brightness(picture.index(x + PANES_APART, y));
            if (left - right).abs() > 30.0 {
                count += 1;
            }
        }
    }
    count
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_cure_differs_from_the_fault_beside_it_and_a_copy_does_not_from_a_target() {
    let studio = Studio::new(Gl::Desktop);
    for step in [
        "extrusion/3",
        "layers/2",
        "sobel/5",
        "picking/3",
        "probes/3",
        "planar-shadows/4",
        "lens/3",
    ] {
        let count = differences_between_panes(&studio, step);
        assert!(count > 1000, "{step}: {count}");
    }

    let count = differences_between_panes(&studio, "lens/4");
    assert!(count < 100, "{count}");
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn with_no_hud_the_scene_fills_the_picture() {
    let studio = Studio::new(Gl::Desktop);
    let plain = studio.shoot("lab/sobel/1 --off hud");
    let edges = studio.shoot("lab/sobel/4 --off hud");
    assert!(plain.differences(&edges).len() > 50_000);

    // The lit floor reaches from side to side, where a caption and the panel would be.
    let room = studio.shoot("lab/extrusion/4 --off hud");
    for (x, y) in [(12, 22), (940, 400)] {
        assert!(room.brightness(room.index(x, y)) > room.brightness(room.index(480, 530)), "{x}");
    }
}

/// Returns each line of a step's panel and scene, with its runs joined and its spaces made single.
fn lines_of(studio: &Studio, step: &str) -> Vec<String> {
    let printed = studio.desktop.run_windowed(&format!("dev layout --sizes 960x540 {step}")).out;
    let layout: serde_json::Value = serde_json::from_str(printed.lines().next().unwrap()).unwrap();
    let runs: Vec<(String, [f32; 4])> = serde_json::from_value(layout["words"].clone()).unwrap();

    let is_on_one_line = |(_, a): &(String, [f32; 4]), (_, b): &(String, [f32; 4])| a[1] == b[1];
    let mut lines = Vec::new();
    for line in runs.chunk_by(is_on_one_line) {
        let whole: String = line.iter().map(|(run, _)| run.as_str()).collect();
        lines.push(whole.split_whitespace().collect::<Vec<_>>().join(" "));
    }
    lines
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn a_formula_has_the_numbers_of_its_scene_and_each_page_names_a_game() {
    let studio = Studio::new(Gl::Desktop);
    // Each of these follows from where the step puts things.
    for (step, line) in [
        ("extrusion/1", "ray = -0.69 0.73"),
        ("extrusion/4", "2 × 8 edges + 0 wide = 16"),
        ("extrusion/6", "25 cells have 100 sides,"),
        ("probes/6", "lights 8 × 27 = 216 sums"),
        ("planar-shadows/1", "shadow = 1.62 0.00 1.54"),
        ("lens/2", "read = 0.42 0.69 1.01"),
    ] {
        let lines = lines_of(&studio, &format!("lab/{step}"));
        assert!(lines.iter().any(|found| found == line), "{step}: {lines:#?}");
    }

    for page in studio.desktop.pages() {
        assert!(
            lines_of(&studio, &page).iter().any(|line| line.starts_with("See it in")),
            "{page}"
        );
    }
}

fn each_buffer_is_a_picture_of_its_own(studio: &Studio) {
    for (screen, buffers) in [
        ("beams/two-windows --tick 450", ["mesh", "lava", "winter"]),
        ("neon/first-night --tick 2000", ["target", "dx", "dy"]),
        ("outpost/first-light --tick 800", ["stencil", "atlas", "harmonics"]),
    ] {
        let mut seen = vec![studio.shoot(screen)];
        for buffer in buffers {
            let picture = studio.shoot(&format!("{screen} --show {buffer}"));
            for other in &seen {
                assert!(picture.differences(other).len() > 1000, "{buffer}");
            }
            seen.push(picture);
        }
    }
}
