//! The figures' shaders, on a model that is made for measuring.

use super::{Picture, Studio, on_every_gl, outpost::mission};
use glam::{Vec3, vec3};
use serde_json::json;

on_every_gl!(the_diffuse_light_is_the_harmonics, the_highlight_moves_with_the_camera);

const TO_SUN: Vec3 = vec3(-0.3, 0.4, 0.866);

/// A white board that faces +z, in upright stripes that each have one of `normals`.
fn board(normals: &[Vec3], roughness: f32) -> Vec<u8> {
    let corners = [(0, 0.0), (1, 0.0), (1, 1.8), (0, 0.0), (1, 1.8), (0, 1.8)];
    let x = |edge: usize| 2.4 * edge as f32 / normals.len() as f32 - 1.2;
    let stripes = 0..normals.len();
    let places: Vec<Vec3> =
        stripes.flat_map(|i| corners.map(|(side, y)| vec3(x(i + side), y, 0.0))).collect();
    let normals: Vec<Vec3> = normals.iter().flat_map(|&normal| [normal; 6]).collect();
    let (count, joints, weights) =
        (places.len(), vec![0; 4 * places.len()], [255, 0, 0, 0].repeat(places.len()));
    let data =
        [bytemuck::cast_slice(&places), bytemuck::cast_slice(&normals), &joints[..], &weights]
            .concat();
    let accessor = |offset: usize, kind: &str, component: u32| json!({"bufferView": 0, "byteOffset": offset * count, "count": count, "type": kind, "componentType": component});
    let mut accessors =
        [(0, "VEC3", 5126), (12, "VEC3", 5126), (24, "VEC4", 5121), (28, "VEC4", 5121)]
            .map(|(offset, kind, component)| accessor(offset, kind, component));
    (accessors[0]["min"], accessors[0]["max"]) = (json!([-1.2, 0, 0]), json!([1.2, 1.8, 0]));
    let file = json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "board"}, {"mesh": 0, "skin": 0}],
        "skins": [{"joints": [0]}],
        "meshes": [{"primitives": [{"material": 0, "attributes": {"POSITION": 0, "NORMAL": 1, "JOINTS_0": 2, "WEIGHTS_0": 3}}]}],
        "materials": [{"pbrMetallicRoughness": {"roughnessFactor": roughness}}],
        "accessors": accessors,
        "bufferViews": [{"buffer": 0, "byteLength": data.len()}],
        "buffers": [{"byteLength": data.len()}],
    });
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    gltf::Glb { header, json: file.to_string().into_bytes().into(), bin: Some(data.into()) }
        .to_vec()
        .unwrap()
}

/// The board under a white sun and no other light, with the soldier at one of three covers.
fn shoot(studio: &Studio, board: Vec<u8>, cover: usize) -> Picture {
    studio.desktop.write("board.glb", board);
    let mut level = mission(&[[0.0, -6.0]], json!([]));
    level["models"] = json!({"heavy": "board.glb"});
    level["fights"][0]["covers"] = json!([[-6, 0], [0, 0], [6, 0]]);
    let arena = &mut level["arena"];
    (arena["sun"]["toward"], arena["sun"]["strength"]) = (json!(TO_SUN), json!(0.6));
    (arena["sky"]["strength"], arena["ground"]["color"]) = (json!(0), json!("#000000"));
    let replay = json!({"format": 1, "game": "outpost", "level": level, "ticks": 99, "inputs": [[0, {"roll": cover}]]});
    studio.shoot_file(&replay, "--tick 80 --off hud,particles")
}

/// A row of pixels through the board, above the covers.
fn row(picture: &Picture) -> Vec<f32> {
    (0..picture.width).map(|x| picture.brightness(230 * picture.width + x) as f32 / 3.0).collect()
}

fn the_diffuse_light_is_the_harmonics(studio: &Studio) {
    let normals = [
        [0., 0., 1.],
        [1., 0., 0.],
        [0., 1., 0.],
        [-1., 1., 0.],
        [0., -1., 2.],
        [-1., 0., 1.],
        [1., 2., 3.],
        [0.3, -0.4, -0.9],
    ]
    .map(|normal| Vec3::from(normal).normalize());
    let row = row(&shoot(studio, board(&normals, 1.0), 1));
    let stripes: Vec<f32> = row
        .chunk_by(|a, b| a == b)
        .filter(|run| run.len() > 12 && run[0] > 0.0)
        .map(|run| run[0])
        .collect();
    assert_eq!(stripes.len(), normals.len(), "{stripes:?}");
    for (found, normal) in stripes.into_iter().zip(normals) {
        // What nine terms make of a single light, which `Harmonic`'s own tests hold the CPU to.
        let cosine = normal.dot(TO_SUN);
        let light = 0.6 * (0.25 + 0.5 * cosine + 5.0 / 32.0 * (3.0 * cosine * cosine - 1.0));
        assert!(
            ((found / 255.0).powi(2) - light).abs() < 0.012,
            "{found} is not {light} on {normal}"
        );
    }
}

fn the_highlight_moves_with_the_camera(studio: &Studio) {
    let fan: Vec<Vec3> =
        (-20..=20).map(|step| vec3(step as f32 * 0.04, 0.25, 1.0).normalize()).collect();
    let [left, right] = [0, 2].map(|cover| {
        let [glossy, matte] =
            [0.5, 1.0].map(|roughness| row(&shoot(studio, board(&fan, roughness), cover)));
        let on_board = glossy.iter().zip(matte).filter(|(_, matte)| *matte > 60.0);
        let shine: Vec<f32> = on_board.map(|(glossy, matte)| glossy - matte).collect();
        assert!(shine.iter().any(|&shine| shine > 10.0));
        let moment: f32 = shine.iter().zip(0_u16..).map(|(shine, x)| shine * f32::from(x)).sum();
        moment / shine.iter().sum::<f32>() / shine.len() as f32
    });
    assert!(right - left > 0.05, "it is {left} of the way across, and then {right}");
}
