//! Gives each state of an animation a clip: the one that a file names, the one whose name suits it,
//! or else a stand-in.

use super::clip_names::{best_for, rank};
use super::clips::SHORTEST_CLIP;
use super::{Model, NamedClip};
use crate::kit::geometry::{ray::Bounds, smooth};
use crate::kit::gfx::skeleton::{Channel, Clip, Keyframe, Pose, Track};
use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, Vec4};
use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

/// These are the states that a model is reported on, when no game has said which it wants.
pub const USUAL_STATES: [&str; 11] =
    ["idle", "aim", "fire", "hit", "reel", "reload", "swap", "throw", "roll", "run", "die"];
/// A game moves a figure along by itself in these states, so their clips must not do it too.
const TRAVELLING_STATES: [&str; 3] = ["run", "walk", "roll"];
/// A clip travels if it ends more than this share of the figure's height from where it began.
const TRAVEL_SHARE: f32 = 0.25;

/// A figure with no clip to die by falls over in this time, by this many keys.
const FALL_SECONDS: f32 = 0.5;
const FALL_KEYS: usize = 8;
/// It comes to lie with this share of its back, or of its side, above the ground.
const SHARE_ABOVE_GROUND: f32 = 0.7;

impl Model {
    /// Returns a state's own clip, if the model has one.
    pub fn clip_for(&self, state: &str) -> Option<&NamedClip> {
        match self.chosen.get(state) {
            Some(Some(name)) => self.clips.iter().find(|clip| clip.name == *name),
            Some(None) => None,
            None => best_for(state, &self.clips),
        }
    }

    /// Returns a clip for each of these states, by the state's name.
    pub fn set<'a>(&self, states: impl Iterator<Item = &'a String>) -> BTreeMap<String, Clip> {
        let mut set = BTreeMap::new();
        for state in states {
            let clip = match self.clip_for(state) {
                Some(own) => own.clip.clone(),
                None if matches!(state.as_str(), "die" | "death" | "dead") => self.falling(),
                None => self.stand_in(state),
            };
            set.insert(state.clone(), clip);
        }
        set
    }

    /// Returns the pose that the model has as it starts to stand idle.
    pub fn standing_pose(&self) -> Pose {
        let mut pose = self.skeleton.rest.clone();
        self.stand_in("idle").sample(0.0, &mut pose);
        pose
    }

    /// The best stand-in is the clip of a like state, and then one that suits no state at all.
    fn stand_in(&self, state: &str) -> Clip {
        let follows_aim = matches!(state, "fire" | "hit");
        let like_states = if follows_aim { ["aim", "idle"] } else { ["idle", "aim"] };
        if let Some(like) = like_states.iter().find_map(|state| self.clip_for(state)) {
            return like.clip.clone();
        }
        for NamedClip { described_as, clip, .. } in &self.clips {
            if USUAL_STATES.iter().all(|state| rank(state, described_as).is_none()) {
                return clip.clone();
            }
        }

        // The first frame of any clip looks more alive than the pose that the model was built in.
        match self.clips.first() {
            Some(first) => first_frame(&first.clip),
            None => Clip { seconds: 1.0, tracks: Vec::new() },
        }
    }

    /// Makes a clip in which the whole model tips over stiffly.
    fn falling(&self) -> Clip {
        let pose = self.standing_pose();
        let Bounds { min, max } = self.bounds(&pose);
        let size = max - min;
        // What stands on two legs falls on its back, and what is longer than it is tall on its side.
        let (axis, underside) = if size.z > size.y { (Vec3::Z, min.x) } else { (-Vec3::X, min.z) };
        let lift = Vec3::Y * -underside * SHARE_ABOVE_GROUND;

        let mut clip = first_frame(&self.stand_in("idle"));
        clip.seconds = FALL_SECONDS;
        for (node, standing) in pose.iter().enumerate() {
            if self.skeleton.nodes[node].parent.is_some() {
                continue;
            }
            let mut moves = Track { node, channel: Channel::Translation, keys: Vec::new() };
            let mut turns = Track { node, channel: Channel::Rotation, keys: Vec::new() };
            for key in 0..=FALL_KEYS {
                let share = key as f32 / FALL_KEYS as f32;
                let time = share * FALL_SECONDS;
                let fallen = smooth(share * share);
                let tilt = Quat::from_axis_angle(axis, FRAC_PI_2 * fallen);
                let place = tilt * standing.translation + lift * fallen;
                moves.keys.push(Keyframe { time, value: place.extend(1.0) });
                turns.keys.push(Keyframe { time, value: Vec4::from(tilt * standing.rotation) });
            }
            clip.tracks.extend([moves, turns]);
        }
        clip
    }

    /// Makes each clip of a travelling state end where it began, as Mixamo's "In Place" does.
    pub(super) fn keep_clips_in_place(&mut self) {
        if self.clips.is_empty() || self.parts.is_empty() {
            return;
        }
        let pose = self.standing_pose();
        let places = self.skeleton.places(&pose, Affine3A::IDENTITY);
        let Bounds { min, max } = self.bounds(&pose);
        let far = TRAVEL_SHARE * (max.y - min.y);

        for NamedClip { name, described_as, clip } in &mut self.clips {
            let suits = |state: &str| {
                let is_chosen = self.chosen.get(state) == Some(&Some(name.clone()));
                is_chosen || rank(state, described_as).is_some()
            };
            if !TRAVELLING_STATES.into_iter().any(suits) {
                continue;
            }

            let mut has_travelled = false;
            for track in &mut clip.tracks {
                let parent = self.skeleton.nodes[track.node].parent;
                let parent_place = parent.map_or(Affine3A::IDENTITY, |parent| places[parent]);
                let travel = track.keys[track.keys.len() - 1].value - track.keys[0].value;
                let over_ground = parent_place.transform_vector3(travel.truncate()).xz();
                if matches!(track.channel, Channel::Translation) && over_ground.length() > far {
                    has_travelled = true;
                    for key in &mut track.keys {
                        key.value -= travel * key.time / clip.seconds.max(SHORTEST_CLIP);
                    }
                }
            }
            if has_travelled {
                self.notes.push(format!("the clip {name:?} travels, and is played on the spot"));
            }
        }
    }
}

fn first_frame(clip: &Clip) -> Clip {
    let mut still = clip.clone();
    for track in &mut still.tracks {
        track.keys.truncate(1);
    }
    still
}
