//! Reads what a model's maker says of its clips, in a file beside it such as `robot.clips.json`.
//!
//! ```json
//! {"files": ["Running.glb"], "states": {"aim": "Robot_Wave", "throw": null}}
//! ```

use super::file::File;
use super::{Location, Model, clips};
use crate::kit::sim::{Fault, in_range, json};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

const MOST_FILES: usize = 64;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClipsFile {
    /// Other glTF files that have clips for the same skeleton, by their paths from this one.
    files: Vec<String>,
    /// The name of each state's clip, or null for a state that must have none.
    states: BTreeMap<String, Option<String>>,
}

impl ClipsFile {
    /// Reads the one that is beside a model's file. If there is none, it says nothing.
    pub fn beside(model: &Location) -> Result<Self, Fault> {
        let name = name_for(model);
        let location = model.beside(&name);
        if !location.exists() {
            return Ok(Self::default());
        }
        location.read().and_then(|bytes| json::parse(&bytes)).map_err(|fault| fault.within(name))
    }

    pub fn names_files(&self) -> bool {
        !self.files.is_empty()
    }
}

fn name_for(model: &Location) -> String {
    format!("{}.clips.json", model.stem())
}

impl Model {
    /// Takes in what the clips file says that is beside the model at `location`.
    pub(super) fn follow(&mut self, file: ClipsFile, location: &Location) -> Result<(), Fault> {
        self.add_and_choose(file, location).map_err(|fault| fault.within(name_for(location)))
    }

    fn add_and_choose(&mut self, file: ClipsFile, location: &Location) -> Result<(), Fault> {
        let ClipsFile { files, states } = file;
        in_range("files", "their number", files.len(), 0..=MOST_FILES)?;
        for path in files {
            let other = location.beside(&path);
            if !other.exists() {
                return Err(Fault::at("files", format!("there is no {}", other.path())));
            }
            if !self.add_clips(&other).map_err(|fault| fault.within(&path))? {
                return Err(Fault::at(path, "it has no clips for this model's joints, by name"));
            }
        }

        let names: Vec<&str> = self.clips.iter().map(|clip| clip.name.as_str()).collect();
        for (state, name) in &states {
            if let Some(name) = name
                && !names.contains(&name.as_str())
            {
                let cause = format!("there is no clip {name:?}; it has {}", names.join(", "));
                return Err(Fault::at(format!("states.{state}"), cause));
            }
        }
        self.chosen = states;
        Ok(())
    }

    /// Returns a copy of the model that has another file's clips in place of its own, or `None` if
    /// they were made for another skeleton. A fault names that file.
    pub fn with_clips_from(&self, location: &Location) -> Result<Option<Self>, Fault> {
        let mut copy = self.clone();
        copy.clips.clear();
        copy.chosen.clear();
        copy.notes.clear();

        let blame = |fault: Fault| fault.within(location.path());
        if !copy.add_clips(location).map_err(blame)? {
            return Ok(None);
        }
        copy.follow(ClipsFile::beside(location).map_err(blame)?, location).map_err(blame)?;
        copy.keep_clips_in_place();
        Ok(Some(copy))
    }

    /// Adds the clips of another file, whose nodes are matched to the model's by name. It returns
    /// `false`, and adds none, if they were made for another skeleton.
    fn add_clips(&mut self, location: &Location) -> Result<bool, Fault> {
        let file = File::open(&location.read()?, location)?;
        let nodes = clips::nodes_by_name(&file, &self.skeleton);
        let found = clips::read_all(&file, &nodes)?;

        // Skeletons that have nothing to do with each other still share a few names, such as `head`.
        let known: BTreeSet<usize> = nodes.into_iter().flatten().collect();
        let joints = &self.skeleton.joints;
        let matched = joints.iter().filter(|joint| known.contains(&joint.node)).count();
        if found.is_empty() || 2 * matched < joints.len() {
            return Ok(false);
        }

        let mut tracks = found.iter().flat_map(|named| &named.clip.tracks);
        if tracks.any(|track| self.folded_as_still.contains(&track.node)) {
            file.note(
                "it moves some joints that were folded into their parents, and so stay still",
            );
        }
        for note in file.take_notes() {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }

        for mut clip in found {
            // Every clip from Mixamo has the same name, so only its file's tells it from the others.
            clip.name.clone_from(&clip.described_as);
            clips::add(&mut self.clips, clip);
        }
        Ok(true)
    }
}
