//! Keys, the names of clips, and what stands in for a clip that is missing.

use super::builder::{Builder, F32, TRIANGLE};
use super::{assert_near, corners};
use crate::kit::gfx::model::{Model, USUAL_STATES};
use glam::{Vec3, vec3};
use serde_json::json;

fn first_corner(model: &Model, clip: &str, time: f32) -> Vec3 {
    corners(model, Some((clip, time)))[0]
}

#[test]
fn a_step_key_holds_until_the_next() {
    let mut file = Builder::with_triangle();
    let clip = file.slide("blink", &[0], &[Vec3::ZERO, Vec3::X, Vec3::Y]);
    clip["samplers"][0]["interpolation"] = json!("STEP");

    let model = file.load();
    for (time, place) in [(0.99, Vec3::ZERO), (1.0, Vec3::X), (1.99, Vec3::X), (2.0, Vec3::Y)] {
        assert_near(first_corner(&model, "blink", time), place);
    }
}

#[test]
fn a_cubic_key_follows_its_slopes_and_a_late_clip_starts_at_once() {
    let mut file = Builder::with_triangle();
    let times = file.array(&[10.0_f32, 12.0], "SCALAR", F32);
    // Over its two seconds, x eases from 0 to 1, and y is thrown up as t × (2 − t).
    let values = [Vec3::ZERO, Vec3::ZERO, Vec3::Y * 2.0, Vec3::Y * -2.0, Vec3::X, Vec3::ZERO];
    let sampler = &mut file.slide("toss", &[0], &values)["samplers"][0];
    sampler["interpolation"] = json!("CUBICSPLINE");
    sampler["input"] = json!(times);

    let model = file.load();
    assert_eq!(model.clips[0].clip.seconds, 2.0);
    assert_near(first_corner(&model, "toss", 0.5), vec3(0.15625, 0.75, 0.0));
    assert_near(first_corner(&model, "toss", 1.0), vec3(0.5, 1.0, 0.0));
}

#[test]
fn a_clip_finds_its_own_node_among_several_of_one_name() {
    let mut file = Builder::with_triangle();
    file.add("nodes", json!({"name": "body", "mesh": 0}));
    file.add("nodes", json!({"name": "body", "mesh": 0}));
    file.slide("one", &[1], &[Vec3::Z]);
    let moved = corners(&file.load(), Some(("one", 0.0)));
    assert_eq!([moved[0].z, moved[3].z, moved[6].z], [0.0, 1.0, 0.0]);
}

fn with_clips(names: &str) -> Builder {
    let mut file = Builder::with_triangle();
    for name in names.split(' ') {
        file.slide(name, &[0], &[Vec3::ZERO]);
    }
    file
}

/// Returns `state=clip` for each usual state that has a clip.
fn states(model: &Model) -> String {
    let pair = |state: &&str| Some(format!("{state}={}", model.clip_for(state)?.name));
    USUAL_STATES.iter().filter_map(pair).collect::<Vec<_>>().join(" ")
}

#[test]
fn clips_are_matched_by_what_they_are_usually_called() {
    let cases = [
        (
            "Robot_Death Robot_Standing Robot_Idle Robot_WalkJump Robot_Walking Robot_Running",
            "idle=Robot_Idle run=Robot_Running die=Robot_Death",
        ),
        (
            "static idle walk sprint fall die holding-right holding-right-shoot",
            "idle=idle aim=holding-right fire=holding-right-shoot run=sprint die=die",
        ),
        (
            "1H_Ranged_Aiming 1H_Ranged_Reload 1H_Ranged_Shoot Death_A_Pose Death_A Dodge_Forward \
             Hit_A Jump_Idle 2H_Melee_Idle Idle Running_Strafe_Left Running_A Throw",
            "idle=Idle aim=1H_Ranged_Aiming fire=1H_Ranged_Shoot hit=Hit_A reel=Hit_A \
             reload=1H_Ranged_Reload throw=Throw roll=Dodge_Forward run=Running_A die=Death_A",
        ),
        (
            "Armature|Run_Shoot Armature|Run Armature|HitRecieve",
            "hit=Armature|HitRecieve reel=Armature|HitRecieve run=Armature|Run",
        ),
        ("Survey walkcycle", "idle=Survey run=walkcycle"),
        ("Soldier Prune Whitehall Fireplace Sit_Idle", ""),
    ];
    for (names, expected) in cases {
        assert_eq!(states(&with_clips(names).load()), expected);
    }
    let dancer = with_clips("Robot_No Robot_ThumbsUp").load();
    assert_eq!(dancer.clip_for("thumbs up").unwrap().name, "Robot_ThumbsUp");
}

#[test]
fn a_file_beside_the_model_says_which_clip_is_which() {
    let file = with_clips("Idle Run Boogie");
    file.write("model.clips.json", r#"{"states": {"idle": "Boogie", "run": null}}"#);
    assert_eq!(states(&file.load()), "idle=Boogie");

    file.write("model.clips.json", r#"{"states": {"idle": "Bogie"}}"#);
    file.assert_refused(&["model.clips.json", "states.idle", "Bogie", "Idle, Run, Boogie"]);
    file.write("model.clips.json", r#"{"idle": "Boogie"}"#);
    file.assert_refused(&["model.clips.json", "states"]);
}

#[test]
fn clips_come_from_other_files_if_those_have_the_same_skeleton() {
    let mut file = Builder::with_triangle();
    file.json["nodes"][0]["name"] = json!("mixamorig:Hips");
    for (name, node) in [("Dying.glb", "mixamorig7:Hips"), ("Other.glb", "pelvis")] {
        let mut other = Builder::new();
        other.add("nodes", json!({"name": node}));
        other.slide("mixamo.com", &[0], &[Vec3::Z]);
        file.write(name, other.glb());
    }

    file.write("model.clips.json", r#"{"files": ["Dying.glb"]}"#);
    let model = file.load();
    assert_eq!(states(&model), "die=Dying");
    assert_near(first_corner(&model, "Dying", 0.0), Vec3::Z);
    assert!(file.open("Dying.glb").err().unwrap().contains("clips and no mesh"));

    file.write("model.clips.json", r#"{"files": ["Other.glb"]}"#);
    file.assert_refused(&["Other.glb", "no clips for this model's joints"]);
}

#[test]
fn a_figure_with_no_clip_for_dying_still_falls() {
    for has_a_clip in [false, true] {
        let mut file = Builder::new();
        let mesh = file.triangle(TRIANGLE);
        file.add("nodes", json!({"mesh": mesh}));
        file.add("nodes", json!({"mesh": mesh, "translation": [0, 1, 0]}));
        if has_a_clip {
            file.slide("Idle", &[0], &[Vec3::ZERO, Vec3::X]);
        }
        let model = file.load();

        let die = &model.set(["die".to_string()].iter())["die"];
        for (time, height) in [(0.0, 2.0), (die.seconds, 0.0)] {
            let mut pose = model.skeleton.rest.clone();
            die.sample(time, &mut pose);
            let bounds = model.bounds(&pose);
            assert!((bounds.max.y - height).abs() < 0.01 && bounds.min.y > -0.01);
        }
    }
}

#[test]
fn a_figure_that_can_only_die_stands_still_until_it_does() {
    let mut file = Builder::with_triangle();
    file.slide("Death", &[0], &[Vec3::ZERO, Vec3::NEG_Y]);
    let idle = &file.load().set(["idle".to_string()].iter())["idle"];
    assert_eq!(idle.tracks[0].keys.len(), 1);
}
