//! Works out the numbers for the formulas of the page on planar shadows.

use super::desk::Desk;
use crate::kit::geometry::{plane, solid};
use crate::techniques::planar_shadows::{flatten, flatten_from};
use crate::techniques::shadow_map::SIDE;
use glam::{Vec3, Vec3Swizzles};

/// Notes where the sun casts the shadow of `head`.
pub fn note_sun(head: Vec3, to_sun: Vec3, desk: &mut Desk) {
    desk.note("head", head);
    desk.note("sun", to_sun);
    desk.note("shadow", flatten(to_sun).unwrap_or_default().project_point3(head));
}

/// Notes how far the shadow of `head` slides to the ground, and how far it should to a mound's top.
pub fn note_mound(head: Vec3, to_sun: Vec3, mound_height: f32, desk: &mut Desk) {
    let slant = to_sun.xz().length() / to_sun.y;
    desk.note("degrees", to_sun.y.asin().to_degrees());
    desk.note("to_ground", head.y * slant);
    desk.note("to_mound", (head.y - mound_height) * slant);
    desk.note("error", mound_height * slant);
}

/// Notes how far from a lamp's foot `head` is, and how far its shadow is.
pub fn note_lamp(head: Vec3, lamp: Vec3, desk: &mut Desk) {
    let shadow = flatten_from(lamp).project_point3(head);
    desk.note("lamp_y", lamp.y);
    desk.note("y", head.y);
    desk.note("k", lamp.y / (lamp.y - head.y));
    desk.note("head_away", head.xz().distance(lamp.xz()));
    desk.note("shadow_away", shadow.xz().distance(lamp.xz()));
}

/// Notes what a shadow map that covers `radius` costs, and how long a texel is on the ground.
pub fn note_map(to_sun: Vec3, radius: f32, desk: &mut Desk) {
    let centimetres = 200.0 * radius / SIDE as f32;
    desk.note("side", SIDE as f32);
    desk.note("depths", (SIDE * SIDE) as f32);
    desk.note("texel", centimetres);
    desk.note("sun_y", to_sun.y);
    desk.note("stretched", centimetres / to_sun.y);
}

/// Notes the light that is left under some layers of shadow, if they are blended and if filled.
pub fn note_layers(layers: usize, naive_shade: f32, shade: f32, desk: &mut Desk) {
    let stencil = layers.min(1);
    desk.note("layers", layers);
    desk.note("naive_shade", naive_shade);
    desk.note("blended", naive_shade.powi(layers as i32));
    desk.note("stencil", stencil);
    desk.note("shade", shade);
    desk.note("filled", shade.powi(stencil as i32));
}

/// Counts the triangles whose shadows lie on a spot of the ground. Those that face away from the
/// sun are culled, as they are when they are drawn.
pub fn layers_over(spot: Vec3, triangles: &[[Vec3; 3]], to_sun: Vec3) -> usize {
    let matrix = flatten(to_sun).unwrap_or_default();
    let mut layers = 0;
    for triangle in triangles {
        let shadow = triangle.map(|corner| matrix.project_point3(corner).xz());
        if plane::contains(&shadow, spot.xz()) && solid::normal(triangle).dot(to_sun) > 0.0 {
            layers += 1;
        }
    }
    layers
}
