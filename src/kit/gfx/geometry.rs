//! Triangles on the CPU, and the ways to add solid shapes to them.

use super::{Color, Tint};
use crate::kit::geometry::{plane, solid};
use glam::{Affine3A, Mat4, Quat, Vec2, Vec3, Vec4, Vec4Swizzles, vec3};
use macroquad::miniquad::{VertexAttribute, VertexFormat};
use std::sync::LazyLock;

/// A `#[repr(C)]` vertex, with its fields' names in the shaders.
pub trait Layout: Copy {
    const ATTRIBUTES: &[VertexAttribute];
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// Texture coordinates, or for an untextured material any two numbers that it needs.
    pub uv: Vec2,
    /// Shaders receive these from 0 to 255.
    pub color: [u8; 4],
}

impl Layout for Vertex {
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

#[derive(Clone, Default)]
pub struct Geometry<V = Vertex> {
    pub vertices: Vec<V>,
    pub indices: Vec<u32>,
}

impl<V: Copy> Geometry<V> {
    /// Adds a polygon whose every corner can be seen from its first.
    pub fn fan(&mut self, corners: impl IntoIterator<Item = V>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        for last in first + 2..self.vertices.len() as u32 {
            self.indices.extend([first, last - 1, last]);
        }
    }

    /// A copy with only the triangles that are kept, each asked about by its vertices' indices.
    pub fn filter(&self, keep: impl Fn([usize; 3]) -> bool) -> Self {
        let mut kept = Self { vertices: Vec::new(), indices: Vec::new() };
        let mut moved = vec![None; self.vertices.len()];
        let triangles =
            self.indices.as_chunks().0.iter().map(|corners| corners.map(|index| index as usize));
        for index in triangles.filter(|&corners| keep(corners)).flatten() {
            kept.indices.push(*moved[index].get_or_insert_with(|| {
                kept.vertices.push(self.vertices[index]);
                kept.vertices.len() as u32 - 1
            }));
        }
        kept
    }

    pub fn append(&mut self, other: &Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(&other.vertices);
        self.indices.extend(other.indices.iter().map(|index| first + index));
    }
}

impl Geometry {
    /// A copy with only the triangles that face a camera and are not wholly out of its view.
    pub fn in_view(&self, camera: Mat4) -> Self {
        let seen: Vec<Vec4> =
            self.vertices.iter().map(|vertex| camera * vertex.position.extend(1.0)).collect();
        self.filter(|corners| {
            let [a, b, c] = corners.map(|index| seen[index]);
            let beyond =
                |at: Vec4| at.cmpgt(at.wwww()).bitmask() | at.cmplt(-at.wwww()).bitmask() << 4;
            beyond(a) & beyond(b) & beyond(c) == 0 && a.xyw().dot(b.xyw().cross(c.xyw())) > 0.0
        })
    }

    /// Adds a flat-shaded face.
    pub fn face(&mut self, corners: &[Vec3], color: Color) {
        let normal = solid::normal(corners);
        self.fan(corners.iter().map(|&corner| Vertex { normal, ..Vertex::new(corner, color) }));
    }

    /// Adds a face that can be seen from both sides.
    pub fn leaf(&mut self, corners: &[Vec3], color: Color) {
        self.face(corners, color);
        let back: Vec<Vec3> =
            corners[..1].iter().chain(corners[1..].iter().rev()).copied().collect();
        self.face(&back, color);
    }

    pub fn solid(&mut self, faces: &[solid::Face], place: Affine3A, color: Color) {
        let mut corners = Vec::new();
        for face in faces {
            corners.clear();
            corners.extend(face.iter().map(|&corner| place.transform_point3(corner)));
            self.face(&corners, color);
        }
    }

    /// Adds a shape from [`solid`], scaled to `size`, with its origin at `base`.
    pub fn shape(&mut self, faces: &[solid::Face], base: Vec3, size: Vec3, color: Color) {
        self.solid(faces, Affine3A::from_translation(base) * Affine3A::from_scale(size), color);
    }

    /// Adds a box that stands on `base`.
    pub fn block(&mut self, base: Vec3, size: Vec3, color: Color) {
        static CUBE: LazyLock<Vec<solid::Face>> = LazyLock::new(|| solid::prism(4, 1.0));
        self.shape(&CUBE, base, size, color);
    }

    /// Adds a three-sided rod with open ends.
    pub fn rod(&mut self, from: Vec3, to: Vec3, width: f32, color: Color) {
        let turn = Quat::from_rotation_arc(Vec3::Z, (to - from).normalize_or(Vec3::Z));
        let ring: Vec<Vec2> = plane::circle(3, 0.5).collect();
        for edge in plane::edges(&ring) {
            let [a, b] = edge.map(|point| turn * vec3(point.x, point.y, 0.0) * width * 0.6);
            self.face(&[from + a, from + b, to + b, to + a], color);
        }
    }

    /// Adds a moved copy of `other`, with each vertex then passed through `finish`.
    pub fn place(&mut self, other: &Self, place: Affine3A, mut finish: impl FnMut(&mut Vertex)) {
        let first = self.vertices.len();
        self.append(other);
        for vertex in &mut self.vertices[first..] {
            vertex.position = place.transform_point3(vertex.position);
            vertex.normal = place.transform_vector3(vertex.normal).normalize_or_zero();
            finish(vertex);
        }
    }

    /// Adds a disc that fades from `color` in the middle to nothing at the tips of two radii.
    pub fn glow(&mut self, centre: Vec3, [across, up]: [Vec3; 2], color: Color) {
        let rim = plane::circle(14, 0.0).cycle().take(15);
        let rim = rim.map(|at| Vertex::new(centre + across * at.x + up * at.y, color.fade(0.0)));
        self.fan([Vertex::new(centre, color)].into_iter().chain(rim));
    }

    /// Adds a band on the ground between two radii, over `sweep` radians from the angle `start`.
    pub fn band(&mut self, centre: Vec3, radii: [f32; 2], [start, sweep]: [f32; 2], color: Color) {
        let steps = (sweep * 6.0).ceil();
        for step in 0..steps as usize {
            let [a, b] =
                [step, step + 1].map(|i| Vec2::from_angle(start + sweep * i as f32 / steps));
            let corners = [a * radii[0], b * radii[0], b * radii[1], a * radii[1]];
            self.face(&corners.map(|at| centre + vec3(at.x, 0.0, at.y)), color);
        }
    }
}
