//! What belongs to no world: the blockers, the crystals with their gates, and the lantern.

use super::palette::{self, EMBER, GOLD, INK};
use crate::games::beams::level::{Blocker, BlockerKind, Crystal, World};
use crate::games::beams::sim::Puzzle;
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use crate::kit::ui::Rect;
use glam::{Vec2, vec2};

/// The dark and the light of a wall: one that stands still, and one that moves.
const STONE: [Color; 2] = [hex(0x2b3350), hex(0x5a6890)];
const BRASS: [Color; 2] = [hex(0x8a5a24), hex(0xf0c060)];
/// Shared among all of a level's walls.
const MOST_STONES: usize = 2000;
/// For each world.
pub const CRYSTALS: [Color; 3] = [hex(0x4ff0c8), hex(0xff8a3a), hex(0xc9b4ff)];

/// A dashed line, which shows on a dark world and on a light one.
fn dashes(paint: &mut Painter, [a, b]: Edge, color: Color) {
    let count = (a.distance(b) * 1.6).round().clamp(1.0, 60.0);
    for dash in 0..count as u32 {
        paint.line(&[0.25, 0.75].map(|part| a.lerp(b, (dash as f32 + part) / count)), 0.06, color);
    }
}

pub fn field(paint: &mut Painter, puzzle: &Puzzle) {
    plane::edges(&puzzle.field).for_each(|edge| dashes(paint, edge, hex(0x7d8cb8).fade(0.8)));
}

/// `seconds` is the time since the walkers set off.
pub fn blockers(paint: &mut Painter, puzzle: &Puzzle, lantern: Vec2, seconds: f32) {
    let most_stones = (MOST_STONES
        / puzzle.blockers.iter().map(|blocker| blocker.points.len()).sum::<usize>().max(1))
    .min(80) as f32;
    puzzle.blockers.iter().for_each(|blocker| works(paint, blocker, seconds));
    for kind in [BlockerKind::Ember, BlockerKind::Stone] {
        for blocker in puzzle.blockers.iter().filter(|blocker| blocker.kind == kind) {
            let points: Vec<Vec2> = blocker.points_at(seconds).collect();
            let tones = if blocker.motion.is_some() { BRASS } else { STONE };
            if points.len() > 2 && is_convex(&points) && !plane::contains(&points, lantern) {
                solid(
                    paint,
                    &points,
                    if kind == BlockerKind::Ember { [EMBER, GOLD] } else { tones },
                );
            } else if kind == BlockerKind::Ember {
                plane::edges(&points).for_each(|edge| pane(paint, edge));
            } else {
                plane::edges(&points).for_each(|edge| wall(paint, edge, tones, most_stones));
            }
        }
    }
}

/// The rail that a blocker slides on, or the arm that it turns on.
fn works(paint: &mut Painter, blocker: &Blocker, seconds: f32) {
    let Some(motion) = blocker.motion else { return };
    let [rest, now] =
        [0.0, seconds].map(|at| blocker.points_at(at).sum::<Vec2>() / blocker.points.len() as f32);
    if motion.slide != Vec2::ZERO {
        // Beside a blocker that slides along itself, and at the end of one that leaves the map.
        let rest = blocker
            .points
            .iter()
            .fold(rest, |low, &point| if point.y > low.y + 3.0 { point } else { low });
        let start = rest
            + motion.slide.normalize_or_zero().perp()
                * if blocker.points.len() == 2 { 0.5 } else { 0.0 };
        let ends = [start, start + motion.slide];
        let way = motion.slide.normalize_or_zero() * 0.45;
        paint.line(&ends, 0.16, INK);
        paint.line(&ends, 0.07, BRASS[1]);
        for (end, out) in ends.into_iter().zip([-way, way]) {
            let arrow = [end + out, end + out.perp() * 0.7, end - out.perp() * 0.7];
            paint.polygon(&arrow, BRASS[1]);
            paint.outline(&arrow, 0.05, INK);
        }
    }
    if let Some(hub) = motion.about {
        paint.line(&[hub, now], 0.06, BRASS[0].fade(0.8));
        paint.disc(hub, 0.16, BRASS[0]);
    }
}

fn is_convex(points: &[Vec2]) -> bool {
    let turns = || {
        plane::edges(points)
            .zip(points.iter().cycle().skip(2))
            .map(|(edge, &next)| plane::turn(next, edge))
    };
    turns().all(|turn| turn >= 0.0) || turns().all(|turn| turn <= 0.0)
}

/// A cut stone: each facet is lighter the more it faces up.
fn solid(paint: &mut Painter, points: &[Vec2], [dark, light]: [Color; 2]) {
    let middle = points.iter().sum::<Vec2>() / points.len() as f32;
    paint.polygon(points, dark.lerp(light, 0.45));
    for [a, b] in plane::edges(points) {
        let upness = 0.5 - 0.5 * ((a + b) / 2.0 - middle).normalize_or_zero().dot(vec2(0.3, 0.95));
        let facet = [a, b, b.lerp(middle, 0.45), a.lerp(middle, 0.45)];
        paint.shaded(facet.map(|at| (at, dark.lerp(light, upness))));
    }
    paint.outline(points, 0.11, INK);
}

fn pane(paint: &mut Painter, edge: Edge) {
    for (width, color) in [(0.55, EMBER.fade(0.3)), (0.26, EMBER), (0.08, GOLD)] {
        paint.line(&edge, width, color);
    }
}

fn wall(paint: &mut Painter, [a, b]: Edge, [dark, light]: [Color; 2], most_stones: f32) {
    let cap = (b - a).normalize_or_zero() * 0.08;
    paint.line(&[a - cap, b + cap], 0.38, INK);
    let stones = (a.distance(b) / 0.9).round().min(most_stones);
    for stone in 0..stones as u32 {
        let block = [0.06, 0.94].map(|part| a.lerp(b, (stone as f32 + part) / stones));
        paint.line(
            &block,
            0.22,
            dark.lerp(light, 0.3 + 0.3 * super::sheets::scatter(stone as i32, a.x as i32)),
        );
    }
}

/// A row of dots on a plate.
fn tag(paint: &mut Painter, centre: Vec2, pips: usize, color: Color) {
    let width = 0.28 * pips as f32;
    paint.rounded(
        Rect::new(centre.x - width / 2.0 - 0.07, centre.y - 0.2, width + 0.14, 0.4),
        0.2,
        INK,
    );
    (0..pips).for_each(|pip| {
        paint.disc(centre + vec2((pip as f32 + 0.5) * 0.28 - width / 2.0, 0.0), 0.1, color)
    });
}

/// `lit` runs from 0 to 1 as its world comes to lie on it. It and what it works are tagged with
/// `pips`, where there are others to tell it from.
pub fn crystal(paint: &mut Painter, crystal: &Crystal, pips: Option<usize>, lit: f32, time: f32) {
    let (color, at) = (CRYSTALS[crystal.world as usize], crystal.at);
    for (span, solid) in [(crystal.gate, 1.0 - lit), (crystal.bridge, lit)] {
        let Some([x, y, w, h]) = span else { continue };
        let area = Rect::new(x, y, w, h);
        dashes(paint, [at, area.center().with_y(y)], color.fade(0.6 + 0.4 * lit));
        paint.rounded(area, 0.12, INK.lerp(color, 0.25).fade(0.12 + 0.76 * solid));
        // Its bars draw back toward the nearer end.
        let (along, count) = if h > w { (Vec2::Y, h) } else { (Vec2::X, w) };
        for bar in 0..(count * 2.0).min(64.0) as u32 {
            let middle = area.center() + along * ((bar as f32 + 0.5) / 2.0 - count / 2.0);
            let half = along.perp() * (w.min(h) / 2.0 - 0.12) * (0.12 + 0.88 * solid);
            paint.line(&[middle - half, middle + half], 0.13, color.fade(0.5 + 0.5 * solid));
        }
        paint.rounded_outline(area, 0.12, 0.14, INK.fade(0.5));
        paint.rounded_outline(area, 0.12, 0.05 + 0.04 * solid, color.lerp(WHITE, 0.4));
        pips.into_iter().for_each(|pips| tag(paint, area.center(), pips, color));
    }

    paint.glow(at, 0.9 + lit * (0.9 + 0.1 * (time * 6.0).sin()), color.fade(0.25 + 0.6 * lit));
    let shape = |points: &[[f32; 2]]| -> Vec<Vec2> {
        points.iter().map(|&point| at + Vec2::from(point)).collect()
    };
    let gem = shape(&[
        [0.0, -0.72],
        [0.44, -0.28],
        [0.44, 0.28],
        [0.0, 0.72],
        [-0.44, 0.28],
        [-0.44, -0.28],
    ]);
    paint.polygon(&gem, INK.lerp(color, 0.2 + 0.8 * lit));
    paint.outline(&gem, 0.08, color.lerp(INK, lit));
    pips.into_iter().for_each(|pips| tag(paint, at + vec2(0.0, 1.0), pips, color));
    // A wave, a flame or a snowflake, so that colour is not the only sign.
    let ink = color.lerp(INK, lit);
    match crystal.world {
        World::Water => [-0.1, 0.14].into_iter().for_each(|y| {
            paint.line(
                &shape(&[[-0.26, y + 0.05], [-0.09, y - 0.06], [0.09, y + 0.05], [0.26, y - 0.06]]),
                0.08,
                ink,
            );
        }),
        World::Lava => paint.polygon(
            &shape(&[[0.05, -0.38], [0.23, 0.1], [0.12, 0.3], [-0.12, 0.3], [-0.23, 0.08]]),
            ink,
        ),
        World::Winter => plane::circle(3, 1.57)
            .for_each(|way| paint.line(&[at - way * 0.3, at + way * 0.3], 0.08, ink)),
    }
}

pub fn lantern(paint: &mut Painter, centre: Vec2, time: f32) {
    let at = |points: &[[f32; 2]]| -> Vec<Vec2> {
        points.iter().map(|&point| centre + Vec2::from(point)).collect()
    };
    paint.glow(centre, 1.7 + 0.08 * (time * 5.0).sin(), GOLD.fade(0.9));
    let glass =
        at(&[[-0.22, -0.3], [0.22, -0.3], [0.33, 0.02], [0.2, 0.34], [-0.2, 0.34], [-0.33, 0.02]]);
    paint.polygon(&glass, EMBER.lerp(GOLD, 0.6));
    paint.ellipse(centre + vec2(0.0, 0.03), vec2(0.13, 0.19 + 0.02 * (time * 13.0).sin()), WHITE);
    paint.outline(&glass, 0.06, INK);
    paint.polygon(&at(&[[-0.32, -0.28], [-0.08, -0.5], [0.08, -0.5], [0.32, -0.28]]), INK);
    paint.line(&at(&[[-0.26, 0.38], [0.26, 0.38]]), 0.1, INK);
    paint.ring(centre + vec2(0.0, -0.58), 0.11, 0.05, INK);
}

/// Where the winning replay has the lantern now, and dots for where it goes next.
pub fn ghost(paint: &mut Painter, path: &[Vec2], tick: usize) {
    let ahead = &path[tick.min(path.len().saturating_sub(1))..];
    for (i, &at) in ahead.iter().step_by(8).take(12).enumerate() {
        paint.disc(at, 0.1, palette::GHOST.fade(1.0 - i as f32 / 14.0));
    }
    for &at in ahead.iter().take(1) {
        paint.disc(at, 0.62, palette::GHOST.fade(0.25));
        paint.ring(at, 0.62, 0.09, palette::GHOST);
    }
}
