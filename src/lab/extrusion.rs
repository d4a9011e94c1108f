//! The page on extruded shadows shows a light among edges, and the mesh that is their shadow.

use super::desk::{Desk, ROOM};
use super::lanterns::Lanterns;
use super::look::{ACCENT, OVERLAY};
use super::page::{Page, Scene};
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{BLACK, Color, Geometry, Painter, Tint, Vertex, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::Rect;
use crate::kit::ui::theme::{DANGER, GOLD, TEXT};
use crate::techniques::extrusion::extrude;
use glam::{Affine3A, Vec2, vec2};
use serde::{Deserialize, Serialize};

pub const PAGE: Page = Page::new::<Room>(
    "extrusion",
    &[
        "src/techniques/extrusion.rs",
        "shaders/flat.vert",
        "shaders/flat.frag",
        "src/techniques/outline.rs",
        "src/techniques/lamplight.rs",
    ],
);

const LIGHT_IN_THE_OPEN: Vec2 = vec2(6.0, 3.3);
/// From here the wall is nearly 180° wide, which is too much for a shadow with four corners.
const LIGHT_AT_THE_WALL: Vec2 = vec2(6.0, 6.7);
const WALL: Edge = [vec2(2.5, 7.0), vec2(9.5, 7.0)];
const WEDGE: [Vec2; 3] = [vec2(8.2, 2.0), vec2(9.8, 2.8), vec2(8.6, 4.0)];
const BOX_HALF_SIDE: f32 = 0.7;
const GUARDS: usize = 7;
/// Anything this long runs off every view of the room.
const FAR: f32 = 40.0;

const FLOOR: Color = hex(0x54483c);
const WATCHED_FLOOR: Color = hex(0x3f6b5c);
const LAMPLIGHT: Color = hex(0xffe2a0);
const OBSTACLE: Color = hex(0x39425c);
const SHADE: Color = hex(0x10131f);

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Rays,
    Quads,
    FifthCorner,
    Shadows,
    LineOfSight,
    Outline,
    ManyLights,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Labels {
    mesh: String,
    four_corners: String,
    five_corners: String,
}

struct Room {
    light: Vec2,
    box_centre: Vec2,
    lanterns: Lanterns,
}

impl Scene for Room {
    type Step = Step;
    type Labels = Labels;
    const STEPS: &[Step] = &[
        Step::Rays,
        Step::Quads,
        Step::FifthCorner,
        Step::Shadows,
        Step::LineOfSight,
        Step::Outline,
        Step::ManyLights,
    ];

    fn open() -> Result<Self, Fault> {
        Ok(Self { light: LIGHT_IN_THE_OPEN, box_centre: vec2(3.2, 4.2), lanterns: Lanterns::new() })
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        match step {
            Step::FifthCorner => self.compare_corners(labels, desk),
            Step::Outline => self.lanterns.show_outline(desk),
            Step::ManyLights => self.lanterns.show_lights(desk),
            _ => self.show_alone(step, labels, desk),
        }
    }
}

impl Room {
    fn show_alone(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        if desk.is_new_step {
            self.light = LIGHT_IN_THE_OPEN;
        }
        let [pane] = desk.split();
        self.drag(desk);

        let mesh = extrude(self.light, &self.edges(), desk.room_diagonal());
        let caption = match step {
            Step::Rays => String::new(),
            _ => with_triangle_count(&labels.mesh, &mesh),
        };
        self.show(step, &mesh, pane, &caption, desk)?;
        if matches!(step, Step::Rays | Step::Quads) {
            desk.label_flat(pane, WALL[0], "a");
        }
        self.note_sums(&mesh, desk);
        Ok(())
    }

    /// Notes the numbers of the wall's shadow, of the whole `mesh`, and of the guards.
    fn note_sums(&self, mesh: &Geometry, desk: &mut Desk) {
        let [a, b] = WALL;
        let ray = (a - self.light).normalize_or_zero();
        // The last corner of any shadow is a far one.
        let far_corner = mesh.vertices.last().map_or(a, |vertex| vertex.position.truncate());
        let far = far_corner.distance(self.light);
        desk.note("a", a);
        desk.note("light", self.light);
        desk.note("distance", a.distance(self.light));
        desk.note("ray", ray);
        desk.note("far", far);
        desk.note("far_a", self.light + ray * far);

        let angle = ray.angle_between(b - self.light).abs();
        let cosine = (angle / 2.0).cos();
        desk.note("degrees", angle.to_degrees());
        desk.note("naive_far", desk.room_diagonal());
        desk.note("cosine", cosine);
        desk.note("covered", desk.room_diagonal() * cosine);

        let edges = self.edges();
        let is_wide = |[start, end]: &&Edge| (*start - self.light).dot(*end - self.light) < 0.0;
        desk.note("edges", edges.len());
        desk.note("wide", edges.iter().filter(is_wide).count());
        desk.note("triangles", mesh.indices.len() / 3);

        let is_seen = |guard: &Vec2| plane::is_in_sight(&edges, self.light, *guard);
        let guards = guards(desk.time);
        desk.note("guards", guards.len());
        desk.note("seen", guards.into_iter().filter(is_seen).count());
    }

    /// Shows the naive mesh, which leaks light, beside the real one.
    fn compare_corners(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        if desk.is_new_step {
            self.light = LIGHT_AT_THE_WALL;
        }
        let [left, right] = desk.split();
        self.drag(desk);

        let naive = extrude_naively(self.light, &self.edges(), desk.room_diagonal());
        let caption = with_triangle_count(&labels.four_corners, &naive);
        self.show(Step::FifthCorner, &naive, left, &caption, desk)?;

        let mesh = extrude(self.light, &self.edges(), desk.room_diagonal());
        let caption = with_triangle_count(&labels.five_corners, &mesh);
        self.note_sums(&mesh, desk);
        self.show(Step::FifthCorner, &mesh, right, &caption, desk)
    }

    fn drag(&mut self, desk: &mut Desk) {
        desk.drag_flat(&mut self.light, GOLD);
        desk.drag_flat(&mut self.box_centre, TEXT);
    }

    /// Returns the corners of the box, and those of the wedge.
    fn shapes(&self) -> [Vec<Vec2>; 2] {
        let top_left = self.box_centre - BOX_HALF_SIDE;
        let bottom_right = self.box_centre + BOX_HALF_SIDE;
        [plane::rectangle(top_left, bottom_right).to_vec(), WEDGE.to_vec()]
    }

    /// Returns every edge that casts a shadow.
    fn edges(&self) -> Vec<Edge> {
        let mut edges = Vec::new();
        for shape in self.shapes() {
            edges.extend(plane::edges(&shape));
        }
        edges.push(WALL);
        edges
    }

    /// Paints the room into a pane, from back to front, with `mesh` as its shadows.
    fn show(
        &self,
        step: Step,
        mesh: &Geometry,
        pane: Rect,
        caption: &str,
        desk: &mut Desk,
    ) -> Result<(), Fault> {
        let mut paint = desk.flat_painter();
        match step {
            Step::Rays => self.paint_rays(&mut paint),
            Step::Quads => {
                paint_shadows(&mut paint, mesh, ACCENT.fade(0.16));
                paint_wireframe(&mut paint, mesh);
            }
            Step::FifthCorner => {
                self.paint_floor(&mut paint, FLOOR, LAMPLIGHT.fade(0.8));
                paint_shadows(&mut paint, mesh, SHADE);
                paint_wireframe(&mut paint, mesh);
            }
            Step::LineOfSight => {
                self.paint_floor(&mut paint, WATCHED_FLOOR, LAMPLIGHT.fade(0.2));
                for guard in guards(desk.time) {
                    paint.disc(guard, 0.45, DANGER);
                }
                paint_shadows(&mut paint, mesh, SHADE);
            }
            _ => {
                self.paint_floor(&mut paint, FLOOR, LAMPLIGHT.fade(0.8));
                paint_shadows(&mut paint, mesh, SHADE);
            }
        }
        self.paint_obstacles(&mut paint);
        paint.disc(self.light, 0.16, GOLD);

        let camera = desk.flat_camera();
        desk.pane(pane, caption, |gfx| gfx.paint(OVERLAY, &paint.geometry, camera))
    }

    fn paint_floor(&self, paint: &mut Painter, floor: Color, glow: Color) {
        paint.disc(ROOM / 2.0, FAR, floor);
        paint.glow(self.light, 8.0, glow);
    }

    /// Paints a ray from the light through each end of each edge.
    fn paint_rays(&self, paint: &mut Painter) {
        let mut ends = self.shapes().concat();
        ends.extend(WALL);
        for end in ends {
            let far_away = self.light + (end - self.light) * FAR;
            paint.line(&[self.light, far_away], 0.025, GOLD.fade(0.5));
            paint.disc(end, 0.1, TEXT);
        }
    }

    fn paint_obstacles(&self, paint: &mut Painter) {
        for shape in self.shapes() {
            paint.polygon(&shape, OBSTACLE);
            paint.outline(&shape, 0.07, TEXT);
        }
        paint.line(&WALL, 0.09, TEXT);
    }
}

/// Gives each edge a shadow with four corners, however wide the edge looks from the light.
fn extrude_naively(light: Vec2, edges: &[Edge], reach: f32) -> Geometry {
    let pushed_out = |end: Vec2| light + (end - light).normalize_or_zero() * reach;
    let mut mesh = Geometry::default();
    for &[start, end] in edges {
        let corners = [start, end, pushed_out(end), pushed_out(start)];
        mesh.fan(corners.map(|corner| Vertex::new(corner.extend(0.0), BLACK)));
    }
    mesh
}

fn with_triangle_count(label: &str, mesh: &Geometry) -> String {
    format!("{label}: {} triangles", mesh.indices.len() / 3)
}

fn paint_shadows(paint: &mut Painter, mesh: &Geometry, color: Color) {
    paint.geometry.place(mesh, Affine3A::IDENTITY, |vertex| vertex.color = color.bytes());
}

fn paint_wireframe(paint: &mut Painter, mesh: &Geometry) {
    paint.wireframe(mesh, |vertex| vertex.position.truncate(), ACCENT);
}

/// The guards walk slowly round an ellipse that nearly fills the room.
fn guards(time: f32) -> [Vec2; GUARDS] {
    std::array::from_fn(|guard| {
        let angle = 0.9 * guard as f32 + 0.25 * time;
        ROOM / 2.0 + Vec2::from_angle(angle) * vec2(5.0, 4.0)
    })
}
