//! The shapes that an arena's pieces can have. Each is built of a few convex solids.

use crate::games::outpost::arena::{Piece, Shape};
use crate::kit::geometry::solid::{self, Face};
use crate::kit::sim::Rng;
use glam::{Affine3A, Quat, Vec3, vec2, vec3};
use std::f32::consts::FRAC_PI_2;

/// A crate's ribs are darker than its sides, and a mast's fittings are lighter than its pole.
const RIB_BRIGHTNESS: f32 = 0.62;
const FITTING_BRIGHTNESS: f32 = 1.3;
/// A mast's crossbars are this many metres thick, and its footing is this many high.
const CROSSBAR_THICKNESS: f32 = 0.12;
const FOOTING_HEIGHT: f32 = 0.6;

/// One convex solid of a piece.
pub struct Part {
    pub faces: Vec<Face>,
    /// This sizes the faces, and puts them in their place within the piece.
    pub place: Affine3A,
    /// The piece's colour is multiplied by this.
    pub brightness: f32,
}

impl Part {
    /// Makes a prism that stands on `base`, with a top that is `taper` times as wide as its foot.
    fn prism(sides: usize, taper: f32, base: Vec3, size: Vec3) -> Self {
        let place = Affine3A::from_translation(base) * Affine3A::from_scale(size);
        Self { faces: solid::prism(sides, taper), place, brightness: 1.0 }
    }

    fn block(base: Vec3, size: Vec3) -> Self {
        Self::prism(4, 1.0, base, size)
    }

    fn shaded(self, brightness: f32) -> Self {
        Self { brightness, ..self }
    }
}

/// Returns where each copy of a piece stands in the arena.
pub fn copies(piece: &Piece) -> impl Iterator<Item = Affine3A> {
    let turn = Quat::from_rotation_y(piece.turn.to_radians());
    (0..piece.repeat).map(move |copy| {
        Affine3A::from_rotation_translation(turn, piece.at + piece.step * copy as f32)
    })
}

/// Returns the solids of one copy of a piece. Paint has none, since it is a part of the ground.
pub fn parts(piece: &Piece, rng: &mut Rng) -> Vec<Part> {
    let size = piece.size;
    let taper = piece.taper.unwrap_or(1.0);
    match piece.shape {
        Shape::Box => vec![Part::prism(4, taper, Vec3::ZERO, size)],
        Shape::Cylinder => vec![Part::prism(10, taper, Vec3::ZERO, size)],
        Shape::Pipe => vec![pipe(size)],
        Shape::Rock => rock(size, rng),
        Shape::Crate => ribbed_crate(size),
        Shape::Mast => mast(size),
        Shape::Paint => Vec::new(),
    }
}

fn pipe(size: Vec3) -> Part {
    let upright_size = vec3(size.x, size.z, size.y);
    let lay_down = Quat::from_rotation_x(FRAC_PI_2);
    let far_end = vec3(0.0, size.y, -size.z) / 2.0;
    let place = Affine3A::from_scale_rotation_translation(upright_size, lay_down, far_end);
    Part { faces: solid::prism(8, 1.0), place, brightness: 1.0 }
}

/// A rock is a large boulder with a smaller one at its side.
fn rock(size: Vec3, rng: &mut Rng) -> Vec<Part> {
    let large = boulder(size, 6, 1.0, 0.0, rng);
    let small = boulder(size, 5, 0.62, 0.34, rng);
    vec![large, small]
}

/// `scale` and `offset` are shares of the whole rock's size.
fn boulder(rock_size: Vec3, sides: usize, scale: f32, offset: f32, rng: &mut Rng) -> Part {
    // Each of these is a width at a height. The foot is buried, so that a lean leaves no gap.
    let foot = vec2(1.0, -0.2);
    let shoulder = vec2(rng.range(0.75, 0.9), 0.6);
    let top = vec2(rng.range(0.35, 0.55), 1.0);
    let faces = solid::lathe(sides, &[foot, shoulder, top]);

    let heading = Quat::from_rotation_y(rng.range(0.0, 6.3));
    let lean = Quat::from_rotation_x(rng.range(0.05, 0.2));
    let turn = heading * lean;
    let aside = turn * Vec3::X * offset;
    let within_rock = Affine3A::from_scale_rotation_translation(Vec3::splat(scale), turn, aside);

    let stretch = Affine3A::from_scale(rock_size * rng.range(0.85, 1.15));
    Part { faces, place: stretch * within_rock, brightness: rng.range(0.88, 1.08) }
}

/// A crate is a box with ribs round it. A longer one has more ribs.
fn ribbed_crate(size: Vec3) -> Vec<Part> {
    let thickness = size.min_element() * 0.1;
    let ribs = (size.z / size.x * 2.0).round().clamp(2.0, 8.0);
    let rib_size = size.with_z(thickness);

    let mut parts = Vec::new();
    for rib in 0..ribs as u32 {
        let from_middle = rib as f32 / (ribs - 1.0) - 0.5;
        let base = Vec3::Z * (size.z - thickness) * from_middle * 0.8;
        parts.push(Part::block(base, rib_size).shaded(RIB_BRIGHTNESS));
    }
    parts.push(Part::block(Vec3::ZERO, size - vec3(thickness, thickness / 2.0, 0.0)));
    parts
}

/// A mast is a pole on a footing, with three crossbars near its top.
fn mast(size: Vec3) -> Vec<Part> {
    let pole = Part::prism(4, 0.3, Vec3::ZERO, size * vec3(0.4, 1.0, 0.4));
    let footing = Part::prism(4, 0.6, Vec3::ZERO, size.with_y(FOOTING_HEIGHT));
    let mut parts = vec![pole, footing.shaded(FITTING_BRIGHTNESS)];

    // The height and the width of each are multiples of the mast's.
    for (height, width) in [(0.72, 2.4), (0.82, 1.7), (0.92, 1.0)] {
        let bar_size = vec3(size.x * width, CROSSBAR_THICKNESS, CROSSBAR_THICKNESS);
        parts.push(Part::block(Vec3::Y * size.y * height, bar_size).shaded(FITTING_BRIGHTNESS));
    }
    parts
}
