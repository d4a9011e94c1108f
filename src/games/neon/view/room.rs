//! The lamplit room. In reality it is a play mat on a tiled floor, under a mural of a sunset; in
//! neon the same colours come out as a grid that runs to a horizon.

use super::palette::{CEILING, FLOOR, MAT, VIOLET};
use crate::games::neon::level::Ground;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, hex};
use crate::kit::sim::{Grid, Rng};
use glam::{IVec2, Vec2, Vec3, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

const MAT_THICKNESS: f32 = 0.14;
const PIPING: f32 = 0.12;
/// The wall's radius, in the room's own units.
const RADIUS: f32 = 13.0;
const WALL_PANELS: i32 = 72;

pub fn room(ground: &Grid<Ground>) -> Geometry {
    // The nearest first, so that the floor is not filled where it is hidden.
    let mut room = mat(ground);
    let size = ground.size().as_vec2();
    let mut scaled = Geometry::default();
    wall(&mut scaled);
    floor(&mut scaled);
    let unit = (size.length() / 2.0 + 4.0) / RADIUS;
    room.place(
        &scaled,
        glam::Affine3A::from_translation(lift(size / 2.0, -MAT_THICKNESS))
            * glam::Affine3A::from_scale(Vec3::splat(unit)),
        |_| {},
    );
    room
}

fn mat(ground: &Grid<Ground>) -> Geometry {
    let mut mat = Geometry::default();
    let is_mat = |cell: IVec2| ground.get(cell).is_some_and(|ground| *ground != Ground::Void);
    for cell in ground.positions().filter(|&cell| is_mat(cell)) {
        let corner = cell.as_vec2();
        mat.face(
            &plane::rectangle(corner, corner + 1.0).map(|at| lift(at, 0.0)),
            MAT[(cell.x + cell.y) as usize % 2],
        );
        for out in [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y]
            .into_iter()
            .filter(|&out| !is_mat(cell + out))
        {
            let middle = corner + 0.5 + out.as_vec2() * (0.5 + PIPING / 2.0);
            let size = out.perp().abs().as_vec2() + PIPING;
            mat.block(
                lift(middle, -MAT_THICKNESS),
                lift(size, MAT_THICKNESS + 0.03),
                VIOLET.shade(0.8),
            );
        }
    }
    mat
}

fn floor(room: &mut Geometry) {
    const TILE: f32 = 1.75;
    // A pool of lamplight. It changes too slowly to show in neon.
    let lit = |at: Vec2, color: Color| {
        color.shade(0.3 + 0.85 / (1.0 + at.distance_squared(vec2(-5.0, 2.0)) / 130.0))
    };
    for tile in Grid::filled(IVec2::splat(26), ()).positions() {
        let corner = (tile.as_vec2() - 13.0) * TILE;
        let color = FLOOR[(tile.x + tile.y) as usize % 2];
        room.fan(
            plane::rectangle(corner, corner + TILE)
                .map(|at| Vertex::new(lift(at, 0.0), lit(at, color))),
        );
    }
}

/// Adds a shape painted on the wall. Its x is a length along the wall, from straight ahead.
/// Later `coat`s lie in front of earlier ones.
fn daub(room: &mut Geometry, coat: u8, corners: impl IntoIterator<Item = (Vec2, Color)>) {
    room.fan(corners.into_iter().map(|(at, color)| {
        let around =
            Vec2::from_angle(at.x / RADIUS - FRAC_PI_2) * (RADIUS - 0.06 * f32::from(coat));
        Vertex::new(lift(around, at.y), color)
    }));
}

/// The wall faces inward, so a camera outside it sees through it.
fn wall(room: &mut Geometry) {
    let width = TAU * RADIUS / WALL_PANELS as f32;
    let strip = |room: &mut Geometry,
                 coat,
                 [left, right]: [f32; 2],
                 low: (f32, Color),
                 high: (f32, Color)| {
        daub(
            room,
            coat,
            [(left, low), (right, low), (right, high), (left, high)]
                .map(|(x, (y, color))| (vec2(x, y), color)),
        );
    };
    let mut rng = Rng::new(7);
    let mut peaks: Vec<f32> =
        (0..WALL_PANELS).map(|i| 0.5 + rng.unit() * if i % 2 == 0 { 0.5 } else { 1.5 }).collect();
    // A valley for each sun to set in.
    for i in [0, 1, 35, 36, 37, 71] {
        peaks[i] = 0.45;
    }
    for i in 0..WALL_PANELS as usize {
        let ends = [i, i + 1].map(|i| i as f32 * width);
        let [left, right] = [i, (i + 1) % peaks.len()].map(|i| peaks[i]);
        let slope = if right > left { hex(0x5a3a34) } else { hex(0x3a2418) };
        strip(room, 3, ends, (0.0, hex(0x6a4aa8)), (0.22, hex(0x6a4aa8)));
        let hill =
            [vec2(ends[0], 0.0), vec2(ends[1], 0.0), vec2(ends[1], right), vec2(ends[0], left)];
        daub(room, 2, hill.map(|at| (at, slope)));
        strip(room, 0, ends, (0.0, hex(0xb04aa8)), (3.0, hex(0x41236b)));
        strip(room, 0, ends, (3.0, hex(0x41236b)), (9.0, CEILING));

        let star = vec2(ends[0] + rng.unit() * width, rng.range(2.2, 6.0));
        daub(room, 1, plane::circle(4, 0.0).map(|at| (star + at * 0.05, hex(0x9c9cf0))));
    }
    for x in [0.0, TAU * RADIUS / 2.0] {
        for slice in 0..7 {
            let (low, thickness) = (0.4 + slice as f32 * 0.3, 0.15 + slice as f32 * 0.02);
            let half = |y: f32| (1.75_f32.powi(2) - (y - 0.75).powi(2)).max(0.0).sqrt();
            let corners =
                [(-1.0, low), (1.0, low), (1.0, low + thickness), (-1.0, low + thickness)];
            daub(
                room,
                1,
                corners.map(|(side, y)| {
                    (vec2(x + side * half(y), y), hex(0xff7a3c).lerp(hex(0xffa060), y / 2.5))
                }),
            );
        }
    }
}
