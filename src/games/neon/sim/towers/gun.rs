//! The gun shoots the nearest enemy in the wedge that it faces.

use super::{Area, Attack, Effect, Kind, Prey, Tower};
use glam::Vec3;

pub const GUN: Tower = Tower {
    kind: Kind::Gun,
    name: "Gun",
    purpose: "shoots the nearest in its wedge",
    action_name: "neon/gun",
    area: Area::Wedge,
    prey: Prey::All,
    needs_sight: true,
    effect: Effect::HurtsOne,
    fire: shoot_nearest,
};

pub fn shoot_nearest(attack: &mut Attack) -> Option<Vec3> {
    let nearest = attack.nearest_enemy()?;
    attack.hurt(nearest);
    Some(attack.state.enemies[nearest].body())
}
