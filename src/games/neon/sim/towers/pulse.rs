//! The pulse hurts every walker on the cells round it, through walls.

use super::{Area, Attack, Effect, Kind, Prey, Tower};
use glam::{Vec3, Vec3Swizzles};

pub const PULSE: Tower = Tower {
    kind: Kind::Pulse,
    name: "Pulse",
    purpose: "hurts all that walk near it, through walls",
    action_name: "neon/pulse",
    area: Area::WholeCells,
    prey: Prey::Walkers,
    needs_sight: false,
    effect: Effect::HurtsAll,
    fire,
};

fn fire(attack: &mut Attack) -> Option<Vec3> {
    let nearest = attack.nearest_enemy()?;
    attack.hurt_cells(attack.reach.muzzle.xz(), attack.reach.range);
    Some(attack.state.enemies[nearest].body())
}
