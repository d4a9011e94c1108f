//! Reads one glTF primitive, which is the part of a mesh that has one material.

use super::SkinVertex;
use super::accessor::{self, COLOR, SCALAR, Shapes, VEC2, VEC3, VEC4};
use super::document::{Primitive, item};
use super::file::File;
use super::material::{GAMMA, Image, Surface};
use crate::kit::geometry::solid;
use crate::kit::gfx::{Geometry, Tint};
use crate::kit::sim::Fault;
use glam::{Vec3, Vec4, Vec4Swizzles};

/// These are glTF's codes for the ways to make triangles of a list of corners. Lower codes are for
/// points and lines.
const TRIANGLES: usize = 4;
const STRIP: usize = 5;
const FAN: usize = 6;

/// A vertex as the file has it, before the model's joints have been chosen.
#[derive(Clone, Copy)]
pub struct LooseVertex {
    pub vertex: SkinVertex,
    /// The heaviest comes first, and the weights add up to 1.
    pub pulls: [Pull; 4],
}

#[derive(Clone, Copy, Default)]
pub struct Pull {
    /// An index among the joints of the vertex's own skin.
    pub joint: usize,
    pub weight: f32,
}

impl Primitive {
    pub fn has_weights(&self) -> bool {
        self.attributes.contains_key("JOINTS_0") && self.attributes.contains_key("WEIGHTS_0")
    }

    /// Counts its triangles without reading them. Points and lines have none.
    pub fn triangle_count(&self, file: &File) -> Result<usize, Fault> {
        // With no indices, each vertex is one corner.
        let corners = self.indices.unwrap_or(self.positions()?);
        let corners = item("accessors", &file.document.accessors, corners)?.count;
        Ok(match self.mode.unwrap_or(TRIANGLES) {
            TRIANGLES => corners / 3,
            STRIP | FAN => corners.saturating_sub(2),
            _ => 0,
        })
    }

    fn positions(&self) -> Result<usize, Fault> {
        let positions = self.attributes.get("POSITION").copied();
        positions.ok_or_else(|| Fault::at("meshes", "a primitive has no POSITION"))
    }
}

/// Reads a primitive. Its vertices follow a skin of `joint_count` joints or, with none, joint 0.
pub fn read_primitive(
    file: &File,
    primitive: &Primitive,
    surface: &Surface,
    images: &[Image],
    joint_count: Option<usize>,
) -> Result<Geometry<LooseVertex>, Fault> {
    let positions = accessor::vectors(file, primitive.positions()?, VEC3)?;
    let attribute = |name: &str, shapes: Shapes, usual: Vec4| {
        let Some(&index) = primitive.attributes.get(name) else {
            return Ok(vec![usual; positions.len()]);
        };
        let values = accessor::vectors(file, index, shapes)?;
        if values.len() < positions.len() {
            return Err(Fault::at(name, "it has fewer items than POSITION"));
        }
        Ok(values)
    };
    let normals = attribute("NORMAL", VEC3, Vec4::ZERO)?;
    let colors = attribute("COLOR_0", COLOR, Vec4::ONE)?;
    let uvs = attribute(&surface.uv_attribute, VEC2, Vec4::ZERO)?;
    let joints = attribute("JOINTS_0", VEC4, Vec4::ZERO)?;
    let weights = attribute("WEIGHTS_0", VEC4, Vec4::X)?;

    // Several primitives may share one long list of vertices, so only those in use are made.
    let all = (0..positions.len()).collect();
    let indices = read_indices(file, primitive, positions.len())?;
    let used: Geometry<usize> = Geometry { vertices: all, indices }.without_unused_vertices();

    let mut geometry = Geometry { vertices: Vec::new(), indices: used.indices };
    for index in used.vertices {
        let uv = surface.uv_transform.transform_point2(uvs[index].xy());
        let tint = (surface.color * colors[index]).powf(1.0 / GAMMA);
        let texel = surface.look.image.map_or(Vec4::ONE, |image| images[image].color_at(uv));
        let vertex = SkinVertex {
            position: positions[index].xyz(),
            normal: normals[index].xyz(),
            color: (tint * texel).bytes(),
            finish: surface.finish,
            uv,
            tint: tint.bytes(),
            ..SkinVertex::default()
        };
        let pulls = match joint_count {
            Some(count) => pulls(joints[index], weights[index], count)?,
            None => pulls(Vec4::ZERO, Vec4::X, 1)?,
        };
        geometry.vertices.push(LooseVertex { vertex, pulls });
    }

    // glTF asks for flat shading where there are no normals.
    let has_normals = primitive.attributes.contains_key("NORMAL");
    if has_normals { Ok(geometry) } else { Ok(flat_shaded(&geometry)) }
}

/// Returns three indices for each triangle.
fn read_indices(file: &File, primitive: &Primitive, vertices: usize) -> Result<Vec<u32>, Fault> {
    let corners: Vec<u32> = match primitive.indices {
        Some(index) => accessor::numbers(file, index, SCALAR)?.iter().map(|&n| n as u32).collect(),
        None => (0..vertices as u32).collect(),
    };
    if corners.iter().any(|&corner| corner as usize >= vertices) {
        return Err(Fault::at("meshes", "a triangle has a corner that is no vertex"));
    }

    let mode = primitive.mode.unwrap_or(TRIANGLES);
    if mode == TRIANGLES {
        return Ok(corners);
    }
    let mut indices = Vec::new();
    for last in 2..corners.len() {
        // Every second triangle of a strip would face backward if its corners were taken in order.
        let triangle = match mode {
            FAN => [0, last - 1, last],
            _ if last % 2 == 0 => [last - 2, last - 1, last],
            _ => [last - 1, last - 2, last],
        };
        indices.extend(triangle.map(|corner| corners[corner]));
    }
    Ok(indices)
}

fn pulls(joints: Vec4, weights: Vec4, joint_count: usize) -> Result<[Pull; 4], Fault> {
    let weights = weights.max(Vec4::ZERO);
    // A vertex that nobody has weighted follows the first joint that it names.
    let shares = weights / weights.element_sum();
    let shares = if shares.is_finite() && shares != Vec4::ZERO { shares } else { Vec4::X };

    let mut pulls = [Pull::default(); 4];
    for (index, pull) in pulls.iter_mut().enumerate() {
        if shares[index] > 0.0 {
            *pull = Pull { joint: joints[index] as usize, weight: shares[index] };
        }
        if pull.joint >= joint_count {
            return Err(Fault::at("JOINTS_0", "a vertex follows a joint that its skin lacks"));
        }
    }
    heaviest_first(&mut pulls);
    Ok(pulls)
}

pub fn heaviest_first(pulls: &mut [Pull]) {
    pulls.sort_by(|a, b| b.weight.total_cmp(&a.weight));
}

/// Gives each triangle three vertices of its own, with the triangle's normal.
fn flat_shaded(geometry: &Geometry<LooseVertex>) -> Geometry<LooseVertex> {
    let mut flat = Geometry::default();
    for triangle in geometry.triangles() {
        let mut corners = triangle.map(|index| geometry.vertices[index]);
        let normal: Vec3 = solid::normal(&corners.map(|corner| corner.vertex.position));
        for corner in &mut corners {
            corner.vertex.normal = normal;
        }
        flat.fan(corners);
    }
    flat
}
