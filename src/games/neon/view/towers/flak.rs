//! Flak is three rockets that point at the sky. It scans round while idle, and fires white tracers.

use super::{Shot, ShotPainter, Stance, TowerLook, TurretPose, add_barrel};
use crate::games::neon::view::palette::YELLOW;
use crate::kit::audio::Sound;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Geometry, WHITE};
use crate::kit::ui::Icon;
use glam::{Vec2, Vec3, vec2, vec3};

pub const LOOK: TowerLook = TowerLook {
    icon: Icon::named("neon/flak"),
    sound: Some(Sound::named("neon/flak")),
    model,
    pose,
    draw_shot: Some(draw_shot),
    ring: None,
};

/// While idle, it turns this many radians a second.
const SCAN_SPEED: f32 = 0.6;
/// The rockets rise this far for each unit that they lean toward an enemy.
const SLOPE: f32 = 3.0;

fn model(model: &mut Geometry) {
    let rocket = [vec2(0.2, -0.4), vec2(0.0, 0.75)];
    for around in plane::circle(3, 0.0) {
        add_barrel(model, 4, vec3(0.0, around.x, around.y) * 0.27, &rocket, YELLOW);
    }
}

fn pose(stance: &Stance) -> TurretPose {
    let scanning = lift(Vec2::from_angle(stance.time * SCAN_SPEED), 0.0);
    let lean = stance.shot_direction.unwrap_or(scanning);
    stance.kicked_pose((lean + Vec3::Y * SLOPE).normalize_or(Vec3::Y))
}

fn draw_shot(painter: &mut ShotPainter, shot: &Shot) {
    painter.tracer(shot, WHITE);
}
