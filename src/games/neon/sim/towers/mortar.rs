//! The mortar lobs a shell over walls, to where the leading walker is about to be.

use super::{Area, Attack, Effect, Kind, Prey, Tower};
use crate::games::neon::sim::{Defence, Enemy, Shell, State};
use crate::kit::geometry::lift;
use glam::{Vec2, Vec3};

pub const MORTAR: Tower = Tower {
    kind: Kind::Mortar,
    name: "Mortar",
    purpose: "lobs shells over walls, but not close by",
    action_name: "neon/mortar",
    area: Area::Ring,
    prey: Prey::Walkers,
    needs_sight: false,
    effect: Effect::Shells,
    fire,
};

/// No more shells than this are in the air at once, whatever a replay's own tuning says.
const MAX_SHELLS: usize = 1000;
/// This is added to an enemy's lead before it is rounded down to whole cells. It is less than a
/// half, so shells fall a little short and take in the enemies behind too.
const LEAD_ROUNDING: f32 = 0.2;

fn fire(attack: &mut Attack) -> Option<Vec3> {
    if attack.state.shells.len() >= MAX_SHELLS {
        return None;
    }

    // The enemy that came first has the lowest index, and is the furthest on.
    let leader = *attack.in_reach.iter().min()?;
    let landing = landing_point(attack.defence, attack.state, &attack.state.enemies[leader]);
    let to = lift(landing, attack.defence.column_height(attack.state, landing.as_ivec2()));

    let shell = Shell { from: attack.reach.muzzle, to, seconds: 0.0, damage: attack.reach.power };
    attack.state.shells.push(shell);
    Some(to)
}

/// Returns the middle of the cell that an enemy will be in when a shell comes down, if it goes on
/// as it is.
fn landing_point(defence: &Defence, state: &State, enemy: &Enemy) -> Vec2 {
    let speed = defence.tuning.breed(enemy.breed).speed * enemy.speed_share();
    let lead = if enemy.biting.is_some() { 0.0 } else { speed * defence.tuning.shell.flight };
    let whole_cells = (lead + LEAD_ROUNDING) as usize;

    // A route begins with the point that the enemy is at now.
    let route = defence.route(state, enemy.breed, enemy.at);
    match route.take(1 + whole_cells).last() {
        Some(point) => point.floor() + 0.5,
        None => enemy.at,
    }
}
