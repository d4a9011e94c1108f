//! The arena on the GPU, with its baked light.

use super::backdrop;
use crate::games::outpost::{bakes, scenery::Scenery};
use crate::kit::gfx::{
    Camera, Color, Depth, Gfx, Material, Mesh, Switch, Switches, Texture, Tint, hex,
};
use crate::techniques::harmonics::Harmonic;
use crate::techniques::probes::{self, Light, Probe};
use crate::techniques::{lightmap, planar_shadows};
use glam::{Mat4, UVec2, Vec3, Vec4};

/// The light on figures with the probes switched off.
const FLAT_LIGHT: Vec3 = Vec3::splat(0.7);

pub struct Stage {
    pub to_sun: Vec3,
    sun: Vec3,
    /// Its colour, and 1 over its distance.
    fog: Vec4,
    props: Mesh,
    ground: Mesh,
    backdrop: Mesh,
    lightmap: Texture,
    /// Stands in for the lightmap when that is switched off: open ground, everywhere.
    unbaked: Texture,
    probes: Vec<Probe>,
}

impl Stage {
    pub fn new(scenery: &Scenery) -> Self {
        let (scene, fog, bake) =
            (&scenery.scene, &scenery.arena.fog, bakes::find_or_sketch(scenery));
        Self {
            to_sun: scene.to_sun,
            sun: scene.sun,
            fog: hex(fog.color.0).truncate().extend(1.0 / fog.distance),
            props: Mesh::new(&scenery.props()),
            ground: Mesh::new(&scenery.ground()),
            backdrop: Mesh::new(&backdrop::geometry(&scenery.arena)),
            lightmap: Texture::new(scenery.atlas.size, &bake.rgba),
            unbaked: Texture::new(UVec2::ONE, &lightmap::texel(scene.sky.extend(scene.to_sun.y))),
            probes: bake.probes,
        }
    }

    pub fn light_at(&self, point: Vec3, lights: &[Light], switches: Switches) -> Harmonic {
        if switches.on(Switch::Probes) && !self.probes.is_empty() {
            probes::light_at(&self.probes, lights, point)
        } else {
            Harmonic::even(FLAT_LIGHT)
        }
    }

    /// The fog's colour, with how much it hides as its alpha. `shaders/lightmap.vert` does the same.
    pub fn fog_at(&self, point: Vec3, camera: &Camera) -> Color {
        let depth = point.distance(camera.eye) * self.fog.w;
        self.fog.truncate().extend(1.0).fade(1.0 - (-depth * depth).exp())
    }

    /// Nearest first, so that what is hidden is not shaded.
    pub fn draw(&self, gfx: &mut Gfx, camera: &Camera, matrix: Mat4) {
        self.lit(gfx, lightmap::MATERIAL, &self.props, self.sun, camera, matrix);
        self.lit(gfx, lightmap::MATERIAL, &self.ground, self.sun, camera, matrix);
        let around_eye = matrix * Mat4::from_translation(camera.eye.with_y(0.0));
        gfx.draw(
            Material::FLAT.depth(Depth::Test),
            &self.backdrop,
            &[("camera", around_eye.as_ref())],
            &[],
        );
    }

    pub fn fill_shadows(&self, gfx: &mut Gfx, camera: &Camera, matrix: Mat4) {
        self.lit(
            gfx,
            planar_shadows::fill(lightmap::MATERIAL),
            &self.ground,
            Vec3::ZERO,
            camera,
            matrix,
        );
    }

    fn lit(
        &self,
        gfx: &mut Gfx,
        material: Material,
        mesh: &Mesh,
        sun: Vec3,
        camera: &Camera,
        matrix: Mat4,
    ) {
        let texture =
            if gfx.switches.on(Switch::Lightmap) { &self.lightmap } else { &self.unbaked };
        let uniforms: [(_, &[f32]); 4] = [
            ("camera", matrix.as_ref()),
            ("eye", camera.eye.as_ref()),
            ("fog", self.fog.as_ref()),
            ("sun", sun.as_ref()),
        ];
        gfx.draw(material, mesh, &uniforms, &[texture.id()]);
    }
}
