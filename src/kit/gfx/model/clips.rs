//! Reads a glTF file's animations as clips for a skeleton, which may come from another file.

use super::node_name;
use crate::kit::gfx::glb;
use crate::kit::gfx::skeleton::{Channel, Clip, Keyframe, Skeleton, Track};
use crate::kit::sim::Fault;
use glam::{Vec4, vec4};
use gltf::animation::{self, Interpolation, util::ReadOutputs};
use gltf::{Animation, Gltf};
use std::collections::BTreeMap;

/// A clip of a single pose is given this many seconds, so that every clip has some length.
const SHORTEST_CLIP: f32 = 0.01;

/// Returns the clips in a `.glb` file, by name. Their nodes are matched to the skeleton's by name.
pub fn read_clips(bytes: &[u8], skeleton: &Skeleton) -> Result<BTreeMap<String, Clip>, Fault> {
    let file = glb::open(bytes)?;
    let mut clips = BTreeMap::new();
    for animation in file.animations() {
        let name = animation.name().unwrap_or_default();
        clips.insert(name.into(), read_clip(&file, &animation, skeleton));
    }
    Ok(clips)
}

fn read_clip(file: &Gltf, animation: &Animation, skeleton: &Skeleton) -> Clip {
    let tracks: Vec<Track> =
        animation.channels().filter_map(|source| read_track(file, &source, skeleton)).collect();

    let mut seconds = SHORTEST_CLIP;
    for last_key in tracks.iter().filter_map(|track| track.keys.last()) {
        seconds = seconds.max(last_key.time);
    }
    Clip { seconds, tracks }
}

/// Returns `None` for a channel that has no keys, moves a node that the skeleton lacks, or changes
/// a morph target.
fn read_track(file: &Gltf, source: &animation::Channel, skeleton: &Skeleton) -> Option<Track> {
    let node = skeleton.find(&node_name(&source.target().node()))?;
    let reader = source.reader(|_| file.blob.as_deref());

    let (channel, mut values): (Channel, Vec<Vec4>) = match reader.read_outputs()? {
        ReadOutputs::Translations(values) => (Channel::Translation, values.map(padded).collect()),
        ReadOutputs::Scales(values) => (Channel::Scale, values.map(padded).collect()),
        ReadOutputs::Rotations(values) => {
            (Channel::Rotation, values.into_f32().map(Vec4::from).collect())
        }
        ReadOutputs::MorphTargetWeights(_) => return None,
    };
    if source.sampler().interpolation() == Interpolation::CubicSpline {
        // A spline has a tangent before and after each value. They are dropped, since a track
        // joins all its keys by straight lines.
        values = values.into_iter().skip(1).step_by(3).collect();
    }

    let times = reader.read_inputs()?;
    let keys: Vec<_> = times.zip(values).map(|(time, value)| Keyframe { time, value }).collect();
    if keys.is_empty() {
        return None;
    }
    Some(Track { node, channel, keys })
}

fn padded([x, y, z]: [f32; 3]) -> Vec4 {
    vec4(x, y, z, 0.0)
}
