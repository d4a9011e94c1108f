//! The lamplit room. In reality it is a play mat on a tiled floor, under a mural of a sunset; in
//! neon the same colours come out as a grid that runs to a horizon.

use super::palette::{CEILING, FLOOR, MAT, VIOLET};
use crate::games::neon::level::Ground;
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Gfx, Material, Tint, Vertex, WHITE, hex};
use crate::kit::sim::{Grid, Rng};
use glam::{Affine3A, IVec2, Mat4, Quat, Vec2, Vec3, ivec2, vec2, vec3};
use std::f32::consts::{FRAC_PI_2, TAU};

const CHEQUER: Material = Material::new("chequer");
/// The mat is a thick one, so that the void is a drop.
const MAT_THICKNESS: f32 = 0.55;
const PIPING: f32 = 0.09;
/// The wall's radius, and where the lamp stands, in the room's own units.
const RADIUS: f32 = 13.0;
const LAMP: Vec2 = Vec2::new(9.2, -7.0);
const WALL_PANELS: i32 = 48;

/// None of it is lit as it is drawn.
pub struct Room {
    mat: Geometry,
    floor: Geometry,
    /// The mat's edges, the wall and the furniture.
    rest: Geometry,
}

impl Room {
    pub fn new(ground: &Grid<Ground>) -> Self {
        let size = ground.size().as_vec2();
        let unit = (size.length() / 2.0 + 4.0) / RADIUS;
        let place = Affine3A::from_translation(lift(size / 2.0, -MAT_THICKNESS))
            * Affine3A::from_scale(Vec3::splat(unit));
        let mut room = Self { mat: mat(ground), floor: Geometry::default(), rest: edges(ground) };
        let mut rest = furniture();
        wall(&mut rest);
        room.rest.place(&rest, place, |_| {});
        room.floor.place(&floor(), place, |_| {});
        room
    }

    /// The nearest first, so that the floor is not filled where it is hidden.
    pub fn draw(&self, gfx: &mut Gfx, camera: Mat4) {
        let chequer = |gfx: &mut Gfx, geometry: &Geometry, tones: [Color; 2], side: f32| {
            let (tones, sharpness) =
                (tones.map(<[f32; 4]>::from), gfx.size().y as f32 * side * 2.6);
            let uniforms: [(_, &[f32]); 3] = [
                ("camera", camera.as_ref()),
                ("tones", tones.as_flattened()),
                ("sharpness", &[sharpness]),
            ];
            gfx.stream(CHEQUER, &geometry.in_view(camera), &uniforms, &[]);
        };
        chequer(gfx, &self.mat, MAT, 1.0);
        gfx.paint(Material::FLAT, &self.rest.in_view(camera), camera);
        chequer(gfx, &self.floor, FLOOR, 1.5);
    }
}

fn is_mat(ground: &Grid<Ground>, cell: IVec2) -> bool {
    ground.get(cell).is_some_and(|ground| *ground != Ground::Void)
}

/// The first and last cell of each unbroken run, `along` the map, of the cells that are `wanted`.
fn runs(ground: &Grid<Ground>, along: IVec2, wanted: impl Fn(IVec2) -> bool) -> Vec<[IVec2; 2]> {
    let firsts = ground.positions().filter(|&cell| wanted(cell) && !wanted(cell - along));
    let run = |first| (0..).map(move |i| first + along * i).take_while(|&cell| wanted(cell));
    firsts.map(|first| [first, run(first).last().unwrap_or(first)]).collect()
}

fn mat(ground: &Grid<Ground>) -> Geometry {
    let mut mat = Geometry::default();
    for [first, last] in runs(ground, IVec2::X, |cell| is_mat(ground, cell)) {
        // They overlap by a hair, since the corners of one row meet the side of the next.
        let corners = plane::rectangle(first.as_vec2() - 0.004, last.as_vec2() + 1.004);
        mat.fan(corners.map(|at| Vertex { uv: at, ..Vertex::new(lift(at, 0.0), WHITE) }));
    }
    mat
}

fn edges(ground: &Grid<Ground>) -> Geometry {
    let mut edges = Geometry::default();
    for out in [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y] {
        let is_edge = |cell| is_mat(ground, cell) && !is_mat(ground, cell + out);
        let (along, outward) = (out.perp().as_vec2(), out.as_vec2());
        for [first, last] in runs(ground, out.perp(), is_edge) {
            let [a, b] = [(first, -0.5), (last, 0.5)]
                .map(|(cell, end)| cell.as_vec2() + 0.5 + along * end + outward / 2.0);
            let inset = outward * PIPING;
            edges.face(&[a - inset, b - inset, b, a].map(|at| lift(at, 0.012)), VIOLET.shade(0.85));
            let side = [(a, 0.012), (b, 0.012), (b, -MAT_THICKNESS), (a, -MAT_THICKNESS)];
            edges
                .face(&side.map(|(at, y)| lift(at, y)), hex(0x3a2a68).shade(0.9 + 0.2 * outward.x));
        }
    }
    edges
}

fn floor() -> Geometry {
    const TILE: f32 = 1.75;
    const PATCH: f32 = 6.0;
    // A pool of lamplight. It changes too slowly to show in neon.
    let light = |at: Vec2| {
        hex(0x403c64).lerp(hex(0xfff0d0), 1.0 / (1.0 + at.distance_squared(LAMP) / 170.0))
    };
    let mut floor = Geometry::default();
    for patch in Grid::filled(ivec2(8, 8), ()).positions() {
        let corner = (patch.as_vec2() - 4.0) * PATCH;
        let vertex = |at: Vec2| Vertex { uv: at / TILE, ..Vertex::new(lift(at, 0.0), light(at)) };
        floor.fan(plane::rectangle(corner, corner + PATCH).map(vertex));
    }
    floor
}

/// The lamp, and the toys that are not in the game, with their shading painted on.
fn furniture() -> Geometry {
    let mut things = Geometry::default();
    let foot = [vec2(1.3, 0.0), vec2(1.2, 0.15), vec2(0.3, 0.35), vec2(0.25, 1.3)];
    things.shape(&solid::lathe(8, &foot), lift(LAMP, 0.0), Vec3::ONE, hex(0x3fa0a8));
    for (at, turn, color) in [
        (vec3(-8.6, 0.0, -7.6), 0.3, 0x88a868),
        (vec3(-9.8, 0.0, -6.6), 0.9, 0x8a68d8),
        (vec3(-9.15, 1.0, -7.15), 0.55, 0xe078b0),
        (vec3(9.5, 0.0, 7.4), 0.4, 0x58b868),
        (vec3(-9.0, 0.0, 7.9), 1.1, 0x8a68d8),
    ] {
        let place = Affine3A::from_rotation_translation(Quat::from_rotation_y(turn), at);
        things.solid(&solid::prism(4, 1.0), place, hex(color));
    }
    let crayon = solid::lathe(6, &[vec2(0.3, 0.0), vec2(0.3, 1.9), vec2(0.0, 2.4)]);
    for (at, turn, color) in [(vec2(11.2, -3.4), 1.8, 0x58b868), (vec2(-4.2, -10.2), 5.9, 0xe078b0)]
    {
        let lying = Quat::from_rotation_y(turn) * Quat::from_rotation_z(FRAC_PI_2);
        things.solid(
            &crayon,
            Affine3A::from_rotation_translation(lying, lift(at, 0.15)),
            hex(color),
        );
    }
    for vertex in &mut things.vertices {
        let light = 0.62 + 0.3 * vertex.normal.dot(super::LAMP);
        vertex.color = Color::from_bytes(vertex.color).shade(light).bytes();
    }
    let first = things.vertices.len();
    things.shape(&solid::prism(10, 0.55), lift(LAMP, 1.2), vec3(2.3, 1.35, 2.3), WHITE);
    for vertex in &mut things.vertices[first..] {
        vertex.color = hex(0xffd8a8).lerp(hex(0xe89878), (vertex.position.y - 1.2) / 1.35).bytes();
    }
    things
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
    for i in [0, 1, 23, 24, 25, 47] {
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
