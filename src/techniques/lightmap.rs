//! Light on everything that never moves, ray-traced ahead of time into a texture.
//!
//! Each texel of the [`Atlas`] stands for a point on a face. First it gets its direct light: rays
//! to the sun's disc and to each lamp say how much of them it sees, which makes shadows soft. Then
//! it gathers: rays go out over its hemisphere, and each brings back the sky, or the light that
//! the last pass left where it lands, times the colour there. Each gather is one more bounce. The
//! probes are gathered in the same way, from the finished surfaces.
//!
//! The sun's share is kept apart, in the alpha channel. So a moving shadow can take away the sun
//! and nothing else.
//!
//! In play it costs one texture read a pixel, however rich the light. But nothing baked can move,
//! and no shadow is sharper than a texel.

use super::atlas::{Atlas, Chart};
use super::harmonics::{Harmonic, directions};
use super::probes::{Light, Probe};
use crate::kit::geometry::plane;
use crate::kit::geometry::{ray::Ray, solid::Face, tracer::Tracer};
use crate::kit::gfx::{Geometry, Gfx, Material, TextureId, Tint, Vertex, WHITE};
use crate::kit::sim::Rng;
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4, vec2};
use rayon::prelude::*;
use serde::Serialize;
use std::sync::atomic::{AtomicUsize, Ordering};

pub const MATERIAL: Material = Material::new("lightmap").culled();
pub const BOUNCES: usize = 2;
/// The sun's radius, in radians, and a lamp's, in metres. Both are generous, for soft shadows.
const SUN_SIZE: f32 = 0.025;
const LAMP_SIZE: f32 = 0.12;
/// Rays start this far off a face, so as not to hit it.
const LIFT: f32 = 0.004;

/// Colours here are linear, and a light of 1 shows a surface in its own colour.
#[derive(Serialize)]
pub struct Scene {
    pub surfaces: Vec<Surface>,
    pub to_sun: Vec3,
    pub sun: Vec3,
    pub sky: Vec3,
    pub lamps: Vec<Light>,
    pub probes: Vec<Vec3>,
}

#[derive(Serialize)]
pub struct Surface {
    pub face: Face,
    pub albedo: Vec3,
    pub glow: Vec3,
    /// Texels to a metre.
    pub density: f32,
}

impl Scene {
    pub fn atlas(&self) -> Atlas {
        Atlas::pack(self.surfaces.iter().map(|surface| (&surface.face, surface.density)))
    }
}

#[derive(PartialEq)]
pub struct Bake {
    /// The atlas's pixels, as [`texel`] stores them.
    pub rgba: Vec<u8>,
    /// Those of the scene's probes that are not inside a solid.
    pub probes: Vec<Probe>,
}

/// For each chart and each texel in it: all light but the sun's, and the sun's share.
type Lighting = Vec<Vec<Vec4>>;

struct Baker<'a> {
    scene: &'a Scene,
    atlas: Atlas,
    tracer: Tracer<'a>,
    rays: usize,
}

/// Gathers with `rays` rays a texel, on all cores. The result does not depend on their number.
pub fn bake(scene: &Scene, rays: usize, bounces: usize, progress: &(dyn Fn(f32) + Sync)) -> Bake {
    let tracer = Tracer::new(scene.surfaces.iter().map(|surface| &surface.face));
    let baker = Baker { scene, atlas: scene.atlas(), tracer, rays };
    let texels: u32 = baker.atlas.charts.iter().map(|chart| chart.size.element_product()).sum();
    let done = AtomicUsize::new(0);
    let count = || {
        progress(
            done.fetch_add(1, Ordering::Relaxed) as f32 / (texels as usize * (bounces + 1)) as f32,
        )
    };

    let direct = baker.pass(0, &count, |chart, texel, rng| baker.direct(chart, texel, rng));
    let mut lighting = direct.clone();
    for _ in 0..bounces {
        let gathered =
            baker.pass(3, &count, |chart, texel, rng| baker.gather(chart, texel, &lighting, rng));
        lighting = direct
            .iter()
            .zip(gathered)
            .map(|(a, b)| a.iter().zip(b).map(|(a, b)| *a + b).collect())
            .collect();
    }
    let probes =
        scene.probes.par_iter().filter_map(|&position| baker.probe(position, &lighting)).collect();
    Bake { rgba: baker.encode(&lighting), probes }
}

impl Baker<'_> {
    /// Works out every texel, and blurs the result so many times to hide its noise. A texel buried
    /// in another solid has no light of its own, and would bleed black, so it takes its neighbours'.
    fn pass(
        &self,
        blurs: usize,
        count: &(impl Fn() + Sync),
        light: impl Fn(&Chart, Vec2, &mut Rng) -> Option<Vec4> + Sync,
    ) -> Lighting {
        let chart = |chart: &Chart| {
            let texel = |at: UVec2| {
                count();
                let place = chart.corner + at;
                light(
                    chart,
                    at.as_vec2(),
                    &mut Rng::new(u64::from(place.y) << 32 | u64::from(place.x)),
                )
            };
            let mut texels: Vec<_> =
                chart.texels().collect::<Vec<_>>().into_par_iter().map(texel).collect();
            for round in 0..blurs + 2 {
                let keep = |at: UVec2| {
                    texels[(at.y * chart.size.x + at.x) as usize].filter(|_| round >= blurs)
                };
                texels = chart
                    .texels()
                    .map(|at| keep(at).or_else(|| neighbourhood(&texels, chart.size, at)))
                    .collect();
            }
            texels.into_iter().map(Option::unwrap_or_default).collect()
        };
        self.atlas.charts.par_iter().map(chart).collect()
    }

    fn direct(&self, chart: &Chart, texel: Vec2, rng: &mut Rng) -> Option<Vec4> {
        let (mut sum, mut open) = (Vec4::ZERO, 0.0);
        for _ in 0..self.rays.div_ceil(4) {
            let point =
                chart.point(texel + vec2(rng.unit(), rng.unit()) * 1.4 - 0.7) + chart.normal * LIFT;
            if self.is_buried(point, chart.normal) {
                continue;
            }
            open += 1.0;
            sum.w += self.sunlight(point, rng) * self.scene.to_sun.dot(chart.normal).max(0.0);
            for (way, color) in self.lamplight(point, rng) {
                sum += (color * way.dot(chart.normal).max(0.0)).extend(0.0);
            }
        }
        (open > 0.0).then(|| sum / open)
    }

    fn gather(
        &self,
        chart: &Chart,
        texel: Vec2,
        lighting: &Lighting,
        rng: &mut Rng,
    ) -> Option<Vec4> {
        let origin = chart.point(texel) + chart.normal * LIFT;
        if self.is_buried(origin, chart.normal) {
            return None;
        }
        // A point on a sphere that touches the face favours each direction just as the face does.
        let twist = glam::Quat::from_axis_angle(rng.direction(), rng.range(0.0, 6.3));
        let ways = directions(self.rays)
            .map(|way| (chart.normal + twist * way).normalize_or(chart.normal));
        let sum: Vec3 =
            ways.map(|direction| self.radiance(Ray { origin, direction }, lighting)).sum();
        Some((sum / self.rays as f32).extend(0.0))
    }

    fn probe(&self, position: Vec3, lighting: &Lighting) -> Option<Probe> {
        if directions(6).any(|way| self.is_buried(position, way)) {
            return None;
        }
        let mut light = Harmonic::project(self.rays * 16, |direction| {
            self.radiance(Ray { origin: position, direction }, lighting)
        });
        let (rng, share) = (&mut Rng::default(), 1.0 / self.rays as f32);
        for _ in 0..self.rays {
            // From all over a figure's bulk, or a thin pole's shadow could black one out.
            let point = position + rng.direction() * 0.5;
            light.add_light(self.scene.to_sun, self.scene.sun * self.sunlight(point, rng) * share);
            self.lamplight(position, rng)
                .for_each(|(way, color)| light.add_light(way, color * share));
        }
        Some(Probe { position, light })
    }

    fn is_buried(&self, origin: Vec3, direction: Vec3) -> bool {
        self.tracer
            .cast(Ray { origin, direction }, f32::MAX)
            .is_some_and(|strike| strike.from_inside)
    }

    /// 1 if a ray to somewhere on the sun gets there, and otherwise 0.
    fn sunlight(&self, origin: Vec3, rng: &mut Rng) -> f32 {
        let direction = self.scene.to_sun + rng.direction() * SUN_SIZE;
        f32::from(
            self.scene.to_sun.y > 0.0
                && self.tracer.cast(Ray { origin, direction }, f32::MAX).is_none(),
        )
    }

    /// The direction and colour of each lamp that a ray reaches.
    fn lamplight(&self, origin: Vec3, rng: &mut Rng) -> impl Iterator<Item = (Vec3, Vec3)> {
        self.scene
            .lamps
            .iter()
            .filter(move |lamp| lamp.position.distance(origin) < lamp.range)
            .filter_map(move |lamp| {
                let direction = lamp.position + rng.direction() * LAMP_SIZE - origin;
                self.tracer
                    .cast(Ray { origin, direction }, 1.0)
                    .is_none()
                    .then(|| lamp.seen_from(origin))
            })
    }

    /// The light that comes back along a ray.
    fn radiance(&self, ray: Ray, lighting: &Lighting) -> Vec3 {
        let Some(strike) = self.tracer.cast(ray, f32::MAX) else { return self.scene.sky };
        let (surface, chart) = (&self.scene.surfaces[strike.face], &self.atlas.charts[strike.face]);
        let texel = chart.texel(ray.at(strike.distance)).round().as_uvec2();
        let light = lighting[strike.face][(texel.y * chart.size.x + texel.x) as usize];
        (surface.albedo * (light.truncate() + self.scene.sun * light.w) + surface.glow)
            * f32::from(!strike.from_inside)
    }

    fn encode(&self, lighting: &Lighting) -> Vec<u8> {
        let mut pixels = vec![[0; 4]; self.atlas.size.element_product() as usize];
        for (chart, texels) in self.atlas.charts.iter().zip(lighting) {
            for (at, light) in chart.texels().map(|at| chart.corner + at).zip(texels) {
                pixels[(at.y * self.atlas.size.x + at.x) as usize] = texel(*light);
            }
        }
        pixels.concat()
    }
}

/// How all light but the sun's, and the sun's share, are stored. The square root spends the eight
/// bits where the eye can tell, and the half leaves room for light up to 4.
pub fn texel(light: Vec4) -> [u8; 4] {
    (light.truncate().powf(0.5) / 2.0).extend(light.w).bytes()
}

/// The two textures that are drawn with. The first has the sun added in, so that its shader has
/// only to multiply. The second is the share of that light which would be left with no sun, and
/// the first has the same, in grey, as its alpha.
pub fn textures(baked: &[u8], sun: Vec3) -> [Vec<u8>; 2] {
    let both = |&stored: &[u8; 4]| {
        let stored = Vec4::from_bytes(stored);
        let unsunned = stored.truncate().max(Vec3::splat(1e-3));
        let lit =
            Vec3::from((unsunned * unsunned + sun * stored.w / 4.0).to_array().map(f32::sqrt));
        let left = unsunned / lit;
        (lit.extend(left.element_sum() / 3.0).bytes(), left.extend(1.0).bytes())
    };
    let (lit, left): (Vec<_>, Vec<_>) = baked.as_chunks().0.iter().map(both).unzip();
    [lit.into_flattened(), left.into_flattened()]
}

/// Lays a lightmap of this `size` across the top of the picture.
pub fn show(gfx: &mut Gfx, lightmap: TextureId, size: UVec2) {
    let (mut quad, scale) = (Geometry::default(), size.as_vec2() / gfx.size().as_vec2());
    let vertex = |uv: Vec2| {
        let at = vec2(-1.0, 1.0) + uv * vec2(2.0, -2.0) * scale / scale.max_element();
        Vertex { uv, ..Vertex::new(at.extend(-1.0), WHITE) }
    };
    quad.fan(plane::rectangle(Vec2::ZERO, Vec2::ONE).map(vertex));
    gfx.stream(
        MATERIAL,
        &quad,
        &[("camera", Mat4::IDENTITY.as_ref()), ("eye", &[]), ("fog", &[])],
        &[lightmap],
    );
}

/// The mean of a texel and those round it that have a value.
fn neighbourhood(texels: &[Option<Vec4>], size: UVec2, at: UVec2) -> Option<Vec4> {
    let (min, max) = (at.saturating_sub(UVec2::ONE), (at + 1).min(size - 1));
    let around = (min.y..=max.y)
        .flat_map(|y| (min.x..=max.x).filter_map(move |x| texels[(y * size.x + x) as usize]));
    let (sum, count) =
        around.fold((Vec4::ZERO, 0.0), |(sum, count), light| (sum + light, count + 1.0));
    // Two texels are a whole small face, and blurring would flatten it.
    let own = texels[(at.y * size.x + at.x) as usize].filter(|_| size.max_element() <= 2);
    own.or((count > 0.0).then(|| sum / count))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::geometry::solid;
    use glam::vec3;

    /// White ground, and a red wall 2 m high along x = 0, with the sun 45° up on its +x side.
    fn yard() -> Scene {
        let ground =
            [[-8., -8.], [-8., 8.], [8., 8.], [8., -8.]].map(|[x, z]| vec3(x, 0.0, z)).to_vec();
        let wall = solid::prism(4, 1.0)
            .into_iter()
            .map(|face| face.iter().map(|&at| at * vec3(0.5, 2.2, 12.0) - Vec3::Y * 0.2).collect());
        let faces = [(ground, Vec3::splat(0.5))]
            .into_iter()
            .chain(wall.map(|face| (face, vec3(0.9, 0.0, 0.0))));
        Scene {
            surfaces: faces
                .map(|(face, albedo)| Surface { face, albedo, glow: Vec3::ZERO, density: 3.0 })
                .collect(),
            to_sun: vec3(1.0, 1.0, 0.0).normalize(),
            sun: Vec3::ONE,
            sky: Vec3::splat(0.2),
            lamps: vec![Light {
                position: vec3(-1.5, 1.0, 5.0),
                color: vec3(0.0, 0.0, 4.0),
                range: 4.0,
            }],
            probes: vec![vec3(0.0, 1.0, 0.0), vec3(1.0, 1.0, 5.0), vec3(-1.0, 0.6, 5.0)],
        }
    }

    /// The light at a point of a face, read with filtering as the shader reads it.
    fn read(bake: &Bake, atlas: &Atlas, face: usize, point: Vec3) -> Vec4 {
        let at = atlas.uv(face, point) * atlas.size.as_vec2() - 0.5 + 1e-4;
        let stored = |x: u32, y: u32| {
            let at = (at.as_uvec2() + UVec2::new(x, y)).min(atlas.size - 1);
            Vec4::from_bytes(bake.rgba.as_chunks().0[(at.y * atlas.size.x + at.x) as usize])
        };
        let row = |y| stored(0, y).lerp(stored(1, y), at.x.fract());
        let stored = row(0).lerp(row(1), at.y.fract());
        (stored.truncate().powf(2.0) * 4.0).extend(stored.w)
    }

    /// Where every surface gives back just what the sky would, the light is the sky's everywhere.
    /// A black texel at a chart's edge, or one that is buried in the wall, would show here too.
    #[test]
    fn in_a_furnace_all_light_is_even() {
        let mut scene = Scene { sun: Vec3::ZERO, sky: Vec3::ONE, lamps: Vec::new(), ..yard() };
        for surface in &mut scene.surfaces {
            (surface.albedo, surface.glow) = (Vec3::splat(0.2), Vec3::splat(0.8));
        }
        let (bake, atlas) = (bake(&scene, 48, BOUNCES, &|_| {}), scene.atlas());
        let ground = (-40..=40).map(|step| (0, vec3(0.2 * step as f32, 0.0, 1.0)));
        let corners = scene.surfaces.iter().enumerate().flat_map(|(index, surface)| {
            surface.face.iter().filter(|at| at.y >= 0.0).map(move |&at| (index, at))
        });
        // Two bounces lose a share of 0.2 × 0.2 of what the surfaces give.
        let is_even = |light: Vec3| light.abs_diff_eq(Vec3::ONE, 0.05);
        for (face, point) in ground.filter(|(_, at)| at.x.abs() > 0.25).chain(corners) {
            let light = read(&bake, &atlas, face, point).truncate();
            assert!(is_even(light), "{light} at {point}");
        }
        for probe in &bake.probes {
            assert!(directions(50).all(|normal| is_even(probe.light.matte().at(normal))));
        }
    }

    #[test]
    fn two_faces_that_meet_show_no_seam() {
        let mut scene = yard();
        let halves = [[-8.0, 1.3], [1.3, 8.0]].map(|[near, far]| {
            [[-8., near], [-8., far], [8., far], [8., near]].map(|[x, z]| vec3(x, 0.0, z)).to_vec()
        });
        scene.surfaces.push(Surface { face: halves[1].clone(), ..scene.surfaces[0] });
        scene.surfaces[0].face = halves[0].clone();
        let (bake, atlas) = (bake(&scene, 128, BOUNCES, &|_| {}), scene.atlas());
        for x in [-7.0, -4.0, -1.2, -0.6, 0.6, 1.0, 2.0, 5.0] {
            let [near, far] = [0, scene.surfaces.len() - 1]
                .map(|face| read(&bake, &atlas, face, vec3(x, 0.0, 1.3)));
            assert!(near.abs_diff_eq(far, 0.03), "{near} and {far} at {x}");
        }
    }

    #[test]
    fn it_has_shadow_sky_lamps_and_a_coloured_bounce() {
        let scene = yard();
        let (bake, atlas) = (bake(&scene, 48, BOUNCES, &|_| {}), scene.atlas());
        let ground = |x: f32, z: f32| read(&bake, &atlas, 0, vec3(x, 0.0, z));
        assert!(
            ground(7.5, 0.0).abs_diff_eq(Vec4::new(0.21, 0.2, 0.2, 0.707), 0.02),
            "{}",
            ground(7.5, 0.0)
        );
        assert!(ground(-1.2, 0.0).w == 0.0 && ground(-3.0, 0.0).w > 0.7, "the shadow is 2 m long");
        assert!(ground(0.7, 0.0).x > 2.0 * ground(0.7, 0.0).y, "red bleeds from the wall");
        assert!(
            ground(-1.5, 5.0).z > 1.0 && ground(0.7, 5.0).z < 0.2,
            "the lamp stops at the wall"
        );

        let [sunny, shaded] = &bake.probes[..] else { panic!("the probe in the wall is dropped") };
        assert!(
            sunny.light.matte().at(scene.to_sun).y > 1.0
                && shaded.light.matte().at(scene.to_sun).y < 0.3
        );
        assert!(
            sunny.light.matte().at(-Vec3::X).z < 0.3 && shaded.light.matte().at(-Vec3::X).z > 1.0
        );
    }

    #[test]
    fn it_is_the_same_on_any_number_of_threads() {
        let on = |threads| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(|| bake(&yard(), 4, BOUNCES, &|_| {}))
        };
        assert!(on(1) == on(3));
    }
}
