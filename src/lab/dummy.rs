//! The Lab's figure, with its state machine and two sets of clips.

use crate::kit::{assets, gfx::skeleton::Pose, sim::Fault};
use crate::techniques::animation::{Machine, Set};
use crate::techniques::figure::Figure;

pub struct Dummy {
    pub figure: Figure,
    pub machine: Machine,
    pub sets: [Set; 2],
}

impl Dummy {
    pub fn load() -> Result<Self, Fault> {
        let figure = Figure::load("assets/lab/dummy.glb")?;
        let machine = assets::json("assets/lab/machine.json")?;
        let set = |name: &str| figure.clips(&format!("assets/lab/{name}.glb"), &machine);
        Ok(Self { sets: [set("pistol")?, set("machine_gun")?], figure, machine })
    }

    /// A clip of the first set, played round and round.
    pub fn looped(&self, clip: &str, time: f32) -> Pose {
        let (mut pose, clip) = (self.figure.skeleton.rest.clone(), &self.sets[0][clip]);
        clip.sample(time % clip.seconds, &mut pose);
        pose
    }
}
