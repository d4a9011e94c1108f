//! Shows a mission's beacon, which is lit when the mission is won.

use super::puffs;
use crate::games::outpost::sim::Mission;
use crate::kit::game::Moment;
use crate::kit::geometry::smooth;
use crate::kit::gfx::{Camera, Color, Geometry, Tint, WHITE, hex};
use crate::kit::sim::{Outcome, Rules};
use crate::techniques::probes::PointLight;
use glam::Vec3;

const COLOR: Color = hex(0xffe0a0);
/// It takes this long to come up to its full brightness, which is too slow to be a flash.
const SECONDS: f32 = 0.7;
/// Its shaft of light is this many metres tall.
const SHAFT_HEIGHT: f32 = 40.0;
/// It lights the ground for this many metres round.
const GLOW_RADIUS: f32 = 26.0;
/// The camera's focus rises this many metres to look at it.
const CAMERA_RAISE: f32 = 0.5;

#[derive(Default)]
pub struct BeaconView {
    /// Its lamp is here. There is none until it has been lit.
    at: Option<Vec3>,
    age: f32,
}

impl BeaconView {
    pub fn update(&mut self, moment: &Moment<Mission>, seconds: f32) {
        let Some(beacon) = &moment.rules.level.beacon else { return };
        if beacon.lit || moment.rules.outcome(moment.now) == Outcome::Won {
            self.at = Some(beacon.at);
            self.age += seconds;
        }
    }

    fn brightness(&self) -> f32 {
        smooth((self.age / SECONDS).min(1.0))
    }

    pub fn camera_raise(&self) -> f32 {
        CAMERA_RAISE * self.brightness()
    }

    pub fn light(&self) -> Option<PointLight> {
        let color = COLOR.truncate() * 260.0 * self.brightness();
        Some(PointLight { position: self.at?, color, range: 45.0 })
    }

    /// Adds its glare, its shaft, and two rays that sweep round as a lighthouse's do.
    pub fn add(&self, fire: &mut Geometry, camera: &Camera) {
        let Some(at) = self.at else { return };
        let [right, up] = camera.axes();
        let color = COLOR.fade(self.brightness());
        let in_front = at + (camera.eye - at).normalize_or_zero() * 2.5;

        let on_ground = at.with_y(0.05);
        puffs::add(
            fire,
            on_ground,
            [Vec3::X * GLOW_RADIUS, Vec3::Z * GLOW_RADIUS],
            color.fade(0.6),
        );
        puffs::add(fire, in_front, [right * 6.0, up * 6.0], color.fade(0.6));
        puffs::add(fire, in_front, [right * 1.6, up * 1.6], WHITE.fade(self.brightness()));
        puffs::add(fire, at, [right * 1.1, Vec3::Y * SHAFT_HEIGHT * self.brightness()], color);

        let reach = 22.0 * (0.5 * self.age).cos().abs().max(0.2);
        puffs::add(fire, in_front, [right * reach, up * 0.5], color.fade(0.8));
    }
}
