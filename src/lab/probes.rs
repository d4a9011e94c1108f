//! The page on light probes shows a figure that can be dragged about the yard, among its probes.

use super::crowd::{Crowd, MOST_LIGHTS};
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
        "src/techniques/harmonics.rs",
        "shaders/pixel_lights.frag",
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
    Count,
    PerPixel,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Labels {
    nearest: String,
    blended: String,
    diffuse: String,
    specular: String,
    lights_slider: String,
    by_pixel: String,
    by_probes: String,
}

struct Walk {
    yard: Yard,
    baked: Baked,
    dummy: Dummy,
    feet: Vec3,
    flares: [Flare; 2],
    /// The last steps have this many lights in place of the flares.
    light_count: usize,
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
    const STEPS: &[Step] = &[
        Step::Stored,
        Step::Weights,
        Step::Nearest,
        Step::Flares,
        Step::Parts,
        Step::Count,
        Step::PerPixel,
    ];

    fn open() -> Result<Self, Fault> {
        let yard = Yard::new();
        let baked = yard.bake(BOUNCES);
        let flares = [
            Flare { position: vec3(-1.9, 1.3, 1.6), color: hex(0xff40c0) },
            Flare { position: vec3(0.4, 1.3, 0.2), color: hex(0x4090ff) },
        ];
        Ok(Self { yard, baked, dummy: Dummy::load()?, feet: FIRST_FEET, flares, light_count: 8 })
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        if desk.is_new_step {
            self.feet = FIRST_FEET;
        }
        match step {
            Step::Stored => self.show_probes(labels, desk),
            Step::Weights => self.show_weights(desk),
            Step::Nearest => self.compare_nearest_and_blended(labels, desk),
            Step::Flares => self.show_flares(desk),
            Step::Parts => self.compare_diffuse_and_specular(labels, desk),
            Step::Count => self.crowd(labels, desk).show_harmonic(desk),
            Step::PerPixel => {
                self.crowd(labels, desk).compare(&labels.by_pixel, &labels.by_probes, desk)
            }
        }
    }
}

impl Walk {
    /// Shows each probe as a ball, and the figure with no light on it yet.
    fn show_probes(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [pane] = desk.split();
        let camera = whole_yard_camera(desk);
        desk.drag_level(&camera, &mut self.feet, FEET_LIMIT, TEXT);
        let portrait = self.portrait(self.feet, camera, desk);
        let balls = probes::balls(&self.baked.probes);
        desk.pane(pane, "", |gfx| self.draw(gfx, &portrait, &balls, None))?;

        let nearest = probes::weights(&self.baked.probes, portrait.figure.chest)[0].probe;
        desk.label(pane, &camera, nearest.position, &labels.nearest);
        desk.note("numbers", nearest.light.as_floats().len());
        desk.note("mean", nearest.light.weights[0]);
        desk.note("upward", nearest.light.weights[1]);
        Ok(())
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

        let mut distances: Vec<f32> =
            self.baked.probes.iter().map(|probe| probe.position.distance(chest)).collect();
        distances.sort_by(f32::total_cmp);
        let fifth = distances[weights.len()];
        distances.truncate(weights.len());
        let unscaled: Vec<f32> = distances.iter().map(|d| 1.0 / d - 1.0 / fifth).collect();
        desk.note("fifth", fifth);
        desk.note("d", distances);
        desk.note("w", unscaled);
        desk.note("percent", weights.iter().map(|one| 100.0 * one.weight).collect::<Vec<f32>>());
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

        let means: Vec<f32> = weights.iter().map(|one| mean_of(&one.probe.light)).collect();
        desk.note("nearest", means[0]);
        desk.note("probe", means);
        desk.note("weight", weights.iter().map(|one| one.weight).collect::<Vec<f32>>());
        desk.note("blend", mean_of(&blended));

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
        let chest = portrait.figure.chest;
        let light = self.light_with_flares(chest);

        let [pink, blue] =
            self.flares.each_ref().map(|flare| probes::light_at(&[], &[flare.light()], chest));
        desk.note("baked", probes::blend(&self.baked.probes, chest).weights[0]);
        desk.note("pink", pink.weights[0]);
        desk.note("blue", blue.weights[0]);
        desk.note("sum", light.weights[0]);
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

        // A face that looks along z mirrors the view by turning its z round.
        let mirrored = (figure.chest - camera.eye).normalize() * vec3(1.0, 1.0, -1.0);
        desk.note("matte", light.matte().at(Vec3::Z).element_sum() / 3.0);
        desk.note("mirrored", mirrored);
        desk.note("sheen", light.at(mirrored).element_sum() / 3.0);

        desk.pane(left, &labels.diffuse, |gfx| {
            probes::draw_parts(gfx, matrix, camera.eye, &figure, &light, &darkness);
        })?;
        desk.pane(right, &labels.specular, |gfx| {
            probes::draw_parts(gfx, matrix, camera.eye, &figure, &darkness, &boosted);
        })
    }

    /// Lets the number of lights be chosen, and returns the figure among them.
    fn crowd(&mut self, labels: &Labels, desk: &mut Desk) -> Crowd<'_> {
        desk.counter(&labels.lights_slider, &mut self.light_count, MOST_LIGHTS);
        Crowd::new(&self.yard, &self.baked, &self.dummy, self.light_count, desk.time)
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

/// Returns how bright a light is, over all directions and colours.
fn mean_of(light: &Harmonic) -> f32 {
    light.weights[0].element_sum() / 3.0
}

fn whole_yard_camera(desk: &Desk) -> Camera {
    desk.camera(Vec3::Y * 0.4, HALF_WIDTH)
}
