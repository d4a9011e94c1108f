//! Flak is a gun that fires in every direction, but only at flyers.

use super::{Area, Effect, Kind, Prey, Tower, gun};

pub const FLAK: Tower = Tower {
    kind: Kind::Flak,
    name: "Flak",
    purpose: "shoots flyers, in any direction",
    action_name: "neon/flak",
    area: Area::Circle,
    prey: Prey::Flyers,
    needs_sight: true,
    effect: Effect::HurtsOne,
    fire: gun::shoot_nearest,
};
