//! The page on planar shadows shows two figures under a sun that can be dragged.

use super::desk::Desk;
use super::dummy::Dummy;
use super::look::{ACCENT, shaded};
use super::page::{Page, Scene};
use super::shadow_methods::{GroundLight, MAPPED_RADIUS, Method, NAIVE_SHADE, Tableau};
use super::shadow_sums;
use crate::kit::geometry::solid;
use crate::kit::gfx::{Camera, Color, Geometry, Material, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{GOLD, TEXT};
use crate::kit::ui::{Rect, widgets};
use crate::techniques::planar_shadows;
use crate::techniques::probes::Skinned;
use glam::{Vec3, vec2, vec3};
use serde::{Deserialize, Serialize};

pub const PAGE: Page = Page::new::<Field>(
    "planar-shadows",
    &[
        "src/techniques/planar_shadows.rs",
        "shaders/planar_shadows_caster.vert",
        "shaders/planar_shadows_fill.frag",
        "src/techniques/shadow_map.rs",
    ],
);

const GROUND_COLOR: Color = hex(0xb8a890);
const MOUND_COLOR: Color = hex(0xa8c890);

/// The sun's handle floats this far from the camera's focus.
const SUN_DISTANCE: f32 = 2.0;
/// If the direction to the sun had a smaller y than this, the shadows would run off the ground.
const LOWEST_SUN: f32 = 0.45;
/// A figure can be dragged this far each way from the middle.
const FEET_LIMIT: f32 = 1.8;
const PLAYBACK_SPEED: f32 = 0.4;
/// The formulas follow the top of the shooter's head, which is this far above his feet.
const HEAD: Vec3 = vec3(0.0, 1.75, 0.0);
const MOUND_HEIGHT: f32 = 0.35;
/// The slider moves the lamp between these heights, which are over the figures' heads.
const LOWEST_LAMP: f32 = 2.7;
const HIGHEST_LAMP: f32 = 4.2;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Flatten,
    Blend,
    Stencil,
    Fill,
    Mound,
    ShadowMap,
    Lamp,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Labels {
    sun: String,
    stencil: String,
    blended: String,
    filled: String,
    planar: String,
    shadow_map: String,
    height_slider: String,
}

struct Field {
    dummy: Dummy,
    lighting: GroundLight,
    to_sun: Vec3,
    runner_feet: Vec3,
    shooter_feet: Vec3,
    /// Some formulas count the shadows on this spot of the ground.
    spot: Vec3,
    lamp: Vec3,
    step: Step,
}

impl Scene for Field {
    type Step = Step;
    type Labels = Labels;
    const STEPS: &[Step] = &[
        Step::Flatten,
        Step::Blend,
        Step::Stencil,
        Step::Fill,
        Step::Mound,
        Step::ShadowMap,
        Step::Lamp,
    ];

    fn open() -> Result<Self, Fault> {
        Ok(Self {
            dummy: Dummy::load()?,
            lighting: GroundLight::new()?,
            to_sun: vec3(-0.52, 0.56, -0.62).normalize(),
            runner_feet: vec3(-1.2, 0.0, -0.9),
            shooter_feet: vec3(0.0, 0.0, -0.4),
            spot: Vec3::ZERO,
            lamp: vec3(-0.5, 3.3, -1.6),
            step: Step::Flatten,
        })
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        self.step = step;
        let first_pane = match step {
            Step::Flatten => self.show_one(Method::Flattened, "", desk)?,
            Step::Blend => self.show_one(Method::Blended, "", desk)?,
            Step::Stencil => self.show_one(Method::Marked, &labels.stencil, desk)?,
            Step::Fill => self.compare_blended_and_filled(labels, desk)?,
            Step::Mound => self.show_one(Method::Filled, "", desk)?,
            Step::ShadowMap => self.compare_with_shadow_map(labels, desk)?,
            Step::Lamp => return self.show_lamp(labels, desk),
        };

        self.note_sums(desk);
        let camera = camera(desk);
        let sun = camera.focus + self.to_sun * SUN_DISTANCE;
        desk.label(first_pane, &camera, sun, &labels.sun);

        if matches!(step, Step::ShadowMap) {
            // The figures are in the middle of the map, so only that part is shown.
            let middle = [vec2(0.3, 0.7), vec2(0.7, 0.3)];
            let inset = desk.inset();
            widgets::image(desk.ui, inset, self.lighting.shadow_map.depths.texture(), middle);
        }
        Ok(())
    }
}

impl Field {
    /// Fills the desk with one pane, and returns that pane.
    fn show_one(&mut self, method: Method, caption: &str, desk: &mut Desk) -> Result<Rect, Fault> {
        let [pane] = desk.split();
        self.drag(desk);
        self.show(method, pane, caption, desk)?;
        Ok(pane)
    }

    /// Fills the desk with two panes, and returns the first.
    fn compare_blended_and_filled(
        &mut self,
        labels: &Labels,
        desk: &mut Desk,
    ) -> Result<Rect, Fault> {
        let [left, right] = desk.split();
        self.drag(desk);
        self.show(Method::Blended, left, &labels.blended, desk)?;
        self.show(Method::Filled, right, &labels.filled, desk)?;
        Ok(left)
    }

    /// Fills the desk with two panes, and returns the first.
    fn compare_with_shadow_map(&mut self, labels: &Labels, desk: &mut Desk) -> Result<Rect, Fault> {
        let [left, right] = desk.split();
        self.drag(desk);
        self.show(Method::Filled, left, &labels.planar, desk)?;
        self.show(Method::Mapped, right, &labels.shadow_map, desk)?;
        Ok(left)
    }

    fn drag(&mut self, desk: &mut Desk) {
        let camera = camera(desk);
        desk.drag_direction(&camera, &mut self.to_sun, SUN_DISTANCE, GOLD);
        self.to_sun.y = self.to_sun.y.max(LOWEST_SUN);
        self.to_sun = self.to_sun.normalize();

        desk.drag_level(&camera, &mut self.runner_feet, FEET_LIMIT, TEXT);
        desk.drag_level(&camera, &mut self.shooter_feet, FEET_LIMIT, TEXT);

        if desk.is_new_step {
            let flatten = planar_shadows::flatten(self.to_sun).unwrap_or_default();
            self.spot = flatten.project_point3(self.shooter_feet + 0.7 * HEAD);
        }
        if self.has_spot() {
            desk.drag_level(&camera, &mut self.spot, 2.0 * FEET_LIMIT, ACCENT);
        }
    }

    fn has_spot(&self) -> bool {
        matches!(self.step, Step::Blend | Step::Stencil | Step::Fill)
    }

    fn note_sums(&self, desk: &mut Desk) {
        let head = self.shooter_feet + HEAD;
        shadow_sums::note_sun(head, self.to_sun, desk);
        shadow_sums::note_mound(head, self.to_sun, MOUND_HEIGHT, desk);
        shadow_sums::note_map(self.to_sun, MAPPED_RADIUS, desk);
        if self.has_spot() {
            let figures = Self::figures(&self.dummy, [self.runner_feet, self.shooter_feet], desk);
            let triangles = figures.map(|figure| self.dummy.triangles(&figure)).concat();
            let layers = shadow_sums::layers_over(self.spot, &triangles, self.to_sun);
            shadow_sums::note_layers(layers, NAIVE_SHADE[0], self.lighting.red_left, desk);
        }
    }

    /// Shows the shadows that spread from a lamp. Only the matrix differs from the sun's.
    fn show_lamp(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let mut height = (self.lamp.y - LOWEST_LAMP) / (HIGHEST_LAMP - LOWEST_LAMP);
        desk.slider(&labels.height_slider, &mut height);
        self.lamp.y = LOWEST_LAMP + height * (HIGHEST_LAMP - LOWEST_LAMP);

        let [pane] = desk.split();
        let camera = desk.camera(Vec3::Y * 1.5, 3.3);
        desk.drag_level(&camera, &mut self.lamp, FEET_LIMIT, GOLD);
        desk.drag_level(&camera, &mut self.runner_feet, FEET_LIMIT, TEXT);
        desk.drag_level(&camera, &mut self.shooter_feet, FEET_LIMIT, TEXT);
        shadow_sums::note_lamp(self.shooter_feet + HEAD, self.lamp, desk);

        let mut post = Geometry::default();
        post.rod(self.lamp.with_y(0.0), self.lamp, 0.03, TEXT);
        post.shape(&solid::sphere(8), self.lamp, Vec3::splat(0.25), GOLD);
        let tableau = Tableau {
            figures: Self::figures(&self.dummy, [self.runner_feet, self.shooter_feet], desk),
            ground: ground(),
            mound: Geometry::default(),
            to_sun: (self.lamp - self.shooter_feet).normalize(),
            eye: camera.eye,
            camera: camera.matrix(desk.view_size()),
            flatten: planar_shadows::flatten_from(self.lamp),
        };
        desk.pane(pane, "", |gfx| {
            gfx.paint(Material::FLAT, &post, tableau.camera);
            self.lighting.draw(gfx, Method::Filled, &tableau);
        })
    }

    fn figures<'a>(
        dummy: &'a Dummy,
        [runner, shooter]: [Vec3; 2],
        desk: &Desk,
    ) -> [Skinned<'a>; 2] {
        let played = PLAYBACK_SPEED * desk.time;
        [dummy.looping("run", played, runner), dummy.looping("aim", played, shooter)]
    }

    fn show(
        &mut self,
        method: Method,
        pane: Rect,
        caption: &str,
        desk: &mut Desk,
    ) -> Result<(), Fault> {
        let camera = camera(desk);
        let has_mound = matches!(self.step, Step::Mound | Step::ShadowMap);
        let tableau = Tableau {
            figures: Self::figures(&self.dummy, [self.runner_feet, self.shooter_feet], desk),
            ground: ground(),
            mound: if has_mound { mound() } else { Geometry::default() },
            to_sun: self.to_sun,
            eye: camera.eye,
            camera: camera.matrix(desk.view_size()),
            flatten: planar_shadows::flatten(self.to_sun).unwrap_or_default(),
        };

        desk.pane(pane, caption, |gfx| self.lighting.draw(gfx, method, &tableau))
    }
}

fn camera(desk: &Desk) -> Camera {
    desk.camera(vec3(0.1, 0.45, 0.1), 2.15)
}

/// The top of the ground is just under y = 0, so that a flat shadow passes the depth test.
fn ground() -> Geometry {
    let mut ground = Geometry::default();
    ground.shape(&solid::prism(32, 1.0), Vec3::Y * -0.102, vec3(11.0, 0.1, 11.0), GROUND_COLOR);
    ground
}

/// Returns a low hill, which shows that a flat shadow cannot climb.
fn mound() -> Geometry {
    let tapering_heptagon = solid::prism(7, 0.4);
    let base = vec3(0.5, 0.0, 0.8);
    let size = vec3(2.0, MOUND_HEIGHT, 1.7);
    let mut mound = Geometry::default();
    mound.shape(&tapering_heptagon, base, size, MOUND_COLOR);
    shaded(mound)
}
