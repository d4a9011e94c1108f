//! Layered cameras show several worlds in one picture, each cut to shape by the depth buffer.
//!
//! The worlds are drawn one after another over the same pixels. Each has a *mask*, which covers the
//! places where it must not show:
//!
//! ```text
//! for each world:  clear the depth to 1, and keep the colour
//!                  draw its mask at depth 0, with no colour
//!                  draw the world at depth 0.5
//! ```
//!
//! The mask is nearer than the world, so the depth test throws away whatever is under it, and there
//! the earlier worlds stay. The first world needs no mask. What belongs to no world is drawn last.
//!
//! This needs no stencil, and the cut is exact to the pixel for anything, still or moving. The cost
//! is that all of a world's triangles are drawn, however little of it shows. So what never moves is
//! painted once, into a [`Still`], and is two triangles after that. A mask is all or nothing: it
//! cannot have a soft edge.

use crate::kit::gfx::{BLACK, Blend, Clear, Depth, Geometry, Gfx, Material, Mesh, Target};
use crate::kit::gfx::{Uniforms, WHITE};
use glam::Mat4;

/// Everything in a world must be at this depth. Its mask is at 0.
pub const DEPTH: f32 = 0.5;

/// A mask writes depth and no colour.
const MASK: Material = Material::FLAT.blend(Blend::Invisible);
/// This copies a [`Still`] to the picture.
const STILL: Material = Material::new("layers_still").depth(Depth::Test);
const FRONT: Material = Material::FLAT.blend(Blend::Alpha).depth(Depth::Test);
/// No mask can hide what is drawn with this.
const ON_TOP: Material = FRONT.depth(Depth::Ignore);

/// A picture of all that never moves in a world: the scenery, and the land in front of it.
pub struct Still {
    /// Its alpha is 1 where the scenery shows, and 0 where the land does.
    picture: Target,
}

impl Still {
    /// Paints a still of the picture's size. The triangles must be in order from back to front.
    pub fn paint(gfx: &mut Gfx, camera: Mat4, scenery: &Geometry, land: &Geometry) -> Self {
        let picture = Target::flat(gfx.size());
        gfx.begin(Some(picture.surface()), Clear::All(BLACK));
        gfx.paint_once(ON_TOP, scenery, camera);
        gfx.paint_once(ON_TOP.blend(Blend::Cover), land, camera);
        Self { picture }
    }
}

/// One world, as it is in one frame.
pub struct Layer<'a> {
    /// The world is hidden wherever these triangles are.
    pub mask: &'a Geometry,
    pub still: &'a Still,
    pub behind: Option<Behind<'a>>,
    /// What moves in front of the land.
    pub front: &'a Geometry,
}

/// What moves between a world's scenery and its land, such as snow. Its shader is given the still,
/// and draws only where that has no land, so that it seems to pass behind the land.
pub struct Behind<'a> {
    pub material: Material,
    pub mesh: &'a Mesh,
    pub uniforms: Uniforms<'a>,
}

/// Draws each of the `layers` over those before it, and then `on_top` over them all.
pub fn draw(gfx: &mut Gfx, camera: Mat4, layers: &[Layer], on_top: &Geometry) {
    for (index, layer) in layers.iter().enumerate() {
        if index == 0 {
            // The first world covers every pixel, and is quicker with no clear and no depth test.
            gfx.begin(None, Clear::Nothing);
            draw_layer(gfx, camera, layer, Depth::Ignore);
        } else {
            gfx.begin(None, Clear::Depth);
            draw_layer(gfx, camera, layer, Depth::Test);
        }
    }
    draw_on_top(gfx, camera, on_top);
}

/// Draws something that belongs to no world, over all that has been drawn.
pub fn draw_on_top(gfx: &mut Gfx, camera: Mat4, geometry: &Geometry) {
    gfx.paint(ON_TOP, geometry, camera);
}

/// Draws a world's mask, and then the world from back to front.
fn draw_layer(gfx: &mut Gfx, camera: Mat4, layer: &Layer, depth: Depth) {
    gfx.paint(MASK, layer.mask, camera);

    let still = layer.still.picture.texture();
    gfx.cover(STILL.depth(depth), &[], &[still]);
    if let Some(Behind { material, mesh, uniforms }) = layer.behind {
        gfx.draw(material.depth(depth), mesh, uniforms, &[still]);
    }
    gfx.paint(FRONT.depth(depth), layer.front, camera);
}

/// Fills the picture with what a mask leaves in the depth buffer: white for near, black for far.
pub fn show_mask(gfx: &mut Gfx, camera: Mat4, mask: &Geometry) {
    gfx.begin(None, Clear::All(WHITE));
    gfx.paint(MASK, mask, camera);
    gfx.wash(Material::FLAT.depth(Depth::Test), BLACK);
}
