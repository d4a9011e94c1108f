use super::*;

#[test]
fn building_is_refused_for_a_reason_and_costs_nothing_then() {
    let mut run = start(&["S.5 ", "...B"], Breed::Racer, 1);
    let mut refusal = |x, y, kind| {
        stack(&mut run, x, y, &[kind]);
        if let Some(Event::Refused(why)) = run.events.pop() { Some(why) } else { None }
    };
    for (x, y) in [(0, 0), (3, 0), (3, 1), (-1, 0), (9, 9)] {
        assert_eq!(refusal(x, y, Kind::Cube), Some(Refusal::Ground));
    }
    assert_eq!([Kind::Gun; 2].map(|gun| refusal(2, 0, gun)), [None, Some(Refusal::Height)]);
    assert!((0..19).all(|i| refusal([1, 0, 1, 2][i / 6], i32::from(i >= 6), Kind::Gun).is_none()));
    assert_eq!(refusal(2, 1, Kind::Cube), Some(Refusal::Gold));
    assert_eq!(run.state().gold, 0);
}

#[test]
fn a_map_keeps_back_the_towers_that_it_does_not_list_but_not_in_endless_play() {
    let level = crate::kit::assets::bytes("levels/neon/first-night.json").unwrap();
    for endless in [false, true] {
        let mut run = Run::new(stage(level, Setup { endless, ..Setup::default() }).unwrap());
        stack(&mut run, 3, 6, &[Kind::Flak]);
        assert_eq!(run.events == [Event::Refused(Refusal::Kind)], !endless);
    }
}

#[test]
fn a_tower_is_upgraded_twice_and_sells_for_all_that_it_cost_or_for_half_in_a_wave() {
    for in_wave in [false, true] {
        let mut run = start(&["S...B", "....."], Breed::Racer, 1);
        stack(&mut run, 2, 1, &[Kind::Lance]);
        (0..3).for_each(|_| run.apply(Input::Upgrade(slot(2, 1, 0))));
        assert_eq!(run.events.last(), Some(&Event::Refused(Refusal::Upgrade)));
        let spent = GOLD - run.state().gold;
        assert_eq!(spent, run.rules().tuning.lance.cost.iter().sum::<u32>());
        in_wave.then(|| run.apply(Input::Wave));
        run.apply(Input::Sell(slot(2, 1, 0)));
        assert_eq!(run.state().gold, GOLD - if in_wave { spent.div_ceil(2) } else { 0 });
    }
}

#[test]
fn a_box_that_loses_its_support_falls_and_in_a_wave_hurts_itself_and_what_is_under_it() {
    for in_wave in [true, false] {
        let mut run = start(&["S...B"], Breed::Racer, 1);
        stack(&mut run, 3, 0, &[Kind::Cube; 3]);
        in_wave.then(|| run.apply(Input::Wave));
        run.apply(Input::Sell(slot(3, 0, 1)));
        assert!(until(&mut run, |event| matches!(event, Event::Landed { hard: true, .. })));
        let wear: Vec<f32> = run.state().pieces().map(|(_, piece)| piece.wear).collect();
        assert_eq!(wear, [run.rules().tuning.fall_damage * f32::from(in_wave); 2]);
    }
}

#[test]
fn a_tall_stack_topples_away_from_the_blow_and_a_short_one_drops() {
    for (height, expected) in [(2, [0, 0, 1, 0, 0, 0, 0, 0]), (4, [0, 0, 0, 1, 1, 1, 0, 0])] {
        let mut run = start(&["S......B"], Breed::Wrecker, 1);
        stack(&mut run, 2, 0, &vec![Kind::Cube; height]);
        run.apply(Input::Wave);
        assert!(until(&mut run, |event| matches!(event, Event::Broke { .. })));
        assert_eq!(heights(&run, 0), expected);
    }
}

#[test]
fn what_topples_crushes_enemies_or_is_lost_in_the_void() {
    let waves = json!([[{"enemy": "swarm", "count": 90, "from": 1}, {"enemy": "wrecker", "count": 4, "from": 2}]]);
    let mut run = level(&["   S  ", "   .  ", "S...  ", "   B  "], waves, Setup::default());
    stack(&mut run, 2, 2, &[Kind::Cube; 3]);
    let events = wave(&mut run);
    assert!(count(&events, |event| matches!(event, Event::Killed { breed: Breed::Swarm, .. })) > 0);
    assert!(events.contains(&Event::Broke { kind: Kind::Cube, at: Vec3::new(4.5, 0.0, 2.5) }));
}

#[test]
fn boxes_are_mended_when_the_mat_is_clear() {
    let waves = json!([[{"enemy": "wrecker", "count": 1}], [{"enemy": "racer", "count": 1}]]);
    let mut run = level(&["S.....B"], waves, Setup::default());
    stack(&mut run, 1, 0, &[Kind::Cube, Kind::Gun]);
    assert!(count(&wave(&mut run), |event| matches!(event, Event::Bitten { .. })) > 0);
    assert_eq!(run.state().pieces().map(|(_, piece)| piece.wear).collect::<Vec<_>>(), [0.0; 2]);
}
