//! The four buildings. Each is a list of parts, and each part grows out of it at some rank.

use crate::games::outpost::level::Building;
use crate::kit::geometry::{smooth, solid};
use crate::kit::gfx::{Color, Geometry, Tint, hex};
use glam::{Affine3A, Quat, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

const WALL: Color = hex(0xd9d4c8);
const STEEL: Color = hex(0x56616f);
const DARK: Color = hex(0x2e3440);
const TEAL: Color = hex(0x2f8a8c);
const ORANGE: Color = hex(0xe88a30);
const YELLOW: Color = hex(0xf0c040);
const BRICK: Color = hex(0xb0503c);
const WINDOW: Color = glowing(0xa8f4ff);
const GREEN: Color = glowing(0x60f090);
const FLAME: Color = glowing(0xffa838);

const fn glowing(rgb: u32) -> Color {
    let [red, green, blue, _] = hex(rgb).to_array();
    Color::new(red, green, blue, 0.0)
}

/// Its sides, and how wide its top is against its base.
type Shape = (usize, f32);
const BOX: Shape = (4, 1.0);
const SLOPED: Shape = (4, 0.82);
const DRUM: Shape = (8, 1.0);
const CONE: Shape = (8, 0.55);

#[derive(Clone, Copy)]
enum Motion {
    Still,
    /// To and fro, and round and round, about the building's upright axis.
    Sway,
    Spin,
    /// It faces front, and turns on its own axis.
    Wheel,
    Hammer,
    /// It rises, swells and is gone.
    Puff,
}
use Motion::*;

/// The rank that brings it, its shape, the middle of its underside, its size, and its looks.
struct Part(u8, Shape, [f32; 3], [f32; 3], Color, Motion);

const ARMOURY: &[Part] = &[
    Part(0, SLOPED, [0.0, 0.0, 0.0], [2.3, 1.1, 2.1], TEAL, Still),
    Part(0, BOX, [0.0, 0.0, 0.92], [0.6, 0.8, 0.3], DARK, Still),
    Part(0, CONE, [0.0, 1.1, 0.0], [1.0, 0.4, 1.0], STEEL, Sway),
    Part(0, BOX, [0.0, 1.25, 0.7], [0.12, 0.12, 0.8], DARK, Sway),
    Part(1, SLOPED, [0.0, 1.1, 0.0], [1.5, 0.75, 1.4], WALL, Sway),
    Part(1, BOX, [0.35, 1.5, 1.0], [0.16, 0.16, 1.3], DARK, Sway),
    Part(1, BOX, [-0.35, 1.5, 1.0], [0.16, 0.16, 1.3], DARK, Sway),
    Part(1, BOX, [0.0, 0.85, 0.9], [1.3, 0.1, 0.1], WINDOW, Still),
    Part(2, BOX, [0.95, 1.6, 0.0], [0.55, 0.65, 1.1], ORANGE, Sway),
    Part(2, BOX, [-0.95, 1.6, 0.0], [0.55, 0.65, 1.1], ORANGE, Sway),
    Part(2, DRUM, [0.0, 1.85, 0.0], [0.8, 0.5, 0.8], STEEL, Still),
    Part(3, CONE, [0.0, 2.35, 0.0], [0.3, 0.8, 0.3], STEEL, Still),
    Part(3, BOX, [0.0, 3.0, 0.1], [1.7, 0.55, 0.1], WALL, Spin),
    Part(3, BOX, [0.0, 3.2, 0.25], [0.15, 0.15, 0.25], WINDOW, Spin),
];
const WORKSHOP: &[Part] = &[
    Part(0, BOX, [0.0, 0.0, 0.0], [2.1, 1.05, 1.9], WALL, Still),
    Part(0, (4, 0.6), [0.0, 1.05, 0.0], [2.35, 0.35, 2.1], ORANGE, Still),
    Part(0, BOX, [0.45, 0.0, 0.93], [0.8, 0.8, 0.1], DARK, Still),
    Part(0, (6, 1.0), [-0.5, 0.55, 0.95], [0.7, 0.12, 0.7], STEEL, Wheel),
    Part(1, BOX, [0.0, 1.4, 0.0], [0.26, 1.2, 0.26], YELLOW, Still),
    Part(1, BOX, [0.0, 2.5, 0.45], [0.2, 0.2, 2.2], YELLOW, Sway),
    Part(1, BOX, [0.0, 1.9, 1.45], [0.04, 0.6, 0.04], DARK, Sway),
    Part(1, BOX, [0.0, 1.5, 1.45], [0.45, 0.4, 0.45], TEAL, Sway),
    Part(2, BOX, [-0.65, 1.05, -0.3], [0.9, 1.1, 1.1], WALL, Still),
    Part(2, BOX, [-0.65, 1.6, 0.24], [0.6, 0.25, 0.06], WINDOW, Still),
    Part(2, DRUM, [0.75, 1.05, -0.3], [0.7, 0.9, 0.7], BRICK, Still),
    Part(3, CONE, [0.0, 2.7, 0.0], [0.3, 0.9, 0.3], STEEL, Still),
    Part(3, (3, 1.0), [0.0, 3.5, 0.15], [0.7, 0.06, 0.7], ORANGE, Wheel),
];
const INFIRMARY: &[Part] = &[
    Part(0, DRUM, [0.0, 0.0, 0.0], [1.9, 0.75, 1.9], WALL, Still),
    Part(0, CONE, [0.0, 0.75, 0.0], [1.9, 0.5, 1.9], WALL, Still),
    Part(0, BOX, [0.0, 0.0, 0.9], [0.6, 0.7, 0.3], TEAL, Still),
    Part(0, BOX, [0.0, 1.25, 0.0], [0.2, 0.6, 0.1], GREEN, Spin),
    Part(0, BOX, [0.0, 1.45, 0.0], [0.6, 0.2, 0.1], GREEN, Spin),
    Part(1, SLOPED, [1.0, 0.0, 0.2], [0.8, 0.85, 1.3], TEAL, Still),
    Part(1, SLOPED, [-1.0, 0.0, 0.2], [0.8, 0.85, 1.3], TEAL, Still),
    Part(1, DRUM, [0.0, 0.5, 0.0], [1.96, 0.14, 1.96], GREEN, Still),
    Part(2, DRUM, [0.0, 1.25, 0.0], [1.15, 0.75, 1.15], WALL, Still),
    Part(2, BOX, [0.0, 2.0, 0.0], [0.3, 0.9, 0.14], GREEN, Spin),
    Part(2, BOX, [0.0, 2.3, 0.0], [0.9, 0.3, 0.14], GREEN, Spin),
    Part(3, CONE, [1.0, 0.85, -0.3], [0.6, 2.3, 0.6], WALL, Still),
    Part(3, CONE, [-1.0, 0.85, -0.3], [0.6, 2.3, 0.6], WALL, Still),
    Part(3, BOX, [0.0, 3.15, -0.3], [2.5, 0.2, 0.5], TEAL, Still),
];
const FOUNDRY: &[Part] = &[
    Part(0, SLOPED, [0.0, 0.0, 0.0], [2.1, 1.15, 1.9], BRICK, Still),
    Part(0, BOX, [0.0, 0.1, 0.88], [0.8, 0.45, 0.15], FLAME, Still),
    Part(0, CONE, [-0.5, 1.15, -0.3], [0.6, 0.7, 0.6], STEEL, Still),
    Part(0, DRUM, [-0.5, 1.8, -0.3], [0.45, 0.35, 0.45], WALL, Puff),
    Part(1, BOX, [0.5, 1.15, 0.0], [0.8, 1.2, 0.2], DARK, Still),
    Part(1, BOX, [0.5, 1.25, 0.35], [0.6, 0.5, 0.5], YELLOW, Hammer),
    Part(1, BOX, [0.5, 1.15, 0.35], [0.5, 0.1, 0.4], FLAME, Still),
    Part(2, CONE, [-0.5, 1.15, -0.3], [0.8, 1.7, 0.8], STEEL, Still),
    Part(2, DRUM, [-0.5, 2.3, -0.3], [0.62, 0.14, 0.62], FLAME, Still),
    Part(2, DRUM, [-0.5, 2.8, -0.3], [0.6, 0.45, 0.6], WALL, Puff),
    Part(3, CONE, [0.5, 1.15, -0.55], [0.8, 2.3, 0.8], BRICK, Still),
    Part(3, DRUM, [0.5, 3.4, -0.55], [0.6, 0.45, 0.6], WALL, Puff),
    Part(3, DRUM, [1.15, 0.0, 0.5], [0.7, 1.0, 0.7], STEEL, Still),
];

/// `grown` is its rank, and passes through the fractions as it is raised.
pub fn model(building: Building, grown: f32, time: f32) -> Geometry {
    let mut model = Geometry::default();
    model.shape(&solid::prism(8, 0.94), Vec3::ZERO, vec3(3.0, 0.08, 3.0), STEEL);
    let parts = [ARMOURY, WORKSHOP, INFIRMARY, FOUNDRY][building as usize];
    for &Part(rank, (sides, taper), at, size, color, motion) in parts {
        let share = smooth(grown + 1.0 - f32::from(rank));
        let (mut at, mut size) = (Vec3::from(at), Vec3::from(size) * share);
        let (mut yaw, mut turn) = (0.0, Quat::IDENTITY);
        match motion {
            Still => {}
            Sway => yaw = 0.9 * (0.6 * time + 0.7 + 3.0 * building as u8 as f32).sin(),
            Spin => yaw = 1.2 * time,
            Wheel => turn = Quat::from_rotation_z(2.0 * time) * Quat::from_rotation_x(FRAC_PI_2),
            Hammer => at.y += 0.55 * (2.4 * time).sin().abs(),
            Puff => {
                let age = (0.45 * time + at.y).fract();
                (at, size) = (at + vec3(0.4 * age, 1.0, 0.0) * age, size * 4.0 * age * (1.0 - age));
            }
        }
        if share > 0.0 {
            let place = Affine3A::from_scale_rotation_translation(size, turn, at);
            // A part is paler while it grows.
            let color = color.shade(2.0 - share);
            model.solid(&solid::prism(sides, taper), Affine3A::from_rotation_y(yaw) * place, color);
        }
    }
    model
}
