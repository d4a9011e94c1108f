//! A figure is a glTF model that is ready to be posed, lit and shadowed.
//!
//! It joins three techniques. An [`Animator`](super::animation::Animator) gives a pose, which is
//! each joint's place measured from its parent's. Walking down the skeleton turns those into places
//! in the world, and then into the matrices that the shaders move the vertices by:
//!
//! ```text
//! place  = the parent's place × the joint's pose
//! vertex = place × the joint's inverse bind matrix × the vertex at rest
//! ```
//!
//! The result is a [`Skinned`], which [`probes::draw`](super::probes::draw) lights and
//! [`planar_shadows::mark_figure`] casts the shadow of.
//!
//! Posing costs two matrix products a joint, and the mesh itself stays on the GPU. A figure has at
//! most 32 joints, each vertex follows two of them, and it should be about as tall as a person.

use super::animation::{Machine, Set};
use super::{planar_shadows, probes::Skinned};
use crate::kit::gfx::model::Extent;
use crate::kit::gfx::skeleton::{Pose, Skeleton};
use crate::kit::gfx::{Color, Mesh, model};
use crate::kit::{assets, sim::Fault};
use glam::{Affine3A, Quat, Vec3};

/// The height of a figure's chest in metres.
const CHEST_HEIGHT: f32 = 1.1;

pub struct Figure {
    pub skeleton: Skeleton,
    mesh: Mesh,
    /// A copy of the mesh with fewer vertices, which casts its shadow.
    caster: Mesh,
    extent: Extent,
}

impl Figure {
    /// Reads a `.glb` file among the assets, by its path.
    pub fn load(path: &str) -> Result<Self, Fault> {
        let file = assets::bytes(path)?;
        let (skeleton, geometry) = model::read_figure(file).map_err(|fault| fault.within(path))?;
        let caster = Mesh::new(&planar_shadows::caster(&geometry));
        Ok(Self { skeleton, mesh: Mesh::new(&geometry), caster, extent: Extent::of(&geometry) })
    }

    /// Reads the clips in a `.glb` file, which may be the figure's own. The file must have a clip
    /// for each state of `machine`.
    pub fn clips(&self, path: &str, machine: &Machine) -> Result<Set, Fault> {
        let file = assets::bytes(path)?;
        let set = model::read_clips(file, &self.skeleton).map_err(|fault| fault.within(path))?;
        machine.check(&set).map_err(|fault| fault.within(path))?;
        Ok(set)
    }

    /// Returns where each node of the skeleton is in the world. The figure stands at `feet`, and is
    /// turned by `turn` radians from facing +z.
    pub fn places(&self, pose: &Pose, feet: Vec3, turn: f32) -> Vec<Affine3A> {
        let root = Affine3A::from_rotation_translation(Quat::from_rotation_y(turn), feet);
        self.skeleton.places(pose, root)
    }

    /// Puts the figure in a pose, ready to be drawn. It stands as for [`Self::places`].
    pub fn posed(&self, pose: &Pose, feet: Vec3, turn: f32) -> Skinned<'_> {
        let places = self.places(pose, feet, turn);
        let bones = self.skeleton.bones(&places);
        Skinned {
            mesh: &self.mesh,
            caster: &self.caster,
            bounds: self.extent.posed(&bones),
            bones,
            chest: feet + Vec3::Y * CHEST_HEIGHT,
            wash: Color::ZERO,
        }
    }
}
