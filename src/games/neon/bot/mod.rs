//! Bots that play any map, with the same inputs and the same gold as a player.
//!
//! The builder is the one that plays well. It builds only between waves. For each wave it draws up
//! a few plans, rehearses each against the wave on a copy of the state, as a player who retries
//! would, and builds the best. `choice.rs` does that, `plan/` draws up one plan, and `style.rs`
//! says how the other bots of its family differ.

pub mod balance;
mod choice;
mod forecast;
mod orders;
mod outlook;
mod plan;
mod rehearsal;
mod style;
#[cfg(test)]
mod tests;

pub use style::Style;

use super::sim::{Defence, Input, Kind, State};
use crate::kit::game::Progress;
use crate::kit::sim::{MAX_TICKS, Run, block_on, yield_now};
use choice::choose_purchases;
use glam::IVec2;

/// The builder waits this many ticks between its inputs, so that its replay can be watched.
const TICKS_PER_INPUT: u32 = 5;

/// Builds nothing, and calls each wave as soon as the last is over.
pub fn idle(run: &mut Run<Defence>) {
    run.play(MAX_TICKS, |run| call_wave_if_clear(run.state()));
}

fn call_wave_if_clear(state: &State) -> Option<Input> {
    if state.in_wave() { None } else { Some(Input::Wave) }
}

/// Buys guns round the ball, the nearest cell first, as soon as it has the gold.
pub fn spam(run: &mut Run<Defence>) {
    let ball = run.rules().ball;
    let mut cells: Vec<IVec2> = run.rules().ground.positions().collect();
    cells.sort_by_key(|&cell| (cell - ball).length_squared());

    run.play(MAX_TICKS, |run| {
        let purchase = buy_gun(run.rules(), run.state(), &cells);
        purchase.or(call_wave_if_clear(run.state()))
    });
}

/// Returns the input that builds a gun on the first of `cells` that is free, if there is the gold.
fn buy_gun(defence: &Defence, state: &State, cells: &[IVec2]) -> Option<Input> {
    let kind = Kind::Gun;
    if state.gold < defence.tuning.build_cost(kind) {
        return None;
    }

    for &cell in cells {
        if !state.has_box_on(cell) && defence.can_build(state, cell, kind).is_ok() {
            let heading = defence.suggested_heading(state, state.next_slot(cell), kind);
            return Some(Input::Build { cell, kind, heading });
        }
    }
    None
}

/// Has the builder play a run to its end.
pub fn builder(run: &mut Run<Defence>, style: &Style) {
    block_on(builder_in_steps(run, style, &|_| {}))
}

/// Has the builder play a run to its end, with frequent pauses in which a frame can be drawn.
pub async fn builder_in_steps(run: &mut Run<Defence>, style: &Style, progress: Progress<'_>) {
    // The next input is at the end.
    let mut inputs = Vec::new();

    while !run.is_over() {
        if inputs.is_empty() && run.state().is_at_rest() {
            progress(run.state().wave as f32 / run.rules().waves.len() as f32);
            inputs = choose_purchases(run.rules(), run.state(), style).await;
            inputs.push(Input::Wave);
            inputs.reverse();
        }

        if let Some(input) = inputs.pop() {
            run.apply(input);
        }
        for _ in 0..TICKS_PER_INPUT {
            run.play(run.tick() + 1, |_| None);
            yield_now().await;
        }
    }
}
