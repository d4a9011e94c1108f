//! Each world's sky, and three ranges of scenery that fade into it.

use super::sheets::{Sheet, Sheets, scatter, wave};
use super::{landmarks, palette};
use crate::games::beams::level::Tile;
use crate::games::beams::sim::{Puzzle, World};
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use crate::kit::ui::Rect;
use glam::{Vec2, vec2};

const RANGES: [Sheet; 3] = [Sheet::Far, Sheet::Middle, Sheet::Near];

/// The height that the scenery stands at.
pub fn horizon(puzzle: &Puzzle) -> f32 {
    (puzzle.tiles.size().y as f32 * 0.72).round()
}

pub fn paint(sheets: &mut Sheets, puzzle: &Puzzle, world: World) {
    let (palette, area, horizon) = (palette::of(world), sheets.area, horizon(puzzle));
    let [top, low] = palette.sky;
    let bands = [
        (area.y.min(0.0), top),
        (0.0, top),
        (horizon * 0.7, low),
        (area.bottom().max(horizon), low),
    ];
    for pair in bands.windows(2) {
        let band = Rect { y: pair[0].0, h: pair[1].0 - pair[0].0, ..area };
        sheets.on(Sheet::Sky).gradient(band, pair[0].1, pair[1].1);
    }

    // Each map has a stretch of country to itself.
    let seed = puzzle.tiles.find(Tile::Rock).len() as i32;
    let (width, side) = (puzzle.tiles.size().x as f32, if seed % 2 == 0 { 0.25 } else { -0.25 });
    let (orb, sky) =
        (vec2(width * (0.5 + side), horizon - 5.0 - 2.0 * scatter(seed, 1)), sheets.on(Sheet::Sky));
    match world {
        World::Water => shoal(sky, orb, palette.scenery[0].lerp(top, 0.5), seed),
        World::Lava => sky.disc(orb, 2.1, hex(0xffb040).fade(0.6)),
        World::Winter => {
            (0..6).for_each(|i| cloud(sky, vec2(width * scatter(seed, i), 1.0 + i as f32 * 1.1)))
        }
    }
    if let Some(landmark) = puzzle.landmark {
        let foot = vec2(width * (0.5 - side * (0.6 + 0.6 * scatter(seed, 2))), horizon);
        landmarks::paint(
            sheets.on(Sheet::Middle),
            landmark,
            foot,
            palette.scenery[0].lerp(palette.scenery[1], 0.6),
            low,
        );
    }

    for (range, sheet) in RANGES.into_iter().enumerate() {
        let (color, nearness) = (palette.scenery[range], range as f32);
        let ridge = |x: f32| horizon - relief(world, range, x + seed as f32 * 7.3);
        let columns = (area.x * 2.0).floor() as i32..=(area.right() * 2.0).ceil() as i32;
        let crest: Vec<Vec2> = columns.map(|i| i as f32 / 2.0).map(|x| vec2(x, ridge(x))).collect();
        // Mist gathers at the foot of each range.
        let mist = |at: Vec2| {
            color.lerp(low, ((at.y - horizon + 6.0 - 2.0 * nearness) / 16.0).clamp(0.0, 0.3))
        };
        for pair in crest.windows(2) {
            let [a, b] = [pair[0], pair[1]].map(|at| vec2(at.x, horizon + 1.0));

            sheets.on(sheet).shaded([pair[0], pair[1], b, a].map(|at| (at, mist(at))));
        }
        let (below, foot) = (Rect { y: horizon + 1.0, ..area }, mist(vec2(0.0, horizon + 1.0)));
        sheets.on(sheet).gradient(below, foot, foot);
        let paint = sheets.on(sheet);
        paint.line(&crest, paint.pixel * 1.2, color);

        for slot in (area.x / 1.6).floor() as i32..=(area.right() / 1.6).ceil() as i32 {
            let chance = |salt: i32| {
                scatter(slot + seed * 97, salt + 10 * range as i32 + 100 * world as i32)
            };
            let x = (slot as f32 + chance(0)) * 1.6;
            let (foot, size) =
                (vec2(x, ridge(x) + 0.3), (0.55 + chance(1)) * (0.7 + 0.4 * nearness));
            let color = mist(foot);
            match world {
                World::Water if chance(2) < 0.22 => coral(paint, foot, size, color, slot),
                World::Lava if chance(2) < 0.5 => spire(paint, foot, size * 3.2, color),
                World::Winter if range > 0 && chance(2) < 0.7 => {
                    pine(paint, foot, size * 2.1, color)
                }
                _ => {}
            }
        }
        if world == World::Winter && range == 0 {
            snowcaps(paint, &crest, horizon - 5.2);
        }
    }
}

/// The height of a range above the horizon.
fn relief(world: World, range: usize, x: f32) -> f32 {
    let x = x + 37.0 * range as f32;
    let zigzag = |period: f32| ((x / period).rem_euclid(1.0) * 2.0 - 1.0).abs();
    let shape = match (world, range) {
        (World::Winter, 0) => zigzag(9.0) * 2.6 + zigzag(4.0) * 0.8 - 1.6 + wave(x * 0.1),
        (World::Lava, _) => zigzag(5.0) + zigzag(2.0) * 0.4 - 1.0 + wave(x * 0.2),
        _ => wave(x * 0.23) * 1.3,
    };
    [4.8, 2.7, 1.1][range] + shape * [1.0, 0.8, 0.5][range]
}

fn shoal(paint: &mut Painter, centre: Vec2, color: Color, seed: i32) {
    for fish in 0..16 {
        let at = centre
            + (vec2(scatter(seed, fish + 40), scatter(seed, fish + 60)) - 0.5) * vec2(6.0, 2.2);
        paint.ellipse(at, vec2(0.24, 0.09), color);
        paint.polygon(
            &[vec2(-0.15, 0.0), vec2(-0.4, -0.11), vec2(-0.4, 0.11)].map(|by| at + by),
            color,
        );
    }
}

fn cloud(paint: &mut Painter, centre: Vec2) {
    for (x, y, length) in [(0.0, 0.0, 4.2), (1.0, -0.4, 2.2)] {
        paint.rounded(Rect::new(centre.x + x - 2.0, centre.y + y, length, 0.6), 0.3, hex(0xe9f2fd));
    }
}

/// A fan of blunt fingers.
fn coral(paint: &mut Painter, foot: Vec2, size: f32, color: Color, seed: i32) {
    for finger in -2..=2 {
        let way = Vec2::from_angle(finger as f32 * 0.42 - 1.57);
        let (length, width) =
            (size * (0.8 + 0.7 * scatter(seed, finger + 9)), way.perp() * size * 0.13);
        let tip = foot + way * length;
        paint.polygon(
            &[
                foot,
                tip - width,
                tip - width * 0.55 + way * size * 0.13,
                tip + width * 0.55 + way * size * 0.13,
                tip + width,
            ],
            color,
        );
    }
}

fn spire(paint: &mut Painter, foot: Vec2, height: f32, color: Color) {
    let outline =
        [[-0.17, 0.1], [-0.1, -0.55], [-0.04, -1.0], [0.04, -0.88], [0.1, -0.4], [0.18, 0.1]];
    paint.polygon(&outline.map(|at| foot + Vec2::from(at) * height), color);
}

fn pine(paint: &mut Painter, foot: Vec2, height: f32, color: Color) {
    for (base, top, half) in [(0.0, 0.55, 0.27), (0.3, 0.8, 0.21), (0.58, 1.0, 0.14)] {
        paint.polygon(
            &[vec2(-half, -base), vec2(0.0, -top), vec2(half, -base)].map(|at| foot + at * height),
            color,
        );
    }
}

fn snowcaps(paint: &mut Painter, crest: &[Vec2], snowline: f32) {
    let hem = |at: Vec2| vec2(at.x, (snowline + 0.35 * wave(at.x * 3.0)).max(at.y));
    for pair in crest.windows(2) {
        paint.shaded(
            [pair[0], pair[1], hem(pair[1]), hem(pair[0])].map(|at| (at, WHITE.fade(0.85))),
        );
    }
}
