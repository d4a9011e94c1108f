//! Reads models and their clips from glTF, which is a `.glb` file or a `.gltf` with its files.
//! `docs/models.md` says what is read, and what is left out.
//!
//! However many meshes, skins and rigid parts a file has, it becomes one mesh on one skeleton, with
//! its plain colours worked into the vertices. So it is one draw call, or one for each texture.
//!
//! | Step | Files |
//! |---|---|
//! | Open the file | `location.rs`, `file.rs`, `document.rs`, `accessor.rs` |
//! | Read what it shows | `nodes.rs`, `pieces.rs`, `primitive.rs`, `material.rs` |
//! | Put all that on one short list of joints | `folding.rs`, `binding.rs` |
//! | Read its clips, and give them to states | `clips.rs`, `clips_file.rs`, `clip_names.rs`, `states.rs` |
//! | Make it ready to be drawn | `fitting.rs`, `extent.rs`, `upload.rs` |

mod accessor;
mod binding;
mod clip_names;
mod clips;
mod clips_file;
mod document;
mod extent;
mod file;
mod fitting;
mod folding;
mod location;
mod material;
mod nodes;
mod pieces;
mod primitive;
mod states;
#[cfg(test)]
mod tests;
mod upload;
mod vertex;

pub use clips::NamedClip;
pub use extent::Extent;
pub use fitting::PERSON_BOX;
pub use location::Location;
#[cfg(desktop)]
pub use states::USUAL_STATES;
pub use vertex::SkinVertex;

use super::Geometry;
use super::skeleton::{Clip, MAX_JOINTS, Skeleton};
use crate::kit::platform::tell;
use crate::kit::sim::{Fault, excerpt, one_line};
use clips_file::ClipsFile;
use file::File;
use material::{Image, Look};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A model as it is in memory. Reading one needs no window.
#[derive(Clone)]
pub struct Model {
    pub skeleton: Skeleton,
    pub clips: Vec<NamedClip>,
    /// The clips that the model's clips file has chosen for some states.
    pub chosen: BTreeMap<String, Option<String>>,
    /// Each of these says something that was left out or changed.
    pub notes: Vec<String>,
    /// Whether it has neither a skin nor a clip.
    #[cfg_attr(not(desktop), allow(dead_code, reason = "only the command line asks"))]
    pub is_prop: bool,
    parts: Vec<Part>,
    images: Rc<[Image]>,
    /// These nodes have no joints of their own, since none of its own clips moves them.
    folded_as_still: Vec<usize>,
}

/// All of a model that one draw call can draw.
#[derive(Clone)]
struct Part {
    geometry: Geometry<SkinVertex>,
    look: Look,
}

impl Model {
    /// Reads a model that has something to draw. A fault names its file.
    pub fn load(location: &Location) -> Result<Self, Fault> {
        let model = Self::open(location)?;
        model.check_is_drawable().map_err(|fault| fault.within(location.path()))?;
        Ok(model)
    }

    /// Does the same as [`Self::load`], but also takes a file that has only clips.
    pub fn open(location: &Location) -> Result<Self, Fault> {
        let blame = |fault: Fault| fault.within(location.path());
        let bytes = location.read().map_err(blame)?;
        let clips_file = ClipsFile::beside(location).map_err(blame)?;
        let mut model = Self::parse(&bytes, location, clips_file.names_files()).map_err(blame)?;
        model.follow(clips_file, location).map_err(blame)?;
        if model.clips.is_empty() {
            model.check_is_drawable().map_err(blame)?;
        }
        model.keep_clips_in_place();
        Ok(model)
    }

    /// `has_more_clips` says that other files have clips for it, which might move any joint.
    fn parse(bytes: &[u8], location: &Location, has_more_clips: bool) -> Result<Self, Fault> {
        let file = File::open(bytes, location)?;
        let tree = nodes::read_tree(&file)?;
        let pieces = pieces::read_pieces(&file, &tree)?;
        let nodes: Vec<Option<usize>> = tree.positions.iter().copied().map(Some).collect();
        let clips = clips::read_all(&file, &nodes)?;
        let is_prop = clips.is_empty() && !has_more_clips && file.document.skins.is_empty();

        let mut skeleton = tree.skeleton;
        let all_clips = if has_more_clips { &[] } else { &clips[..] };
        let folding = folding::fold(&skeleton, &pieces, all_clips.iter().map(|named| &named.clip));
        if !folding.stiffened.is_empty() && !is_prop {
            let names: Vec<&str> =
                folding.stiffened.iter().map(|&node| skeleton.nodes[node].name.as_str()).collect();
            file.note(&format!(
                "it may have {MAX_JOINTS} joints, so the {} least move with their parents: {}",
                names.len(),
                excerpt(&names.join(", "))
            ));
        }
        let bound = binding::bind(&mut skeleton, &pieces, &folding)?;
        if bound.has_lost_weight {
            file.note("each vertex follows only its two heaviest joints");
        }

        Ok(Self {
            skeleton,
            clips,
            chosen: BTreeMap::new(),
            notes: file.take_notes(),
            is_prop,
            folded_as_still: folding.still,
            parts: bound.parts,
            images: pieces.images.into(),
        })
    }

    fn check_is_drawable(&self) -> Result<(), Fault> {
        if !self.parts.is_empty() {
            return Ok(());
        }
        if self.clips.is_empty() {
            return Err(Fault::at("meshes", "its scene has no mesh of triangles"));
        }
        Err(Fault::new("it has clips and no mesh. List it under `files` in a model's .clips.json"))
    }

    /// Returns all its triangles as one geometry. [`Self::coat`] gives a mesh of that its textures.
    pub fn geometry(&self) -> Geometry<SkinVertex> {
        let mut whole = Geometry::default();
        for part in &self.parts {
            whole.append(&part.geometry);
        }
        whole
    }

    /// Takes away the triangles that follow any node with one of these names.
    #[allow(dead_code, reason = "not every game hides parts of its figures")]
    pub fn remove_parts(&mut self, names: &[&str]) {
        let Skeleton { nodes, joints, .. } = &self.skeleton;
        for Part { geometry, .. } in &mut self.parts {
            *geometry = geometry.filter(|[first_corner, ..]| {
                let joint = joints[geometry.vertices[first_corner].main_joint()];
                !names.contains(&nodes[joint.node].name.as_str())
            });
        }
    }

    /// Prints its notes on the terminal, or in a browser's console. `path` is that of its file.
    pub fn tell_notes(&self, path: &str) {
        for note in &self.notes {
            tell_note(path, note);
        }
    }

    /// Prints a note that names those of these states that have no clip of their own.
    pub fn tell_of_stand_ins<'a>(&self, path: &str, states: impl Iterator<Item = &'a String>) {
        let lacking = states.filter(|state| self.clip_for(state).is_none());
        let lacking: Vec<&str> = lacking.map(String::as_str).collect();
        if !lacking.is_empty() {
            let states = lacking.join(", ");
            tell_note(path, &format!("it has no clip for {states}. A .clips.json can name some"));
        }
    }
}

pub fn tell_note(path: &str, words: &str) {
    tell(format_args!("note: {}: {}", one_line(path), one_line(words)));
}

/// Reads the skeleton and the mesh of a glTF file that needs no other. Each vertex has the colour
/// of its texel, so the mesh can be drawn with no texture.
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
pub fn read_figure(bytes: &[u8]) -> Result<(Skeleton, Geometry<SkinVertex>), Fault> {
    let model = Model::parse(bytes, &Location::built_in(""), false)?;
    model.check_is_drawable()?;
    let geometry = model.geometry();
    Ok((model.skeleton, geometry))
}

/// Returns the clips in a glTF file, by name. Their nodes are matched to the skeleton's by name.
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
pub fn read_clips(bytes: &[u8], skeleton: &Skeleton) -> Result<BTreeMap<String, Clip>, Fault> {
    let file = File::open(bytes, &Location::built_in(""))?;
    let mut by_name = BTreeMap::new();
    for named in clips::read_all(&file, &clips::nodes_by_name(&file, skeleton))? {
        by_name.insert(named.name, named.clip);
    }
    Ok(by_name)
}
