//! Skeletons, their poses, and the clips that move them.

use glam::{Affine3A, Mat4, Quat, Vec3, Vec4};

/// What fits, with a light, in the 128 uniform vectors that GLES 2 promises.
pub const MAX_JOINTS: usize = 32;

/// A node's place in its parent's space.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Placement {
    pub fn mix(self, other: Self, t: f32) -> Self {
        Self {
            translation: self.translation.lerp(other.translation, t),
            rotation: self.rotation.lerp(other.rotation, t),
            scale: self.scale.lerp(other.scale, t),
        }
    }
}

/// A placement for each node.
pub type Pose = Vec<Placement>;

#[derive(Default)]
pub struct Skeleton {
    /// Each node's name and parent. A parent comes before its children.
    pub nodes: Vec<(String, Option<usize>)>,
    pub rest: Pose,
    /// The nodes that vertices follow, each with the way from the mesh's space into its own.
    pub joints: Vec<(usize, Affine3A)>,
}

impl Skeleton {
    pub fn find(&self, name: &str) -> Option<usize> {
        self.nodes.iter().position(|(known, _)| known == name)
    }

    /// Where each node is in the world, for a figure at `root`.
    pub fn places(&self, pose: &Pose, root: Affine3A) -> Vec<Affine3A> {
        let mut places: Vec<Affine3A> = Vec::with_capacity(pose.len());
        for ((_, parent), at) in self.nodes.iter().zip(pose) {
            let local =
                Affine3A::from_scale_rotation_translation(at.scale, at.rotation, at.translation);
            places.push(parent.map_or(root, |parent| places[parent]) * local);
        }
        places
    }

    /// A shader's `bones`: three rows a joint, since WebGL loses all but one of an array of matrices.
    pub fn bones(&self, places: &[Affine3A]) -> Vec<f32> {
        let rows = |&(node, unbind): &(usize, Affine3A)| {
            Mat4::from(places[node] * unbind).transpose().to_cols_array()
        };
        self.joints.iter().flat_map(|joint| rows(joint).into_iter().take(12)).collect()
    }
}

#[derive(Clone)]
pub struct Clip {
    pub seconds: f32,
    pub tracks: Vec<Track>,
}

#[derive(Clone)]
pub struct Track {
    pub node: usize,
    pub channel: Channel,
    /// Times and values, in order. There is at least one.
    pub keys: Vec<(f32, Vec4)>,
}

#[derive(Clone, Copy)]
pub enum Channel {
    Translation,
    Rotation,
    Scale,
}

impl Clip {
    /// Overwrites whatever the clip moves.
    pub fn sample(&self, time: f32, pose: &mut Pose) {
        for Track { node, channel, keys } in &self.tracks {
            let next = keys.partition_point(|(at, _)| *at <= time);
            let ((from, a), (to, b)) =
                (keys[next.saturating_sub(1)], keys[next.min(keys.len() - 1)]);
            let t = if to > from { (time - from) / (to - from) } else { 0.0 };
            let placement = &mut pose[*node];
            match channel {
                Channel::Translation => placement.translation = a.lerp(b, t).truncate(),
                Channel::Rotation => {
                    placement.rotation = Quat::from_vec4(a).lerp(Quat::from_vec4(b), t)
                }
                Channel::Scale => placement.scale = a.lerp(b, t).truncate(),
            }
        }
    }
}
