//! The page on lightmaps shows the yard's texels, its atlas, and its light with and without bounces.

use super::desk::Desk;
use super::page::{Page, Scene};
use super::yard::{HALF_WIDTH, LAMP_COLOR, Yard};
use crate::kit::gfx::{Camera, Color, Texture, Tint};
use crate::kit::sim::Fault;
use crate::kit::ui::Rect;
use crate::techniques::atlas::Atlas;
use crate::techniques::lightmap::{self, BOUNCES};
use glam::Vec3;
use serde::{Deserialize, Serialize};

pub const PAGE: Page = Page::new::<Bakery>(
    "lightmap",
    &[
        "src/techniques/lightmap.rs",
        "src/techniques/atlas.rs",
        "src/techniques/baker.rs",
        "shaders/lightmap.vert",
        "shaders/lightmap.frag",
    ],
);

/// The atlas takes this share of the desk's height.
const ATLAS_SHARE: f32 = 0.36;
/// The lamp can be dragged this far each way from the middle, which keeps it out of the walls.
const LAMP_LIMIT: f32 = HALF_WIDTH - 0.6;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Texels,
    Atlas,
    Direct,
    Bounce,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Labels {
    atlas: String,
    direct: String,
    bounced: String,
}

struct Bakery {
    yard: Yard,
    /// These are three lightmaps for the same yard.
    chequered: Texture,
    direct: Texture,
    bounced: Texture,
    was_lamp_held: bool,
}

impl Scene for Bakery {
    type Step = Step;
    type Labels = Labels;
    const STEPS: &[Step] = &[Step::Texels, Step::Atlas, Step::Direct, Step::Bounce];

    fn open() -> Result<Self, Fault> {
        let yard = Yard::new();
        Ok(Self {
            chequered: chequered_lightmap(&yard.atlas),
            direct: yard.bake(0).lightmap,
            bounced: yard.bake(BOUNCES).lightmap,
            yard,
            was_lamp_held: false,
        })
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        match step {
            Step::Texels => {
                let [pane] = desk.split();
                self.show_yard(&self.chequered, pane, "", desk)
            }
            Step::Atlas => {
                let strip = atlas_strip(desk);
                let [pane] = desk.split();
                self.show_yard(&self.chequered, pane, "", desk)?;
                self.show_atlas(&self.chequered, strip, &labels.atlas, desk)
            }
            Step::Direct => {
                let strip = atlas_strip(desk);
                let [pane] = desk.split();
                self.drag_lamp(desk);
                self.show_yard(&self.direct, pane, "", desk)?;
                self.show_atlas(&self.direct, strip, &labels.atlas, desk)
            }
            Step::Bounce => {
                let strip = atlas_strip(desk);
                let [left, right] = desk.split();
                self.drag_lamp(desk);
                self.show_yard(&self.direct, left, &labels.direct, desk)?;
                self.show_yard(&self.bounced, right, &labels.bounced, desk)?;
                self.show_atlas(&self.bounced, strip, &labels.atlas, desk)
            }
        }
    }
}

impl Bakery {
    /// Lets the lamp be dragged. A bake is too slow for every frame, so it waits for the release.
    fn drag_lamp(&mut self, desk: &mut Desk) {
        let lamp = &mut self.yard.scene.lamps[0];
        desk.drag_level(&camera(desk), &mut lamp.position, LAMP_LIMIT, LAMP_COLOR);

        if self.was_lamp_held && !desk.is_holding() {
            self.direct = self.yard.bake(0).lightmap;
            self.bounced = self.yard.bake(BOUNCES).lightmap;
        }
        self.was_lamp_held = desk.is_holding();
    }

    fn show_yard(
        &self,
        lightmap: &Texture,
        pane: Rect,
        caption: &str,
        desk: &mut Desk,
    ) -> Result<(), Fault> {
        let camera = camera(desk);
        desk.pane(pane, caption, |gfx| self.yard.draw(gfx, &camera, lightmap))
    }

    /// Shows a lightmap laid flat, as large as fits in the middle of the strip.
    fn show_atlas(
        &self,
        lightmap: &Texture,
        strip: Rect,
        caption: &str,
        desk: &mut Desk,
    ) -> Result<(), Fault> {
        let texels = self.yard.atlas.size;
        let scale = (strip.size() / texels.as_vec2()).min_element();
        let size = texels.as_vec2() * scale;
        let pane = Rect::new(strip.center().x - size.x / 2.0, strip.y, size.x, size.y);
        desk.diagram(pane, caption, |gfx| lightmap::show(gfx, lightmap.id(), texels))
    }
}

fn camera(desk: &Desk) -> Camera {
    desk.camera(Vec3::Y * 0.5, HALF_WIDTH * 1.15)
}

fn atlas_strip(desk: &mut Desk) -> Rect {
    desk.strip(ATLAS_SHARE * desk.view_size().y)
}

/// Makes a lightmap in which each texel is a square of a chessboard, with a tint for each chart.
fn chequered_lightmap(atlas: &Atlas) -> Texture {
    let mut pixels = vec![[0; 4]; atlas.size.element_product() as usize];
    for (index, chart) in atlas.charts.iter().enumerate() {
        let tint = chart_tint(index);
        for in_chart in chart.texels() {
            let texel = chart.corner + in_chart;
            let brightness = if (texel.x + texel.y) % 2 == 0 { 1.0 } else { 0.72 };
            pixels[(texel.y * atlas.size.x + texel.x) as usize] = tint.shade(brightness).bytes();
        }
    }

    let texture = Texture::new(atlas.size, pixels.as_flattened());
    texture.set_smooth(false);
    texture
}

/// Each chart is a golden angle further round the colour wheel, so that neighbours differ.
fn chart_tint(index: usize) -> Color {
    let hue = 2.4 * index as f32;
    let channels = [0.0, 2.1, 4.2].map(|phase| 0.4 + 0.1 * (hue + phase).sin());
    Vec3::from(channels).extend(1.0)
}
