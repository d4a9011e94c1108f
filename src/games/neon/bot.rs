//! A builder that plays any map through the player's own inputs and purse.
//!
//! It puts each tower where it covers the most of whichever routes are still least guarded, on a
//! plinth if the range is worth the cubes. It calls a wave once it can afford nothing more, and
//! turns idle towers toward wreckers that are out of their sight.

use super::sim::{Defence, Enemy, Heading, Input, Kind, Slot, State};
use crate::kit::sim::{MAX_TICKS, Run};
use glam::IVec2;

/// Ticks between its inputs, so that a replay can be watched.
const PACE: u32 = 10;
const TALLEST_PLINTH: usize = 2;
/// Each cell of a route that is already covered makes one more worth this much less.
const FAMILIARITY: f32 = 0.86;

pub fn idle(run: &mut Run<Defence>) {
    run.play(MAX_TICKS, |run| (!run.state().in_wave()).then_some(Input::Wave));
}

pub fn builder(run: &mut Run<Defence>) {
    let mut plan = Vec::new();
    // The gold with which it last found nothing worth building.
    let mut stumped_at = None;
    run.play(MAX_TICKS, |run| {
        let state = run.state();
        if !run.tick().is_multiple_of(PACE) {
            return None;
        }
        if plan.is_empty() && stumped_at != Some(state.gold) {
            plan = next_tower(run.rules(), state).unwrap_or_default();
            stumped_at = plan.is_empty().then_some(state.gold);
        }
        plan.pop()
            .or_else(|| turn(run.rules(), state))
            .or((!state.in_wave()).then_some(Input::Wave))
    });
}

/// Turns a tower with nothing to shoot, if turning would bring a biting enemy into its wedge. Between
/// waves it turns one that faces little of any route.
fn turn(defence: &Defence, state: &State) -> Option<Input> {
    let mut wrong = state.towers().filter(|&(slot, heading)| {
        if !state.in_wave() {
            let covered =
                |heading| defence.covered(state, slot, heading, &defence.routes(state).concat());
            return covered(heading) * 2 < covered(defence.toward_routes(state, slot));
        }
        let sees = |heading, enemy: &Enemy| defence.covers(state, slot, heading, enemy.body());
        let mut biting = state.enemies.iter().filter(|enemy| enemy.biting.is_some());
        !state.enemies.iter().any(|enemy| sees(heading, enemy))
            && biting.any(|enemy| Heading::ALL.into_iter().any(|other| sees(other, enemy)))
    });
    wrong.next().map(|(slot, _)| Input::Turn(slot))
}

/// The inputs that build it, last first.
fn next_tower(defence: &Defence, state: &State) -> Option<Vec<Input>> {
    let (tower, cube) = (defence.tuning.tower.cost, defence.tuning.cube.cost);
    let spare = state.gold.checked_sub(tower)?;
    let routes = defence.routes(state);
    let worth = |route: &Vec<IVec2>| {
        let guarded: usize = state
            .towers()
            .map(|(slot, heading)| defence.covered(state, slot, heading, route))
            .sum();
        libm::powf(FAMILIARITY, guarded as f32)
    };
    let worths: Vec<f32> = routes.iter().map(worth).collect();

    let mut best = (0.0, None);
    let off_route = |cell: &IVec2| !routes.iter().any(|route| route.contains(cell));
    for cell in defence.ground.positions().filter(off_route) {
        let top = state.top(cell);
        if defence.can_build(state, cell, Kind::Cube).is_err() || top.index > TALLEST_PLINTH {
            continue;
        }
        for cubes in (0..=TALLEST_PLINTH - top.index).filter(|&cubes| cubes as u32 * cube <= spare)
        {
            let slot = Slot { index: top.index + cubes, ..top };
            for heading in Heading::ALL.into_iter().filter(|_| defence.has_room(slot)) {
                let gains = routes.iter().zip(&worths).map(|(route, worth)| {
                    defence.covered(state, slot, heading, route) as f32 * worth
                });
                let value = gains.sum::<f32>() / (1 + tower + cubes as u32 * cube) as f32;
                if value > best.0 {
                    best = (value, Some((cell, cubes, heading)));
                }
            }
        }
    }
    let (cell, cubes, heading) = best.1?;
    let kinds = [Kind::Tower(heading)].into_iter().chain(vec![Kind::Cube; cubes]);
    Some(kinds.map(|kind| Input::Build { cell, kind }).collect())
}
