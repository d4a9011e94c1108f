//! The tiles, as one world shows them.

use super::contour::Shape;
use super::palette::{self, Palette};
use super::sheets::{Sheet, Sheets, scatter, wave};
use crate::games::beams::level::Tile;
use crate::games::beams::sim::World;
use crate::kit::geometry::{plane, smooth};
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use crate::kit::sim::Grid;
use crate::kit::ui::{Rect, grow};
use glam::{IVec2, Vec2, vec2};

/// The tile that is solid in each world alone.
const OWN_TILES: [Tile; 3] = [Tile::Reef, Tile::Basalt, Tile::Drift];

pub fn paint(sheets: &mut Sheets, tiles: &Grid<Tile>, world: World) {
    let (palette, area) = (palette::of(world), sheets.area);
    // Rock at the map's edge runs on beyond it, to fill a window of any shape.
    let rock = |cell: IVec2| tiles[cell.clamp(IVec2::ZERO, tiles.size() - 1)] == Tile::Rock;
    let shape = Shape::trace(area, rock);
    let height = tiles.size().y as f32;
    let shade = |at: Vec2| palette.rock.shade(1.5 - 0.75 * (at.y / height).clamp(0.0, 1.0));
    shape.fill(sheets.on(Sheet::Rock), shade);
    // A pool's bed has no crust.
    let thickness = |at: Vec2| match tiles.get((at - vec2(0.0, 0.4)).floor().as_ivec2()) {
        Some(Tile::Pool | Tile::Thorns) => 0.0,
        _ if world == World::Winter => 0.26,
        _ => 0.13,
    };
    crust(
        sheets.on(Sheet::Rock),
        &shape,
        palette.rock.lerp(palette.crust, 0.22),
        palette.crust,
        thickness,
    );

    for (owner, own) in
        World::ALL.into_iter().zip(OWN_TILES).filter(|(_, own)| !tiles.find(*own).is_empty())
    {
        let shape = Shape::trace(area, |cell| tiles.get(cell) == Some(&own));
        if owner == world {
            shape.fill(sheets.on(Sheet::Shifting), |_| palette.own[0]);
            crust(
                sheets.on(Sheet::Shifting),
                &shape,
                palette.own[0].shade(0.8),
                palette.own[1],
                |_| 0.2,
            );
        } else {
            let color = palette::of(owner).own[1].lerp(palette.faint, 0.6).fade(0.85);
            shape.fill(sheets.on(Sheet::Shifting), |_| palette::of(owner).own[0].fade(0.16));
            for dash in shape.outlines.iter().flat_map(|outline| outline.chunks_exact(2)) {
                sheets.on(Sheet::Shifting).line(dash, 0.06, color);
            }
        }
    }

    for (cell, &tile) in tiles.iter() {
        let (corner, seed) = (cell.as_vec2(), cell.x * 131 + cell.y);
        match tile {
            Tile::Rock if rock(cell - IVec2::Y) => pebbles(
                sheets.on(Sheet::Rock),
                corner,
                seed,
                shade(corner).lerp(palette.crust, 0.07),
            ),
            Tile::Rock if tiles.get(cell - IVec2::Y) == Some(&Tile::Air) => {
                tuft(sheets.on(Sheet::Shifting), corner, seed, world)
            }
            Tile::Pool => pool(sheets, tiles, cell, world),
            Tile::Thorns => {
                if is_flooded(tiles, cell) {
                    pool(sheets, tiles, cell, world);
                }
                thorns(sheets.on(Sheet::Pools), corner, seed, world);
                if !rock(cell + IVec2::Y) {
                    // With no ground to grow from, they grow from a bough.
                    let bough =
                        [vec2(-0.05, 1.03), vec2(0.5, 1.1), vec2(1.05, 1.03)].map(|at| corner + at);
                    sheets.on(Sheet::Pools).line(&bough, 0.22, palette.rock);
                }
            }
            Tile::Reef if world == World::Water => {
                polyps(sheets.on(Sheet::Shifting), corner, seed, palette)
            }
            own if own == OWN_TILES[world as usize] => pebbles(
                sheets.on(Sheet::Shifting),
                corner,
                seed,
                palette.own[0].lerp(palette.own[1], 0.35),
            ),
            Tile::Exit => {
                if is_flooded(tiles, cell) {
                    pool(sheets, tiles, cell, world);
                }
                door(sheets.on(Sheet::Creatures), corner + vec2(0.5, 1.0), palette);
            }
            _ => {}
        }
    }
}

/// A smooth edge all round, and a thick bright layer wherever the shape faces up.
fn crust(
    paint: &mut Painter,
    shape: &Shape,
    edge: Color,
    top: Color,
    thickness: impl Fn(Vec2) -> f32,
) {
    let view = grow(shape.area, 0.5);
    for outline in &shape.outlines {
        let count = outline.len();
        let upness = |i: usize| {
            smooth(
                (outline[(i + 1) % count] - outline[(i + count - 1) % count]).normalize_or_zero().x
                    * 1.6
                    - 0.3,
            ) * f32::from(thickness(outline[i]) > 0.0)
        };
        let lip = |i: usize| {
            outline[i % count]
                + Vec2::Y
                    * upness(i % count)
                    * thickness(outline[i % count])
                    * (1.0 + 0.45 * wave(outline[i % count].x * 2.1))
        };
        let indices: Vec<usize> = (0..=count).collect();
        // Edges out of view are not worth their triangles.
        for side in
            indices.split(|&i| !view.contains(outline[i % count]) || upness(i % count) == 1.0)
        {
            paint.line(
                &side.iter().map(|i| outline[i % count]).collect::<Vec<_>>(),
                paint.pixel * 1.2,
                edge,
            );
        }
        for stretch in indices
            .split(|&i| upness(i % count) == 0.0 || !view.contains(outline[i % count]))
            .filter(|stretch| stretch.len() > 1)
        {
            let upper: Vec<Vec2> = stretch.iter().map(|i| outline[i % count]).collect();
            let lower: Vec<Vec2> = stretch.iter().map(|&i| lip(i)).collect();
            for (a, b) in upper.windows(2).zip(lower.windows(2)) {
                paint.shaded([a[0], a[1], b[1], b[0]].map(|at| (at, top)));
            }
            paint.line(&upper, paint.pixel * 1.2, top);
            paint.line(&lower, paint.pixel * 1.2, top);
        }
    }
}

fn pebbles(paint: &mut Painter, corner: Vec2, seed: i32, color: Color) {
    if scatter(seed, 1) < 0.4 {
        let centre = corner + vec2(0.35, 0.45) + vec2(scatter(seed, 2), scatter(seed, 3)) * 0.3;
        let radii = vec2(1.0, 0.55) * (0.12 + 0.16 * scatter(seed, 4));
        let rim: Vec<Vec2> =
            plane::circle(6, scatter(seed, 5)).map(|at| centre + at * radii).collect();
        paint.polygon(&rim, color);
    }
}

/// Pores, and fronds that hang below, which make a slab read as coral.
fn polyps(paint: &mut Painter, corner: Vec2, seed: i32, palette: &Palette) {
    for i in 0..3 {
        let x = 0.2 + 0.3 * i as f32;
        paint.disc(
            corner + vec2(x, 0.45 + 0.3 * scatter(seed, i)),
            0.05 + 0.05 * scatter(seed, i + 3),
            palette.own[0].shade(0.72),
        );
        paint.ellipse(
            corner + vec2(x, 0.95),
            vec2(0.1, 0.08 + 0.16 * scatter(seed, i + 6)),
            palette.own[0],
        );
    }
}

/// Sea grass, cinders or dry stalks, on top of the ground.
fn tuft(paint: &mut Painter, corner: Vec2, seed: i32, world: World) {
    let color = [hex(0xff8fa3), hex(0x170608), hex(0x6b7fa6)][world as usize];
    let root = corner + vec2(0.3 + 0.4 * scatter(seed, 7), 0.05);
    for blade in (-1..=1).filter(|_| scatter(seed, 6 + world as i32) < 0.4) {
        let tip = root + vec2(blade as f32 * 0.17, -0.22 - 0.22 * scatter(seed, blade + 20));
        paint.polygon(&[root - vec2(0.05, 0.0), tip, root + vec2(0.05, 0.0)], color);
    }
}

fn is_flooded(tiles: &Grid<Tile>, cell: IVec2) -> bool {
    tiles.get(cell - IVec2::Y) == Some(&Tile::Pool)
}

fn pool(sheets: &mut Sheets, tiles: &Grid<Tile>, cell: IVec2, world: World) {
    let [surface, deep] = palette::of(world).pool;
    // Water under an overhang is as deep as the open water beside it.
    let beside = |way: IVec2| {
        (0..8)
            .map(move |far| cell + way * far)
            .take_while(|&at| at == cell || tiles.get(at) == Some(&Tile::Pool))
    };
    let under = |at: IVec2| (0..3).take_while(|&up| is_flooded(tiles, at - IVec2::Y * up)).count();
    let depth = beside(IVec2::X).chain(beside(-IVec2::X)).map(under).max().unwrap_or(0) as f32;
    // Thorns under lava are safe, so there the glow dies away.
    let floor =
        if world == World::Lava && tiles[cell] == Tile::Thorns { hex(0x4a0f0c) } else { deep };
    let color = |depth: f32, deep: Color| surface.lerp(deep, (depth / 2.4).min(1.0));
    // It runs on behind rock, to fill the rock's rounded corners.
    let behind = |way: IVec2| 0.35 * f32::from(tiles.get(cell + way) == Some(&Tile::Rock));
    let (left, corner) = (behind(-IVec2::X), cell.as_vec2());
    let area =
        Rect::new(corner.x - left, corner.y, 1.0 + left + behind(IVec2::X), 1.0 + behind(IVec2::Y));
    sheets.on(Sheet::Pools).gradient(area, color(depth, floor), color(depth + 1.0, floor));

    if world == World::Winter {
        let (paint, seed) = (sheets.on(Sheet::Pools), cell.x * 131 + cell.y);
        let glint = corner + vec2(0.15 + 0.3 * scatter(seed, 1), 0.85);
        paint.line(
            &[glint, glint + vec2(0.45, -0.55) * (0.4 + 0.6 * scatter(seed, 2))],
            0.05,
            WHITE.fade(0.55),
        );
        if depth == 0.0 {
            paint.gradient(Rect { h: 0.07, ..area }, hex(0x3a6fa8), hex(0x3a6fa8));
            paint.gradient(Rect { y: area.y + 0.07, h: 0.2, ..area }, WHITE, WHITE.fade(0.0));
        }
    }
}

fn thorns(paint: &mut Painter, corner: Vec2, seed: i32, world: World) {
    let [stem, point] =
        [[hex(0x1c0f33), hex(0xff5d8f)], [hex(0x170608); 2], [hex(0x232c47), hex(0xd6336c)]]
            [world as usize];
    // In lava only stumps are left.
    let height = if world == World::Lava { 0.2 } else { 1.0 };
    for spike in 0..3 {
        let root = corner + vec2(0.17 + spike as f32 / 3.0, 1.08);
        let tip = root
            + vec2(scatter(seed, spike) * 0.3 - 0.15, -0.75 - 0.3 * scatter(seed, spike + 3))
                * height;
        let [left, right] = [-0.19, 0.19].map(|x| root + vec2(x, 0.0));
        paint.polygon(&[left, tip, right], stem);
        paint.polygon(&[left.lerp(tip, 0.62), tip, right.lerp(tip, 0.62)], point);
    }
}

/// A little house with a lit doorway, standing at `foot`.
fn door(paint: &mut Painter, foot: Vec2, palette: &Palette) {
    let at = |x: f32, y: f32| foot + vec2(x, -y);
    paint.glow(at(0.0, 0.6), 2.0, palette::HOME.fade(0.4));
    paint.polygon(&[at(0.3, 1.2), at(0.3, 1.95), at(0.52, 1.95), at(0.52, 1.2)], palette.rock);
    paint.polygon(
        &[at(-0.66, -0.1), at(-0.7, 1.2), at(0.0, 1.85), at(0.7, 1.2), at(0.66, -0.1)],
        palette.rock,
    );
    paint.line(&[at(-0.88, 1.08), at(0.0, 1.9), at(0.88, 1.08)], 0.15, palette.crust);
    paint.disc(at(0.0, 0.72), 0.36, palette::HOME);
    paint.polygon(&[at(-0.36, 0.0), at(-0.36, 0.72), at(0.36, 0.72), at(0.36, 0.0)], palette::HOME);
    paint.disc(at(0.0, 1.4), 0.1, palette::GOLD);
}
