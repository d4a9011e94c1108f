//! What is seen, heard and handled. The map lies on the ground, with its y along z.

use super::sim::{Event, Maze};
use crate::kit::assets;
use crate::kit::audio::{Sound, Sounds, Voice};
use crate::kit::game::{Moment, Pace, View};
use crate::kit::geometry::{easing, lift, solid};
use crate::kit::gfx::{Blend, Camera, Clear, Depth, Geometry, Gfx, Material, Stencil, Target, hex};
use crate::kit::sim::{Fault, Run};
use crate::kit::ui::theme::{DANGER, GOLD, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui};
use crate::techniques::animation::{Animator, Machine, Set};
use crate::techniques::{figure::Figure, harmonics::Harmonic, planar_shadows, probes};
use glam::{IVec2, Vec2, Vec3, vec2, vec3};

const CHIME: Sound = Sound::new("starter chime", &[Voice::bell(1320.0, 0.4)]);
const TO_SUN: Vec3 = vec3(-0.6, 0.7, 0.39);
const SHADE: Material =
    Material::FLAT.blend(Blend::Multiply).depth(Depth::Ignore).stencil(Stencil::OncePerMark);

pub struct MazeView {
    hero: Figure,
    machine: Machine,
    clips: Set,
    animator: Animator,
    facing: Vec2,
    /// For a window with no stencil of its own.
    target: Option<Target>,
}

impl View<Maze> for MazeView {
    fn new(_: &Maze) -> Result<Self, Fault> {
        let hero = Figure::load("assets/starter/hero.glb")?;
        let machine = assets::json("assets/starter/machine.json")?;
        let clips = hero.clips("assets/starter/clips.glb", &machine)?;
        let animator = Animator::new(&machine, &hero.skeleton.rest);
        Ok(Self { hero, machine, clips, animator, facing: Vec2::Y, target: None })
    }

    fn hud(&mut self, moment: &Moment<Maze>, ui: &mut Ui) {
        let words = format!("{} to gather", moment.now.sparks.len());
        ui.plate(Rect::new(16.0, 16.0, 130.0, 36.0));
        ui.text(&words, vec2(81.0, 34.0), Size::Body, Align::Centre, TEXT);
    }

    fn control(&mut self, run: &mut Run<Maze>, ui: &mut Ui) -> Pace {
        let way = (ui.stick() * 10.0).round().as_ivec2();
        if way != run.state().way {
            run.apply(way);
        }
        Pace::Forward(1.0)
    }

    fn update(&mut self, at: &Moment<Maze>, events: &[Event], seconds: f32, sounds: &mut Sounds) {
        sounds.extend(events.iter().map(|Event::Gathered| &CHIME));
        let moving = at.now.way != IVec2::ZERO && at.now.hero != at.before.hero;
        let state = if moving { "run" } else { "aim" };
        if state != self.animator.state() {
            self.animator.enter(&self.machine, state, None);
        }
        self.animator.update(&self.machine, &self.clips, &self.hero.skeleton.rest, seconds);
        self.facing =
            self.facing.lerp(at.now.way.as_vec2(), easing(14.0 * f32::from(moving), seconds));
    }

    fn draw(&mut self, moment: &Moment<Maze>, gfx: &mut Gfx) -> Result<(), Fault> {
        let Moment { rules, before, now, blend, .. } = moment;
        // Between two ticks, so that it is smooth at any frame rate.
        let feet = lift(before.hero.lerp(now.hero, *blend), 0.0);
        let hero = self.hero.posed(&self.animator.pose, feet, self.facing.x.atan2(self.facing.y));
        let mut light = Harmonic::even(vec3(0.2, 0.25, 0.36));
        light.add_light(TO_SUN, vec3(1.0, 0.9, 0.7));

        let (mut things, mut ground) = (Geometry::default(), Geometry::default());
        for wall in rules.all('#') {
            things.block(lift(wall, 0.0), vec3(1.0, 0.5, 1.0), hex(0x8c96b4));
        }
        for &spark in &now.sparks {
            things.shape(&solid::sphere(6), lift(spark, 0.7), Vec3::splat(0.4), GOLD);
        }
        for ([was, _], [is, _]) in before.prowlers.iter().zip(&now.prowlers) {
            let base = lift(was.lerp(*is, *blend), 0.0);
            things.shape(&solid::prism(5, 0.0), base, vec3(0.8, 1.2, 0.8), DANGER);
        }
        ground.block(feet - Vec3::Y, vec3(200.0, 0.98, 200.0), hex(0x6a9a70));
        let (things, size) = (probes::lit(things, &light), gfx.size());

        let camera = Camera { eye: feet + vec3(0.0, 9.0, 8.0), focus: feet, field: 0.7 };
        let matrix = camera.matrix(size.as_vec2());
        let flattened = matrix * planar_shadows::flatten(TO_SUN).unwrap_or_default();
        gfx.through(&mut self.target, Some(size).filter(|_| !gfx.has_stencil()), |gfx| {
            gfx.begin(None, Clear::All(hex(0x9cc4e8)));
            probes::draw(gfx, matrix, camera.eye, &hero, &light);
            gfx.paint(Material::FLAT, &things, matrix);
            planar_shadows::mark_figure(gfx, flattened, hero.caster, &hero.bones);
            planar_shadows::mark_solid(gfx, flattened, &things);
            gfx.paint(Material::FLAT, &ground, matrix);
            gfx.wash(SHADE, hex(0x8c94b8));
            Ok(())
        })
    }
}
