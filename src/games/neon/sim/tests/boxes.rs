//! Tests of building, selling, falling and toppling.

use super::*;

/// Tries to build a box, and returns why that was refused, if it was.
fn refusal_to_build(run: &mut Run<Defence>, x: i32, y: i32, kind: Kind) -> Option<Refusal> {
    stack(run, x, y, &[kind]);
    match run.events.pop() {
        Some(Event::Refused(refusal)) => Some(refusal),
        _ => None,
    }
}

fn wear_of_each_box(run: &Run<Defence>) -> Vec<f32> {
    run.state().pieces().map(|(_, piece)| piece.wear).collect()
}

#[test]
fn building_is_refused_for_a_reason_and_costs_nothing_then() {
    let mut run = start(&["S.5 ", "...B"], Breed::Racer, 1);

    // These are the spawn, the void, the ball, and two cells off the map.
    for [x, y] in [[0, 0], [3, 0], [3, 1], [-1, 0], [9, 9]] {
        assert_eq!(refusal_to_build(&mut run, x, y, Kind::Cube), Some(Refusal::NotBuildable));
    }

    // Bedrock five levels high has room for one box.
    assert_eq!(refusal_to_build(&mut run, 2, 0, Kind::Gun), None);
    assert_eq!(refusal_to_build(&mut run, 2, 0, Kind::Gun), Some(Refusal::TooHigh));

    // Nineteen more guns take exactly the rest of the gold.
    stack(&mut run, 1, 0, &[Kind::Gun; 6]);
    stack(&mut run, 0, 1, &[Kind::Gun; 6]);
    stack(&mut run, 1, 1, &[Kind::Gun; 6]);
    stack(&mut run, 2, 1, &[Kind::Gun]);
    assert_eq!(run.state().towers().count(), 20);

    assert_eq!(refusal_to_build(&mut run, 2, 1, Kind::Cube), Some(Refusal::NotEnoughGold));
    assert_eq!(run.state().gold, 0);
}

#[test]
fn a_map_keeps_back_the_towers_that_it_does_not_list_but_not_in_endless_play() {
    let level = json!({
        "format": 1,
        "game": "neon",
        "towers": ["gun"],
        "rows": ["S.B"],
        "waves": one_wave(Breed::Racer, 1),
    });
    let level = level.to_string();

    let mut usual = Run::new(stage(level.as_bytes(), Setup::default()).unwrap());
    assert_eq!(refusal_to_build(&mut usual, 1, 0, Kind::Flak), Some(Refusal::NotOffered));

    let setup = Setup { endless: true, ..Setup::default() };
    let mut endless = Run::new(stage(level.as_bytes(), setup).unwrap());
    assert_eq!(refusal_to_build(&mut endless, 1, 0, Kind::Flak), None);
}

#[test]
fn a_tower_is_upgraded_twice_and_sells_for_all_that_it_cost_or_for_half_in_a_wave() {
    for in_wave in [false, true] {
        let mut run = start(&["S...B", "....."], Breed::Racer, 1);
        stack(&mut run, 2, 1, &[Kind::Lance]);
        for _ in 0..3 {
            run.apply(Input::Upgrade(slot(2, 1, 0)));
        }
        assert_eq!(run.events.last(), Some(&Event::Refused(Refusal::CannotUpgrade)));

        let spent = GOLD - run.state().gold;
        assert_eq!(spent, run.rules().tuning.towers[&Kind::Lance].cost.iter().sum::<u32>());

        if in_wave {
            run.apply(Input::Wave);
        }
        run.apply(Input::Sell(slot(2, 1, 0)));
        let lost = if in_wave { spent.div_ceil(2) } else { 0 };
        assert_eq!(run.state().gold, GOLD - lost);
    }
}

#[test]
fn a_box_that_loses_its_support_falls_and_in_a_wave_hurts_itself_and_what_is_under_it() {
    for in_wave in [true, false] {
        let mut run = start(&["S...B"], Breed::Racer, 1);
        stack(&mut run, 3, 0, &[Kind::Cube; 3]);
        if in_wave {
            run.apply(Input::Wave);
        }

        run.apply(Input::Sell(slot(3, 0, 1)));
        step_until(&mut run, |event| matches!(event, Event::Landed { hard: true, .. }));

        let expected = if in_wave { run.rules().tuning.fall_damage } else { 0.0 };
        assert_eq!(wear_of_each_box(&run), [expected, expected]);
    }
}

#[test]
fn a_tall_stack_topples_away_from_the_blow_and_a_short_one_drops() {
    let after_its_base_breaks = |height: usize| {
        let mut run = start(&["S......B"], Breed::Wrecker, 1);
        stack(&mut run, 2, 0, &vec![Kind::Cube; height]);
        run.apply(Input::Wave);
        step_until(&mut run, |event| matches!(event, Event::Broke { .. }));
        stack_sizes(&run, 0)
    };
    assert_eq!(after_its_base_breaks(2), [0, 0, 1, 0, 0, 0, 0, 0]);
    assert_eq!(after_its_base_breaks(4), [0, 0, 0, 1, 1, 1, 0, 0]);
}

#[test]
fn what_topples_crushes_enemies_or_is_lost_in_the_void() {
    let swarm = json!({"enemy": "swarm", "count": 90, "from": 1});
    let wreckers = json!({"enemy": "wrecker", "count": 4, "from": 2});
    let rows = ["   S  ", "   .  ", "S...  ", "   B  "];
    let mut run = start_with_waves(&rows, json!([[swarm, wreckers]]));
    stack(&mut run, 2, 2, &[Kind::Cube; 3]);

    let events = play_wave(&mut run);
    assert!(count(&events, |event| matches!(event, Event::Killed { breed: Breed::Swarm, .. })) > 0);
    assert!(events.contains(&Event::Broke { kind: Kind::Cube, at: Vec3::new(4.5, 0.0, 2.5) }));
}

#[test]
fn boxes_are_mended_when_the_map_is_clear() {
    let waves = json!([[{"enemy": "wrecker", "count": 1}], [{"enemy": "racer", "count": 1}]]);
    let mut run = start_with_waves(&["S.....B"], waves);
    stack(&mut run, 1, 0, &[Kind::Cube, Kind::Gun]);

    let events = play_wave(&mut run);
    assert!(count(&events, |event| matches!(event, Event::Bitten { .. })) > 0);
    assert_eq!(wear_of_each_box(&run), [0.0, 0.0]);
}
