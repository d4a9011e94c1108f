//! Tests of headings and ledges.

use super::*;
use crate::games::outpost::bot;
use crate::games::outpost::level::Heading;

/// Gives a level's first fight a heading, and turns its places to match.
fn turn(level: &mut Value, degrees: f32) {
    let turned = |place: &Value| {
        let local = serde_json::from_value(place.clone()).unwrap();
        json!(Heading(degrees).to_world(local))
    };
    let fight = &mut level["fights"][0];
    fight["heading"] = json!(degrees);
    for cover in fight["covers"].as_array_mut().unwrap() {
        *cover = turned(cover);
    }
    for enemy in fight["enemies"].as_array_mut().unwrap() {
        enemy["at"] = turned(&enemy["at"]);
    }
}

fn with_ledge(enemies: &[(&str, f32)], height: f32) -> Value {
    let mut level = level(enemies);
    level["fights"][0]["enemies"][0]["ledge"] = json!(height);
    level
}

#[test]
fn a_positive_heading_turns_to_the_right() {
    let mut level = level(&[("rifleman", 0.0)]);
    turn(&mut level, 25.0);
    let run = open(&level, Weapon::MachineGun);
    let fight = run.rules().fight(run.state());
    assert!(fight.forward().abs_diff_eq(vec2(0.423, -0.906), 0.001));
    assert!(fight.right().abs_diff_eq(vec2(0.906, 0.423), 0.001));
}

#[test]
fn a_fight_plays_the_same_however_it_is_turned() {
    let play = |degrees| {
        let mut level =
            level(&[("rifleman", -5.0), ("rusher", -2.0), ("shield", 1.0), ("rifleman", 4.0)]);
        level["grenades"] = json!(0);
        level["magazines"] = json!(3);
        turn(&mut level, degrees);
        let mut run = open(&level, Weapon::Shotgun);
        bot::soldier(&mut run, None);
        assert_eq!(run.outcome(), Outcome::Won);
        run.inputs().to_vec()
    };
    assert_eq!(play(25.0), play(0.0));
    assert_eq!(play(-25.0), play(0.0));
}

#[test]
fn what_is_in_sight_turns_with_the_heading() {
    let mut level = level(&[("rifleman", -7.0)]);
    open(&level, Weapon::MachineGun);
    level["fights"][0]["heading"] = json!(20);
    assert!(fault_in(&level).contains("m to the right"));
    level["fights"][0]["heading"] = json!(26);
    assert!(fault_in(&level).contains("the heading is 26"));
}

#[test]
fn one_on_a_ledge_cannot_be_flanked() {
    let run = open(&with_ledge(&[("rifleman", 3.0)], 2.0), Weapon::MachineGun);
    let enemy = &run.state().foes()[0];
    assert_eq!(enemy.height(), 2.0);
    assert_eq!(enemy.guard_against(vec2(-3.0, 0.0)), Some(Guard::Cover));
}

#[test]
fn a_shotguns_spread_does_not_reach_a_ledge() {
    let mut run = open(&with_ledge(&[("heavy", 2.6), ("heavy", 0.0)], 1.0), Weapon::Shotgun);
    run.apply(Input::Swap);
    run.apply(Input::Select(1));
    until(&mut run, |state| state.foes()[1].shaken > 0.0);
    assert_eq!(wound(&run, 0), 0.0);
}

#[test]
fn one_may_stand_behind_another_if_its_ledge_lifts_it_clear() {
    for (height, comes) in [(0.5, false), (3.0, true)] {
        let mut level = with_ledge(&[("sniper", 0.0), ("rifleman", 0.0)], height);
        level["fights"][0]["enemies"][0]["at"] = json!([-0.5, -20]);
        let run = open(&level, Weapon::MachineGun);
        assert_eq!(run.state().foes()[1].has_come(), comes, "{height}");
    }
}

#[test]
fn a_ledge_that_makes_no_sense_is_refused() {
    assert!(fault_in(&with_ledge(&[("rifleman", 0.0)], 3.5)).contains("the ledge is 3.5"));
    assert!(fault_in(&with_ledge(&[("rusher", 0.0)], 1.0)).contains("one that charges"));
    assert!(fault_in(&with_ledge(&[("overseer", 0.0)], 3.0)).contains("above the screen"));

    let mut level = with_ledge(&[("rifleman", 0.0)], 1.0);
    level["fights"][0]["enemies"][0]["from"] = json!([9, -10]);
    assert!(fault_in(&level).contains("cannot run onto a ledge"));
}
