//! The ways in which triangles and their colours are stored.

use super::builder::{Builder, F32, I16, TRIANGLE, U8, U16, U32};
use super::{assert_near, assert_noted, corners};
use glam::{Vec3, vec3};
use serde_json::json;

#[test]
fn indices_of_each_size_give_the_same_triangle() {
    for size in [U8, U16, U32] {
        let mut file = Builder::with_triangle();
        let indices = match size {
            U8 => file.array(&[1_u8, 2, 0], "SCALAR", size),
            U16 => file.array(&[1_u16, 2, 0], "SCALAR", size),
            _ => file.array(&[1_u32, 2, 0], "SCALAR", size),
        };
        file.primitive(0)["indices"] = json!(indices);
        assert_eq!(corners(&file.load(), None), [Vec3::X, Vec3::Y, Vec3::ZERO]);
    }
}

#[test]
fn a_mesh_may_have_more_vertices_than_sixteen_bits_can_count() {
    let mut file = Builder::with_triangle();
    let positions: Vec<Vec3> = (0..70_002).map(|x| vec3(x as f32, (x % 3) as f32, 0.0)).collect();
    let indices: Vec<u32> = (0..70_002).rev().collect();
    file.primitive(0)["attributes"]["POSITION"] = json!(file.array(&positions, "VEC3", F32));
    file.primitive(0)["indices"] = json!(file.array(&indices, "SCALAR", U32));

    let mut found = corners(&file.load(), None);
    found.reverse();
    assert_eq!(found, positions);

    file.json["accessors"][2]["count"] = json!(3_000_000);
    file.assert_refused(&["1000000 triangles", "Decimate"]);
}

#[test]
fn strips_and_fans_face_one_way() {
    let square = vec3(1.0, 1.0, 0.0);
    let strip = [Vec3::ZERO, Vec3::X, Vec3::Y, square];
    let fan = [Vec3::ZERO, Vec3::X, square, Vec3::Y];
    for (mode, points) in [(5, strip), (6, fan)] {
        let mut file = Builder::with_triangle();
        file.primitive(0)["attributes"]["POSITION"] = json!(file.array(&points, "VEC3", F32));
        file.primitive(0)["mode"] = json!(mode);
        let normals: Vec<Vec3> = file.load().geometry().vertices.iter().map(|v| v.normal).collect();
        assert_eq!(normals, [Vec3::Z; 6]);
    }
}

#[test]
fn a_sparse_accessor_replaces_some_items_of_an_array_or_of_zeros() {
    let mut file = Builder::with_triangle();
    let indices = json!({"bufferView": file.view(&[2]), "componentType": U8});
    let values = json!({"bufferView": file.view(bytemuck::bytes_of(&Vec3::Z))});
    file.json["accessors"][0]["sparse"] = json!({"count": 1, "indices": indices, "values": values});
    assert_eq!(corners(&file.load(), None), [Vec3::ZERO, Vec3::X, Vec3::Z]);

    file.json["accessors"][0]["bufferView"] = json!(null);
    assert_eq!(corners(&file.load(), None), [Vec3::ZERO, Vec3::ZERO, Vec3::Z]);
}

#[test]
fn positions_may_be_small_whole_numbers_with_gaps_between_them() {
    let mut file = Builder::with_triangle();
    let padded: [[i16; 4]; 3] = [[0, 0, 0, 9], [-32_767, 0, 0, 9], [0, 32_767, 0, 9]];
    let positions = file.array(&padded, "VEC3", I16);
    file.json["bufferViews"][positions]["byteStride"] = json!(8);
    file.json["accessors"][positions]["normalized"] = json!(true);
    file.json["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
    file.primitive(0)["attributes"]["POSITION"] = json!(positions);
    assert_near(corners(&file.load(), None)[1], Vec3::NEG_X);
}

#[test]
fn colours_come_from_the_material_and_from_the_vertices() {
    let mut file = Builder::with_triangle();
    let colors = file.array(&[[65_535_u16, 0, 65_535, 65_535]; 3], "VEC4", U16);
    file.primitive(0)["attributes"]["COLOR_0"] = json!(colors);
    let older = json!({"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [1, 1, 0, 1]}});
    let newer = json!({"baseColorFactor": [1, 1, 0, 1]});
    for material in [json!({"pbrMetallicRoughness": newer}), json!({"extensions": older})] {
        file.primitive(0)["material"] = json!(file.add("materials", material));
        assert_eq!(file.load().geometry().vertices[0].color, [255, 0, 0, 255]);
    }
}

#[test]
fn all_that_is_left_out_is_named() {
    let mut file = Builder::with_triangle();
    let material = json!({
        "normalTexture": {"index": 0}, "emissiveTexture": {"index": 0},
        "emissiveFactor": [1, 1, 1], "alphaMode": "BLEND",
    });
    file.primitive(0)["material"] = json!(file.add("materials", material));
    file.primitive(0)["targets"] = json!([{"POSITION": 0}]);
    let lines = file.triangle(TRIANGLE);
    file.primitive(lines)["mode"] = json!(1);
    file.add("nodes", json!({"mesh": lines}));
    file.add("nodes", json!({"mesh": 0}));
    file.json["scenes"] = json!([{"name": "Empty"}, {"nodes": [0, 1]}, {"nodes": [2]}]);
    file.json["cameras"] = json!([{"type": "perspective"}]);
    file.json["extensionsUsed"] = json!(["KHR_lights_punctual", "KHR_texture_transform"]);
    file.slide("smile", &[0], &[Vec3::X])["channels"][0]["target"]["path"] = json!("weights");

    let model = file.load();
    let named = [
        "normal maps",
        "emissive maps",
        "see-through",
        "morph targets",
        "points and lines",
        "main scene",
        "cameras",
        "ignored: KHR_lights_punctual",
        "other changes",
    ];
    for words in named {
        assert_noted(&model, words);
    }
    assert_eq!(model.notes.len(), named.len());
    assert_eq!(model.geometry().triangles().count(), 1);
    assert_eq!(model.geometry().vertices[0].finish[1], 0, "it must not glow all over");
}

#[test]
fn a_number_that_is_none_is_refused() {
    let mut file = Builder::new();
    let mesh = file.triangle([Vec3::ZERO, Vec3::X, Vec3::NAN]);
    file.add("nodes", json!({"mesh": mesh}));
    file.assert_refused(&["accessors[0]", "not a number"]);
}
