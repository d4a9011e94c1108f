//! The page on the lens mesh shows a lens that can be dragged over the yard.

use super::desk::Desk;
use super::dummy::Dummy;
use super::look::OVERLAY;
use super::page::{Page, Scene};
use super::yard::{Baked, HALF_WIDTH, Yard};
use crate::kit::gfx::{
    Camera, Clear, Color, Geometry, Gfx, Material, Painter, Target, Tint, Vertex, WHITE,
    flat_camera, hex,
};
use crate::kit::sim::Fault;
use crate::kit::ui::Rect;
use crate::kit::ui::theme::{GOLD, NIGHT};
use crate::techniques::lens::{self, GLASS, Lens};
use crate::techniques::lightmap::BOUNCES;
use crate::techniques::probes::{self, Skinned};
use glam::{Vec2, Vec3, vec2, vec3};
use serde::{Deserialize, Serialize};

pub const PAGE: Page = Page::new::<Magnifier>(
    "lens",
    &["src/techniques/lens.rs", "shaders/textured.vert", "shaders/textured.frag"],
);

/// The lens makes what is at its middle this many times larger.
const POWER: f32 = 1.7;
/// The lens's radius is this share of a view's shorter side.
const RADIUS_SHARE: f32 = 0.44;
const LEAST_SIZE: f32 = 0.2;
const NO_BEND: f32 = 0.0;
const DUMMY_FEET: Vec3 = vec3(0.0, 0.0, 0.2);

const SKY: Color = hex(0x2c3858);
const FLOOR_LINE: Color = hex(0x505058);
/// The scene is tinted with this under a wireframe, so that the lines stand out.
const DIMMED: Color = hex(0x808080);

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Rings,
    Coordinates,
    Bend,
    CopyOrTarget,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Labels {
    scaled: String,
    stretched: String,
    copied: String,
    drawn_to_target: String,
    size_slider: String,
    bend_slider: String,
}

struct Magnifier {
    yard: Yard,
    baked: Baked,
    dummy: Dummy,
    /// The lens's centre is measured in shares of a view's width and height.
    centre: Vec2,
    /// The sliders set these shares of the usual radius and bend.
    size: f32,
    bend: f32,
    /// Each pane has a target of its own, so that neither waits for the other.
    left_target: Option<Target>,
    right_target: Option<Target>,
}

/// The lens reads the scene from a texture, and there are two ways to get it there.
#[derive(Clone, Copy)]
enum Capture {
    CopyFromScreen,
    DrawToTarget,
}

impl Scene for Magnifier {
    type Step = Step;
    type Labels = Labels;
    const STEPS: &[Step] = &[Step::Rings, Step::Coordinates, Step::Bend, Step::CopyOrTarget];

    fn open() -> Result<Self, Fault> {
        let yard = Yard::new();
        let dummy = Dummy::load()?;
        let baked = yard.bake(BOUNCES);
        let centre = vec2(0.5, 0.46);
        Ok(Self {
            yard,
            baked,
            dummy,
            centre,
            size: 1.0,
            bend: 1.0,
            left_target: None,
            right_target: None,
        })
    }

    fn frame(&mut self, step: Step, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        if desk.is_new_step {
            self.size = 1.0;
            self.bend = 1.0;
        }
        match step {
            Step::Rings | Step::CopyOrTarget => desk.slider(&labels.size_slider, &mut self.size),
            Step::Coordinates | Step::Bend => desk.slider(&labels.bend_slider, &mut self.bend),
        }
        self.size = self.size.max(LEAST_SIZE);

        match step {
            Step::Rings => self.show_mesh(paint_rings, desk),
            Step::Coordinates => self.show_mesh(paint_coordinates, desk),
            Step::Bend => self.compare_bends(labels, desk),
            Step::CopyOrTarget => self.compare_captures(labels, desk),
        }
    }
}

impl Magnifier {
    /// Shows the dimmed scene under a drawing of the lens's mesh, which `paint_mesh` makes.
    fn show_mesh(
        &mut self,
        paint_mesh: fn(&mut Painter, &Lens),
        desk: &mut Desk,
    ) -> Result<(), Fault> {
        let [pane] = desk.split();
        let lens = self.drag_lens(desk);
        let backdrop = Backdrop::new(&self.yard, &self.baked, &self.dummy, desk);

        let mut paint = Painter::new(0.0, desk.ui.paint.pixel);
        paint_mesh(&mut paint, &lens);
        desk.try_diagram(pane, "", |gfx| {
            let target = Target::fit(&mut self.left_target, gfx.size())?;
            backdrop.draw_by_way_of(gfx, target, DIMMED);
            backdrop.draw_overlay(gfx, &paint);
            Ok(())
        })
    }

    fn compare_bends(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        let lens = self.drag_lens(desk);
        let backdrop = Backdrop::new(&self.yard, &self.baked, &self.dummy, desk);

        let flat = Glass::new(&Lens { bend: NO_BEND, ..lens }, desk);
        let bent = Glass::new(&lens, desk);
        desk.try_pane(left, &labels.scaled, |gfx| {
            backdrop.draw_magnified(gfx, &flat, Capture::DrawToTarget, &mut self.left_target)
        })?;
        desk.try_pane(right, &labels.stretched, |gfx| {
            backdrop.draw_magnified(gfx, &bent, Capture::DrawToTarget, &mut self.right_target)
        })
    }

    fn compare_captures(&mut self, labels: &Labels, desk: &mut Desk) -> Result<(), Fault> {
        let [left, right] = desk.split();
        let lens = self.drag_lens(desk);
        let backdrop = Backdrop::new(&self.yard, &self.baked, &self.dummy, desk);

        let glass = Glass::new(&lens, desk);
        desk.try_pane(left, &labels.copied, |gfx| {
            backdrop.draw_magnified(gfx, &glass, Capture::CopyFromScreen, &mut self.left_target)
        })?;
        desk.try_pane(right, &labels.drawn_to_target, |gfx| {
            backdrop.draw_magnified(gfx, &glass, Capture::DrawToTarget, &mut self.right_target)
        })
    }

    /// Lets the lens be dragged, and returns it as it then is.
    fn drag_lens(&mut self, desk: &mut Desk) -> Lens {
        let size = desk.view_size();
        let radius = self.size * RADIUS_SHARE * size.min_element();
        let moved = desk.drag_disc(self.centre * size, radius);
        self.centre = (self.centre + moved / size).clamp(Vec2::ZERO, Vec2::ONE);
        let bend = self.bend * GLASS;
        let lens = Lens { centre: self.centre * size, radius, power: POWER, bend, size };
        note_sums(&lens, desk);
        lens
    }
}

/// Notes where the mesh's rings are drawn and where they read, and what the lens costs in pixels.
fn note_sums(lens: &Lens, desk: &mut Desk) {
    let mesh = lens.mesh();
    let in_radii = |place: Vec2| place.distance(lens.centre) / lens.radius;
    let mut rings: Vec<&Vertex> = mesh.vertices.iter().collect();
    let ring_of = |vertex: &&Vertex| (100.0 * in_radii(drawn_at(vertex, lens))).round() as i32;
    rings.sort_unstable_by_key(ring_of);
    rings.dedup_by_key(|vertex| ring_of(vertex));
    let drawn: Vec<f32> = rings.iter().map(|vertex| in_radii(drawn_at(vertex, lens))).collect();
    let read: Vec<f32> = rings.iter().map(|vertex| in_radii(read_at(vertex, lens))).collect();

    let rim = read.last().copied().unwrap_or_default();
    desk.note("power", lens.power);
    desk.note("bend", lens.bend);
    desk.note("r", drawn);
    desk.note("read", read);
    desk.note("rim", rim);
    desk.note("lost", 100.0 * (1.0 - rim * rim).max(0.0));

    let pixels = desk.view_pixels();
    let scale = pixels.x / lens.size.x;
    desk.note("centre", lens.centre * scale);
    desk.note("radius", lens.radius * scale);
    desk.note("triangles", mesh.indices.len() / 3);
    desk.note("scene_pixels", pixels.element_product());
    desk.note("lens_pixels", lens::area() * (lens.radius * scale).powi(2));
}

/// A lens that is ready to draw, so that making it is not counted in a pane's cost.
struct Glass {
    mesh: Geometry,
    rim: Painter,
}

impl Glass {
    fn new(lens: &Lens, desk: &Desk) -> Self {
        let mut rim = Painter::new(0.0, desk.ui.paint.pixel);
        rim.ring(lens.centre, lens.radius, 5.0, NIGHT);
        Self { mesh: lens.mesh(), rim }
    }
}

/// What the lens looks at in this frame: the dummy in the yard.
struct Backdrop<'a> {
    yard: &'a Yard,
    baked: &'a Baked,
    figure: Skinned<'a>,
    floor_lines: Geometry,
    camera: Camera,
    view_size: Vec2,
}

impl<'a> Backdrop<'a> {
    fn new(yard: &'a Yard, baked: &'a Baked, dummy: &'a Dummy, desk: &Desk) -> Self {
        Self {
            yard,
            baked,
            figure: dummy.looping("aim", desk.time, DUMMY_FEET),
            floor_lines: floor_lines(),
            camera: desk.camera(Vec3::Y * 0.7, HALF_WIDTH * 0.7),
            view_size: desk.view_size(),
        }
    }

    fn draw(&self, gfx: &mut Gfx) {
        let matrix = self.camera.matrix(self.view_size);
        let light = probes::blend(&self.baked.probes, self.figure.chest);
        gfx.begin(None, Clear::All(SKY));
        probes::draw(gfx, matrix, self.camera.eye, &self.figure, &light);
        self.yard.draw(gfx, &self.camera, &self.baked.lightmap);
        gfx.paint(Material::FLAT.culled(), &self.floor_lines, matrix);
    }

    /// Draws the scene into a target, and then fills the pane with that target.
    fn draw_by_way_of(&self, gfx: &mut Gfx, target: &Target, tint: Color) {
        gfx.draw_into(target, |gfx| self.draw(gfx));
        gfx.begin(None, Clear::Nothing);
        target.set_smooth(false);
        lens::draw(gfx, &lens::surround(tint), target.texture());
    }

    /// Draws the scene with the lens over it. `slot` keeps the target that the lens reads.
    fn draw_magnified(
        &self,
        gfx: &mut Gfx,
        glass: &Glass,
        capture: Capture,
        slot: &mut Option<Target>,
    ) -> Result<(), Fault> {
        let target = Target::fit(slot, gfx.size())?;
        match capture {
            Capture::CopyFromScreen => {
                self.draw(gfx);
                target.copy_from_picture();
            }
            Capture::DrawToTarget => self.draw_by_way_of(gfx, target, WHITE),
        }

        target.set_smooth(true);
        lens::draw(gfx, &glass.mesh, target.texture());
        self.draw_overlay(gfx, &glass.rim);
        Ok(())
    }

    /// Draws what has been painted in the view's own units.
    fn draw_overlay(&self, gfx: &mut Gfx, paint: &Painter) {
        let view = Rect::new(0.0, 0.0, self.view_size.x, self.view_size.y);
        gfx.paint(OVERLAY, &paint.geometry, flat_camera(view));
    }
}

/// Returns a grid on the ground, so that there are straight lines for the glass to bend.
fn floor_lines() -> Geometry {
    let length = 2.0 * HALF_WIDTH;
    let mut lines = Geometry::default();
    for index in -7..=7 {
        let offset = index as f32 / 2.0;
        lines.block(vec3(offset, 0.0, 0.0), vec3(0.03, 0.01, length), FLOOR_LINE);
        lines.block(vec3(0.0, 0.0, offset), vec3(length, 0.01, 0.03), FLOOR_LINE);
    }
    lines
}

fn paint_rings(paint: &mut Painter, lens: &Lens) {
    paint.wireframe(&lens.mesh(), |vertex| drawn_at(vertex, lens), WHITE);
}

/// Paints the texture coordinates as a mesh, and joins each vertex to the place that it reads.
fn paint_coordinates(paint: &mut Painter, lens: &Lens) {
    let mesh = lens.mesh();
    paint.wireframe(&mesh, |vertex| read_at(vertex, lens), GOLD.fade(0.55));
    for vertex in &mesh.vertices {
        paint.line(&[drawn_at(vertex, lens), read_at(vertex, lens)], 2.0, WHITE);
        paint.disc(drawn_at(vertex, lens), 3.0, WHITE);
    }
}

/// Returns where in the view a vertex is drawn. Its position runs from −1 to 1 each way.
fn drawn_at(vertex: &Vertex, lens: &Lens) -> Vec2 {
    uv_to_view(vertex.position.truncate() / 2.0 + 0.5, lens.size)
}

/// Returns the place in the view that a vertex takes its colour from.
fn read_at(vertex: &Vertex, lens: &Lens) -> Vec2 {
    uv_to_view(vertex.uv, lens.size)
}

/// A texture's coordinates run up from its bottom, and a view's run down from its top.
fn uv_to_view(uv: Vec2, view_size: Vec2) -> Vec2 {
    vec2(uv.x, 1.0 - uv.y) * view_size
}
