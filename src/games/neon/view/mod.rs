//! Neon's view draws toys on a play mat plainly, and then the Sobel pass turns them to neon,
//! which glows.

mod advice;
mod ball;
mod bedrock;
mod box_models;
mod boxes;
mod bursts;
mod effects;
mod enemies;
mod guides;
mod hud;
mod icons;
mod light;
mod mirrors;
mod music;
mod palette;
mod room;
mod shapes;
mod shots;
mod sounds;
mod survey;
mod towers;
mod toys;

use super::controls::Controls;
use super::sim::{Defence, Event};
use crate::kit::audio::Sounds;
use crate::kit::game::{Moment, Pace, View};
use crate::kit::gfx::{Blend, Camera, Clear, Depth, Geometry, Gfx, Material, Switch, Target};
use crate::kit::sim::{Fault, Outcome, Rules, Run};
use crate::kit::ui::Ui;
use crate::kit::ui::theme::{BUTTON, MARGIN};
use crate::techniques::{glow::Glow, sobel};
use box_models::BoxModels;
use effects::Effects;
use glam::Vec2;
use light::blackout::Blackout;
use survey::Survey;
use toys::{Model, Toy, Toybox, Workshop};

/// With this off, the neon is the bare gradient, with no fill and no halo.
pub const GLOW: Switch = Switch::new("glow");

/// What is see-through also lowers the scene's alpha, so that in neon it is filled with its colour.
const SEE_THROUGH: Material = Material::FLAT.blend(Blend::Cover).depth(Depth::Test);
/// The camera goes round a map that has been won at this many radians a second.
const VICTORY_TURN: f32 = 0.12;

pub struct NeonView {
    controls: Controls,
    effects: Effects,
    blackout: Blackout,
    survey: Survey,
    toybox: Toybox,
    /// These are kept for the preview of a box.
    box_models: BoxModels,
    room: room::Room,
    /// The plain scene is drawn here, for the Sobel pass to read.
    plain_scene: Option<Target>,
    glow: Option<Glow>,
}

/// This is all that one frame adds to the room.
#[derive(Default)]
struct Scene {
    toys: Vec<Toy>,
    /// These are unlit and see-through, such as guides, beams and rings.
    light: Geometry,
}

impl View<Defence> for NeonView {
    const USES_MACROQUAD: bool = false;

    fn new(defence: &Defence) -> Result<Self, Fault> {
        let box_models = box_models::all();
        Ok(Self {
            controls: Controls::new(defence),
            effects: Effects::default(),
            blackout: Blackout::default(),
            survey: Survey::default(),
            toybox: make_toybox(&box_models),
            box_models,
            room: room::Room::new(defence),
            plain_scene: None,
            glow: None,
        })
    }

    fn go_back(&mut self) {
        self.controls.go_back();
        self.effects.go_back();
        self.blackout = Blackout::default();
    }

    fn hud(&mut self, moment: &Moment<Defence>, ui: &mut Ui) {
        // The camera keeps the map clear of the row of buttons.
        self.controls.orbit.covered = ((MARGIN + BUTTON) / ui.size.y).min(0.25);
        self.survey.refresh(moment.rules, moment.now, &self.controls);
        hud::draw(moment, &self.controls, &self.effects, &self.survey, ui);
    }

    fn control(&mut self, run: &mut Run<Defence>, ui: &mut Ui) -> Pace {
        self.controls.control(run, ui)
    }

    fn update(
        &mut self,
        moment: &Moment<Defence>,
        events: &[Event],
        seconds: f32,
        sounds: &mut Sounds,
    ) {
        self.effects.update(moment, events, seconds);

        music::play(music::Mood::of(moment), sounds);
        sounds::play(events, &self.controls.orbit.camera(moment.rules), sounds);
        if self.blackout.update(moment, events, seconds) {
            sounds.push(&sounds::BLACKOUT);
        }

        if moment.rules.outcome(moment.now) == Outcome::Won {
            self.controls.orbit.turn += VICTORY_TURN * seconds;
        }
    }

    fn draw(&mut self, moment: &Moment<Defence>, gfx: &mut Gfx) -> Result<(), Fault> {
        self.survey.refresh(moment.rules, moment.now, &self.controls);
        let mut camera = self.controls.orbit.camera(moment.rules);
        if !gfx.switches.no_shake {
            camera.focus += self.blackout.shake();
        }
        let scene = self.scene(moment, &camera, gfx);

        // What is see-through goes last, over what is behind it.
        let plain_scene = Target::fit(&mut self.plain_scene, gfx.size())?;
        let matrix = camera.matrix(gfx.size().as_vec2());
        gfx.begin(Some(plain_scene.surface()), Clear::All(palette::CEILING));
        self.toybox.draw(gfx, &camera, scene.toys);
        self.room.draw(gfx, matrix);
        light::pools::draw(gfx, matrix, &self.survey.lit_tiles, self.effects.time);
        gfx.paint(SEE_THROUGH, &scene.light, matrix);

        // The X-ray panel can ask for any step of the way from the plain scene to the neon.
        let plain_share = self.effects.reality(!gfx.switches.no_flashes);
        match gfx.switches.buffer {
            _ if !gfx.switches.on(Switch::POST) => sobel::draw(gfx, plain_scene, Vec2::ONE, 1.0),
            Some("target" | "light") => sobel::draw(gfx, plain_scene, Vec2::ONE, 1.0),
            Some("dx") => sobel::draw(gfx, plain_scene, Vec2::X, 0.0),
            Some("dy") => sobel::draw(gfx, plain_scene, Vec2::Y, 0.0),
            _ if !gfx.switches.on(GLOW) => sobel::draw(gfx, plain_scene, Vec2::ONE, plain_share),
            _ => Glow::fit(&mut self.glow, gfx.size()).draw(gfx, plain_scene, plain_share),
        }
        Ok(())
    }
}

impl NeonView {
    fn scene(&self, moment: &Moment<Defence>, camera: &Camera, gfx: &Gfx) -> Scene {
        let effects = &self.effects;
        let mut scene = Scene::default();
        enemies::add(&mut scene, moment, effects);
        boxes::add(&mut scene.toys, moment, effects);
        self.add_light(&mut scene.light, moment, camera, gfx);
        ball::add(&mut scene, moment.rules, effects, camera);
        guides::add_spawns(&mut scene.light, moment, effects.time);
        shots::add(&mut scene, moment, effects, camera);

        let is_undecided = moment.rules.outcome(moment.now) == Outcome::Undecided;
        if gfx.switches.on(Switch::HUD) && is_undecided {
            guides::add_routes(&mut scene.light, moment, &self.survey.legs, effects.time);
            if let Some(tip) = advice::current_tip(moment.rules, moment.now, self.controls.lessons)
            {
                guides::add_tip_mark(&mut scene.light, moment, tip, effects.time);
            }
            if !moment.now.in_wave() {
                light::shafts::add_blocked(
                    &mut scene.light,
                    moment.rules.light(moment.now),
                    camera.eye,
                );
            }
            self.survey.forecast.add(&mut scene.light, camera.eye);
            guides::add_cursor(&mut scene.light, moment, &self.controls, &self.box_models);
        }
        if gfx.switches.on(Switch::PARTICLES) {
            effects.add_particles(&mut scene.toys);
        }
        scene
    }

    /// Adds all of the ball's light but its tiles.
    fn add_light(&self, out: &mut Geometry, moment: &Moment<Defence>, camera: &Camera, gfx: &Gfx) {
        let time = self.effects.time;
        if gfx.switches.buffer == Some("light") {
            light::xray::add(out, moment.rules, moment.now, camera.eye);
        } else {
            light::spots::add(out, moment, time);
        }
        for shaft in light::shafts::all(moment.rules.light(moment.now)) {
            shaft.add(out, camera.eye, time);
        }
        self.blackout.add(out, camera.eye);
    }
}

fn make_toybox(box_models: &BoxModels) -> Toybox {
    let mut workshop = Workshop::default();
    workshop.add(Model::Ball, &ball::model());
    enemies::add_models(&mut workshop);
    for (&model, shape) in box_models {
        workshop.add(model, shape);
    }
    workshop.finish()
}
