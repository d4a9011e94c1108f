//! The lance is a crossbow, and fires a beam that thins and fades.

use super::{Shot, ShotPainter, Stance, TowerLook, TurretPose, add_barrel};
use crate::games::neon::view::palette::YELLOW;
use crate::kit::audio::Sound;
use crate::kit::geometry::lift;
use crate::kit::gfx::{Geometry, Tint};
use crate::kit::ui::Icon;
use glam::{Vec3, Vec3Swizzles, vec2, vec3};

pub const LOOK: TowerLook = TowerLook {
    icon: Icon::named("neon/lance"),
    sound: Some(Sound::named("neon/lance")),
    model,
    pose,
    draw_shot: Some(draw_shot),
    ring: None,
};

const BEAM_SECONDS: f32 = 0.35;
const BEAM_WIDTH: f32 = 0.13;

fn model(model: &mut Geometry) {
    let bolt = [vec2(0.0, -0.5), vec2(0.2, -0.25), vec2(0.0, 1.05)];
    add_barrel(model, 4, Vec3::ZERO, &bolt, YELLOW);

    for side in [-1.0, 1.0] {
        let arm = [vec3(0.3, 0.0, 0.0), vec3(-0.32, 0.12, side * 0.52), vec3(-0.02, 0.0, 0.0)];
        model.two_sided_face(&arm, YELLOW.shade(0.8));
    }
}

fn pose(stance: &Stance) -> TurretPose {
    stance.kicked_pose(stance.aim())
}

fn draw_shot(painter: &mut ShotPainter, shot: &Shot) {
    if shot.age >= BEAM_SECONDS {
        return;
    }
    let strength = 1.0 - shot.age / BEAM_SECONDS;
    let tip = shot.barrel_tip();
    painter.streak(tip, shot.to, BEAM_WIDTH * strength, YELLOW.fade(0.7));

    // From a height it hits the whole line below the beam, so a sheet of light hangs down to that.
    // It is faint, since at 4× a large sheet comes more often than a flash safely may.
    let foot = lift(shot.reach.muzzle.xz() + shot.reach.facing * 0.7, 0.1);
    painter.light.face(&[tip, foot, shot.to], YELLOW.fade(0.07 * strength));
}
