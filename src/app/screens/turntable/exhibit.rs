//! The model that a turntable shows, and the words that describe it.

use crate::kit::assets;
use crate::kit::gfx::model::{Location, Model, PERSON_BOX, USUAL_STATES};
use crate::kit::level::with_slashes;
use crate::kit::sim::Fault;
use glam::Affine3A;
use std::path::Path;

/// Those that are not read are here too, so that they are refused as models and not as levels.
const EXTENSIONS: [&str; 8] = ["glb", "gltf", "vrm", "fbx", "obj", "dae", "blend", "stl"];

/// A model that has been read and measured, so that a bad one is refused before a window opens.
pub struct Exhibit {
    pub(super) path: String,
    pub(super) model: Model,
    /// This brings it to a person's size.
    pub(super) fitting: Affine3A,
}

impl Exhibit {
    pub fn load(path: &str) -> Result<Self, Fault> {
        let path = with_slashes(path);
        let model = Model::load(&locate(&path))?;
        let fitting = model.fitting(PERSON_BOX).map_err(|fault| fault.within(&path))?;
        model.tell_notes(&path);
        Ok(Self { path, model, fitting })
    }
}

pub fn is_model_file(path: &str) -> bool {
    let extension = Path::new(path).extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Finds a model that a user has named. A file on the disk comes before one that is built in.
pub fn locate(path: &str) -> Location {
    if assets::bytes(path).is_ok() && !Path::new(path).exists() {
        Location::built_in(path)
    } else {
        Location::on_disk(path)
    }
}

/// Lists the usual states, and then any others that the model's clips file names.
pub fn states_of(model: &Model) -> Vec<&str> {
    let chosen = model.chosen.keys().map(String::as_str);
    let others = chosen.filter(|state| !USUAL_STATES.contains(state));
    USUAL_STATES.into_iter().chain(others).collect()
}

pub fn describe(model: &Model) -> String {
    let triangles = counted(model.geometry().triangles().count(), "triangle");
    if model.is_prop {
        return format!("a prop of {triangles}");
    }
    let joints = counted(model.skeleton.joints.len(), "joint");
    let clips = counted(model.clips.len(), "clip");
    format!("a figure of {triangles}, {joints} and {clips}")
}

pub fn counted(count: usize, thing: &str) -> String {
    if count == 1 { format!("1 {thing}") } else { format!("{count} {thing}s") }
}
