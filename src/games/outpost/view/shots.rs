//! How shots look, where they end, and the tracers that they leave.

use super::flashes::FlashLook;
use crate::games::outpost::level::{Attack, Fight, Weapon};
use crate::games::outpost::sim::Impact;
use crate::kit::geometry::lift;
use crate::kit::gfx::{Color, Geometry, Tint, hex};
use crate::kit::sim::Rng;
use glam::{Vec2, Vec3, vec3};

const SOLDIERS_FIRE: Color = hex(0xffd890);
const ENEMYS_FIRE: Color = hex(0xff6a48);
const MUZZLE_FLASH_RANGE: f32 = 5.0;
const MUZZLE_FLASH_SECONDS: f32 = 0.09;
const TRACER_SECONDS: f32 = 0.11;

/// Shots strike or pass at these heights, in metres.
const SOLDIERS_CHEST_HEIGHT: f32 = 1.2;
const ENEMYS_CHEST_HEIGHT: f32 = 1.45;
const COVER_TOP_HEIGHT: f32 = 0.98;
const MISS_HEIGHT: f32 = 1.5;
/// Shots are scattered by up to this many metres.
const BODY_SCATTER: f32 = 0.18;
const COVER_SCATTER: Vec3 = vec3(0.5, 0.08, 0.2);
const MISS_SCATTER: f32 = 0.3;
/// A miss passes this many metres to the left or the right.
const MISS_MARGIN: f32 = 0.7;
/// A miss flies this many times as far as its victim is.
const MISS_OVERSHOOT: f32 = 1.4;

pub struct ShotLook {
    /// Each pellet leaves a tracer.
    pub pellets: u32,
    pub tracer_width: f32,
    /// This is at the muzzle. The tracers take its colour.
    pub flash: FlashLook,
    /// Whether such shots can follow one another so fast that their light would flicker.
    pub is_rapid: bool,
    /// The shot shakes the camera this hard, from 0 to 1.
    pub tremor: f32,
}

pub fn soldiers_look(weapon: Weapon) -> ShotLook {
    match weapon {
        Weapon::Pistol => ShotLook {
            pellets: 1,
            tracer_width: 0.04,
            flash: soldiers_flash(0.42),
            is_rapid: false,
            tremor: 0.0,
        },
        Weapon::MachineGun => ShotLook {
            pellets: 1,
            tracer_width: 0.045,
            flash: soldiers_flash(0.5),
            is_rapid: true,
            tremor: 0.25,
        },
        Weapon::Shotgun => ShotLook {
            pellets: 7,
            tracer_width: 0.03,
            flash: soldiers_flash(0.9),
            is_rapid: false,
            tremor: 0.7,
        },
        Weapon::SniperRifle => ShotLook {
            pellets: 1,
            tracer_width: 0.06,
            flash: soldiers_flash(0.7),
            is_rapid: false,
            tremor: 0.6,
        },
    }
}

/// Returns the look of the soldier's muzzle flash. The larger its glare is, the brighter is its light.
fn soldiers_flash(glare_radius: f32) -> FlashLook {
    FlashLook {
        color: SOLDIERS_FIRE,
        brightness: 16.0 * glare_radius,
        range: MUZZLE_FLASH_RANGE,
        glare_radius,
        seconds: MUZZLE_FLASH_SECONDS,
    }
}

pub fn enemys_look(attack: Attack) -> ShotLook {
    let flash = FlashLook {
        color: ENEMYS_FIRE,
        brightness: 7.0,
        range: MUZZLE_FLASH_RANGE,
        glare_radius: 0.42,
        seconds: MUZZLE_FLASH_SECONDS,
    };
    // A shot that goes through a cover is drawn much thicker.
    let tracer_width = if attack.is_stopped_by_cover() { 0.04 } else { 0.13 };
    ShotLook { pellets: 1, tracer_width, flash, is_rapid: true, tremor: 0.0 }
}

/// This is someone who is being shot at.
pub struct Victim {
    pub feet: Vec3,
    /// This is the foot of their cover.
    cover_at: Vec3,
    chest_height: f32,
}

impl Victim {
    pub fn soldier(fight: &Fight, at: Vec2) -> Self {
        Self {
            feet: lift(at, 0.0),
            cover_at: lift(fight.soldier_cover_at(at), 0.0),
            chest_height: SOLDIERS_CHEST_HEIGHT,
        }
    }

    pub fn enemy(fight: &Fight, at: Vec2) -> Self {
        // An enemy on a ledge never leaves it, so its place tells its height.
        let post = fight.enemies.iter().find(|post| post.at == at);
        let height = post.map_or(0.0, |post| post.height());
        Self {
            feet: lift(at, height),
            cover_at: lift(fight.enemy_cover_at(at), height),
            chest_height: ENEMYS_CHEST_HEIGHT,
        }
    }

    /// Picks a point for a shot to end at, since the rules say only what it met.
    pub fn end_of_shot(&self, muzzle: Vec3, impact: Impact, rng: &mut Rng) -> Vec3 {
        let scatter = rng.direction();
        match impact {
            Impact::Body => self.feet + Vec3::Y * self.chest_height + scatter * BODY_SCATTER,
            Impact::Guard(_) => {
                self.cover_at + Vec3::Y * COVER_TOP_HEIGHT + scatter * COVER_SCATTER
            }
            Impact::Miss => {
                let aside = Vec3::X * MISS_MARGIN * scatter.x.signum();
                let passing_point =
                    self.feet + Vec3::Y * MISS_HEIGHT + scatter * MISS_SCATTER + aside;
                muzzle.lerp(passing_point, MISS_OVERSHOOT)
            }
        }
    }
}

/// A tracer is a streak that covers a part of a shot's path, and races along it.
pub struct Tracer {
    from: Vec3,
    to: Vec3,
    color: Color,
    width: f32,
    /// This runs from 0 to 1 over the tracer's life.
    age: f32,
}

impl Tracer {
    pub fn new(from: Vec3, to: Vec3, look: &ShotLook) -> Self {
        Self { from, to, color: look.flash.color, width: look.tracer_width, age: 0.0 }
    }

    pub fn update(&mut self, seconds: f32) {
        self.age += seconds / TRACER_SECONDS;
    }

    pub fn is_alive(&self) -> bool {
        self.age < 1.0
    }

    pub fn add_to(&self, fire: &mut Geometry) {
        let tail = self.from.lerp(self.to, self.age * 0.8);
        let head = self.from.lerp(self.to, (0.45 + self.age).min(1.0));
        fire.streak(tail, head, self.width, self.color.fade(0.6));
    }
}
