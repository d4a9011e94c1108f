//! Shadows the ordinary way: half of the baseline that the benchmark compares with.
//!
//! The casters are drawn as the sun sees them, and only their depths are kept. Each pixel of the
//! ground then works out where it would lie in that picture. If something nearer to the sun was
//! drawn there, the pixel is in shadow.
//!
//! Unlike a planar shadow, it can fall on anything. But it costs a million depths cleared and
//! partly drawn each frame, and one more texture read for every pixel that might receive it. Its
//! edges are as coarse as its texels. This one takes a single unfiltered read, the least there is.

use crate::kit::gfx::{Clear, DepthMap, Geometry, Gfx, Material, Mesh};
use glam::{Mat4, UVec2, Vec3};

/// The lightmap's material, which also takes the uniform `sun_camera` and this map's texture.
pub const RECEIVER: Material = Material::new("shadow_map").culled();
/// The same skinning as a planar shadow's, under another camera.
const FIGURE: Material = Material::new("planar_shadows_caster").culled();
const SIDE: u32 = 1024;

pub struct ShadowMap {
    pub depths: DepthMap,
    /// The sun's view.
    pub camera: Mat4,
}

impl ShadowMap {
    pub fn new() -> Self {
        Self { depths: DepthMap::new(UVec2::splat(SIDE)), camera: Mat4::IDENTITY }
    }

    /// Starts a map of all that is within `radius` of `centre`.
    pub fn begin(&mut self, gfx: &mut Gfx, to_sun: Vec3, centre: Vec3, radius: f32) {
        let view = Mat4::look_to_rh(centre, -to_sun, to_sun.any_orthonormal_vector());
        self.camera =
            Mat4::orthographic_rh_gl(-radius, radius, -radius, radius, -radius, radius) * view;
        gfx.begin(Some(self.depths.surface), Clear::Depth);
    }

    pub fn add_figure(&self, gfx: &mut Gfx, mesh: &Mesh, bones: &[f32]) {
        gfx.draw(FIGURE, mesh, &[("camera", self.camera.as_ref()), ("bones", bones)], &[]);
    }

    pub fn add_solid(&self, gfx: &mut Gfx, geometry: &Geometry) {
        gfx.paint(Material::FLAT.culled(), geometry, self.camera);
    }
}
