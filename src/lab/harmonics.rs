//! Lights round a ball, and the nine numbers that stand for them.

use super::{Desk, Page, Scene, Step};
use crate::kit::geometry::{ray::Bounds, solid};
use crate::kit::gfx::model::SkinVertex;
use crate::kit::gfx::{Color, Geometry, Gfx, Material, Mesh, Tint, WHITE, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{GOLD, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, grow};
use crate::techniques::harmonics::{Harmonic, terms};
use crate::techniques::probes::{self, Skinned};
use glam::{Affine3A, Mat4, Vec3, vec2, vec3};
use std::f32::consts::PI;

pub const PAGE: Page = Page {
    name: "harmonics",
    title: "Spherical harmonics",
    assumes: "the dot product, and matte lighting",
    sources: &["src/techniques/harmonics.rs", "shaders/probes.vert"],
    steps: &[
        Step(
            "Nine patterns",
            &[
                "Each is a simple polynomial of a direction's x, y and z: orange above zero, blue below.",
                "A weighted sum of them can make any blurry pattern. Drag to orbit.",
            ],
        ),
        Step(
            "Lights become numbers",
            &[
                "A light adds to each weight what that pattern is in its direction. The bars are the weights, for red, green and blue.",
                "Drag the lights. However many there are, the shader gets only these 27 numbers.",
            ],
        ),
        Step(
            "How near is it?",
            &[
                "One ball sums each light's cosine, and the other reads the nine terms.",
                "A matte surface gathers from half of the sky, and so blurs light by itself. That is why so little is lost.",
            ],
        ),
        Step(
            "Ringing",
            &[
                "Nine terms cannot make the cosine's sharp corner. They overshoot, dip below zero, and leave a faint glow on the far side.",
                "Negative light, shown in blue, has no square root, so clamp it. It still dims other lights a little.",
            ],
        ),
    ],
    open: || Ok(Box::new(Ball::new())),
};

const NAMES: [&str; 9] = ["1", "y", "z", "x", "xy", "yz", "3z²−1", "xz", "x²−y²"];
const COLORS: [Color; 3] = [hex(0xffd8a8), hex(0x3070ff), hex(0xff3060)];
const ABOVE: Color = hex(0xffa040);
const BELOW: Color = hex(0x3090ff);

struct Ball {
    ways: [Vec3; 3],
    /// Two units across, with smooth normals.
    shape: Geometry,
    mesh: Mesh,
}

fn sphere(sides: usize) -> Geometry {
    let (mut faceted, mut smooth) = (Geometry::default(), Geometry::default());
    faceted.shape(&solid::sphere(sides), Vec3::ZERO, Vec3::splat(2.0), WHITE);
    smooth
        .place(&faceted, Affine3A::IDENTITY, |vertex| vertex.normal = vertex.position.normalize());
    smooth
}

/// Light adds up linearly, and the screen shows its square root.
fn shown(light: Vec3) -> Color {
    light.max(Vec3::ZERO).powf(0.5).extend(1.0)
}

impl Ball {
    fn new() -> Self {
        let ways =
            [vec3(-0.7, 0.7, 0.5), vec3(1.0, 0.2, -0.1), vec3(0.1, -0.6, 0.8)].map(Vec3::normalize);
        let shape = sphere(40);
        Self { ways, mesh: Mesh::new(&SkinVertex::rigid(&shape)), shape }
    }

    /// Coloured here, by each vertex's normal.
    fn paint(&self, gfx: &mut Gfx, matrix: Mat4, color: impl Fn(Vec3) -> Color) {
        let mut ball = Geometry::default();
        ball.place(&self.shape, Affine3A::IDENTITY, |vertex| {
            vertex.color = color(vertex.normal).bytes()
        });
        gfx.paint(Material::FLAT.culled(), &ball, matrix)
    }

    /// Lit by the figures' own shader.
    fn light(&self, gfx: &mut Gfx, matrix: Mat4, light: &Harmonic) {
        let (mesh, bones) = (&self.mesh, Mat4::IDENTITY.to_cols_array()[..12].to_vec());
        let bounds = Bounds::around([Vec3::NEG_ONE, Vec3::ONE]);
        let ball =
            Skinned { mesh, caster: mesh, bones, chest: Vec3::ZERO, bounds, wash: Color::ZERO };
        probes::draw(gfx, matrix, Vec3::Z * 9.0, &ball, light)
    }
}

/// The nine in rows of one, three and five. They all turn as the camera does.
fn patterns(desk: &mut Desk) -> Result<(), Fault> {
    let ([pane], ball) = (desk.split(), sphere(20));
    let camera = desk.camera(Vec3::ZERO, 5.4);
    let ([right, up], mut all) = (camera.axes(), Geometry::default());
    let place = |term: usize| {
        let row = term.isqrt() as f32;
        right * 2.3 * (term as f32 - row * (row + 1.0)) + up * 3.0 * (1.1 - row)
    };
    for term in 0..9 {
        let peak =
            ball.vertices.iter().map(|vertex| terms(vertex.normal)[term]).fold(0.0, f32::max);
        all.place(&ball, Affine3A::from_translation(place(term)), |vertex| {
            let value = terms(vertex.normal)[term] / peak;
            vertex.color = hex(0x080a10)
                .lerp(if value > 0.0 { ABOVE } else { BELOW }, value.abs().min(1.0))
                .bytes();
        });
    }
    desk.pane(pane, "", |gfx| {
        gfx.paint(Material::FLAT.culled(), &all, camera.matrix(pane.size()))
    })?;
    for (term, name) in NAMES.iter().enumerate() {
        let at = camera.project(place(term) - up * 1.4, pane.size()).map(|at| pane.point() + at);
        if let Some(at) = at.filter(|at| pane.contains(*at)) {
            desk.ui.text(name, at, Size::Small, Align::Centre, TEXT);
        }
    }
    Ok(())
}

fn bars(light: &Harmonic, board: Rect, ui: &mut Ui) {
    let step = (board.w - 16.0) / 9.0;
    for (term, (name, weights)) in NAMES.iter().zip(light.weights).enumerate() {
        let foot = vec2(board.x + 8.0 + step * (term as f32 + 0.5), board.center().y - 8.0);
        ui.text(name, foot.with_y(board.bottom() - 12.0), Size::Small, Align::Centre, MUTED);
        for (channel, color) in [0xff6a78, 0x6fe89a, 0x62b4ff].into_iter().enumerate() {
            let foot = foot + vec2(step * 0.22 * (channel as f32 - 1.0), 0.0);
            let height = (weights[channel] / 2.0).clamp(-1.0, 1.0) * (board.h / 2.0 - 16.0);
            ui.paint.line(
                &[foot + vec2(0.0, 0.5), foot - vec2(0.0, height)],
                step * 0.18,
                hex(color),
            );
        }
    }
}

/// One light on a surface, by the angle between them.
fn graph(board: Rect, ui: &mut Ui) {
    let (plot, mut light) = (grow(board, -16.0), Harmonic::default());
    light.add_light(Vec3::X, Vec3::ONE);
    let mut curve = |width: f32, color: Color, value: &dyn Fn(f32) -> f32| {
        let point = |t: f32| plot.point() + plot.size() * vec2(t, (1.06 - value(PI * t)) / 1.12);
        let points: Vec<_> = (0..=60_u8).map(|step| point(f32::from(step) / 60.0)).collect();
        ui.paint.line(&points, width, color);
    };
    curve(1.0, MUTED, &|_| 0.0);
    curve(2.0, TEXT, &|angle| angle.cos().max(0.0));
    curve(2.0, GOLD, &|angle| light.matte().unclamped_at(vec3(angle.cos(), angle.sin(), 0.0)).x);
    for (words, row, color) in
        [("The true light, from 0° to 180°", 0.0, TEXT), ("Nine terms", 1.0, GOLD)]
    {
        ui.text(words, vec2(plot.right(), plot.y + 18.0 * row), Size::Small, Align::Right, color);
    }
}

impl Scene for Ball {
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault> {
        if step == 1 {
            return patterns(desk);
        }
        let board = (step != 3).then(|| desk.board(0.32));
        let panes = if step == 2 { desk.split::<1>().to_vec() } else { desk.split::<2>().to_vec() };
        let (camera, count) = (desk.camera(Vec3::ZERO, 1.5), if step == 4 { 1 } else { 3 });
        if desk.fresh && step == 4 {
            self.ways[0] = (-camera.axes()[0] - 0.5 * camera.eye.normalize()).normalize();
        }
        let (matrix, mut light) = (camera.matrix(desk.size()), Harmonic::default());
        for (way, color) in self.ways.iter_mut().zip(COLORS).take(count) {
            desk.swing(&camera, way, 1.25, color);
            light.add_light(*way, 0.8 * color.truncate().powf(2.0));
        }
        match step {
            2 => board.into_iter().for_each(|board| bars(&light, board, desk.ui)),
            3 => {
                let each = |normal: Vec3, (way, color): (&Vec3, Color)| {
                    0.8 * color.truncate().powf(2.0) * way.dot(normal).max(0.0)
                };
                let truth = |normal| {
                    shown(self.ways.iter().zip(COLORS).map(|light| each(normal, light)).sum())
                };
                desk.pane(panes[0], "The true light", |gfx| self.paint(gfx, matrix, truth))?;
            }
            _ => {
                board.into_iter().for_each(|board| graph(board, desk.ui));
                let matte = light.matte();
                let signed = |normal| {
                    shown(matte.unclamped_at(normal))
                        + BELOW.fade(0.0) * (-25.0 * matte.unclamped_at(normal).x).max(0.0)
                };
                desk.pane(panes[0], "As it comes", |gfx| self.paint(gfx, matrix, signed))?;
            }
        }
        let caption = ["", "Nine terms", "Clamped"][step - 2];
        desk.pane(panes[panes.len() - 1], caption, |gfx| self.light(gfx, matrix, &light))
    }
}
