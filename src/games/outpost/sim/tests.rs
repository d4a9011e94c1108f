use super::*;
use crate::kit::game::stage;
use crate::kit::sim::Run;
use serde_json::json;

/// One fight against enemies that stand 10 m ahead, each at its own x.
fn start(enemies: &[(&str, f32)]) -> Run<Mission> {
    let enemies: Vec<_> =
        enemies.iter().map(|(kind, x)| json!({"kind": kind, "at": [x, -10]})).collect();
    let fights = json!([{"covers": [[-3, 0], [0, 0], [3, 0]], "enemies": enemies}]);
    let level = json!({"format": 1, "game": "outpost", "arena": "", "ammo": 40, "grenades": 1, "medkits": 1, "fights": fights});
    let mut run = Run::new(stage(level.to_string().as_bytes(), Setup::default()).unwrap());
    run.play(3, |_| None);
    run
}

/// Steps until `done`, which must come within a minute, and returns what happened meanwhile.
fn until(run: &mut Run<Mission>, done: impl Fn(&State) -> bool) -> Vec<Event> {
    assert!((0..3600).any(|_| (run.step(), done(run.state())).1), "it never happened");
    std::mem::take(&mut run.events)
}

fn through_one_attack(run: &mut Run<Mission>, answer: Input) {
    until(run, |state| state.foes()[0].tactic == Tactic::Warn && state.foes()[0].timer < 0.2);
    run.apply(answer);
    until(run, |state| state.foes()[0].tactic == Tactic::Hide && state.grenades.is_empty());
}

fn unhurt(run: &Run<Mission>) -> bool {
    run.state().soldier.health == run.rules().tuning.health
}

#[test]
fn he_fires_and_reloads_by_himself_until_the_target_dies_and_then_ducks() {
    let mut run = start(&[("rifleman", 0.0), ("grenadier", 30.0)]);
    run.apply(Input::Select(0));
    until(&mut run, |state| state.soldier.act == Act::Reload);
    until(&mut run, |state| state.foes()[0].is_dead());
    until(&mut run, |state| state.soldier.act == Act::Duck);
    assert_eq!(
        (run.state().soldier.target, run.state().soldier.rounds()),
        (None, run.rules().tuning.pistol.magazine)
    );
    assert_eq!(run.state().foes()[1].health, run.rules().tuning.grenadier.health);
}

#[test]
fn ducking_after_each_shot_fires_no_faster() {
    let mut run = start(&[("heavy", 0.0)]);
    let mut shots = Vec::new();
    for rounds in [8, 7, 6] {
        run.apply(Input::Select(0));
        until(&mut run, |state| state.soldier.rounds() == rounds);
        shots.push(run.tick());
        run.apply(Input::Duck);
        run.step();
    }
    assert!(shots[2] - shots[0] >= 47, "{shots:?}");
}

#[test]
fn ducking_spends_the_cover_and_standing_spends_health() {
    let (mut ducked, mut stood) = (start(&[("rifleman", 0.0)]), start(&[("rifleman", 0.0)]));
    through_one_attack(&mut ducked, Input::Duck);
    through_one_attack(&mut stood, Input::Select(0));
    let tuning = &ducked.rules().tuning;
    assert!(unhurt(&ducked) && !unhurt(&stood));
    assert_eq!(
        ducked.state().covers[0][1],
        tuning.cover - tuning.rifleman.damage * tuning.rifleman.shots as f32
    );
}

#[test]
fn a_roll_beats_a_laser_and_a_grenade_and_cannot_be_repeated_at_once() {
    let mut lasered = start(&[("heavy", 0.0)]);
    lasered.apply(Input::Select(0));
    through_one_attack(&mut lasered, Input::Roll(0));
    assert!(unhurt(&lasered) && lasered.state().soldier.at == vec2(-3.0, 0.0));

    for (answer, escapes) in [(Input::Duck, false), (Input::Roll(2), true)] {
        let mut run = start(&[("grenadier", 0.0)]);
        until(&mut run, |state| !state.grenades.is_empty());
        run.apply(answer);
        until(&mut run, |state| state.soldier.act != Act::Roll);
        run.apply(Input::Roll(1));
        assert_eq!(run.events, [Event::Refused]);
        until(&mut run, |state| state.grenades.is_empty());
        assert_eq!(unhurt(&run), escapes);
    }
}

#[test]
fn the_machine_gun_pierces_armour_and_runs_dry() {
    let mut run = start(&[("heavy", 0.0), ("heavy", 2.0)]);
    let blunted = |events: Vec<Event>| {
        events.iter().any(|event| matches!(event, Event::Hurt { blunted: true, .. }))
    };
    run.apply(Input::Select(0));
    assert!(blunted(until(&mut run, |state| state.soldier.rounds() == 6)));
    run.apply(Input::Swap);
    assert!(!blunted(until(&mut run, |state| state.soldier.rounds() == 10)));
    run.apply(Input::Select(1));
    until(&mut run, |state| state.soldier.weapon == Weapon::Pistol);
    assert!(!run.state().soldier.can_swap());
}

#[test]
fn a_hidden_enemy_can_be_flanked_or_blown_out_of_cover() {
    let mut run = start(&[("rifleman", 3.0), ("rifleman", -9.0)]);
    let covered = |run: &Run<Mission>, x| run.state().foes()[0].is_covered_from(vec2(x, 0.0));
    assert!(covered(&run, 0.0) && !covered(&run, -3.0));
    run.apply(Input::throw_at(vec2(3.0, -7.5)));
    until(&mut run, |state| state.grenades.is_empty());
    let ([near, far], full) =
        (run.state().foes().as_array().unwrap(), run.rules().tuning.rifleman.health);
    assert!(near.cover == 0.0 && near.health < full && !near.is_dead() && far.health == full);
    run.apply(Input::throw_at(vec2(3.0, -10.0)));
    assert_eq!(run.events, [Event::Refused], "he had only one");
}

#[test]
fn at_most_two_attack_at_once_and_doing_nothing_loses() {
    let mut run = start(&[("rifleman", 0.0); 6]);
    run.play(36_000, |run| {
        assert!(run.state().foes().iter().filter(|enemy| enemy.is_attacking()).count() <= 2);
        None
    });
    assert_eq!(run.outcome(), Outcome::Lost);
}
