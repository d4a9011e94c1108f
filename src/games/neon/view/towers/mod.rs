//! How each tower looks and sounds. Each has a file of its own, beside this one, and a line in
//! [`look`]. What a tower does is in `sim/towers/`, which also says how to add one.

mod chill;
mod flak;
mod gun;
mod lance;
mod mortar;
mod pulse;

use super::shots::{Shot, ShotPainter};
use crate::games::neon::sim::Kind;
use crate::kit::audio::Sound;
use crate::kit::geometry::solid;
use crate::kit::gfx::{Color, Geometry};
use crate::kit::ui::Icon;
use glam::{Affine3A, Quat, Vec2, Vec3};
use std::f32::consts::FRAC_PI_2;

/// Returns the look of a tower. A cube has none.
pub fn look(kind: Kind) -> Option<&'static TowerLook> {
    match kind {
        Kind::Cube | Kind::Mirror => None,
        Kind::Gun => Some(&gun::LOOK),
        Kind::Lance => Some(&lance::LOOK),
        Kind::Pulse => Some(&pulse::LOOK),
        Kind::Chill => Some(&chill::LOOK),
        Kind::Mortar => Some(&mortar::LOOK),
        Kind::Flak => Some(&flak::LOOK),
    }
}

/// A tower is drawn as a turret of its own, on a mount that all towers share.
pub struct TowerLook {
    /// Its button shows this, from `assets/neon/icons.json`.
    pub icon: Icon,
    /// Each shot plays this, from `assets/neon/sounds.json`.
    pub sound: Option<Sound>,
    /// This adds the turret's shapes to an empty model, once. They pivot on the origin and point
    /// along x, and a cell is one unit wide.
    pub model: fn(&mut Geometry),
    /// This is asked in every frame.
    pub pose: fn(&Stance) -> TurretPose,
    /// This is called in every frame for a while after a shot.
    pub draw_shot: Option<fn(&mut ShotPainter, &Shot)>,
    /// Each shot sends a ring of this colour over the floor, out to the tower's range.
    pub ring: Option<Color>,
}

/// This is what a tower is doing just now, from which its look chooses a pose.
pub struct Stance {
    /// The tower's heading points this way. Both directions here have a length of 1.
    pub heading: Vec3,
    /// If it has just fired, the shot went this way.
    pub shot_direction: Option<Vec3>,
    /// This is 1 as it fires, and quickly falls to 0.
    pub recoil: f32,
    /// This counts real seconds, for a turret that moves while it is idle.
    pub time: f32,
}

pub struct TurretPose {
    /// The model's x axis is turned to point this way. It must have a length of 1.
    pub aim: Vec3,
    /// The model grows by this share along each of its axes.
    pub swell: Vec3,
    /// The pivot moves this far from its usual place.
    pub shift: Vec3,
}

impl Stance {
    /// Returns the way that the tower has just fired, or else its heading.
    fn aim(&self) -> Vec3 {
        self.shot_direction.unwrap_or(self.heading)
    }

    /// Returns a pose that points along `aim`, and is kicked backward by each shot.
    fn kicked_pose(&self, aim: Vec3) -> TurretPose {
        TurretPose { aim, swell: Vec3::ZERO, shift: aim * -0.2 * self.recoil }
    }
}

/// Adds a shape that is turned about a line along x. Each point of its profile is a width, and then
/// a place on that line.
fn add_barrel(model: &mut Geometry, sides: usize, offset: Vec3, profile: &[Vec2], color: Color) {
    let lying = Affine3A::from_rotation_translation(Quat::from_rotation_z(-FRAC_PI_2), offset);
    model.solid(&solid::lathe(sides, profile), lying, color);
}
