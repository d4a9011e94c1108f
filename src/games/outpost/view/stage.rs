//! The arena on the GPU, and the passes that light it and all that moves in it.

use super::{backdrop, covers::Covers};
use crate::games::outpost::{bakes, scenery::Scenery};
use crate::kit::gfx::{
    BLACK, Camera, Clear, Color, Depth, Gfx, Material, Mesh, Switch, Texture, Tint, hex,
};
use crate::techniques::pixel_lights::{self, Lighting};
use crate::techniques::probes::{self, Light, Probe, Skinned};
use crate::techniques::shadow_map::{self, ShadowMap};
use crate::techniques::{harmonics::Harmonic, lightmap, planar_shadows};
use glam::{Mat4, UVec2, Vec3, Vec4};

/// The light on figures with the probes switched off.
const FLAT_LIGHT: Vec3 = Vec3::splat(0.7);
/// In metres, which takes in a whole fight.
const SHADOW_MAP_RADIUS: f32 = 14.0;

/// What is on the stage in this frame.
pub struct Cast<'a> {
    pub camera: Camera,
    pub figures: &'a [Skinned<'a>],
    pub covers: &'a Covers,
    pub lights: &'a [Light],
}

pub struct Stage {
    to_sun: Vec3,
    sun: Vec3,
    sky: Vec3,
    lamps: Vec<Light>,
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
            sky: scene.sky,
            lamps: scene.lamps.clone(),
            fog: hex(fog.color.0).truncate().extend(1.0 / fog.distance),
            props: Mesh::new(&scenery.props()),
            ground: Mesh::new(&scenery.ground()),
            backdrop: Mesh::new(&backdrop::geometry(&scenery.arena)),
            lightmap: Texture::new(scenery.atlas.size, &bake.rgba),
            unbaked: Texture::new(UVec2::ONE, &lightmap::texel(scene.sky.extend(scene.to_sun.y))),
            probes: bake.probes,
        }
    }

    /// The fog's colour, with how much it hides as its alpha. `shaders/lightmap.vert` does the same.
    pub fn fog_at(&self, point: Vec3, camera: &Camera) -> Color {
        let depth = point.distance(camera.eye) * self.fog.w;
        self.fog.truncate().extend(1.0).fade(1.0 - (-depth * depth).exp())
    }

    /// Nearest first, so that what is hidden is not shaded.
    pub fn draw(&self, gfx: &mut Gfx, cast: &Cast, matrix: Mat4) {
        let (camera, lit) =
            (&cast.camera, gfx.switches.on(Switch::Probes) && !self.probes.is_empty());
        let light_at = |point| match lit {
            true => probes::light_at(&self.probes, cast.lights, point),
            false => Harmonic::even(FLAT_LIGHT),
        };
        let covers = cast.covers.geometry(light_at, |point| self.fog_at(point, camera));

        gfx.begin(None, Clear::All(BLACK));
        for figure in cast.figures {
            match lit {
                true => probes::draw(gfx, matrix, camera.eye, figure, &light_at(figure.chest)),
                false => probes::draw_unlit(gfx, matrix, figure),
            }
        }
        gfx.paint(Material::FLAT.culled(), &covers, matrix);
        self.baked(gfx, lightmap::MATERIAL, &self.props, self.sun, (camera, matrix), None);
        self.baked(gfx, lightmap::MATERIAL, &self.ground, self.sun, (camera, matrix), None);
        self.draw_backdrop(gfx, camera, matrix);

        let flatten = planar_shadows::flatten(self.to_sun);
        if let Some(flatten) = flatten.filter(|_| gfx.switches.on(Switch::Shadows)) {
            planar_shadows::mark_solid(gfx, matrix * flatten, &covers);
            for figure in cast.figures {
                planar_shadows::mark_figure(gfx, matrix * flatten, figure.caster, &figure.bones);
            }
            let fill = planar_shadows::fill(lightmap::MATERIAL);
            self.baked(gfx, fill, &self.ground, Vec3::ZERO, (camera, matrix), None);
        }
    }

    /// The same scene and the same casters, with lights per pixel and a shadow map.
    pub fn draw_baseline(&self, gfx: &mut Gfx, cast: &Cast, matrix: Mat4, map: &mut ShadowMap) {
        let (camera, lamps) = (&cast.camera, [&self.lamps, cast.lights].concat());
        let lighting =
            Lighting { sky: self.sky, to_sun: self.to_sun, sun: self.sun, lamps: &lamps };
        // The covers are spared the cost of lights per pixel.
        let mut daylight = Harmonic::even(self.sky);
        daylight.add_light(self.to_sun, self.sun);
        let covers = cast.covers.geometry(|_| daylight, |point| self.fog_at(point, camera));

        map.begin(gfx, self.to_sun, camera.focus, SHADOW_MAP_RADIUS);
        cast.figures.iter().for_each(|figure| map.add_figure(gfx, figure.caster, &figure.bones));
        map.add_solid(gfx, &covers);

        gfx.begin(None, Clear::All(BLACK));
        for figure in cast.figures {
            pixel_lights::draw(gfx, matrix, camera.eye, figure, &lighting);
        }
        gfx.paint(Material::FLAT.culled(), &covers, matrix);
        self.baked(gfx, lightmap::MATERIAL, &self.props, self.sun, (camera, matrix), None);
        self.baked(gfx, shadow_map::RECEIVER, &self.ground, self.sun, (camera, matrix), Some(map));
        self.draw_backdrop(gfx, camera, matrix);
    }

    fn draw_backdrop(&self, gfx: &mut Gfx, camera: &Camera, matrix: Mat4) {
        let around_eye = matrix * Mat4::from_translation(camera.eye.with_y(0.0));
        let material = Material::FLAT.depth(Depth::Test);
        gfx.draw(material, &self.backdrop, &[("camera", around_eye.as_ref())], &[]);
    }

    fn baked(
        &self,
        gfx: &mut Gfx,
        material: Material,
        mesh: &Mesh,
        sun: Vec3,
        (camera, matrix): (&Camera, Mat4),
        map: Option<&ShadowMap>,
    ) {
        let lightmap =
            if gfx.switches.on(Switch::Lightmap) { &self.lightmap } else { &self.unbaked };
        let mut textures = vec![lightmap.id()];
        let mut uniforms: Vec<(_, &[f32])> = vec![
            ("camera", matrix.as_ref()),
            ("eye", camera.eye.as_ref()),
            ("fog", self.fog.as_ref()),
            ("sun", sun.as_ref()),
        ];
        if let Some(map) = map {
            textures.push(map.depths.texture);
            uniforms.push(("sun_camera", map.camera.as_ref()));
        }
        gfx.draw(material, mesh, &uniforms, &textures);
    }
}
