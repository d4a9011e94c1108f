//! A shadow map is the ordinary way to cast shadows. The benchmark compares planar shadows with it.
//!
//! The casters are drawn as the sun sees them, and only their depths are kept, packed into a
//! colour. Each pixel of the
//! ground then works out where it would lie in that picture:
//!
//! ```text
//! (x, y, depth) = the sun's camera × the point
//! the point is in shadow if map(x, y) < depth
//! ```
//!
//! Unlike a planar shadow, this one can fall on anything. But it costs a million depths, cleared
//! and partly drawn in each frame, and one more texture read for every pixel that might be in
//! shadow. Its edges are as coarse as its texels, since it takes a single unfiltered read.

use crate::kit::gfx::{Clear, Geometry, Gfx, Material, Mesh, Target, WHITE};
use crate::kit::sim::Fault;
use glam::{Mat4, UVec2, Vec3};

/// The material for what the shadows fall on. It takes all that the lightmap's material does, and
/// also the uniform `sun_camera` and the map's texture.
pub const RECEIVER: Material = Material::new("shadow_map").culled();
const FIGURE: Material = Material::new("shadow_map_figure").culled();
const SOLID: Material = Material::new("shadow_map_solid").culled();
/// The map's width and height, in texels.
pub const SIDE: u32 = 1024;

pub struct ShadowMap {
    pub depths: Target,
    /// The matrix that takes a point of the world into the sun's picture.
    pub camera: Mat4,
}

impl ShadowMap {
    pub fn new() -> Result<Self, Fault> {
        Ok(Self { depths: Target::new(UVec2::splat(SIDE))?, camera: Mat4::IDENTITY })
    }

    /// Clears the map and starts drawing into it. It covers all within `radius` of `centre`.
    pub fn begin(&mut self, gfx: &mut Gfx, to_sun: Vec3, centre: Vec3, radius: f32) {
        let view = Mat4::look_to_rh(centre, -to_sun, to_sun.any_orthonormal_vector());
        // The sun's rays are parallel, so its camera has no perspective.
        let projection =
            Mat4::orthographic_rh_gl(-radius, radius, -radius, radius, -radius, radius);
        self.camera = projection * view;
        gfx.begin(Some(self.depths.surface()), Clear::All(WHITE));
    }

    /// Makes a skinned figure cast a shadow.
    pub fn add_figure(&self, gfx: &mut Gfx, mesh: &Mesh, bones: &[f32]) {
        gfx.draw(FIGURE, mesh, &[("camera", self.camera.as_ref()), ("bones", bones)], &[]);
    }

    /// Makes something with no skeleton cast a shadow.
    pub fn add_solid(&self, gfx: &mut Gfx, geometry: &Geometry) {
        gfx.paint(SOLID, geometry, self.camera);
    }
}
