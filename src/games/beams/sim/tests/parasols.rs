//! Plays tiny levels in which a walker carries a parasol.

use super::*;

/// Returns a winter level whose lantern is so far above that each shadow falls straight down. A
/// walker carries a parasol, which starts between the two values of `span`.
fn level_with_parasol(rows: &[&str], kind: &str, walker: usize, span: [f32; 2]) -> Value {
    let mut level = level_in(World::Winter, rows);
    let points = span.map(|x| [x, -1.0]);
    level["lantern"] = json!([0, -99]);
    level["blockers"] = json!([{"kind": kind, "points": points, "carried_by": walker}]);
    level
}

fn parasol_of(run: &Run<Puzzle>) -> Option<Vec<Vec2>> {
    run.rules().light(run.state()).points_of(&run.rules().blockers[0])
}

#[test]
fn a_parasol_carries_its_world_along() {
    for (kind, floor) in [("stone", "#rrrrrr#"), ("ember", "#bbbbbb#")] {
        let mut level = level_with_parasol(&[">......E", floor], kind, 1, [-0.5, 1.5]);
        assert_eq!(run_for(300, &level).outcome(), Won);

        level["blockers"][0]["carried_by"] = Value::Null;
        assert_eq!(run_for(300, &level).outcome(), Lost);
    }
}

#[test]
fn a_parasol_falls_with_its_walker_and_does_not_turn_with_it() {
    let level = level_with_parasol(&[">..#E", "#..##", "#####"], "stone", 1, [1.0, 3.0]);
    let run = run_for(70, &level);
    let walker = &run.state().walkers[0];
    assert_eq!(walker.facing, -1.0);

    let points = parasol_of(&run).unwrap();
    assert_near(points[0], vec2(walker.feet.x + 0.5, 0.0), 0.01);
    assert_near(points[1], vec2(walker.feet.x + 2.5, 0.0), 0.01);
}

#[test]
fn a_parasol_shades_another_walker_until_its_own_is_home() {
    for (top_row, outcome) in [(">.......E", Won), (">...E....", Lost)] {
        let rows = [top_row, "#########", ">......E.", "#rrrrrr##"];
        let run = run_for(300, &level_with_parasol(&rows, "stone", 1, [-0.5, 1.5]));
        assert_eq!(run.outcome(), outcome);
        assert_eq!(parasol_of(&run), None);
    }
}

#[test]
fn a_motion_is_added_to_the_walkers_own() {
    let mut level = level_with_parasol(&[">.......E", "#########"], "stone", 1, [0.0, 1.0]);
    level["blockers"][0]["motion"] = json!({"period": 4, "slide": [0, -3]});
    assert_near(parasol_of(&run_for(120, &level)).unwrap()[0], vec2(5.0, -4.0), 0.01);
}

#[test]
fn a_frame_between_two_ticks_shows_the_parasol_between_them() {
    let level = level_with_parasol(&[">.......E", "#########"], "stone", 1, [0.0, 1.0]);
    let before = run_for(0, &level);
    let now = run_for(24, &level);
    let light = now.rules().light_between(before.state(), now.state(), 0.5);
    assert_near(light.points_of(&now.rules().blockers[0]).unwrap()[0], vec2(0.5, -1.0), 0.01);
}
