//! Triangles in the CPU's memory, and ways to add solid shapes to them.
//!
//! A view builds a [`Geometry`] and hands it to `Gfx::paint` in each frame, or turns it into a
//! `StaticMesh` once if it never changes. Flat shapes are added by a `Painter`.

use super::{Color, Tint};
use crate::kit::geometry::{lift, plane, solid};
use glam::{Affine3A, BVec3, Mat4, Quat, Vec2, Vec3, Vec4, Vec4Swizzles};
use macroquad::miniquad::{VertexAttribute, VertexFormat};
use std::sync::LazyLock;

/// [`Geometry::in_view_up_to_a_limit`] keeps no more triangles than this. The boxes round them add
/// up to no more than this many whole pictures.
const MOST_TRIANGLES_IN_VIEW: usize = 60_000;
const MOST_PICTURES_COVERED: f32 = 100.0;
/// The number of triangles in a [`Geometry::glow`].
const GLOW_SEGMENTS: usize = 14;
/// A [`Geometry::band`] has this many quads to a radian.
const BAND_STEPS_PER_RADIAN: f32 = 6.0;
/// The corners of a [`Geometry::rod`] are this many widths from its axis, which makes each of its
/// three sides about one width across.
const ROD_RADIUS: f32 = 0.6;
/// The first of a rod's corners is this many radians round its axis.
const ROD_TWIST: f32 = 0.5;

/// A type of vertex that can be sent to the GPU. It must be `#[repr(C)]`.
pub trait VertexLayout: Copy + 'static {
    /// Each field's name in the shaders and its format, in the fields' order.
    const ATTRIBUTES: &[VertexAttribute];
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// These are texture coordinates. A material with no texture may use them for anything.
    pub uv: Vec2,
    /// A shader receives red, green, blue and alpha as numbers from 0 to 255.
    pub color: [u8; 4],
}

impl VertexLayout for Vertex {
    const ATTRIBUTES: &[VertexAttribute] = &[
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("normal", VertexFormat::Float3),
        VertexAttribute::new("uv", VertexFormat::Float2),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
}

impl Vertex {
    pub fn new(position: Vec3, color: Color) -> Self {
        Self { position, color: color.bytes(), ..Self::default() }
    }
}

#[derive(Clone, PartialEq)]
pub struct Geometry<V = Vertex> {
    pub vertices: Vec<V>,
    /// Every three of these are the corners of a triangle, as indices into `vertices`.
    pub indices: Vec<u32>,
}

impl<V> Default for Geometry<V> {
    fn default() -> Self {
        Self { vertices: Vec::new(), indices: Vec::new() }
    }
}

impl<V: Copy> Geometry<V> {
    /// Returns each triangle as the indices of its three vertices.
    pub fn triangles(&self) -> impl Iterator<Item = [usize; 3]> {
        let (triangles, _) = self.indices.as_chunks();
        triangles.iter().map(|corners| corners.map(|index| index as usize))
    }

    /// Adds a polygon as a fan of triangles. Every corner must be in sight of the first.
    pub fn fan(&mut self, corners: impl IntoIterator<Item = V>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        for last in first + 2..self.vertices.len() as u32 {
            self.indices.extend([first, last - 1, last]);
        }
    }

    /// Adds all the triangles of `other`.
    pub fn append(&mut self, other: &Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(&other.vertices);
        self.indices.extend(other.indices.iter().map(|index| first + index));
    }

    /// Returns a copy with every triangle, and only the vertices that they use.
    pub fn without_unused_vertices(&self) -> Self {
        self.filter(|_triangle| true)
    }

    /// Returns a copy with only the triangles that `keep` accepts, and only the vertices that they
    /// use. `keep` is given the indices of a triangle's vertices.
    pub fn filter(&self, mut keep: impl FnMut([usize; 3]) -> bool) -> Self {
        let mut kept = Self::default();
        let mut new_indices: Vec<Option<u32>> = vec![None; self.vertices.len()];
        for triangle in self.triangles().filter(|&triangle| keep(triangle)) {
            for old_index in triangle {
                if let Some(new_index) = new_indices[old_index] {
                    kept.indices.push(new_index);
                } else {
                    let new_index = kept.vertices.len() as u32;
                    new_indices[old_index] = Some(new_index);
                    kept.vertices.push(self.vertices[old_index]);
                    kept.indices.push(new_index);
                }
            }
        }
        kept
    }
}

impl Geometry {
    /// Returns a copy without the triangles that face away from a camera, or are out of its view.
    pub fn in_view(&self, camera: Mat4) -> Self {
        let projected = self.projected(camera);
        self.filter(|triangle| can_be_seen(triangle.map(|index| projected[index])))
    }

    /// Does the same as [`Self::in_view`] for geometry from a stranger's file, which may be piled
    /// thousands deep. It leaves out the last triangles if they would take too long to draw.
    pub fn in_view_up_to_a_limit(&self, camera: Mat4) -> Self {
        let projected = self.projected(camera);
        let mut count = 0;
        let mut covered = 0.0;
        self.filter(|triangle| {
            let corners = triangle.map(|index| projected[index]);
            if count == MOST_TRIANGLES_IN_VIEW || !can_be_seen(corners) {
                return false;
            }
            let share = share_of_picture(corners);
            if covered + share > MOST_PICTURES_COVERED {
                return false;
            }
            count += 1;
            covered += share;
            true
        })
    }

    fn projected(&self, camera: Mat4) -> Vec<Vec4> {
        self.vertices.iter().map(|vertex| camera * vertex.position.extend(1.0)).collect()
    }

    /// Adds a flat-shaded face. Its corners run anticlockwise as seen from the front.
    pub fn face(&mut self, corners: &[Vec3], color: Color) {
        let normal = solid::normal(corners);
        self.fan(corners.iter().map(|&corner| Vertex { normal, ..Vertex::new(corner, color) }));
    }

    /// Adds a face that can be seen from both sides, such as a leaf or a wing.
    pub fn two_sided_face(&mut self, corners: &[Vec3], color: Color) {
        self.face(corners, color);

        // The back starts from the same corner, so that both sides are cut into the same triangles.
        let mut back = corners.to_vec();
        back[1..].reverse();
        self.face(&back, color);
    }

    /// Adds the faces of a solid, each moved by `place`.
    pub fn solid(&mut self, faces: &[solid::Face], place: Affine3A, color: Color) {
        let mut corners = Vec::new();
        for face in faces {
            corners.clear();
            corners.extend(face.iter().map(|&corner| place.transform_point3(corner)));
            self.face(&corners, color);
        }
    }

    /// Adds a shape from the [`solid`] module, scaled to `size`, with its origin at `base`.
    pub fn shape(&mut self, faces: &[solid::Face], base: Vec3, size: Vec3, color: Color) {
        let place = Affine3A::from_translation(base) * Affine3A::from_scale(size);
        self.solid(faces, place, color);
    }

    /// Adds a box, with the middle of its bottom face at `base`.
    pub fn block(&mut self, base: Vec3, size: Vec3, color: Color) {
        static CUBE: LazyLock<Vec<solid::Face>> = LazyLock::new(|| solid::prism(4, 1.0));
        self.shape(&CUBE, base, size, color);
    }

    /// Adds a three-sided rod with open ends.
    pub fn rod(&mut self, from: Vec3, to: Vec3, width: f32, color: Color) {
        let turn = Quat::from_rotation_arc(Vec3::Z, (to - from).normalize_or(Vec3::Z));
        let cross_section: Vec<Vec2> = plane::circle(3, ROD_TWIST).collect();
        for edge in plane::edges(&cross_section) {
            let [a, b] = edge.map(|corner| turn * corner.extend(0.0) * width * ROD_RADIUS);
            self.face(&[from + a, from + b, to + b, to + a], color);
        }
    }

    /// Adds a line in the air that takes no light, such as a laser. It is an open tube of three sides,
    /// with a quarter of a rod's vertices.
    pub fn streak(&mut self, from: Vec3, to: Vec3, width: f32, color: Color) {
        let (across, up) = (to - from).normalize_or(Vec3::Y).any_orthonormal_pair();
        let first = self.vertices.len() as u32;
        for outward in plane::circle(3, 0.0) {
            // At this radius, the tube looks about `width` wide from any side.
            let offset = (across * outward.x + up * outward.y) * 0.7 * width;
            self.vertices.extend([from, to].map(|end| Vertex::new(end + offset, color)));
        }
        for side in 0..3 {
            let here = first + 2 * side;
            let next = first + 2 * ((side + 1) % 3);
            self.indices.extend([here, next, next + 1, here, next + 1, here + 1]);
        }
    }

    /// Adds a copy of `other` that is moved by `place`. `finish` may then change each new vertex.
    pub fn place(&mut self, other: &Self, place: Affine3A, mut finish: impl FnMut(&mut Vertex)) {
        let first = self.vertices.len();
        self.append(other);
        for vertex in &mut self.vertices[first..] {
            vertex.position = place.transform_point3(vertex.position);
            vertex.normal = place.transform_vector3(vertex.normal).normalize_or_zero();
            finish(vertex);
        }
    }

    /// Adds a disc that fades from `color` in the middle to nothing at its rim. The disc is spanned
    /// by two `radii` at right angles, such as a camera's right and up.
    pub fn glow(&mut self, centre: Vec3, radii: [Vec3; 2], color: Color) {
        let [across, up] = radii;
        let mut corners = Vec::with_capacity(GLOW_SEGMENTS + 2);
        corners.push(Vertex::new(centre, color));
        for point in plane::circle(GLOW_SEGMENTS, 0.0) {
            corners.push(Vertex::new(centre + across * point.x + up * point.y, color.fade(0.0)));
        }
        // The rim's first vertex comes again, to close the fan.
        corners.push(corners[1]);
        self.fan(corners);
    }

    /// Adds part of a level ring. `radii` are its inner and outer radius, and `angles` are where it
    /// starts and how far it sweeps, in radians.
    pub fn band(&mut self, centre: Vec3, radii: [f32; 2], angles: [f32; 2], color: Color) {
        let [inner, outer] = radii;
        let [start, sweep] = angles;
        // A small circle looks as round with fewer steps.
        let steps = (sweep * BAND_STEPS_PER_RADIAN * outer.sqrt().clamp(0.5, 1.0)).ceil();
        if steps < 1.0 {
            return;
        }

        // Each step has a vertex on the inner edge, and then one on the outer edge.
        let first = self.vertices.len() as u32;
        for step in 0..=steps as u32 {
            let outward = Vec2::from_angle(start + sweep * step as f32 / steps);
            for radius in [inner, outer] {
                let position = centre + lift(outward * radius, 0.0);
                self.vertices.push(Vertex { normal: Vec3::Y, ..Vertex::new(position, color) });
            }
        }
        for step in 0..steps as u32 {
            let here = first + 2 * step;
            self.indices.extend([here, here + 2, here + 3, here, here + 3, here + 1]);
        }
    }
}

fn can_be_seen(corners: [Vec4; 3]) -> bool {
    !is_out_of_view(&corners) && faces_the_camera(corners)
}

/// Returns the share of the picture that the box round a projected triangle covers.
fn share_of_picture(corners: [Vec4; 3]) -> f32 {
    // A triangle that reaches behind the camera has no box, and could cover anything.
    if corners.iter().any(|corner| corner.w <= 0.0) {
        return 1.0;
    }
    let points = corners.map(|corner| (corner.xy() / corner.w).clamp(Vec2::NEG_ONE, Vec2::ONE));
    let (min, max) = plane::bounds(points);
    (max - min).element_product() / 4.0
}

/// Returns whether all the corners of a projected shape are beyond one side of the view. A projected
/// point is in view when its x, y and z are all between −w and w.
pub(super) fn is_out_of_view(corners: &[Vec4]) -> bool {
    let mut all_above = BVec3::TRUE;
    let mut all_below = BVec3::TRUE;
    for corner in corners {
        all_above &= corner.xyz().cmpgt(corner.www());
        all_below &= corner.xyz().cmplt(-corner.www());
    }
    all_above.any() || all_below.any()
}

/// Returns whether a projected triangle runs anticlockwise on the screen. It does not divide by w,
/// so it is right even for a triangle that has a corner behind the camera.
fn faces_the_camera([a, b, c]: [Vec4; 3]) -> bool {
    a.xyw().dot(b.xyw().cross(c.xyw())) > 0.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::gfx::WHITE;

    /// Returns how many of a pile of like triangles are kept. A `size` of 1 spans the picture.
    fn kept_of_pile(count: usize, size: f32) -> usize {
        let corners = [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE];
        let mut pile = Geometry::default();
        for _ in 0..count {
            pile.face(&corners.map(|corner| (corner * size).extend(0.0)), WHITE);
        }
        pile.in_view_up_to_a_limit(Mat4::IDENTITY).triangles().count()
    }

    #[test]
    fn a_pile_is_cut_short_by_its_area_or_by_its_number() {
        assert_eq!(kept_of_pile(50, 1.0), 50);
        assert_eq!(kept_of_pile(2000, 1.0), 100);
        assert_eq!(kept_of_pile(2000, 0.5), 400);
        assert_eq!(kept_of_pile(70_000, 0.001), MOST_TRIANGLES_IN_VIEW);
    }
}
