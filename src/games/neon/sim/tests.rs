use super::*;
use crate::kit::game::stage;
use crate::kit::sim::{Rng, Run};
use glam::ivec2;
use proptest::prelude::*;
use serde_json::json;

const WEST: Kind = Kind::Tower(Heading::W);

fn start(rows: &[&str], enemy: &str, count: u32) -> Run<Defence> {
    let waves = json!([[{"enemy": enemy, "count": count}]]);
    let level = json!({"format": 1, "game": "neon", "gold": 1000, "rows": rows, "waves": waves});
    Run::new(stage(level.to_string().as_bytes(), Setup::default()).unwrap())
}

fn stack(run: &mut Run<Defence>, x: i32, y: i32, kinds: &[Kind]) {
    kinds.iter().for_each(|&kind| run.apply(Input::Build { cell: ivec2(x, y), kind }));
}

/// Steps until an event matches, and says whether one did within two minutes.
fn until(run: &mut Run<Defence>, wanted: impl Fn(&Event) -> bool) -> bool {
    (0..7200).any(|_| {
        run.events.clear();
        run.step();
        run.events.iter().any(&wanted)
    })
}

fn heights(run: &Run<Defence>, y: i32) -> Vec<usize> {
    (0..run.rules().ground.size().x).map(|x| run.state().stacks[ivec2(x, y)].len()).collect()
}

#[test]
fn routes_go_diagonally_and_cut_no_corners() {
    let length = |rows: &[&str]| start(rows, "racer", 1).rules().route_lengths()[0];
    assert_eq!(length(&["S..", "..B"]), 1.0 + 2_f64.sqrt());
    assert_eq!(length(&["S1.", "..B"]), 3.0);
    assert_eq!(length(&["S B", "..."]), 4.0);
}

#[test]
fn building_is_refused_for_a_reason_and_costs_nothing_then() {
    let mut run = start(&["S.5 ", "...B"], "racer", 1);
    let mut refusal = |x, y, kind| {
        stack(&mut run, x, y, &[kind]);
        if let Some(Event::Refused(why)) = run.events.pop() { Some(why) } else { None }
    };
    for (x, y) in [(0, 0), (3, 0), (3, 1), (-1, 0), (9, 9)] {
        assert_eq!(refusal(x, y, Kind::Cube), Some(Refusal::Ground));
    }
    assert_eq!([refusal(2, 0, WEST), refusal(2, 0, WEST)], [None, Some(Refusal::Height)]);
    let rest: Vec<_> =
        (0..19).map(|i| refusal([1, 0, 1, 2][i / 6], i32::from(i >= 6), WEST)).collect();
    assert!(rest.iter().all(Option::is_none));
    assert_eq!(refusal(2, 1, Kind::Cube), Some(Refusal::Gold));
    assert_eq!(run.state().gold, 0);
}

#[test]
fn a_tower_covers_its_wedge_and_sees_further_and_over_walls_from_higher_up() {
    let mut run = start(&["S........B", "..........", ".........."], "racer", 1);
    let covers = |run: &Run<Defence>, index, x: f32, z: f32| {
        run.rules().covers(
            run.state(),
            Slot { cell: ivec2(8, 1), index },
            Heading::W,
            Vec3::new(x, 0.3, z),
        )
    };
    assert!(covers(&run, 0, 4.6, 1.5) && !covers(&run, 0, 4.4, 1.5));
    assert!(covers(&run, 2, 2.6, 1.5) && !covers(&run, 2, 2.4, 1.5));
    assert!(covers(&run, 0, 5.5, 2.7) && !covers(&run, 0, 5.5, 2.8) && !covers(&run, 0, 9.5, 1.5));
    stack(&mut run, 8, 1, &[Kind::Cube; 3]);
    assert!(covers(&run, 1, 5.5, 1.5), "its own column never blocks it");
    stack(&mut run, 7, 1, &[Kind::Cube]);
    assert!(!covers(&run, 0, 5.5, 1.5) && covers(&run, 2, 5.5, 1.5));
}

#[test]
fn a_kill_pays_and_a_leak_hurts() {
    let rows = ["S.....B.", "        "];
    let mut guarded = start(&rows, "racer", 1);
    stack(&mut guarded, 7, 0, &[Kind::Cube, WEST, WEST]);
    let mut open = start(&rows, "racer", 1);
    let gold = guarded.state().gold;
    for run in [&mut guarded, &mut open] {
        run.play(9000, |_| Some(Input::Wave));
        assert_eq!(run.outcome(), Outcome::Won);
    }
    let tuning = &open.rules().tuning;
    assert_eq!(
        (guarded.state().gold - gold, guarded.state().health),
        (tuning.racer.bounty, tuning.ball_health)
    );
    assert_eq!(open.state().health, tuning.ball_health - tuning.racer.harm);
}

#[test]
fn racers_go_round_a_box_that_wreckers_go_for() {
    for (enemy, bites) in [("racer", false), ("wrecker", true)] {
        let mut run = start(&["S.....B", "......."], enemy, 1);
        stack(&mut run, 3, 0, &[Kind::Cube]);
        run.apply(Input::Wave);
        assert_eq!(until(&mut run, |event| matches!(event, Event::Bitten { .. })), bites);
    }
}

#[test]
fn a_sealed_ball_is_chewed_open_at_the_cheapest_place() {
    let mut run = start(&["S....B", "......"], "racer", 1);
    stack(&mut run, 3, 0, &[Kind::Cube; 2]);
    stack(&mut run, 3, 1, &[Kind::Cube]);
    run.apply(Input::Wave);
    assert!(until(&mut run, |event| *event == Event::BallHit));
    assert_eq!((heights(&run, 0)[3], heights(&run, 1)[3]), (2, 0));
}

#[test]
fn a_box_that_loses_its_support_falls_and_hurts_itself_and_what_is_under_it() {
    let mut run = start(&["S...B"], "racer", 1);
    stack(&mut run, 2, 0, &[Kind::Cube; 3]);
    run.apply(Input::Sell(Slot { cell: ivec2(2, 0), index: 1 }));
    assert!(until(&mut run, |event| matches!(event, Event::Landed { hard: true, .. })));
    let tuning = &run.rules().tuning;
    let healths: Vec<f32> = run.state().pieces().map(|(_, piece)| piece.health).collect();
    assert_eq!(healths, [tuning.cube.health - tuning.fall_damage; 2]);
}

#[test]
fn a_tall_stack_topples_away_from_the_blow_and_a_short_one_drops() {
    for (height, expected) in [(2, [0, 0, 1, 0, 0, 0, 0, 0]), (4, [0, 0, 0, 1, 1, 1, 0, 0])] {
        let mut run = start(&["S......B"], "wrecker", 1);
        stack(&mut run, 2, 0, &vec![Kind::Cube; height]);
        run.apply(Input::Wave);
        assert!(until(&mut run, |event| matches!(event, Event::Broke { .. })));
        assert_eq!(heights(&run, 0), expected);
    }
}

fn any_input() -> impl Strategy<Value = Input> {
    let cell = || (-1..7, -1..4).prop_map(|(x, y)| ivec2(x, y));
    let slot = || (cell(), 0..3_usize).prop_map(|(cell, index)| Slot { cell, index });
    prop_oneof![
        6 => (cell(), prop_oneof![4 => Just(Kind::Cube), 1 => Just(WEST)]).prop_map(|(cell, kind)| Input::Build { cell, kind }),
        2 => slot().prop_map(Input::Sell),
        1 => slot().prop_map(Input::Turn),
        1 => Just(Input::Wave),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_is_built_the_wave_ends_and_only_kills_make_gold(
        inputs in prop::collection::vec((any_input(), 0..30_u32), 0..80),
        enemy in prop_oneof![Just("racer"), Just("wrecker")],
    ) {
        let mut run = start(&["S.1.. ", "..2..B", " ...1."], enemy, 4);
        let bounty = run.rules().tuning.wrecker.bounty;
        for (input, ticks) in inputs {
            run.apply(input);
            (0..ticks).for_each(|_| run.step());
            let kills = run.events.iter().filter(|event| matches!(event, Event::Killed { .. })).count();
            prop_assert!(run.state().gold <= 1000 + kills as u32 * bounty);
            prop_assert!(run.state().pieces().all(|(slot, _)| run.rules().level(slot) < 6));
        }
        run.play(100_000, |_| Some(Input::Wave));
        prop_assert_ne!(run.outcome(), Outcome::Undecided);
    }
}

/// A first map must forgive a player who builds beside the arrows and never turns a tower.
#[test]
fn the_first_map_is_mostly_won_by_towers_dropped_beside_the_routes() {
    let level = crate::kit::assets::bytes("levels/neon/first-night.json").unwrap();
    let wins = (0..20).filter(|&seed| {
        let (mut run, mut rng) =
            (Run::<Defence>::new(stage(level, Setup::default()).unwrap()), Rng::new(seed));
        let mut built = 0;
        run.play(60_000, |run| {
            let (defence, state) = (run.rules(), run.state());
            if state.gold < defence.tuning.tower.cost {
                return (!state.in_wave()).then_some(Input::Wave);
            }
            let routes = defence.routes(state);
            let route = &routes[built % routes.len()];
            let cell = route[rng.range(3.0, route.len() as f32) as usize]
                + Heading::ALL[rng.range(0.0, 8.0) as usize].step();
            defence
                .can_build(state, cell, WEST)
                .ok()
                .filter(|()| !routes.concat().contains(&cell))?;
            built += 1;
            Some(Input::Build {
                cell,
                kind: Kind::Tower(defence.toward_routes(state, state.top(cell))),
            })
        });
        run.outcome() == Outcome::Won
    });
    assert!(wins.count() >= 14);
}
