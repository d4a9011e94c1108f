mod boxes;
mod enemies;
mod properties;
mod saved;
mod towers;

use super::*;
use crate::kit::game::stage;
use crate::kit::sim::Run;
use glam::ivec2;
use serde_json::{Value, json};

const GOLD: u32 = 1000;

fn level(rows: &[&str], waves: Value, setup: Setup) -> Run<Defence> {
    let level = json!({"format": 1, "game": "neon", "gold": GOLD, "rows": rows, "waves": waves});
    Run::new(stage(level.to_string().as_bytes(), setup).unwrap())
}

fn start(rows: &[&str], enemy: Breed, count: u32) -> Run<Defence> {
    level(rows, json!([[{"enemy": enemy, "count": count}]]), Setup::default())
}

fn slot(x: i32, y: i32, index: usize) -> Slot {
    Slot { cell: ivec2(x, y), index }
}

/// Towers face west.
fn stack(run: &mut Run<Defence>, x: i32, y: i32, kinds: &[Kind]) {
    for &kind in kinds {
        run.apply(Input::Build { cell: ivec2(x, y), kind, heading: Heading::W });
    }
}

/// Steps until an event matches, and says whether one did within two minutes.
fn until(run: &mut Run<Defence>, wanted: impl Fn(&Event) -> bool) -> bool {
    (0..7200).any(|_| {
        run.events.clear();
        run.step();
        run.events.iter().any(&wanted)
    })
}

/// Calls a wave, and returns all that happens in it.
fn wave(run: &mut Run<Defence>) -> Vec<Event> {
    run.apply(Input::Wave);
    while run.state().in_wave() && !run.is_over() {
        run.step();
    }
    std::mem::take(&mut run.events)
}

fn count(events: &[Event], wanted: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| wanted(event)).count()
}

fn heights(run: &Run<Defence>, y: i32) -> Vec<usize> {
    (0..run.rules().ground.size().x).map(|x| run.state().stacks[ivec2(x, y)].len()).collect()
}
