//! The ray tracer behind a lightmap. Read `lightmap.rs` first: it runs the passes that are here.
//!
//! Light is measured by random samples. For direct light, each ray aims at a random point of the
//! sun's disc or of a lamp's ball, so the share that get through makes a shadow's edge soft. For
//! bounced light, rays go out over the hemisphere. A surface takes in light by the cosine of its
//! angle, and the rays are chosen by that same cosine, so their plain mean is the answer.
//!
//! A pass costs texels × rays casts. Its noise halves only when the rays are made four times as
//! many, so bounced light is blurred too. Every surface is matte: there are no mirrors or glass.
//!
//! A pass is a coroutine that yields after each batch of texels, so it can be spread over frames.

use super::atlas::{Atlas, Chart};
use super::harmonics::{Harmonic, directions};
use super::probes::{PointLight, Probe};
use crate::kit::geometry::{bvh::Bvh, ray::Ray, solid::Face};
use crate::kit::sim::{Rng, yield_now};
use glam::{Quat, UVec2, Vec2, Vec3, Vec4, vec2};
use rayon::prelude::*;
use serde::Serialize;

/// The sun's radius in radians, and a lamp's in metres. Both are large, to make shadows soft.
const SUN_SIZE: f32 = 0.025;
const LAMP_SIZE: f32 = 0.12;
/// A ray starts this many metres off its face, so that it cannot hit that face.
const LIFT: f32 = 0.004;
/// Direct light is sampled all over a square this many texels wide, which smooths its edges.
const SAMPLE_WIDTH: f32 = 1.4;
/// A probe looks for the sun from this many metres round it, or a thin pole could black it out.
const PROBE_RADIUS: f32 = 0.5;
/// There are few probes and no blur hides their noise, so each gets this many times the rays.
pub const PROBE_RAY_FACTOR: usize = 16;
/// Bounced light is blurred this many times, to hide its noise.
const BOUNCE_BLURS: usize = 3;

/// Everything that a bake depends on. Its colours are linear, and a light of 1 shows a surface in
/// its own colour.
#[derive(Clone, Serialize)]
pub struct StaticScene {
    pub surfaces: Vec<StaticFace>,
    /// The unit vector that points at the sun.
    pub to_sun: Vec3,
    pub sun: Vec3,
    pub sky: Vec3,
    pub lamps: Vec<PointLight>,
    /// The places at which to bake a [`Probe`].
    pub probes: Vec<Vec3>,
}

#[derive(Clone, Serialize)]
pub struct StaticFace {
    pub face: Face,
    /// The share of red, green and blue light that it reflects.
    pub albedo: Vec3,
    /// The light that it gives off by itself.
    pub glow: Vec3,
    /// How many texels it gets to a metre.
    pub density: f32,
}

impl StaticScene {
    pub fn atlas(&self) -> Atlas {
        Atlas::pack(self.surfaces.iter().map(|surface| Chart::new(&surface.face, surface.density)))
    }
}

/// The light on one texel. In x, y and z is the colour of all but direct sunlight, and in w is
/// the share of the sun that falls on it.
pub type TexelLight = Vec4;
/// The light on each texel of one chart, row by row.
pub type ChartLight = Vec<TexelLight>;

/// How a bake is to be made.
#[derive(Clone, Copy)]
pub struct Effort {
    /// This many rays are cast for each texel.
    pub rays: usize,
    /// This many texels, or probes, are shared among the cores between one yield and the next.
    pub batch_size: usize,
}

pub struct Baker<'a> {
    scene: &'a StaticScene,
    atlas: &'a Atlas,
    faces: Bvh<'a>,
    rays: usize,
    batch_size: usize,
    /// This is called once for each texel of each pass, to drive a progress bar.
    count_texel: &'a (dyn Fn() + Sync),
}

impl<'a> Baker<'a> {
    pub fn new(
        scene: &'a StaticScene,
        atlas: &'a Atlas,
        effort: Effort,
        count_texel: &'a (dyn Fn() + Sync),
    ) -> Self {
        let faces = Bvh::new(scene.surfaces.iter().map(|surface| &surface.face));
        Self { scene, atlas, faces, rays: effort.rays, batch_size: effort.batch_size, count_texel }
    }

    /// Returns the light that comes straight from the sun and the lamps.
    pub async fn direct_pass(&self) -> Vec<ChartLight> {
        self.pass(0, |chart, texel, rng| self.direct(chart, texel, rng)).await
    }

    /// Returns the light that comes from the sky, and from surfaces that are lit by `light`.
    pub async fn gather_pass(&self, light: &[ChartLight]) -> Vec<ChartLight> {
        self.pass(BOUNCE_BLURS, |chart, texel, rng| self.gather(chart, texel, light, rng)).await
    }

    /// Bakes the scene's probes from the finished `light`, and drops those inside a solid.
    pub async fn probes(&self, light: &[ChartLight]) -> Vec<Probe> {
        let mut probes = Vec::new();
        for batch in self.scene.probes.chunks(self.batch_size) {
            probes.par_extend(batch.par_iter().filter_map(|&position| self.probe(position, light)));
            yield_now().await;
        }
        probes
    }

    /// Calls `measure` for every texel, and blurs each chart `blurs` times.
    /// `measure` returns `None` for a texel that is buried in another solid.
    async fn pass(
        &self,
        blurs: usize,
        measure: impl Fn(&Chart, Vec2, &mut Rng) -> Option<TexelLight> + Sync,
    ) -> Vec<ChartLight> {
        let measure_texel = |&(chart, texel): &(&Chart, UVec2)| {
            (self.count_texel)();
            // Each texel has a seed of its own, so the order of the work does not matter.
            let place = chart.corner + texel;
            let mut rng = Rng::new(u64::from(place.y) << 32 | u64::from(place.x));
            measure(chart, texel.as_vec2(), &mut rng)
        };

        let mut measured = Vec::new();
        for batch in self.atlas.texels().chunks(self.batch_size) {
            measured.par_extend(batch.par_iter().map(measure_texel));
            yield_now().await;
        }
        self.share_among_charts(measured, blurs).await
    }

    /// Gives each chart its own part of the whole atlas's light, blurred and with no gaps.
    async fn share_among_charts(
        &self,
        measured: Vec<Option<TexelLight>>,
        blurs: usize,
    ) -> Vec<ChartLight> {
        let mut remaining = measured.into_iter();
        let mut charts = Vec::new();
        for chart in &self.atlas.charts {
            let texel_count = chart.size.element_product() as usize;
            let mut light: Vec<Option<TexelLight>> = remaining.by_ref().take(texel_count).collect();
            for _ in 0..blurs {
                light = chart.blur(&light);
            }
            charts.push(chart.fill_gaps(light));
            yield_now().await;
        }
        charts
    }

    /// Measures the light that comes straight from the sun and the lamps to one texel.
    fn direct(&self, chart: &Chart, texel: Vec2, rng: &mut Rng) -> Option<TexelLight> {
        let mut lamplight = Vec3::ZERO;
        let mut sun_share = 0.0;
        let mut samples = 0;
        // Direct light is far less noisy than bounced light, so a quarter of the rays will do.
        for _ in 0..self.rays.div_ceil(4) {
            let random = vec2(rng.unit(), rng.unit());
            let sample = texel + random * SAMPLE_WIDTH - SAMPLE_WIDTH / 2.0;
            let point = chart.point(sample) + chart.normal * LIFT;
            if self.is_buried(point, chart.normal) {
                continue;
            }

            samples += 1;
            if self.sees_sun(point, rng) {
                sun_share += self.scene.to_sun.dot(chart.normal).max(0.0);
            }
            for lamp in &self.scene.lamps {
                if self.sees_lamp(point, lamp, rng) {
                    let incoming = lamp.seen_from(point);
                    lamplight += incoming.color * incoming.direction.dot(chart.normal).max(0.0);
                }
            }
        }

        if samples == 0 {
            return None;
        }
        Some(lamplight.extend(sun_share) / samples as f32)
    }

    /// Measures the light that comes to one texel from the sky and from other surfaces.
    fn gather(
        &self,
        chart: &Chart,
        texel: Vec2,
        light: &[ChartLight],
        rng: &mut Rng,
    ) -> Option<TexelLight> {
        let origin = chart.point(texel) + chart.normal * LIFT;
        if self.is_buried(origin, chart.normal) {
            return None;
        }

        // Every texel uses the same even set of directions. Turning the set at random, by up to
        // about a full turn, makes fine noise of what would otherwise be bands.
        let twist = Quat::from_axis_angle(rng.direction(), rng.range(0.0, 6.3));
        let mut sum = Vec3::ZERO;
        for on_sphere in directions(self.rays) {
            // The normal plus a point of the unit sphere favours each direction by its cosine.
            let direction = (chart.normal + twist * on_sphere).normalize_or(chart.normal);
            sum += self.radiance(Ray { origin, direction }, light);
        }
        Some((sum / self.rays as f32).extend(0.0))
    }

    /// Measures the light that comes to a point from all directions, unless it is in a solid.
    fn probe(&self, position: Vec3, light: &[ChartLight]) -> Option<Probe> {
        if directions(6).any(|direction| self.is_buried(position, direction)) {
            return None;
        }

        let mut harmonic = Harmonic::project(self.rays * PROBE_RAY_FACTOR, |direction| {
            self.radiance(Ray { origin: position, direction }, light)
        });

        let mut rng = Rng::default();
        let share = 1.0 / self.rays as f32;
        for _ in 0..self.rays {
            let nearby = position + rng.direction() * PROBE_RADIUS;
            if self.sees_sun(nearby, &mut rng) {
                harmonic.add_light(self.scene.to_sun, self.scene.sun * share);
            }
            for lamp in &self.scene.lamps {
                if self.sees_lamp(position, lamp, &mut rng) {
                    let incoming = lamp.seen_from(position);
                    harmonic.add_light(incoming.direction, incoming.color * share);
                }
            }
        }
        Some(Probe { position, light: harmonic })
    }

    /// A point is inside a solid if a ray from it meets the back of a face.
    fn is_buried(&self, origin: Vec3, direction: Vec3) -> bool {
        let hit = self.faces.cast(Ray { origin, direction }, f32::MAX);
        hit.is_some_and(|hit| hit.from_inside)
    }

    /// Returns whether a ray from `origin` gets to a random point of the sun's disc.
    fn sees_sun(&self, origin: Vec3, rng: &mut Rng) -> bool {
        let direction = self.scene.to_sun + rng.direction() * SUN_SIZE;
        let sun_is_up = self.scene.to_sun.y > 0.0;
        sun_is_up && self.faces.cast(Ray { origin, direction }, f32::MAX).is_none()
    }

    /// Returns whether a ray from `origin` gets to a random point of a lamp that is in range.
    fn sees_lamp(&self, origin: Vec3, lamp: &PointLight, rng: &mut Rng) -> bool {
        if lamp.position.distance(origin) >= lamp.range {
            return false;
        }
        // The direction is not normalised, so the lamp is at a distance of exactly 1 along it.
        let direction = lamp.position + rng.direction() * LAMP_SIZE - origin;
        self.faces.cast(Ray { origin, direction }, 1.0).is_none()
    }

    /// Returns the light that comes back along a ray, when the surfaces are lit by `light`.
    fn radiance(&self, ray: Ray, light: &[ChartLight]) -> Vec3 {
        let Some(hit) = self.faces.cast(ray, f32::MAX) else {
            return self.scene.sky;
        };
        if hit.from_inside {
            return Vec3::ZERO;
        }

        let chart = &self.atlas.charts[hit.face];
        let texel = chart.texel(ray.at(hit.distance)).round().as_uvec2();
        let texel_light = light[hit.face][chart.index(texel)];
        let incoming = texel_light.truncate() + self.scene.sun * texel_light.w;

        let surface = &self.scene.surfaces[hit.face];
        surface.albedo * incoming + surface.glow
    }
}
