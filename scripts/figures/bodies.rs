//! The kinds of figure, and the body that they share: plates of armour over a suit.
//!
//! The numbers are metres from a joint. A ring's are its height, width, depth and how far forward
//! it is. A block's are its middle and its size.

use crate::rig::{CHEST, HEAD, HIPS, LEFT, RIGHT, Side, bind};
use crate::shapes::Material::{Armour, Light, Steel, Suit, Trim};
use crate::shapes::{Body, Colors, Ring, ring};
use crate::{outfits, weapons};
use glam::{Affine3A, vec3};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Soldier,
    Rifleman,
    Grenadier,
    Heavy,
    Rusher,
    Shield,
    Sniper,
    Medic,
    Warden,
    Overseer,
    /// This is the Lab's figure, which wears no outfit.
    Dummy,
}

impl Kind {
    /// Each of Outpost's figures, with the name of its file.
    pub const IN_OUTPOST: [(&str, Self); 10] = [
        ("soldier", Self::Soldier),
        ("rifleman", Self::Rifleman),
        ("grenadier", Self::Grenadier),
        ("heavy", Self::Heavy),
        ("rusher", Self::Rusher),
        ("shield", Self::Shield),
        ("sniper", Self::Sniper),
        ("medic", Self::Medic),
        ("warden", Self::Warden),
        ("overseer", Self::Overseer),
    ];

    fn colors(self) -> Colors {
        let [armour, suit, trim, light] = match self {
            Self::Soldier => [0xe4e6e2, 0x3c5670, 0xff9a2e, 0x6ff0ff],
            Self::Rifleman => [0xd8402e, 0x403c48, 0xe8dcc8, 0xffe07a],
            Self::Grenadier => [0xe0b422, 0x403c48, 0xc8382e, 0xff5a3c],
            Self::Heavy => [0x7a6aa0, 0x33303a, 0xd8402e, 0xff3c3c],
            Self::Rusher => [0xff7a20, 0x403c48, 0xf0e6d0, 0xffd040],
            Self::Shield => [0xd8402e, 0x403c48, 0xaab8c8, 0xff5a3c],
            Self::Sniper => [0xc84a9c, 0x8a7aa8, 0xe8dcc8, 0xff4060],
            Self::Medic => [0xe8f0e4, 0x403c48, 0x38b068, 0x60ff90],
            Self::Warden => [0xe8a820, 0x33303a, 0x98a2b0, 0xff3c3c],
            Self::Overseer => [0xe0d8cc, 0x33303a, 0xa82838, 0xff5a3c],
            Self::Dummy => [0xf0f0f0, 0xa8acb8, 0xb69cff, 0xffd166],
        };
        Colors { armour, suit, trim, light }
    }

    /// Returns how many times as thick as the soldier's its trunk and limbs are.
    fn bulk(self) -> f32 {
        match self {
            Self::Heavy | Self::Warden => 1.35,
            Self::Rusher | Self::Sniper => 0.85,
            _ => 1.0,
        }
    }
}

/// Builds the whole mesh of one kind of figure.
pub fn build(kind: Kind) -> Body {
    let mut body = Body::new(kind.colors());
    add_trunk(&mut body, kind.bulk());
    let wears_a_helmet = !matches!(kind, Kind::Warden | Kind::Overseer);
    if wears_a_helmet {
        add_helmet(&mut body);
    }
    for side in [LEFT, RIGHT] {
        add_arm(&mut body, side, kind.bulk());
        add_leg(&mut body, side, kind.bulk());
    }
    outfits::add(&mut body, kind);
    add_weapons(&mut body, kind);
    body
}

fn add_trunk(body: &mut Body, bulk: f32) {
    let pelvis =
        [ring(-0.15, 0.2, 0.16, 0.0), ring(-0.04, 0.36, 0.24, 0.0), ring(0.06, 0.32, 0.22, 0.0)];
    let belt = [ring(0.02, 0.36, 0.26, 0.0), ring(0.08, 0.35, 0.25, 0.0)];
    body.rounded(Suit, HIPS, 0.0, &pelvis.map(|ring| ring.widened(bulk)));
    body.rounded(Steel, HIPS, 0.0, &belt.map(|ring| ring.widened(bulk)));

    // The waist is the one piece that is stretched between two joints.
    let lower_waist = ring(0.06, 0.3, 0.21, 0.0).widened(bulk).outline(8, HIPS, bind(HIPS));
    let upper_waist = ring(0.1, 0.33, 0.23, 0.0).widened(bulk).outline(8, CHEST, bind(CHEST));
    body.skin(Suit, &[lower_waist, upper_waist]);

    let breastplate =
        [ring(0.05, 0.34, 0.26, 0.01), ring(0.27, 0.46, 0.33, 0.02), ring(0.39, 0.34, 0.22, 0.0)];
    body.rounded(Armour, CHEST, 0.0, &breastplate.map(|ring| ring.widened(bulk)));
    // This is a badge on the breastplate.
    body.block(Trim, CHEST, vec3(0.0, 0.24, 0.17 * bulk), vec3(0.18, 0.1, 0.06));
}

fn add_helmet(body: &mut Body) {
    let neck = [ring(-0.06, 0.14, 0.14, 0.0), ring(0.05, 0.12, 0.12, 0.0)];
    let helmet = [
        ring(0.0, 0.2, 0.22, 0.02),
        ring(0.08, 0.26, 0.29, 0.01),
        ring(0.2, 0.26, 0.29, 0.0),
        ring(0.28, 0.15, 0.18, -0.01),
    ];
    body.rounded(Suit, HEAD, 0.0, &neck);
    body.rounded(Armour, HEAD, 0.0, &helmet);
    // This is the visor.
    body.block(Light, HEAD, vec3(0.0, 0.14, 0.11), vec3(0.21, 0.06, 0.1));
}

/// Returns a ring of an arm or a leg, which is a little deeper than it is wide.
fn oval(height: f32, width: f32) -> Ring {
    ring(height, width, width * 1.1, 0.0)
}

fn add_arm(body: &mut Body, side: Side, bulk: f32) {
    // Shoulder pads grow faster than the rest, so that a heavy figure can be told from afar.
    let pad_size = bulk * bulk;
    let pad = [
        ring(-0.11, 0.17, 0.19, 0.0),
        ring(0.02, 0.19, 0.21, 0.0),
        ring(0.08 * pad_size, 0.1, 0.13, 0.0),
    ];
    let pad_x = side.outward * 0.025 * pad_size;
    body.rounded(Trim, side.upper_arm, pad_x, &pad.map(|ring| ring.widened(pad_size)));

    let upper_arm = [oval(-0.31, 0.1), oval(-0.02, 0.13)];
    let forearm = [oval(-0.24, 0.09), oval(-0.06, 0.13), oval(0.04, 0.09)];
    body.limb(Suit, side.upper_arm, &upper_arm.map(|ring| ring.widened(bulk)));
    body.limb(Armour, side.forearm, &forearm.map(|ring| ring.widened(bulk)));
    // This is the hand.
    body.block(Steel, side.forearm, vec3(0.0, -0.29, 0.0), vec3(0.08, 0.11, 0.09));
}

fn add_leg(body: &mut Body, side: Side, bulk: f32) {
    let thigh = [oval(-0.44, 0.13), oval(-0.12, 0.19), oval(0.04, 0.16)];
    body.limb(Suit, side.thigh, &thigh.map(|ring| ring.widened(bulk)));
    let thigh_plate = vec3(side.outward * 0.03, -0.2, 0.045);
    body.block(Armour, side.thigh, thigh_plate, vec3(0.15, 0.22, 0.14) * bulk);

    let shin = [oval(-0.38, 0.12), oval(-0.12, 0.17), oval(0.03, 0.13)];
    body.limb(Armour, side.shin, &shin.map(|ring| ring.widened(bulk)));
    let knee_pad = vec3(0.0, -0.01, 0.07 * bulk);
    body.block(Trim, side.shin, knee_pad, vec3(0.11, 0.12, 0.07));

    let boot = [
        ring(-0.09, 0.14 * bulk, 0.3, 0.05),
        ring(-0.02, 0.14 * bulk, 0.27, 0.045),
        ring(0.07, 0.12, 0.14, 0.0),
    ];
    body.solid(Steel, side.foot, 4, Affine3A::IDENTITY, &boot);
}

fn add_weapons(body: &mut Body, kind: Kind) {
    match kind {
        Kind::Grenadier | Kind::Medic => weapons::pistol(body),
        Kind::Rifleman | Kind::Heavy => weapons::machine_gun(body, kind.bulk()),
        Kind::Rusher => weapons::shotgun(body),
        Kind::Sniper | Kind::Overseer => weapons::sniper_rifle(body),
        Kind::Shield => {
            weapons::pistol(body);
            weapons::shield(body, 1.0);
        }
        Kind::Warden => {
            weapons::pistol(body);
            // If the shield were any larger, nobody would see the figure behind it.
            weapons::shield(body, 0.66);
        }
        Kind::Dummy => {
            weapons::pistol(body);
            weapons::machine_gun(body, kind.bulk());
        }
        Kind::Soldier => {
            weapons::pistol(body);
            weapons::machine_gun(body, kind.bulk());
            weapons::shotgun(body);
            weapons::sniper_rifle(body);
        }
    }
}
