//! Smaller vertices, for the shaders that read only some of a [`Vertex`].
//!
//! Plain shapes and the interface need 16 of its 36 bytes, and they are most of what is streamed.

use super::{Geometry, Mesh, Vertex, VertexLayout};
use glam::{Vec2, Vec3};
use macroquad::miniquad::{VertexAttribute, VertexFormat};

/// Which fields of a [`Vertex`] a shader may read.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum VertexFields {
    PositionAndColor,
    /// The position has no depth, and the texture coordinates are whole numbers.
    Interface,
    /// The texture coordinates are whole numbers, so they must be from 0 to 1.
    FixedUv,
    AllButNormal,
    All,
}

/// This stands for a texture coordinate of 1. It is a power of two, so a texel's edge is exact.
const FIXED_ONE: f32 = 32_768.0;

#[repr(C)]
#[derive(Clone, Copy)]
struct PlainVertex {
    position: Vec3,
    color: [u8; 4],
}

#[repr(C)]
#[derive(Clone, Copy)]
struct TexturedVertex {
    position: Vec3,
    uv: Vec2,
    color: [u8; 4],
}

#[repr(C)]
#[derive(Clone, Copy)]
struct InterfaceVertex {
    position: Vec2,
    fixed_uv: [u16; 2],
    color: [u8; 4],
}

#[repr(C)]
#[derive(Clone, Copy)]
struct FixedUvVertex {
    position: Vec3,
    fixed_uv: [u16; 2],
    color: [u8; 4],
}

impl VertexLayout for FixedUvVertex {
    const ATTRIBUTES: &[VertexAttribute] = &[
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("fixed_uv", VertexFormat::Short2),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
}

impl VertexLayout for InterfaceVertex {
    const ATTRIBUTES: &[VertexAttribute] = &[
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("fixed_uv", VertexFormat::Short2),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
}

impl VertexLayout for PlainVertex {
    const ATTRIBUTES: &[VertexAttribute] = &[
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
}

impl VertexLayout for TexturedVertex {
    const ATTRIBUTES: &[VertexAttribute] = &[
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("uv", VertexFormat::Float2),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
}

impl VertexFields {
    /// A vertex shader cannot read a field whose name is nowhere in its source.
    pub fn named_in(source: &str) -> Self {
        if source.contains("normal") {
            Self::All
        } else if source.contains("fixed_uv") {
            if source.contains("vec2 position") { Self::Interface } else { Self::FixedUv }
        } else if source.contains("uv") {
            Self::AllButNormal
        } else {
            Self::PositionAndColor
        }
    }

    /// Gives a mesh the triangles of `geometry`, with only these fields in each vertex.
    pub fn fill(self, mesh: &mut Mesh, geometry: &Geometry) {
        let Geometry { vertices, indices } = geometry;
        match self {
            Self::PositionAndColor => {
                let plain: Vec<PlainVertex> = vertices.iter().map(plain_vertex).collect();
                mesh.update(&plain, indices);
            }
            Self::Interface => {
                let flat: Vec<InterfaceVertex> = vertices.iter().map(interface_vertex).collect();
                mesh.update(&flat, indices);
            }
            Self::FixedUv => {
                let fixed: Vec<FixedUvVertex> = vertices.iter().map(fixed_uv_vertex).collect();
                mesh.update(&fixed, indices);
            }
            Self::AllButNormal => {
                let textured: Vec<TexturedVertex> = vertices.iter().map(textured_vertex).collect();
                mesh.update(&textured, indices);
            }
            Self::All => mesh.update(vertices, indices),
        }
    }
}

fn plain_vertex(vertex: &Vertex) -> PlainVertex {
    PlainVertex { position: vertex.position, color: vertex.color }
}

fn interface_vertex(vertex: &Vertex) -> InterfaceVertex {
    let FixedUvVertex { position, fixed_uv, color } = fixed_uv_vertex(vertex);
    InterfaceVertex { position: position.truncate(), fixed_uv, color }
}

fn fixed_uv_vertex(vertex: &Vertex) -> FixedUvVertex {
    let fixed_uv = (vertex.uv * FIXED_ONE).as_u16vec2().to_array();
    FixedUvVertex { position: vertex.position, fixed_uv, color: vertex.color }
}

fn textured_vertex(vertex: &Vertex) -> TexturedVertex {
    TexturedVertex { position: vertex.position, uv: vertex.uv, color: vertex.color }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::assets;

    fn fields_of(shader: &str) -> VertexFields {
        let source = assets::bytes(&format!("shaders/{shader}.vert")).unwrap();
        VertexFields::named_in(&String::from_utf8_lossy(source))
    }

    #[test]
    fn the_kits_own_shaders_get_the_smaller_vertices() {
        assert_eq!(fields_of("flat"), VertexFields::PositionAndColor);
        assert_eq!(fields_of("interface"), VertexFields::Interface);
        assert_eq!(fields_of("puff"), VertexFields::FixedUv);
        assert_eq!(fields_of("textured"), VertexFields::AllButNormal);
        assert_eq!(VertexFields::named_in("attribute vec3 normal;"), VertexFields::All);
    }
}
