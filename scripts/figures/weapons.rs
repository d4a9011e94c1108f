//! The meshes of what the figures carry. Each hangs from a joint of its own, with its grip at that
//! joint and its barrel along +z.

use crate::rig::{MACHINE_GUN, PISTOL, SHIELD, SHOTGUN, SNIPER_RIFLE};
use crate::shapes::Material::{Armour, Light, Steel, Trim};
use crate::shapes::{Body, Ring, ring};
use glam::{Affine3A, Vec3, vec2, vec3};

/// Returns a ring of a tube that is `z` in front of the grip.
fn bore(z: f32, width: f32) -> Ring {
    ring(z, width, width, 0.0)
}

pub fn pistol(body: &mut Body) {
    // These are the grip, the slide and the sight.
    body.block(Steel, PISTOL, Vec3::ZERO, vec3(0.04, 0.13, 0.06));
    body.block(Steel, PISTOL, vec3(0.0, 0.08, 0.1), vec3(0.055, 0.07, 0.3));
    body.block(Light, PISTOL, vec3(0.0, 0.12, 0.03), vec3(0.02, 0.015, 0.1));
}

/// A figure with a `bulk` above 1 gets a thicker gun of the same length.
pub fn machine_gun(body: &mut Body, bulk: f32) {
    let girth = vec3(bulk * bulk, bulk, 1.0);
    // These are the receiver, the stock, the magazine and the sight.
    body.block(Steel, MACHINE_GUN, vec3(0.0, 0.08, 0.14), vec3(0.08, 0.12, 0.5) * girth);
    body.block(Steel, MACHINE_GUN, vec3(0.0, 0.05, -0.19), vec3(0.05, 0.14, 0.16));
    body.block(Trim, MACHINE_GUN, vec3(0.0, -0.04, 0.13), vec3(0.07, 0.16, 0.11) * girth);
    body.block(Light, MACHINE_GUN, vec3(0.0, 0.15, 0.1), vec3(0.03, 0.02, 0.18));

    let barrel = [bore(0.38, 0.07), bore(0.56, 0.04), bore(0.64, 0.04), bore(0.72, 0.065)];
    body.tube(Steel, MACHINE_GUN, vec2(0.0, 0.08), &barrel.map(|ring| ring.widened(girth.x)));
}

pub fn shotgun(body: &mut Body) {
    // These are the receiver, the slide and the stock.
    body.block(Steel, SHOTGUN, vec3(0.0, 0.06, 0.02), vec3(0.1, 0.14, 0.34));
    body.block(Trim, SHOTGUN, vec3(0.0, 0.02, 0.32), vec3(0.13, 0.08, 0.2));
    body.block(Trim, SHOTGUN, vec3(0.0, 0.02, -0.22), vec3(0.06, 0.14, 0.16));

    let barrel = [bore(0.18, 0.065), bore(0.6, 0.075)];
    body.tube(Steel, SHOTGUN, vec2(-0.035, 0.09), &barrel);
    body.tube(Steel, SHOTGUN, vec2(0.035, 0.09), &barrel);
}

pub fn sniper_rifle(body: &mut Body) {
    // These are the stock, the muzzle brake and the scope's lens.
    body.block(Armour, SNIPER_RIFLE, vec3(0.0, 0.06, 0.08), vec3(0.06, 0.1, 0.66));
    body.block(Steel, SNIPER_RIFLE, vec3(0.0, 0.08, 1.03), vec3(0.08, 0.05, 0.1));
    body.block(Light, SNIPER_RIFLE, vec3(0.0, 0.17, 0.26), vec3(0.05, 0.05, 0.02));

    let barrel = [bore(0.4, 0.045), bore(1.0, 0.03)];
    let scope = [bore(-0.02, 0.06), bore(0.25, 0.085)];
    body.tube(Steel, SNIPER_RIFLE, vec2(0.0, 0.08), &barrel);
    body.tube(Steel, SNIPER_RIFLE, vec2(0.0, 0.17), &scope);
}

/// Adds a shield like a blast door. At a `size` of 1 it hides a whole figure.
pub fn shield(body: &mut Body, size: f32) {
    let scale = vec3(size, size, 1.0);
    let door = [
        ring(-0.8, 0.5, 0.06, 0.0),
        ring(-0.5, 0.84, 0.1, 0.0),
        ring(0.36, 0.84, 0.1, 0.0),
        ring(0.52, 0.6, 0.06, 0.0),
    ];
    body.solid(Trim, SHIELD, 4, Affine3A::from_scale(scale), &door);

    // These are a slit to see through, a plate, and a stripe on the plate.
    body.block(Light, SHIELD, vec3(0.0, 0.26, 0.04) * scale, vec3(0.5, 0.06, 0.05) * scale);
    body.block(Steel, SHIELD, vec3(0.0, -0.2, 0.04) * scale, vec3(0.56, 0.66, 0.05) * scale);
    body.block(Armour, SHIELD, vec3(0.0, -0.2, 0.06) * scale, vec3(0.14, 0.5, 0.05) * scale);
}
