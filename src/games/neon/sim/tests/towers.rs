//! Tests of what towers can hit, and of what their shots do.

use super::*;

/// Returns whether a new tower that faces west could hit an enemy at a point.
fn covers(run: &Run<Defence>, slot: Slot, kind: Kind, breed: Breed, at: Vec2) -> bool {
    let reach = run.rules().reach(slot, Design::new(kind, Heading::W)).unwrap();
    run.rules().covers_point(run.state(), &reach, breed, at)
}

fn is_hurt(event: &Event) -> bool {
    matches!(event, Event::Hurt { .. })
}

#[test]
fn a_gun_covers_its_wedge_and_sees_further_and_over_walls_from_higher_up() {
    let mut run = start(&["S........B", "..........", ".........."], Breed::Racer, 1);
    let gun_covers = |run: &Run<Defence>, height: usize, at: Vec2| {
        covers(run, slot(8, 1, height), Kind::Gun, Breed::Racer, at)
    };

    // The gun is at x = 8.5. It reaches four cells from the floor, and six from two levels up.
    assert!(gun_covers(&run, 0, vec2(4.6, 1.5)));
    assert!(!gun_covers(&run, 0, vec2(4.4, 1.5)));
    assert!(gun_covers(&run, 2, vec2(2.6, 1.5)));
    assert!(!gun_covers(&run, 2, vec2(2.4, 1.5)));

    // These points are just inside the wedge, just outside it, and behind the gun.
    assert!(gun_covers(&run, 0, vec2(5.5, 2.7)));
    assert!(!gun_covers(&run, 0, vec2(5.5, 2.8)));
    assert!(!gun_covers(&run, 0, vec2(9.5, 1.5)));

    stack(&mut run, 8, 1, &[Kind::Cube; 3]);
    assert!(gun_covers(&run, 1, vec2(5.5, 1.5)), "its own column never blocks it");

    stack(&mut run, 7, 1, &[Kind::Cube]);
    assert!(!gun_covers(&run, 0, vec2(5.5, 1.5)));
    assert!(gun_covers(&run, 2, vec2(5.5, 1.5)));
}

#[test]
fn each_of_these_towers_has_its_own_shape_of_fire() {
    use Kind::{Chill, Flak, Gun, Lance, Mortar, Pulse};

    let rows = ["S........B", "..........", "......1...", "..........", ".........."];
    let run = start(&rows, Breed::Racer, 1);
    let able_to_hit = |breed, at| {
        let mut kinds = vec![Gun, Lance, Pulse, Chill, Mortar, Flak];
        kinds.retain(|&kind| covers(&run, slot(7, 1, 0), kind, breed, at));
        kinds
    };

    let ahead = vec2(4.5, 1.5);
    let aside = vec2(4.5, 0.5);
    let close_behind = vec2(8.5, 1.5);
    let behind_rock = vec2(4.5, 3.5);
    assert_eq!(able_to_hit(Breed::Racer, ahead), [Gun, Lance, Mortar]);
    assert_eq!(able_to_hit(Breed::Racer, aside), [Gun, Mortar]);
    assert_eq!(able_to_hit(Breed::Racer, close_behind), [Pulse, Chill]);
    assert_eq!(able_to_hit(Breed::Racer, behind_rock), [Mortar]);
    assert_eq!(able_to_hit(Breed::Flyer, ahead), [Gun, Flak]);
    assert_eq!(able_to_hit(Breed::Flyer, close_behind), [Chill, Flak]);
}

#[test]
fn every_tower_in_the_list_fires_and_its_prey_feels_it() {
    for tower in TOWERS {
        let breed = if tower.prey == Prey::Flyers { Breed::Flyer } else { Breed::Racer };
        let mut unguarded = start(&["S........B", ".........."], breed, 10);
        play_wave(&mut unguarded);

        let mut run = start(&["S........B", ".........."], breed, 10);
        stack(&mut run, 5, 1, &[tower.kind]);
        run.apply(Input::Turn(slot(5, 1, 0), Heading::Nw));
        let events = play_wave(&mut run);

        let shots = count(&events, |event| matches!(event, Event::Fired { .. }));
        assert!(shots > 0, "{} never fired", tower.name);
        if tower.effect == Effect::Slows {
            assert!(run.tick() > unguarded.tick(), "{} slowed nothing", tower.name);
        } else {
            assert!(count(&events, is_hurt) > 0, "{} hurt nothing", tower.name);
        }
    }
}

#[test]
fn one_shot_of_a_lance_a_pulse_or_a_mortar_hurts_many_and_a_guns_one() {
    let most_hurt_at_once = |kind, x, y| {
        let mut run = start(&["S......B..", ".........."], Breed::Swarm, 20);
        stack(&mut run, x, y, &[kind]);
        run.apply(Input::Wave);

        let mut most = 0;
        while run.state().in_wave() && !run.is_over() {
            run.events.clear();
            run.step();
            most = most.max(count(&run.events, is_hurt));
        }
        most
    };
    assert_eq!(most_hurt_at_once(Kind::Gun, 9, 0), 1);
    assert!(most_hurt_at_once(Kind::Lance, 9, 0) > 1);
    assert!(most_hurt_at_once(Kind::Pulse, 4, 1) > 1);
    assert!(most_hurt_at_once(Kind::Mortar, 8, 1) > 1);
}

#[test]
fn armour_stops_a_share_of_all_but_a_lance() {
    for kind in [Kind::Gun, Kind::Lance] {
        let mut run = start(&["S...B."], Breed::Boss, 1);
        stack(&mut run, 5, 0, &[kind]);
        run.apply(Input::Wave);
        step_until(&mut run, is_hurt);

        let tuning = &run.rules().tuning;
        let damage = tuning.boss.health - run.state().enemies[0].health;
        let share = damage / tuning.towers[&kind].power[0];
        let expected = if kind == Kind::Lance { 1.0 } else { 1.0 - tuning.boss.armour };
        assert!((share - expected).abs() < 1e-3, "{kind:?}: {share}");
    }
}

#[test]
fn a_chill_slows_and_a_second_adds_nothing() {
    let ticks_past = |chills: usize| {
        let mut run = start(&["S.......B", "........."], Breed::Racer, 1);
        stack(&mut run, 4, 1, &vec![Kind::Chill; chills]);
        play_wave(&mut run);
        run.tick() as f32
    };
    assert!(ticks_past(1) > 1.25 * ticks_past(0));
    // The second stands higher, so it reaches a little further.
    assert!(ticks_past(2) < 1.08 * ticks_past(1));
}

#[test]
fn a_rate_of_fire_keeps_its_remainder() {
    let mut run = start_with_tuning(&["S.B."], one_wave(Breed::Boss, 1), |tuning| {
        let gun = tuning.towers.get_mut(&Kind::Gun).unwrap();
        // This is 6.6 ticks.
        gun.reload = 0.11;
        gun.power = [0.0; GRADES];
        tuning.boss.speed = 0.0;
    });
    stack(&mut run, 3, 0, &[Kind::Gun]);
    run.apply(Input::Wave);
    step_for(&mut run, 6600);

    let shots = count(&run.events, |event| matches!(event, Event::Fired { .. }));
    assert!(shots.abs_diff(1000) <= 1, "{shots} shots");
}
