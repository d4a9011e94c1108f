//! The view is all of the game that is seen, heard and handled.
//!
//! The map lies on the ground, so its y runs along the scene's z, and the scene's y is up.
//! macroquad's own functions work in `draw` too: see `docs/forking.md`.

use super::sim::{Event, FULL_SPEED, Maze, WALL};
use crate::kit::assets;
use crate::kit::audio::{Sound, Sounds, Voice};
use crate::kit::game::{Moment, Pace, View};
use crate::kit::geometry::{easing, lift, solid};
use crate::kit::gfx::model::PERSON_BOX;
use crate::kit::gfx::{Blend, Camera, Clear, Color, Depth, Geometry, Gfx};
use crate::kit::gfx::{Material, Stencil, Target, hex};
use crate::kit::sim::{Fault, Run};
use crate::kit::ui::theme::{DANGER, GOLD, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui};
use crate::techniques::animation::{Animator, Machine, Set};
use crate::techniques::probes::{self, PointLight, Probe, Skinned};
use crate::techniques::{figure::Figure, harmonics::Harmonic, planar_shadows};
use glam::{IVec2, Vec2, Vec3, vec3};

const CHIME: Sound = Sound::new("starter chime", &[Voice::bell(1320.0, 0.4)]);

const TO_SUN: Vec3 = vec3(-0.6, 0.7, 0.39);
/// These two are amounts of red, green and blue light.
const SUNLIGHT: Vec3 = vec3(1.0, 0.9, 0.7);
const SKYLIGHT: Vec3 = vec3(0.2, 0.25, 0.36);
/// A spark lights the models that are near it.
const SPARK_LIGHT: Vec3 = vec3(2.0, 1.4, 0.4);

const SKY_COLOR: Color = hex(0x9cc4e8);
const GROUND_COLOR: Color = hex(0x6a9a70);
const WALL_COLOR: Color = hex(0x8c96b4);
const SHADOW_COLOR: Color = hex(0x8c94b8);

/// This material darkens each pixel that a shadow has marked, once however many shadows overlap.
const SHADOW: Material =
    Material::FLAT.blend(Blend::Multiply).depth(Depth::Ignore).stencil(Stencil::OncePerMark);

/// The camera follows this far from the hero's feet.
const CAMERA_OFFSET: Vec3 = vec3(0.0, 9.0, 8.0);
/// A larger number makes the hero turn more quickly.
const TURNING_RATE: f32 = 14.0;

/// A tree is scaled to fit in a box of this size, and stands on one wall in so many.
const TREE_BOX: Vec3 = vec3(1.4, 2.0, 1.4);
const WALLS_TO_A_TREE: usize = 7;
const WALL_HEIGHT: f32 = 0.5;

pub struct MazeView {
    hero: Figure,
    /// A model with no clips is a prop. `docs/models.md` says which files will do for either.
    tree: Figure,
    /// The machine names the states of the animation. Each plays the clip whose name suits it.
    machine: Machine,
    clips: Set,
    animator: Animator,
    facing: Vec2,
    /// Shadows need a stencil. If the window has none, the scene is drawn here first.
    target: Option<Target>,
}

impl View<Maze> for MazeView {
    fn new(_: &Maze) -> Result<Self, Fault> {
        let hero = Figure::load("assets/starter/hero.glb")?.fitted(PERSON_BOX)?;
        let tree = Figure::load("assets/starter/tree.glb")?.fitted(TREE_BOX)?;
        let machine = assets::json("assets/starter/machine.json")?;
        let clips = hero.clips("assets/starter/clips.glb", &machine)?;
        let animator = Animator::new(&machine, &hero.skeleton.rest);
        Ok(Self { hero, tree, machine, clips, animator, facing: Vec2::Y, target: None })
    }

    /// Paints what goes over the picture, in the interface's own units.
    fn hud(&mut self, moment: &Moment<Maze>, ui: &mut Ui) {
        let plate = Rect::new(16.0, 16.0, 130.0, 36.0);
        let words = format!("{} to gather", moment.now.sparks.len());
        ui.plate(plate);
        ui.text(&words, plate.center(), Size::Body, Align::Centre, TEXT);
    }

    /// Tells the rules what the player wants, and tells the app how fast time should pass.
    fn control(&mut self, run: &mut Run<Maze>, ui: &mut Ui) -> Pace {
        // The stick is worked by the arrows, WASD, a gamepad or a drag.
        let way = (ui.stick() * FULL_SPEED as f32).round().as_ivec2();
        // Only a change is sent, which keeps the replay short.
        if way != run.state().way {
            run.apply(way);
        }
        Pace::Forward(1.0)
    }

    /// Moves on whatever is only for show, and plays a sound for each event.
    fn update(
        &mut self,
        moment: &Moment<Maze>,
        events: &[Event],
        seconds: f32,
        sounds: &mut Sounds,
    ) {
        for event in events {
            match event {
                Event::Gathered => sounds.push(&CHIME),
            }
        }

        let Moment { before, now, .. } = moment;
        let is_moving = now.way != IVec2::ZERO && now.hero != before.hero;
        if is_moving {
            self.facing = self.facing.lerp(now.way.as_vec2(), easing(TURNING_RATE, seconds));
        }

        let wanted_state = if is_moving { "run" } else { "idle" };
        if self.animator.state() != wanted_state {
            self.animator.enter(&self.machine, wanted_state, None);
        }
        self.animator.update(&self.machine, &self.clips, &self.hero.skeleton.rest, seconds);
    }

    fn draw(&mut self, moment: &Moment<Maze>, gfx: &mut Gfx) -> Result<(), Fault> {
        // A frame falls between two ticks. Things are drawn `blend` of the way from where they were
        // `before` to where they are `now`, so that they move smoothly at any frame rate.
        let on_map = moment.before.hero.lerp(moment.now.hero, moment.blend);
        let feet = lift(on_map, 0.0);
        let turn = f32::atan2(self.facing.x, self.facing.y);
        let mut models = trees_near(feet, &self.tree, moment.rules);
        models.push(self.hero.posed(&self.animator.pose, feet, turn));

        let mut light = Harmonic::even(SKYLIGHT);
        light.add_light(TO_SUN, SUNLIGHT);
        let things = probes::lit(model_things(moment), &light);

        // A probe holds the light at one place. Add more, and each model blends those nearest to it.
        let all_probes = [Probe { position: Vec3::ZERO, light }];
        let mut lamps = Vec::new();
        for &spark in &moment.now.sparks {
            lamps.push(PointLight { position: lift(spark, 0.7), color: SPARK_LIGHT, range: 4.0 });
        }

        // The ground's top is just under the feet, so that flat shadows lie above it.
        let mut ground = Geometry::default();
        ground.block(feet - Vec3::Y, vec3(200.0, 0.98, 200.0), GROUND_COLOR);

        let camera = Camera { eye: feet + CAMERA_OFFSET, focus: feet, field: 0.7 };
        let matrix = camera.matrix(gfx.size().as_vec2());
        // A shadow is its caster, drawn through a matrix that presses it flat on the ground.
        let flattened = matrix * planar_shadows::flatten(TO_SUN).unwrap_or_default();

        let target_size = if gfx.has_stencil() { None } else { Some(gfx.size()) };
        gfx.through(&mut self.target, target_size, |gfx| {
            gfx.begin(None, Clear::All(SKY_COLOR));
            for model in &models {
                let light = probes::light_at(&all_probes, &lamps, model.chest);
                probes::draw(gfx, matrix, camera.eye, model, &light);
            }
            gfx.paint(Material::FLAT, &things, matrix);

            for model in &models {
                planar_shadows::mark_figure(gfx, flattened, model.caster, &model.bones);
            }
            planar_shadows::mark_solid(gfx, flattened, &things);
            gfx.paint(Material::FLAT, &ground, matrix);
            gfx.wash(SHADOW, SHADOW_COLOR);
            Ok(())
        })
    }
}

/// Stands a tree on some of the walls. Each takes two draw calls, so those far away are left out.
fn trees_near<'a>(place: Vec3, tree: &'a Figure, maze: &Maze) -> Vec<Skinned<'a>> {
    let mut trees = Vec::new();
    for wall in maze.all(WALL).into_iter().step_by(WALLS_TO_A_TREE) {
        let foot = lift(wall, WALL_HEIGHT);
        if foot.distance(place) < 18.0 {
            // Any number that differs from wall to wall will do for its turn.
            trees.push(tree.standing(foot, wall.x + wall.y));
        }
    }
    trees
}

/// Builds the walls, the sparks and the prowlers out of simple shapes.
fn model_things(moment: &Moment<Maze>) -> Geometry {
    let Moment { rules, before, now, blend, .. } = moment;
    let mut things = Geometry::default();

    for wall in rules.all(WALL) {
        things.block(lift(wall, 0.0), vec3(1.0, WALL_HEIGHT, 1.0), WALL_COLOR);
    }
    for &spark in &now.sparks {
        things.shape(&solid::sphere(6), lift(spark, 0.7), Vec3::splat(0.4), GOLD);
    }
    for (earlier, prowler) in before.prowlers.iter().zip(&now.prowlers) {
        let position = earlier.position.lerp(prowler.position, *blend);
        let cone = solid::prism(5, 0.0);
        things.shape(&cone, lift(position, 0.0), vec3(0.8, 1.2, 0.8), DANGER);
    }
    things
}
