//! Paints a level in the editor as a plain plan, with its beams as they fall at the start.
//!
//! It works from the level and not from a `Puzzle`, because a level with a fault must be shown too.

use super::handles::{self, Grip, Outline, Selection};
use super::{brushes, walker_places};
use crate::games::beams::level::{Blocker, BlockerKind, Crystal, Level, Slab, Tile, World};
use crate::games::beams::shadows;
use crate::games::beams::sim::Matter;
use crate::kit::editor::Board;
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{Color, Tint, WHITE, hex};
use crate::kit::ui::Rect;
use glam::{Vec2, vec2};

const SLAB_FILL: Color = hex(0x6c50b4);
/// A tile fills only this share of its cell if it is nothing in the world that lies on it.
const ABSENT_TILE_SIZE: f32 = 0.6;
/// To stay quick, a level with more edges than this has thin blockers and no tile drawn small, and a
/// level with more handles than this shows only the lantern's.
const MOST_EDGES: usize = 400;
const MOST_HANDLES: usize = 800;

/// A thin blocker is this share of the map's longer side wide.
const THIN_WIDTH_SHARE: f32 = 0.002;

/// These widths are in interface units.
const FIELD_WIDTH: f32 = 1.5;
const BLOCKER_WIDTH: f32 = 4.0;
const HIGHLIGHT_EXTRA_WIDTH: f32 = 6.0;

pub fn paint(level: &Level, selected: Option<Selection>, board: &mut Board) {
    let shadows = Shadows::of(level);
    shadows.paint(board);
    board.tiles(|middle, sign| shadows.size_of_tile(middle, sign));

    if let Some(field) = &level.field {
        if Outline::Field.is_selected(selected) {
            highlight(board, field, FIELD_WIDTH);
        }
        board.line(field, true, FIELD_WIDTH, brushes::FIELD.color());
    }
    for (index, blocker) in level.blockers.iter().enumerate() {
        let is_selected = Outline::Blocker(index).is_selected(selected);
        if shadows.has_too_many_edges() {
            paint_thin_blocker(board, blocker, is_selected);
        } else {
            paint_blocker(board, blocker, is_selected);
        }
    }
    if !shadows.has_too_many_edges() {
        paint_parasol_sticks(board, level);
    }
    paint_havens(board, level, selected);
    for crystal in &level.crystals {
        paint_crystal(board, crystal);
    }
    paint_handles(board, level, selected);
}

fn color_of(world: World) -> Color {
    match world {
        World::Water => hex(0x1f7486),
        World::Lava => hex(0x6e2410),
        World::Winter => hex(0xa8bcd8),
    }
}

/// This holds what casts a level's shadows, before anything has moved.
struct Shadows {
    lantern: Vec2,
    stone: Vec<Edge>,
    ember: Vec<Edge>,
}

impl Shadows {
    fn of(level: &Level) -> Self {
        let mut shadows = Self { lantern: level.lantern, stone: Vec::new(), ember: Vec::new() };
        for blocker in &level.blockers {
            let edges = plane::edges(&blocker.points);
            match blocker.kind {
                BlockerKind::Stone => shadows.stone.extend(edges),
                BlockerKind::Ember => shadows.ember.extend(edges),
            }
        }
        shadows
    }

    /// Fills the map with winter, and then paints lava and water over it.
    fn paint(&self, board: &mut Board) {
        board.fill(plane::rectangle(Vec2::ZERO, board.size()), color_of(World::Winter));
        self.paint_shadow_of(&self.ember, color_of(World::Lava), board);
        self.paint_shadow_of(&self.stone, color_of(World::Water), board);
    }

    fn paint_shadow_of(&self, edges: &[Edge], color: Color, board: &mut Board) {
        let reach = board.size().length() + self.lantern.length();
        let map = Rect::new(0.0, 0.0, board.size().x, board.size().y);
        let mesh = shadows::mesh(self.lantern, edges, map, reach);
        for triangle in mesh.indices.chunks(3) {
            let vertices = triangle.iter().map(|&index| &mesh.vertices[index as usize]);
            board.fill(vertices.map(|vertex| vertex.position.truncate()), color);
        }
    }

    /// Returns the share of its cell that a tile fills. `middle` is the middle of that cell.
    fn size_of_tile(&self, middle: Vec2, sign: char) -> f32 {
        match Tile::from_sign(sign) {
            Some(Tile::Air) => 0.0,
            Some(tile) if self.shows_as_absent(tile, middle) => ABSENT_TILE_SIZE,
            _ => 1.0,
        }
    }

    fn has_too_many_edges(&self) -> bool {
        self.stone.len() + self.ember.len() > MOST_EDGES
    }

    fn shows_as_absent(&self, tile: Tile, point: Vec2) -> bool {
        if self.has_too_many_edges() || tile.is_alike_in_every_world() {
            return false;
        }
        tile.matter_in(self.world_at(point)) == Matter::Empty
    }

    fn world_at(&self, point: Vec2) -> World {
        let hides_point = |&edge: &Edge| plane::hides(edge, self.lantern, point);
        if self.stone.iter().any(hides_point) {
            World::Water
        } else if self.ember.iter().any(hides_point) {
            World::Lava
        } else {
            World::Winter
        }
    }
}

/// Paints a wide band, to go under a selected outline that is `width` wide.
fn highlight(board: &mut Board, corners: &[Vec2], width: f32) {
    board.line(corners, true, width + HIGHLIGHT_EXTRA_WIDTH, board.ui.accent);
}

fn color_of_blocker(blocker: &Blocker) -> Color {
    match blocker.kind {
        BlockerKind::Stone => brushes::STONE.color(),
        BlockerKind::Ember => brushes::EMBER.color(),
    }
}

fn paint_thin_blocker(board: &mut Board, blocker: &Blocker, is_selected: bool) {
    let color = if is_selected { board.ui.accent } else { color_of_blocker(blocker) };
    let half_width = board.size().max_element() * THIN_WIDTH_SHARE / 2.0;
    for [from, to] in plane::edges(&blocker.points) {
        let aside = (to - from).normalize_or_zero().perp() * half_width;
        board.fill([from - aside, to - aside, to + aside, from + aside], color);
    }
}

fn paint_blocker(board: &mut Board, blocker: &Blocker, is_selected: bool) {
    let color = color_of_blocker(blocker);

    // Faint copies show where it is a quarter and a half of the way through its motion.
    if let Some(motion) = blocker.motion {
        for seconds in [motion.period / 4.0, motion.period / 2.0] {
            let moved: Vec<Vec2> = blocker.points_at(seconds).collect();
            board.line(&moved, true, 2.0, color.fade(0.4));
        }
    }

    if is_selected {
        highlight(board, &blocker.points, BLOCKER_WIDTH);
    }
    board.line(&blocker.points, true, BLOCKER_WIDTH, color);
}

/// Joins each parasol to the walker that carries it.
fn paint_parasol_sticks(board: &mut Board, level: &Level) {
    let walkers = walker_places(level);
    for blocker in &level.blockers {
        if let Some(&walker) = blocker.carrier().and_then(|index| walkers.get(index)) {
            board.line(&[walker, blocker.middle()], false, 2.0, color_of_blocker(blocker));
        }
    }
}

fn paint_havens(board: &mut Board, level: &Level, selected: Option<Selection>) {
    for (index, haven) in level.havens.iter().enumerate() {
        for (walker, area) in haven.areas.iter().enumerate() {
            if selected == Some(Selection::Haven(index)) {
                highlight(board, &area.corners(), FIELD_WIDTH);
            }
            board.line(&area.corners(), true, FIELD_WIDTH, brushes::HAVEN.color());

            let mut name = format!("Haven {}", index + 1);
            if haven.areas.len() > 1 {
                name += &format!(", walker {}", walker + 1);
            }
            board.label(area.top_left + vec2(area.size.x / 2.0, 0.0), &name);
        }
    }
}

fn paint_crystal(board: &mut Board, crystal: &Crystal) {
    let color = color_of(crystal.world).lerp(WHITE, 0.4);
    if let Some(gate) = crystal.gate {
        paint_slab(board, gate, "Gate", crystal.at, color);
    }
    if let Some(bridge) = crystal.bridge {
        paint_slab(board, bridge, "Bridge", crystal.at, color);
    }

    let diamond: Vec<Vec2> = plane::circle(4, 0.0).map(|way| crystal.at + way * 0.5).collect();
    board.line(&diamond, true, 3.0, color);
}

/// Paints a gate or a bridge, with its name above it and a line to its crystal.
fn paint_slab(board: &mut Board, slab: Slab, name: &str, crystal: Vec2, color: Color) {
    board.fill(slab.corners(), SLAB_FILL);
    board.line(&[crystal, slab.top_left], false, 1.0, color.fade(0.6));
    board.line(&slab.corners(), true, 2.5, color);
    board.label(slab.top_left + vec2(slab.size.x / 2.0, 0.0), name);
}

fn paint_handles(board: &mut Board, level: &Level, selected: Option<Selection>) {
    let accent = board.ui.accent;
    let handles = handles::all(level, selected);
    let shows_all = board.brush == brushes::MOVE && handles.len() <= MOST_HANDLES;

    // They are painted in reverse, so that the one which a drag would take is on top.
    for handle in handles.iter().rev() {
        match handle.grip {
            Grip::Lantern => board.dot(handle.at, 8.0, brushes::FIELD.color()),
            _ if !shows_all => {}
            Grip::SlideEnd { .. } => {
                board.dot(handle.at, 6.0, accent);
                board.label(handle.at, "Slides to");
            }
            Grip::Pivot { .. } => {
                board.dot(handle.at, 6.0, accent);
                board.label(handle.at, "Turns about");
            }
            Grip::NewCorner { .. } => board.dot(handle.at, 3.0, accent),
            _ => board.dot(handle.at, 3.5, WHITE),
        }
    }
}
