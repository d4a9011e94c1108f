//! The stances that many clips start from or pass through.

use crate::rig::{ANKLE, Weapon};
use crate::stance::Stance;
use glam::{Vec3, vec3};

/// Returns the stance of a figure that stands and aims.
pub fn aiming(weapon: Weapon) -> Stance {
    let pistol = Stance {
        hips: vec3(0.0, 0.89, 0.0),
        hips_turn: vec3(0.0, -0.3, 0.0),
        chest_turn: vec3(0.1, 0.1, 0.0),
        head_turn: vec3(0.05, 0.0, -0.05),
        left_foot: vec3(0.2, ANKLE, 0.2),
        right_foot: vec3(-0.22, ANKLE, -0.22),
        grip: vec3(-0.1, 0.33, 0.53),
        aim: Vec3::ZERO,
        stowed: 0.0,
        let_go: 0.0,
        left_hand: vec3(0.25, -0.15, 0.1),
        feet_yaw: -0.3,
        pump: 0.0,
        tumble: 0.0,
    };
    match weapon {
        Weapon::Pistol => pistol,
        Weapon::MachineGun => Stance {
            hips: vec3(0.0, 0.86, 0.02),
            hips_turn: vec3(0.05, -0.55, 0.0),
            chest_turn: vec3(0.2, -0.6, 0.0),
            head_turn: vec3(0.12, -0.05, 0.16),
            grip: vec3(-0.19, 0.22, 0.24),
            ..pistol
        },
        // The figure fires from the hip, and leans into the shot.
        Weapon::Shotgun => Stance {
            hips: vec3(0.0, 0.84, 0.04),
            hips_turn: vec3(0.05, -0.5, 0.0),
            chest_turn: vec3(0.14, -0.7, 0.0),
            grip: vec3(-0.22, 0.12, 0.14),
            ..pistol
        },
        // The figure stands upright, with its cheek on the stock.
        Weapon::SniperRifle => Stance {
            hips_turn: vec3(0.0, -0.6, 0.0),
            chest_turn: vec3(0.02, -0.85, 0.0),
            head_turn: vec3(0.2, -0.1, 0.3),
            grip: vec3(-0.13, 0.34, 0.22),
            ..pistol
        },
    }
}

/// Returns the stance of a figure that crouches behind cover, with its weapon raised.
pub fn crouching(weapon: Weapon) -> Stance {
    let low = Stance {
        hips: vec3(0.0, 0.44, -0.1),
        hips_turn: vec3(0.2, -0.25, 0.0),
        chest_turn: vec3(0.42, -0.3, 0.0),
        head_turn: vec3(0.1, 0.0, 0.0),
        ..aiming(weapon)
    };
    match weapon {
        Weapon::Pistol => {
            Stance { grip: vec3(-0.24, 0.24, 0.36), aim: vec3(-1.1, -0.2, 0.0), ..low }
        }
        Weapon::MachineGun => {
            Stance { grip: vec3(-0.22, 0.02, 0.26), aim: vec3(-0.65, 0.75, 0.0), ..low }
        }
        Weapon::Shotgun => {
            Stance { grip: vec3(-0.24, 0.0, 0.22), aim: vec3(-0.3, 1.0, 0.0), ..low }
        }
        Weapon::SniperRifle => {
            Stance { grip: vec3(-0.2, -0.02, 0.3), aim: vec3(-1.1, 0.5, 0.0), ..low }
        }
    }
}

/// Returns the stance of a figure that has just been hit while aiming.
pub fn struck(aim: Stance) -> Stance {
    Stance {
        hips: aim.hips - vec3(0.0, 0.03, 0.07),
        chest_turn: aim.chest_turn + vec3(-0.4, 0.25, 0.1),
        head_turn: vec3(-0.35, 0.2, 0.0),
        aim: vec3(-0.3, 0.15, 0.0),
        ..aim
    }
}

/// Returns the stance just after a shot. The weapon goes `back` by so many metres and tips `up` by
/// so many radians, and the chest is rocked back by `rock` radians.
pub fn recoiling(aim: Stance, back: f32, up: f32, rock: f32) -> Stance {
    Stance {
        hips: aim.hips - Vec3::Z * rock * 0.2,
        chest_turn: aim.chest_turn - Vec3::X * rock,
        grip: aim.grip + vec3(0.0, up * 0.12, -back),
        aim: vec3(-up, 0.0, 0.0),
        ..aim
    }
}
