//! Draws the coloured spots that the ball and the lit mirrors sweep over the floor.

use super::surface_height;
use crate::games::neon::sim::{Defence, Pool, centre};
use crate::games::neon::view::ball;
use crate::games::neon::view::enemies::GOLDEN_ANGLE;
use crate::games::neon::view::music::{BEAT, throb};
use crate::games::neon::view::palette::{BLUE, PINK};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, hex};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// An unhurt ball throws this many spots. They go out as it is hurt.
const BALL_SPOTS: usize = 9;
const MIRROR_SPOTS: usize = 3;
/// Only this many mirrors throw spots.
const MOST_MIRRORS: usize = 12;
/// On a map whose rules have no light, the ball's spots go out to this radius.
const PLAIN_RADIUS: f32 = 5.0;

/// The spots of each colour flare together, on every third beat.
const COLORS: [Color; 3] = [PINK, BLUE, hex(0x5dffc8)];
/// The spots go round at this many radians a second.
const SPIN: f32 = 0.3;
const LIFT: f32 = 0.025;

pub fn add(out: &mut Geometry, moment: &Moment<Defence>, time: f32) {
    let defence = moment.rules;
    let light = defence.light(moment.now);

    let from = lift(centre(defence.ball), ball::HEIGHT);
    let radius = light.ball.map_or(PLAIN_RADIUS, |pool| pool.radius);
    let lit_spots = (BALL_SPOTS as f32 * defence.ball_health_share(moment.now)).ceil() as usize;
    add_round(out, moment, Pool { from, radius }, lit_spots, time);

    for mirror in light.mirrors.iter().filter(|mirror| mirror.is_lit()).take(MOST_MIRRORS) {
        add_round(out, moment, mirror.pool, MIRROR_SPOTS, time);
    }
}

/// Adds the spots of one source. Where light counts, none falls on a cell that is dark.
fn add_round(out: &mut Geometry, moment: &Moment<Defence>, pool: Pool, count: usize, time: f32) {
    let defence = moment.rules;
    for spot in 0..count {
        let outward = Vec2::from_angle(spot as f32 * GOLDEN_ANGLE - time * SPIN);
        let share_of_radius = 0.9 - 0.05 * spot as f32;
        let at = pool.from.xz() + outward * pool.radius * share_of_radius;

        let cell = at.floor().as_ivec2();
        let may_shine = defence.lighting.is_none() || defence.light(moment.now).is_lit(cell);
        if may_shine && let Some(height) = surface_height(defence, moment.now, cell) {
            add_spot(out, pool.from, lift(at, height + LIFT), spot % COLORS.len(), time);
        }
    }
}

/// Adds a spot, and the ray that leads to it.
fn add_spot(out: &mut Geometry, source: Vec3, at: Vec3, color_index: usize, time: f32) {
    let beat = (time / BEAT) as usize;
    let flare = if beat % COLORS.len() == color_index { throb(time) } else { 0.0 };
    let color = COLORS[color_index];
    let radius = 0.17 + 0.08 * flare;

    let rim: Vec<Vec3> = plane::circle(8, 0.0).map(|rim| at + lift(rim * radius, 0.0)).collect();
    out.face(&rim, color.fade(0.25 + 0.25 * flare));

    let to_side = (at - source).cross(Vec3::Y).normalize_or_zero() * radius;
    out.fan([
        Vertex::new(source, color.fade(0.35 + 0.3 * flare)),
        Vertex::new(at - to_side, color.fade(0.08)),
        Vertex::new(at + to_side, color.fade(0.08)),
    ]);
}
