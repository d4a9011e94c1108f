//! The clips, as a few key stances each. The weapons' sets differ in how the weapon is held,
//! how it kicks and how it is reloaded.

use crate::rig::{ANKLE, Stance, Weapon};
use glam::{Vec3, vec3};
use std::f32::consts::{PI, TAU};

pub struct Clip {
    pub name: &'static str,
    pub seconds: f32,
    /// Evenly spaced, from the start to the end.
    pub frames: Vec<Stance>,
}

/// Eases through `keys`, which are at shares of the clip's length.
fn keyed(name: &'static str, seconds: f32, frames: usize, keys: &[(f32, Stance)]) -> Clip {
    sampled(name, seconds, frames, |t| {
        let next = keys.iter().position(|(at, _)| *at >= t).unwrap_or(keys.len() - 1).max(1);
        let ((from, a), (to, b)) = (keys[next - 1], keys[next]);
        let t = (t - from) / (to - from);
        a.mix(&b, t * t * (3.0 - 2.0 * t))
    })
}

fn sampled(
    name: &'static str,
    seconds: f32,
    frames: usize,
    stance: impl Fn(f32) -> Stance,
) -> Clip {
    Clip {
        name,
        seconds,
        frames: (0..=frames).map(|frame| stance(frame as f32 / frames as f32)).collect(),
    }
}

fn aiming(weapon: Weapon) -> Stance {
    let pistol = Stance {
        hips: vec3(0.0, 0.89, 0.0),
        hips_turn: vec3(0.0, -0.3, 0.0),
        chest_turn: vec3(0.1, 0.1, 0.0),
        head_turn: vec3(0.05, 0.0, -0.05),
        feet: [vec3(0.2, ANKLE, 0.2), vec3(-0.22, ANKLE, -0.22)],
        grip: vec3(-0.1, 0.33, 0.53),
        aim: Vec3::ZERO,
        stowed: 0.0,
        let_go: 0.0,
        left: vec3(0.25, -0.15, 0.1),
        toes: -0.3,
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
        // From the hip, leaning into it.
        Weapon::Shotgun => Stance {
            hips: vec3(0.0, 0.84, 0.04),
            hips_turn: vec3(0.05, -0.5, 0.0),
            chest_turn: vec3(0.14, -0.7, 0.0),
            grip: vec3(-0.22, 0.12, 0.14),
            ..pistol
        },
        // Upright, with his cheek on the stock.
        Weapon::SniperRifle => Stance {
            hips_turn: vec3(0.0, -0.6, 0.0),
            chest_turn: vec3(0.02, -0.85, 0.0),
            head_turn: vec3(0.2, -0.1, 0.3),
            grip: vec3(-0.13, 0.34, 0.22),
            ..pistol
        },
    }
}

fn crouching(weapon: Weapon) -> Stance {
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

pub fn set(weapon: Weapon) -> Vec<Clip> {
    let (aim, low) = (aiming(weapon), crouching(weapon));
    let breathe = |stance: Stance| Stance {
        hips: stance.hips - Vec3::Y * 0.015,
        chest_turn: stance.chest_turn + Vec3::X * 0.035,
        ..stance
    };
    let stowed = Stance { stowed: 1.0, let_go: 1.0, chest_turn: vec3(0.3, -0.6, 0.0), ..low };
    let struck = Stance {
        hips: aim.hips - vec3(0.0, 0.03, 0.07),
        chest_turn: aim.chest_turn + vec3(-0.4, 0.25, 0.1),
        head_turn: vec3(-0.35, 0.2, 0.0),
        aim: vec3(-0.3, 0.15, 0.0),
        ..aim
    };
    let dazed = Stance {
        hips: aim.hips - vec3(0.0, 0.16, 0.05),
        chest_turn: vec3(0.6, 0.2, 0.15),
        head_turn: vec3(0.8, 0.3, 0.0),
        grip: aim.grip * vec3(1.0, 0.0, 0.7),
        aim: vec3(0.9, 0.3, 0.0),
        ..aim
    };
    vec![
        keyed("idle", 2.4, 4, &[(0.0, low), (0.5, breathe(low)), (1.0, low)]),
        keyed("aim", 2.0, 4, &[(0.0, aim), (0.5, breathe(aim)), (1.0, aim)]),
        fire(weapon, aim),
        reload(weapon, low),
        keyed("swap", 0.6, 8, &[(0.0, low), (0.5, stowed), (1.0, low)]),
        throw(aim),
        roll(low),
        keyed("hit", 0.32, 5, &[(0.0, aim), (0.2, struck), (1.0, aim)]),
        keyed("reel", 0.9, 8, &[(0.0, aim), (0.125, struck), (0.5, dazed), (1.0, aim)]),
        die(aim, struck),
        sampled("run", 0.62, 16, |t| running(low, t)),
    ]
}

fn fire(weapon: Weapon, aim: Stance) -> Clip {
    let kick = |back: f32, up: f32, rock: f32| Stance {
        hips: aim.hips - Vec3::Z * rock * 0.2,
        chest_turn: aim.chest_turn - Vec3::X * rock,
        grip: aim.grip + vec3(0.0, up * 0.12, -back),
        aim: vec3(-up, 0.0, 0.0),
        ..aim
    };
    let (seconds, frames, middle) = match weapon {
        Weapon::Pistol => (0.3, 5, vec![(0.2, kick(0.07, 0.4, 0.06))]),
        Weapon::MachineGun => (0.12, 5, vec![(0.2, kick(0.06, 0.05, 0.06))]),
        Weapon::Shotgun => {
            let racked = Stance { pump: 1.0, ..kick(0.02, 0.25, 0.0) };
            (
                0.66,
                10,
                vec![(0.1, kick(0.16, 0.5, 0.3)), (0.4, kick(0.0, 0.15, 0.0)), (0.7, racked)],
            )
        }
        Weapon::SniperRifle => (0.5, 8, vec![(0.125, kick(0.13, 0.22, 0.34))]),
    };
    keyed("fire", seconds, frames, &[&[(0.0, aim)], &middle[..], &[(1.0, aim)]].concat())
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
        left: vec3(0.3, -0.18, -0.05),
        chest_turn: vec3(0.4, 0.1, -0.1),
        ..open
    };
    let slap = Stance { grip: open.grip + Vec3::Y * 0.07, ..open };
    let middle = match weapon {
        // Shell by shell.
        Weapon::Shotgun => vec![(0.33, fetch), (0.5, slap), (0.67, fetch), (0.83, slap)],
        _ => vec![(0.42, fetch), (0.67, open), (0.75, slap)],
    };
    keyed("reload", 1.3, 12, &[&[(0.0, low), (0.17, open)], &middle[..], &[(1.0, low)]].concat())
}

fn throw(aim: Stance) -> Clip {
    let free = Stance { let_go: 1.0, grip: vec3(-0.3, 0.0, 0.2), aim: vec3(0.6, 0.0, 0.0), ..aim };
    let back = Stance {
        left: vec3(0.42, 0.62, -0.34),
        chest_turn: vec3(-0.2, 0.7, 0.0),
        hips_turn: vec3(0.0, 0.2, 0.0),
        ..free
    };
    let out = Stance {
        left: vec3(0.1, 0.62, 0.55),
        chest_turn: vec3(0.35, -0.6, 0.0),
        hips: aim.hips + Vec3::Z * 0.08,
        ..free
    };
    keyed(
        "throw",
        0.65,
        10,
        &[
            (0.0, aim),
            (0.3, back),
            (0.5, out),
            (0.7, Stance { left: vec3(0.0, 0.05, 0.4), ..out }),
            (1.0, aim),
        ],
    )
}

fn roll(low: Stance) -> Clip {
    let tucked = Stance {
        hips_turn: vec3(0.7, 0.0, 0.0),
        chest_turn: vec3(1.5, 0.0, 0.0),
        head_turn: vec3(2.1, 0.0, 0.0),
        feet: [vec3(0.13, 0.1, -0.05), vec3(-0.13, 0.1, -0.1)],
        grip: vec3(-0.2, -0.22, 0.25),
        aim: vec3(0.0, 1.4, 0.0),
        ..low
    };
    sampled("roll", 0.5, 12, |t| {
        let mut stance = low.mix(&tucked, ((PI * t).sin() * 1.8).min(1.0));
        // The hips ride over the shoulders, and the feet go with them.
        let hop = Vec3::Y * 0.34 * (PI * (t * 1.6).min(1.0)).sin();
        stance.hips += hop;
        stance.feet = stance.feet.map(|foot| foot + hop);
        Stance { tumble: TAU * t, ..stance }
    })
}

fn die(aim: Stance, struck: Stance) -> Clip {
    let flung = Stance {
        let_go: 1.0,
        left: vec3(0.65, 0.3, 0.1),
        grip: vec3(-0.62, 0.15, 0.1),
        aim: vec3(0.9, -1.2, 0.0),
        ..struck
    };
    let buckled = Stance {
        hips: vec3(0.0, 0.6, -0.3),
        tumble: -0.6,
        feet: [vec3(0.2, -0.08, -0.15), vec3(-0.2, 0.0, -0.4)],
        ..flung
    };
    let down = Stance {
        hips: vec3(0.0, 0.2, -0.6),
        tumble: -1.5,
        hips_turn: Vec3::ZERO,
        chest_turn: vec3(0.05, 0.15, 0.0),
        head_turn: vec3(-0.2, 0.7, 0.0),
        feet: [vec3(0.3, -0.62, -0.66), vec3(-0.2, -0.42, -0.68)],
        left: vec3(0.68, 0.45, -0.15),
        grip: vec3(-0.62, 0.05, -0.15),
        aim: vec3(1.1, -1.5, 0.0),
        ..flung
    };
    let bounce = Stance { hips: down.hips + Vec3::Y * 0.05, tumble: -1.42, ..down };
    keyed(
        "die",
        0.9,
        14,
        &[(0.0, aim), (0.14, flung), (0.43, buckled), (0.71, down), (0.86, bounce), (1.0, down)],
    )
}

/// A foot is planted for a quarter of the cycle, and moves back at the running speed meanwhile.
fn running(low: Stance, t: f32) -> Stance {
    let foot = |phase: f32, x: f32| match phase.fract() {
        planted @ ..0.25 => vec3(x, ANKLE, 0.3 - 0.7 * planted / 0.25),
        lifted => {
            let swing = (lifted - 0.25) / 0.75;
            vec3(
                x,
                ANKLE + 0.36 * (PI * swing).sin() * (1.3 - 0.7 * swing),
                -0.05 - 0.35 * (PI * swing).cos() - 0.22 * (TAU * swing).sin(),
            )
        }
    };
    let sway = (TAU * t).cos();
    Stance {
        hips: vec3(0.0, 0.87 - 0.035 * (2.0 * TAU * (t - 0.12)).cos(), 0.0),
        hips_turn: vec3(0.15, -0.18 * sway, 0.0),
        chest_turn: vec3(0.3, 0.2 * sway - 0.15, 0.0),
        toes: 0.0,
        feet: [foot(t, 0.11), foot(t + 0.5, -0.11)],
        grip: low.grip + Vec3::X * 0.05 * sway,
        ..low
    }
}
