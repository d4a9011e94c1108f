//! Tests of the soldier's moves and weapons.

use super::*;

#[test]
fn he_fires_and_reloads_by_himself_until_the_target_dies_and_then_ducks() {
    let mut run = start(&[("medic", 0.0), ("medic", 7.0), ("shield", -4.0)]);
    run.apply(Input::Select(2));
    until(&mut run, |state| state.soldier.act == Act::Reload);
    until(&mut run, |state| state.soldier.act == Act::Aim);

    run.apply(Input::Select(0));
    until(&mut run, |state| state.foes()[0].is_dead());
    until(&mut run, |state| state.soldier.act == Act::Duck);
    assert_eq!(run.state().soldier.target, None);
    assert_eq!(run.state().soldier.rounds(), run.rules().tuning.pistol.magazine);
    assert_eq!(wound(&run, 1), 0.0);
}

#[test]
fn even_after_a_long_roll_there_is_time_to_escape_the_next_warning() {
    let mut run = start(&[("rifleman", 0.0)]);
    run.apply(Input::Roll(0));
    until(&mut run, |state| state.soldier.winded == 0.0);

    run.apply(Input::Roll(2));
    assert_eq!(run.state().soldier.cover, 2);
    for attack in [Attack::Sweep, Attack::Snipe, Attack::Charge] {
        assert!(run.state().soldier.winded < run.rules().tuning.attack(attack).warning);
    }
}

#[test]
fn ducking_after_each_shot_fires_no_faster() {
    let mut run = start(&[("heavy", 0.0)]);
    let pistol = run.rules().tuning.pistol.clone();
    let mut times = Vec::new();
    for fired in 1..=3 {
        run.apply(Input::Select(0));
        until(&mut run, |state| state.soldier.rounds() == pistol.magazine - fired);
        times.push(run.state().time);
        run.apply(Input::Duck);
        run.step();
    }
    assert!(times[2] - times[0] >= 2.0 * (pistol.interval - DT), "{times:?}");
}

#[test]
fn ducking_spends_the_cover_and_standing_spends_health() {
    let mut ducked = start(&[("shield", 0.0)]);
    through_one_attack(&mut ducked, Input::Duck);
    assert!(is_unhurt(&ducked));
    let tuning = &ducked.rules().tuning;
    let burst = tuning.attack(Attack::Burst);
    assert_eq!(ducked.state().cover_strength(1), tuning.cover - burst.damage * burst.shots as f32);

    let mut stood = start(&[("shield", 0.0)]);
    through_one_attack(&mut stood, Input::Select(0));
    assert!(!is_unhurt(&stood));
}

#[test]
fn a_broken_cover_stops_nothing() {
    let mut run = start(&[("heavy", 0.0)]);
    let events = until(&mut run, |state| state.cover_strength(1) == 0.0);
    assert!(is_unhurt(&run));
    let cover = run.rules().fight(run.state()).soldier_cover_at(Vec2::ZERO);
    assert!(events.contains(&Event::Broke(Guard::Cover, cover)));
    until(&mut run, |state| state.soldier.harm > 0.0);
}

#[test]
fn a_roll_beats_a_snipe_and_a_charge_and_ducking_does_not() {
    for kind in ["sniper", "rusher"] {
        for (answer, escapes) in [(Input::Duck, false), (Input::Roll(0), true)] {
            let mut run = start(&[(kind, 0.0)]);
            through_one_attack(&mut run, answer);
            assert_eq!(is_unhurt(&run), escapes, "{kind}");
        }
    }
}

#[test]
fn a_roll_beats_a_grenade_and_cannot_be_repeated_at_once() {
    for (answer, escapes) in [(Input::Duck, false), (Input::Roll(2), true)] {
        let mut run = start(&[("grenadier", 0.0)]);
        until(&mut run, |state| !state.grenades.is_empty());
        run.apply(answer);
        until(&mut run, |state| state.soldier.act != Act::Roll);

        run.apply(Input::Roll(1));
        assert_eq!(run.events, [Event::Refused]);
        until(&mut run, |state| state.grenades.is_empty());
        assert_eq!(is_unhurt(&run), escapes);
    }
}

fn first_wound_is_blunted(mut run: Run<Mission>) -> bool {
    run.apply(Input::Select(0));
    let events = until(&mut run, |state| state.foes()[0].shaken > 0.0);
    events.iter().any(|event| matches!(event, Event::Hurt { wound: Wound::Blunted, .. }))
}

#[test]
fn the_machine_gun_pierces_armour_and_the_pistol_does_not() {
    assert!(first_wound_is_blunted(start(&[("heavy", 0.0)])));
    assert!(!first_wound_is_blunted(armed(Weapon::MachineGun, &[("heavy", 0.0)])));
}

#[test]
fn he_goes_back_to_the_pistol_when_the_heavy_weapon_runs_dry() {
    let mut run = armed(Weapon::MachineGun, &[("overseer", 0.0)]);
    run.apply(Input::Select(0));
    until(&mut run, |state| state.soldier.weapon == Weapon::Pistol);
    assert!(!run.state().soldier.can_swap());
}

#[test]
fn the_shotgun_catches_those_beside_its_target() {
    let mut run = armed(Weapon::Shotgun, &[("heavy", 0.0), ("heavy", 2.6), ("heavy", -6.0)]);
    run.apply(Input::Select(0));
    until(&mut run, |state| state.foes()[0].shaken > 0.0);
    assert!(wound(&run, 0) > wound(&run, 1));
    assert!(wound(&run, 1) > 0.0);
    assert_eq!(wound(&run, 2), 0.0);
}

#[test]
fn the_shotgun_breaks_a_shield_sooner_than_the_machine_gun() {
    for (weapon, shield_stands) in [(Weapon::Shotgun, false), (Weapon::MachineGun, true)] {
        let mut run = armed(weapon, &[("shield", 0.0)]);
        run.apply(Input::Select(0));
        run.play(110, |_| None);
        assert_eq!(run.state().foes()[0].has(Guard::Shield), shield_stands, "{weapon:?}");
    }
}

/// Returns the damage of one shot through the scope, after checking that it waited to be told.
fn sniped(aim_at: fn(&Enemy) -> Vec2) -> f32 {
    let mut run = armed(Weapon::SniperRifle, &[("heavy", 0.0)]);
    let full = run.state().soldier.rounds();
    run.apply(Input::Select(0));
    run.play(run.tick() + 40, |_| None);
    assert_eq!(run.state().soldier.scoped(), Some(0));
    assert_eq!(run.state().soldier.rounds(), full);

    run.apply(Input::fire_at(aim_at(&run.state().foes()[0])));
    until(&mut run, |state| state.soldier.rounds() < full);
    wound(&run, 0)
}

#[test]
fn the_sniper_rifle_fires_only_when_told_and_just_where_it_is_aimed() {
    let wide = sniped(|_| vec2(1.0, 1.0));
    let body = sniped(|_| vec2(0.0, 1.0));
    let weak_spot = sniped(Enemy::weak_spot);
    assert_eq!(wide, 0.0);
    assert!(body > 0.0);
    assert!(weak_spot > 2.0 * body);
}
