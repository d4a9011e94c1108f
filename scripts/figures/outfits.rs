//! What each kind of figure wears over the shared body, so that it can be told by its silhouette.
//!
//! The numbers are metres from a joint. A ring's are its height, width, depth and how far forward
//! it is. A block's are its middle and its size.

use crate::bodies::Kind;
use crate::rig::{CHEST, HEAD, HIPS, LEFT, RIGHT};
use crate::shapes::Material::{Armour, Light, Steel, Suit, Trim};
use crate::shapes::{Body, ring};
use glam::{Affine3A, Quat, Vec3, vec3};

pub fn add(body: &mut Body, kind: Kind) {
    match kind {
        Kind::Soldier => soldier(body),
        Kind::Rifleman => rifleman(body),
        Kind::Grenadier => grenadier(body),
        Kind::Heavy => heavy(body),
        Kind::Rusher => rusher(body),
        Kind::Shield => shield_bearer(body),
        Kind::Sniper => sniper(body),
        Kind::Medic => medic(body),
        Kind::Warden => warden(body),
        Kind::Overseer => overseer(body),
        Kind::Dummy => pack(body),
    }
}

/// A long weapon that is put away hangs on this.
fn pack(body: &mut Body) {
    let rings =
        [ring(0.04, 0.26, 0.12, -0.19), ring(0.1, 0.32, 0.17, -0.2), ring(0.36, 0.3, 0.15, -0.19)];
    body.rounded(Suit, CHEST, 0.0, &rings);
}

fn soldier(body: &mut Body) {
    pack(body);

    // These are a lamp on the pack, an aerial, and a ridge on the helmet.
    body.block(Light, CHEST, vec3(0.09, 0.27, -0.28), vec3(0.04, 0.1, 0.02));
    body.block(Steel, CHEST, vec3(0.13, 0.56, -0.2), vec3(0.014, 0.42, 0.014));
    body.block(Trim, HEAD, vec3(0.0, 0.2, -0.02), vec3(0.06, 0.18, 0.28));
}

fn rifleman(body: &mut Body) {
    let crest = [ring(0.22, 0.05, 0.26, -0.02), ring(0.42, 0.02, 0.2, -0.1)];
    body.solid(Trim, HEAD, 4, Affine3A::IDENTITY, &crest);
}

fn grenadier(body: &mut Body) {
    let wide_hat = [ring(0.19, 0.5, 0.5, 0.0), ring(0.27, 0.22, 0.24, 0.0)];
    body.rounded(Armour, HEAD, 0.0, &wide_hat);

    let bomb = [
        ring(0.05, 0.17, 0.17, -0.22),
        ring(0.56, 0.17, 0.17, -0.22),
        ring(0.68, 0.04, 0.04, -0.22),
    ];
    body.rounded(Trim, CHEST, -0.2, &bomb);
    body.rounded(Trim, CHEST, 0.2, &bomb);
}

fn heavy(body: &mut Body) {
    let belly_plate = vec3(0.0, -0.08, 0.17);
    body.block(Armour, HIPS, belly_plate, vec3(0.26, 0.34, 0.06));

    let hump = [ring(0.1, 0.44, 0.24, -0.22), ring(0.6, 0.4, 0.2, -0.2)];
    body.rounded(Armour, CHEST, 0.0, &hump);
}

fn rusher(body: &mut Body) {
    let horn = [ring(0.18, 0.08, 0.1, 0.02), ring(0.52, 0.01, 0.01, 0.16)];
    let elbow_blade = [ring(-0.2, 0.03, 0.14, -0.08), ring(0.34, 0.01, 0.02, -0.3)];
    for side in [LEFT, RIGHT] {
        let x = 0.11 * side.outward;
        body.rounded(Trim, HEAD, x, &horn);
        body.solid(Light, side.forearm, 4, Affine3A::from_translation(Vec3::X * x), &elbow_blade);
    }
}

fn shield_bearer(body: &mut Body) {
    let flat_cap = vec3(0.0, 0.24, 0.02);
    body.block(Trim, HEAD, flat_cap, vec3(0.34, 0.1, 0.36));
}

fn sniper(body: &mut Body) {
    let hood =
        [ring(0.0, 0.36, 0.26, -0.06), ring(0.26, 0.3, 0.3, -0.03), ring(0.5, 0.03, 0.03, -0.16)];
    let cloak = [ring(-0.55, 0.7, 0.1, -0.26), ring(0.38, 0.5, 0.16, -0.14)];
    body.rounded(Suit, HEAD, 0.0, &hood);
    body.rounded(Armour, CHEST, 0.0, &cloak);
}

fn medic(body: &mut Body) {
    // These are a pack, and a pole that stands on it.
    body.block(Armour, CHEST, vec3(0.0, 0.25, -0.24), vec3(0.44, 0.5, 0.2));
    body.block(Steel, CHEST, vec3(0.0, 0.66, -0.24), vec3(0.04, 0.4, 0.04));

    let cross = vec3(0.0, 1.0, -0.24);
    body.block(Light, CHEST, cross, vec3(0.4, 0.13, 0.08));
    body.block(Light, CHEST, cross, vec3(0.13, 0.4, 0.085));
}

/// The warden is a cab on legs, with no head.
fn warden(body: &mut Body) {
    // These are the cab, the frame of its window, the window, and a beacon on the roof.
    body.block(Armour, CHEST, vec3(0.0, 0.3, 0.0), vec3(0.74, 0.44, 0.5));
    body.block(Steel, CHEST, vec3(0.0, 0.4, 0.24), vec3(0.56, 0.16, 0.08));
    body.block(Light, CHEST, vec3(0.0, 0.4, 0.27), vec3(0.44, 0.06, 0.05));
    body.block(Light, CHEST, vec3(0.0, 0.58, 0.0), vec3(0.12, 0.12, 0.12));

    for side in [LEFT, RIGHT] {
        let shoulder = vec3(0.46 * side.outward, 0.44, 0.0);
        let exhaust = vec3(0.22 * side.outward, 0.64, -0.2);
        body.block(Trim, CHEST, shoulder, vec3(0.26, 0.2, 0.44));
        body.block(Steel, CHEST, exhaust, vec3(0.12, 0.5, 0.12));
    }
}

fn overseer(body: &mut Body) {
    let skirt = [ring(-0.5, 0.62, 0.44, -0.04), ring(0.0, 0.4, 0.28, 0.0)];
    let head =
        [ring(0.0, 0.12, 0.14, 0.0), ring(0.14, 0.3, 0.26, 0.0), ring(0.42, 0.06, 0.08, -0.04)];
    body.rounded(Trim, HIPS, 0.0, &skirt);
    body.rounded(Armour, HEAD, 0.0, &head);

    // These are its one eye, and a lamp on its chest.
    body.block(Light, HEAD, vec3(0.0, 0.15, 0.11), vec3(0.1, 0.1, 0.08));
    body.block(Light, CHEST, vec3(0.0, 0.24, 0.2), vec3(0.14, 0.14, 0.06));

    // A fan of aerials stands behind its head, like a halo.
    let aerial = [ring(0.0, 0.1, 0.05, 0.0), ring(0.6, 0.05, 0.03, 0.0)];
    let tip = [ring(0.6, 0.1, 0.05, 0.0), ring(0.78, 0.01, 0.01, 0.0)];
    for lean in [-1.3, -0.85, -0.42, 0.0, 0.42, 0.85, 1.3] {
        let turn = Quat::from_rotation_z(lean);
        let place = Affine3A::from_rotation_translation(turn, vec3(0.0, 0.34, -0.2));
        body.solid(Armour, CHEST, 4, place, &aerial);
        body.solid(Light, CHEST, 4, place, &tip);
    }
}
