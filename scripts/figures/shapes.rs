//! Flat-shaded solids, lofted through rings round the joints.

use crate::rig::bind;
use glam::{Affine3A, Vec3, vec3};

pub const ARMOUR: usize = 0;
pub const SUIT: usize = 1;
pub const TRIM: usize = 2;
pub const LIGHT: usize = 3;
pub const STEEL: usize = 4;

pub struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    pub joint: usize,
}

/// All that is of one material.
pub struct Part {
    pub color: u32,
    pub roughness: f32,
    pub glows: bool,
    pub corners: Vec<Corner>,
    pub indices: Vec<u16>,
}

/// A cross-section: its height, width, depth, and how far forward its middle is.
pub type Ring = [f32; 4];

pub struct Body(pub Vec<Part>);

impl Body {
    /// The colours of the armour, the suit, the trim and the lights.
    pub fn new(colors: [u32; 4]) -> Self {
        let colors = colors.into_iter().chain([0x3a3f4a]);
        let part = |(index, (color, roughness))| Part {
            color,
            roughness,
            glows: index == LIGHT,
            corners: vec![],
            indices: vec![],
        };
        Self(colors.zip([0.45, 0.9, 0.55, 0.3, 0.25]).enumerate().map(part).collect())
    }

    /// Boxes, each a material, a middle and a size.
    pub fn slabs(&mut self, joint: usize, slabs: &[(usize, [f32; 3], [f32; 3])]) {
        for &(part, middle, size) in slabs {
            self.slab(part, joint, middle.into(), size.into());
        }
    }

    /// The same on the left and on the right.
    pub fn pairs(&mut self, joint: usize, slabs: &[(usize, [f32; 3], [f32; 3])]) {
        for &(part, [x, y, z], size) in slabs {
            self.slabs(joint, &[(part, [x, y, z], size), (part, [-x, y, z], size)]);
        }
    }

    pub fn loft(&mut self, part: usize, joint: usize, x: f32, rings: &[Ring]) {
        self.solid(part, joint, 8, Affine3A::from_translation(Vec3::X * x), rings);
    }

    pub fn limb(&mut self, part: usize, joint: usize, rings: &[Ring]) {
        self.solid(part, joint, 6, Affine3A::IDENTITY, rings);
    }

    pub fn slab(&mut self, part: usize, joint: usize, middle: Vec3, size: Vec3) {
        let rings = [-0.5, 0.5].map(|half| [size.y * half, size.x, size.z, 0.0]);
        self.solid(part, joint, 4, Affine3A::from_translation(middle), &rings);
    }

    pub fn solid(
        &mut self,
        part: usize,
        joint: usize,
        sides: usize,
        place: Affine3A,
        rings: &[Ring],
    ) {
        let rings: Vec<_> =
            rings.iter().map(|&ring| (joint, section(sides, ring, bind(joint) * place))).collect();
        self.skin(part, &rings);
    }

    /// Covers rings of points, each following its joint, with flat faces, and caps the ends.
    pub fn skin(&mut self, part: usize, rings: &[(usize, Vec<Vec3>)]) {
        let (sides, last) = (rings[0].1.len(), rings.len() - 1);
        let mut faces: Vec<Vec<_>> = vec![
            (0..sides).map(|i| (0, i)).collect(),
            (0..sides).rev().map(|i| (last, i)).collect(),
        ];
        for (ring, i) in (0..last).flat_map(|ring| (0..sides).map(move |i| (ring, i))) {
            faces.push(vec![
                (ring, i),
                (ring + 1, i),
                (ring + 1, (i + 1) % sides),
                (ring, (i + 1) % sides),
            ]);
        }
        let part = &mut self.0[part];
        for face in faces {
            let points: Vec<Vec3> = face.iter().map(|&(ring, i)| rings[ring].1[i]).collect();
            let normal = (points[2] - points[0]).cross(points[3] - points[1]).normalize();
            let first = part.corners.len() as u16;
            part.corners.extend(face.iter().zip(points).map(|(&(ring, _), position)| Corner {
                position,
                normal,
                joint: rings[ring].0,
            }));
            part.indices
                .extend((2..face.len() as u16).flat_map(|i| [first, first + i - 1, first + i]));
        }
    }
}

pub fn section(sides: usize, [y, width, depth, z]: Ring, place: Affine3A) -> Vec<Vec3> {
    let half_step = std::f32::consts::PI / sides as f32;
    let corner = |i: usize| {
        let (sin, cos) = libm::sincosf(half_step * (2 * i + 1) as f32);
        place.transform_point3(
            vec3(cos * width, 0.0, sin * depth) / (2.0 * libm::cosf(half_step)) + vec3(0.0, y, z),
        )
    };
    (0..sides).map(corner).collect()
}
