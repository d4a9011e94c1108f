//! Bots that play any map through the player's own inputs and purse.
//!
//! The builder builds only between waves. For each wave it draws up a few plans, tries each against
//! the wave in its head, as a player who retries would, and builds the best. If all of them go badly,
//! it also tries selling everything and starting afresh.

pub mod balance;
mod forecast;
mod plan;
#[cfg(test)]
mod tests;

use super::level::Kind;
use super::sim::{Defence, Event, Input, State, centre};
use crate::kit::game::Progress;
use crate::kit::sim::{MAX_TICKS, Rng, Rules, Run, TICKS_PER_SECOND, block_on, yield_now};
use glam::Vec3Swizzles;
pub use plan::Style;

/// Ticks between its inputs, so that a replay can be watched.
const PACE: u32 = 8;
/// The plans that it tries for a wave. While each goes badly it tries more, and then fresh starts.
const TRIES: [usize; 3] = [3, 7, 16];
/// A wave has gone badly if the ball is hit, or more than this share of what was built is lost.
const BEARABLE_LOSS: f32 = 0.25;
/// A wave that is any larger is not tried out beforehand, and one that is any longer not to its end.
const LARGEST_REHEARSAL: usize = 400;
const LONGEST_REHEARSAL: u32 = 300 * TICKS_PER_SECOND;

pub fn idle(run: &mut Run<Defence>) {
    run.play(MAX_TICKS, |run| (!run.state().in_wave()).then_some(Input::Wave));
}

/// Buys guns round the ball, the nearest cell first, as soon as it has the gold.
pub fn spam(run: &mut Run<Defence>) {
    let mut cells: Vec<_> = run.rules().ground.positions().collect();
    cells.sort_by_key(|&cell| (cell - run.rules().ball).length_squared());
    run.play(MAX_TICKS, |run| {
        let (defence, state, kind) = (run.rules(), run.state(), Kind::Gun);
        let free = |&&cell: &&_| {
            state.top(cell).index == 0 && defence.can_build(state, cell, kind).is_ok()
        };
        let rich = state.gold >= defence.tuning.worth(kind, 0);
        match rich.then(|| cells.iter().find(free)).flatten() {
            Some(&cell) => {
                let heading = defence.toward_routes(state, state.top(cell), kind);
                Some(Input::Build { cell, kind, heading })
            }
            None => (!state.in_wave()).then_some(Input::Wave),
        }
    });
}

pub fn builder(run: &mut Run<Defence>, style: &Style) {
    block_on(build(run, style, &|_| {}))
}

pub async fn build(run: &mut Run<Defence>, style: &Style, progress: Progress<'_>) {
    let mut inputs = Vec::new();
    while !run.is_over() {
        if inputs.is_empty() && run.state().is_at_rest() {
            progress(run.state().wave as f32 / run.rules().waves.len() as f32);
            inputs = prepare(run.rules(), run.state(), style).await;
            inputs.push(Input::Wave);
            inputs.reverse();
        }
        let mut input = inputs.pop();
        run.play(run.tick() + PACE, |_| input.take());
        yield_now().await;
    }
}

/// What to do before the next wave.
async fn prepare(defence: &Defence, state: &State, style: &Style) -> Vec<Input> {
    let mut rng = Rng::new(style.seed * 1000 + u64::from(state.wave));
    let (mut best, mut hurt) = ((f32::MIN, Vec::new()), true);
    for tried in 0..TRIES[2] {
        if tried >= TRIES[0] && !hurt {
            break;
        }
        let plan = plan::draw_up(defence, state, style, tried >= TRIES[1], &mut rng);
        if defence.arrivals(state.wave + 1).len() > LARGEST_REHEARSAL {
            return plan.inputs;
        }
        let (after, alarm) = rehearse(defence, &plan.state).await;
        let wealth = after.gold as f32 + worth(defence, &after);
        let safety = forecast::Forecast::of(defence, &plan.state).safety();
        let score = 40.0 * after.health + wealth + 300.0 * safety - 60.0 * alarm;
        if score > best.0 {
            (best, hurt) = ((score, plan.inputs), went_badly(defence, &plan.state, &after));
        }
    }
    best.1
}

/// Of all that is built.
fn worth(defence: &Defence, state: &State) -> f32 {
    state.pieces().map(|(_, it)| defence.tuning.worth(it.design.kind, it.design.grade) as f32).sum()
}

fn went_badly(defence: &Defence, before: &State, after: &State) -> bool {
    after.health < before.health
        || worth(defence, after) < worth(defence, before) * (1.0 - BEARABLE_LOSS)
}

/// Plays the next wave with no more building. Returns how things then stand, and how near the ball
/// its enemies came on the whole, from 0 to 1.
async fn rehearse(defence: &Defence, state: &State) -> (State, f32) {
    let (mut state, mut events, mut alarm) = (state.clone(), Vec::new(), 0.0);
    defence.apply(&mut state, &Input::Wave, &mut events);
    let count = state.coming.len().max(1) as f32;
    for tick in 0..LONGEST_REHEARSAL {
        if tick % PACE == 0 {
            yield_now().await;
        }
        if !state.in_wave() || state.health <= 0.0 {
            break;
        }
        defence.step(&mut state, &mut events);
        for event in events.drain(..) {
            alarm += match event {
                Event::Killed { at, .. } => 2.0 / (2.0 + at.xz().distance(centre(defence.ball))),
                _ => f32::from(event == Event::BallHit),
            };
        }
    }
    (state, alarm / count)
}
