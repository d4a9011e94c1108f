//! Models the lamp, and the blocks and crayons that lie about the room and are no part of the game.

use super::LAMP_POSITION;
use crate::games::neon::view::palette::{TOWARD_LAMP, shade_vertex, shining};
use crate::kit::geometry::{lift, solid};
use crate::kit::gfx::{Color, Geometry, Tint, WHITE, hex};
use glam::{Affine3A, Quat, Vec3, vec2, vec3};
use std::f32::consts::FRAC_PI_2;

struct Clutter {
    at: Vec3,
    /// It is turned this many radians about the upright.
    turn: f32,
    color: Color,
}

const BLOCKS: [Clutter; 5] = [
    Clutter { at: vec3(-8.6, 0.0, -7.6), turn: 0.3, color: hex(0x88a868) },
    Clutter { at: vec3(-9.8, 0.0, -6.6), turn: 0.9, color: hex(0x8a68d8) },
    Clutter { at: vec3(-9.15, 1.0, -7.15), turn: 0.55, color: hex(0xe078b0) },
    Clutter { at: vec3(9.5, 0.0, 7.4), turn: 0.4, color: hex(0x58b868) },
    Clutter { at: vec3(-9.0, 0.0, 7.9), turn: 1.1, color: hex(0x8a68d8) },
];
const CRAYONS: [Clutter; 2] = [
    Clutter { at: vec3(11.2, 0.15, -3.4), turn: 1.8, color: hex(0x58b868) },
    Clutter { at: vec3(-4.2, 0.15, -10.2), turn: 5.9, color: hex(0xe078b0) },
];

const LAMPSHADE_BOTTOM: f32 = 1.2;
const LAMPSHADE_HEIGHT: f32 = 1.35;

pub fn model() -> Geometry {
    let mut model = Geometry::default();
    let lamp_foot = [vec2(1.3, 0.0), vec2(1.2, 0.15), vec2(0.3, 0.35), vec2(0.25, 1.3)];
    model.shape(&solid::lathe(8, &lamp_foot), lift(LAMP_POSITION, 0.0), Vec3::ONE, hex(0x3fa0a8));
    add_clutter(&mut model);

    for vertex in &mut model.vertices {
        let brightness = 0.62 + 0.3 * vertex.normal.dot(TOWARD_LAMP);
        shade_vertex(vertex, brightness);
    }

    // The lampshade comes after the shading, because it shines by itself.
    add_lampshade(&mut model);
    model
}

fn add_clutter(model: &mut Geometry) {
    let block = solid::prism(4, 1.0);
    for Clutter { at, turn, color } in BLOCKS {
        let place = Affine3A::from_rotation_translation(Quat::from_rotation_y(turn), at);
        model.solid(&block, place, color);
    }

    let crayon = solid::lathe(6, &[vec2(0.3, 0.0), vec2(0.3, 1.9), vec2(0.0, 2.4)]);
    for Clutter { at, turn, color } in CRAYONS {
        let lying = Quat::from_rotation_y(turn) * Quat::from_rotation_z(FRAC_PI_2);
        model.solid(&crayon, Affine3A::from_rotation_translation(lying, at), color);
    }
}

/// Adds a lampshade that is brightest at its lower rim.
fn add_lampshade(model: &mut Geometry) {
    let first = model.vertices.len();
    let base = lift(LAMP_POSITION, LAMPSHADE_BOTTOM);
    model.shape(&solid::prism(10, 0.55), base, vec3(2.3, LAMPSHADE_HEIGHT, 2.3), WHITE);

    for vertex in &mut model.vertices[first..] {
        let share_up = (vertex.position.y - LAMPSHADE_BOTTOM) / LAMPSHADE_HEIGHT;
        let color = hex(0xffd8a8).lerp(hex(0xe89878), share_up);
        vertex.color = shining(color, 0.2).bytes();
    }
}
