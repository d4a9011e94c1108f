//! A pointer among boxes, and the ray that it stands for.

use super::{ACCENT, Desk, Page, Scene, Step, extrusion::PAINT, yard};
use crate::kit::geometry::ray::{Bounds, Ray};
use crate::kit::geometry::solid;
use crate::kit::gfx::{Blend, Camera, Color, Geometry, Gfx, Material, Tint, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{GOLD, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui};
use crate::techniques::picking::pick;
use glam::{Vec2, Vec3, vec2, vec3};

pub const PAGE: Page = Page {
    name: "picking",
    title: "Ray picking",
    assumes: "vectors, and a perspective camera",
    sources: &["src/techniques/picking.rs", "src/kit/geometry/ray.rs"],
    steps: &[
        Step(
            "A point is a ray",
            &[
                "All that lies on one line from the eye lands on the same pixel. So a pointer is a ray.",
                "Drag the ring, or anywhere else to orbit.",
            ],
        ),
        Step(
            "Three slabs",
            &[
                "A box is where three slabs overlap, one for each axis. Two divisions say how far along the ray it enters and leaves each.",
                "The ray is in the box only where all three bars overlap. Drag it off the gold box, and they part.",
            ],
        ),
        Step(
            "The nearest box",
            &[
                "A ray often passes through several boxes. Stopping at the first in the list can pick one that is hidden.",
                "Test them all, and keep the one that it enters soonest.",
            ],
        ),
        Step(
            "And its face",
            &[
                "The slab that the ray entered last is the face that it came in by.",
                "One step along that face's normal is the empty cell that the player means.",
            ],
        ),
    ],
    open: || Ok(Box::new(Boxes { pointer: None })),
};

/// The corner of each, from the back to the front.
const CORNERS: [[f32; 3]; 7] = [
    [-1., 0., -2.],
    [-1., 1., -2.],
    [1., 0., -2.],
    [-2., 0., -1.],
    [0., 0., 0.],
    [-2., 0., 1.],
    [0., 1., 0.],
];
/// The one whose slabs are shown.
const STUDIED: usize = 6;
const AXES: [(&str, Color); 3] = [("x", hex(0xff6a78)), ("y", hex(0x6fe89a)), ("z", hex(0x62b4ff))];
const PLAIN: Color = hex(0x7482a8);

struct Boxes {
    /// From the middle of a view, in shares of its shorter side.
    pointer: Option<Vec2>,
}

fn boxes() -> impl Iterator<Item = (usize, Bounds)> {
    CORNERS
        .map(|corner| Bounds { min: corner.into(), max: Vec3::from(corner) + 1.0 })
        .into_iter()
        .enumerate()
}

fn cube(corner: Vec3, color: Color) -> Geometry {
    let mut cube = Geometry::default();
    cube.block(corner + vec3(0.5, 0.0, 0.5), Vec3::splat(0.98), color);
    yard::shaded(cube)
}

fn scene(lit: Option<usize>) -> Geometry {
    let mut scene = Geometry::default();
    scene.block(Vec3::Y * -0.1, vec3(5.0, 0.1, 5.0), hex(0x303850));
    for (index, bounds) in boxes() {
        scene.append(&cube(bounds.min, if lit == Some(index) { GOLD } else { PLAIN }));
    }
    scene
}

/// How far along the ray it is inside each slab, and inside all three.
fn bars(ray: Ray, bounds: &Bounds, board: Rect, ui: &mut Ui) {
    let (crate::kit::geometry::ray::Slabs { entries, exits }, middle) =
        (ray.slabs(bounds), ray.origin.distance(bounds.min + 0.5));
    let x = |distance: f32| {
        board.x + 60.0 + (board.w - 76.0) * ((distance - middle) / 6.0 + 0.5).clamp(0.0, 1.0)
    };
    let slabs = AXES
        .into_iter()
        .enumerate()
        .map(|(axis, (name, color))| (name, color, entries[axis], exits[axis]));
    let all = ("all", GOLD, entries.max_element(), exits.min_element());
    for ((name, color, from, to), row) in slabs.chain([all]).zip(1_u8..) {
        let y = board.y + board.h * f32::from(row) / 5.0;
        ui.text(name, vec2(board.x + 20.0, y), Size::Small, Align::Left, color);
        ui.paint.line(&[vec2(x(f32::MIN), y), vec2(x(f32::MAX), y)], 1.0, MUTED.fade(0.4));
        if from <= to {
            ui.paint.line(&[vec2(x(from), y), vec2(x(to), y)], board.h / 9.0, color);
        }
    }
}

impl Scene for Boxes {
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault> {
        let board = (step == 2).then(|| desk.board(0.3));
        let panes = if step == 4 { desk.split::<1>().to_vec() } else { desk.split::<2>().to_vec() };
        if step < 3 {
            desk.handles_in(panes[0]);
        }
        let (camera, size) = (desk.camera(Vec3::Y * 0.7, 2.5), desk.size());
        let share = |at: Vec2| (at - size / 2.0) / size.min_element();
        let first = camera.project(vec3(0.55, 1.7, 1.0), size).map(share).unwrap_or_default();
        self.pointer.take_if(|_| desk.fresh);
        let pointer = self.pointer.get_or_insert(first);
        let at = size / 2.0 + *pointer * size.min_element();
        *pointer = desk.handle(at, TEXT).map_or(*pointer, share);
        let (ray, hit) = (camera.ray(at, size), pick(camera.ray(at, size), boxes()));

        let draw = |gfx: &mut Gfx, camera: &Camera, scene: &Geometry| {
            gfx.paint(Material::FLAT.blend(Blend::Alpha), scene, camera.matrix(size))
        };
        let mut nearest = scene(hit.as_ref().map(|hit| hit.what));
        match step {
            1 | 2 => {
                let mut scene = scene((step == 2).then_some(STUDIED));
                desk.pane(panes[0], "What the eye sees", |gfx| draw(gfx, &camera, &scene))?;
                let [right, up] = camera.axes();
                scene.rod(ray.origin, ray.at(16.0), 0.07, ACCENT);
                scene.shape(&solid::sphere(8), ray.origin, Vec3::splat(0.5), TEXT);
                let (middle, radius) = if step == 1 {
                    (camera.focus.lerp(camera.eye, 0.38), 6.2)
                } else {
                    (camera.focus, 3.4)
                };
                let side = Camera::around(middle, right * 20.0 + up * 5.0, radius, size);
                desk.pane(panes[1], "From the side", |gfx| draw(gfx, &side, &scene))?;
                let studied = boxes().nth(STUDIED).zip(board);
                studied
                    .into_iter()
                    .for_each(|((_, bounds), board)| bars(ray, &bounds, board, desk.ui));
                Ok(())
            }
            3 => {
                let first = boxes().find(|(_, bounds)| ray.enters(bounds).is_some()).map(|it| it.0);
                desk.pane(panes[0], "The first in the list", |gfx| {
                    draw(gfx, &camera, &scene(first));
                    // Seen through whatever hides it.
                    let ghost = first.map(|it| cube(CORNERS[it].into(), GOLD.fade(0.55)));
                    gfx.paint(PAINT.culled(), &ghost.unwrap_or_default(), camera.matrix(size))
                })?;
                desk.pane(panes[1], "The nearest", |gfx| draw(gfx, &camera, &nearest))
            }
            _ => {
                if let Some(hit) = hit {
                    let (normal, corner) = (hit.normal.as_vec3(), Vec3::from(CORNERS[hit.what]));
                    nearest.rod(hit.point, hit.point + normal * 0.9, 0.08, TEXT);
                    let ghost = cube(corner + normal, ACCENT.fade(0.45));
                    nearest.append(&ghost.in_view(camera.matrix(size)));
                }
                desk.pane(panes[0], "", |gfx| draw(gfx, &camera, &nearest))
            }
        }
    }
}
