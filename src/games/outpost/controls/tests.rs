//! Tests of what fingers order.

use super::*;
use crate::kit::input::{self, Phase};
use crate::kit::sim::TICKS_PER_SECOND;
use crate::kit::ui::testing::finger;
use crate::kit::ui::{Tool, icons};
use crate::kit::{assets, game::stage, geometry::lift};
use glam::vec3;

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
