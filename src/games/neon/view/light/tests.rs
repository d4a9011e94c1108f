//! Tests that what is drawn of the light is what the sim has.

use super::blackout::Blackout;
use super::forecast::LightForecast;
use super::pools;
use crate::games::neon::sim::{Defence, Heading, Input, Kind, Slot};
use crate::kit::game::{Moment, Pace, stage};
use crate::kit::sim::{DT, Run};
use glam::{IVec2, Vec3Swizzles, ivec2};
use serde_json::json;

const MIRROR_CELL: IVec2 = ivec2(8, 1);

/// Starts a lit corridor whose one wave is of wreckers.
fn corridor() -> Run<Defence> {
    let rows = ["..............", "B............S", ".............."];
    let waves = [[json!({"enemy": "wrecker", "count": 3})]];
    let level = json!({"format": 1, "game": "neon", "light": true, "rows": rows, "waves": waves});
    Run::new(stage(level.to_string().as_bytes(), Default::default()).unwrap())
}

fn with_mirror() -> Run<Defence> {
    let mut run = corridor();
    run.apply(Input::Build { cell: MIRROR_CELL, kind: Kind::Mirror, heading: Heading::W });
    run
}

#[test]
fn there_is_one_tile_on_each_lit_cell() {
    let run = with_mirror();
    let tiles = pools::tiles(run.rules(), run.state());
    let mut cells = Vec::new();
    for corners in tiles.vertices.chunks(4) {
        let middle = corners[0].position.lerp(corners[2].position, 0.5);
        cells.push(middle.xz().as_ivec2());
    }

    assert!(cells.contains(&(MIRROR_CELL + 1)));
    assert_eq!(cells, run.rules().light(run.state()).lit_cells().collect::<Vec<_>>());
}

fn forecast(run: &Run<Defence>, cell: IVec2, kind: Kind) -> LightForecast {
    let after = run.rules().light_if_built(run.state(), cell, kind);
    LightForecast::new(run.rules(), run.state(), &after)
}

#[test]
fn a_forecast_tells_of_a_mirror_that_would_be_lit_or_cut_off() {
    assert!(forecast(&corridor(), MIRROR_CELL, Kind::Mirror).lights_a_mirror());
    assert!(forecast(&with_mirror(), ivec2(4, 1), Kind::Cube).darkens_a_mirror());
    assert!(!forecast(&with_mirror(), ivec2(4, 0), Kind::Cube).darkens_a_mirror());
}

/// Applies an input and plays on, one frame a tick. Returns how many blackouts there were.
fn blackouts_after(input: Input) -> usize {
    let mut run = with_mirror();
    let mut blackout = Blackout::default();
    let mut count = 0;
    for tick in 0..1200 {
        let events = std::mem::take(&mut run.events);
        let now = run.state();
        let moment =
            Moment { rules: run.rules(), before: now, now, blend: 0.0, pace: Pace::Forward(1.0) };
        if blackout.update(&moment, &events, DT) {
            count += 1;
        }
        if tick == 0 {
            run.apply(input);
        }
        run.step();
    }
    count
}

#[test]
fn a_mirror_that_is_wrecked_makes_a_blackout_and_one_that_is_sold_does_not() {
    assert_eq!(blackouts_after(Input::Wave), 1);
    assert_eq!(blackouts_after(Input::Sell(Slot { cell: MIRROR_CELL, index: 0 })), 0);
}
