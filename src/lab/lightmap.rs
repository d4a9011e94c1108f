//! The page on lightmaps shows the yard's texels, its atlas, and its light with and without bounces.

use super::desk::Desk;
use super::page::{Page, Scene};
use super::yard::{Baked, HALF_WIDTH, LAMP_COLOR, Yard};
use crate::kit::gfx::{Camera, Color, Texture, Tint};
use crate::kit::sim::Fault;
use crate::kit::ui::Rect;
use crate::kit::ui::theme::TEXT;
use crate::techniques::atlas::Atlas;
use crate::techniques::lightmap::{self, BOUNCES};
use glam::{Vec3, vec3};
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

/// The ground is the first of the yard's faces.
const GROUND: usize = 0;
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
    direct: Baked,
    bounced: Baked,
    /// The lamp was here when they were baked.
    baked_lamp: Vec3,
    /// The formulas follow the texel of the ground that is under this point.
    spot: Vec3,
}

impl Scene for Bakery {
    type Step = Step;
    type Labels = Labels;
    const STEPS: &[Step] = &[Step::Texels, Step::Atlas, Step::Direct, Step::Bounce];
    const MOVES: bool = false;

    fn open() -> Result<Self, Fault> {
        let yard = Yard::new();
        Ok(Self {
            chequered: chequered_lightmap(&yard.atlas),
            direct: yard.bake(0),
            bounced: yard.bake(BOUNCES),
            baked_lamp: yard.scene.lamps[0].position,
            yard,
            spot: vec3(-1.2, 0.0, -0.4),
        })
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        match step {
            Step::Texels => {
                let [pane] = desk.split();
                self.drag_spot(desk);
                self.show_yard(&self.chequered, pane, "", desk)
            }
            Step::Atlas => {
                let strip = atlas_strip(desk);
                let [pane] = desk.split();
                self.drag_spot(desk);
                self.show_yard(&self.chequered, pane, "", desk)?;
                self.show_atlas(&self.chequered, strip, &labels.atlas, desk)
            }
            Step::Direct => {
                let strip = atlas_strip(desk);
                let [pane] = desk.split();
                self.drag_lamp(desk);
                self.show_yard(&self.direct.lightmap, pane, "", desk)?;
                self.show_atlas(&self.direct.lightmap, strip, &labels.atlas, desk)
            }
            Step::Bounce => {
                let strip = atlas_strip(desk);
                let [left, right] = desk.split();
                self.drag_lamp(desk);
                self.show_yard(&self.direct.lightmap, left, &labels.direct, desk)?;
                self.show_yard(&self.bounced.lightmap, right, &labels.bounced, desk)?;
                self.show_atlas(&self.bounced.lightmap, strip, &labels.atlas, desk)
            }
        }
    }
}

impl Bakery {
    /// Lets the lamp be dragged. A bake is too slow for every frame, so it waits for the release.
    fn drag_lamp(&mut self, desk: &mut Desk) {
        let lamp = &mut self.yard.scene.lamps[0];
        desk.drag_level(&camera(desk), &mut lamp.position, LAMP_LIMIT, LAMP_COLOR);

        if lamp.position != self.baked_lamp && !desk.is_holding() {
            self.baked_lamp = lamp.position;
            self.direct = self.yard.bake(0);
            self.bounced = self.yard.bake(BOUNCES);
        }
        self.drag_spot(desk);
    }

    /// Lets the spot be dragged, and notes where its texel is and what light that holds.
    fn drag_spot(&mut self, desk: &mut Desk) {
        desk.drag_level(&camera(desk), &mut self.spot, HALF_WIDTH, TEXT);

        let Yard { atlas, scene, .. } = &self.yard;
        let chart = &atlas.charts[GROUND];
        let texel = chart.texel(self.spot);
        let density = scene.surfaces[GROUND].density;
        desk.note("density", density);
        desk.note("metres", texel / density);
        desk.note("texel", texel);
        desk.note("corner", chart.corner.as_vec2());
        desk.note("size", atlas.size.as_vec2());
        desk.note("uv", atlas.uv(GROUND, self.spot));

        let in_atlas = chart.corner + texel.round().as_uvec2();
        let direct = self.yard.light_on(in_atlas, &self.direct);
        let bounced = self.yard.light_on(in_atlas, &self.bounced);
        let sunlight = scene.sun * direct.w;
        desk.note("lamp", direct.truncate());
        desk.note("sun", scene.sun);
        desk.note("share", direct.w);
        desk.note("direct", direct.truncate() + sunlight);
        desk.note("gathered", bounced.truncate() - direct.truncate());
        desk.note("light", bounced.truncate() + sunlight);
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
        desk.diagram(pane, caption, |gfx| lightmap::show(gfx, lightmap.id(), texels))?;

        let spot = pane.point() + pane.size() * self.yard.atlas.uv(GROUND, self.spot);
        desk.ui.paint.ring(spot, 5.0, 2.0, TEXT);
        Ok(())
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
