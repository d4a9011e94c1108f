//! The page on spherical harmonics shows lights round a ball, and the nine terms that stand for them.

use super::desk::Desk;
use super::look::{POLYNOMIALS, chart_weights, to_linear, to_screen};
use super::page::{Page, Scene};
use crate::kit::geometry::{ray::Bounds, solid};
use crate::kit::gfx::model::SkinVertex;
use crate::kit::gfx::{Camera, Color, Geometry, Gfx, Material, Mesh, Tint, WHITE, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{GOLD, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, grow};
use crate::techniques::harmonics::{Harmonic, terms};
use crate::techniques::probes::{self, Skinned};
use glam::{Affine3A, Mat4, Vec2, Vec3, vec2, vec3};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

pub const PAGE: Page =
    Page::new::<Ball>("harmonics", &["src/techniques/harmonics.rs", "shaders/probes.vert"]);

/// A chart takes this share of the desk's height.
const CHART_SHARE: f32 = 0.32;
/// The ball's radius is 1, and the lights' handles float this far from its middle.
const HANDLE_RADIUS: f32 = 1.25;
/// Negative light is faint, so its blue is made this many times stronger.
const NEGATIVE_BOOST: f32 = 25.0;

const POSITIVE: Color = hex(0xffa040);
const NEGATIVE: Color = hex(0x3090ff);
const ZERO: Color = hex(0x080a10);

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Patterns,
    Weights,
    Accuracy,
    Ringing,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Labels {
    true_light: String,
    true_curve: String,
    nine_terms: String,
    unclamped: String,
    clamped: String,
}

struct Ball {
    lamps: [DistantLamp; 3],
    /// The same sphere is kept twice: to be coloured on the CPU, and to be lit by the shader.
    geometry: Geometry,
    mesh: Mesh,
}

/// A lamp is so far away that only its direction from the ball matters.
struct DistantLamp {
    direction: Vec3,
    color: Color,
}

impl Scene for Ball {
    type Step = Step;
    type Labels = Labels;
    const STEPS: &[Step] = &[Step::Patterns, Step::Weights, Step::Accuracy, Step::Ringing];
    const MOVES: bool = false;

    fn open() -> Result<Self, Fault> {
        let lamps = [
            DistantLamp { direction: vec3(-0.7, 0.7, 0.5).normalize(), color: hex(0xffd8a8) },
            DistantLamp { direction: vec3(1.0, 0.2, -0.1).normalize(), color: hex(0x3070ff) },
            DistantLamp { direction: vec3(0.1, -0.6, 0.8).normalize(), color: hex(0xff3060) },
        ];
        let geometry = smooth_sphere(40);
        let mesh = Mesh::new(&SkinVertex::rigid(&geometry));
        Ok(Self { lamps, geometry, mesh })
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        match step {
            Step::Patterns => show_patterns(desk),
            Step::Weights => self.show_weights(desk),
            Step::Accuracy => self.compare_with_true_light(labels, desk),
            Step::Ringing => self.show_ringing(labels, desk),
        }
    }
}

impl Ball {
    fn show_weights(&mut self, desk: &mut Desk) -> Result<(), Fault> {
        let board = desk.board(CHART_SHARE);
        let [pane] = desk.split();
        let camera = ball_camera(desk);
        let light = drag_lamps(&mut self.lamps, &camera, desk);

        let reds = Vec3::from(self.lamps.each_ref().map(|lamp| lamp.light().x));
        let heights = Vec3::from(self.lamps.each_ref().map(|lamp| lamp.direction.y));
        desk.note("red", reds);
        desk.note("y", heights);
        desk.note("sum", reds.dot(heights));
        desk.note("weight", light.weights[1].x);

        chart_weights(&light, board, desk.ui);
        let matrix = camera.matrix(desk.view_size());
        desk.pane(pane, "", |gfx| self.draw_lit(gfx, matrix, &light))
    }

    fn compare_with_true_light(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        let camera = ball_camera(desk);
        let light = drag_lamps(&mut self.lamps, &camera, desk);

        let middle = camera.eye.normalize();
        desk.note("true", self.true_light(middle));
        desk.note("nine", light.matte().at(middle));

        let matrix = camera.matrix(desk.view_size());
        desk.pane(left, &labels.true_light, |gfx| {
            self.draw_painted(gfx, matrix, |normal| to_screen(self.true_light(normal)));
        })?;
        desk.pane(right, &labels.nine_terms, |gfx| self.draw_lit(gfx, matrix, &light))
    }

    /// Shows one lamp alone. It starts to the left and behind, so that its dark side can be seen.
    fn show_ringing(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let board = desk.board(CHART_SHARE);
        let [left, right] = desk.split();
        let camera = ball_camera(desk);
        if desk.is_new_step {
            let [rightward, _] = camera.axes();
            self.lamps[0].direction = (-rightward - 0.5 * camera.eye.normalize()).normalize();
        }
        let light = drag_lamps(&mut self.lamps[..1], &camera, desk);

        chart_ringing(labels, board, desk.ui);
        let matrix = camera.matrix(desk.view_size());
        let matte = light.matte();

        let middle = camera.eye.normalize();
        let cosine = self.lamps[0].direction.dot(middle);
        desk.note("degrees", self.lamps[0].direction.angle_between(middle).to_degrees());
        desk.note("c", cosine);
        desk.note("true", cosine.max(0.0));
        desk.note("nine", matte.unclamped_at(middle).x / self.lamps[0].light().x);

        desk.pane(left, &labels.unclamped, |gfx| {
            self.draw_painted(gfx, matrix, |normal| unclamped_color(matte.unclamped_at(normal)));
        })?;
        desk.pane(right, &labels.clamped, |gfx| self.draw_lit(gfx, matrix, &light))
    }

    /// Lights a matte surface with no harmonic at all, by summing each lamp's cosine.
    fn true_light(&self, normal: Vec3) -> Vec3 {
        let mut light = Vec3::ZERO;
        for lamp in &self.lamps {
            light += lamp.light() * lamp.direction.dot(normal).max(0.0);
        }
        light
    }

    /// Draws the ball with each vertex coloured on the CPU, from its normal.
    fn draw_painted(&self, gfx: &mut Gfx, camera: Mat4, color_of: impl Fn(Vec3) -> Color) {
        let mut ball = Geometry::default();
        ball.place(&self.geometry, Affine3A::IDENTITY, |vertex| {
            vertex.color = color_of(vertex.normal).bytes();
        });
        gfx.paint(Material::FLAT.culled(), &ball, camera);
    }

    /// Draws the ball with the figures' own shader, as a figure with one bone that never moves.
    fn draw_lit(&self, gfx: &mut Gfx, camera: Mat4, light: &Harmonic) {
        let ball = Skinned {
            mesh: &self.mesh,
            caster: &self.mesh,
            bones: Mat4::IDENTITY.to_cols_array()[..12].to_vec(),
            chest: Vec3::ZERO,
            bounds: Bounds::around([Vec3::NEG_ONE, Vec3::ONE]),
            wash: Color::ZERO,
        };
        probes::draw(gfx, camera, Vec3::Z * 9.0, &ball, light);
    }
}

impl DistantLamp {
    fn light(&self) -> Vec3 {
        0.8 * to_linear(self.color)
    }
}

fn ball_camera(desk: &Desk) -> Camera {
    desk.camera(Vec3::ZERO, 1.5)
}

/// Lets the lamps be swung round the ball, and returns the harmonic that holds all their light.
fn drag_lamps(lamps: &mut [DistantLamp], camera: &Camera, desk: &mut Desk) -> Harmonic {
    let mut light = Harmonic::default();
    for lamp in lamps {
        desk.drag_direction(camera, &mut lamp.direction, HANDLE_RADIUS, lamp.color);
        light.add_light(lamp.direction, lamp.light());
    }
    light
}

/// Returns a sphere of radius 1 whose normals point straight out, so that it shows no facets.
fn smooth_sphere(sides: usize) -> Geometry {
    let mut sphere = Geometry::default();
    sphere.shape(&solid::sphere(sides), Vec3::ZERO, Vec3::splat(2.0), WHITE);
    for vertex in &mut sphere.vertices {
        vertex.normal = vertex.position.normalize();
    }
    sphere
}

/// Returns the usual colour of some light, but turns it blue where the light is negative.
fn unclamped_color(light: Vec3) -> Color {
    let blueness = (-NEGATIVE_BOOST * light.x).max(0.0);
    to_screen(light) + NEGATIVE.fade(0.0) * blueness
}

/// Shows each term as a ball, with its polynomial under it.
fn show_patterns(desk: &mut Desk) -> Result<(), Fault> {
    let [pane] = desk.split();
    let camera = desk.camera(Vec3::ZERO, 5.4);

    let to_eye = camera.eye.normalize();
    let values = terms(to_eye);
    desk.note("way", to_eye);
    desk.note("top", values[0]);
    desk.note("middle", values[1..4].to_vec());
    desk.note("bottom", values[4..].to_vec());

    let sphere = smooth_sphere(20);
    let mut balls = Geometry::default();
    for term in 0..POLYNOMIALS.len() {
        add_pattern(&mut balls, &sphere, term, pattern_centre(term, &camera));
    }
    let matrix = camera.matrix(pane.size());
    desk.pane(pane, "", |gfx| gfx.paint(Material::FLAT.culled(), &balls, matrix))?;

    let [_, up] = camera.axes();
    for (term, polynomial) in POLYNOMIALS.iter().enumerate() {
        let under_ball = pattern_centre(term, &camera) - up * 1.4;
        let Some(in_pane) = camera.project(under_ball, pane.size()) else { continue };
        let on_screen = pane.point() + in_pane;
        if pane.contains(on_screen) {
            desk.ui.text(polynomial, on_screen, Size::Small, Align::Centre, TEXT);
        }
    }
    Ok(())
}

/// The terms stand in rows of one, three and five. The rows follow the camera, so that an orbit
/// seems to turn each ball where it is.
fn pattern_centre(term: usize, camera: &Camera) -> Vec3 {
    let [right, up] = camera.axes();
    let row = term.isqrt() as f32;
    let column = term as f32 - row * (row + 1.0);
    right * 2.3 * column + up * 3.0 * (1.1 - row)
}

/// Adds a copy of `sphere` that is coloured by one term's value in each direction.
fn add_pattern(balls: &mut Geometry, sphere: &Geometry, term: usize, centre: Vec3) {
    let values = sphere.vertices.iter().map(|vertex| terms(vertex.normal)[term]);
    let peak = values.fold(0.0, f32::max);
    balls.place(sphere, Affine3A::from_translation(centre), |vertex| {
        let value = terms(vertex.normal)[term] / peak;
        let color = if value > 0.0 { POSITIVE } else { NEGATIVE };
        vertex.color = ZERO.lerp(color, value.abs().min(1.0)).bytes();
    });
}

/// Charts how bright one light makes a surface, by the angle between them, truly and in nine terms.
fn chart_ringing(labels: &Labels, board: Rect, ui: &mut Ui) {
    let plot = grow(board, -16.0);
    let mut light = Harmonic::default();
    light.add_light(Vec3::X, Vec3::ONE);
    let matte = light.matte();

    let zero = curve(plot, |_| 0.0);
    let truth = curve(plot, |angle| angle.cos().max(0.0));
    let nine_terms = curve(plot, |angle| matte.unclamped_at(vec3(angle.cos(), angle.sin(), 0.0)).x);
    ui.paint.line(&zero, 1.0, MUTED);
    ui.paint.line(&truth, 2.0, TEXT);
    ui.paint.line(&nine_terms, 2.0, GOLD);

    let legend = vec2(plot.right(), plot.y);
    ui.text(&labels.true_curve, legend, Size::Small, Align::Right, TEXT);
    ui.text(&labels.nine_terms, legend + vec2(0.0, 18.0), Size::Small, Align::Right, GOLD);
}

/// Returns the points of a graph of `brightness`, for angles from 0 to π.
fn curve(plot: Rect, brightness: impl Fn(f32) -> f32) -> Vec<Vec2> {
    const SEGMENTS: usize = 60;
    // The plot runs from −0.06 to 1.06, to leave room for the overshoot.
    const TOP: f32 = 1.06;
    const SPAN: f32 = 1.12;

    let mut points = Vec::new();
    for index in 0..=SEGMENTS {
        let across = index as f32 / SEGMENTS as f32;
        let down = (TOP - brightness(PI * across)) / SPAN;
        points.push(plot.point() + plot.size() * vec2(across, down));
    }
    points
}
