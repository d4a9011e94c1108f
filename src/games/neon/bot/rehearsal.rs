//! Plays the next wave on a copy of the state, with no more building, to see how it would go.

use crate::games::neon::sim::{Defence, Event, Input, State, centre};
use crate::kit::sim::{Rules, TICKS_PER_SECOND, yield_now};
use glam::Vec3Swizzles;

/// A wave has gone badly if the ball is hit, or if more than this share of what was built is lost.
const BEARABLE_LOSS: f32 = 0.25;
/// A wave that lasts longer than this is not played to its end.
const MAX_TICKS: u32 = 300 * TICKS_PER_SECOND;
/// A rehearsal pauses this often, so that the editor can draw a frame while the bot thinks.
const TICKS_PER_PAUSE: u32 = 8;
/// The ball is given this much health before each tick, so that the wave is played to its end.
const SPARE_HEALTH: f32 = 1000.0;
/// An enemy that is killed this many cells from the ball counts as half of one that reaches it.
const HALF_CLOSENESS_DISTANCE: f32 = 2.0;

pub struct Rehearsal {
    /// Things stand like this when the wave is over.
    pub after: State,
    /// The ball lost this much health. It may be more than the ball had, so that of two plans that
    /// both lose, the better is still known.
    pub harm: f32,
    /// This says how near the ball the enemies came on average. It is 1 if all reached it.
    pub closeness: f32,
    pub went_badly: bool,
}

impl Rehearsal {
    pub async fn play(defence: &Defence, before: &State) -> Self {
        let mut state = before.clone();
        let mut events = Vec::new();
        defence.apply(&mut state, &Input::Wave, &mut events);
        let enemy_count = state.coming.len().max(1);

        let mut total_closeness = 0.0;
        let mut harm = 0.0;
        for tick in 0..MAX_TICKS {
            if tick % TICKS_PER_PAUSE == 0 {
                yield_now().await;
            }
            if !state.in_wave() {
                break;
            }
            state.health = SPARE_HEALTH;
            defence.step(&mut state, &mut events);
            harm += SPARE_HEALTH - state.health;
            for event in events.drain(..) {
                total_closeness += closeness(defence, event);
            }
        }

        let least_to_keep = cost_of_boxes(defence, before) * (1.0 - BEARABLE_LOSS);
        let lost_too_much = cost_of_boxes(defence, &state) < least_to_keep;
        Self {
            closeness: total_closeness / enemy_count as f32,
            harm,
            went_badly: harm > 0.0 || lost_too_much,
            after: state,
        }
    }
}

/// For an event that ends an enemy, returns how near the ball it got, up to 1. For others it is 0.
fn closeness(defence: &Defence, event: Event) -> f32 {
    match event {
        Event::BallHit => 1.0,
        Event::Killed { at, .. } => {
            let distance = at.xz().distance(centre(defence.ball));
            HALF_CLOSENESS_DISTANCE / (HALF_CLOSENESS_DISTANCE + distance)
        }
        _ => 0.0,
    }
}

/// Returns the gold that was spent on all the boxes that stand, with their upgrades.
pub fn cost_of_boxes(defence: &Defence, state: &State) -> f32 {
    let mut cost = 0.0;
    for (_, piece) in state.pieces() {
        cost += defence.tuning.total_cost(piece.design.kind, piece.design.grade) as f32;
    }
    cost
}
