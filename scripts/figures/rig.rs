//! The skeleton that every figure shares. A joint is known by its index in [`JOINTS`].
//!
//! A figure faces +z with its left hand toward +x, as glTF has it. Lengths are in metres.

use glam::{Affine3A, Quat, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

pub const HIPS: usize = 0;
pub const CHEST: usize = 1;
pub const HEAD: usize = 2;
pub const LEFT: Side = Side { outward: 1.0, upper_arm: 3, forearm: 4, thigh: 7, shin: 8, foot: 9 };
pub const RIGHT: Side =
    Side { outward: -1.0, upper_arm: 5, forearm: 6, thigh: 10, shin: 11, foot: 12 };
pub const PISTOL: usize = 13;
pub const MACHINE_GUN: usize = 14;
pub const SHOTGUN: usize = 15;
pub const SNIPER_RIFLE: usize = 16;
pub const SHIELD: usize = 17;
/// No mesh follows this joint. It tells the game where a shot comes from.
pub const MUZZLE: usize = 18;

pub const UPPER_ARM_LENGTH: f32 = 0.29;
pub const FOREARM_LENGTH: f32 = 0.31;
/// The thigh and the shin are both this long.
pub const LEG_BONE_LENGTH: f32 = 0.42;
/// A foot's joint is this high when the foot is on the ground.
pub const ANKLE: f32 = 0.09;
/// A long weapon that is put away hangs here on the back, measured from the chest's joint.
const SLUNG: Vec3 = vec3(-0.04, 0.14, -0.33);

/// The joints of one arm and one leg.
#[derive(Clone, Copy)]
pub struct Side {
    /// The sign of x on this side of the body.
    pub outward: f32,
    pub upper_arm: usize,
    pub forearm: usize,
    pub thigh: usize,
    pub shin: usize,
    pub foot: usize,
}

pub struct Joint {
    /// The game finds a joint by this name.
    pub name: &'static str,
    pub parent: Option<usize>,
    /// Where it is at rest, measured from its parent.
    pub offset: Vec3,
}

pub const JOINTS: [Joint; 19] = [
    Joint { name: "hips", parent: None, offset: vec3(0.0, 0.96, 0.0) },
    child("chest", HIPS, vec3(0.0, 0.16, 0.0)),
    child("head", CHEST, vec3(0.0, 0.42, 0.0)),
    child("upper_arm.L", CHEST, vec3(0.24, 0.31, 0.0)),
    child("forearm.L", LEFT.upper_arm, vec3(0.0, -UPPER_ARM_LENGTH, 0.0)),
    child("upper_arm.R", CHEST, vec3(-0.24, 0.31, 0.0)),
    child("forearm.R", RIGHT.upper_arm, vec3(0.0, -UPPER_ARM_LENGTH, 0.0)),
    child("thigh.L", HIPS, vec3(0.11, -0.03, 0.0)),
    child("shin.L", LEFT.thigh, vec3(0.0, -LEG_BONE_LENGTH, 0.0)),
    child("foot.L", LEFT.shin, vec3(0.0, -LEG_BONE_LENGTH, 0.0)),
    child("thigh.R", HIPS, vec3(-0.11, -0.03, 0.0)),
    child("shin.R", RIGHT.thigh, vec3(0.0, -LEG_BONE_LENGTH, 0.0)),
    child("foot.R", RIGHT.shin, vec3(0.0, -LEG_BONE_LENGTH, 0.0)),
    child("pistol", CHEST, vec3(-0.24, -0.08, 0.0)),
    child("machine_gun", CHEST, SLUNG),
    child("shotgun", CHEST, SLUNG),
    child("sniper_rifle", CHEST, SLUNG),
    child("shield", HIPS, vec3(0.24, 0.0, 0.7)),
    child("muzzle", CHEST, Vec3::ZERO),
];

const fn child(name: &'static str, parent: usize, offset: Vec3) -> Joint {
    Joint { name, parent: Some(parent), offset }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Weapon {
    Pistol,
    MachineGun,
    Shotgun,
    SniperRifle,
}

impl Weapon {
    pub const ALL: [Self; 4] = [Self::Pistol, Self::MachineGun, Self::Shotgun, Self::SniperRifle];

    pub fn joint(self) -> usize {
        match self {
            Self::Pistol => PISTOL,
            Self::MachineGun => MACHINE_GUN,
            Self::Shotgun => SHOTGUN,
            Self::SniperRifle => SNIPER_RIFLE,
        }
    }

    /// Returns the name of its joint, which is also the name of its file of clips.
    pub fn name(self) -> &'static str {
        JOINTS[self.joint()].name
    }
}

/// Returns where a joint is at rest, measured from its parent. The weapons are put away.
pub fn rest(joint: usize) -> Affine3A {
    let turn = match joint {
        PISTOL => Quat::from_rotation_x(FRAC_PI_2),
        MACHINE_GUN | SHOTGUN | SNIPER_RIFLE => {
            Quat::from_rotation_z(-1.1) * Quat::from_rotation_y(FRAC_PI_2)
        }
        SHIELD => Quat::from_rotation_y(0.3),
        _ => Quat::IDENTITY,
    };
    Affine3A::from_rotation_translation(turn, JOINTS[joint].offset)
}

/// Returns where a joint is at rest, measured from between the figure's feet. Meshes are modelled
/// in this pose, which is called the *bind* pose.
pub fn bind(joint: usize) -> Affine3A {
    let parent_place = match JOINTS[joint].parent {
        Some(parent) => bind(parent),
        None => Affine3A::IDENTITY,
    };
    parent_place * rest(joint)
}
