//! Aids drawn into the scene: the enemies' routes, the ghost of the next box, and a line of fire.

use super::palette::{RED, YELLOW, finish};
use super::toys::Toys;
use crate::games::neon::controls::{Controls, Tool};
use crate::games::neon::sim::{Defence, HALF_WEDGE, Heading, Slot, centre};
use crate::kit::game::Moment;
use crate::kit::geometry::lift;
use crate::kit::gfx::{Color, Geometry, Tint, WHITE};
use glam::{Affine3A, Vec3, vec2};

/// Arrows that creep along each route.
pub fn routes(glass: &mut Geometry, moment: &Moment<Defence>, time: f32) {
    let first = glass.vertices.len();
    let mut steps: Vec<_> = moment
        .rules
        .routes(moment.now)
        .iter()
        .flat_map(|route| route.windows(2).map(|pair| [pair[0], pair[1]]))
        .collect();
    // Where routes join, one arrow serves them all.
    steps.sort_by_key(|[from, _]| from.to_array());
    steps.dedup();
    let color = RED.fade(if moment.now.in_wave() { 0.16 } else { 0.55 });
    for [from, to] in steps {
        let (at, way) = (
            centre(from).lerp(centre(to), (time * 0.8).fract()),
            (to - from).as_vec2().normalize(),
        );
        let arrow = [vec2(-0.04, 0.0), vec2(-0.14, 0.17), vec2(0.15, 0.0), vec2(-0.14, -0.17)];
        glass.face(&arrow.map(|corner| lift(at + way.rotate(corner), 0.015)), color);
    }
    finish(glass, first, 0.0, 1.0);
}

pub fn cursor(glass: &mut Geometry, moment: &Moment<Defence>, controls: &Controls, toys: &Toys) {
    let (defence, state, first) = (moment.rules, moment.now, glass.vertices.len());
    let Some(cursor) = controls.cursor else { return };
    if let Some((slot, heading)) = state.towers().find(|(slot, _)| Some(*slot) == cursor.on) {
        wedge(glass, defence, slot, heading, WHITE);
    }
    if let Some((slot, kind)) = controls.ghost(defence, state) {
        let allowed = defence.can_build(state, slot.cell, kind).is_ok();
        if let Some(heading) = kind.heading().filter(|_| allowed) {
            wedge(glass, defence, slot, heading, YELLOW);
        }
        toys.piece(
            glass,
            kind,
            Affine3A::from_translation(defence.base(slot)),
            None,
            0.0,
            |vertex| {
                vertex.color = if allowed {
                    Color::from_bytes(vertex.color).fade(0.45)
                } else {
                    WHITE.fade(0.12)
                }
                .bytes();
            },
        );
    } else if let Some(slot) =
        cursor.on.filter(|_| matches!(controls.tool, Tool::Turn | Tool::Sell))
    {
        let color = if controls.tool == Tool::Sell { RED } else { WHITE };
        glass.block(defence.base(slot), Vec3::splat(1.06), color.fade(0.3));
    } else if defence.ground.get(cursor.column).is_some() {
        glass.block(
            defence.base(state.top(cursor.column)),
            Vec3::new(0.9, 0.03, 0.9),
            WHITE.fade(0.25),
        );
    }
    finish(glass, first, 0.0, 1.0);
}

fn wedge(glass: &mut Geometry, defence: &Defence, slot: Slot, heading: Heading, color: Color) {
    let angles = [heading.direction().to_angle() - HALF_WEDGE, 2.0 * HALF_WEDGE];
    glass.band(lift(centre(slot.cell), 0.04), [0.5, defence.range(slot)], angles, color.fade(0.28));
}
