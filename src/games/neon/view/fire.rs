//! What towers fire: tracers, lances, fields, shells, and the rings that blasts leave.

use super::effects::{Effects, RING_SECONDS, Shot};
use super::palette::{FLAME, ICE, YELLOW};
use crate::games::neon::level::Kind;
use crate::games::neon::sim::Defence;
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Camera, Color, Geometry, Tint, WHITE};
use crate::kit::sim::DT;
use glam::{Vec2, Vec3, Vec3Swizzles};

const TRACER_SECONDS: f32 = 0.14;
const LANCE_SECONDS: f32 = 0.35;
/// How far a shell rises above the line from its mortar to its mark.
const LOFT: f32 = 3.0;

pub fn add(
    solid: &mut Geometry,
    light: &mut Geometry,
    moment: &Moment<Defence>,
    effects: &Effects,
    camera: &Camera,
) {
    // A spike that faces the camera.
    let streak = |light: &mut Geometry, from: Vec3, to: Vec3, width: f32, color: Color| {
        let side = (to - from).cross(camera.eye - from).normalize_or_zero() * width / 2.0;
        light.face(&[from - side, to - side * 0.5, to + side * 0.5, from + side], color);
    };
    for Shot { reach, to, age } in effects.shots.values() {
        let tip = reach.muzzle + (*to - reach.muzzle).normalize_or_zero() * 0.65;
        match reach.kind {
            Kind::Gun | Kind::Flak if *age < TRACER_SECONDS => {
                let gone = age / TRACER_SECONDS;
                let color = if reach.kind == Kind::Gun { YELLOW } else { WHITE };
                streak(light, *to, tip.lerp(*to, gone * 0.8), 0.08, color.fade(1.0 - 0.5 * gone));
            }
            Kind::Lance if *age < LANCE_SECONDS => {
                let left = 1.0 - age / LANCE_SECONDS;
                streak(light, tip, *to, 0.3 * left, YELLOW.lerp(WHITE, left));
                // From a height it sweeps the whole line below it.
                let foot = lift(reach.muzzle.xz() + reach.facing * 0.7, 0.1);
                light.face(&[tip, foot, *to], YELLOW.fade(0.3 * left));
            }
            Kind::Chill => {
                let (middle, phase) = (reach.muzzle.with_y(0.03), effects.time * 0.3);
                dashes(light, middle, reach.range, phase, ICE.fade((1.0 - age * 1.25).min(0.6)));
            }
            _ => {}
        }
    }
    let flight = moment.rules.tuning.shell.flight.max(DT);
    for shell in &moment.now.shells {
        let at = |seconds: f32| {
            let part = (seconds / flight).clamp(0.0, 1.0);
            shell.from.lerp(shell.to, part) + Vec3::Y * LOFT * 4.0 * part * (1.0 - part)
        };
        let now = shell.seconds + (moment.blend - 1.0) * DT;
        solid.block(at(now) - Vec3::Y * 0.12, Vec3::splat(0.24), YELLOW);
        for behind in [0.0, 1.0, 2.0] {
            let [head, tail] = [behind, behind + 1.0].map(|part| at(now - part * 0.08));
            streak(light, head, tail, 0.14 - 0.04 * behind, FLAME.fade(0.8 - 0.25 * behind));
        }
    }
    for ring in &effects.rings {
        let left = 1.0 - ring.age / RING_SECONDS;
        let radius = ring.radius * (1.0 - left.powi(3));
        let rim: Vec<Vec2> = plane::circle(14, 0.0).collect();
        for [a, b] in plane::edges(&rim) {
            let inner = (radius - 0.16 * left).max(0.0);
            let band = [a * inner, b * inner, b * radius, a * radius];
            light.face(&band.map(|at| ring.at + lift(at, 0.05)), ring.color.fade(left));
        }
    }
}

/// A broken circle, level with its middle.
pub fn dashes(light: &mut Geometry, middle: Vec3, radius: f32, phase: f32, color: Color) {
    for out in plane::circle((radius.min(20.0) * 7.0) as usize, phase) {
        let corners = [
            out * radius - out.perp() * 0.25,
            out * (radius - 0.1),
            out * radius + out.perp() * 0.25,
        ];
        light.face(&corners.map(|at| middle + lift(at, 0.0)), color);
    }
}
