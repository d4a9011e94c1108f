//! What the figures carry. Each hangs from a joint of its own, with its grip at the origin.

use crate::rig::{MACHINE_GUN, PISTOL, SHIELD, SHOTGUN, SNIPER_RIFLE};
use crate::shapes::{ARMOUR, Body, LIGHT, STEEL, TRIM};
use glam::{Affine3A, Quat, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

impl Body {
    pub fn pistol(&mut self) {
        self.slab(STEEL, PISTOL, Vec3::ZERO, vec3(0.04, 0.13, 0.06));
        self.slab(STEEL, PISTOL, vec3(0.0, 0.08, 0.1), vec3(0.055, 0.07, 0.3));
        self.slab(LIGHT, PISTOL, vec3(0.0, 0.12, 0.03), vec3(0.02, 0.015, 0.1));
    }

    pub fn machine_gun(&mut self, bulk: f32) {
        let girth = vec3(bulk * bulk, bulk, 1.0);
        self.slab(STEEL, MACHINE_GUN, vec3(0.0, 0.08, 0.14), vec3(0.08, 0.12, 0.5) * girth);
        self.slab(STEEL, MACHINE_GUN, vec3(0.0, 0.05, -0.19), vec3(0.05, 0.14, 0.16));
        self.slab(TRIM, MACHINE_GUN, vec3(0.0, -0.04, 0.13), vec3(0.07, 0.16, 0.11) * girth);
        self.slab(LIGHT, MACHINE_GUN, vec3(0.0, 0.15, 0.1), vec3(0.03, 0.02, 0.18));
        let barrel = [[0.38, 0.07], [0.56, 0.04], [0.64, 0.04], [0.72, 0.065]];
        self.tube(STEEL, MACHINE_GUN, [0.0, 0.08], &barrel.map(|[z, w]| [z, w * girth.x]));
    }

    pub fn shotgun(&mut self) {
        self.slabs(
            SHOTGUN,
            &[
                (STEEL, [0.0, 0.06, 0.02], [0.1, 0.14, 0.34]),
                (TRIM, [0.0, 0.02, 0.32], [0.13, 0.08, 0.2]),
                (TRIM, [0.0, 0.02, -0.22], [0.06, 0.14, 0.16]),
            ],
        );
        for x in [-0.035, 0.035] {
            self.tube(STEEL, SHOTGUN, [x, 0.09], &[[0.18, 0.065], [0.6, 0.075]]);
        }
    }

    pub fn sniper_rifle(&mut self) {
        self.slabs(
            SNIPER_RIFLE,
            &[
                (ARMOUR, [0.0, 0.06, 0.08], [0.06, 0.1, 0.66]),
                (STEEL, [0.0, 0.08, 1.03], [0.08, 0.05, 0.1]),
                (LIGHT, [0.0, 0.17, 0.26], [0.05, 0.05, 0.02]),
            ],
        );
        self.tube(STEEL, SNIPER_RIFLE, [0.0, 0.08], &[[0.4, 0.045], [1.0, 0.03]]);
        self.tube(STEEL, SNIPER_RIFLE, [0.0, 0.17], &[[-0.02, 0.06], [0.25, 0.085]]);
    }

    /// A blast door, with a slit to see through.
    pub fn shield(&mut self, size: f32) {
        let door = [
            [-0.8, 0.5, 0.06, 0.0],
            [-0.5, 0.84, 0.1, 0.0],
            [0.36, 0.84, 0.1, 0.0],
            [0.52, 0.6, 0.06, 0.0],
        ];
        let place = Affine3A::from_scale(vec3(size, size, 1.0));
        self.solid(TRIM, SHIELD, 4, place, &door);
        for (part, [y, z], [width, height]) in [
            (LIGHT, [0.26, 0.04], [0.5, 0.06]),
            (STEEL, [-0.2, 0.04], [0.56, 0.66]),
            (ARMOUR, [-0.2, 0.06], [0.14, 0.5]),
        ] {
            self.slab(
                part,
                SHIELD,
                vec3(0.0, y * size, z),
                vec3(width * size, height * size, 0.05),
            );
        }
    }

    /// One that points forward from `[x, y]`, through rings that are each a z and a width.
    fn tube(&mut self, part: usize, joint: usize, [x, y]: [f32; 2], rings: &[[f32; 2]]) {
        let forward =
            Affine3A::from_rotation_translation(Quat::from_rotation_x(FRAC_PI_2), vec3(x, y, 0.0));
        let rings: Vec<_> = rings.iter().map(|&[z, width]| [z, width, width, 0.0]).collect();
        self.solid(part, joint, 6, forward, &rings);
    }
}
