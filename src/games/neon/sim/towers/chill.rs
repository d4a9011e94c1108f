//! The chill slows every enemy round it, through walls. It does no damage.

use super::{Area, Attack, Effect, Kind, Prey, Tower};
use glam::Vec3;

pub const CHILL: Tower = Tower {
    kind: Kind::Chill,
    name: "Chill",
    purpose: "slows all round it, through walls",
    action_name: "neon/chill",
    area: Area::Circle,
    prey: Prey::All,
    needs_sight: false,
    effect: Effect::Slows,
    fire,
};

fn fire(attack: &mut Attack) -> Option<Vec3> {
    let nearest = attack.nearest_enemy()?;
    for &enemy in attack.in_reach {
        attack.state.enemies[enemy].slow_down(attack.reach.power);
    }
    Some(attack.state.enemies[nearest].body())
}
