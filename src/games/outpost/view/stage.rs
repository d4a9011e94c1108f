//! The arena, and the passes that light it and all that moves in it.

use super::backdrop;
use super::props::{self, Prop};
use crate::games::outpost::switches;
use crate::games::outpost::{bakes, scenery::GROUND, scenery::Scenery};
use crate::kit::gfx::{
    BLACK, Camera, Clear, Color, Depth, Geometry, Gfx, Material, Texture, TextureId, Tint, Vertex,
    hex,
};
use crate::techniques::pixel_lights::{self, Lighting};
use crate::techniques::probes::{self, PointLight, Probe, Skinned};
use crate::techniques::shadow_map::{self, ShadowMap};
use crate::techniques::{atlas::Atlas, harmonics::Harmonic, lens, lightmap, planar_shadows};
use glam::{Mat4, UVec2, Vec3, Vec4};

/// The light on figures with the probes switched off.
const FLAT_LIGHT: Vec3 = Vec3::splat(0.7);
/// In metres, which takes in a whole fight.
const SHADOW_MAP_RADIUS: f32 = 14.0;

/// What is on the stage in this frame.
pub struct Cast<'a> {
    pub camera: Camera,
    pub figures: &'a [Skinned<'a>],
    pub props: &'a [Prop<'a>],
    pub lights: &'a [PointLight],
}

pub struct Stage {
    to_sun: Vec3,
    sun: Vec3,
    sky: Vec3,
    lamps: Vec<PointLight>,
    /// Its colour, and 1 over its distance.
    fog: Vec4,
    pieces: Geometry,
    ground: Geometry,
    backdrop: Geometry,
    atlas: Atlas,
    /// The light, and the share of it that is left in a shadow.
    lightmap: [Texture; 2],
    /// Stands in for the lightmap when that is switched off: open ground, everywhere.
    unbaked: [Texture; 2],
    probes: Vec<Probe>,
}

impl Stage {
    pub fn new(scenery: &Scenery) -> Self {
        let (scene, fog, bake) =
            (&scenery.scene, &scenery.arena.fog, bakes::find_or_sketch(scenery));
        let pair = |size, baked: &[u8]| {
            let lightmap::Textures { sunlit, shade } = lightmap::textures(baked, scene.sun);
            [sunlit, shade].map(|rgba| Texture::new(size, &rgba))
        };
        Self {
            to_sun: scene.to_sun,
            sun: scene.sun,
            sky: scene.sky,
            lamps: scene.lamps.clone(),
            fog: hex(fog.color.rgb).truncate().extend(1.0 / fog.distance),
            pieces: scenery.pieces(),
            ground: scenery.ground(),
            backdrop: backdrop::geometry(&scenery.arena),
            lightmap: pair(scenery.atlas.size, &bake.rgba),
            unbaked: pair(UVec2::ONE, &lightmap::encode_texel(scene.sky.extend(scene.to_sun.y))),
            probes: bake.probes,
            atlas: scenery.atlas.clone(),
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
            (&cast.camera, gfx.switches.on(switches::PROBES) && !self.probes.is_empty());
        let light_at = |point| match lit {
            true => probes::light_at(&self.probes, cast.lights, point),
            false => Harmonic::even(FLAT_LIGHT),
        };
        let lit_props = props::lit(cast.props, light_at, |point| self.fog_at(point, camera));
        let [sunlit, shade] = self.lightmaps(gfx);

        gfx.begin(None, Clear::All(BLACK));
        for figure in cast.figures {
            match lit {
                true => probes::draw(gfx, matrix, camera.eye, figure, &light_at(figure.chest)),
                false => probes::draw_unlit(gfx, matrix, figure),
            }
        }
        gfx.paint(Material::FLAT, &lit_props.in_view(matrix), matrix);
        let uniforms = self.uniforms(camera, &matrix);
        gfx.stream(lightmap::MATERIAL, &self.pieces.in_view(matrix), &uniforms, &[sunlit]);

        let flatten =
            planar_shadows::flatten(self.to_sun).filter(|_| gfx.switches.on(switches::SHADOWS));
        let patches = flatten.map(|flatten| self.mark_shadows(gfx, cast, matrix, flatten));
        gfx.stream(lightmap::MATERIAL, &self.ground.in_view(matrix), &uniforms, &[sunlit]);
        if gfx.switches.buffer == Some("stencil") {
            return planar_shadows::show_marks(gfx);
        }
        patches.iter().for_each(|patches| planar_shadows::fill(gfx, matrix, patches, shade));
        self.draw_backdrop(gfx, camera, matrix);
        match gfx.switches.buffer {
            Some("harmonics") => {
                gfx.paint(Material::FLAT, &probes::balls(&self.probes).in_view(matrix), matrix)
            }
            Some("atlas") => lightmap::show(gfx, sunlit, self.atlas.size),
            _ => {}
        }
    }

    /// Returns the patches of ground that they lie on.
    fn mark_shadows(&self, gfx: &mut Gfx, cast: &Cast, matrix: Mat4, flatten: Mat4) -> Geometry {
        let flattened = matrix * flatten;
        planar_shadows::mark_solid(gfx, flattened, &props::casters(cast.props).in_view(flattened));
        for figure in cast.figures {
            planar_shadows::mark_figure(gfx, flattened, figure.caster, &figure.bones);
        }
        let mut patches = Geometry::default();
        for bounds in cast
            .figures
            .iter()
            .map(|figure| figure.bounds)
            .chain(cast.props.iter().map(Prop::bounds))
        {
            patches.fan(planar_shadows::patch(flatten, bounds).map(|at| Vertex {
                uv: self.atlas.uv(GROUND, at),
                ..Vertex::new(at, self.fog_at(at, &cast.camera))
            }));
        }
        patches
    }

    /// The same scene and the same casters, with lights per pixel and a shadow map.
    pub fn draw_baseline(&self, gfx: &mut Gfx, cast: &Cast, matrix: Mat4, map: &mut ShadowMap) {
        let (camera, lamps) = (&cast.camera, [&self.lamps, cast.lights].concat());
        let lighting =
            Lighting { sky: self.sky, to_sun: self.to_sun, sun: self.sun, lamps: &lamps };
        // The props are spared the cost of lights per pixel.
        let mut daylight = Harmonic::even(self.sky);
        daylight.add_light(self.to_sun, self.sun);
        let lit_props = props::lit(cast.props, |_| daylight, |point| self.fog_at(point, camera));

        map.begin(gfx, self.to_sun, camera.focus, SHADOW_MAP_RADIUS);
        cast.figures.iter().for_each(|figure| map.add_figure(gfx, figure.caster, &figure.bones));
        map.add_solid(gfx, &props::casters(cast.props));

        gfx.begin(None, Clear::All(BLACK));
        for figure in cast.figures {
            pixel_lights::draw(gfx, matrix, camera.eye, figure, &lighting);
        }
        gfx.paint(Material::FLAT, &lit_props.in_view(matrix), matrix);
        let (uniforms, [sunlit, _]) = (self.uniforms(camera, &matrix), self.lightmaps(gfx));
        gfx.stream(lightmap::MATERIAL, &self.pieces.in_view(matrix), &uniforms, &[sunlit]);
        let uniforms = [&uniforms[..], &[("sun_camera", map.camera.as_ref())]].concat();
        let textures = [sunlit, map.depths.texture];
        gfx.stream(shadow_map::RECEIVER, &self.ground.in_view(matrix), &uniforms, &textures);
        self.draw_backdrop(gfx, camera, matrix);
    }

    /// Draws nothing, but has the lens's material compiled before it is needed.
    pub fn ready_lens(&self, gfx: &mut Gfx) {
        lens::draw(gfx, &Geometry::default(), self.unbaked[0].id());
    }

    fn draw_backdrop(&self, gfx: &mut Gfx, camera: &Camera, matrix: Mat4) {
        let around_eye = matrix * Mat4::from_translation(camera.eye.with_y(0.0));
        gfx.paint(
            Material::FLAT.depth(Depth::Test),
            &self.backdrop.in_view(around_eye),
            around_eye,
        );
    }

    fn uniforms<'a>(&'a self, camera: &'a Camera, matrix: &'a Mat4) -> [(&'a str, &'a [f32]); 3] {
        [("camera", matrix.as_ref()), ("eye", camera.eye.as_ref()), ("fog", self.fog.as_ref())]
    }

    fn lightmaps(&self, gfx: &Gfx) -> [TextureId; 2] {
        let pair = if gfx.switches.on(switches::LIGHTMAP) { &self.lightmap } else { &self.unbaked };
        pair.each_ref().map(Texture::id)
    }
}
