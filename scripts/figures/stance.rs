//! A stance is a pose as an animator thinks of it: where the hips, the feet and the weapon are.
//!
//! The elbows and the knees are then worked out so that the hands and feet get there, which is
//! called *inverse kinematics*.

use crate::rig::{self, ANKLE, FOREARM_LENGTH, LEG_BONE_LENGTH, UPPER_ARM_LENGTH};
use crate::rig::{CHEST, HEAD, HIPS, JOINTS, LEFT, MUZZLE, PISTOL, RIGHT, SHIELD, Side, Weapon};
use glam::{Affine3A, EulerRot, Mat3, Quat, Vec3, vec3};

/// Each turn is a pitch (forward), a yaw (to the left) and a roll, in radians. It is measured from
/// the figure's own axes, and not from the parent joint's.
#[derive(Clone, Copy)]
pub struct Stance {
    pub hips: Vec3,
    pub hips_turn: Vec3,
    pub chest_turn: Vec3,
    pub head_turn: Vec3,
    pub left_foot: Vec3,
    pub right_foot: Vec3,
    /// The feet have a yaw of their own, so that they do not swivel when the hips do.
    pub feet_yaw: f32,
    /// Where the right hand holds the weapon, measured from the chest's joint.
    pub grip: Vec3,
    /// How the weapon is turned.
    pub aim: Vec3,
    /// At 0 the weapon is in the hand, and at 1 it is put away.
    pub stowed: f32,
    /// At 0 the left hand is on the weapon, and at 1 it is at `left_hand`.
    pub let_go: f32,
    /// Where the left hand is once it has let go, measured from the chest's joint.
    pub left_hand: Vec3,
    /// At 1 a shotgun's slide is drawn back.
    pub pump: f32,
    /// The whole finished pose is pitched about the hips by this many radians.
    pub tumble: f32,
}

/// Where each joint is, measured from between the figure's feet.
type Places = [Affine3A; JOINTS.len()];

impl Stance {
    /// Blends from this stance, at `t` = 0, to the other, at `t` = 1.
    pub fn mix(&self, other: &Self, t: f32) -> Self {
        Self {
            hips: self.hips.lerp(other.hips, t),
            hips_turn: self.hips_turn.lerp(other.hips_turn, t),
            chest_turn: self.chest_turn.lerp(other.chest_turn, t),
            head_turn: self.head_turn.lerp(other.head_turn, t),
            left_foot: self.left_foot.lerp(other.left_foot, t),
            right_foot: self.right_foot.lerp(other.right_foot, t),
            feet_yaw: lerp(self.feet_yaw, other.feet_yaw, t),
            grip: self.grip.lerp(other.grip, t),
            aim: self.aim.lerp(other.aim, t),
            stowed: lerp(self.stowed, other.stowed, t),
            let_go: lerp(self.let_go, other.let_go, t),
            left_hand: self.left_hand.lerp(other.left_hand, t),
            pump: lerp(self.pump, other.pump, t),
            tumble: lerp(self.tumble, other.tumble, t),
        }
    }

    /// Returns where each joint is, measured from its parent, for a figure that holds `weapon`.
    pub fn pose(&self, weapon: Weapon) -> Vec<Affine3A> {
        let mut places = [Affine3A::IDENTITY; JOINTS.len()];
        self.place_trunk(&mut places);
        self.place_weapon_and_arms(&mut places, weapon);
        self.place_leg(&mut places, LEFT, self.left_foot);
        self.place_leg(&mut places, RIGHT, self.right_foot);

        // Only the root needs the tumble, since every other joint goes with it.
        let pitch = Quat::from_rotation_x(self.tumble);
        let tumble = Affine3A::from_rotation_translation(pitch, self.hips)
            * Affine3A::from_translation(-self.hips);
        let mut pose = Vec::new();
        for (joint, place) in JOINTS.iter().zip(places) {
            pose.push(match joint.parent {
                Some(parent) => places[parent].inverse() * place,
                None => tumble * place,
            });
        }
        pose
    }

    /// Places the hips, the chest and the head, and hangs all that is carried where it rests.
    fn place_trunk(&self, places: &mut Places) {
        places[HIPS] = turned_at(self.hips_turn, self.hips);
        places[CHEST] = turned_at(self.chest_turn, socket(places, CHEST));
        places[HEAD] = turned_at(self.head_turn, socket(places, HEAD));
        for carried in PISTOL..=SHIELD {
            places[carried] = parent_place(places, carried) * rig::rest(carried);
        }
    }

    /// Moves the weapon from where it rests into the hands, and has both arms reach for it.
    fn place_weapon_and_arms(&self, places: &mut Places, weapon: Weapon) {
        let chest = Vec3::from(places[CHEST].translation);
        let (_, stowed_turn, stowed_grip) = places[weapon.joint()].to_scale_rotation_translation();
        let grip = (chest + self.grip).lerp(stowed_grip, self.stowed);
        let turn = rotation(self.aim).slerp(stowed_turn, self.stowed);
        let held = Affine3A::from_rotation_translation(turn, grip);
        places[weapon.joint()] = held;
        places[MUZZLE] = held * Affine3A::from_translation(muzzle(weapon));

        let on_weapon = held.transform_point3(self.foregrip(weapon));
        let left_hand = on_weapon.lerp(chest + self.left_hand, self.let_go);
        place_arm(places, LEFT, left_hand);
        place_arm(places, RIGHT, grip);
    }

    /// Returns where the left hand holds a weapon, measured from its grip.
    fn foregrip(&self, weapon: Weapon) -> Vec3 {
        match weapon {
            Weapon::Pistol => vec3(0.04, -0.03, 0.0),
            Weapon::MachineGun => vec3(0.0, 0.0, 0.24),
            Weapon::Shotgun => vec3(0.0, 0.0, 0.3 - 0.17 * self.pump),
            Weapon::SniperRifle => vec3(0.0, 0.01, 0.26),
        }
    }

    fn place_leg(&self, places: &mut Places, side: Side, foot: Vec3) {
        // A knee points forward and a little outward, and follows the yaw of the hips.
        let knee_way = rotation(self.hips_turn * Vec3::Y) * vec3(0.2 * side.outward, 0.3, 1.0);
        let [thigh, shin] = LEG.reach(socket(places, side.thigh), foot, knee_way);
        places[side.thigh] = thigh;
        places[side.shin] = shin;

        // A raised foot hangs with its toe down, and each foot is turned a little outward.
        let pitch = ((foot.y - ANKLE) * 4.0).clamp(0.0, 1.0);
        let yaw = self.feet_yaw + 0.2 * side.outward;
        places[side.foot] = turned_at(vec3(pitch, yaw, 0.0), socket(places, side.foot));
    }
}

fn place_arm(places: &mut Places, side: Side, hand: Vec3) {
    // An elbow points outward, down and back.
    let elbow_way = vec3(0.7 * side.outward, -1.0, -0.5);
    let [upper_arm, forearm] = ARM.reach(socket(places, side.upper_arm), hand, elbow_way);
    places[side.upper_arm] = upper_arm;
    places[side.forearm] = forearm;
}

/// Returns where a weapon's barrel ends, measured from its grip.
fn muzzle(weapon: Weapon) -> Vec3 {
    let length = match weapon {
        Weapon::Pistol => 0.27,
        Weapon::MachineGun => 0.72,
        Weapon::Shotgun => 0.6,
        Weapon::SniperRifle => 1.08,
    };
    vec3(0.0, 0.08, length)
}

fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// Turns a pitch, a yaw and a roll into a quaternion.
fn rotation(turn: Vec3) -> Quat {
    Quat::from_euler(EulerRot::YXZ, turn.y, turn.x, turn.z)
}

fn turned_at(turn: Vec3, position: Vec3) -> Affine3A {
    Affine3A::from_rotation_translation(rotation(turn), position)
}

fn parent_place(places: &Places, joint: usize) -> Affine3A {
    let parent = JOINTS[joint].parent.expect("only the hips have no parent");
    places[parent]
}

/// Returns the point at which a joint is fixed to its parent, which must have been placed already.
fn socket(places: &Places, joint: usize) -> Vec3 {
    parent_place(places, joint).transform_point3(JOINTS[joint].offset)
}

/// Two bones with a hinge between them.
struct Limb {
    upper: f32,
    lower: f32,
    /// This is 1 if the hinge points forward, as a knee does, and −1 if it points back.
    hinge_side: f32,
}

const ARM: Limb = Limb { upper: UPPER_ARM_LENGTH, lower: FOREARM_LENGTH, hinge_side: -1.0 };
const LEG: Limb = Limb { upper: LEG_BONE_LENGTH, lower: LEG_BONE_LENGTH, hinge_side: 1.0 };

impl Limb {
    /// Places the upper and the lower bone so that they reach from `root` toward `goal`, with their
    /// hinge pushed out toward `hinge_way`.
    fn reach(&self, root: Vec3, goal: Vec3, hinge_way: Vec3) -> [Affine3A; 2] {
        let Self { upper, lower, hinge_side } = *self;
        // A limb is never quite folded or quite straight.
        let span = goal.distance(root).clamp(0.1, upper + lower - 0.002);
        let way = (goal - root).normalize();
        let end = root + way * span;

        // The bones and the span make a triangle. The law of cosines says how far along the span
        // the hinge is, and Pythagoras says how far out from it.
        let along = (upper * upper - lower * lower + span * span) / (2.0 * span);
        let out = (upper * upper - along * along).max(0.0).sqrt();
        let outward = hinge_way.reject_from(way).normalize();
        let hinge = root + way * along + outward * out;

        let axis = outward.cross(way) * hinge_side;
        [bone(root, hinge, axis), bone(hinge, end, axis)]
    }
}

/// Places a bone that runs between two points, and bends about `axis`. Its mesh hangs along −y.
fn bone(from: Vec3, to: Vec3, axis: Vec3) -> Affine3A {
    let up = (from - to).normalize();
    Affine3A::from_mat3_translation(Mat3::from_cols(axis, up, axis.cross(up)), from)
}
