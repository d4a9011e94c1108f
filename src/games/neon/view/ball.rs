//! The disco ball, the light that it throws, and the gates that enemies come in by.

use super::effects::Effects;
use super::music::BEAT;
use super::palette::{BLUE, PINK, RED, VIOLET, finish};
use crate::games::neon::level::Ground;
use crate::games::neon::sim::{Defence, centre};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, WHITE, hex};
use crate::kit::sim::Rng;
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

const HEIGHT: f32 = 1.25;
const SPOTS: usize = 9;
const SPOT_COLORS: [Color; 3] = [PINK, VIOLET, hex(0x5dffc8)];

pub struct Ball(Geometry);

impl Ball {
    pub fn new() -> Self {
        let (mut ball, mut rng) = (Geometry::default(), Rng::new(3));
        for facet in solid::sphere(12) {
            let tint = [WHITE, PINK, BLUE, PINK][(rng.unit() * 4.0) as usize].lerp(WHITE, 0.25);
            ball.face(&facet, tint.shade(rng.range(0.35, 1.0)));
        }
        finish(&mut ball, 0, 0.5, 0.5);
        Self(ball)
    }

    pub fn add(
        &self,
        solid: &mut Geometry,
        light: &mut Geometry,
        moment: &Moment<Defence>,
        effects: &Effects,
    ) {
        let (defence, time) = (moment.rules, effects.time);
        let (home, beat) = (centre(defence.ball), time / BEAT);
        let throb = (1.0 - beat.fract()).powi(2);
        solid.shape(
            &solid::prism(6, 0.15),
            lift(home, 0.0),
            vec3(0.85, 0.6, 0.85),
            PINK.shade(0.8),
        );
        let size = 1.45 * (1.0 + 0.04 * throb - 0.2 * effects.ball_hit.wobble(0));
        let turn = Quat::from_rotation_y(time * 0.6);
        let place =
            Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, lift(home, HEIGHT));
        solid.place(&self.0, place, |_| {});

        // A third of the spots flare on each beat, and they go out as the ball is hurt.
        let lit = (SPOTS as f32 * defence.vigour(moment.now)).ceil() as usize;
        for spot in 0..lit {
            let way = Vec2::from_angle(spot as f32 * 2.4 - time * 0.25);
            let at = home + way * (2.0 + spot as f32 * 0.35);
            if defence.ground.get(at.floor().as_ivec2()) != Some(&Ground::Floor) {
                continue;
            }
            let flare = if spot % 3 == beat as usize % 3 { throb } else { 0.0 };
            let (color, radius) = (SPOT_COLORS[spot % 3], 0.24 + 0.1 * flare);
            let rim = plane::circle(8, 0.0).map(|rim| lift(at + rim * vec2(radius, -radius), 0.01));
            light.face(&rim.collect::<Vec<_>>(), color.fade(0.16 + 0.3 * flare));
            let end = |side: f32| {
                Vertex::new(lift(at + way.perp() * side * radius, 0.01), color.fade(0.04))
            };
            let source = Vertex::new(lift(home, HEIGHT), color.fade(0.12 + 0.3 * flare));
            light.fan([source, end(-1.0), end(1.0)]);
        }
        gates(light, moment, time);
    }
}

/// Those that the wave does not come from lie still.
fn gates(light: &mut Geometry, moment: &Moment<Defence>, time: f32) {
    let fronts = moment.rules.fronts(moment.rules.wave_in_view(moment.now));
    for &spawn in &moment.rules.spawns {
        let is_open = fronts.iter().any(|front| front.1 == spawn);
        let mut square = |height: f32, radius: f32, color| {
            let corners: Vec<Vec2> = plane::circle(4, TAU / 8.0).collect();
            for [a, b] in plane::edges(&corners) {
                let inner = radius - 0.1;
                let band = [a * inner, b * inner, b * radius, a * radius];
                light.face(&band.map(|at| lift(centre(spawn) + at, height)), color);
            }
        };
        square(0.02, 0.66, RED.fade(if is_open { 1.0 } else { 0.3 }));
        for ring in (0..3).filter(|_| is_open) {
            let rise = (time * 0.45 + ring as f32 / 3.0).fract();
            square(rise * 1.3, 0.66 - 0.3 * rise, RED.fade(1.0 - rise));
        }
    }
}
