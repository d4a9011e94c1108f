//! Sharp shadows on level ground, with no shadow map.
//!
//! A point at height h has its shadow h / tan(elevation) away from the sun. That is linear, so it
//! is a matrix, and drawing a model through it draws its shadow.
//!
//! Blending that flattened model would darken the ground again wherever it overlaps itself or
//! another. So it is drawn with no colour, and only marks the stencil. Then one fill goes through
//! the marks, and darkens each pixel once.
//!
//! The fill is a patch of ground round each shadow, and multiplies by what the lightmap says is
//! left with no sun. So it has the tint of the baked shadows, and changes nothing where one already
//! lies. The marks are made after all that stands on the ground and before the ground itself. So
//! the depth test keeps them off the figures, and they have no ground to flicker against.
//!
//! It costs a coarse copy of each caster, and the pixels of those patches. Only the one plane
//! receives them: a shadow does not climb a crate, or fall on a figure.

use crate::kit::geometry::{lift, plane, ray::Bounds};
use crate::kit::gfx::{BLACK, Tint, WHITE, model::SkinVertex, skeleton::MAX_JOINTS};
use crate::kit::gfx::{Blend, Depth, Geometry, Gfx, Material, Mesh, Stencil, TextureId};
use glam::{Mat4, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles, vec4};

/// The longest that a shadow gets, in heights of its caster. At sunset it would be endless.
const LONGEST: f32 = 5.0;

/// The cells along a figure's longest side, in the grid that its caster is simplified on.
const CELLS: f32 = 6.5;
const FILL: Material = Material::new("planar_shadows_fill")
    .blend(Blend::Multiply)
    .depth(Depth::Ignore)
    .stencil(Stencil::OncePerMark);

const fn mark(material: Material) -> Material {
    material.blend(Blend::Invisible).depth(Depth::Test).stencil(Stencil::Mark).culled()
}

/// Takes each point along the sun's rays to the plane y = 0. A sun that has set casts nothing.
pub fn flatten(to_sun: Vec3) -> Option<Mat4> {
    let slant = (-to_sun.xz() / to_sun.y).clamp_length_max(LONGEST);
    (to_sun.y > 0.0)
        .then(|| Mat4::from_cols(Vec4::X, vec4(slant.x, 0.0, slant.y, 0.0), Vec4::Z, Vec4::W))
}

/// A coarse copy of a figure to cast its shadow. The vertices of one joint that share a cell of
/// a grid become one: the furthest from the joint's middle, so that the outline does not shrink.
pub fn caster(figure: &Geometry<SkinVertex>) -> Geometry<SkinVertex> {
    let Bounds { min, max } = Bounds::around(figure.vertices.iter().map(|vertex| vertex.position));
    let side = (max - min).max_element() / CELLS;
    let mut sums = [Vec4::ZERO; MAX_JOINTS];
    let joint = |vertex: &SkinVertex| usize::from(vertex.joints[0]);
    figure.vertices.iter().for_each(|vertex| sums[joint(vertex)] += vertex.position.extend(1.0));
    let offset =
        |vertex: &SkinVertex| vertex.position - sums[joint(vertex)].xyz() / sums[joint(vertex)].w;

    let (mut caster, mut cells) = (Geometry::<SkinVertex>::default(), Vec::new());
    let mut merge = |vertex: &SkinVertex| {
        let cell = (joint(vertex), (offset(vertex) / side).floor());
        let index = cells.iter().position(|known| *known == cell).unwrap_or_else(|| {
            cells.push(cell);
            caster.vertices.push(*vertex);
            cells.len() - 1
        });
        if offset(vertex).length() > offset(&caster.vertices[index]).length() {
            caster.vertices[index] = *vertex;
        }
        index as u32
    };
    let merged: Vec<u32> = figure.vertices.iter().map(&mut merge).collect();
    for triangle in figure.indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|index| merged[index as usize]);
        let turns = [[a, b, c], [b, c, a], [c, a, b]];
        let known = caster.indices.as_chunks().0.iter().any(|known| turns.contains(known));
        if a != b && b != c && c != a && !known {
            caster.indices.extend([a, b, c]);
        }
    }
    caster
}

/// Marks the shadow of a skinned figure. `flattened` is the camera's matrix times [`flatten`].
pub fn mark_figure(gfx: &mut Gfx, flattened: Mat4, mesh: &Mesh, bones: &[f32]) {
    let uniforms = [("camera", &flattened.as_ref()[..]), ("bones", bones)];
    gfx.draw(mark(Material::new("planar_shadows_caster")), mesh, &uniforms, &[]);
}

/// The same for anything else.
pub fn mark_solid(gfx: &mut Gfx, flattened: Mat4, geometry: &Geometry) {
    gfx.paint(mark(Material::FLAT), geometry, flattened);
}

/// The patch of ground that the shadow of anything within `bounds` falls on.
pub fn patch(flatten: Mat4, Bounds { min, max }: Bounds) -> [Vec3; 4] {
    let corners = [min, max, min.with_y(max.y), max.with_y(min.y)];
    let (min, max) = plane::bounds(corners.map(|at| flatten.transform_point3(at).xz()));
    plane::rectangle(min, max).map(|at| lift(at, 0.0))
}

/// Darkens the marked pixels of `patches` by the texture `shade`, and wipes their marks.
pub fn fill(gfx: &mut Gfx, camera: Mat4, patches: &Geometry, shade: TextureId) {
    gfx.stream(FILL, patches, &[("camera", camera.as_ref())], &[shade]);
}

/// In place of the fill: darkens the picture, and shows the stencil's marks in white.
pub fn show_marks(gfx: &mut Gfx) {
    let over = Material::FLAT.blend(Blend::Alpha).depth(Depth::Ignore);
    gfx.wash(over, BLACK.fade(0.8));
    gfx.wash(over.stencil(Stencil::OncePerMark), WHITE);
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    #[test]
    fn a_shadow_lies_away_from_the_sun_and_is_never_endless() {
        let tip = |degrees: f32| {
            let (sin, cos) = degrees.to_radians().sin_cos();
            flatten(vec3(cos, sin, 0.0)).map(|matrix| matrix.transform_point3(vec3(1.0, 2.0, 3.0)))
        };
        assert!(tip(45.0).unwrap().abs_diff_eq(vec3(-1.0, 0.0, 3.0), 1e-5));
        assert!(tip(5.0).unwrap().abs_diff_eq(vec3(1.0 - 2.0 * LONGEST, 0.0, 3.0), 1e-4));
        assert_eq!((tip(0.0), tip(-5.0)), (None, None));
    }
}
