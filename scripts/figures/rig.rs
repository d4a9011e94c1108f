//! The skeleton that every figure shares, and how a stance becomes a pose of it.
//!
//! A figure faces +z with its left hand toward +x, as glTF has it. Lengths are in metres.

use glam::{Affine3A, EulerRot, Mat3, Quat, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

pub const HIPS: usize = 0;
pub const CHEST: usize = 1;
pub const HEAD: usize = 2;
/// The first joint of the left limb and of the right. The joints below each follow it.
pub const ARMS: [usize; 2] = [3, 5];
pub const LEGS: [usize; 2] = [7, 10];
pub const PISTOL: usize = 13;
pub const MACHINE_GUN: usize = 14;
pub const SHOTGUN: usize = 15;
pub const SNIPER_RIFLE: usize = 16;
pub const SHIELD: usize = 17;
const MUZZLE: usize = 18;

const UPPER_ARM: f32 = 0.29;
const FOREARM: f32 = 0.31;
const LEG_BONE: f32 = 0.42;
/// The height of a planted foot's joint.
pub const ANKLE: f32 = 0.09;
const SLUNG: Vec3 = vec3(-0.04, 0.14, -0.33);

/// A name, a parent, and an offset from it.
pub const JOINTS: [(&str, Option<usize>, Vec3); 19] = [
    ("hips", None, vec3(0.0, 0.96, 0.0)),
    ("chest", Some(HIPS), vec3(0.0, 0.16, 0.0)),
    ("head", Some(CHEST), vec3(0.0, 0.42, 0.0)),
    ("upper_arm.L", Some(CHEST), vec3(0.24, 0.31, 0.0)),
    ("forearm.L", Some(3), vec3(0.0, -UPPER_ARM, 0.0)),
    ("upper_arm.R", Some(CHEST), vec3(-0.24, 0.31, 0.0)),
    ("forearm.R", Some(5), vec3(0.0, -UPPER_ARM, 0.0)),
    ("thigh.L", Some(HIPS), vec3(0.11, -0.03, 0.0)),
    ("shin.L", Some(7), vec3(0.0, -LEG_BONE, 0.0)),
    ("foot.L", Some(8), vec3(0.0, -LEG_BONE, 0.0)),
    ("thigh.R", Some(HIPS), vec3(-0.11, -0.03, 0.0)),
    ("shin.R", Some(10), vec3(0.0, -LEG_BONE, 0.0)),
    ("foot.R", Some(11), vec3(0.0, -LEG_BONE, 0.0)),
    ("pistol", Some(CHEST), vec3(-0.24, -0.08, 0.0)),
    ("machine_gun", Some(CHEST), SLUNG),
    ("shotgun", Some(CHEST), SLUNG),
    ("sniper_rifle", Some(CHEST), SLUNG),
    ("shield", Some(HIPS), vec3(0.24, 0.0, 0.7)),
    ("muzzle", Some(CHEST), Vec3::ZERO),
];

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
        PISTOL + self as usize
    }
}

/// A joint at rest, in its parent's space. The weapons are put away.
pub fn rest(joint: usize) -> Affine3A {
    let turn = match joint {
        PISTOL => Quat::from_rotation_x(FRAC_PI_2),
        SHIELD => Quat::from_rotation_y(0.3),
        MACHINE_GUN..=SNIPER_RIFLE => {
            Quat::from_rotation_z(-1.1) * Quat::from_rotation_y(FRAC_PI_2)
        }
        _ => Quat::IDENTITY,
    };
    Affine3A::from_rotation_translation(turn, JOINTS[joint].2)
}

/// The same in the figure's space.
pub fn bind(joint: usize) -> Affine3A {
    JOINTS[joint].1.map_or(Affine3A::IDENTITY, bind) * rest(joint)
}

/// A pose as an animator would think of it. Turns are pitch (forward), yaw (left) and roll, each
/// measured from the figure's own axes and not from the parent's.
#[derive(Clone, Copy)]
pub struct Stance {
    pub hips: Vec3,
    pub hips_turn: Vec3,
    pub chest_turn: Vec3,
    pub head_turn: Vec3,
    pub feet: [Vec3; 2],
    /// The yaw of the feet, which is apart from the hips' so that they do not swivel.
    pub toes: f32,
    /// Where the weapon's grip is, from the chest's joint, and how it is turned.
    pub grip: Vec3,
    pub aim: Vec3,
    /// At 1 the weapon is put away.
    pub stowed: f32,
    /// At 1 the left hand has let go of the weapon, and is at `left`, from the chest's joint.
    pub let_go: f32,
    pub left: Vec3,
    /// At 1 a shotgun's slide is drawn back.
    pub pump: f32,
    /// Pitches the whole finished pose about the hips.
    pub tumble: f32,
}

impl Stance {
    pub fn mix(&self, other: &Self, t: f32) -> Self {
        let number = |a: f32, b: f32| a + (b - a) * t;
        Self {
            hips: self.hips.lerp(other.hips, t),
            hips_turn: self.hips_turn.lerp(other.hips_turn, t),
            chest_turn: self.chest_turn.lerp(other.chest_turn, t),
            head_turn: self.head_turn.lerp(other.head_turn, t),
            feet: [0, 1].map(|side| self.feet[side].lerp(other.feet[side], t)),
            toes: number(self.toes, other.toes),
            grip: self.grip.lerp(other.grip, t),
            aim: self.aim.lerp(other.aim, t),
            stowed: number(self.stowed, other.stowed),
            let_go: number(self.let_go, other.let_go),
            left: self.left.lerp(other.left, t),
            pump: number(self.pump, other.pump),
            tumble: number(self.tumble, other.tumble),
        }
    }

    /// Each joint in its parent's space.
    pub fn pose(&self, weapon: Weapon) -> Vec<Affine3A> {
        let turn = |angles: Vec3| Quat::from_euler(EulerRot::YXZ, angles.y, angles.x, angles.z);
        let origin = |world: &[Affine3A], joint: usize| {
            world[JOINTS[joint].1.unwrap_or(HIPS)].transform_point3(JOINTS[joint].2)
        };
        let mut world = [Affine3A::IDENTITY; JOINTS.len()];
        world[HIPS] = Affine3A::from_rotation_translation(turn(self.hips_turn), self.hips);
        world[CHEST] =
            Affine3A::from_rotation_translation(turn(self.chest_turn), origin(&world, CHEST));
        world[HEAD] =
            Affine3A::from_rotation_translation(turn(self.head_turn), origin(&world, HEAD));
        for joint in PISTOL..=SHIELD {
            world[joint] = world[JOINTS[joint].1.unwrap_or(HIPS)] * rest(joint);
        }

        let held = weapon.joint();
        let (foregrip, muzzle) = match weapon {
            Weapon::Pistol => (vec3(0.04, -0.03, 0.0), vec3(0.0, 0.08, 0.27)),
            Weapon::MachineGun => (vec3(0.0, 0.0, 0.24), vec3(0.0, 0.08, 0.72)),
            Weapon::Shotgun => (vec3(0.0, 0.0, 0.3 - 0.17 * self.pump), vec3(0.0, 0.08, 0.6)),
            Weapon::SniperRifle => (vec3(0.0, 0.01, 0.26), vec3(0.0, 0.08, 1.08)),
        };
        let chest = Vec3::from(world[CHEST].translation);
        let (_, away_turn, away) = world[held].to_scale_rotation_translation();
        let grip = (chest + self.grip).lerp(away, self.stowed);
        world[held] =
            Affine3A::from_rotation_translation(turn(self.aim).slerp(away_turn, self.stowed), grip);
        world[MUZZLE] = world[held] * Affine3A::from_translation(muzzle);

        let hands =
            [world[held].transform_point3(foregrip).lerp(chest + self.left, self.let_go), grip];
        for (side, outward) in [1.0, -1.0].into_iter().enumerate() {
            let (arm, leg) = (ARMS[side], LEGS[side]);
            let elbow = vec3(0.7 * outward, -1.0, -0.5);
            [world[arm], world[arm + 1]] =
                reach(origin(&world, arm), hands[side], [UPPER_ARM, FOREARM], elbow, -1.0);
            let knee = turn(self.hips_turn * Vec3::Y) * vec3(0.2 * outward, 0.3, 1.0);
            [world[leg], world[leg + 1]] =
                reach(origin(&world, leg), self.feet[side], [LEG_BONE; 2], knee, 1.0);
            // A raised foot hangs toe down.
            let toe = ((self.feet[side].y - ANKLE) * 4.0).clamp(0.0, 1.0);
            world[leg + 2] = Affine3A::from_rotation_translation(
                turn(vec3(toe, self.toes + 0.2 * outward, 0.0)),
                origin(&world, leg + 2),
            );
        }
        let tumble =
            Affine3A::from_rotation_translation(Quat::from_rotation_x(self.tumble), self.hips)
                * Affine3A::from_translation(-self.hips);
        JOINTS
            .iter()
            .zip(world)
            .map(|((_, parent, _), joint)| {
                parent.map_or(tumble, |parent| world[parent].inverse()) * joint
            })
            .collect()
    }
}

/// Two bones that reach from `root` toward `goal`, with the joint between them toward `bend`.
/// `front` is 1 if that joint bends forward, as a knee does, and -1 for an elbow.
fn reach(
    root: Vec3,
    goal: Vec3,
    [upper, lower]: [f32; 2],
    bend: Vec3,
    front: f32,
) -> [Affine3A; 2] {
    let way = (goal - root).normalize();
    let span = goal.distance(root).clamp(0.1, upper + lower - 0.002);
    let along = (upper * upper - lower * lower + span * span) / (2.0 * span);
    let out = bend.reject_from(way).normalize();
    let middle = root + way * along + out * (upper * upper - along * along).max(0.0).sqrt();
    let hinge = out.cross(way) * front;
    [(root, middle), (middle, root + way * span)].map(|(from, to)| {
        let up = (from - to).normalize();
        Affine3A::from_mat3_translation(Mat3::from_cols(hinge, up, hinge.cross(up)), from)
    })
}
