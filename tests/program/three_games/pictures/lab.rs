//! The Lab's pages, and the games' hidden buffers.

use super::{Gl, Picture, Studio, on_every_gl};
use crate::harness::Sandbox;

on_every_gl!(
    each_step_of_each_page_differs_from_the_one_before,
    each_buffer_is_a_picture_of_its_own
);

/// Where the scene ends and the words begin, in a picture of the usual size.
const DESK: usize = 628;

/// The address of each step, in reading order.
fn steps(sandbox: &Sandbox) -> Vec<String> {
    let steps = |page: String| {
        let refusal = sandbox.run(&format!("shot {page}/0 -o shot.png")).err;
        let last = refusal.split("steps 1 to ").nth(1).unwrap().split(',').next().unwrap();
        (1..=last.parse().unwrap()).map(move |step: u32| format!("{page}/{step}"))
    };
    sandbox.pages().into_iter().flat_map(steps).collect()
}

fn each_step_of_each_page_differs_from_the_one_before(studio: &Studio) {
    let (steps, mut before) = (steps(&studio.desktop), None::<Picture>);
    assert!(steps.len() >= 40);
    for step in steps {
        let picture = studio.shoot(&format!("{step} --tick 100"));
        assert!(picture.counts["draw_calls"].as_u64() <= Some(50), "{step}");
        assert!(picture.counts["triangles"].as_u64() <= Some(40_000), "{step}");
        if let Some(before) = before {
            // The rows of the captions and the costs do not count.
            let in_scene =
                |pixel: &&usize| *pixel % 960 < DESK && (40..500).contains(&(*pixel / 960));
            assert!(picture.differences(&before).iter().filter(in_scene).count() > 1000, "{step}");
        }
        before = Some(picture);
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn each_step_draws_in_a_window_of_any_shape() {
    let studio = Studio::new(Gl::Desktop);
    for screen in steps(&studio.desktop).into_iter().chain(["lab".into(), "lab/lens/source".into()])
    {
        for (width, height) in [(1, 1), (390, 844), (4096, 2)] {
            let picture = studio.shoot(&format!("{screen} --size {width}x{height}"));
            assert_eq!((picture.width, picture.height), (width, height));
        }
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_cure_differs_from_the_fault_beside_it_and_a_copy_does_not_from_a_target() {
    let studio = Studio::new(Gl::Desktop);
    // At this width the two panes are a whole number of pixels apart.
    let apart = |step: &str| {
        let picture = studio.shoot(&format!("lab/{step} --size 1024x540"));
        let left = (60..440).flat_map(|y| (10..330).map(move |x| y * 1024 + x));
        left.filter(|&at| (picture.brightness(at) - picture.brightness(at + 334)).abs() > 30.0)
            .count()
    };
    for step in [
        "extrusion/3",
        "layers/2",
        "sobel/5",
        "picking/3",
        "probes/3",
        "planar-shadows/4",
        "lens/3",
    ] {
        assert!(apart(step) > 1000, "{step}: {}", apart(step));
    }
    assert!(apart("lens/4") < 100, "{}", apart("lens/4"));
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
            assert!(seen.iter().all(|other| picture.differences(other).len() > 1000), "{buffer}");
            seen.push(picture);
        }
    }
}
