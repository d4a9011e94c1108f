//! Tests of whole missions.

use super::*;
use crate::games::outpost::bot;
use crate::kit::game::Source;
use crate::kit::sim::Replay;
use glam::IVec2;
use proptest::prelude::*;

/// Every warning must last at least this many seconds.
const LEAST_WARNING: f32 = 1.2;

fn shipped_missions() -> Vec<String> {
    let listings = Source::list("outpost").unwrap();
    assert!(!listings.is_empty());
    listings.into_iter().map(|listing| listing.id).collect()
}

fn open_shipped(id: &str, loadout: Loadout) -> Run<Mission> {
    Run::new(stage(&Source::find(id).unwrap().bytes, loadout).unwrap())
}

#[test]
fn a_fight_with_a_limit_is_lost_when_it_runs_out() {
    let mut level = level(&[("rifleman", 0.0)]);
    level["fights"][0]["limit"] = json!(2);
    let mut run = open(&level, Weapon::MachineGun);
    run.play(600, |_| None);
    assert_eq!(run.outcome(), Outcome::Lost);
    assert!(is_unhurt(&run));
    assert!(run.tick().abs_diff(2 * TICKS_PER_SECOND) <= 1);
}

/// `idle_at` holds, for each enemy, the latest time at which it was neither warning nor attacking.
fn assert_attacks_are_fair(state: &State, idle_at: &mut [f32]) {
    let attackers = state.foes().iter().filter(|enemy| enemy.is_attacking());
    assert!(attackers.count() <= 2);

    for (index, enemy) in state.targets() {
        if !enemy.is_attacking() {
            idle_at[index] = state.time;
            continue;
        }
        if enemy.tactic != Tactic::Warn {
            assert!(state.time - idle_at[index] >= LEAST_WARNING);
        }
        let mut covers = 0..state.covers[state.fight].len();
        let has_way_out =
            covers.any(|cover| enemy.aimed_cover.abs_diff(cover) == 1 && !enemy.threatens(cover));
        assert!(has_way_out);
    }
}

/// The soldier runs from place to place, and must pass no cover nearer than this many metres.
const CLEARANCE: f32 = 0.9;

fn assert_runs_clear_of_covers(mission: &Mission, state: &State) {
    if state.soldier.act != Act::Run {
        return;
    }
    for fight in &mission.level.fights[state.fight - 1..=state.fight] {
        for &place in &fight.covers {
            let cover = fight.soldier_cover_at(place);
            assert!(
                cover.distance(state.soldier.at) > CLEARANCE,
                "he ran into the cover at {cover}"
            );
        }
    }
}

#[test]
fn in_every_mission_warnings_are_fair_and_the_way_on_is_clear() {
    for id in shipped_missions() {
        let mut played = open_shipped(&id, Loadout::default());
        bot::soldier(&mut played, None);

        // The bot's play is gone through again, a tick at a time.
        let mut playback = Replay::of(&played, None).playback();
        let mut run = Run::new(played.stage.clone());
        let mut idle_at = [0.0; 64];
        while playback.step(&mut run) {
            assert_attacks_are_fair(run.state(), &mut idle_at);
            assert_runs_clear_of_covers(run.rules(), run.state());
        }
        assert_eq!(run.outcome(), Outcome::Won, "{id}");

        let phase_ends = run.events.iter().filter(|event| matches!(event, Event::PhaseEnded(_)));
        let has_boss = run.rules().level.kinds().iter().any(|kind| kind.is_boss());
        assert_eq!(phase_ends.count() >= 2, has_boss, "{id}");
    }
}

/// Makes points that are near the soldier, and points that are as far as a number can go.
fn any_point() -> impl Strategy<Value = IVec2> {
    prop_oneof![-300..300, any::<i32>()].prop_map(|x| IVec2::new(x, x / -2))
}

fn any_input() -> impl Strategy<Value = Input> {
    prop_oneof![
        (0..12_usize).prop_map(Input::Select),
        (0..3_usize).prop_map(Input::Lamp),
        (0..5_usize).prop_map(Input::Roll),
        any_point().prop_map(Input::Fire),
        any_point().prop_map(Input::Throw),
        prop::sample::select(vec![Input::Duck, Input::Swap, Input::Heal, Input::Roll(usize::MAX)]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn no_run_of_inputs_breaks_a_mission(
        id in prop::sample::select(shipped_missions()),
        weapon in prop::sample::select(&Weapon::HEAVY[..]),
        inputs in prop::collection::vec((0..40_u32, any_input()), 400),
    ) {
        let mut run = open_shipped(&id, Loadout { weapon: Some(weapon), ..Loadout::default() });
        for (wait, input) in inputs {
            run.apply(input);
            run.play(run.tick() + wait, |_| None);

            let state = run.state();
            let soldier = &state.soldier;
            let tuning = &run.rules().tuning;
            prop_assert!((0.0..=tuning.health).contains(&soldier.health));
            prop_assert!(soldier.rounds() <= tuning.weapon(soldier.weapon).magazine);
            prop_assert!(soldier.at.is_finite());
            prop_assert!(state.grenades.iter().all(|grenade| grenade.to.is_finite()));
            prop_assert!(soldier.target.is_none_or(|index| state.foes()[index].is_present()));
            prop_assert!(soldier.lamp_target.is_none_or(|lamp| run.rules().can_shoot_lamp(state, lamp)));
            prop_assert!(soldier.target.is_none() || soldier.lamp_target.is_none());
        }
    }
}
