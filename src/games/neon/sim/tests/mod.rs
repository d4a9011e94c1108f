//! Tests of the rules. This file has the helpers that they share.

mod boxes;
mod enemies;
mod geometry;
mod light;
mod properties;
mod saved;
mod towers;
mod tuning;
mod waves;

use super::*;
use crate::kit::game::stage;
use crate::kit::sim::Run;
use glam::{ivec2, vec2};
use serde_json::{Value, json};

/// Every test's level starts with this much.
const GOLD: u32 = 1000;

fn level_text(rows: &[&str], waves: Value) -> String {
    // A level with shades must have light. Any other has none, unless its test adds the key.
    let light = waves.to_string().contains("shade");
    json!({"format": 1, "game": "neon", "gold": GOLD, "light": light, "rows": rows, "waves": waves})
        .to_string()
}

fn one_wave(enemy: Breed, count: u32) -> Value {
    json!([[{"enemy": enemy, "count": count}]])
}

fn start_with_setup(rows: &[&str], waves: Value, setup: Setup) -> Run<Defence> {
    Run::new(stage(level_text(rows, waves).as_bytes(), setup).unwrap())
}

fn start_with_waves(rows: &[&str], waves: Value) -> Run<Defence> {
    start_with_setup(rows, waves, Setup::default())
}

/// Starts a level that has one wave, of one breed.
fn start(rows: &[&str], enemy: Breed, count: u32) -> Run<Defence> {
    start_with_waves(rows, one_wave(enemy, count))
}

/// Starts a level with a changed copy of the shipped tuning.
fn start_with_tuning(rows: &[&str], waves: Value, change: fn(&mut Tuning)) -> Run<Defence> {
    let shipped = start_with_waves(rows, waves).stage;
    let mut file = shipped.tuning.clone();
    change(&mut file.tuning);

    let stage = crate::kit::sim::Stage::new(shipped.level.clone(), file, Setup::default());
    Run::new(Rc::new(stage.unwrap()))
}

fn slot(x: i32, y: i32, index: usize) -> Slot {
    Slot { cell: ivec2(x, y), index }
}

/// Builds boxes on one cell, from the bottom up. The towers face west.
fn stack(run: &mut Run<Defence>, x: i32, y: i32, kinds: &[Kind]) {
    for &kind in kinds {
        run.apply(Input::Build { cell: ivec2(x, y), kind, heading: Heading::W });
    }
}

fn step_for(run: &mut Run<Defence>, ticks: u32) {
    for _ in 0..ticks {
        run.step();
    }
}

/// Steps until an event matches, and leaves that tick's events in the run. It fails the test if
/// none does within two minutes.
#[track_caller]
fn step_until(run: &mut Run<Defence>, is_wanted: impl Fn(&Event) -> bool) {
    for _ in 0..2 * 60 * crate::kit::sim::TICKS_PER_SECOND {
        run.events.clear();
        run.step();
        if run.events.iter().any(&is_wanted) {
            return;
        }
    }
    panic!("the event never happened");
}

/// Calls a wave, plays it to its end, and returns all that happened.
fn play_wave(run: &mut Run<Defence>) -> Vec<Event> {
    run.apply(Input::Wave);
    while run.state().in_wave() && !run.is_over() {
        run.step();
    }
    std::mem::take(&mut run.events)
}

fn count(events: &[Event], is_wanted: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| is_wanted(event)).count()
}

/// Returns the number of boxes on each cell of a row.
fn stack_sizes(run: &Run<Defence>, y: i32) -> Vec<usize> {
    let width = run.rules().ground.size().x;
    (0..width).map(|x| run.state().stacks[ivec2(x, y)].len()).collect()
}
