//! The figures' shaders, on a model that is made for measuring.

use super::outpost::mission;
use super::{Studio, on_every_gl};
use glam::{Vec3, vec3};
use serde_json::{Value, json};

on_every_gl!(the_diffuse_light_is_the_harmonics, the_highlight_moves_with_the_camera);

const TO_SUN: Vec3 = vec3(-0.3, 0.4, 0.866);
const SUN_STRENGTH: f32 = 0.6;

/// The size of the board, in metres.
const WIDTH: f32 = 2.4;
const HEIGHT: f32 = 1.8;
/// This row of the picture goes through the board, above the covers.
const BOARD_ROW: usize = 230;

/// The covers that the soldier, and so the camera, may stand at.
const LEFT_COVER: usize = 0;
const MIDDLE_COVER: usize = 1;
const RIGHT_COVER: usize = 2;

/// These are glTF's codes for the types of numbers.
const FLOAT: u32 = 5126;
const BYTE: u32 = 5121;

/// Returns a `.glb` of a white board that faces +z, in upright stripes that each have one normal.
fn board(stripe_normals: &[Vec3], roughness: f32) -> Vec<u8> {
    let edge = |stripe: usize| WIDTH * stripe as f32 / stripe_normals.len() as f32 - WIDTH / 2.0;

    let mut positions = Vec::new();
    let mut normals = Vec::new();
    for (stripe, &normal) in stripe_normals.iter().enumerate() {
        let left = edge(stripe);
        let right = edge(stripe + 1);
        positions.extend([vec3(left, 0.0, 0.0), vec3(right, 0.0, 0.0), vec3(right, HEIGHT, 0.0)]);
        positions.extend([vec3(left, 0.0, 0.0), vec3(right, HEIGHT, 0.0), vec3(left, HEIGHT, 0.0)]);
        normals.extend([normal; 6]);
    }

    // Every vertex follows joint 0 alone.
    let count = positions.len();
    let mut buffer: Vec<u8> = Vec::new();
    buffer.extend(bytemuck::cast_slice::<Vec3, u8>(&positions));
    buffer.extend(bytemuck::cast_slice::<Vec3, u8>(&normals));
    buffer.extend([0, 0, 0, 0].repeat(count));
    buffer.extend([255, 0, 0, 0].repeat(count));

    let json = describe_board(count, buffer.len(), roughness).to_string().into_bytes();
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    gltf::Glb { header, json: json.into(), bin: Some(buffer.into()) }.to_vec().unwrap()
}

/// Returns the JSON part of the board's file, for so many vertices in a buffer of so many bytes.
fn describe_board(count: usize, bytes: usize, roughness: f32) -> Value {
    let accessor = |bytes_before: usize, kind: &str, component: u32| {
        json!({
            "bufferView": 0, "byteOffset": bytes_before * count, "count": count,
            "type": kind, "componentType": component,
        })
    };
    let mut positions = accessor(0, "VEC3", FLOAT);
    positions["min"] = json!([-WIDTH / 2.0, 0, 0]);
    positions["max"] = json!([WIDTH / 2.0, HEIGHT, 0]);
    let normals = accessor(12, "VEC3", FLOAT);
    let joints = accessor(24, "VEC4", BYTE);
    let weights = accessor(28, "VEC4", BYTE);

    let attributes = json!({"POSITION": 0, "NORMAL": 1, "JOINTS_0": 2, "WEIGHTS_0": 3});
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "board"}, {"mesh": 0, "skin": 0}],
        "skins": [{"joints": [0]}],
        "meshes": [{"primitives": [{"material": 0, "attributes": attributes}]}],
        "materials": [{"pbrMetallicRoughness": {"roughnessFactor": roughness}}],
        "accessors": [positions, normals, joints, weights],
        "bufferViews": [{"buffer": 0, "byteLength": bytes}],
        "buffers": [{"byteLength": bytes}],
    })
}

/// Shows a board under a white sun and no other light, seen from a cover. Returns a row of the
/// picture through it, in greys from 0 to 255.
fn row_through(studio: &Studio, board: Vec<u8>, cover: usize) -> Vec<f32> {
    studio.desktop.write("board.glb", board);

    let mut level = mission(&[[0.0, -6.0]]);
    level["models"] = json!({"heavy": "board.glb"});
    level["fights"][0]["covers"] = json!([[-6, 0], [0, 0], [6, 0]]);
    level["arena"]["sun"]["toward"] = json!(TO_SUN);
    level["arena"]["sun"]["strength"] = json!(SUN_STRENGTH);
    level["arena"]["sky"]["strength"] = json!(0);
    level["arena"]["ground"]["color"] = json!("#000000");

    let inputs = json!([[0, {"roll": cover}]]);
    let replay =
        json!({"format": 1, "game": "outpost", "level": level, "ticks": 99, "inputs": inputs});
    let picture = studio.shoot_file(&replay, "--tick 80 --off hud,particles");
    (0..picture.width)
        .map(|x| picture.brightness(picture.index(x, BOARD_ROW)) as f32 / 3.0)
        .collect()
}

fn the_diffuse_light_is_the_harmonics(studio: &Studio) {
    let normals = [
        vec3(0.0, 0.0, 1.0),
        vec3(1.0, 0.0, 0.0),
        vec3(0.0, 1.0, 0.0),
        vec3(-1.0, 1.0, 0.0),
        vec3(0.0, -1.0, 2.0),
        vec3(-1.0, 0.0, 1.0),
        vec3(1.0, 2.0, 3.0),
        vec3(0.3, -0.4, -0.9),
    ]
    .map(Vec3::normalize);
    let row = row_through(studio, board(&normals, 1.0), MIDDLE_COVER);

    // A stripe is a long run of one grey, and all else is black.
    let mut stripes = Vec::new();
    for run in row.chunk_by(|grey, next| grey == next) {
        if run.len() > 12 && run[0] > 0.0 {
            stripes.push(run[0]);
        }
    }
    assert_eq!(stripes.len(), normals.len(), "{stripes:?}");

    for (grey, normal) in stripes.into_iter().zip(normals) {
        // This is what nine terms make of one light. `Harmonic`'s own tests hold the CPU to it.
        let cosine = normal.dot(TO_SUN);
        let share = 0.25 + 0.5 * cosine + 5.0 / 32.0 * (3.0 * cosine * cosine - 1.0);
        let expected = SUN_STRENGTH * share;

        // The screen shows the square root of the light.
        let found = (grey / 255.0).powi(2);
        assert!((found - expected).abs() < 0.012, "{found} is not {expected} on {normal}");
    }
}

/// Returns where the highlight is on a curved board, from 0 at its left to 1 at its right.
fn place_of_highlight(studio: &Studio, cover: usize) -> f32 {
    let normals: Vec<Vec3> =
        (-20..=20).map(|step| vec3(step as f32 * 0.04, 0.25, 1.0).normalize()).collect();
    let glossy = row_through(studio, board(&normals, 0.5), cover);
    let matte = row_through(studio, board(&normals, 1.0), cover);

    // The highlight is what gloss adds. Only the board is brighter than 60.
    let mut shines = Vec::new();
    for (glossy, matte) in glossy.into_iter().zip(matte) {
        if matte > 60.0 {
            shines.push(glossy - matte);
        }
    }
    assert!(shines.iter().any(|&shine| shine > 10.0), "there is no highlight");

    let total: f32 = shines.iter().sum();
    let weighted: f32 = shines.iter().enumerate().map(|(x, shine)| x as f32 * shine).sum();
    weighted / total / shines.len() as f32
}

fn the_highlight_moves_with_the_camera(studio: &Studio) {
    let from_left = place_of_highlight(studio, LEFT_COVER);
    let from_right = place_of_highlight(studio, RIGHT_COVER);
    assert!(from_right - from_left > 0.05, "it is at {from_left}, and then at {from_right}");
}
