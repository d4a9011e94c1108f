//! Keeps a figure for each cue, and a mesh for each role.

use super::cues::{Activity, Cue};
use super::figure::AnimatedFigure;
use super::models::{self, FigureModel, FigureRole};
use super::sounds;
use crate::games::outpost::level::{Kind, Level};
use crate::games::outpost::sim::{Event, Who};
use crate::kit::audio::Sounds;
use crate::kit::gfx::model::Extent;
use crate::kit::gfx::{Camera, Color, Mesh, Tint, WHITE};
use crate::kit::sim::Fault;
use crate::techniques::animation::Machine;
use crate::techniques::planar_shadows;
use crate::techniques::probes::Skinned;
use glam::{Vec3, Vec3Swizzles};
use std::collections::BTreeMap;
use std::iter::zip;

/// A figure takes only this share of the fog, so that a far enemy can still be made out.
const FOG_SHARE: f32 = 0.7;
/// A figure that has just been hit is this much of the way to white.
const HIT_WHITENESS: f32 = 0.55;

pub struct Figures {
    machine: Machine,
    models: BTreeMap<FigureRole, UploadedModel>,
    figures: Vec<AnimatedFigure>,
}

/// The cast is all the figures of one frame.
#[derive(Default)]
pub struct Cast<'a> {
    pub on_ground: Vec<Skinned<'a>>,
    /// These have no shadows, since a planar shadow can fall only on the ground.
    pub on_ledges: Vec<Skinned<'a>>,
}

impl Cast<'_> {
    pub fn all(&self) -> impl Iterator<Item = &Skinned<'_>> {
        self.on_ground.iter().chain(&self.on_ledges)
    }
}

/// This is a model whose meshes are on the GPU.
struct UploadedModel {
    model: FigureModel,
    mesh: Mesh,
    /// This is a copy of the mesh with fewer vertices, which casts the shadow.
    caster: Mesh,
    extent: Extent,
}

impl Figures {
    /// Loads the models of the soldier and of these kinds of enemy.
    pub fn load(level: &Level, kinds: &[Kind]) -> Result<Self, Fault> {
        let machine = models::machine()?;
        let mut loaded = Vec::new();
        let mut bodies = Vec::new();
        for role in FigureRole::enemies_and_soldier(kinds) {
            let model = FigureModel::load(level, role, &machine)?;
            bodies.push(model.shape.geometry());
            loaded.push((role, model));
        }
        let casters: Vec<_> = bodies.iter().map(planar_shadows::caster).collect();
        let meshes = zip(Mesh::sharing_buffers(&bodies), Mesh::sharing_buffers(&casters));

        let mut models = BTreeMap::new();
        for ((role, model), (mut mesh, mut caster)) in zip(loaded, meshes) {
            model.shape.coat(&mut mesh, &mut caster);
            let extent = Extent::of(&model.shape.geometry());
            models.insert(role, UploadedModel { model, mesh, caster, extent });
        }
        Ok(Self { machine, models, figures: Vec::new() })
    }

    pub fn clear(&mut self) {
        self.figures.clear();
    }

    /// Has each figure act out its cue. A new cue gets a new figure, and a figure with no cue goes.
    pub fn update(&mut self, cues: Vec<Cue>, events: &[Event], seconds: f32, sounds: &mut Sounds) {
        let mut earlier = std::mem::take(&mut self.figures);
        for cue in cues {
            let model = &self.models[&cue.role].model;
            let mut figure = match earlier.iter().position(|figure| figure.cue.who == cue.who) {
                Some(index) => earlier.remove(index),
                // After a retry, those who had already fallen must not be seen to fall again.
                None if cue.activity == Activity::Die => continue,
                None => AnimatedFigure::new(cue, model, &self.machine),
            };

            if !figure.is_gone() {
                for animation_event in figure.update(cue, events, model, &self.machine, seconds) {
                    sounds.extend(sounds::of_animation(animation_event, cue.role));
                }
            }
            self.figures.push(figure);
        }
    }

    /// Returns where someone's shots start. A model with no `muzzle` node fires from its chest.
    pub fn muzzle(&self, who: Who) -> Option<Vec3> {
        let figure = self.find(who)?;
        let skeleton = self.models[&figure.cue.role].model.skeleton();
        match skeleton.find("muzzle") {
            Some(node) => Some(figure.places[node].translation.into()),
            None => Some(figure.chest()),
        }
    }

    pub fn chest(&self, who: Who) -> Option<Vec3> {
        self.find(who).map(AnimatedFigure::chest)
    }

    /// Returns the figures that can be seen, ready to be drawn.
    pub fn skinned(&self, camera: &Camera, fog_at: impl Fn(Vec3) -> Color) -> Cast<'_> {
        let mut cast = Cast::default();
        for figure in &self.figures {
            let is_behind_camera =
                (figure.cue.at - camera.eye.xz()).dot((camera.focus - camera.eye).xz()) <= 0.0;
            if is_behind_camera || figure.is_gone() {
                continue;
            }

            let UploadedModel { model, mesh, caster, extent } = &self.models[&figure.cue.role];
            let chest = figure.chest();
            let fog = fog_at(chest).fade(FOG_SHARE);
            let bones = model.skeleton().bones(&figure.places);
            let list =
                if figure.cue.is_on_ledge { &mut cast.on_ledges } else { &mut cast.on_ground };
            list.push(Skinned {
                mesh,
                caster,
                bounds: extent.posed(&bones),
                bones,
                chest,
                wash: fog.lerp(WHITE.fade(HIT_WHITENESS), figure.hit_flash),
            });
        }
        cast
    }

    fn find(&self, who: Who) -> Option<&AnimatedFigure> {
        self.figures.iter().find(|figure| figure.cue.who == who)
    }
}
