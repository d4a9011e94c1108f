//! The page on light probes shows a figure that can be dragged about the yard, among its probes.

use super::desk::Desk;
use super::dummy::Dummy;
use super::look::to_linear;
use super::page::{Page, Scene};
use super::yard::{Baked, HALF_WIDTH, Yard};
use crate::kit::geometry::solid;
use crate::kit::gfx::{Camera, Color, Geometry, Gfx, Material, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{GOLD, TEXT};
use crate::techniques::harmonics::Harmonic;
use crate::techniques::lightmap::BOUNCES;
use crate::techniques::probes::{self, Neighbour, PointLight, Skinned};
use glam::{Mat4, Vec3, vec3};
use serde::{Deserialize, Serialize};

pub const PAGE: Page = Page::new::<Walk>(
    "probes",
    &[
        "src/techniques/probes.rs",
        "shaders/probes.vert",
        "shaders/probes.frag",
        "src/techniques/pixel_lights.rs",
    ],
);

/// Each step starts with the figure standing here.
const FIRST_FEET: Vec3 = vec3(-1.3, 0.0, 0.3);
/// The figure can be dragged this far each way from the middle, which keeps it out of the walls.
const FEET_LIMIT: f32 = HALF_WIDTH - 0.7;
/// A close view looks at the figure this far above its feet.
const WAIST: f32 = 0.9;
/// The specular light is faint, so it is shown this many times brighter when it is alone.
const SPECULAR_BOOST: f32 = 4.0;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Stored,
    Weights,
    Nearest,
    Flares,
    Parts,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Labels {
    nearest: String,
    blended: String,
    diffuse: String,
    specular: String,
}

struct Walk {
    yard: Yard,
    baked: Baked,
    dummy: Dummy,
    feet: Vec3,
    flares: [Flare; 2],
}

/// A flare is a light that can be moved, and so is not in the bake.
struct Flare {
    position: Vec3,
    color: Color,
}

/// The figure and the camera, as they are in this frame.
struct Portrait<'a> {
    figure: Skinned<'a>,
    camera: Camera,
    matrix: Mat4,
}

impl Scene for Walk {
    type Step = Step;
    type Labels = Labels;
    const STEPS: &[Step] = &[Step::Stored, Step::Weights, Step::Nearest, Step::Flares, Step::Parts];

    fn open() -> Result<Self, Fault> {
        let yard = Yard::new();
        let baked = yard.bake(BOUNCES);
        let flares = [
            Flare { position: vec3(-1.9, 1.3, 1.6), color: hex(0xff40c0) },
            Flare { position: vec3(0.4, 1.3, 0.2), color: hex(0x4090ff) },
        ];
        Ok(Self { yard, baked, dummy: Dummy::load()?, feet: FIRST_FEET, flares })
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        if desk.is_new_step {
            self.feet = FIRST_FEET;
        }
        match step {
            Step::Stored => self.show_probes(desk),
            Step::Weights => self.show_weights(desk),
            Step::Nearest => self.compare_nearest_and_blended(labels, desk),
            Step::Flares => self.show_flares(desk),
            Step::Parts => self.compare_diffuse_and_specular(labels, desk),
        }
    }
}

impl Walk {
    /// Shows each probe as a ball, and the figure with no light on it yet.
    fn show_probes(&mut self, desk: &mut Desk) -> Result<(), Fault> {
        let [pane] = desk.split();
        let camera = whole_yard_camera(desk);
        desk.drag_level(&camera, &mut self.feet, FEET_LIMIT, TEXT);
        let portrait = self.portrait(self.feet, camera, desk);
        let balls = probes::balls(&self.baked.probes);
        desk.pane(pane, "", |gfx| self.draw(gfx, &portrait, &balls, None))
    }

    /// Joins the figure to the probes that light it. A thicker rod is a greater weight.
    fn show_weights(&mut self, desk: &mut Desk) -> Result<(), Fault> {
        let [pane] = desk.split();
        let camera = whole_yard_camera(desk);
        desk.drag_level(&camera, &mut self.feet, FEET_LIMIT, TEXT);
        let portrait = self.portrait(self.feet, camera, desk);

        let chest = portrait.figure.chest;
        let weights = probes::weights(&self.baked.probes, chest);
        let mut marks = probes::balls(&self.baked.probes);
        for Neighbour { weight, probe, .. } in &weights {
            marks.rod(chest, probe.position, 0.02 + 0.12 * weight, GOLD);
        }

        let light = probes::blend(&self.baked.probes, chest);
        desk.pane(pane, "", |gfx| self.draw(gfx, &portrait, &marks, Some(&light)))?;
        for Neighbour { weight, probe, .. } in &weights {
            desk.label(pane, &camera, probe.position, &format!("{:.0}%", 100.0 * weight));
        }
        Ok(())
    }

    /// The figure glides to and fro between the shade and the sun, and the camera follows it.
    fn compare_nearest_and_blended(&self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        let feet = vec3(-1.4 + 1.5 * (0.8 * desk.time - 0.3).sin(), 0.0, 0.3);
        let camera = desk.camera(feet.with_y(WAIST), 1.2);
        let portrait = self.portrait(feet, camera, desk);

        let chest = portrait.figure.chest;
        let weights = probes::weights(&self.baked.probes, chest);
        let nearest = weights.first().map(|neighbour| &neighbour.probe.light);
        let blended = probes::blend(&self.baked.probes, chest);

        let no_marks = Geometry::default();
        desk.pane(left, &labels.nearest, |gfx| self.draw(gfx, &portrait, &no_marks, nearest))?;
        desk.pane(right, &labels.blended, |gfx| {
            self.draw(gfx, &portrait, &no_marks, Some(&blended));
        })
    }

    fn show_flares(&mut self, desk: &mut Desk) -> Result<(), Fault> {
        let [pane] = desk.split();
        let camera = desk.camera(vec3(-1.0, WAIST, 0.3), 2.4);
        desk.drag_level(&camera, &mut self.feet, FEET_LIMIT, TEXT);

        let mut marks = Geometry::default();
        for flare in &mut self.flares {
            desk.drag_level(&camera, &mut flare.position, HALF_WIDTH, flare.color);
            marks.shape(&solid::sphere(8), flare.position, Vec3::splat(0.14), flare.color);
        }

        let portrait = self.portrait(self.feet, camera, desk);
        let light = self.light_with_flares(portrait.figure.chest);
        desk.pane(pane, "", |gfx| self.draw(gfx, &portrait, &marks, Some(&light)))
    }

    fn compare_diffuse_and_specular(&self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        let camera = desk.camera(self.feet + Vec3::Y * WAIST, 0.85);
        let Portrait { figure, matrix, .. } = self.portrait(self.feet, camera, desk);

        let light = self.light_with_flares(figure.chest);
        let darkness = Harmonic::default();
        let mut boosted = Harmonic::default();
        boosted.add_scaled(&light, SPECULAR_BOOST);

        desk.pane(left, &labels.diffuse, |gfx| {
            probes::draw_parts(gfx, matrix, camera.eye, &figure, &light, &darkness);
        })?;
        desk.pane(right, &labels.specular, |gfx| {
            probes::draw_parts(gfx, matrix, camera.eye, &figure, &darkness, &boosted);
        })
    }

    fn portrait(&self, feet: Vec3, camera: Camera, desk: &Desk) -> Portrait<'_> {
        let figure = self.dummy.looping("aim", desk.time, feet);
        Portrait { figure, camera, matrix: camera.matrix(desk.view_size()) }
    }

    fn light_with_flares(&self, point: Vec3) -> Harmonic {
        let lights = self.flares.each_ref().map(Flare::light);
        probes::light_at(&self.baked.probes, &lights, point)
    }

    /// Draws the yard, some marks in it, and the figure. With no `light`, the figure is unlit.
    fn draw(&self, gfx: &mut Gfx, portrait: &Portrait, marks: &Geometry, light: Option<&Harmonic>) {
        let Portrait { figure, camera, matrix } = portrait;
        self.yard.draw(gfx, camera, &self.baked.lightmap);
        gfx.paint(Material::FLAT, marks, *matrix);
        match light {
            Some(light) => probes::draw(gfx, *matrix, camera.eye, figure, light),
            None => probes::draw_unlit(gfx, *matrix, figure),
        }
    }
}

impl Flare {
    fn light(&self) -> PointLight {
        PointLight { position: self.position, color: to_linear(self.color) * 4.0, range: 5.0 }
    }
}

fn whole_yard_camera(desk: &Desk) -> Camera {
    desk.camera(Vec3::Y * 0.4, HALF_WIDTH)
}
