//! A glTF figure, ready to be posed, lit and shadowed.
//!
//! It joins three techniques. An [`Animator`](super::animation::Animator) gives a pose: each
//! joint's place, measured from its parent's. Walking down the skeleton turns those into places in
//! the world, and those into the matrices that the shaders move each vertex by.
//!
//! The result is a [`Skinned`], which [`probes::draw`](super::probes::draw) lights. Its coarse
//! caster is made once, as it loads, for [`planar_shadows::mark_figure`].

use super::animation::{Machine, Set};
use super::{planar_shadows, probes::Skinned};
use crate::kit::geometry::ray::Bounds;
use crate::kit::gfx::skeleton::{Pose, Skeleton};
use crate::kit::gfx::{Color, Mesh, model};
use crate::kit::{assets, sim::Fault};
use glam::{Affine3A, Quat, Vec3};

/// Of a figure about as tall as a person. All of it is within this of its chest.
const CHEST: f32 = 1.1;

pub struct Figure {
    pub skeleton: Skeleton,
    mesh: Mesh,
    caster: Mesh,
}

impl Figure {
    pub fn load(path: &str) -> Result<Self, Fault> {
        let (skeleton, geometry) =
            model::read_figure(assets::bytes(path)?).map_err(|fault| fault.within(path))?;
        let caster = Mesh::new(&planar_shadows::caster(&geometry));
        Ok(Self { skeleton, mesh: Mesh::new(&geometry), caster })
    }

    /// The clips in a file, which may be the figure's own. It must have one for each state.
    pub fn clips(&self, path: &str, machine: &Machine) -> Result<Set, Fault> {
        let set = model::read_clips(assets::bytes(path)?, &self.skeleton);
        set.and_then(|set| machine.check(&set).map(|()| set)).map_err(|fault| fault.within(path))
    }

    /// Where each node is, for a figure that stands at `feet` and is turned so far from +z.
    pub fn places(&self, pose: &Pose, feet: Vec3, turn: f32) -> Vec<Affine3A> {
        let root = Affine3A::from_rotation_translation(Quat::from_rotation_y(turn), feet);
        self.skeleton.places(pose, root)
    }

    pub fn posed(&self, pose: &Pose, feet: Vec3, turn: f32) -> Skinned<'_> {
        let (bones, chest) =
            (self.skeleton.bones(&self.places(pose, feet, turn)), feet + Vec3::Y * CHEST);
        let bounds = Bounds { min: chest - CHEST, max: chest + CHEST };
        Skinned { mesh: &self.mesh, caster: &self.caster, bones, chest, bounds, wash: Color::ZERO }
    }
}
