//! Checks the shipped models, and what is said of a mission's own model that cannot be drawn.

use crate::games::outpost::level::{Kind, Level};
use crate::games::outpost::sim::Mission;
use crate::games::outpost::view::models::{self, FIGURES_FOLDER, FigureModel, FigureRole};
use crate::kit::assets;
use crate::kit::gfx::model::USUAL_STATES;
use crate::kit::level::{Source, load};
use crate::kit::sim::{Run, SavedRun};
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;
use std::path::Path;

/// Returns a small mission with these `models`.
fn level_with_models(models: Value) -> Level {
    let level = json!({
        "format": 1,
        "game": "outpost",
        "arena": "",
        "magazines": 1,
        "models": models,
        "fights": [{"covers": [[0, 0]], "enemies": [{"kind": "heavy", "at": [0, -9]}]}],
    });
    serde_json::from_value(level).unwrap()
}

/// Returns each kind of enemy that has numbers in the tuning file, and the soldier.
fn all_roles() -> Vec<FigureRole> {
    let tuning: Map<String, Value> = assets::json("assets/outpost/tuning.json").unwrap();
    let kinds: Vec<Kind> = tuning.keys().filter_map(|key| Kind::named(key)).collect();
    FigureRole::enemies_and_soldier(&kinds)
}

#[test]
fn each_look_names_a_shipped_model_and_each_shipped_model_is_used() {
    let mut used = BTreeSet::new();
    for role in all_roles() {
        used.insert(role.shipped_model().to_string());
    }
    let mut shipped = BTreeSet::new();
    for name in assets::names(FIGURES_FOLDER, ".glb") {
        shipped.insert(format!("{name}.glb"));
    }
    assert_eq!(used, shipped);
}

#[test]
fn each_shipped_figure_has_from_500_to_1500_triangles() {
    let level = level_with_models(json!({}));
    let machine = models::machine().unwrap();
    for role in all_roles() {
        let model = FigureModel::load(&level, role, &machine).unwrap();
        let triangles = model.shape.geometry().indices.len() / 3;
        assert!((500..=1500).contains(&triangles), "{role:?} has {triangles}");
    }
}

/// Edits the JSON in a copy of a shipped model, and checks a mission that gives it to the heavy.
fn check_edited_model(edit: impl Fn(&mut Value)) -> Result<(), String> {
    let shipped = assets::bytes("assets/outpost/figures/medic.glb").unwrap();
    let mut glb = gltf::Glb::from_slice(shipped).unwrap();
    let mut file: Value = serde_json::from_slice(&glb.json).unwrap();
    edit(&mut file);
    glb.json = file.to_string().into_bytes().into();

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.glb");
    std::fs::write(&path, glb.to_vec().unwrap()).unwrap();
    models::check(&level_with_models(json!({"heavy": path}))).map_err(|fault| fault.to_string())
}

/// The fault must name the mission's key and the file, and have these words in it.
#[track_caller]
fn assert_refused(words: &str, edit: impl Fn(&mut Value)) {
    let fault = check_edited_model(edit).unwrap_err();
    for expected in ["models.heavy", "mine.glb", words] {
        assert!(fault.contains(expected), "`{expected}` is not in: {fault}");
    }
}

#[test]
fn a_copy_of_a_shipped_model_is_accepted() {
    assert_eq!(check_edited_model(|_| {}), Ok(()));
}

#[test]
fn a_saved_run_holds_no_path_of_the_computer_and_finds_its_models_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut level: Value = assets::json("levels/outpost/first-light.json").unwrap();
    level["models"] = json!({"heavy": "art/mine.glb", "medic": folder.path().join("far/off.glb")});
    let file = folder.path().join("mission.json");
    std::fs::write(&file, level.to_string()).unwrap();

    let source = Source::find(file.to_str().unwrap()).unwrap();
    let run = Run::<Mission>::new(load(&source, Default::default()).unwrap());
    let text = serde_json::to_string(&SavedRun::of(&run)).unwrap();
    assert!(text.contains(r#"{"heavy":"art/mine.glb","medic":"off.glb"}"#), "{text}");

    let saved: SavedRun = serde_json::from_str(&text).unwrap();
    let resumed: Run<Mission> = saved.of_level(&source.bytes, source.folder()).resume().unwrap();
    for kind in [Kind::Heavy, Kind::Medic] {
        // They are compared as paths, since Windows takes a slash either way round.
        let found = Path::new(&resumed.stage.level.models[&kind]);
        assert_eq!(found, Path::new(&run.stage.level.models[&kind]));
    }
    assert_eq!(serde_json::to_string(&SavedRun::of(&resumed)).unwrap(), text);
}

#[test]
fn check_reports_on_each_state_that_a_mission_has() {
    let machine = models::machine().unwrap();
    let states: BTreeSet<&str> = machine.states().map(String::as_str).collect();
    assert_eq!(states, BTreeSet::from(USUAL_STATES));
}

#[test]
fn a_skeleton_that_cannot_be_animated_is_refused_with_the_limit_that_it_breaks() {
    assert_refused("tree", |file| file["nodes"][1]["children"] = json!([0]));
    assert_refused("nodes[999]", |file| {
        let channel = json!({"sampler": 0, "target": {"node": 999, "path": "scale"}});
        let samplers = json!([{"input": 0, "output": 0}]);
        file["animations"] = json!([{"samplers": samplers, "channels": [channel]}]);
    });
}

#[test]
fn a_mesh_that_cannot_be_drawn_is_refused_with_the_limit_that_it_breaks() {
    assert_refused("of triangles", |file| file["meshes"][0]["primitives"] = json!([]));
    assert_refused("accessors[999]", |file| {
        file["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = json!(999);
    });
    assert_refused("to 4096", |file| {
        let primitive = file["meshes"][0]["primitives"][3].clone();
        file["meshes"][0]["primitives"] = json!(vec![primitive; 4097]);
    });
}

#[test]
fn data_that_cannot_be_read_is_refused_with_the_name_of_its_accessor() {
    assert_refused("accessors[0]", |file| {
        file["bufferViews"][0]["byteStride"] = json!(4);
        file["accessors"][0]["count"] = json!(60_003);
    });
    assert_refused("accessors[1]", |file| file["accessors"][1]["count"] = json!(1_u64 << 62));
    assert_refused("accessors[1]", |file| file["bufferViews"][1]["byteOffset"] = json!(u64::MAX));
    assert_refused("accessors[1]", |file| file["accessors"][1]["type"] = json!("SCALAR"));
}
