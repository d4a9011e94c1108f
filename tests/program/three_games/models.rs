//! Models, pictures and sounds that people bring: what `check` says of them, how they are drawn,
//! and what a replay keeps of their paths.

use super::pictures::{Gl, Picture, Studio};
use crate::harness::{Sandbox, assert_contains, repository_bytes, shipped_level};
use serde_json::{Value, json};

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];

/// Writes `art/flag.gltf` with its files. It is an upright square that is cut into `strips`, and
/// has a clip in which it jumps. Its texture is a JPEG that is red, with a green middle that no
/// vertex of a single strip touches.
fn write_flag(sandbox: &Sandbox, strips: usize) {
    let mut numbers: Vec<f32> = vec![0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 60.0, 0.0];
    for strip in 0..strips {
        let [left, right] = [strip, strip + 1].map(|edge| edge as f32 / strips as f32);
        for [u, v] in [[left, 0.], [right, 0.], [right, 1.], [left, 0.], [right, 1.], [left, 1.]] {
            numbers.extend([100.0 * u - 50.0, 100.0 * v, 0.0, u, v]);
        }
    }
    sandbox.write("art/flag data.bin", bytemuck::cast_slice::<f32, u8>(&numbers));

    let is_middle =
        |index: usize| (16..48).contains(&(index % 64)) && (16..48).contains(&(index / 64));
    let pixels = (0..64 * 64).flat_map(|index| if is_middle(index) { GREEN } else { RED });
    let mut jpeg = Vec::new();
    let encoder = jpeg_encoder::Encoder::new(&mut jpeg, 95);
    encoder.encode(&pixels.collect::<Vec<u8>>(), 64, 64, jpeg_encoder::ColorType::Rgb).unwrap();
    sandbox.write("art/flag.jpg", jpeg);

    let accessor = |view: usize, offset: usize, count: usize, shape: &str| {
        json!({"bufferView": view, "byteOffset": offset, "count": count, "type": shape,
            "componentType": 5126})
    };
    let jump = json!({
        "name": "Flag_Jump",
        "samplers": [{"input": 0, "output": 1}],
        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}],
    });
    let paint = json!({"baseColorTexture": {"index": 0}});
    let gltf = json!({
        "asset": {"version": "2.0"},
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 2, "TEXCOORD_0": 3}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": paint, "doubleSided": true}],
        "textures": [{"source": 0}],
        "images": [{"uri": "flag.jpg"}],
        "animations": [jump],
        "accessors": [
            accessor(0, 0, 2, "SCALAR"), accessor(0, 8, 2, "VEC3"),
            accessor(1, 0, 6 * strips, "VEC3"), accessor(1, 12, 6 * strips, "VEC2"),
        ],
        "bufferViews": [
            {"buffer": 0, "byteLength": 32},
            {"buffer": 0, "byteOffset": 32, "byteLength": 120 * strips, "byteStride": 20},
        ],
        "buffers": [{"uri": "flag%20data.bin"}],
    });
    sandbox.write("art/flag.gltf", gltf.to_string());
}

fn mission_with_soldier(model: &str) -> Value {
    let mut mission = shipped_level("outpost/first-light");
    mission["soldier_model"] = json!(model);
    mission
}

/// Counts the pixels in which one of red, green and blue is far brighter than the others.
fn count_of(picture: &Picture, channel: usize) -> usize {
    let is_pure = |pixel: &&[u8; 3]| {
        let sum: u32 = pixel.iter().copied().map(u32::from).sum();
        pixel[channel] > 40 && 5 * u32::from(pixel[channel]) > 4 * sum
    };
    picture.pixels.iter().filter(is_pure).count()
}

#[test]
fn check_gives_each_file_an_entry_among_the_levels() {
    let sandbox = Sandbox::new();
    write_flag(&sandbox, 1);
    sandbox.write("art/flag.clips.json", r#"{"states": {"roll": "Flag_Jump"}}"#);
    sandbox.write("tree.GLB", repository_bytes("scripts/starter/3d/assets/starter/tree.glb"));

    let checked = sandbox.run("check art/flag.gltf art/flag.jpg tree.GLB beams/thin-ice --json");
    let report: Value = serde_json::from_str(&checked.succeeded().out).unwrap();
    let [flag, picture, tree, level] = &report["levels"].as_array().unwrap()[..] else { panic!() };
    assert_eq!([&flag["triangles"], &flag["joints"]], [2, 1]);
    assert_eq!(flag["states"]["roll"], "Flag_Jump");
    assert_eq!(flag["states"].get("die"), Some(&Value::Null));
    assert_eq!(picture["size"], json!([64, 64]));
    assert_eq!(tree["joints"], 0);
    assert_eq!(level["name"], "Thin Ice");

    let said = sandbox.run("check art/flag.gltf tree.GLB").succeeded().out;
    for words in ["a figure of 2 triangles, 1 joint and 1 clip", "roll: Flag_Jump", "a prop of"] {
        assert_contains(&said, words);
    }
}

#[test]
fn check_gives_a_sounds_length_and_channels() {
    let sandbox = Sandbox::new();
    let format = hound::SampleFormat::Int;
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: 8000,
        bits_per_sample: 16,
        sample_format: format,
    };
    let mut writer = hound::WavWriter::create(sandbox.path("hum.wav"), spec).unwrap();
    for _ in 0..4000 {
        writer.write_sample(100_i16).unwrap();
    }
    writer.finalize().unwrap();

    let entry = &sandbox.report("check hum.wav").value["levels"][0];
    assert_eq!(entry["seconds"], 0.25);
    assert_eq!(entry["channels"], 2);
}

#[test]
fn a_file_that_cannot_be_read_is_refused_before_a_window_opens() {
    let sandbox = Sandbox::new();
    for name in ["hero.glb", "hero.png"] {
        sandbox.write(name, "version https://git-lfs.github.com/spec/v1\n");
        sandbox.run(&format!("check {name}")).assert_refused(&[name, "git lfs pull"]);
    }
    sandbox.run("play hero.glb").assert_refused(&["hero.glb", "git lfs pull"]);
}

#[test]
fn a_replay_holds_no_path_of_its_makers_computer() {
    let sandbox = Sandbox::new();
    write_flag(&sandbox, 1);
    let full_path = sandbox.path("art/flag.gltf").display().to_string();

    let cases = [
        ("mission.json", "art/flag.gltf", "art/flag.gltf"),
        ("mission.json", &full_path, "flag.gltf"),
        ("missions/one.json", "../art/flag.gltf", "flag.gltf"),
    ];
    for (file, model, recorded) in cases {
        let mut mission = mission_with_soldier(model);
        mission["$schema"] = json!(sandbox.path("schema.json"));
        sandbox.write(file, mission.to_string());
        sandbox.run(&format!("solve {file} -o replay.json")).succeeded();

        let text = sandbox.read_text("replay.json");
        let replay: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(replay["level"]["soldier_model"], recorded);
        assert!(!text.contains("schema.json"));
        assert!(sandbox.report("replay replay.json").is("as_recorded"));
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_turntable_shows_each_pixel_of_a_texture_from_both_sides_as_its_clip_plays() {
    let studio = Studio::new(Gl::Desktop);
    write_flag(&studio.desktop, 1);
    let front = studio.shoot("art/flag.gltf --off hud");
    let [red, green] = [0, 1].map(|channel| count_of(&front, channel));
    // The green square has a quarter of the area.
    assert!(green > 5000 && (2 * green..4 * green).contains(&red), "{red} and {green}");

    let behind = studio.shoot("art/flag.gltf --off hud --tick 362");
    assert!(count_of(&behind, 1) > 5000);

    // The picture is the same when the square has more vertices than one draw call can take.
    write_flag(&studio.desktop, 12_000);
    let fine = studio.shoot("art/flag.gltf --off hud");
    assert!(count_of(&fine, 1).abs_diff(green) < green / 10, "{}", count_of(&fine, 1));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_missions_figure_has_its_texture_in_play_and_in_its_replay() {
    let studio = Studio::new(Gl::Desktop);
    let desktop = &studio.desktop;
    write_flag(desktop, 1);
    desktop.write("mission.json", mission_with_soldier("art/flag.gltf").to_string());
    desktop.run("solve mission.json -o replay.json").succeeded();

    for target in ["mission.json", "replay.json", "mission.json --off probes"] {
        let picture = studio.shoot(&format!("{target} --off hud"));
        assert!(count_of(&picture, 1) > 1000, "{target}: {}", count_of(&picture, 1));
    }
}
