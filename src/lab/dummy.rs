//! The figure that the Lab's pages light, shadow and animate.

use crate::kit::assets;
use crate::kit::gfx::Geometry;
use crate::kit::gfx::model::{Location, Model, SkinVertex};
use crate::kit::gfx::skeleton::Pose;
use crate::kit::sim::Fault;
use crate::techniques::animation::{Machine, Set};
use crate::techniques::figure::Figure;
use crate::techniques::probes::Skinned;
use glam::{Vec3, Vec4};

/// A looping dummy is turned this many radians from +z, so that the camera sees it half from the side.
const TURN: f32 = 0.9;
const MODEL: &str = "assets/lab/dummy.glb";

pub struct Dummy {
    pub figure: Figure,
    pub machine: Machine,
    pub pistol_set: Set,
    pub rifle_set: Set,
    /// The mesh is kept on the CPU as well, for the formulas that count its triangles and pixels.
    geometry: Geometry<SkinVertex>,
}

impl Dummy {
    pub fn load() -> Result<Self, Fault> {
        let figure = Figure::load(MODEL)?;
        let geometry = Model::load(&Location::built_in(MODEL))?.geometry();
        let machine = assets::json("assets/lab/machine.json")?;
        let pistol_set = figure.clips("assets/lab/pistol.glb", &machine)?;
        let rifle_set = figure.clips("assets/lab/machine_gun.glb", &machine)?;
        Ok(Self { figure, machine, pistol_set, rifle_set, geometry })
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

    /// Returns each triangle of a posed dummy, in the world. A vertex follows only its main joint.
    pub fn triangles(&self, posed: &Skinned) -> Vec<[Vec3; 3]> {
        let mut corners = Vec::new();
        for vertex in &self.geometry.vertices {
            // Each joint has three rows of four numbers.
            let rows = &posed.bones[12 * vertex.main_joint()..];
            let along =
                |row: usize| Vec4::from_slice(&rows[4 * row..]).dot(vertex.position.extend(1.0));
            corners.push(Vec3::new(along(0), along(1), along(2)));
        }
        self.geometry.triangles().map(|triangle| triangle.map(|index| corners[index])).collect()
    }
}
