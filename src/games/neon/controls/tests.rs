//! Tests of what fingers and clicks buy.

use super::*;
use crate::games::neon::sim::centre;
use crate::kit::geometry::lift;
use crate::kit::input::{Event, Phase};
use crate::kit::ui::testing::{finger, mouse};
use crate::kit::{assets, game::stage};
use glam::{Vec2, ivec2};

/// Takes up a kind of box on the first map, and plays one event a frame. `script` is given the places on
/// the screen of two cells that are four apart. Returns how many boxes there then are.
fn boxes_after(kind: Kind, script: fn(Vec2, Vec2) -> Vec<Event>) -> usize {
    let level = assets::bytes("levels/neon/first-night.json").unwrap();
    let mut run = Run::<Defence>::new(stage(level, Default::default()).unwrap());
    let mut controls = Controls::new(run.rules());
    controls.take_up(MapTool::Build(kind));

    let mut ui = Ui::new();
    let camera = controls.orbit.camera(run.rules());
    let place = |cell| camera.project(lift(centre(cell), 0.0), ui.size).unwrap();
    for event in script(place(ivec2(12, 5)), place(ivec2(12, 8))) {
        ui.begin_test_frame(&[event]);
        controls.control(&mut run, &mut ui);
    }
    run.state().pieces().count()
}

#[test]
fn a_finger_that_drags_and_lifts_buys_a_wall() {
    let cubes = boxes_after(Kind::Cube, |from, to| {
        vec![finger(1, Phase::Down, from), finger(1, Phase::Move, to), finger(1, Phase::Up, to)]
    });
    assert_eq!(cubes, 4);
}

#[test]
fn a_pinch_buys_nothing_even_if_one_finger_is_early_and_the_other_late() {
    let cubes = boxes_after(Kind::Cube, |from, to| {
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

#[test]
fn a_double_click_buys_one_tower_but_two_cubes() {
    let double_click = |at, _| [mouse(Phase::Down, at), mouse(Phase::Up, at)].repeat(2);
    assert_eq!(boxes_after(Kind::Gun, double_click), 1);
    assert_eq!(boxes_after(Kind::Cube, double_click), 2);
}
