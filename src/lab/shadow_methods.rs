//! Each of the ways in which the page on planar shadows draws its figures, ground and shadows.

use super::yard::fogless_uniforms;
use crate::kit::gfx::{Blend, Clear, Color, Depth, Geometry, Gfx, Material, Texture, Vertex};
use crate::kit::sim::Fault;
use crate::techniques::harmonics::Harmonic;
use crate::techniques::probes::{self, Skinned};
use crate::techniques::shadow_map::{self, ShadowMap};
use crate::techniques::{lightmap, planar_shadows};
use glam::{Mat4, UVec2, Vec3, vec3};

const SKYLIGHT: Vec3 = vec3(0.24, 0.3, 0.44);
const SUNLIGHT: Vec3 = vec3(1.3, 1.1, 0.8);
/// The shadow map covers this many metres each way from the middle.
pub const MAPPED_RADIUS: f32 = 6.0;

/// The naive shadow multiplies the ground by this colour, once for each triangle that covers it.
pub const NAIVE_SHADE: [f32; 4] = [0.62, 0.66, 0.76, 1.0];
const DARKEN: Material = Material::new("unlit").blend(Blend::Multiply).depth(Depth::Test).culled();

/// These are the ways in which a pane can draw the shadows.
#[derive(Clone, Copy)]
pub enum Method {
    /// The model is pressed flat, and keeps its own colours.
    Flattened,
    /// The flat model darkens the ground, twice wherever it overlaps itself.
    Blended,
    /// The flat model marks the stencil, and the marks are shown.
    Marked,
    /// The marks are filled with shade. This is the real technique.
    Filled,
    /// A shadow map is used instead, for comparison.
    Mapped,
}

/// This holds the textures that the ground's light and shadows come from.
pub struct GroundLight {
    /// The ground is lit evenly, so each of its two lightmaps is one texel.
    sunlit: Texture,
    shade: Texture,
    pub shadow_map: ShadowMap,
    /// This is the share of the ground's red light that the fill leaves.
    pub red_left: f32,
}

/// This is all that a pane draws, and the matrices that it is drawn through.
pub struct Tableau<'a> {
    pub figures: [Skinned<'a>; 2],
    pub ground: Geometry,
    /// This is empty in the steps that have no mound.
    pub mound: Geometry,
    pub to_sun: Vec3,
    pub eye: Vec3,
    pub camera: Mat4,
    /// This matrix slides a point along the sun's rays to the ground.
    pub flatten: Mat4,
}

impl GroundLight {
    pub fn new() -> Result<Self, Fault> {
        let open_ground = lightmap::encode_texel(SKYLIGHT.extend(0.6));
        let lightmap::Textures { sunlit, shade } = lightmap::textures(&open_ground, SUNLIGHT);
        Ok(Self {
            sunlit: Texture::new(UVec2::ONE, &sunlit),
            shade: Texture::new(UVec2::ONE, &shade),
            shadow_map: ShadowMap::new()?,
            red_left: f32::from(shade[0]) / 255.0,
        })
    }

    pub fn draw(&mut self, gfx: &mut Gfx, method: Method, tableau: &Tableau) {
        if matches!(method, Method::Mapped) {
            self.fill_shadow_map(gfx, tableau);
        }
        self.draw_figures(gfx, tableau);
        match method {
            Method::Flattened => self.draw_flattened(gfx, tableau),
            Method::Blended => self.draw_blended(gfx, tableau),
            Method::Marked => self.draw_marked(gfx, tableau),
            Method::Filled => self.draw_filled(gfx, tableau),
            Method::Mapped => self.draw_mapped(gfx, tableau),
        }
    }

    /// Draws the figures as the sun sees them, and then goes back to drawing in the pane.
    fn fill_shadow_map(&mut self, gfx: &mut Gfx, tableau: &Tableau) {
        self.shadow_map.begin(gfx, tableau.to_sun, Vec3::ZERO, MAPPED_RADIUS);
        for figure in &tableau.figures {
            self.shadow_map.add_figure(gfx, figure.mesh, &figure.bones);
        }
        gfx.begin(None, Clear::Nothing);
    }

    fn draw_figures(&self, gfx: &mut Gfx, tableau: &Tableau) {
        let mut light = Harmonic::even(SKYLIGHT);
        light.add_light(tableau.to_sun, SUNLIGHT);
        // The sun is behind the figures, so a little light comes from the camera too.
        light.add_light(tableau.eye.normalize(), SKYLIGHT);
        for figure in &tableau.figures {
            probes::draw(gfx, tableau.camera, tableau.eye, figure, &light);
        }
    }

    fn draw_sunlit(&self, gfx: &mut Gfx, geometry: &Geometry, tableau: &Tableau) {
        let uniforms = fogless_uniforms(&tableau.camera);
        gfx.stream(lightmap::MATERIAL, geometry, &uniforms, &[self.sunlit.id()]);
    }

    fn draw_flattened(&self, gfx: &mut Gfx, tableau: &Tableau) {
        self.draw_sunlit(gfx, &tableau.mound, tableau);
        self.draw_sunlit(gfx, &tableau.ground, tableau);
        // The copy is not quite flat, so that its upper side is the one that shows.
        let nearly_flat = tableau.flatten * 0.99 + Mat4::IDENTITY * 0.01;
        for figure in &tableau.figures {
            probes::draw_unlit(gfx, tableau.camera * nearly_flat, figure);
        }
    }

    fn draw_blended(&self, gfx: &mut Gfx, tableau: &Tableau) {
        self.draw_sunlit(gfx, &tableau.mound, tableau);
        self.draw_sunlit(gfx, &tableau.ground, tableau);
        let flattened = (tableau.camera * tableau.flatten).to_cols_array();
        for figure in &tableau.figures {
            let uniforms =
                [("camera", &flattened[..]), ("bones", &figure.bones), ("wash", &NAIVE_SHADE)];
            gfx.draw(DARKEN, figure.mesh, &uniforms, &[]);
        }
    }

    fn draw_marked(&self, gfx: &mut Gfx, tableau: &Tableau) {
        self.draw_sunlit(gfx, &tableau.mound, tableau);
        let flattened = tableau.camera * tableau.flatten;
        for figure in &tableau.figures {
            planar_shadows::mark_figure(gfx, flattened, figure.caster, &figure.bones);
        }
        self.draw_sunlit(gfx, &tableau.ground, tableau);
        planar_shadows::show_marks(gfx);
    }

    /// The mound is drawn before the marks, so that the depth test keeps them off it.
    fn draw_filled(&self, gfx: &mut Gfx, tableau: &Tableau) {
        self.draw_sunlit(gfx, &tableau.mound, tableau);

        let flattened = tableau.camera * tableau.flatten;
        let mut patches = Geometry::default();
        for figure in &tableau.figures {
            planar_shadows::mark_figure(gfx, flattened, figure.caster, &figure.bones);
            let corners = planar_shadows::patch(tableau.flatten, figure.bounds);
            patches.fan(corners.map(|corner| Vertex::new(corner, Color::ZERO)));
        }

        self.draw_sunlit(gfx, &tableau.ground, tableau);
        planar_shadows::fill(gfx, tableau.camera, &patches, self.shade.id());
    }

    fn draw_mapped(&self, gfx: &mut Gfx, tableau: &Tableau) {
        let mut land = tableau.ground.clone();
        land.append(&tableau.mound);

        let mut uniforms = fogless_uniforms(&tableau.camera).to_vec();
        uniforms.push(("sun_camera", self.shadow_map.camera.as_ref()));
        let textures = [self.sunlit.id(), self.shadow_map.depths.texture()];
        gfx.stream(shadow_map::RECEIVER, &land, &uniforms, &textures);
    }
}
