//! Shortens a replay by leaving out steering that makes no difference to its result.
//!
//! A hand sends a new aim in nearly every frame, which is far too much for a link. So a stretch of
//! the replay loses every second aim, and the rest is played again. If the result is not the same,
//! a shorter stretch is tried. The aims that matter are thus the ones that stay.

use super::{Achievement, Game};
use crate::kit::sim::{Replay, Rules, Run, Stage, TimedInput, yield_now};
use std::rc::Rc;

/// A stretch has from two to this many inputs.
const LONGEST_STRETCH: usize = 256;
/// A trial gives way to the frame this often.
const TICKS_BETWEEN_YIELDS: u32 = 300;
/// A pass that saves less than this share of the inputs is not worth following with another.
const LEAST_SAVING: f32 = 0.05;

/// Makes one pass over the replay, which keeps the `wanted` result. Returns whether it has helped.
pub async fn thin<G: Game>(
    replay: &mut Replay<G::Rules>,
    stage: &Rc<Stage<G::Rules>>,
    wanted: Achievement,
) -> bool {
    let inputs = &replay.inputs;
    if replay.easy_from.is_some() || !inputs.iter().any(|(_, input)| G::is_steering(input)) {
        return false;
    }

    // This run is given the inputs that are kept, and so records the thinner replay.
    let mut run = Run::new(Rc::clone(stage));
    let mut rest = &inputs[..];
    let mut length = LONGEST_STRETCH;
    while !rest.is_empty() {
        let (stretch, after) = rest.split_at(length.min(rest.len()));
        let thinner = every_second::<G>(stretch);

        let before_trial = run.snapshot();
        play(&mut run, &thinner).await;
        play(&mut run, after).await;
        wait_until(&mut run, replay.ticks).await;
        let is_same = Achievement::of::<G>(&run) == wanted;
        run.restore(before_trial);

        if is_same {
            play(&mut run, &thinner).await;
            rest = after;
            length = LONGEST_STRETCH.min(2 * length);
        } else if length > 2 {
            length /= 2;
        } else {
            play(&mut run, &rest[..1]).await;
            rest = &rest[1..];
        }
    }
    wait_until(&mut run, replay.ticks).await;

    let saving = 1.0 - run.inputs().len() as f32 / inputs.len() as f32;
    replay.inputs = run.inputs().to_vec();
    replay.hash = Some(run.hash());
    saving >= LEAST_SAVING
}

/// Leaves out the first, the third and so on of a stretch's inputs, if they only steer.
fn every_second<G: Game>(stretch: &[TimedInput<G::Rules>]) -> Vec<TimedInput<G::Rules>> {
    let mut kept = Vec::new();
    for (index, (tick, input)) in stretch.iter().enumerate() {
        if index % 2 == 1 || !G::is_steering(input) {
            kept.push((*tick, input.clone()));
        }
    }
    kept
}

async fn play<R: Rules>(run: &mut Run<R>, inputs: &[TimedInput<R>]) {
    for (tick, input) in inputs {
        wait_until(run, *tick).await;
        run.apply(input.clone());
    }
}

async fn wait_until<R: Rules>(run: &mut Run<R>, tick: u32) {
    while run.tick() < tick && !run.is_over() {
        run.step();
        run.events.clear();
        if run.tick().is_multiple_of(TICKS_BETWEEN_YIELDS) {
            yield_now().await;
        }
    }
}
