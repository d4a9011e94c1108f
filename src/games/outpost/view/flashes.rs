//! A flash is a glare, a dynamic light for the probes, and a patch of light on the ground.

use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Camera, Color, Geometry};
use crate::techniques::probes::PointLight;
use glam::{Vec3, Vec3Swizzles, vec3};

struct Flash {
    light: PointLight,
    /// The size of its glare.
    size: f32,
    seconds: f32,
    /// From 1 down to 0, and on below while its light is held.
    left: f32,
    /// How much longer than its glare its light lasts, as a multiple of `seconds`.
    hold: f32,
}

#[derive(Default)]
pub struct Flashes(Vec<Flash>);

impl Flashes {
    pub fn add(&mut self, position: Vec3, color: Color, range: f32, size: f32, seconds: f32) {
        let light = PointLight { position, color: color.truncate(), range };
        self.0.push(Flash { light, size, seconds, left: 1.0, hold: 0.0 });
    }

    /// If fire is `rapid`, the latest one's light lasts until the next shot's takes its place. One
    /// that came and went with each would flicker over too much of the screen to be safe for all.
    pub fn hold(&mut self, rapid: bool) {
        let Some(latest) = self.0.pop_if(|_| rapid) else { return };
        let light = PointLight { color: latest.light.color * 0.6, ..latest.light };
        self.0.retain(|it| it.hold == 0.0 || it.light.position.distance(light.position) > 0.8);
        self.0.push(Flash { light, hold: 2.5, ..latest });
    }

    pub fn update(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|flash| flash.left -= seconds / flash.seconds);
        self.0.retain(|flash| flash.left > -flash.hold);
    }

    pub fn lights(&self) -> Vec<PointLight> {
        let dimmed = |it: &Flash| PointLight {
            color: it.light.color * (it.left + it.hold).min(1.0),
            ..it.light
        };
        self.0.iter().map(dimmed).collect()
    }

    pub fn paint(&self, fire: &mut Geometry, camera: &Camera, lights: &[PointLight]) {
        // The lightmap knows nothing of dynamic lights, so on the ground each is a decal.
        for light in lights {
            let (peak, radius) = (light.color.max_element().max(1e-3), light.range * 0.45);
            let color = (light.color / peak).extend((peak / 28.0).min(0.7));
            fire.glow(lift(light.position.xz(), 0.04), [Vec3::X * radius, Vec3::Z * radius], color);
        }
        for Flash { light, size, left, .. } in self.0.iter().filter(|flash| flash.left > 0.0) {
            let [across, up] = camera.axes().map(|axis| axis * *size * (0.6 + 0.4 * left));
            let color = (light.color / light.color.max_element()).extend(*left);
            for radii in [[across, up], [across * 1.6, up * 0.25], [across * 0.25, up * 1.3]] {
                fire.glow(light.position, radii, color);
            }
        }
    }
}

/// For the benchmark: lights that each reach every figure.
pub fn ring_of_lights(count: u8, centre: Vec3) -> Vec<PointLight> {
    let color = vec3(12.0, 10.2, 6.8) / f32::from(count);
    let ring = plane::circle(count.into(), 0.0);
    ring.map(|at| PointLight { position: centre + lift(at * 4.0, 1.0), color, range: 30.0 })
        .collect()
}
