//! Plays tiny levels that have havens.

use super::*;

#[test]
fn a_haven_lasts_only_if_the_walker_cannot_wander_out() {
    for (row, lasting) in [("#>..#E", Some(0)), ("#>...E", None)] {
        let mut level = level_in(World::Winter, &[row, "######"]);
        level["havens"] = json!([[[1, 0, 3, 1]]]);
        let run = run_for(10, &level);
        assert_eq!(run.rules().haven_of(run.state()), Some(0));
        assert_eq!(run.rules().lasting_haven_of(run.state()), lasting);
    }
}

#[test]
fn each_walker_must_be_in_its_own_area_or_at_home() {
    let left = [0, 0, 3, 1];
    let right = [4, 0, 3, 1];
    let mut level = level_in(World::Winter, &[">..#>.E", "#######"]);
    level["havens"] = json!([[left, right], [right, left], [left]]);

    for (ticks, haven) in [(10, 0), (120, 2)] {
        let run = run_for(ticks, &level);
        assert_eq!(run.rules().haven_of(run.state()), Some(haven));
    }
}

#[test]
fn a_run_that_is_lost_is_in_no_haven() {
    let mut level = level_in(World::Winter, &[">x.E", "####"]);
    level["havens"] = json!([[[0, 0, 3, 1]]]);
    let run = run_for(60, &level);
    assert_eq!(run.rules().haven_of(run.state()), None);
}

#[test]
fn havens_change_no_hash() {
    let mut level = level_in(World::Winter, &["#>..#E", "######"]);
    let without = run_for(200, &level).hash();
    level["havens"] = json!([[[1, 0, 3, 1]]]);
    assert_eq!(run_for(200, &level).hash(), without);
}
