//! The page on ray picking shows a pointer among boxes, and the ray that the pointer stands for.

use super::desk::Desk;
use super::formula::NO_NUMBER;
use super::look::{ACCENT, CHART_COLORS, OVERLAY, shaded};
use super::page::{Page, Scene};
use crate::kit::geometry::ray::Slabs;
use crate::kit::geometry::ray::{Bounds, Ray};
use crate::kit::geometry::solid;
use crate::kit::gfx::{Blend, Camera, Color, Geometry, Gfx, Material, Tint, hex};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{GOLD, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui};
use crate::techniques::picking::{Hit, pick};
use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use serde::{Deserialize, Serialize};

pub const PAGE: Page =
    Page::new::<Boxes>("picking", &["src/techniques/picking.rs", "src/kit/geometry/ray.rs"]);

/// Each box is a unit cube, given by its lowest corner. Those at the back come first, so that the
/// first one that a ray meets in the list is often hidden.
const BOXES: [Vec3; 7] = [
    vec3(-1.0, 0.0, -2.0),
    vec3(-1.0, 1.0, -2.0),
    vec3(1.0, 0.0, -2.0),
    vec3(-2.0, 0.0, -1.0),
    vec3(0.0, 0.0, 0.0),
    vec3(-2.0, 0.0, 1.0),
    vec3(0.0, 1.0, 0.0),
];
/// This is the index of the box whose slabs are charted.
const STUDIED_BOX: usize = 6;
/// Each step starts with the pointer on this point, which is on the front of the studied box.
const FIRST_AIM: Vec3 = vec3(0.55, 1.7, 1.0);
/// The chart of the slabs shows this length of the ray.
const CHARTED_LENGTH: f32 = 6.0;

const BOX_COLOR: Color = hex(0x7482a8);
const FLOOR_COLOR: Color = hex(0x303850);

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Ray,
    Slabs,
    Nearest,
    Face,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Labels {
    eye_view: String,
    side_view: String,
    all_slabs: String,
    first: String,
    nearest: String,
}

struct Boxes {
    /// The pointer is measured from the middle of a view, in shares of the view's shorter side, so
    /// that it stays on the same box when the window is resized.
    pointer: Vec2,
}

/// The camera in this frame, and the ray that leaves it through the pointer.
struct Aim {
    camera: Camera,
    matrix: Mat4,
    ray: Ray,
}

impl Scene for Boxes {
    type Step = Step;
    type Labels = Labels;
    const STEPS: &[Step] = &[Step::Ray, Step::Slabs, Step::Nearest, Step::Face];
    const MOVES: bool = false;

    fn open() -> Result<Self, Fault> {
        Ok(Self { pointer: Vec2::ZERO })
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        match step {
            Step::Ray => self.show_ray(labels, desk),
            Step::Slabs => self.show_slabs(labels, desk),
            Step::Nearest => self.compare_first_and_nearest(labels, desk),
            Step::Face => self.show_face(desk),
        }
    }
}

impl Boxes {
    fn show_ray(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        desk.keep_handles_in(left);
        let aim = self.aim(desk);

        let mut scene = boxes_on_floor(None);
        desk.pane(left, &labels.eye_view, |gfx| draw(gfx, &scene, aim.matrix))?;

        // The side view is moved toward the eye, so that it shows where the ray starts.
        let focus = aim.camera.focus.lerp(aim.camera.eye, 0.38);
        let from_side = aim.side_view(focus, 6.2, desk.view_size());
        add_ray(&mut scene, aim.ray);
        desk.pane(right, &labels.side_view, |gfx| draw(gfx, &scene, from_side))
    }

    fn show_slabs(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let board = desk.board(0.3);
        let [left, right] = desk.split();
        desk.keep_handles_in(left);
        let aim = self.aim(desk);

        let mut scene = boxes_on_floor(Some(STUDIED_BOX));
        desk.pane(left, &labels.eye_view, |gfx| draw(gfx, &scene, aim.matrix))?;

        let from_side = aim.side_view(aim.camera.focus, 3.4, desk.view_size());
        add_ray(&mut scene, aim.ray);
        desk.pane(right, &labels.side_view, |gfx| draw(gfx, &scene, from_side))?;

        chart_slabs(aim.ray, labels, board, desk.ui);
        Ok(())
    }

    fn compare_first_and_nearest(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        let aim = self.aim(desk);

        let first = BOXES.iter().position(|&corner| aim.ray.enters(&bounds(corner)).is_some());
        // The first box may be hidden, so a ghost of it is drawn through whatever hides it.
        let ghost = match first {
            Some(index) => cube(BOXES[index], GOLD.fade(0.55)),
            None => Geometry::default(),
        };
        desk.pane(left, &labels.first, |gfx| {
            draw(gfx, &boxes_on_floor(first), aim.matrix);
            gfx.paint(OVERLAY.culled(), &ghost, aim.matrix);
        })?;

        let scene = boxes_on_floor(nearest_hit(aim.ray).map(|hit| hit.what));
        desk.pane(right, &labels.nearest, |gfx| draw(gfx, &scene, aim.matrix))
    }

    /// Shows the normal of the face that is picked, and a ghost in the empty cell beyond it.
    fn show_face(&mut self, desk: &mut Desk) -> Result<(), Fault> {
        let [pane] = desk.split();
        let aim = self.aim(desk);

        let hit = nearest_hit(aim.ray);
        let mut scene = boxes_on_floor(hit.as_ref().map(|hit| hit.what));
        if let Some(hit) = hit {
            let normal = hit.normal.as_vec3();
            scene.rod(hit.point, hit.point + normal * 0.9, 0.08, TEXT);

            let ghost = cube(BOXES[hit.what] + normal, ACCENT.fade(0.45));
            scene.append(&ghost.in_view(aim.matrix));
        }
        desk.pane(pane, "", |gfx| draw(gfx, &scene, aim.matrix))
    }

    /// Lets the pointer be dragged, and returns the ray through it.
    fn aim(&mut self, desk: &mut Desk) -> Aim {
        let camera = desk.camera(Vec3::Y * 0.7, 2.5);
        let size = desk.view_size();
        let to_shares = |at: Vec2| (at - size / 2.0) / size.min_element();
        if desk.is_new_step {
            self.pointer = camera.project(FIRST_AIM, size).map(to_shares).unwrap_or_default();
        }

        let in_view = size / 2.0 + self.pointer * size.min_element();
        if let Some(dragged_to) = desk.handle(in_view, TEXT) {
            self.pointer = to_shares(dragged_to);
        }
        let ray = camera.ray(in_view, size);
        note_sums(ray, desk);
        Aim { matrix: camera.matrix(size), ray, camera }
    }
}

impl Aim {
    /// Returns the matrix of a camera that looks at `focus` from the right of the eye.
    fn side_view(&self, focus: Vec3, radius: f32, view_size: Vec2) -> Mat4 {
        let [right, up] = self.camera.axes();
        Camera::around(focus, right * 20.0 + up * 5.0, radius, view_size).matrix(view_size)
    }
}

/// Notes the ray, its way through the studied box's slabs, and all that it hits.
fn note_sums(ray: Ray, desk: &mut Desk) {
    desk.note("eye", ray.origin);
    desk.note("way", ray.direction);

    let studied = bounds(BOXES[STUDIED_BOX]);
    let Slabs { entries, exits } = ray.slabs(&studied);
    desk.note("in", entries);
    desk.note("out", exits);
    desk.note("last_in", entries.max_element());
    desk.note("first_out", exits.min_element());
    desk.note("hits", ray.enters(&studied).is_some());

    let entered = BOXES.iter().filter_map(|&corner| ray.enters(&bounds(corner)));
    let distances: Vec<f32> = entered.map(|entry| entry.distance).collect();
    desk.note("count", distances.len());
    desk.note("first", distances.first().copied().unwrap_or(NO_NUMBER));

    let nowhere = Vec3::splat(NO_NUMBER);
    let (point, cell, normal) = match nearest_hit(ray) {
        Some(hit) => (hit.point, BOXES[hit.what], hit.normal.as_vec3()),
        None => (nowhere, nowhere, nowhere),
    };
    desk.note("t", point.distance(ray.origin));
    desk.note("point", point);
    desk.note("cell", cell);
    desk.note("normal", normal);
    desk.note("beside", cell + normal);
}

fn bounds(corner: Vec3) -> Bounds {
    Bounds { min: corner, max: corner + 1.0 }
}

/// Picks among all the boxes. The hit gives an index into [`BOXES`].
fn nearest_hit(ray: Ray) -> Option<Hit<usize>> {
    pick(ray, BOXES.into_iter().map(bounds).enumerate())
}

fn cube(corner: Vec3, color: Color) -> Geometry {
    let mut cube = Geometry::default();
    cube.block(corner + vec3(0.5, 0.0, 0.5), Vec3::splat(0.98), color);
    shaded(cube)
}

/// The box whose index is `highlighted` is gold.
fn boxes_on_floor(highlighted: Option<usize>) -> Geometry {
    let mut scene = Geometry::default();
    scene.block(Vec3::Y * -0.1, vec3(5.0, 0.1, 5.0), FLOOR_COLOR);
    for (index, corner) in BOXES.into_iter().enumerate() {
        let color = if highlighted == Some(index) { GOLD } else { BOX_COLOR };
        scene.append(&cube(corner, color));
    }
    scene
}

/// Adds the ray as a rod, with a ball for the eye.
fn add_ray(scene: &mut Geometry, ray: Ray) {
    scene.rod(ray.origin, ray.at(16.0), 0.07, ACCENT);
    scene.shape(&solid::sphere(8), ray.origin, Vec3::splat(0.5), TEXT);
}

fn draw(gfx: &mut Gfx, scene: &Geometry, camera: Mat4) {
    gfx.paint(Material::FLAT.blend(Blend::Alpha), scene, camera);
}

/// A row of the chart, which runs between two distances along the ray.
struct SlabBar<'a> {
    name: &'a str,
    color: Color,
    entry: f32,
    exit: f32,
}

/// Charts where the ray is inside each slab of the studied box, and where it is inside all three.
fn chart_slabs(ray: Ray, labels: &Labels, board: Rect, ui: &mut Ui) {
    let studied = bounds(BOXES[STUDIED_BOX]);
    let Slabs { entries, exits } = ray.slabs(&studied);
    let [red, green, blue] = CHART_COLORS;
    let bars = [
        SlabBar { name: "x", color: red, entry: entries.x, exit: exits.x },
        SlabBar { name: "y", color: green, entry: entries.y, exit: exits.y },
        SlabBar { name: "z", color: blue, entry: entries.z, exit: exits.z },
        SlabBar {
            name: &labels.all_slabs,
            color: GOLD,
            entry: entries.max_element(),
            exit: exits.min_element(),
        },
    ];

    // The middle of the chart is as far along the ray as the middle of the box is.
    let middle = ray.origin.distance(studied.min + 0.5);
    let left = board.x + 60.0;
    let width = board.w - 76.0;
    let x_of = |distance: f32| {
        let share = (distance - middle) / CHARTED_LENGTH + 0.5;
        left + width * share.clamp(0.0, 1.0)
    };

    for (row, bar) in bars.iter().enumerate() {
        let y = board.y + board.h * (row + 1) as f32 / (bars.len() + 1) as f32;
        ui.text(bar.name, vec2(board.x + 20.0, y), Size::Small, Align::Left, bar.color);
        ui.paint.line(&[vec2(left, y), vec2(left + width, y)], 1.0, MUTED.fade(0.4));
        if bar.entry <= bar.exit {
            let ends = [vec2(x_of(bar.entry), y), vec2(x_of(bar.exit), y)];
            ui.paint.line(&ends, board.h / 9.0, bar.color);
        }
    }
}
