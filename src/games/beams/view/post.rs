//! What the fourth camera adds: the beams' rims, the grade, and the lantern in its housing. It is
//! all geometry, so it costs only the pixels that it covers.

use super::palette::{self, EMBER, GOLD, INK};
use crate::games::beams::level::BlockerKind;
use crate::games::beams::sim::{Puzzle, World};
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use crate::kit::ui::Rect;
use crate::techniques::extrusion;
use glam::{Vec2, vec2};

const STONE: Color = hex(0x2b3350);
const MORTAR: Color = hex(0x5a6890);
/// The tint of a world in which time has stopped.
const STILL: Color = hex(0x2a2350);

/// The rims for one place of the lantern: each with the way to its lit side, and its colour.
#[derive(Default)]
pub struct Rims {
    made_for: Option<(Vec2, f32)>,
    lines: Vec<(Edge, Vec2, Color)>,
}

impl Rims {
    pub fn paint(&mut self, paint: &mut Painter, puzzle: &Puzzle, lantern: Vec2, reach: f32) {
        if self.made_for.replace((lantern, reach)) != Some((lantern, reach)) {
            self.lines.clear();
            for (world, color) in [(World::Lava, EMBER), (World::Winter, WHITE)] {
                for rim in extrusion::rims(lantern, puzzle.edges_hiding(world), reach) {
                    // Lava shows only from where winter ends.
                    let winter = || {
                        extrusion::first_hit(lantern, rim.lit, puzzle.edges_hiding(World::Winter))
                    };
                    let start =
                        if world == World::Lava { rim.span[0].max(winter()) } else { rim.span[0] };
                    let line =
                        [start, rim.span[1]].map(|distance| lantern + rim.direction * distance);
                    let side = (rim.lit - rim.direction).normalize_or_zero();
                    self.lines.extend((start < rim.span[1]).then_some((line, side, color)));
                }
            }
        }
        for &([a, b], side, color) in &self.lines {
            for width in [side * 0.3, side * -0.45] {
                let (bright, clear) = (color.fade(0.28), color.fade(0.0));
                paint.shaded([
                    (a, bright),
                    (b, bright),
                    (b + width, clear),
                    (a + width * 0.3, clear),
                ]);
            }
            paint.line(&[a, b], (paint.pixel * 1.3).max(0.05), color.lerp(WHITE, 0.3));
        }
    }
}

pub fn grade(paint: &mut Painter, puzzle: &Puzzle, area: Rect, stillness: f32) {
    if stillness > 0.01 {
        paint.gradient(area, STILL.fade(0.22 * stillness), STILL.fade(0.22 * stillness));
    }
    paint.vignette(area, INK.fade(0.5));
    // The map's sides are walls, which shows when the window is wider than the map.
    let (margin, dusk) = (-area.x, INK.fade(0.6));
    for x in [area.x, puzzle.tiles.size().x as f32].into_iter().filter(|_| margin > 0.05) {
        paint.gradient(Rect { x, w: margin, ..area }, dusk, dusk);
    }
}

pub fn housing(paint: &mut Painter, puzzle: &Puzzle, lantern: Vec2, time: f32) {
    let rail = palette::of(World::Winter).rock.fade(0.5);
    for [a, b] in plane::edges(&puzzle.field) {
        let dashes = (a.distance(b) * 2.0).round().clamp(1.0, 80.0);
        for dash in 0..dashes as u32 {
            paint.line(
                &[0.2, 0.8].map(|part| a.lerp(b, (dash as f32 + part) / dashes)),
                0.05,
                rail,
            );
        }
    }
    paint.glow(lantern, 1.7 + 0.08 * (time * 5.0).sin(), GOLD.fade(0.9));
    for kind in [BlockerKind::Ember, BlockerKind::Stone] {
        for blocker in puzzle.blockers.iter().filter(|blocker| blocker.kind == kind) {
            plane::edges(&blocker.points).for_each(|edge| wall(paint, edge, kind));
        }
    }
    lamp(paint, lantern, time);
}

fn wall(paint: &mut Painter, [a, b]: Edge, kind: BlockerKind) {
    if kind == BlockerKind::Ember {
        paint.line(&[a, b], 0.5, EMBER.fade(0.3));
        paint.line(&[a, b], 0.24, EMBER);
        return paint.line(&[a, b], 0.07, GOLD);
    }
    paint.line(&[a, b], 0.34, INK);
    let stones = (a.distance(b) / 0.9).round().min(80.0);
    for stone in 0..stones as u32 {
        let color = STONE.lerp(MORTAR, 0.25 * (stone % 3) as f32);
        paint.line(
            &[0.05, 0.95].map(|part| a.lerp(b, (stone as f32 + part) / stones)),
            0.22,
            color,
        );
    }
    for end in [a, b].into_iter().filter(|_| stones > 0.0) {
        paint.disc(end, 0.22, INK);
        paint.disc(end, 0.09, MORTAR);
    }
}

fn lamp(paint: &mut Painter, centre: Vec2, time: f32) {
    let at = |points: &[[f32; 2]]| -> Vec<Vec2> {
        points.iter().map(|&point| centre + Vec2::from(point)).collect()
    };
    let glass =
        at(&[[-0.22, -0.3], [0.22, -0.3], [0.33, 0.02], [0.2, 0.34], [-0.2, 0.34], [-0.33, 0.02]]);
    paint.polygon(&glass, EMBER.lerp(GOLD, 0.6));
    paint.ellipse(centre + vec2(0.0, 0.03), vec2(0.13, 0.19 + 0.02 * (time * 13.0).sin()), WHITE);
    paint.outline(&glass, 0.06, INK);
    paint.polygon(&at(&[[-0.32, -0.28], [-0.08, -0.5], [0.08, -0.5], [0.32, -0.28]]), INK);
    paint.line(&at(&[[-0.26, 0.38], [0.26, 0.38]]), 0.1, INK);
    paint.ring(centre + vec2(0.0, -0.58), 0.11, 0.05, INK);
}
