//! Beams' level editor. The kit gives it a screen, undo and the painting of tiles, and this adds the
//! lantern, its field, the blockers, the crystals and the havens.

mod brushes;
mod handles;
mod knobs;
mod move_brush;
mod paint;
#[cfg(test)]
mod tests;

use super::bot;
use super::level::{
    Blocker, BlockerKind, Crystal, Haven, Level, MAX_POINTS, MAX_SIDE, SLAB_SIDES, Slab, Tile,
    World, snap, take_sparks,
};
use super::sim::Puzzle;
use crate::kit::editor::{Board, Brush, Drag, Editor, Knobs};
use crate::kit::game::Progress;
use crate::kit::geometry::plane;
use crate::kit::sim::{Fault, Run};
use glam::{IVec2, Vec2, vec2};
use handles::Selection;

/// The editor can show, and so mend, a level that breaks the format's limits, up to these.
const MOST_POINTS_SHOWN: usize = 2 * MAX_POINTS;
const LARGEST_COORDINATE_SHOWN: f32 = 1e5;
/// A lantern that is more than this many cells outside its field is moved in. It is just less than
/// the level's check allows.
const LANTERN_TOLERANCE: f32 = 0.009;

#[derive(Clone, Default)]
pub struct BeamsEditor {
    selected: Option<Selection>,
}

impl Editor for BeamsEditor {
    type Rules = Puzzle;
    const LARGEST: usize = MAX_SIDE;
    const QUESTION: &str = "Can it be won?";
    const BRUSHES: &[Brush] = brushes::ALL;

    fn check_editable(level: &Level) -> Result<(), Fault> {
        // A level that cannot be shown breaks a limit of the format too, and its check says which.
        if can_be_shown(level) { Ok(()) } else { level.check_shapes() }
    }

    fn name(level: &mut Level) -> &mut Option<String> {
        &mut level.name
    }

    fn rows(level: &mut Level) -> &mut Vec<String> {
        &mut level.rows
    }

    /// A spark that is taken out of a pool or a drift leaves no hole in it.
    fn tile_under(level: &Level, token: IVec2) -> Option<char> {
        let mut tiles = level.tiles().ok()?;
        if !take_sparks(&mut tiles).contains(&token) {
            return None;
        }
        let mut signs = brushes::ALL.iter().map(|brush| brush.sign);
        signs.find(|&sign| Tile::from_sign(sign) == Some(tiles[token]))
    }

    fn drag(&mut self, level: &mut Level, brush: Brush, drag: Drag) {
        match brush {
            brushes::MOVE => self.selected = move_brush::drag(level, self.selected, drag),
            brushes::STONE => add_blocker(level, BlockerKind::Stone, drag),
            brushes::EMBER => add_blocker(level, BlockerKind::Ember, drag),
            brushes::FIELD => replace_field(level, drag),
            brushes::CRYSTAL => add_crystal(level, snap(drag.to)),
            brushes::HAVEN => add_haven(level, drag),
            _ => {}
        }
        keep_lantern_in_field(level);
    }

    fn knobs(&mut self, level: &mut Level, brush: Brush, knobs: &mut Knobs) {
        if brush == Brush::LEVEL {
            knobs::of_level(level, knobs);
        } else if brush == brushes::MOVE
            && let Some(selection) = self.selected
        {
            self.selected = knobs::offer_for_selection(level, selection, knobs);
        }
    }

    fn paint(&self, level: &Level, _: Result<&Puzzle, &Fault>, board: &mut Board) {
        let selected = if board.brush == brushes::MOVE { self.selected } else { None };
        paint::paint(level, selected, board);
    }

    async fn attempt(run: &mut Run<Puzzle>, progress: Progress<'_>) {
        bot::any_way(run, progress).await
    }
}

fn can_be_shown(level: &Level) -> bool {
    let mut points = vec![level.lantern];
    for (_, corners) in handles::outlines(level) {
        if corners.len() < 2 {
            return false;
        }
        points.extend(corners);
    }
    for motion in level.blockers.iter().filter_map(|blocker| blocker.motion) {
        points.push(motion.slide);
        if let Some(pivot) = motion.about {
            points.push(pivot);
        }
    }
    for crystal in &level.crystals {
        points.push(crystal.at);
    }
    for (_, slab) in handles::slabs(level) {
        // A slab counts as four points, one for each of its numbers.
        let numbers: [f32; 4] = slab.into();
        points.extend(numbers.map(Vec2::splat));
    }

    points.len() <= MOST_POINTS_SHOWN
        && points.iter().all(|point| point.abs().max_element() < LARGEST_COORDINATE_SHOWN)
}

fn add_blocker(level: &mut Level, kind: BlockerKind, drag: Drag) {
    if snap(drag.from) == snap(drag.to) {
        return;
    }
    let start = snap_to_corner(level, drag.from, drag.reach / 2.0);
    let end = snap_to_corner(level, drag.to, drag.reach / 2.0);
    level.blockers.push(Blocker { kind, points: vec![start, end], motion: None, carried_by: None });
}

/// Snaps a point to a blocker's corner that is within `reach`, so that no light slips between two
/// blockers. If there is none, it snaps to the grid.
fn snap_to_corner(level: &Level, point: Vec2, reach: f32) -> Vec2 {
    let mut corners = level.blockers.iter().flat_map(|blocker| &blocker.points);
    match corners.find(|corner| corner.distance(point) < reach) {
        Some(&corner) => corner,
        None => snap(point),
    }
}

/// Makes the field the box that was dragged out. A box with no height or no width is a rail.
fn replace_field(level: &mut Level, drag: Drag) {
    let from = snap(drag.from);
    let to = snap(drag.to);
    if from == to {
        return;
    }

    if from.x == to.x || from.y == to.y {
        level.field = Some(vec![from, to]);
    } else {
        level.field = Some(plane::rectangle(from.min(to), from.max(to)).to_vec());
    }
}

fn add_crystal(level: &mut Level, at: Vec2) {
    let gate = Some(new_gate(at));
    level.crystals.push(Crystal { at, world: World::Winter, gate, bridge: None });
}

/// Makes the box that was dragged out the level's last haven, unless it is too small to be one.
fn add_haven(level: &mut Level, drag: Drag) {
    let from = snap(drag.from);
    let to = snap(drag.to);
    let area = Slab { top_left: from.min(to), size: (to - from).abs() };
    if area.size.min_element() >= *SLAB_SIDES.start() {
        level.havens.push(Haven { areas: vec![area] });
    }
}

/// Returns the middle of each walker's cell, in reading order. The map need not be sound.
fn walker_places(level: &Level) -> Vec<Vec2> {
    let mut places = Vec::new();
    for (y, row) in level.rows.iter().enumerate() {
        for (x, sign) in row.chars().enumerate() {
            if matches!(Tile::from_sign(sign), Some(Tile::Start { .. })) {
                places.push(vec2(x as f32, y as f32) + 0.5);
            }
        }
    }
    places
}

/// A new gate stands a little to the right of its crystal.
fn new_gate(crystal: Vec2) -> Slab {
    Slab { top_left: crystal.floor() + vec2(2.0, 0.0), size: vec2(1.0, 3.0) }
}

/// A new bridge lies a little below its crystal.
fn new_bridge(crystal: Vec2) -> Slab {
    Slab { top_left: crystal.floor() + vec2(-2.0, 3.0), size: vec2(4.0, 1.0) }
}

fn keep_lantern_in_field(level: &mut Level) {
    let map_size = vec2(level.rows[0].len() as f32, level.rows.len() as f32);
    let whole_map = plane::rectangle(Vec2::ZERO, map_size);
    let field: &[Vec2] = match &level.field {
        Some(field) if field.len() > 1 => field,
        _ => &whole_map,
    };

    let inside = plane::clamp_into(field, level.lantern);
    if inside.distance(level.lantern) > LANTERN_TOLERANCE {
        // Hundredths of a cell keep the level's file readable.
        level.lantern = (inside * 100.0).round() / 100.0;
    }
}
