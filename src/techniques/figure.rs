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
//! Posing costs two matrix products a joint, and the mesh itself stays on the GPU. A figure keeps
//! at most 32 joints, and each vertex follows two of them. A model with no clips is a *prop*, which
//! is the same thing standing still.

use super::animation::{Machine, Set};
use super::{planar_shadows, probes::Skinned};
use crate::kit::gfx::model::{Extent, Location, Model, tell_note};
use crate::kit::gfx::skeleton::{Pose, Skeleton};
use crate::kit::gfx::{Color, Mesh};
use crate::kit::sim::Fault;
use glam::{Affine3A, Quat, Vec3};

/// The height of a figure's chest in metres.
const CHEST_HEIGHT: f32 = 1.1;

pub struct Figure {
    pub skeleton: Skeleton,
    mesh: Mesh,
    /// A copy of the mesh with fewer vertices, which casts its shadow.
    caster: Mesh,
    extent: Extent,
    model: Model,
    /// This takes the model from its own units to the world's.
    fitting: Affine3A,
    path: String,
}

impl Figure {
    /// Reads a `.glb` or a `.gltf` file among the assets, by its path.
    pub fn load(path: &str) -> Result<Self, Fault> {
        let model = Model::load(&Location::built_in(path))?;
        model.tell_notes(path);
        Ok(Self::new(model, path))
    }

    /// Sends a model, which was read from `path`, to the GPU.
    pub fn new(model: Model, path: &str) -> Self {
        let geometry = model.geometry();
        let mut mesh = Mesh::new(&geometry);
        let mut caster = Mesh::new(&planar_shadows::caster(&geometry));
        model.coat(&mut mesh, &mut caster);
        Self {
            skeleton: model.skeleton.clone(),
            mesh,
            caster,
            extent: Extent::of(&geometry),
            model,
            fitting: Affine3A::IDENTITY,
            path: path.into(),
        }
    }

    /// Scales the figure to just fit in a box of this size, whatever units it was made in.
    #[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
    pub fn fitted(mut self, room: Vec3) -> Result<Self, Fault> {
        self.fitting = self.model.fitting(room).map_err(|fault| fault.within(&self.path))?;
        Ok(self)
    }

    /// Gives each state of `machine` a clip from a file, which may be the figure's own. If that
    /// file's clips were made for another skeleton, the figure's own are used.
    pub fn clips(&self, path: &str, machine: &Machine) -> Result<Set, Fault> {
        let mut other = None;
        if path != self.path {
            other = self.model.with_clips_from(&Location::built_in(path))?;
        }
        let (model, source) = match &other {
            Some(other) => {
                other.tell_notes(path);
                (other, path)
            }
            None => (&self.model, self.path.as_str()),
        };
        if source != path {
            tell_note(path, &format!("it has no clips for {source}, which plays its own"));
        }
        model.tell_of_stand_ins(source, machine.states());

        let mut set = model.set(machine.states());
        for named in &model.clips {
            set.entry(named.name.clone()).or_insert_with(|| named.clip.clone());
        }
        machine.check(&set).map_err(|fault| fault.within(path))?;
        Ok(set)
    }

    /// Returns where each node of the skeleton is in the world. The figure stands at `feet`, and is
    /// turned by `turn` radians from facing +z.
    pub fn places(&self, pose: &Pose, feet: Vec3, turn: f32) -> Vec<Affine3A> {
        let root = Affine3A::from_rotation_translation(Quat::from_rotation_y(turn), feet);
        self.skeleton.places(pose, root * self.fitting)
    }

    /// Makes a prop ready to be drawn. It stands as for [`Self::places`].
    #[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
    pub fn standing(&self, feet: Vec3, turn: f32) -> Skinned<'_> {
        self.posed(&self.skeleton.rest, feet, turn)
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
