//! A light among edges, and the mesh that is their shadow.

use super::{Desk, Page, Scene, Step, desk::ROOM};
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{BLACK, Blend, Color, Depth, Geometry, Material, Painter, Tint, Vertex, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{DANGER, GOLD, TEXT};
use crate::techniques::extrusion;
use glam::{Vec2, vec2};

pub const PAGE: Page = Page {
    name: "extrusion",
    title: "Extruded shadows",
    assumes: "vectors, and that a GPU draws triangles",
    sources: &["src/techniques/extrusion.rs", "shaders/flat.vert", "shaders/flat.frag"],
    steps: &[
        Step(
            "Edges and a light",
            &[
                "To a light, a scene is only a list of edges. A ray leaves it through each end of each.",
                "Drag the light, or the box.",
            ],
        ),
        Step(
            "A quad for each edge",
            &[
                "Push both ends of an edge far out along their rays. The four points bound its shadow.",
                "This is the mesh, which is never seen. Its quads overlap freely, and nothing is sorted or clipped.",
            ],
        ),
        Step(
            "Far is never far enough",
            &[
                "Near a long wall the two rays point almost opposite ways. The quad's far side swings back, and light shows behind the wall.",
                "The cure is a fifth corner, between the two rays, whenever they are over 90° apart.",
            ],
        ),
        Step(
            "As shadows",
            &[
                "Paint the room as if all of it were lit. Then draw the mesh over it in one dark colour.",
                "It is opaque, so an overlap is no darker.",
            ],
        ),
        Step(
            "As line of sight",
            &[
                "Call the light an eye, and draw the mesh after the guards. Now it hides just what cannot be seen.",
                "A guard at a corner is cut to the pixel, with no test of its own.",
            ],
        ),
    ],
    open: || Ok(Box::new(Room { light: LIGHT, middle: vec2(3.2, 4.2) })),
};

const LIGHT: Vec2 = vec2(6.0, 3.3);
const WALL: Edge = [vec2(2.5, 7.0), vec2(9.5, 7.0)];
const WEDGE: [Vec2; 3] = [vec2(8.2, 2.0), vec2(9.8, 2.8), vec2(8.6, 4.0)];
const SHADE: Color = hex(0x10131f);
pub const PAINT: Material = Material::FLAT.blend(Blend::Alpha).depth(Depth::Ignore);

struct Room {
    light: Vec2,
    /// Of the box.
    middle: Vec2,
}

/// The naive way: four corners, however wide the edge is.
fn quads(light: Vec2, edges: &[Edge], far: f32) -> Geometry {
    let (mut mesh, out) =
        (Geometry::default(), |end: Vec2| light + (end - light).normalize_or_zero() * far);
    for &[a, b] in edges {
        mesh.fan([a, b, out(b), out(a)].map(|at| Vertex::new(at.extend(0.0), BLACK)));
    }
    mesh
}

impl Room {
    fn shapes(&self) -> [Vec<Vec2>; 2] {
        [plane::rectangle(self.middle - 0.7, self.middle + 0.7).into(), WEDGE.into()]
    }

    fn paint(&self, paint: &mut Painter, step: usize, mesh: &Geometry, time: f32) {
        let shadows = |paint: &mut Painter, color: Color| {
            paint.geometry.place(mesh, Default::default(), |vertex| vertex.color = color.bytes())
        };
        if step >= 3 {
            paint.disc(ROOM / 2.0, 40.0, hex(if step == 5 { 0x3f6b5c } else { 0x54483c }));
            paint.glow(self.light, 8.0, hex(0xffe2a0).fade(if step == 5 { 0.2 } else { 0.8 }));
        }
        for guard in (0..7_u8).map(f32::from).filter(|_| step == 5) {
            let at = ROOM / 2.0 + Vec2::from_angle(0.9 * guard + 0.25 * time) * vec2(5.0, 4.0);
            paint.disc(at, 0.45, DANGER);
        }
        match step {
            1 => {}
            2 => shadows(paint, super::ACCENT.fade(0.16)),
            _ => shadows(paint, SHADE),
        }
        if matches!(step, 2 | 3) {
            paint.wireframe(mesh, |vertex| vertex.position.truncate(), super::ACCENT);
        }
        for end in self.shapes().concat().into_iter().chain(WALL).filter(|_| step == 1) {
            paint.line(
                &[self.light, self.light + (end - self.light) * 40.0],
                0.025,
                GOLD.fade(0.5),
            );
            paint.disc(end, 0.1, TEXT);
        }
        for shape in self.shapes() {
            paint.polygon(&shape, hex(0x39425c));
            paint.outline(&shape, 0.07, TEXT);
        }
        paint.line(&WALL, 0.09, TEXT);
        paint.disc(self.light, 0.16, GOLD);
    }
}

impl Scene for Room {
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault> {
        if desk.fresh {
            self.light = if step == 3 { vec2(6.0, 6.7) } else { LIGHT };
        }
        let panes = match step {
            3 => desk.split::<2>().into_iter().zip(["Four corners", "Five"]).collect(),
            _ => vec![(desk.split::<1>()[0], "The mesh")],
        };
        desk.drag_flat(&mut self.light, GOLD);
        desk.drag_flat(&mut self.middle, TEXT);
        let edges: Vec<Edge> =
            self.shapes().iter().flat_map(|shape| plane::edges(shape)).chain([WALL]).collect();
        let reach = desk.room().size().length();
        for (index, (pane, caption)) in panes.into_iter().enumerate() {
            let mesh = match (step, index) {
                (3, 0) => quads(self.light, &edges, reach),
                _ => extrusion::extrude(self.light, &edges, reach),
            };
            let (camera, mut paint) = desk.flat(0.0);
            self.paint(&mut paint, step, &mesh, desk.time);
            let caption = format!("{caption}: {} triangles", mesh.indices.len() / 3);
            desk.pane(pane, if step > 1 { &caption } else { "" }, |gfx| {
                gfx.paint(PAINT, &paint.geometry, camera)
            })?;
        }
        Ok(())
    }
}
