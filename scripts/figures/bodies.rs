//! The meshes: plates of armour lofted round the joints, over a suit that bends at the waist.

use crate::rig::{ARMS, CHEST, HEAD, HIPS, LEGS, bind};
use crate::shapes::{ARMOUR, Body, LIGHT, Part, Ring, STEEL, SUIT, TRIM, section};
use glam::{Affine3A, Quat, Vec3, vec3};

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// A pack and an aerial, and every weapon.
    Soldier,
    /// Lean, with a crest.
    Rifleman,
    /// A wide hat, and a rack of bombs on its back.
    Grenadier,
    /// Broad, with huge shoulders and a belly plate.
    Heavy,
    /// Thin, with horns, and blades at its elbows.
    Rusher,
    Shield,
    /// A hood and a cloak.
    Sniper,
    /// A lit cross on a pole.
    Medic,
    /// A cab on legs, with no head.
    Warden,
    Overseer,
    /// The Lab's, with nothing but a pistol and a machine gun.
    Dummy,
}

pub const LOOKS: [(&str, Build, [u32; 4]); 10] = [
    ("soldier", Build::Soldier, [0xe4e6e2, 0x3c5670, 0xff9a2e, 0x6ff0ff]),
    ("rifleman", Build::Rifleman, [0xd8402e, 0x403c48, 0xe8dcc8, 0xffe07a]),
    ("grenadier", Build::Grenadier, [0xe0b422, 0x403c48, 0xc8382e, 0xff5a3c]),
    ("heavy", Build::Heavy, [0x7a6aa0, 0x33303a, 0xd8402e, 0xff3c3c]),
    ("rusher", Build::Rusher, [0xff7a20, 0x403c48, 0xf0e6d0, 0xffd040]),
    ("shield", Build::Shield, [0xd8402e, 0x403c48, 0xaab8c8, 0xff5a3c]),
    ("sniper", Build::Sniper, [0xc84a9c, 0x8a7aa8, 0xe8dcc8, 0xff4060]),
    ("medic", Build::Medic, [0xe8f0e4, 0x403c48, 0x38b068, 0x60ff90]),
    ("warden", Build::Warden, [0xe8a820, 0x33303a, 0x98a2b0, 0xff3c3c]),
    ("overseer", Build::Overseer, [0xe0d8cc, 0x33303a, 0xa82838, 0xff5a3c]),
];

pub fn build(build: Build, colors: [u32; 4]) -> Vec<Part> {
    let mut body = Body::new(colors);
    let bulk = match build {
        Build::Heavy | Build::Warden => 1.35,
        Build::Rusher | Build::Sniper => 0.85,
        _ => 1.0,
    };
    body.trunk(bulk);
    if !matches!(build, Build::Warden | Build::Overseer) {
        body.helmet();
    }
    for (side, outward) in [1.0, -1.0].into_iter().enumerate() {
        body.limbs(side, outward, bulk);
    }
    body.kit(build);
    match build {
        Build::Rifleman | Build::Heavy => body.machine_gun(bulk),
        Build::Rusher => body.shotgun(),
        Build::Sniper | Build::Overseer => body.sniper_rifle(),
        _ => body.pistol(),
    }
    match build {
        Build::Shield => body.shield(1.0),
        // Any larger, and nobody would see what was behind it.
        Build::Warden => body.shield(0.66),
        Build::Dummy => body.machine_gun(bulk),
        Build::Soldier => {
            body.machine_gun(bulk);
            body.shotgun();
            body.sniper_rifle();
        }
        _ => {}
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
    }

    fn helmet(&mut self) {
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
            Build::Rusher => {
                for (x, arm) in [(0.11, ARMS[0]), (-0.11, ARMS[1])] {
                    self.loft(TRIM, HEAD, x, &[[0.18, 0.08, 0.1, 0.02], [0.52, 0.01, 0.01, 0.16]]);
                    let blade = [[-0.2, 0.03, 0.14, -0.08], [0.34, 0.01, 0.02, -0.3]];
                    self.solid(LIGHT, arm + 1, 4, Affine3A::from_translation(Vec3::X * x), &blade);
                }
            }
            Build::Dummy => {}
            Build::Shield => self.slabs(HEAD, &[(TRIM, [0.0, 0.24, 0.02], [0.34, 0.1, 0.36])]),
            Build::Sniper => {
                self.loft(
                    SUIT,
                    HEAD,
                    0.0,
                    &[[0.0, 0.36, 0.26, -0.06], [0.26, 0.3, 0.3, -0.03], [0.5, 0.03, 0.03, -0.16]],
                );
                self.loft(
                    ARMOUR,
                    CHEST,
                    0.0,
                    &[[-0.55, 0.7, 0.1, -0.26], [0.38, 0.5, 0.16, -0.14]],
                );
            }
            Build::Medic => {
                self.slabs(
                    CHEST,
                    &[
                        (ARMOUR, [0.0, 0.25, -0.24], [0.44, 0.5, 0.2]),
                        (STEEL, [0.0, 0.66, -0.24], [0.04, 0.4, 0.04]),
                        (LIGHT, [0.0, 1.0, -0.24], [0.4, 0.13, 0.08]),
                        (LIGHT, [0.0, 1.0, -0.24], [0.13, 0.4, 0.085]),
                    ],
                );
            }
            Build::Warden => {
                self.slabs(
                    CHEST,
                    &[
                        (ARMOUR, [0.0, 0.3, 0.0], [0.74, 0.44, 0.5]),
                        (STEEL, [0.0, 0.4, 0.24], [0.56, 0.16, 0.08]),
                        (LIGHT, [0.0, 0.4, 0.27], [0.44, 0.06, 0.05]),
                        (LIGHT, [0.0, 0.58, 0.0], [0.12, 0.12, 0.12]),
                    ],
                );
                self.pairs(
                    CHEST,
                    &[
                        (TRIM, [0.46, 0.44, 0.0], [0.26, 0.2, 0.44]),
                        (STEEL, [0.22, 0.64, -0.2], [0.12, 0.5, 0.12]),
                    ],
                );
            }
            Build::Overseer => {
                self.loft(TRIM, HIPS, 0.0, &[[-0.5, 0.62, 0.44, -0.04], [0.0, 0.4, 0.28, 0.0]]);
                self.loft(
                    ARMOUR,
                    HEAD,
                    0.0,
                    &[[0.0, 0.12, 0.14, 0.0], [0.14, 0.3, 0.26, 0.0], [0.42, 0.06, 0.08, -0.04]],
                );
                self.slabs(HEAD, &[(LIGHT, [0.0, 0.15, 0.11], [0.1, 0.1, 0.08])]);
                self.slabs(CHEST, &[(LIGHT, [0.0, 0.24, 0.2], [0.14, 0.14, 0.06])]);
                // A fan of aerials, like a halo.
                for spoke in [-1.3, -0.85, -0.42, 0.0, 0.42, 0.85, 1.3] {
                    let turn = Quat::from_rotation_z(spoke);
                    let place = Affine3A::from_rotation_translation(turn, vec3(0.0, 0.34, -0.2));
                    self.solid(
                        ARMOUR,
                        CHEST,
                        4,
                        place,
                        &[[0.0, 0.1, 0.05, 0.0], [0.6, 0.05, 0.03, 0.0]],
                    );
                    self.solid(
                        LIGHT,
                        CHEST,
                        4,
                        place,
                        &[[0.6, 0.1, 0.05, 0.0], [0.78, 0.01, 0.01, 0.0]],
                    );
                }
            }
        }
    }
}
