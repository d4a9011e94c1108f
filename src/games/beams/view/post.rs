//! The finishing touches that go over all three worlds: the bright rims of the beams, and the grade,
//! which darkens parts of the picture. Both are geometry, so they cost only the pixels that they cover.

use super::palette::{EMBER, INK};
use super::shapes::fill_rect;
use crate::games::beams::sim::{Light, Puzzle, World};
use crate::kit::geometry::plane::Edge;
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use crate::kit::ui::Rect;
use crate::techniques::extrusion;
use glam::Vec2;

/// The picture takes on this tint while time is stopped.
const STOPPED_TINT: Color = hex(0x2a2350);
/// At its far end, a rim's glow reaches this many cells into the beam, and this many into the shade.
const GLOW_IN_BEAM: f32 = 0.3;
const GLOW_IN_SHADE: f32 = 0.45;

/// Finding the rims is slow, so this keeps them until the lantern or a blocker moves.
#[derive(Default)]
pub struct BeamRims {
    found_for: Option<RimInputs>,
    rims: Vec<BeamRim>,
}

/// The rims depend on these and nothing else.
#[derive(PartialEq)]
struct RimInputs {
    lantern: Vec2,
    reach: f32,
    edges: Vec<Edge>,
}

struct BeamRim {
    near: Vec2,
    far: Vec2,
    /// This unit vector points from the rim into the beam.
    toward_light: Vec2,
    color: Color,
}

impl BeamRims {
    /// `reach` is the distance from the lantern to the furthest corner of the picture.
    pub fn paint(&mut self, paint: &mut Painter, light: &Light, reach: f32) {
        let edges = light.edges_hiding(World::Winter).to_vec();
        let inputs = Some(RimInputs { lantern: light.lantern, reach, edges });
        if self.found_for != inputs {
            self.found_for = inputs;
            self.rims = find_rims(light, World::Lava, reach, EMBER);
            self.rims.extend(find_rims(light, World::Winter, reach, WHITE));
        }

        for rim in &self.rims {
            rim.paint(paint);
        }
    }
}

/// Returns the sides of the beams in which one world is real.
fn find_rims(light: &Light, world: World, reach: f32, color: Color) -> Vec<BeamRim> {
    let lantern = light.lantern;
    let mut rims = Vec::new();
    for rim in extrusion::rims(lantern, light.edges_hiding(world), reach) {
        let mut start = rim.start;
        if world == World::Lava {
            // Winter covers lava, so a rim of lava shows only from where winter ends.
            let winter_edges = light.edges_hiding(World::Winter);
            start = start.max(extrusion::first_hit(lantern, rim.lit, winter_edges));
        }
        if start < rim.end {
            rims.push(BeamRim {
                near: lantern + rim.direction * start,
                far: lantern + rim.direction * rim.end,
                toward_light: (rim.lit - rim.direction).normalize_or_zero(),
                color,
            });
        }
    }
    rims
}

impl BeamRim {
    /// Paints a thin line, with a glow on each side that widens away from the lantern.
    fn paint(&self, paint: &mut Painter) {
        let bright = self.color.fade(0.28);
        let clear = self.color.fade(0.0);
        for width in [GLOW_IN_BEAM, -GLOW_IN_SHADE] {
            let outward = self.toward_light * width;
            paint.shaded([
                (self.near, bright),
                (self.far, bright),
                (self.far + outward, clear),
                (self.near + outward * 0.3, clear),
            ]);
        }

        let line_width = (paint.pixel * 1.3).max(0.05);
        paint.line(&[self.near, self.far], line_width, self.color.lerp(WHITE, 0.3));
    }
}

/// Frames the map, and tints all of the picture as `stillness` goes from 0 to 1.
pub fn grade(paint: &mut Painter, puzzle: &Puzzle, area: Rect, stillness: f32) {
    if stillness > 0.01 {
        fill_rect(paint, area, STOPPED_TINT.fade(0.22 * stillness));
    }

    let map = puzzle.tiles.size().as_vec2();
    let down_to_foot = Rect { h: map.y - area.y, ..area };

    // The map's sides are walls, so whatever lies beyond them is dimmed. So is what lies under it.
    let dim = INK.fade(0.8);
    fill_rect(paint, Rect { w: -area.x, ..down_to_foot }, dim);
    fill_rect(paint, Rect { x: map.x, w: -area.x, ..down_to_foot }, dim);
    fill_rect(paint, Rect { y: map.y, h: area.bottom() - map.y, ..area }, dim);
}
