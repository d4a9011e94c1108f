//! Shows a mission: the arena under its lightmap, the figures under the probes, and their shadows
//! on the ground.
//!
//! In each frame, `cues.rs` reads from the sim what every figure should be doing, and `figures.rs`
//! animates them to match. `effects.rs` turns the sim's events into sparks and flashes. Then
//! `arena_renderer.rs` lights and draws the scene, and `overlays.rs` and `hud.rs` draw over it.

mod advice;
mod arena_part;
pub mod arena_renderer;
mod backdrop;
mod beacon;
mod briefing;
mod bursts;
mod covers;
pub mod cues;
mod debris;
mod effects;
mod figure;
pub mod figures;
mod flashes;
mod hud;
pub mod icons;
mod lamp_overlays;
mod ledges;
mod looks;
mod markers;
mod models;
mod music;
mod numbers;
mod overlays;
mod palette;
pub mod props;
mod puffs;
mod rig;
mod scope;
mod searchlights;
mod shadows;
mod shots;
mod sounds;
#[cfg(test)]
mod tests;

pub use models::check as check_models;

use super::controls::Controls;
use super::scenery::Scenery;
use super::sim::{Event, Mission};
use super::switches;
use crate::kit::audio::Sounds;
use crate::kit::game::{Moment, Pace, View};
use crate::kit::gfx::{Camera, Geometry, Gfx, Switch, Switches, Target};
use crate::kit::sim::{Fault, Run};
use crate::kit::ui::Ui;
use crate::techniques::probes::PointLight;
use crate::techniques::shadow_map::ShadowMap;
use arena_renderer::{ArenaRenderer, DynamicScene};
use beacon::BeaconView;
use covers::Covers;
use effects::Effects;
use figures::Figures;
use glam::Vec3;
use ledges::Ledges;
use rig::Rig;
use scope::ScopeView;
use searchlights::Searchlights;

pub struct OutpostView {
    controls: Controls,
    renderer: ArenaRenderer,
    figures: Figures,
    covers: Covers,
    effects: Effects,
    scope: ScopeView,
    ledges: Ledges,
    searchlights: Searchlights,
    beacon: BeaconView,
    rig: Rig,
    /// The scene is drawn into this for the scope, or when the window has no stencil buffer.
    target: Option<Target>,
    /// Only the benchmark's baseline makes this.
    shadow_map: Option<ShadowMap>,
    /// This counts real seconds, however slowly the sim is running.
    time: f32,
}

impl View<Mission> for OutpostView {
    const USES_MACROQUAD: bool = false;

    fn new(mission: &Mission) -> Result<Self, Fault> {
        Ok(Self {
            controls: Controls::default(),
            renderer: ArenaRenderer::new(&Scenery::of(&mission.level.arena)?),
            figures: Figures::load(&mission.level, &mission.level.kinds())?,
            covers: Covers::default(),
            effects: Effects::default(),
            scope: ScopeView::default(),
            ledges: Ledges::default(),
            searchlights: Searchlights::default(),
            beacon: BeaconView::default(),
            rig: Rig::default(),
            target: None,
            shadow_map: None,
            time: 0.0,
        })
    }

    fn go_back(&mut self) {
        self.figures.clear();
        self.covers = Covers::default();
        self.effects = Effects::default();
        self.scope = ScopeView::default();
        self.ledges = Ledges::default();
        self.beacon = BeaconView::default();
        self.rig = Rig::default();
    }

    fn hud(&mut self, moment: &Moment<Mission>, ui: &mut Ui) {
        let camera = self.steady_camera();
        overlays::draw_on_enemies(moment, &self.controls, &camera, self.scope.is_up(), ui);
        overlays::draw_on_covers(moment, &camera, ui);
        if !self.scope.is_up() {
            lamp_overlays::draw(moment, self.searchlights.beams(), &self.controls, &camera, ui);
        }
        self.scope.draw_sights(moment.rules, &camera, ui);
        self.effects.numbers.draw(&camera, ui);
        self.controls.grenade_button = hud::draw(moment, &self.controls, &self.effects, ui);
        if let Some(percent) = self.renderer.percent_baked() {
            hud::draw_baking(percent, ui);
        }
    }

    fn control(&mut self, run: &mut Run<Mission>, ui: &mut Ui) -> Pace {
        let camera = self.steady_camera();
        self.controls.control(run, ui, &camera)
    }

    fn update(
        &mut self,
        moment: &Moment<Mission>,
        events: &[Event],
        seconds: f32,
        sounds: &mut Sounds,
    ) {
        self.beacon.update(moment, seconds);
        self.rig.raise = self.beacon.camera_raise();
        self.rig.follow_soldier(moment, seconds);
        self.scope.update(moment, &self.controls, events, seconds);
        music::play(moment, sounds);
        self.time += seconds;

        // Animation slows down with the sim. But it goes on while the sim stands still for the
        // briefing, so that the soldier does not freeze.
        let world_seconds = match moment.pace {
            Pace::Forward(speed) if speed > 0.0 => seconds * speed,
            _ => seconds,
        };
        self.figures.update(cues::all(moment), events, world_seconds, sounds);
        self.effects.update(moment, &self.figures, events, world_seconds);
        self.covers.update(moment, world_seconds);
        self.ledges.update(moment, world_seconds);
        self.searchlights.update(moment, world_seconds);
        sounds::play(events, &self.figures, &self.steady_camera(), sounds);
    }

    fn draw(&mut self, moment: &Moment<Mission>, gfx: &mut Gfx) -> Result<(), Fault> {
        self.renderer.keep_baking();

        let may_shake = !gfx.switches.no_shake && !self.scope.is_up();
        let camera = if may_shake { self.shaken_camera() } else { self.steady_camera() };
        let size = gfx.size();
        let matrix = camera.matrix(size.as_vec2());

        let mut lights = self.lights(&gfx.switches, &camera);
        let see_through = self.see_through(moment, &gfx.switches, &camera, &lights);
        lights.extend(self.beacon.light());
        let figures = self.figures.skinned(&camera, |point| self.renderer.fog_at(point, &camera));
        let mut props = self.covers.props();
        props.extend(self.ledges.props());
        props.extend(self.searchlights.props());
        let beams = self.searchlights.beams();
        let scene =
            DynamicScene { camera, figures: &figures, props: &props, lights: &lights, beams };

        let mut draw_scene = |gfx: &mut Gfx| {
            if gfx.switches.variant == Some(switches::BASELINE) {
                let shadow_map = match &mut self.shadow_map {
                    Some(shadow_map) => shadow_map,
                    empty => empty.insert(ShadowMap::new()?),
                };
                self.renderer.draw_baseline(gfx, &scene, matrix, shadow_map);
            } else {
                self.renderer.draw(gfx, &scene, matrix);
            }
            gfx.paint(puffs::MATERIAL, &see_through, matrix);
            self.renderer.prepare_lens(gfx);
            Ok(())
        };

        if self.scope.is_up() && gfx.switches.on(Switch::POST) {
            let target = Target::fit(&mut self.target, size)?;
            gfx.draw_into(target, draw_scene)?;
            self.scope.draw_lens(gfx, &camera, target);
            Ok(())
        } else if gfx.has_stencil() {
            // This does not free the target, which the scope is likely to need again.
            draw_scene(gfx)
        } else {
            gfx.through(&mut self.target, Some(size), draw_scene)
        }
    }
}

impl OutpostView {
    /// The HUD and the controls use this camera, so that what the player points at holds still.
    fn steady_camera(&self) -> Camera {
        self.camera(Vec3::ZERO)
    }

    fn shaken_camera(&self) -> Camera {
        self.camera(self.effects.camera_shake())
    }

    /// Returns the rig's camera, as the scope narrows it.
    fn camera(&self, shake: Vec3) -> Camera {
        self.scope.narrow(self.rig.camera(shake))
    }

    /// Returns the lights that this frame adds to those that are baked.
    fn lights(&self, switches: &Switches, camera: &Camera) -> Vec<PointLight> {
        if !switches.on(switches::LIGHTS) || switches.no_flashes {
            return Vec::new();
        }
        match switches::stand_in_lights(switches.variant) {
            Some(count) => flashes::ring_of_lights(count, camera.focus),
            None => self.effects.flashes.lights(),
        }
    }

    /// Returns all that is see-through in this frame, in the order in which it is drawn.
    fn see_through(
        &self,
        moment: &Moment<Mission>,
        switches: &Switches,
        camera: &Camera,
        lights: &[PointLight],
    ) -> Geometry {
        let mut covering = Geometry::default();
        let mut shining = Geometry::default();
        if switches.on(Switch::HUD) {
            markers::add_on_ground(&mut covering, moment, &self.controls);
        }
        markers::add_in_air(&mut covering, moment, &self.figures, self.time);
        for beam in self.searchlights.beams() {
            beam.add_cone(&mut shining, camera);
        }
        self.beacon.add(&mut shining, camera);

        if switches.on(Switch::PARTICLES) {
            self.effects.add_smoke(&mut covering, camera);
            self.effects.add_fire(&mut shining, camera);
            if !switches.no_flashes {
                flashes::add_ground_glows(&mut shining, lights);
                self.effects.flashes.add_glares(&mut shining, camera);
            }
        }
        puffs::join(covering, shining)
    }
}
