//! Tests of what fingers buy.

use super::*;
use crate::games::neon::sim::centre;
use crate::kit::geometry::lift;
use crate::kit::input::{Event, Phase};
use crate::kit::ui::testing::finger;
use crate::kit::{assets, game::stage};
use glam::{Vec2, ivec2};

/// Takes up the cubes on the first map, and plays one event a frame. `script` is given the places on
/// the screen of two cells that are four apart. Returns how many cubes there then are.
fn cubes_after(script: fn(Vec2, Vec2) -> Vec<Event>) -> usize {
    let level = assets::bytes("levels/neon/first-night.json").unwrap();
    let mut run = Run::<Defence>::new(stage(level, Default::default()).unwrap());
    let mut controls = Controls::new(run.rules());
    controls.take_up(MapTool::Build(Kind::Cube));

    let mut ui = Ui::new();
    let camera = controls.orbit.camera(run.rules());
    let place = |cell| camera.project(lift(centre(cell), 0.0), ui.size).unwrap();
    for event in script(place(ivec2(12, 5)), place(ivec2(12, 8))) {
        ui.begin_test_frame(&[event]);
        controls.control(&mut run, &ui);
    }
    run.state().pieces().count()
}

#[test]
fn a_finger_that_drags_and_lifts_buys_a_wall() {
    let cubes = cubes_after(|from, to| {
        vec![finger(1, Phase::Down, from), finger(1, Phase::Move, to), finger(1, Phase::Up, to)]
    });
    assert_eq!(cubes, 4);
}

#[test]
fn a_pinch_buys_nothing_even_if_one_finger_is_early_and_the_other_late() {
    let cubes = cubes_after(|from, to| {
        vec![
            finger(1, Phase::Down, from),
            finger(1, Phase::Move, to),
            finger(2, Phase::Down, from),
            finger(1, Phase::Up, to),
            finger(2, Phase::Move, to),
            finger(2, Phase::Up, to),
        ]
    });
    assert_eq!(cubes, 0);
}
