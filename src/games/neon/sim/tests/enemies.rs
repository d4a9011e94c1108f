//! Tests of where each breed goes, and what it does there.

use super::*;

#[test]
fn routes_go_diagonally_and_cut_no_corners() {
    let length = |rows: &[&str]| start(rows, Breed::Racer, 1).rules().route_lengths()[0];
    assert_eq!(length(&["S..", "..B"]), 1.0 + 2_f64.sqrt());
    assert_eq!(length(&["S1.", "..B"]), 3.0);
    assert_eq!(length(&["S B", "..."]), 4.0);
}

#[test]
fn a_kill_pays_its_bounty() {
    let mut run = start(&["S.....B."], Breed::Racer, 1);
    stack(&mut run, 7, 0, &[Kind::Cube, Kind::Gun, Kind::Gun]);
    let gold_before = run.state().gold;
    play_wave(&mut run);

    let tuning = &run.rules().tuning;
    assert_eq!(run.outcome(), Outcome::Won);
    assert_eq!(run.state().gold, gold_before + tuning.racer.bounty);
    assert_eq!(run.state().health, tuning.ball_health);
}

#[test]
fn an_enemy_that_gets_through_hurts_the_ball() {
    let mut run = start(&["S.....B."], Breed::Racer, 1);
    play_wave(&mut run);

    let tuning = &run.rules().tuning;
    assert_eq!(run.outcome(), Outcome::Won);
    assert_eq!(run.state().health, tuning.ball_health - tuning.racer.harm);
}

#[test]
fn stars_go_by_the_health_that_is_left() {
    let stars_after_hits = |racers: u32| {
        let mut run = start(&["S.B"], Breed::Racer, racers);
        play_wave(&mut run);
        run.rules().stars(run.state())
    };
    assert_eq!(stars_after_hits(2), 3);
    assert_eq!(stars_after_hits(3), 2);
    assert_eq!(stars_after_hits(10), 2);
    assert_eq!(stars_after_hits(11), 1);
}

#[test]
fn each_breed_meets_a_wall_with_a_gap_in_its_own_way() {
    for breed in Breed::ALL {
        let mut run = start(&["S.....B", ".......", ".......", "......."], breed, 1);
        for y in 0..3 {
            stack(&mut run, 3, y, &[Kind::Cube]);
        }

        let spawn = centre(IVec2::ZERO);
        let uses_gap = run.rules().route(run.state(), breed, spawn).any(|at| at.y > 3.0);
        assert_eq!(
            uses_gap,
            matches!(breed, Breed::Racer | Breed::Swarm | Breed::Shade),
            "{breed:?}"
        );

        let events = play_wave(&mut run);
        let broken = count(&events, |event| matches!(event, Event::Broke { .. }));
        let expected = match breed {
            Breed::Racer | Breed::Shade | Breed::Swarm | Breed::Climber | Breed::Flyer => 0,
            Breed::Bomber | Breed::Boss => 1,
            Breed::Wrecker => 3,
        };
        assert_eq!(broken, expected, "{breed:?}");
        assert_eq!(events.contains(&Event::BallHit), breed != Breed::Bomber, "{breed:?}");
    }
}

/// Returns the ticks that one enemy takes to reach the ball, with some cubes on the third cell.
fn ticks_to_ball(rows: &[&str], breed: Breed, cubes: usize) -> u32 {
    let mut run = start(rows, breed, 1);
    stack(&mut run, 2, 0, &vec![Kind::Cube; cubes]);
    play_wave(&mut run);
    run.tick()
}

#[test]
fn height_delays_a_climber() {
    let over = |cubes| ticks_to_ball(&["S...B"], Breed::Climber, cubes);
    assert!(over(1) > over(0) + 30);
    assert!(over(4) > over(1) + 30);
}

#[test]
fn only_a_flyer_crosses_the_void() {
    let straight = |breed| ticks_to_ball(&["S...B"], breed, 0);
    let by_chasm = |breed| ticks_to_ball(&["S   B", ".   .", ".   .", "....."], breed, 0);
    assert_eq!(by_chasm(Breed::Flyer), straight(Breed::Flyer));
    assert!(by_chasm(Breed::Climber) > 2 * straight(Breed::Climber));
}

#[test]
fn a_boss_leaves_a_swarm() {
    let mut run = start(&["S.........B."], Breed::Boss, 1);
    stack(&mut run, 11, 0, &[Kind::Gun; 6]);
    run.apply(Input::Wave);

    step_until(&mut run, |event| matches!(event, Event::Killed { breed: Breed::Boss, .. }));
    assert_eq!(run.state().enemies.len() as u32, run.rules().tuning.brood);
}

#[test]
fn a_sealed_ball_is_chewed_open_at_the_cheapest_place() {
    let mut run = start(&["S....B", "......"], Breed::Racer, 1);
    stack(&mut run, 3, 0, &[Kind::Cube; 2]);
    stack(&mut run, 3, 1, &[Kind::Cube]);

    assert!(play_wave(&mut run).contains(&Event::BallHit));
    assert_eq!(stack_sizes(&run, 0)[3], 2);
    assert_eq!(stack_sizes(&run, 1)[3], 0);
}

#[test]
fn opening_two_gaps_in_turn_cannot_keep_a_wave_going() {
    let rows = ["S.1..", "..1..", ".....", "..1..", "..1.B", "..1..", "....."];
    let mut run = start(&rows, Breed::Racer, 3);
    run.apply(Input::Wave);

    let mut row_to_open = 2;
    let mut row_to_shut = 6;
    for _ in 0..2000 {
        run.apply(Input::Sell(slot(2, row_to_open, 0)));
        stack(&mut run, 2, row_to_shut, &[Kind::Cube]);
        step_for(&mut run, 45);
        std::mem::swap(&mut row_to_open, &mut row_to_shut);
    }
    assert_eq!(run.outcome(), Outcome::Won);
}
