//! The vertex that a model is made of.

use crate::kit::gfx::{Geometry, VertexLayout};
use glam::{Vec2, Vec3};
use macroquad::miniquad::{VertexAttribute, VertexFormat};

/// A vertex that moves with a skeleton.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SkinVertex {
    pub position: Vec3,
    pub(super) normal: Vec3,
    /// This has the colour of its texel worked in, for the shaders that read no texture.
    pub(super) color: [u8; 4],
    /// This holds the joint that pulls it most, the joint that pulls it next most, and the second
    /// one's share out of 255. Following four joints, as glTF allows, would double a vertex's cost.
    pub(super) joints: [u8; 4],
    /// This holds how glossy the surface is and how much it glows, each out of 255.
    pub(super) finish: [u8; 4],
    /// A shader that does read the texture multiplies it by this, in place of `color`.
    pub(super) tint: [u8; 4],
    pub(super) uv: Vec2,
}

impl VertexLayout for SkinVertex {
    const ATTRIBUTES: &[VertexAttribute] = &[
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("normal", VertexFormat::Float3),
        VertexAttribute::new("color", VertexFormat::Byte4),
        VertexAttribute::new("joints", VertexFormat::Byte4),
        VertexAttribute::new("finish", VertexFormat::Byte4),
        VertexAttribute::new("tint", VertexFormat::Byte4),
        VertexAttribute::new("uv", VertexFormat::Float2),
    ];
}

impl SkinVertex {
    /// Returns the index, among a skeleton's joints, of the one that pulls this vertex most.
    pub fn main_joint(&self) -> usize {
        let [main, ..] = self.joints;
        usize::from(main)
    }

    /// Makes plain geometry fit for a figure's shaders. It is matte, and all follows joint 0.
    pub fn rigid(model: &Geometry) -> Geometry<Self> {
        let vertices = model.vertices.iter().map(|vertex| Self {
            position: vertex.position,
            normal: vertex.normal,
            color: vertex.color,
            ..Self::default()
        });
        Geometry { vertices: vertices.collect(), indices: model.indices.clone() }
    }
}
