//! The figure that the Lab's pages light, shadow and animate.

use crate::kit::assets;
use crate::kit::gfx::skeleton::Pose;
use crate::kit::sim::Fault;
use crate::techniques::animation::{Machine, Set};
use crate::techniques::figure::Figure;
use crate::techniques::probes::Skinned;
use glam::Vec3;

/// A looping dummy is turned this many radians from +z, so that the camera sees it half from the side.
const TURN: f32 = 0.9;

pub struct Dummy {
    pub figure: Figure,
    pub machine: Machine,
    pub pistol_set: Set,
    pub rifle_set: Set,
}

impl Dummy {
    pub fn load() -> Result<Self, Fault> {
        let figure = Figure::load("assets/lab/dummy.glb")?;
        let machine = assets::json("assets/lab/machine.json")?;
        let pistol_set = figure.clips("assets/lab/pistol.glb", &machine)?;
        let rifle_set = figure.clips("assets/lab/machine_gun.glb", &machine)?;
        Ok(Self { figure, machine, pistol_set, rifle_set })
    }

    pub fn rest_pose(&self) -> &Pose {
        &self.figure.skeleton.rest
    }

    /// Returns the dummy standing at `feet`, after playing a pistol clip in a loop for `seconds`.
    pub fn looping(&self, clip_name: &str, seconds: f32, feet: Vec3) -> Skinned<'_> {
        let clip = &self.pistol_set[clip_name];
        let mut pose = self.rest_pose().clone();
        clip.sample(seconds % clip.seconds, &mut pose);
        self.figure.posed(&pose, feet, TURN)
    }
}
