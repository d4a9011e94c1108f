//! Plays random inputs, and checks what must hold whatever a player does.

use super::*;
use crate::kit::sim::{Clock, Replay, SavedRun, json::parse};
use proptest::prelude::*;

/// Starts a small map with two waves, each of which has some of every breed.
fn melee() -> Run<Defence> {
    let wave = Breed::ALL.map(|breed| {
        let count = if breed == Breed::Boss { 1 } else { 2 };
        json!({"enemy": breed, "count": count})
    });
    let rows = ["S.1.. .", "..2...B", " ...1..", "S..4..."];
    // The ball cannot die, so that a loss cannot hide a wave that would have gone on for ever.
    start_with_tuning(&rows, json!([wave, wave]), |tuning| tuning.ball_health = 9999.0)
}

/// Makes cells of the melee's map, and some just off it.
fn any_cell() -> impl Strategy<Value = IVec2> {
    (-1..8, -1..5).prop_map(|(x, y)| ivec2(x, y))
}

fn any_slot() -> impl Strategy<Value = Slot> {
    (any_cell(), 0..3_usize).prop_map(|(cell, index)| Slot { cell, index })
}

fn any_heading() -> impl Strategy<Value = Heading> {
    prop::sample::select(&Heading::ALL[..])
}

fn any_build() -> impl Strategy<Value = Input> {
    let tower = (0..TOWERS.len()).prop_map(|index| TOWERS[index].kind);
    let kind = prop_oneof![10 => Just(Kind::Cube), 2 => tower, 1 => Just(Kind::Mirror)];
    // Four cells are built on more than the rest, so that there are tall stacks.
    let cell = prop_oneof![any_cell(), (3..5, 0..2).prop_map(|(x, y)| ivec2(x, y))];
    (cell, kind, any_heading()).prop_map(|(cell, kind, heading)| Input::Build {
        cell,
        kind,
        heading,
    })
}

fn any_input() -> impl Strategy<Value = Input> {
    prop_oneof![
        12 => any_build(),
        3 => any_slot().prop_map(Input::Sell),
        2 => any_slot().prop_map(Input::Upgrade),
        1 => (any_slot(), any_heading()).prop_map(|(slot, heading)| Input::Turn(slot, heading)),
        1 => Just(Input::Wave),
    ]
}

#[derive(Clone, Debug)]
struct Move {
    input: Input,
    ticks_after: u32,
}

fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    let any_move =
        (any_input(), 0..30_u32).prop_map(|(input, ticks_after)| Move { input, ticks_after });
    prop::collection::vec(any_move, 0..90)
}

fn play_moves(run: &mut Run<Defence>, moves: &[Move]) {
    for Move { input, ticks_after } in moves {
        run.apply(*input);
        step_for(run, *ticks_after);
    }
}

/// Calls each wave that is left, and plays to the end.
fn finish(run: &mut Run<Defence>) {
    run.play(100_000, |run| if run.state().in_wave() { None } else { Some(Input::Wave) });
}

/// This is one frame of a window.
#[derive(Clone, Debug)]
struct Frame {
    /// The game runs at this speed, which is 0 while it is paused.
    speed: f32,
    /// A frame that stalls takes ten minutes.
    stalls: bool,
}

fn any_frames() -> impl Strategy<Value = Vec<Frame>> {
    let speed = prop::sample::select(&[0.0_f32, 1.0, 2.0, 4.0][..]);
    let frame =
        (speed, prop::bool::weighted(0.1)).prop_map(|(speed, stalls)| Frame { speed, stalls });
    prop::collection::vec(frame, 1..20)
}

fn assert_boxes_stand_soundly(defence: &Defence, state: &State) {
    let mut taken = Vec::new();
    for (slot, piece) in state.pieces() {
        assert!(defence.ground[slot.cell].is_buildable());
        assert!(defence.elevation(slot) < 6);

        if piece.is_mirror() {
            assert_eq!(slot.index + 1, state.stacks[slot.cell].len(), "a box is on a mirror");
            assert!(defence.ground[slot.cell].height() <= 1);
        }

        let at = defence.piece_position(slot, piece);
        assert!(at.y >= defence.slot_position(slot).y);
        if piece.is_falling() {
            continue;
        }

        assert!(!taken.contains(&at), "two boxes are in one place");
        taken.push(at);
        if slot.index > 0 {
            let below = &state.stacks[slot.cell][slot.index - 1];
            assert!(!below.is_falling(), "a box rests on air");
        }
    }
}

fn bounties_paid(events: &[Event]) -> u32 {
    let mut paid = 0;
    for event in events {
        if let Event::Killed { gold, .. } = event {
            paid += gold;
        }
    }
    paid
}

/// Returns the gold in hand, plus what the boxes that stand cost.
fn wealth(run: &Run<Defence>) -> u32 {
    let mut wealth = run.state().gold;
    for (_, piece) in run.state().pieces() {
        wealth += run.rules().tuning.total_cost(piece.design.kind, piece.design.grade);
    }
    wealth
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, failure_persistence: None, ..Default::default() })]

    #[test]
    fn with_no_kills_gold_never_rises_above_the_start(
        steps in prop::collection::vec((any_input(), 0..12_u8), 0..150),
    ) {
        let mut run = melee();
        let mut undos = Vec::new();
        for (input, dice) in steps {
            if dice == 0 {
                if let Some(earlier) = undos.pop() {
                    run.restore(earlier);
                }
            } else if dice == 1 && undos.len() > 20 {
                run = melee();
                undos.clear();
            } else {
                undos.push(run.snapshot());
                run.apply(input);
            }
            prop_assert!(wealth(&run) <= GOLD);
        }
    }

    #[test]
    fn whatever_is_built_no_box_floats_or_shares_a_cell_and_every_wave_ends(moves in any_moves()) {
        let mut run = melee();
        for Move { input, ticks_after } in moves {
            run.apply(input);
            for _ in 0..ticks_after {
                run.step();
                assert_boxes_stand_soundly(run.rules(), run.state());
                prop_assert!(run.state().gold <= GOLD + bounties_paid(&run.events));
            }
        }

        finish(&mut run);
        prop_assert_eq!(run.outcome(), Outcome::Won);
    }

    #[test]
    fn a_run_saved_at_any_tick_ends_as_an_unbroken_one_does(
        moves in any_moves(),
        ticks_into_wave in 0..900_u32,
    ) {
        let mut run = melee();
        run.mark();
        play_moves(&mut run, &moves);
        run.apply(Input::Wave);
        step_for(&mut run, ticks_into_wave);

        let file = serde_json::to_vec_pretty(&SavedRun::of(&run)).unwrap();
        let mut resumed = parse::<SavedRun>(&file).unwrap().resume::<Defence>().unwrap();
        finish(&mut run);
        finish(&mut resumed);
        prop_assert_eq!(resumed.hash(), run.hash());
        prop_assert_eq!(resumed.tick(), run.tick());
        prop_assert_eq!(resumed.inputs().len(), run.inputs().len());

        resumed.retry();
        prop_assert_eq!(resumed.hash(), melee().hash());
        prop_assert!(resumed.inputs().is_empty());
    }

    #[test]
    fn any_frame_rate_speed_pause_or_stall_gives_the_same_hash(
        moves in any_moves(),
        frame_rate in prop::sample::select(&[30.0_f32, 60.0, 144.0][..]),
        mut frames in any_frames(),
    ) {
        let mut played = melee();
        play_moves(&mut played, &moves);
        finish(&mut played);

        // The frames are repeated until the replay ends, so one of them must let time pass.
        frames.push(Frame { speed: 1.0, stalls: false });
        let mut run = melee();
        let mut clock = Clock::default();
        let mut playback = Replay::of(&played, None).playback();
        for frame in frames.iter().cycle() {
            let seconds = if frame.stalls { 600.0 } else { 1.0 / frame_rate };
            let ticks = clock.advance(seconds, frame.speed);
            prop_assert!(ticks <= 25, "a burst of {} ticks", ticks);
            for _ in 0..ticks {
                playback.step(&mut run);
            }

            // The view asks for the routes too, which fills their cache at other times.
            run.rules().legs(run.state(), 1);
            if playback.has_ended(&run) {
                break;
            }
        }
        prop_assert_eq!(run.hash(), played.hash());
    }
}
