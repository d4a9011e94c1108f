//! The base's scene: its buildings in a row on the landing pad, and the soldier before them.

use super::buildings;
use crate::games::outpost::level::{Building, Level, Weapon};
use crate::games::outpost::scenery::Scenery;
use crate::games::outpost::view::stage::{Cast, Stage};
use crate::games::outpost::view::{cues::Cue, figures::Figures, props::Prop};
use crate::kit::audio::Sounds;
use crate::kit::gfx::{Camera, Gfx, Target};
use crate::kit::sim::{Fault, json::NameOr};
use glam::{Affine3A, Vec2, vec2, vec3};

const CAMERA: Camera =
    Camera { eye: vec3(0.0, 4.2, -29.5), focus: vec3(0.0, 0.55, -43.0), field: 0.66 };
/// The z of the row, and the distance from one building to the next.
const ROW: f32 = -43.0;
const SPACING: f32 = 3.55;
const SENTRY: Vec2 = vec2(0.0, -41.2);
/// The buildings are small, to fit on the pad, and he must not dwarf them.
const SENTRY_SIZE: f32 = 0.52;
/// Seconds that a rank takes to grow.
const GROWTH: f32 = 0.7;

pub struct Yard {
    stage: Stage,
    soldier: Figures,
    weapon: Weapon,
    /// Each building's rank, as it is shown.
    grown: Option<[f32; 4]>,
    time: f32,
    /// Only where the window has no stencil.
    scene: Option<Target>,
}

impl Yard {
    pub fn new(level: &Level) -> Result<Self, Fault> {
        let stage = Stage::new(&Scenery::of(&NameOr::Name("landing".into()))?);
        let (soldier, weapon) = (Figures::load(level, &[])?, level.weapon);
        Ok(Self { stage, soldier, weapon, grown: None, time: 0.0, scene: None })
    }

    pub fn update(
        &mut self,
        level: &Level,
        weapon: Weapon,
        ranks: [u32; 4],
        seconds: f32,
    ) -> Result<(), Fault> {
        if std::mem::replace(&mut self.weapon, weapon) != weapon {
            let mut level = level.clone();
            level.weapon = weapon;
            self.soldier = Figures::load(&level, &[])?;
        }
        let (ranks, step) = (ranks.map(|rank| rank as f32), seconds / GROWTH);
        for (grown, rank) in self.grown.get_or_insert(ranks).iter_mut().zip(ranks) {
            *grown += (rank - *grown).clamp(-3.0 * step, step);
        }
        self.time += seconds;
        let cue = Cue::soldier(weapon, SENTRY, SENTRY + vec2(1.0, 0.8));
        let cue = Cue {
            size: SENTRY_SIZE,
            toward: cue.front + Vec2::Y * 0.5 * (0.5 * self.time).sin(),
            ..cue
        };
        self.soldier.update(vec![cue], &[], seconds, &mut Sounds::new());
        Ok(())
    }

    pub fn draw(&mut self, gfx: &mut Gfx) -> Result<(), Fault> {
        let grown = self.grown.unwrap_or_default();
        let models = Building::ALL.map(|it| buildings::model(it, grown[it as usize], self.time));
        let props = models.iter().zip([-1.5, -0.5, 0.5, 1.5]).map(|(shape, along)| {
            let place = Affine3A::from_translation(vec3(along * SPACING, 0.0, ROW));
            Prop { shape, caster: shape, place }
        });
        let figures = self.soldier.skinned(&CAMERA, |point| self.stage.fog_at(point, &CAMERA));
        let props: Vec<Prop> = props.collect();
        let cast = Cast { camera: CAMERA, figures: &figures, props: &props, lights: &[] };
        let (size, stage) = (gfx.size(), &self.stage);
        gfx.through(&mut self.scene, (!gfx.has_stencil()).then_some(size), |gfx| {
            stage.draw(gfx, &cast, CAMERA.matrix(size.as_vec2()));
            Ok(())
        })
    }
}
