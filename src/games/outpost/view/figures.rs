//! All of the figures that are on the stage, and their meshes.

use super::models::{self, Model, Role};
use super::{cues::Cue, figure::Figure, sounds};
use crate::games::outpost::level::{Kind, Level};
use crate::games::outpost::sim::{Event, Who};
use crate::kit::audio::Sounds;
use crate::kit::gfx::{Camera, Color, Mesh, Tint, WHITE};
use crate::kit::sim::Fault;
use crate::techniques::animation::Machine;
use crate::techniques::{planar_shadows, probes::Skinned};
use glam::Vec3;
use std::collections::BTreeMap;

pub struct Figures {
    machine: Machine,
    /// Each with its mesh, and the coarse one for its shadow.
    models: BTreeMap<Role, (Model, [Mesh; 2])>,
    figures: Vec<Figure>,
}

impl Figures {
    /// The soldier, and these kinds of enemy.
    pub fn load(level: &Level, kinds: &[Kind]) -> Result<Self, Fault> {
        let machine = models::machine()?;
        let load = |role: Role| {
            let model = Model::load(level, role, &machine)?;
            let meshes = [&model.geometry, &planar_shadows::caster(&model.geometry)].map(Mesh::new);
            Ok((role, (model, meshes)))
        };
        let roles = kinds.iter().copied().map(Some).chain([None]);
        let models = roles.map(load).collect::<Result<_, Fault>>()?;
        Ok(Self { machine, models, figures: Vec::new() })
    }

    pub fn clear(&mut self) {
        self.figures.clear();
    }

    pub fn update(&mut self, cues: Vec<Cue>, events: &[Event], seconds: f32, sounds: &mut Sounds) {
        let mut known = std::mem::take(&mut self.figures);
        for cue in cues {
            let (model, _) = &self.models[&cue.role];
            let old = known.extract_if(.., |figure| figure.cue.who == cue.who).next();
            // After a retry, those who had fallen before it are not to fall again.
            if old.is_none() && cue.state == "die" {
                continue;
            }
            let mut figure = old.unwrap_or_else(|| Figure::new(cue, model, &self.machine));
            if figure.sunk() < 1.0 {
                let passed = figure.update(cue, events, (model, &self.machine), seconds);
                let heard = passed.into_iter().filter(|&it| cue.role.is_none() || it == "thud");
                sounds.extend(heard.filter_map(sounds::of_motion));
            }
            self.figures.push(figure);
        }
    }

    /// A model that has none fires from its chest.
    pub fn muzzle(&self, who: Who) -> Option<Vec3> {
        let figure = self.find(who)?;
        let node = self.models[&figure.cue.role].0.skeleton.find("muzzle");
        Some(node.map_or_else(|| figure.chest(), |node| figure.places[node].translation.into()))
    }

    pub fn chest(&self, who: Who) -> Option<Vec3> {
        self.find(who).map(Figure::chest)
    }

    pub fn skinned(&self, camera: &Camera, fog_at: impl Fn(Vec3) -> Color) -> Vec<Skinned<'_>> {
        let visible = |figure: &&Figure| figure.cue.at.y < camera.eye.z && figure.sunk() < 1.0;
        let skinned = self.figures.iter().filter(visible).map(|figure| {
            let (model, [mesh, caster]) = &self.models[&figure.cue.role];
            Skinned {
                mesh,
                caster,
                bones: model.skeleton.bones(&figure.places),
                chest: figure.chest(),
                bounds: figure.bounds(),
                wash: fog_at(figure.chest()).fade(0.7).lerp(WHITE.fade(0.55), figure.flash),
            }
        });
        skinned.collect()
    }

    fn find(&self, who: Who) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.cue.who == who)
    }
}
