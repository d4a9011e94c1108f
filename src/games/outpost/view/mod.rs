//! The arena under its lightmap, the figures under the probes, and their shadows on the ground.

mod backdrop;
mod covers;
pub mod cues;
mod effects;
mod figure;
pub mod figures;
mod flashes;
mod hud;
pub mod icons;
mod markers;
mod models;
mod music;
pub mod props;
mod scope;
mod sounds;
pub mod stage;
#[cfg(test)]
mod tests;

pub use models::check as check_models;

use super::controls::Controls;
use super::scenery::Scenery;
use super::sim::{Event, Mission};
use super::switches;
use crate::kit::audio::Sounds;
use crate::kit::game::{Moment, Pace, View};
use crate::kit::geometry::{easing, lift};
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
    stage: Stage,
    figures: Figures,
    covers: covers::Covers,
    effects: Effects,
    sight: scope::Sight,
    /// The point of the ground that the camera is over.
    anchor: Option<Vec2>,
    /// For the scope, or where the window has no stencil.
    scene: Option<Target>,
    shadow_map: Option<ShadowMap>,
    /// Seconds of real time.
    age: f32,
}

impl OutpostView {
    /// The HUD and the controls use one that is not shaken, so that what is pointed at holds still.
    fn camera(&self, shaken: bool) -> Camera {
        let base =
            lift(self.anchor.unwrap_or_default(), 0.0) + self.effects.shake() * f32::from(shaken);
        self.sight.narrow(Camera { eye: base + EYE, focus: base + FOCUS, field: 0.66 })
    }
}

impl View<Mission> for OutpostView {
    const USES_MACROQUAD: bool = false;

    fn new(mission: &Mission) -> Result<Self, Fault> {
        Ok(Self {
            controls: Controls::default(),
            stage: Stage::new(&Scenery::of(&mission.level.arena)?),
            figures: Figures::load(&mission.level, &mission.level.kinds())?,
            covers: Default::default(),
            effects: Effects::default(),
            sight: Default::default(),
            anchor: None,
            scene: None,
            shadow_map: None,
            age: 0.0,
        })
    }

    fn go_back(&mut self) {
        self.figures.clear();
        (self.covers, self.effects, self.sight, self.anchor) = Default::default();
        self.controls.marked = 0;
    }

    fn hud(&mut self, moment: &Moment<Mission>, ui: &mut Ui) {
        let camera = self.camera(false);
        markers::over_enemies(moment, &self.controls, &camera, self.sight.is_up(), ui);
        markers::over_covers(moment, &camera, ui);
        self.sight.hud(moment.rules, &camera, ui);
        self.effects.numbers.draw(ui, &camera, None);
        self.controls.grenade_button = hud::draw(moment, &self.controls, &self.effects, ui);
    }

    fn control(&mut self, run: &mut Run<Mission>, ui: &mut Ui) -> Pace {
        let camera = self.camera(false);
        self.controls.control(run, ui, &camera)
    }

    fn update(
        &mut self,
        moment: &Moment<Mission>,
        events: &[Event],
        seconds: f32,
        sounds: &mut Sounds,
    ) {
        let fight = moment.rules.fight(moment.now);
        let soldier = moment.before.soldier.at.lerp(moment.now.soldier.at, moment.blend);
        let goal =
            soldier.with_x(soldier.x * FOLLOW + fight.covers[fight.middle()].x * (1.0 - FOLLOW));
        self.anchor = Some(self.anchor.unwrap_or(goal).lerp(goal, easing(5.0, seconds)));
        self.sight.update(moment, &self.controls, events, seconds);
        music::play([self.age, self.age + seconds], moment, sounds);
        self.age += seconds;

        // The world slows with the sim, but it goes on breathing while the story is up.
        let seconds = match moment.pace {
            Pace::Forward(speed) if speed > 0.0 => seconds * speed,
            _ => seconds,
        };
        self.figures.update(cues::all(moment), events, seconds, sounds);
        self.effects.update(moment, &self.figures, events, seconds);
        self.covers.update(moment, seconds);
        sounds.extend(events.iter().map(sounds::of));
    }

    fn draw(&mut self, moment: &Moment<Mission>, gfx: &mut Gfx) -> Result<(), Fault> {
        let (camera, switches, size) = (
            self.camera(!gfx.switches.no_shake && !self.sight.is_up()),
            gfx.switches.clone(),
            gfx.size(),
        );
        let lights = match switches::stand_in_lights(switches.variant) {
            _ if !switches.on(switches::LIGHTS) || switches.no_flashes => Vec::new(),
            Some(count) => flashes::ring_of_lights(count, camera.focus),
            None => self.effects.flashes.lights(),
        };
        let (mut smoke, mut fire) = (Geometry::default(), Geometry::default());
        if switches.on(Switch::HUD) {
            markers::on_ground(&mut smoke, moment, &self.controls);
        }
        markers::in_air(&mut smoke, moment, &self.figures, self.age);
        if switches.on(Switch::PARTICLES) {
            self.effects.add(&mut smoke, &mut fire, &camera);
            if !switches.no_flashes {
                self.effects.flashes.paint(&mut fire, &camera, &lights);
            }
        }
        let figures = self.figures.skinned(&camera, |point| self.stage.fog_at(point, &camera));
        let cast = Cast { camera, figures: &figures, props: &self.covers.props(), lights: &lights };

        let mut scene = |gfx: &mut Gfx| {
            let matrix = camera.matrix(size.as_vec2());
            if switches.variant == Some(switches::BASELINE) {
                let map = self.shadow_map.get_or_insert_with(ShadowMap::new);
                self.stage.draw_baseline(gfx, &cast, matrix, map);
            } else {
                self.stage.draw(gfx, &cast, matrix);
            }
            gfx.paint(SMOKE, &smoke, matrix);
            gfx.paint(FIRE, &fire, matrix);
            self.stage.ready_lens(gfx);
            Ok(())
        };
        if self.sight.is_up() && switches.on(Switch::POST) {
            let target = Target::fit(&mut self.scene, size)?;
            gfx.draw_into(target, scene)?;
            self.sight.draw(gfx, &camera, target);
            Ok(())
        } else if gfx.has_stencil() {
            // The scope's target is kept for the next shot.
            scene(gfx)
        } else {
            gfx.through(&mut self.scene, Some(size), scene)
        }
    }
}
