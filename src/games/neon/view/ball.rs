//! Draws the disco ball. It is the brightest thing on the screen.

use super::Scene;
use super::effects::Effects;
use super::music::throb;
use super::palette::{BLUE, Finish, LIGHT, PINK, light_by_lamp};
use super::toys::{Model, Toy};
use crate::games::neon::sim::{Defence, centre, random_index};
use crate::kit::geometry::{lift, solid};
use crate::kit::gfx::{Camera, Color, Geometry, Tint, WHITE};
use crate::kit::sim::Rng;
use glam::{Quat, Vec3, vec3};

/// The ball's middle is this far above the floor.
pub const HEIGHT: f32 = 1.25;
const DIAMETER: f32 = 1.45;
/// The ball turns this many radians a second.
const SPIN: f32 = 0.6;
const FACET_COLORS: [Color; 4] = [WHITE, PINK, BLUE, PINK];
/// A glare lies round the ball, and fades to nothing at this radius.
const GLARE_RADIUS: f32 = 1.6;

pub fn model() -> Geometry {
    let mut facets = Geometry::default();
    let mut rng = Rng::new(3);
    for facet in solid::sphere(12) {
        let color = FACET_COLORS[random_index(&mut rng, FACET_COLORS.len())];
        facets.face(&facet, color.lerp(WHITE, 0.4).shade(rng.range(0.6, 1.0)));
    }
    Finish { gloss: 0.3, glow: 0.7 }.apply(&mut facets.vertices);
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

pub fn add(scene: &mut Scene, defence: &Defence, effects: &Effects, camera: &Camera) {
    let middle = lift(centre(defence.ball), HEIGHT);
    let swell = 1.0 + 0.04 * throb(effects.time) - 0.12 * effects.ball_wobble();
    scene.toys.push(Toy {
        size: Vec3::splat(DIAMETER * swell),
        turn: Quat::from_rotation_y(effects.time * SPIN),
        shine: 0.7,
        ..Toy::new(Model::Ball, middle)
    });

    let radii = camera.axes().map(|axis| axis * GLARE_RADIUS);
    scene.light.glow(middle, radii, LIGHT.fade(0.8));
}
