//! Tests of what fingers and keys order, and of the pace of time.

use super::*;
use crate::games::outpost::sim::Tactic;
use crate::kit::input::{self, Phase};
use crate::kit::sim::{DT, TICKS_PER_SECOND};
use crate::kit::ui::testing::finger;
use crate::kit::ui::{Tool, icons};
use crate::kit::{assets, game::stage, geometry::lift};
use glam::vec3;
use serde_json::json;

const MEDKIT_BUTTON: Rect = Rect::new(900.0, 480.0, 44.0, 44.0);

/// Plays one frame for each list of events, and returns the orders that they gave. `script` is given
/// the place on the screen of the soldier's cover.
fn orders_after(script: fn(Vec2) -> Vec<Vec<input::Event>>) -> Vec<Input> {
    let level = assets::bytes("levels/outpost/first-light.json").unwrap();
    let mut run = Run::<Mission>::new(stage(level, Default::default()).unwrap());
    run.play(5 * TICKS_PER_SECOND, |_| None);

    let soldier = lift(run.state().soldier.at, 0.0);
    let camera = Camera { eye: soldier + vec3(0.0, 4.0, 6.0), focus: soldier, field: 0.8 };
    let mut controls = Controls::default();
    let mut ui = Ui::new();

    // This first frame puts the button on the screen, for a finger.
    let mut frames = vec![vec![finger(9, Phase::Cancel, Vec2::ZERO)]];
    frames.extend(script(camera.project(soldier, ui.size).unwrap()));
    for events in frames {
        ui.begin_test_frame(&events);
        ui.tool(MEDKIT_BUTTON, Tool::new(&HEAL, icons::PLAY));
        controls.control(&mut run, &mut ui, &camera);
    }
    run.inputs().iter().map(|&(_, order)| order).collect()
}

fn tap(id: u64, at: Vec2) -> Vec<input::Event> {
    vec![finger(id, Phase::Down, at), finger(id, Phase::Up, at)]
}

#[test]
fn a_double_tap_spends_one_medkit() {
    let orders = orders_after(|_| vec![tap(1, MEDKIT_BUTTON.center()); 2]);
    assert_eq!(orders, [Input::Heal]);
}

#[test]
fn a_resting_thumb_gives_no_order_and_does_not_stop_the_other() {
    assert_eq!(orders_after(|cover| vec![tap(1, cover)]).len(), 1);

    let orders = orders_after(|cover| {
        let mut frames = vec![vec![finger(1, Phase::Down, cover)], tap(2, MEDKIT_BUTTON.center())];
        frames.extend(vec![Vec::new(); TICKS_PER_SECOND as usize]);
        frames.push(vec![finger(1, Phase::Up, cover)]);
        frames
    });
    assert_eq!(orders, [Input::Heal]);
}

/// Starts a turned fight with two riflemen, of whom the second is on a ledge, and a searchlight.
fn searched_fight() -> Run<Mission> {
    let enemies = json!([
        {"kind": "rifleman", "at": [0, -8]},
        {"kind": "rifleman", "at": [7, -11], "ledge": 1.5},
    ]);
    let fight = json!({"heading": 15, "covers": [[-3, -1], [0, 0], [3, 0]], "searchlight": {"at": [3, 4.8, -11]}, "enemies": enemies});
    let level = json!({"format": 1, "game": "outpost", "arena": "depot", "fights": [fight]});
    let mut run =
        Run::<Mission>::new(stage(level.to_string().as_bytes(), Default::default()).unwrap());
    run.play(2 * TICKS_PER_SECOND, |_| None);
    run
}

#[test]
fn a_lamp_and_an_enemy_on_a_ledge_are_tapped_where_they_are_seen() {
    let run = searched_fight();
    let camera = Camera { eye: vec3(-1.0, 3.3, 7.4), focus: vec3(1.7, 0.85, -5.3), field: 0.66 };
    let screen_size = Vec2::new(960.0, 540.0);
    let picker = Picker { mission: run.rules(), state: run.state(), camera: &camera, screen_size };
    let order_at = |point| picker.order_at(camera.project(point, screen_size).unwrap());

    assert_eq!(order_at(run.rules().beam(run.state(), 0).lamp), Some(Input::Lamp(0)));
    assert_eq!(order_at(vec3(7.0, 3.2, -11.0)), Some(Input::Select(1)));
}

#[test]
fn the_key_for_selecting_comes_to_the_lamp_after_the_enemies() {
    let run = searched_fight();
    let expected = [Input::Select(0), Input::Select(1), Input::Lamp(0)];
    assert_eq!(targets_in_turn(run.rules(), run.state()), expected);
}

#[test]
fn a_kill_holds_time_for_a_few_frames() {
    let mut state = searched_fight().state().clone();
    let mut drama = Drama::default();
    assert_eq!(drama.speed(&state, DT), 1.0);

    state.enemies[0][0].tactic = Tactic::Dead;
    let held_frames = (0..60).filter(|_| drama.speed(&state, DT) < 0.1).count();
    assert!((3..=6).contains(&held_frames), "{held_frames}");
}
