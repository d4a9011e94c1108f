//! Tests that need a bot to play a whole map.

use super::*;
use crate::games::neon::sim::{Event, Heading, Setup, Slot, random_index};
use crate::kit::game::{Featured, Source, stage};
use crate::kit::sim::{Difficulty, Outcome, Rng, resume};
use rayon::prelude::*;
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

/// Builds some boxes on the cell that a tip marks, each facing the way that is suggested.
fn build_on_mark(run: &mut Run<Defence>, tip_words: &str, kinds: &[Kind]) -> Slot {
    let tip = run.rules().tips.iter().find(|tip| tip.text.contains(tip_words)).unwrap();
    assert_eq!(tip.wave, run.state().wave + 1);
    let cell = tip.at.unwrap().as_ivec2();

    let mut slot = run.state().next_slot(cell);
    for &kind in kinds {
        slot = run.state().next_slot(cell);
        let heading = run.rules().suggested_heading(run.state(), slot, kind);
        run.apply(Input::Build { cell, kind, heading });
    }
    slot
}

fn play_wave(run: &mut Run<Defence>) {
    run.apply(Input::Wave);
    while run.state().in_wave() && !run.is_over() {
        run.step();
    }
}

#[test]
fn a_player_who_only_follows_the_tips_wins_the_second_map_unhurt() {
    use Kind::{Cube, Gun, Lance, Mirror};
    let level = Source::find("neon/catwalk").unwrap().bytes;
    let run = &mut Run::new(stage(&level, Setup::default()).unwrap());

    build_on_mark(run, "Build a mirror", &[Mirror]);
    build_on_mark(run, "two guns", &[Gun, Gun]);
    play_wave(run);
    build_on_mark(run, "five cubes", &[Cube, Cube, Cube, Cube, Cube, Mirror]);
    play_wave(run);
    let lance = build_on_mark(run, "two cubes and a lance", &[Cube, Cube, Lance]);
    play_wave(run);
    for _wave in 4..=5 {
        run.apply(Input::Upgrade(lance));
        play_wave(run);
    }
    let second_lance = build_on_mark(run, "a second lance", &[Lance]);
    run.apply(Input::Upgrade(second_lance));
    play_wave(run);

    assert!(!run.events.iter().any(|event| matches!(event, Event::Refused(_))));
    assert_eq!(run.outcome(), Outcome::Won);
    assert_eq!(run.rules().ball_health_share(run.state()), 1.0);
}

#[test]
fn each_bot_keeps_to_what_its_style_allows() {
    let level = Source::find("neon/catwalk").unwrap().bytes;
    let stage = stage::<Defence>(&level, Setup::default()).unwrap();
    let boxes_built_by = |style: Style| {
        let mut run = Run::new(stage.clone());
        builder(&mut run, &style);

        let mut again = Run::new(stage.clone());
        let mut boxes = Vec::new();
        for &(tick, input) in run.inputs() {
            again.play(tick, |_| None);
            if let Input::Build { cell, kind, .. } = input {
                boxes.push((again.state().next_slot(cell), kind));
            }
            again.apply(input);
        }
        boxes
    };
    let stacks = |boxes: &[(Slot, Kind)]| boxes.iter().any(|(slot, _)| slot.index > 0);
    let has = |boxes: &[(Slot, Kind)], wanted| boxes.iter().any(|&(_, kind)| kind == wanted);

    let flat = boxes_built_by(Style::FLAT);
    assert!(!stacks(&flat) && has(&flat, Kind::Mirror));
    let dark = boxes_built_by(Style::DARK);
    assert!(stacks(&dark) && !has(&dark, Kind::Mirror));
    let guns = boxes_built_by(Style::GUNS);
    assert!(stacks(&guns) && has(&guns, Kind::Mirror) && !has(&guns, Kind::Lance));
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

#[test]
fn the_builder_lasts_eight_waves_on_each_of_thirty_nights() {
    /// This is the first of January, 2027.
    const FIRST_DAY: u64 = 20_819;
    let levels = Source::list("neon").unwrap();
    let days: Vec<u64> = (FIRST_DAY..FIRST_DAY + 30).collect();

    days.par_iter().for_each(|&day| {
        let id = &Featured::level_of_day(&levels, day).id;
        let setup = Setup { tonight: true, seed: day, ..Setup::default() };
        let mut run = Run::<Defence>::new(stage(&Source::find(id).unwrap().bytes, setup).unwrap());
        assert_eq!(run.rules().kinds.iter().filter(|kind| kind.is_tower()).count(), 3);

        while run.state().cleared < 8 && !run.is_over() {
            let mut inputs = block_on(choose_purchases(run.rules(), run.state(), &Style::FREE));
            inputs.push(Input::Wave);
            for input in inputs {
                run.apply(input);
                run.play(run.tick() + TICKS_PER_INPUT, |_| None);
            }
            while !run.state().is_at_rest() && !run.is_over() {
                run.play(run.tick() + 1, |_| None);
            }
        }
        assert!(!run.is_over(), "day {day} on {id}: {} waves", run.state().cleared);
    });
}

#[test]
fn each_map_has_its_night_before_any_has_a_second() {
    let levels = Source::list("neon").unwrap();
    let round = 1300 * levels.len() as u64..1301 * levels.len() as u64;
    let mut ids: Vec<&String> = round.map(|day| &Featured::level_of_day(&levels, day).id).collect();
    assert!(!ids.is_sorted_by_key(|id| levels.iter().position(|level| level.id == **id)));
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), levels.len());
}
