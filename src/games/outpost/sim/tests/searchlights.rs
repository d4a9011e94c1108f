//! Tests of searchlights.

use super::*;

fn level_with(searchlight: Value) -> Value {
    let mut level = level(&[("heavy", 0.0), ("heavy", 7.0)]);
    level["fights"][0]["searchlight"] = searchlight;
    level
}

/// Starts a fight under a searchlight, against two enemies that never attack.
fn under(searchlight: Value) -> Run<Mission> {
    open_calm(&level_with(searchlight))
}

fn open_calm(level: &Value) -> Run<Mission> {
    let mut tuning = shipped_tuning();
    for kind in ["heavy", "warden"] {
        tuning[kind]["hide"] = json!([1000, 1000]);
    }
    open_tuned(level, tuning).unwrap()
}

fn lamp_on_route(route: &[usize]) -> Value {
    json!({"at": [0, 4.7, -11], "route": route})
}

fn wait(run: &mut Run<Mission>, seconds: f32) {
    for _tick in 0..(seconds / DT).round() as u32 {
        run.step();
    }
}

fn beam(run: &Run<Mission>) -> Beam {
    run.rules().beams(run.state())[0]
}

fn tip_lamp(run: &mut Run<Mission>) -> Vec<Event> {
    run.apply(Input::Lamp(0));
    until(run, |state| state.lamps[0].phase == BeamPhase::Tipped)
}

#[test]
fn two_lights_go_to_and_fro_from_opposite_ends() {
    let mut run = under(json!([{"at": [-3, 4.7, -11]}, {"at": [4, 4.7, -11]}]));
    let period = run.rules().tuning.searchlight().period;
    for covers in [[0, 2], [1, 1], [2, 0], [1, 1], [0, 2]] {
        let lamps = &run.state().lamps;
        assert_eq!([lamps[0].cover, lamps[1].cover], covers);
        wait(&mut run, period);
    }
}

#[test]
fn a_light_shows_where_it_will_go_and_so_marks_that_cover() {
    let mut run = under(lamp_on_route(&[0, 1]));
    assert_eq!(beam(&run).next_spot, None);
    assert!(!run.rules().is_marked(run.state(), 1));

    until(&mut run, |state| state.lamps[0].next_cover.is_some());
    assert_eq!(beam(&run).next_spot, Some(Vec2::ZERO));
    assert!(run.rules().is_marked(run.state(), 1));

    run.apply(Input::Select(0));
    let shown_at = run.state().time;
    until(&mut run, |state| state.soldier.harm > 0.0);
    assert!(run.state().time - shown_at > 2.0);
}

#[test]
fn a_light_that_hunts_goes_to_his_cover() {
    let mut run = under(json!({"at": [0, 4.7, -11], "hunts": true}));
    run.apply(Input::Roll(2));
    until(&mut run, |state| state.lamps[0].cover != 0);
    assert_eq!(run.state().lamps[0].cover, 2);
}

#[test]
fn a_lamp_travels_against_its_spot_and_neither_ever_jumps() {
    let mut run = under(lamp_on_route(&[0, 2]));
    let mut before = beam(&run);
    assert!(before.spot.x < 0.0 && before.lamp.x > 2.0);

    for tick in 0..30 * TICKS_PER_SECOND {
        if tick == 3 * TICKS_PER_SECOND {
            run.apply(Input::Lamp(0));
        }
        run.step();
        let now = beam(&run);
        assert!(now.spot.distance(before.spot) < 1.0, "tick {tick}");
        assert!(now.lamp.distance(before.lamp) < 0.3, "tick {tick}");
        assert!(now.spot.x * now.lamp.x <= 0.0, "tick {tick}");
        before = now;
    }
    assert!(run.events.contains(&Event::LampRelit(0)));
}

#[test]
fn standing_in_the_light_burns_after_a_moment_and_ducking_does_not() {
    let mut run = under(lamp_on_route(&[1]));
    let tuning = run.rules().tuning.searchlight().clone();
    wait(&mut run, 5.0);
    run.apply(Input::Select(0));
    wait(&mut run, tuning.grace - 0.1);
    assert!(is_unhurt(&run));
    assert!(beam(&run).glare > 0.5);

    wait(&mut run, 2.0);
    assert!(run.events.contains(&Event::Burnt(0)));
    assert_eq!(run.state().soldier.harm, 2.0 * tuning.burn * run.rules().danger);

    run.apply(Input::Duck);
    run.events.clear();
    wait(&mut run, 5.0);
    assert!(!run.events.contains(&Event::Burnt(0)));
    assert_eq!(beam(&run).glare, 0.0);
}

#[test]
fn a_broken_cover_gives_no_shade() {
    let mut level = level_with(lamp_on_route(&[1]));
    level["fights"][0]["cover_share"] = json!(0);
    let mut run = open_calm(&level);
    wait(&mut run, 1.0);
    assert!(!is_unhurt(&run));
}

/// Returns the damage of the next shot that hits an enemy.
fn next_wound(run: &mut Run<Mission>, index: usize) -> f32 {
    let before = run.state().foes()[index].health;
    run.apply(Input::Select(index));
    until(run, |state| state.foes()[index].health < before);
    before - run.state().foes()[index].health
}

#[test]
fn a_tipped_lamp_doubles_the_damage_to_those_below_it_alone() {
    let mut run = under(lamp_on_route(&[0]));
    let usual = next_wound(&mut run, 0);
    let events = tip_lamp(&mut run);
    assert!(events.contains(&Event::LampTipped(0)));
    assert!(!run.state().soldier.has_target());

    assert!((next_wound(&mut run, 0) - 2.0 * usual).abs() < 0.01);
    assert!(!run.rules().is_lit(run.state(), &run.state().foes()[1]));

    run.apply(Input::Duck);
    until(&mut run, |state| state.lamps[0].phase == BeamPhase::Shuttered);
    assert!((next_wound(&mut run, 0) - usual).abs() < 0.01);
}

#[test]
fn a_lamp_is_never_a_kill_and_comes_back_tougher() {
    let mut run = under(lamp_on_route(&[0]));
    let first_health = run.state().lamps[0].health;
    tip_lamp(&mut run);
    run.apply(Input::Lamp(0));
    assert_eq!(run.events, [Event::Refused]);
    assert!(!run.rules().is_marked(run.state(), 0));

    until(&mut run, |state| state.lamps[0].phase == BeamPhase::Sweeping);
    assert!(run.state().lamps[0].health > first_health);
    assert_eq!(beam(&run).health_share, Some(1.0));
    assert_eq!(run.state().targets().count(), 2);
}

#[test]
fn the_sniper_rifle_needs_no_scope_for_a_lamp() {
    let mut run = open(&level_with(lamp_on_route(&[0])), Weapon::SniperRifle);
    run.apply(Input::Swap);
    let rounds = run.state().soldier.heavy_rounds();
    tip_lamp(&mut run);
    assert_eq!(run.state().soldier.heavy_rounds(), rounds - 1);
}

#[test]
fn an_armoured_lamp_and_one_that_is_not_there_cannot_be_shot() {
    let mut run = under(json!({"at": [0, 4.7, -11], "armoured": true}));
    run.apply(Input::Lamp(0));
    run.apply(Input::Lamp(1));
    assert_eq!(run.events, [Event::Refused, Event::Refused]);
    assert_eq!(beam(&run).health_share, None);
}

#[test]
fn a_carried_lamp_is_dark_until_its_boss_has_come() {
    let mut level = level(&[("heavy", -6.0), ("warden", 2.0)]);
    level["fights"][0]["enemies"][1]["after_kills"] = json!(1);
    level["fights"][0]["enemies"][1]["or_after"] = json!(10);
    level["fights"][0]["searchlight"] = json!({"carried_by": 1});
    let mut run = open_calm(&level);

    until(&mut run, |state| state.lamps[0].phase == BeamPhase::Sweeping);
    let boss = &run.state().foes()[1];
    assert!(boss.is_present());
    assert!(beam(&run).is_carried);
    assert!(beam(&run).lamp.y > boss.bulk().y);
    assert_eq!(beam(&run).lamp.z, boss.at.y);
}

#[test]
fn a_searchlight_that_makes_no_sense_is_refused() {
    let lamp = json!({"at": [0, 4.7, -11]});
    for (searchlight, words) in [
        (json!({}), "either `at` or `carried_by`"),
        (json!({"at": [0, 4.7, -11], "carried_by": 0}), "and not both"),
        (json!({"at": [0, 4.7, -11], "hunt": true}), "hunt"),
        (json!({"carried_by": 0}), "is no boss"),
        (json!({"carried_by": 2}), "carried_by is 2"),
        (lamp_on_route(&[3]), "a cover on its route is 3"),
        (lamp_on_route(&[0; 17]), "the length of its route"),
        (json!({"at": [0, 1, -11]}), "must hover"),
        (json!({"at": [0, 9, -11]}), "above the screen"),
        (json!({"at": [0, 4.7, 3]}), "ahead of the covers"),
        (json!({"at": [9, 4.7, -11]}), "out of sight"),
        (json!({"at": [0, 3, -11]}), "overlap enemies[0]"),
        (json!([lamp, lamp]), "two lamps would overlap"),
        (json!([lamp, lamp, lamp]), "the number of searchlights"),
    ] {
        let fault = fault_in(&level_with(searchlight));
        assert!(fault.contains("searchlight") && fault.contains(words), "{fault}");
    }
}

#[test]
fn a_searchlight_needs_numbers_that_make_sense() {
    let level = level_with(lamp_on_route(&[0]));
    let missing = open_without(&level, "searchlight").err().unwrap();
    assert!(missing.is_within("tuning.searchlight"), "{missing}");

    for key in ["period", "travel", "radius", "grace", "health"] {
        let mut tuning = shipped_tuning();
        tuning["searchlight"][key] = json!(0);
        assert!(open_tuned(&level, tuning).is_err(), "{key}");
    }
}
