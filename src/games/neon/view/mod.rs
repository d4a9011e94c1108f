//! Neon's view draws toys on a play mat plainly, and then the Sobel pass turns them to neon.

mod advice;
mod ball;
mod bedrock;
mod boxes;
mod bursts;
mod effects;
mod enemies;
mod guides;
mod hud;
mod icons;
mod music;
mod palette;
mod room;
mod shapes;
mod shots;
mod sounds;
mod towers;

use super::controls::Controls;
use super::sim::{Defence, Event};
use crate::kit::audio::Sounds;
use crate::kit::game::{Moment, Pace, View};
use crate::kit::gfx::{Blend, Camera, Clear, Depth, Geometry, Gfx, Material};
use crate::kit::gfx::{StaticMesh, Switch, Target};
use crate::kit::sim::{Fault, Outcome, Rules, Run};
use crate::kit::ui::Ui;
use crate::kit::ui::theme::{BUTTON, MARGIN};
use crate::techniques::sobel;
use effects::Effects;
use glam::{Vec2, Vec3};

const GLOSSY: Material = Material::new("glossy").culled();
const SEE_THROUGH: Material = Material::FLAT.blend(Blend::Alpha).depth(Depth::Test);
/// The toys are shaded as if the room's lamp were far off in this direction.
const TOWARD_LAMP: Vec3 = Vec3::new(0.5, 0.8, 0.33);
/// The camera goes round a map that has been won at this many radians a second.
const VICTORY_TURN: f32 = 0.12;

pub struct NeonView {
    controls: Controls,
    effects: Effects,
    boxes: boxes::BoxModels,
    enemies: enemies::EnemyModels,
    ball: ball::BallModel,
    room: room::Room,
    bedrock: StaticMesh,
    /// The plain scene is drawn here, for the Sobel pass to read.
    plain_scene: Option<Target>,
}

/// These are the triangles of one frame, apart from the room's and the bedrock's.
struct Triangles {
    /// These are opaque, and are shaded by the lamp. They are in parts, so that the boxes, which
    /// seldom change, are not sent to the GPU again with all that moves.
    solids: [Geometry; 3],
    /// These are unlit and see-through, such as guides, beams and rings.
    light: Geometry,
}

impl View<Defence> for NeonView {
    const USES_MACROQUAD: bool = false;

    fn new(defence: &Defence) -> Result<Self, Fault> {
        Ok(Self {
            controls: Controls::new(defence),
            effects: Effects::default(),
            boxes: boxes::BoxModels::new(),
            enemies: enemies::EnemyModels::new(),
            ball: ball::BallModel::new(),
            room: room::Room::new(&defence.ground),
            bedrock: StaticMesh::new(&bedrock::model(&defence.ground)),
            plain_scene: None,
        })
    }

    fn go_back(&mut self) {
        self.controls.go_back();
        self.effects.go_back();
    }

    fn hud(&mut self, moment: &Moment<Defence>, ui: &mut Ui) {
        // The camera keeps the map clear of the row of buttons.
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
        let time_before = self.effects.time;
        self.effects.update(moment, events, seconds);

        music::play([time_before, self.effects.time], music::Mood::of(moment), sounds);
        sounds.extend(events.iter().filter_map(sounds::of));

        if moment.rules.outcome(moment.now) == Outcome::Won {
            self.controls.orbit.turn += VICTORY_TURN * seconds;
        }
    }

    fn draw(&mut self, moment: &Moment<Defence>, gfx: &mut Gfx) -> Result<(), Fault> {
        let camera = self.controls.orbit.camera(moment.rules);
        let triangles = self.triangles(moment, &camera, gfx);

        if !gfx.switches.on(Switch::POST) {
            gfx.begin(None, Clear::All(palette::CEILING));
            draw_plain(gfx, &camera, &triangles, &self.bedrock, &self.room);
            return Ok(());
        }

        let plain_scene = Target::fit(&mut self.plain_scene, gfx.size())?;
        gfx.begin(Some(plain_scene.surface()), Clear::All(palette::CEILING));
        draw_plain(gfx, &camera, &triangles, &self.bedrock, &self.room);

        // The X-ray panel can ask for the plain scene, or for its changes in one direction only.
        match gfx.switches.buffer {
            Some("target") => sobel::draw(gfx, plain_scene, Vec2::ONE, 1.0),
            Some("dx") => sobel::draw(gfx, plain_scene, Vec2::X, 0.0),
            Some("dy") => sobel::draw(gfx, plain_scene, Vec2::Y, 0.0),
            _ => {
                let plain_share = self.effects.reality(!gfx.switches.no_flashes);
                sobel::draw(gfx, plain_scene, Vec2::ONE, plain_share);
            }
        }
        Ok(())
    }
}

impl NeonView {
    fn triangles(&self, moment: &Moment<Defence>, camera: &Camera, gfx: &Gfx) -> Triangles {
        let effects = &self.effects;
        let mut fighters = Geometry::default();
        let mut resting = Geometry::default();
        let mut ball_and_shots = Geometry::default();
        let mut light = Geometry::default();

        self.enemies.add_all(&mut fighters, &mut light, moment, effects);
        self.boxes.add_all(&mut resting, &mut fighters, moment, effects);
        self.ball.add(&mut ball_and_shots, &mut light, moment, effects);
        guides::add_spawns(&mut light, moment, effects.time);
        shots::add(&mut ball_and_shots, &mut light, moment, effects, camera);

        let is_undecided = moment.rules.outcome(moment.now) == Outcome::Undecided;
        if gfx.switches.on(Switch::HUD) && is_undecided {
            guides::add_routes(&mut light, moment, effects.time);
            guides::add_tip_mark(&mut light, moment, effects.time);
            guides::add_cursor(&mut light, moment, &self.controls, &self.boxes);
        }
        if gfx.switches.on(Switch::PARTICLES) {
            effects.add_particles(&mut ball_and_shots);
        }
        Triangles { solids: [fighters, resting, ball_and_shots], light }
    }
}

/// Draws the scene as it really is. What is see-through goes last, over what is behind it.
fn draw_plain(
    gfx: &mut Gfx,
    camera: &Camera,
    triangles: &Triangles,
    bedrock: &StaticMesh,
    room: &room::Room,
) {
    let matrix = camera.matrix(gfx.size().as_vec2());
    let uniforms: [(&str, &[f32]); 3] =
        [("camera", matrix.as_ref()), ("eye", camera.eye.as_ref()), ("lamp", TOWARD_LAMP.as_ref())];
    for solid in &triangles.solids {
        gfx.stream(GLOSSY, &solid.in_view(matrix), &uniforms, &[]);
    }
    bedrock.draw(gfx, GLOSSY, matrix, &uniforms, &[]);
    room.draw(gfx, matrix);
    gfx.paint(SEE_THROUGH, &triangles.light, matrix);
}
