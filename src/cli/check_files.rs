//! What `trilumen check` makes of a model, a picture or a sound. Each is known by its file's name.

use crate::app::turntable::{self, counted};
use crate::kit::assets;
use crate::kit::audio::{self, SoundFacts};
use crate::kit::gfx::Picture;
use crate::kit::gfx::model::{Model, USUAL_STATES};
use crate::kit::level::with_slashes;
use crate::kit::sim::Fault;
use serde_json::{Map, Value, json};
use std::path::Path;

/// Those that are not read are here too, so that they are refused as pictures and not as levels.
const PICTURE_EXTENSIONS: [&str; 14] = [
    "png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "tga", "tif", "tiff", "psd", "dds", "ktx2",
    "avif",
];

pub struct Checked {
    /// These are the keys of its entry, for `--json`.
    pub facts: Map<String, Value>,
    /// A person gets a few words after the file's name, and then any further lines.
    pub summary: String,
    pub details: Vec<String>,
}

/// Checks a file, or returns `None` if its name is not that of a model, a picture or a sound.
pub fn check(name: &str) -> Option<Result<Checked, Fault>> {
    let path = with_slashes(name);
    if turntable::is_model_file(&path) {
        return Some(check_model(&path));
    }
    if audio::is_sound_file(&path) {
        return Some(check_sound(&path).map_err(|fault| fault.within(&path)));
    }
    let extension = Path::new(&path).extension()?.to_str()?.to_lowercase();
    if PICTURE_EXTENSIONS.contains(&extension.as_str()) {
        return Some(check_picture(&path).map_err(|fault| fault.within(&path)));
    }
    None
}

/// Starts the entry of a file of some kind.
fn entry(path: &str, kind: &str, summary: String) -> Checked {
    let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
    let facts = Map::from_iter([("name".into(), name.into()), ("kind".into(), kind.into())]);
    Checked { facts, summary, details: Vec::new() }
}

/// Reads a file on the disk, or else one that is built in.
fn read(path: &str) -> Result<Vec<u8>, Fault> {
    match assets::bytes(path) {
        Ok(bytes) if !Path::new(path).exists() => Ok(bytes.to_vec()),
        _ => assets::outside(path).map_err(Fault::new),
    }
}

fn check_picture(path: &str) -> Result<Checked, Fault> {
    let Picture { size, .. } = Picture::decode(&read(path)?)?;
    let mut checked = entry(path, "picture", format!("a picture of {}x{}", size.x, size.y));
    checked.facts.insert("size".into(), json!(size));
    Ok(checked)
}

fn check_sound(path: &str) -> Result<Checked, Fault> {
    let sound: SoundFacts = audio::inspect(path, &read(path)?)?;
    let channels = counted(sound.channels, "channel");
    let summary = format!("a sound of {:.2} seconds, in {channels}", sound.seconds);

    let mut checked = entry(path, "sound", summary);
    // As it is, an `f32` would be printed with digits that mean nothing.
    let seconds = (f64::from(sound.seconds) * 1e5).round() / 1e5;
    checked.facts.insert("seconds".into(), seconds.into());
    checked.facts.insert("channels".into(), sound.channels.into());
    Ok(checked)
}

fn check_model(path: &str) -> Result<Checked, Fault> {
    let model = Model::open(&turntable::locate(path))?;
    let triangles = model.geometry().triangles().count();
    let joints = if model.is_prop { 0 } else { model.skeleton.joints.len() };
    let clips: Vec<&str> = model.clips.iter().map(|clip| clip.name.as_str()).collect();

    let summary = if triangles == 0 {
        format!("{}, with no mesh", counted(clips.len(), "clip"))
    } else {
        turntable::describe(&model)
    };
    let mut checked = entry(path, "model", summary);

    let mut states = Map::new();
    let mut lacking = Vec::new();
    for state in turntable::states_of(&model) {
        let clip = model.clip_for(state).map(|clip| clip.name.as_str());
        states.insert(state.into(), clip.into());
        match clip {
            Some(clip) => checked.details.push(format!("{state}: {clip}")),
            None if USUAL_STATES.contains(&state) => lacking.push(state),
            None => {}
        }
    }
    if !clips.is_empty() {
        if !lacking.is_empty() {
            checked.details.push(format!("no clip for: {}", lacking.join(", ")));
        }
        checked.details.push(format!("clips: {}", clips.join(", ")));
    }
    checked.details.extend(model.notes.iter().map(|note| format!("note: {note}")));

    checked.facts.insert("triangles".into(), triangles.into());
    checked.facts.insert("joints".into(), joints.into());
    checked.facts.insert("states".into(), states.into());
    checked.facts.insert("clips".into(), clips.into());
    checked.facts.insert("notes".into(), model.notes.clone().into());
    Ok(checked)
}
