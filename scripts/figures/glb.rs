//! Writes the skeleton, with either a mesh or a set of clips, as binary glTF.
//!
//! A `.glb` file is a JSON document and a block of bytes. The JSON describes each array in those
//! bytes by an *accessor*, and everything else refers to an array by its accessor's index.

use crate::clips::Clip;
use crate::rig::{self, HIPS, JOINTS, Weapon};
use crate::shapes::{Body, Part};
use glam::{Affine3A, Mat4, Vec3};
use serde_json::{Value, json};

/// These are glTF's codes for the types `u8`, `u16` and `f32`.
const BYTE: u32 = 5121;
const SHORT: u32 = 5123;
const FLOAT: u32 = 5126;

/// Numbers are rounded to this many steps to a unit. Nobody could see the digits that are lost,
/// and they would only spoil compression.
const POSITION_STEPS: f32 = 512.0;
const NORMAL_STEPS: f32 = 128.0;
const KEYFRAME_STEPS: f32 = 1024.0;

/// A joint is still at rest if it has moved no more than this many metres, and if the dot product
/// of its rotation and its rest's is at least this much.
const UNMOVED: f32 = 1e-3;
const UNTURNED: f32 = 0.99999;

/// Returns the file of a figure, which has its skeleton and its mesh.
pub fn figure(body: &Body) -> Vec<u8> {
    let mut file = File::default();
    let mut primitives = Vec::new();
    let mut materials = Vec::new();
    for (index, part) in body.parts.iter().enumerate() {
        primitives.push(primitive(&mut file, part, index));
        materials.push(material(part));
    }

    let joints: Vec<usize> = (0..JOINTS.len()).collect();
    let inverse_binds: Vec<Mat4> =
        joints.iter().map(|&joint| rig::bind(joint).inverse().into()).collect();
    let inverse_binds = file.add(&inverse_binds, "MAT4", FLOAT);

    let mut nodes = skeleton_nodes();
    let mesh_node = nodes.len();
    nodes.push(json!({"name": "figure", "mesh": 0, "skin": 0}));
    file.finish(json!({
        "scenes": [{"nodes": [HIPS, mesh_node]}],
        "nodes": nodes,
        "meshes": [{"primitives": primitives}],
        "materials": materials,
        "skins": [{"joints": joints, "inverseBindMatrices": inverse_binds}],
    }))
}

/// Returns the file of a prop, which has only a mesh.
pub fn prop(body: &Body) -> Vec<u8> {
    let mut file = File::default();
    let mut primitives = Vec::new();
    let mut materials = Vec::new();
    for part in body.parts.iter().filter(|part| !part.indices.is_empty()) {
        // A mesh whose node has no skin follows no joints, whatever its vertices say.
        primitives.push(primitive(&mut file, part, materials.len()));
        materials.push(material(part));
    }
    file.finish(json!({
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "prop", "mesh": 0}],
        "meshes": [{"primitives": primitives}],
        "materials": materials,
    }))
}

/// Returns the file of a weapon's set, which has the skeleton and the clips, and no mesh.
pub fn set(weapon: Weapon, clips: &[Clip]) -> Vec<u8> {
    let mut file = File::default();
    let mut animations = Vec::new();
    for clip in clips {
        animations.push(animation(&mut file, weapon, clip));
    }
    file.finish(json!({
        "scenes": [{"nodes": [HIPS]}],
        "nodes": skeleton_nodes(),
        "animations": animations,
    }))
}

/// Describes each joint at rest. A joint's index is also its node's.
fn skeleton_nodes() -> Vec<Value> {
    let mut nodes = Vec::new();
    for (index, joint) in JOINTS.iter().enumerate() {
        let (_, rotation, translation) = rig::rest(index).to_scale_rotation_translation();
        let mut node =
            json!({"name": joint.name, "translation": translation, "rotation": rotation});

        let children: Vec<usize> =
            (0..JOINTS.len()).filter(|&child| JOINTS[child].parent == Some(index)).collect();
        if !children.is_empty() {
            node["children"] = json!(children);
        }
        nodes.push(node);
    }
    nodes
}

/// Stores one part's triangles in the file, and returns their description.
fn primitive(file: &mut File, part: &Part, material: usize) -> Value {
    let mut positions = Vec::new();
    let mut normals = Vec::new();
    let mut joints: Vec<[u8; 4]> = Vec::new();
    let mut weights: Vec<[u8; 4]> = Vec::new();
    let mut min = Vec3::MAX;
    let mut max = Vec3::MIN;
    for vertex in &part.vertices {
        let position = Vec3::from(rounded(vertex.point.position.to_array(), POSITION_STEPS));
        min = min.min(position);
        max = max.max(position);
        positions.push(position);
        normals.push(rounded(vertex.normal.to_array(), NORMAL_STEPS));
        // Each vertex follows one joint alone.
        joints.push([vertex.point.joint as u8, 0, 0, 0]);
        weights.push([255, 0, 0, 0]);
    }

    let indices = file.add(&part.indices, "SCALAR", SHORT);
    let positions = file.add(&positions, "VEC3", FLOAT);
    let normals = file.add(&normals, "VEC3", FLOAT);
    let joints = file.add(&joints, "VEC4", BYTE);
    let weights = file.add(&weights, "VEC4", BYTE);
    file.accessors[positions]["min"] = json!(min);
    file.accessors[positions]["max"] = json!(max);
    file.accessors[weights]["normalized"] = json!(true);

    json!({
        "material": material,
        "indices": indices,
        "attributes": {
            "POSITION": positions,
            "NORMAL": normals,
            "JOINTS_0": joints,
            "WEIGHTS_0": weights,
        },
    })
}

fn material(part: &Part) -> Value {
    // glTF's colours are linear, so the screen's gamma is taken out.
    let linear = part.color.to_be_bytes().map(|byte| libm::powf(f32::from(byte) / 255.0, 2.2));
    let [_, red, green, blue] = linear;
    let glow = if part.glows { [red, green, blue] } else { [0.0; 3] };
    json!({
        "pbrMetallicRoughness": {
            "baseColorFactor": [red, green, blue, 1],
            "metallicFactor": 0,
            "roughnessFactor": part.roughness,
        },
        "emissiveFactor": glow,
    })
}

/// The values of one joint's rotation or translation through a clip.
struct Track {
    joint: usize,
    /// This is glTF's name for what changes.
    path: &'static str,
    /// The index of the values' accessor.
    values: usize,
}

/// Stores one clip's keyframes in the file, and returns its description.
fn animation(file: &mut File, weapon: Weapon, clip: &Clip) -> Value {
    let last_frame = clip.frames.len() - 1;
    let seconds: Vec<f32> =
        (0..=last_frame).map(|frame| clip.seconds * frame as f32 / last_frame as f32).collect();
    let times = file.add(&seconds, "SCALAR", FLOAT);
    file.accessors[times]["min"] = json!([0]);
    file.accessors[times]["max"] = json!([seconds[last_frame]]);

    let poses: Vec<Vec<Affine3A>> = clip.frames.iter().map(|stance| stance.pose(weapon)).collect();
    let mut samplers = Vec::new();
    let mut channels = Vec::new();
    for joint in 0..JOINTS.len() {
        for track in joint_tracks(file, &poses, joint) {
            let target = json!({"node": track.joint, "path": track.path});
            channels.push(json!({"sampler": samplers.len(), "target": target}));
            samplers.push(json!({"input": times, "output": track.values}));
        }
    }
    json!({"name": clip.name, "samplers": samplers, "channels": channels})
}

/// Stores a joint's rotation and its translation in each of `poses`. Either is left out if it
/// never leaves its rest.
fn joint_tracks(file: &mut File, poses: &[Vec<Affine3A>], joint: usize) -> Vec<Track> {
    let (_, rest_rotation, rest_translation) = rig::rest(joint).to_scale_rotation_translation();
    let mut rotations = Vec::new();
    let mut translations = Vec::new();
    let mut turns = false;
    let mut moves = false;
    for pose in poses {
        let (_, rotation, translation) = pose[joint].to_scale_rotation_translation();
        turns |= rotation.dot(rest_rotation).abs() < UNTURNED;
        moves |= translation.distance(rest_translation) > UNMOVED;
        rotations.push(rounded(rotation.to_array(), KEYFRAME_STEPS));
        translations.push(rounded(translation.to_array(), KEYFRAME_STEPS));
    }

    let mut tracks = Vec::new();
    if turns {
        let values = file.add(&rotations, "VEC4", FLOAT);
        tracks.push(Track { joint, path: "rotation", values });
    }
    if moves {
        let values = file.add(&translations, "VEC3", FLOAT);
        tracks.push(Track { joint, path: "translation", values });
    }
    tracks
}

/// Rounds each number to a whole number of `steps` to a unit.
fn rounded<const N: usize>(numbers: [f32; N], steps: f32) -> [f32; N] {
    // Adding zero turns −0 into 0, so that every zero has the same bytes.
    numbers.map(|number| (number * steps).round() / steps + 0.0)
}

/// The arrays of a file that is being written.
#[derive(Default)]
struct File {
    bytes: Vec<u8>,
    /// Each view says where one array is in `bytes`, and each accessor says what one view holds.
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl File {
    /// Stores an array, and returns its accessor's index. `shape` is glTF's name for one item, such
    /// as `VEC3`, and `component` is its code for the type of the item's numbers.
    fn add<T: bytemuck::Pod>(&mut self, items: &[T], shape: &str, component: u32) -> usize {
        let index = self.accessors.len();
        self.views.push(json!({
            "buffer": 0,
            "byteOffset": self.bytes.len(),
            "byteLength": size_of_val(items),
        }));
        self.accessors.push(json!({
            "bufferView": index,
            "type": shape,
            "componentType": component,
            "count": items.len(),
        }));

        // The next array must start on a multiple of four bytes.
        self.bytes.extend(bytemuck::cast_slice(items));
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        index
    }

    /// Adds to `document` what every file needs, and returns the bytes of the whole file.
    fn finish(self, mut document: Value) -> Vec<u8> {
        document["asset"] = json!({"version": "2.0"});
        document["scene"] = json!(0);
        document["buffers"] = json!([{"byteLength": self.bytes.len()}]);
        document["bufferViews"] = json!(self.views);
        document["accessors"] = json!(self.accessors);

        let glb = gltf::Glb {
            // The length is filled in as the file is written.
            header: gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 },
            json: document.to_string().into_bytes().into(),
            bin: Some(self.bytes.into()),
        };
        glb.to_vec().expect("writing to memory cannot fail")
    }
}
