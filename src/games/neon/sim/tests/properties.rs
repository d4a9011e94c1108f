use super::*;
use crate::kit::geometry::ray::Ray;
use crate::kit::sim::{Clock, SavedRun, json::parse};
use proptest::prelude::*;

const ROWS: [&str; 4] = ["S.1.. .", "..2...B", " ...1..", "S..4..."];

/// Two waves that have some of every breed.
fn melee() -> Run<Defence> {
    let all = Breed::ALL
        .map(|breed| json!({"enemy": breed, "count": 1 + u32::from(breed != Breed::Boss)}));
    let text =
        json!({"format": 1, "game": "neon", "gold": GOLD, "rows": ROWS, "waves": [all, all]});
    let mut stage = stage::<Defence>(text.to_string().as_bytes(), Setup::default()).unwrap();
    let inner = Rc::get_mut(&mut stage).unwrap();
    // So that a loss does not end a wave which would have gone on for ever.
    (inner.tuning.ball_health, inner.rules.tuning.ball_health) = (9999.0, 9999.0);
    Run::new(stage)
}

fn any_input() -> impl Strategy<Value = Input> {
    let cell = || (-1..8, -1..5).prop_map(|(x, y)| ivec2(x, y));
    let slot = || (cell(), 0..3_usize).prop_map(|(cell, index)| Slot { cell, index });
    let heading = || prop::sample::select(&Heading::ALL[..]);
    let kind = prop_oneof![5 => Just(Kind::Cube), 1 => prop::sample::select(&Kind::TOWERS[..])];
    // A few cells are built on more than the rest, so that there are tall stacks.
    let site = prop_oneof![cell(), (3..5, 0..2).prop_map(|(x, y)| ivec2(x, y))];
    prop_oneof![
        12 => (site, kind, heading()).prop_map(|(cell, kind, heading)| Input::Build { cell, kind, heading }),
        3 => slot().prop_map(Input::Sell),
        2 => slot().prop_map(Input::Upgrade),
        1 => (slot(), heading()).prop_map(|(slot, heading)| Input::Turn(slot, heading)),
        1 => Just(Input::Wave),
    ]
}

/// Each input, with the ticks that follow it.
fn any_play() -> impl Strategy<Value = Vec<(Input, u32)>> {
    prop::collection::vec((any_input(), 0..30_u32), 0..90)
}

fn play(
    run: &mut Run<Defence>,
    inputs: &[(Input, u32)],
    mut after_each_tick: impl FnMut(&Run<Defence>),
) {
    for &(input, ticks) in inputs {
        run.apply(input);
        for _ in 0..ticks {
            run.step();
            after_each_tick(run);
        }
    }
}

fn finish(run: &mut Run<Defence>) {
    run.play(100_000, |run| (!run.state().in_wave()).then_some(Input::Wave));
}

fn any_rows() -> impl Strategy<Value = Vec<Vec<char>>> {
    let tile = prop_oneof![7 => Just('.'), 1 => Just(' '), 1 => Just('1'), 1 => Just('3')];
    prop::collection::vec(prop::collection::vec(tile, 9), 8)
}

/// Dijkstra's search as a textbook has it, forward from the spawn, with no heap.
fn shortest(
    open: impl Fn(IVec2) -> bool,
    toll: impl Fn(IVec2) -> f64,
    from: IVec2,
    to: IVec2,
) -> f64 {
    let mut known = vec![(0.0_f64, from)];
    let mut done = Vec::new();
    while let Some((cost, cell)) =
        known.iter().copied().filter(|it| !done.contains(&it.1)).min_by(|a, b| a.0.total_cmp(&b.0))
    {
        if cell == to {
            return cost;
        }
        done.push(cell);
        for step in (0..9).map(|i| ivec2(i % 3 - 1, i / 3 - 1)).filter(|&step| open(cell + step)) {
            let passed = [step, step.with_x(0), step.with_y(0)].map(|step| cell + step);
            if step.x == 0 || step.y == 0 || passed.iter().all(|&it| open(it) && toll(it) == 0.0) {
                known.push((cost + step.as_dvec2().length() + toll(cell + step), cell + step));
            }
        }
    }
    f64::INFINITY
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, failure_persistence: None, ..Default::default() })]

    #[test]
    fn routes_are_as_short_as_a_plain_dijkstras(
        mut rows in any_rows(),
        cubes in prop::collection::vec((0..9, 0..8), 0..30),
    ) {
        let (spawn, ball) = (ivec2(0, 1), ivec2(7, 6));
        (rows[1][0], rows[6][7]) = ('S', 'B');
        let open = |at: IVec2| rows.get(at.y as usize).and_then(|row| row.get(at.x as usize)).is_some_and(|tile| ".SB".contains(*tile));
        let bare = shortest(open, |_| 0.0, spawn, ball);
        let text: Vec<String> = rows.iter().map(|row| row.iter().collect()).collect();
        let level = json!({"format": 1, "game": "neon", "rows": text, "waves": [[{"enemy": "racer", "count": 1}]]});
        let loaded = stage::<Defence>(level.to_string().as_bytes(), Setup::default());
        prop_assert_eq!(loaded.is_ok(), bare.is_finite());
        if let Ok(mut run) = loaded.map(Run::new) {
            prop_assert!((run.rules().route_lengths()[0] - bare).abs() < 1e-9);
            cubes.iter().for_each(|&(x, y)| stack(&mut run, x, y, &[Kind::Cube]));
            let tuning = &run.rules().tuning;
            let chewing = f64::from(tuning.cube_health * tuning.racer.speed / tuning.racer.bite);
            let toll = |cell| run.state().top(cell).index as f64 * chewing;
            let route: Vec<Vec2> = run.rules().route(run.state(), Breed::Racer, centre(spawn)).collect();
            let walked: f64 = route.windows(2).map(|it| f64::from(it[0].distance(it[1])) + toll(it[1].as_ivec2())).sum();
            prop_assert!((walked - shortest(open, toll, spawn, ball)).abs() < 1e-3);
        }
    }

    #[test]
    fn a_line_is_clear_when_its_ray_enters_no_column(
        heights in prop::collection::vec(prop_oneof![4 => Just(0), 1 => 1..5_u32], 81),
        (index, x, y, z) in (0..6_usize, 0.01..8.99_f32, 0.3..5.0_f32, 1.01..9.99_f32),
    ) {
        let tile = |height: &u32| char::from_digit(*height, 10).filter(|_| *height > 0).unwrap_or('.');
        let rows: Vec<String> = heights.chunks(9).map(|row| row.iter().map(tile).collect()).collect();
        let rows: Vec<&str> = ["SB......."].into_iter().chain(rows.iter().map(String::as_str)).collect();
        let (run, from, target) = (start(&rows, Breed::Racer, 1), slot(4, 5, index), Vec3::new(x, y, z));
        let (defence, state) = (run.rules(), run.state());
        let reach = Reach { range: 99.0, ..defence.reach(from, Design { kind: Kind::Flak, heading: Heading::S, grade: 0 }) };
        let ray = Ray { origin: reach.muzzle, direction: target - reach.muzzle };
        // A ray that only grazes a column may count either way.
        let blocked = |slack: f32| defence.ground.positions().any(|cell| {
            let mut column = defence.column(state, cell);
            (column.min, column.max) = (column.min - slack, column.max + slack);
            ![from.cell, ivec2(x as i32, z as i32)].contains(&cell) && ray.enters(&column).is_some_and(|hit| hit.distance < 1.0)
        });
        let clear = defence.covers(state, &reach, Breed::Flyer, target);
        let agrees = if clear { !blocked(-0.01) } else { blocked(0.01) };
        prop_assert!(agrees);
    }

    #[test]
    fn with_no_kills_gold_never_rises_above_the_start(
        steps in prop::collection::vec((any_input(), 0..12_u8), 0..150),
    ) {
        let (mut run, mut undos) = (melee(), Vec::new());
        for (input, choice) in steps {
            match choice {
                0 => undos.pop().into_iter().for_each(|earlier| run.restore(earlier)),
                1 if undos.len() > 20 => (run, undos) = (melee(), Vec::new()),
                _ => {
                    undos.push(run.snapshot());
                    run.apply(input);
                }
            }
            let built = run.state().pieces().map(|(_, it)| run.rules().tuning.worth(it.design.kind, it.design.grade));
            prop_assert!(run.state().gold + built.sum::<u32>() <= GOLD);
        }
    }

    #[test]
    fn whatever_is_built_no_box_floats_or_shares_a_cell_and_every_wave_ends(inputs in any_play()) {
        let mut run = melee();
        play(&mut run, &inputs, |run| {
            let (defence, state, mut taken) = (run.rules(), run.state(), Vec::new());
            for (slot, piece) in state.pieces() {
                assert!(defence.ground[slot.cell].is_buildable() && defence.level(slot) < 6);
                let at = defence.place(slot, piece);
                assert!(at.y >= defence.base(slot).y);
                if piece.fall.is_none() {
                    assert!(!taken.contains(&at));
                    taken.push(at);
                }
            }
            let earned = run.events.iter().map(|it| if let Event::Killed { gold, .. } = it { *gold } else { 0 });
            assert!(state.gold <= GOLD + earned.sum::<u32>());
            let resting = |cell, index| state.piece(Slot { cell, index }).is_some_and(|it| it.fall.is_none());
            for (Slot { cell, index }, _) in state.pieces().filter(|(slot, _)| slot.index > 0) {
                assert!(!resting(cell, index) || resting(cell, index - 1), "a box rests on air");
            }
        });
        finish(&mut run);
        prop_assert_eq!(run.outcome(), Outcome::Won);
    }

    #[test]
    fn a_run_saved_at_any_tick_ends_as_an_unbroken_one_does(inputs in any_play(), more in 0..900_u32) {
        let mut run = melee();
        run.mark();
        play(&mut run, &inputs, |_| ());
        run.apply(Input::Wave);
        (0..more).for_each(|_| run.step());
        let saved: SavedRun = parse(&serde_json::to_vec_pretty(&SavedRun::of(&run)).unwrap()).unwrap();
        let mut resumed = saved.resume::<Defence>().unwrap();
        [&mut run, &mut resumed].into_iter().for_each(finish);
        prop_assert_eq!((run.hash(), run.tick(), run.inputs().len()), (resumed.hash(), resumed.tick(), resumed.inputs().len()));
        resumed.retry();
        prop_assert_eq!((resumed.hash(), resumed.inputs().len()), (melee().hash(), 0));
    }

    #[test]
    fn any_frame_rate_speed_pause_or_stall_gives_the_same_hash(
        inputs in any_play(),
        rate in prop::sample::select(&[30.0_f32, 60.0, 144.0][..]),
        frames in prop::collection::vec((prop::sample::select(&[0.0_f32, 1.0, 2.0, 4.0][..]), prop::bool::weighted(0.1)), 1..20),
    ) {
        let mut played = melee();
        play(&mut played, &inputs, |_| ());
        finish(&mut played);
        let (mut run, mut clock) = (melee(), Clock::default());
        let mut playback = crate::kit::sim::Replay::of(&played, None).playback();
        for &(speed, stalls) in frames.iter().chain(&[(1.0, false)]).cycle() {
            let ticks = clock.advance(if stalls { 600.0 } else { 1.0 / rate }, speed);
            prop_assert!(ticks <= 25, "a burst of {} ticks", ticks);
            for _ in 0..ticks { playback.step(&mut run); }
            // As a frame does, which fills the routes' cache at other times than a step would.
            run.rules().steps(run.state(), 1);
            if playback.has_ended(&run) {
                break;
            }
        }
        prop_assert_eq!(run.hash(), played.hash());
    }
}
