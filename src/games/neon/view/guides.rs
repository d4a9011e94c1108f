//! Aids that are drawn into the scene: the spawns, the enemies' routes, a tip's mark, and a preview
//! of the next box with what it could hit.

use super::box_models::BoxModels;
use super::palette::{PINK, RED, YELLOW};
use super::{boxes, shapes};
use crate::games::neon::controls::{Controls, MapTool, Preview};
use crate::games::neon::level::{Breed, Ground, Tip};
use crate::games::neon::sim::{
    Area, Defence, Design, HALF_WEDGE, Heading, Kind, Leg, Prey, Reach, State, centre,
};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Tint, WHITE};
use crate::kit::sim::Grid;
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_4;

/// The corners of a spawn's square are this far from its middle.
const SPAWN_RADIUS: f32 = 0.66;
/// This many squares rise from a spawn that the wave comes from.
const RISING_SQUARES: usize = 3;
/// If a wave has more fronts than this, no squares rise.
const MOST_RISING_FRONTS: usize = 200;

/// A route's arrows creep this many cells a second.
const ARROW_SPEED: f32 = 0.8;
/// An arrow is this far below an enemy's body, which is just above its feet.
const ARROW_DROP: f32 = 0.28;

/// Marks each spawn with a square. Those that the wave comes from are brighter, and send squares up.
pub fn add_spawns(light: &mut Geometry, moment: &Moment<Defence>, time: f32) {
    let fronts = moment.rules.fronts(moment.now.current_or_next_wave());
    let mut is_in_use = Grid::filled(moment.rules.ground.size(), false);
    for front in &fronts {
        is_in_use[front.spawn] = true;
    }
    let rising_squares = if fronts.len() > MOST_RISING_FRONTS { 0 } else { RISING_SQUARES };

    for &spawn in &moment.rules.spawns {
        if !is_in_use[spawn] {
            add_square(light, spawn, 0.02, SPAWN_RADIUS, RED.fade(0.3));
            continue;
        }

        add_square(light, spawn, 0.02, SPAWN_RADIUS, RED.fade(1.0));
        for square in 0..rising_squares {
            let rise = (time * 0.45 + square as f32 / RISING_SQUARES as f32).fract();
            add_square(light, spawn, rise * 1.3, SPAWN_RADIUS - 0.3 * rise, RED.fade(1.0 - rise));
        }
    }
}

fn add_square(light: &mut Geometry, cell: IVec2, height: f32, radius: f32, color: Color) {
    for face in shapes::outline(4, FRAC_PI_4, radius - 0.1, radius) {
        light.face(&face.map(|corner| lift(centre(cell) + corner, height)), color);
    }
}

/// Adds arrows that creep along each route of the wave. Those of flyers and climbers are in the air.
pub fn add_routes(light: &mut Geometry, moment: &Moment<Defence>, legs: &[Leg], time: f32) {
    let defence = moment.rules;
    let state = moment.now;
    let color = RED.fade(if state.in_wave() { 0.14 } else { 0.6 });
    let mut drawn = BTreeSet::new();

    for leg in legs {
        let from = defence.body_passing(state, leg.breed, leg.from) - Vec3::Y * ARROW_DROP;
        let to = defence.body_passing(state, leg.breed, leg.to) - Vec3::Y * ARROW_DROP;

        // Where breeds go the same way, to within half a cell, one arrow serves them all.
        let rounded_ends = [from, to].map(|end| (end * 2.0).as_ivec3().to_array());
        let is_new = drawn.insert(rounded_ends);
        if is_new {
            let at = from.lerp(to, (time * ARROW_SPEED).fract()).with_y(from.y.max(to.y));
            let direction = (to - from).xz().normalize_or_zero();
            let half_width = if leg.breed == Breed::Flyer { 0.3 } else { 0.19 };
            add_arrow(light, at, direction, half_width, color);
        }
    }
}

fn add_arrow(light: &mut Geometry, at: Vec3, direction: Vec2, half_width: f32, color: Color) {
    let notch = vec2(-0.03, 0.0);
    let point = vec2(0.17, 0.0);
    let corners = [notch, vec2(-0.15, half_width), point, vec2(-0.15, -half_width)];
    light.face(&corners.map(|corner| at + lift(direction.rotate(corner), 0.0)), color);
}

/// Lights the cell that the current tip is about, and bobs a pointer over it.
pub fn add_tip_mark(light: &mut Geometry, moment: &Moment<Defence>, tip: &Tip, time: f32) {
    let Some(at) = tip.at else { return };
    let top = moment.rules.slot_position(moment.now.next_slot(at.as_ivec2()));
    let bob = (time * 4.0).sin();

    light.block(top, vec3(0.9, 0.02, 0.9), PINK.fade(0.4 + 0.15 * bob));
    let pointer = solid::lathe(4, &[vec2(0.0, 0.0), vec2(0.4, 0.55)]);
    light.shape(&pointer, top + Vec3::Y * (0.75 + 0.12 * bob), Vec3::ONE, PINK);
}

/// Shows what the tool would do at the cursor, or only where the cursor is if it would do nothing.
pub fn add_cursor(
    light: &mut Geometry,
    moment: &Moment<Defence>,
    controls: &Controls,
    models: &BoxModels,
) {
    let defence = moment.rules;
    let state = moment.now;
    add_planned_wall(light, moment, &controls.planned_wall, models);
    let Some(cursor) = controls.cursor else { return };

    let Some(preview) = controls.preview(defence, state) else {
        if defence.ground.get(cursor.column).is_some() {
            let top = defence.slot_position(state.next_slot(cursor.column));
            light.block(top, vec3(0.9, 0.03, 0.9), WHITE.fade(0.25));
        }
        return;
    };
    let at = defence.slot_position(preview.slot);

    if let MapTool::Build(kind) = controls.tool {
        let can_build = defence.can_build(state, preview.slot.cell, kind).is_ok();
        if defence.has_room(preview.slot) {
            add_reach(light, moment, preview, YELLOW.fade(if can_build { 1.0 } else { 0.4 }));
        }
        boxes::add_preview(light, models, preview.design, at, can_build);
    } else {
        add_reach(light, moment, preview, WHITE);
        let color = if controls.tool == MapTool::Sell { RED } else { WHITE };
        light.block(at, Vec3::splat(1.04), color.fade(0.14));
    }
}

/// Previews each cube of a wall, and shows where the gold would run out.
fn add_planned_wall(
    light: &mut Geometry,
    moment: &Moment<Defence>,
    cells: &[IVec2],
    models: &BoxModels,
) {
    let cube = Design::new(Kind::Cube, Heading::default());
    let mut total_cost = 0;
    for &cell in cells {
        total_cost += moment.rules.tuning.build_cost(Kind::Cube);
        let at = moment.rules.slot_position(moment.now.next_slot(cell));
        boxes::add_preview(light, models, cube, at, total_cost <= moment.now.gold);
    }
}

/// Shows a tower's area, and marks each cell that it can hit, so that what walls hide is plain to see.
fn add_reach(light: &mut Geometry, moment: &Moment<Defence>, preview: Preview, color: Color) {
    let Some(reach) = moment.rules.reach(preview.slot, preview.design) else { return };
    add_area(light, &reach, color);
    add_covered_cells(light, moment.rules, moment.now, &reach, color);
}

fn add_area(light: &mut Geometry, reach: &Reach, color: Color) {
    let foot = reach.muzzle.with_y(0.03);
    match reach.area {
        Area::Wedge => {
            let first_angle = reach.facing.to_angle() - HALF_WEDGE;
            light.band(foot, [0.5, reach.range], [first_angle, 2.0 * HALF_WEDGE], color.fade(0.16));
        }
        Area::Line => {
            let strip = plane::rectangle(vec2(0.5, -0.45), vec2(reach.range, 0.45));
            let corners = strip.map(|corner| foot + lift(reach.facing.rotate(corner), 0.0));
            light.face(&corners, color.fade(0.16));
        }
        Area::Circle | Area::Ring | Area::WholeCells => {
            shapes::dashed_circle(light, foot, reach.range, 0.0, color.fade(0.7));
        }
    }
}

fn add_covered_cells(
    light: &mut Geometry,
    defence: &Defence,
    state: &State,
    reach: &Reach,
    color: Color,
) {
    let breed = if reach.prey == Prey::Flyers { Breed::Flyer } else { Breed::Racer };
    for cell in defence.cells_near(reach.muzzle.xz(), reach.range) {
        let is_open =
            defence.column_height(state, cell) == 0.0 && defence.ground[cell] != Ground::Void;
        if is_open && defence.covers_point(state, reach, breed, centre(cell)) {
            let mark = plane::rectangle(centre(cell) - 0.13, centre(cell) + 0.13);
            light.face(&mark.map(|corner| lift(corner, 0.04)), color.fade(0.45));
        }
    }
}
