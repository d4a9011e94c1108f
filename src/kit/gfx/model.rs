//! Reads skinned figures and their clips from binary glTF.
//!
//! All of a figure's primitives become one mesh, with their materials folded into its vertices,
//! so that it is one draw call. Textures are not read.

use super::skeleton::{Channel, Clip, MAX_JOINTS, Placement, Skeleton, Track};
use super::{Geometry, Layout, Tint};
use crate::kit::sim::{Fault, in_range};
use glam::{Affine3A, Mat4, Quat, Vec3, Vec4};
use gltf::animation::{Interpolation, util::ReadOutputs};
use gltf::{Gltf, Node, Primitive};
use macroquad::miniquad::{VertexAttribute, VertexFormat};
use std::collections::BTreeMap;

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

pub fn read_figure(bytes: &[u8]) -> Result<(Skeleton, Geometry<SkinVertex>), Fault> {
    let file = Gltf::from_slice(bytes).map_err(Fault::new)?;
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
        skeleton.nodes.push((node.name().unwrap_or_default().into(), parent));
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
    for primitive in meshes.flat_map(|mesh| mesh.primitives()) {
        let part = read_primitive(&file, &primitive);
        geometry.append(&part.ok_or_else(|| {
            Fault::new("each mesh needs triangles with normals, joints and weights")
        })?);
    }
    Ok((skeleton, geometry))
}

/// The joints that a vertex follows, and their weights.
type Skinning = ([u16; 4], [f32; 4]);

fn read_primitive(file: &Gltf, primitive: &Primitive) -> Option<Geometry<SkinVertex>> {
    let (reader, material) = (primitive.reader(|_| file.blob.as_deref()), primitive.material());
    let surface = material.pbr_metallic_roughness();
    let glow = f32::from(material.emissive_factor() != [0.0; 3]);
    let finish = Vec4::new(1.0 - surface.roughness_factor(), glow, 0.0, 0.0).bytes();
    let mut tints =
        reader.read_colors(0).map(|colors| colors.into_rgba_f32()).into_iter().flatten();
    let skinning = reader.read_joints(0)?.into_u16().zip(reader.read_weights(0)?.into_f32());
    let vertex = |((position, normal), (joints, weights)): ((_, _), Skinning)| {
        let linear =
            Vec4::from(surface.base_color_factor()) * tints.next().map_or(Vec4::ONE, Vec4::from);
        let mut order = [0, 1, 2, 3];
        order.sort_by(|&a, &b| weights[b].total_cmp(&weights[a]));
        let [first, second, ..] = order.map(|i| joints[i].min(MAX_JOINTS as u16 - 1) as u8);
        let share = weights[order[1]] / (weights[order[0]] + weights[order[1]]);
        SkinVertex {
            position: Vec3::from_array(position),
            normal: Vec3::from_array(normal),
            color: linear.powf(1.0 / 2.2).bytes(),
            joints: [first, second, (share * 255.0).round() as u8, 0],
            finish,
        }
    };
    let vertices: Vec<_> =
        reader.read_positions()?.zip(reader.read_normals()?).zip(skinning).map(vertex).collect();
    let count = vertices.len() as u32;
    let indices: Vec<u32> = reader
        .read_indices()
        .map_or_else(|| (0..count).collect(), |read| read.into_u32().collect());
    let sound = primitive.mode() == gltf::mesh::Mode::Triangles
        && indices.iter().all(|&index| index < count);
    sound.then_some(Geometry { vertices, indices })
}

/// A file's clips by name, bound to `skeleton` by the names of its nodes.
pub fn read_clips(bytes: &[u8], skeleton: &Skeleton) -> Result<BTreeMap<String, Clip>, Fault> {
    let file = Gltf::from_slice(bytes).map_err(Fault::new)?;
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
        let node = skeleton.find(channel.target().node().name()?)?;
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
