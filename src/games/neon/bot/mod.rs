//! Bots that play any map, with the same inputs and the same gold as a player.
//!
//! The builder is the one that plays well. It builds only between waves. For each wave it draws up
//! a few plans, rehearses each against the wave on a copy of the state, as a player who retries
//! would, and builds the best. If all of them go badly, it also tries selling everything and
//! starting afresh.

pub mod balance;
mod forecast;
mod plan;
mod rehearsal;
#[cfg(test)]
mod tests;

pub use plan::Style;

use super::sim::{Defence, Input, Kind, State};
use crate::kit::game::Progress;
use crate::kit::sim::{MAX_TICKS, Rng, Run, block_on, yield_now};
use forecast::Forecast;
use glam::IVec2;
use plan::{Groundwork, Plan};
use rehearsal::Rehearsal;

/// The builder waits this many ticks between its inputs, so that its replay can be watched.
const TICKS_PER_INPUT: u32 = 8;

/// The builder tries at least this many plans for each wave, and more while they go badly.
const MIN_PLANS: usize = 3;
/// After this many plans have gone badly, each further one begins by selling everything.
const PLANS_BEFORE_SELLING: usize = 7;
const MAX_PLANS: usize = 16;
/// A wave with more enemies than this would take too long to rehearse, so the first plan is built.
const MAX_REHEARSED_ENEMIES: u32 = 400;

/// A plan is scored in gold. Each point of health that the ball keeps is worth this much.
const HEALTH_WORTH: f32 = 40.0;
/// A forecast of perfect safety in the coming waves is worth this much gold.
const SAFETY_WORTH: f32 = 300.0;
/// A plan loses this much gold if every enemy gets as far as the ball.
const CLOSENESS_COST: f32 = 60.0;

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

/// Returns the inputs of the best plan that the builder finds for the next wave.
async fn choose_purchases(defence: &Defence, state: &State, style: &Style) -> Vec<Input> {
    let mut rng = Rng::new(style.seed * 1000 + u64::from(state.wave));
    let mut best_inputs = Vec::new();
    let mut best_score = f32::MIN;
    let mut best_went_badly = true;

    for tried in 0..MAX_PLANS {
        if tried >= MIN_PLANS && !best_went_badly {
            break;
        }

        let start = if tried < PLANS_BEFORE_SELLING {
            Groundwork::AsItIs
        } else {
            Groundwork::SellEverything
        };
        let plan = plan::draw_up(defence, state, style, start, &mut rng).await;
        if defence.enemy_count(state.wave + 1) > MAX_REHEARSED_ENEMIES {
            return plan.inputs;
        }

        let rehearsal = Rehearsal::play(defence, &plan.state).await;
        let score = score(defence, &plan, &rehearsal);
        if score > best_score {
            best_score = score;
            best_went_badly = rehearsal.went_badly;
            best_inputs = plan.inputs;
        }
    }
    best_inputs
}

fn score(defence: &Defence, plan: &Plan, rehearsal: &Rehearsal) -> f32 {
    let after = &rehearsal.after;
    let wealth = after.gold as f32 + rehearsal::cost_of_boxes(defence, after);
    let safety = Forecast::of(defence, &plan.state).safety();
    HEALTH_WORTH * after.health + wealth + SAFETY_WORTH * safety
        - CLOSENESS_COST * rehearsal.closeness
}
