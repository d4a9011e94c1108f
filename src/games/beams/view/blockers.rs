//! Paints the blockers: walls of stone, panes of ember glass, and the rails and arms that move them.
//! They belong to no world, and are drawn over all three.

use super::noise::scatter;
use super::palette::{EMBER, GOLD, INK};
use super::parasols;
use crate::games::beams::level::{Blocker, BlockerKind};
use crate::games::beams::sim::{Light, Puzzle};
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{Color, Painter, Tint, hex};
use crate::kit::ui::Rect;
use glam::{Vec2, vec2};

/// A wall is built of bricks that are about this many cells long.
const BRICK_LENGTH: f32 = 0.9;
/// Bricks are made longer where there would be more than this many in an edge, or in a level.
const MOST_BRICKS_IN_EDGE: usize = 80;
const MOST_BRICKS_IN_LEVEL: usize = 2000;
/// Blockers are painted as thin lines if they have more points than this, or if their art would
/// cover the picture more than this many times.
const MOST_POINTS_WITH_ART: usize = 4000;
const MOST_COVERINGS: f32 = 8.0;
/// The layers of a wall or of a pane are about this many cells wide, added together.
const ART_WIDTH: f32 = 0.8;
/// A thin line is this many pixels wide.
const THIN_LINE_PIXELS: f32 = 1.5;
/// Thin lines are made fainter until they hide no more than this share of the picture.
const MOST_HIDDEN: f32 = 0.3;
/// The facets of a solid blocker are lit by a light that shines this way.
const LIGHT_DIRECTION: Vec2 = vec2(0.3, 0.95);

/// These are the colours of a material in shade and in light.
#[derive(Clone, Copy)]
struct Tones {
    dark: Color,
    light: Color,
}

impl Tones {
    fn at(self, lightness: f32) -> Color {
        self.dark.lerp(self.light, lightness)
    }
}

const STONE: Tones = Tones { dark: hex(0x2b3350), light: hex(0x5a6890) };
/// Stone that moves is painted as brass, so that the player expects it to.
const BRASS: Tones = Tones { dark: hex(0x8a5a24), light: hex(0xf0c060) };
const GLASS: Tones = Tones { dark: EMBER, light: GOLD };

/// What never moves is painted apart from the rest, so that it need not be sent to the GPU again.
pub struct BlockerPainters {
    pub moving: Painter,
    pub still: Painter,
}

/// `seconds` is the time since the walkers set off, and `area` is the part of the map in view.
/// `holders` has the middle of each walker.
pub fn paint(
    painters: &mut BlockerPainters,
    puzzle: &Puzzle,
    light: &Light,
    holders: &[Vec2],
    seconds: f32,
    area: Rect,
) {
    let edge_count: usize = puzzle.blockers.iter().map(|blocker| blocker.points.len()).sum();
    let covered: f32 = puzzle.blockers.iter().map(|blocker| area_of_art(blocker, area)).sum();
    if edge_count > MOST_POINTS_WITH_ART || covered > MOST_COVERINGS * area.w * area.h {
        thin_outlines(&mut painters.moving, &puzzle.blockers, light, area);
        return;
    }

    for blocker in &puzzle.blockers {
        mechanism(&mut painters.moving, blocker, seconds);
    }

    let most_bricks = (MOST_BRICKS_IN_LEVEL / edge_count.max(1)).min(MOST_BRICKS_IN_EDGE);

    // Glass comes first, so that a wall covers the end of a pane that meets it.
    for kind in [BlockerKind::Ember, BlockerKind::Stone] {
        for blocker in puzzle.blockers.iter().filter(|blocker| blocker.kind == kind) {
            let Some(points) = light.points_of(blocker) else { continue };
            if let Some(walker) = blocker.carrier() {
                parasols::paint(&mut painters.moving, kind, &points, holders[walker]);
                continue;
            }

            let paint =
                if blocker.motion.is_some() { &mut painters.moving } else { &mut painters.still };
            let tones = tones_of(blocker);
            if can_be_filled(&points, light.lantern) {
                cut_stone(paint, &points, tones);
                continue;
            }
            for edge in plane::edges(&points) {
                match kind {
                    BlockerKind::Ember => pane(paint, edge),
                    BlockerKind::Stone => wall(paint, edge, tones, most_bricks),
                }
            }
        }
    }
}

/// Returns roughly how many square cells of `area` a blocker's art would cover. It goes by where the
/// blocker starts, so that a level keeps one look as it moves.
fn area_of_art(blocker: &Blocker, area: Rect) -> f32 {
    let mut covered = length_of(blocker, area) * ART_WIDTH;
    if blocker.points.len() > 2 && is_convex(&blocker.points) {
        let (min, max) = plane::bounds(blocker.points.iter().copied());
        covered += (max - min).min(area.size()).element_product();
    }
    covered
}

/// Paints each edge as two triangles, with no fringe.
fn thin_outlines(paint: &mut Painter, blockers: &[Blocker], light: &Light, area: Rect) {
    let width = paint.pixel * THIN_LINE_PIXELS;
    let length: f32 = blockers.iter().map(|blocker| length_of(blocker, area)).sum();
    let opacity = (MOST_HIDDEN * area.w * area.h / (length * width)).min(1.0);

    for blocker in blockers {
        let color = tones_of(blocker).at(0.3).fade(opacity);
        let Some(points) = light.points_of(blocker) else { continue };
        for [from, to] in plane::edges(&points) {
            let aside = (to - from).normalize_or_zero().perp() * width / 2.0;
            let corners = [from - aside, to - aside, to + aside, from + aside];
            paint.shaded(corners.map(|corner| (corner, color)));
        }
    }
}

/// Returns the length of a blocker's outline. No edge counts for more than the width of `area`.
fn length_of(blocker: &Blocker, area: Rect) -> f32 {
    plane::edges(&blocker.points).map(|[from, to]| from.distance(to).min(area.w)).sum()
}

fn tones_of(blocker: &Blocker) -> Tones {
    match blocker.kind {
        BlockerKind::Ember => GLASS,
        BlockerKind::Stone if blocker.motion.is_some() => BRASS,
        BlockerKind::Stone => STONE,
    }
}

/// Only a convex polygon can be filled, and one with the lantern inside it is a room, and stays hollow.
fn can_be_filled(points: &[Vec2], lantern: Vec2) -> bool {
    points.len() > 2 && is_convex(points) && !plane::contains(points, lantern)
}

/// A polygon is convex if it turns the same way at every corner.
fn is_convex(points: &[Vec2]) -> bool {
    let mut turns = Vec::new();
    for (index, edge) in plane::edges(points).enumerate() {
        let next_corner = points[(index + 2) % points.len()];
        turns.push(plane::turn(next_corner, edge));
    }
    turns.iter().all(|&turn| turn >= 0.0) || turns.iter().all(|&turn| turn <= 0.0)
}

/// Paints a polygon like a cut gem, with each facet lighter the more that it faces the light.
fn cut_stone(paint: &mut Painter, points: &[Vec2], tones: Tones) {
    let middle = points.iter().sum::<Vec2>() / points.len() as f32;
    paint.polygon(points, tones.at(0.45));

    for [from, to] in plane::edges(points) {
        let outward = ((from + to) / 2.0 - middle).normalize_or_zero();
        let color = tones.at(0.5 - 0.5 * outward.dot(LIGHT_DIRECTION));
        let facet = [from, to, to.lerp(middle, 0.45), from.lerp(middle, 0.45)];
        paint.shaded(facet.map(|corner| (corner, color)));
    }
    paint.outline(points, 0.11, INK);
}

/// Paints a pane as a glow, the glass, and a bright core.
fn pane(paint: &mut Painter, edge: Edge) {
    paint.line(&edge, 0.55, EMBER.fade(0.3));
    paint.line(&edge, 0.26, EMBER);
    paint.line(&edge, 0.08, GOLD);
}

fn wall(paint: &mut Painter, [from, to]: Edge, tones: Tones, most_bricks: usize) {
    let overhang = (to - from).normalize_or_zero() * 0.08;
    paint.line(&[from - overhang, to + overhang], 0.38, INK);

    let bricks = (from.distance(to) / BRICK_LENGTH).round().min(most_bricks as f32);
    for brick in 0..bricks as i32 {
        let start = from.lerp(to, (brick as f32 + 0.06) / bricks);
        let end = from.lerp(to, (brick as f32 + 0.94) / bricks);
        let lightness = 0.3 + 0.3 * scatter(brick, from.x as i32);
        paint.line(&[start, end], 0.22, tones.at(lightness));
    }
}

/// Paints the rail that a blocker slides on, and the arm that it turns on, if it has them.
fn mechanism(paint: &mut Painter, blocker: &Blocker, seconds: f32) {
    let Some(motion) = blocker.motion else { return };
    if blocker.carrier().is_some() {
        return;
    }
    if motion.slides() {
        rail(paint, rail_start(blocker, motion.slide), motion.slide);
    }
    if let Some(pivot) = motion.about {
        paint.line(&[pivot, centre_at(blocker, seconds)], 0.06, BRASS.dark.fade(0.8));
        paint.disc(pivot, 0.16, BRASS.dark);
    }
}

fn centre_at(blocker: &Blocker, seconds: f32) -> Vec2 {
    blocker.points_at(seconds).sum::<Vec2>() / blocker.points.len() as f32
}

/// Chooses where a blocker's rail starts, so that it can be seen.
fn rail_start(blocker: &Blocker, slide: Vec2) -> Vec2 {
    let mut start = centre_at(blocker, 0.0);

    // A tall blocker may reach far above the map, so its rail goes at its lower end.
    for &point in &blocker.points {
        if point.y > start.y + 3.0 {
            start = point;
        }
    }

    // A segment that slides along itself would hide its rail, so the rail goes beside it.
    if blocker.points.len() == 2 {
        start += slide.normalize_or_zero().perp() * 0.5;
    }
    start
}

fn rail(paint: &mut Painter, start: Vec2, slide: Vec2) {
    let end = start + slide;
    paint.line(&[start, end], 0.16, INK);
    paint.line(&[start, end], 0.07, BRASS.light);

    let forward = slide.normalize_or_zero() * 0.45;
    arrowhead(paint, start, -forward);
    arrowhead(paint, end, forward);
}

fn arrowhead(paint: &mut Painter, base: Vec2, to_tip: Vec2) {
    let to_side = to_tip.perp() * 0.7;
    let corners = [base + to_tip, base + to_side, base - to_side];
    paint.polygon(&corners, BRASS.light);
    paint.outline(&corners, 0.05, INK);
}
