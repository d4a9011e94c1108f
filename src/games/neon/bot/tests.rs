//! Tests that need a bot to play a whole map.

use super::*;
use crate::games::neon::sim::{Heading, Setup, random_index};
use crate::kit::game::{Source, stage};
use crate::kit::sim::{Difficulty, Outcome, resume};
use std::pin::pin;

/// Returns what a careless player does next, which is to build a gun at random beside a route. Such
/// a player takes the heading that is suggested, and never stacks, turns or upgrades.
fn careless_input(defence: &Defence, state: &State, rng: &mut Rng) -> Option<Input> {
    let kind = Kind::Gun;
    if state.in_wave() || state.gold < defence.tuning.build_cost(kind) {
        return call_wave_if_clear(state);
    }

    let legs = defence.legs(state, state.wave + 1);
    let leg = legs[random_index(rng, legs.len())];
    let side = Heading::ALL[random_index(rng, Heading::ALL.len())];
    let cell = leg.to.as_ivec2() + side.step();

    let is_on_route = legs.iter().any(|leg| leg.from.as_ivec2() == cell);
    if is_on_route || state.has_box_on(cell) || defence.can_build(state, cell, kind).is_err() {
        return None;
    }
    let heading = defence.suggested_heading(state, state.next_slot(cell), kind);
    Some(Input::Build { cell, kind, heading })
}

/// Returns how many of twenty careless games win the first map.
fn careless_wins(difficulty: Difficulty) -> u32 {
    let level = Source::find("neon/first-night").unwrap().bytes;
    let mut wins = 0;
    for seed in 0..20 {
        let mut run = Run::new(stage(&level, Setup { difficulty, ..Setup::default() }).unwrap());
        let mut rng = Rng::new(seed);
        run.play(100_000, |run| careless_input(run.rules(), run.state(), &mut rng));
        if run.outcome() == Outcome::Won {
            wins += 1;
        }
    }
    wins
}

#[test]
fn the_first_map_forgives_a_careless_player() {
    let on_easy = careless_wins(Difficulty::Easy);
    assert!(on_easy >= 17, "{on_easy} wins on easy");

    let on_normal = careless_wins(Difficulty::Normal);
    assert!(on_normal >= 10, "{on_normal} wins on normal");
}

#[test]
fn the_builder_yields_many_times_for_each_thing_that_it_buys() {
    let level = br#"{"format": 1, "game": "neon", "gold": 1000,
        "rows": ["S........", ".........", "........B"],
        "waves": [[{"enemy": "racer", "count": 10000}]]}"#;
    let stage = stage::<Defence>(level, Default::default()).unwrap();
    let state = Run::new(stage.clone()).state().clone();

    // A wave of this size is not rehearsed, so every yield is the planner's.
    let mut work = pin!(choose_purchases(&stage.rules, &state, &Style::FREE));
    let mut yields = 0;
    let inputs = loop {
        match resume(work.as_mut()) {
            Some(inputs) => break inputs,
            None => yields += 1,
        }
    };
    assert!(inputs.len() > 5);
    assert!(yields > 10 * inputs.len(), "{yields} for {} inputs", inputs.len());
}
