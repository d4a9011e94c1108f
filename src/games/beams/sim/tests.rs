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
