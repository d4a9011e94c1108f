//! The mortar is a fat tube that points steeply up.

use super::{Stance, TowerLook, TurretPose, add_barrel};
use crate::games::neon::view::palette::YELLOW;
use crate::kit::audio::Sound;
use crate::kit::gfx::{Geometry, Tint};
use crate::kit::ui::Icon;
use glam::{Vec3, vec2};

pub const LOOK: TowerLook = TowerLook {
    icon: Icon::named("neon/mortar"),
    sound: Some(Sound::named("neon/lob")),
    model,
    pose,
    // Its shells are part of the sim's state, and `shots.rs` draws them from that.
    draw_shot: None,
    ring: None,
};

/// The tube rises this far for each unit that it points forward.
const SLOPE: f32 = 1.3;

fn model(model: &mut Geometry) {
    let tube = [vec2(0.3, -0.34), vec2(0.54, -0.12), vec2(0.56, 0.4)];
    add_barrel(model, 6, Vec3::ZERO, &tube, YELLOW);

    let mouth = [vec2(0.4, 0.405), vec2(0.0, 0.41)];
    add_barrel(model, 6, Vec3::ZERO, &mouth, YELLOW.shade(0.42).shade(0.3));
}

fn pose(stance: &Stance) -> TurretPose {
    let forward = stance.aim().with_y(0.0).normalize_or(stance.heading);
    stance.kicked_pose((forward + Vec3::Y * SLOPE).normalize())
}
