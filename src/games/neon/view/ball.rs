//! Draws the disco ball, and the spots of light that it throws on the floor.

use super::Scene;
use super::effects::Effects;
use super::enemies::GOLDEN_ANGLE;
use super::music::BEAT;
use super::palette::{BLUE, Finish, PINK, VIOLET, light_by_lamp};
use super::toys::{Model, Toy};
use crate::games::neon::level::Ground;
use crate::games::neon::sim::{Defence, centre, random_index};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, WHITE, hex};
use crate::kit::sim::Rng;
use glam::{Quat, Vec2, Vec3, vec2, vec3};

/// The ball's middle is this far above the floor.
const HEIGHT: f32 = 1.25;
const DIAMETER: f32 = 1.45;
/// The ball turns this many radians a second.
const SPIN: f32 = 0.6;
const FACET_COLORS: [Color; 4] = [WHITE, PINK, BLUE, PINK];

/// An unhurt ball throws this many spots. They go out as it is hurt.
const SPOTS: usize = 9;
/// The spots of each colour flare together, on every third beat.
const SPOT_COLORS: [Color; 3] = [PINK, VIOLET, hex(0x5dffc8)];
/// The spots go round the ball at this many radians a second.
const SPOT_SPIN: f32 = 0.25;

pub fn model() -> Geometry {
    let mut facets = Geometry::default();
    let mut rng = Rng::new(3);
    for facet in solid::sphere(12) {
        let color = FACET_COLORS[random_index(&mut rng, FACET_COLORS.len())];
        facets.face(&facet, color.lerp(WHITE, 0.25).shade(rng.range(0.35, 1.0)));
    }
    Finish { gloss: 0.5, glow: 0.5 }.apply(&mut facets.vertices);
    facets
}

/// Models what the ball stands on, in its place on the map.
pub fn pedestal(defence: &Defence) -> Geometry {
    let mut model = Geometry::default();
    let foot = lift(centre(defence.ball), 0.0);
    model.shape(&solid::prism(6, 0.15), foot, vec3(0.85, 0.6, 0.85), PINK.shade(0.8));
    light_by_lamp(&mut model);
    model
}

pub fn add(scene: &mut Scene, moment: &Moment<Defence>, effects: &Effects) {
    let swell = 1.0 + 0.04 * throb(effects.time) - 0.2 * effects.ball_wobble();
    scene.toys.push(Toy {
        size: Vec3::splat(DIAMETER * swell),
        turn: Quat::from_rotation_y(effects.time * SPIN),
        ..Toy::new(Model::Ball, lift(centre(moment.rules.ball), HEIGHT))
    });

    let lit_spots = (SPOTS as f32 * moment.rules.ball_health_share(moment.now)).ceil() as usize;
    for spot in 0..lit_spots {
        add_spot(&mut scene.light, moment.rules, spot, effects.time);
    }
}

/// Returns 1 on each beat of the music, and dies away to 0 before the next.
fn throb(time: f32) -> f32 {
    (1.0 - (time / BEAT).fract()).powi(2)
}

/// Adds one pool of light and the shaft that leads to it, if it falls on open floor.
fn add_spot(light: &mut Geometry, defence: &Defence, spot: usize, time: f32) {
    let ball = centre(defence.ball);
    let outward = Vec2::from_angle(spot as f32 * GOLDEN_ANGLE - time * SPOT_SPIN);
    let at = ball + outward * (2.0 + spot as f32 * 0.35);
    if defence.ground.get(at.floor().as_ivec2()) != Some(&Ground::Floor) {
        return;
    }

    let color_index = spot % SPOT_COLORS.len();
    let beat = (time / BEAT) as usize;
    let flare = if beat % SPOT_COLORS.len() == color_index { throb(time) } else { 0.0 };
    let color = SPOT_COLORS[color_index];
    let radius = 0.24 + 0.1 * flare;

    // The circle is mirrored, so that its corners go round the way that faces up.
    let pool: Vec<Vec3> =
        plane::circle(8, 0.0).map(|rim| lift(at + rim * vec2(radius, -radius), 0.01)).collect();
    light.face(&pool, color.fade(0.16 + 0.3 * flare));

    let to_side = outward.perp() * radius;
    light.fan([
        Vertex::new(lift(ball, HEIGHT), color.fade(0.12 + 0.3 * flare)),
        Vertex::new(lift(at - to_side, 0.01), color.fade(0.04)),
        Vertex::new(lift(at + to_side, 0.01), color.fade(0.04)),
    ]);
}
