//! Reads skinned figures and their clips from binary glTF.
//!
//! All of a figure's primitives become one mesh, with their materials folded into its vertices,
//! so that it is one draw call. A base colour texture is read at each vertex, and nowhere between.

use super::skeleton::{Channel, Clip, MAX_JOINTS, Placement, Skeleton, Track};
use super::{Geometry, Layout, MAX_SIDE, Tint, Vertex, glb::open};
use crate::kit::geometry::solid;
use crate::kit::sim::{Fault, in_range};
use glam::{Affine3A, Mat4, Quat, UVec2, Vec2, Vec3, Vec4};
use gltf::animation::{Interpolation, util::ReadOutputs};
use gltf::{Gltf, Node, Primitive, Semantic};
use macroquad::miniquad::{VertexAttribute, VertexFormat};
use std::collections::BTreeMap;

const MAX_TRIANGLES: usize = 20_000;
const MAX_PRIMITIVES: usize = 64;
const MAX_NODES: usize = 256;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SkinVertex {
    pub position: Vec3,
    normal: Vec3,
    color: [u8; 4],
    /// The two heaviest, and the second one's share. Four would double a vertex's cost.
    pub joints: [u8; 4],
    /// Gloss and glow.
    finish: [u8; 4],
}

impl Layout for SkinVertex {
    const ATTRIBUTES: &[VertexAttribute] = &[
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("normal", VertexFormat::Float3),
        VertexAttribute::new("color", VertexFormat::Byte4),
        VertexAttribute::new("joints", VertexFormat::Byte4),
        VertexAttribute::new("finish", VertexFormat::Byte4),
    ];
}

impl SkinVertex {
    /// A matte model that follows the first joint alone.
    pub fn rigid(model: &Geometry) -> Geometry<Self> {
        let vertex = |&Vertex { position, normal, color, .. }| Self {
            position,
            normal,
            color,
            ..Self::default()
        };
        Geometry {
            vertices: model.vertices.iter().map(vertex).collect(),
            indices: model.indices.clone(),
        }
    }
}

fn name_of(node: &Node) -> String {
    node.name().map_or_else(|| node.index().to_string(), String::from)
}

pub fn read_figure(bytes: &[u8]) -> Result<(Skeleton, Geometry<SkinVertex>), Fault> {
    let file = open(bytes)?;
    in_range("skins", "their number", file.skins().len(), 1..=1)?;
    in_range("nodes", "their number", file.nodes().len(), 1..=MAX_NODES)?;
    let skin = file.skins().next().ok_or_else(|| Fault::new("it has no skin"))?;
    in_range("skin", "the number of joints", skin.joints().len(), 1..=MAX_JOINTS)?;

    let (mut skeleton, mut order) = (Skeleton::default(), Vec::new());
    let roots = file.scenes().take(1).flat_map(|scene| scene.nodes());
    let mut waiting: Vec<(Node, Option<usize>)> = roots.map(|node| (node, None)).collect();
    while let Some((node, parent)) = waiting.pop() {
        if order.contains(&node.index()) {
            return Err(Fault::new("its nodes do not form a tree"));
        }
        let (translation, rotation, scale) = node.transform().decomposed();
        waiting.extend(node.children().map(|child| (child, Some(order.len()))));
        order.push(node.index());
        skeleton.nodes.push((name_of(&node), parent));
        skeleton.rest.push(Placement {
            translation: translation.into(),
            rotation: Quat::from_array(rotation),
            scale: scale.into(),
        });
    }
    let mut unbinds =
        skin.reader(|_| file.blob.as_deref()).read_inverse_bind_matrices().into_iter().flatten();
    for joint in skin.joints() {
        let node = order.iter().position(|index| *index == joint.index());
        let unbind = unbinds.next().map_or(Affine3A::IDENTITY, |matrix| {
            Affine3A::from_mat4(Mat4::from_cols_array_2d(&matrix))
        });
        skeleton
            .joints
            .push((node.ok_or_else(|| Fault::new("a joint is not in its scene"))?, unbind));
    }

    let mut geometry = Geometry::default();
    let meshes = file.nodes().filter(|node| node.skin().is_some()).filter_map(|node| node.mesh());
    let primitives = meshes.flat_map(|mesh| mesh.primitives());
    in_range("meshes", "the number of primitives", primitives.clone().count(), 0..=MAX_PRIMITIVES)?;
    for primitive in primitives {
        let corners = primitive.indices().or_else(|| primitive.get(&Semantic::Positions));
        let triangles = (geometry.indices.len() + corners.map_or(0, |all| all.count())) / 3;
        in_range("meshes", "the number of triangles", triangles, 1..=MAX_TRIANGLES)?;
        let part = read_primitive(&file, &primitive, Picture::of(&file, &primitive)?);
        let unfit = || Fault::at("meshes", "each must be of triangles, with joints and weights");
        geometry.append(&part.ok_or_else(unfit)?);
    }
    let joints = geometry.vertices.iter().flat_map(|vertex| &vertex.joints[..2]);
    let most = joints.max().ok_or_else(|| Fault::new("no mesh in it is skinned"))?;
    in_range("meshes", "a vertex's joint", usize::from(*most), 0..=skeleton.joints.len() - 1)?;
    Ok((skeleton, geometry))
}

/// A base colour texture.
struct Picture {
    size: UVec2,
    bytes: Vec<u8>,
    channels: usize,
}

impl Picture {
    fn of(file: &Gltf, primitive: &Primitive) -> Result<Option<Self>, Fault> {
        let Some(used) = primitive.material().pbr_metallic_roughness().base_color_texture() else {
            return Ok(None);
        };
        let read = || {
            let view = file.as_json().images.get(used.texture().source().index())?.buffer_view?;
            let view = file.views().nth(view.value())?;
            let mut decoder = png::Decoder::new(file.blob.as_ref()?.get(view.offset()..)?);
            decoder.set_transformations(png::Transformations::normalize_to_color8());
            let mut reader = decoder.read_info().ok()?;
            let size = Some(UVec2::from(reader.info().size()))
                .filter(|it| it.max_element() <= MAX_SIDE)?;
            let mut bytes = vec![0; reader.output_buffer_size()];
            let channels = reader.next_frame(&mut bytes).ok()?.color_type.samples();
            Some(Self { size, bytes, channels })
        };
        let limit = format!("each must be a PNG inside the file, at most {MAX_SIDE} pixels a side");
        read().map(Some).ok_or_else(|| Fault::at("textures", limit))
    }

    /// As light.
    fn at(&self, uv: [f32; 2]) -> Vec4 {
        let uv = Vec2::from(uv);
        let wrapped =
            if uv.max_element() <= 1.0 && uv.min_element() >= 0.0 { uv } else { uv - uv.floor() };
        let texel = (wrapped * self.size.as_vec2()).as_uvec2().min(self.size - 1);
        let first = (texel.y * self.size.x + texel.x) as usize * self.channels;
        let [red, green, blue] =
            [0, 1, 2].map(|i| self.bytes[first + i * usize::from(self.channels > 2)]);
        Vec4::from_bytes([red, green, blue, 255]).powf(2.2)
    }
}

/// The joints that a vertex follows, and their weights.
type Skinning = ([u16; 4], [f32; 4]);

fn read_primitive(
    file: &Gltf,
    primitive: &Primitive,
    picture: Option<Picture>,
) -> Option<Geometry<SkinVertex>> {
    let (reader, material) = (primitive.reader(|_| file.blob.as_deref()), primitive.material());
    let surface = material.pbr_metallic_roughness();
    let glow = f32::from(material.emissive_factor() != [0.0; 3]);
    let finish = Vec4::new(1.0 - surface.roughness_factor(), glow, 0.0, 0.0).bytes();
    let mut tints =
        reader.read_colors(0).map(|colors| colors.into_rgba_f32()).into_iter().flatten();
    let mut uvs = reader.read_tex_coords(0).map(|uvs| uvs.into_f32()).into_iter().flatten();
    let mut normals = reader.read_normals().into_iter().flatten();
    let skinning = reader.read_joints(0)?.into_u16().zip(reader.read_weights(0)?.into_f32());
    let vertex = |(position, (joints, weights)): (_, Skinning)| {
        let painted = picture.as_ref().zip(uvs.next()).map_or(Vec4::ONE, |(it, uv)| it.at(uv));
        let linear = painted
            * Vec4::from(surface.base_color_factor())
            * tints.next().map_or(Vec4::ONE, Vec4::from);
        let mut order = [0, 1, 2, 3];
        order.sort_by(|&a, &b| weights[b].total_cmp(&weights[a]));
        let [first, second, ..] = order.map(|i| joints[i].min(255) as u8);
        let share = weights[order[1]] / (weights[order[0]] + weights[order[1]]);
        SkinVertex {
            position: Vec3::from_array(position),
            normal: normals.next().unwrap_or_default().into(),
            color: linear.powf(1.0 / 2.2).bytes(),
            joints: [first, second, (share * 255.0).round() as u8, 0],
            finish,
        }
    };
    let vertices: Vec<_> = reader.read_positions()?.zip(skinning).map(vertex).collect();
    let count = vertices.len() as u32;
    let indices: Vec<u32> = reader
        .read_indices()
        .map_or_else(|| (0..count).collect(), |read| read.into_u32().collect());
    let sound = primitive.mode() == gltf::mesh::Mode::Triangles
        && indices.iter().all(|&index| index < count);
    let geometry = sound.then_some(Geometry { vertices, indices })?;
    Some(if reader.read_normals().is_some() { geometry } else { faceted(&geometry) })
}

/// glTF asks for flat shading where there are no normals.
fn faceted(geometry: &Geometry<SkinVertex>) -> Geometry<SkinVertex> {
    let mut flat = Geometry::default();
    for triangle in geometry.indices.as_chunks::<3>().0 {
        let corners = triangle.map(|index| geometry.vertices[index as usize]);
        let normal = solid::normal(&corners.map(|corner| corner.position));
        flat.fan(corners.map(|corner| SkinVertex { normal, ..corner }));
    }
    flat
}

/// A file's clips by name, bound to `skeleton` by the names of its nodes.
pub fn read_clips(bytes: &[u8], skeleton: &Skeleton) -> Result<BTreeMap<String, Clip>, Fault> {
    let file = open(bytes)?;
    let track = |channel: gltf::animation::Channel| {
        let reader = channel.reader(|_| file.blob.as_deref());
        let point = |value: [f32; 3]| Vec3::from(value).extend(0.0);
        let (kind, values): (_, Vec<Vec4>) = match reader.read_outputs()? {
            ReadOutputs::Translations(values) => {
                (Channel::Translation, values.map(point).collect())
            }
            ReadOutputs::Rotations(values) => {
                (Channel::Rotation, values.into_f32().map(Vec4::from).collect())
            }
            ReadOutputs::Scales(values) => (Channel::Scale, values.map(point).collect()),
            ReadOutputs::MorphTargetWeights(_) => return None,
        };
        // A spline's keys stand between their tangents. All keys are joined by straight lines.
        let tangents = usize::from(channel.sampler().interpolation() == Interpolation::CubicSpline);
        let keys: Vec<_> = reader
            .read_inputs()?
            .zip(values.into_iter().skip(tangents).step_by(1 + 2 * tangents))
            .collect();
        let node = skeleton.find(&name_of(&channel.target().node()))?;
        (!keys.is_empty()).then_some(Track { node, channel: kind, keys })
    };
    let clip = |animation: gltf::Animation| {
        let tracks: Vec<Track> = animation.channels().filter_map(track).collect();
        let seconds =
            tracks.iter().map(|track| track.keys[track.keys.len() - 1].0).fold(0.01, f32::max);
        (animation.name().unwrap_or_default().into(), Clip { seconds, tracks })
    };
    Ok(file.animations().map(clip).collect())
}
