//! A few toys on a dark floor, and their edges.

use super::{Desk, Page, Scene, Step, yard};
use crate::kit::geometry::solid;
use crate::kit::gfx::{Clear, Depth, Geometry, Gfx, Material, Target, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::TEXT;
use crate::techniques::sobel;
use glam::{Vec2, Vec3, vec3};

pub const PAGE: Page = Page {
    name: "sobel",
    title: "Sobel edges",
    assumes: "render targets and fragment shaders",
    sources: &["src/techniques/sobel.rs", "shaders/sobel.frag", "shaders/sobel.vert"],
    steps: &[
        Step(
            "The plain scene",
            &[
                "This is drawn as usual, but into a texture that the player never sees.",
                "Drag the ball, or anywhere else to orbit.",
            ],
        ),
        Step(
            "Change across",
            &[
                "For each pixel, take the three to its left from the three to its right, counting the middle pair twice.",
                "Upright edges light up. Level ones, and all flat faces, give nothing.",
            ],
        ),
        Step(
            "Change down",
            &[
                "The same sum, turned on its side, finds the level edges and misses the upright ones.",
                "The two share their corners, so both together cost eight reads.",
            ],
        ),
        Step(
            "The gradient, in colour",
            &[
                "The length of the two together is how fast the picture changes, whichever way the edge runs.",
                "Red, green and blue are each done apart. So a line has the difference of the colours that meet at it.",
            ],
        ),
        Step(
            "Why there is no threshold",
            &[
                "An edge detector usually ends by asking: edge, or not? The slider sets how strong one must be.",
                "That loses the colour and the faint lines, and what is left is jagged. Showing the strength itself avoids all three.",
            ],
        ),
        Step(
            "Back to the plain scene",
            &[
                "A ninth read gives the pixel's own colour, and one number blends toward it.",
                "Tie that number to health, and the world fades to its plain self as you lose.",
            ],
        ),
    ],
    open: || {
        Ok(Box::new(Toys {
            ball: vec3(1.2, 0.8, 1.6),
            threshold: 0.3,
            health: 0.5,
            targets: [None, None],
        }))
    },
};

const THRESHOLD: Material = Material::new("threshold").depth(Depth::Ignore);

struct Toys {
    ball: Vec3,
    threshold: f32,
    health: f32,
    /// For the plain scene, and for its edges.
    targets: [Option<Target>; 2],
}

impl Toys {
    fn geometry(&self) -> Geometry {
        let mut toys = Geometry::default();
        for (x, z) in (-3..3).flat_map(|x| (-3..3).map(move |z| (x, z))) {
            let floor = hex(if (x + z) % 2 == 0 { 0x302848 } else { 0x202038 });
            toys.block(vec3(x as f32 + 0.5, -0.1, z as f32 + 0.5), vec3(1.0, 0.1, 1.0), floor);
        }
        for at in [[-1.5, 0.0, -1.5], [-1.5, 1.0, -1.5], [-0.5, 0.0, -1.5], [-1.5, 0.0, 0.5]] {
            toys.block(at.into(), Vec3::splat(0.94), hex(0x29b6ff));
        }
        toys.shape(&solid::prism(6, 0.0), vec3(1.5, 0.0, -1.2), vec3(1.3, 2.2, 1.3), hex(0xffe14d));
        toys.shape(&solid::sphere(8), self.ball, Vec3::splat(1.5), hex(0xff3355));
        yard::shaded(toys)
    }
}

impl Scene for Toys {
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault> {
        match step {
            5 => desk.slider("Threshold", &mut self.threshold),
            6 => desk.slider("Health", &mut self.health),
            _ => {}
        }
        let panes = if step == 5 { desk.split::<2>().to_vec() } else { desk.split::<1>().to_vec() };
        let camera = desk.camera(Vec3::Y * 0.4, 3.6);
        desk.drag(&camera, &mut self.ball, 2.5, TEXT);
        let (toys, matrix) = (self.geometry(), camera.matrix(desk.size()));
        let plain = |gfx: &mut Gfx| {
            gfx.begin(None, Clear::All(hex(0x0d0d16)));
            gfx.paint(Material::FLAT, &toys, matrix)
        };
        let [scene, lines] = &mut self.targets;
        let mut edges = |gfx: &mut Gfx, ways: Vec2, blend: f32| {
            let scene = Target::fit(scene, gfx.size())?;
            gfx.draw_into(scene, plain);
            sobel::draw(gfx, scene, ways, blend);
            Ok(())
        };
        match step {
            1 => desk.pane(panes[0], "The render target", plain),
            2 => desk.try_pane(panes[0], "dx", |gfx| edges(gfx, Vec2::X, 0.0)),
            3 => desk.try_pane(panes[0], "dy", |gfx| edges(gfx, Vec2::Y, 0.0)),
            4 => desk.try_pane(panes[0], "√(dx² + dy²)", |gfx| edges(gfx, Vec2::ONE, 0.0)),
            5 => {
                desk.try_pane(panes[0], "With a threshold", |gfx| {
                    let lines = Target::fit(lines, gfx.size())?;
                    gfx.draw_into(lines, |gfx| edges(gfx, Vec2::ONE, 0.0))?;
                    gfx.begin(None, Clear::Nothing);
                    gfx.cover(THRESHOLD, &[("least", &[self.threshold])], &[lines.texture()]);
                    Ok(())
                })?;
                desk.try_pane(panes[1], "Without", |gfx| edges(gfx, Vec2::ONE, 0.0))
            }
            _ => desk.try_pane(panes[0], "", |gfx| edges(gfx, Vec2::ONE, 1.0 - self.health)),
        }
    }
}
