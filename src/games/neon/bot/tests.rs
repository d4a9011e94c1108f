use super::*;
use crate::games::neon::sim::{Heading, Setup};
use crate::kit::game::{Source, stage};
use crate::kit::sim::{Difficulty, Outcome};

fn start(id: &str, difficulty: Difficulty) -> Run<Defence> {
    let setup = Setup { difficulty, ..Setup::default() };
    Run::new(stage(&Source::find(id).unwrap().bytes, setup).unwrap())
}

/// Builds guns beside the routes at random, facing as they come. It never stacks, turns or upgrades.
fn careless(run: &mut Run<Defence>, seed: u64) {
    let mut rng = Rng::new(seed);
    run.play(100_000, |run| {
        let (defence, state, kind) = (run.rules(), run.state(), Kind::Gun);
        let steps = defence.steps(state, state.wave + 1);
        if state.gold < defence.tuning.worth(kind, 0) || state.in_wave() {
            return (!state.in_wave()).then_some(Input::Wave);
        }
        let (_, [_, beside]) = steps[rng.range(0.0, steps.len() as f32) as usize];
        let cell = beside.as_ivec2() + Heading::ALL[rng.range(0.0, 8.0) as usize].step();
        let is_free = defence.can_build(state, cell, kind).is_ok() && state.top(cell).index == 0;
        (is_free && steps.iter().all(|(_, [from, _])| from.as_ivec2() != cell)).then(|| {
            Input::Build {
                cell,
                kind,
                heading: defence.toward_routes(state, state.top(cell), kind),
            }
        })
    });
}

#[test]
fn the_first_map_forgives_a_careless_player() {
    let wins = |difficulty| {
        let won = |&seed: &u64| {
            let mut run = start("neon/first-night", difficulty);
            careless(&mut run, seed);
            run.outcome() == Outcome::Won
        };
        (0..20).filter(won).count()
    };
    let wins = [Difficulty::Easy, Difficulty::Normal].map(wins);
    assert!(wins[0] >= 17 && wins[1] >= 10, "{wins:?}");
}

#[test]
fn the_largest_map_runs_with_two_thousand_enemies_and_five_hundred_towers() {
    let mut run = balance::crowded(2000).unwrap();
    assert_eq!((run.state().enemies.len(), run.state().towers().count()), (2000, 500));
    (0..120).for_each(|_| run.step());
    assert!(run.events.iter().filter(|event| matches!(event, Event::Fired { .. })).count() > 200);
}
