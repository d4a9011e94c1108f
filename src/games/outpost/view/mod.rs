//! The arena under its lightmap, the figures under the probes, and their shadows on the ground.

mod backdrop;
mod covers;
mod effects;
mod figures;
mod hud;
mod markers;
mod sounds;
mod stage;

use super::controls::Controls;
use super::scenery::Scenery;
use super::sim::{Event, Mission};
use crate::kit::audio::Sounds;
use crate::kit::game::{Moment, Pace, View};
use crate::kit::geometry::easing;
use crate::kit::gfx::{Blend, Camera, Depth, Geometry, Gfx, Material, Switch, Target};
use crate::kit::sim::{Fault, Run};
use crate::kit::ui::Ui;
use crate::techniques::shadow_map::ShadowMap;
use effects::Effects;
use figures::Figures;
use glam::{Vec2, Vec3, vec3};
use stage::{Cast, Stage};

const SMOKE: Material = Material::FLAT.blend(Blend::Alpha).depth(Depth::Test);
const FIRE: Material = SMOKE.blend(Blend::Add);
/// The camera's place and what it looks at, from the ground between the soldier and the middle.
const EYE: Vec3 = vec3(1.0, 3.3, 7.4);
const FOCUS: Vec3 = vec3(0.25, 0.85, -5.6);
/// How far it follows him to the side, and not the middle cover.
const FOLLOW: f32 = 0.4;

pub struct OutpostView {
    controls: Controls,
    hud: hud::Hud,
    stage: Stage,
    figures: Figures,
    covers: covers::Covers,
    effects: Effects,
    /// The point of the ground that the camera is over.
    anchor: Option<Vec2>,
    /// Only where the window has no stencil.
    scene: Option<Target>,
    shadow_map: Option<ShadowMap>,
}

impl OutpostView {
    fn camera(&self) -> Camera {
        let anchor = self.anchor.unwrap_or_default();
        let base = vec3(anchor.x, 0.0, anchor.y) + self.effects.shake();
        Camera { eye: base + EYE, focus: base + FOCUS, field: 0.66 }
    }
}

impl View<Mission> for OutpostView {
    fn new(mission: &Mission) -> Result<Self, Fault> {
        Ok(Self {
            controls: Controls::default(),
            hud: hud::Hud::default(),
            stage: Stage::new(&Scenery::of(&mission.arena)?),
            figures: Figures::load()?,
            covers: covers::Covers::default(),
            effects: Effects::default(),
            anchor: None,
            scene: None,
            shadow_map: None,
        })
    }

    fn hud(&mut self, moment: &Moment<Mission>, ui: &mut Ui) {
        let camera = self.camera();
        markers::over_enemies(moment, &self.controls, &camera, ui);
        self.effects.numbers.draw(ui, &camera, None);
        self.controls.grenade_button = self.hud.draw(moment, &self.effects, ui);
    }

    fn control(&mut self, run: &mut Run<Mission>, ui: &mut Ui) -> Pace {
        let camera = self.camera();
        self.controls.control(run, ui, &camera);
        Pace::Forward(1.0)
    }

    fn update(
        &mut self,
        moment: &Moment<Mission>,
        events: &[Event],
        seconds: f32,
        sounds: &mut Sounds,
    ) {
        let covers = &moment.rules.fights[moment.now.fight].covers;
        let soldier = moment.before.soldier.at.lerp(moment.now.soldier.at, moment.blend);
        let goal = soldier.with_x(soldier.x * FOLLOW + covers[covers.len() / 2].x * (1.0 - FOLLOW));
        self.anchor = Some(self.anchor.unwrap_or(goal).lerp(goal, easing(5.0, seconds)));
        self.figures.update(moment, events, seconds, sounds);
        self.effects.update(&self.figures, events, seconds);
        self.covers.update(moment, seconds);
        self.hud.update(events, seconds);
        sounds.extend(events.iter().filter_map(|event| sounds::of(event, moment.now)));
    }

    fn draw(&mut self, moment: &Moment<Mission>, gfx: &mut Gfx) -> Result<(), Fault> {
        let (camera, switches) = (self.camera(), gfx.switches);
        let lights = match switches.lights {
            _ if !switches.on(Switch::Lights) => Vec::new(),
            Some(count) => effects::ring_of_lights(count, camera.focus),
            None => self.effects.lights(),
        };
        let (mut smoke, mut fire) = (Geometry::default(), Geometry::default());
        if switches.on(Switch::Hud) {
            markers::in_scene(&mut smoke, moment, &self.controls, &self.figures, self.effects.time);
        }
        markers::grenades(&mut smoke, moment);
        if switches.on(Switch::Particles) {
            self.effects.add(&mut smoke, &mut fire, &camera, &lights);
        }
        let figures = self.figures.skinned(&camera, |point| self.stage.fog_at(point, &camera));
        let cast = Cast { camera, figures: &figures, covers: &self.covers, lights: &lights };

        let detour = (!gfx.has_stencil()).then(|| gfx.size());
        gfx.through(&mut self.scene, detour, |gfx| {
            let matrix = camera.matrix(gfx.size().as_vec2());
            if switches.baseline {
                let map = self.shadow_map.get_or_insert_with(ShadowMap::new);
                self.stage.draw_baseline(gfx, &cast, matrix, map);
            } else {
                self.stage.draw(gfx, &cast, matrix);
            }
            gfx.paint(SMOKE, &smoke, matrix);
            gfx.paint(FIRE, &fire, matrix);
            Ok(())
        })
    }
}
