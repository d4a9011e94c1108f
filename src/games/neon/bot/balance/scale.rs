//! The table that times a tick on the largest map, to show that the cost grows no faster than the
//! number of enemies.

use crate::games::neon::level::{Breed, MAX_SIDE};
use crate::games::neon::sim::{Defence, Heading, Input, Setup, TOWERS};
use crate::kit::game::{Tables, stage};
use crate::kit::sim::{Fault, Run, TICKS_PER_SECOND};
use glam::{IVec2, ivec2};
use serde_json::{Value, json};
use std::rc::Rc;
use std::time::Instant;

const TOWER_COLUMNS: i32 = 25;
const TOWER_ROWS: i32 = 20;
/// The enemies' health is multiplied by this, so that none dies while it is being timed.
const TOUGHNESS: f32 = 1e5;
const TIMED_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub fn write(tables: &mut Tables) -> Result<(), Fault> {
    tables.table("Scale", ["Enemies", "Towers", "Milliseconds a tick"]);
    let with_few = write_row(200, tables)?;
    let with_many = write_row(2000, tables)?;

    let is_linear = with_many <= 12.0 * with_few;
    tables.claim("Ten times the enemies cost at most twelve times as much", is_linear);
    Ok(())
}

/// Times the map with this many enemies on it, and returns the milliseconds that a tick takes.
fn write_row(enemies: u32, tables: &mut Tables) -> Result<f32, Fault> {
    let mut run = crowded_run(enemies)?;
    let enemies_on_map = run.state().enemies.len();
    let towers = run.state().towers().count();

    let began = Instant::now();
    run.play(run.tick() + TIMED_TICKS, |_| None);
    let milliseconds = began.elapsed().as_secs_f32() * 1000.0 / TIMED_TICKS as f32;

    tables.row(&enemies_on_map.to_string(), [towers.to_string(), format!("{milliseconds:.2}")]);
    Ok(milliseconds)
}

/// Makes the largest map, with the ball in the middle and spawns all along two sides.
fn largest_level(enemies: u32) -> Value {
    let middle = MAX_SIDE / 2;
    let mut rows = vec![".".repeat(MAX_SIDE); MAX_SIDE];
    rows[0] = "S".repeat(MAX_SIDE);
    rows[MAX_SIDE - 1] = "S".repeat(MAX_SIDE);
    rows[middle].replace_range(middle..=middle, "B");

    let breeds = [Breed::Racer, Breed::Swarm, Breed::Climber, Breed::Flyer, Breed::Wrecker];
    let count = enemies / breeds.len() as u32;
    let wave = breeds.map(|breed| json!({"enemy": breed, "count": count}));
    json!({"format": 1, "game": "neon", "gold": 100_000, "rows": rows, "waves": [wave]})
}

/// Spreads towers of every kind evenly over the map, each facing away from the ball.
fn build_towers(run: &mut Run<Defence>) {
    let ball: IVec2 = run.rules().ball;
    let mut built = 0;
    for row in 0..TOWER_ROWS {
        for column in 0..TOWER_COLUMNS {
            let cell = ivec2(1 + column * 5 / 2, 3 + row * 3);
            let kind = TOWERS[built % TOWERS.len()].kind;
            let heading = Heading::nearest((cell - ball).as_vec2());
            run.apply(Input::Build { cell, kind, heading });
            built += 1;
        }
    }
}

/// Returns a run on the largest map, at the moment when all of its enemies have come in.
fn crowded_run(enemies: u32) -> Result<Run<Defence>, Fault> {
    let level = largest_level(enemies).to_string();
    let mut stage = stage::<Defence>(level.as_bytes(), Setup::default())?;
    Rc::get_mut(&mut stage).expect("nothing shares a new stage").rules.toughness = TOUGHNESS;

    let mut run = Run::new(stage);
    build_towers(&mut run);
    run.apply(Input::Wave);
    while !run.state().coming.is_empty() {
        run.play(run.tick() + 1, |_| None);
    }
    Ok(run)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::neon::sim::Event;

    #[test]
    fn the_largest_map_runs_with_two_thousand_enemies_and_five_hundred_towers() {
        let mut run = crowded_run(2000).unwrap();
        assert_eq!(run.state().enemies.len(), 2000);
        assert_eq!(run.state().towers().count(), 500);

        for _ in 0..TIMED_TICKS {
            run.step();
        }
        let shots = run.events.iter().filter(|event| matches!(event, Event::Fired { .. })).count();
        assert!(shots > 200, "{shots} shots");
    }
}
