//! Skins, rigid parts, and more joints than a shader holds.

use super::builder::{Builder, TRIANGLE};
use super::{assert_near, assert_noted, corners};
use crate::kit::gfx::model::{Model, PERSON_BOX};
use crate::kit::gfx::skeleton::MAX_JOINTS;
use glam::{Mat4, Quat, Vec3, vec3};
use serde_json::json;

fn at(x: f32, y: f32, z: f32) -> Mat4 {
    Mat4::from_translation(vec3(x, y, z))
}

fn joint_names(model: &Model) -> Vec<&str> {
    let nodes = &model.skeleton.nodes;
    model.skeleton.joints.iter().map(|joint| nodes[joint.node].name.as_str()).collect()
}

#[test]
fn skins_that_are_measured_differently_share_their_joints() {
    let mut file = Builder::new();
    let hips = file.add("nodes", json!({"name": "hips", "translation": [0, 1, 0]}));
    let head = file.child(hips, json!({"name": "head", "translation": [0, 1, 0]}));
    let hat = file.child(head, json!({"name": "hat", "translation": [0, 1, 0]}));
    let body = file.skin(&[(hips, at(0.0, 1.0, 0.0)), (head, at(0.0, 2.0, 0.0))]);
    // The second skin is in tenths, and lists its joints in another order.
    let tenths = Mat4::from_scale(Vec3::splat(10.0));
    let top = file.skin(&[(hat, tenths * at(0.0, 3.0, 0.0)), (head, tenths * at(0.0, 2.0, 0.0))]);
    file.skinned(TRIANGLE, body, &[0, 1]);
    file.skinned(TRIANGLE.map(|corner| corner * 10.0), top, &[0, 1]);
    file.slide("tip", &[hat], &[Vec3::Y, vec3(4.0, 1.0, 0.0)]);

    let model = file.load();
    assert_eq!(joint_names(&model), ["hips", "head", "hat"]);
    let moved = corners(&model, Some(("tip", 0.5)));
    assert_near(moved[1], Vec3::X);
    assert_near(moved[4], Vec3::X * 2.0);
    assert_eq!(model.notes, [""; 0]);
}

#[test]
fn rigid_parts_follow_their_nodes_with_no_skin() {
    let mut file = Builder::with_triangle();
    let arm = file.child(0, json!({"mesh": 0, "translation": [0, 2, 0], "scale": [3, 1, 1]}));
    file.slide("wave", &[arm], &[Vec3::Y * 2.0, Vec3::Y * 4.0]);

    let model = file.load();
    assert!(!model.is_prop);
    let moved = corners(&model, Some(("wave", 0.5)));
    assert_near(moved[1], Vec3::X);
    assert_near(moved[4], vec3(3.0, 3.0, 0.0));
}

#[test]
fn a_part_that_is_parented_to_a_bone_moves_with_it() {
    let mut file = Builder::new();
    let hand = file.add("nodes", json!({"name": "hand", "translation": [1, 1, 0]}));
    let skin = file.skin(&[(hand, at(1.0, 1.0, 0.0))]);
    file.skinned(TRIANGLE, skin, &[0]);
    let sword = file.triangle(TRIANGLE);
    file.child(hand, json!({"name": "sword", "mesh": sword, "translation": [0, 0, 5]}));
    file.slide("lift", &[hand], &[vec3(1.0, 1.0, 0.0), vec3(1.0, 3.0, 0.0)]);

    let moved = corners(&file.load(), Some(("lift", 1.0)));
    assert_near(moved[0], vec3(0.0, 2.0, 0.0));
    assert_near(moved[3], vec3(1.0, 3.0, 5.0));
}

/// Makes a chain of 20 large bones, each with a finger of 5 small ones. One clip moves them all.
fn many_fingered() -> Builder {
    let mut file = Builder::new();
    let mut parent = file.add("nodes", json!({"name": "root"}));
    let mut joints = Vec::new();
    let mut triangles = Vec::new();
    for bone in 0..20 {
        parent = file.child(parent, json!({"name": format!("bone{bone}"), "translation": Vec3::Y}));
        let mut tip = parent;
        for knuckle in 0..6 {
            if knuckle > 0 {
                tip = file.child(tip, json!({"name": "finger", "translation": Vec3::X}));
            }
            let place = vec3(knuckle as f32, bone as f32 + 1.0, 0.0);
            let size = if knuckle == 0 { 1.0 } else { 0.05 };
            joints.push((tip, Mat4::from_translation(place)));
            triangles.push(TRIANGLE.map(|corner| place + corner * size));
        }
    }
    let skin = file.skin(&joints);
    for (joint, triangle) in triangles.into_iter().enumerate() {
        file.skinned(triangle, skin, &[joint as u16]);
    }
    let nodes: Vec<usize> = joints.iter().map(|(node, _)| *node).collect();
    file.slide("all", &nodes, &[Vec3::Z]);
    file.slide("last", &[parent], &[vec3(0.0, 1.0, 7.0)]);
    file
}

#[test]
fn fingers_fold_into_their_parents_and_stay_where_they_were() {
    let model = many_fingered().load();
    let names = joint_names(&model);
    assert_eq!(names.len(), MAX_JOINTS);
    assert_eq!(names.iter().filter(|name| name.starts_with("bone")).count(), 20);
    assert_noted(&model, "the 88 least move with their parents: finger");

    let at_rest = corners(&model, None);
    for (index, triangle) in at_rest.chunks(3).enumerate() {
        assert_near(triangle[0], vec3((index % 6) as f32, (index / 6 + 1) as f32, 0.0));
    }
    let moved = corners(&model, Some(("last", 0.0)));
    assert_near(moved[3 * 119], vec3(5.0, 20.0, 7.0));
}

#[test]
fn large_joints_are_kept_for_the_clips_of_other_files() {
    let mut file = many_fingered();
    file.write("more.glb", file.glb());
    file.write("model.clips.json", r#"{"files": ["more.glb"]}"#);
    // The model's own clip moves only fingers.
    file.json["animations"] = json!([]);
    let fingers: Vec<usize> = (1..=120).filter(|node| node % 6 != 1).collect();
    file.slide("wiggle", &fingers, &[Vec3::Z]);

    let model = file.load();
    assert_eq!(joint_names(&model).iter().filter(|name| name.starts_with("bone")).count(), 20);
}

#[test]
fn joints_that_move_no_vertex_do_not_count() {
    let mut file = Builder::new();
    let root = file.add("nodes", json!({"name": "root"}));
    let mut joints = Vec::new();
    for index in 0..300 {
        joints.push((file.child(root, json!({"name": format!("j{index}")})), Mat4::IDENTITY));
    }
    let skin = file.skin(&joints);
    file.skinned(TRIANGLE, skin, &[299]);

    let model = file.load();
    assert_eq!(joint_names(&model), ["j299"]);
    assert_eq!(model.notes, [""; 0]);
}

#[test]
fn parts_that_never_move_are_folded_first_however_large_they_are() {
    let mut file = Builder::with_triangle();
    for index in 0..100 {
        file.add("nodes", json!({"mesh": 0, "translation": [index, 0, 0], "scale": [9, 9, 9]}));
    }
    assert!(file.load().is_prop);
    file.slide("spin", &[0], &[Vec3::ZERO, Vec3::Z]);

    let model = file.load();
    assert!(model.skeleton.joints.len() <= MAX_JOINTS);
    assert_eq!(model.notes, [""; 0]);
    let moved = corners(&model, Some(("spin", 1.0)));
    assert_near(moved[0], Vec3::Z);
    for index in 0..100 {
        assert_near(moved[3 * index + 4], Vec3::X * (index + 9) as f32);
    }
}

#[test]
fn a_mirrored_part_still_faces_outward() {
    let mut file = Builder::with_triangle();
    file.json["nodes"][0]["scale"] = json!([-1, 1, 1]);
    let model = file.load();
    let [a, b, c] = corners(&model, None)[..] else { panic!() };
    assert_near((b - a).cross(c - a), Vec3::Z);
    assert_near(model.geometry().vertices[0].normal, Vec3::Z);
}

#[test]
fn a_part_that_starts_at_no_size_can_grow() {
    let mut file = Builder::with_triangle();
    file.json["nodes"][0]["scale"] = json!([0, 0, 0]);
    file.slide("grow", &[0], &[Vec3::ZERO, Vec3::ONE])["channels"][0]["target"]["path"] =
        json!("scale");
    assert_near(corners(&file.load(), Some(("grow", 1.0)))[1], Vec3::X);
}

#[test]
fn mixamos_figure_is_upright_and_life_size_and_runs_on_the_spot() {
    // Blender leaves its armature in centimetres, and lying down.
    let mut file = Builder::new();
    let turn = Quat::from_rotation_x(std::f32::consts::FRAC_PI_2);
    let scale = Vec3::splat(0.01);
    let armature = file.add("nodes", json!({"name": "Armature", "rotation": turn, "scale": scale}));
    let hips = file.child(armature, json!({"name": "mixamorig:Hips", "translation": [0, 0, -100]}));
    let skin = file.skin(&[(hips, Mat4::from_scale_rotation_translation(scale, turn, Vec3::Y))]);
    file.skinned(TRIANGLE.map(|corner| corner * 1.8), skin, &[0]);
    let strides = [vec3(0.0, 0.0, -100.0), vec3(0.0, 150.0, -110.0), vec3(0.0, 300.0, -100.0)];
    file.slide("Armature|mixamo.com|Layer0", &[hips], &strides);

    file.write("Fast Run.glb", file.glb());
    let model = file.open("Fast Run.glb").unwrap();
    let run = model.clip_for("run").unwrap();
    assert_near(corners(&model, Some((&run.name, 1.0)))[2], Vec3::Y * 1.9);
    assert_near(model.fitting(PERSON_BOX).unwrap().transform_point3(Vec3::ONE), Vec3::ONE);
    assert_noted(&model, "on the spot");
}

#[test]
fn a_model_of_any_size_or_place_is_fitted_to_stand_on_the_origin() {
    for (size, place) in [(0.01, Vec3::ZERO), (500.0, vec3(9000.0, -250.0, 0.0))] {
        let mut file = Builder::with_triangle();
        file.json["nodes"][0]["scale"] = json!(Vec3::splat(size));
        file.json["nodes"][0]["translation"] = json!(place);
        let model = file.load();

        let fitting = model.fitting(PERSON_BOX).unwrap();
        let fitted: Vec<Vec3> =
            corners(&model, None).iter().map(|&corner| fitting.transform_point3(corner)).collect();
        assert_near(fitted[2] - fitted[0], Vec3::Y * PERSON_BOX.y);
        assert!(fitted[0].y.abs() < 1e-3 && fitted[0].x.abs() < 1.0, "{fitted:?}");
    }
}

#[test]
fn a_third_heavy_joint_is_noted_and_one_that_is_missing_is_refused() {
    let mut file = Builder::new();
    let joints = [0, 1, 2].map(|_| (file.add("nodes", json!({})), Mat4::IDENTITY));
    let skin = file.skin(&joints);
    file.skinned(TRIANGLE, skin, &[0, 1, 2]);
    assert_noted(&file.load(), "two heaviest");

    file.skinned(TRIANGLE, skin, &[3]);
    file.assert_refused(&["a joint that its skin lacks"]);
}
