//! Writes glTF files for the tests.

use crate::kit::gfx::model::{Location, Model};
use glam::{Mat4, Vec3};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const U8: u32 = 5121;
pub const I16: u32 = 5122;
pub const U16: u32 = 5123;
pub const U32: u32 = 5125;
pub const F32: u32 = 5126;

/// A triangle that faces +z, with its first corner at the origin.
pub const TRIANGLE: [Vec3; 3] = [Vec3::ZERO, Vec3::X, Vec3::Y];

pub struct Builder {
    pub json: Value,
    pub bytes: Vec<u8>,
    folder: TempDir,
}

impl Builder {
    pub fn new() -> Self {
        let json = json!({"asset": {"version": "2.0"}});
        Self { json, bytes: Vec::new(), folder: tempfile::tempdir().unwrap() }
    }

    /// Starts a file that has one triangle, on one node.
    pub fn with_triangle() -> Self {
        let mut file = Self::new();
        let mesh = file.triangle(TRIANGLE);
        file.add("nodes", json!({"name": "body", "mesh": mesh}));
        file
    }

    /// Adds an item to one of the document's lists, and returns its index.
    pub fn add(&mut self, list: &str, item: Value) -> usize {
        if self.json[list].is_null() {
            self.json[list] = json!([]);
        }
        let list = self.json[list].as_array_mut().unwrap();
        list.push(item);
        list.len() - 1
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len()});
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.add("bufferViews", view)
    }

    pub fn array<T: bytemuck::Pod>(&mut self, items: &[T], shape: &str, number: u32) -> usize {
        let view = self.view(bytemuck::cast_slice(items));
        let count = items.len();
        let accessor =
            json!({"bufferView": view, "type": shape, "componentType": number, "count": count});
        self.add("accessors", accessor)
    }

    /// Adds a mesh of one triangle, and returns its index.
    pub fn triangle(&mut self, corners: [Vec3; 3]) -> usize {
        let positions = self.array(&corners, "VEC3", F32);
        self.add("meshes", json!({"primitives": [{"attributes": {"POSITION": positions}}]}))
    }

    pub fn primitive(&mut self, mesh: usize) -> &mut Value {
        &mut self.json["meshes"][mesh]["primitives"][0]
    }

    /// Adds a node with a triangle, all of whose corners follow these joints of a skin equally.
    pub fn skinned(&mut self, corners: [Vec3; 3], skin: usize, joints: &[u16]) {
        let mesh = self.triangle(corners);
        let mut indices = [0; 4];
        let mut weights = [0.0_f32; 4];
        indices[..joints.len()].copy_from_slice(joints);
        weights[..joints.len()].fill(1.0 / joints.len() as f32);

        let indices = self.array(&[indices; 3], "VEC4", U16);
        let weights = self.array(&[weights; 3], "VEC4", F32);
        self.primitive(mesh)["attributes"]["JOINTS_0"] = json!(indices);
        self.primitive(mesh)["attributes"]["WEIGHTS_0"] = json!(weights);
        self.add("nodes", json!({"mesh": mesh, "skin": skin}));
    }

    /// Adds a node under another, and returns its index.
    pub fn child(&mut self, parent: usize, node: Value) -> usize {
        let child = self.add("nodes", node);
        let children = &mut self.json["nodes"][parent]["children"];
        let mut list = children.as_array().cloned().unwrap_or_default();
        list.push(json!(child));
        *children = json!(list);
        child
    }

    /// Adds a skin, given each joint's node and where that was when the mesh was bound to it.
    pub fn skin(&mut self, joints: &[(usize, Mat4)]) -> usize {
        let nodes: Vec<usize> = joints.iter().map(|(node, _)| *node).collect();
        let inverses: Vec<Mat4> = joints.iter().map(|(_, bound)| bound.inverse()).collect();
        let inverses = self.array(&inverses, "MAT4", F32);
        self.add("skins", json!({"joints": nodes, "inverseBindMatrices": inverses}))
    }

    /// Adds a clip that moves some nodes through the same places. It has a key for each second.
    pub fn slide(&mut self, name: &str, nodes: &[usize], places: &[Vec3]) -> &mut Value {
        let times: Vec<f32> = (0..places.len()).map(|key| key as f32).collect();
        let input = self.array(&times, "SCALAR", F32);
        let output = self.array(places, "VEC3", F32);
        let channel = |node| json!({"sampler": 0, "target": {"node": node, "path": "translation"}});
        let channels: Vec<Value> = nodes.iter().map(channel).collect();

        let samplers = json!([{"input": input, "output": output}]);
        let index = self
            .add("animations", json!({"name": name, "samplers": samplers, "channels": channels}));
        &mut self.json["animations"][index]
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut json = self.json.clone();
        json["buffers"] = json!([{"byteLength": self.bytes.len()}]);
        let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
        let json = json.to_string().into_bytes().into();
        gltf::Glb { header, json, bin: Some(self.bytes.clone().into()) }.to_vec().unwrap()
    }

    /// Writes a file into the model's folder.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    pub fn open(&self, name: &str) -> Result<Model, String> {
        let path = self.folder.path().join(name);
        Model::load(&Location::on_disk(path.to_str().unwrap())).map_err(|fault| fault.to_string())
    }

    #[track_caller]
    pub fn load(&self) -> Model {
        self.write("model.glb", self.glb());
        self.open("model.glb").unwrap()
    }

    /// The fault must name the model's file, and have all these words in it.
    #[track_caller]
    pub fn assert_refused(&self, words: &[&str]) {
        self.write("model.glb", self.glb());
        let Err(fault) = self.open("model.glb") else { panic!("it was not refused: {words:?}") };
        for expected in words.iter().chain(&["model.glb"]) {
            assert!(fault.contains(expected), "`{expected}` is not in: {fault}");
        }
    }
}
