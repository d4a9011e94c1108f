//! Toys on a play mat, drawn plainly and then turned to neon by the Sobel pass.

mod effects;
mod guides;
mod hud;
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
use crate::techniques::sobel;
use effects::Effects;
use glam::Vec3;
use toys::Toys;

const GLOSSY: Material = Material::new("glossy").culled();
const GLASS: Material = GLOSSY.blend(Blend::Alpha).depth(Depth::Test);
/// The way to the room's lamp.
const LAMP: Vec3 = Vec3::new(-0.5, 0.8, 0.33);

pub struct NeonView {
    controls: Controls,
    effects: Effects,
    toys: Toys,
    /// Unlit: the mat, the floor, and the wall that is the sky.
    room: Geometry,
    bedrock: Geometry,
    scene: Option<Target>,
}

impl View<Defence> for NeonView {
    fn new(defence: &Defence) -> Result<Self, Fault> {
        Ok(Self {
            controls: Controls::default(),
            effects: Effects::default(),
            toys: Toys::new(),
            room: room::room(&defence.ground),
            bedrock: toys::bedrock(&defence.ground),
            scene: None,
        })
    }

    fn hud(&mut self, moment: &Moment<Defence>, ui: &mut Ui) {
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
        self.effects.update(moment, events, seconds);
        sounds.extend(events.iter().filter_map(sounds::of));
    }

    fn draw(&mut self, moment: &Moment<Defence>, gfx: &mut Gfx) -> Result<(), Fault> {
        let (mut solid, mut glass) = (Geometry::default(), Geometry::default());
        self.toys.pieces(&mut solid, moment, &self.effects);
        viruses::add(&mut solid, moment, &self.effects);
        if gfx.switches.on(Switch::Hud) && moment.rules.outcome(moment.now) == Outcome::Undecided {
            guides::routes(&mut glass, moment, self.effects.time);
            guides::cursor(&mut glass, moment, &self.controls, &self.toys);
        }
        self.toys.landmarks(&mut solid, &mut glass, moment.rules, &self.effects);
        if gfx.switches.on(Switch::Particles) {
            self.effects.add(&mut solid);
        }

        let post = gfx.switches.on(Switch::Post);
        let scene = post.then(|| Target::fit(&mut self.scene, gfx.size())).transpose()?;
        let camera = self.controls.orbit.camera(moment.rules);
        let matrix = camera.matrix(gfx.size().as_vec2());
        let uniforms: [(_, &[f32]); 3] =
            [("camera", matrix.as_ref()), ("eye", camera.eye.as_ref()), ("lamp", LAMP.as_ref())];
        gfx.begin(scene.map(Target::surface), Clear::All(palette::CEILING));
        solid.append(&self.bedrock);
        gfx.stream(GLOSSY, &solid.in_view(matrix), &uniforms, &[]);
        gfx.paint(Material::FLAT, &self.room.in_view(matrix), matrix);
        gfx.stream(GLASS, &glass, &uniforms, &[]);
        if let Some(scene) = scene {
            sobel::draw(gfx, scene, self.effects.reality());
        }
        Ok(())
    }
}
