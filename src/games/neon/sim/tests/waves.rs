//! Tests of calling waves, and of what they bring.

use super::*;

#[test]
fn an_early_call_waits_for_the_last_wave_to_come_in_and_pays_only_on_kills() {
    let racers = json!([{"enemy": "racer", "count": 4}]);
    let mut run = start_with_waves(&["S...........B."], json!([racers, racers]));
    stack(&mut run, 13, 0, &[Kind::Gun; 4]);
    let gold = run.state().gold;
    let wave_bounty = 4 * run.rules().tuning.racer.bounty;

    run.apply(Input::Wave);
    run.apply(Input::Wave);
    assert_eq!(run.events.last(), Some(&Event::Refused(Refusal::NoWave)));

    while !run.state().coming.is_empty() {
        run.step();
    }
    assert_eq!(run.rules().early_bonus(run.state()), Some(wave_bounty / 2));
    run.apply(Input::Wave);
    assert_eq!(run.state().wave, 2);
    assert_eq!(run.state().gold, gold);

    play_wave(&mut run);
    assert_eq!(run.outcome(), Outcome::Won);
    assert_eq!(run.state().gold, gold + 2 * wave_bounty + wave_bounty / 2);
}

#[test]
fn a_group_comes_from_its_own_spawn_or_else_from_all_at_once() {
    let from_second = json!([{"enemy": "racer", "count": 3, "from": 2}]);
    let from_all = json!([{"enemy": "racer", "count": 4}]);
    let run = start_with_waves(&["S.B.S"], json!([from_second, from_all]));

    let racers = |x, count| Front { breed: Breed::Racer, spawn: ivec2(x, 0), count };
    assert_eq!(run.rules().fronts(1), [racers(4, 3)]);
    assert_eq!(run.rules().fronts(2), [racers(0, 2), racers(4, 2)]);
}

/// Starts endless play on a map that has light.
fn endless(seed: u64) -> Run<Defence> {
    let setup = Setup { endless: true, seed, ..Setup::default() };
    start_with_setup(&["S.B.S"], one_wave(Breed::Shade, 1), setup)
}

/// Returns all the fronts of the first 39 waves of endless play.
fn endless_fronts(seed: u64) -> Vec<Front> {
    let run = endless(seed);
    (1..40).flat_map(|wave| run.rules().fronts(wave)).collect()
}

#[test]
fn endless_waves_follow_the_seed_and_bring_every_breed() {
    let fronts = endless_fronts(1);
    assert_eq!(fronts, endless_fronts(1));
    assert_ne!(fronts, endless_fronts(2));

    for breed in Breed::ALL {
        assert!(fronts.iter().any(|front| front.breed == breed), "{breed:?}");
    }
}

#[test]
fn the_warm_up_comes_from_one_spawn_and_only_puts_off_the_other_waves() {
    let with_warm_up = endless(1).rules().clone();
    let mut without = with_warm_up.clone();
    without.tuning.endless.warm_up = 0;
    let warm_up = with_warm_up.tuning.endless.warm_up;
    assert!(warm_up > 0);

    for wave in 1..=warm_up {
        let spawns: Vec<IVec2> =
            with_warm_up.fronts(wave).iter().map(|front| front.spawn).collect();
        assert_eq!(spawns, [ivec2(4, 0)]);
    }
    for wave in 1..20 {
        assert_eq!(json!(with_warm_up.groups(warm_up + wave)), json!(without.groups(wave)));
    }
}

#[test]
fn endless_play_without_light_brings_no_shades() {
    let setup = Setup { endless: true, ..Setup::default() };
    let run = start_with_setup(&["S.B.S"], one_wave(Breed::Racer, 1), setup);
    for wave in 1..100 {
        assert!(run.rules().groups(wave).iter().all(|group| group.enemy != Breed::Shade));
    }
}

#[test]
fn endless_enemies_grow_but_not_without_limit() {
    let run = endless(1);
    let health_in = |wave| run.rules().enemy_health(wave, Breed::Racer);
    assert!(health_in(30) > 20.0 * health_in(1));
    assert!(health_in(100_000).is_finite());
}
