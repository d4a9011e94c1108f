//! The way that the soldier runs from one fight to the next.

use super::Soldier;
use crate::games::outpost::level::Fight;
use glam::{Vec2, vec2};

/// On his way to the next fight, he steps this many metres aside to get round his cover.
const SIDESTEP: f32 = 1.4;
/// He stays in that lane until he is this many metres short of the next fight's middle cover.
const LAST_STRIDE: f32 = 1.0;
/// Where the way bends, he runs straight for this many metres out of one fight and into the next.
const APPROACH: f32 = 2.5;

/// Returns the places that he passes on his way to the next fight, the first one last.
pub(super) fn path_between(last_fight: &Fight, next_fight: &Fight, soldier: &Soldier) -> Vec<Vec2> {
    let start = soldier.at;
    let goal = next_fight.middle_cover();
    let is_right_of_goal = last_fight.facing().to_local(start - goal).x > 0.0;
    let sidestep = if is_right_of_goal { -SIDESTEP } else { SIDESTEP };
    if last_fight.heading.is_none() && next_fight.heading.is_none() {
        let lane = start.x + sidestep;
        return vec![goal, vec2(lane, goal.y + LAST_STRIDE), vec2(lane, start.y)];
    }

    let beside_his_cover =
        start + last_fight.right() * within_gap(last_fight, soldier.cover, sidestep);
    let depths = last_fight.covers.iter().map(|&cover| (cover - start).dot(last_fight.forward()));
    let stride = depths.fold(0.0, f32::max) + APPROACH;
    let past_the_covers = beside_his_cover + last_fight.forward() * stride;
    let behind_the_goal = goal - next_fight.forward() * APPROACH;
    vec![goal, behind_the_goal, past_the_covers, beside_his_cover]
}

/// Shortens a `sidestep` from his own cover, so that it goes no more than half way to the
/// next cover on that side.
fn within_gap(fight: &Fight, own_cover: usize, mut sidestep: f32) -> f32 {
    for &cover in &fight.covers {
        let half_way = (cover - fight.covers[own_cover]).dot(fight.right()) / 2.0;
        let is_on_that_side = half_way * sidestep > 0.0;
        if is_on_that_side && half_way.abs() < sidestep.abs() {
            sidestep = half_way;
        }
    }
    sidestep
}
