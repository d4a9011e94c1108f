//! The last steps of the page on probes show a figure in a crowd of lights, and count the cost.

use super::desk::Desk;
use super::dummy::Dummy;
use super::look::{chart_weights, to_linear};
use super::yard::{Baked, Yard};
use crate::kit::gfx::{Camera, Color, Gfx, Tint, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::Rect;
use crate::techniques::harmonics::Harmonic;
use crate::techniques::pixel_lights::{self, Lighting};
use crate::techniques::probes::{self, PointLight, Skinned};
use glam::{Vec2, Vec3, vec3};

pub const MOST_LIGHTS: usize = 32;

/// The figure stands in the shade, where the lights show best.
const FEET: Vec3 = vec3(-2.0, 0.0, -0.3);
const CIRCLE_RADIUS: f32 = 1.1;
/// Each light is this many radians further round the figure than the last, which spreads them well.
const GOLDEN_ANGLE: f32 = 2.4;
const COLORS: [Color; 5] =
    [hex(0xff40c0), hex(0x4090ff), hex(0xffb030), hex(0x40f0e0), hex(0xa060ff)];
const CHART_SHARE: f32 = 0.3;

/// The figure and its lights, as they are in this frame.
pub struct Crowd<'a> {
    yard: &'a Yard,
    baked: &'a Baked,
    dummy: &'a Dummy,
    figure: Skinned<'a>,
    lights: Vec<PointLight>,
    /// This is the baked light with all of the others added.
    harmonic: Harmonic,
}

impl<'a> Crowd<'a> {
    pub fn new(
        yard: &'a Yard,
        baked: &'a Baked,
        dummy: &'a Dummy,
        count: usize,
        time: f32,
    ) -> Self {
        let figure = dummy.looping("aim", time, FEET);
        let lights = circling_lights(count, time);
        let harmonic = probes::light_at(&baked.probes, &lights, figure.chest);
        Self { yard, baked, dummy, figure, lights, harmonic }
    }

    /// Shows the figure over a chart of all that its shader is told about light.
    pub fn show_harmonic(&self, desk: &mut Desk) -> Result<(), Fault> {
        let board = desk.board(CHART_SHARE);
        chart_weights(&self.harmonic, board, desk.ui);

        let [pane] = desk.split();
        let camera = camera(desk);
        desk.pane(pane, "", |gfx| self.draw_by_probes(gfx, &camera))?;
        self.paint_lights(pane, &camera, desk);
        self.note_costs(&camera, desk);
        Ok(())
    }

    /// Shows the figure lit in the usual way, a pixel at a time, beside the same lit by probes.
    pub fn compare(&self, by_pixel: &str, by_probes: &str, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        let camera = camera(desk);
        desk.pane(left, by_pixel, |gfx| self.draw_by_pixel(gfx, &camera))?;
        desk.pane(right, by_probes, |gfx| self.draw_by_probes(gfx, &camera))?;
        self.paint_lights(left, &camera, desk);
        self.paint_lights(right, &camera, desk);
        self.note_costs(&camera, desk);
        Ok(())
    }

    fn note_costs(&self, camera: &Camera, desk: &mut Desk) {
        let count = self.lights.len();
        let numbers = self.harmonic.as_floats().len();
        let pixels = self.pixels_shaded(camera, desk.view_pixels());
        desk.note("lights", count);
        desk.note("numbers", numbers);
        desk.note("sums", count * numbers);
        desk.note("terms", self.harmonic.weights.len());
        desk.note("pixels", pixels);
        desk.note("pixels_by_terms", pixels * self.harmonic.weights.len());
        desk.note("pixels_by_lights", pixels * count);
    }

    /// Adds up the area of the figure's triangles that face the camera in a picture of this size.
    /// It is measured at rest, so that the count holds still to be read.
    fn pixels_shaded(&self, camera: &Camera, size: Vec2) -> usize {
        let matrix = camera.matrix(size);
        let mut area = 0.0;
        for triangle in self.dummy.triangles(&self.dummy.looping("aim", 0.0, FEET)) {
            let [a, b, c] = triangle.map(|corner| matrix.project_point3(corner).truncate());
            let is_in_view = ((a + b + c) / 3.0).abs().max_element() < 1.0;
            if is_in_view {
                area += (b - a).perp_dot(c - a).max(0.0) / 2.0;
            }
        }
        // The picture runs from −1 to 1 each way, so its own area is 4.
        (area / 4.0 * size.element_product()) as usize
    }

    fn draw_by_probes(&self, gfx: &mut Gfx, camera: &Camera) {
        let matrix = camera.matrix(gfx.size().as_vec2());
        probes::draw(gfx, matrix, camera.eye, &self.figure, &self.harmonic);
        self.yard.draw(gfx, camera, &self.baked.lightmap);
    }

    fn draw_by_pixel(&self, gfx: &mut Gfx, camera: &Camera) {
        let matrix = camera.matrix(gfx.size().as_vec2());
        // A harmonic's first weight is its mean, which stands in for the baked light here.
        let sky = probes::blend(&self.baked.probes, self.figure.chest).weights[0];
        let lighting = Lighting { sky, to_sun: Vec3::Y, sun: Vec3::ZERO, lamps: &self.lights };
        pixel_lights::draw(gfx, matrix, camera.eye, &self.figure, &lighting);
        self.yard.draw(gfx, camera, &self.baked.lightmap);
    }

    /// Paints a spark for each light. They lie over the pane, so that they are not in its cost.
    fn paint_lights(&self, pane: Rect, camera: &Camera, desk: &mut Desk) {
        for (light, color) in self.lights.iter().zip(COLORS.iter().cycle()) {
            let Some(in_pane) = camera.project(light.position, pane.size()) else { continue };
            let at = pane.point() + in_pane;
            if pane.contains(at) {
                desk.ui.paint.glow(at, 12.0, color.fade(0.7));
                desk.ui.paint.disc(at, 4.0, *color);
            }
        }
    }
}

fn camera(desk: &Desk) -> Camera {
    desk.camera(FEET + Vec3::Y * 0.95, 1.2)
}

/// Each light is dimmer in a larger crowd, or together they would turn the figure white.
fn circling_lights(count: usize, time: f32) -> Vec<PointLight> {
    let strength = 4.0 / (count as f32).powf(0.8);
    let mut lights = Vec::new();
    for (index, &color) in COLORS.iter().cycle().take(count).enumerate() {
        let around = Vec2::from_angle(GOLDEN_ANGLE * index as f32 + 0.4 * time) * CIRCLE_RADIUS;
        let height = 1.1 + 0.7 * (1.3 * index as f32 + 0.5).sin();
        let position = FEET + vec3(around.x, height, around.y);
        lights.push(PointLight { position, color: to_linear(color) * strength, range: 5.0 });
    }
    lights
}
