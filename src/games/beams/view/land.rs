//! Paints the ground as one world shows it: rock, and the reef, basalt and drift that come and go.

use super::contour::Contour;
use super::noise::wobble;
use super::palette::{self, Palette};
use super::shapes::{fringe_on_left, smooth_edge};
use super::sheets::{Sheet, Sheets};
use super::{pools, props, ripples};
use crate::games::beams::level::{Tile, World};
use crate::kit::geometry::smooth;
use crate::kit::gfx::{Color, Painter, Tint};
use crate::kit::sim::Grid;
use crate::kit::ui::{Rect, grow};
use glam::{IVec2, Vec2, vec2};

/// These are the thicknesses of the crusts, in cells.
const ROCK_CRUST: f32 = 0.13;
const SNOW_CRUST: f32 = 0.26;
const OWN_GROUND_CRUST: f32 = 0.2;
/// Ground that is solid only in another world is this opaque.
const OTHER_GROUND_OPACITY: f32 = 0.34;

pub fn paint(sheets: &mut Sheets, tiles: &Grid<Tile>, world: World) {
    paint_rock(sheets, tiles, world);
    for owner in World::ALL {
        paint_ground_of(owner, sheets, tiles, world);
    }
    for cell in tiles.positions() {
        decorate_cell(sheets, tiles, cell, world);
    }
}

/// Returns the tile that is solid in this world and no other.
fn own_tile(world: World) -> Tile {
    match world {
        World::Water => Tile::Reef,
        World::Lava => Tile::Basalt,
        World::Winter => Tile::Drift,
    }
}

/// Rock at the map's edge runs on beyond it, to fill a window of any shape.
fn is_rock(tiles: &Grid<Tile>, cell: IVec2) -> bool {
    let nearest_on_map = cell.clamp(IVec2::ZERO, tiles.size() - 1);
    tiles[nearest_on_map] == Tile::Rock
}

/// Rock is darker the lower it is on the map.
fn rock_color(tiles: &Grid<Tile>, point: Vec2, palette: &Palette) -> Color {
    let depth = (point.y / tiles.size().y as f32).clamp(0.0, 1.0);
    palette.rock.shade(1.5 - 0.75 * depth)
}

fn paint_rock(sheets: &mut Sheets, tiles: &Grid<Tile>, world: World) {
    let palette = palette::of(world);
    let area = sheets.area;
    let paint = sheets.on(Sheet::Rock);

    let contour = Contour::trace(area, |cell| is_rock(tiles, cell));
    contour.fill(paint, |point| rock_color(tiles, point, palette));

    for outline in &contour.outlines {
        let rim = measure_rim(outline, area, |point| rock_crust_at(tiles, point, world));
        paint_sides(paint, &rim, palette.rock.lerp(palette.rock_crust, 0.22));
        paint_crust(paint, &rim, palette.rock_crust);
    }
}

/// Returns the thickness of the rock's crust at a point of its outline.
fn rock_crust_at(tiles: &Grid<Tile>, point: Vec2, world: World) -> f32 {
    let cell_above = (point - vec2(0.0, 0.4)).floor().as_ivec2();
    match tiles.get(cell_above) {
        Some(Tile::Pool | Tile::Thorns) => 0.0,
        _ if world == World::Winter => SNOW_CRUST,
        _ => ROCK_CRUST,
    }
}

/// Paints the ground that is solid only in `owner`. The other worlds show a faint fill in its
/// colour and a dashed outline, so that the player can see where a beam is needed.
fn paint_ground_of(owner: World, sheets: &mut Sheets, tiles: &Grid<Tile>, world: World) {
    let tile = own_tile(owner);
    if tiles.find(tile).is_empty() {
        return;
    }
    let colors = palette::of(owner);
    let area = sheets.area;
    let paint = sheets.on(Sheet::OwnGround);
    let contour = Contour::trace(area, |cell| tiles.get(cell) == Some(&tile));

    if owner == world {
        contour.fill(paint, |_| colors.own_ground);
        for outline in &contour.outlines {
            let rim = measure_rim(outline, area, |_| OWN_GROUND_CRUST);
            paint_sides(paint, &rim, colors.own_ground.shade(0.8));
            paint_crust(paint, &rim, colors.own_crust);
        }
    } else {
        contour.fill(paint, |_| colors.signature.fade(OTHER_GROUND_OPACITY));
        let dash_color = colors.own_crust.lerp(palette::of(world).faint, 0.6).fade(0.85);
        for outline in &contour.outlines {
            for dash in outline.chunks_exact(2) {
                paint.line(dash, 0.06, dash_color);
            }
        }
    }
}

/// This is a point of the ground's outline, with what is needed to paint the crust there.
#[derive(Clone, Copy)]
struct RimPoint {
    top: Vec2,
    /// The crust hangs down to here.
    bottom: Vec2,
    /// This is 1 where the ground faces up, and fades to 0 on its sides and where it is bare.
    crust_share: f32,
    /// Points that are out of view are not worth their triangles.
    in_view: bool,
}

/// Measures the crust all round an outline. The first point is repeated at the end, to close it.
fn measure_rim(outline: &[Vec2], area: Rect, thickness_at: impl Fn(Vec2) -> f32) -> Vec<RimPoint> {
    let view = grow(area, 0.5);
    let count = outline.len();

    let mut rim = Vec::new();
    for (index, &top) in outline.iter().enumerate() {
        // An outline runs to the right wherever the ground faces up.
        let previous = outline[(index + count - 1) % count];
        let next = outline[(index + 1) % count];
        let rightward = (next - previous).normalize_or_zero().x;

        let thickness = thickness_at(top);
        let crust_share = if thickness > 0.0 { smooth(rightward * 1.6 - 0.3) } else { 0.0 };
        let unevenness = 1.0 + 0.45 * wobble(top.x * 2.1);
        let bottom = top + vec2(0.0, crust_share * thickness * unevenness);
        rim.push(RimPoint { top, bottom, crust_share, in_view: view.contains(top) });
    }
    rim.push(rim[0]);
    rim
}

/// Smooths the stretches of an outline that the crust does not wholly cover.
fn paint_sides(paint: &mut Painter, rim: &[RimPoint], color: Color) {
    for stretch in rim.split(|point| !point.in_view || point.crust_share == 1.0) {
        let points: Vec<Vec2> = stretch.iter().map(|point| point.top).collect();
        smooth_edge(paint, &points, color);
    }
}

/// Paints a thick, bright layer along the stretches of an outline that face up.
fn paint_crust(paint: &mut Painter, rim: &[RimPoint], color: Color) {
    for stretch in rim.split(|point| !point.in_view || point.crust_share == 0.0) {
        if stretch.len() < 2 {
            continue;
        }
        for pair in stretch.windows(2) {
            let corners = [pair[0].top, pair[1].top, pair[1].bottom, pair[0].bottom];
            paint.shaded(corners.map(|corner| (corner, color)));
        }

        let tops: Vec<Vec2> = stretch.iter().map(|point| point.top).collect();
        let bottoms: Vec<Vec2> = stretch.iter().rev().map(|point| point.bottom).collect();
        fringe_on_left(paint, &tops, color);
        fringe_on_left(paint, &bottoms, color);
    }
}

/// Paints whatever belongs to one cell alone, and is not part of a contour.
fn decorate_cell(sheets: &mut Sheets, tiles: &Grid<Tile>, cell: IVec2, world: World) {
    let palette = palette::of(world);
    let above = cell - IVec2::Y;
    let below = cell + IVec2::Y;

    if pools::fills(tiles, cell) {
        pools::paint(sheets.on(Sheet::Pools), tiles, cell, world);
    }
    match tiles[cell] {
        Tile::Rock if is_rock(tiles, above) => {
            let color = rock_color(tiles, cell.as_vec2(), palette).lerp(palette.rock_crust, 0.07);
            props::pebble(sheets.on(Sheet::Rock), cell, color);
        }
        Tile::Rock if tiles.get(above) == Some(&Tile::Air) => {
            props::tuft(sheets.on(Sheet::OwnGround), cell, world);
        }
        Tile::Reef if world == World::Water => {
            props::polyps(sheets.on(Sheet::OwnGround), cell, palette.own_ground);
        }
        tile if tile == own_tile(world) => {
            let color = palette.own_ground.lerp(palette.own_crust, 0.35);
            props::pebble(sheets.on(Sheet::OwnGround), cell, color);
        }
        Tile::Thorns => {
            props::thorns(sheets.on(Sheet::Pools), cell, world);
            if !is_rock(tiles, below) {
                props::bough(sheets.on(Sheet::Pools), cell, palette.rock);
            }
        }
        Tile::Vent if world != World::Lava => {
            ripples::paint_vent_sign(sheets.on(Sheet::Pools), cell, world)
        }
        Tile::Exit => props::house(sheets.on(Sheet::Houses), cell, palette),
        _ => {}
    }
}
