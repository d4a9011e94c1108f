//! The Lab's figure, with its state machine and two sets of clips.

use crate::kit::assets;
use crate::kit::geometry::ray::Bounds;
use crate::kit::gfx::skeleton::{Pose, Skeleton};
use crate::kit::gfx::{Color, Mesh, model};
use crate::kit::sim::Fault;
use crate::techniques::animation::{Machine, Set};
use crate::techniques::{planar_shadows, probes::Skinned};
use glam::{Affine3A, Quat, Vec3};

pub struct Dummy {
    pub skeleton: Skeleton,
    pub machine: Machine,
    pub sets: [Set; 2],
    /// Its own, and its shadow's.
    meshes: [Mesh; 2],
}

impl Dummy {
    pub fn load() -> Result<Self, Fault> {
        let (skeleton, geometry) = model::read_figure(assets::bytes("assets/lab/dummy.glb")?)?;
        let machine: Machine = assets::json("assets/lab/machine.json")?;
        let set = |name: &str| {
            let set =
                model::read_clips(assets::bytes(&format!("assets/lab/{name}.glb"))?, &skeleton)?;
            machine.check(&set).map(|()| set)
        };
        let sets = [set("pistol")?, set("machine_gun")?];
        let meshes = [&geometry, &planar_shadows::caster(&geometry)].map(Mesh::new);
        Ok(Self { skeleton, machine, sets, meshes })
    }

    /// A clip of the first set, played round and round.
    pub fn looped(&self, clip: &str, time: f32) -> Pose {
        let (mut pose, clip) = (self.skeleton.rest.clone(), &self.sets[0][clip]);
        clip.sample(time % clip.seconds, &mut pose);
        pose
    }

    /// Where each node is, for a figure that stands at `feet` and is turned so far from +z.
    pub fn places(&self, pose: &Pose, feet: Vec3, turn: f32) -> Vec<Affine3A> {
        self.skeleton
            .places(pose, Affine3A::from_rotation_translation(Quat::from_rotation_y(turn), feet))
    }

    pub fn posed(&self, pose: &Pose, feet: Vec3, turn: f32) -> Skinned<'_> {
        let ([mesh, caster], chest) = (&self.meshes, feet + Vec3::Y * 1.1);
        let bones = self.skeleton.bones(&self.places(pose, feet, turn));
        let bounds = Bounds { min: chest - 1.1, max: chest + 1.1 };
        Skinned { mesh, caster, bones, chest, bounds, wash: Color::ZERO }
    }
}
