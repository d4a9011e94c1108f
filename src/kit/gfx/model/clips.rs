//! Reads a glTF file's animations as clips for a skeleton, which may come from another file.
//!
//! A track joins its keys by straight lines. So a STEP key becomes two keys at the same time, and a
//! cubic curve becomes many short lines.

use super::accessor::{self, SCALAR, VEC3, VEC4};
use super::document::{Animation, Curve, item};
use super::file::File;
use super::nodes::node_name;
use crate::kit::gfx::skeleton::{Channel, Clip, Keyframe, Skeleton, Track};
use crate::kit::sim::{Fault, in_range};
use glam::Vec4;
use std::collections::BTreeMap;

/// A clip of a single pose is given this many seconds, so that every clip has some length.
pub const SHORTEST_CLIP: f32 = 0.01;
const MOST_CLIPS: usize = 1000;
/// A cubic curve is cut into this many lines a second, up to a limit between any two of its keys.
const LINES_A_SECOND: f32 = 60.0;
const MOST_LINES_A_KEY: usize = 32;

#[derive(Clone)]
pub struct NamedClip {
    pub name: String,
    /// These are the words that say what it shows: its name, or its file's if its own says nothing.
    pub described_as: String,
    pub clip: Clip,
}

/// Returns, for each of a file's nodes, the node of `skeleton` that has the same name.
pub fn nodes_by_name(file: &File, skeleton: &Skeleton) -> Vec<Option<usize>> {
    // Mixamo puts `mixamorig:` or `mixamorig7:` before each name, and that differs between files.
    let bare = |name: &str| name.rsplit(':').next().unwrap_or(name).to_string();
    let mut by_name = BTreeMap::new();
    for (index, node) in skeleton.nodes.iter().enumerate() {
        by_name.entry(node.name.clone()).or_insert(index);
    }
    for (index, node) in skeleton.nodes.iter().enumerate() {
        by_name.entry(bare(&node.name)).or_insert(index);
    }

    let mut nodes = Vec::new();
    for (index, node) in file.document.nodes.iter().enumerate() {
        let name = node_name(node, index);
        nodes.push(by_name.get(&name).or(by_name.get(&bare(&name))).copied());
    }
    nodes
}

/// Reads all of a file's clips. `nodes` says which of a skeleton's nodes each of the file's is.
pub fn read_all(file: &File, nodes: &[Option<usize>]) -> Result<Vec<NamedClip>, Fault> {
    let animations = &file.document.animations;
    in_range("animations", "their number", animations.len(), 0..=MOST_CLIPS)?;

    let mut clips = Vec::new();
    for (index, animation) in animations.iter().enumerate() {
        let place = format!("animations[{index}]");
        let clip = read_clip(file, animation, nodes).map_err(|fault| fault.within(place))?;

        let stem = file.location.stem();
        let name = if animation.name.is_empty() { stem } else { &animation.name };
        let is_alone = animations.len() == 1;
        let described_as = if is_alone && says_nothing(name) { stem } else { name };
        add(&mut clips, NamedClip { name: name.into(), described_as: described_as.into(), clip });
    }
    Ok(clips)
}

/// Adds a clip to a list, with a number after its name if that is taken.
pub fn add(clips: &mut Vec<NamedClip>, mut new: NamedClip) {
    if clips.iter().any(|clip| clip.name == new.name) {
        new.name = format!("{} {}", new.name, clips.len() + 1);
    }
    clips.push(new);
}

/// Returns whether a clip's name is one that a tool gives to every clip.
fn says_nothing(name: &str) -> bool {
    let name = name.to_lowercase();
    let usual_names = ["animation", "armatureaction", "action", "scene"];
    name.contains("mixamo.com") || name.contains("take 001") || usual_names.contains(&&*name)
}

fn read_clip(file: &File, animation: &Animation, nodes: &[Option<usize>]) -> Result<Clip, Fault> {
    let mut tracks = Vec::new();
    for source in &animation.channels {
        let (channel, node) = match (source.target.path.as_str(), source.target.node) {
            ("translation", Some(node)) => (Channel::Translation, node),
            ("rotation", Some(node)) => (Channel::Rotation, node),
            ("scale", Some(node)) => (Channel::Scale, node),
            _ => {
                file.note(
                    "its clips only move, turn and scale things: their other changes are lost",
                );
                continue;
            }
        };
        let Some(node) = *item("nodes", nodes, node)? else { continue };

        let keys =
            read_keys(file, item("samplers", &animation.samplers, source.sampler)?, channel)?;
        if !keys.is_empty() {
            tracks.push(Track { node, channel, keys });
        }
    }

    // A clip that was cut from a long timeline may start late.
    let start = tracks.iter().map(|track| track.keys[0].time).fold(f32::MAX, f32::min);
    let mut seconds = SHORTEST_CLIP;
    for key in tracks.iter_mut().flat_map(|track| &mut track.keys) {
        key.time -= start;
        seconds = seconds.max(key.time);
    }
    Ok(Clip { seconds, tracks })
}

fn read_keys(file: &File, curve: &Curve, channel: Channel) -> Result<Vec<Keyframe>, Fault> {
    let shape = if matches!(channel, Channel::Rotation) { VEC4 } else { VEC3 };
    let times = accessor::numbers(file, curve.input, SCALAR)?;
    let values = accessor::vectors(file, curve.output, shape)?;
    if !times.is_sorted() {
        return Err(Fault::new("its keys are not in order of time"));
    }

    if curve.interpolation == "CUBICSPLINE" {
        let mut keys = cubic_keys(file, &times, &values)?;
        if shape == VEC3 {
            // As in every other track of three numbers, the fourth is 1.
            for key in &mut keys {
                key.value.w = 1.0;
            }
        }
        return Ok(keys);
    }

    let mut keys: Vec<Keyframe> = Vec::new();
    for (&time, &value) in times.iter().zip(&values) {
        if curve.interpolation == "STEP"
            && let Some(&held) = keys.last()
        {
            keys.push(Keyframe { time, ..held });
        }
        keys.push(Keyframe { time, value });
    }
    Ok(keys)
}

/// Each key of a cubic curve has three values: the slope before it, its own, and the slope after.
fn cubic_keys(file: &File, times: &[f32], values: &[Vec4]) -> Result<Vec<Keyframe>, Fault> {
    let (triples, _) = values.as_chunks();
    let mut keys = Vec::new();
    for index in 0..times.len().min(triples.len()) {
        let [slope_in, to, _] = triples[index];
        if index > 0 {
            let [_, from, slope_out] = triples[index - 1];
            let start = times[index - 1];
            let gap = times[index] - start;
            let lines = ((gap * LINES_A_SECOND) as usize).min(MOST_LINES_A_KEY);
            file.spend(4 * lines)?;

            for line in 1..lines {
                let t = line as f32 / lines as f32;
                let value = hermite([from, to], [slope_out * gap, slope_in * gap], t);
                keys.push(Keyframe { time: start + gap * t, value });
            }
        }
        keys.push(Keyframe { time: times[index], value: to });
    }
    Ok(keys)
}

/// Returns the point at `t`, from 0 to 1, of the cubic that has these ends and these slopes there.
fn hermite([from, to]: [Vec4; 2], [slope_out, slope_in]: [Vec4; 2], t: f32) -> Vec4 {
    let eased = t * t * (3.0 - 2.0 * t);
    from.lerp(to, eased) + slope_out * t * (1.0 - t) * (1.0 - t) - slope_in * t * t * (1.0 - t)
}
