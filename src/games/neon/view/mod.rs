//! Toys on a play mat, drawn plainly and then turned to neon by the Sobel pass.

mod advice;
mod ball;
mod effects;
mod fire;
mod guides;
mod hud;
mod icons;
mod music;
mod palette;
mod room;
mod sounds;
mod toys;
mod viruses;

use super::controls::Controls;
use super::sim::{Defence, Event};
use crate::kit::audio::Sounds;
use crate::kit::game::{Moment, Pace, View};
use crate::kit::gfx::{Blend, Clear, Depth, Geometry, Gfx, Material, Switch, Target};
use crate::kit::sim::{Fault, Outcome, Rules, Run};
use crate::kit::ui::Ui;
use crate::kit::ui::theme::{BUTTON, MARGIN};
use crate::techniques::sobel;
use effects::Effects;
use glam::{Vec2, Vec3};

const GLOSSY: Material = Material::new("glossy").culled();
/// Unlit and see-through: guides, beams and rings.
const LIGHT: Material = Material::FLAT.blend(Blend::Alpha).depth(Depth::Test);
/// The way to the room's lamp.
const LAMP: Vec3 = Vec3::new(0.5, 0.8, 0.33);
/// Radians a second that the camera goes round a map that has been won.
const VICTORY_TURN: f32 = 0.12;

pub struct NeonView {
    controls: Controls,
    effects: Effects,
    toys: toys::Toys,
    viruses: viruses::Viruses,
    ball: ball::Ball,
    room: room::Room,
    bedrock: Geometry,
    scene: Option<Target>,
}

impl View<Defence> for NeonView {
    const USES_MACROQUAD: bool = false;

    fn new(defence: &Defence) -> Result<Self, Fault> {
        Ok(Self {
            controls: Controls::new(defence),
            effects: Effects::default(),
            toys: toys::Toys::new(),
            viruses: viruses::Viruses::new(),
            ball: ball::Ball::new(),
            room: room::Room::new(&defence.ground),
            bedrock: toys::bedrock(&defence.ground),
            scene: None,
        })
    }

    fn go_back(&mut self) {
        self.controls.go_back();
        self.effects.go_back();
    }

    fn hud(&mut self, moment: &Moment<Defence>, ui: &mut Ui) {
        self.controls.orbit.covered = ((MARGIN + BUTTON) / ui.size.y).min(0.25);
        hud::draw(moment, &self.controls, &self.effects, ui);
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
        let before = self.effects.time;
        self.effects.update(moment, events, seconds);
        music::play([before, self.effects.time], music::Mood::of(moment), sounds);
        sounds.extend(events.iter().filter_map(sounds::of));
        if moment.rules.outcome(moment.now) == Outcome::Won {
            self.controls.orbit.turn += VICTORY_TURN * seconds;
        }
    }

    fn draw(&mut self, moment: &Moment<Defence>, gfx: &mut Gfx) -> Result<(), Fault> {
        let (mut solid, mut light) = (Geometry::default(), Geometry::default());
        let (camera, effects) = (self.controls.orbit.camera(moment.rules), &self.effects);
        self.viruses.add(&mut solid, &mut light, moment, effects);
        self.toys.pieces(&mut solid, moment, effects);
        self.ball.add(&mut solid, &mut light, moment, effects);
        fire::add(&mut solid, &mut light, moment, effects, &camera);
        if gfx.switches.on(Switch::HUD) && moment.rules.outcome(moment.now) == Outcome::Undecided {
            guides::routes(&mut light, moment, effects.time);
            guides::tip(&mut light, moment, effects.time);
            guides::cursor(&mut light, moment, &self.controls, &self.toys);
        }
        if gfx.switches.on(Switch::PARTICLES) {
            effects.add_particles(&mut solid);
        }

        let post = gfx.switches.on(Switch::POST);
        let scene = post.then(|| Target::fit(&mut self.scene, gfx.size())).transpose()?;
        let matrix = camera.matrix(gfx.size().as_vec2());
        let uniforms: [(_, &[f32]); 3] =
            [("camera", matrix.as_ref()), ("eye", camera.eye.as_ref()), ("lamp", LAMP.as_ref())];
        gfx.begin(scene.map(Target::surface), Clear::All(palette::CEILING));
        solid.append(&self.bedrock);
        gfx.stream(GLOSSY, &solid.in_view(matrix), &uniforms, &[]);
        self.room.draw(gfx, matrix);
        gfx.paint(LIGHT, &light, matrix);
        if let Some(scene) = scene {
            let (ways, plain) = match gfx.switches.buffer {
                Some("target") => (Vec2::ONE, 1.0),
                Some("dx") => (Vec2::X, 0.0),
                Some("dy") => (Vec2::Y, 0.0),
                _ => (Vec2::ONE, effects.reality(!gfx.switches.no_flashes)),
            };
            sobel::draw(gfx, scene, ways, plain);
        }
        Ok(())
    }
}
