use super::*;

fn covers(run: &Run<Defence>, slot: Slot, kind: Kind, breed: Breed, [x, z]: [f32; 2]) -> bool {
    let reach = run.rules().reach(slot, Design { kind, heading: Heading::W, grade: 0 });
    run.rules().covers_point(run.state(), &reach, breed, Vec2::new(x, z))
}

#[test]
fn a_gun_covers_its_wedge_and_sees_further_and_over_walls_from_higher_up() {
    let mut run = start(&["S........B", "..........", ".........."], Breed::Racer, 1);
    let gun =
        |run: &_, index, x, z| covers(run, slot(8, 1, index), Kind::Gun, Breed::Racer, [x, z]);
    assert!(gun(&run, 0, 4.6, 1.5) && !gun(&run, 0, 4.4, 1.5));
    assert!(gun(&run, 2, 2.6, 1.5) && !gun(&run, 2, 2.4, 1.5));
    assert!(gun(&run, 0, 5.5, 2.7) && !gun(&run, 0, 5.5, 2.8) && !gun(&run, 0, 9.5, 1.5));
    stack(&mut run, 8, 1, &[Kind::Cube; 3]);
    assert!(gun(&run, 1, 5.5, 1.5), "its own column never blocks it");
    stack(&mut run, 7, 1, &[Kind::Cube]);
    assert!(!gun(&run, 0, 5.5, 1.5) && gun(&run, 2, 5.5, 1.5));
}

#[test]
fn each_tower_has_its_own_shape_of_fire() {
    let run = start(
        &["S........B", "..........", "......1...", "..........", ".........."],
        Breed::Racer,
        1,
    );
    let [ahead, aside, close, hidden] = [[4.5, 1.5], [4.5, 0.5], [8.5, 1.5], [4.5, 3.5]];
    let hits =
        |breed, at| Kind::TOWERS.map(|kind| u8::from(covers(&run, slot(7, 1, 0), kind, breed, at)));
    // Gun, lance, pulse, chill, mortar, flak.
    assert_eq!(hits(Breed::Racer, ahead), [1, 1, 0, 0, 1, 0]);
    assert_eq!(hits(Breed::Racer, aside), [1, 0, 0, 0, 1, 0]);
    assert_eq!(hits(Breed::Racer, close), [0, 0, 1, 1, 0, 0]);
    assert_eq!(hits(Breed::Racer, hidden), [0, 0, 0, 0, 1, 0]);
    assert_eq!(hits(Breed::Flyer, ahead), [1, 0, 0, 0, 0, 1]);
    assert_eq!(hits(Breed::Flyer, close), [0, 0, 0, 1, 0, 1]);
}

#[test]
fn one_shot_of_a_lance_a_pulse_or_a_mortar_hurts_many_and_a_guns_one() {
    for (kind, x, y) in
        [(Kind::Gun, 9, 0), (Kind::Lance, 9, 0), (Kind::Pulse, 4, 1), (Kind::Mortar, 8, 1)]
    {
        let mut run = start(&["S......B..", ".........."], Breed::Swarm, 20);
        stack(&mut run, x, y, &[kind]);
        run.apply(Input::Wave);
        let hurt = |_| {
            until(&mut run, |event| matches!(event, Event::Hurt { .. }));
            count(&run.events, |event| matches!(event, Event::Hurt { .. }))
        };
        let most = (0..3).map(hurt).max().unwrap();
        assert_eq!(most > 1, kind != Kind::Gun, "{kind:?} hurt {most}");
    }
}

#[test]
fn armour_stops_a_share_of_all_but_a_lance() {
    for kind in [Kind::Gun, Kind::Lance] {
        let mut run = start(&["S...B."], Breed::Boss, 1);
        stack(&mut run, 5, 0, &[kind]);
        run.apply(Input::Wave);
        until(&mut run, |event| matches!(event, Event::Hurt { .. }));
        let tuning = &run.rules().tuning;
        let share = (tuning.boss.health - run.state().enemies[0].health)
            / tuning.tower(kind).unwrap().power[0];
        let expected = if kind == Kind::Lance { 1.0 } else { 1.0 - tuning.boss.armour };
        assert!((share - expected).abs() < 1e-3, "{kind:?}: {share}");
    }
}

#[test]
fn a_chill_slows_and_a_second_adds_nothing() {
    let ticks = [0, 1, 2].map(|chills| {
        let mut run = start(&["S.......B", "........."], Breed::Racer, 1);
        stack(&mut run, 4, 1, &vec![Kind::Chill; chills.min(1)]);
        (chills == 2).then(|| stack(&mut run, 4, 1, &[Kind::Chill]));
        wave(&mut run);
        run.tick() as f32
    });
    assert!(ticks[1] > 1.25 * ticks[0] && ticks[2] < 1.08 * ticks[1], "{ticks:?}");
}

#[test]
fn a_rate_of_fire_keeps_its_remainder() {
    // A reload of 0.11 s is 6.6 ticks.
    let text = json!({"format": 1, "game": "neon", "rows": ["S.B."], "waves": [[{"enemy": "boss", "count": 1}]]});
    let mut stage = stage::<Defence>(text.to_string().as_bytes(), Setup::default()).unwrap();
    let tuning = &mut Rc::get_mut(&mut stage).unwrap().rules.tuning;
    (tuning.gun.reload, tuning.gun.power, tuning.boss.speed) = (0.11, [0.0; 3], 0.0);
    let mut run = Run::new(stage);
    stack(&mut run, 3, 0, &[Kind::Gun]);
    run.apply(Input::Wave);
    (0..6600).for_each(|_| run.step());
    assert!(count(&run.events, |event| matches!(event, Event::Fired { .. })).abs_diff(1000) <= 1);
}
