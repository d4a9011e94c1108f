//! Chooses what the builder does before a wave. It draws up plans, rehearses each, and keeps the
//! best. Later plans start from the best so far, so the defence improves by trial and error.

use super::forecast::Forecast;
use super::outlook::{self, Outlook};
use super::plan::{self, Groundwork};
use super::rehearsal::{self, Rehearsal};
use super::{Style, orders};
use crate::games::neon::sim::{Defence, Input, State};
use crate::kit::sim::Rng;

/// The builder always tries these plans. One that is `AsItIs` starts from the boxes that stand.
const FIRST_PLANS: [Groundwork; 5] = [
    Groundwork::AsItIs,
    Groundwork::AsItIs,
    Groundwork::SellEverything,
    Groundwork::SellTowers,
    Groundwork::Tweak,
];
/// Until it has a plan with something to spare, it goes round and round these.
const FURTHER_PLANS: [Groundwork; 4] = [
    Groundwork::SellEverything,
    Groundwork::SellEverything,
    Groundwork::SellTowers,
    Groundwork::Tweak,
];
/// It settles for a plan that holds once it has tried this many.
const ENOUGH_PLANS: usize = 25;
/// It settles for the best, however bad, once it has tried this many.
const MAX_PLANS: usize = 61;
/// A defence with more towers than this is slow to plan, so it gets only the first plans.
const MANY_TOWERS: usize = 24;
/// A clumsy builder tries again only after a wave has gone badly, and makes this many tries at most.
const MAX_CLUMSY_PLANS: usize = 4;
/// A wave with more enemies than this would take too long to rehearse, so the first plan is built.
const MAX_REHEARSED_ENEMIES: u32 = 400;

/// A plan that holds is rehearsed again with enemies this much tougher, to see what it has to spare.
const WANTED_MARGIN: f32 = 1.5;
/// What is lost in that second rehearsal counts for at most this much gold.
const MARGIN_WORTH: f32 = 120.0;
/// It counts for half of that when the ball would lose this much health.
const HALF_MARGIN_HARM: f32 = 15.0;

/// A plan is scored in gold. Each point of health that the ball loses costs this much.
const HEALTH_WORTH: f32 = 40.0;
/// A forecast of perfect safety in the coming waves is worth this much gold.
const SAFETY_WORTH: f32 = 400.0;
/// A plan loses this much gold if every enemy gets as far as the ball.
const CLOSENESS_COST: f32 = 60.0;
/// Each input costs this much, so that the builder does not rebuild for next to nothing.
const INPUT_COST: f32 = 0.3;

struct Candidate {
    state: State,
    inputs: Vec<Input>,
    score: f32,
    /// The wave did not go badly in its rehearsal.
    holds: bool,
    /// It would hold against a tougher wave too, so there is no need to look further.
    is_safe: bool,
}

/// Returns the inputs of the best plan that the builder finds for the next wave.
pub async fn choose_purchases(defence: &Defence, state: &State, style: &Style) -> Vec<Input> {
    let mut rng = Rng::new(style.seed * 1000 + u64::from(state.wave));
    let first = plan::draw_up(defence, state, style, FIRST_PLANS[0], &mut rng).await;
    if defence.enemy_count(state.wave + 1) > MAX_REHEARSED_ENEMIES {
        return orders::between(state, &first);
    }

    let mut best = judge(defence, state, first).await;
    let groundworks = FIRST_PLANS.into_iter().chain(FURTHER_PLANS.into_iter().cycle());
    for (tried, groundwork) in groundworks.enumerate().take(MAX_PLANS).skip(1) {
        if has_tried_enough(style, tried, &best) {
            break;
        }

        let start = if groundwork == Groundwork::AsItIs { state } else { &best.state };
        let planned = plan::draw_up(defence, start, style, groundwork, &mut rng).await;
        let candidate = judge(defence, state, planned).await;
        if candidate.score > best.score {
            best = candidate;
        }
    }
    best.inputs
}

fn has_tried_enough(style: &Style, plans_tried: usize, best: &Candidate) -> bool {
    if style.is_clumsy {
        best.holds || plans_tried >= MAX_CLUMSY_PLANS
    } else if best.is_safe || best.state.towers().count() > MANY_TOWERS {
        plans_tried >= FIRST_PLANS.len()
    } else {
        best.holds && plans_tried >= ENOUGH_PLANS
    }
}

async fn judge(defence: &Defence, now: &State, planned: State) -> Candidate {
    let inputs = orders::between(now, &planned);
    let rehearsal = Rehearsal::play(defence, &planned).await;
    let outlook = Outlook::of(defence, &planned, outlook::MOST_WAVES);

    let mut score = SAFETY_WORTH * Forecast::of(defence, &planned, &outlook).safety();
    // Gold and boxes are worth keeping only if there is another wave to use them on.
    let after = &rehearsal.after;
    if defence.enemy_count(after.wave + 1) > 0 {
        score += after.gold as f32 + rehearsal::cost_of_boxes(defence, after);
    }
    score -= HEALTH_WORTH * rehearsal.harm;
    score -= CLOSENESS_COST * rehearsal.closeness;
    score -= INPUT_COST * inputs.len() as f32;

    let holds = !rehearsal.went_badly;
    let shortfall = if holds { margin_shortfall(defence, &planned).await } else { 1.0 };
    score -= MARGIN_WORTH * shortfall;
    Candidate { state: planned, inputs, score, holds, is_safe: shortfall == 0.0 }
}

/// Returns 0 for a plan that would hold against a tougher wave, and nearer 1 the worse it would fail.
async fn margin_shortfall(defence: &Defence, planned: &State) -> f32 {
    let mut tougher = defence.clone();
    tougher.toughness *= WANTED_MARGIN;

    let rehearsal = Rehearsal::play(&tougher, planned).await;
    if !rehearsal.went_badly {
        return 0.0;
    }
    // One is added, because a wave can also go badly by breaking boxes.
    let harm = 1.0 + rehearsal.harm;
    harm / (harm + HALF_MARGIN_HARM)
}
