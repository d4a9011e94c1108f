//! Tests that the search lets the editor draw its frames.

use super::*;
use crate::kit::game::stage;
use crate::kit::sim::resume;
use serde_json::json;
use std::cell::Cell;
use std::pin::pin;

#[test]
fn in_the_dearest_level_the_search_yields_after_every_tick() {
    let zigzag: Vec<[i32; 2]> = (0..10_000).map(|index| [index % 2, -index / 20]).collect();
    let level = json!({
        "format": 1, "game": "beams", "lantern": [5, 0],
        "rows": [">>>>>>>>>>>>>>>>#E", "##################"],
        "blockers": [{"kind": "stone", "points": zigzag}],
    });
    let stage = stage::<Puzzle>(level.to_string().as_bytes(), Default::default()).unwrap();
    let puzzle = &stage.rules;

    let spent = Cell::new(0);
    let mut search = Search::new(puzzle, Goal::Home, &UNSTEADY_ERRORS, Leg::default());
    let mut work = pin!(search.run(plain_ticks(puzzle, 2000), |so_far| spent.set(so_far)));
    let mut yields = 0;
    while resume(work.as_mut()).is_none() {
        yields += 1;
        assert!(spent.get() <= plain_ticks(puzzle, yields), "{} after {yields}", spent.get());
    }
    assert!(yields >= 2000, "{yields}");
}
