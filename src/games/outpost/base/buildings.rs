//! Makes a building's model from its parts, which grow out of it and move.

use super::parts::{self, BuildingPart, Motion, STEEL};
use crate::games::outpost::level::Building;
use crate::kit::geometry::{smooth, solid};
use crate::kit::gfx::{Geometry, Tint};
use glam::{Affine3A, Quat, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

/// Each building stands on an eight-sided slab of this size, in metres.
const SLAB_SIZE: Vec3 = vec3(3.0, 0.08, 3.0);

// These speeds are in radians a second.
const SWAY_SPEED: f32 = 0.6;
const SPIN_SPEED: f32 = 1.2;
const WHEEL_SPEED: f32 = 2.0;
const HAMMER_SPEED: f32 = 2.4;
/// A swaying part turns this many radians to each side.
const SWAY_ANGLE: f32 = 0.9;
/// A hammer rises by this many metres.
const HAMMER_LIFT: f32 = 0.55;
const PUFFS_A_SECOND: f32 = 0.45;
/// A puff is blown this many metres to the side, while it rises by one.
const PUFF_DRIFT: f32 = 0.4;

/// Returns a building as it is at `time`, in seconds. `shown_rank` passes through the fractions
/// while the building is being raised.
pub fn model(building: Building, shown_rank: f32, time: f32) -> Geometry {
    let mut model = Geometry::default();
    model.shape(&solid::prism(8, 0.94), Vec3::ZERO, SLAB_SIZE, STEEL);

    for part in parts::of(building) {
        // A part grows from 0 to 1 while the building goes from the rank before to the part's own.
        let growth = smooth(shown_rank + 1.0 - part.rank as f32);
        if growth > 0.0 {
            let shape = solid::prism(part.prism.sides, part.prism.taper);
            // A part is paler while it grows.
            let color = part.color.shade(2.0 - growth);
            model.solid(&shape, place(part, building, growth, time), color);
        }
    }
    model
}

/// Returns where a part is in its building, and how it is turned and sized.
fn place(part: &BuildingPart, building: Building, growth: f32, time: f32) -> Affine3A {
    let mut foot = part.foot;
    let mut size = part.size * growth;
    let mut own_turn = Quat::IDENTITY;
    let mut yaw = 0.0;

    match part.motion {
        Motion::Still => {}
        Motion::Sway => {
            // Each building starts elsewhere in its swing, so that they do not move as one.
            let number = building as usize as f32;
            let phase = SWAY_SPEED * time + 0.7 + 3.0 * number;
            yaw = SWAY_ANGLE * phase.sin();
        }
        Motion::Spin => yaw = SPIN_SPEED * time,
        Motion::Wheel => {
            let top_to_front = Quat::from_rotation_x(FRAC_PI_2);
            own_turn = Quat::from_rotation_z(WHEEL_SPEED * time) * top_to_front;
        }
        Motion::Hammer => foot.y += HAMMER_LIFT * (HAMMER_SPEED * time).sin().abs(),
        Motion::Puff => {
            // Its age runs from 0 to 1, over and over. Its height keeps it out of step with others.
            let age = (PUFFS_A_SECOND * time + foot.y).fract();
            foot += vec3(PUFF_DRIFT * age, 1.0, 0.0) * age;
            // It has its full size halfway through its life, and none at either end.
            size = size * 4.0 * age * (1.0 - age);
        }
    }
    Affine3A::from_rotation_y(yaw) * Affine3A::from_scale_rotation_translation(size, own_turn, foot)
}
