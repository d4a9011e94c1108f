//! Draws an arena, and lights and shadows all that moves in it.
//!
//! The arena itself is lit by its lightmap, and figures and props by its probes. Their shadows are
//! flattened onto the ground and marked in the stencil buffer, and then one fill darkens them all.
//! `shadows.rs` says what casts them.

use super::arena_part::ArenaPart;
use super::backdrop;
use super::figures::Cast;
use super::props::{self, Prop};
use super::puffs;
use super::searchlights::ShownBeam;
use super::shadows::{self, Caster};
use crate::games::outpost::scenery::{GROUND, Scenery, weathering};
use crate::games::outpost::sketch::{self, Sketch};
use crate::games::outpost::{bakes, switches};
use crate::kit::background::Background;
use crate::kit::gfx::{
    BLACK, Camera, Clear, Color, Depth, Geometry, Gfx, Material, StaticMesh, Stencil, Texture,
    Vertex, hex,
};
use crate::techniques::atlas::Atlas;
use crate::techniques::harmonics::Harmonic;
use crate::techniques::lightmap::Bake;
use crate::techniques::pixel_lights::{self, Lighting};
use crate::techniques::probes::{self, PointLight, Probe};
use crate::techniques::shadow_map::{self, ShadowMap};
use crate::techniques::{lens, lightmap, planar_shadows};
use glam::{Mat4, UVec2, Vec3, Vec4};

/// Props get this light from every side while the probes are switched off.
const FLAT_LIGHT: Vec3 = Vec3::splat(0.7);
/// The baseline's shadow map reaches this many metres, which takes in a whole fight.
const SHADOW_MAP_RADIUS: f32 = 14.0;
/// A bake that is under way gets about this many seconds of each frame.
const BAKING_SECONDS: f64 = 0.008;

/// This is the part of the scene that can change from one frame to the next.
pub struct DynamicScene<'a> {
    pub camera: Camera,
    pub figures: &'a Cast<'a>,
    pub props: &'a [Prop<'a>],
    pub lights: &'a [PointLight],
    pub beams: &'a [ShownBeam],
}

pub struct ArenaRenderer {
    to_sun: Vec3,
    sunlight: Vec3,
    skylight: Vec3,
    lamps: Vec<PointLight>,
    /// This is as the shader takes it: the fog's colour, and then 1 over its distance.
    fog: Vec4,
    /// This is all that stands on the ground.
    pieces: ArenaPart,
    ground: ArenaPart,
    backdrop: StaticMesh,
    atlas: Atlas,
    is_weathered: bool,
    is_night: bool,
    /// A searchlight's shadows multiply the ground by this.
    lamp_shade: Texture,
    /// A crowded arena has no lightmap and no probes until its bake has ended.
    baking: Option<Background<Bake>>,
    baked: Option<LightmapTextures>,
    /// This stands in while the lightmap is missing or off. It lights everything like open ground.
    unbaked: LightmapTextures,
    probes: Vec<Probe>,
}

struct LightmapTextures {
    sunlit: Texture,
    /// This holds the share of the light that is left in a shadow.
    shade: Texture,
}

impl LightmapTextures {
    fn new(size: UVec2, pixels: &lightmap::Textures) -> Self {
        Self {
            sunlit: Texture::new(size, &pixels.sunlit),
            shade: Texture::new(size, &pixels.shade),
        }
    }
}

impl ArenaRenderer {
    pub fn new(scenery: &Scenery) -> Self {
        let scene = &scenery.scene;
        let fog = &scenery.arena.fog;
        let open_ground = lightmap::encode_texel(scene.sky.extend(scene.to_sun.y));
        let mut renderer = Self {
            to_sun: scene.to_sun,
            sunlight: scene.sun,
            skylight: scene.sky,
            lamps: scene.lamps.clone(),
            fog: hex(fog.color.rgb).truncate().extend(1.0 / fog.distance),
            pieces: ArenaPart::pieces(scenery),
            ground: ArenaPart::ground(scenery),
            backdrop: StaticMesh::new(&backdrop::geometry(&scenery.arena)),
            atlas: scenery.atlas.clone(),
            is_weathered: scenery.arena.weathered,
            is_night: scenery.arena.night,
            lamp_shade: Texture::new(UVec2::ONE, &shadows::LAMP_SHADE),
            baking: None,
            baked: None,
            unbaked: LightmapTextures::new(
                UVec2::ONE,
                &lightmap::textures(&open_ground, scene.sun),
            ),
            probes: Vec::new(),
        };

        match bakes::find(scenery) {
            Some(bake) => renderer.use_bake(bake),
            None => match sketch::start(scenery) {
                Sketch::Finished(bake) => renderer.use_bake(bake),
                Sketch::UnderWay(work) => renderer.baking = Some(work),
            },
        }
        renderer
    }

    fn use_bake(&mut self, bake: Bake) {
        let mut pixels = lightmap::textures(&bake.rgba, self.sunlight);
        if self.is_weathered {
            weathering::add_grime(&mut pixels.sunlit, self.atlas.size);
        }
        self.baked = Some(LightmapTextures::new(self.atlas.size, &pixels));
        self.probes = bake.probes;
    }

    /// Gives a bake that is under way its part of this frame.
    pub fn keep_baking(&mut self) {
        let Some(work) = &mut self.baking else { return };
        if let Some(bake) = work.work_for(BAKING_SECONDS) {
            self.baking = None;
            self.use_bake(bake);
        }
    }

    /// Returns `None` unless a bake is under way.
    pub fn percent_baked(&self) -> Option<u32> {
        self.baking.as_ref().map(Background::percent_done)
    }

    /// Returns the fog's colour, whose alpha says how much of a point it hides.
    /// `shaders/lightmap.vert` does the same sum.
    pub fn fog_at(&self, point: Vec3, camera: &Camera) -> Color {
        let depth = point.distance(camera.eye) * self.fog.w;
        let hidden_share = 1.0 - (-depth * depth).exp();
        self.fog.truncate().extend(hidden_share)
    }

    /// Draws the nearest things first, so that the GPU need not shade what they hide.
    pub fn draw(&self, gfx: &mut Gfx, scene: &DynamicScene, matrix: Mat4) {
        let camera = &scene.camera;
        gfx.begin(None, Clear::All(BLACK));
        self.draw_figures_and_props(gfx, scene, matrix);
        self.draw_lightmapped(gfx, &self.pieces, camera, matrix);

        let caster = if gfx.switches.on(switches::SHADOWS) {
            Caster::choose(self.to_sun, self.is_night, scene.beams)
        } else {
            None
        };
        let shadows = caster.map(|caster| (caster, caster.mark(gfx, scene, matrix)));
        self.draw_lightmapped(gfx, &self.ground, camera, matrix);
        if gfx.switches.buffer == Some("stencil") {
            planar_shadows::show_marks(gfx);
            return;
        }
        draw_pools(gfx, scene.beams, matrix, caster.is_some_and(|caster| caster.is_lamp));
        if let Some((caster, patches)) = shadows {
            self.fill_shadows(gfx, &patches, caster, camera, matrix);
        }

        self.draw_backdrop(gfx, camera, matrix);
        self.draw_xray_buffer(gfx, matrix);
    }

    fn draw_figures_and_props(&self, gfx: &mut Gfx, scene: &DynamicScene, matrix: Mat4) {
        let uses_probes = gfx.switches.on(switches::PROBES) && !self.probes.is_empty();
        if uses_probes {
            let light_at = |point| self.light_at(scene, point);
            for figure in scene.figures.all() {
                probes::draw(gfx, matrix, scene.camera.eye, figure, &light_at(figure.chest));
            }
            self.draw_props(gfx, scene, matrix, light_at);
        } else {
            for figure in scene.figures.all() {
                probes::draw_unlit(gfx, matrix, figure);
            }
            self.draw_props(gfx, scene, matrix, |_| Harmonic::even(FLAT_LIGHT));
        }
    }

    /// Returns all the light that comes to a point, as one harmonic.
    fn light_at(&self, scene: &DynamicScene, point: Vec3) -> Harmonic {
        let mut light = probes::light_at(&self.probes, scene.lights, point);
        for beam in scene.beams {
            beam.light(&mut light, point);
        }
        light
    }

    fn draw_props(
        &self,
        gfx: &mut Gfx,
        scene: &DynamicScene,
        matrix: Mat4,
        light_at: impl Fn(Vec3) -> Harmonic,
    ) {
        let fog_at = |point| self.fog_at(point, &scene.camera);
        let shapes = props::lit_shapes(scene.props, light_at, fog_at);
        gfx.paint(Material::FLAT, &shapes.in_view(matrix), matrix);
    }

    fn draw_lightmapped(&self, gfx: &mut Gfx, part: &ArenaPart, camera: &Camera, matrix: Mat4) {
        let uniforms = self.lightmap_uniforms(camera, &matrix);
        let sunlit = self.lightmap(gfx).sunlit.id();
        part.draw(gfx, lightmap::MATERIAL, matrix, &uniforms, &[sunlit]);
    }

    /// Darkens the marked pixels of some patches of ground.
    fn fill_shadows(
        &self,
        gfx: &mut Gfx,
        patches: &[[Vec3; 4]],
        caster: Caster,
        camera: &Camera,
        matrix: Mat4,
    ) {
        let ground_vertex = |point: Vec3| {
            // The fill fades in fog, and a dim lamp's fades in the same way.
            let mut fog = self.fog_at(point, camera);
            fog.w = 1.0 - (1.0 - fog.w) * caster.strength;
            Vertex { uv: self.atlas.uv(GROUND, point), ..Vertex::new(point, fog) }
        };
        let mut geometry = Geometry::default();
        for patch in patches {
            geometry.fan(patch.map(ground_vertex));
        }
        let shade = if caster.is_lamp { &self.lamp_shade } else { &self.lightmap(gfx).shade };
        planar_shadows::fill(gfx, matrix, &geometry, shade.id());
    }

    fn draw_backdrop(&self, gfx: &mut Gfx, camera: &Camera, matrix: Mat4) {
        let round_eye = matrix * Mat4::from_translation(camera.eye.with_y(0.0));
        let material = Material::FLAT.depth(Depth::Test).culled();
        self.backdrop.paint(gfx, material, round_eye);
    }

    /// Shows the probes or the lightmap over the scene, if the X-ray panel asks for one of them.
    fn draw_xray_buffer(&self, gfx: &mut Gfx, matrix: Mat4) {
        match gfx.switches.buffer {
            Some("harmonics") => {
                let balls = probes::balls(&self.probes);
                gfx.paint(Material::FLAT, &balls.in_view(matrix), matrix);
            }
            Some("atlas") => {
                let sunlit = self.lightmap(gfx).sunlit.id();
                lightmap::show(gfx, sunlit, self.atlas.size);
            }
            _ => {}
        }
    }

    /// Draws the same scene in the ordinary way, with lights for each pixel and a shadow map. The
    /// benchmark measures [`Self::draw`] against this.
    pub fn draw_baseline(
        &self,
        gfx: &mut Gfx,
        scene: &DynamicScene,
        matrix: Mat4,
        map: &mut ShadowMap,
    ) {
        let camera = &scene.camera;
        map.begin(gfx, self.to_sun, camera.focus, SHADOW_MAP_RADIUS);
        for figure in &scene.figures.on_ground {
            map.add_figure(gfx, figure.caster, &figure.bones);
        }
        map.add_solid(gfx, &props::casters(scene.props));

        gfx.begin(None, Clear::All(BLACK));
        let lamps = [&self.lamps, scene.lights].concat();
        let lighting =
            Lighting { sky: self.skylight, to_sun: self.to_sun, sun: self.sunlight, lamps: &lamps };
        for figure in scene.figures.all() {
            pixel_lights::draw(gfx, matrix, camera.eye, figure, &lighting);
        }

        // The props are spared the cost of lights for each pixel.
        let mut daylight = Harmonic::even(self.skylight);
        daylight.add_light(self.to_sun, self.sunlight);
        self.draw_props(gfx, scene, matrix, |_| daylight);
        self.draw_lightmapped(gfx, &self.pieces, camera, matrix);

        let mut uniforms = self.lightmap_uniforms(camera, &matrix).to_vec();
        uniforms.push(("sun_camera", map.camera.as_ref()));
        let textures = [self.lightmap(gfx).sunlit.id(), map.depths.texture()];
        self.ground.draw(gfx, shadow_map::RECEIVER, matrix, &uniforms, &textures);
        self.draw_backdrop(gfx, camera, matrix);
    }

    /// Draws nothing, but has the lens's shader compiled, so that raising the scope does not stall.
    pub fn prepare_lens(&self, gfx: &mut Gfx) {
        let any_texture = self.unbaked.sunlit.id();
        lens::draw(gfx, &Geometry::default(), any_texture);
    }

    fn lightmap_uniforms<'a>(
        &'a self,
        camera: &'a Camera,
        matrix: &'a Mat4,
    ) -> [(&'a str, &'a [f32]); 3] {
        [("camera", matrix.as_ref()), ("eye", camera.eye.as_ref()), ("fog", self.fog.as_ref())]
    }

    fn lightmap(&self, gfx: &Gfx) -> &LightmapTextures {
        match &self.baked {
            Some(baked) if gfx.switches.on(switches::LIGHTMAP) => baked,
            _ => &self.unbaked,
        }
    }
}

/// Draws the searchlights' pools. If `has_holes`, they leave out the shadows that have been marked.
fn draw_pools(gfx: &mut Gfx, beams: &[ShownBeam], matrix: Mat4, has_holes: bool) {
    let mut pools = Geometry::default();
    for beam in beams {
        beam.add_pool(&mut pools);
    }
    let pools = puffs::join(Geometry::default(), pools);

    // Both are drawn with in every frame, so that neither is compiled in the middle of a fight.
    let none = Geometry::default();
    let (with_holes, whole) = if has_holes { (&pools, &none) } else { (&none, &pools) };
    gfx.paint(puffs::MATERIAL.stencil(Stencil::Unmarked), with_holes, matrix);
    gfx.paint(puffs::MATERIAL, whole, matrix);
}
