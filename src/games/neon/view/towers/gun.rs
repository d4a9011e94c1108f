//! The gun is a square breech with a thin barrel, and fires yellow tracers.

use super::{Shot, ShotPainter, Stance, TowerLook, TurretPose, add_barrel};
use crate::games::neon::view::palette::YELLOW;
use crate::kit::audio::Sound;
use crate::kit::gfx::Geometry;
use crate::kit::ui::Icon;
use glam::{Vec3, vec2};

pub const LOOK: TowerLook = TowerLook {
    icon: Icon::named("neon/gun"),
    sound: Some(Sound::named("neon/zap")),
    model,
    pose,
    draw_shot: Some(draw_shot),
    ring: None,
};

fn model(model: &mut Geometry) {
    let breech = [vec2(0.48, -0.32), vec2(0.44, 0.14)];
    add_barrel(model, 4, Vec3::ZERO, &breech, YELLOW);

    let barrel = [vec2(0.14, 0.14), vec2(0.14, 0.75)];
    add_barrel(model, 4, Vec3::ZERO, &barrel, YELLOW);
}

fn pose(stance: &Stance) -> TurretPose {
    stance.kicked_pose(stance.aim())
}

fn draw_shot(painter: &mut ShotPainter, shot: &Shot) {
    painter.tracer(shot, YELLOW);
}
