use super::*;
use crate::kit::sim::Difficulty;

#[test]
fn routes_go_diagonally_and_cut_no_corners() {
    let length = |rows: &[&str]| start(rows, Breed::Racer, 1).rules().route_lengths()[0];
    assert_eq!(length(&["S..", "..B"]), 1.0 + 2_f64.sqrt());
    assert_eq!(length(&["S1.", "..B"]), 3.0);
    assert_eq!(length(&["S B", "..."]), 4.0);
}

#[test]
fn a_kill_pays_and_a_leak_hurts() {
    let [mut guarded, mut open] = [(); 2].map(|()| start(&["S.....B."], Breed::Racer, 1));
    stack(&mut guarded, 7, 0, &[Kind::Cube, Kind::Gun, Kind::Gun]);
    let gold = guarded.state().gold;
    for run in [&mut guarded, &mut open] {
        wave(run);
        assert_eq!(run.outcome(), Outcome::Won);
    }
    let tuning = &open.rules().tuning;
    assert_eq!(
        (guarded.state().gold - gold, guarded.state().health),
        (tuning.racer.bounty, tuning.ball_health)
    );
    assert_eq!(open.state().health, tuning.ball_health - tuning.racer.harm);
}

#[test]
fn stars_go_by_the_health_that_is_left() {
    let stars = [2, 3, 10, 11].map(|racers| {
        let mut run = start(&["S.B"], Breed::Racer, racers);
        wave(&mut run);
        run.rules().stars(run.state())
    });
    assert_eq!(stars, [3, 2, 2, 1]);
}

#[test]
fn each_breed_meets_a_wall_with_a_gap_in_its_own_way() {
    for breed in Breed::ALL {
        let mut run = start(&["S.....B", ".......", ".......", "......."], breed, 1);
        (0..3).for_each(|y| stack(&mut run, 3, y, &[Kind::Cube]));
        let goes_round =
            run.rules().route(run.state(), breed, centre(IVec2::ZERO)).any(|at| at.y > 3.0);
        let events = wave(&mut run);
        let broken = count(&events, |event| matches!(event, Event::Broke { .. }));
        let expected = match breed {
            Breed::Racer | Breed::Swarm => (true, 0, true),
            Breed::Climber | Breed::Flyer => (false, 0, true),
            Breed::Wrecker => (false, 3, true),
            Breed::Bomber => (false, 1, false),
            Breed::Boss => (false, 1, true),
        };
        assert_eq!((goes_round, broken, events.contains(&Event::BallHit)), expected, "{breed:?}");
    }
}

#[test]
fn height_delays_a_climber_and_only_a_flyer_crosses_the_void() {
    let ticks = |rows: &[&str], breed, cubes: usize| {
        let mut run = start(rows, breed, 1);
        stack(&mut run, 2, 0, &vec![Kind::Cube; cubes]);
        wave(&mut run);
        run.tick()
    };
    assert!(
        [0, 1, 4]
            .map(|cubes| ticks(&["S...B"], Breed::Climber, cubes))
            .is_sorted_by(|a, b| a + 30 < *b)
    );
    let chasm = ["S   B", ".   .", ".   .", "....."];
    assert_eq!(ticks(&chasm, Breed::Flyer, 0), ticks(&["S...B"], Breed::Flyer, 0));
    assert!(ticks(&chasm, Breed::Climber, 0) > 2 * ticks(&["S...B"], Breed::Climber, 0));
}

#[test]
fn a_boss_leaves_a_swarm() {
    let mut run = start(&["S.........B."], Breed::Boss, 1);
    stack(&mut run, 11, 0, &[Kind::Gun; 6]);
    run.apply(Input::Wave);
    assert!(until(&mut run, |event| matches!(event, Event::Killed { breed: Breed::Boss, .. })));
    assert_eq!(run.state().enemies.len() as u32, run.rules().tuning.brood);
}

#[test]
fn a_sealed_ball_is_chewed_open_at_the_cheapest_place() {
    let mut run = start(&["S....B", "......"], Breed::Racer, 1);
    stack(&mut run, 3, 0, &[Kind::Cube; 2]);
    stack(&mut run, 3, 1, &[Kind::Cube]);
    assert!(wave(&mut run).contains(&Event::BallHit));
    assert_eq!((heights(&run, 0)[3], heights(&run, 1)[3]), (2, 0));
}

#[test]
fn opening_two_gaps_in_turn_cannot_keep_a_wave_going() {
    let mut run =
        start(&["S.1..", "..1..", ".....", "..1..", "..1.B", "..1..", "....."], Breed::Racer, 3);
    run.apply(Input::Wave);
    let gaps = [ivec2(2, 2), ivec2(2, 6)];
    for turn in 0..2000 {
        run.apply(Input::Sell(Slot { cell: gaps[turn % 2], index: 0 }));
        stack(&mut run, 2, gaps[1 - turn % 2].y, &[Kind::Cube]);
        (0..45).for_each(|_| run.step());
    }
    assert_eq!(run.outcome(), Outcome::Won);
}

#[test]
fn an_early_call_waits_for_the_last_wave_to_come_in_and_pays_only_on_kills() {
    let racers = json!([{"enemy": "racer", "count": 4}]);
    let mut run = level(&["S...........B."], json!([racers, racers]), Setup::default());
    stack(&mut run, 13, 0, &[Kind::Gun; 4]);
    let gold = run.state().gold;
    (0..2).for_each(|_| run.apply(Input::Wave));
    assert_eq!(run.events.last(), Some(&Event::Refused(Refusal::Wave)));
    while run.rules().early_bonus(run.state()).is_none() {
        run.step();
    }
    let bounty = 4 * run.rules().tuning.racer.bounty;
    assert_eq!(run.rules().early_bonus(run.state()), Some(bounty / 2));
    run.apply(Input::Wave);
    assert_eq!((run.state().wave, run.state().gold), (2, gold));
    wave(&mut run);
    assert_eq!((run.outcome(), run.state().gold), (Outcome::Won, gold + 2 * bounty + bounty / 2));
}

#[test]
fn a_group_comes_from_its_own_spawn_or_else_from_all_at_once() {
    let waves =
        json!([[{"enemy": "racer", "count": 3, "from": 2}], [{"enemy": "racer", "count": 4}]]);
    let run = level(&["S.B.S"], waves, Setup::default());
    assert_eq!(run.rules().fronts(1), [(Breed::Racer, ivec2(4, 0), 3)]);
    assert_eq!(run.rules().fronts(2), [0, 4].map(|x| (Breed::Racer, ivec2(x, 0), 2)));
}

#[test]
fn endless_waves_follow_the_seed_bring_every_breed_and_grow() {
    let endless = |seed| {
        let setup = Setup { endless: true, seed, difficulty: Difficulty::Normal };
        level(&["S.B.S"], json!([[{"enemy": "racer", "count": 1}]]), setup)
    };
    let waves =
        |seed| (1..40).flat_map(|wave| endless(seed).rules().fronts(wave)).collect::<Vec<_>>();
    assert!(waves(1) == waves(1) && waves(1) != waves(2));
    assert!(Breed::ALL.iter().all(|breed| waves(1).iter().any(|front| front.0 == *breed)));
    let health = |wave| endless(1).rules().health_in(wave, Breed::Racer);
    assert!(health(30) > 20.0 * health(1) && health(100_000).is_finite());
}
