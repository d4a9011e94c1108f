//! The page on Sobel edges shows a few toys on a dark floor, and the lines that are found in them.

use super::desk::Desk;
use super::look::shaded;
use super::page::{Page, Scene};
use crate::kit::geometry::solid;
use crate::kit::gfx::{Clear, Color, Depth, Geometry, Gfx, Material, Target, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::TEXT;
use crate::techniques::sobel;
use glam::{Mat4, Vec2, Vec3, vec3};
use serde::{Deserialize, Serialize};

pub const PAGE: Page = Page::new::<Toys>(
    "sobel",
    &[
        "src/techniques/sobel.rs",
        "shaders/sobel.frag",
        "shaders/sobel.vert",
        "src/techniques/glow.rs",
        "shaders/glow.frag",
    ],
);

/// This material turns each pixel white or black, as an ordinary edge detector would.
const THRESHOLD: Material = Material::new("threshold").depth(Depth::Ignore);

/// These say in which directions the Sobel pass looks for change.
const ACROSS: Vec2 = Vec2::X;
const DOWN: Vec2 = Vec2::Y;
const BOTH_WAYS: Vec2 = Vec2::ONE;

const CUBES: [Vec3; 4] =
    [vec3(-1.5, 0.0, -1.5), vec3(-1.5, 1.0, -1.5), vec3(-0.5, 0.0, -1.5), vec3(-1.5, 0.0, 0.5)];
/// The ball can be dragged this far each way from the middle.
const BALL_LIMIT: f32 = 2.5;

const BACKGROUND: Color = hex(0x0d0d16);
const LIGHT_TILE: Color = hex(0x302848);
const DARK_TILE: Color = hex(0x202038);
const CUBE_COLOR: Color = hex(0x29b6ff);
const CONE_COLOR: Color = hex(0xffe14d);
const BALL_COLOR: Color = hex(0xff3355);

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Plain,
    Across,
    Down,
    Gradient,
    Threshold,
    Blend,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Labels {
    plain: String,
    across: String,
    down: String,
    gradient: String,
    with_threshold: String,
    without_threshold: String,
    threshold_slider: String,
    health_slider: String,
}

struct Toys {
    ball: Vec3,
    /// The sliders set these two, from 0 to 1.
    threshold: f32,
    health: f32,
    plain_target: Option<Target>,
    /// The edges are drawn into this one when a threshold is to be applied to them.
    edges_target: Option<Target>,
}

/// The toys as the camera sees them in this frame.
struct PlainScene {
    geometry: Geometry,
    camera: Mat4,
}

impl Scene for Toys {
    type Step = Step;
    type Labels = Labels;
    const STEPS: &[Step] =
        &[Step::Plain, Step::Across, Step::Down, Step::Gradient, Step::Threshold, Step::Blend];

    fn open() -> Result<Self, Fault> {
        Ok(Self {
            ball: vec3(1.2, 0.8, 1.6),
            threshold: 0.3,
            health: 0.5,
            plain_target: None,
            edges_target: None,
        })
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        match step {
            Step::Plain => self.show_plain(&labels.plain, desk),
            Step::Across => self.show_edges(ACROSS, 0.0, &labels.across, desk),
            Step::Down => self.show_edges(DOWN, 0.0, &labels.down, desk),
            Step::Gradient => self.show_edges(BOTH_WAYS, 0.0, &labels.gradient, desk),
            Step::Threshold => self.compare_threshold(labels, desk),
            Step::Blend => {
                desk.slider(&labels.health_slider, &mut self.health);
                self.show_edges(BOTH_WAYS, 1.0 - self.health, "", desk)
            }
        }
    }
}

impl Toys {
    fn show_plain(&mut self, caption: &str, desk: &mut Desk) -> Result<(), Fault> {
        let [pane] = desk.split();
        let scene = self.arrange(desk);
        desk.pane(pane, caption, |gfx| scene.draw(gfx))
    }

    /// `plain_share` blends from the edges alone, at 0, to the plain scene, at 1.
    fn show_edges(
        &mut self,
        ways: Vec2,
        plain_share: f32,
        caption: &str,
        desk: &mut Desk,
    ) -> Result<(), Fault> {
        let [pane] = desk.split();
        let scene = self.arrange(desk);
        desk.try_pane(pane, caption, |gfx| {
            scene.draw_edges(gfx, &mut self.plain_target, ways, plain_share)
        })
    }

    fn compare_threshold(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        desk.slider(&labels.threshold_slider, &mut self.threshold);
        let [left, right] = desk.split();
        let scene = self.arrange(desk);
        desk.try_pane(left, &labels.with_threshold, |gfx| self.draw_with_threshold(gfx, &scene))?;
        desk.try_pane(right, &labels.without_threshold, |gfx| {
            scene.draw_edges(gfx, &mut self.plain_target, BOTH_WAYS, 0.0)
        })
    }

    fn draw_with_threshold(&mut self, gfx: &mut Gfx, scene: &PlainScene) -> Result<(), Fault> {
        let edges = Target::fit(&mut self.edges_target, gfx.size())?;
        gfx.draw_into(edges, |gfx| scene.draw_edges(gfx, &mut self.plain_target, BOTH_WAYS, 0.0))?;

        gfx.begin(None, Clear::Nothing);
        gfx.cover(THRESHOLD, &[("least", &[self.threshold])], &[edges.texture()]);
        Ok(())
    }

    /// Lets the ball be dragged, and returns the scene as it then is.
    fn arrange(&mut self, desk: &mut Desk) -> PlainScene {
        let camera = desk.camera(Vec3::Y * 0.4, 3.6);
        desk.drag_level(&camera, &mut self.ball, BALL_LIMIT, TEXT);

        let mut toys = chequered_floor();
        for base in CUBES {
            toys.block(base, Vec3::splat(0.94), CUBE_COLOR);
        }
        toys.shape(&solid::prism(6, 0.0), vec3(1.5, 0.0, -1.2), vec3(1.3, 2.2, 1.3), CONE_COLOR);
        toys.shape(&solid::sphere(8), self.ball, Vec3::splat(1.5), BALL_COLOR);
        PlainScene { geometry: shaded(toys), camera: camera.matrix(desk.view_size()) }
    }
}

impl PlainScene {
    fn draw(&self, gfx: &mut Gfx) {
        gfx.begin(None, Clear::All(BACKGROUND));
        gfx.paint(Material::FLAT, &self.geometry, self.camera);
    }

    /// Draws the scene into the target that `slot` keeps, and then the edges that are found in it.
    fn draw_edges(
        &self,
        gfx: &mut Gfx,
        slot: &mut Option<Target>,
        ways: Vec2,
        plain_share: f32,
    ) -> Result<(), Fault> {
        let target = Target::fit(slot, gfx.size())?;
        gfx.draw_into(target, |gfx| self.draw(gfx));
        sobel::draw(gfx, target, ways, plain_share);
        Ok(())
    }
}

fn chequered_floor() -> Geometry {
    let mut floor = Geometry::default();
    for x in -3..3 {
        for z in -3..3 {
            let color = if (x + z) % 2 == 0 { LIGHT_TILE } else { DARK_TILE };
            let base = vec3(x as f32 + 0.5, -0.1, z as f32 + 0.5);
            floor.block(base, vec3(1.0, 0.1, 1.0), color);
        }
    }
    floor
}
