//! The prop that the 3D starter shows.

use crate::rig::{self, HIPS};
use crate::shapes::Material::{Armour, Light, Suit, Trim};
use crate::shapes::{Body, Colors, ring};
use glam::{Affine3A, Vec3};

/// Returns a fir tree that stands on the origin, and is two metres tall.
pub fn tree() -> Body {
    let colors = Colors { armour: 0x2f8a5c, suit: 0x7a5238, trim: 0x4fb06c, light: 0xffd166 };
    let mut body = Body::new(colors);
    // A body's solids are placed from a joint, and a prop has none.
    let ground = rig::bind(HIPS).inverse();
    let round = |height: f32, width: f32| ring(height, width, width, 0.0);

    body.solid(Suit, HIPS, 6, ground, &[round(0.0, 0.3), round(0.7, 0.18)]);
    for (material, bottom, width) in [(Armour, 0.45, 1.25), (Trim, 0.9, 1.0), (Armour, 1.3, 0.72)] {
        // Each tier is turned from the one under it, so that their corners do not line up.
        let place = ground * Affine3A::from_rotation_y(bottom);
        let rings =
            [round(bottom, 0.7 * width), round(bottom + 0.08, width), round(bottom + 0.62, 0.1)];
        body.solid(material, HIPS, 7, place, &rings);
    }
    let top = ground * Affine3A::from_translation(Vec3::Y * 1.95);
    body.solid(Light, HIPS, 4, top, &[round(-0.08, 0.02), round(0.0, 0.12), round(0.08, 0.02)]);
    body
}
