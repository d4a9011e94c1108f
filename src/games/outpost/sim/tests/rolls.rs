//! Tests of the earned roll, and of the roll that a tuning without it has.

use super::*;

fn until_warning(run: &mut Run<Mission>, seconds_left: f32) {
    until(run, |state| {
        let enemy = &state.foes()[0];
        enemy.tactic == Tactic::Warn && enemy.timer < seconds_left
    });
}

fn start_with_old_roll(enemies: &[(&str, f32)]) -> Run<Mission> {
    open_without(&level(enemies), "earned_roll").unwrap()
}

#[test]
fn a_laser_and_a_ring_mark_a_cover_and_a_burst_does_not() {
    for (kind, marks) in [("heavy", true), ("sniper", true), ("rusher", true), ("shield", false)] {
        let mut run = start(&[(kind, 0.0)]);
        assert!(!run.rules().is_marked(run.state(), 1), "{kind}");
        until_warning(&mut run, 1.0);
        assert_eq!(run.rules().is_marked(run.state(), 1), marks, "{kind}");
        assert!(!run.rules().is_marked(run.state(), 0), "{kind}");
    }

    let mut run = start(&[("grenadier", 0.0)]);
    until(&mut run, |state| !state.grenades.is_empty());
    assert!(run.rules().is_marked(run.state(), 1));
}

#[test]
fn a_roll_from_a_marked_cover_is_a_feat_and_reloads() {
    let mut run = start(&[("heavy", 0.0)]);
    run.apply(Input::Select(0));
    until_warning(&mut run, 1.0);
    let magazine = run.rules().tuning.pistol.magazine;
    assert!(run.state().soldier.rounds() < magazine);

    run.apply(Input::Roll(0));
    assert_eq!(run.events, [Event::Evaded]);
    assert!(run.state().soldier.is_in_earned_roll());
    assert_eq!(run.state().soldier.rounds(), magazine);
    until(&mut run, |state| state.soldier.act != Act::Roll);
    assert!(!run.state().soldier.is_in_earned_roll());
}

#[test]
fn any_other_roll_is_slower_and_reloads_nothing() {
    let mut run = start(&[("shield", 0.0)]);
    run.apply(Input::Select(0));
    until(&mut run, |state| state.soldier.act == Act::Reload);
    run.apply(Input::Roll(0));
    assert_eq!(run.events, []);
    assert_eq!(run.state().soldier.rounds(), 0);
    assert!(run.state().soldier.timer > run.rules().tuning.roll);
}

/// Rolls into the start of a burst, and returns whether that hurt before the roll was over.
fn is_hit_while_rolling(mut run: Run<Mission>) -> bool {
    until_warning(&mut run, 0.05);
    run.apply(Input::Roll(0));
    until(&mut run, |state| state.soldier.timer < 0.05);
    !is_unhurt(&run)
}

#[test]
fn a_burst_hits_a_roll_in_the_open_and_no_other() {
    assert!(is_hit_while_rolling(start(&[("shield", 0.0)])));
    assert!(!is_hit_while_rolling(start_with_old_roll(&[("shield", 0.0)])));

    let mut searched = level(&[("shield", 0.0)]);
    searched["fights"][0]["searchlight"] = json!({"at": [0, 4.7, -11], "route": [1]});
    assert!(!is_hit_while_rolling(open(&searched, Weapon::MachineGun)));
}

#[test]
fn without_the_key_any_roll_finishes_a_reload() {
    let mut run = start_with_old_roll(&[("shield", 0.0)]);
    run.apply(Input::Select(0));
    until(&mut run, |state| state.soldier.act == Act::Reload);
    run.apply(Input::Roll(0));
    assert_eq!(run.state().soldier.rounds(), run.rules().tuning.pistol.magazine);
    assert_eq!(run.state().soldier.timer, run.rules().tuning.roll);
    assert!(!run.state().soldier.is_in_earned_roll());
}
