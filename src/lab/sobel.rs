//! The page on Sobel edges shows a few toys on a dark floor, and the lines that are found in them.

use super::desk::Desk;
use super::look::shaded;
use super::loupe::{Loupe, Taps};
use super::page::{Page, Scene};
use crate::kit::geometry::solid;
use crate::kit::gfx::{Clear, Color, Depth, Geometry, Gfx, Material, Target, Tint, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{GOLD, TEXT};
use crate::techniques::glow::Glow;
use crate::techniques::sobel;
use glam::{Mat4, Vec2, Vec3, vec3};
use serde::{Deserialize, Serialize};

pub const PAGE: Page = Page::new::<Toys>(
    "sobel",
    &[
        "src/techniques/sobel.rs",
        "shaders/sobel.frag",
        "shaders/sobel.vert",
        "shaders/threshold.frag",
        "src/techniques/glow.rs",
        "shaders/glow.frag",
    ],
);

/// This material turns each pixel white or black, as an ordinary edge detector would.
const THRESHOLD: Material = Material::new("threshold").depth(Depth::Ignore);
const COPY: Material = Material::new("copy").depth(Depth::Ignore);

/// These say in which directions the Sobel pass looks for change.
const ACROSS: Vec2 = Vec2::X;
const DOWN: Vec2 = Vec2::Y;
const BOTH_WAYS: Vec2 = Vec2::ONE;

const CUBES: [Vec3; 4] =
    [vec3(-1.5, 0.0, -1.5), vec3(-1.5, 1.0, -1.5), vec3(-0.5, 0.0, -1.5), vec3(-1.5, 0.0, 0.5)];
/// The ball can be dragged this far each way from the middle.
const BALL_LIMIT: f32 = 2.5;
/// The loupe starts on one of these points of the top cube's edges.
const UPRIGHT_EDGE: Vec3 = vec3(-1.97, 1.5, -1.03);
const LEVEL_EDGE: Vec3 = vec3(-1.5, 1.94, -1.97);
/// The formulas that show one channel show blue, in which the cubes are strongest.
const BLUE: usize = 2;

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
    Halo,
    Fill,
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
    halo: String,
    with_halo: String,
    fill_slider: String,
}

struct Toys {
    ball: Vec3,
    /// The sliders set these three, from 0 to 1.
    threshold: f32,
    health: f32,
    fill: f32,
    /// The formulas read the pixels here. It is in shares of a view's width and height.
    loupe: Vec2,
    glow: Option<Glow>,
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
    const STEPS: &[Step] = &[
        Step::Plain,
        Step::Across,
        Step::Down,
        Step::Gradient,
        Step::Threshold,
        Step::Blend,
        Step::Halo,
        Step::Fill,
    ];
    const MOVES: bool = false;

    fn open() -> Result<Self, Fault> {
        Ok(Self {
            ball: vec3(1.2, 0.8, 1.6),
            threshold: 0.3,
            health: 0.5,
            fill: 0.3,
            loupe: Vec2::ZERO,
            glow: None,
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
            Step::Halo => self.show_halo(labels, desk),
            Step::Fill => self.show_fill(labels, desk),
        }
    }
}

impl Toys {
    fn show_plain(&mut self, caption: &str, desk: &mut Desk) -> Result<(), Fault> {
        let [pane] = desk.split();
        let scene = self.arrange(UPRIGHT_EDGE, 0.0, desk);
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
        let first_edge = if ways == DOWN { LEVEL_EDGE } else { UPRIGHT_EDGE };
        let scene = self.arrange(first_edge, 0.0, desk);
        desk.try_pane(pane, caption, |gfx| {
            scene.draw_edges(gfx, &mut self.plain_target, ways, plain_share)
        })
    }

    fn compare_threshold(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        desk.slider(&labels.threshold_slider, &mut self.threshold);
        let [left, right] = desk.split();
        let scene = self.arrange(UPRIGHT_EDGE, 0.0, desk);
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

    /// Shows the halo by itself, beside the picture that it is added to.
    fn show_halo(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        let scene = self.arrange(UPRIGHT_EDGE, 0.0, desk);
        desk.try_pane(right, &labels.with_halo, |gfx| self.draw_glowing(gfx, &scene))?;

        let Some(halo) = self.glow.as_ref().map(Glow::halo) else { return Ok(()) };
        desk.note("scene_size", desk.view_pixels());
        desk.note("halo_size", halo.size().as_vec2());
        desk.diagram(left, &labels.halo, |gfx| gfx.cover(COPY, &[], &[halo.texture()]))
    }

    fn show_fill(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        desk.slider(&labels.fill_slider, &mut self.fill);
        let [pane] = desk.split();
        let scene = self.arrange(CUBES[1] + Vec3::Y * 0.94, self.fill, desk);
        desk.try_pane(pane, "", |gfx| self.draw_glowing(gfx, &scene))
    }

    fn draw_glowing(&mut self, gfx: &mut Gfx, scene: &PlainScene) -> Result<(), Fault> {
        let target = Target::fit(&mut self.plain_target, gfx.size())?;
        gfx.draw_into(target, |gfx| scene.draw(gfx));
        Glow::fit(&mut self.glow, target.size()).draw(gfx, target, 0.0);
        Ok(())
    }

    /// Notes each stage of the filter, for the pixels under the loupe.
    fn note_sums(&self, taps: &Taps, desk: &mut Desk) {
        let [top, middle, bottom] = taps.0.map(|row| Vec3::from(row.map(|color| color[BLUE])));
        let [left, right] = taps.sides();
        let [below, above] = taps.ends();
        for (name, row) in [("top", top), ("middle", middle), ("bottom", bottom)] {
            desk.note(name, row);
        }
        for (name, sum) in [("left", left), ("right", right), ("below", below), ("above", above)] {
            desk.note(name, sum[BLUE]);
        }
        desk.note("blue_dx", taps.dx()[BLUE]);
        desk.note("blue_dy", taps.dy()[BLUE]);

        let edge = (sobel::GAIN * taps.gradient()).min(Vec3::ONE);
        let strength = edge.length() / 3_f32.sqrt();
        let own = taps.0[1][1];
        desk.note("dx", taps.dx());
        desk.note("dy", taps.dy());
        desk.note("edge", edge);
        desk.note("strength", strength);
        desk.note("threshold", self.threshold);
        desk.note("is_white", strength >= self.threshold);
        desk.note("own", own);
        desk.note("plain_share", 1.0 - self.health);
        desk.note("blended", edge.lerp(own, 1.0 - self.health));
    }

    /// Lets the ball and the loupe be dragged, and returns the scene as it then is. A step starts
    /// with the loupe on `first_spot`. The toys keep `fill` of their colour under a glow.
    fn arrange(&mut self, first_spot: Vec3, fill: f32, desk: &mut Desk) -> PlainScene {
        let camera = desk.camera(Vec3::Y * 0.4, 3.6);
        desk.drag_level(&camera, &mut self.ball, BALL_LIMIT, TEXT);

        let alpha = 1.0 - fill;
        let mut toys = chequered_floor();
        for base in CUBES {
            toys.block(base, Vec3::splat(0.94), CUBE_COLOR.fade(alpha));
        }
        toys.shape(
            &solid::prism(6, 0.0),
            vec3(1.5, 0.0, -1.2),
            vec3(1.3, 2.2, 1.3),
            CONE_COLOR.fade(alpha),
        );
        toys.shape(&solid::sphere(8), self.ball, Vec3::splat(1.5), BALL_COLOR.fade(alpha));
        let size = desk.view_size();
        let scene = PlainScene { geometry: shaded(toys), camera: camera.matrix(size) };

        if desk.is_new_step {
            self.loupe = camera.project(first_spot, size).unwrap_or_default() / size;
        }
        if let Some(dragged_to) = desk.handle(self.loupe * size, GOLD) {
            self.loupe = dragged_to / size;
        }
        let pixels = desk.view_pixels();
        let loupe =
            Loupe::new(&scene.geometry, scene.camera, BACKGROUND, pixels, self.loupe * pixels);
        self.note_sums(&loupe.taps(), desk);

        let under_loupe = loupe.color();
        desk.note("color", under_loupe.truncate());
        desk.note("alpha", under_loupe.w);
        desk.note("fill", under_loupe.truncate() * (1.0 - under_loupe.w));
        scene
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
