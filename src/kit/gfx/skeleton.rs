//! Skeletons, their poses, and the clips that move them.
//!
//! The words are glTF's. A skeleton is a tree of *nodes*. The nodes that a mesh's vertices follow
//! are its *joints*, and the others only mark a place, such as a gun's muzzle.

use glam::{Affine3A, Mat4, Quat, Vec3, Vec4};

/// This many joints fit, with a light, in the 128 uniform vectors that GLES 2 promises.
pub const MAX_JOINTS: usize = 32;

/// Where a node is, measured from its parent.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Placement {
    pub const IDENTITY: Self =
        Self { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };

    /// Blends from this placement, at `t` = 0, to the other, at `t` = 1.
    pub fn mix(self, other: Self, t: f32) -> Self {
        Self {
            translation: self.translation.lerp(other.translation, t),
            rotation: self.rotation.lerp(other.rotation, t),
            scale: self.scale.lerp(other.scale, t),
        }
    }

    pub fn matrix(self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }
}

/// A pose has a placement for each node of a skeleton, in the nodes' order.
pub type Pose = Vec<Placement>;

#[derive(Clone, Default)]
pub struct Skeleton {
    /// A parent always comes before its children.
    pub nodes: Vec<SkeletonNode>,
    /// The pose that the figure has when no clip moves it.
    pub rest: Pose,
    pub joints: Vec<Joint>,
}

#[derive(Clone)]
pub struct SkeletonNode {
    pub name: String,
    /// The index of its parent among the nodes. A root has none.
    pub parent: Option<usize>,
}

/// A node that vertices follow.
#[derive(Clone, Copy)]
pub struct Joint {
    /// Its index among the skeleton's nodes.
    pub node: usize,
    /// This takes a vertex from the mesh's space into the node's own.
    pub inverse_bind: Affine3A,
}

impl Skeleton {
    /// Returns the index of the node that has this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.nodes.iter().position(|node| node.name == name)
    }

    /// Returns where each node is in the world, for a figure that stands at `root`.
    pub fn places(&self, pose: &Pose, root: Affine3A) -> Vec<Affine3A> {
        let mut places = Vec::with_capacity(pose.len());
        for (node, placement) in self.nodes.iter().zip(pose) {
            let parent_place = match node.parent {
                Some(parent) => places[parent],
                None => root,
            };
            places.push(parent_place * placement.matrix());
        }
        places
    }

    /// Turns the nodes' `places` into the numbers for a shader's `bones` uniform.
    ///
    /// Each joint gets the top three rows of its matrix, as three `vec4`. An array of `mat4` would
    /// not do, since on the web miniquad uploads only the first of them.
    pub fn bones(&self, places: &[Affine3A]) -> Vec<f32> {
        let mut numbers = Vec::new();
        for joint in &self.joints {
            let matrix = Mat4::from(places[joint.node] * joint.inverse_bind);
            for row in 0..3 {
                numbers.extend(matrix.row(row).to_array());
            }
        }
        numbers
    }
}

/// One animation, such as a run or a reload.
#[derive(Clone)]
pub struct Clip {
    pub seconds: f32,
    pub tracks: Vec<Track>,
}

/// A track says how one node's translation, rotation or scale changes during a clip.
#[derive(Clone)]
pub struct Track {
    pub node: usize,
    pub channel: Channel,
    /// There is at least one key, and they are in order of time.
    pub keys: Vec<Keyframe>,
}

#[derive(Clone, Copy)]
pub enum Channel {
    Translation,
    Rotation,
    Scale,
}

#[derive(Clone, Copy)]
pub struct Keyframe {
    /// The seconds since the start of the clip.
    pub time: f32,
    /// This is a quaternion for a rotation. A translation or a scale uses only x, y and z.
    pub value: Vec4,
}

impl Clip {
    /// Sets the parts of `pose` that the clip moves to what they are at `time` seconds.
    pub fn sample(&self, time: f32, pose: &mut Pose) {
        for track in &self.tracks {
            track.sample(time, &mut pose[track.node]);
        }
    }
}

impl Track {
    /// Blends the two keys that are round `time`. Beyond either end, the key at that end is held.
    fn sample(&self, time: f32, placement: &mut Placement) {
        let keys_passed = self.keys.partition_point(|key| key.time <= time);
        let before = self.keys[keys_passed.saturating_sub(1)];
        let after = self.keys[keys_passed.min(self.keys.len() - 1)];
        let gap = after.time - before.time;
        let t = if gap > 0.0 { (time - before.time) / gap } else { 0.0 };

        match self.channel {
            Channel::Translation => {
                placement.translation = before.value.lerp(after.value, t).truncate();
            }
            Channel::Rotation => {
                let from = Quat::from_vec4(before.value);
                let to = Quat::from_vec4(after.value);
                placement.rotation = from.lerp(to, t);
            }
            Channel::Scale => {
                placement.scale = before.value.lerp(after.value, t).truncate();
            }
        }
    }
}
