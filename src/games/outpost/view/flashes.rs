//! A flash is a star of glare, a light that is added to the probes, and a glow on the ground.

use super::puffs;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Camera, Color, Geometry, Tint};
use crate::techniques::probes::PointLight;
use glam::{Vec3, Vec3Swizzles, vec3};

/// In rapid fire, a light has this share of its brightness, and outlasts its glare by this many of
/// the glare's lives.
const RAPID_BRIGHTNESS: f32 = 0.6;
const RAPID_AFTERGLOW: f32 = 2.5;
/// Two rapid flashes within this many metres of each other are taken to be from one gun.
const SAME_GUN_DISTANCE: f32 = 0.8;

/// A glow on the ground is this many metres up, and reaches this share of its light's range.
const GROUND_GLOW_HEIGHT: f32 = 0.04;
const GROUND_GLOW_REACH: f32 = 0.45;
/// A glow's alpha is its light's brightness over this, up to the limit.
const GROUND_GLOW_DIVISOR: f32 = 28.0;
const GROUND_GLOW_LIMIT: f32 = 0.7;

#[derive(Clone, Copy)]
pub struct FlashLook {
    pub color: Color,
    pub brightness: f32,
    /// Its light reaches this many metres.
    pub range: f32,
    /// Its glare has this radius, in metres.
    pub glare_radius: f32,
    pub seconds: f32,
}

struct Flash {
    light: PointLight,
    glare_radius: f32,
    seconds: f32,
    /// This falls from 1 to 0 while the glare lasts, and on below 0 during the afterglow.
    life_left: f32,
    /// The light outlasts the glare by this multiple of `seconds`.
    afterglow: f32,
}

impl Flash {
    fn new(position: Vec3, look: FlashLook) -> Self {
        let color = look.color.shade(look.brightness).truncate();
        Self {
            light: PointLight { position, color, range: look.range },
            glare_radius: look.glare_radius,
            seconds: look.seconds,
            life_left: 1.0,
            afterglow: 0.0,
        }
    }

    fn is_rapid_fire_from(&self, muzzle: Vec3) -> bool {
        self.afterglow > 0.0 && self.light.position.distance(muzzle) <= SAME_GUN_DISTANCE
    }

    fn faded_light(&self) -> PointLight {
        let strength = (self.life_left + self.afterglow).min(1.0);
        PointLight { color: self.light.color * strength, ..self.light }
    }
}

#[derive(Default)]
pub struct Flashes {
    flashes: Vec<Flash>,
}

impl Flashes {
    pub fn add(&mut self, position: Vec3, look: FlashLook) {
        self.flashes.push(Flash::new(position, look));
    }

    /// Adds a flash whose light lasts until that of the gun's next shot replaces it. A light that
    /// came and went with each shot would flicker over too much of the screen to be safe for
    /// photosensitive players.
    pub fn add_rapid(&mut self, muzzle: Vec3, look: FlashLook) {
        self.flashes.retain(|flash| !flash.is_rapid_fire_from(muzzle));

        let mut flash = Flash::new(muzzle, look);
        flash.light.color *= RAPID_BRIGHTNESS;
        flash.afterglow = RAPID_AFTERGLOW;
        self.flashes.push(flash);
    }

    pub fn update(&mut self, seconds: f32) {
        for flash in &mut self.flashes {
            flash.life_left -= seconds / flash.seconds;
        }
        self.flashes.retain(|flash| flash.life_left > -flash.afterglow);
    }

    pub fn lights(&self) -> Vec<PointLight> {
        self.flashes.iter().map(Flash::faded_light).collect()
    }

    /// Adds a star for each flash. It is a disc, a wide streak and a tall streak.
    pub fn add_glares(&self, fire: &mut Geometry, camera: &Camera) {
        for flash in &self.flashes {
            if flash.life_left <= 0.0 {
                continue;
            }
            let shrink = 0.6 + 0.4 * flash.life_left;
            let [across, up] = camera.axes().map(|axis| axis * flash.glare_radius * shrink);
            let hue = flash.light.color / flash.light.color.max_element();
            let color = hue.extend(flash.life_left);

            let centre = flash.light.position;
            puffs::add(fire, centre, [across, up], color);
            puffs::add(fire, centre, [across * 1.6, up * 0.25], color);
            puffs::add(fire, centre, [across * 0.25, up * 1.3], color);
        }
    }
}

/// Adds a glow on the ground under each light, because the lightmap holds only baked ones.
pub fn add_ground_glows(fire: &mut Geometry, lights: &[PointLight]) {
    for light in lights {
        // It is kept above zero, or a light that has gone out would divide zero by zero.
        let brightness = light.color.max_element().max(1e-3);
        let alpha = (brightness / GROUND_GLOW_DIVISOR).min(GROUND_GLOW_LIMIT);
        let color = (light.color / brightness).extend(alpha);

        let centre = lift(light.position.xz(), GROUND_GLOW_HEIGHT);
        let radius = light.range * GROUND_GLOW_REACH;
        puffs::add(fire, centre, [Vec3::X * radius, Vec3::Z * radius], color);
    }
}

/// Returns lights for the benchmark. Each of them reaches every figure, and together they are as
/// bright whatever their number.
pub fn ring_of_lights(count: u8, centre: Vec3) -> Vec<PointLight> {
    const TOTAL_LIGHT: Vec3 = vec3(12.0, 10.2, 6.8);
    const RADIUS: f32 = 4.0;
    const RANGE: f32 = 30.0;

    let color = TOTAL_LIGHT / f32::from(count);
    let mut lights = Vec::new();
    for direction in plane::circle(count.into(), 0.0) {
        let position = centre + lift(direction * RADIUS, 1.0);
        lights.push(PointLight { position, color, range: RANGE });
    }
    lights
}
