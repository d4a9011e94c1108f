//! Several worlds in one picture, each cut to shape by a mask in the depth buffer.
//!
//! Each world has a camera of its own, and they draw one after another over the same pixels. A
//! camera clears depth but not colour, and draws its mask at the nearest depth, with no colour.
//! Its world is then drawn further back, so the depth test throws away whatever is under the
//! mask, and there the worlds before it stay. The first needs no mask. A last camera adds what
//! belongs to no world.
//!
//! There is no render target and no stencil, and the cut is exact to the pixel for anything,
//! still or moving. The cost is that a world is drawn even where a later one covers it, so worlds
//! should be cheap to fill: untextured, and opaque parts first, from front to back. A mask is
//! all or nothing; it has no soft edge.

use crate::kit::gfx::{BLACK, Blend, Clear, Depth, Geometry, Gfx, Material, Mesh};
use glam::Mat4;

const MASK: Material = Material::FLAT.blend(Blend::Invisible);
const SOFT: Material = Material::FLAT.blend(Blend::Alpha).depth(Depth::Test);

/// One world. Its depths lie above 0, which is the mask's.
pub struct Layer<'a> {
    /// Where it is not shown.
    pub mask: &'a Geometry,
    /// From front to back, covering the whole picture.
    pub opaque: &'a Mesh,
    /// Blended over that, from back to front.
    pub soft: &'a Mesh,
    /// Blended last.
    pub moving: &'a Geometry,
}

pub fn draw(gfx: &mut Gfx, camera: Mat4, layers: &[Layer], post: &Geometry) {
    let uniforms = [("camera", &camera.as_ref()[..])];
    for (index, layer) in layers.iter().enumerate() {
        gfx.begin(None, if index == 0 { Clear::All(BLACK) } else { Clear::Depth });
        gfx.paint(MASK, layer.mask, camera);
        gfx.draw(Material::FLAT, layer.opaque, &uniforms, &[]);
        gfx.draw(SOFT, layer.soft, &uniforms, &[]);
        gfx.paint(SOFT, layer.moving, camera);
    }
    gfx.paint(SOFT.depth(Depth::Ignore), post, camera);
}
