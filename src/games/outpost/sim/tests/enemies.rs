//! Tests of what the enemies do, and of how they can be beaten.

use super::*;

#[test]
fn a_hidden_enemy_can_be_flanked() {
    let run = start(&[("rifleman", 3.0)]);
    let enemy = &run.state().foes()[0];
    assert_eq!(enemy.guard_against(vec2(0.0, 0.0)), Some(Guard::Cover));
    assert_eq!(enemy.guard_against(vec2(-3.0, 0.0)), None);
}

#[test]
fn a_grenade_blows_away_the_cover_of_those_that_it_reaches() {
    let mut run = start(&[("rifleman", 3.0), ("rifleman", -7.0)]);
    run.apply(Input::throw_at(vec2(3.0, -7.0)));
    until(&mut run, |state| state.grenades.is_empty());
    assert!(!run.state().foes()[0].has(Guard::Cover));
    assert!(wound(&run, 0) > 0.0);
    assert!(run.state().foes()[1].has(Guard::Cover));
    assert_eq!(wound(&run, 1), 0.0);

    run.apply(Input::throw_at(vec2(3.0, -10.0)));
    assert_eq!(run.events, [Event::Refused], "he had only one");
}

#[test]
fn enough_damage_during_a_warning_breaks_the_attack() {
    let mut run = start(&[("sniper", 0.0)]);
    until(&mut run, |state| state.foes()[0].tactic == Tactic::Warn);
    run.apply(Input::Select(0));
    let events = until(&mut run, |state| state.foes()[0].tactic != Tactic::Warn);
    assert!(events.contains(&Event::Staggered(run.state().who(0))));
    assert!(is_unhurt(&run));
}

#[test]
fn a_medic_undoes_the_pistols_work_until_it_is_dead() {
    let mut run = start(&[("heavy", 0.0), ("medic", 4.0)]);
    run.apply(Input::Select(0));
    run.play(150, |_| None);
    assert!(run.state().foes()[0].shaken > 0.0, "the heavy was never hit");

    run.apply(Input::Select(1));
    until(&mut run, |state| state.foes()[1].is_dead());
    assert_eq!(wound(&run, 0), 0.0);
}

#[test]
fn one_that_would_stand_behind_another_waits_for_it_to_fall() {
    let mut run = start(&[("medic", 0.0), ("rifleman", 0.3)]);
    run.apply(Input::Select(0));
    until(&mut run, |state| state.foes()[1].tactic != Tactic::Wait);
    assert!(run.state().foes()[0].is_dead());
}

/// Starts a fight against one enemy, with a tuning from which the medic has been taken out.
fn start_without_medic_in_tuning(kind: &str) -> Result<Run<Mission>, Fault> {
    open_without(&level(&[(kind, 0.0)]), "medic")
}

#[test]
fn a_tuning_that_is_older_than_an_enemy_plays_as_before() {
    let mut older = start_without_medic_in_tuning("rifleman").unwrap();
    let mut today = start(&[("rifleman", 0.0)]);
    older.play(600, |_| None);
    today.play(600, |_| None);
    assert_eq!(older.hash(), today.hash());
}

#[test]
fn a_mission_whose_enemy_has_no_numbers_is_refused() {
    let fault = start_without_medic_in_tuning("medic").err().unwrap();
    assert!(fault.is_within("tuning.medic"), "{fault}");
}
