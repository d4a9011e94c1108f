//! The clips, most of which are a few key stances each. The weapons' sets differ in how the weapon
//! is held, how it kicks and how it is reloaded.

use crate::key_stances::{aiming, crouching, recoiling, struck};
use crate::rig::{ANKLE, Weapon};
use crate::stance::Stance;
use glam::{Vec3, vec3};
use std::f32::consts::{PI, TAU};

/// In a run, each foot is on the ground for this share of the cycle.
const PLANTED: f32 = 0.25;

pub struct Clip {
    pub name: &'static str,
    pub seconds: f32,
    /// These are evenly spaced in time, from the clip's start to its end.
    pub frames: Vec<Stance>,
}

/// A stance that a clip passes through.
struct Key {
    /// The share of the clip, from 0 to 1, at which the stance is reached.
    at: f32,
    stance: Stance,
}

fn key(at: f32, stance: Stance) -> Key {
    Key { at, stance }
}

impl Clip {
    /// Makes a clip of `steps` equal steps. `stance_at` is given a share of it, from 0 to 1.
    fn sampled(
        name: &'static str,
        seconds: f32,
        steps: usize,
        stance_at: impl Fn(f32) -> Stance,
    ) -> Self {
        let frames = (0..=steps).map(|step| stance_at(step as f32 / steps as f32)).collect();
        Self { name, seconds, frames }
    }

    /// Makes a clip that eases from each of its `keys` to the next. They must run from 0 to 1.
    fn keyed(name: &'static str, seconds: f32, steps: usize, keys: &[Key]) -> Self {
        Self::sampled(name, seconds, steps, |share| {
            let next = keys.partition_point(|key| key.at < share).max(1);
            let from = &keys[next - 1];
            let to = &keys[next];
            let t = (share - from.at) / (to.at - from.at);
            let eased = t * t * (3.0 - 2.0 * t);
            from.stance.mix(&to.stance, eased)
        })
    }
}

/// Makes all the clips for a figure that holds `weapon`.
pub fn set(weapon: Weapon) -> Vec<Clip> {
    let aim = aiming(weapon);
    let low = crouching(weapon);
    vec![
        breathe("idle", 2.4, low),
        breathe("aim", 2.0, aim),
        fire(weapon, aim),
        reload(weapon, low),
        swap(low),
        throw(aim),
        roll(low),
        hit(aim),
        reel(aim),
        die(aim),
        run(low),
    ]
}

fn breathe(name: &'static str, seconds: f32, stance: Stance) -> Clip {
    let exhaled = Stance {
        hips: stance.hips - Vec3::Y * 0.015,
        chest_turn: stance.chest_turn + Vec3::X * 0.035,
        ..stance
    };
    Clip::keyed(name, seconds, 4, &[key(0.0, stance), key(0.5, exhaled), key(1.0, stance)])
}

fn fire(weapon: Weapon, aim: Stance) -> Clip {
    match weapon {
        Weapon::Pistol => {
            let kick = recoiling(aim, 0.07, 0.4, 0.06);
            Clip::keyed("fire", 0.3, 5, &[key(0.0, aim), key(0.2, kick), key(1.0, aim)])
        }
        Weapon::MachineGun => {
            let kick = recoiling(aim, 0.06, 0.05, 0.06);
            Clip::keyed("fire", 0.12, 5, &[key(0.0, aim), key(0.2, kick), key(1.0, aim)])
        }
        Weapon::Shotgun => {
            let kick = recoiling(aim, 0.16, 0.5, 0.3);
            let settled = recoiling(aim, 0.0, 0.15, 0.0);
            let pumped = Stance { pump: 1.0, ..recoiling(aim, 0.02, 0.25, 0.0) };
            let keys =
                [key(0.0, aim), key(0.1, kick), key(0.4, settled), key(0.7, pumped), key(1.0, aim)];
            Clip::keyed("fire", 0.66, 10, &keys)
        }
        Weapon::SniperRifle => {
            let kick = recoiling(aim, 0.13, 0.22, 0.34);
            Clip::keyed("fire", 0.5, 8, &[key(0.0, aim), key(0.125, kick), key(1.0, aim)])
        }
    }
}

fn reload(weapon: Weapon, low: Stance) -> Clip {
    let tilt = match weapon {
        Weapon::Pistol => vec3(-0.5, 0.5, 0.7),
        Weapon::MachineGun => vec3(-0.25, 0.9, 0.6),
        Weapon::Shotgun => vec3(-0.5, 0.8, 2.0),
        Weapon::SniperRifle => vec3(-0.1, 1.2, -0.5),
    };
    let open =
        Stance { grip: vec3(-0.16, 0.12, 0.34), aim: tilt, head_turn: vec3(0.6, 0.0, 0.0), ..low };
    let fetch = Stance {
        let_go: 1.0,
        left_hand: vec3(0.3, -0.18, -0.05),
        chest_turn: vec3(0.4, 0.1, -0.1),
        ..open
    };
    let slap = Stance { grip: open.grip + Vec3::Y * 0.07, ..open };

    let mut keys = vec![key(0.0, low), key(0.17, open)];
    if weapon == Weapon::Shotgun {
        // A shotgun is loaded one shell at a time.
        keys.extend([key(0.33, fetch), key(0.5, slap), key(0.67, fetch), key(0.83, slap)]);
    } else {
        keys.extend([key(0.42, fetch), key(0.67, open), key(0.75, slap)]);
    }
    keys.push(key(1.0, low));
    Clip::keyed("reload", 1.3, 12, &keys)
}

/// The weapon is put away at the middle of this clip, which is when the game changes sets.
fn swap(low: Stance) -> Clip {
    let stowed = Stance { stowed: 1.0, let_go: 1.0, chest_turn: vec3(0.3, -0.6, 0.0), ..low };
    Clip::keyed("swap", 0.6, 8, &[key(0.0, low), key(0.5, stowed), key(1.0, low)])
}

fn throw(aim: Stance) -> Clip {
    let free = Stance { let_go: 1.0, grip: vec3(-0.3, 0.0, 0.2), aim: vec3(0.6, 0.0, 0.0), ..aim };
    let back = Stance {
        left_hand: vec3(0.42, 0.62, -0.34),
        chest_turn: vec3(-0.2, 0.7, 0.0),
        hips_turn: vec3(0.0, 0.2, 0.0),
        ..free
    };
    let out = Stance {
        left_hand: vec3(0.1, 0.62, 0.55),
        chest_turn: vec3(0.35, -0.6, 0.0),
        hips: aim.hips + Vec3::Z * 0.08,
        ..free
    };
    let spent = Stance { left_hand: vec3(0.0, 0.05, 0.4), ..out };

    let keys = [key(0.0, aim), key(0.3, back), key(0.5, out), key(0.7, spent), key(1.0, aim)];
    Clip::keyed("throw", 0.65, 10, &keys)
}

fn roll(low: Stance) -> Clip {
    let tucked = Stance {
        hips_turn: vec3(0.7, 0.0, 0.0),
        chest_turn: vec3(1.5, 0.0, 0.0),
        head_turn: vec3(2.1, 0.0, 0.0),
        left_foot: vec3(0.13, 0.1, -0.05),
        right_foot: vec3(-0.13, 0.1, -0.1),
        grip: vec3(-0.2, -0.22, 0.25),
        aim: vec3(0.0, 1.4, 0.0),
        ..low
    };

    Clip::sampled("roll", 0.5, 12, |share| {
        let tuck = ((PI * share).sin() * 1.8).min(1.0);
        let mut stance = low.mix(&tucked, tuck);

        // The hips ride up over the shoulders, and the feet go with them.
        let hop = Vec3::Y * 0.34 * (PI * (share * 1.6).min(1.0)).sin();
        stance.hips += hop;
        stance.left_foot += hop;
        stance.right_foot += hop;
        stance.tumble = TAU * share;
        stance
    })
}

fn hit(aim: Stance) -> Clip {
    Clip::keyed("hit", 0.32, 5, &[key(0.0, aim), key(0.2, struck(aim)), key(1.0, aim)])
}

fn reel(aim: Stance) -> Clip {
    let dazed = Stance {
        hips: aim.hips - vec3(0.0, 0.16, 0.05),
        chest_turn: vec3(0.6, 0.2, 0.15),
        head_turn: vec3(0.8, 0.3, 0.0),
        grip: aim.grip * vec3(1.0, 0.0, 0.7),
        aim: vec3(0.9, 0.3, 0.0),
        ..aim
    };
    let keys = [key(0.0, aim), key(0.125, struck(aim)), key(0.5, dazed), key(1.0, aim)];
    Clip::keyed("reel", 0.9, 8, &keys)
}

fn die(aim: Stance) -> Clip {
    let flung = Stance {
        let_go: 1.0,
        left_hand: vec3(0.65, 0.3, 0.1),
        grip: vec3(-0.62, 0.15, 0.1),
        aim: vec3(0.9, -1.2, 0.0),
        ..struck(aim)
    };
    let buckled = Stance {
        hips: vec3(0.0, 0.6, -0.3),
        tumble: -0.6,
        left_foot: vec3(0.2, -0.08, -0.15),
        right_foot: vec3(-0.2, 0.0, -0.4),
        ..flung
    };
    let down = Stance {
        hips: vec3(0.0, 0.2, -0.6),
        tumble: -1.5,
        hips_turn: Vec3::ZERO,
        chest_turn: vec3(0.05, 0.15, 0.0),
        head_turn: vec3(-0.2, 0.7, 0.0),
        left_foot: vec3(0.3, -0.62, -0.66),
        right_foot: vec3(-0.2, -0.42, -0.68),
        left_hand: vec3(0.68, 0.45, -0.15),
        grip: vec3(-0.62, 0.05, -0.15),
        aim: vec3(1.1, -1.5, 0.0),
        ..flung
    };
    let bounce = Stance { hips: down.hips + Vec3::Y * 0.05, tumble: -1.42, ..down };

    let keys = [
        key(0.0, aim),
        key(0.14, flung),
        key(0.43, buckled),
        key(0.71, down),
        key(0.86, bounce),
        key(1.0, down),
    ];
    Clip::keyed("die", 0.9, 14, &keys)
}

fn run(low: Stance) -> Clip {
    Clip::sampled("run", 0.62, 16, |share| {
        // The body sways once in a cycle, and bobs once for each foot.
        let sway = (TAU * share).cos();
        let bob = (2.0 * TAU * (share - 0.12)).cos();
        Stance {
            hips: vec3(0.0, 0.87 - 0.035 * bob, 0.0),
            hips_turn: vec3(0.15, -0.18 * sway, 0.0),
            chest_turn: vec3(0.3, 0.2 * sway - 0.15, 0.0),
            feet_yaw: 0.0,
            left_foot: running_foot(share, 0.11),
            right_foot: running_foot(share + 0.5, -0.11),
            grip: low.grip + Vec3::X * 0.05 * sway,
            ..low
        }
    })
}

/// Returns where a running foot is, so many `cycles` after it landed.
fn running_foot(cycles: f32, x: f32) -> Vec3 {
    let share = cycles.fract();
    if share < PLANTED {
        // The foot moves back as fast as the figure runs, so that it seems to grip the ground.
        return vec3(x, ANKLE, 0.3 - 0.7 * share / PLANTED);
    }

    let swing = (share - PLANTED) / (1.0 - PLANTED);
    let lift = 0.36 * (PI * swing).sin() * (1.3 - 0.7 * swing);
    let forward = -0.05 - 0.35 * (PI * swing).cos() - 0.22 * (TAU * swing).sin();
    vec3(x, ANKLE + lift, forward)
}
