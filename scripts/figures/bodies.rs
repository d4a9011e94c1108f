//! The meshes: plates of armour lofted round the joints, over a suit that bends at the waist.

use crate::rig::{ARMS, CHEST, HEAD, HIPS, LEGS, MACHINE_GUN, PISTOL, bind};
use glam::{Affine3A, Quat, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// A pack and an aerial, and both weapons.
    Soldier,
    /// Lean, with a crest.
    Rifleman,
    /// A wide hat, and a rack of bombs on its back.
    Grenadier,
    /// Broad, with huge shoulders and a belly plate.
    Heavy,
}

pub struct Look {
    build: Build,
    /// The armour, the suit, the trim and the lights.
    colors: [u32; 4],
}

pub const LOOKS: [(&str, Look); 4] = [
    ("soldier", Look { build: Build::Soldier, colors: [0xe4e6e2, 0x3c5670, 0xff9a2e, 0x6ff0ff] }),
    ("rifleman", Look { build: Build::Rifleman, colors: [0xc8382e, 0x33303a, 0xe8dcc8, 0xffe07a] }),
    (
        "grenadier",
        Look { build: Build::Grenadier, colors: [0xe0b422, 0x33303a, 0xc8382e, 0xff5a3c] },
    ),
    ("heavy", Look { build: Build::Heavy, colors: [0x62557e, 0x26242c, 0xc8382e, 0xff3c3c] }),
];

const ARMOUR: usize = 0;
const SUIT: usize = 1;
const TRIM: usize = 2;
const LIGHT: usize = 3;
const STEEL: usize = 4;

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
type Ring = [f32; 4];

struct Body(Vec<Part>);

pub fn build(look: &Look) -> Vec<Part> {
    let colors = look.colors.into_iter().chain([0x3a3f4a]);
    let part = |(index, (color, roughness))| Part {
        color,
        roughness,
        glows: index == LIGHT,
        corners: vec![],
        indices: vec![],
    };
    let mut body = Body(colors.zip([0.45, 0.9, 0.55, 0.3, 0.25]).enumerate().map(part).collect());
    let bulk = if look.build == Build::Heavy { 1.35 } else { 1.0 };
    body.trunk(bulk);
    for (side, outward) in [1.0, -1.0].into_iter().enumerate() {
        body.limbs(side, outward, bulk);
    }
    body.kit(look.build);
    if matches!(look.build, Build::Soldier | Build::Grenadier) {
        body.pistol();
    }
    if look.build != Build::Grenadier {
        body.machine_gun(bulk);
    }
    body.0
}

impl Body {
    fn trunk(&mut self, bulk: f32) {
        let wide = |rings: &[Ring]| {
            rings.iter().map(|&[y, w, d, z]| [y, w * bulk, d * bulk, z]).collect::<Vec<_>>()
        };
        self.loft(
            SUIT,
            HIPS,
            0.0,
            &wide(&[[-0.15, 0.2, 0.16, 0.0], [-0.04, 0.36, 0.24, 0.0], [0.06, 0.32, 0.22, 0.0]]),
        );
        self.loft(STEEL, HIPS, 0.0, &wide(&[[0.02, 0.36, 0.26, 0.0], [0.08, 0.35, 0.25, 0.0]]));
        // The waist is the one piece that is stretched between two joints.
        let waist = [
            (HIPS, [0.06, 0.3 * bulk, 0.21 * bulk, 0.0]),
            (CHEST, [0.1, 0.33 * bulk, 0.23 * bulk, 0.0]),
        ];
        self.skin(SUIT, &waist.map(|(joint, ring)| (joint, section(8, ring, bind(joint)))));
        self.loft(
            ARMOUR,
            CHEST,
            0.0,
            &wide(&[[0.05, 0.34, 0.26, 0.01], [0.27, 0.46, 0.33, 0.02], [0.39, 0.34, 0.22, 0.0]]),
        );
        self.slab(TRIM, CHEST, vec3(0.0, 0.24, 0.17 * bulk), vec3(0.18, 0.1, 0.06));
        self.loft(SUIT, HEAD, 0.0, &[[-0.06, 0.14, 0.14, 0.0], [0.05, 0.12, 0.12, 0.0]]);
        self.loft(
            ARMOUR,
            HEAD,
            0.0,
            &[
                [0.0, 0.2, 0.22, 0.02],
                [0.08, 0.26, 0.29, 0.01],
                [0.2, 0.26, 0.29, 0.0],
                [0.28, 0.15, 0.18, -0.01],
            ],
        );
        self.slab(LIGHT, HEAD, vec3(0.0, 0.14, 0.11), vec3(0.21, 0.06, 0.1));
    }

    fn limbs(&mut self, side: usize, outward: f32, bulk: f32) {
        let (arm, leg) = (ARMS[side], LEGS[side]);
        let round = |rings: &[[f32; 2]]| {
            rings.iter().map(|&[y, w]| [y, w * bulk, w * 1.1 * bulk, 0.0]).collect::<Vec<_>>()
        };
        let pad = bulk * bulk;
        self.loft(
            TRIM,
            arm,
            outward * 0.025 * pad,
            &[
                [-0.11, 0.17 * pad, 0.19 * pad, 0.0],
                [0.02, 0.19 * pad, 0.21 * pad, 0.0],
                [0.08 * pad, 0.1 * pad, 0.13 * pad, 0.0],
            ],
        );
        self.limb(SUIT, arm, &round(&[[-0.31, 0.1], [-0.02, 0.13]]));
        self.limb(ARMOUR, arm + 1, &round(&[[-0.24, 0.09], [-0.06, 0.13], [0.04, 0.09]]));
        self.slab(STEEL, arm + 1, vec3(0.0, -0.29, 0.0), vec3(0.08, 0.11, 0.09));
        self.limb(SUIT, leg, &round(&[[-0.44, 0.13], [-0.12, 0.19], [0.04, 0.16]]));
        self.slab(ARMOUR, leg, vec3(outward * 0.03, -0.2, 0.045), vec3(0.15, 0.22, 0.14) * bulk);
        self.limb(ARMOUR, leg + 1, &round(&[[-0.38, 0.12], [-0.12, 0.17], [0.03, 0.13]]));
        self.slab(TRIM, leg + 1, vec3(0.0, -0.01, 0.07 * bulk), vec3(0.11, 0.12, 0.07));
        self.solid(
            STEEL,
            leg + 2,
            4,
            Affine3A::IDENTITY,
            &[
                [-0.09, 0.14 * bulk, 0.3, 0.05],
                [-0.02, 0.14 * bulk, 0.27, 0.045],
                [0.07, 0.12, 0.14, 0.0],
            ],
        );
    }

    /// What gives each kind its silhouette.
    fn kit(&mut self, build: Build) {
        match build {
            Build::Soldier => {
                self.loft(
                    SUIT,
                    CHEST,
                    0.0,
                    &[[0.04, 0.26, 0.12, -0.19], [0.1, 0.32, 0.17, -0.2], [0.36, 0.3, 0.15, -0.19]],
                );
                self.slab(LIGHT, CHEST, vec3(0.09, 0.27, -0.28), vec3(0.04, 0.1, 0.02));
                self.slab(STEEL, CHEST, vec3(0.13, 0.56, -0.2), vec3(0.014, 0.42, 0.014));
                self.slab(TRIM, HEAD, vec3(0.0, 0.2, -0.02), vec3(0.06, 0.18, 0.28));
            }
            Build::Rifleman => self.solid(
                TRIM,
                HEAD,
                4,
                Affine3A::IDENTITY,
                &[[0.22, 0.05, 0.26, -0.02], [0.42, 0.02, 0.2, -0.1]],
            ),
            Build::Grenadier => {
                self.loft(ARMOUR, HEAD, 0.0, &[[0.19, 0.5, 0.5, 0.0], [0.27, 0.22, 0.24, 0.0]]);
                for x in [-0.2, 0.2] {
                    self.loft(
                        TRIM,
                        CHEST,
                        x,
                        &[
                            [0.05, 0.17, 0.17, -0.22],
                            [0.56, 0.17, 0.17, -0.22],
                            [0.68, 0.04, 0.04, -0.22],
                        ],
                    );
                }
            }
            Build::Heavy => {
                self.slab(ARMOUR, HIPS, vec3(0.0, -0.08, 0.17), vec3(0.26, 0.34, 0.06));
                self.loft(ARMOUR, CHEST, 0.0, &[[0.1, 0.44, 0.24, -0.22], [0.6, 0.4, 0.2, -0.2]]);
            }
        }
    }

    fn pistol(&mut self) {
        self.slab(STEEL, PISTOL, Vec3::ZERO, vec3(0.04, 0.13, 0.06));
        self.slab(STEEL, PISTOL, vec3(0.0, 0.08, 0.1), vec3(0.055, 0.07, 0.3));
        self.slab(LIGHT, PISTOL, vec3(0.0, 0.12, 0.03), vec3(0.02, 0.015, 0.1));
    }

    fn machine_gun(&mut self, bulk: f32) {
        let girth = vec3(bulk * bulk, bulk, 1.0);
        self.slab(STEEL, MACHINE_GUN, vec3(0.0, 0.08, 0.14), vec3(0.08, 0.12, 0.5) * girth);
        self.slab(STEEL, MACHINE_GUN, vec3(0.0, 0.05, -0.19), vec3(0.05, 0.14, 0.16));
        self.slab(TRIM, MACHINE_GUN, vec3(0.0, -0.04, 0.13), vec3(0.07, 0.16, 0.11) * girth);
        self.slab(LIGHT, MACHINE_GUN, vec3(0.0, 0.15, 0.1), vec3(0.03, 0.02, 0.18));
        let forward =
            Affine3A::from_rotation_translation(Quat::from_rotation_x(FRAC_PI_2), Vec3::Y * 0.08);
        let barrel = [[0.38, 0.07], [0.56, 0.04], [0.64, 0.04], [0.72, 0.065]]
            .map(|[y, w]| [y, w * girth.x, w * girth.x, 0.0]);
        self.solid(STEEL, MACHINE_GUN, 6, forward, &barrel);
    }

    fn loft(&mut self, part: usize, joint: usize, x: f32, rings: &[Ring]) {
        self.solid(part, joint, 8, Affine3A::from_translation(Vec3::X * x), rings);
    }

    fn limb(&mut self, part: usize, joint: usize, rings: &[Ring]) {
        self.solid(part, joint, 6, Affine3A::IDENTITY, rings);
    }

    fn slab(&mut self, part: usize, joint: usize, middle: Vec3, size: Vec3) {
        let rings = [-0.5, 0.5].map(|half| [size.y * half, size.x, size.z, 0.0]);
        self.solid(part, joint, 4, Affine3A::from_translation(middle), &rings);
    }

    fn solid(&mut self, part: usize, joint: usize, sides: usize, place: Affine3A, rings: &[Ring]) {
        let rings: Vec<_> =
            rings.iter().map(|&ring| (joint, section(sides, ring, bind(joint) * place))).collect();
        self.skin(part, &rings);
    }

    /// Covers rings of points, each following its joint, with flat faces, and caps the ends.
    fn skin(&mut self, part: usize, rings: &[(usize, Vec<Vec3>)]) {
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

fn section(sides: usize, [y, width, depth, z]: Ring, place: Affine3A) -> Vec<Vec3> {
    let half_step = std::f32::consts::PI / sides as f32;
    let corner = |i: usize| {
        let (sin, cos) = libm::sincosf(half_step * (2 * i + 1) as f32);
        place.transform_point3(
            vec3(cos * width, 0.0, sin * depth) / (2.0 * libm::cosf(half_step)) + vec3(0.0, y, z),
        )
    };
    (0..sides).map(corner).collect()
}
