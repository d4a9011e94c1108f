use super::models::{self, Model};
use super::{cues, figure::Figure};
use crate::games::outpost::level::Level;
use crate::games::outpost::{bot, sim::Mission};
use crate::kit::assets;
use crate::kit::game::{Moment, Pace, Source, stage};
use crate::kit::sim::{DT, Run};
use glam::{Vec3, Vec3Swizzles};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// One frame of one figure. Lengths are for a figure of the soldier's size.
struct Step {
    state: &'static str,
    /// Seconds that it has been in that state.
    held: f32,
    /// The furthest that a joint of its body moved, less the whole figure's travel.
    jump: f32,
    /// The furthest that a foot moved along the ground, if one stayed on it.
    slide: Option<f32>,
}

/// Every figure in every frame of the bot's play of a mission.
fn steps(mission: &str) -> Vec<Step> {
    let stage =
        stage::<Mission>(&Source::find(mission).unwrap().bytes, Default::default()).unwrap();
    let (mut played, mut run) = (Run::new(stage.clone()), Run::new(stage.clone()));
    bot::soldier(&mut played, None);
    let (level, machine) = (&stage.rules.level, models::machine().unwrap());
    let roles = level.kinds().into_iter().map(Some).chain([None]);
    let models: BTreeMap<_, _> =
        roles.map(|role| (role, Model::load(level, role, &machine).unwrap())).collect();

    let (mut figures, mut steps) = (Vec::<(Figure, f32)>::new(), Vec::new());
    while !run.is_over() {
        let (before, tick) = (run.state().clone(), run.tick());
        played.inputs().iter().filter(|it| it.0 == tick).for_each(|it| run.apply(it.1));
        run.step();
        let events = std::mem::take(&mut run.events);
        let (rules, now, pace) = (run.rules(), run.state(), Pace::Forward(1.0));
        for cue in cues::all(&Moment { rules, before: &before, now, blend: 1.0, pace }) {
            let model = &models[&cue.role];
            let index =
                figures.iter().position(|it| it.0.cue.who == cue.who).unwrap_or_else(|| {
                    figures.push((Figure::new(cue, model, &machine), 0.0));
                    figures.len() - 1
                });
            let (figure, held) = &mut figures[index];
            let (old, was) = (figure.places.clone(), figure.cue);
            figure.update(cue, &events, (model, &machine), DT);
            *held = if cue.state == was.state { *held + DT } else { 0.0 };
            if old.is_empty() || figure.sunk() > 0.0 {
                continue;
            }
            let size = cue.size;
            let path = |name| {
                let node = model.skeleton.find(name).unwrap();
                [old[node], figure.places[node]].map(|place| Vec3::from(place.translation) / size)
            };
            let travel = (cue.at - was.at).extend(cue.height - was.height).xzy() / size;
            let body = ["hips", "head", "forearm.L", "forearm.R", "foot.L", "foot.R"].map(path);
            let jump = body.iter().map(|[from, to]| (*to - *from - travel).length());
            let planted = body[4..].iter().filter(|ends| ends.iter().all(|at| at.y < 0.1));
            let slide = planted.map(|[from, to]| from.xz().distance(to.xz())).reduce(f32::max);
            steps.push(Step {
                state: cue.state,
                held: *held,
                jump: jump.fold(0.0, f32::max),
                slide,
            });
        }
    }
    steps
}

#[test]
fn no_clip_snaps_and_no_planted_foot_slides() {
    let missions = ["dug-in", "night-shift", "the-warden", "the-long-hall"];
    let steps: Vec<Step> = missions.iter().flat_map(|id| steps(&format!("outpost/{id}"))).collect();
    for state in ["idle", "aim", "reload", "swap", "throw", "reel", "run", "roll", "die"] {
        let steps = steps.iter().filter(|step| step.state == state);
        let jump = steps.clone().map(|step| step.jump).reduce(f32::max).unwrap();
        // From crouching to standing in one frame would be 0.5, and to a tuck over 1.
        assert!(jump < if state == "roll" { 0.5 } else { 0.27 }, "{state} jumps by {jump}");

        // A quarter of a second sees it out of whatever it did before.
        let slides: Vec<f32> =
            steps.filter(|it| it.held > 0.25).filter_map(|it| it.slide).collect();
        let slid = slides.iter().filter(|&&metres| metres > 0.02).count();
        // A runner pivots at a corner, and a rolling figure's feet bear nothing.
        let allowed = match state {
            "run" => slides.len() / 10,
            "roll" => slides.len(),
            _ => 0,
        };
        assert!(!slides.is_empty() && slid <= allowed, "{state}: {slid} of {}", slides.len());
    }
}

fn level(models: Value) -> Level {
    let fights = json!([{"covers": [[0, 0]], "enemies": [{"kind": "heavy", "at": [0, -9]}]}]);
    let level = json!({"format": 1, "game": "outpost", "arena": "", "magazines": 1, "models": models, "fights": fights});
    serde_json::from_value(level).unwrap()
}

#[test]
fn each_shipped_figure_has_from_500_to_1500_triangles() {
    let names = assets::names("assets/outpost/figures/", ".glb");
    assert_eq!(names.len(), 10);
    for name in names {
        let role = serde_json::from_value(json!(name)).ok();
        let model = Model::load(&level(json!({})), role, &models::machine().unwrap()).unwrap();
        assert!((500..=1500).contains(&(model.geometry.indices.len() / 3)), "{name}");
    }
}

#[test]
fn a_model_that_cannot_be_drawn_is_refused_with_the_limit_that_it_breaks() {
    type Edit = fn(&mut Value);
    let cases: [(Edit, &str); 12] = [
        (|_| {}, ""),
        (|file| file["skins"][0]["joints"] = json!(vec![0; 33]), "joints is 33"),
        (|file| file["skins"] = json!([file["skins"][0], file["skins"][0]]), "skins"),
        (|file| file["meshes"][0]["primitives"][0]["mode"] = json!(1), "of triangles"),
        (|file| file["nodes"][1]["children"] = json!([0]), "tree"),
        (
            |file| {
                file["bufferViews"][0]["byteStride"] = json!(4);
                file["accessors"][0]["count"] = json!(60_003);
            },
            "accessors[0]",
        ),
        (|file| file["accessors"][1]["count"] = json!(1_u64 << 62), "accessors[1]"),
        (|file| file["bufferViews"][1]["byteOffset"] = json!(u64::MAX), "accessors[1]"),
        (
            |file| file["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = json!(999),
            "POSITION",
        ),
        (
            |file| {
                file["meshes"][0]["primitives"] =
                    json!(vec![&file["meshes"][0]["primitives"][3]; 65])
            },
            "to 64",
        ),
        (
            |file| {
                let channel = json!({"sampler": 0, "target": {"node": 999, "path": "pointer"}});
                file["animations"] =
                    json!([{"samplers": [{"input": 0, "output": 0}], "channels": [channel]}]);
            },
            "animations",
        ),
        (|file| file["accessors"][1]["type"] = json!("SCALAR"), "accessors[1]"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.glb");
    for (edit, words) in cases {
        let shipped = assets::bytes("assets/outpost/figures/medic.glb").unwrap();
        let mut glb = gltf::Glb::from_slice(shipped).unwrap();
        let mut file: Value = serde_json::from_slice(&glb.json).unwrap();
        edit(&mut file);
        glb.json = file.to_string().into_bytes().into();
        std::fs::write(&path, glb.to_vec().unwrap()).unwrap();
        match models::check(&level(json!({"heavy": path}))).map_err(|fault| fault.to_string()) {
            Ok(()) => assert_eq!(words, ""),
            Err(said) => {
                let named = ["models.heavy", "mine.glb", words].map(|word| said.contains(word));
                assert!(!words.is_empty() && named == [true; 3], "{said}");
            }
        }
    }
}
