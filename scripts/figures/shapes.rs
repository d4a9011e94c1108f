//! The flat-shaded solids that a figure is built from.
//!
//! Each solid is a skin stretched over a stack of cross-sections, which are called *rings*. It is
//! measured in metres from one joint, and moves with that joint.

use crate::rig::bind;
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, PI};

/// Every figure's steel is this colour.
const STEEL_COLOR: u32 = 0x3a3f4a;

/// What a solid is made of. These are in the order of [`Body::parts`].
#[derive(Clone, Copy)]
pub enum Material {
    Armour,
    Suit,
    Trim,
    Light,
    Steel,
}

/// The colours that differ from one kind of figure to another, each as `0xrrggbb`.
pub struct Colors {
    pub armour: u32,
    pub suit: u32,
    pub trim: u32,
    pub light: u32,
}

/// A level cross-section of a solid.
#[derive(Clone, Copy)]
pub struct Ring {
    height: f32,
    width: f32,
    depth: f32,
    /// How far its middle is in front of the joint.
    forward: f32,
}

pub fn ring(height: f32, width: f32, depth: f32, forward: f32) -> Ring {
    Ring { height, width, depth, forward }
}

impl Ring {
    /// Returns the ring made `bulk` times as wide and as deep.
    pub fn widened(self, bulk: f32) -> Self {
        Self { width: self.width * bulk, depth: self.depth * bulk, ..self }
    }

    /// Returns the ring as a polygon, which is moved by `place` and follows `joint`.
    pub fn outline(self, sides: usize, joint: usize, place: Affine3A) -> Vec<Point> {
        // The width and the depth are measured across the flat sides, and not the corners.
        let half_step = PI / sides as f32;
        let across_flats = 2.0 * libm::cosf(half_step);
        let middle = vec3(0.0, self.height, self.forward);

        let mut points = Vec::new();
        for side in 0..sides {
            let (sin, cos) = libm::sincosf(half_step * (2 * side + 1) as f32);
            let offset = vec3(cos * self.width, 0.0, sin * self.depth) / across_flats;
            points.push(Point { position: place.transform_point3(offset + middle), joint });
        }
        points
    }
}

/// A point of the figure at rest, and the joint that it follows.
#[derive(Clone, Copy)]
pub struct Point {
    pub position: Vec3,
    pub joint: usize,
}

pub struct Vertex {
    pub point: Point,
    pub normal: Vec3,
}

/// All of a figure that is made of one material.
pub struct Part {
    pub color: u32,
    pub roughness: f32,
    pub glows: bool,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
}

impl Part {
    fn new(color: u32, roughness: f32) -> Self {
        Self { color, roughness, glows: false, vertices: Vec::new(), indices: Vec::new() }
    }

    /// Adds a face of four or more corners, as a fan of triangles.
    fn add_face(&mut self, corners: &[Point]) {
        let one_diagonal = corners[2].position - corners[0].position;
        let other_diagonal = corners[3].position - corners[1].position;
        let normal = one_diagonal.cross(other_diagonal).normalize();

        let first = self.vertices.len() as u16;
        self.vertices.extend(corners.iter().map(|&point| Vertex { point, normal }));
        for last in first + 2..self.vertices.len() as u16 {
            self.indices.extend([first, last - 1, last]);
        }
    }
}

/// A figure's mesh, as it is being built.
pub struct Body {
    /// There is one part for each [`Material`].
    pub parts: [Part; 5],
}

impl Body {
    pub fn new(colors: Colors) -> Self {
        let parts = [
            Part::new(colors.armour, 0.45),
            Part::new(colors.suit, 0.9),
            Part::new(colors.trim, 0.55),
            Part { glows: true, ..Part::new(colors.light, 0.3) },
            Part::new(STEEL_COLOR, 0.25),
        ];
        Self { parts }
    }

    /// Adds a box.
    pub fn block(&mut self, material: Material, joint: usize, middle: Vec3, size: Vec3) {
        let bottom = ring(-size.y / 2.0, size.x, size.z, 0.0);
        let top = ring(size.y / 2.0, size.x, size.z, 0.0);
        self.solid(material, joint, 4, Affine3A::from_translation(middle), &[bottom, top]);
    }

    /// Adds a rounded solid of eight sides, whose axis is `x` to the left of the joint.
    pub fn rounded(&mut self, material: Material, joint: usize, x: f32, rings: &[Ring]) {
        self.solid(material, joint, 8, Affine3A::from_translation(Vec3::X * x), rings);
    }

    /// Adds a solid of six sides, which is round enough for an arm or a leg.
    pub fn limb(&mut self, material: Material, joint: usize, rings: &[Ring]) {
        self.solid(material, joint, 6, Affine3A::IDENTITY, rings);
    }

    /// Adds a solid of six sides that lies pointing forward, with its axis through the x and y of
    /// `axis`. The height of each of its rings is how far forward that ring is.
    pub fn tube(&mut self, material: Material, joint: usize, axis: Vec2, rings: &[Ring]) {
        let lying = Quat::from_rotation_x(FRAC_PI_2);
        let place = Affine3A::from_rotation_translation(lying, axis.extend(0.0));
        self.solid(material, joint, 6, place, rings);
    }

    /// Adds a solid with any number of sides, which is moved from its joint by `place`.
    pub fn solid(
        &mut self,
        material: Material,
        joint: usize,
        sides: usize,
        place: Affine3A,
        rings: &[Ring],
    ) {
        let in_figure = bind(joint) * place;
        let outlines: Vec<_> =
            rings.iter().map(|ring| ring.outline(sides, joint, in_figure)).collect();
        self.skin(material, &outlines);
    }

    /// Joins a stack of outlines, from the bottom up, by flat faces, and caps both ends.
    pub fn skin(&mut self, material: Material, outlines: &[Vec<Point>]) {
        let part = &mut self.parts[material as usize];

        let mut top = outlines[outlines.len() - 1].clone();
        top.reverse();
        part.add_face(&outlines[0]);
        part.add_face(&top);

        for pair in outlines.windows(2) {
            let lower = &pair[0];
            let upper = &pair[1];
            for side in 0..lower.len() {
                let next = (side + 1) % lower.len();
                part.add_face(&[lower[side], upper[side], upper[next], lower[next]]);
            }
        }
    }
}
