//! A builder that plays any map through the player's own inputs and purse.
//!
//! It puts each tower where it covers the most of whichever routes are still least guarded, on a
//! plinth if the range is worth the cubes. It calls a wave once it can afford nothing more, and
//! turns idle towers toward wreckers that are out of their sight.

use super::sim::{Defence, Enemy, Heading, Input, Kind, Slot, State};
use crate::kit::sim::{Grid, MAX_TICKS, Run};
use glam::IVec2;

/// Ticks between its inputs, so that a replay can be watched.
const PACE: u32 = 10;
const TALLEST_PLINTH: usize = 2;
/// Choosing each takes a pass over the map, so a huge purse must not mean endless choosing.
const MOST_TOWERS: usize = 40;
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

/// Turns a tower with nothing to shoot, if turning would bring a biting enemy into its wedge.
/// Between waves it turns one that faces little of any route.
fn turn(defence: &Defence, state: &State) -> Option<Input> {
    let routes = defence.routes(state).concat();
    let mut wrong = state.towers().filter(|&(slot, heading)| {
        if !state.in_wave() {
            let covered = |heading| defence.covered(state, slot, heading, &routes);
            return Heading::ALL.into_iter().any(|other| covered(other) > 2 * covered(heading));
        }
        let sees = |heading, enemy: &Enemy| defence.covers(state, slot, heading, enemy.body());
        let mut biting = state.enemies.iter().filter(|enemy| enemy.biting.is_some());
        !state.enemies.iter().any(|enemy| sees(heading, enemy))
            && biting.any(|enemy| Heading::ALL.into_iter().any(|other| sees(other, enemy)))
    });
    wrong.next().map(|(slot, _)| Input::Turn(slot))
}

/// What covering each cell of a route is worth.
fn wants(defence: &Defence, state: &State) -> Vec<(IVec2, f32)> {
    let mut worths = Grid::filled(defence.ground.size(), None);
    for route in defence.routes(state) {
        let guarded: usize = state
            .towers()
            .map(|(slot, heading)| defence.covered(state, slot, heading, &route))
            .sum();
        let worth = libm::powf(FAMILIARITY, guarded as f32);
        route.into_iter().for_each(|cell| *worths[cell].get_or_insert(0.0) += worth);
    }
    worths.iter().filter_map(|(cell, worth)| Some((cell, (*worth)?))).collect()
}

/// The inputs that build it, last first.
fn next_tower(defence: &Defence, state: &State) -> Option<Vec<Input>> {
    let (tower, cube) = (defence.tuning.tower.cost, defence.tuning.cube.cost);
    let spare = state.gold.checked_sub(tower).filter(|_| state.towers().count() < MOST_TOWERS)?;
    let wants = wants(defence, state);
    let mut best = (0.0, None);
    for cell in defence
        .ground
        .positions()
        .filter(|&cell| defence.can_build(state, cell, Kind::Cube).is_ok())
    {
        let top = state.top(cell);
        let range = defence.range(Slot { index: TALLEST_PLINTH, ..top });
        let near: Vec<_> = wants
            .iter()
            .filter(|(at, _)| (*at - cell).length_squared() as f32 <= range * range)
            .collect();
        if near.iter().any(|(at, _)| *at == cell) {
            continue;
        }
        for slot in (top.index..=TALLEST_PLINTH)
            .map(|index| Slot { index, ..top })
            .filter(|&slot| defence.has_room(slot))
        {
            let cubes = slot.index - top.index;
            for heading in Heading::ALL.into_iter().filter(|_| cubes as u32 * cube <= spare) {
                let gains = near.iter().map(|(at, worth)| {
                    defence.covered(state, slot, heading, &[*at]) as f32 * worth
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
