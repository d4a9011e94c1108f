//! Plays tiny levels, to test the rules one at a time.

mod finales;
mod havens;
mod parasols;

use super::*;
use crate::kit::game::stage;
use crate::kit::sim::Outcome::{Lost, Undecided, Won};
use crate::kit::sim::Run;
use serde_json::{Value, json};

/// Returns a level that is one world all over. Its lantern is high above the map, at `[0, -10]`,
/// and a very wide blocker just under the lantern casts the shadow for water or lava.
fn level_in(world: World, rows: &[&str]) -> Value {
    let roof = [[-900, -9], [900, -9]];
    let blockers = match world {
        World::Water => json!([{"kind": "stone", "points": roof}]),
        World::Lava => json!([{"kind": "ember", "points": roof}]),
        World::Winter => json!([]),
    };
    json!({
        "format": 1,
        "game": "beams",
        "rows": rows,
        "lantern": [0, -10],
        "field": [[-99, -99], [99, -99], [99, 99], [-99, 99]],
        "blockers": blockers,
    })
}

/// Returns a run whose walkers have not set off yet.
fn open(level: &Value) -> Run<Puzzle> {
    Run::new(stage(level.to_string().as_bytes(), Setup::default()).unwrap())
}

/// Sets the walkers off, and leaves the lantern alone for some ticks.
fn run_for(ticks: u32, level: &Value) -> Run<Puzzle> {
    let mut run = open(level);
    run.apply(Input::Start);
    run.play(ticks, |_| None);
    run
}

fn first_walker(run: &Run<Puzzle>) -> &Walker {
    &run.state().walkers[0]
}

fn aim_at(x: f32, y: f32) -> Option<Input> {
    Some(Input::Aim(Spot::near(vec2(x, y))))
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2, tolerance: f32) {
    assert!(found.abs_diff_eq(expected, tolerance), "{found} is not {expected}");
}

/// Returns how a map ends in water, in lava and in winter.
fn outcomes_by_world(rows: &[&str]) -> [Outcome; 3] {
    World::ALL.map(|world| run_for(900, &level_in(world, rows)).outcome())
}

#[test]
fn each_tile_is_what_its_world_makes_it() {
    assert_eq!(outcomes_by_world(&[">.......E", "#~~~~~~~#"]), [Lost, Lost, Won]);
    assert_eq!(outcomes_by_world(&[">.....E", "#rrrrr#"]), [Won, Lost, Lost]);
    assert_eq!(outcomes_by_world(&[">.....E", "#bbbbb#"]), [Lost, Won, Lost]);
    assert_eq!(outcomes_by_world(&[">.....E", "#ddddd#"]), [Lost, Lost, Won]);
    assert_eq!(outcomes_by_world(&[">.x.E", "#####"]), [Lost, Won, Lost]);

    let exit_above_a_vent = ["....E", "..^##", ">.^##", "#####"];
    assert_eq!(outcomes_by_world(&exit_above_a_vent), [Undecided, Won, Undecided]);

    let exit_under_a_pool = ["#....#", "#>..##", "#~~~#E", "#~~~~E", "######"];
    assert_eq!(outcomes_by_world(&exit_under_a_pool), [Won, Lost, Undecided]);
}

/// Measures the walker's velocity, in cells a second, over the fifth of a second after `tick`.
fn velocity_after(tick: u32, world: World, rows: &[&str]) -> Vec2 {
    let level = level_in(world, rows);
    let before = first_walker(&run_for(tick, &level)).feet;
    let after = first_walker(&run_for(tick + 12, &level)).feet;
    (after - before) * 5.0
}

/// Returns a map in which the walker starts on top of twenty copies of a row.
fn on_top_of(row: &str) -> Vec<&str> {
    let mut rows = vec![">.........E"];
    rows.extend([row; 20]);
    rows
}

#[test]
fn a_walker_walks_falls_sinks_and_rises_at_the_tuned_speeds() {
    let walking = velocity_after(10, World::Water, &on_top_of("###########"));
    assert_near(walking, vec2(2.5, 0.0), 0.02);

    let falling = velocity_after(40, World::Water, &on_top_of("..........."));
    assert_near(falling, vec2(2.5, 12.0), 0.02);

    let sinking = velocity_after(40, World::Water, &on_top_of("~~~~~~~~~~~"));
    assert_near(sinking, vec2(2.5, 1.5), 0.02);

    let mut tall_vent = vec![".^E"; 20];
    tall_vent.extend([">^.", "###"]);
    let rising = velocity_after(40, World::Lava, &tall_vent);
    assert_near(rising, vec2(0.0, -3.0), 0.02);
}

#[test]
fn walkers_wait_to_be_started_and_all_must_get_home() {
    let mut run = open(&level_in(World::Winter, &[">E......*>", "##########"]));
    run.play(60, |_| None);
    assert_eq!(first_walker(&run).feet.x, 0.5);

    run.play(120, |_| Some(Input::Start));
    assert_eq!(first_walker(&run).doing, Doing::Home);
    assert_eq!(run.outcome(), Undecided);

    run.play(600, |_| None);
    assert_eq!(run.outcome(), Won, "the second walker turns at the map's side");
    assert!(run.state().sparks.is_empty());
}

#[test]
fn a_walker_frozen_in_ice_waits_unhurt() {
    let level = level_in(World::Water, &[">.......", "~~~~~~~~", "~~~~~~~~", "~~~~~~~E"]);
    let mut run = run_for(40, &level);
    let sunk_to = first_walker(&run).feet;

    let under_the_roof = Spot::near(vec2(0.0, -5.0));
    run.apply(Input::Place(under_the_roof));
    run.play(400, |_| None);
    assert_eq!(first_walker(&run).doing, Doing::Held);
    assert_eq!(first_walker(&run).feet, sunk_to);
}

#[test]
fn a_vent_under_a_ceiling_keeps_a_walker_aloft() {
    let run = run_for(600, &level_in(World::Lava, &["####", "..^.", ">.^E", "####"]));
    assert_eq!(first_walker(&run).doing, Doing::Rising);
    assert_eq!(run.outcome(), Undecided);
}

/// Returns a level whose walker faces a deep drift, with one stone wall to shade it.
fn drift_level(lantern: Vec2, wall: [Vec2; 2]) -> Value {
    let rows = [
        "............",
        "..dddddddddd",
        "..dddddddddd",
        "..dddddddddd",
        ">.dddddddddE",
        "############",
    ];
    let mut level = level_in(World::Winter, &rows);
    level["lantern"] = json!(lantern);
    level["blockers"] = json!([{"kind": "stone", "points": wall}]);
    level
}

/// Returns a level whose drift is lit, and so solid, only under a line that rises at `slope`.
fn drift_cut_at(slope: f32) -> Value {
    let foot_of_line = vec2(3.0, 5.0);
    let uphill = vec2(1.0, -slope).normalize();
    let lantern = foot_of_line - uphill * 10.0;
    let wall_start = foot_of_line - uphill * 8.0;
    let wall_end = wall_start - uphill.perp() * 500.0;
    drift_level(lantern, [wall_start, wall_end])
}

#[test]
fn a_gentle_edge_is_a_ramp() {
    for slope in [0.5, 1.0] {
        let run = run_for(120, &drift_cut_at(slope));
        assert_near(first_walker(&run).feet, vec2(5.5, 5.0 - 2.5 * slope), 0.02);
    }
}

#[test]
fn a_steep_edge_is_a_wall() {
    let run = run_for(90, &drift_cut_at(4.0));
    assert!(first_walker(&run).facing < 0.0);
    assert!(first_walker(&run).feet.y > 4.9);
}

#[test]
fn a_rising_edge_is_a_lift() {
    let level = drift_level(vec2(-20.0, 5.0), [vec2(-10.0, 5.0), vec2(-10.0, -90.0)]);
    let mut run = run_for(60, &level);

    // The beam's edge pivots on the foot of the wall, so lowering the lantern raises it.
    run.play(150, |run| aim_at(-20.0, 5.0 + (run.tick() - 60) as f32 * 0.02));

    let walker = first_walker(&run);
    assert_eq!(walker.doing, Doing::Walking);
    assert!(walker.feet.y < 2.5, "{walker:?}");
}

#[test]
fn the_lantern_keeps_to_its_speed_and_its_field() {
    let mut level = level_in(World::Winter, &[">#E", "###"]);
    level["lantern"] = json!([0, 0]);
    let mut run = run_for(0, &level);

    run.play(30, |_| aim_at(500.0, 0.0));
    assert_near(run.state().lantern, vec2(10.0, 0.0), 1e-3);

    run.play(600, |_| None);
    assert_eq!(run.state().lantern, vec2(99.0, 0.0));
}

/// Plays on to a tick, with a different input before every tick.
fn sweep_lantern_until(tick: u32, run: &mut Run<Puzzle>) {
    run.play(tick, |run| aim_at(run.tick() as f32 / 9.0, -20.0));
}

#[test]
fn a_rewind_leaves_the_run_as_if_the_rest_had_not_been_played() {
    let level = level_in(World::Winter, &[">...#E", "######"]);
    let mut rewound = run_for(0, &level);

    for (until, back) in [(500, 1), (520, 280), (400, 333), (700, 100)] {
        sweep_lantern_until(until, &mut rewound);
        rewound.rewind(back);

        let mut straight = run_for(0, &level);
        sweep_lantern_until(until - back, &mut straight);

        assert_eq!(rewound.hash(), straight.hash());
        assert_eq!(rewound.inputs().len(), straight.inputs().len());
    }
}

/// Checks where a motion has taken the point `[3, 1]` after 0, 2, 4, 6 and 8 seconds.
#[track_caller]
fn assert_moves_through(motion: Value, expected: [[i32; 2]; 5]) {
    let blocker = json!({"kind": "stone", "points": [[3, 1], [9, 9]], "motion": motion});
    let blocker: Blocker = serde_json::from_value(blocker).unwrap();

    for (index, expected) in expected.into_iter().enumerate() {
        let found = blocker.points_at(2.0 * index as f32).next().unwrap();
        assert_near(found, IVec2::from(expected).as_vec2(), 1e-4);
    }
}

#[test]
fn a_blocker_slides_out_and_back_swings_or_goes_round() {
    let slide = json!({"period": 8, "slide": [4, 0]});
    assert_moves_through(slide, [[3, 1], [5, 1], [7, 1], [5, 1], [3, 1]]);

    let swing = json!({"period": 8, "turn": 180, "about": [1, 1]});
    assert_moves_through(swing, [[3, 1], [1, 3], [-1, 1], [1, 3], [3, 1]]);

    let whole_turn = json!({"period": 8, "turn": -360, "about": [1, 1]});
    assert_moves_through(whole_turn, [[3, 1], [1, -1], [-1, 1], [1, 3], [3, 1]]);
}

#[test]
fn a_moving_shadow_starts_with_the_walkers_and_takes_the_floor_with_it() {
    for (period, outcome) in [(600, Won), (6, Lost)] {
        let motion = json!({"period": period, "slide": [-90, 0]});
        let mut level = level_in(World::Winter, &[">......E", "#rrrrrr#"]);
        level["blockers"] =
            json!([{"kind": "stone", "points": [[-9, -5], [9, -5]], "motion": motion}]);

        let mut run = open(&level);
        run.play(600, |_| None);
        run.apply(Input::Start);
        run.play(1000, |_| None);

        assert_eq!(run.outcome(), outcome);
        assert_eq!(run.state().clock, run.tick() - 600);
    }
}

fn outcome_with_crystal(world: World, floor: &str, crystal: Value) -> Outcome {
    let mut level = level_in(world, &[">....E", floor]);
    level["crystals"] = json!([crystal]);
    run_for(300, &level).outcome()
}

#[test]
fn a_crystal_opens_its_gate_only_under_its_own_world() {
    for own_world in World::ALL {
        for world in World::ALL {
            let crystal = json!({"at": [20, 0], "world": own_world, "gate": [2, 0, 2, 1]});
            let expected = if world == own_world { Won } else { Undecided };
            assert_eq!(outcome_with_crystal(world, "######", crystal), expected);
        }
    }
}

#[test]
fn a_crystal_raises_its_bridge_only_under_its_own_world() {
    for own_world in World::ALL {
        for world in World::ALL {
            let crystal = json!({"at": [20, 0], "world": own_world, "bridge": [2, 1, 2, 1]});
            let expected = if world == own_world { Won } else { Lost };
            assert_eq!(outcome_with_crystal(world, "##..##", crystal), expected);
        }
    }
}

#[test]
fn a_level_names_the_worlds_in_lower_case() {
    assert_eq!(json!(World::ALL), json!(["water", "lava", "winter"]));
}

#[test]
fn a_spark_makes_no_hole_in_what_it_lies_in() {
    let run = open(&level_in(World::Winter, &[">.^.E", "#.*.#", "~*~^#", "#*#^#"]));
    let puzzle = run.rules();
    let under_sparks: Vec<Tile> = puzzle.sparks.iter().map(|&cell| puzzle.tiles[cell]).collect();
    assert_eq!(under_sparks, [Tile::Air, Tile::Pool, Tile::Air]);
}
