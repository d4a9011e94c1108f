//! Planar shadows are sharp shadows on level ground, made with no shadow map.
//!
//! With the ground at y = 0, and s pointing to the sun, a point has its shadow at
//!
//! ```text
//! x − y × s.x / s.y,    0,    z − y × s.z / s.y
//! ```
//!
//! That is linear, so it is a matrix, and drawing a model through it draws the model's shadow.
//!
//! A lamp at l casts it at (p × l.y − l × y) / (l.y − y), which spreads with height. That is a matrix
//! too, since the GPU divides each point by its w.
//!
//! Blending that flattened model would darken the ground again wherever it overlaps itself or
//! another. So it is drawn with no colour, and only *marks* its pixels in the stencil buffer. Then
//! one *fill* is drawn through the marks, and darkens each pixel once. A frame goes in this order:
//!
//! 1. Draw all that stands on the ground.
//! 2. Mark the shadows. The depth test keeps them off what has just been drawn.
//! 3. Draw the ground. It comes after the marks, so they have no ground to flicker against.
//! 4. Fill a patch of ground round each shadow. The fill multiplies by what the lightmap says is
//!    left with no sun, so it has the baked shadows' tint, and changes nothing where one lies.
//!
//! It costs each figure's triangles a second time, and the pixels of those patches. Only the one
//! plane receives the shadows: they do not climb a crate, or fall on a figure.

use crate::kit::geometry::{lift, plane, ray::Bounds};
use crate::kit::gfx::{BLACK, Tint, WHITE, model::SkinVertex};
use crate::kit::gfx::{Blend, Depth, Geometry, Gfx, Material, Mesh, Stencil, TextureId};
use glam::{Mat4, Vec3, Vec3Swizzles, Vec4, vec4};
use std::collections::BTreeMap;

/// No shadow is more than this many times as long as its caster is tall. Without a limit it would
/// be endless at sunset.
const LONGEST: f32 = 5.0;

const MARK_FIGURE: Material = marking(Material::new("planar_shadows_caster"));
const MARK_SOLID: Material = marking(Material::FLAT);
const FILL: Material = Material::new("planar_shadows_fill")
    .blend(Blend::Multiply)
    .depth(Depth::Ignore)
    .stencil(Stencil::OncePerMark);

/// Makes a material write only to the stencil, and only where nothing nearer has been drawn.
const fn marking(material: Material) -> Material {
    material.blend(Blend::Invisible).depth(Depth::Test).stencil(Stencil::Mark).culled()
}

/// Returns the matrix that takes each point along the sun's rays to the plane y = 0, or `None` if
/// the sun has set.
pub fn flatten(to_sun: Vec3) -> Option<Mat4> {
    if to_sun.y <= 0.0 {
        return None;
    }
    // For each metre that a point is above the ground, its shadow moves this far in x and z.
    let slant = (-to_sun.xz() / to_sun.y).clamp_length_max(LONGEST);
    let y_column = vec4(slant.x, 0.0, slant.y, 0.0);
    Some(Mat4::from_cols(Vec4::X, y_column, Vec4::Z, Vec4::W))
}

/// Returns the matrix that takes each point along the rays from a lamp to the plane y = 0. Only what
/// is lower than the lamp may be drawn through it.
pub fn flatten_from(lamp: Vec3) -> Mat4 {
    let y_column = -vec4(lamp.x, 0.0, lamp.z, 1.0) / lamp.y;
    Mat4::from_cols(Vec4::X, y_column, Vec4::Z, Vec4::W)
}

/// Marks the shadow of a skinned figure. `flattened` is the camera's matrix times [`flatten`].
pub fn mark_figure(gfx: &mut Gfx, flattened: Mat4, mesh: &Mesh, bones: &[f32]) {
    // A cape or a leaf has only one face, and must cast a shadow whichever way that is turned.
    let is_two_sided = mesh.coats.iter().any(|coat| coat.is_two_sided);
    let material = Material { cull: !is_two_sided, ..MARK_FIGURE };
    gfx.draw(material, mesh, &[("camera", flattened.as_ref()), ("bones", bones)], &[]);
}

/// Marks the shadow of something with no skeleton. `flattened` is as for [`mark_figure`].
pub fn mark_solid(gfx: &mut Gfx, flattened: Mat4, geometry: &Geometry) {
    gfx.paint(MARK_SOLID, geometry, flattened);
}

/// Returns the corners of a patch of ground that holds the shadow of anything within `bounds`.
pub fn patch(flatten: Mat4, bounds: Bounds) -> [Vec3; 4] {
    // A shadow moves only with height, so two opposite corners at each height give its extremes.
    let Bounds { min, max } = bounds;
    let corners = [min, max, min.with_y(max.y), max.with_y(min.y)];
    let shadows = corners.map(|corner| flatten.project_point3(corner).xz());

    let (least, greatest) = plane::bounds(shadows);
    plane::rectangle(least, greatest).map(|corner| lift(corner, 0.0))
}

/// Darkens the marked pixels of `patches` by the texture `shade`. It wipes their marks as it goes,
/// so that patches may overlap.
pub fn fill(gfx: &mut Gfx, camera: Mat4, patches: &Geometry, shade: TextureId) {
    gfx.stream(FILL, patches, &[("camera", camera.as_ref())], &[shade]);
}

/// Dims the picture, and shows the stencil's marks in white. Call it in place of [`fill`].
pub fn show_marks(gfx: &mut Gfx) {
    let overlay = Material::FLAT.blend(Blend::Alpha).depth(Depth::Ignore);
    gfx.wash(overlay, BLACK.fade(0.8));
    gfx.wash(overlay.stencil(Stencil::OncePerMark), WHITE);
}

/// Makes the mesh that casts a figure's shadow. It has all the figure's triangles, since a coarser
/// copy lets light through between limbs that only just overlap.
///
/// A model repeats a vertex for each normal and colour that it has. A shadow needs neither, so the
/// vertices that share a place and a joint become one. That leaves about a third of them to move.
pub fn caster(figure: &Geometry<SkinVertex>) -> Geometry<SkinVertex> {
    let mut caster = Geometry::default();
    let mut known_vertices = BTreeMap::new();
    for old_index in figure.triangles().flatten() {
        let vertex = figure.vertices[old_index];
        // A float cannot be a map's key, but its bits can.
        let place = vertex.position.to_array().map(f32::to_bits);
        let key = (place, vertex.main_joint());

        if let Some(&index) = known_vertices.get(&key) {
            caster.indices.push(index);
        } else {
            let index = caster.vertices.len() as u32;
            known_vertices.insert(key, index);
            caster.vertices.push(vertex);
            caster.indices.push(index);
        }
    }
    caster
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lamp_a_point_and_its_shadow_are_in_one_line() {
        let lamp = Vec3::new(2.0, 6.0, -9.0);
        let shadow = flatten_from(lamp).project_point3(Vec3::new(3.0, 2.0, -5.0));
        assert!(shadow.abs_diff_eq(Vec3::new(3.5, 0.0, -3.0), 1e-5), "{shadow}");
    }
    use glam::vec3;

    /// Returns where the point (1, 2, 3) has its shadow, with the sun so many degrees above +x.
    fn shadow_with_sun_at(degrees: f32) -> Option<Vec3> {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let matrix = flatten(vec3(cos, sin, 0.0))?;
        Some(matrix.transform_point3(vec3(1.0, 2.0, 3.0)))
    }

    #[test]
    fn a_shadow_lies_away_from_the_sun_and_is_never_endless() {
        let by_day = shadow_with_sun_at(45.0).unwrap();
        assert!(by_day.abs_diff_eq(vec3(-1.0, 0.0, 3.0), 1e-5));

        let at_dusk = shadow_with_sun_at(5.0).unwrap();
        assert!(at_dusk.abs_diff_eq(vec3(1.0 - 2.0 * LONGEST, 0.0, 3.0), 1e-4));

        assert_eq!(shadow_with_sun_at(0.0), None);
        assert_eq!(shadow_with_sun_at(-5.0), None);
    }
}
