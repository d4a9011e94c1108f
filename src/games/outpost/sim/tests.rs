use super::*;
use crate::games::outpost::bot;
use crate::kit::game::{Source, stage};
use crate::kit::sim::Run;
use proptest::prelude::*;
use serde_json::{Value, json};

/// One fight against enemies that stand 10 m ahead, each at its own x.
fn level(enemies: &[(&str, f32)]) -> Value {
    let enemies: Vec<_> =
        enemies.iter().map(|(kind, x)| json!({"kind": kind, "at": [x, -10]})).collect();
    let fights = json!([{"covers": [[-3, 0], [0, 0], [3, 0]], "enemies": enemies}]);
    json!({"format": 1, "game": "outpost", "arena": "", "magazines": 1, "grenades": 1, "medkits": 1, "fights": fights})
}

fn open(level: &Value, weapon: Weapon) -> Run<Mission> {
    let loadout = Loadout { weapon: Some(weapon), ..Loadout::default() };
    Run::new(stage(level.to_string().as_bytes(), loadout).unwrap())
}

fn start(enemies: &[(&str, f32)]) -> Run<Mission> {
    open(&level(enemies), Weapon::MachineGun)
}

fn armed(weapon: Weapon, enemies: &[(&str, f32)]) -> Run<Mission> {
    let mut run = open(&level(enemies), weapon);
    run.apply(Input::Swap);
    until(&mut run, |state| state.soldier.act == Act::Duck);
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
    run.state().soldier.harm == 0.0
}

/// What each enemy has lost.
fn wounds(run: &Run<Mission>) -> Vec<f32> {
    let lost = |enemy: &Enemy| run.rules().tuning.enemy(enemy.kind).health - enemy.health;
    run.state().foes().iter().map(lost).collect()
}

#[test]
fn he_fires_and_reloads_by_himself_until_the_target_dies_and_then_ducks() {
    let mut run = start(&[("medic", 0.0), ("medic", 7.0), ("shield", -4.0)]);
    run.apply(Input::Select(2));
    until(&mut run, |state| state.soldier.act == Act::Reload);
    until(&mut run, |state| state.soldier.act == Act::Aim);
    run.apply(Input::Select(0));
    until(&mut run, |state| state.foes()[0].is_dead());
    until(&mut run, |state| state.soldier.act == Act::Duck);
    let soldier = &run.state().soldier;
    assert_eq!((soldier.target, soldier.rounds()), (None, run.rules().tuning.pistol.magazine));
    assert_eq!(wounds(&run)[1], 0.0);
}

#[test]
fn a_roll_finishes_a_reload() {
    let mut run = start(&[("heavy", 0.0)]);
    run.apply(Input::Select(0));
    until(&mut run, |state| state.soldier.act == Act::Reload);
    run.apply(Input::Roll(0));
    assert_eq!(run.state().soldier.rounds(), run.rules().tuning.pistol.magazine);
}

#[test]
fn even_after_a_long_roll_there_is_time_to_escape_the_next_warning() {
    let mut run = start(&[("rifleman", 0.0)]);
    run.apply(Input::Roll(0));
    until(&mut run, |state| state.soldier.winded == 0.0);
    run.apply(Input::Roll(2));
    for attack in [Attack::Sweep, Attack::Snipe, Attack::Charge] {
        assert!(run.state().soldier.winded < run.rules().tuning.attack(attack).warning);
    }
}

#[test]
fn ducking_after_each_shot_fires_no_faster() {
    let (mut run, mut shots) = (start(&[("heavy", 0.0)]), Vec::new());
    let pistol = run.rules().tuning.pistol.clone();
    for fired in 1..=3 {
        run.apply(Input::Select(0));
        until(&mut run, |state| state.soldier.rounds() == pistol.magazine - fired);
        shots.push(run.state().time);
        run.apply(Input::Duck);
        run.step();
    }
    assert!(shots[2] - shots[0] >= 2.0 * (pistol.interval - DT), "{shots:?}");
}

#[test]
fn ducking_spends_the_cover_and_standing_spends_health() {
    let (mut ducked, mut stood) = (start(&[("shield", 0.0)]), start(&[("shield", 0.0)]));
    through_one_attack(&mut ducked, Input::Duck);
    through_one_attack(&mut stood, Input::Select(0));
    assert!(unhurt(&ducked) && !unhurt(&stood));
    let (whole, burst) = (ducked.rules().tuning.cover, ducked.rules().tuning.attack(Attack::Burst));
    assert_eq!(ducked.state().covers[0][1], whole - burst.damage * burst.shots as f32);
}

#[test]
fn a_broken_cover_stops_nothing() {
    let mut run = start(&[("heavy", 0.0)]);
    let events = until(&mut run, |state| state.covers[0][1] == 0.0);
    assert!(
        unhurt(&run) && events.contains(&Event::Broke(Guard::Cover, cover_at(Vec2::ZERO, true)))
    );
    until(&mut run, |state| state.soldier.harm > 0.0);
}

#[test]
fn a_roll_beats_each_attack_that_cover_does_not_and_cannot_be_repeated_at_once() {
    for kind in ["sniper", "rusher"] {
        for (answer, escapes) in [(Input::Duck, false), (Input::Roll(0), true)] {
            let mut run = start(&[(kind, 0.0)]);
            through_one_attack(&mut run, answer);
            assert_eq!(unhurt(&run), escapes, "{kind}");
        }
    }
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
    let blunted = |mut run: Run<Mission>| {
        run.apply(Input::Select(0));
        let events = until(&mut run, |state| state.foes()[0].shaken > 0.0);
        events.iter().any(|event| matches!(event, Event::Hurt { wound: Wound::Blunted, .. }))
    };
    assert!(blunted(start(&[("heavy", 0.0)])));
    assert!(!blunted(armed(Weapon::MachineGun, &[("heavy", 0.0)])));

    let mut run = armed(Weapon::MachineGun, &[("overseer", 0.0)]);
    run.apply(Input::Select(0));
    until(&mut run, |state| state.soldier.weapon == Weapon::Pistol);
    assert!(!run.state().soldier.can_swap());
}

#[test]
fn the_shotgun_catches_those_beside_its_target_and_breaks_a_shield() {
    let mut run = armed(Weapon::Shotgun, &[("heavy", 0.0), ("heavy", 2.6), ("heavy", -6.0)]);
    run.apply(Input::Select(0));
    until(&mut run, |state| state.foes()[0].shaken > 0.0);
    let wounds = wounds(&run);
    assert!(wounds[0] > wounds[1] && wounds[1] > 0.0 && wounds[2] == 0.0, "{wounds:?}");

    let [shotgun, machine_gun] = [Weapon::Shotgun, Weapon::MachineGun].map(|weapon| {
        let mut run = armed(weapon, &[("shield", 0.0)]);
        run.apply(Input::Select(0));
        run.play(110, |_| None);
        run.state().foes()[0].has(Guard::Shield)
    });
    assert!(!shotgun && machine_gun);
}

#[test]
fn the_sniper_rifle_fires_only_when_told_and_just_where_it_is_aimed() {
    let shot = |aim: fn(&Enemy) -> Vec2| {
        let mut run = armed(Weapon::SniperRifle, &[("heavy", 0.0)]);
        let full = run.state().soldier.rounds();
        run.apply(Input::Select(0));
        run.play(40, |_| None);
        assert_eq!((run.state().soldier.scoped(), run.state().soldier.rounds()), (Some(0), full));
        run.apply(Input::fire_at(aim(&run.state().foes()[0])));
        until(&mut run, |state| state.soldier.rounds() < full);
        wounds(&run)[0]
    };
    assert_eq!(shot(|_| vec2(1.0, 1.0)), 0.0);
    let body = shot(|_| vec2(0.0, 1.0));
    assert!(body > 0.0 && shot(Enemy::weak_spot) > 2.0 * body);
}

#[test]
fn a_hidden_enemy_can_be_flanked_or_blown_out_of_cover() {
    let mut run = start(&[("rifleman", 3.0), ("rifleman", -7.0)]);
    let covered = |x| run.state().foes()[0].guard_against(vec2(x, 0.0)).is_some();
    assert!(covered(0.0) && !covered(-3.0));
    run.apply(Input::throw_at(vec2(3.0, -7.0)));
    until(&mut run, |state| state.grenades.is_empty());
    assert!(!run.state().foes()[0].has(Guard::Cover) && run.state().foes()[1].has(Guard::Cover));
    assert!(wounds(&run)[0] > 0.0 && wounds(&run)[1] == 0.0);
    run.apply(Input::throw_at(vec2(3.0, -10.0)));
    assert_eq!(run.events, [Event::Refused], "he had only one");
}

#[test]
fn enough_damage_during_a_warning_breaks_the_attack() {
    let mut run = start(&[("sniper", 0.0)]);
    until(&mut run, |state| state.foes()[0].tactic == Tactic::Warn);
    run.apply(Input::Select(0));
    let events = until(&mut run, |state| state.foes()[0].tactic != Tactic::Warn);
    assert!(events.contains(&Event::Staggered(Who::Enemy(0, 0))) && unhurt(&run));
}

#[test]
fn a_medic_undoes_the_pistols_work_until_it_is_dead() {
    let mut run = start(&[("heavy", 0.0), ("medic", 4.0)]);
    run.apply(Input::Select(0));
    run.play(150, |_| None);
    run.apply(Input::Select(1));
    until(&mut run, |state| state.foes()[1].is_dead());
    assert_eq!(wounds(&run)[0], 0.0);
}

#[test]
fn a_fight_with_a_limit_is_lost_when_it_runs_out() {
    let mut level = level(&[("rifleman", 0.0)]);
    level["fights"][0]["limit"] = json!(2);
    let mut run = open(&level, Weapon::MachineGun);
    run.play(600, |_| None);
    assert!(run.outcome() == Outcome::Lost && unhurt(&run) && run.tick().abs_diff(120) <= 1);
}

#[test]
fn one_that_would_stand_behind_another_waits_for_it_to_fall() {
    let mut run = start(&[("medic", 0.0), ("rifleman", 0.3)]);
    run.apply(Input::Select(0));
    until(&mut run, |state| state.foes()[1].tactic != Tactic::Wait);
    assert!(run.state().foes()[0].is_dead());
}

/// Each tick of the bot's play of each mission, with what happened in it.
#[test]
fn in_every_mission_warnings_are_long_few_and_can_be_escaped() {
    for mission in Source::list("outpost").unwrap() {
        let source = Source::find(&mission.id).unwrap();
        let mut played = Run::new(stage(&source.bytes, Loadout::default()).unwrap());
        bot::soldier(&mut played, None);
        let (mut run, mut inputs) =
            (Run::new(played.stage.clone()), played.inputs().iter().peekable());
        let (mut began, mut phases) = ([0.0; 64], 0);
        while run.outcome() == Outcome::Undecided {
            inputs.next_if(|it| it.0 == run.tick()).into_iter().for_each(|it| run.apply(it.1));
            run.step();
            let state = run.state();
            assert!(state.foes().iter().filter(|enemy| enemy.is_attacking()).count() <= 2);
            for (index, enemy) in state.targets() {
                match enemy.tactic {
                    Tactic::Warn => {}
                    Tactic::Attack(_) => assert!(state.time - began[index] >= 1.2),
                    _ => began[index] = state.time,
                }
                let way_out = |cover| enemy.mark.abs_diff(cover) == 1 && !enemy.threatens(cover);
                assert!(!enemy.is_attacking() || (0..state.covers[state.fight].len()).any(way_out));
            }
            phases += run.events.drain(..).filter(|it| matches!(it, Event::PhaseEnded(_))).count();
        }
        assert_eq!(run.outcome(), Outcome::Won, "{}", mission.id);
        let has_boss = run.rules().level.kinds().into_iter().any(|kind| kind.is_boss());
        assert_eq!(phases >= 2, has_boss);
    }
}

fn any_input() -> impl Strategy<Value = Input> {
    let point = || prop_oneof![-300..300, any::<i32>()].prop_map(|x| IVec2::new(x, x / -2));
    prop_oneof![
        (0..12_usize).prop_map(Input::Select),
        (0..5_usize).prop_map(Input::Roll),
        point().prop_map(Input::Fire),
        point().prop_map(Input::Throw),
        prop::sample::select(vec![Input::Duck, Input::Swap, Input::Heal, Input::Roll(usize::MAX)]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn no_run_of_inputs_breaks_a_mission(
        mission in 0..12_usize,
        weapon in prop::sample::select(&Weapon::HEAVY[..]),
        inputs in prop::collection::vec((0..40_u32, any_input()), 400),
    ) {
        let source = Source::find(&Source::list("outpost").unwrap()[mission].id).unwrap();
        let mut run = open(&serde_json::from_slice(&source.bytes).unwrap(), weapon);
        for (wait, input) in inputs {
            run.apply(input);
            run.play(run.tick() + wait, |_| None);
            let (soldier, mission) = (&run.state().soldier, run.rules());
            prop_assert!((0.0..=mission.tuning.health).contains(&soldier.health));
            prop_assert!(soldier.rounds() <= mission.tuning.weapon(soldier.weapon).magazine);
            prop_assert!(soldier.at.is_finite() && run.state().grenades.iter().all(|it| it.to.is_finite()));
            prop_assert!(soldier.target.is_none_or(|index| run.state().foes()[index].is_present()));
        }
    }
}
