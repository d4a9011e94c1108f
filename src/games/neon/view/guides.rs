//! Aids drawn into the scene: the enemies' routes, the ghost of the next box, and a line of fire.

use super::palette::{PINK, RED, YELLOW};
use super::{advice, fire, toys::Toys};
use crate::games::neon::controls::{Controls, Tool};
use crate::games::neon::level::{Breed, Ground, Kind};
use crate::games::neon::sim::{Defence, Design, HALF_WEDGE, Slot, State, centre};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Tint, WHITE};
use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use std::collections::BTreeSet;

/// Arrows that creep along each route of the wave. Those of flyers and climbers are in the air.
pub fn routes(light: &mut Geometry, moment: &Moment<Defence>, time: f32) {
    let (defence, state, mut drawn) = (moment.rules, moment.now, BTreeSet::new());
    for (breed, step) in defence.steps(state, defence.wave_in_view(state)) {
        let feet = |at: Vec2| breed.body(at, defence.height(state, at.as_ivec2())) - Vec3::Y * 0.28;
        let [from, to] = step.map(feet);
        // Where breeds go the same way, one arrow serves them all.
        if !drawn.insert([from, to].map(|at| (at * 2.0).as_ivec3().to_array())) {
            continue;
        }
        let at = from.lerp(to, (time * 0.8).fract()).with_y(from.y.max(to.y));
        let way = (to - from).xz().normalize_or_zero();
        let span = if breed == Breed::Flyer { 0.3 } else { 0.19 };
        let arrow = [vec2(-0.03, 0.0), vec2(-0.15, span), vec2(0.17, 0.0), vec2(-0.15, -span)];
        let color = RED.fade(if state.in_wave() { 0.14 } else { 0.6 });
        light.face(&arrow.map(|corner| at + lift(way.rotate(corner), 0.0)), color);
    }
}

/// A pointer over the cell that the advice is about.
pub fn tip(light: &mut Geometry, moment: &Moment<Defence>, time: f32) {
    let Some(at) = advice::tip(moment.rules, moment.now).and_then(|tip| tip.at) else { return };
    let top = moment.rules.base(moment.now.top(at.as_ivec2()));
    light.block(top, vec3(0.9, 0.02, 0.9), PINK.fade(0.4 + 0.15 * (time * 4.0).sin()));
    let tip = top + Vec3::Y * (0.75 + 0.12 * (time * 4.0).sin());
    light.shape(&solid::lathe(4, &[vec2(0.0, 0.0), vec2(0.4, 0.55)]), tip, Vec3::ONE, PINK);
}

pub fn cursor(light: &mut Geometry, moment: &Moment<Defence>, controls: &Controls, toys: &Toys) {
    let (defence, state) = (moment.rules, moment.now);
    let Some(cursor) = controls.cursor else { return };
    let Some((slot, design)) = controls.ghost(defence, state) else {
        if defence.ground.get(cursor.column).is_some() {
            let top = defence.base(state.top(cursor.column));
            light.block(top, vec3(0.9, 0.03, 0.9), WHITE.fade(0.25));
        }
        return;
    };
    if let Tool::Build(kind) = controls.tool {
        let allowed = defence.can_build(state, slot.cell, kind).is_ok();
        let place = Affine3A::from_translation(defence.base(slot));
        if defence.has_room(slot) {
            reach(
                light,
                defence,
                state,
                slot,
                design,
                YELLOW.fade(if allowed { 1.0 } else { 0.4 }),
            );
        }
        toys.piece(light, design, place, (None, 0.0), |vertex| {
            let paint = Color::from_bytes(vertex.color).shade(0.8 + 0.2 * vertex.normal.y);
            vertex.color = if allowed { paint.fade(0.3) } else { WHITE.fade(0.08) }.bytes();
        });
    } else {
        reach(light, defence, state, slot, design, WHITE);
        let color = if controls.tool == Tool::Sell { RED } else { WHITE };
        light.block(defence.base(slot), Vec3::splat(1.04), color.fade(0.14));
    }
}

/// Its range, and a mark on each cell that it can hit, so that what walls hide is plain to see.
fn reach(
    light: &mut Geometry,
    defence: &Defence,
    state: &State,
    slot: Slot,
    design: Design,
    color: Color,
) {
    let reach = defence.reach(slot, design);
    let (foot, angle) = (reach.muzzle.with_y(0.03), reach.facing.to_angle());
    match design.kind {
        Kind::Cube => return,
        Kind::Gun => {
            let angles = [angle - HALF_WEDGE, 2.0 * HALF_WEDGE];
            light.band(foot, [0.5, reach.range], angles, color.fade(0.16));
        }
        Kind::Lance => {
            let strip = plane::rectangle(vec2(0.5, -0.45), vec2(reach.range, 0.45));
            light
                .face(&strip.map(|at| foot + lift(reach.facing.rotate(at), 0.0)), color.fade(0.16));
        }
        _ => fire::dashes(light, foot, reach.range, 0.0, color.fade(0.7)),
    }
    let breed = if design.kind == Kind::Flak { Breed::Flyer } else { Breed::Racer };
    for cell in defence.cells_near(foot.xz(), reach.range) {
        let is_open = defence.height(state, cell) == 0.0 && defence.ground[cell] != Ground::Void;
        if is_open && defence.covers_point(state, &reach, breed, centre(cell)) {
            let mark = plane::rectangle(centre(cell) - 0.13, centre(cell) + 0.13);
            light.face(&mark.map(|at| lift(at, 0.04)), color.fade(0.45));
        }
    }
}
