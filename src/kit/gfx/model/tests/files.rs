//! Where a model keeps its buffers and its textures, and the files that cannot be read.

use super::builder::{Builder, F32, TRIANGLE};
use super::corners;
use crate::kit::gfx::Picture;
use crate::kit::gfx::model::{Location, Model};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use glam::{Vec2, uvec2, vec2};
use serde_json::{Value, json};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const LFS_POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";

/// Returns a picture that is red on the left, and blue on the right.
fn png() -> Vec<u8> {
    Picture { size: uvec2(2, 1), pixels: vec![RED, BLUE] }.encode(&[]).unwrap()
}

/// Makes a triangle whose corners are all in the left half of this image.
fn textured(image: Value) -> Builder {
    let mut file = Builder::with_triangle();
    let uvs = file.array(&[vec2(0.25, 0.5); 3], "VEC2", F32);
    file.primitive(0)["attributes"]["TEXCOORD_0"] = json!(uvs);
    file.primitive(0)["material"] = json!(0);
    file.add("images", image);
    file.add("textures", json!({"source": 0}));
    file.add("materials", json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}));
    file
}

#[track_caller]
fn assert_has_the_png(model: &Model) {
    assert_eq!(model.images[0].picture.pixels, [RED, BLUE]);
    assert_eq!(model.geometry().vertices[0].color, RED);
}

#[test]
fn a_texture_may_be_inside_the_file_or_spelled_out_in_it() {
    let mut file = textured(json!({"mimeType": "image/png"}));
    file.json["images"][0]["bufferView"] = json!(file.view(&png()));
    assert_has_the_png(&file.load());

    let uri = format!("data:image/png;base64,{}", STANDARD.encode(png()));
    assert_has_the_png(&textured(json!({"uri": uri})).load());
}

#[test]
fn a_texture_beside_the_file_is_found_however_its_name_is_written() {
    let cases = [
        ("Textures/colormap.png", "Textures/colormap.png"),
        ("my%20m%C3%A4p.png", "my mäp.png"),
        ("my map.png", "my map.png"),
        ("100%25.png", "100%25.png"),
        (".\\Textures\\map.png", "Textures/map.png"),
        ("C:\\Users\\maker\\map.png", "map.png"),
    ];
    for (uri, name) in cases {
        let file = textured(json!({"uri": uri}));
        file.assert_refused(&["missing", ".png"]);
        file.write(name, png());
        assert_has_the_png(&file.load());
    }
}

#[test]
fn a_jpeg_of_any_size_becomes_a_texture_that_can_repeat() {
    let mut jpeg = Vec::new();
    let encoder = jpeg_encoder::Encoder::new(&mut jpeg, 95);
    encoder.encode(&[200; 300 * 20], 300, 20, jpeg_encoder::ColorType::Luma).unwrap();
    let file = textured(json!({"uri": "skin.jpg"}));
    file.write("skin.jpg", jpeg);

    let model = file.load();
    assert_eq!(model.images[0].picture.size, uvec2(512, 256));
    assert_eq!(model.geometry().vertices[0].color, [200, 200, 200, 255]);
}

#[test]
fn a_textures_transform_moves_its_coordinates() {
    let cases = [
        (json!({"texCoord": 0}), vec2(0.25, 0.5)),
        (json!({"offset": [0.25, 0], "scale": [2, -1]}), vec2(0.75, -0.5)),
        (json!({"rotation": std::f32::consts::FRAC_PI_2}), vec2(0.5, -0.25)),
        (json!({"texCoord": 1}), Vec2::ONE),
    ];
    for (transform, uv) in cases {
        let mut file = textured(json!({"uri": "map.png"}));
        file.write("map.png", png());
        let second_set = file.array(&[Vec2::ONE; 3], "VEC2", F32);
        file.primitive(0)["attributes"]["TEXCOORD_1"] = json!(second_set);
        let used = &mut file.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"];
        used["extensions"] = json!({"KHR_texture_transform": transform});
        assert!(file.load().geometry().vertices[0].uv.abs_diff_eq(uv, 1e-5), "{transform}");
    }
}

#[test]
fn a_gltf_has_its_buffer_beside_it_or_spelled_out() {
    let mut file = Builder::with_triangle();
    file.write("my model.bin", &file.bytes);
    let spelled = format!("data:application/octet-stream;base64,{}", STANDARD.encode(&file.bytes));
    for uri in ["my%20model.bin", &spelled] {
        file.json["buffers"] = json!([{"uri": uri}]);
        file.write("model.gltf", format!("\u{feff}{:#}", file.json));
        assert_eq!(corners(&file.open("model.gltf").unwrap(), None), TRIANGLE);
    }

    file.json["buffers"] = json!([{"uri": "model.bin"}]);
    file.write("model.gltf", file.json.to_string());
    assert!(file.open("model.gltf").err().unwrap().contains("model.bin, which is missing"));
    file.write("model.bin", LFS_POINTER);
    assert!(file.open("model.gltf").err().unwrap().contains("model.bin: this is a Git LFS"));
}

#[test]
fn what_is_not_supported_is_named_with_what_to_do() {
    let extensions = [
        ("KHR_draco_mesh_compression", "Draco"),
        ("EXT_meshopt_compression", "meshopt"),
        ("KHR_texture_basisu", "KTX2"),
        ("EXT_texture_webp", "WebP"),
        ("ACME_new_thing", "ACME_new_thing"),
    ];
    for (extension, called) in extensions {
        let mut file = Builder::with_triangle();
        file.json["extensionsRequired"] = json!([extension]);
        file.assert_refused(&[called, "Export it again"]);
    }

    let file = textured(json!({"uri": "map.png"}));
    file.write("map.png", LFS_POINTER);
    file.assert_refused(&["map.png", "git lfs pull"]);

    let whole = Builder::with_triangle().glb();
    let wrong_files: [(&[u8], &str); 7] = [
        (LFS_POINTER.as_bytes(), "git lfs pull"),
        (b"Kaydara FBX Binary  \0", "FBX"),
        (b"# Blender OBJ\nv 0 0 0", "export it as glTF"),
        (b"{\"format\": 1}", "not glTF"),
        (b"\n<!DOCTYPE html>", "web page"),
        (b"", "empty"),
        (&whole[..whole.len() - 9], "cut short"),
    ];
    for (bytes, words) in wrong_files {
        file.write("wrong.glb", bytes);
        let fault = file.open("wrong.glb").err().unwrap();
        assert!(fault.contains("wrong.glb") && fault.contains(words), "{fault}");
    }
}

#[test]
fn a_model_that_is_built_in_names_only_what_is_built_in() {
    let model = Location::built_in("assets/game/hero.glb");
    assert!(model.fetch("../icon.png").is_ok());
    // The tests run in the folder that has this file.
    assert!(model.fetch("../../Cargo.toml").is_err());
}
