//! The base's scene. Its buildings stand in a row on the landing pad, and the soldier before them.

use super::buildings;
use crate::games::outpost::level::{Building, Level, Ranks, Weapon};
use crate::games::outpost::scenery::Scenery;
use crate::games::outpost::view::arena_renderer::{ArenaRenderer, DynamicScene};
use crate::games::outpost::view::{cues::Cue, figures::Figures, props::Prop};
use crate::kit::audio::Sounds;
use crate::kit::gfx::{Camera, Gfx, Target};
use crate::kit::sim::{Fault, json::NameOr};
use glam::{Affine3A, Vec2, vec2, vec3};

const CAMERA: Camera =
    Camera { eye: vec3(0.0, 4.2, -29.5), focus: vec3(0.0, 0.55, -43.0), field: 0.66 };
const BUILDINGS: usize = Building::ALL.len();
const ROW_Z: f32 = -43.0;
/// The buildings' middles are this many metres apart.
const SPACING: f32 = 3.55;
const SOLDIER_AT: Vec2 = vec2(0.0, -41.2);
const SOLDIER_FACING: Vec2 = vec2(1.0, 0.8);
/// The buildings are small, to fit on the pad, and the soldier must not dwarf them.
const SOLDIER_SIZE: f32 = 0.52;
const SECONDS_TO_GROW_A_RANK: f32 = 0.7;
/// After a refund, a building shrinks this many times faster than it grew.
const SHRINK_SPEED: f32 = 3.0;

pub struct Yard {
    renderer: ArenaRenderer,
    soldier: Figures,
    /// The soldier's model was loaded with this weapon.
    weapon: Weapon,
    /// These follow the buildings' ranks smoothly. They are `None` until the first update, so that
    /// nothing grows when the base opens.
    shown_ranks: Option<[f32; BUILDINGS]>,
    /// The base has been open for this many seconds.
    time: f32,
    /// Shadows need a stencil. If the window has none, the scene is drawn here first.
    offscreen: Option<Target>,
}

impl Yard {
    pub fn new(level: &Level) -> Result<Self, Fault> {
        let scenery = Scenery::of(&NameOr::Name("landing".into()))?;
        Ok(Self {
            renderer: ArenaRenderer::new(&scenery),
            soldier: Figures::load(level, &[])?,
            weapon: level.weapon,
            shown_ranks: None,
            time: 0.0,
            offscreen: None,
        })
    }

    pub fn update(
        &mut self,
        level: &Level,
        weapon: Weapon,
        ranks: Ranks,
        seconds: f32,
    ) -> Result<(), Fault> {
        if weapon != self.weapon {
            self.weapon = weapon;
            let mut level = level.clone();
            level.weapon = weapon;
            self.soldier = Figures::load(&level, &[])?;
        }
        self.time += seconds;
        self.grow_buildings(ranks, seconds);
        self.keep_watch(seconds);
        Ok(())
    }

    fn grow_buildings(&mut self, ranks: Ranks, seconds: f32) {
        let goals = Building::ALL.map(|building| ranks.of(building) as f32);
        let shown_ranks = self.shown_ranks.get_or_insert(goals);
        let step = seconds / SECONDS_TO_GROW_A_RANK;
        for (shown, goal) in shown_ranks.iter_mut().zip(goals) {
            *shown += (goal - *shown).clamp(-SHRINK_SPEED * step, step);
        }
    }

    /// Has the soldier sweep his aim slowly from side to side.
    fn keep_watch(&mut self, seconds: f32) {
        let sweep = 0.5 * (0.5 * self.time).sin();
        let mut cue = Cue::soldier(self.weapon, SOLDIER_AT, SOLDIER_AT + SOLDIER_FACING);
        cue.size = SOLDIER_SIZE;
        cue.toward = cue.front + vec2(0.0, sweep);

        // His sounds are not played here.
        self.soldier.update(vec![cue], &[], seconds, &mut Sounds::new());
    }

    pub fn draw(&mut self, gfx: &mut Gfx) -> Result<(), Fault> {
        let shown_ranks = self.shown_ranks.unwrap_or_default();
        let mut models = Vec::new();
        for (building, shown_rank) in Building::ALL.into_iter().zip(shown_ranks) {
            models.push(buildings::model(building, shown_rank, self.time));
        }
        let mut props = Vec::new();
        for (index, model) in models.iter().enumerate() {
            props.push(Prop { shape: model, caster: model, place: place_in_row(index) });
        }
        let figures = self.soldier.skinned(&CAMERA, |point| self.renderer.fog_at(point, &CAMERA));
        let scene = DynamicScene {
            camera: CAMERA,
            figures: &figures,
            props: &props,
            lights: &[],
            beams: &[],
        };

        let size = gfx.size();
        let offscreen_size = if gfx.has_stencil() { None } else { Some(size) };
        gfx.through(&mut self.offscreen, offscreen_size, |gfx| {
            self.renderer.draw(gfx, &scene, CAMERA.matrix(size.as_vec2()));
            Ok(())
        })
    }
}

fn place_in_row(index: usize) -> Affine3A {
    let middle = (BUILDINGS - 1) as f32 / 2.0;
    let x = (index as f32 - middle) * SPACING;
    Affine3A::from_translation(vec3(x, 0.0, ROW_Z))
}
