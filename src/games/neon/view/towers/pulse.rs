//! The pulse is a loudspeaker that faces up. With each beat it squashes, and sends out a ring.

use super::{Stance, TowerLook, TurretPose};
use crate::games::neon::view::palette::YELLOW;
use crate::kit::audio::Sound;
use crate::kit::geometry::solid;
use crate::kit::gfx::{Geometry, Tint};
use crate::kit::ui::Icon;
use glam::{Vec3, vec3};

pub const LOOK: TowerLook = TowerLook {
    icon: Icon::named("neon/pulse"),
    sound: Some(Sound::named("neon/pulse")),
    model,
    pose,
    draw_shot: None,
    ring: Some(YELLOW),
};

fn model(model: &mut Geometry) {
    let drum = solid::prism(8, 1.0);
    model.shape(&drum, Vec3::Y * -0.34, vec3(0.8, 0.4, 0.8), YELLOW);

    let cone = solid::prism(8, 0.0);
    model.shape(&cone, Vec3::Y * 0.062, vec3(0.58, 0.02, 0.58), YELLOW.shade(0.42).shade(0.5));

    let cap = solid::prism(4, 0.0);
    model.shape(&cap, Vec3::Y * 0.07, vec3(0.2, 0.14, 0.2), YELLOW);
}

fn pose(stance: &Stance) -> TurretPose {
    let squash = vec3(0.25, -0.3, 0.25);
    TurretPose { aim: stance.heading, swell: squash * stance.recoil, shift: Vec3::ZERO }
}
