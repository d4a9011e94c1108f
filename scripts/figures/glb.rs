//! Writes the rig, with a mesh or with clips, as binary glTF.

use crate::clips::Clip;
use crate::rig::{self, JOINTS, Weapon};
use crate::shapes::Part;
use glam::{Mat4, Quat, Vec3};
use serde_json::{Value, json};

const BYTE: u32 = 5121;
const SHORT: u32 = 5123;
const FLOAT: u32 = 5126;

#[derive(Default)]
struct File {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl File {
    /// Stores `items`, and returns their accessor's index. `extra` holds more keys for it.
    fn add<T: bytemuck::Pod>(
        &mut self,
        items: &[T],
        kind: &str,
        component: u32,
        mut extra: Value,
    ) -> usize {
        self.views.push(
            json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": size_of_val(items)}),
        );
        self.bytes.extend(bytemuck::cast_slice(items));
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        extra["bufferView"] = json!(self.accessors.len());
        (extra["type"], extra["componentType"], extra["count"]) =
            (json!(kind), json!(component), json!(items.len()));
        self.accessors.push(extra);
        self.accessors.len() - 1
    }

    /// Adds the skeleton and `mesh_node`, if there is one, to the rest of the `document`.
    fn finish(self, mut document: Value, mesh_node: Option<Value>) -> Vec<u8> {
        let node = |joint: usize| {
            let (_, rotation, translation) = rig::rest(joint).to_scale_rotation_translation();
            let mut node =
                json!({"name": JOINTS[joint].0, "translation": translation, "rotation": rotation});
            let children: Vec<usize> =
                (0..JOINTS.len()).filter(|&child| JOINTS[child].1 == Some(joint)).collect();
            if !children.is_empty() {
                node["children"] = json!(children);
            }
            node
        };
        let roots: Vec<usize> =
            [rig::HIPS].into_iter().chain(mesh_node.as_ref().map(|_| JOINTS.len())).collect();
        document["asset"] = json!({"version": "2.0"});
        (document["scene"], document["scenes"]) = (json!(0), json!([{"nodes": roots}]));
        document["nodes"] = (0..JOINTS.len()).map(node).chain(mesh_node).collect();
        document["buffers"] = json!([{"byteLength": self.bytes.len()}]);
        (document["bufferViews"], document["accessors"]) =
            (json!(self.views), json!(self.accessors));

        let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
        let glb = gltf::Glb {
            header,
            json: document.to_string().into_bytes().into(),
            bin: Some(self.bytes.into()),
        };
        glb.to_vec().expect("writing to memory cannot fail")
    }
}

/// Rounds away digits that nobody could see, which would only spoil compression.
fn coarse<const N: usize>(numbers: [f32; N], steps: f32) -> [f32; N] {
    numbers.map(|number| (number * steps).round() / steps + 0.0)
}

pub fn figure(parts: &[Part]) -> Vec<u8> {
    let mut file = File::default();
    let (mut primitives, mut materials) = (Vec::new(), Vec::new());
    for part in parts {
        let positions: Vec<Vec3> = part
            .corners
            .iter()
            .map(|corner| coarse(corner.position.into(), 512.0).into())
            .collect();
        let normals: Vec<[f32; 3]> =
            part.corners.iter().map(|corner| coarse(corner.normal.into(), 128.0)).collect();
        let joints: Vec<[u8; 4]> =
            part.corners.iter().map(|corner| [corner.joint as u8, 0, 0, 0]).collect();
        let (min, max) = positions
            .iter()
            .fold((Vec3::MAX, Vec3::MIN), |(min, max), &at| (min.min(at), max.max(at)));
        primitives.push(json!({
            "material": materials.len(),
            "indices": file.add(&part.indices, "SCALAR", SHORT, json!({})),
            "attributes": {
                "POSITION": file.add(&positions, "VEC3", FLOAT, json!({"min": min, "max": max})),
                "NORMAL": file.add(&normals, "VEC3", FLOAT, json!({})),
                "JOINTS_0": file.add(&joints, "VEC4", BYTE, json!({})),
                "WEIGHTS_0": file.add(&vec![[255_u8, 0, 0, 0]; joints.len()], "VEC4", BYTE, json!({"normalized": true})),
            },
        }));
        let [_, red, green, blue] =
            part.color.to_be_bytes().map(|byte| libm::powf(f32::from(byte) / 255.0, 2.2));
        materials.push(json!({
            "pbrMetallicRoughness": {"baseColorFactor": [red, green, blue, 1], "metallicFactor": 0, "roughnessFactor": part.roughness},
            "emissiveFactor": Vec3::new(red, green, blue) * f32::from(part.glows),
        }));
    }
    let unbind: Vec<Mat4> =
        (0..JOINTS.len()).map(|joint| rig::bind(joint).inverse().into()).collect();
    let skin = json!({"joints": (0..JOINTS.len()).collect::<Vec<_>>(), "inverseBindMatrices": file.add(&unbind, "MAT4", FLOAT, json!({}))});
    let document =
        json!({"meshes": [{"primitives": primitives}], "materials": materials, "skins": [skin]});
    file.finish(document, Some(json!({"name": "figure", "mesh": 0, "skin": 0})))
}

pub fn set(weapon: Weapon, clips: &[Clip]) -> Vec<u8> {
    let mut file = File::default();
    let animations: Vec<Value> =
        clips.iter().map(|clip| animation(&mut file, weapon, clip)).collect();
    file.finish(json!({"animations": animations}), None)
}

/// Leaves out each channel that never leaves its rest.
fn animation(file: &mut File, weapon: Weapon, clip: &Clip) -> Value {
    let poses: Vec<_> = clip.frames.iter().map(|stance| stance.pose(weapon)).collect();
    let times: Vec<f32> =
        (0..poses.len()).map(|i| clip.seconds * i as f32 / (poses.len() - 1) as f32).collect();
    let input =
        file.add(&times, "SCALAR", FLOAT, json!({"min": [0], "max": [times[times.len() - 1]]}));
    let mut outputs = Vec::new();
    for joint in 0..JOINTS.len() {
        let (_, rest_turn, rest_place) = rig::rest(joint).to_scale_rotation_translation();
        let keys = poses.iter().map(|pose| pose[joint].to_scale_rotation_translation());
        let (turns, places): (Vec<Quat>, Vec<Vec3>) =
            keys.map(|(_, turn, place)| (turn, place)).unzip();
        if turns.iter().any(|turn| turn.dot(rest_turn).abs() < 0.99999) {
            let turns: Vec<_> = turns.iter().map(|turn| coarse(turn.to_array(), 1024.0)).collect();
            outputs.push((joint, "rotation", file.add(&turns, "VEC4", FLOAT, json!({}))));
        }
        if places.iter().any(|place| place.distance(rest_place) > 1e-3) {
            let places: Vec<_> =
                places.iter().map(|place| coarse(place.to_array(), 1024.0)).collect();
            outputs.push((joint, "translation", file.add(&places, "VEC3", FLOAT, json!({}))));
        }
    }
    let channel = |(sampler, (node, path, _)): (usize, &(usize, &str, usize))| json!({"sampler": sampler, "target": {"node": node, "path": path}});
    json!({
        "name": clip.name,
        "samplers": outputs.iter().map(|(_, _, output)| json!({"input": input, "output": output})).collect::<Value>(),
        "channels": outputs.iter().enumerate().map(channel).collect::<Value>(),
    })
}
