//! The yard's texels, its atlas, and its light with and without the bounces.

use super::yard::{Baked, HALF, LAMP, Yard};
use super::{Desk, Page, Scene, Step};
use crate::kit::gfx::{Gfx, Texture, Tint};
use crate::kit::sim::Fault;
use crate::kit::ui::Rect;
use crate::techniques::atlas::Atlas;
use crate::techniques::lightmap::{self, BOUNCES};
use glam::Vec3;

pub const PAGE: Page = Page {
    name: "lightmap",
    title: "Lightmaps",
    assumes: "textures, and the idea of casting a ray",
    sources: &[
        "src/techniques/lightmap.rs",
        "src/techniques/baker.rs",
        "src/techniques/atlas.rs",
        "shaders/lightmap.vert",
        "shaders/lightmap.frag",
    ],
    steps: &[
        Step(
            "Texels of its own",
            &[
                "Paint can repeat, but light cannot. So a second set of coordinates gives each face its own texels.",
                "Each square is one. Drag to orbit.",
            ],
        ),
        Step(
            "The atlas",
            &[
                "Each face is laid flat as a chart, and the charts are packed into one texture, tallest first.",
                "The whole yard is then a single draw call.",
            ],
        ),
        Step(
            "Direct light",
            &[
                "Each texel casts a few rays at the sun and at the lamp. The share that arrive is its light, so a shadow's edge is soft.",
                "Drag the lamp. Nothing changes until you let go, and it is baked again.",
            ],
        ),
        Step(
            "The sky, and the bounce",
            &[
                "Direct light alone leaves every shadow black. So each texel casts rays all round, and gathers the sky and whatever they hit.",
                "The shade fills, and the red wall stains the floor. In play both cost the same: one texture read.",
            ],
        ),
    ],
    open: || {
        let yard = Yard::new();
        let (squares, bakes) =
            (squares(&yard.atlas), [0, BOUNCES].map(|bounces| yard.bake(bounces)));
        Ok(Box::new(Bakery { yard, squares, bakes, moved: false }))
    },
};

struct Bakery {
    yard: Yard,
    squares: Texture,
    /// With direct light alone, and in full.
    bakes: [Baked; 2],
    /// Whether the lamp has moved since those.
    moved: bool,
}

/// A lightmap that shows each texel, in a tint for each chart.
fn squares(atlas: &Atlas) -> Texture {
    let mut pixels = vec![[0; 4]; atlas.size.element_product() as usize];
    for (index, chart) in atlas.charts.iter().enumerate() {
        let tint =
            Vec3::from([0.0, 2.1, 4.2].map(|phase| 0.4 + 0.1 * (2.4 * index as f32 + phase).sin()));
        for at in chart.texels().into_iter().map(|at| chart.corner + at) {
            let shade = if (at.x + at.y) % 2 == 0 { 1.0 } else { 0.72 };
            pixels[(at.y * atlas.size.x + at.x) as usize] = tint.extend(1.0).shade(shade).bytes();
        }
    }
    let texture = Texture::new(atlas.size, pixels.as_flattened());
    texture.set_smooth(false);
    texture
}

impl Scene for Bakery {
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault> {
        let board = (step > 1).then(|| desk.strip(0.36 * desk.size().y));
        let panes = if step == 4 { desk.split::<2>().to_vec() } else { desk.split::<1>().to_vec() };
        let camera = desk.camera(Vec3::Y * 0.5, HALF * 1.15);
        if step >= 3 {
            desk.drag(&camera, &mut self.yard.scene.lamps[0].position, HALF - 0.6, LAMP);
        }
        let held = desk.is_holding();
        if std::mem::replace(&mut self.moved, held) && !held {
            self.bakes = [0, BOUNCES].map(|bounces| self.yard.bake(bounces));
        }
        let [direct, whole] = self.bakes.each_ref().map(|baked| &baked.lightmap);
        let shown: &[(&str, &Texture)] = match step {
            1 | 2 => &[("", &self.squares)],
            3 => &[("", direct)],
            _ => &[("Direct", direct), ("With two bounces", whole)],
        };
        for (pane, (caption, lightmap)) in panes.into_iter().zip(shown) {
            desk.pane(pane, caption, |gfx: &mut Gfx| self.yard.draw(gfx, &camera, lightmap))?;
        }
        let Some(board) = board else { return Ok(()) };
        let (atlas, texels) = (shown[shown.len() - 1].1, self.yard.atlas.size);
        let size = texels.as_vec2() * (board.size() / texels.as_vec2()).min_element();
        let pane = Rect::new(board.center().x - size.x / 2.0, board.y, size.x, size.y);
        desk.buffer(pane, "The atlas", |gfx| lightmap::show(gfx, atlas.id(), texels))
    }
}
