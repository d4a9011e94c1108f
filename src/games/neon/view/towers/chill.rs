//! The chill is a gem of ice that floats and spins. While it works, a broken circle shows its field.

use super::{Shot, ShotPainter, Stance, TowerLook, TurretPose};
use crate::games::neon::view::palette::{ICE, YELLOW};
use crate::games::neon::view::shapes;
use crate::kit::geometry::{lift, solid};
use crate::kit::gfx::{Geometry, Tint};
use crate::kit::ui::Icon;
use glam::{Vec2, Vec3, vec2};

pub const LOOK: TowerLook = TowerLook {
    icon: Icon::named("neon/chill"),
    // It fires four times a second, so any sound would drone.
    sound: None,
    model,
    pose,
    draw_shot: Some(draw_shot),
    ring: None,
};

/// The gem turns this many radians a second.
const GEM_SPIN: f32 = 1.5;
/// The circle on the floor turns this many radians a second.
const FIELD_SPIN: f32 = 0.3;

fn model(model: &mut Geometry) {
    let gem = solid::lathe(4, &[vec2(0.0, -0.42), vec2(0.5, 0.0), vec2(0.0, 0.72)]);
    model.shape(&gem, Vec3::ZERO, Vec3::ONE, ICE.lerp(YELLOW, 0.15));
}

fn pose(stance: &Stance) -> TurretPose {
    let aim = lift(Vec2::from_angle(stance.time * GEM_SPIN), 0.0);
    let hover = 0.12 + 0.05 * (stance.time * 2.5).sin();
    TurretPose { aim, swell: Vec3::ZERO, shift: Vec3::Y * hover }
}

fn draw_shot(painter: &mut ShotPainter, shot: &Shot) {
    // The opacity is capped, so the circle stays steady from one shot to the next.
    let opacity = (1.0 - shot.age * 1.25).min(0.6);
    let middle = shot.reach.muzzle.with_y(0.03);
    let turn = painter.time * FIELD_SPIN;
    shapes::dashed_circle(painter.light, middle, shot.reach.range, turn, ICE.fade(opacity));
}
