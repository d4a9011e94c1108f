use super::*;
use crate::kit::game::stage;
use crate::kit::sim::Run;
use serde_json::{Value, json};

/// A lantern far above the map, and a pane under it that makes all of the map one world.
fn all(world: World) -> Value {
    let pane = |kind| json!([{"kind": kind, "points": [[-900, -9], [900, -9]]}]);
    [pane("stone"), pane("ember"), json!([])][world as usize].clone()
}

fn start(rows: &[&str], lantern: [f32; 2], blockers: Value) -> Run<Puzzle> {
    let field = [[-99, -99], [99, -99], [99, 99], [-99, 99]];
    let level = json!({"format": 1, "game": "beams", "rows": rows, "lantern": lantern, "field": field, "blockers": blockers});
    let mut run = Run::new(stage(level.to_string().as_bytes(), Setup::default()).unwrap());
    run.apply(Input::Start);
    run
}

fn after(ticks: u32, rows: &[&str], world: World) -> Run<Puzzle> {
    let mut run = start(rows, [0.0, -10.0], all(world));
    run.play(ticks, |_| None);
    run
}

fn walker(run: &Run<Puzzle>) -> &Walker {
    &run.state().walkers[0]
}

#[test]
fn each_tile_is_what_its_world_makes_it() {
    use Outcome::{Lost, Undecided, Won};
    let cases: [(&[&str], _); 7] = [
        (&[">.......E", "#~~~~~~~#"], [Lost, Lost, Won]),
        (&[">.....E", "#rrrrr#"], [Won, Lost, Lost]),
        (&[">.....E", "#bbbbb#"], [Lost, Won, Lost]),
        (&[">.....E", "#ddddd#"], [Lost, Lost, Won]),
        (&[">.x.E", "#####"], [Lost, Won, Lost]),
        (&["....E", "..^##", ">.^##", "#####"], [Undecided, Won, Undecided]),
        (&["#....#", "#>..##", "#~~~#E", "#~~~~E", "######"], [Won, Lost, Undecided]),
    ];
    for (rows, outcomes) in cases {
        assert_eq!(World::ALL.map(|world| after(900, rows, world).outcome()), outcomes, "{rows:?}");
    }
}

#[test]
fn it_walks_falls_sinks_and_rises_at_the_tuned_speeds() {
    let speed = |rows: &[&str], world, from| {
        (walker(&after(from + 12, rows, world)).feet - walker(&after(from, rows, world)).feet) * 5.0
    };
    let shaft = |row| [vec![">.........E"], vec![row; 20]].concat();
    let vent = [vec![".^E"; 20], vec![">^.", "###"]].concat();
    for (found, expected) in [
        (speed(&shaft("###########"), World::Water, 10), vec2(2.5, 0.0)),
        (speed(&shaft("..........."), World::Water, 40), vec2(2.5, 12.0)),
        (speed(&shaft("~~~~~~~~~~~"), World::Water, 40), vec2(2.5, 1.5)),
        (speed(&vent, World::Lava, 40), vec2(0.0, -3.0)),
    ] {
        assert!(found.abs_diff_eq(expected, 0.02), "{found} is not {expected}");
    }
}

#[test]
fn walkers_wait_to_be_started_and_all_must_get_home() {
    let mut run = Run::new(start(&[">E......*>", "##########"], [0.0, -10.0], json!([])).stage);
    run.play(60, |_| None);
    assert_eq!(walker(&run).feet.x, 0.5);
    run.play(120, |_| Some(Input::Start));
    assert_eq!((walker(&run).doing, run.outcome()), (Doing::Home, Outcome::Undecided));
    run.play(600, |_| None);
    assert_eq!(run.outcome(), Outcome::Won, "the second turns at the map's side");
    assert!(run.state().sparks.is_empty());
}

#[test]
fn a_walker_frozen_in_ice_waits_unhurt() {
    let mut run =
        start(&[">.......", "~~~~~~~~", "~~~~~~~~", "~~~~~~~E"], [0.0, -10.0], all(World::Water));
    run.play(40, |_| None);
    let sunk = walker(&run).feet;
    run.play(400, |_| Some(Input::Place(Spot::near(vec2(0.0, -5.0)))));
    assert_eq!((walker(&run).doing, walker(&run).feet), (Doing::Held, sunk));
}

#[test]
fn a_capped_vent_is_a_waiting_room() {
    let run = after(600, &["####", "..^.", ">.^E", "####"], World::Lava);
    assert_eq!((walker(&run).doing, run.outcome()), (Doing::Rising, Outcome::Undecided));
}

const DRIFT: [&str; 6] = [
    "............",
    "..dddddddddd",
    "..dddddddddd",
    "..dddddddddd",
    ">.dddddddddE",
    "############",
];

/// Lights the drift below a line that rises from its foot at `slope`.
fn cut_drift(slope: f32) -> Run<Puzzle> {
    let (foot, up) = (vec2(3.0, 5.0), vec2(1.0, -slope).normalize());
    let corner = foot - up * 8.0;
    let shade = json!([{"kind": "stone", "points": [corner, corner - up.perp() * 500.0]}]);
    start(&DRIFT, (foot - up * 10.0).into(), shade)
}

#[test]
fn a_gentle_edge_is_a_ramp_and_a_steep_one_a_wall() {
    for slope in [0.5, 1.0] {
        let mut run = cut_drift(slope);
        run.play(120, |_| None);
        let feet = walker(&run).feet;
        assert!(feet.abs_diff_eq(vec2(5.5, 5.0 - 2.5 * slope), 0.02), "{feet} on {slope}");
    }
    let mut run = cut_drift(4.0);
    run.play(90, |_| None);
    assert!(walker(&run).facing < 0.0 && walker(&run).feet.y > 4.9);
}

#[test]
fn a_rising_edge_is_a_lift() {
    let shade = json!([{"kind": "stone", "points": [[-10, 5], [-10, -90]]}]);
    let mut run = start(&DRIFT, [-20.0, 5.0], shade);
    run.play(150, |run| {
        let lowered = run.tick().saturating_sub(60) as f32 * 0.02;
        Some(Input::Aim(Spot::near(vec2(-20.0, 5.0 + lowered))))
    });
    assert!(
        walker(&run).doing == Doing::Walking && walker(&run).feet.y < 2.5,
        "{:?}",
        walker(&run)
    );
}

#[test]
fn the_lantern_keeps_to_its_speed_and_its_field() {
    let mut run = start(&[">#E", "###"], [0.0, 0.0], json!([]));
    run.play(30, |_| Some(Input::Aim(Spot::near(vec2(500.0, 0.0)))));
    assert!((run.state().lantern.x - 10.0).abs() < 1e-3);
    run.play(600, |_| None);
    assert_eq!(run.state().lantern, vec2(99.0, 0.0));
}

#[test]
fn a_rewind_leaves_the_run_as_if_the_rest_had_not_been_played() {
    let play_to = |run: &mut Run<Puzzle>, tick| {
        run.play(tick, |run| Some(Input::Aim(Spot::near(vec2(run.tick() as f32 / 9.0, -20.0)))));
    };
    let fresh = || start(&[">...#E", "######"], [0.0, -10.0], json!([]));
    let mut rewound = fresh();
    for (until, back) in [(500, 1), (520, 280), (400, 333), (700, 100)] {
        play_to(&mut rewound, until);
        rewound.rewind(back);
        let mut straight = fresh();
        play_to(&mut straight, until - back);
        assert_eq!(
            (rewound.hash(), rewound.inputs().len()),
            (straight.hash(), straight.inputs().len())
        );
    }
}

fn start_with(rows: &[&str], blockers: Value, crystals: Value) -> Run<Puzzle> {
    let field = [[0, -10], [9, -10]];
    let level = json!({"format": 1, "game": "beams", "rows": rows, "lantern": [0, -10], "field": field, "blockers": blockers, "crystals": crystals});
    let mut run = Run::new(stage(level.to_string().as_bytes(), Setup::default()).unwrap());
    run.apply(Input::Start);
    run
}

#[test]
fn a_blocker_slides_out_and_back_swings_or_goes_round() {
    let end = |motion: Value, seconds: f32| {
        let blocker = json!({"kind": "stone", "points": [[3, 1], [9, 9]], "motion": motion});
        serde_json::from_value::<Blocker>(blocker).unwrap().points_at(seconds).next().unwrap()
    };
    let turn = |degrees: i32| json!({"period": 8, "turn": degrees, "about": [1, 1]});
    for (motion, expected) in [
        (json!({"period": 8, "slide": [4, 0]}), [[3., 1.], [5., 1.], [7., 1.], [5., 1.], [3., 1.]]),
        (turn(180), [[3., 1.], [1., 3.], [-1., 1.], [1., 3.], [3., 1.]]),
        (turn(-360), [[3., 1.], [1., -1.], [-1., 1.], [1., 3.], [3., 1.]]),
    ] {
        for (quarter, expected) in expected.into_iter().enumerate() {
            let found = end(motion.clone(), 2.0 * quarter as f32);
            assert!(found.abs_diff_eq(expected.into(), 1e-4), "{motion}: {found}");
        }
    }
}

#[test]
fn a_moving_shadow_starts_with_the_walkers_and_takes_the_floor_with_it() {
    let shade = |period: u32| json!([{"kind": "stone", "points": [[-9, -5], [9, -5]], "motion": {"period": period, "slide": [-90, 0]}}]);
    for (period, outcome) in [(600, Outcome::Won), (6, Outcome::Lost)] {
        let mut run =
            Run::new(start_with(&[">......E", "#rrrrrr#"], shade(period), json!([])).stage);
        run.play(1000, |run| (run.tick() == 600).then_some(Input::Start));
        assert_eq!((run.outcome(), run.state().clock), (outcome, run.tick() - 600));
    }
}

#[test]
fn a_crystal_opens_its_gate_and_raises_its_bridge_only_under_its_own_world() {
    use Outcome::{Lost, Undecided, Won};
    for (crystal, name) in World::ALL.into_iter().zip(["water", "lava", "winter"]) {
        for world in World::ALL {
            let outcome = |floor, span: &str, y: u32| {
                let crystals = json!([{"at": [20, 0], "world": name, span: [2, y, 2, 1]}]);
                let mut run = start_with(&[">....E", floor], all(world), crystals);
                run.play(300, |_| None);
                run.outcome()
            };
            let expected = if world == crystal { [Won, Won] } else { [Undecided, Lost] };
            assert_eq!([outcome("######", "gate", 0), outcome("##..##", "bridge", 1)], expected);
        }
    }
}

#[test]
fn a_spark_makes_no_hole_in_what_it_lies_in() {
    let run = start_with(&[">.^.E", "#.*.#", "~*~^#", "#*#^#"], json!([]), json!([]));
    let tiles = run.rules().sparks.iter().map(|&cell| run.rules().tiles[cell]);
    assert_eq!(tiles.collect::<Vec<_>>(), [Tile::Air, Tile::Pool, Tile::Air]);
}
