//! Reads skinned figures and their clips from binary glTF, which is a `.glb` file.
//!
//! A glTF mesh is made of *primitives*, each with one material. All of a figure's primitives become
//! one mesh here, with their materials folded into the vertices, so that it is one draw call. A
//! base colour texture is therefore read at each vertex, and nowhere between them.

mod clips;
mod extent;
mod figure;
mod primitive;

pub use clips::read_clips;
pub use extent::Extent;
pub use figure::read_figure;

use super::{Geometry, VertexLayout};
use glam::Vec3;
use macroquad::miniquad::{VertexAttribute, VertexFormat};

/// A vertex that moves with a skeleton.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SkinVertex {
    pub position: Vec3,
    normal: Vec3,
    color: [u8; 4],
    /// This holds the joint that pulls it most, the joint that pulls it next most, and the second
    /// one's share out of 255. Following four joints, as glTF allows, would double a vertex's cost.
    joints: [u8; 4],
    /// This holds how glossy the surface is and how much it glows, each out of 255.
    finish: [u8; 4],
}

impl VertexLayout for SkinVertex {
    const ATTRIBUTES: &[VertexAttribute] = &[
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("normal", VertexFormat::Float3),
        VertexAttribute::new("color", VertexFormat::Byte4),
        VertexAttribute::new("joints", VertexFormat::Byte4),
        VertexAttribute::new("finish", VertexFormat::Byte4),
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

/// Returns the name by which clips find a node. A node with no name goes by its index.
fn node_name(node: &gltf::Node) -> String {
    match node.name() {
        Some(name) => name.into(),
        None => node.index().to_string(),
    }
}
