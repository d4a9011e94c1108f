//! A lightmap holds the light on everything that never moves, ray-traced ahead of time.
//!
//! Each texel of an [`Atlas`] stands for a point on a face. Working out their light is called
//! *baking*. A texel first gets its direct light, from the sun and the lamps. Then it *gathers*:
//! rays go out from it, and each brings back the sky, or the light where it lands times the
//! surface's colour there. Every gather adds one more bounce:
//!
//! ```text
//! light[0] = direct
//! light[n] = direct + the mean over rays of (the sky, or albedo × light[n − 1] where it lands)
//! ```
//!
//! [`bake`] runs those passes, and `baker.rs` casts their rays. The sun's share of the direct
//! light is kept apart, in the alpha channel, so that a moving shadow can take away the sun and
//! nothing else.
//!
//! In play a lightmap costs one texture read a pixel, however rich the light is. But nothing that
//! is baked can move, and no shadow is sharper than a texel.

use super::atlas::Atlas;
use super::baker::{Baker, ChartLight, Effort, StaticScene, TexelLight};
use super::probes::Probe;
use crate::kit::geometry::plane;
use crate::kit::gfx::{Geometry, Gfx, Material, TextureId, Tint, Vertex, WHITE};
use crate::kit::sim::block_on;
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4, vec2, vec3};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The material that draws geometry under a lightmap. See `shaders/lightmap.vert`.
pub const MATERIAL: Material = Material::new("lightmap").culled();
/// How many times light bounces in a finished bake.
pub const BOUNCES: usize = 2;
/// A batch of this many texels keeps every core busy.
const LARGE_BATCH: usize = 8192;

/// All the light that was worked out for a scene.
#[derive(PartialEq)]
pub struct Bake {
    /// The atlas's pixels, in the form that [`encode_texel`] gives them.
    pub rgba: Vec<u8>,
    /// The scene's probes, without those that were inside a solid.
    pub probes: Vec<Probe>,
}

/// Bakes a scene with `rays` rays a texel, and tells `progress` how far it is, from 0 to 1.
/// It uses every core, and gives the same result however many there are.
pub fn bake(
    scene: &StaticScene,
    rays: usize,
    bounces: usize,
    progress: &(dyn Fn(f32) + Sync),
) -> Bake {
    let effort = Effort { rays, batch_size: LARGE_BATCH };
    block_on(bake_in_steps(scene, effort, bounces, progress))
}

/// Does the same as [`bake`] as a coroutine, which can be resumed for a little of each frame.
pub async fn bake_in_steps(
    scene: &StaticScene,
    effort: Effort,
    bounces: usize,
    progress: &(dyn Fn(f32) + Sync),
) -> Bake {
    let atlas = scene.atlas();
    let texels_to_do = atlas.texels_used() as usize * (bounces + 1);
    let texels_done = AtomicUsize::new(0);
    let count_texel = || {
        let done = texels_done.fetch_add(1, Ordering::Relaxed);
        progress(done as f32 / texels_to_do as f32);
    };
    let baker = Baker::new(scene, &atlas, effort, &count_texel);

    let direct = baker.direct_pass().await;
    let mut light = direct.clone();
    for _ in 0..bounces {
        light = baker.gather_pass(&light).await;
        for (texel, direct_texel) in light.iter_mut().flatten().zip(direct.iter().flatten()) {
            *texel += *direct_texel;
        }
    }

    let probes = baker.probes(&light).await;
    Bake { rgba: encode(&atlas, &light), probes }
}

/// Lays out the light of every chart as one picture, with four bytes to a texel.
fn encode(atlas: &Atlas, light: &[ChartLight]) -> Vec<u8> {
    let mut pixels = vec![[0; 4]; atlas.size.element_product() as usize];
    for (chart, chart_light) in atlas.charts.iter().zip(light) {
        for texel in chart.texels() {
            let place = chart.corner + texel;
            let index = (place.y * atlas.size.x + place.x) as usize;
            pixels[index] = encode_texel(chart_light[chart.index(texel)]);
        }
    }
    pixels.into_flattened()
}

/// Packs a texel into four bytes. The colour is stored as √light / 2: the root spends the eight
/// bits on dark shades, which the eye tells apart best, and the half leaves room for light up to 4.
pub fn encode_texel(light: TexelLight) -> [u8; 4] {
    let color = light.truncate().powf(0.5) / 2.0;
    let sun_share = light.w;
    color.extend(sun_share).bytes()
}

/// The pixels of the two textures that a bake is drawn with.
#[derive(Default)]
pub struct Textures {
    /// The light with the sun added in, so that a shader has only to multiply by it. Its alpha is
    /// `shade` in grey.
    pub sunlit: Vec<u8>,
    /// The share of `sunlit` that would be left with no sun. A moving shadow multiplies by it.
    pub shade: Vec<u8>,
}

/// Makes the textures from a bake's pixels and the colour of the sun.
pub fn textures(baked: &[u8], sun: Vec3) -> Textures {
    let mut textures = Textures::default();
    let (texels, _) = baked.as_chunks();
    for &texel in texels {
        let stored = Vec4::from_bytes(texel);
        // It is kept above zero, or a black texel would divide zero by zero below.
        let without_sun = stored.truncate().max(Vec3::splat(1e-3));

        // Light can be added only while it is linear. Squaring √light / 2 gives light / 4.
        let sum = without_sun * without_sun + sun * stored.w / 4.0;
        let with_sun = vec3(sum.x.sqrt(), sum.y.sqrt(), sum.z.sqrt());

        let shade = without_sun / with_sun;
        let grey_shade = shade.element_sum() / 3.0;
        textures.sunlit.extend(with_sun.extend(grey_shade).bytes());
        textures.shade.extend(shade.extend(1.0).bytes());
    }
    textures
}

/// Shows a lightmap of `size` texels in the picture's top left corner, as large as will fit.
pub fn show(gfx: &mut Gfx, lightmap: TextureId, size: UVec2) {
    let scale = size.as_vec2() / gfx.size().as_vec2();
    let corners = plane::rectangle(Vec2::ZERO, Vec2::ONE).map(|uv| {
        // With no camera, the picture runs from (−1, 1) at its top left to (1, −1).
        let at = vec2(-1.0, 1.0) + uv * vec2(2.0, -2.0) * scale / scale.max_element();
        Vertex { uv, ..Vertex::new(at.extend(-1.0), WHITE) }
    });
    let mut quad = Geometry::default();
    quad.fan(corners);

    // A uniform that is given no numbers is all zeros, so there is no fog.
    let no_camera = Mat4::IDENTITY;
    let uniforms: [(&str, &[f32]); 3] =
        [("camera", no_camera.as_ref()), ("eye", &[]), ("fog", &[])];
    gfx.stream(MATERIAL, &quad, &uniforms, &[lightmap]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::geometry::solid::{self, Face};
    use crate::techniques::baker::StaticFace;
    use crate::techniques::harmonics::directions;
    use crate::techniques::probes::PointLight;
    use glam::{uvec2, vec4};

    /// The index of the ground among the faces of [`yard`].
    const GROUND: usize = 0;

    /// Returns a strip of level ground, 16 m wide, between two values of z.
    fn strip(near: f32, far: f32) -> Face {
        vec![vec3(-8.0, 0.0, near), vec3(-8.0, 0.0, far), vec3(8.0, 0.0, far), vec3(8.0, 0.0, near)]
    }

    fn painted(face: Face, albedo: Vec3) -> StaticFace {
        StaticFace { face, albedo, glow: Vec3::ZERO, density: 3.0 }
    }

    /// Returns grey ground with a red wall, 2 m high, along x = 0. The sun is 45° up on the wall's
    /// +x side, and a blue lamp is on the other. One probe is in the wall, and one on each side.
    fn yard() -> StaticScene {
        let mut surfaces = vec![painted(strip(-8.0, 8.0), Vec3::splat(0.5))];
        for mut face in solid::prism(4, 1.0) {
            for corner in &mut face {
                *corner = *corner * vec3(0.5, 2.2, 12.0) - Vec3::Y * 0.2;
            }
            surfaces.push(painted(face, vec3(0.9, 0.0, 0.0)));
        }
        let lamp =
            PointLight { position: vec3(-1.5, 1.0, 5.0), color: vec3(0.0, 0.0, 4.0), range: 4.0 };

        StaticScene {
            surfaces,
            to_sun: vec3(1.0, 1.0, 0.0).normalize(),
            sun: Vec3::ONE,
            sky: Vec3::splat(0.2),
            lamps: vec![lamp],
            probes: vec![vec3(0.0, 1.0, 0.0), vec3(1.0, 1.0, 5.0), vec3(-1.0, 0.6, 5.0)],
        }
    }

    /// Returns the light at a point of a face, filtered between four texels as a GPU would.
    fn read(bake: &Bake, atlas: &Atlas, face: usize, point: Vec3) -> TexelLight {
        let (pixels, _) = bake.rgba.as_chunks();
        let at = atlas.uv(face, point) * atlas.size.as_vec2() - 0.5 + 1e-4;
        let pixel = |x: u32, y: u32| {
            let place = (at.as_uvec2() + uvec2(x, y)).min(atlas.size - 1);
            Vec4::from_bytes(pixels[(place.y * atlas.size.x + place.x) as usize])
        };

        let upper = pixel(0, 0).lerp(pixel(1, 0), at.x.fract());
        let lower = pixel(0, 1).lerp(pixel(1, 1), at.x.fract());
        let stored = upper.lerp(lower, at.y.fract());
        (stored.truncate().powf(2.0) * 4.0).extend(stored.w)
    }

    /// Where every surface gives back just what the sky would, the light is the sky's everywhere.
    /// A black texel at a chart's edge, or one that is buried in the wall, would show here too.
    #[test]
    fn in_a_furnace_all_light_is_even() {
        let mut scene =
            StaticScene { sun: Vec3::ZERO, sky: Vec3::ONE, lamps: Vec::new(), ..yard() };
        for surface in &mut scene.surfaces {
            surface.albedo = Vec3::splat(0.2);
            surface.glow = Vec3::splat(0.8);
        }
        let bake = bake(&scene, 48, BOUNCES, &|_| {});
        let atlas = scene.atlas();

        // Stopping at two bounces loses 0.2 × 0.2 of what the surfaces give.
        let is_even = |light: Vec3| light.abs_diff_eq(Vec3::ONE, 0.05);
        let assert_even = |face: usize, point: Vec3| {
            let light = read(&bake, &atlas, face, point).truncate();
            assert!(is_even(light), "{light} at {point}");
        };
        for step in -40..=40 {
            let point = vec3(0.2 * step as f32, 0.0, 1.0);
            let is_under_the_wall = point.x.abs() <= 0.25;
            if !is_under_the_wall {
                assert_even(GROUND, point);
            }
        }
        for (index, surface) in scene.surfaces.iter().enumerate() {
            for &corner in surface.face.iter().filter(|corner| corner.y >= 0.0) {
                assert_even(index, corner);
            }
        }
        assert_eq!(bake.probes.len(), 2);
        for probe in &bake.probes {
            assert!(directions(50).all(|normal| is_even(probe.light.matte().at(normal))));
        }
    }

    #[test]
    fn two_faces_that_meet_show_no_seam() {
        let seam = 1.3;
        let mut scene = yard();
        scene.surfaces[GROUND].face = strip(-8.0, seam);
        let other_half = scene.surfaces.len();
        scene.surfaces.push(StaticFace { face: strip(seam, 8.0), ..scene.surfaces[GROUND] });
        let bake = bake(&scene, 128, BOUNCES, &|_| {});
        let atlas = scene.atlas();

        for x in [-7.0, -4.0, -1.2, -0.6, 0.6, 1.0, 2.0, 5.0] {
            let near = read(&bake, &atlas, GROUND, vec3(x, 0.0, seam));
            let far = read(&bake, &atlas, other_half, vec3(x, 0.0, seam));
            assert!(near.abs_diff_eq(far, 0.03), "{near} and {far} at {x}");
        }
    }

    #[test]
    fn it_has_shadow_sky_lamps_and_a_coloured_bounce() {
        let scene = yard();
        let bake = bake(&scene, 48, BOUNCES, &|_| {});
        let atlas = scene.atlas();
        let ground = |x: f32, z: f32| read(&bake, &atlas, GROUND, vec3(x, 0.0, z));

        let in_the_open = ground(7.5, 0.0);
        assert!(in_the_open.abs_diff_eq(vec4(0.21, 0.2, 0.2, 0.707), 0.02), "{in_the_open}");
        assert_eq!(ground(-1.2, 0.0).w, 0.0, "the wall casts a shadow");
        assert!(ground(-3.0, 0.0).w > 0.7, "the shadow is 2 m long");
        assert!(ground(0.7, 0.0).x > 2.0 * ground(0.7, 0.0).y, "red bleeds from the wall");
        assert!(ground(-1.5, 5.0).z > 1.0, "the lamp lights the ground");
        assert!(ground(0.7, 5.0).z < 0.2, "the lamp stops at the wall");

        let [sunny, shaded] = &bake.probes[..] else { panic!("the probe in the wall is dropped") };
        assert!(sunny.light.matte().at(scene.to_sun).y > 1.0);
        assert!(shaded.light.matte().at(scene.to_sun).y < 0.3);
        let to_lamp = -Vec3::X;
        assert!(sunny.light.matte().at(to_lamp).z < 0.3);
        assert!(shaded.light.matte().at(to_lamp).z > 1.0);
    }

    #[test]
    fn it_is_the_same_on_any_number_of_threads() {
        let bake_on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| bake(&yard(), 4, BOUNCES, &|_| {}))
        };
        assert!(bake_on(1) == bake_on(3));
    }
}
