//! Several worlds in one picture, each cut to shape by a mask in the depth buffer.
//!
//! Each world has a camera of its own, and they draw one after another over the same pixels. A
//! camera clears depth but not colour, and draws its mask at the nearest depth, with no colour.
//! Its world is then drawn further back, so the depth test throws away whatever is under the
//! mask, and there the worlds before it stay. The first needs no mask. A last camera adds what
//! belongs to no world.
//!
//! There is no stencil, and the cut is exact to the pixel for anything, still or moving. The cost
//! is that all of a world's triangles are drawn, however little of it shows. So what never moves
//! is painted once, into a [`Still`], and is two triangles after that. A mask is all or nothing;
//! it has no soft edge.

use crate::kit::gfx::{BLACK, Blend, Clear, Depth, Geometry, Gfx, Material, Target, WHITE};
use glam::Mat4;

/// The depth of all that is in a world. Its mask lies at 0.
pub const DEPTH: f32 = 0.5;

const MASK: Material = Material::FLAT.blend(Blend::Invisible);
const STILL: Material = Material::new("layers_still").depth(Depth::Test);
const BEHIND: Material = Material::new("layers_behind").blend(Blend::Alpha).depth(Depth::Test);
const FRONT: Material = Material::FLAT.blend(Blend::Alpha).depth(Depth::Test);
const ON_TOP: Material = FRONT.depth(Depth::Ignore);

/// What never moves in a world. Its alpha is 1 where the scenery shows, and 0 under the land.
pub struct Still(Target);

impl Still {
    /// Both parts are painted from back to front.
    pub fn paint(gfx: &mut Gfx, camera: Mat4, [scenery, land]: &[Geometry; 2]) -> Self {
        let picture = Target::flat(gfx.size());
        gfx.begin(Some(picture.surface()), Clear::All(BLACK));
        gfx.paint(ON_TOP, scenery, camera);
        gfx.paint(ON_TOP.blend(Blend::Cover), land, camera);
        Self(picture)
    }
}

pub struct Layer<'a> {
    /// Where it is not shown.
    pub mask: &'a Geometry,
    pub still: &'a Still,
    /// What moves between the scenery and the land, and what moves in front of both.
    pub moving: &'a [Geometry; 2],
}

pub fn draw(gfx: &mut Gfx, camera: Mat4, layers: &[Layer], post: &Geometry) {
    for (index, Layer { mask, still, moving: [behind, front] }) in layers.iter().enumerate() {
        // The first is under no mask, and is quicker with no test.
        let masked =
            |material: Material| if index == 0 { material.depth(Depth::Ignore) } else { material };
        let picture = [still.0.texture()];
        gfx.begin(None, if index == 0 { Clear::Nothing } else { Clear::Depth });
        gfx.paint(MASK, mask, camera);
        gfx.cover(masked(STILL), &[], &picture);
        gfx.stream(masked(BEHIND), behind, &[("camera", camera.as_ref())], &picture);
        gfx.paint(masked(FRONT), front, camera);
    }
    gfx.paint(ON_TOP, post, camera);
}

/// Fills the picture with what a mask leaves in the depth buffer: white for near, black for far.
pub fn show_mask(gfx: &mut Gfx, camera: Mat4, mask: &Geometry) {
    gfx.begin(None, Clear::All(WHITE));
    gfx.paint(MASK, mask, camera);
    gfx.wash(Material::FLAT.depth(Depth::Test), BLACK);
}
