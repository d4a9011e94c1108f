//! What the fourth camera adds: the beams' rims and the grade. It is all geometry, so it costs
//! only the pixels that it covers.

use super::palette::{EMBER, INK};
use crate::games::beams::sim::{Light, Puzzle, World};
use crate::kit::geometry::plane::Edge;
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use crate::kit::ui::Rect;
use crate::techniques::extrusion;
use glam::Vec2;

/// The tint of a world in which time has stopped.
const STILL: Color = hex(0x2a2350);

/// The rims for one place of the lantern: each with the way to its lit side, and its colour.
#[derive(Default)]
pub struct Rims {
    made_for: Option<(Vec2, f32, Vec<Edge>)>,
    lines: Vec<(Edge, Vec2, Color)>,
}

impl Rims {
    pub fn paint(&mut self, paint: &mut Painter, light: &Light, reach: f32) {
        let (lantern, edges) = (light.lantern, light.edges_hiding(World::Winter));
        let now = Some((lantern, reach, edges.to_vec()));
        if std::mem::replace(&mut self.made_for, now) != self.made_for {
            self.lines.clear();
            for (world, color) in [(World::Lava, EMBER), (World::Winter, WHITE)] {
                for rim in extrusion::rims(lantern, light.edges_hiding(world), reach) {
                    // Lava shows only from where winter ends.
                    let winter = || extrusion::first_hit(lantern, rim.lit, edges);
                    let start =
                        if world == World::Lava { rim.start.max(winter()) } else { rim.start };
                    let line = [start, rim.end].map(|distance| lantern + rim.direction * distance);
                    let side = (rim.lit - rim.direction).normalize_or_zero();
                    self.lines.extend((start < rim.end).then_some((line, side, color)));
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
