//! Measures a model, and brings it to a given size whatever units it was made in.

use super::Model;
use crate::kit::geometry::ray::Bounds;
use crate::kit::gfx::skeleton::Pose;
use crate::kit::sim::{Fault, in_range};
use glam::{Affine3A, Vec3, vec3};
use std::ops::{Range, RangeInclusive};

/// A person just fits in a box of this size, in metres, with arms and weapons held out.
pub const PERSON_BOX: Vec3 = vec3(2.6, 1.85, 2.6);
/// A model that is already this many times a box's size was made to fit it, and is not scaled.
const NEAR_ENOUGH: Range<f32> = 0.8..1.25;
/// One whose size in its own units is outside this range is refused.
const ALLOWED_SIZES: RangeInclusive<f32> = 0.001..=100_000.0;
/// Its lowest point may be this share of its height under the ground, as a sole or a root often is.
const DEEPEST_SHARE: f32 = 0.1;

impl Model {
    /// Returns the box round the model in a pose, in its own units.
    pub fn bounds(&self, pose: &Pose) -> Bounds {
        let places = self.skeleton.places(pose, Affine3A::IDENTITY);
        let joints = self.skeleton.joints.iter();
        let matrices: Vec<_> =
            joints.map(|joint| places[joint.node] * joint.inverse_bind).collect();

        let vertices = self.parts.iter().flat_map(|part| &part.geometry.vertices);
        Bounds::around(
            vertices.map(|vertex| matrices[vertex.main_joint()].transform_point3(vertex.position)),
        )
    }

    /// Returns the matrix that makes the model just fit in a box of this size, and stand on the
    /// origin if it was built somewhere else.
    pub fn fitting(&self, room: Vec3) -> Result<Affine3A, Fault> {
        let Bounds { min, max } = self.bounds(&self.standing_pose());
        let size = max - min;
        in_range("meshes", "their size", size.max_element(), ALLOWED_SIZES)?;

        let times_too_large = (size / room).max_element();
        let is_near_enough = NEAR_ENOUGH.contains(&times_too_large);
        let scale = if is_near_enough { 1.0 } else { 1.0 / times_too_large };

        let mut shift = Vec3::ZERO;
        // Something that hovers a little is meant to.
        if !(-DEEPEST_SHARE * size.y..=size.y).contains(&min.y) {
            shift.y = -min.y;
        }
        let middle = (min + max) / 2.0;
        if middle.x.hypot(middle.z) > size.x.max(size.z) / 2.0 {
            shift.x = -middle.x;
            shift.z = -middle.z;
        }
        Ok(Affine3A::from_scale(Vec3::splat(scale)) * Affine3A::from_translation(shift))
    }
}
