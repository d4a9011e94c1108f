//! Tests of what fingers, clicks and keys do.

use super::*;
use crate::games::neon::sim::centre;
use crate::kit::game::stage;
use crate::kit::geometry::lift;
use crate::kit::input::{Control, Event, Key, Phase};
use crate::kit::ui::testing::{finger, mouse};
use glam::{Vec2, ivec2, vec2};
use serde_json::json;

type Script = fn(Vec2, Vec2) -> Vec<Event>;

/// Takes up a kind of box on an open map, and plays one event a frame. `script` is given the places on
/// the screen of two cells that are four apart.
fn play(gold: u32, kind: Kind, script: Script) -> (Run<Defence>, Controls) {
    let mut rows = vec!["..............."; 11];
    rows[0] = "S......B.......";
    let waves = [[json!({"enemy": "racer", "count": 1})]];
    let level = json!({"format": 1, "game": "neon", "gold": gold, "rows": rows, "waves": waves});
    let mut run =
        Run::<Defence>::new(stage(level.to_string().as_bytes(), Default::default()).unwrap());
    let mut controls = Controls::new(run.rules());
    controls.take_up(MapTool::Build(kind));

    let mut ui = Ui::new();
    let camera = controls.orbit.camera(run.rules());
    let place = |cell| camera.project(lift(centre(cell), 0.0), ui.size).unwrap();
    for event in script(place(ivec2(12, 5)), place(ivec2(12, 8))) {
        ui.begin_test_frame(&[event]);
        controls.control(&mut run, &mut ui);
    }
    (run, controls)
}

fn boxes_after(kind: Kind, script: Script) -> usize {
    let (run, _) = play(1000, kind, script);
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

/// Builds a tower, points at it, and presses R. Returns whether the tower and the ghost were turned.
fn turned_by_key(gold: u32) -> [bool; 2] {
    let (_, controls) = play(gold, Kind::Gun, |at, _| {
        let key = Control::Key(Key::R);
        let click = [mouse(Phase::Down, at), mouse(Phase::Up, at)];
        [&click[..], &[mouse(Phase::Move, at), Event::Down(key), Event::Up(key)]].concat()
    });
    [controls.lessons.has_turned, controls.heading.is_some()]
}

#[test]
fn the_key_for_turning_turns_the_ghost_unless_that_cannot_be_bought() {
    assert_eq!(turned_by_key(1000), [false, true]);
    assert_eq!(turned_by_key(60), [true, false]);
}

#[test]
fn a_drag_from_off_the_mat_slides_the_map_and_buys_nothing() {
    for kind in [Kind::Cube, Kind::Gun, Kind::Pulse] {
        let (run, controls) = play(1000, kind, |_, to| {
            let outside = vec2(900.0, 150.0);
            vec![mouse(Phase::Down, outside), mouse(Phase::Move, to), mouse(Phase::Up, to)]
        });
        let focus = controls.orbit.camera(run.rules()).focus;
        assert!(focus.x > 8.0 && focus.z < 5.0, "{focus}");
        assert_eq!(run.state().pieces().count(), 0);
    }
}

#[test]
fn clicks_in_one_place_build_upward() {
    let (run, _) =
        play(1000, Kind::Cube, |at, _| [mouse(Phase::Down, at), mouse(Phase::Up, at)].repeat(5));
    assert_eq!(run.state().stacks[ivec2(12, 5)].len(), 5);
}
